"""The exact odds of formulas, in a sentence and in rows that are few enough to read."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from roundkeeper.dice.odds import MOST_LEFT_OUT, Odds
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import is_a_test

LEFT_OUT = f"Exploding dice have no highest total; a chance of under {MOST_LEFT_OUT:g} is left out."

_MOST_ROWS = 40
# Tails rarer than this share a row, unless every total fits.
_TAIL = 0.001


class FormulaOdds(NamedTuple):
    """A formula as it was typed, and its exact odds."""

    formula: str
    odds: Odds

    @property
    def is_test(self) -> bool:
        return is_a_test(parse(self.formula))

    @property
    def tails(self) -> list[float]:
        """The chance of at least each total, from the lowest up."""
        return [1.0, *reversed(list(accumulate(reversed(list(self.odds.probabilities.values()))))[:-1])]


def summary(answer: FormulaOdds) -> str:
    result, totals = answer.odds, list(answer.odds.probabilities)
    if answer.is_test:
        return _percent(result.at_least(1) or result.left_out, certain=totals == [1] and not result.left_out)
    # Where the rarest totals were left out, the ends that remain are not the true ones.
    reach = "" if result.left_out else f", from {totals[0]} to {totals[-1]}"
    return f"mean {result.mean:z.2f}, spread {result.spread:.2f}{reach}"


def _percent(chance: float, certain: bool) -> str:
    """Never rounds a mere chance to 0% or 100%."""
    if certain or not chance:
        return "100%" if certain else "0%"
    text = f"{chance:.2%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)


class OddsRow(NamedTuple):
    """One row of the table. It covers the totals from `start` up to the start of the next row."""

    start: int
    label: str


class OddsCell(NamedTuple):
    """One formula's chances in one row. `share` is the chance as a number, for drawing its bar."""

    share: float
    chance: str
    at_least: str


def rows_for(results: list[Odds]) -> list[OddsRow]:
    """A row for each total where they fit; otherwise the tails get one each, and the rest go in even steps."""
    totals = sorted({total for result in results for total in result.probabilities})
    endless = any(result.left_out for result in results)
    if len(totals) <= _MOST_ROWS and not endless:
        return [OddsRow(total, str(total)) for total in totals]
    ends = [_likely_ends(result) for result in results]
    low, high = min(low for low, _ in ends), max(high for _, high in ends)
    likely = [total for total in totals if low <= total <= high]
    if len(likely) <= _MOST_ROWS:
        rows, beyond = [OddsRow(total, str(total)) for total in likely], high + 1
    else:
        steps = (digit * 10**power for power in range(13) for digit in (1, 2, 5))
        step = next(step for step in steps if high - low < step * _MOST_ROWS)
        starts = range(low - (low - 1) % step, high + 1, step)
        spans = [(max(start, totals[0]), min(start + step - 1, totals[-1])) for start in starts]
        rows = [OddsRow(first, f"{first} to {last}" if last > first else str(first)) for first, last in spans]
        beyond = starts[-1] + step
    if totals[0] < rows[0].start:
        rows.insert(0, OddsRow(totals[0], f"under {rows[0].start}"))
    if totals[-1] >= beyond:
        rows.append(OddsRow(beyond, f"over {beyond - 1}"))
    return rows


def _likely_ends(result: Odds) -> tuple[int, int]:
    totals, below = list(result.probabilities), list(accumulate(result.probabilities.values()))
    return totals[bisect_left(below, _TAIL)], totals[bisect_left(below, 1 - _TAIL)]


def _shares(result: Odds, rows: list[OddsRow]) -> list[float]:
    totals, chances = list(result.probabilities), list(result.probabilities.values())
    edges = [*(bisect_left(totals, row.start) for row in rows), len(totals)]
    return [math.fsum(chances[edges[at] : edges[at + 1]]) for at in range(len(rows))]


def cells_of(result: Odds, rows: list[OddsRow]) -> Iterator[OddsCell]:
    lowest, chances = next(iter(result.probabilities)), _shares(result, rows)
    in_one_row = sum(map(bool, chances)) == 1 and not result.left_out
    for at, (row, chance) in enumerate(zip(rows, chances, strict=True)):
        tail = math.fsum(chances[at:])
        at_least = _percent(tail, row.start <= lowest) if tail else ""
        yield OddsCell(chance, _percent(chance, in_one_row) if chance else "", at_least)
