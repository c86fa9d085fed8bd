"""The keys of a `table`: which totals each row covers."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TypeVar

from roundkeeper.common.names import plain_characters
from roundkeeper.model.file_value import FileValue

Row = TypeVar("Row")

_NUMBER = r"([+-]?[0-9]{1,13})"
_KEY = re.compile(rf"{_NUMBER}\s*(?:(?:-|to|\.\.)\s*{_NUMBER}|(\+|or more)|(or less))?", re.IGNORECASE)


def compile_table(rows: Iterable[tuple[str, FileValue, Row]]) -> Callable[[int], Row | None]:
    """Takes each row with its key and entry, and gives the look-up by total."""
    spans: list[tuple[float, float, str, FileValue, Row]] = []
    for key, entry, row in rows:
        match = _KEY.fullmatch(" ".join(plain_characters(key).split()))
        if match is None:
            entry.key().error(f"cannot read '{key}' as totals; write them as 4, 1-3, 10+ or 0 or less")
            continue
        first, last, upward, downward = match.groups()
        low, high = -math.inf if downward else int(first), math.inf if upward else int(last or first)
        if low > high:
            entry.key().error(f"'{key}' runs backwards; write {high}-{low}")
        else:
            spans.append((low, high, key, entry, row))
    spans.sort(key=lambda span: span[0])
    for (_, high, earlier, _, _), (low, _, key, entry, _) in pairwise(spans):
        if low <= high:
            entry.key().error(f"'{key}' overlaps '{earlier}'; each total may have only one row")
    lows = [span[0] for span in spans]

    def row_for(total: int) -> Row | None:
        index = bisect_right(lows, total) - 1
        return spans[index][4] if index >= 0 and total <= spans[index][1] else None

    return row_for
