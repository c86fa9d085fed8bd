"""The state in a saved game, which a GM may have edited by hand: read as other files are, or refused at its line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.combat.uses import LEFT
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.schema.coerce import typed
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located
from roundkeeper.model.sheets import Sheet

_KINDS = {bool: "true or false", int: "a whole number", str: "text"}


def respell_state(
    opening: Setup, sheets: Mapping[str, Sheet], written: FileValue, data: dict[str, Any], has_new_rules: bool
) -> None:
    """Put the names in `data` as the rules spell them. Rules that were just added may have turned a counter off."""
    rules = opening.rules
    conditions: Names[Any] = Names(rules.conditions)
    conditions.update(dict.fromkeys(data.get("labels", ())))
    zones = Names((each["name"], None) for each in data["zones"]) if "zones" in data else rules.zone_names
    pools: dict[tuple[str, str], tuple[str, int]] = {}
    for name, entry in written["combatants"].items():
        if (sheet := sheets.get(name)) is None:
            continue
        saved, start = data["combatants"][name], Names(sheet.state)
        saved["counters"] = _respelt(
            entry["counters"], saved["counters"], rules.counters, "" if has_new_rules else "counter"
        )
        for counter in rules.side_counters.intersection(saved["counters"]) if not has_new_rules else ():
            first, held = pools.setdefault((saved["side"], counter), (name, saved["counters"][counter]))
            if held != saved["counters"][counter]:
                entry["counters"].error(
                    f"a side shares its {counter}, and {first} has {held}; give all of them the same"
                )
        if entry["zone"] and entry.get("zone") not in zones:
            entry["zone"].report_unknown("zone", entry.get("zone"), zones)
        saved["conditions"] = _respelt(entry["conditions"], saved["conditions"], conditions, "condition")
        saved["state"] = _respelt(entry["state"], saved["state"], start, "")
        for key, value in entry["state"].items():
            kind, found = type(start.get(key)), typed(value.value)
            if key.startswith(LEFT) and (type(found) is not int or found < 0):
                value.error(f"`{key}` must be a whole number from 0, not '{str(found)[:60]}'")
            # A plugin may come to keep a fraction or nothing where it started with a number, but not words.
            if kind in _KINDS and isinstance(found, str) != (kind is str) and found is not None:
                value.error(f"`{key}` must be {_KINDS[kind]}, not '{str(found)[:60]}'")


def _respelt(written: FileValue, values: dict[str, Any], known: Names[Any], kind: str) -> dict[str, Any]:
    """With a `kind`, a name that is not known is reported."""
    for name, entry in written.items():
        if kind and name not in known:
            entry.key().report_unknown(kind, name, known)
    return {known.spelling(name) or name: value for name, value in values.items()}


def check_against_sheets(engine: Engine, written: FileValue) -> None:
    """Only the game knows what a state may hold, and it says so of sheets. So each state is read back as a sheet."""
    checked: list[tuple[Sheet, dict[str, Any]]] = []
    for combatant in engine.lineup.everyone:
        if combatant.state == combatant.sheet.state or (combatant.sheet, combatant.state) in checked[-1:]:
            continue
        checked.append((combatant.sheet, combatant.state))
        state = written["combatants"][combatant.name]["state"]
        sheet: Map = located(present_sheet(engine, combatant))
        edited = {key: state[typed_key] for typed_key, _ in state.items() if (key := fold(typed_key)) in sheet}
        for key, entry in edited.items():
            sheet.put(key, sheet[key], (entry.key_place, entry.place))
        found = Findings()
        engine.setup.reader.sheet(combatant.name, FileValue(sheet, found, None))
        places = {entry.place for entry in edited.values()} - {None}
        written.findings.extend(each for each in found.errors() if each.place in places)
