"""Conditions: who gave them, and when they run out."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from roundkeeper.common.audience import names_behind
from roundkeeper.common.build import Unchecked
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log import events
from roundkeeper.engine.records import ConditionChange
from roundkeeper.model.sheets import DEAD, sheet_details

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine

UNTIL = ("turn_start", "turn_end", "giver_turn_start", "giver_turn_end")


class Hold(NamedTuple):
    """One giver's part in a condition. It `is_due` once the turn that it waits for has begun."""

    last_round: Unchecked[int | None]
    until: str | None = None
    is_due: bool = False


# By bearer and condition, and then by giver. Only where a rule asks who the giver is, or waits for a turn.
Holds: TypeAlias = dict[tuple[Combatant, str], dict[Combatant | None, Hold]]


def matters(engine: Engine, change: ConditionChange) -> bool:
    if change.given or change.giver is None:
        return change.given or change.condition in change.target.conditions
    return change.giver in engine.holds.get((change.target, change.condition), ())


def immunity(engine: Engine, change: ConditionChange) -> str | None:
    condition = engine.rules.conditions.get(change.condition)
    return next(filter(change.target.has, condition.immune), None) if condition and condition.immune else None


def event_of(change: ConditionChange, pending: bool) -> events.Event:
    name, source, until = change.target.name, change.source, change.until
    if until:
        whose = change.giver if change.giver and until.startswith("giver") else change.target
        source += f", until the {until.rpartition('_')[2]} of {whose.name}'s next turn"
    elif change.giver and change.giver is not change.target:
        source += f", from {change.giver.name}"
    about = (*names_behind(change.source), *([change.giver.name] if change.giver else ()))
    given, rounds = change.given, change.rounds
    return events.ConditionChanged(name, change.condition, given, rounds, str(source), pending, about=about)


def apply(engine: Engine, change: ConditionChange) -> None:
    target, name, giver = change.target, change.condition, change.giver
    if not matters(engine, change):
        return
    holds = engine.holds.get((target, name))
    if change.given:
        # Compiled, adding to an int would demand one of a plugin too.
        rounds: Any = change.rounds
        last_round = None if rounds is None else engine.fight.round + rounds
        if holds is None and (giver or change.until):
            holds = engine.holds[target, name] = {}
            if name in target.conditions:
                holds[None] = Hold(target.conditions[name])
        if holds is not None:
            holds[giver] = Hold(last_round, change.until)
        target.conditions[name] = last_round if holds is None else _last_round(holds)
        engine.roster.bearers.clear()
    elif giver and holds and len(holds) > 1:
        del holds[giver]
        target.conditions[name] = _last_round(holds)
        text = f"{target.name} is still {name}, but no longer from {giver.name} ({change.source})."
        engine.fight.note(text, [target.name, giver.name, *names_behind(change.source)])
        return
    else:
        del target.conditions[name]
        engine.holds.pop((target, name), None)
    engine.roster.refresh(target)
    if engine.log is not None:
        engine.log.add(event_of(change, pending=False))


def run_down(engine: Engine, target: Combatant, finished_round: float) -> None:
    """An endless `finished_round`, as after a rest, ends those that wait for a turn too."""
    for name, last_round in list(target.conditions.items()):
        if engine.holds and (target, name) in engine.holds:
            _release(engine, target, name, partial(_has_run_down, finished_round))
        elif last_round is not None and last_round <= finished_round:
            _run_out(engine, target, name)


def _has_run_down(finished_round: float, _: Combatant | None, hold: Hold) -> bool:
    if hold.last_round is None:
        return hold.until is not None and finished_round == math.inf
    return hold.last_round <= finished_round


def note_turn(engine: Engine, actor: Combatant, edge: str) -> None:
    """What waits for this `edge` of the actor's turn, start or end, is now due."""
    for (bearer, _), holds in engine.holds.items():
        for giver, hold in holds.items():
            if hold.until and hold.until.endswith(edge) and _waits_for(bearer, giver, hold) is actor:
                holds[giver] = hold._replace(is_due=True)


def end_those_due(engine: Engine) -> None:
    for (bearer, name), holds in list(engine.holds.items()):
        if any(hold.is_due for hold in holds.values()):
            _release(engine, bearer, name, lambda _, hold: hold.is_due)


def end_those_of_the_gone(engine: Engine) -> None:
    """The dead and the absent have no turns. What waits for one ends with the round in which it would have come."""

    def is_over(giver: Combatant | None, hold: Hold) -> bool:
        if giver is None or not (hold.until or "").startswith("giver"):
            return False
        return giver in engine.roster.absent or (giver.status == DEAD and not giver.actions_taken)

    for bearer, name in list(engine.holds):
        _release(engine, bearer, name, is_over)


def waits_for_a_turn(engine: Engine, bearer: Combatant, name: str) -> bool:
    """Whether no giver has given it for good."""
    holds = engine.holds.get((bearer, name))
    return holds is not None and all(hold.until or hold.last_round is not None for hold in holds.values())


def givers_on_its_side(engine: Engine, bearer: Combatant, name: str) -> dict[str, int | bool]:
    """Those who go on with the bearer, as a sheet has them. A sheet counts in rounds, so a turn becomes one."""
    givers: dict[str, int | bool] = {}
    for giver, hold in engine.holds.get((bearer, name), {}).items():
        if giver and giver.side == bearer.side and giver not in engine.roster.summoned:
            left = None if hold.last_round is None else max(0, hold.last_round - engine.fight.round)
            givers[giver.name] = left if left is not None else 1 if hold.until else True
    return givers


def take_givers_from_sheet(engine: Engine, bearer: Combatant) -> None:
    """A giver who is not in this fight is passed over. What they gave stays, as if from nobody in particular."""
    names, now = engine.roster.names, engine.fight.round
    for name, givers in sheet_details(bearer.sheet).givers.items():
        holds: dict[Combatant | None, Hold] = {
            names[giver]: Hold(None if left is None else now + left) for giver, left in givers.items() if giver in names
        }
        if holds and name in bearer.conditions:
            if len(holds) < len(givers) or _last_round(holds) != bearer.conditions[name]:
                holds[None] = Hold(bearer.conditions[name])
            engine.holds[bearer, name] = holds


def forget_the_cleared(engine: Engine) -> None:
    """After conditions were written over, as by `set`."""
    engine.holds = {key: holds for key, holds in engine.holds.items() if key[1] in key[0].conditions}


def _waits_for(bearer: Combatant, giver: Combatant | None, hold: Hold) -> Combatant:
    return giver if giver and (hold.until or "").startswith("giver") else bearer


def _last_round(holds: dict[Combatant | None, Hold]) -> Unchecked[int | None]:
    rounds = [hold.last_round for hold in holds.values() if hold.last_round is not None]
    return max(rounds) if len(rounds) == len(holds) else None


def _release(engine: Engine, bearer: Combatant, name: str, is_over: Callable[[Combatant | None, Hold], bool]) -> None:
    if left := {giver: hold for giver, hold in engine.holds[bearer, name].items() if not is_over(giver, hold)}:
        engine.holds[bearer, name], bearer.conditions[name] = left, _last_round(left)
    else:
        del engine.holds[bearer, name]
        _run_out(engine, bearer, name)


def _run_out(engine: Engine, target: Combatant, name: str) -> None:
    del target.conditions[name]
    engine.roster.refresh(target)
    if engine.log is not None and target.status != DEAD:
        engine.log.add(events.ConditionChanged(target.name, name, False, None, None, False))
