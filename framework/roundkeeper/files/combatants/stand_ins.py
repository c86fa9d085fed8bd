"""Two plain sheets for a game in YAML, so that it can be tried before anybody has written one."""

from __future__ import annotations

from typing import Any

from roundkeeper.engine.state.rules import Rules

_HEALTH = 10


def stand_ins(rules: Rules) -> dict[str, dict[str, Any]]:
    """The sides of an encounter. There are none for a game in Python, whose sheets may need anything."""
    if not (block := rules.entry.get("game")):
        return {}
    health, first = rules.health_counters[-1], next(iter(rules.ruleset.weapons.values()), None)
    skill = first.skill if first else "Fight"
    sheet: dict[str, Any] = {} if rules.counters[health] or health in rules.sheet_formulas else {health: _HEALTH}
    if skill not in rules.values and skill not in rules.counters:
        sheet["skills"] = {skill: _middling_skill(rules, str(block.get("roll", "")), block.get("under", False))}
    sheet["weapons"] = [first.name if first else {"name": "Weapon", "damage": "1d6", "skill": skill}]
    return {"party": {"Hero": {"role": "pc"} | sheet}, "foes": {"Rival": sheet}}


def _middling_skill(rules: Rules, roll: str, is_under: bool) -> int | str:
    if ranks := list(rules.ruleset.ranks):
        return ranks[len(ranks) // 2]
    if "d100" in roll.lower() or "d%" in roll.lower():
        return 50
    return 10 if is_under else 6 if "d(" in roll.lower() else 3
