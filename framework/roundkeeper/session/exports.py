"""What a game leaves for later: a party file, its log in Markdown, and a worked example."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.terminal import printable
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.log import events
from roundkeeper.engine.log.summary import closing, line_up
from roundkeeper.files.saves import resolved_rules
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import ACTIVE
from roundkeeper.session.history import Game

LOG_MARK = "<!-- A Roundkeeper log -->"

_MARKDOWN = re.compile(r"[\\`*_\[\]<&|~#$]|(?<!-)>|(?<=:)(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def party(fight: Fight, side: str) -> str:
    if fight._pending:
        raise Refused("damage or other effects are still pending; `end` the round first")
    with fight._hooks.blaming():
        sheets = {each.name: sheet_of(fight, each) for each in fight._roster.everyone if each.side == side}
    return "# A side as a fight left it. An encounter names this file under `sides`.\n" + as_yaml(sheets)


def sheet_of(fight: Fight, combatant: Combatant) -> dict[str, Any]:
    ruleset, start = fight.ruleset, combatant.sheet
    own_keys = ruleset._declared_counters
    sheet: dict[str, Any] = plain(start.fields)
    # Counters of other rulesets stay, for the encounters that use those.
    counters = {name: value for name, value in sheet.get("counters", {}).items() if name not in ruleset._counters}
    counters |= {name: value for name, value in combatant.counters.items() if name not in own_keys}
    # `reset` would otherwise take what is left for the full value.
    fuller = {
        name: full
        for name, full in start._resets_to.items()
        if full != max(ruleset._counters[name], combatant.counters[name])
    }
    changes = {
        "count": None,
        **{name: combatant.counters[name] or None for name in own_keys if not ruleset._counters[name]},
        **{name: combatant.counters[name] for name in own_keys if ruleset._counters[name]},
        "counters": counters or None,
        "resets_to": fuller or None,
        "conditions": {name: last is None or last - fight.round for name, last in combatant.conditions.items()} or None,
        "status": None if combatant.status == ACTIVE == start.status else combatant.status,
    }
    for fields in fight._hooks.write_sheet(fight, combatant) if fight._hooks.write_sheet else ():
        changes |= fields
    return {key: value for key, value in (sheet | changes).items() if value is not None}


def markdown(game: Game) -> str:
    lines: list[str] = []
    opening, has_a_parent = list(line_up(game.opening)), False
    for line in (*opening, *game.lines(), *closing(game.fight)):
        text = _MARKDOWN.sub(r"\\\g<0>", printable(" ".join(line.text.split())))
        if line.tone == "heading":
            has_a_parent = False
            lines += ["", f"{'##' if lines else '#'} {text}", ""]
        else:
            has_a_parent = has_a_parent or (line.depth == 1 and line not in opening)
            nested = line.depth > 1 and has_a_parent
            lines.append(f"{'  ' * nested}- {f'**{text}**' if line.tone == 'fall' else text}")
    return "\n".join([LOG_MARK, *lines, ""])


def example(game: Game) -> str:
    """A ruleset that needs no other file. Each step expects its attack's result and all that it changed."""
    if not game.moves:
        raise Refused("no step has been taken, so there is nothing to make an example of")
    if not game.replays:
        raise Refused("the earlier steps no longer replay, so they would not pass as an example")
    replay = Game(game.opening, game.fight.seed)
    script, before = [], _facts(replay.fight)
    for step in (step for move in game.moves for step in move.steps):
        attacks = [event for event in replay.take(step) if isinstance(event, events.Attacked)]
        after = _facts(replay.fight)
        expect = {fact: value for fact, value in after.items() if fact not in before or before[fact] != value}
        if step["do"] == "attack" and len(attacks) == 1 and attacks[0].who == replay.fight[step["by"]].name:
            expect = {"attack.total": attacks[0].attack.total, "attack.hit": attacks[0].hit} | expect
        script.append({**step, "expect": expect} if expect else step)
        before = after
    worked = {"name": game.opening.name, "sides": game.opening._entry.get("sides"), "script": script}
    heading = "# A fight as a worked example, with the rules that it was fought under. `roundkeeper test` plays it.\n"
    return heading + as_yaml(resolved_rules(game.fight.ruleset) | {"examples": [worked]})


def _facts(fight: Fight) -> dict[str, Any]:
    facts: dict[str, Any] = {"round": fight.round, "winner": fight.winner or "none"}
    for combatant in fight.combatants:
        with fight._hooks.blaming():
            own = {name: fact.read(fight, combatant) for name, fact in fight.ruleset._facts.items() if not fact.keyed}
        own |= {"status": combatant.status, "conditions": list(combatant.conditions), **combatant.counters}
        for name, value in own.items():
            facts[f"{combatant.name}.{name}"] = str(value) if isinstance(value, Dice | Fraction) else value
    return facts
