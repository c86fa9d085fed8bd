"""The report's charts, as SVG to put in the page."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.running.simulation import Simulation, simulation_details
from roundkeeper.analysis.tuning.tuner import Tuning, tuning_details
from roundkeeper.common.terminal import printable

# Okabe and Ito's, which the colour-blind can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_MOST_ROWS = 16
_LONGEST_LABEL = 40
_WIDTH = 4.8
_STYLE: dict[Any, Any] = {
    # The browser sets the text, in whichever of its fonts has the letters.
    "svg.fonttype": "none",
    "svg.hashsalt": "roundkeeper",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


class Chart(NamedTuple):
    title: str
    svg: str


def charts(simulations: Sequence[Simulation], tuning: Tuning | None) -> list[Chart]:
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        # matplotlib only measures the text, so a letter that its own font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        found = [Chart(f"The chance {tuning_details(tuning).goal}, by value", _curve(tuning))] if tuning else []
        return [*found, *(_of_simulations(simulations) if simulations else ())]


def _of_simulations(simulations: Sequence[Simulation]) -> Iterator[Chart]:
    baseline, *variants = simulations
    shown, side, runs = simulations[: len(_COLOURS)], sentences.our_side(baseline), f"{sentences.runs_of(baseline)}s"
    names = sentences.our_names(baseline) if variants else list(baseline.combatants)
    # A variant may have another number of a creature.
    names = [name for name in names if all(name in each.combatants for each in shown)]
    part = _the_first(len(_COLOURS), len(simulations), "rulesets")
    yield Chart(f"How {runs} end{part}", _bars(shown, sentences.outcomes))
    if baseline.stages:
        yield Chart(f"How far {side} gets{part}", _bars(shown, _reached))
    if questions := [name for name in baseline.questions if all(name in each.questions for each in shown)]:
        title = f"Questions{_the_first(_MOST_ROWS, len(questions), 'questions')}{part}"
        yield Chart(title, _bars(shown, lambda each: {name: each.questions[name] for name in questions[:_MOST_ROWS]}))
    yield Chart(
        f"Who falls{_the_first(_MOST_ROWS, len(names), 'combatants')}{part}",
        _bars(shown, lambda each: {name: each.combatants[name]["falls"] for name in names[:_MOST_ROWS]}),
    )
    if 2 < len(baseline.fallen[side]) <= _MOST_ROWS:
        rows = _bars(
            shown, lambda each: {str(number): one for number, one in enumerate(each.fallen[side][:_MOST_ROWS])}
        )
        yield Chart(f"How many of {side} fall{part}", rows)
    if variants:
        yield Chart(f"Change in wins for {side}", _changes(baseline, variants))
    yield Chart(f"How long {runs} last{part}", _lengths(shown))


def _reached(simulation: Simulation) -> dict[str, Estimate]:
    stages = {f"{number}. {each['name']}": each["reached"] for number, each in enumerate(simulation.stages, 1)}
    return stages | {"The end": simulation.wins[sentences.our_side(simulation)]}


def _curve(tuning: Tuning) -> str:
    axes, in_order = _axes(3.2), tuning_details(tuning).in_order
    values, chances = ([each[key] for each in tuning.tried] for key in ("value", "chance"))
    places = values if in_order else list(range(len(values)))
    axes.axhline(tuning.wanted, color="#555555", linewidth=1, linestyle="--", label="wanted")
    style: dict[str, Any] = {"color": _COLOURS[0], "markersize": 3, "linewidth": 1, "label": "the search"}
    axes.errorbar(places, [each.value for each in chances], _reach(chances), fmt="o-" if in_order else "o", **style)
    if chance := tuning.chance:
        place, label = places[values.index(tuning.value)], _label(f"{value_text(tuning.value)}, on fresh dice")
        axes.errorbar([place], [chance.value], _reach([chance]), fmt="D", color=_COLOURS[1], capsize=3, label=label)
    if not in_order:
        axes.set_xticks(places, [_label(value_text(value)) for value in values], rotation=30, ha="right")
    elif all(isinstance(value, int) for value in values):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel(_label(tuning.key))
    axes.set_ylim(0, 1.02)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color="#e4e4e4")
    axes.figure.legend(loc="outside lower center", ncols=3)
    return _svg(axes)


def _the_first(most: int, number: int, things: str) -> str:
    return f" (the first {most} of {number} {things})" if number > most else ""


def _bars(simulations: Sequence[Simulation], rows_of: Callable[[Simulation], Mapping[str, Estimate]]) -> str:
    # An encounter that is a variant may have other sides, or fewer of one.
    rows, series = list(map(rows_of, simulations)), len(simulations)
    labels = list(dict.fromkeys(label for each in rows for label in each))
    axes = _axes(0.7 + len(labels) * (0.14 + 0.12 * series), simulations)
    height = 0.8 / series
    for index, each in enumerate(rows):
        estimates = [each.get(label, Estimate(0, 0, 0)) for label in labels]
        places = [row + (index - (series - 1) / 2) * height for row in range(len(labels))]
        values, reach = [estimate.value for estimate in estimates], _reach(estimates)
        axes.barh(places, values, height, xerr=reach, color=_COLOURS[index], error_kw={"linewidth": 1})
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _label_rows(axes, labels)
    _legend(axes, simulations)
    return _svg(axes)


def _changes(baseline: Simulation, variants: Sequence[Simulation]) -> str:
    side = sentences.our_side(baseline)
    changes = [Estimate(*(100 * number for number in each.change.wins[side])) for each in variants if each.change]
    axes = _axes(1.1 + 0.28 * len(changes))
    axes.axvline(0, color="#555555", linewidth=1)
    points = [change.value for change in changes]
    axes.errorbar(points, range(len(changes)), xerr=_reach(changes), fmt="o", color=_COLOURS[1], capsize=3)
    axes.set_xlabel("points, from the baseline")
    _label_rows(axes, [each.name for each in variants])
    return _svg(axes)


def _lengths(simulations: Sequence[Simulation]) -> str:
    axes = _axes(2.4, simulations)
    for colour, each in zip(_COLOURS, simulations, strict=False):
        lengths = dict(sorted(simulation_details(each).sums.lengths.items()))
        axes.plot(
            list(lengths), [fights / each.fights for fights in lengths.values()], marker="o", markersize=3, color=colour
        )
    axes.set_xlabel("rounds")
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _legend(axes, simulations)
    return _svg(axes)


def _axes(height: float, in_legend: Sequence[Simulation] = ()) -> Axes:
    legend_height = 0.2 * len(in_legend) if len(in_legend) > 1 else 0
    return Figure((_WIDTH, height + legend_height), layout="constrained").add_subplot()


def _reach(estimates: Sequence[Estimate]) -> list[list[float]]:
    return [[each.value - each.low for each in estimates], [each.high - each.value for each in estimates]]


def _label_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), [_label(label) for label in labels])
    axes.set_ylim(max(1, len(labels)) - 0.5, -0.5)
    axes.grid(axis="x", color="#e4e4e4")
    axes.set_axisbelow(True)


def _legend(axes: Axes, simulations: Sequence[Simulation]) -> None:
    if len(simulations) > 1:
        handles = [Patch(color=colour) for colour in _COLOURS[: len(simulations)]]
        axes.figure.legend(handles, [_label(each.name) for each in simulations], loc="outside lower center")


def _label(name: str) -> str:
    """Cut in the middle, since variants often differ only at the end."""
    name, half = " ".join(printable(name).split()), _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[: half - 1]}…{name[-half:]}"


def _svg(axes: Axes) -> str:
    text, figure = io.StringIO(), axes.figure
    assert isinstance(figure, Figure)
    figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    # Inside HTML it needs no prologue, namespaces or fixed size.
    return re.sub(r'(?s)^.*?<svg [^>]*?(viewBox="[^"]*")[^>]*>', r"<svg \1>", text.getvalue(), count=1)
