"""Bringing the history of formats 1 and 2 up to date. They kept each line's steps and dice, but not what it changed.

So the lines are played once more, here, beside the real fight. Those that no longer lead to the saved state stand as
they were told, and cannot be undone.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.combat.attacks import LAST_WEAPON
from roundkeeper.engine.data.records import ConditionChange
from roundkeeper.engine.encounter import Setup, standing_at
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.inputs.kept import Kept, KeptRoll, RollKey
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.snapshots.saved_effects import effect_data, effect_of
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.files.fights.step_words import step_in_words
from roundkeeper.files.saved_games.changes import changes_between
from roundkeeper.files.saved_games.history import Amendment, Details, PlayedLine, PlayedStep, SavedHistory, damaged
from roundkeeper.files.saved_games.states import States
from roundkeeper.files.schema.coerce import typed
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import as_list

# Keys beside an old step's own: which of its dice were typed, and whether it was first played in format 1.
_TYPED, _PLAYED_AS = "typed dice", "played as format"
# What format 1 did not keep of the state.
_NOT_COMPARED = {"initiative": None, "left": None}


class _OldLine(NamedTuple):
    """A line of the history as formats 1 and 2 kept it."""

    text: str
    steps: Sequence[StepData]
    told: Sequence[str] = ()


class _OldAmendment(NamedTuple):
    """An amendment as format 2 kept it."""

    text: str
    start: int
    length: int
    lines: Sequence[_OldLine]


def migration_of(
    entry: FileValue, opening: Setup, position: Snapshot, position_in: Callable[[FileValue], Snapshot]
) -> Callable[[], SavedHistory]:
    """Checks the old history at once, and gives the function that does the slow work."""
    done, undone, amendments = _old_history(entry)
    sizes = entry.get("moves")
    starts: list[tuple[int, Snapshot | None]] = [
        (sum(size > 0 for size in sizes[: each.get("moves")]), position_in(each)) if each else (0, None)
        for each in (entry["checkpoint"], *filter(None, [entry["resumed_at"]]))
    ]

    def migrate() -> SavedHistory:
        seed = int(entry.get("seed"))
        replays = (_Replay(opening, seed, done[:length], start) for length, start in starts)
        replay = next((each for each in replays if each.reaches(done, position)), None)
        replay = replay or _Replay(opening, seed, done, position)
        return SavedHistory(list(replay.done), replay.fork().redone(undone), replay.fork().unamended(amendments))

    return migrate


def _old_history(entry: FileValue) -> tuple[list[_OldLine], list[_OldLine | _OldAmendment], list[_OldAmendment]]:
    if not all(key in entry.value for key in ("script", "moves", "undone", "log")):
        raise damaged("a part of its history is missing", entry)
    script, sizes, log = typed(entry.get("script")), entry.get("moves"), entry.get("log")
    earliest = max(entry[key].get("moves", 0) for key in ("checkpoint", "resumed_at"))
    if sum(sizes) != len(script) or not len(sizes) == len(log) >= earliest:
        raise damaged("its parts do not agree", entry)
    steps = iter(script)
    groups = [*([next(steps) for _ in range(size)] for size in sizes), *typed(entry.get("undone"))]
    lines = _old_lines(entry, groups, entry.get("lines", ()) if entry.get("format") > 1 else None)
    # Release 1 could be interrupted into saving a line with no step.
    done = [line._replace(told=told) for line, told in zip(lines, log, strict=False) if line.steps]
    undone: list[_OldLine | _OldAmendment] = [line for line in lines[len(sizes) :] if line.steps]
    standing = []
    for each in entry["amendments"]:
        replaced = _old_lines(each, typed(each.get("steps")), each.get("lines"))
        amendment = _OldAmendment(each.get("line"), each.get("from"), each.get("to"), replaced)
        if each["undone"]:
            undone.insert(each.get("undone"), amendment)
        else:
            standing.append(amendment)
    return done, undone, standing


def _old_lines(entry: FileValue, groups: list[list[Any]], texts: Sequence[str] | None) -> list[_OldLine]:
    """Format 1 kept no `texts`."""
    if not all(isinstance(step, dict) and "do" in step for group in groups for step in group):
        raise damaged("a step of its history has no verb", entry)
    if texts is None:
        groups = [[step | {_PLAYED_AS: 1} for step in group] for group in groups]
    elif len(texts) != len(groups):
        raise damaged("its parts do not agree", entry)
    return [_OldLine(_text_of(texts[at] if texts else "", group), group) for at, group in enumerate(groups)]


def _text_of(typed_line: str, steps: Sequence[StepData]) -> str:
    if typed_line and not typed_line.startswith("{"):
        return str(typed_line)
    actors = dict.fromkeys(str(step["by"]) for step in steps if step.get("auto") and "by" in step)
    return f"auto {', '.join(actors)}" if actors else "; ".join(step_in_words(_bare(step)) for step in steps)


def _bare(step: StepData) -> StepData:
    return {key: value for key, value in step.items() if key not in ("dice", "use", _TYPED, _PLAYED_AS)}


class _Replay:
    """A second fight in which old lines are played. It begins at `start`, after lines that are only `told`."""

    def __init__(self, opening: Setup, seed: int, told: Sequence[_OldLine], start: Snapshot | None) -> None:
        self._states, self._engine = States(opening, []), opening.open(seed)
        if start:
            snapshot.restore(self._engine, start)
        self.done = list(map(_as_told, told))
        # Where the fight stood before each line that was played, by that line's place.
        self._before: dict[int, Snapshot] = {}

    def reaches(self, lines: Sequence[_OldLine], goal: Snapshot) -> bool:
        try:
            for line in lines[len(self.done) :]:
                self._play(line)
        except RoundkeeperError:
            return False
        wanted = snapshot.capture(standing_at(self._states.opening, goal).open(0)).data
        return snapshot.capture(self._engine).data | _NOT_COMPARED == wanted | _NOT_COMPARED

    def fork(self) -> _Replay:
        twin = _Replay(self._states.opening, self._engine.fight.seed, (), snapshot.capture(self._engine))
        twin.done, twin._before = list(self.done), dict(self._before)
        return twin

    def redone(self, undone: Sequence[_OldLine | _OldAmendment]) -> list[PlayedLine | Amendment]:
        """As many of them as can still be played, found by playing them."""
        found: list[PlayedLine | Amendment] = []
        with suppress(RoundkeeperError):
            for each in reversed(undone):
                found.append(self._swap(each) if isinstance(each, _OldAmendment) else self._play(each))
        return found[::-1]

    def unamended(self, amendments: Sequence[_OldAmendment]) -> list[Amendment]:
        found = []
        with suppress(RoundkeeperError):
            for each in reversed(amendments):
                found.append(self._swap(each))
        return found[::-1]

    def _swap(self, amendment: _OldAmendment) -> Amendment:
        if amendment.start < len(self.done) and amendment.start in self._before:
            snapshot.restore(self._engine, self._before[amendment.start])
        elif amendment.start != len(self.done):
            raise RoundkeeperError("the amended lines cannot be played again")
        del self.done[amendment.start :]
        return Amendment(*amendment[:3], [self._play(line) for line in amendment.lines])

    def _play(self, line: _OldLine) -> PlayedLine:
        engine, steps = self._engine, []
        before = self._before[len(self.done)] = snapshot.capture(engine)
        for old in line.steps:
            written = {key: value for key, value in old.items() if key not in (_TYPED, _PLAYED_AS)}
            with _as_in_format_1(engine, old["do"] if _PLAYED_AS in old else None):
                inputs = execute.perform(engine, engine.setup.reader.step(written, engine.lineup.names))
            engine.lineup.reconsider_turn()
            _forget_what_was_not_kept(engine)
            steps.append(PlayedStep(_bare(old), _with_typed_marked(inputs.kept(), old), engine.kept_log.since(0)))
            engine.kept_log.cut_to(0)
        changes = changes_between(*map(self._states.state_of, (before, snapshot.capture(engine))))
        self.done.append(PlayedLine(line.text, Details(steps, changes)))
        return self.done[-1]


def _forget_what_was_not_kept(engine: Engine) -> None:
    """Neither format kept anyone's last weapon, who had acted last, or the faces behind an effect that waits."""
    engine.lineup.acted_last = None
    for combatant in engine.lineup.everyone:
        combatant.state.pop(LAST_WEAPON, None)
    waiting = [effect_data(engine, effect) for effect in engine.pending.waiting]
    engine.pending.waiting = [effect_of(engine, _without_faces(data)) for data in waiting]


def _without_faces(data: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_faces(part) if isinstance(part, dict) else part for key, part in data.items() if key != "showing"
    }


@contextmanager
def _as_in_format_1(engine: Engine, verb: str | None) -> Iterator[None]:
    """Then a latecomer acted last, rest ended no condition, and nothing landed on someone who had left."""
    lineup = engine.lineup
    totals, conditions = lineup.initiative, {each: dict(each.conditions) for each in lineup.everyone}
    if verb == "join":
        lineup.initiative = {}
    elif verb == "rest":
        for combatant in lineup.everyone:
            combatant.conditions.update(dict.fromkeys(combatant.conditions))
    elif verb == "end_round":
        waiting = engine.pending.waiting
        waiting[:] = [each for each in waiting if each.target not in lineup.absent or isinstance(each, ConditionChange)]
        for combatant in lineup.absent:
            combatant.pending = 0
    yield
    if verb == "join":
        lineup.initiative = totals
    elif verb == "rest":
        for combatant, earlier in conditions.items():
            combatant.conditions.update({name: last for name, last in earlier.items() if name in combatant.conditions})


def _with_typed_marked(kept: Kept, old: StepData) -> Kept:
    """In a replay every die is given. The old step says which of them people had typed, by their places."""
    counts: dict[str, int] = {}
    for roll in kept.rolls:
        key = f"{roll.key.who}.{roll.key.purpose}"
        first, places = counts.get(key, 0), old.get(_TYPED, {}).get(key, ())
        counts[key] = first + len(roll.throws)
        roll.typed = [at in places for at in range(first, counts[key])]
    return kept


def _as_told(line: _OldLine) -> PlayedLine:
    steps = []
    for old in line.steps:
        dice = {key: as_list(throws) for key, throws in old.get("dice", {}).items()}
        rolls = [KeptRoll(RollKey(*key.rpartition(".")[::2]), each, [0] * len(each)) for key, each in dice.items()]
        steps.append(PlayedStep(_bare(old), _with_typed_marked(Kept(rolls), old)))
    depths = ((text.lstrip(" "), (len(text) - len(text.lstrip(" "))) // 2) for text in map(str, line.told))
    told = [Line("plain" if depth else "heading", depth, text) for text, depth in depths]
    return PlayedLine(line.text, Details(steps, None, told))
