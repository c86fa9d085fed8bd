"""Finding the tables among a roster's rows. Each is a row of headings and the rows under it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from roundkeeper.common.errors import Finding
from roundkeeper.common.names import fold
from roundkeeper.common.places import Source
from roundkeeper.files.rosters.cells import Row, cell_place, rows_named
from roundkeeper.files.rosters.headings import Headings, name_column
from roundkeeper.model.findings import Findings


class RosterTable(NamedTuple):
    """A row of headings, and the rows under it as far as the next one."""

    top: Row
    rows: list[Row]


def tables_in(
    rows: Sequence[Row], best: Row, headings: Headings, source: Source, findings: Findings
) -> list[RosterTable]:
    """The tables of combatants. `best` is a row that is known to be headings. Rows that are left out are named."""

    def leave_out(these: Sequence[Row], why: str) -> None:
        if these:
            problem = f"{rows_named(these)} left out, {why}"
            findings.add(Finding("warning", problem, cell_place(source, these[0].number)))

    tables: list[RosterTable] = []
    above: list[Row] = []
    for row in rows:
        if tables and _texts(row) == _texts(tables[-1].top):
            continue
        if row is best or _is_headings(row, tables[-1].top if tables else best, headings):
            tables.append(RosterTable(row, []))
        else:
            (tables[-1].rows if tables else above).append(row)
    data = [row for row in above if _is_more_than_a_title(row, best)]
    leave_out(data, "since no headings stand above; if that is a combatant, move it under the headings")
    kept = []
    for table in tables:
        if table.top is best or headings.known_in(table.top):
            kept.append(table)
        else:
            leave_out(table.rows, f"since the rules know none of the headings in row {table.top.number}")
    return kept


def _is_headings(row: Row, top: Row, headings: Headings) -> bool:
    """A cell that says Character may be somebody's name or note, so the row must look like headings in another way."""
    column = name_column(row)
    if column is None:
        return False
    if column != name_column(top):
        return 2 * headings.known_in(row) >= len(row.cells)
    return headings.known_in(row) > 0 or _texts(row)[column] == _texts(top)[column]


def _is_more_than_a_title(row: Row, top: Row) -> bool:
    return len(row.cells) > 1 and (name_column(top) in row.cells or 2 * len(row.cells) > len(top.cells))


def _texts(row: Row) -> dict[int, str]:
    return {column: fold(cell.text) for column, cell in row.cells.items()}
