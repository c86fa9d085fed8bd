"""Checking that a combatant may take a step, and taking it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from roundkeeper.common.audience import names_of
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import listing
from roundkeeper.engine.combat import conditions
from roundkeeper.engine.combat.reach import action_of, aim_action
from roundkeeper.engine.combat.sight import hidden_waiting
from roundkeeper.engine.combat.timing import several_attacks, turns, waves
from roundkeeper.engine.combat.timing.rounds import start_round
from roundkeeper.engine.combat.timing.several_attacks import ATTACKS_LEFT
from roundkeeper.engine.combat.timing.turns import IN_ITS_TURN, JUST_SUMMONED
from roundkeeper.engine.combat.uses import refresh_those_due, try_refreshing
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action, WrittenAction
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.log import events
from roundkeeper.engine.log.origin import Origin
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ACTIVE, sheet_details

# The start of a key of `this_round`.
_FREE_STEP = "free step: "


def check_step(engine: Engine, step: Step) -> None:
    """Raise `Refused` for everything that forbids the step and does not depend on a roll."""
    hooks = engine.hooks
    actor: Combatant = step.by
    if hooks.check_turn is not None or actor.actions_left < 1 or not actor.can_act:
        check_actor(engine, step)
    if ATTACKS_LEFT in actor.this_round and engine.actions[step.name].timing != "free":
        several_attacks.check_it_goes_on(step)
    if engine.ground is not None and step.name != "attack" and (step.targets or step.zone is not None):
        aim_action(engine, step)
    check = engine.actions[step.name].check
    if check is not None:
        if engine.log is None:
            check(engine.fight, step)
        else:
            _on_record(engine, check, step)
    # A combatant with no legal action passes, so nothing may forbid that.
    may_forbid = hooks.action
    if may_forbid is not None and not (step.name == "pass" and engine.fight.automatic):
        may_forbid(engine.fight, actor, step)


def check_actor(engine: Engine, step: Step) -> None:
    """Raise `Refused` if the actor may not take any step of this timing now."""
    fight = engine.fight
    actor: Combatant = step.by
    if not actor.can_act:
        raise Refused(_why_unable(engine, actor), about=actor)
    if actor in engine.lineup.surprised and not step.force:
        raise Refused(f"{actor.name} is surprised, and has no action this round", about=actor)
    if JUST_SUMMONED in actor.this_round and not step.force:
        raise Refused(f"{actor.name} has just been summoned, and acts from the next round", about=actor)
    if step.force or not fight.in_round or engine.actions[step.name].timing == "free":
        return
    hidden = engine.lineup.hidden
    if hidden and actor not in hidden and fight.next in hidden:
        # Holding anyone up would give it away.
        with hidden_waiting(engine):
            _check_turn(engine, actor, step)
    else:
        _check_turn(engine, actor, step)


def _check_turn(engine: Engine, actor: Combatant, step: Step) -> None:
    fight = engine.fight
    if engine.hooks.check_turn:
        engine.hooks.check_turn(fight, actor, step)
    # A game's `next_turn` may give a turn to someone who has no action left.
    if actor.actions_left < 1 and fight.next is not actor:
        why = "has already acted" if actor.actions_taken else "has lost the chance to act"
        raise Refused(f"{actor.name} {why} this round", about=actor)


def check_it_is_its_turn(engine: Engine, actor: Combatant) -> None:
    """Raise `Refused` unless its turn has come, or it has acted and nobody in sight has begun a turn since."""
    order, hidden = engine.lineup.order, engine.lineup.hidden
    if not actor.actions_taken or actor not in order:
        check_actor(engine, Step("pass", actor))
    elif not (engine.rules.defers or actor.actions_left > 0):
        for later in order[order.index(actor) + 1 :]:
            if (later.actions_taken or IN_ITS_TURN in later.this_round) and later not in hidden:
                raise Refused(f"{actor.name}'s turn is over", about=actor)


def may_act(engine: Engine, actor: Combatant) -> bool:
    try:
        check_actor(engine, Step("pass", actor))
    except Refused:
        return False
    return True


def take_step(engine: Engine, step: Step) -> None:
    fight = engine.fight
    action = engine.actions[step.name]
    actor: Combatant = step.by
    engine.step.renew_budgets()
    if not fight.in_round and action.timing != "any_time":
        start_round(engine)
    takes_a_turn = fight.in_round and action.timing != "free"
    if engine.with_refresh_tests and takes_a_turn:
        # It may be acting out of turn.
        try_refreshing(engine, actor)
    check_step(engine, step)
    engine.step.has_changed_something = True
    if step.weapon is None:
        engine.scores[actor].did.add(step.name)
    if not takes_a_turn:
        _take_without_a_turn(engine, step, action)
        return
    lineup = engine.lineup
    several = sheet_details(actor.sheet).attacks
    begun = several_attacks.sets_left(actor) if several else ()
    if actor.actions_left > 0:
        actor.actions_left -= 1
    if not begun:
        actor.actions_taken += 1
    if lineup.up_next is actor:
        lineup.call_on(None)
    fight.actions_taken += 1
    if actor not in lineup.hidden:
        lineup.acted_last = actor
        if engine.ground is not None:
            engine.ground.just_acted = actor
    if several or engine.hooks.watch_turns or engine.with_givers or engine.gifts or IN_ITS_TURN in actor.this_round:
        if _perform_within_its_turn(engine, step, action, begun):
            return
    elif engine.log is None and actor.can_act:
        perform = action.perform
        perform(fight, step)
    else:
        _perform(engine, step, action)
    if engine.with_refresh_tests:
        refresh_those_due(engine)


def _perform(engine: Engine, step: Step, action: Action) -> None:
    if step.by.can_act:
        _on_record(engine, action.perform, step)
    else:
        engine.fight.note(f"{_why_unable(engine, step.by)}.", step.by)


def _take_without_a_turn(engine: Engine, step: Step, action: Action) -> None:
    actor: Combatant = step.by
    if engine.fight.in_round and sheet_details(actor.sheet).plan:
        actor.this_round[_FREE_STEP + step.name] = True
    if engine.fight.in_round and _begins_the_turn(engine, step):
        actor.this_round[IN_ITS_TURN] = True
        turns.open_turn(engine, actor)
        _perform(engine, step, action)
    else:
        _on_record(engine, action.perform, step)


def _perform_within_its_turn(engine: Engine, step: Step, action: Action, begun: Sequence[Sequence[str]]) -> bool:
    """Begin the turn before the step and end it after, as far as either is due. True if the turn goes on."""
    actor: Combatant = step.by
    hooks, several = engine.hooks, sheet_details(actor.sheet).attacks
    counts_turns = turns.are_counted(engine)
    if IN_ITS_TURN not in actor.this_round:
        turns.open_turn(engine, actor)
    if begun and step.name == "pass" and actor.can_act:
        engine.fight.note(f"{actor.name} makes no more attacks.", actor)
    else:
        _perform(engine, step, action)
    # Each action is a turn, unless the sheet or the game puts several in one.
    if (several and several_attacks.note_step(engine, step, begun)) or hooks.actions_in_a_turn is not None:
        if turns.keeps_the_turn(engine, actor):
            return True
    elif IN_ITS_TURN in actor.this_round:
        del actor.this_round[IN_ITS_TURN]
    if hooks.turn_end:
        hooks.turn_end(engine.fight, actor)
    if counts_turns:
        if actor.conditions:
            conditions.roll_saves(engine, actor)
        conditions.end_those_due(engine)
        turns.lose_turns_before_the_next(engine)
    return False


def _begins_the_turn(engine: Engine, step: Step) -> bool:
    """A free step begins the turn only if it is part of one, as a bonus action is."""
    action = action_of(engine, step.by, step.name) if step.name != "move" else None
    if not (isinstance(action, WrittenAction) and action.is_part_of_a_turn):
        return False
    return not step.by.actions_taken and IN_ITS_TURN not in step.by.this_round and may_act(engine, step.by)


def take_free_step(engine: Engine, step: Step) -> None:
    """A step that takes no action, waits for no turn and opens no round."""
    actor: Combatant = step.by
    action = engine.actions[step.name]
    if not actor.can_act:
        raise Refused(_why_unable(engine, actor), about=actor)
    if action.check is not None:
        _on_record(engine, action.check, step)
    if engine.hooks.action is not None:
        engine.hooks.action(engine.fight, actor, step)
    engine.step.has_changed_something = True
    _on_record(engine, action.perform, step)


def take_step_at_leisure(engine: Engine, step: Step) -> None:
    """Take a step between rounds without opening one. Range does not count, nor a limit of once in a round."""
    action = engine.actions[step.name]
    actor: Combatant = step.by
    engine.step.renew_budgets()
    if action.check is not None:
        _on_record(engine, action.check, step)
    if engine.hooks.action is not None:
        engine.hooks.action(engine.fight, actor, step)
    engine.scores[actor].did.add(step.name)
    _on_record(engine, action.perform, step)
    actor.this_round = {}


def _on_record(engine: Engine, part: Callable[..., Any], step: Step) -> None:
    """Run a part of an action, with what it logs marked as the actor's. An attack's events name both sides already."""
    if engine.log is None or step.name == "attack":
        part(engine.fight, step)
        return
    action, start = engine.actions[step.name], len(engine.log)
    with engine.log.coming_from(Origin(names_of([step.by, *step.targets]), is_python=True)):
        part(engine.fight, step)
    if part is action.perform and engine.log.lacks_a_sentence_since(start):
        # Its effects would seem to belong to the line before, which is somebody else's.
        text = f"{step.by.name} uses {'a free' if action.timing == 'free' else 'an'} action: {step.name}."
        engine.log.insert(start, events.Noted(text, about=(step.by.name,), is_open=True))


def has_taken_free_step(actor: Combatant, verb: str) -> bool:
    """Whether an actor with a plan has taken this free step this round. A plan would otherwise take it for ever."""
    return _FREE_STEP + verb in actor.this_round


def _why_unable(engine: Engine, actor: Combatant) -> str:
    if actor in engine.lineup.absent:
        return waves.why_absent(engine, actor)
    conditions = engine.rules.conditions
    hindrances = [
        name
        for name in actor.conditions
        if name in conditions and (conditions[name].out or not conditions[name].can_act)
    ]
    return f"{actor.name} is {listing(hindrances, 'and') if actor.status == ACTIVE else actor.status} and cannot act"
