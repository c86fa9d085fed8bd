"""`roundkeeper odds`."""

from __future__ import annotations

import math
import sys
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

import click
from rich.table import Table
from rich.text import Text

from roundkeeper.cli.formula_options import FormulaCommand, rounding_option
from roundkeeper.cli.options import json_option, print_json
from roundkeeper.common.terminal import one_line, say, show
from roundkeeper.dice.odds import MOST_LEFT_OUT, Odds, odds
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import COMPARISONS, Call

_MOST_ROWS = 40
# Tails rarer than this share a row, unless every total fits.
_TAIL = 0.001
_SIDE_BY_SIDE = 3
# For so many formulas side by side, within 80 columns.
_CHART_WIDTHS = {1: 42, 2: 12, 3: 3}
_CELL = "{:>7}  {:>8}"


class _Answer(NamedTuple):
    formula: str
    odds: Odds

    @property
    def is_test(self) -> bool:
        tree = parse(self.formula)
        return isinstance(tree, Call) and tree.name in (*COMPARISONS, "and", "or", "not")

    @property
    def tails(self) -> list[float]:
        """The chance of at least each total, from the lowest up."""
        return [1.0, *reversed(list(accumulate(reversed(list(self.odds.probabilities.values()))))[:-1])]


@click.command("odds", cls=FormulaCommand)
@click.argument("formulas", metavar="EXPR...", nargs=-1, required=True)
@rounding_option
@json_option
def command(formulas: tuple[str, ...], rounding: str, as_json: bool) -> None:
    """Work out the exact odds of dice, or of a test.

    Several formulas are shown side by side. Put quotes around one that has a space or any of ! < > * ( ).

    \b
    Examples:
      roundkeeper odds 4d6kh3
      roundkeeper odds 2d6 1d12 "1d10!"
      roundkeeper odds "5D >= 4D"
    """
    answers = [_Answer(formula.strip(), odds(formula.strip(), rounding=rounding)) for formula in formulas]
    if as_json:
        records = list(map(_record, answers))
        print_json(records[0] if len(records) == 1 else records)
        return
    for answer in answers:
        say(f"{one_line(answer.formula)}: {_summary(answer)}")
    rolls = [answer for answer in answers if not answer.is_test]
    rows = _rows([answer.odds for answer in rolls]) if rolls else []
    for start in range(0, len(rolls), _SIDE_BY_SIDE):
        say("")
        show(_table(rolls[start : start + _SIDE_BY_SIDE], rows))
    if any(answer.odds.left_out for answer in answers):
        say(f"\nExploding dice have no highest total; a chance of under {MOST_LEFT_OUT:g} is left out.", "quiet")


def _record(answer: _Answer) -> dict[str, Any]:
    result = answer.odds
    return {
        "formula": answer.formula,
        "mean": result.mean,
        "spread": result.spread,
        "probabilities": result.probabilities,
        "at_least": {total: min(1.0, tail) for total, tail in zip(result.probabilities, answer.tails, strict=True)},
        "left_out": result.left_out,
    }


def _summary(answer: _Answer) -> str:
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


class _Row(NamedTuple):
    """The totals from `start` up to the next row's."""

    start: int
    label: str


def _rows(results: list[Odds]) -> list[_Row]:
    """A row for each total where they fit; otherwise the tails get one each, and the rest go in even steps."""
    totals = sorted({total for result in results for total in result.probabilities})
    endless = any(result.left_out for result in results)
    if len(totals) <= _MOST_ROWS and not endless:
        return [_Row(total, str(total)) for total in totals]
    ends = [_likely_ends(result) for result in results]
    low, high = min(low for low, _ in ends), max(high for _, high in ends)
    likely = [total for total in totals if low <= total <= high]
    if len(likely) <= _MOST_ROWS:
        rows, beyond = [_Row(total, str(total)) for total in likely], high + 1
    else:
        steps = (digit * 10**power for power in range(13) for digit in (1, 2, 5))
        step = next(step for step in steps if high - low < step * _MOST_ROWS)
        starts = range(low - (low - 1) % step, high + 1, step)
        spans = [(max(start, totals[0]), min(start + step - 1, totals[-1])) for start in starts]
        rows = [_Row(first, f"{first} to {last}" if last > first else str(first)) for first, last in spans]
        beyond = starts[-1] + step
    if totals[0] < rows[0].start:
        rows.insert(0, _Row(totals[0], f"under {rows[0].start}"))
    if totals[-1] >= beyond:
        rows.append(_Row(beyond, f"over {beyond - 1}"))
    return rows


def _likely_ends(result: Odds) -> tuple[int, int]:
    totals, below = list(result.probabilities), list(accumulate(result.probabilities.values()))
    return totals[bisect_left(below, _TAIL)], totals[bisect_left(below, 1 - _TAIL)]


def _table(answers: list[_Answer], rows: list[_Row]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column("Total", justify="right", no_wrap=True)
    for answer in answers:
        title = f"{one_line(answer.formula)}\n" if len(answers) > 1 else ""
        table.add_column(Text(title + _CELL.format("Chance", "At least")), overflow="fold")
    shares = [_shares(answer.odds, rows) for answer in answers]
    scale = _CHART_WIDTHS[len(answers)] / max(map(max, shares))
    columns = [_cells(answer.odds, rows, chances, scale) for answer, chances in zip(answers, shares, strict=True)]
    for row, *cells in zip(rows, *columns, strict=True):
        table.add_row(Text(row.label), *cells)
    return table


def _cells(result: Odds, rows: list[_Row], chances: list[float], scale: float) -> Iterator[Text]:
    lowest = next(iter(result.probabilities))
    in_one_row = sum(map(bool, chances)) == 1 and not result.left_out
    for at, (row, chance) in enumerate(zip(rows, chances, strict=True)):
        tail = math.fsum(chances[at:])
        numbers = _percent(chance, in_one_row) if chance else "", _percent(tail, row.start <= lowest) if tail else ""
        yield Text.assemble(_CELL.format(*numbers), (f" {_bar(chance * scale)}", "cyan"))


def _shares(result: Odds, rows: list[_Row]) -> list[float]:
    totals, chances = list(result.probabilities), list(result.probabilities.values())
    edges = [*(bisect_left(totals, row.start) for row in rows), len(totals)]
    return [math.fsum(chances[edges[at] : edges[at + 1]]) for at in range(len(rows))]


def _bar(length: float) -> str:
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * round(length)
    whole, half = divmod(round(length * 2), 2)
    return "█" * whole + "▌" * half
