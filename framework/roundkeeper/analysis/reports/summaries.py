"""All that is said of a result, which the terminal, the report and the browser each lay out in their own way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.analysis import wording
from roundkeeper.analysis.coaching.coach import Coaching, coaching_details
from roundkeeper.analysis.comparing.comparison import Comparison
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.cautions import cautions, left_out
from roundkeeper.analysis.reports.tables import Table, changes_found, tables, values_tried
from roundkeeper.analysis.running.not_played import not_played
from roundkeeper.analysis.running.simulation import Simulation, simulation_details
from roundkeeper.analysis.tuning.tuner import Tuning, tuning_details
from roundkeeper.common.names import counted
from roundkeeper.engine.encounter import Setup

Result: TypeAlias = Simulation | Comparison | Tuning


class Summary(NamedTuple):
    """The sentences and tables that tell of one result."""

    title: str
    heading: str
    findings: list[str]
    warnings: list[str]
    tables: list[Table]
    tactics: list[str]


class PartyNote(NamedTuple):
    """Which party some figures are for. Its `condition` says who is hurt, dead or away."""

    rested: bool
    condition: str

    def in_words(self, advice: str = "") -> str:
        which = "fully rested" if self.rested else f"as it is{advice}"
        return f"These figures are for the party {which}{': ' * bool(self.condition)}{self.condition}."


def simulations_in(result: Result) -> Sequence[Simulation]:
    """One simulation, or a baseline and its variants. A tuning has one only once its value is being checked."""
    if isinstance(result, Comparison):
        return [result.baseline, *result.variants]
    return [result] if isinstance(result, Simulation) else [result.simulation] if result.simulation else []


def summary_of(result: Result | Coaching, in_full: bool) -> Summary:
    if isinstance(result, Coaching):
        setup, had_few_fights = coaching_details(result).setup, coaching_details(result).had_few_fights
        warnings = ["with so few fights, better tactics may have been missed; allow more fights"] * had_few_fights
        warnings += left_out(not_played(setup))
        return Summary(setup.title, _of_a_search(setup, result), result.findings, warnings, changes_found(result), [])
    simulations = simulations_in(result)
    warnings, tactics = (cautions(simulations), sentences.tactics(simulations)) if simulations else ([], [])
    if isinstance(result, Tuning):
        setup, good_to = tuning_details(result).setup, tuning_details(result).good_to
        if not simulations:
            warnings += left_out(not_played(setup))
        if good_to:
            warnings.insert(0, f"with so few fights the chance may be {wording.points(good_to)} off; allow more fights")
        shown = [values_tried(result), *(tables(simulations, in_full) if simulations and in_full else ())]
        return Summary(setup.title, _of_a_search(setup, result), [result.verdict], warnings, shown, tactics)
    title, heading = simulation_details(simulations[0]).setup.title, sentences.heading(simulations)
    return Summary(title, heading, sentences.findings(simulations), warnings, tables(simulations, in_full), tactics)


def _of_a_search(setup: Setup, result: Tuning | Coaching) -> str:
    fights = counted(result.fights, "run" if setup.adventure else "fight")
    return f"{setup.title} under {setup.rules.ruleset.name}: {fights} in all, seed {result.seed}"


def stopped_early(result: Result | Coaching) -> list[str]:
    """The warning, for work that was cut short."""
    if isinstance(result, Coaching):
        is_cut_short = coaching_details(result).interrupted
        return ["stopped early, so the search is not whole and its figures may be too hopeful"] if is_cut_short else []
    if isinstance(result, Tuning):
        return ["stopped early, before the value was checked in full"] if tuning_details(result).interrupted else []
    first = simulations_in(result)[0]
    fights = counted(first.fights, sentences.runs_of(first))
    return [f"stopped early, so these figures are from {fights}"] if simulation_details(first).interrupted else []


def summary_data(result: Result | Coaching) -> dict[str, Any]:
    """The summary as plain data, with the `figures` that `--json` prints."""
    summary = summary_of(result, in_full=True)
    shown = [table._asdict() for table in summary.tables]
    return summary._asdict() | {"tables": shown, "figures": result.as_dict()}
