"""Which charts a report has, and what is in each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.drawing import CHANCES, LineChart, RowChart, axis_over
from roundkeeper.analysis.running.simulation import Simulation, simulation_details
from roundkeeper.analysis.tuning.tuner import Tuning, tuning_details

# The report's style sheet has a colour for each series.
_MOST_SERIES = 6
_MOST_ROWS = 16


def charts(simulations: Sequence[Simulation], tuning: Tuning | None) -> list[RowChart | LineChart]:
    return [*([_of_tuning(tuning)] if tuning else ()), *(_of_simulations(simulations) if simulations else ())]


def _of_simulations(simulations: Sequence[Simulation]) -> Iterator[RowChart | LineChart]:
    baseline, *variants = simulations
    shown, side, runs = simulations[:_MOST_SERIES], sentences.our_side(baseline), f"{sentences.runs_of(baseline)}s"
    legend = [each.name for each in shown] if variants else []
    part = _the_first(_MOST_SERIES, len(simulations), "rulesets")

    def bars(title: str, rows_of: Callable[[Simulation], Mapping[str, Estimate]], things: str = "rows") -> RowChart:
        # A variant may have other sides, or another number of a creature.
        series = list(map(rows_of, shown))
        labels = list(dict.fromkeys(label for each in series for label in each))
        rows = [(label, [each.get(label) for each in series]) for label in labels[:_MOST_ROWS]]
        return RowChart(title + _the_first(_MOST_ROWS, len(labels), things) + part, rows, legend)

    def falls(each: Simulation) -> dict[str, Estimate]:
        names = sentences.our_names(each) if variants else each.combatants
        return {name: each.combatants[name]["falls"] for name in names}

    yield bars(f"How {runs} end", sentences.outcomes)
    if baseline.stages:
        yield bars(f"How far {side} gets", _reached)
    if baseline.questions:
        yield bars("Questions", lambda each: each.questions, "questions")
    yield bars("Who falls", falls, "combatants")
    if 2 < len(baseline.fallen[side]) <= _MOST_ROWS:
        yield bars(
            f"How many of {side} fall", lambda each: {str(n or "None"): it for n, it in enumerate(each.fallen[side])}
        )
    if variants:
        yield _changes(variants, side)
    lengths = list(map(_lengths, shown))
    across = axis_over([rounds for each in lengths for rounds in each], "{:,}", "rounds", finest=1)
    up = axis_over([0, *(share.value for each in lengths for share in each.values())], "{:.0%}", finest=0.01)
    yield LineChart(f"How long {runs} last{part}", lengths, legend, across, up)


def _the_first(most: int, number: int, things: str) -> str:
    return f" (the first {most} of {number} {things})" if number > most else ""


def _reached(simulation: Simulation) -> dict[str, Estimate]:
    stages = {f"{number}. {each['name']}": each["reached"] for number, each in enumerate(simulation.stages, 1)}
    return stages | {"The end": simulation.wins[sentences.our_side(simulation)]}


def _changes(variants: Sequence[Simulation], side: str) -> RowChart:
    points = [Estimate(*(100 * share for share in each.change.wins[side])) for each in variants if each.change]
    axis = axis_over([0, *(end for each in points for end in each)], "{:zg}", "points, from the baseline", finest=0.1)
    rows = [(variant.name, [change]) for variant, change in zip(variants, points, strict=True)]
    return RowChart(f"Change in wins for {side}", rows, axis=axis, form="{:+z.1f}", line=0, has_bars=False)


def _lengths(simulation: Simulation) -> dict[float, Estimate]:
    """The share of fights of each length, drawn without its interval."""
    lengths = simulation_details(simulation).totals.lengths
    return {rounds: Estimate(*[lengths[rounds] / simulation.fights] * 3) for rounds in sorted(lengths)}


def _of_tuning(tuning: Tuning) -> RowChart | LineChart:
    details, searched = tuning_details(tuning), [(each["value"], each["chance"]) for each in tuning.tried]
    title = f"The chance {details.goal}, by value"
    legend = ["the search", *([f"{value_text(tuning.value)}, on fresh dice"] if tuning.chance else ())]
    if not details.in_order:
        rows = [(value_text(it), [chance, tuning.chance if it == tuning.value else None]) for it, chance in searched]
        return RowChart(title, rows, legend, line=tuning.wanted, has_bars=False)
    values = [value for value, _ in searched]
    finest = 1 if all(isinstance(value, int) for value in values) else 0.001
    across = axis_over(values, "{:z,.12g}", tuning.key, finest)
    series = [dict(searched), {tuning.value: tuning.chance} if tuning.chance else {}]
    return LineChart(title, series, legend, across, CHANCES, tuning.wanted)
