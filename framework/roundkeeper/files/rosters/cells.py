"""The cells of a roster, whatever kind of file held them, and their places in messages."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.common.places import Place, Source, with_caret

# How many filled rows may stand above the headings, as a title does.
TITLE_ROWS = 50


class Cell(NamedTuple):
    """One filled cell. `fault` says why its value cannot be trusted. A date is good as text, and as nothing else."""

    text: str
    fault: str = ""
    is_date: bool = False


class Row(NamedTuple):
    """One row, with its filled cells by their column. Rows and columns count from 1, as in a spreadsheet."""

    number: int
    cells: dict[int, Cell]
    # How many cells the separators make, with the empty ones. A workbook has no separators.
    width: int = 0
    # For each column that a merged cell reaches across, the column in which that cell starts.
    merged_from: Mapping[int, int] = {}


class CellPlace(Place):
    """The place of a cell, which messages give by its row and its heading."""

    heading = ""
    text = ""
    offset = 0

    def __str__(self) -> str:
        return f"{self.source.name}, row {self.line}" + (f", {self.heading}" if self.heading else "")

    @property
    def text_from_here(self) -> str:
        return self.text[self.offset :]

    def within(self, value: str, offset: int) -> CellPlace:
        start = self.text.find(value, self.offset)
        return self if start < 0 else self.at(start + offset)

    def at(self, offset: int) -> CellPlace:
        return cell_place(self.source, self.line, self.column, self.heading, self.text, offset)

    def excerpt(self) -> str:
        return with_caret(self.text, self.offset) if self.text else ""


def cell_place(
    source: Source, row: int, column: int = 1, heading: str = "", text: str = "", offset: int = 0
) -> CellPlace:
    place = CellPlace(source, row, column)
    place.heading, place.text, place.offset = heading[:60], text, offset
    return place


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def rows_named(rows: Sequence[Row]) -> str:
    """`row 3 is`, or `rows 3 and 4 are`."""
    numbers = listing((str(row.number) for row in rows), "and")
    return f"row {numbers} is" if len(rows) == 1 else f"rows {numbers} are"


def filled(rows: Iterable[Row], source: Source) -> list[Row]:
    """The rows that hold something. Reading stops at a limit, so that a huge file is refused quickly."""
    kept: list[Row] = []
    cells = 0
    for row in rows:
        if not row.cells:
            continue
        kept.append(row)
        cells += len(row.cells)
        if len(kept) > limits.COMBATANTS + TITLE_ROWS:
            raise too_many(limits.COMBATANTS, "combatants", cell_place(source, row.number))
        if cells > limits.YAML_NODES:
            raise too_many(limits.YAML_NODES, "cells", cell_place(source, row.number))
    return kept


def too_many(limit: int, things: str, place: Place) -> RoundkeeperError:
    return RoundkeeperError(f"this roster is past the limit of {limit:,} {things}; split it", place)
