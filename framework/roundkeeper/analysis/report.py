"""Results as one page that needs no other file, for the group to read."""

from __future__ import annotations

from roundkeeper.analysis import sentences
from roundkeeper.analysis.charts import charts
from roundkeeper.analysis.page_data import Result, page_of, simulations_in, stopped_early
from roundkeeper.analysis.tables import matchups
from roundkeeper.analysis.templating import rendered
from roundkeeper.analysis.tuning import Tuning


def report(result: Result) -> bytes:
    page, simulations = page_of(result, in_full=True), simulations_in(result)
    return rendered(
        "report.html",
        title=page.title,
        heading=page.heading,
        findings=page.findings,
        cautions=[*stopped_early(result), *page.warnings],
        charts=charts(simulations, result if isinstance(result, Tuning) else None),
        tables=[*page.tables, *(matchups(simulations[0]) if simulations else ())],
        tactics=page.tactics,
        caveat=sentences.CAVEAT,
        paired=len(simulations) > 1,
    )
