"""A side that is given as a file of sheets, or as a roster."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.rosters.headings import Headings
from roundkeeper.files.rosters.reader import is_roster, read_roster, split_worksheet
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.files.sources import checked_document, find, kind_of, require_kind, sheets_in
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.files.yaml.text import bytes_of
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import Map
from roundkeeper.model.sheets import HEROES_SIDES


def refuse_crowd(count: int, entry: FileValue) -> None:
    if count > limits.COMBATANTS:
        raise RoundkeeperError(f"this is past the limit of {limits.COMBATANTS:,} combatants", entry.place)


class SideFiles:
    """The files of sheets and the rosters that an encounter names. Each is read only once."""

    def __init__(self, rules: Definitions, shapes: Shapes) -> None:
        self.rules = rules
        self.shapes = shapes
        self._files: dict[tuple[Path, str], FileValue] = {}
        # For each side that is a file: its path, and its worksheet if it names one.
        self.named: dict[str, tuple[Path, str]] = {}
        self._other_sides: list[object] = []

    def look_ahead(self, sides: FileValue) -> None:
        """A foe's trait may name a skill that heads a column in a roster, so the sides in YAML are looked at first."""
        in_yaml = (side for _, side in sides.items() if not (isinstance(side.value, str) and is_roster(side.value)))
        self._other_sides += [self.resolved(side).value for side in in_yaml]
        for name, side in sides.items():
            if isinstance(side.value, str):
                reference, worksheet = split_worksheet(side.value)
                # `resolved` reports one that is not found.
                with suppress(RoundkeeperError):
                    self.named[name] = find(reference, side.place, "file"), worksheet
        self._cast_heroes(sides)

    def _cast_heroes(self, sides: FileValue) -> None:
        """Where nobody is a player character, those of a roster with no roles on the players' side all are."""
        written = dict(sides.items())
        by_name = next((name for name in written if fold(name) in HEROES_SIDES), None)
        name = by_name or next(iter(written), "")
        if name not in self.named or not is_roster(written[name].value):
            return
        roster = self.resolved(written[name])
        sheets = [sheet for side in written.values() for _, sheet in self.resolved(side).items()]
        creatures = [sheet for _, sheet in self.rules.entry["creatures"].items()]
        has_heroes = any(role_of(sheet) == "pc" for sheet in sheets) or (
            not by_name and any(role_of(sheet) == "pc" for sheet in creatures)
        )
        if has_heroes or any(role_of(sheet) for _, sheet in roster.items()):
            return
        if not by_name:
            written[name].warn(
                f"this roster has no Role column and nobody else is a player character, so {name} are taken for the "
                "heroes; add a Role column, with pc for each hero and minor or major for the others"
            )
        for _, sheet in roster.items():
            if isinstance(sheet.value, Map):
                sheet.value.put("role", "pc", (sheet.place, sheet.place))

    def resolved(self, side: FileValue) -> FileValue:
        if not isinstance(side.value, str):
            return side
        reference, worksheet = split_worksheet(side.value)
        with side.findings.gathering():
            file = find(reference, side.place, "file"), worksheet
            if file not in self._files:
                self._files[file] = side.holding(None)
                self._files[file] = self._read_side(*file, side)
            return FileValue(self._files[file].value, side.findings, self._files[file].place)
        return side.holding(None)

    def _read_side(self, path: Path, worksheet: str, side: FileValue) -> FileValue:
        side.findings.files_used.add(path.resolve())
        if is_roster(path.name):
            headings = Headings(self.rules, self.shapes.definitions, self._other_sides)
            sheets, _ = read_roster(bytes_of(path), str(path), headings, side.findings, worksheet)
        else:
            sheets = _written_in_yaml(path, side)
        refuse_crowd(len(sheets.value), sheets)
        return self.shapes.read(sheets, "encounter.sheets")


def role_of(sheet: FileValue) -> str:
    return fold(str(under_key(sheet, "role").value or ""))


def _written_in_yaml(path: Path, side: FileValue) -> FileValue:
    entry = checked_document(read_file(path, side.findings))
    if kind_of(entry) != "ruleset" or under_key(entry, "extends") or under_key(entry, "plugins"):
        require_kind(entry, "file of sheets", side.place)
    return entry.holding(sheets_in(entry))
