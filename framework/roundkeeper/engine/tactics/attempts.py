"""Trying steps that may be refused, so that a refused one has changed nothing.

A savepoint costs as much as the fight is large, and nearly every refusal comes before anything has changed. So steps
are tried without one. If a step is given up halfway, the work starts over on the same dice, with savepoints from that
step on. Until any step has been refused under these rules, a simulation does not even note what one might change.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.inputs.asker import Unanswered
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine

# Takes a step, or raises `Refused`.
Take: TypeAlias = Callable[[Engine, Step], object]


def is_taken(engine: Engine, step: Step, take: Take) -> bool:
    try:
        take(engine, step)
    except Refused:
        return False
    return True


class _RefusedHalfway(BaseException):
    """The signal that a step was refused after it had changed something.

    It is not an `Exception`, so that it passes through plans and no plugin is blamed for it.
    """


def with_attempts(
    engine: Engine, start_over: Callable[[], Engine], play: Callable[[Engine, Take], None], perform: Take
) -> Engine:
    """Run `play`, starting over if a step is refused halfway. Gives the engine that was played to the end."""
    if engine.log is None and not engine.rules.refused:
        try:
            play(engine, _Attempts(perform, None).take_on_trust)
        except _RefusedHalfway:
            engine = start_over()
        else:
            return engine
    hasty = _Attempts(perform, None)
    try:
        play(engine, hasty.take)
    except (_RefusedHalfway, Unanswered):
        if not hasty.made:
            raise
    else:
        return engine
    engine = start_over()
    play(engine, _Attempts(perform, hasty.made).take)
    return engine


class _Attempts:
    """The taker of automatic steps. It uses savepoints only from the step numbered `careful_from` on."""

    __slots__ = ("_careful_from", "_perform", "made")

    def __init__(self, perform: Take, careful_from: int | None) -> None:
        self._perform = perform
        self._careful_from = careful_from
        self.made = 0

    def take_on_trust(self, engine: Engine, step: Step) -> None:
        perform = self._perform
        try:
            perform(engine, step)
        except Refused:
            engine.rules.refused.add(step.name)
            raise _RefusedHalfway from None

    def take(self, engine: Engine, step: Step) -> None:
        self.made += 1
        if self._careful_from is not None and self.made >= self._careful_from:
            with Savepoint(engine):
                self._perform(engine, step)
            return
        actor: Combatant = step.by
        fight, log = engine.fight, engine.log
        # What a plugin may write to without telling the engine.
        state, actions_left = actor.state.copy(), actor.actions_left
        this_round = actor.this_round.copy() if actor.this_round else None
        shared = fight.state.copy() if fight.state else None
        logged = 0 if log is None else len(log)
        engine.step.has_changed_something = False
        try:
            self._perform(engine, step)
        except Refused:
            after = actor.state, actor.actions_left, actor.this_round or None, fight.state or None
            if engine.step.has_changed_something or after != (state, actions_left, this_round, shared):
                raise _RefusedHalfway from None
            if log is not None:
                log.cut_to(logged)
            raise
