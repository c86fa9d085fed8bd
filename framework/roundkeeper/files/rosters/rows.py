"""From the rows under a roster's headings to sheets."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Source
from roundkeeper.files.rosters import values
from roundkeeper.files.rosters.cells import Cell, CellPlace, Row, cell_place, column_letters, too_many
from roundkeeper.files.rosters.headings import NOTES, SPEED, Headings, Meaning, name_column, note_name
from roundkeeper.files.rosters.tables import RosterTable
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import ANY_KEY, Map, Seq

_FREE_TEXT = ("player", "description", NOTES)
_OWN_NOTE = "Notes"
_TOTALS = ("total", "totals", "sum", "subtotal", "grand_total", "average")
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NULL!|NUM!|SPILL!|ERROR!|N/A)")
_MOST_ZONES_IN_A_MOVE = 4
_NOT_IN_ZONES = (
    f"a Speed is the zones of one move, from 0 to {_MOST_ZONES_IN_A_MOVE}, so this column goes under `notes`; "
    "write 1 for an ordinary pace, or head it 'Note: Speed'"
)
_A_DATE = "the spreadsheet has made a date or a time of this; format the column as text, and type the value again"


def sheets_of(tables: Sequence[RosterTable], headings: Headings, source: Source, findings: Findings) -> FileValue:
    reader, start = _RowReader(headings, source, findings), cell_place(source, tables[0].top.number)
    for table in tables:
        reader.add(table)
    if not reader.rows:
        raise RoundkeeperError("this roster has nobody under its headings; add a row for each combatant", start)
    if len(reader.sheets) < reader.rows:
        reader.sheets.dropped.add(ANY_KEY)
    return FileValue(reader.sheets, findings, start)


class _RowReader:
    """A reader of one roster's rows. A bad cell is reported and marked as dropped, so nothing reports it as missing."""

    def __init__(self, headings: Headings, source: Source, findings: Findings) -> None:
        self._headings = headings
        self._source = source
        self._findings = findings
        self.sheets = Map()
        self.rows = self._list_items = 0
        self._row_of: Names[int] = Names()

    def add(self, table: RosterTable) -> None:
        self._top, self._names_in = table.top, name_column(table.top) or 1
        self._columns: dict[int, Meaning] = {}
        self._first_with: dict[tuple[str, str], int] = {}
        rows = [self._unmerged(row) for row in table.rows if self._is_a_combatant(row)]
        self.rows += len(rows)
        if self.rows > limits.COMBATANTS:
            raise too_many(limits.COMBATANTS, "combatants", cell_place(self._source, self._top.number))
        whole = [row for row in rows if self._fits(row)]
        for column in sorted({column for row in whole for column in row.cells} - {self._names_in}):
            self._read_heading(column, [row.cells[column].text for row in whole if column in row.cells])
        for row in whole:
            if name := self._name(row):
                place = self._place(row, self._names_in)
                self.sheets.put(name, self._sheet(row), (place, place))

    def _unmerged(self, row: Row) -> Row:
        """A cell merged across Melee, Dodge and Parry gives all three. Across Weapon 1 and 2 it is one weapon."""

        def meaning(column: int) -> Meaning | None:
            return self._headings.meaning(self._heading(column))

        copies = {
            column: row.cells[start]
            for column, start in row.merged_from.items()
            if start != self._names_in and meaning(column) not in (None, meaning(start))
        }
        return row._replace(cells=copies | row.cells)

    def _is_a_combatant(self, row: Row) -> bool:
        """Spreadsheets also have subtitles, footnotes and sums."""
        name = row.cells.get(self._names_in)
        if name is None:
            return True
        if len(row.cells) == 1 < len(self._top.cells):
            problem = "this row has only a name, so it is left out; if it is a combatant, fill in another cell"
        elif fold(name.text.rstrip(":")) in _TOTALS:
            problem = "this row looks like a sum, so it is left out; if it is a combatant, give it another name"
        else:
            return True
        self._findings.add(Finding("warning", problem, self._place(row, self._names_in)))
        return False

    def _fits(self, row: Row) -> bool:
        """A separator too many moves every later cell under the wrong heading."""
        last = max(row.cells)
        if row.width and last > self._top.width:
            self._error(
                "this row has more cells than there are headings; put quotes around a cell that holds a list, "
                "or add the heading",
                self._place(row, last),
            )
            return False
        return True

    def _read_heading(self, column: int, texts: Sequence[str]) -> None:
        heading = self._heading(column)
        place = cell_place(self._source, self._top.number, column, heading)
        meaning = self._headings.meaning(heading)
        if meaning is None:
            meaning = Meaning(NOTES, note_name(heading))
            self._findings.add(Finding("warning", self._unknown(column), place))
        elif meaning == Meaning(SPEED) and self._headings.speed_counts_zones and not all(map(_could_be_zones, texts)):
            meaning = Meaning(NOTES, note_name(heading))
            self._findings.add(Finding("warning", _NOT_IN_ZONES, place))
        elif meaning == Meaning("armor") and (armor_class := self._headings.armor_class):
            # In such a game 16 is a number to hit, and is not to be taken off every blow.
            if not all(isinstance(values.note(text), int) or values.stands_for_nothing(text) for text in texts):
                meaning = Meaning(NOTES, note_name(heading))
            elif all(self._headings.meaning(cell.text) != armor_class for cell in self._top.cells.values()):
                meaning = armor_class
        elif meaning == Meaning(NOTES):
            meaning = Meaning(NOTES, _OWN_NOTE)
        first = self._first_with.setdefault((meaning.key, fold(meaning.name)), column)
        second_name = fold(heading) == fold(self._heading(self._names_in))
        if second_name or (first != column and meaning.key != NOTES and not self._adds_up(meaning)):
            both = sorted((self._names_in if second_name else first, column))
            letters = " and ".join(map(column_letters, both))
            self._error(f"this heading is given twice, in columns {letters}; keep one, or rename the other", place)
            return
        if first != column and meaning.key == NOTES:
            meaning = Meaning(NOTES, f"{meaning.name} ({column_letters(column)})")
        self._columns[column] = meaning

    def _adds_up(self, meaning: Meaning) -> bool:
        return not meaning.name and bool(self._headings.kinds(meaning) & {"array", "object"})

    def _unknown(self, column: int) -> str:
        if column not in self._top.cells and column not in self._top.merged_from:
            return "this column has no heading, so it goes under `notes`; give it one"
        heading = self._heading(column)[:60]
        meant = self._headings.probably(heading)
        fix = f"did you mean '{meant}'?" if meant else f"head it 'Skill: {heading}' or 'Note: {heading}' to say which"
        return f"the rules know no '{heading}', so it goes under `notes`; {fix}"

    def _name(self, row: Row) -> str | None:
        cell, place = row.cells.get(self._names_in), self._place(row, self._names_in)
        name = " ".join(cell.text.split()) if cell else ""
        if cell is None:
            self._error("this row has no name; give it one, or delete the row", place)
        elif fault := _fault(cell, is_text=False):
            self._error(fault, place)
        elif (first := self._row_of.setdefault(name, row.number)) != row.number:
            self._error(f"{name[:60]} is in row {first} too; rename one, or keep one and give it a Count", place)
        else:
            return name
        return None

    def _sheet(self, row: Row) -> Map:
        sheet = Map()
        for column, cell in sorted(row.cells.items()):
            if column not in self._columns:
                continue
            meaning, place = self._columns[column], self._place(row, column)
            try:
                self._read_cell(sheet, meaning, cell, place)
            except RoundkeeperError as error:
                self._findings.extend(error.findings)
                sheet.dropped.add(meaning.key)
            if self._list_items > limits.YAML_NODES:
                raise too_many(limits.YAML_NODES, "items in its lists", cell_place(self._source, row.number))
        if list(sheet.get(NOTES, ())) == [_OWN_NOTE]:
            sheet[NOTES] = sheet[NOTES][_OWN_NOTE]
        # A Count column has a 1 beside each hero, who is not to become Ayla 1.
        return sheet.without("count") if sheet.get("count") == 1 and "like" not in sheet else sheet

    def _read_cell(self, sheet: Map, meaning: Meaning, cell: Cell, place: CellPlace) -> None:
        (key, name), text = meaning, cell.text.replace("\r\n", "\n")
        if key == NOTES:
            if cell.fault:
                self._findings.add(Finding("warning", cell.fault, place))
            _put(_part(sheet, key, Map, place), name, values.note(text), place)
            return
        if fault := _fault(cell, is_text=key in _FREE_TEXT):
            raise RoundkeeperError(fault, place)
        kinds = self._headings.kinds(Meaning(key))
        if key in _FREE_TEXT:
            _put(sheet, key, text, place)
        elif values.stands_for_nothing(text):
            return
        elif name and "object" in kinds:
            self._put_under(sheet, meaning, text, place)
        elif name:
            if values.ticked(text, place):
                _part(sheet, key, Seq, place).put(name, place)
        elif "object" in kinds and text.startswith("{"):
            _put(sheet, key, values.in_braces(text, place), place)
        elif kinds in ({"array"}, {"object"}, {"array", "object"}) or ("object" in kinds and ":" in text):
            self._read_list(sheet, key, kinds, place)
        else:
            _put(sheet, key, values.scalar(text, kinds, place), place)

    def _read_list(self, sheet: Map, key: str, kinds: set[str], cell: CellPlace) -> None:
        part = _part(sheet, key, Map if "object" in kinds else Seq, cell)
        for item, place in values.items(cell) if fold(cell.text) != "none" else ():
            self._list_items += 1
            if isinstance(part, Seq):
                part.put(values.in_braces(item, place) if item.startswith("{") else item, place)
            else:
                # Where a list would do too, as for conditions, a name alone means yes.
                name, text = (item, "yes") if "array" in kinds and ":" not in item else values.pair(item, place)
                self._put_under(sheet, Meaning(key, name), text, place)

    def _put_under(self, sheet: Map, meaning: Meaning, text: str, place: CellPlace) -> None:
        value = values.scalar(text, self._headings.kinds(meaning), place)
        part = _part(sheet, meaning.key, Map, place)
        if meaning.name in part:
            raise RoundkeeperError(f"'{meaning.name}' is given twice in this row; keep one", place)
        part.put(meaning.name, value, (place, place))

    def _heading(self, column: int) -> str:
        cell = self._top.cells.get(self._top.merged_from.get(column, column))
        return " ".join(cell.text.split()) if cell else f"column {column_letters(column)}"

    def _place(self, row: Row, column: int) -> CellPlace:
        cell = row.cells.get(column)
        return cell_place(self._source, row.number, column, self._heading(column), cell.text if cell else "")

    def _error(self, message: str, place: CellPlace) -> None:
        self._findings.add(Finding("error", message, place))


def _could_be_zones(text: str) -> bool:
    """A speed such as 30, or 6 squares, is in a unit of the game's own."""
    return values.stands_for_nothing(text) or values.note(text) in range(_MOST_ZONES_IN_A_MOVE + 1)


def _fault(cell: Cell, is_text: bool) -> str:
    if _SPREADSHEET_ERROR.fullmatch(cell.text):
        return f"the spreadsheet has the error {cell.text} here; mend the formula, or type the value"
    return cell.fault or (_A_DATE if cell.is_date and not is_text else "")


def _put(mapping: Map, key: str, value: Any, place: CellPlace) -> None:
    if key in mapping:
        raise _given_twice(key, place)
    mapping.put(key, value, (place, place))


def _part(sheet: Map, key: str, kind: type[Map | Seq], place: CellPlace) -> Any:
    """The list or the mapping under a key, which several columns may fill."""
    if key not in sheet:
        sheet.put(key, kind(), (place, place))
    if not isinstance(sheet[key], kind):
        raise _given_twice(key, place)
    return sheet[key]


def _given_twice(key: str, place: CellPlace) -> RoundkeeperError:
    return RoundkeeperError(f"another cell of this row gives `{key}` too; keep one", place)
