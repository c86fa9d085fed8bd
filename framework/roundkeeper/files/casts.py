"""Sheets taken out of their encounter, to stand under other rules of the same game."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.rules import Rules
from roundkeeper.model.located import plain

_OF_THE_ENCOUNTER = ("like", "count", "tactics", "description", "notes", "player", "hidden")


def cast_of(setup: Setup, rules: Rules) -> dict[str, dict[str, Any]]:
    """The sheets by side, one for each that is shared. Equipment that `rules` lack is written in place."""
    sides: dict[str, dict[str, Any]] = {}
    for member in (each for each in setup.members if setup.first_alike[each.sheet, each.side] is each):
        sheet = {key: part for key, part in plain(member.sheet.fields).items() if key not in _OF_THE_ENCOUNTER}
        if "weapons" in sheet:
            sheet["weapons"] = [_in_place(weapon, "weapons", setup.rules, rules) for weapon in sheet["weapons"]]
        if "armor" in sheet:
            sheet["armor"] = _in_place(sheet["armor"], "armor", setup.rules, rules)
        for key, known in (("counters", rules.counters), ("resets_to", rules.counters), ("values", rules.values)):
            if kept := {name: value for name, value in sheet.pop(key, {}).items() if name in known}:
                sheet[key] = kept
        sides.setdefault(member.side, {})[member.name] = sheet
    return sides


def _in_place(item: Any, table: str, source: Rules, rules: Rules) -> Any:
    theirs, ours = (Names(plain(each.entry.get(table, {}))) for each in (source, rules))
    if not isinstance(item, str) or item in ours or item not in theirs:
        return item
    return {"name": item, **theirs[item]} if table == "weapons" else theirs[item]
