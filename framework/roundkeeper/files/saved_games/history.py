"""The history of a game as it is kept: each line with its steps, their dice and answers, and what it changed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from typing import Any, NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.packing import deflated, inflated
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.inputs.kept import Kept, KeptAnswer, KeptRoll, RollKey, Throws
from roundkeeper.engine.log import events
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.files.saved_games.changes import Change
from roundkeeper.files.yaml.writer import as_line
from roundkeeper.model.file_value import FileValue

# The only key of the step that switches house rules on. Every other step has a verb under `do`.
SWITCH_ON = "switch on"

_LOGGED = {name: kind for name, kind in vars(events).items() if isinstance(kind, type) and is_dataclass(kind)}


class PlayedStep(NamedTuple):
    """One step of the history: what was asked for, the dice and answers that it had, and what came of it."""

    step: StepData
    kept: Kept = Kept()
    events: Sequence[Event] = ()


class Details(NamedTuple):
    """All of a played line but its text.

    A line of an older saved game that could not be played again has no `changes` and no events, but what was `told`.
    What happened on the way from another fight comes with what the players have `seen` of it, since its names are that
    fight's.
    """

    steps: Sequence[PlayedStep]
    changes: Sequence[Change] | None
    told: Sequence[Line] = ()
    seen: Sequence[Line] | None = None


class PlayedLine:
    """A line that changed the fight. In a resumed game its details stay packed until something asks for them."""

    def __init__(self, text: str, details: Details | str) -> None:
        self.text = text
        self._given = details

    @cached_property
    def details(self) -> Details:
        return _unpacked(self._given) if isinstance(self._given, str) else self._given

    @cached_property
    def as_saved(self) -> str:
        return f'[{as_line(self.text)}, "{self._given if isinstance(self._given, str) else _packed(self._given)}"]'

    @property
    def steps(self) -> Sequence[PlayedStep]:
        return self.details.steps

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    def told(self, explain: bool = False) -> list[Line]:
        return list(self.details.told or narrate(self.events, explain))

    def dice_by_origin(self) -> tuple[dict[str, Throws], dict[str, Throws]]:
        """Those that people typed, and those that the machine rolled, by `NAME.purpose`."""
        typed: dict[str, Throws] = {}
        rolled: dict[str, Throws] = {}
        for roll in (roll for step in self.steps for roll in step.kept.rolls):
            for throw, is_typed in zip(roll.throws, roll.typed, strict=True):
                (typed if is_typed else rolled).setdefault(f"{roll.key.who}.{roll.key.purpose}", []).append(throw)
        return typed, rolled


@dataclass(frozen=True, eq=False)
class Amendment:
    """The `lines` that stood from `start` on, until `text` put others there and so made the history `length` long."""

    text: str
    start: int
    length: int
    lines: Sequence[PlayedLine]

    @cached_property
    def as_saved(self) -> str:
        head = as_line({"line": self.text, "from": self.start, "to": self.length})[:-1]
        return f"{head}, replaced: [{', '.join(line.as_saved for line in self.lines)}]}}"


class SavedHistory(NamedTuple):
    """The lines that stand, all that `redo` can bring back (the next one last), and what `undo` can un-amend."""

    done: Sequence[PlayedLine] = ()
    undone: Sequence[PlayedLine | Amendment] = ()
    amendments: Sequence[Amendment] = ()


def damaged(how: str, entry: FileValue) -> RoundkeeperError:
    return RoundkeeperError(
        f"this saved game is damaged: {how}. It has been left as it is; use a copy, if you have one", entry.place
    )


def _packed(details: Details) -> str:
    """JSON, compressed and in base 64. The whole file is written at every step, and is thus a fifth as long."""
    parts = details[:-1] if details.seen is None else details
    return deflated(json.dumps(parts, default=_as_plain, separators=(",", ":")))


def _as_plain(value: Any) -> Any:
    if not is_dataclass(value):
        return str(value)
    own = {each.name: part for each in fields(value) if (part := getattr(value, each.name)) != each.default}
    return own if isinstance(value, KeptRoll) else {"is": type(value).__name__} | own


def _unpacked(packed: str) -> Details:
    try:
        steps, changes, told, *seen = json.loads(inflated(packed))
        played = [PlayedStep(dict(step), _kept(*kept), _logged(logged)) for step, kept, logged in steps]
        return Details(
            played,
            None if changes is None else [Change(*each) for each in changes],
            [Line(*each) for each in told],
            [Line(*each) for each in seen[0]] if seen else None,
        )
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise RoundkeeperError("a line of this saved game's history is damaged; use a copy, if you have one") from None


def _kept(rolls: list[Any], answers: list[Any], number: int) -> Kept:
    return Kept(
        [
            KeptRoll(**roll | {"key": RollKey(*roll["key"]), "called_for": _logged(roll.get("called_for"))})
            for roll in rolls
        ],
        [KeptAnswer(who, rule, roll and RollKey(*roll), answer) for who, rule, roll, answer in answers],
        int(number),
    )


def _logged(data: Any) -> Any:
    if isinstance(data, dict):
        return _LOGGED[data["is"]](**{key: _logged(value) for key, value in data.items() if key != "is"})
    return tuple(map(_logged, data)) if isinstance(data, list) else data
