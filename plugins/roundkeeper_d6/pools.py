"""How many dice someone has: skills, attributes, and the penalties that take dice away."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, TypeAlias

from roundkeeper import Combatant, Dice, Fight, Names, Tally
from roundkeeper_d6.settings import GAME, NO_DICE, Settings, SheetDice
from roundkeeper_d6.wound_levels import HEALTHY

# Die codes to add to a roll, each with its reason.
Penalties: TypeAlias = tuple[tuple[Dice, str], ...]
# This module is compiled, which would refuse a number of another type than it declares, as a plugin may give.
Number: TypeAlias = Any


def attribute(fight: Fight, subject: Combatant, name: str) -> Dice:
    attributes: Names[Dice] = subject.sheet.derived[GAME].attributes
    value: Dice | None = attributes.get(name)
    if value is None:
        settings: Settings = fight.ruleset.derived[GAME]
        return attributes.get(settings.attributes.meant(name) or name) or settings.default_attribute
    return value


def attribute_behind(fight: Fight, own: SheetDice, skill: str) -> str:
    """A missing skill falls back on its attribute. An attribute can be rolled as a skill, by any of its names."""
    if skill in own.attributes:
        return skill
    settings: Settings = fight.ruleset.derived[GAME]
    return settings.attribute_of.get(skill) or settings.attributes.meant(skill) or fight.ruleset.options["other_skills"]


def look_up_skill(fight: Fight, subject: Combatant, skill: str) -> tuple[Number, str]:
    """Give a skill's value and spelling.

    They are kept only for a trained skill, since any plugin may decide an untrained one anew each time.
    """
    if (spelling := subject.sheet.skills.spelling(skill)) is None:
        return fight.skill(subject, skill), skill
    found: tuple[Number, str] = fight.skill(subject, skill), spelling
    subject.sheet.derived[GAME].trained[skill] = found
    return found


def declared(subject: Combatant) -> Number:
    """Count the actions that were declared, with those that rules have given or taken."""
    this_round = subject.this_round
    actions = this_round.get("declared", 1)
    return max(1, actions + this_round["extra_actions"]) if "extra_actions" in this_round else actions


def injury_penalties(fight: Fight, subject: Combatant) -> Penalties:
    state = subject.state
    if (level := state["wounds"]) == HEALTHY and not state["stuns"]:
        return ()
    fresh_stuns = 0
    # Between rounds, those count that will last into the next one.
    for last in state.get("stunned_through", ()):
        fresh_stuns += last >= fight.round + (not fight.in_round)
    return _for_injuries(fight.ruleset.derived[GAME], level, fresh_stuns)


def penalties(fight: Fight, subject: Combatant, further_dodges: int = 0) -> Penalties:
    """List what comes off the subject's skill rolls now."""
    this_round, state = subject.this_round, subject.state
    hurt = injury_penalties(fight, subject) if state["stuns"] or state["wounds"] != HEALTHY else ()
    if not (this_round or further_dodges):
        return hurt
    actions = declared(subject) if "extra_actions" in this_round else this_round.get("declared", 1)
    return _for_actions(fight.ruleset.derived[GAME], actions, this_round.get("dodges", 0) + further_dodges) + hurt


def start_skill_roll(fight: Fight, roller: Combatant, skill: str, tally: Tally, further_dodges: int = 0) -> None:
    value, skill = roller.sheet.derived[GAME].trained.get(skill) or look_up_skill(fight, roller, skill)
    tally.start(value, skill, None, skill)
    for penalty, reason in penalties(fight, roller, further_dodges):
        tally.add(penalty, reason)


def pool_before_house_rules(fight: Fight, subject: Combatant, skill: str, further_dodges: int = 0) -> tuple[int, int]:
    """Give the dice and pips that the game alone would give this roll."""
    value, _ = subject.sheet.derived[GAME].trained.get(skill) or look_up_skill(fight, subject, skill)
    return dice_and_pips(value, penalties(fight, subject, further_dodges))


@lru_cache(maxsize=4096)
def dice_and_pips(value: Number, taken: Penalties = ()) -> tuple[int, int]:
    return sum((penalty for penalty, _ in taken), NO_DICE + Dice(value)).code or (0, 0)


def pool_text(pool: tuple[int, int]) -> str:
    dice, pips = pool
    return "under 1D" if dice < 1 else f"{dice}D{pips:+}" if pips else f"{dice}D"


@lru_cache(maxsize=4096)
def under_one_die(pool: Dice) -> bool:
    return pool.code is not None and pool.code[0] < 1


@lru_cache(maxsize=4096)
def _for_actions(settings: Settings, actions: Number, dodges: Number) -> Penalties:
    reason = f"{actions} declared" + (f", {dodges} dodge{'s' if dodges > 1 else ''}" if dodges else "")
    return _times(settings.action_penalty, actions + dodges - 1, reason)


@lru_cache(maxsize=4096)
def _for_injuries(settings: Settings, level: str, stuns: int) -> Penalties:
    for_wounds = settings.wound_penalties.get(level, NO_DICE)
    return _times(for_wounds, 1, level) + _times(settings.stun_penalty, stuns, stuns_text(stuns))


def _times(each: Dice, times: Number, reason: str) -> Penalties:
    return ((each * -times, reason),) if times and each != NO_DICE else ()


def stuns_text(stuns: int) -> str:
    return f"{stuns} stun{'s' * (stuns != 1)}"
