"""A fight with the lines that made it: what `undo`, `redo` and a saved game need."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.engine import snapshot
from roundkeeper.engine.core import Engine
from roundkeeper.engine.encounter import Setup, follow_or_pass_over, standing_at
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.engine.snapshot import Savepoint, Snapshot
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.command import Command, StepData, Throws
from roundkeeper.engine.steps.inputs import Inputs
from roundkeeper.files import added_rules
from roundkeeper.files.bookmarks import Bookmark
from roundkeeper.files.save_writer import SaveWriter
from roundkeeper.files.saves import MARKS, PLAYED_AS, TYPED, Amendment, Checkpoint, SavedGame, SavedMove, step_as_line
from roundkeeper.files.sources import Given
from roundkeeper.model.located import plain

_NOT_IN_FORMAT_1 = {"initiative": None, "left": None}


@dataclass(frozen=True)
class Move:
    """One line that changed the fight. `before` is None, and `events` empty, until it has been played or replayed."""

    saved: SavedMove
    before: Snapshot | None = None
    events: Sequence[Event] = ()

    def lines(self, explain: bool = False) -> list[Line]:
        if self.before is not None:
            return list(narrate(self.events, explain))
        depths = ((text.lstrip(" "), (len(text) - len(text.lstrip(" "))) // 2) for text in self.saved.told)
        return [Line("plain" if depth else "heading", depth, text) for text, depth in depths]

    def dice_by_origin(self) -> tuple[dict[str, Throws], dict[str, Throws]]:
        """Those that people typed, and those that the machine rolled."""
        typed: dict[str, Throws] = {}
        rolled: dict[str, Throws] = {}
        for step in self.saved.steps:
            for key, throws in step.get("dice", {}).items():
                for at, throw in enumerate(throws if isinstance(throws, list) else [throws]):
                    origin = typed if at in step.get(TYPED, {}).get(key, ()) else rolled
                    origin.setdefault(key, []).append(plain(throw))
        return typed, rolled


_Change: TypeAlias = tuple[Savepoint, Sequence[Move], Sequence[SavedMove | Amendment], Sequence[Amendment], int]


def recorded(inputs: Inputs) -> StepData:
    typed = inputs.typed()
    return inputs.record() | ({TYPED: typed} if typed else {})


def command_for(engine: Engine, step: StepData) -> Command:
    """Of a step as the history keeps it."""
    command = engine.setup.reader.step({key: step[key] for key in step if key not in MARKS}, engine.roster.names)
    command.is_of_format_1 = PLAYED_AS in step
    return command


class History:
    """`done` and `undone` are replaced and never changed, so that putting them back is one assignment."""

    def __init__(self, opening: Setup, seed: int, checkpoint: Checkpoint | None = None) -> None:
        self.opening = opening
        self.engine = opening.open(seed)
        self.done: Sequence[Move] = ()
        self.undone: Sequence[SavedMove | Amendment] = ()
        # Those that `undo` can take back, each once the history is as long again as it left it.
        self.amendments: Sequence[Amendment] = ()
        # Where the moves that can be replayed begin, if that is not the start.
        self.checkpoint = checkpoint
        # Where a saved game was taken up, until `catch_up` has replayed what came before; then where it was the
        # time before that.
        self._resumed_at: Checkpoint | None = None
        self._resumed_before: Checkpoint | None = None
        # How many of the moves were made before that, and so have no events in the engine's own log.
        self._earlier = 0
        # What to go back to, for each change that has begun and not ended.
        self._unfinished: list[_Change] = []
        # What `next` needs: the rest of the adventure, and the layers that were given beside the encounter.
        self.bookmark: Bookmark | None = None
        self.added_rules: Sequence[Given] = ()
        if checkpoint:
            snapshot.restore(self.engine, checkpoint.position)

    @classmethod
    def begun(cls, setup: Setup, seed: int) -> History:
        """With the encounter's own script played."""
        if setup.beginning and setup.position:
            return cls(setup.beginning, seed, Checkpoint(0, setup.position))
        history = cls(setup, seed)
        follow = follow_or_pass_over if setup.is_a_sequel else execute.follow
        for command in setup.script:
            with history.move(step_as_line(command.written)) as steps:
                if inputs := follow(history.engine, command):
                    steps.append(recorded(inputs))
        return history

    @classmethod
    def resumed(cls, saved: SavedGame) -> History:
        """The state is what counts. The steps are replayed only when something needs more than the file tells."""
        history = cls(saved.opening, saved.seed, saved.checkpoint)
        snapshot.restore(history.engine, saved.position)
        history.done, history.undone = [Move(move) for move in saved.moves], saved.undone
        history.amendments, history._earlier = saved.amendments, len(saved.moves)
        history._resumed_at, history._resumed_before = Checkpoint(len(saved.moves), saved.position), saved.resumed_at
        history.bookmark, history.added_rules = saved.bookmark, saved.added_rules
        history.engine.kept_log.earlier = history._earlier_events
        return history

    @property
    def mark(self) -> tuple[object, ...]:
        """It differs from before whenever a move has been made, changed or taken back."""
        return len(self.done), self.done[-1].saved if self.done else None, tuple(self.amendments[-1:]), self.engine

    @property
    def is_changing(self) -> bool:
        return bool(self._unfinished)

    @property
    def is_just_amended(self) -> bool:
        return bool(self.amendments) and self.amendments[-1].length == len(self.done)

    def _earlier_events(self) -> list[Event]:
        self.catch_up()
        return [event for move in self.done[: self._earlier] for event in move.events]

    def catch_up(self) -> None:
        """Replay a resumed game beside the real one. What does not lead to the saved state stands as it was told."""
        if (goal := self._resumed_at) is None:
            return
        starts = [self.checkpoint, *filter(None, [self._resumed_before])]
        start, replayed = next(
            ((start, moves) for start in starts if (moves := self._replayed(start, goal)) is not None), (goal, ())
        )
        first = start.moves if start else 0
        replayed = [replace(new, saved=old.saved) for old, new in zip(self.done[first:], replayed, strict=False)]
        self.done = [*self.done[:first], *replayed, *self.done[goal.moves :]]
        self.checkpoint, self._resumed_at = start, None

    def _replayed(self, start: Checkpoint | None, goal: Checkpoint) -> Sequence[Move] | None:
        other = History(self.opening, self.engine.fight.seed, start)
        try:
            for move in self.done[start.moves if start else 0 : goal.moves]:
                other.replay(move.saved)
        except RoundkeeperError:
            return None
        reached = snapshot.capture(other.engine).data
        wanted = snapshot.capture(standing_at(self.opening, goal.position).open(0)).data
        return other.done if reached | _NOT_IN_FORMAT_1 == wanted | _NOT_IN_FORMAT_1 else None

    @contextmanager
    def whole_or_nothing(self) -> Iterator[Savepoint]:
        savepoint = Savepoint(self.engine)
        self._unfinished.append(change := (savepoint, self.done, self.undone, self.amendments, self._earlier))
        try:
            yield savepoint
        except BaseException:
            self._give_up(change)
            raise
        self._unfinished.pop()

    def settle(self) -> None:
        """Give up whatever was left half done, as when Ctrl-C came just as a block was being entered or left."""
        if self._unfinished:
            self._give_up(self._unfinished[0])

    def _give_up(self, change: _Change) -> None:
        at = next((at for at, other in enumerate(self._unfinished) if other is change), None)
        if at is not None:
            savepoint, self.done, self.undone, self.amendments, self._earlier = change
            savepoint.go_back()
            self._mend_log()
            del self._unfinished[at:]

    def _mend_log(self) -> None:
        self.engine.kept_log.replace(event for move in self.done[self._earlier :] for event in move.events)

    @contextmanager
    def move(self, line: str, goes_on: bool = False) -> Iterator[list[StepData]]:
        """The steps that are put in the list become one move; with `goes_on`, more of the latest."""
        with self.whole_or_nothing() as savepoint:
            steps: list[StepData] = []
            yield steps
            if not steps:
                return
            done, before, events = self.done, savepoint.snapshot, self.engine.kept_log.since(savepoint.logged)
            if goes_on and (latest := done[-1]).before:
                done, before = done[:-1], latest.before
                steps, events = [*latest.saved.steps, *steps], [*latest.events, *events]
            elif done and done[-1].before:
                snapshot.share_unchanged(before, done[-1].before)
            saved = SavedMove(line, steps, [str(told) for told in narrate(events)])
            self.done, self.undone = [*done, Move(saved, before, events)], ()

    def replay(self, saved: SavedMove) -> None:
        """Make a move again, with exactly its dice and choices."""
        with self.move(saved.line) as steps:
            for step in saved.steps:
                execute.perform(self.engine, command_for(self.engine, step))
                self.engine.roster.reconsider_turn()
            steps += saved.steps

    def undo(self) -> str:
        """Gives the line that has been taken back."""
        if len(self.done) <= self._earlier or self.amendments:
            self.catch_up()
        with self.whole_or_nothing():
            undone = self.undone
            if self.is_just_amended:
                self.undone, self.amendments = [*undone, self._swap(self.amendments[-1])], self.amendments[:-1]
            elif self.done:
                (move,) = self.go_back_to(len(self.done) - 1)
                self.undone = [*undone, move.saved]
            else:
                raise Refused("there is nothing to undo")
        return self.undone[-1].line

    def redo(self) -> str:
        if not self.undone:
            raise Refused("there is nothing to redo")
        if isinstance(self.undone[-1], Amendment):
            self.catch_up()
        with self.whole_or_nothing():
            *rest, latest = self.undone
            if isinstance(latest, Amendment):
                self.amendments = [*self.amendments, self._swap(latest)]
            else:
                self.replay(latest)
            self.undone = rest
        return latest.line

    def go_back_to(self, length: int) -> Sequence[Move]:
        """Take back all but so many moves, and give those. Call it within `whole_or_nothing`."""
        taken = self.done[length:]
        if taken:
            if taken[0].before is None:
                raise Refused("the rules have changed since the steps before this point, so they cannot be undone")
            snapshot.restore(self.engine, taken[0].before)
        self.done, self._earlier = self.done[:length], min(self._earlier, length)
        self._mend_log()
        return taken

    def _swap(self, amendment: Amendment) -> Amendment:
        """Put its moves back in place of the present ones, and give the amendment that does the reverse."""
        replaced = self.go_back_to(amendment.start)
        try:
            for move in amendment.moves:
                self.replay(move)
        except RoundkeeperError:
            raise Refused(f"the rules have changed since `{amendment.line}`, so it must stay as it is") from None
        return Amendment(amendment.line, amendment.start, len(self.done), [move.saved for move in replaced])

    def lines(self, explain: bool = False) -> list[Line]:
        if explain:
            self.catch_up()
        return [line for move in self.done for line in move.lines(explain)]

    def opening_lines(self, explain: bool) -> list[Line]:
        """What the script did, or the last line of a saved game."""
        if explain:
            self.catch_up()
        return [line for move in self.done[max(0, self._earlier - 1) :] for line in move.lines(explain)]

    def unreplayed_lines(self) -> list[Line]:
        """The log before the checkpoint, as it was told then."""
        self.catch_up()
        return [line for move in self.done if move.before is None for line in move.lines()]

    def from_here(self) -> Setup:
        """The fight as it stands, to be fought on any number of times."""
        return standing_at(self.opening, snapshot.capture(self.engine))

    @cached_property
    def _writer(self) -> SaveWriter:
        return SaveWriter(self.opening, self.engine.fight.seed)

    def saved_text(self) -> str:
        return self._writer.text(
            snapshot.capture(self.engine),
            [move.saved for move in self.done],
            self.undone,
            self.amendments,
            self.bookmark,
            added_rules.as_saved(self.added_rules),
            checkpoint=self.checkpoint,
            resumed_at=self._resumed_at,
        )
