"""Results as tables of text, which the terminal and the report each lay out in their own way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.analysis import wording
from roundkeeper.analysis.coaching.coach import Coaching
from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.analysis.estimates import Estimate, is_shown
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.cautions import rules_to_tell_of
from roundkeeper.analysis.reports.matchups import MOST_ROWS, who_hits_whom
from roundkeeper.analysis.running.figures import Figures, is_a_chance, stage_figures
from roundkeeper.analysis.running.simulation import Simulation, simulation_details
from roundkeeper.analysis.tuning.tuner import Tuning, tuning_details
from roundkeeper.common.names import listing

# Any more who fall share one column, and any more questions are left out of an overview.
_MOST_FALLEN = 5
_MOST_QUESTIONS = 2
_NOTHING = Estimate(0, 0, 0)
# A row's label and measure, its figure under the baseline and under the variant, and the change.
_ComparedRow: TypeAlias = tuple[str, str, Estimate, Estimate, Estimate]
_COLUMNS = {
    "falls": "Falls",
    "dies": "Dies",
    "hit_rate": "Hit rate",
    "damage_dealt": "Deals",
    "damage_taken": "Takes",
}


class Table(NamedTuple):
    """A table of text. Its first column holds names, and the others hold figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""


def tables(simulations: Sequence[Simulation], in_full: bool) -> list[Table]:
    """The tables of one simulation, or of a comparison, which lists every combatant only if `in_full` is true."""
    baseline, *variants = simulations
    if not variants:
        return [table for table in _of_one(baseline, in_full) if table.rows]
    found = (
        [table for variant in variants for table in _changes(baseline, variant)] if in_full or len(variants) < 3 else []
    )
    if len(variants) > 1:
        found.insert(0, _overview(simulations))
    found.append(_rules(simulations, in_full or len(variants) < 3))
    if in_full:
        found += [_combatants(each)._replace(title=f"Combatants under {each.name}") for each in simulations]
    return [table for table in found if table.rows]


def _of_one(simulation: Simulation, in_full: bool) -> Iterator[Table]:
    yield from (
        _outcomes(simulation),
        _endings(simulation),
        _waves(simulation),
        _questions(simulation),
        _stages(simulation),
        _ranges(simulation),
    )
    yield from (_combatants(simulation), _fallen(simulation), _spent(simulation), _rules([simulation]))
    details = simulation_details(simulation)
    for number, figures in enumerate(stage_figures(details.totals, details.setup), 1):
        if figures:
            title = f"Fight {number}, {simulation.stages[number - 1]['name']}, when it is reached"
            parts = (
                (_outcomes, _endings, _waves, _questions, _combatants, _fallen, _spent) if in_full else (_questions,)
            )
            first, *rest = [part(figures) for part in parts]
            yield from (first._replace(title=title), *rest)


def _outcomes(figures: Figures) -> Table:
    rows = [(label, wording.chance(estimate)) for label, estimate in sentences.outcomes(figures).items()]
    return Table(("Outcome", "Estimate (95% interval)"), [*rows, ("Rounds", wording.average(figures.rounds))])


def _endings(figures: Figures) -> Table:
    rows = [(_ending(each), wording.chance(each["chance"])) for each in figures.endings]
    return Table(("How it ends", "Chance (95% interval)"), rows)


def _ending(ending: dict[str, Any]) -> str:
    return f"Won by {ending['winner'] or 'nobody'}: {ending['why']}"


def _waves(figures: Figures) -> Table:
    rows = [(name, wording.chance(each["arrives"])) for name, each in figures.combatants.items() if "arrives" in each]
    return Table(("Wave", "Arrives before the end"), rows)


def _questions(figures: Figures) -> Table:
    rows = [(name, wording.chance(estimate)) for name, estimate in figures.questions.items()]
    return Table(("Question", "Chance (95% interval)"), rows)


def _stages(simulation: Simulation) -> Table:
    adventure = simulation_details(simulation).setup.adventure
    rows = [
        (
            f"{number}. {each['name']}",
            wording.chance(each["reached"]),
            *((_value("wins", each["wins"][stage.side]), _value("rounds", each["rounds"])) if each["fights"] else "--"),
        )
        for number, (stage, each) in enumerate(
            zip(adventure.stages if adventure else (), simulation.stages, strict=True), 1
        )
    ]
    return Table(("Fight", "Reached (95% interval)", "Then won", "Rounds"), rows)


def _ranges(simulation: Simulation) -> Table:
    rows = [
        (f"Won by {side}, at {end}", wording.chance(extreme.wins), extreme.ways)
        for side, extremes in (simulation_details(simulation).ranges or {}).items()
        for end, extreme in zip(("least", "most"), extremes, strict=True)
    ]
    return Table(("By how they fight", "Estimate (95% interval)", "With the tactics"), rows)


def changes_found(coaching: Coaching) -> list[Table]:
    """For each side that could do better, its changes in order. Each row has those above it too."""
    return [
        Table(
            ("Tactics", "Wins (95% interval)", "Worth, in points"),
            [
                ("As written", wording.chance(coaching.as_written[side]), ""),
                *(
                    (f"+ {each['does']}", wording.chance(each["wins"]), wording.shift(each["worth"], 100))
                    for each in own
                ),
            ],
            f"Coaching {side}",
        )
        for side, own in coaching.changes.items()
        if own
    ]


def _combatants(figures: Figures) -> Table:
    rows = [
        [name, *(_value(measure, measures.get(measure)) for measure in _COLUMNS)]
        for name, measures in figures.combatants.items()
    ]
    return Table(["Combatant", *_COLUMNS.values()], rows)


def _fallen(figures: Figures) -> Table:
    """If every side has one member the table is empty, since the column `Falls` says the same."""
    most = max(map(len, figures.fallen.values()), default=1) - 1
    last = min(most, _MOST_FALLEN)
    rows = []
    for side, estimates in figures.fallen.items() if most > 1 else ():
        shares = [each.value for each in estimates]
        columns = [*shares[:last], *([sum(shares[last:])] if shares[last:] else [])]
        cells = [wording.percent(min(1, share)) for share in columns] + ["-"] * (last + 1 - len(columns))
        rows.append([side, *cells, f"{sum(number * share for number, share in enumerate(shares)):,.2f}"])
    return Table(["How many fall", *map(str, range(last)), f"{last}+" if most > last else str(last), "Average"], rows)


def _spent(figures: Figures) -> Table:
    rows = [
        (f"{name}'s {counter.replace('_', ' ')}", wording.average(estimate))
        for name, measures in figures.combatants.items()
        for counter, estimate in measures["spent"].items()
        if estimate.value
    ]
    return Table(("Spent", f"In the average {sentences.runs_of(figures)}"), rows)


def matchups(simulation: Simulation) -> list[Table]:
    """A table of who hits whom for each fight."""
    fights: dict[str, dict[tuple[str, ...], None]] = {}
    for each in who_hits_whom(simulation_details(simulation).setup):
        attackers, targets = (listing(each[key], "and") for key in ("attackers", "targets"))
        figures = f"{each['hits']:.0%}", f"{each['damage']:,.1f}", f"{each['fells']:.0%}"
        fights.setdefault(each["fight"], {})[attackers, each["weapon"], targets, *figures] = None
    return [
        Table(
            ("Attacker", "With", "Against", "Hits", "Damage", "Fells"),
            list(rows),
            "Who hits whom"
            + (f" in {fight}" if simulation.stages else "")
            + (f" (the first {MOST_ROWS} pairings)" if len(rows) == MOST_ROWS else ""),
        )
        for fight, rows in fights.items()
    ]


def values_tried(tuning: Tuning) -> Table:
    rows = [(value_text(each["value"]), f"{each['fights']:,}", wording.chance(each["chance"])) for each in tuning.tried]
    return Table(
        (tuning.key, "Runs" if tuning_details(tuning).setup.adventure else "Fights", "Chance in the search"), rows
    )


def _rules(simulations: Sequence[Simulation], in_full: bool = True) -> Table:
    """Unless it is `in_full`, a variant has only the rules that are new, or that fire more or less often."""
    told = {rule for each in simulations for rule in rules_to_tell_of(each)}
    under = ["Under"] * (len(simulations) > 1)
    rows = [
        [rule, *[each.name] * len(under), wording.percent(measures["fires_in"].value), _times(measures["times"])]
        for each in simulations
        for rule, measures in each.rules.items()
        if rule in told and (in_full or _has_changed(rule, simulations[0], each))
    ]
    return Table(["House rule", *under, "Fires in", f"Times a {sentences.runs_of(simulations[0])}"], rows)


def _has_changed(rule: str, baseline: Simulation, variant: Simulation) -> bool:
    return variant.change is None or rule not in baseline.rules or is_shown(variant.change.rules[rule]["times"])


def _overview(simulations: Sequence[Simulation]) -> Table:
    baseline = simulations[0]
    side, questions = sentences.our_side(baseline), list(baseline.questions)[-_MOST_QUESTIONS:]
    rows = [
        (
            each.name,
            wording.percent(each.wins[side].value),
            wording.shift(each.change.wins[side], 100) if each.change else "baseline",
            f"{each.rounds.value:,.2f}",
            *(_value("question", each.questions.get(name)) for name in questions),
        )
        for each in simulations
    ]
    won = "Completed" if baseline.stages else f"Won by {side}"
    return Table(("Rules", won, "Change in points (95%)", "Rounds", *questions), rows)


def _changes(baseline: Simulation, variant: Simulation) -> Iterator[Table]:
    for heading, compared, title in (("Outcome", _compared, variant.name), ("Cost", _costs, "")):
        rows = [
            (label, _value(measure, was), _value(measure, now), wording.shift(by, 100 if is_a_chance(measure) else 1))
            for label, measure, was, now, by in compared(baseline, variant)
        ]
        yield Table((heading, "Baseline", "Variant", "Change (95% interval)"), rows, title)


def _compared(baseline: Simulation, variant: Simulation) -> Iterator[_ComparedRow]:
    change = variant.change
    assert change is not None
    before, after = sentences.outcomes(baseline), sentences.outcomes(variant)
    for label, difference in sentences.outcomes(change).items():
        yield label, "wins", before.get(label, _NOTHING), after[label], difference
    for name, difference in change.questions.items():
        yield name, "question", baseline.questions[name], variant.questions[name], difference
    for number, stages in enumerate(zip(baseline.stages[1:], variant.stages[1:], change.stages[1:], strict=False), 2):
        was, now, by = (stage["reached"] for stage in stages)
        yield f"Fight {number} reached", "reached", was, now, by
    yield "Rounds", "rounds", baseline.rounds, variant.rounds, change.rounds
    # A variant may have another number of a creature.
    for name in filter(variant.combatants.__contains__, sentences.our_names(baseline)):
        for measure in ("falls", "dies"):
            was, now, by = (each.combatants[name][measure] for each in (baseline, variant, change))
            if measure == "falls" or is_shown(by):
                yield f"{name} {measure}", measure, was, now, by


def _costs(baseline: Simulation, variant: Simulation) -> Iterator[_ComparedRow]:
    change, side = variant.change, sentences.our_side(baseline)
    assert change is not None
    fallen = list(zip(*(each.fallen[side] for each in (baseline, variant, change)), strict=False))
    for number, (was, now, by) in enumerate(fallen[: _MOST_FALLEN + 1] if len(fallen) > 2 else ()):
        yield f"{number or 'None'} of {side} {'falls' if number < 2 else 'fall'}", "falls", was, now, by
    for name in (name for name in change.combatants if name in baseline.combatants and name in variant.combatants):
        for counter, by in change.combatants[name]["spent"].items():
            was, now = (each.combatants[name]["spent"].get(counter, _NOTHING) for each in (baseline, variant))
            if was.value or now.value:
                yield f"{name}'s {counter.replace('_', ' ')} spent", "spent", was, now, by


def _value(measure: str, estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    return wording.percent(estimate.value) if is_a_chance(measure) else f"{estimate.value:,.2f}"


def _times(times: Estimate) -> str:
    return "never" if not times.value else "<0.01" if times.value < 0.005 else f"{times.value:,.2f}"
