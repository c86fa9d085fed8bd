"""The two kinds of chart, as the data that `templates/charts.html` draws.

Positions are percentages of the chart's width or height, so a chart fits any screen and its text keeps its size.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor, log10
from typing import NamedTuple

from roundkeeper.analysis.estimates import Estimate

_MOST_STEPS = 6


class Axis(NamedTuple):
    """A scale from its first tick to its last. `form` is the format of a tick's label."""

    ticks: Sequence[float]
    form: str
    title: str = ""

    def at(self, value: float) -> str:
        return f"{(value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]):.2%}"

    def down(self, value: float) -> str:
        """An upright axis is measured from the top."""
        return self.at(self.ticks[0] + self.ticks[-1] - value)


CHANCES = Axis([0, 0.25, 0.5, 0.75, 1], "{:.0%}")


def axis_over(values: Sequence[float], form: str, title: str = "", finest: float = 0.001) -> Axis:
    """An axis that takes in these values, in round steps that are no smaller than `finest`."""
    low, high = min(values), max(values)
    steps = (digit * 10**power for power in count(floor(log10(finest))) for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MOST_STEPS)
    first = floor(low / step)
    return Axis([number * step for number in range(first, max(first + 1, ceil(high / step)) + 1)], form, title)


@dataclass(frozen=True)
class RowChart:
    """A chart with a labelled row for each thing, and in each row a bar or a dot for each series.

    `line` is a value to mark across all the rows, and `form` is the format of the figure beside each bar.
    """

    title: str
    rows: Sequence[tuple[str, Sequence[Estimate | None]]]
    legend: Sequence[str] = ()
    axis: Axis = CHANCES
    form: str = ""
    line: float | None = None
    has_bars: bool = True


@dataclass(frozen=True)
class LineChart:
    """A chart with a line for each series, through its estimates. `line` is a height to mark across it."""

    title: str
    series: Sequence[Mapping[float, Estimate]]
    legend: Sequence[str]
    across: Axis
    up: Axis
    line: float | None = None
