"""A sheet as a GM writes it, and in the one full form in which a fight writes it out."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace

from roundkeeper.common.errors import Finding, Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshots.present_sheet import sheet_for_the_next_fight
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.rulings import sheet_and_findings
from roundkeeper.files.fights.scripts import sheet_reader_of
from roundkeeper.files.party.merging import Difference, differences, put
from roundkeeper.files.party.record import SheetData, Sheets
from roundkeeper.model.located import located, plain
from roundkeeper.model.sheets import Member, Sheet

# One change may call for another, as a wound does for `max_body`, and that for `status`.
_MOST_PASSES = 6


def one_each(sheets: Sheets) -> Sheets:
    """With a sheet for each member of a group, in place of its `count`."""
    spread: Sheets = {}
    for name, sheet in sheets.items():
        count = Names(sheet).spelling("count")
        names = [f"{name} {number}" for number in range(1, int(sheet[count]) + 1)] if count else [name]
        spread |= {each: {key: sheet[key] for key in sheet if key != count} for each in names}
    return spread


class SheetForms:
    """The converter between a sheet's two forms, under one fight's rules.

    The same hero can be written in many ways, with `like`, formulas and defaults. Only full forms can be compared.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup, self._reader = setup, sheet_reader_of(setup)
        self._known: dict[str, SheetData] = {}

    def errors(self, name: str, written: SheetData) -> list[Finding]:
        found = sheet_and_findings(self._reader, name, located(written))[1]
        return [each for each in found if each.severity == "error"]

    def read(self, name: str, written: SheetData) -> Sheet:
        return sheet_and_findings(self._reader, name, located(written))[0]

    def alone(self, name: str, written: SheetData) -> Engine:
        """A fight with nobody else in it."""
        member = Member(name, "party", self.read(name, written))
        return replace(self._setup.duel(member), goals={}).open(0, logged=False)

    def full(self, name: str, written: SheetData) -> SheetData:
        if (key := repr(written)) not in self._known:
            engine = self.alone(name, written)
            # Its givers are not in that fight, and would be lost.
            givers = plain(engine.lineup.everyone[0].sheet.fields.get("givers"))
            sheet = sheet_for_the_next_fight(engine, engine.lineup.everyone[0])
            self._known[key] = sheet | ({"givers": givers} if givers else {})
        return deepcopy(self._known[key])

    def health_keys(self, name: str, written: SheetData) -> list[str]:
        """The keys in which the game writes down wounds and their like."""
        engine = self.alone(name, written)
        fields = engine.hooks.write_sheet(engine.fight, engine.lineup.everyone[0]) if engine.hooks.write_sheet else ()
        return [key for each in fields for key, value in each.items() if not isinstance(value, dict)]

    def rewritten(self, name: str, written: SheetData, wanted: SheetData) -> SheetData:
        """The written sheet, with no more changes than it takes for it to mean the `wanted` full one."""
        sheet, wanted = deepcopy(written), self.full(name, wanted)
        for _ in range(_MOST_PASSES):
            found = list(differences(self.full(name, sheet), wanted))
            if not found:
                return sheet
            # These may follow from the others, and are better left to follow.
            first = [each for each in found if each.keys[0] not in ("status", "resets_to")]
            for difference in first or found:
                _write(sheet, difference, wanted)
        what = " ".join(found[0].keys).replace("_", " ")
        raise Refused(f"{name}'s {what} cannot be written into the sheet as the file has it; change that one by hand")


def _write(sheet: SheetData, difference: Difference, wanted: SheetData) -> None:
    """A counter or a value goes where the sheet has it, under its table or as a key of its own."""
    keys, own = difference.keys, Names(sheet)
    if len(keys) == 2 and keys[0] in ("counters", "values") and not isinstance(own.get(keys[1], {}), dict | list):
        keys = keys[1:]
    elif len(keys) == 1 and isinstance(own.get("counters"), dict) and keys[0] in Names(own["counters"]):
        keys = ("counters", *keys)
    elif len(keys) > 1 and not isinstance(own.get(keys[0], {}), dict):
        # Such as conditions, written as a list.
        put(sheet, keys[:1], wanted.get(keys[0]))
        return
    value = difference.new
    if value is None and "like" in own and not _has(sheet, keys):
        # It comes from the creature, and so has to be overruled.
        value = False if fold(keys[0]) in ("conditions", "labels", "hidden") else "active" if keys == ("status",) else 0
    put(sheet, keys, value)


def _has(table: object, keys: tuple[str, ...]) -> bool:
    return not keys or (isinstance(table, dict) and keys[0] in Names(table) and _has(Names(table)[keys[0]], keys[1:]))
