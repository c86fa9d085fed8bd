"""Names with a few words about each, under a heading, as `list` and `show` print them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from roundkeeper.common.terminal import printable, say, show

# Narrow enough to print on paper.
_WIDEST = {"bold": 36, "none": 72, "dim": 28}


def print_listing(title: str, rows: Iterable[Sequence[str]]) -> None:
    """A row is a name, its text and, if there is one, where it comes from."""
    # rich takes the room for an empty last column out of the first.
    rows = [row if row[-1] else row[:-1] for row in rows]
    table = Table.grid(padding=(0, 2))
    for style in list(_WIDEST)[: max(map(len, rows), default=0)]:
        table.add_column(style=style, overflow="fold", max_width=_WIDEST[style])
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    say(title, "heading")
    show(Padding(table, (0, 0, 0, 2), expand=False))
