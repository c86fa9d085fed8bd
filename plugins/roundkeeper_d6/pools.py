"""How many dice someone has: skills, attributes, and the penalties that take dice away."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeAlias

from roundkeeper import Amount, Combatant, Dice, Fight, Tally, hookimpl
from roundkeeper_d6.rules import GAME, NO_DICE, Rules
from roundkeeper_d6.track import HEALTHY

# Die codes to add to a roll, each with its reason.
Penalties: TypeAlias = tuple[tuple[Dice, str], ...]


def attribute(fight: Fight, subject: Combatant, name: str) -> Dice:
    value: Dice | None = subject.sheet.derived[GAME].get(name)
    if value is None:
        rules: Rules = fight.ruleset.derived[GAME]
        return subject.sheet.derived[GAME].get(rules.attributes.meant(name) or name) or rules.default_attribute
    return value


@hookimpl
def untrained_skill(fight: Fight, subject: Combatant, skill: str) -> Amount:
    """An attribute can be rolled as a skill, by any of its names."""
    rules: Rules = fight.ruleset.derived[GAME]
    if skill not in subject.sheet.derived[GAME]:
        skill = rules.attribute_of.get(skill) or rules.attributes.meant(skill) or fight.ruleset.options["other_skills"]
    return attribute(fight, subject, skill)


def declared(subject: Combatant) -> int:
    """With the actions that rules have given or taken."""
    this_round = subject.this_round
    actions: int = this_round.get("declared", 1)
    return max(1, actions + this_round["extra_actions"]) if "extra_actions" in this_round else actions


def fresh_stuns(fight: Fight, subject: Combatant) -> int:
    """The stuns that still cost dice. Between rounds, those that will last into the next."""
    last_rounds = subject.state.get("stunned_through")
    return sum(last >= fight.round + (not fight.in_round) for last in last_rounds) if last_rounds else 0


def hurt_penalties(fight: Fight, subject: Combatant) -> Penalties:
    level = subject.state["wounds"]
    if level == HEALTHY and not subject.state["stuns"]:
        return ()
    rules, stuns = fight.ruleset.derived[GAME], fresh_stuns(fight, subject)
    return _for_harm(rules.wound_penalties.get(level, NO_DICE), level, rules.stun_penalty, stuns)


def penalties(fight: Fight, subject: Combatant, further_dodges: int = 0) -> Penalties:
    """What comes off the subject's skill rolls now."""
    dodges = subject.this_round.get("dodges", 0) + further_dodges
    for_actions = _for_actions(fight.ruleset.derived[GAME].action_penalty, declared(subject), dodges)
    return for_actions + hurt_penalties(fight, subject)


def start_skill_roll(fight: Fight, roller: Combatant, skill: str, tally: Tally, further_dodges: int = 0) -> None:
    skill = roller.sheet.skills.spelling(skill) or skill
    tally.start(fight.skill(roller, skill), skill, None, skill)
    for penalty, reason in penalties(fight, roller, further_dodges):
        tally.add(penalty, reason)


def own_pool(fight: Fight, subject: Combatant, skill: str, further_dodges: int = 0) -> tuple[int, int]:
    """The dice and pips that the game alone would give this roll, before any house rule."""
    return dice_and_pips(fight.skill(subject, skill), penalties(fight, subject, further_dodges))


@lru_cache(maxsize=4096)
def dice_and_pips(value: Amount, taken: Penalties = ()) -> tuple[int, int]:
    return sum((penalty for penalty, _ in taken), NO_DICE + Dice(value)).code or (0, 0)


@lru_cache(maxsize=4096)
def under_one_die(pool: Dice | None) -> bool:
    return pool is not None and pool.code is not None and pool.code[0] < 1


@lru_cache(maxsize=4096)
def _for_actions(each: Dice, actions: int, dodges: int) -> Penalties:
    reason = f"{actions} declared" + (f", {dodges} dodge{'s' * (dodges > 1)}" if dodges else "")
    return _times(each, actions + dodges - 1, reason)


@lru_cache(maxsize=4096)
def _for_harm(for_wounds: Dice, level: str, each_stun: Dice, stuns: int) -> Penalties:
    return _times(for_wounds, 1, level) + _times(each_stun, stuns, stuns_text(stuns))


def _times(each: Dice, times: int, reason: str) -> Penalties:
    return ((each * -times, reason),) if times and each != NO_DICE else ()


def stuns_text(stuns: int) -> str:
    return f"{stuns} stun{'s' * (stuns != 1)}"
