"""Opening and closing a round, and taking one step within it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout, names_behind, names_of
from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import counted, listing
from roundkeeper.engine.combat import conditions, effects, initiative, several_attacks, waves
from roundkeeper.engine.combat.reach import action_of, aim_action
from roundkeeper.engine.combat.several_attacks import ATTACKS_LEFT
from roundkeeper.engine.combat.sight import hidden_waiting, next_in_sight, note_of_several
from roundkeeper.engine.combat.uses import refresh_those_due, try_refreshing
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import WrittenAction
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.log import events
from roundkeeper.engine.log.origin import Origin
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ACTIVE, DEAD, sheet_details

# Keys of `this_round`.
JUST_SUMMONED: Final = "just summoned"
_TURN_LOST = "turn lost"
_IN_ITS_TURN = "in its turn"
_FREE_STEP = "free step: "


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
        _end_open_turns(engine)
    if engine.hooks.turn_lost or engine.gifts:
        _lose_turns(engine, engine.lineup.present)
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
    if engine.pending.ended:
        conditions.tell_of_those_ended(engine)
    if actions and (count := engine.hooks.actions_in_a_turn) is not None:
        for combatant in combatants:
            if combatant.status != DEAD and (own := count(engine.fight, combatant)) is not None:
                combatant.actions_left = min(own, limits.ACTIONS_IN_A_ROUND)


def _for_the_living(engine: Engine, hook: Callable[..., Any]) -> None:
    for combatant in engine.lineup.present:
        if combatant.status != DEAD:
            hook(engine.fight, combatant)


def check_step(engine: Engine, step: Step) -> None:
    """Raise `Refused` for everything that forbids the step and does not depend on a roll."""
    fight, hooks = engine.fight, engine.hooks
    actor: Combatant = step.by
    if hooks.check_turn is not None or actor.actions_left < 1 or not actor.can_act:
        check_actor(engine, step)
    if ATTACKS_LEFT in actor.this_round and engine.actions[step.name].timing != "free":
        several_attacks.check_it_goes_on(step)
    if engine.ground is not None and step.name != "attack" and (step.targets or step.zone is not None):
        aim_action(engine, step)
    if (check := engine.actions[step.name].check) is not None:
        if engine.log is None:
            check(fight, step)
        else:
            _on_record(engine, check, step)
    # A combatant with no legal action passes, so nothing may forbid that.
    if (may_forbid := hooks.action) is not None and not (step.name == "pass" and fight.automatic):
        may_forbid(fight, actor, step)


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
            if (later.actions_taken or _IN_ITS_TURN in later.this_round) and later not in hidden:
                raise Refused(f"{actor.name}'s turn is over", about=actor)


def may_act(engine: Engine, actor: Combatant) -> bool:
    try:
        check_actor(engine, Step("pass", actor))
    except Refused:
        return False
    return True


def take_step(engine: Engine, step: Step) -> None:
    fight, action, hooks = engine.fight, engine.actions[step.name], engine.hooks
    actor: Combatant = step.by
    engine.step.renew_budgets()
    in_round, timing = fight.in_round, action.timing
    if not in_round and timing != "any_time":
        start_round(engine)
        in_round = True
    if engine.with_refresh_tests and in_round and timing != "free":
        # It may be acting out of turn.
        try_refreshing(engine, actor)
    check_step(engine, step)
    engine.step.has_changed_something = True
    if step.weapon is None:
        engine.scores[actor].did.add(step.name)
    if not in_round or timing == "free":
        if in_round and sheet_details(actor.sheet).plan:
            actor.this_round[_FREE_STEP + step.name] = True
        if in_round and _begins_the_turn(engine, step):
            actor.this_round[_IN_ITS_TURN] = True
            _open_turn(engine, actor)
            if not actor.can_act:
                fight.note(f"{_why_unable(engine, actor)}.", actor)
                return
        _on_record(engine, action.perform, step)
        return
    lineup, several = engine.lineup, sheet_details(actor.sheet).attacks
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
    counts_turns = False
    if hooks.turn_lost is not None or engine.with_givers or engine.gifts:
        counts_turns = True
    if (counts_turns or hooks.turn_start is not None) and _IN_ITS_TURN not in actor.this_round:
        _open_turn(engine, actor)
    if not actor.can_act:
        fight.note(f"{_why_unable(engine, actor)}.", actor)
    elif begun and step.name == "pass":
        fight.note(f"{actor.name} makes no more attacks.", actor)
    elif engine.log is None:
        action.perform(fight, step)
    else:
        _on_record(engine, action.perform, step)
    # Each action is a turn, unless the sheet or the game puts several in one.
    if (several and several_attacks.note_step(engine, step, begun)) or hooks.actions_in_a_turn is not None:
        if _keeps_the_turn(engine, actor):
            return
    elif _IN_ITS_TURN in actor.this_round:
        del actor.this_round[_IN_ITS_TURN]
    if hooks.turn_end:
        hooks.turn_end(fight, actor)
    if counts_turns:
        if actor.conditions:
            conditions.roll_saves(engine, actor)
        conditions.end_those_due(engine)
        _lose_turns_before_the_next(engine)
    if engine.with_refresh_tests:
        refresh_those_due(engine)


def _begins_the_turn(engine: Engine, step: Step) -> bool:
    """A free step begins the turn only if it is part of one, as a bonus action is."""
    action = action_of(engine, step.by, step.name) if step.name != "move" else None
    if not (isinstance(action, WrittenAction) and action.is_part_of_a_turn):
        return False
    return not step.by.actions_taken and _IN_ITS_TURN not in step.by.this_round and may_act(engine, step.by)


def _open_turn(engine: Engine, actor: Combatant) -> None:
    hooks = engine.hooks
    counts_turns = bool(hooks.turn_lost is not None or engine.with_givers or engine.gifts)
    if counts_turns:
        _lose_turns(engine, _ahead_of(engine, actor))
        conditions.note_turn(engine, actor, "start")
        conditions.end_those_due(engine)
    if hooks.turn_start:
        hooks.turn_start(engine.fight, actor)
    if counts_turns:
        conditions.note_turn(engine, actor, "end")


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


def _keeps_the_turn(engine: Engine, actor: Combatant) -> bool:
    """Whether the actor's turn goes on. If it does, the actor is next, unless a rule has called on somebody."""
    if actor.actions_left < 1 or not actor.can_act:
        if actor.this_round.pop(_IN_ITS_TURN, False) and not actor.can_act:
            actor.actions_left = 0
        return False
    actor.this_round[_IN_ITS_TURN] = True
    if engine.lineup.called_on() is None:
        engine.lineup.call_on(actor)
    return True


def _end_open_turns(engine: Engine) -> None:
    """A turn whose last actions went unused has its end all the same."""
    for combatant in engine.lineup.present:
        if combatant.this_round.pop(_IN_ITS_TURN, False) and combatant.status != DEAD:
            if engine.hooks.turn_end:
                engine.hooks.turn_end(engine.fight, combatant)
            conditions.roll_saves(engine, combatant)
    if engine.gifts:
        conditions.end_those_due(engine)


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


def change_actions(engine: Engine, combatant: Combatant, change: int, source: str) -> None:
    """Give the combatant more actions for this round, or fewer."""
    if not (change and engine.fight.in_round) or combatant.status == DEAD or combatant in engine.lineup.surprised:
        return
    if JUST_SUMMONED in combatant.this_round:
        return
    if combatant.actions_taken + combatant.actions_left + change > limits.ACTIONS_IN_A_ROUND:
        raise FormulaError(f"{combatant.name} is past the limit of {limits.ACTIONS_IN_A_ROUND:,} actions in a round")
    if not (change := max(change, -combatant.actions_left)):
        return
    combatant.actions_left += change
    engine.step.has_changed_something = True
    if combatant.can_act and engine.lineup.order and combatant not in engine.lineup.order:
        engine.lineup.order.append(combatant)
    engine.lineup.reconsider_turn()
    actions = "an action" if abs(change) == 1 else counted(abs(change), "action")
    text = f"{combatant.name} {'gains' if change > 0 else 'loses'} {actions}"
    about = [combatant.name, *names_behind(source)]
    engine.fight.note(f"{text} ({source}).", about, brief=TextAbout(f"{text}.", combatant))
    if engine.hooks.actions_changed:
        engine.hooks.actions_changed(engine.fight, combatant, change)


def _ahead_of(engine: Engine, combatant: Combatant) -> Sequence[Combatant]:
    order = engine.lineup.order
    return order[: order.index(combatant)] if combatant in order else ()


def _lose_turns(engine: Engine, passed: Sequence[Combatant]) -> None:
    for each in [each for each in passed if not (each.actions_taken or (each.can_act and each.actions_left))]:
        if each.status == DEAD or _TURN_LOST in each.this_round or JUST_SUMMONED in each.this_round:
            continue
        each.this_round[_TURN_LOST] = True
        _lose_turn(engine, each)


def _lose_turns_before_the_next(engine: Engine) -> None:
    """Each action is a turn, so someone who cannot act loses theirs one by one, as each would have come."""
    lineup, due = engine.lineup, _due(engine)
    if due is not None and not due.actions_taken:
        _lose_turns(engine, _ahead_of(engine, due))
        return
    _lose_turns(engine, [*lineup.order, *[each for each in lineup.present if each.actions_left > 1]])

    def place(combatant: Combatant) -> tuple[int, int]:
        return combatant.actions_taken, len(_ahead_of(engine, combatant) if combatant in lineup.order else lineup.order)

    while stuck := [each for each in lineup.present if _has_a_turn_to_lose(each)]:
        first, due = min(stuck, key=place), _due(engine)
        if due is not None and place(due) < place(first):
            return
        _lose_turn(engine, first)


def _has_a_turn_to_lose(combatant: Combatant) -> bool:
    return not combatant.can_act and combatant.standing and combatant.actions_taken > 0 and combatant.actions_left > 0


def _due(engine: Engine) -> Combatant | None:
    due = engine.fight.next
    if due is not None and due in engine.lineup.hidden and not engine.fight.follows_tactics(due):
        # Those behind it must not wait for a turn that the players know nothing of.
        return next_in_sight(engine)
    return due


def _lose_turn(engine: Engine, loser: Combatant) -> None:
    """Whoever is freed now has still lost this turn. Their later actions wait for the later passes."""
    is_the_first = not loser.actions_taken
    has_later_turns = loser.standing and engine.hooks.actions_in_a_turn is None
    loser.actions_left = max(0, loser.actions_left - 1) if has_later_turns else 0
    if loser.actions_left:
        loser.actions_taken += 1
    conditions.note_turn(engine, loser, "start")
    conditions.note_turn(engine, loser, "end")
    if is_the_first and engine.hooks.turn_lost:
        engine.hooks.turn_lost(engine.fight, loser)
    conditions.roll_saves(engine, loser)
    conditions.end_those_due(engine)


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
