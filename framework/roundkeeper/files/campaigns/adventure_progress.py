"""Where a game at the table stands in its adventure. A saved game holds the fights to come, as it holds its rules."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from roundkeeper.common.names import fold
from roundkeeper.engine.data.ruleset import files_of
from roundkeeper.engine.encounter import Adventure, PartyChanges, Setup
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.inputs.command import Command
from roundkeeper.files import catalog
from roundkeeper.files.fights.encounters import read_under
from roundkeeper.files.fights.setting import setting_as_written
from roundkeeper.files.fights.step_words import step_in_words
from roundkeeper.files.rules.layers import Stack
from roundkeeper.files.rules.resolved_rules import resolved_rules, shipped_layers
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import located, plain


@dataclass(frozen=True)
class AdventureProgress:
    """A game's place in its adventure, with the fights that are still to come.

    `fight` counts from 1. Each one `ahead` has the `steps` before it, its `encounter`, and what it `includes`.
    It may have changes to the `party`.
    """

    name: str
    side: str
    fight: int
    ahead: Sequence[Mapping[str, Any]]

    @property
    def next_name(self) -> str | None:
        return str(self.ahead[0]["encounter"].get("name")) if self.ahead else None

    @property
    def next_changes(self) -> PartyChanges:
        party = self.ahead[0].get("party", {})
        positions = {name: str(position) for name, position in party.get("positions", {}).items()}
        return PartyChanges([*map(str, party.get("joining", ()))], [*map(str, party.get("leaving", ()))], positions)

    @property
    def steps_in_words(self) -> list[str]:
        """Those before the next fight."""
        return [_in_words(step) for each in self.ahead[:1] for step in each["steps"] if "do" in step]

    def moved_on(self) -> AdventureProgress:
        return replace(self, fight=self.fight + 1, ahead=self.ahead[1:])

    @cached_property
    def text(self) -> str:
        return as_yaml({"adventure": asdict(self)})

    def next_encounter(self, rules: Sequence[Given], plugins: Sequence[Plugin], findings: Findings) -> Setup:
        """With the party that its file had. Those of the `rules` that it includes are not applied again."""
        ahead = self.ahead[0]
        entry = FileValue(located(ahead["encounter"]), findings, None)
        files = tuple(str((catalog.find(name) or Path(name)).resolve()) for name in ahead["includes"])
        stack = Stack(findings, [Layer("adventure", files, entry.get("ruleset"), None)])
        return read_under(stack.with_given(rules), entry, plugins)


def _in_words(step: Mapping[str, Any]) -> str:
    """As a typed line, but a note is just its text."""
    return str(step["text"]).removesuffix(".") if step["do"] == "note" and "text" in step else step_in_words(step)


def before_the_start(adventure: Adventure, added_rules: Sequence[Given]) -> AdventureProgress:
    added = {os.path.realpath(each) for each in added_rules if isinstance(each, str | os.PathLike)}
    ahead = []
    steps: list[dict[str, Any]] = []
    for stage in adventure.stages:
        alone = stage.alone
        files = files_of(alone.rules.ruleset)
        encounter = {
            "name": alone.name,
            **{key: alone.entry.get(key) for key in ("description", "max_rounds") if alone.entry[key]},
            "ruleset": resolved_rules(alone.rules),
            **setting_as_written(alone),
            "sides": plain(alone.entry.get("sides")),
            "script": steps_with_their_sheets(alone.entry.get("script", ()), alone.script),
        }
        includes = [*shipped_layers(alone.rules), *(file for file in files if file in added)]
        party = {"party": stage.changes._asdict()} if any(stage.changes) else {}
        ahead.append({"steps": steps, "includes": includes, "encounter": encounter, **party})
        steps = steps_with_their_sheets(stage.written_steps, stage.steps)
    return AdventureProgress(adventure.name, adventure.stages[0].side, 0, ahead)


def steps_with_their_sheets(written: Sequence[Any], commands: Sequence[Command]) -> list[dict[str, Any]]:
    """With the sheets of newcomers in place of their files."""
    return [
        command.written if command.verb == "join" else {key: _value_in(command, key, step[key]) for key in step}
        for step, command in zip(written, commands, strict=True)
    ]


def _value_in(command: Command, key: str, value: Any) -> Any:
    """What the step was read to mean tells a name such as 007 from a number."""
    read = command.written.get(fold(key))
    return read if read == value else typed(value)
