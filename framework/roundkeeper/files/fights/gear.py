"""Gear: things with amounts on a sheet, which no ruleset need declare."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.engine.steps.sheet_changes import replace_sheet
from roundkeeper.files.combatants.sheets import SheetReader
from roundkeeper.files.fights.rulings import Ruling, sheet_and_findings
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import located

GEAR = "gear"


def has_gear(rules: Definitions) -> bool:
    """False if the ruleset declares this name itself."""
    return not rules.hidden_names.hides("sheet key", GEAR) and GEAR not in rules.counters and GEAR not in rules.values


def gear_on(sheet: Mapping[str, Any]) -> Names[int]:
    """In a list, each thing counts once for every time that it is there."""
    written = sheet.get(GEAR, {})
    if isinstance(written, Mapping):
        return Names(written)
    gear: Names[int] = Names()
    for thing in written if isinstance(written, list) else ():
        gear[thing] = gear.get(thing, 0) + 1
    return gear


def may_be_gear(rules: Definitions, name: str) -> bool:
    """Not the name of a counter or of something with `uses`, nor a slip for one."""
    taken = Names(dict.fromkeys([*rules.counters, *rules.with_uses]))
    return has_gear(rules) and any(map(str.isalpha, name)) and name not in taken and not taken.similar(name)


def gear_change(sheets: SheetReader, then: FileValue) -> Ruling | None:
    """The ruling, if this is {gain: THING} or {spend: THING}, with an `amount` or without, and the thing is gear."""
    keys = set(then.value) - {"amount"} if isinstance(then.value, dict) else set()
    if keys not in ({"gain"}, {"spend"}):
        return None
    verb, amount = keys.pop(), then.get("amount", 1)
    if not isinstance(then.get(verb), str) or not may_be_gear(sheets.rules, thing := " ".join(then.get(verb).split())):
        return None
    if type(amount) is not int or amount < 1:
        then["amount"].error("an amount of gear is a whole number from 1")

    def change(fight: Fight, combatant: Combatant) -> None:
        engine = engine_of(fight)
        present = present_sheet(engine, combatant)
        gear = gear_on(present)
        name, had = gear.spelling(thing) or thing, gear.get(thing, 0)
        if verb == "spend" and name not in gear:
            known = [*gear, *engine.rules.counters, *engine.rules.with_uses]
            raise Refused(
                f"{combatant.name} has no such thing: {unknown('counter or gear', thing, known)}", about=combatant
            )
        if verb == "spend" and had < amount:
            raise Refused(f"{combatant.name} has only {had} {name}", about=combatant)
        gear[name] = now = had + amount if verb == "gain" else had - amount
        changed = {key: part for key, part in present.items() if key != GEAR}
        if left := {each: count for each, count in gear.items() if count or each != name}:
            changed[GEAR] = left
        before, after = (sheet_and_findings(sheets, combatant.name, located(each))[0] for each in (present, changed))
        replace_sheet(engine, combatant, before, after, None, f"{verb}s {amount} {name}, and has {now or 'none'}")

    return change
