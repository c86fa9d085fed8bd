"""`present: false`, which leaves a sheet out of fights and figures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import Map, Seq, located

PRESENT = "present"
_NAMING_KEYS = ("by", "who", "target", "against")


def is_away(rules: Definitions, sheet: Mapping[str, Any]) -> bool:
    return sheet.get(PRESENT) is False and not rules.hidden_names.hides("sheet key", PRESENT)


def those_away(setup: Setup) -> list[tuple[str, str]]:
    """Each one's name and side, with a group as its members. An encounter may still name them, as under `at`."""
    return away_in(setup.rules, setup.entry)


def away_in(rules: Definitions, encounter: FileValue) -> list[tuple[str, str]]:
    sheets = ((name, side, sheet.value) for side, each in encounter["sides"].items() for name, sheet in each.items())
    return [
        (each, side)
        for name, side, sheet in sheets
        if isinstance(sheet, Map) and is_away(rules, sheet)
        for each in [f"{name} {number + 1}" for number in range(sheet.get("count", 0))] or [name]
    ]


def steps_without(away: Sequence[tuple[str, str]], steps: FileValue) -> FileValue:
    """The steps for those who are here. One that is left with nobody becomes a note that says so."""
    if not away or not steps:
        return steps
    names, kept = Names(away), Seq()
    for step in steps:
        kept.put(_step_without(names, step.value) if isinstance(step.value, Map) else step.value, step.place)
    return steps.holding(kept)


def _step_without(away: Names[str], step: Map) -> Map:
    rest = step.without()
    for key in (key for key in step if fold(key) in _NAMING_KEYS):
        named = step[key] if isinstance(step[key], list) else [step[key]]
        here = [name for name in named if not isinstance(name, str) or name not in away]
        if named and not here:
            note: Map = located({"do": "note", "text": f"A step is passed over: {named[0]} is away.", "secret": True})
            return note
        if here != named:
            rest[key] = located(here)
    return rest
