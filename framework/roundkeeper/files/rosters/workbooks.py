"""The rows of an Excel workbook. This module imports openpyxl, so it is itself imported only for a workbook."""

from __future__ import annotations

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unicodedata import normalize

from openpyxl.reader.excel import ExcelReader  # type: ignore[import-untyped, unused-ignore]
from openpyxl.utils.cell import range_boundaries  # type: ignore[import-untyped, unused-ignore]
from openpyxl.utils.escape import unescape  # type: ignore[import-untyped, unused-ignore]

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.common.places import Place, Source
from roundkeeper.files.rosters.cells import Cell, Row, cell_place, column_letters, filled, too_many

# A thousand combatants with a hundred columns come to about 5 MB.
_UNZIPPED_BYTES = 4 * limits.FILE_BYTES
# Empty cells cost time too: one formatted cell far to the right brings all those before it.
_MOST_VISITED = 10 * limits.YAML_NODES
_TRUE = ("1", "true")
_STRICT_OPEN_XML = b"purl.oclc.org/ooxml"
_A_PLACEHOLDER = (
    "this formula's saved result is 0, but the program that wrote the workbook never worked it out; "
    "open the workbook in a spreadsheet, recalculate and save it, or type the value"
)
_NOT_WORKED_OUT = "this formula has no saved result; open the workbook in a spreadsheet and save it, or type the value"


class Workbook:
    """An .xlsx file that is open for reading."""

    def __init__(self, data: bytes, source: Source) -> None:
        self._source = source
        self._visited = 0
        with self._reading():
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                # zipfile never yields more than a member claims to hold.
                if sum(member.file_size for member in archive.infolist()) > _UNZIPPED_BYTES:
                    raise RoundkeeperError(
                        f"unzipped, this workbook is past the limit of {_UNZIPPED_BYTES // 10**6} MB; "
                        "copy the roster into a workbook of its own",
                        Place(source),
                    )
                if _STRICT_OPEN_XML in archive.read("_rels/.rels"):
                    raise RoundkeeperError(
                        "this workbook was saved as Strict Open XML, which cannot be read; "
                        "save it again as an ordinary Excel Workbook (.xlsx)",
                        Place(source),
                    )
            # openpyxl gives a formula or its result, never both.
            self._values, self._formulas = (_opened(data, results) for results in (True, False))
            self._parts = {sheet.name: link.target for sheet, link in self._values.parser.find_sheets()}
            self.titles: list[str] = [sheet.title for sheet in self._values.wb.worksheets]
            self.hidden_titles = {sheet.title for sheet in self._values.wb.worksheets if sheet.sheet_state != "visible"}
            # A program that cannot calculate stores 0 for each formula, and asks for all to be worked out on opening.
            settings = _attributes(self._values.archive.read(self._values.parser.workbook_part_name), "calcPr")
            self._has_placeholders = any(each.get("fullCalcOnLoad") in _TRUE for each in settings)

    def rows(self, title: str) -> Iterator[Row]:
        """The filled rows, read only as far as they are asked for."""
        sheets = self._values.wb[title], self._formulas.wb[title]
        for sheet in sheets:
            # The size that a file states is often wrong.
            sheet.reset_dimensions()
        pairs = enumerate(zip(*(sheet.iter_rows() for sheet in sheets), strict=True), 1)
        while True:
            with self._reading():
                row = self._next_filled(pairs)
            if row is None:
                return
            yield row

    def whole(self, title: str) -> list[Row]:
        """All filled rows. A cell that is merged down several rows counts in each, as it looks."""
        rows = {row.number: row for row in filled(self.rows(title), self._source)}
        merged_from: dict[int, dict[int, int]] = {number: {} for number in rows}
        with self._reading():
            for merged in self._elements(title, "mergeCell"):
                left, top, right, bottom = (edge or 0 for edge in range_boundaries(merged["ref"]))
                if top in rows and (cell := rows[top].cells.get(left)):
                    self._visit((bottom - top + 1) * (right - left + 1), top)
                    for number in rows.keys() & range(top, bottom + 1):
                        rows[number].cells[left] = cell
                        merged_from[number] |= dict.fromkeys(range(left + 1, right + 1), left)
        return [row._replace(merged_from=merged_from[number]) for number, row in rows.items()]

    def hidden_among(self, rows: list[Row], title: str) -> str:
        """The hidden rows and columns that hold something, as the start of a sentence, such as `row 3 is`."""
        with self._reading():
            numbers = {int(each.get("r", 0)) for each in self._elements(title, "row") if each.get("hidden") in _TRUE}
            spans = [
                range(int(each["min"]), int(each["max"]) + 1)
                for each in self._elements(title, "col")
                if each.get("hidden") in _TRUE
            ]
        used = sorted({column for row in rows for column in row.cells})
        hidden = [f"row {row.number}" for row in rows if row.number in numbers]
        hidden += [f"column {column_letters(column)}" for column in used if any(column in span for span in spans)]
        return f"{listing(hidden, 'and')} {'is' if len(hidden) == 1 else 'are'}" if hidden else ""

    def _elements(self, title: str, tag: str) -> Iterator[dict[str, str]]:
        return _attributes(self._values.archive.read(self._parts[title]), tag)

    def _next_filled(self, pairs: Iterator[tuple[int, Any]]) -> Row | None:
        for number, (values, formulas) in pairs:
            self._visit(len(values) + 1, number)
            both = enumerate(zip(values, formulas, strict=True), 1)
            if cells := {
                column: cell for column, pair in both if (cell := _cell(pair[0], pair[1], self._has_placeholders))
            }:
                return Row(number, cells)
        return None

    def _visit(self, cells: int, row: int) -> None:
        self._visited += cells
        if self._visited > _MOST_VISITED:
            raise too_many(_MOST_VISITED, "cells, empty ones included", cell_place(self._source, row))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """openpyxl warns of features that it passes over, and a damaged file makes it raise almost anything."""
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except RoundkeeperError:
            raise
        except Exception as error:
            raise RoundkeeperError(
                "this is not a workbook that can be read: it is damaged, has a password, or is another kind of file; "
                "save it again as .xlsx or as CSV UTF-8",
                Place(self._source),
            ) from error


def _opened(data: bytes, results: bool) -> Any:
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    reader.read()
    return reader


def _attributes(xml: bytes, tag: str) -> Iterator[dict[str, str]]:
    """The attributes of each element with this tag. openpyxl's quick reader ignores merging and hiding."""
    for element in re.finditer(rf"<(?:\w+:)?{tag}\s([^<>]*)", xml.decode(errors="replace")):
        yield dict(re.findall(r"""\b(\w+)=["']([^"']*)""", element[1]))


def _cell(result: Any, written: Any, has_placeholders: bool) -> Cell | None:
    if has_placeholders and written.data_type == "f" and str(result.value) in ("0", "0.0"):
        return Cell(written.value if isinstance(written.value, str) else "=", _A_PLACEHOLDER)
    match value := result.value:
        case None:
            # A formula whose result is empty text has the type `str`.
            missing = written.data_type == "f" and result.data_type != "str"
            return Cell(written.value if isinstance(written.value, str) else "=", _NOT_WORKED_OUT) if missing else None
        case bool():
            return Cell("yes" if value else "no")
        case float():
            # As many digits as a spreadsheet shows, so that 22.0 is 22 and 0.1 + 0.2 is 0.3.
            return Cell(f"{value:.15g}")
        case datetime.date() | datetime.time() | datetime.timedelta():
            return Cell(str(value).removesuffix(" 00:00:00"), is_date=True)
    # A workbook stores a carriage return as _x000D_. Half of a surrogate pair could not be written out again.
    text = unescape(str(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()
    return Cell(normalize("NFC", text)) if text else None
