"""Following combatants through their changes of name, when steps that were written for other names are played."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.inputs.command import Command, StepData, splits
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.schema.coerce import typed

# The keys of a step whose text is no combatant's name, even where it reads like one.
_NOT_NAMES = ("do", "with", "skill", "resist", "to", "text", "then", "sheet", "sheets", "side")


class Renamings:
    """A combatant is known by the name that it had where the histories part, or under which it joined.

    A name that was given up can be taken by a newcomer, so those who have had the same one are counted off.
    """

    def __init__(self, engine: Engine, old_names: Sequence[Sequence[str]]) -> None:
        """`old_names` are everyone's, line by line, from where the histories part."""
        self._engine = engine
        self._old_first: list[str] = []
        for names in old_names:
            self._old_first += names[len(self._old_first) :]
        self._by_first_name: dict[str, list[Combatant]] = {}
        self._known: set[Combatant] = set()
        self._take_in_newcomers()

    def as_they_were(self, line: str, present_names: Sequence[str]) -> str:
        """A line that is typed with today's names, for a time when some had others."""
        lineup = self._engine.lineup
        pairs = zip(present_names, lineup.everyone, strict=False)
        earlier = Names((now, then.name) for now, then in pairs if now not in lineup.names)
        return line_with_names(line, earlier, present_names)

    def changed(self, old_names: Iterable[str]) -> Names[str]:
        """Of everyone's names at some time in the old history, those that are not the present ones, each with that."""
        self._take_in_newcomers()
        bearers = {name: iter(those) for name, those in self._by_first_name.items()}
        same = (next(bearers[name], None) if name in bearers else None for name in self._old_first)
        pairs = zip(old_names, same, strict=False)
        return Names((old, combatant.name) for old, combatant in pairs if combatant and combatant.name != old)

    def _take_in_newcomers(self) -> None:
        for combatant in self._engine.lineup.everyone[len(self._known) :]:
            self._known.add(combatant)
            self._by_first_name.setdefault(combatant.name, []).append(combatant)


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

    return {key: value if key in _NOT_NAMES else changed(value) for key, value in step.items()} if renamed else step
