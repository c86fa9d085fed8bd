"""What a reader of the figures must be warned of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from roundkeeper.analysis.comparing.idle_variants import idle_variants
from roundkeeper.analysis.reports.sentences import runs_of, unnumbered
from roundkeeper.analysis.running import unused
from roundkeeper.analysis.running.measures import STALEMATES, UNFINISHED
from roundkeeper.analysis.running.runs import widest_margin
from roundkeeper.analysis.running.simulation import Simulation, simulation_details
from roundkeeper.analysis.wording import percent, points
from roundkeeper.common.names import counted, listing
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.tactics.stalemate import STALEMATE
from roundkeeper.files.rules.game_block import of_a_shipped_game
from roundkeeper.model.sheets import sheet_details

_MOST_UNUSED = 10


def cautions(simulations: Sequence[Simulation]) -> list[str]:
    """Warn about one simulation, or a baseline and its variants. The baseline's warnings are not repeated."""
    baseline, details = simulations[0], list(map(simulation_details, simulations))
    counts, precision, lines = [each.totals for each in details], details[0].precision, []
    if precision and not details[0].interrupted and (reached := widest_margin(counts)) > precision:
        lines.append(f"the figures are good to {points(reached)}, not the {precision * 100:g}% asked for")
    for each in simulations:
        under = f" under {each.name}" if len(simulations) > 1 else ""
        lines += _of_how_it_ended(each, under)
        dead = [rule for rule in rules_to_tell_of(each) if not each.rules[rule]["times"].value]
        if each is not baseline:
            dead = [rule for rule in dead if rule not in baseline.rules or baseline.rules[rule]["times"].value]
        lines += [f"the house rule '{rule}' never fired{under}" for rule in dead]
    lines += left_out(*(each.not_played for each in simulations))
    return [*lines, *_never_used(simulations), *idle_variants([each.scenario for each in details], counts)]


def rules_to_tell_of(simulation: Simulation) -> list[str]:
    """Those that fired, and those whose silence is news. Most fights need only some of a game's own rules."""
    setup = simulation_details(simulation).setup
    usual = of_a_shipped_game(setup.rules.entry, "house_rules")
    return [
        rule
        for rule, measures in simulation.rules.items()
        if measures["times"].value or not (rule in usual or (setup.adventure is None and _is_for_rests(setup, rule)))
    ]


def left_out(*not_played: Mapping[str, Sequence[str]]) -> list[str]:
    """A line for each kind of creature that has more on its sheet than the rules play."""
    lines = (
        f"the figures leave out what {unnumbered(name) or name} has only as text: {'; '.join(parts)}"
        for each in not_played
        for name, parts in each.items()
    )
    return list(dict.fromkeys(lines))


def _is_for_rests(setup: Setup, name: str) -> bool:
    """Nobody rests in a single fight, so the silence of such a rule or trait is no news."""
    entry = setup.rules.entry
    traits = (entry.holding(sheet_details(each.sheet).built_in)["traits"][name] for each in setup.members)
    rule = entry["house_rules"][name] or next(filter(None, traits), None)
    return rule is not None and all(moment.value == "rest" for trigger in rule for moment in trigger["when"])


def _of_how_it_ended(simulation: Simulation, under: str) -> Iterator[str]:
    totals = simulation_details(simulation).totals.sums.totals
    if stalemates := totals.get(STALEMATES, 0):
        yield (
            f"{percent(stalemates / simulation.fights)} of {runs_of(simulation)}s{under} were unfinished because "
            f"{STALEMATE}; check each one's `speed`, `position` and `range`"
        )
    if too_long := totals.get(UNFINISHED, 0) - stalemates:
        limits = sorted({fight.max_rounds for fight in simulation_details(simulation).setup.fights})
        after = listing([*map(str, limits[:-1]), counted(limits[-1], "round")])
        yield (
            f"{percent(too_long / simulation.fights)} of {runs_of(simulation)}s{under} were unfinished after {after} "
            "(max_rounds); they count as nobody's win"
        )
    if late := [
        name for name, each in simulation.combatants.items() if "arrives" in each and not each["arrives"].value
    ]:
        yield f"{listing(late, 'and')} never arrived{under}, because every fight was over first"
    if never := next((stage["name"] for stage in simulation.stages if not stage["fights"]), None):
        yield f"{never} was never reached{under}"


def _never_used(simulations: Sequence[Simulation]) -> list[str]:
    told: set[tuple[str, str, str]] = set()
    lines = []
    for each in simulations:
        for entry in each.unused:
            things = {(unnumbered(who), entry["kind"], entry["name"]) for who in entry["who"]}
            if each is simulations[0] or not things <= told:
                lines.append(unused.in_words(entry, "" if each is simulations[0] else f" under {each.name}"))
            told |= things
    if len(lines) > _MOST_UNUSED + 1:
        lines[_MOST_UNUSED:] = [f"{len(lines) - _MOST_UNUSED} more things were never used; --json lists them all"]
    return lines
