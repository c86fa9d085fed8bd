"""Sending batches to be played: in this process, in workers of our own, or by an executor that was given."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from itertools import islice
from time import perf_counter
from typing import Any, TypeVar

from roundkeeper.analysis.arguments import whole_number, wrong_kind
from roundkeeper.analysis.running.workers import MOST_WORKERS, cores, workers
from roundkeeper.common.errors import RoundkeeperError

T = TypeVar("T")

# A worker takes about half this long to start, so with less work than this it would not help.
_SECONDS_FOR_A_WORKER = 1.0
_AHEAD_FOR_A_WORKER = 3
_AHEAD_FOR_AN_EXECUTOR = 64


class Dispatcher(ExitStack):
    """A sender of batches to whatever plays them. Workers that it starts stay until its `with` block ends.

    With `jobs=None`, it uses as many processes as will make the run faster.
    """

    def __init__(self, jobs: int | None, executor: Executor | None) -> None:
        super().__init__()
        jobs = whole_number("jobs", jobs)
        if executor is not None and not hasattr(executor, "submit"):
            raise wrong_kind("`executor`", "a concurrent.futures.Executor", executor)
        if jobs is not None and not 1 <= jobs <= MOST_WORKERS:
            raise RoundkeeperError(f"the number of jobs must be from 1 to {MOST_WORKERS}")
        self._jobs, self._executor = jobs, executor
        self._most_ahead = max(_AHEAD_FOR_AN_EXECUTOR, 2 * (jobs or 1))

    def around(self, work: Generator[T]) -> Generator[T]:
        """Do the work, and then let the workers go."""
        with self:
            yield from work

    def results(
        self, function: Callable[..., T], calls: Iterable[tuple[Any, ...]], batches_left: Callable[[], int]
    ) -> Generator[T]:
        """Yield the results in the order of the `calls`. `batches_left` estimates how much work is still to come."""
        calls, jobs = iter(calls), self._jobs or 1
        if self._executor is None and self._jobs is None:
            for call in islice(calls, 1):
                started = perf_counter()
                first = function(*call)
                seconds = perf_counter() - started
                yield first
                jobs = min(cores(), MOST_WORKERS, int(seconds * batches_left() / _SECONDS_FOR_A_WORKER))
        if self._executor is None and (jobs := min(jobs, batches_left())) > 1:
            self._executor, self._most_ahead = self.enter_context(workers(jobs)), _AHEAD_FOR_A_WORKER * jobs
        if self._executor is None:
            yield from (function(*call) for call in calls)
            return
        ahead: deque[Future[T]] = deque()
        try:
            for call in calls:
                ahead.append(self._executor.submit(function, *call))
                if len(ahead) >= self._most_ahead:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
        finally:
            for future in ahead:
                future.cancel()
