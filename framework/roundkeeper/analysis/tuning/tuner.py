"""Finding the value of one key that gives a wanted chance, and checking it on dice that the search did not use."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from math import ceil, sqrt
from numbers import Integral, Real
from typing import Any, NamedTuple

from roundkeeper.analysis import estimates
from roundkeeper.analysis.arguments import starting_point, wrong_kind
from roundkeeper.analysis.comparing.idle_variants import why_alike
from roundkeeper.analysis.comparing.typed_values import MOST_LISTED, value_text
from roundkeeper.analysis.comparing.variants import varied
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running import runs
from roundkeeper.analysis.running.batches import Scenario, answer_batch
from roundkeeper.analysis.running.common_dice import SECOND_SET, fought
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.analysis.running.figures import as_data
from roundkeeper.analysis.running.questions import asked_of, with_questions
from roundkeeper.analysis.running.runs import Progress, Run, RunOptions, Update
from roundkeeper.analysis.running.simulation import Simulation, simulation_of
from roundkeeper.analysis.tuning.best_foes import PARTS, against_the_best
from roundkeeper.analysis.tuning.search import Outcomes, Search
from roundkeeper.analysis.tuning.verdicts import Verdict, goal_in_words
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.encounter import Encounter, Setup
from roundkeeper.engine.fight import Fight

USUAL_PRECISION, FINEST_PRECISION = 0.02, 0.001
FEWEST_FIGHTS, MOST_TUNING_FIGHTS = 100, 10_000_000
# Divided by the square of a precision, this is how many fights it takes to know any chance so precisely.
_FOR_CERTAINTY = 0.9604
# These are multiples of that number of fights, and come to 20,000 in all at the usual precision. Wilson's interval is
# lopsided, so the check needs a little more than the plain number.
_FOR_ALL, _FOR_THE_CHECK = 8.32, 1.04


class TuningDetails(NamedTuple):
    """What the reports need of a tuning beside its figures. `goal` says in words what the chance is of.

    If the search had too few fights for the precision that it aims at, `good_to` is the precision that it reached.
    """

    setup: Setup
    goal: str
    in_order: bool
    interrupted: bool
    good_to: float | None


@dataclass(frozen=True)
class Tuning:
    """The result of `tune`. `chance` and `simulation` measure the `value` on fresh dice; `tried` is the search.

    `outcome` is "reached", "out of reach", "jumps" or "no effect", and `verdict` says it in words. `one_way` is false
    where the chance both rises and falls, and None for values that have no order. Against the best foes,
    `foes_tactics` has the tactics that change on each of their sheets.
    """

    key: str
    wanted: float
    value: Any
    chance: Estimate | None
    reached: bool
    outcome: str | None
    one_way: bool | None
    verdict: str = field(repr=False)
    fights: int
    seed: int
    tried: list[dict[str, Any]] = field(repr=False)
    simulation: Simulation | None = field(repr=False)
    _details: TuningDetails = field(repr=False, compare=False)
    foes_tactics: dict[str, dict[str, Any]] | None = field(default=None, repr=False)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        data = {name: as_data(value) for name, value in vars(self).items() if name not in ("simulation", "_details")}
        return data | {
            "interrupted": self._details.interrupted,
            "simulation": self.simulation and self.simulation.as_dict(),
        }


def tuning_details(tuning: Tuning) -> TuningDetails:
    return tuning._details  # noqa: SLF001


def tune(
    encounter: Encounter | Fight,
    key: str,
    values: Iterable[Any],
    chance: float,
    *,
    ask: str | None = None,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    precision: float | None = None,
    best_foes: bool = False,
) -> Tuning:
    """Find which of the `values` of a `key`, as in a sweep, makes the players' side win with nearest to this `chance`.

    With `ask`, it is the chance that this test holds. `precision` is 0.02 by default, and `fights` is the most to use
    in all. With `best_foes`, the other sides are coached first. The rest is as in `simulate`.
    """
    options = RunOptions(fights, seed, precision, jobs, executor)
    return runs.final_result(tuning(starting_point(encounter), key, values, chance, options, ask, best_foes))


def tuning(
    setup: Setup,
    key: str,
    values: Iterable[Any],
    chance: float,
    options: RunOptions,
    ask: str | None = None,
    best_foes: bool = False,
) -> Generator[Update[Tuning]]:
    """Do what `tune` does, with an update after each batch. The arguments are checked at once."""
    candidates, dispatcher = Candidates(setup, key, values, ask), options.dispatcher()
    fights, seed = runs.checked_limits(options.fights, options.seed, options.precision)
    if best_foes and fights and fights < PARTS * FEWEST_FIGHTS:
        raise RoundkeeperError(f"against the best foes, `tune` takes at least {PARTS * FEWEST_FIGHTS} fights in all")
    options = options._replace(fights=fights // PARTS if fights and best_foes else fights, seed=seed)
    tuner = Tuner(candidates, chance, options)

    def tuner_of(coached: Setup) -> Tuner:
        return Tuner(Candidates(coached, key, candidates.values, ask), chance, options)

    if best_foes:
        return dispatcher.around(against_the_best(setup, tuner, tuner_of, options.fights, dispatcher))
    return dispatcher.around(tuner.updates_on(dispatcher))


class Candidates:
    """The values to try, with numbers put in order. The encounter for a value is loaded when it is first needed."""

    def __init__(self, setup: Setup, key: str, values: Iterable[Any], ask: str | None) -> None:
        if not isinstance(key, str) or not key:
            raise wrong_kind("`key`", 'the name of a value, such as "sides.foes.Orc.body"', key)
        if not isinstance(ask, str | None):
            raise wrong_kind("`ask`", 'one test, such as "party.fell == 0"', ask)
        self.setup, self.key, self.values = setup, key, _distinct(values)
        self.in_order = isinstance(self.values, range) or all(map(_is_a_number, self.values))
        self.asked = asked_of(setup, [] if ask is None else [ask])
        self.name = next(iter(self.asked), None)
        self.test = next(iter(self.asked.values()), "completed")
        self._scenarios: dict[int, Scenario] = {}

    def __getitem__(self, at: int) -> Scenario:
        if at not in self._scenarios:
            value = self.values[at]
            scenario = Scenario(varied(self.setup, {self.key: value}, "vary"), f"{self.key}={value_text(value)}")
            self._scenarios[at] = with_questions(scenario, self.asked)
        return self._scenarios[at]

    def why_alike(self) -> str:
        return why_alike(self[0].setup, self[len(self.values) - 1].setup)

    def chance_in(self, simulation: Simulation) -> Estimate:
        return simulation.wins[self.setup.players_side] if self.name is None else simulation.questions[self.name]


def _is_a_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _distinct(values: Iterable[Any]) -> Sequence[Any]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise wrong_kind("`values`", "a range or a list, such as range(5, 81)", values)
    if isinstance(values, range):
        found: Sequence[Any] = values if values.step > 0 else values[::-1]
    else:
        listed = [int(each) if isinstance(each, Integral) and _is_a_number(each) else each for each in values]
        found = list({value_text(each): each for each in listed}.values())
        if all(map(_is_a_number, found)):
            found = sorted(found)
        elif len(found) > MOST_LISTED:
            raise RoundkeeperError(f"{len(found):,} values is past the limit of {MOST_LISTED} in a list")
    if len(found[:2]) < 2:
        raise RoundkeeperError("there must be at least two values to choose from; write a range as 5..80, or list them")
    return found


class Tuner:
    """One search, and the check of its answer."""

    def __init__(self, candidates: Candidates, chance: float, options: RunOptions) -> None:
        precision = options.precision
        fights, self._seed = runs.checked_limits(options.fights, options.seed, precision)
        if not _is_a_number(chance) or not 0 < chance < 1:
            raise RoundkeeperError("the chance is a share above 0 and below 1, as in 0.75")
        if precision is not None and precision < FINEST_PRECISION:
            raise RoundkeeperError(f"`tune` works to {FINEST_PRECISION:.1%} at the finest; ask for less")
        fewest = max(FEWEST_FIGHTS, 0 if candidates.in_order else 4 * len(candidates.values))
        if fights is not None and not fewest <= fights <= MOST_TUNING_FIGHTS:
            raise RoundkeeperError(f"`tune` takes from {fewest} to {MOST_TUNING_FIGHTS:,} fights in all here")
        needed = max(fewest, int(_FOR_ALL * _FOR_CERTAINTY / (precision or USUAL_PRECISION) ** 2))
        self._total = min(needed, fights) if fights and precision else fights or needed
        unit = int(self._total / _FOR_ALL)
        self._candidates, self._checks = candidates, ceil(unit * _FOR_THE_CHECK)
        self._good_to = sqrt(_FOR_CERTAINTY / unit) if self._total < needed else None
        tolerance = self._good_to or precision or USUAL_PRECISION
        budget = self._total - self._checks
        self._search = Search(len(candidates.values), candidates.in_order, float(chance), tolerance, unit, budget)
        # Both ends are among these, so a value that the sheet cannot have is told of before any fight.
        self._batch = min(runs.batch_size([candidates[at]]) for at in self._search.survey)

    def updates_on(self, dispatcher: Dispatcher) -> Generator[Update[Tuning]]:
        candidates, search = self._candidates, self._search
        for order in search.orders():
            orders = [
                (at, (candidates[at], candidates.test), range(search.trials.get(at, Outcomes()).fights, fights))
                for at, fights in order.items()
            ]
            for at, fights, held in fought(dispatcher, answer_batch, orders, self._seed, self._batch, self._left):
                search.record(at, fights, held)
                so_far = copy(search)
                so_far.trials = dict(search.trials)
                doing = f"Trying {value_text(candidates.values[at])}"
                yield Update(search.fights, self._total, False, doing, partial(self._result, so_far))
        best = search.best()
        run = Run([candidates[best]], self._checks, self._seed, None, first=SECOND_SET)
        for progress in run.progress_on(dispatcher):
            fights, expected = search.fights + progress.fights, search.fights + self._checks
            doing = f"Checking {value_text(candidates.values[best])}"
            yield Update(fights, expected, progress.done, doing, partial(self._result, search, (run, progress)))

    def setup_at_best(self) -> Setup:
        return self._candidates[self._search.best()].setup

    def _left(self) -> int:
        return self._total - self._search.fights

    def _result(self, search: Search, check: tuple[Run, Progress] | None = None) -> Tuning:
        candidates, best = self._candidates, search.best()
        simulation = simulation_of(*check) if check else None
        chance = candidates.chance_in(simulation) if simulation else None
        is_done = check is not None and check[1].done
        verdict = Verdict(search, candidates.key, candidates.values, candidates.why_alike)
        reached = bool(is_done and chance and verdict.is_reached(chance.value, self._checks))
        outcome = verdict.outcome(reached) if is_done else None
        goal = goal_in_words(candidates.setup, candidates.name)
        tried = [
            {"value": candidates.values[at], "fights": fights, "chance": estimates.share(held.bit_count(), fights)}
            for at, (fights, held) in sorted(search.trials.items())
        ]
        return Tuning(
            key=candidates.key,
            wanted=search.wanted,
            value=candidates.values[best],
            chance=chance,
            reached=reached,
            outcome=outcome,
            one_way=search.turns() is None if candidates.in_order else None,
            verdict=verdict.in_words(outcome, goal, chance),
            fights=search.fights + (simulation.fights if simulation else 0),
            seed=self._seed,
            tried=tried,
            simulation=simulation,
            _details=TuningDetails(candidates.setup, goal, candidates.in_order, not is_done, self._good_to),
        )
