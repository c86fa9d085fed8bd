"""The GM's rulings that are no effects of house rules: a changed sheet, and a plain label."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from roundkeeper.common.errors import Finding, Refused
from roundkeeper.common.names import Names, listing
from roundkeeper.engine.combat import effects
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import ConditionChange
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.engine.steps.sheet_changes import replace_sheet
from roundkeeper.files.combatants.sheets import SheetReader
from roundkeeper.files.rules.layers import merged_sheets
from roundkeeper.houserules.plugin import GM
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, plain
from roundkeeper.model.sheets import Sheet

Ruling: TypeAlias = Callable[[Fight, Combatant], None]

_ONLY_WHEN_JOINING = ("like", "count")


def sheet_change(sheets: SheetReader, changes: FileValue) -> Ruling:
    """The sheet is read when the step is taken, since it is merged over the combatant as it is then."""
    for key in _ONLY_WHEN_JOINING:
        if changes[key]:
            changes[key].key().error(f"`{key}` is for newcomers; `set` changes those who are here")
    if not changes.value and not changes.value.dropped:
        changes.error("say what changes, as in {armor: 5}")

    def change(fight: Fight, combatant: Combatant) -> None:
        engine = engine_of(fight)
        # The status follows from the health, unless it is named.
        present = located({key: value for key, value in present_sheet(engine, combatant).items() if key != "status"})
        before, earlier = sheet_and_findings(sheets, combatant.name, present)
        after, found = sheet_and_findings(sheets, combatant.name, with_changes(sheets, present, changes.value))
        known = {finding.message for finding in earlier}
        if errors := [finding for finding in found if finding.severity == "error"]:
            raise Refused(f"{combatant.name}'s sheet would be wrong: {errors[0].message}", errors[0].place)
        replace_sheet(engine, combatant, before, after, changes.get("status"), changes_in_words(plain(changes.value)))
        if engine.step.inputs:
            engine.step.inputs.remarks += [f"Mind: {each.message}." for each in found if each.message not in known]

    return change


def with_changes(sheets: SheetReader, sheet: Map, changes: Map) -> Map:
    """A counter can be written in two places, and the change must win whichever each of them chose."""
    changes = sheets.with_loose_keys_gathered(FileValue(changes, Findings(), None))
    named = Names(changes.get("counters", {}))
    sheet = sheet.without(*(counter for counter in sheets.rules.declared_counters if counter in named))
    if isinstance(left := sheet.get("left"), Map) and "weapons" in changes:
        # What was left goes with a weapon that is taken away, or that now says so itself.
        before, after = _weapons(sheet), _weapons(changes)
        sheet["left"] = left.without(*(each for each in left if each in before and after.get(each, True)))
    return merged_sheets(sheet, changes)


def _weapons(sheet: Map) -> Names[bool]:
    """Each by name, with whether it has a `left` of its own."""
    weapons = sheet.get("weapons", ())
    return Names((each, False) if isinstance(each, str) else (each.get("name", ""), "left" in each) for each in weapons)


def sheet_and_findings(sheets: SheetReader, name: str, written: Map) -> tuple[Sheet, list[Finding]]:
    findings = Findings()
    sheet = sheets.sheet(name, sheets.shapes.read(FileValue(written, findings, None), "sheet.sheet"))
    return sheet, findings.in_order()


def changes_in_words(value: Any) -> str:
    if isinstance(value, dict):
        if "then" in value:
            return "(a rule)"
        return ", ".join(f"{key.replace('_', ' ')} {changes_in_words(part)}" for key, part in value.items())
    if isinstance(value, list):
        names = (
            part["name"] if isinstance(part, dict) and "name" in part else changes_in_words(part) for part in value
        )
        return listing(names, "and") or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def label_change(rules: Definitions, then: FileValue) -> tuple[Ruling, str]:
    """The ruling, and the label that it is about."""
    keys = set(then.value) if isinstance(then.value, dict) else set()
    lasts = then.get("rounds")
    if keys not in ({"give"}, {"give", "rounds"}, {"clear"}) or not (
        lasts is None or (type(lasts) is int and lasts >= 0)
    ):
        then.error(
            "with `label: true`, `then` is {give: LABEL}, with a number of `rounds` or without, or {clear: LABEL}"
        )
    written = " ".join(str(then.get("give", then.get("clear", ""))).split())

    def change(fight: Fight, combatant: Combatant) -> None:
        label = rules.conditions.spelling(written) or Names(combatant.conditions).spelling(written) or written
        effects.change_condition(engine_of(fight), ConditionChange(combatant, GM, label, "give" in keys, lasts))

    return change, written
