"""Results in words, for the terminal, the table and the report alike."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.analysis.estimates import NO_CHANGE, Estimate, is_shown, margin
from roundkeeper.analysis.simulation import Figures, Simulation, background_of, members
from roundkeeper.common.names import counted, listing

CAVEAT = "Other tactics can matter more than a rule does."


def percent(share: float) -> str:
    """What happened at all is never shown as 0%, nor what once failed to as 100%."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def chance(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"


def average(estimate: Estimate) -> str:
    return f"{estimate.value:,.2f} ({estimate.low:,.2f} to {estimate.high:,.2f})"


def shift(change: Estimate, scale: int = 1) -> str:
    """`-13.7 (-14.5 to -12.9)`, with the digits that it takes to see which side of 0 each end is on."""
    if change == NO_CHANGE:
        return "0"
    value, low, high = (number * scale for number in change)
    digits = 1 if scale > 1 else 2
    while digits < 6 and any(end and not round(end, digits) for end in (low, high)):
        digits += 1
    return f"{value:+z,.{digits}f} ({low:+z,.{digits}f} to {high:+z,.{digits}f})"


def outcomes(figures: Figures) -> dict[str, Estimate]:
    """Every way that a fight can end. Their chances add up to one."""
    wins = {f"Won by {side}": estimate for side, estimate in figures.wins.items()}
    return wins | {"Mutual defeat": figures.mutual_defeat, "Unfinished": figures.unfinished}


def heading(simulations: Sequence[Simulation]) -> str:
    """Here and below, `simulations` are one alone, or a baseline and its variants."""
    baseline, *variants = simulations
    fights = counted(baseline.fights, "fight") + " each, on the same dice" * bool(variants)
    return f"{background_of(baseline).setup.name} under {baseline.name}: {fights}, seed {baseline.seed}"


def summary(simulation: Simulation) -> list[str]:
    """The short answer to "who wins from here?"."""
    lines = [f"{label}: {chance(estimate)}" for label, estimate in outcomes(simulation).items() if estimate.value]
    falls = [f"{name} {percent(simulation.combatants[name]['falls'].value)}" for name in our_names(simulation)]
    return [
        *lines,
        f"Chance of falling: {listing(falls, 'and')}",
        f"From {counted(simulation.fights, 'fight')} by everyone's tactics, "
        f"which end in round {simulation.rounds.value:,.1f} on average.",
    ]


def findings(simulations: Sequence[Simulation]) -> list[str]:
    baseline, *variants = simulations
    return [_finding(baseline, variant) for variant in variants] or [_verdict(baseline)]


def _verdict(simulation: Simulation) -> str:
    side = our_side(simulation)
    return (
        f"{chance(simulation.wins[side])} of fights are won by {side}; "
        f"a fight lasts {simulation.rounds.value:,.1f} rounds on average."
    )


def _finding(baseline: Simulation, variant: Simulation) -> str:
    """What a variant does, in a sentence or two."""
    assert variant.change is not None
    side = our_side(baseline)
    wins, rounds = variant.change.wins[side], variant.change.rounds
    if wins == NO_CHANGE:
        return f"{variant.name}: no difference shown; these are the same rules as the baseline's."
    if is_shown(wins):
        text = (
            f"wins for {side} {'rise' if wins.value > 0 else 'fall'} from {percent(baseline.wins[side].value)} to "
            f"{percent(variant.wins[side].value)}, by {_points(abs(wins.value))} give or take {_number(margin(wins))}."
        )
    else:
        text = (
            f"no difference shown in wins for {side}; "
            f"they could be {_points(-wins.low)} lower or {_number(wins.high)} higher."
        )
    if is_shown(rounds) and round(rounds.value, 1):
        text += f" Fights are {abs(rounds.value):,.1f} rounds {'longer' if rounds.value > 0 else 'shorter'}."
    return f"{variant.name}: {text}"


def _tactics(simulation: Simulation) -> list[str]:
    """One line for all who fight alike."""
    alike: dict[str, list[str]] = {}
    for name, chosen in simulation.tactics.items():
        alike.setdefault(", ".join(f"{key}: {value}" for key, value in chosen.items()), []).append(name)
    lines = [f"{listing(names, 'and')} - {chosen}" for chosen, names in alike.items()]
    if optional := background_of(simulation).setup.rules.optional:
        lines.append(f"Optional rules are taken whenever their `use_if` holds: {listing(optional, 'and')}")
    return lines


def tactics(simulations: Sequence[Simulation]) -> list[str]:
    """The baseline's, then whatever a variant has instead."""
    baseline, *variants = simulations
    lines = _tactics(baseline)
    return lines + [f"{each.name}: {line}" for each in variants for line in _tactics(each) if line not in lines]


def cautions(simulations: Sequence[Simulation], precision: float | None, reached: float) -> list[str]:
    """`reached` is the widest margin of the figures that `precision` was asked of."""
    baseline = simulations[0]
    lines = []
    if background_of(baseline).interrupted:
        lines.append(f"stopped early, so these figures are from {counted(baseline.fights, 'fight')}")
    if precision and reached > precision:
        lines.append(f"the figures are good to {_points(reached)}, not the {precision * 100:g}% asked for")
    for each in simulations:
        under = f" under {each.name}" if len(simulations) > 1 else ""
        if each.unfinished.value:
            lines.append(
                f"{percent(each.unfinished.value)} of fights{under} were unfinished after "
                f"{counted(background_of(each).setup.max_rounds, 'round')} (max_rounds); they count as nobody's win"
            )
        dead = [rule for rule, measures in each.rules.items() if not measures["times"].value]
        if each is not baseline:
            dead = [rule for rule in dead if rule not in baseline.rules or baseline.rules[rule]["times"].value]
        lines += [f"the house rule '{rule}' never fired{under}" for rule in dead]
    return lines


def our_side(simulation: Simulation) -> str:
    """The side with the player characters, or else the first."""
    heroes = (member.side for member in background_of(simulation).setup.members if member.sheet.role == "pc")
    return next(heroes, next(iter(simulation.wins)))


def our_names(simulation: Simulation) -> list[str]:
    side, everyone = our_side(simulation), members(background_of(simulation).setup, list(simulation.combatants))
    return [member.name for member in everyone if member.side == side]


def _number(share: float) -> str:
    return f"{share * 100:z.{1 if share >= 0.001 else 3}f}"


def _points(share: float) -> str:
    return f"{_number(share)} points"
