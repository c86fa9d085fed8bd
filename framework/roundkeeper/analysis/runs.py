"""A run: which fights it plays, who plays them, and when it has enough.

Batches are fixed by the encounter and taken in order, so a seed gives one result whoever plays them.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import dataclass
from math import ceil
from numbers import Real
from time import perf_counter

from roundkeeper.analysis import estimates
from roundkeeper.analysis.arguments import whole_number, wrong_kind
from roundkeeper.analysis.batches import MUTUAL_DEFEAT, UNFINISHED, Count, Entrant, count_batch
from roundkeeper.analysis.workers import MOST_WORKERS, cores, workers
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.seeds import check_seed
from roundkeeper.dice.sources import fresh_seed

USUAL_FIGHTS = 10_000
MOST_FIGHTS = 10**9
FINEST_PRECISION, COARSEST_PRECISION = 0.0001, 0.25

# About a tenth of a second: long enough to be worth sending away, short enough for a lively progress bar.
_COMBATANTS_IN_A_BATCH = 1_400
_MOST_IN_A_BATCH = 200
# A worker takes about half of this to start, so it needs this much work to pay.
_SECONDS_FOR_A_WORKER = 1.0
_AHEAD_FOR_A_WORKER = 3
_AHEAD_FOR_AN_EXECUTOR = 64


@dataclass(frozen=True)
class Progress:
    """`counts` has one for each entrant. `expected` is the number of fights that the run will probably come to."""

    counts: list[Count]
    expected: int
    done: bool

    @property
    def fights(self) -> int:
        return self.counts[0].fights


class Run:
    """With a `precision`, `fights` is the most that it may take. `jobs` of None means as many as pay."""

    def __init__(
        self, entrants: Sequence[Entrant], fights: int | None, seed: int | None, precision: float | None
    ) -> None:
        fights, seed = whole_number("fights", fights), whole_number("seed", seed)
        if not isinstance(precision, Real | None):
            raise wrong_kind("`precision`", "a share such as 0.01", precision)
        if fights is not None and not 1 <= fights <= MOST_FIGHTS:
            raise RoundkeeperError(f"the number of fights must be from 1 to {MOST_FIGHTS:,}")
        if precision is not None and not FINEST_PRECISION <= precision <= COARSEST_PRECISION:
            raise RoundkeeperError(f"precision is a share from {FINEST_PRECISION} to {COARSEST_PRECISION}, as in 0.01")
        self.entrants = entrants
        self.seed = fresh_seed() if seed is None else seed
        # Each fight's own seed is longer than the run's.
        check_seed(self.seed * MOST_FIGHTS)
        self.precision = precision
        self._fights = fights or (MOST_FIGHTS if precision else USUAL_FIGHTS)
        combatants = sum(len(entrant.setup.members) for entrant in entrants)
        self._batch = max(1, min(_MOST_IN_A_BATCH, _COMBATANTS_IN_A_BATCH // max(1, combatants)))
        self._expected = self._fights

    def finish(self, jobs: int | None, executor: Executor | None) -> Progress:
        return deque(self.progress(jobs, executor), maxlen=1)[0]

    def progress(self, jobs: int | None, executor: Executor | None = None) -> Generator[Progress]:
        """The running totals after each batch."""
        jobs = whole_number("jobs", jobs)
        if executor is not None and not hasattr(executor, "submit"):
            raise wrong_kind("`executor`", "a concurrent.futures.Executor", executor)
        if jobs is not None and not 1 <= jobs <= MOST_WORKERS:
            raise RoundkeeperError(f"the number of jobs must be from 1 to {MOST_WORKERS}")
        counts: list[Count] = []
        with closing(self._counted(jobs, executor)) as batches:
            for batch in batches:
                counts = [sum_ + more for sum_, more in zip(counts, batch, strict=True)] if counts else batch
                fights = counts[0].fights
                if self.precision:
                    # An interval narrows with the square root of the fights.
                    self._expected = min(self._fights, ceil(fights * (widest_margin(counts) / self.precision) ** 2))
                done = fights >= self._expected
                yield Progress(counts, max(fights, self._expected), done)
                if done:
                    return

    def _seeds(self) -> Iterator[range]:
        """No two runs share a fight, and each fight's seed is one that `roundkeeper run` takes."""
        seeds = range(self.seed * MOST_FIGHTS, self.seed * MOST_FIGHTS + self._fights)
        return (seeds[start : start + self._batch] for start in range(0, self._fights, self._batch))

    def _counted(self, jobs: int | None, executor: Executor | None) -> Generator[list[Count]]:
        batches = self._seeds()
        if executor is not None:
            ahead: deque[Future[list[Count]]] = deque()
            try:
                yield from self._sent(batches, executor, ahead, max(_AHEAD_FOR_AN_EXECUTOR, 2 * (jobs or 1)))
            finally:
                for future in ahead:
                    future.cancel()
            return
        if jobs is None:
            started = perf_counter()
            first = count_batch(self.entrants, next(batches))
            seconds_a_fight = (perf_counter() - started) / first[0].fights
            yield first
            seconds_left = seconds_a_fight * (self._expected - first[0].fights)
            jobs = min(cores(), MOST_WORKERS, int(seconds_left / _SECONDS_FOR_A_WORKER))
        jobs = min(jobs, ceil(self._fights / self._batch))
        if jobs < 2:
            yield from (count_batch(self.entrants, seeds) for seeds in batches)
            return
        with workers(jobs) as pool:
            yield from self._sent(batches, pool, deque(), _AHEAD_FOR_A_WORKER * jobs)

    def _sent(
        self, batches: Iterator[range], executor: Executor, ahead: deque[Future[list[Count]]], most_ahead: int
    ) -> Iterator[list[Count]]:
        for seeds in batches:
            ahead.append(executor.submit(count_batch, self.entrants, seeds))
            if len(ahead) >= most_ahead:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def widest_margin(counts: Sequence[Count]) -> float:
    """Of the chances of each outcome; in a comparison, of the changes in them."""
    baseline, *variants = counts
    outcomes = [*(("wins", side) for side in baseline.sums.subjects("wins")), MUTUAL_DEFEAT, UNFINISHED]
    figures = [
        estimates.paired_change(variant.changes.totals[key], variant.changes.squares[key], variant.fights, 1)
        for variant in variants
        for key in outcomes
    ] or [estimates.share(baseline.sums.totals[key], baseline.fights) for key in outcomes]
    return max(map(estimates.margin, figures))
