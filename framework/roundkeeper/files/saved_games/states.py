"""A fight's state in the form that its history keeps: plain data, with the rules and each changed sheet written out."""

from __future__ import annotations

import json
from functools import cached_property
from typing import Any

from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.files.rules.resolved_rules import resolved_rules, shipped_layers
from roundkeeper.files.saved_games.changes import State
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import located, plain
from roundkeeper.model.sheets import Sheet


def written_sheet(sheet: Sheet) -> dict[str, Any]:
    return {key: plain(value) for key, value in sheet.fields.items() if key != "count"}


class States:
    """The translator between the engine's snapshots and the history's states, for one encounter under one set of rules.

    Combatants are known by their place in the list, so that a new name is a change like any other.
    """

    def __init__(self, opening: Setup, added_rules: list[Any]) -> None:
        self.opening = opening
        self.added_rules = added_rules
        self._written: dict[Sheet, dict[str, Any]] = {}
        self._read: dict[str, Sheet] = {}

    @cached_property
    def rules(self) -> dict[str, Any]:
        rules = self.opening.rules
        return {"includes": shipped_layers(rules), "ruleset": resolved_rules(rules), "added_rules": self.added_rules}

    def state_of(self, snapshot: Snapshot) -> State:
        saved = zip(snapshot.data["combatants"].items(), snapshot.sheets, strict=True)
        combatants = [
            {"name": name, "sheet": self._as_written(at, sheet), **data}
            for at, ((name, data), sheet) in enumerate(saved)
        ]
        return snapshot.data | {"rules": self.rules, "combatants": combatants}

    def snapshot_of(self, state: State) -> Snapshot:
        sheets = tuple(self._as_read(at, each["name"], each["sheet"]) for at, each in enumerate(state["combatants"]))
        combatants = {each["name"]: each for each in state["combatants"]}
        return Snapshot(sheets, state | {"combatants": combatants})

    def _as_written(self, at: int, sheet: Sheet) -> dict[str, Any] | None:
        """None for the sheet that this combatant began the fight with."""
        members = self.opening.members
        if at < len(members) and members[at].sheet is sheet:
            return None
        if sheet not in self._written:
            self._written[sheet] = written_sheet(sheet)
            self._read.setdefault(json.dumps(self._written[sheet], default=str), sheet)
        return self._written[sheet]

    def _as_read(self, at: int, name: str, written: dict[str, Any] | None) -> Sheet:
        if written is None:
            return self.opening.members[at].sheet
        if (text := json.dumps(written, default=str)) not in self._read:
            self._read[text] = self.opening.reader.sheet(name, FileValue(located(written), Findings(), None))
        return self._read[text]
