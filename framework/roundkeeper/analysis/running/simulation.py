"""Many fights of one encounter or adventure."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from roundkeeper.analysis.arguments import starting_point
from roundkeeper.analysis.coaching.referee import Referee
from roundkeeper.analysis.coaching.tactics_range import Ranges, measured_ranges
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running.batches import Scenario, Totals
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.analysis.running.figures import Figures, as_data, figures_of
from roundkeeper.analysis.running.not_played import not_played
from roundkeeper.analysis.running.questions import asked_of, with_questions
from roundkeeper.analysis.running.runs import Progress, Run, RunOptions, Update, final_result
from roundkeeper.analysis.running.unused import unused
from roundkeeper.common.errors import Refused
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.encounter import Encounter, Setup
from roundkeeper.engine.fight import Fight, fight_of
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import BEST, Member, sheet_details


class SimulationDetails(NamedTuple):
    """What the reports need of a simulation beside its figures. `precision` is the one that was asked for."""

    scenario: Scenario
    totals: Totals
    precision: float | None
    interrupted: bool
    ranges: Ranges | None = None

    @property
    def setup(self) -> Setup:
        return self.scenario.setup


@dataclass(frozen=True)
class Simulation(Figures):
    """The result of `simulate`. In a comparison, a variant's `change` holds each figure minus the baseline's."""

    name: str
    seed: int
    # The tactics that were assumed for each combatant.
    tactics: dict[str, dict[str, Any]] = field(repr=False)
    unused: list[dict[str, Any]] = field(repr=False)
    not_played: dict[str, list[str]] = field(repr=False)
    tactics_range: dict[str, dict[str, Estimate]] | None = field(repr=False)
    change: Figures | None = field(repr=False)
    _details: SimulationDetails = field(repr=False, compare=False)

    def as_dict(self) -> dict[str, Any]:
        data = {"name": self.name, "seed": self.seed, "interrupted": self._details.interrupted, **super().as_dict()}
        data |= {"tactics": self.tactics, "unused": self.unused}
        data |= {"not_played": self.not_played} if self.not_played else {}
        data |= {"tactics_range": as_data(self.tactics_range)} if self.tactics_range else {}
        return data | ({"change": self.change.as_dict()} if self.change else {})


def simulation_details(simulation: Simulation) -> SimulationDetails:
    return simulation._details  # noqa: SLF001


def simulate(
    encounter: Encounter | Fight,
    fights: int | None = None,
    *,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    precision: float | None = None,
    ask: str | Iterable[str] = (),
    tactics_range: bool = False,
) -> Simulation:
    """Fight the encounter out many times: 10,000 by default, or until each outcome is known to within `precision`.

    `jobs` is the number of processes, or None for every core; `executor` does the work in their place. Neither changes
    what a seed gives. A `Fight` is fought on from where it stands, and is itself left as it is. `ask` has tests of
    how it ends, and `tactics_range` also finds how far better tactics on any side would move the result.
    """
    options = RunOptions(fights, seed, precision, jobs, executor)
    return final_result(simulating(starting_point(encounter), options, ask, tactics_range))


def simulating(
    setup: Setup, options: RunOptions, ask: str | Iterable[str] = (), tactics_range: bool = False
) -> Generator[Update[Simulation]]:
    """Do what `simulate` does, with an update after each batch. The arguments are checked at once."""
    run = Run([with_questions(Scenario(setup), asked_of(setup, ask))], options.fights, options.seed, options.precision)
    return _updates(run, tactics_range, options.dispatcher())


def _updates(run: Run, tactics_range: bool, dispatcher: Dispatcher) -> Generator[Update[Simulation]]:
    with dispatcher:
        for progress in run.progress_on(dispatcher):
            result = partial(simulation_of, run, progress)
            yield Update(progress.fights, progress.expected, progress.done and not tactics_range, "Fighting", result)
        if tactics_range:
            referee, fights = Referee(run.scenarios[0].setup, run.seed, dispatcher), progress.fights
            for ranges in measured_ranges(referee, simulation_of(run, progress).wins, fights):
                result = partial(_with_ranges, run, progress, ranges)
                yield Update(fights + referee.fights, fights + referee.expected, bool(ranges), "Trying tactics", result)


def _with_ranges(run: Run, progress: Progress, ranges: Ranges | None) -> Simulation:
    simulation = simulation_of(run, progress)
    figures = {side: {"least": least.wins, "most": most.wins} for side, (least, most) in (ranges or {}).items()}
    details = simulation_details(simulation)._replace(ranges=ranges, interrupted=not ranges)
    return replace(simulation, tactics_range=figures or None, _details=details)


def simulation_of(run: Run, progress: Progress, index: int = 0, change: Figures | None = None) -> Simulation:
    scenario, count = run.scenarios[index], progress.counts[index]
    setup = scenario.setup
    return Simulation(
        **vars(figures_of(count, setup)),
        name=scenario.variant or setup.rules.ruleset.name,
        seed=run.seed,
        tactics=tactics_of_all(setup, count),
        unused=unused(setup, count),
        not_played=not_played(setup),
        tactics_range=None,
        change=change,
        _details=SimulationDetails(scenario, count, run.precision, not progress.done),
    )


def tactics_of_all(setup: Setup, count: Totals, only_of_use: bool = False) -> dict[str, dict[str, Any]]:
    """If a later fight of an adventure uses a name again with other tactics, the fight's name is added to it."""
    found: dict[str, dict[str, Any]] = {}
    for fight, own in zip(setup.fights, count.stages or [count], strict=True):
        idle = _for_actions_out_of_reach(fight, count) if only_of_use else set()
        for name in filter(fight.all_members.__contains__, own.sums.subjects("falls")):
            all_of_them = _tactics(fight, fight.all_members[name])
            tactics = {key: value for key, value in all_of_them.items() if (name, key) not in idle}
            found[name if found.get(name, tactics) == tactics else f"{name} ({fight.name})"] = tactics
    return found


def _for_actions_out_of_reach(fight: Setup, count: Totals) -> set[tuple[str, str]]:
    """Each combatant and tactic whose `action` it cannot take as the fight begins, and never took."""
    engine, found = fight.open(0, logged=False), set()
    verbs = {key: one.get("action") for each in fight.rules.declarations for key, one in each.tactics.items()}
    for (key, verb), who in product(verbs.items(), engine.lineup.everyone):
        action = fight.rules.plugin_actions.get(verb or "")
        if action and action.check and (who.name, "action", verb) not in count.uses:
            try:
                action.check(fight_of(engine), Step(action.name, who))
            except Refused:
                found.add((who.name, key))
    return found


def _tactics(fight: Setup, member: Member) -> dict[str, Any]:
    """A tactic that the sheet leaves open follows the option of the same name, where there is one."""
    rules, sheet, details = fight.rules, member.sheet, sheet_details(member.sheet)
    weapon = details.favourite or next(iter(sheet.weapons), None)
    chosen = {key: plain(value) for key, value in sheet.tactics.items() if value not in (None, []) and key != "weapon"}
    for key in (key for declaration in rules.declarations for key in declaration.tactics):
        if key in rules.ruleset.options:
            chosen.setdefault(key, plain(rules.ruleset.options[key]))
    if fight.destinations and (position := fight.position_of(member)) != details.position:
        chosen["position"] = position
    has_a_choice = details.seeks_best and (len(sheet.weapons) > 1 or details.built_in.get("actions"))
    return chosen | ({"weapon": BEST if has_a_choice else weapon.name} if weapon else {})
