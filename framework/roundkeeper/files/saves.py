"""Reading a saved game: the resolved ruleset, the lines so far, and the state that they led to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from roundkeeper.common.errors import InvalidFile, RoundkeeperError
from roundkeeper.engine.encounter import Setup, standing_at
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.engine.steps.command import StepData
from roundkeeper.files import catalog
from roundkeeper.files.bookmarks import Bookmark
from roundkeeper.files.encounters import read_under, stacked
from roundkeeper.files.layers import Stack
from roundkeeper.files.saved_state import check_against_sheets, respell_state
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.files.yaml.writer import as_line
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import Map, Seq
from roundkeeper.model.sheets import Sheet

# A key beside a saved step's own: which of its dice were typed, by their places in the lists under `dice`.
TYPED = "typed dice"
# Another, which marks the steps of format 1 that would come out otherwise today.
PLAYED_AS = "played as format"
MARKS = (TYPED, PLAYED_AS)

_READ_LATER = {"script.step": True, "encounter.layer": True, "encounter.sides": True, "encounter.sheets": True}
_READ_LATER |= {"sheet.sheet": True}
_HISTORY: dict[str, Callable[[object], bool]] = {
    "script": lambda step: isinstance(step, dict),
    "moves": lambda size: type(size) is Unquoted and size.isascii() and size.isdecimal() and len(size) < 9,
    "lines": lambda line: isinstance(line, str),
    "log": lambda told: isinstance(told, list) and all(isinstance(line, str) for line in told),
}


@dataclass(frozen=True, eq=False)
class SavedMove:
    """A line as it was typed, the steps that it made, and what the log told of them."""

    line: str
    steps: Sequence[StepData]
    told: Sequence[str] = ()

    @cached_property
    def text(self) -> tuple[str, list[str], str]:
        """The same three, as the file has them."""
        return as_line(self.line), [as_line(step) for step in self.steps], as_line(self.told)


@dataclass(frozen=True, eq=False)
class Amendment:
    """The `moves` that stood from `start` on, until `line` put others there and so made the history `length` long."""

    line: str
    start: int
    length: int
    moves: Sequence[SavedMove]

    @cached_property
    def text(self) -> str:
        """As the file has it, less the closing brace."""
        head = as_line({"line": self.line, "from": self.start, "to": self.length})[:-1]
        steps = ", ".join(f"[{', '.join(move.text[1])}]" for move in self.moves)
        return f"{head}, lines: [{', '.join(move.text[0] for move in self.moves)}], steps: [{steps}]"


class Checkpoint(NamedTuple):
    """Where the fight stood after so many moves. Those were made under other rules, and are not replayed."""

    moves: int
    position: Snapshot


class SavedGame(NamedTuple):
    """`opening` is the encounter before its first step, and `position` is where the fight now stands."""

    opening: Setup
    position: Snapshot
    seed: int
    moves: list[SavedMove]
    undone: list[SavedMove | Amendment]
    amendments: list[Amendment]
    checkpoint: Checkpoint | None
    resumed_at: Checkpoint | None
    bookmark: Bookmark | None
    added_rules: list[Given]


def read_saved_game(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> SavedGame:
    findings = entry.findings
    if typed(entry.get("complete")) is not True:
        raise damaged("it is cut off before its last line", entry)
    entry = _in_shape(entry)
    ruleset = entry["ruleset"]
    if not isinstance(ruleset.value, Map) or not _is_a_seed(entry.get("seed")):
        raise damaged("its parts do not agree", entry)
    moves, redoable = _moves(entry)
    undone, amendments = _amendments(entry, redoable)
    includes = tuple(str(path.resolve()) for name in entry.get("includes") if (path := catalog.find(name)))
    stack = Stack(findings, [Layer("saved game", includes, ruleset.value, ruleset.place)])
    document = entry.value.without(*(key for key in entry.value if key not in ("ruleset", "sides", "max_rounds")))
    document.put("name", entry.get("saved_game"))
    opening = read_under(stacked(stack, rules, findings), entry.holding(document), plugins)
    findings.raise_errors()
    sheets = {member.name: member.sheet for member in opening.members}
    for _, side in entry["joined"].items():
        sheets |= _sheets(opening, side)
    findings.raise_errors()
    checkpoint, resumed_at = (
        Checkpoint(
            sum(int(size) > 0 for size in entry.get("moves")[: earlier.get("moves")]),
            _position(opening, sheets, earlier, entry, bool(rules)),
        )
        if earlier
        else None
        for earlier in (entry["checkpoint"], entry["resumed_at"])
    )
    return SavedGame(
        opening,
        _position(opening, sheets, entry, entry, bool(rules)),
        int(entry.get("seed")),
        moves,
        undone,
        amendments,
        checkpoint,
        resumed_at,
        _bookmark(entry["adventure"]),
        typed(entry.get("added_rules", [])),
    )


def _bookmark(entry: FileValue) -> Bookmark | None:
    if not entry:
        return None
    bookmark = Bookmark(entry.get("name"), entry.get("side"), entry.get("fight"), typed(entry.get("ahead")))
    parts = [part for each in bookmark.ahead for part in (each["encounter"].get("ruleset"), *each["steps"])]
    if not all(isinstance(part, dict) for part in parts):
        raise damaged("its parts do not agree", entry)
    return bookmark


def _in_shape(entry: FileValue) -> FileValue:
    """The history is nearly all of a long game, and a schema is slow. It is shown only the lists that are not sound."""
    sound = {
        key: items
        for key, is_sound in _HISTORY.items()
        if isinstance(items := entry.value.get(key), list) and all(map(is_sound, items))
    }
    rest = entry.value.without()
    rest.update({key: Seq() for key in sound})
    entry = Shapes(shipped_definitions() | _READ_LATER).read(entry.holding(rest), "saved-game.game")
    entry.findings.raise_errors()
    entry.value.update(sound)
    return entry


def _moves(entry: FileValue) -> tuple[list[SavedMove], list[SavedMove]]:
    script, sizes, log, redoable = (
        typed(entry.get("script")),
        list(map(int, entry.get("moves"))),
        entry.get("log"),
        typed(entry.get("undone")),
    )
    steps = iter(script)
    if sum(sizes) != len(script) or not len(sizes) == len(log) >= max(
        entry[key].get("moves", 0) for key in ("checkpoint", "resumed_at")
    ):
        raise damaged("its parts do not agree", entry)
    groups = [*([next(steps) for _ in range(size)] for size in sizes), *redoable]
    if not all(isinstance(step, dict) for group in groups for step in group):
        raise damaged("a step is not a mapping", entry)
    lines = entry.get("lines") if entry.get("format") > 1 else [_from_format_1(group) for group in groups]
    if lines is None or len(lines) != len(groups):
        raise damaged("its parts do not agree", entry)
    told = [*(list(map(str, each)) for each in log), *([] for _ in redoable)]
    moves = [SavedMove(*parts) for parts in zip(map(str, lines), groups, told, strict=True)]
    # Release 1 could be interrupted into saving a move with no step.
    return [move for move in moves[: len(sizes)] if move.steps], [move for move in moves[len(sizes) :] if move.steps]


def _amendments(entry: FileValue, redoable: list[SavedMove]) -> tuple[list[SavedMove | Amendment], list[Amendment]]:
    """All that `redo` can bring back, and the amendments that stand."""
    undone: list[SavedMove | Amendment] = list(redoable)
    standing = []
    for each in entry["amendments"]:
        lines, groups = each.get("lines"), typed(each.get("steps"))
        if len(lines) != len(groups) or not all(isinstance(step, dict) for group in groups for step in group):
            raise damaged("its parts do not agree", each)
        amendment = Amendment(each.get("line"), each.get("from"), each.get("to"), list(map(SavedMove, lines, groups)))
        if each["undone"]:
            undone.insert(each.get("undone"), amendment)
        else:
            standing.append(amendment)
    return undone, standing


def _from_format_1(steps: Sequence[StepData]) -> str:
    """Marks a move's steps, and gives a line for them, since format 1 did not keep the one that was typed."""
    for step in steps:
        if step.get("do") in ("join", "rest", "end_round"):
            step[PLAYED_AS] = 1
    actors = dict.fromkeys(str(step.get("by")) for step in steps if step.get("auto"))
    return f"auto {', '.join(actors)}" if actors else " ".join(map(step_as_line, steps))


def step_as_line(step: StepData) -> str:
    """A line that the table takes for this step, with new dice."""
    return as_line({key: value for key, value in step.items() if key not in ("dice", "use", *MARKS)})


def _sheets(opening: Setup, written: FileValue) -> dict[str, Sheet]:
    return {name: opening.reader.sheet(name, entry) for name, entry in written.items()}


def _position(
    opening: Setup, sheets: dict[str, Sheet], holder: FileValue, game: FileValue, has_new_rules: bool
) -> Snapshot:
    """`holder` has the `state`."""
    data, sheets = typed(holder.get("state")), sheets | _sheets(opening, holder["changed"])
    if holder is game:
        respell_state(opening, sheets, holder["state"], data, has_new_rules)
        game.findings.raise_errors()
    try:
        position = Snapshot(tuple(sheets[name] for name in data["combatants"]), data)
        engine = standing_at(opening, position).open(0, logged=False)
        if holder is game:
            check_against_sheets(engine, holder["state"])
            game.findings.raise_errors()
        for combatant in engine.roster.present:
            engine.fight.health(combatant)
    except InvalidFile:
        raise
    except (RoundkeeperError, LookupError, TypeError, ValueError, AttributeError):
        raise damaged("its state does not fit its combatants and rules", game) from None
    return position


def _is_a_seed(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 4000


def damaged(how: str, entry: FileValue) -> RoundkeeperError:
    return RoundkeeperError(
        f"this saved game is damaged: {how}. It has been left as it is; use a copy, if you have one", entry.place
    )
