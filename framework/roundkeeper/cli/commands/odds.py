"""`roundkeeper odds`."""

from __future__ import annotations

import sys
from typing import Any

import click
from rich.table import Table
from rich.text import Text

from roundkeeper.analysis.odds_table import LEFT_OUT, FormulaOdds, OddsRow, cells_of, rows_for, summary
from roundkeeper.cli.formula_options import FormulaCommand, rounding_option
from roundkeeper.cli.options import json_option, print_json
from roundkeeper.common.terminal import one_line, say, show
from roundkeeper.dice.odds import odds

_SIDE_BY_SIDE = 3
# For so many formulas side by side, within 80 columns.
_CHART_WIDTHS = {1: 42, 2: 12, 3: 3}
_CELL = "{:>7}  {:>8}"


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
    answers = [FormulaOdds(formula.strip(), odds(formula.strip(), rounding=rounding)) for formula in formulas]
    if as_json:
        records = list(map(_record, answers))
        print_json(records[0] if len(records) == 1 else records)
        return
    for answer in answers:
        say(f"{one_line(answer.formula)}: {summary(answer)}")
    rolls = [answer for answer in answers if not answer.is_test]
    rows = rows_for([answer.odds for answer in rolls]) if rolls else []
    for start in range(0, len(rolls), _SIDE_BY_SIDE):
        say("")
        show(_table(rolls[start : start + _SIDE_BY_SIDE], rows))
    if any(answer.odds.left_out for answer in answers):
        say(f"\n{LEFT_OUT}", "quiet")


def _record(answer: FormulaOdds) -> dict[str, Any]:
    result = answer.odds
    return {
        "formula": answer.formula,
        "mean": result.mean,
        "spread": result.spread,
        "probabilities": result.probabilities,
        "at_least": {total: min(1.0, tail) for total, tail in zip(result.probabilities, answer.tails, strict=True)},
        "left_out": result.left_out,
    }


def _table(answers: list[FormulaOdds], rows: list[OddsRow]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column("Total", justify="right", no_wrap=True)
    for answer in answers:
        title = f"{one_line(answer.formula)}\n" if len(answers) > 1 else ""
        table.add_column(Text(title + _CELL.format("Chance", "At least")), overflow="fold")
    columns = [list(cells_of(answer.odds, rows)) for answer in answers]
    scale = _CHART_WIDTHS[len(answers)] / max(cell.share for column in columns for cell in column)
    for row, *cells in zip(rows, *columns, strict=True):
        texts = [(_CELL.format(each.chance, each.at_least), (f" {_bar(each.share * scale)}", "cyan")) for each in cells]
        table.add_row(Text(row.label), *(Text.assemble(*parts) for parts in texts))
    return table


def _bar(length: float) -> str:
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * round(length)
    whole, half = divmod(round(length * 2), 2)
    return "█" * whole + "▌" * half
