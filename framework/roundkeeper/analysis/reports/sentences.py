"""Results in words, for the terminal, the table and the report alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from roundkeeper.analysis.estimates import NO_CHANGE, Estimate, is_shown, margin
from roundkeeper.analysis.running.figures import Figures
from roundkeeper.analysis.running.simulation import Simulation, simulation_details, tactics_of_all
from roundkeeper.analysis.wording import chance, in_points, percent, points, tactic_in_words
from roundkeeper.common.names import counted, listing
from roundkeeper.houserules.wording import plan_step_in_words
from roundkeeper.model.located import as_list

CAVEAT = "Other tactics can matter more than a rule does."


def outcomes(figures: Figures) -> dict[str, Estimate]:
    """Every way that a fight can end. Their chances add up to one."""
    labels = [f"{'Lost to' if figures.stages else 'Won by'} {side}" for side in figures.wins]
    if figures.stages:
        labels[0] = "Completed"
    wins = dict(zip(labels, figures.wins.values(), strict=True))
    return wins | {"Mutual defeat": figures.mutual_defeat, "Unfinished": figures.unfinished}


def heading(simulations: Sequence[Simulation]) -> str:
    """Throughout this module, `simulations` is either a single simulation, or a baseline followed by its variants."""
    baseline, *variants = simulations
    fights = counted(baseline.fights, runs_of(baseline)) + (" each, on the same dice" if variants else "")
    return f"{simulation_details(baseline).setup.title} under {baseline.name}: {fights}, seed {baseline.seed}"


def summary(simulation: Simulation) -> list[str]:
    """The short answer to "who wins from here?"."""
    lines = [f"{label}: {chance(estimate)}" for label, estimate in outcomes(simulation).items() if estimate.value]
    falls = [f"{name} {percent(simulation.combatants[name]['falls'].value)}" for name in our_names(simulation)]
    return [
        *lines,
        *losses(simulation),
        f"Chance of falling: {listing(falls, 'and')}",
        f"From {counted(simulation.fights, 'fight')} by everyone's tactics, "
        f"which end in round {simulation.rounds.value:,.1f} on average.",
    ]


def findings(simulations: Sequence[Simulation]) -> list[str]:
    baseline, *variants = simulations
    return [_finding(baseline, variant) for variant in variants] or [
        _verdict(baseline),
        *_goal(baseline),
        *losses(baseline),
        *_spread(baseline),
    ]


def _goal(simulation: Simulation) -> list[str]:
    side, setup = our_side(simulation), simulation_details(simulation).setup
    return [f"The goal: {setup.goals[side].in_words(side)}."] if side in setup.goals and not setup.adventure else []


def losses(simulation: Simulation) -> list[str]:
    """How the lost fights were lost, where a goal gives more ways than one."""
    lost: dict[str, float] = {}
    for each in simulation.endings:
        if each["winner"] != our_side(simulation):
            lost[each["why"]] = lost.get(each["why"], 0) + each["chance"].value
    ways = [f"{percent(share)} because {why}" for why, share in lost.items()]
    return [f"Of all {runs_of(simulation)}s, {our_side(simulation)} loses {'; '.join(ways)}."] if ways else []


def _spread(simulation: Simulation) -> list[str]:
    side, ranges = our_side(simulation), simulation.tactics_range
    return [range_of_wins(side, ranges[side]["least"], ranges[side]["most"])] if ranges else []


def range_of_wins(side: str, least: Estimate, most: Estimate) -> str:
    if least.value == most.value:
        return f"No tactics were found that clearly change the wins of {side}."
    return f"Depending on how well each side fights, {side} wins from {percent(least.value)} to {percent(most.value)}."


def _verdict(simulation: Simulation) -> str:
    side = our_side(simulation)
    if simulation.stages:
        left = [*(stage["reached"].value for stage in simulation.stages), simulation.wins[side].value]
        ended = [before - after for before, after in pairwise(left)]
        worst = ended.index(max(ended))
        name = simulation.stages[worst]["name"]
        where = f"; the others most often end at fight {worst + 1}, {name}" if ended[worst] else ""
        return f"{chance(simulation.wins[side])} of runs are completed by {side}{where}."
    return (
        f"{chance(simulation.wins[side])} of fights are won by {side}; "
        f"a fight lasts {simulation.rounds.value:,.1f} rounds on average."
    )


def _finding(baseline: Simulation, variant: Simulation) -> str:
    """What a variant does, in a sentence or two."""
    assert variant.change is not None
    side = our_side(baseline)
    won = f"runs completed by {side}" if baseline.stages else f"wins for {side}"
    wins, rounds = variant.change.wins[side], variant.change.rounds
    if wins == NO_CHANGE:
        return f"{variant.name}: no difference shown; these are the same rules as the baseline's."
    if is_shown(wins):
        text = (
            f"{won} {'rise' if wins.value > 0 else 'fall'} from {percent(baseline.wins[side].value)} to "
            f"{percent(variant.wins[side].value)}, by {points(abs(wins.value))} give or take {in_points(margin(wins))}."
        )
    else:
        text = (
            f"no difference shown in {won}; they could be {points(-wins.low)} lower or {in_points(wins.high)} higher."
        )
    if is_shown(rounds) and round(rounds.value, 1):
        length = "longer" if rounds.value > 0 else "shorter"
        text += f" {runs_of(baseline).capitalize()}s are {abs(rounds.value):,.1f} rounds {length}."
    for name, change in variant.change.questions.items():
        if is_shown(change):
            before, after = (percent(each.questions[name].value) for each in (baseline, variant))
            text += f" '{name}' {'rises' if change.value > 0 else 'falls'} from {before} to {after}."
    return f"{variant.name}: {text}"


def _tactic(key: str, value: object, schemas: Mapping[str, Any]) -> str:
    if key == "plan" and isinstance(value, list) and all(isinstance(step, dict) for step in value):
        return f"follow a plan ({'; or else '.join(map(plan_step_in_words, value))})"
    if key == "save_for" and isinstance(value, dict) and key not in schemas:
        return "; ".join(f"save {name} for {listing(map(str, as_list(foes)))}" for name, foes in value.items())
    if key == "use" and isinstance(value, dict) and key not in schemas:
        return "; ".join(
            f"{when} use {name}" if when in ("always", "never") else f"use {name} only if `{when}`"
            for name, when in value.items()
        )
    return tactic_in_words(key, value, schemas.get(key))


def _of_use(simulation: Simulation) -> dict[str, dict[str, Any]]:
    details = simulation_details(simulation)
    return tactics_of_all(details.setup, details.totals, only_of_use=True)


def _tactics(simulation: Simulation, but_for: Simulation | None = None) -> list[str]:
    """Those who fight alike share a line. A creature that fights as it does in `but_for` is left out."""
    alike: dict[str, list[str]] = {}
    known = [(unnumbered(name), chosen) for name, chosen in _of_use(but_for).items()] if but_for else []
    fights = simulation_details(simulation).setup.fights
    schemas = {key: one for fight in fights for each in fight.rules.declarations for key, one in each.tactics.items()}
    for name, chosen in _of_use(simulation).items():
        if (unnumbered(name), chosen) in known:
            continue
        alike.setdefault("; ".join(_tactic(key, value, schemas) for key, value in chosen.items()), []).append(name)
    lines = [f"{listing(names, 'and')}: {chosen}" for chosen, names in alike.items()]
    if optional := {rule: None for fight in fights for rule in fight.rules.optional}:
        lines.append(f"Optional rules are taken whenever their own conditions advise it: {listing(optional, 'and')}")
    return lines


def tactics(simulations: Sequence[Simulation]) -> list[str]:
    """The baseline's tactics, and then those in which a variant differs."""
    baseline, *variants = simulations
    lines = _tactics(baseline)
    return lines + [
        f"{each.name}: {line}" for each in variants for line in _tactics(each, baseline) if line not in lines
    ]


def unnumbered(name: str) -> str:
    return name.rstrip("0123456789 ")


def our_side(simulation: Simulation) -> str:
    return simulation_details(simulation).setup.players_side


def our_names(simulation: Simulation) -> list[str]:
    """The combatants on the players' side. An adventure has figures for nobody else."""
    side, members = our_side(simulation), simulation_details(simulation).setup.all_members
    return [
        name for name in simulation.combatants if simulation.stages or (name in members and members[name].side == side)
    ]


def runs_of(figures: Figures) -> str:
    """The word for one trial: a "fight" of an encounter, or a "run" of an adventure."""
    return "run" if figures.stages else "fight"
