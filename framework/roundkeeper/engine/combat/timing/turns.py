"""The beginning and the end of a turn, and the turns that are lost."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout, names_behind
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import counted
from roundkeeper.engine.combat import conditions
from roundkeeper.engine.combat.sight import next_in_sight
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import DEAD

# Keys of `this_round`.
JUST_SUMMONED: Final = "just summoned"
IN_ITS_TURN: Final = "in its turn"
_TURN_LOST = "turn lost"


def are_counted(engine: Engine) -> bool:
    """Whether anything depends on whose turns have come and gone, lost ones included."""
    return bool(engine.hooks.turn_lost is not None or engine.with_givers or engine.gifts)


def open_turn(engine: Engine, actor: Combatant) -> None:
    hooks, counts_turns = engine.hooks, are_counted(engine)
    if counts_turns:
        lose_turns(engine, _ahead_of(engine, actor))
        conditions.note_turn(engine, actor, "start")
        conditions.end_those_due(engine)
    if hooks.turn_start:
        hooks.turn_start(engine.fight, actor)
    if counts_turns:
        conditions.note_turn(engine, actor, "end")


def keeps_the_turn(engine: Engine, actor: Combatant) -> bool:
    """Whether the actor's turn goes on. If it does, the actor is next, unless a rule has called on somebody."""
    if actor.actions_left < 1 or not actor.can_act:
        if actor.this_round.pop(IN_ITS_TURN, False) and not actor.can_act:
            actor.actions_left = 0
        return False
    actor.this_round[IN_ITS_TURN] = True
    if engine.lineup.called_on() is None:
        engine.lineup.call_on(actor)
    return True


def end_open_turns(engine: Engine) -> None:
    """A turn whose last actions went unused has its end all the same."""
    for combatant in engine.lineup.present:
        if combatant.this_round.pop(IN_ITS_TURN, False) and combatant.status != DEAD:
            if engine.hooks.turn_end:
                engine.hooks.turn_end(engine.fight, combatant)
            conditions.roll_saves(engine, combatant)
    if engine.gifts:
        conditions.end_those_due(engine)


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


def lose_turns(engine: Engine, passed: Sequence[Combatant]) -> None:
    for each in [each for each in passed if not (each.actions_taken or (each.can_act and each.actions_left))]:
        if each.status == DEAD or _TURN_LOST in each.this_round or JUST_SUMMONED in each.this_round:
            continue
        each.this_round[_TURN_LOST] = True
        _lose_turn(engine, each)


def lose_turns_before_the_next(engine: Engine) -> None:
    """Each action is a turn, so someone who cannot act loses theirs one by one, as each would have come."""
    lineup, due = engine.lineup, _due(engine)
    if due is not None and not due.actions_taken:
        lose_turns(engine, _ahead_of(engine, due))
        return
    lose_turns(engine, [*lineup.order, *[each for each in lineup.present if each.actions_left > 1]])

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
