"""The rows of a .csv or .tsv file."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Source
from roundkeeper.files.rosters.cells import TITLE_ROWS, Cell, Row, cell_place, filled, too_many
from roundkeeper.files.rosters.headings import name_column

_SEPARATORS = ",;\t|"
_SAMPLE = 100_000


def csv_rows(text: str, source: Source) -> list[Row]:
    return filled(_rows(text, _separator(text[:_SAMPLE], source), source), source)


def _separator(sample: str, source: Source) -> str:
    """Choose the separator that gives most headings. `csv.Sniffer` is misled by a title, or by a list in a cell."""

    def headings(separator: str) -> int:
        with suppress(RoundkeeperError):
            for row in islice((row for row in _rows(sample, separator, source) if row.cells), TITLE_ROWS):
                if name_column(row):
                    return len(row.cells)
        return 0

    return max(_SEPARATORS, key=headings)


def _rows(text: str, separator: str, source: Source) -> Iterator[Row]:
    # Only a strict reader notices a quote that is never closed, but it also refuses anything after a closing one.
    text = re.sub(rf'(?<![^{separator}\r\n]) *+("(?:[^"]|"")*+")([^{separator}\r\n]*)', _strictly_quoted, text)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, fields in enumerate(reader, 1):
            if len(fields) > limits.YAML_NODES:
                raise too_many(limits.YAML_NODES, "cells", cell_place(source, number))
            if any(fields):
                texts = enumerate(map(str.strip, fields), 1)
                yield Row(number, {column: Cell(each) for column, each in texts if each}, len(fields))
    except csv.Error:
        raise RoundkeeperError(
            "a cell in this row is far too long, or starts with a quote and does not end with one; "
            'close the quote, and double any quote inside it, as in "5\'10"""',
            cell_place(source, number + 1),
        ) from None


def _strictly_quoted(cell: re.Match[str]) -> str:
    """`"Lucky" Jack`, as spreadsheets paste it, keeps its quotes. Over several lines it is a quote left open."""
    quoted, rest = cell.groups()
    if not rest.strip():
        return quoted
    return cell[0] if re.search(r"[\r\n]", quoted) else '"' + (quoted + rest).replace('"', '""') + '"'
