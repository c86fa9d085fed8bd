"""The common traits and reactions. Each is known by what it says, since the same name may stand for other rules."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from roundkeeper_5e.attacks import take_riders
from roundkeeper_5e.monster import Feature
from roundkeeper_5e.outcomes import Effect
from roundkeeper_5e.powers import limit_of, take_power
from roundkeeper_5e.prose import AMOUNT, DAMAGE_TYPES, FEET, MONSTER, Prose, dice_of, singular

_IN_MELEE = "attack.distance == 0 and not weapon has ranged"
_ALLY_BESIDE = "count(allies, each.zone == target.zone and each.can_act) > 0"


class Trait(NamedTuple):
    """What one trait puts on the sheet."""

    triggers: list[Effect] = []  # noqa: RUF012
    tags: list[str] = []  # noqa: RUF012
    counters: dict[str, int] = {}  # noqa: RUF012
    conditions: dict[str, Effect] = {}  # noqa: RUF012


def take_trait(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    for reader in _READERS:
        prose.rest, prose.has_gaps = feature.text, False
        if trait := reader(prose, feature, weapons):
            return trait
    return None


def has_magical_weapons(feature: Feature) -> bool:
    return "weapon attacks are magical" in feature.text.lower()


def _of_the_ruleset(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    """Those that the ruleset plays for whoever has a tag or a counter."""
    if prose.take(
        rf"{MONSTER} has advantage on (?:an )?attack rolls? against a creature if at least one of [^.]*?allies is "
        r"within 5 (?:feet|ft\.) of the creature and the ally (?:isn't|is not|doesn't have the) incapacitated(?: "
        r"condition)?"
    ):
        return Trait(tags=["pack tactics"])
    if prose.take(rf"{MONSTER} has advantage on saving throws against spells and other magical effects"):
        return Trait(tags=["magic resistance"])
    uses = (limit_of(feature.name) or {}).get("uses")
    if uses and prose.take(rf"If {MONSTER} fails a saving throw, \w+ can choose to succeed instead"):
        return Trait(counters={"legendary resistance": uses})
    return None


def _in_the_attacks(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    """Those that its weapons have already."""
    is_magical = prose.take(rf"{MONSTER} weapon attacks are magical")
    return Trait() if prose.take(r"[^.]*\(included in the attacks?\)") or is_magical else None


def _regeneration(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    found = prose.take(rf"{MONSTER} regains (\d{{1,3}}) hit points at the start of (?:each of )?\w+ turns?")
    if not found:
        return None
    prose.take(r"if \w+ has at least 1 hit point")
    heal = {"when": ["turn_start", "turn_lost"], "if": "self.status is active", "then": {"heal": int(found[1])}}
    stopped = re.search(r"(?i)If [\w ]+ takes ([^.]+?), this trait doesn't function [^.]*next turn", prose.rest)
    types = [each for each in DAMAGE_TYPES if each in stopped[1].lower()] if stopped else []
    if not stopped or not types:
        return Trait([heal])
    prose.rest = prose.rest.replace(stopped[0], "")
    prose.has_gaps |= "from" in stopped[1]
    stop = {
        "when": "after_damage",
        "if": " + ".join(f"damage.of.{each}" for each in types) + " > 0",
        "then": {"give": "not regenerating", "until": "turn_end"},
    }
    heal["if"] = "self.status is active and not self has not_regenerating"
    return Trait([stop, heal], conditions={"not regenerating": {}})


def _undead_fortitude(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    if not prose.take(
        rf"If damage reduces {MONSTER} to 0 hit points, it (?:must make|makes) a Constitution saving throw "
        r"(?:with a DC of|\(DC) 5 ?(?:\+|plus) ?the damage taken\)?,? unless the damage is radiant or from a "
        r"critical hit\. "
        rf"On a success(?:ful save)?, {MONSTER} drops to 1 hit point instead"
    ):
        return None
    rises = [{"status": "active"}, {"assign": "hp", "to": 1}]
    save = {"check": "Con save", "against": "5 + damage.taken", "pass": rises}
    # A branch, because damage with no attack behind it has no degree to test.
    unless_critical = {"if": "attack.degree is critical", "then": {"note": "a critical hit ends it"}, "else": save}
    return Trait([{"when": "defeated", "if": "damage.of.radiant == 0", "then": unless_critical}])


def _extra_damage_beside_an_ally(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    found = prose.take(
        rf"Once per turn, {MONSTER} can deal an extra ({AMOUNT}) damage to a creature it hits with a weapon attack if "
        rf"that creature is within {FEET} of an ally of {MONSTER} that isn't incapacitated"
    )
    if not found and (
        found := prose.take(
            rf"{MONSTER} deals an extra ({AMOUNT}) damage when it hits [^.]*advantage[^.]* or when the target is "
            r"within 5"
        )
    ):
        prose.has_gaps = True
    if not found:
        return None
    add = {"add": dice_of(found[1])}
    doubled = {"if": "attack.degree is critical", "then": [add, add], "else": add}
    return Trait([{"when": "damage_roll", "if": _ALLY_BESIDE, "once_per": "round", "then": doubled}])


def _blood_frenzy(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    found = prose.take(
        rf"{MONSTER} has advantage on (melee )?attack rolls against any creature that doesn't have all its hit points"
    )
    test = "target.hp < target.max_hp" + " and not weapon has ranged" * bool(found and found[1])
    return Trait([{"when": "attack_roll", "if": test, "then": {"dice": "advantage"}}]) if found else None


def _charge(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    """A run of 20 feet is a move from another zone."""
    found = prose.take(
        rf"If {MONSTER} moves at least {FEET} straight toward a \w+ and then hits it with (?:an?|its) ([\w ]+?)(?: "
        r"attack)? on the same turn"
    )
    name = next((each for each in weapons if found and singular(each) == singular(found[2])), None)
    if not name:
        return None
    triggers, _ = take_riders(prose, f'attack.hit and self.moved > 0 and weapon.name is "{name}"')
    return Trait([each | {"once_per": "round"} for each in triggers]) if triggers else None


def _burning_body(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    if not prose.take(
        rf"A creature that touches {MONSTER} or hits it with a melee attack while within {FEET} of it takes"
    ):
        return None
    dealt = [{"damage": part.dice, "type": part.type, "who": "attacker"} for part in prose.take_damage()]
    test = f"target.name == self.name and attack.hit and {_IN_MELEE}"
    return Trait([{"when": "after_attack", "watch": "others", "if": test, "then": dealt}]) if dealt else None


def _death_burst(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    power = take_power(prose) if prose.sees(rf"When {MONSTER} dies|{MONSTER} explodes when it dies") else None
    return Trait([{"when": "defeated", "then": power.effects(is_aimed=False)}]) if power else None


def _parry(prose: Prose, feature: Feature, weapons: Sequence[str]) -> Trait | None:
    found = prose.take(
        rf"{MONSTER} adds (\d) to its AC against one melee attack that would hit it(?:\. To do so, [^.]*)?|"
        rf"Trigger: {MONSTER} is hit by a melee attack roll while holding a weapon\. Response: {MONSTER} adds (\d) "
        r"to its AC against that attack, possibly causing it to miss"
    )
    if not found:
        return None
    test = (
        f"target.name == self.name and attack.degree is hit and attack.margin < {found[1] or found[2]} "
        "and not weapon has ranged and self.can_act and not self has blinded"
    )
    then = [{"spend": "reaction"}, {"hit": False}]
    return Trait([{"when": "attack_result", "watch": "others", "if": test, "optional": True, "then": then}])


_READERS: tuple[Callable[[Prose, Feature, Sequence[str]], Trait | None], ...] = (
    _of_the_ruleset,
    _in_the_attacks,
    _regeneration,
    _undead_fortitude,
    _extra_damage_beside_an_ally,
    _blood_frenzy,
    _charge,
    _burning_body,
    _death_burst,
    _parry,
)
