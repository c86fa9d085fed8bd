"""Results as one page that needs no other file, for the group to read."""

from __future__ import annotations

from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.charts import charts
from roundkeeper.analysis.reports.summaries import PartyNote, Result, simulations_in, stopped_early, summary_of
from roundkeeper.analysis.reports.tables import matchups
from roundkeeper.analysis.reports.templating import rendered
from roundkeeper.analysis.tuning.tuner import Tuning


def report(result: Result, party: PartyNote | None) -> bytes:
    summary, simulations = summary_of(result, in_full=True), simulations_in(result)
    return rendered(
        "report.html",
        summary=summary,
        party=party.in_words() if party else "",
        cautions=[*stopped_early(result), *summary.warnings],
        charts=charts(simulations, result if isinstance(result, Tuning) else None),
        tables=[*summary.tables, *(matchups(simulations[0]) if simulations else ())],
        caveat=sentences.CAVEAT,
        paired=len(simulations) > 1,
    )
