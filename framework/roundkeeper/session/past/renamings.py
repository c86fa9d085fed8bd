"""Following combatants through their changes of name, when steps that were written for other names are played."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.inputs.command import Command, StepData, splits
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps.lineup_changes import names_for
from roundkeeper.files.saved_games.history import PlayedStep
from roundkeeper.files.schema.coerce import typed
from roundkeeper.model.sheets import SheetGroup

# The keys of a step whose text is no combatant's name, even where it reads like one.
_NOT_NAMES = ("do", "with", "skill", "resist", "to", "text", "then", "sheet", "sheets", "side")


class Renamings:
    """The combatants of an old history, each with the one who stands for it while that is played again.

    Newcomers are known by the line that brought them, since an amendment may give them other numbers.
    """

    def __init__(self, engine: Engine, old_names: Sequence[Sequence[str]]) -> None:
        """`old_names` are everyone's, line by line, from where the histories part."""
        self._engine, self._old_names = engine, old_names
        self._old_first: list[str] = []
        for names in old_names:
            self._old_first += names[len(self._old_first) :]
        # By their places in the old lineup.
        self._same = dict(enumerate(engine.lineup.everyone))
        self._taken_in = len(self._same)
        # Those who come in a line that brought no such one before, by the names under which they came.
        self._unforeseen: dict[str, Combatant] = {}
        self._line = 0
        # The old names of those who came with the line's other steps.
        self._of_other_steps: set[str] = set()

    def go_on_to(self, line: int) -> None:
        """This one of the old lines is played next."""
        self._take_in_newcomers()
        self._line, self._of_other_steps = line, set()

    def go_on_to_step(self, steps: Sequence[PlayedStep], step: PlayedStep) -> None:
        """This one of the old line's steps is played next, or replaced. A newcomer came with the first to name it."""
        self._take_in_newcomers()
        first = {name: each for each in reversed(steps) for event in each.events for name in event.about}
        self._of_other_steps = {name for name, each in first.items() if each is not step}

    def as_they_were(self, line: str, present_names: Sequence[str]) -> str:
        """A line that is typed with today's names, for a time when some had others."""
        lineup = self._engine.lineup
        pairs = zip(present_names, lineup.everyone, strict=False)
        earlier = Names((now, then.name) for now, then in pairs if now not in lineup.names)
        return line_with_names(line, earlier, present_names)

    def in_this_line(self) -> Names[str]:
        """What has `changed` of the names that the line began with, and of those whom it has brought so far."""
        self._take_in_newcomers()
        brought = {at: self._old_first[at] for at in self._old_newcomers() if at in self._same}
        return self._changed(dict(enumerate(self._old_names[self._line])) | brought)

    def about_to_join(self, groups: Sequence[SheetGroup]) -> dict[str, str]:
        """The old names of the line's newcomers, each with the name that it will have this time."""
        old = (self._old_first[at] for at in self._old_newcomers())
        return dict(zip(old, names_for(self._engine, groups), strict=False))

    def changed(self, old_names: Iterable[str]) -> Names[str]:
        """Of everyone's names at some time in the old history, those that are not the present ones, each with that."""
        self._take_in_newcomers()
        return self._changed(dict(enumerate(old_names)))

    def _changed(self, old_names: Mapping[int, str]) -> Names[str]:
        present = {}
        for at, old in old_names.items():
            if same := self._same.get(at) or self._unforeseen.get(self._old_first[at]):
                present[old] = same.name
            elif old in self._engine.lineup.names:
                # It has not come this time, and what befell it must not befall the one who now has its name.
                present[old] = f"the former {old}"
        return Names((old, now) for old, now in present.items() if now != old)

    def _old_newcomers(self) -> range:
        return range(len(self._old_names[self._line]), len(self._old_names[self._line + 1]))

    def _take_in_newcomers(self) -> None:
        everyone = self._engine.lineup.everyone
        for newcomer in everyone[self._taken_in :]:
            due = (at for at in self._old_newcomers() if self._old_first[at] not in self._of_other_steps)
            alike = (at for at in due if _unnumbered(self._old_first[at]) == _unnumbered(newcomer.name))
            if (place := next((at for at in alike if at not in self._same), None)) is None:
                self._unforeseen.setdefault(newcomer.name, newcomer)
            else:
                self._same[place] = newcomer
        self._taken_in = len(everyone)


def _unnumbered(name: str) -> str:
    return fold(re.sub(r" \d+$", "", name))


def script_at_the_table(setup: Setup, engine: Engine) -> Iterator[Command]:
    """The script's steps, of which each is to be taken before the next is asked for.

    At the table a newcomer takes the number of an unseen namesake. The script goes on meaning whom it would in `run`.
    """
    lineup, in_the_script = engine.lineup, dict[Combatant, str]()
    for at, command in enumerate(setup.script):
        if renamed := Names((name, each.name) for each, name in in_the_script.items() if name != each.name):
            written = typed(setup.entry.get("script")[at]) | (command.written if command.arrivals else {})
            command = replace(setup.reader.step(with_names(written, renamed), lineup.names), place=command.place)
        if command.verb == "rename" and command.who:
            in_the_script.pop(lineup.names.get(command.who[0].name), None)
        names = [in_the_script.get(each, each.name) for each in lineup.everyone]
        for group in command.arrivals:
            names += list(group.names(Names(dict.fromkeys(names))))
        yield command
        if command.arrivals:
            in_the_script = dict(zip(lineup.everyone, names, strict=False))


def line_with_names(line: str, renamed: Names[str], everyone: Iterable[str]) -> str:
    """The longest name is tried first, so that Orc is not found in Orc Chief. Notes and new names keep their words."""
    if not renamed or re.match(r"(?i)(?:note|secret|join)\b", line):
        return line
    start = r"(?<=^rename )" if line.lower().startswith("rename ") else r"(?<!\w)"
    names = "|".join(map(re.escape, sorted(everyone, key=len, reverse=True)))
    return re.sub(rf"(?i){start}(?:{names})(?!\w)", lambda found: renamed.get(found[0], found[0]), line)


def with_names(step: StepData, renamed: Names[str]) -> StepData:
    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(changed, value))
        if isinstance(value, Mapping):
            return {changed(key): part for key, part in value.items()}
        if not isinstance(value, str):
            return value
        owned = next(splits(value, renamed), None)
        return renamed.get(value) or (f"{renamed[owned[0]]}.{owned[1]}" if owned else value)

    def in_a_sheet(value: Any, key: str) -> Any:
        """Only the target of its tactics is a combatant's name."""
        if not isinstance(value, Mapping):
            return value
        return {
            name: changed(part) if (key, name) == ("tactics", "target") else in_a_sheet(part, name)
            for name, part in value.items()
        }

    if not renamed:
        return step
    return {key: in_a_sheet(value, key) if key in _NOT_NAMES else changed(value) for key, value in step.items()}
