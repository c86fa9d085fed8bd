"""Filling in a page's template, with users' text kept as text."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from roundkeeper.analysis.wording import percent
from roundkeeper.common.terminal import one_line

_LONGEST_LABEL = 48


def rendered(template: str, **values: object) -> bytes:
    environment = Environment(
        loader=PackageLoader("roundkeeper.analysis.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_harmless,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=percent, shortened=_shortened)
    return environment.get_template(template).render(values).encode(errors="replace")


def _shortened(label: str) -> str:
    """A chart's label is cut in the middle, since variants often differ only at the end."""
    half = _LONGEST_LABEL // 2
    return label if len(label) <= _LONGEST_LABEL else f"{label[: half - 1]}…{label[-half:]}"


def _harmless(value: object) -> object:
    """Escaping leaves control characters alone, so they are removed here. What a macro has made is safe already."""
    return one_line(value) if isinstance(value, str) and not hasattr(value, "__html__") else value
