"""Results as one page that needs no other file, for the group to read."""

from __future__ import annotations

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from roundkeeper.analysis import sentences
from roundkeeper.analysis.charts import charts
from roundkeeper.analysis.simulation import Simulation, background_of
from roundkeeper.analysis.tables import tables
from roundkeeper.common.terminal import one_line


def report(simulations: Sequence[Simulation], cautions: Sequence[str]) -> bytes:
    """Of one simulation, or of a baseline and its variants."""
    return rendered(
        "report.html",
        title=background_of(simulations[0]).setup.name,
        heading=sentences.heading(simulations),
        findings=sentences.findings(simulations),
        cautions=cautions,
        charts=charts(simulations),
        tables=tables(simulations, in_full=True),
        tactics=sentences.tactics(simulations),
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
