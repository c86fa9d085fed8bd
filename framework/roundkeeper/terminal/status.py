"""The status table."""

from __future__ import annotations

import sys

from rich import box
from rich.table import Table
from rich.text import Text

from roundkeeper.common.terminal import marked_off, one_line
from roundkeeper.session import View
from roundkeeper.session.screens.status import USUAL_HEADINGS, row_as_text, status_rows

_NARROWEST_TABLE = 70


def status_table(view: View, width: int) -> Table | Text:
    """A column that is empty for everyone is left out; a narrow screen gets a list."""
    rows = status_rows(view)
    standing = {each["name"] for each in view["combatants"] if each["standing"] or each["hazard"]}
    if width < _NARROWEST_TABLE:
        return Text("\n").join(_cell(row_as_text(row)) for row in rows)
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    headings = [heading for heading in headings if heading in USUAL_HEADINGS or any(row.get(heading) for row in rows)]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(Text(one_line(heading)), overflow="fold")
    for row in rows:
        style = "bold" if row[""] else "" if row["Name"] in standing else "dim"
        table.add_row(*(_cell(row.get(heading, "")) for heading in headings), style=style)
    return table


def _cell(value: object) -> Text:
    """A name that runs from right to left would change places with the cells beside it."""
    text = one_line(str(value))
    return Text(marked_off(text) if sys.stdout.isatty() else text)
