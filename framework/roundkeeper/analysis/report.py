"""Results as one page that needs no other file, for the group to read."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from roundkeeper.analysis import sentences
from roundkeeper.analysis.charts import charts
from roundkeeper.analysis.page_data import Result, page_of, simulations_in, stopped_early
from roundkeeper.analysis.tables import matchups
from roundkeeper.analysis.tuning import Tuning
from roundkeeper.common.terminal import one_line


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


def rendered(template: str, **values: object) -> bytes:
    environment = Environment(
        loader=PackageLoader("roundkeeper.analysis"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_harmless,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(values).encode(errors="replace")


def _harmless(value: object) -> object:
    """Escaping leaves control characters alone. A chart is markup, and has seen to its own labels."""
    return one_line(value) if isinstance(value, str) and not hasattr(value, "__html__") else value
