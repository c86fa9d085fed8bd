"""Results as CSV: one figure a row, so that a spreadsheet can filter and pivot them."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

from roundkeeper.analysis.batches import MUTUAL_DEFEAT, ROUNDS, UNFINISHED, Key
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.simulation import Figures, Simulation
from roundkeeper.common.terminal import one_line

_HEADINGS = ("rules", "fights", "seed", "measure", "subject", "value", "low", "high")
_OF_A_CHANGE = ("change", "change_low", "change_high")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def spreadsheet(simulations: Sequence[Simulation]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    headings = _HEADINGS + _OF_A_CHANGE * (len(simulations) > 1)
    writer.writerow(headings)
    for each in simulations:
        changes = _by_key(each.change) if each.change else {}
        for (measure, subject), estimate in _by_key(each).items():
            numbers = [f"{number:z.6f}" for number in (*estimate, *changes.get((measure, subject), ()))]
            row = [_as_text(each.name), each.fights, each.seed, measure, _as_text(subject), *numbers]
            writer.writerow(row + [""] * (len(headings) - len(row)))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _by_key(figures: Figures) -> dict[Key, Estimate]:
    found = {("wins", side): estimate for side, estimate in figures.wins.items()}
    found |= {MUTUAL_DEFEAT: figures.mutual_defeat, UNFINISHED: figures.unfinished, ROUNDS: figures.rounds}
    for subject, measures in (*figures.combatants.items(), *figures.rules.items()):
        found |= {(measure, subject): estimate for measure, estimate in measures.items()}
    return found


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    # Where the list separator is a semicolon, a spreadsheet starts a new cell there even between quotes.
    name = one_line(name).replace(";", ",")
    return f"'{name}" if name.lstrip().startswith(_FORMULA_SIGNS) else name
