"""A result that is worked out in the background, where only the latest order counts."""

from __future__ import annotations

from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import copy_context
from functools import partial
from threading import Event
from typing import Any, NotRequired, TypeAlias, TypedDict, TypeVar, cast

from roundkeeper.web.answers import ShownFinding, answered
from roundkeeper.web.jobs.worker_pool import CalledOff, WorkerPool

Result: TypeAlias = dict[str, Any]
# Gives ever better results. One with `refused` in it leaves the one before on show, as stale.
Work: TypeAlias = Callable[[Executor], Generator[Result]]
T = TypeVar("T")


class JobState(TypedDict):
    """How a job stands. A `stale` result is an earlier order's, and `failed` tells of a fight that was refused."""

    result: Result | None
    stale: bool
    working: bool
    refused: NotRequired[list[ShownFinding]]
    failed: NotRequired[dict[str, Any]]


class _Job(Executor):
    """One piece of work's use of a pool. Jobs take turns there, task by task."""

    def __init__(self, pool: WorkerPool) -> None:
        self.called_off = Event()
        self._pool = pool
        self._threads = ThreadPoolExecutor(pool.size)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._threads.submit(copy_context().run, self._pool.run, partial(fn, *args, **kwargs), self.called_off)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self.called_off.set()
        self._threads.shutdown(wait, cancel_futures=cancel_futures)


class LatestJob:
    """A background job that each new order replaces. `on_news` is called from another thread when `shown` changes."""

    def __init__(self, pool: WorkerPool, on_news: Callable[[], object]) -> None:
        self._pool = pool
        self._on_news = on_news
        self._thread = ThreadPoolExecutor(1)
        self._wanted: _Job | None = None
        self._found: tuple[_Job | None, Result | None] = None, None
        self._ended: tuple[_Job | None, Result] = None, {}

    def order(self, work: Work) -> None:
        self.stop()
        self._wanted = job = _Job(self._pool)
        # The page may have been closed just now.
        with suppress(RuntimeError):
            self._thread.submit(copy_context().run, self._carry_out, work, job)

    def stop(self) -> None:
        """What has been found stays, as stale."""
        if job := self._wanted:
            job.called_off.set()
        self._wanted = None

    def clear(self) -> None:
        self.stop()
        self._found = None, None

    def close(self) -> None:
        self.stop()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def shown(self) -> JobState:
        wanted, (finder, result), (ended, failure) = self._wanted, self._found, self._ended
        failure = failure if ended is wanted else {}
        is_stale = result is not None and (finder is not wanted or bool(failure))
        return cast(JobState, {"result": result, "stale": is_stale, "working": wanted not in (None, ended)} | failure)

    def _carry_out(self, work: Work, job: _Job) -> None:
        def follow() -> Result:
            try:
                with closing(work(job)) as results:
                    while not job.called_off.is_set() and (result := next(results, None)) is not None:
                        if "refused" in result:
                            return result
                        self._found = job, result
                        if job is self._wanted:
                            self._on_news()
            except CalledOff:
                pass
            return {}

        self._ended = job, answered(follow)
        job.shutdown(wait=False, cancel_futures=True)
        # The end of one that was called off changes nothing, and may come after the server has stopped.
        if job is self._wanted:
            self._on_news()
