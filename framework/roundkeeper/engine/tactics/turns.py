"""The one driver of automatic turns, for `run`, for simulations and for `auto` at the table."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from functools import partial

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.combat.outcome import fight_outcome, has_goals
from roundkeeper.engine.combat.sight import next_in_sight, sides_in_sight
from roundkeeper.engine.combat.timing import acting, rounds
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.streams import Streams
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take, with_attempts
from roundkeeper.engine.tactics.choices import take_opening_step, take_turn
from roundkeeper.engine.tactics.stalemate import STALEMATE, StalemateWatch
from roundkeeper.engine.tactics.zone_turns import move_by_lot

# Twice what the most combatants would take with the most actions that a game allows.
_MOST_TURNS = 200_000


def fight_to_the_end(engine: Engine, start_over: Callable[[], Engine]) -> Engine:
    """Fight on until the fight is decided, `max_rounds` have passed, or nobody can reach anybody.

    `start_over` gives the fight as it is now.
    """
    return with_attempts(engine, start_over, _play_out, acting.take_step)


def _play_out(engine: Engine, take: Take) -> None:
    fight, lineup, log = engine.fight, engine.lineup, engine.log
    engine.open_streams()
    engine.steps_taken += 1
    fight.automatic = True
    # Otherwise standing is all that counts.
    has_plot = bool(lineup.coming) or has_goals(engine)
    watch = None if has_plot or engine.ground is None else StalemateWatch(engine, engine.ground)
    engine.is_stalemate = False
    try:
        with engine.hooks.blaming():
            while fight.in_round or (
                fight.round < engine.setup.max_rounds
                and (not fight_outcome(engine).is_decided if has_plot else lineup.sides_standing > 1)
            ):
                if log is not None:
                    log.trace = []
                if not fight.in_round:
                    if watch is not None and watch.has_set_in():
                        engine.is_stalemate = True
                        fight.note(f"The fight ends here: {STALEMATE}.")
                        return
                    rounds.start_round(engine)
                if not (has_plot and _is_one_side_waiting(engine)):
                    take_turns(engine, take)
                if has_plot and _is_one_side_waiting(engine):
                    take_turns(engine, take, fewest_sides=1)
                rounds.end_round(engine)
    finally:
        fight.automatic = False


def _is_one_side_waiting(engine: Engine) -> bool:
    """A side that is alone, with a wave or its goal still ahead, has its turns."""
    return engine.lineup.sides_standing == 1 and not fight_outcome(engine).is_decided


def take_turns(
    engine: Engine,
    take: Take,
    chosen: Container[Combatant] | None = None,
    once: bool = False,
    fewest_sides: int = 2,
    lots: Streams | None = None,
    past_their_move: set[Combatant] | None = None,
) -> None:
    """The chosen, or everyone, take what actions they can in the open round, while `fewest_sides` are standing.

    Turns that are taken up again after a question draw their order from the `lots` that they began with.
    Those who are `past_their_move` get no second chance to move first, and each who has had one is added to them.
    """
    fight, lineup = engine.fight, engine.lineup
    if engine.hooks.plan_round and not fight.actions_taken:
        for combatant in lineup.order:
            if chosen is None or combatant in chosen:
                take_opening_step(engine, combatant, take)
        lineup.reconsider_turn()
    if engine.ground is not None and engine.rules.defers:
        move_by_lot(engine, engine.ground, take, chosen, engine.step.streams if lots is None else lots, past_their_move)
        if past_their_move is not None:
            past_their_move.update(lineup.everyone)
    due: Callable[[], Combatant | None] = partial(_next, engine) if engine.hooks.next_turn else lineup.next_in_order
    if chosen is not None and lineup.hidden:
        due = partial(_due_among_those_seen, engine, chosen, fewest_sides)
    ready: Iterator[Combatant] = iter(())
    for _ in range(_MOST_TURNS):
        actor = due() if lineup.sides_standing >= fewest_sides else None
        if actor is not None and chosen is not None and actor not in chosen:
            actor = next(ready, None) or next(ready := _ready_out_of_turn(engine, chosen), None)
        if actor is None or not take_turn(engine, actor, take) or once:
            return
    raise RoundkeeperError(
        f"round {fight.round} is past the limit of {_MOST_TURNS:,} turns; "
        "a plugin keeps giving more actions, or planning steps that use up none"
    )


def _next(engine: Engine) -> Combatant | None:
    return engine.fight.next


def _due_among_those_seen(engine: Engine, chosen: Container[Combatant], fewest_sides: int) -> Combatant | None:
    """Whose turn it is, if the hidden who are not among the chosen were not there."""
    return next_in_sight(engine, chosen) if sides_in_sight(engine, chosen) >= fewest_sides else None


def _ready_out_of_turn(engine: Engine, chosen: Container[Combatant]) -> Iterator[Combatant]:
    """Those whom the game lets act while it is somebody else's turn."""
    for combatant in engine.lineup.order:
        while combatant in chosen and acting.may_act(engine, combatant):
            yield combatant
