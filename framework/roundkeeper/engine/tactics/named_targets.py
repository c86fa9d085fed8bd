"""Keeping the names in tactics true when combatants join or are renamed."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.names import fold, unknown
from roundkeeper.engine.combat.timing import initiative
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import located, plain
from roundkeeper.model.sheets import STOCK_TARGETS, Sheet, sheet_details


def strangers_in(engine: Engine, sheet: Sheet) -> list[str]:
    """A message for each name in the sheet's tactics that nobody in the fight has."""
    lineup = engine.lineup
    return [
        unknown("target", named.value, [*STOCK_TARGETS, *lineup.names])
        for named in sheet_details(sheet).named_targets
        if named.value not in engine.rules.summoned
        and not any(is_called(named.value, each.name, each.side) for each in lineup.everyone)
    ]


def follow_renaming(engine: Engine, old: str, new: str) -> None:
    """Give everyone whose tactics have the old name a sheet with the new one, to be saved like any other."""
    changed: dict[Sheet, Sheet] = {}
    for combatant in engine.lineup.everyone:
        sheet = combatant.sheet
        if any(fold(named.value) == fold(old) for named in sheet_details(sheet).named_targets):
            if sheet not in changed:
                written = plain(sheet.fields)
                written["tactics"] = written.get("tactics", {}) | _renamed(sheet, old, new)
                changed[sheet] = engine.setup.reader.sheet(
                    combatant.name, FileValue(located(written), Findings(), None)
                )
            initiative.keep_group(engine, combatant)
            combatant.sheet = changed[sheet]


def _renamed(sheet: Sheet, old: str, new: str) -> dict[str, Any]:
    def renamed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(renamed, value))
        return new if fold(value) == fold(old) else value

    tactics: dict[str, Any] = {"target": new} if fold(sheet.tactics["target"]) == fold(old) else {}
    plan = [
        {key: renamed(value) if key in ("target", *step.naming_fields) else value for key, value in written.items()}
        for step in sheet_details(sheet).written_plan
        for written in [plain(step.entry.value)]
    ]
    return tactics | ({"plan": plan} if plan and plan != sheet.tactics["plan"] else {})
