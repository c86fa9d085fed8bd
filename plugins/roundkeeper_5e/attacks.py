"""An attack of a stat block, as weapons and the rules that go with them."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from roundkeeper_5e.outcomes import Effect, take_outcome, take_save, take_test_of_the_target
from roundkeeper_5e.prose import FEET, MONSTER, Damage, Prose, zones

_OPENING = (
    r"(Melee or Ranged|Melee|Ranged)(?: (Weapon|Spell))? Attack(?: Roll)? ?: ?([+-] ?\d{1,2})(?:\b(?! \d)|(?=to))"
    r"(?: to hit)?(.*?)Hit ?:"
)
_ONLY_SOMETIMES = "if|when|while|at the|for every|instead"
# So many zones are more than any map is long.
_ANYWHERE = 10
_ANYONE = re.compile(
    rf"(?i)reach {FEET}|ranged? (?:\d+(?: ft\.)?/)?{FEET}|\b(?:or|and)\b|one (?:target|creature)(?: in the swarm's "
    r"space)?|[ .,]"
)


class Attack(NamedTuple):
    """One attack. It has two `weapons` if it can also be thrown, and its `triggers` serve both."""

    bonus: int
    weapons: list[dict[str, Any]]
    triggers: list[Effect]
    escape_dc: int | None


def take_attack(prose: Prose, name: str, is_magical: bool) -> Attack | None:
    """`is_magical` says that the monster's weapons count as magical."""
    opening = prose.take(_OPENING)
    if not opening:
        return None
    kind, aim = opening[1].lower(), opening[4]
    damage, triggers = prose.take_damage(), list[Effect]()
    at_range = prose.take_damage() if damage and prose.take("in melee,? or") else []
    prose.take("at range")
    when_bloodied = _take_other_damage(prose, damage)
    tags = ["magical"] * (is_magical or (opening[2] or "").lower() == "spell")
    weapons = [] if kind == "ranged" else [_weapon(name, damage, tags) | _reach(aim)]
    if kind != "melee":
        thrown = f"{name} at range" if weapons else name
        weapons.append(_weapon(thrown, at_range or damage, ["ranged", *tags]) | _range(aim))
    is_this = " or ".join(f'weapon.name is "{weapon["name"]}"' for weapon in weapons)
    is_this = f"({is_this})" if len(weapons) > 1 else is_this
    if "one prone" in aim:
        test = f"action.name is attack and {is_this} and not target has prone"
        triggers.append({"when": "action", "if": test, "then": {"forbid": f"{name} needs a prone target"}})
    prose.has_gaps |= bool(_ANYONE.sub("", aim.replace("one prone", "one")))
    if when_bloodied:
        test = f"{is_this} and self.hp <= self.max_hp / 2"
        triggers.append({"when": "damage_roll", "if": test, "then": {"set": when_bloodied}})
    riders, escape_dc = take_riders(prose, f"attack.hit and {is_this}")
    if not damage and not riders:
        return None
    return Attack(int(opening[3].replace(" ", "")), weapons, [*triggers, *riders], escape_dc)


def take_riders(prose: Prose, hits: str) -> tuple[list[Effect], int | None]:
    """What else a hit does, as triggers that fire if `hits` holds, and the DC to escape from a grapple among them."""
    triggers, escape_dc = list[Effect](), None
    while prose.rest.strip(" ."):
        before = prose.rest
        tests = take_test_of_the_target(prose)
        prose.take(r"(?:and )?(?:th\w+ target|it)(?= must)")
        prose.take(r"(?:and )?(?:the target|it) is subjected to the following effect")
        if save := take_save(prose):
            effects, outcome = save.effects_on({"who": "target"}), save.failure
        elif (outcome := take_outcome(prose)) and (outcome.escape_dc or not prose.sees(_ONLY_SOMETIMES)):
            effects = outcome.effects_on("target")
        else:
            prose.rest = before
            break
        escape_dc = outcome.escape_dc or escape_dc
        triggers.append({"when": "after_attack", "if": " and ".join([hits, *tests]), "then": effects})
    return triggers, escape_dc


def _take_other_damage(prose: Prose, damage: list[Damage]) -> str | None:
    """Read ", or 10 (3d6) if ...". Gives the dice of a swarm at half strength; any other alternative is a gap."""
    before = prose.rest
    if damage and prose.take("or") and (other := prose.take_damage()):
        if prose.take(rf"if {MONSTER} (?:has half of its hit points or fewer|is Bloodied)"):
            damage += prose.take_damage() if prose.take("plus") else []
            return other[0].dice
        prose.has_gaps = True
        prose.take(r"[^.,]*?(?=[.,]| plus|$)")
        damage += prose.take_damage() if prose.take("plus") else []
    else:
        prose.rest = before
        if len(damage) > 1 and prose.sees("if(?! the target is[^,.]*,)|when|while|against"):
            # The extra damage has a condition, such as advantage on the roll.
            del damage[-1]
    return None


def _weapon(name: str, damage: list[Damage], tags: list[str]) -> dict[str, Any]:
    weapon: dict[str, Any] = {"name": name, "skill": name, "damage": damage[0].dice if damage else 0}
    if damage:
        weapon["type"] = damage[0].type
    for part in damage[1:]:
        plus = weapon.setdefault("plus", {})
        plus[part.type] = f"{plus[part.type]}+{part.dice}" if part.type in plus else part.dice
    return weapon | {"tags": tags}


def _reach(aim: str) -> dict[str, Any]:
    found = re.search(rf"(?i)reach {FEET}", aim)
    return {"range": zones(found[1]) if found else 0}


def _range(aim: str) -> dict[str, Any]:
    """A shot always reaches the next zone."""
    found = re.search(rf"(?i)ranged? (?:(\d{{1,4}})(?: ft\.)?/)?{FEET}", aim)
    if not found:
        return {"range": "any"}
    farthest = max(1, zones(found[2]))
    return {"range": farthest if farthest < _ANYWHERE else "any"} | (
        {"values": {"normal range": max(1, zones(found[1]))}} if found[1] else {}
    )
