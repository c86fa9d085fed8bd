"""The odds from here, worked out by a worker process while play goes on."""

from __future__ import annotations

from collections.abc import Callable, Generator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import Any, TypedDict, cast

from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.cautions import left_out
from roundkeeper.analysis.running.batches import Scenario
from roundkeeper.analysis.running.runs import Run
from roundkeeper.analysis.running.simulation import Simulation, simulation_of
from roundkeeper.engine.encounter import Setup
from roundkeeper.web.jobs.latest_job import LatestJob, Result, Work
from roundkeeper.web.jobs.worker_pool import WorkerPool

_USUAL_FIGHTS = 1_000
_NICENESS = 19


class OddsState(TypedDict, total=False):
    """The odds on the GM's page. They are `stale` if they are for another position than the one that it shows."""

    working: bool
    stale: bool
    error: str
    outcomes: list[dict[str, Any]]
    losses: list[str]
    remarks: list[str]
    left_out: list[str]


class Odds:
    """The table's chances of winning from here. Nothing is worked out before `start`."""

    def __init__(self) -> None:
        self._pool = WorkerPool(1, _NICENESS)
        self._job: LatestJob | None = None
        self._work: Work | None = None

    def start(self, on_news: Callable[[], object]) -> None:
        self._job = LatestJob(self._pool, on_news)
        if self._work:
            self._job.order(self._work)

    def order(self, setup: Setup, seed: int, fights: int | None, position: object) -> None:
        self._work = partial(_worked_out, Run([Scenario(setup)], fights or _USUAL_FIGHTS, seed, None), position)
        if self._job:
            self._job.order(self._work)

    def clear(self) -> None:
        self._work = None
        if self._job:
            self._job.clear()

    def stop(self) -> None:
        self.clear()
        self._pool.close()

    def shown(self, position: object) -> OddsState:
        if not self._job:
            return {"working": self._work is not None, "stale": False}
        if "refused" in (job := self._job.shown()):
            return {"error": job["refused"][0]["message"], "working": False, "stale": False}
        figures = dict(job["result"] or {})
        is_stale = figures.pop("position", position) != position
        return cast(OddsState, figures | {"working": job["working"], "stale": is_stale})


def _worked_out(run: Run, position: object, pool: Executor) -> Generator[Result]:
    with closing(run.progress(1, pool)) as batches:
        yield from (_figures(simulation_of(run, each)) | {"position": position} for each in batches if each.done)


def _figures(simulation: Simulation) -> dict[str, Any]:
    outcomes = [
        {"label": label, **each._asdict()} for label, each in sentences.outcomes(simulation).items() if each.value
    ]
    losses = sentences.losses(simulation)
    remarks = sentences.summary(simulation)[len(outcomes) + len(losses) :]
    return {"outcomes": outcomes, "losses": losses, "remarks": remarks, "left_out": left_out(simulation.not_played)}
