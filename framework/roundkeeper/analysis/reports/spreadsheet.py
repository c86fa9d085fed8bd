"""Results as CSV: one figure a row, so that a spreadsheet can filter and pivot them."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Mapping
from typing import Any

from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.reports.summaries import PartyNote, Result, simulations_in
from roundkeeper.analysis.running.measures import FALLEN, MUTUAL_DEFEAT, QUESTION, ROUNDS, SPENT, UNFINISHED, MeasureKey
from roundkeeper.analysis.tuning.tuner import Tuning
from roundkeeper.common.terminal import one_line

_HEADINGS = ("rules", "fights", "seed", "measure", "subject", "value", "low", "high")
_OF_A_CHANGE = ("change", "change_low", "change_high")
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def spreadsheet(result: Result, party: PartyNote | None) -> bytes:
    """A byte order mark tells Excel that the file is UTF-8. Only an adventure has the column `stage`."""
    text, simulations = io.StringIO(), simulations_in(result)
    headings = [*_HEADINGS, *(_OF_A_CHANGE if len(simulations) > 1 else ())]
    writer = csv.DictWriter(text, [*headings, *(["stage"] if simulations and simulations[0].stages else ())])
    writer.writeheader()

    def write(name: str, fights: int, seed: int, key: MeasureKey, *numbers: float, **more: str) -> None:
        cells = [_as_text(name), fights, seed, *map(_as_text, key), *(f"{number:z.6f}" for number in numbers)]
        writer.writerow(dict(zip(headings, cells, strict=False)) | more)

    if party:
        writer.writerow({"measure": "party_rested", "subject": _as_text(party.condition), "value": int(party.rested)})
    if isinstance(result, Tuning):
        for tried in result.tried:
            name = f"{result.key}={value_text(tried['value'])}"
            write(name, tried["fights"], result.seed, ("tried", value_text(tried["value"])), *tried["chance"])
        if result.simulation and result.chance:
            key = "chance", value_text(result.value)
            write(result.simulation.name, result.simulation.fights, result.seed, key, *result.chance)
    for each in simulations:
        changes = dict(_by_key(vars(each.change))) if each.change else {}
        for key, estimate in _by_key(vars(each)):
            write(each.name, each.fights, each.seed, key, *estimate, *changes.get(key, ()))
        for number, stage in enumerate(each.stages, 1):
            for key, estimate in _by_key(stage) if stage["fights"] else ():
                write(each.name, stage["fights"], each.seed, key, *estimate, stage=_as_text(_numbered(number, stage)))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _by_key(figures: Mapping[str, Any]) -> Iterator[tuple[MeasureKey, Estimate]]:
    yield from ((("wins", side), estimate) for side, estimate in figures["wins"].items())
    yield from ((key, figures[key[0]]) for key in (MUTUAL_DEFEAT, UNFINISHED, ROUNDS))
    for subject, measures in (*figures["combatants"].items(), *figures["rules"].items()):
        yield from (((measure, subject), estimate) for measure, estimate in measures.items() if measure != "spent")
        yield from (((SPENT + counter, subject), estimate) for counter, estimate in measures.get("spent", {}).items())
    yield from (((QUESTION, name), estimate) for name, estimate in figures["questions"].items())
    for side, estimates in figures["fallen"].items():
        yield from (((f"{FALLEN}{number}", side), estimate) for number, estimate in enumerate(estimates))
    for side, ends in (figures.get("tactics_range") or {}).items():
        yield from (((f"tactics_range.{end}", side), estimate) for end, estimate in ends.items())
    if figures.get("completed"):
        yield ("completed", ""), figures["completed"]
        for number, stage in enumerate(figures["stages"], 1):
            yield ("reached", _numbered(number, stage)), stage["reached"]


def _numbered(number: int, stage: Mapping[str, Any]) -> str:
    return f"{number}. {stage['name']}"


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    # Where the list separator is a semicolon, a spreadsheet starts a new cell there even between quotes.
    name = one_line(name).replace(";", ",")
    return f"'{name}" if name.lstrip().startswith(_FORMULA_SIGNS) else name
