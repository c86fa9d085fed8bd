"""A fight with its history: what `undo`, `redo` and a saved game need."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.engine import snapshot
from roundkeeper.engine.encounter import Encounter
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.command import Command
from roundkeeper.engine.steps.inputs import Asker
from roundkeeper.files.saves import (
    Checkpoint,
    MoveText,
    SavedGame,
    SaveWriter,
    StepData,
    move_text,
    newcomers,
    standing_at,
)
from roundkeeper.model.entry import Findings
from roundkeeper.model.located import plain


@dataclass
class Move:
    """The steps that one typed line made, and what the log told of them. `before` is None if it cannot be undone."""

    before: dict[str, Any] | None = None
    logged: int = 0
    steps: list[StepData] = field(default_factory=list)
    told: list[str] = field(default_factory=list)

    def add(self, steps: Sequence[StepData], told: Iterable[object] = ()) -> Move:
        self.steps += steps
        self.told += map(str, told)
        vars(self).pop("text", None)
        return self

    @cached_property
    def text(self) -> MoveText:
        return move_text(self.steps, self.told)


class Game:
    def __init__(self, opening: Encounter, seed: int) -> None:
        self.opening = opening
        self.fight = opening._set_up(seed, logged=True)
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        # Where the steps that can be replayed begin, if that is not the start.
        self._checkpoint: Checkpoint | None = None
        self._writer = SaveWriter(opening, seed)

    @classmethod
    def begun(cls, encounter: Encounter, seed: int) -> Game:
        """With the encounter's own script played."""
        game = cls(encounter, seed)
        for command in encounter._script:
            move = game._new_move()
            if (record := execute.follow(game.fight, command)) is not None:
                game.moves.append(move.add([_recorded(command, record)], game._told_since(move.logged)))
        return game

    @classmethod
    def resumed(cls, saved: SavedGame) -> Game:
        """The state is what counts. The script gives back `why` and `undo`, as long as it leads to that state."""
        game = cls(saved.opening, saved.seed)
        now = Checkpoint(len(saved.moves), snapshot.capture(saved.encounter._set_up(0, logged=False)))
        try:
            game._replay_from(saved.checkpoint, saved)
            replays = snapshot.capture(game.fight) == now.state
        except RoundkeeperError:
            replays = False
        if not replays:
            game._replay_from(now, saved)
        game.undone = [Move().add(steps) for steps in saved.undone]
        return game

    @property
    def replays(self) -> bool:
        return self._checkpoint is None

    @property
    def earlier(self) -> list[Line]:
        """The log before the checkpoint, as it was told then."""
        told = (text for move in self.moves if move.before is None for text in move.told)
        depths = ((text.lstrip(" "), (len(text) - len(text.lstrip(" "))) // 2) for text in told)
        return [Line("plain" if depth else "heading", depth, text) for text, depth in depths]

    def lines(self, explain: bool = False) -> list[Line]:
        return [*self.earlier, *narrate(self.fight.events, explain)]

    def take(self, step: StepData, asker: Asker | None = None, same_line: bool = False) -> Sequence[Event]:
        """Take a step, as a new move unless it belongs to the same typed line as the last."""
        move = self._new_move()
        with self._or_nothing(move):
            command = self._read(step)
            record = execute.follow(self.fight, command, asker=asker)
            if record is not None:
                if not same_line:
                    self.moves.append(move)
                self.moves[-1].add([_recorded(command, record)], self._told_since(move.logged))
                self.undone = []
        return self.fight.events[move.logged :]

    def rehearse(self, step: StepData) -> list[Tally] | None:
        """The step's own rolls, were it taken with the machine's dice; None if it would fail. Nothing changes."""
        move = self._new_move()
        try:
            execute.perform(self.fight, self._read({key: step[key] for key in step if key != "dice"}))
            return [made for made, causes in self.fight._trace if isinstance(made, Tally) and not causes]
        except RoundkeeperError:
            return None
        finally:
            self._go_back(move)

    def undo(self) -> Sequence[Event]:
        """Gives what has been taken back."""
        if not self.moves:
            raise Refused("there is nothing to undo")
        move = self.moves[-1]
        if move.before is None:
            raise Refused("the rules have changed since the steps before this point, so they cannot be undone")
        events = self.fight.events[move.logged :]
        self._go_back(move)
        self.undone.append(self.moves.pop())
        return events

    def redo(self) -> Sequence[Event]:
        if not self.undone:
            raise Refused("there is nothing to redo")
        self._replay(self.undone[-1].steps)
        self.undone.pop()
        return self.fight.events[self.moves[-1].logged :]

    def as_encounter(self) -> Encounter:
        """The fight as it stands, to be fought on any number of times."""
        findings = Findings()
        encounter = standing_at(
            self.opening, newcomers(self.opening, self.fight), snapshot.capture(self.fight), findings
        )
        findings.raise_errors()
        return encounter

    def saved_text(self) -> str:
        done, undone = ([move.text for move in moves] for moves in (self.moves, self.undone))
        return self._writer.text(self.fight, done, undone, self._checkpoint)

    def _read(self, step: StepData) -> Command:
        return self.fight.ruleset._read_command(step, self.fight._roster.names)

    def _replay(self, steps: Sequence[StepData]) -> None:
        move = self._new_move()
        with self._or_nothing(move):
            for step in steps:
                execute.follow(self.fight, self._read(step))
            self.moves.append(move.add(steps, self._told_since(move.logged)))

    def _replay_from(self, checkpoint: Checkpoint | None, saved: SavedGame) -> None:
        self._checkpoint, done = checkpoint, 0 if checkpoint is None else checkpoint.moves
        if checkpoint is not None:
            self.fight = saved.encounter._set_up(saved.seed, logged=True)
            snapshot.restore(self.fight, checkpoint.state)
        self.moves = [Move().add(steps, told) for steps, told in zip(saved.moves[:done], saved.log, strict=False)]
        for steps in saved.moves[done:]:
            self._replay(steps)

    def _told_since(self, logged: int) -> Iterable[Line]:
        return narrate(self.fight.events[logged:])

    def _new_move(self) -> Move:
        """Most combatants are as they were, and share the last snapshot's data, so a long history stays small."""
        before = snapshot.capture(self.fight)
        if self.moves and (earlier := self.moves[-1].before):
            for name, data in earlier["combatants"].items():
                if before["combatants"].get(name) == data:
                    before["combatants"][name] = data
        return Move(before, len(self.fight.events))

    @contextmanager
    def _or_nothing(self, move: Move) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._go_back(move)
            raise

    def _go_back(self, move: Move) -> None:
        assert move.before is not None and self.fight._log is not None
        snapshot.restore(self.fight, move.before)
        del self.fight._log[move.logged :]


def _recorded(command: Command, record: dict[str, Any]) -> StepData:
    step: dict[str, Any] = plain(command.entry.value.without("do", "expect", "dice", "use"))
    return {"do": command.verb} | step | record
