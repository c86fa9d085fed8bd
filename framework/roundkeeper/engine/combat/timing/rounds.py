"""Opening and closing a round."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from roundkeeper.common import limits
from roundkeeper.engine.combat import conditions, effects
from roundkeeper.engine.combat.sight import note_of_several
from roundkeeper.engine.combat.timing import initiative, turns, waves
from roundkeeper.engine.combat.uses import refresh_those_due
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log import events
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import DEAD


def start_round(engine: Engine, surprised: Sequence[Combatant] = ()) -> None:
    fight = engine.fight
    arriving = waves.due_next_round(engine) if engine.lineup.coming else None
    fight.round += 1
    fight.in_round = True
    fight.actions_taken = 0
    if engine.ground is not None:
        engine.ground.just_acted = None
    engine.pending.deferring = engine.rules.defers
    engine.step.renew_budgets()
    if engine.log is not None:
        engine.log.add(events.RoundStarted(fight.round))
    if arriving:
        waves.arrive(engine, arriving)
    reset(engine, engine.lineup.present, actions=1, finished_round=fight.round - 1)
    if surprised:
        engine.lineup.surprised = set(surprised)
        for combatant in surprised:
            combatant.actions_left = 0
        note_of_several(engine, surprised, lambda names: f"Surprised: {', '.join(names)}")
    if arriving:
        waves.tell_of_arrival(engine, arriving)
        effects.land_pending(engine)
    if engine.hooks.round_start:
        _for_the_living(engine, engine.hooks.round_start)
        effects.land_pending(engine)
    initiative.set_order(engine)
    if engine.with_refresh_tests:
        refresh_those_due(engine)
    if engine.step.fired:
        # The step that opens a round is no different from any other.
        engine.step.fired = {}


def end_round(engine: Engine) -> None:
    engine.step.renew_budgets()
    if engine.hooks.actions_in_a_turn is not None or engine.lineup.up_next is not None:
        turns.end_open_turns(engine)
    if engine.hooks.turn_lost or engine.gifts:
        turns.lose_turns(engine, engine.lineup.present)
        conditions.end_those_of_the_gone(engine)
    if engine.log is not None:
        engine.log.add(events.RoundEnded(engine.fight.round))
    if engine.hooks.round_end:
        _for_the_living(engine, engine.hooks.round_end)
    effects.land_pending(engine)
    engine.fight.in_round = engine.pending.deferring = False
    engine.lineup.surprised.clear()
    reset(engine, engine.lineup.present, actions=0, finished_round=engine.fight.round)


def reset(engine: Engine, combatants: list[Combatant], actions: int, finished_round: int) -> None:
    for combatant in combatants:
        combatant.actions_left = actions
        combatant.actions_taken = combatant.attacked = 0
        if combatant.this_round:
            combatant.this_round = {}
        if combatant.conditions:
            conditions.run_down(engine, combatant, finished_round)
    if engine.pending.untold:
        conditions.tell_of_changes(engine)
    if actions and (count := engine.hooks.actions_in_a_turn) is not None:
        for combatant in combatants:
            if combatant.status != DEAD and (own := count(engine.fight, combatant)) is not None:
                combatant.actions_left = min(own, limits.ACTIONS_IN_A_ROUND)


def _for_the_living(engine: Engine, hook: Callable[..., Any]) -> None:
    for combatant in engine.lineup.present:
        if combatant.status != DEAD:
            hook(engine.fight, combatant)
