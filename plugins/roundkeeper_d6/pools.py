"""How many dice someone has: skills, attributes, and the penalties that take dice away."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeAlias

from roundkeeper import Amount, Combatant, Dice, Fight, Tally, hookimpl
from roundkeeper_d6.settings import GAME, NO_DICE, Settings
from roundkeeper_d6.wound_levels import HEALTHY

# Die codes to add to a roll, each with its reason.
Penalties: TypeAlias = tuple[tuple[Dice, str], ...]


def attribute(fight: Fight, subject: Combatant, name: str) -> Dice:
    value: Dice | None = subject.sheet.derived[GAME].get(name)
    if value is None:
        settings: Settings = fight.ruleset.derived[GAME]
        return subject.sheet.derived[GAME].get(settings.attributes.meant(name) or name) or settings.default_attribute
    return value


@hookimpl
def untrained_skill(fight: Fight, subject: Combatant, skill: str) -> Amount:
    """A missing skill falls back on its attribute. An attribute can be rolled as a skill, by any of its names."""
    settings: Settings = fight.ruleset.derived[GAME]
    if skill not in subject.sheet.derived[GAME]:
        skill = (
            settings.attribute_of.get(skill)
            or settings.attributes.meant(skill)
            or fight.ruleset.options["other_skills"]
        )
    return attribute(fight, subject, skill)


def declared(subject: Combatant) -> int:
    """Count the actions that were declared, with those that rules have given or taken."""
    this_round = subject.this_round
    actions: int = this_round.get("declared", 1)
    return max(1, actions + this_round["extra_actions"]) if "extra_actions" in this_round else actions


def fresh_stuns(fight: Fight, subject: Combatant) -> int:
    """Count the stuns that still cost dice. Between rounds, count those that will last into the next one."""
    fresh, first = 0, fight.round + (not fight.in_round)
    for last in subject.state.get("stunned_through", ()):
        fresh += last >= first
    return fresh


def injury_penalties(fight: Fight, subject: Combatant) -> Penalties:
    state = subject.state
    level, stuns = state["wounds"], fresh_stuns(fight, subject) if state.get("stunned_through") else 0
    if level == HEALTHY and not (stuns and state["stuns"]):
        return ()
    return _for_injuries(fight.ruleset.derived[GAME], level, stuns)


def penalties(fight: Fight, subject: Combatant, further_dodges: int = 0) -> Penalties:
    """List what comes off the subject's skill rolls now."""
    if not (subject.this_round or further_dodges):
        return injury_penalties(fight, subject)
    dodges = subject.this_round.get("dodges", 0) + further_dodges
    return _for_actions(fight.ruleset.derived[GAME], declared(subject), dodges) + injury_penalties(fight, subject)


def start_skill_roll(fight: Fight, roller: Combatant, skill: str, tally: Tally, further_dodges: int = 0) -> None:
    skill = roller.sheet.skills.spelling(skill) or skill
    tally.start(fight.skill(roller, skill), skill, None, skill)
    for penalty, reason in penalties(fight, roller, further_dodges):
        tally.add(penalty, reason)


def pool_before_house_rules(fight: Fight, subject: Combatant, skill: str, further_dodges: int = 0) -> tuple[int, int]:
    """Give the dice and pips that the game alone would give this roll."""
    return dice_and_pips(fight.skill(subject, skill), penalties(fight, subject, further_dodges))


@lru_cache(maxsize=4096)
def dice_and_pips(value: Amount, taken: Penalties = ()) -> tuple[int, int]:
    return sum((penalty for penalty, _ in taken), NO_DICE + Dice(value)).code or (0, 0)


def under_one_die(pool: Dice | None) -> bool:
    return pool is not None and (code := pool.code) is not None and code[0] < 1


@lru_cache(maxsize=4096)
def _for_actions(settings: Settings, actions: int, dodges: int) -> Penalties:
    reason = f"{actions} declared" + (f", {dodges} dodge{'s' if dodges > 1 else ''}" if dodges else "")
    return _times(settings.action_penalty, actions + dodges - 1, reason)


@lru_cache(maxsize=4096)
def _for_injuries(settings: Settings, level: str, stuns: int) -> Penalties:
    for_wounds = settings.wound_penalties.get(level, NO_DICE)
    return _times(for_wounds, 1, level) + _times(settings.stun_penalty, stuns, stuns_text(stuns))


def _times(each: Dice, times: int, reason: str) -> Penalties:
    return ((each * -times, reason),) if times and each != NO_DICE else ()


def stuns_text(stuns: int) -> str:
    return f"{stuns} stun{'s' * (stuns != 1)}"
