"""Results as tables of text, which the terminal and the report each lay out in their own way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundkeeper.analysis import sentences
from roundkeeper.analysis.estimates import Estimate, is_shown
from roundkeeper.analysis.simulation import SHARES, Simulation

_COLUMNS = {
    "falls": "Falls",
    "dies": "Dies",
    "hit_rate": "Hit rate",
    "damage_dealt": "Deals",
    "damage_taken": "Takes",
}


class Table(NamedTuple):
    """The first column holds names, and the others figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""


def tables(simulations: Sequence[Simulation], in_full: bool) -> list[Table]:
    """Of one simulation, or of a baseline and its variants. A comparison has every combatant only `in_full`."""
    baseline, *variants = simulations
    if not variants:
        return [table for table in (_outcomes(baseline), _combatants(baseline), _rules(simulations)) if table.rows]
    found = [_changes(baseline, variant) for variant in variants] if in_full or len(variants) < 3 else []
    if len(variants) > 1:
        found.insert(0, _overview(simulations))
    found.append(_rules(simulations))
    if in_full:
        found += [_combatants(each)._replace(title=f"Combatants under {each.name}") for each in simulations]
    return [table for table in found if table.rows]


def _outcomes(simulation: Simulation) -> Table:
    rows = [(label, sentences.chance(estimate)) for label, estimate in sentences.outcomes(simulation).items()]
    return Table(("Outcome", "Estimate (95% interval)"), [*rows, ("Rounds", sentences.average(simulation.rounds))])


def _combatants(simulation: Simulation) -> Table:
    rows = [
        [name, *(_value(measure, measures.get(measure)) for measure in _COLUMNS)]
        for name, measures in simulation.combatants.items()
    ]
    return Table(["Combatant", *_COLUMNS.values()], rows)


def _rules(simulations: Sequence[Simulation]) -> Table:
    under = ["Under"] * (len(simulations) > 1)
    rows = [
        [rule, *[each.name] * len(under), sentences.percent(measures["fires_in"].value), _times(measures["times"])]
        for each in simulations
        for rule, measures in each.rules.items()
    ]
    return Table(["House rule", *under, "Fires in", "Times a fight"], rows)


def _overview(simulations: Sequence[Simulation]) -> Table:
    side = sentences.our_side(simulations[0])
    rows = [
        (
            each.name,
            sentences.percent(each.wins[side].value),
            sentences.shift(each.change.wins[side], 100) if each.change else "baseline",
            f"{each.rounds.value:,.2f}",
        )
        for each in simulations
    ]
    return Table(("Rules", f"Won by {side}", "Change in points (95%)", "Rounds"), rows)


def _changes(baseline: Simulation, variant: Simulation) -> Table:
    rows = [
        (
            label,
            _value(measure, before),
            _value(measure, after),
            sentences.shift(change, 100 if measure in SHARES else 1),
        )
        for label, measure, before, after, change in _compared(baseline, variant)
    ]
    return Table(("Outcome", "Baseline", "Variant", "Change (95% interval)"), rows, variant.name)


def _compared(baseline: Simulation, variant: Simulation) -> Iterator[tuple[str, str, Estimate, Estimate, Estimate]]:
    change = variant.change
    assert change is not None
    before, after = sentences.outcomes(baseline), sentences.outcomes(variant)
    for label, difference in sentences.outcomes(change).items():
        yield label, "wins", before[label], after[label], difference
    yield "Rounds", "rounds", baseline.rounds, variant.rounds, change.rounds
    # A variant may have another number of a creature.
    for name in filter(variant.combatants.__contains__, sentences.our_names(baseline)):
        for measure in ("falls", "dies"):
            was, now, by = (each.combatants[name][measure] for each in (baseline, variant, change))
            if measure == "falls" or is_shown(by):
                yield f"{name} {measure}", measure, was, now, by


def _value(measure: str, estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    return sentences.percent(estimate.value) if measure in SHARES else f"{estimate.value:,.2f}"


def _times(times: Estimate) -> str:
    return "never" if not times.value else "<0.01" if times.value < 0.005 else f"{times.value:,.2f}"
