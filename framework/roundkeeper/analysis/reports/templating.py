"""Filling in a page's template, with users' text kept as text."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from roundkeeper.common.terminal import one_line


def rendered(template: str, **values: object) -> bytes:
    environment = Environment(
        loader=PackageLoader("roundkeeper.analysis.reports"),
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
