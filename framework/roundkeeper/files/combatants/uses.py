"""What one sheet has limited uses of, and how many of them are left."""

from __future__ import annotations

from roundkeeper.common.names import Names
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.uses import read_limit, with_left
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Sheet, UseLimit, sheet_details, weapon_details


def read_limits(rules: Definitions, name: str, sheet: Sheet, entry: FileValue) -> None:
    """`entry` has the sheet's built-in keys. Its `left` wins over the `left` of a weapon or an action."""
    details = sheet_details(sheet)
    limits: Names[UseLimit] = Names(rules.action_limits)
    for verb, action in entry["actions"].items():
        limits.pop(verb, None)
        if limit := read_limit(rules, verb, action):
            limits[verb] = limit
    of_actions = Names(limits)
    for weapon in sheet.weapons:
        if limit := weapon_details(weapon).limit:
            limits[weapon.name] = limit
            if weapon.name in of_actions:
                entry["weapons"].error(f"a weapon and an action called {weapon.name} both have `uses`; rename one")
    for thing, left in entry["left"].items():
        if thing in limits:
            limits[thing] = with_left(limits[thing], left)
        elif limits.similar(thing):
            left.key().report_unknown("weapon or action", thing, limits)
        else:
            # The sheet may have been written out under rules that had such a limit.
            left.key().warn(f"{name} has no weapon or action '{thing}' with `uses`, so this does nothing; remove it")
    details.limits = limits
    details.tested_limits = [limit for limit in limits.values() if limit.test]
