"""Rolling on a table, and which totals each of its rows covers."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from roundkeeper.common.audience import TextAbout, names_behind
from roundkeeper.common.names import plain_characters
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import (
    EFFECT_LIST,
    FORMULA,
    ON_SOMEONE,
    Detail,
    Runner,
    ValueKind,
    effect,
)
from roundkeeper.houserules.effects.selection import PICKED, Selection, keeps_each
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.model.file_value import FileValue

Row = TypeVar("Row")

_NUMBER = r"([+-]?[0-9]{1,13})"
_KEY = re.compile(rf"{_NUMBER}\s*(?:(?:-|to|\.\.)\s*{_NUMBER}|(\+|or more)|(or less))?", re.IGNORECASE)


_ROWS = ValueKind("table", {"type": "object", "minProperties": 1, "additionalProperties": EFFECT_LIST.schema})


def _rows_in_words(said: EffectWording) -> str:
    def totals(key: str) -> str:
        low, high = _span(key) or (0, 0)
        if low == -math.inf:
            return f"{high} or less"
        return f"{low} or more" if high == math.inf else f"{low} to {high}" if low < high else f"{low}"

    rows = said.mapping["table"].items()
    return f" ({'; '.join(f'on {totals(str(key))}, {said.within(row)}' for key, row in rows)})"


@effect(
    "roll",
    FORMULA,
    label="roll on a table",
    help="Rolls these dice, and carries out that row of its table.",
    words="roll {value}",
    outcome=_rows_in_words,
    example="1d6",
    details=(
        Detail("table", _ROWS, "by the total", "Effects by total, under keys such as 4, 1-3, 10+ or 0 or less."),
        *ON_SOMEONE,
    ),
    starts_with={"table": {"1": [{"note": "Something happens."}]}},
)
def _roll(written: WrittenEffect) -> Runner:
    roll, source, table = written.roll(), written.source, written.mapping["table"]
    if not table and not written.mapping.value.dropped:
        written.entry.key().error("`roll` needs a `table` of effects beside it, as in {roll: 1d6, table: {1-3: ...}}")
    scope, selection, group = replace(written.scope, obstacles=[]), written.selection, None
    if selection.word != "self" or selection.narrowings:
        group = written.selector()
        scope, selection = (
            replace(scope, selectors=[], is_in_a_loop=keeps_each(scope, selection)),
            Selection(written.entry.holding(PICKED), {}),
        )
    row_for = _row_finder((key, row, written.nested(scope, row, selection)) for key, row in table.items())

    def look_up(context: Context) -> None:
        tally = roll(context)
        row = row_for(tally.total)
        lacking = row.shortfall(context, rolling=False) if row and row.costs_something else None
        outcome = "to no effect" if row is None else ""
        if lacking:
            outcome = TextAbout(f"but {lacking}", names_behind(lacking), private=True, brief="to no effect")
        context.fight.report(tally, source, outcome)
        if row and not lacking and not (row.rolls_its_cost and row.shortfall(context)):
            row.run(context)

    def look_up_for_some(context: Context) -> None:
        outer = getattr(context, "picked", ())
        if group and (picked := group(context)):
            context.picked = picked
            look_up(context)
            context.picked = outer

    return look_up_for_some if group else look_up


def _span(key: str) -> tuple[float, float] | None:
    """The lowest and the highest total of a row."""
    if (match := _KEY.fullmatch(" ".join(plain_characters(key).split()))) is None:
        return None
    first, last, upward, downward = match.groups()
    return -math.inf if downward else int(first), math.inf if upward else int(last or first)


def _row_finder(rows: Iterable[tuple[str, FileValue, Row]]) -> Callable[[int], Row | None]:
    """Takes each row with its key and entry, and gives the look-up by total."""
    spans: list[tuple[float, float, str, FileValue, Row]] = []
    for key, entry, row in rows:
        if (span := _span(key)) is None:
            entry.key().error(f"cannot read '{key}' as totals; write them as 4, 1-3, 10+ or 0 or less")
        elif span[0] > span[1]:
            entry.key().error(f"'{key}' runs backwards; write {span[1]}-{span[0]}")
        else:
            spans.append((*span, key, entry, row))
    spans.sort(key=lambda span: span[0])
    for (_, high, earlier, _, _), (low, _, key, entry, _) in pairwise(spans):
        if low <= high:
            entry.key().error(f"'{key}' overlaps '{earlier}'; each total may have only one row")
    lows = [span[0] for span in spans]

    def row_for(total: int) -> Row | None:
        index = bisect_right(lows, total) - 1
        return spans[index][4] if index >= 0 and total <= spans[index][1] else None

    return row_for
