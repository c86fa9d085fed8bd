"""A run: which fights it plays, and when it has enough.

The encounter fixes the batches, and they are added in order, so a seed gives one result on any number of workers.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from numbers import Real
from typing import Generic, NamedTuple, TypeVar

from roundkeeper.analysis import estimates
from roundkeeper.analysis.arguments import whole_number, wrong_kind
from roundkeeper.analysis.running.batches import Scenario, Totals, count_batch
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.analysis.running.measures import MUTUAL_DEFEAT, QUESTION, UNFINISHED
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.sources import check_seed, fresh_seed

T = TypeVar("T", covariant=True)

USUAL_FIGHTS = 10_000
MOST_FIGHTS = 10**9
FINEST_PRECISION, COARSEST_PRECISION = 0.0001, 0.25

# About a tenth of a second: long enough to be worth sending away, short enough for a lively progress bar.
_COMBATANTS_IN_A_BATCH = 1_400
_MOST_IN_A_BATCH = 200


class RunOptions(NamedTuple):
    """The options that `simulate`, `compare` and `tune` share: how much to fight, on which dice, and where."""

    fights: int | None = None
    seed: int | None = None
    precision: float | None = None
    jobs: int | None = 1
    executor: Executor | None = None

    def dispatcher(self) -> Dispatcher:
        return Dispatcher(self.jobs, self.executor)


@dataclass(frozen=True)
class Progress:
    """The totals of each scenario so far, and the number of fights that the run is `expected` to take in all."""

    counts: list[Totals]
    expected: int
    done: bool

    @property
    def fights(self) -> int:
        return self.counts[0].fights


@dataclass(frozen=True)
class Update(Generic[T]):
    """A report of how far some work has come and what it is `doing`. Call `result` for what it has found so far."""

    fights: int
    expected: int
    done: bool
    doing: str
    result: Callable[[], T]


def final_result(updates: Iterator[Update[T]]) -> T:
    return deque(updates, maxlen=1)[0].result()


def checked_limits(fights: object, seed: object, precision: object) -> tuple[int | None, int]:
    """Return the number of fights and the seed. If no seed was given, a fresh one is made."""
    fights, seed = whole_number("fights", fights), whole_number("seed", seed)
    if not isinstance(precision, Real | None):
        raise wrong_kind("`precision`", "a share such as 0.01", precision)
    if fights is not None and not 1 <= fights <= MOST_FIGHTS:
        raise RoundkeeperError(f"the number of fights must be from 1 to {MOST_FIGHTS:,}")
    if precision is not None and not FINEST_PRECISION <= float(precision) <= COARSEST_PRECISION:
        raise RoundkeeperError(f"precision is a share from {FINEST_PRECISION} to {COARSEST_PRECISION}, as in 0.01")
    seed = fresh_seed() if seed is None else seed
    # Each fight's own seed is longer than the run's.
    check_seed(seed * MOST_FIGHTS)
    return fights, seed


def batch_size(scenarios: Sequence[Scenario]) -> int:
    return max(1, min(_MOST_IN_A_BATCH, _COMBATANTS_IN_A_BATCH // max(1, sum(each.size for each in scenarios))))


def batches(seed: int, fights: range, size: int) -> Iterator[range]:
    """The seeds of the fights with these numbers. Runs with different seeds share none, and `run` accepts each."""
    seeds = range(seed * MOST_FIGHTS + fights.start, seed * MOST_FIGHTS + fights.stop)
    return (seeds[start : start + size] for start in range(0, len(seeds), size))


class Run:
    """A series of fights of each scenario, numbered from `first`. With a `precision`, `fights` is only a limit."""

    def __init__(
        self,
        scenarios: Sequence[Scenario],
        fights: int | None,
        seed: int | None,
        precision: float | None,
        first: int = 0,
    ) -> None:
        fights, self.seed = checked_limits(fights, seed, precision)
        self.scenarios = scenarios
        self.precision = precision
        self._numbers = range(first, first + (fights or (MOST_FIGHTS if precision else USUAL_FIGHTS)))

    def progress(self, jobs: int | None, executor: Executor | None = None) -> Generator[Progress]:
        with Dispatcher(jobs, executor) as dispatcher:
            yield from self.progress_on(dispatcher)

    def progress_on(self, dispatcher: Dispatcher) -> Generator[Progress]:
        """The running totals after each batch."""
        size, fights = batch_size(self.scenarios), 0
        most = expected = len(self._numbers)
        calls = ((self.scenarios, seeds) for seeds in batches(self.seed, self._numbers, size))
        counts: list[Totals] = []
        with closing(dispatcher.results(count_batch, calls, lambda: ceil((expected - fights) / size))) as results:
            for batch in results:
                counts = [sum_ + more for sum_, more in zip(counts, batch, strict=True)] if counts else batch
                fights = counts[0].fights
                if self.precision:
                    # An interval narrows with the square root of the fights.
                    expected = min(most, ceil(fights * (widest_margin(counts) / self.precision) ** 2))
                yield Progress(counts, max(fights, expected), fights >= expected)
                if fights >= expected:
                    return


def widest_margin(counts: Sequence[Totals]) -> float:
    """The widest margin of any outcome's or question's chance. In a comparison, it is that of the changes in them."""
    baseline, *variants = counts
    chances = [
        key for key in baseline.sums.totals if key[0] in ("wins", QUESTION) or key in (MUTUAL_DEFEAT, UNFINISHED)
    ]
    figures = [
        estimates.paired_change(variant.changes.totals[key], variant.changes.squares[key], variant.fights, 1)
        for variant in variants
        for key in chances
        if key in variant.changes.totals
    ] or [estimates.share(baseline.sums.totals[key], baseline.fights) for key in chances]
    return max(map(estimates.margin, figures))
