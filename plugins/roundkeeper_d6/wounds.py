"""What damage and healing do: stuns, wounds, and dying."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from roundkeeper import Combatant, Damage, Fight, Healing, Tally, hookimpl
from roundkeeper_d6.pools import Number, attribute, dice_and_pips
from roundkeeper_d6.settings import GAME, Settings
from roundkeeper_d6.wound_levels import (
    HEALTHY,
    INCAPACITATED,
    LEVELS,
    MORTALLY_WOUNDED,
    STATUS,
    STUN,
    level_after_wound,
    level_for_status,
    level_moved_by,
    worse_of,
)


@hookimpl
def land(fight: Fight, subject: Combatant, damage: Sequence[Damage], healing: Sequence[Healing]) -> str:
    for blow in damage:
        _suffer(fight, subject, blow)
    for cure in healing:
        _mend(fight, subject, cure)
    return STATUS[subject.state["wounds"]]


@hookimpl
def status_decreed(fight: Fight, subject: Combatant) -> None:
    set_wounds(fight, subject, level_for_status(subject.status, subject.state["wounds"]))


@hookimpl
def round_end(fight: Fight, subject: Combatant) -> None:
    if subject.state["wounds"] == MORTALLY_WOUNDED and not subject.state.get("stabilized"):
        roll_to_survive(fight, subject, fight.round - subject.state["dying_since"])


def roll_to_survive(fight: Fight, subject: Combatant, rounds: int) -> None:
    """Roll for someone who has lain dying for so many whole rounds."""
    tally = Tally("survival", subject)
    tally.start(fight.ruleset.derived[GAME].survival_roll, "Survival")
    survives = fight.roll(tally) >= rounds
    outcome = f"{'enough' if survives else 'too little'} after {rounds} whole round{'s' * (rounds != 1)}"
    fight.report(tally, "to survive", outcome)
    if not survives:
        fight.set_status(subject, "dead", "mortal wound")


def set_wounds(fight: Fight, subject: Combatant, level: str) -> None:
    state = subject.state
    state["wounds"] = level
    if level == MORTALLY_WOUNDED:
        state.setdefault("dying_since", fight.round)
    else:
        state.pop("dying_since", None)
        state.pop("stabilized", None)
    if level == HEALTHY:
        state["spare_days"] = 0


def stuns_this_fight(subject: Combatant) -> int:
    return int(subject.state["stuns"] - subject.state["earlier_stuns"])


def stun_limit(fight: Fight, subject: Combatant) -> int:
    return dice_and_pips(attribute(fight, subject, fight.ruleset.options["soak_attribute"]))[0]


def clear_stuns(subject: Combatant) -> None:
    subject.state.update(stuns=0, earlier_stuns=0)
    subject.state.pop("stunned_through", None)


def _suffer(fight: Fight, subject: Combatant, blow: Damage) -> None:
    result, overkill = _result_of(fight.ruleset.derived[GAME], blow.taken)
    if result is None:
        return
    if result == STUN:
        _stun(fight, subject)
        return
    if subject.state.pop("stabilized", None):
        subject.state["dying_since"] = fight.round
    set_wounds(fight, subject, level_after_wound(subject.state["wounds"], result))
    blow.overkill = overkill
    if fight.in_round and subject.actions_left and fight.ruleset.options["wound_costs_actions"]:
        subject.actions_left = 0
        subject.this_round["actions_lost"] = True


@lru_cache(maxsize=1024, typed=True)
def _result_of(settings: Settings, taken: Number) -> tuple[str | None, Number]:
    """Give what so much damage does, if anything, and by how much it is more than would put anyone out."""
    reached = [(start, result) for start, result in settings.wound_table if taken >= start]
    overkill = max((taken - start for start, each in reached if STATUS.get(each, "active") != "active"), default=0)
    return reached[0][1] if reached else None, overkill


def _stun(fight: Fight, subject: Combatant) -> None:
    state, options = subject.state, fight.ruleset.options
    state["stuns"] += 1
    lasting = [last for last in state.get("stunned_through", ()) if last >= fight.round]
    state["stunned_through"] = [*lasting, fight.round + options["stun_rounds"]]
    if stuns_this_fight(subject) >= stun_limit(fight, subject):
        set_wounds(fight, subject, worse_of(state["wounds"], INCAPACITATED))


def _mend(fight: Fight, subject: Combatant, cure: Healing) -> None:
    """Heal levels of wounds. For someone who has no wound, one level clears their stuns."""
    level = subject.state["wounds"]
    if level != HEALTHY:
        cure.gained = min(cure.amount, LEVELS.index(level))
        set_wounds(fight, subject, level_moved_by(level, -cure.gained))
    elif subject.state["stuns"]:
        cure.gained = 1
        clear_stuns(subject)
