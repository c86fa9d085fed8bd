"""How many dice someone has: skills, attributes, and the penalties that take dice away."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, TypeAlias

from roundkeeper import Combatant, Dice, Fight, Names, Tally
from roundkeeper_d6.settings import GAME, NO_DICE, Settings, SheetDice
from roundkeeper_d6.wound_levels import HEALTHY

# These rules may be compiled, which would refuse a number of another type than it declares, as a plugin may give.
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


class Penalties:
    """The die codes that come off a roll, each with its reason."""

    __slots__ = ("_pools", "terms")

    def __init__(self, *terms: tuple[Dice, str]) -> None:
        self.terms = terms
        self._pools: dict[Number, tuple[int, int]] = {}

    def taken_from(self, value: Number) -> tuple[int, int]:
        """Give the dice and pips that are left of a skill."""
        if value not in self._pools:
            self._pools[value] = sum([code for code, _ in self.terms], NO_DICE + Dice(value)).code or (0, 0)
        return self._pools[value]


NO_PENALTIES: Final = Penalties()


def penalties(fight: Fight, subject: Combatant, further_dodges: int = 0, for_actions: bool = True) -> Penalties:
    """List what comes off the subject's rolls now: for its injuries, and for its actions unless told otherwise."""
    this_round, state = subject.this_round, subject.state
    actions, dodges, stuns = 1, further_dodges, 0
    if for_actions and this_round:
        actions = declared(subject)
        dodges += this_round.get("dodges", 0)
    if state["stuns"]:
        # Between rounds, those count that will last into the next one.
        now = fight.round if fight.in_round else fight.round + 1
        for last in state.get("stunned_through", ()):
            if last >= now:
                stuns += 1
    elif actions == 1 and dodges == 0 and state["wounds"] == HEALTHY:
        return NO_PENALTIES
    return _penalties_for(fight.ruleset.derived[GAME], actions, dodges, state["wounds"], stuns)


def start_skill_roll(fight: Fight, roller: Combatant, skill: str, tally: Tally, further_dodges: int = 0) -> None:
    value, skill = roller.sheet.derived[GAME].trained.get(skill) or look_up_skill(fight, roller, skill)
    tally.start(value, skill, None, skill)
    for penalty, reason in penalties(fight, roller, further_dodges, True).terms:
        tally.add(penalty, reason)


def pool_before_house_rules(fight: Fight, subject: Combatant, skill: str, further_dodges: int = 0) -> tuple[int, int]:
    """Give the dice and pips that the game alone would give this roll."""
    value, _ = subject.sheet.derived[GAME].trained.get(skill) or look_up_skill(fight, subject, skill)
    return penalties(fight, subject, further_dodges, True).taken_from(value)


dice_and_pips: Final = NO_PENALTIES.taken_from


def pool_text(pool: tuple[int, int]) -> str:
    dice, pips = pool
    return "under 1D" if dice < 1 else f"{dice}D{pips:+}" if pips else f"{dice}D"


def under_one_die(pool: Dice) -> bool:
    code = pool.code
    return code is not None and code[0] < 1


@lru_cache(maxsize=4096)
def _penalties_for(settings: Settings, actions: Number, dodges: Number, level: str, stuns: int) -> Penalties:
    reason = f"{actions} declared" + (f", {dodges} dodge{'s' if dodges > 1 else ''}" if dodges else "")
    counted = (
        (settings.action_penalty, actions + dodges - 1, reason),
        (settings.wound_penalties.get(level, NO_DICE), 1, level),
        (settings.stun_penalty, stuns, stuns_text(stuns)),
    )
    return Penalties(*[(each * -times, why) for each, times, why in counted if times and each != NO_DICE])


def stuns_text(stuns: int) -> str:
    return f"{stuns} stun{'s' * (stuns != 1)}"
