"""Opening and closing a round, and taking one step within it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import listing
from roundkeeper.engine import effects
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log import events
from roundkeeper.engine.log.roll_records import record_of
from roundkeeper.engine.records import Step
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.model.sheets import ACTIVE, DEAD

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight


def start_round(fight: Fight) -> None:
    roster, hooks = fight._roster, fight._hooks
    fight.round += 1
    fight.in_round = True
    fight.actions_taken = 0
    fight._deferring = fight.ruleset._defers
    fight._dice_left, fight._triggers_left = limits.DICE_IN_A_STEP, limits.TRIGGERS_IN_A_STEP
    if fight._log is not None:
        fight._log.append(events.RoundStarted(fight.round))
    _reset(fight, actions=1, finished_round=fight.round - 1)
    if hooks.round_start:
        _for_the_living(fight, hooks.round_start)
        effects.land_pending(fight)
    able = [combatant for combatant in roster.present if combatant.can_act]
    traced = len(fight._trace)
    order = hooks.turn_order(fight, able) if hooks.turn_order else None
    if order is None and (hooks.initiative or fight._hand):
        totals = {combatant: fight.roll(Tally("initiative", combatant)) for combatant in able}
        order = sorted(able, key=lambda combatant: -totals[combatant])
    roster.set_order(able if order is None else list(order))
    if fight._log is not None:
        tallies = [made for made, _ in fight._trace[traced:] if isinstance(made, Tally)]
        rolls = [
            record_of(tally) for tally in tallies if tally.purpose == "initiative" and (tally.faces or tally.total)
        ]
        fight._log.append(events.OrderSet(tuple(combatant.name for combatant in roster.order), tuple(rolls)))


def end_round(fight: Fight) -> None:
    fight._dice_left, fight._triggers_left = limits.DICE_IN_A_STEP, limits.TRIGGERS_IN_A_STEP
    if fight._log is not None:
        fight._log.append(events.RoundEnded(fight.round))
    if fight._hooks.round_end:
        _for_the_living(fight, fight._hooks.round_end)
    effects.land_pending(fight)
    fight.in_round = fight._deferring = False
    _reset(fight, actions=0, finished_round=fight.round)


def _reset(fight: Fight, actions: int, finished_round: int) -> None:
    for combatant in fight._roster.present:
        combatant.actions_left = actions
        combatant.actions_taken = combatant.attacked = 0
        if combatant.this_round:
            combatant.this_round = {}
        if combatant.conditions:
            effects.run_down_conditions(fight, combatant, finished_round)


def _for_the_living(fight: Fight, hook: Callable[..., Any]) -> None:
    for combatant in fight._roster.present:
        if combatant.status != DEAD:
            hook(fight, combatant)


def take_step(fight: Fight, step: Step) -> None:
    """Every refusal that does not depend on a tally comes before anything changes."""
    action, hooks, actor = fight.ruleset._actions[step.name], fight._hooks, step.by
    fight._dice_left, fight._triggers_left = limits.DICE_IN_A_STEP, limits.TRIGGERS_IN_A_STEP
    if not fight.in_round and action.timing != "any_time":
        start_round(fight)
    if not actor.can_act:
        raise Refused(_why_unable(fight, actor))
    takes_a_turn = fight.in_round and action.timing != "free"
    if takes_a_turn and fight._hand and not step.force:
        if hooks.check_turn:
            hooks.check_turn(fight, actor, step)
        if actor.actions_left < 1:
            raise Refused(f"{actor.name} has already acted this round")
    if check := action.check:
        check(fight, step)
    # A combatant with no legal action passes, so nothing may forbid that.
    if (may_forbid := hooks.action) and not (step.name == "pass" and fight.automatic):
        may_forbid(fight, actor, step)
    if not takes_a_turn:
        action.perform(fight, step)
        return
    if actor.actions_left > 0:
        actor.actions_left -= 1
    actor.actions_taken += 1
    fight.actions_taken += 1
    if hooks.turn_start:
        hooks.turn_start(fight, actor)
    if not actor.can_act:
        fight.note(f"{_why_unable(fight, actor)}.")
    elif fight._hand is None:
        attempt(fight, action.perform, step)
    else:
        action.perform(fight, step)
    if hooks.turn_end:
        hooks.turn_end(fight, actor)


def attempt(fight: Fight, perform: Callable[[Fight, Step], None], step: Step) -> None:
    """Perform a step that cannot be taken back. If it is refused midway it is lost, and what it cost is returned."""
    counters, causes = step.by.counters.copy(), fight._causes
    try:
        perform(fight, step)
    except Refused as refusal:
        step.by.counters, fight._causes = counters, causes
        fight.note(f"{step.by.name} does nothing: {refusal.message}.")


def _why_unable(fight: Fight, actor: Combatant) -> str:
    if not actor._present:
        return f"{actor.name} has left the fight"
    conditions = fight.ruleset._conditions
    hindrances = [name for name in actor.conditions if conditions[name].out or not conditions[name].can_act]
    return f"{actor.name} is {listing(hindrances, 'and') if actor.status == ACTIVE else actor.status} and cannot act"
