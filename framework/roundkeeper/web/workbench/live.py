"""A result that is worked out in the background, where only the latest order counts."""

from __future__ import annotations

from collections.abc import Callable, Generator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import copy_context
from typing import Any, TypeAlias

from roundkeeper.web.answers import answered
from roundkeeper.web.workbench.crew import CalledOff, Crew, Job

Result: TypeAlias = dict[str, Any]
# Gives ever better results. One with `refused` in it leaves the one before on show, as stale.
Work: TypeAlias = Callable[[Executor], Generator[Result]]


class Live:
    """`on_news` is called from another thread."""

    def __init__(self, crew: Crew, on_news: Callable[[], None]) -> None:
        self._crew = crew
        self._on_news = on_news
        self._thread = ThreadPoolExecutor(1)
        self._wanted: Job | None = None
        self._found: tuple[Job | None, Result | None] = None, None
        self._ended: tuple[Job | None, Result] = None, {}

    def order(self, work: Work) -> None:
        self.stop()
        self._wanted = job = Job(self._crew)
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

    def shown(self) -> Result:
        wanted, (finder, result), (ended, failure) = self._wanted, self._found, self._ended
        failure = failure if ended is wanted else {}
        is_stale = result is not None and (finder is not wanted or bool(failure))
        return {"result": result, "stale": is_stale, "working": wanted not in (None, ended)} | failure

    def _carry_out(self, work: Work, job: Job) -> None:
        def follow() -> Result:
            try:
                with closing(work(job)) as results:
                    while not job.called_off.is_set() and (result := next(results, None)) is not None:
                        if "refused" in result:
                            return result
                        self._found = job, result
                        self._on_news()
            except CalledOff:
                pass
            return {}

        self._ended = job, answered(follow)
        job.shutdown(wait=False, cancel_futures=True)
        self._on_news()
