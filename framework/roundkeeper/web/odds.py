"""The odds from here, worked out by a worker process while play goes on."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from roundkeeper.analysis import wording
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.running.batches import Scenario
from roundkeeper.analysis.running.runs import Run
from roundkeeper.analysis.running.simulation import Simulation, simulation_of
from roundkeeper.analysis.running.workers import workers
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.encounter import Setup

_USUAL_FIGHTS = 1_000
_NICENESS = 19


class _Order(NamedTuple):
    run: Run
    position: object


class Odds:
    """`on_news` is called from another thread."""

    def __init__(self) -> None:
        self.on_news: Callable[[], object] = lambda: None
        self._wanted: _Order | None = None
        self._found: tuple[_Order, dict[str, Any]] | None = None
        self._orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._thread = Thread(target=self._work, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def order(self, setup: Setup, seed: int, fights: int | None, position: object) -> None:
        """This takes the place of any earlier order."""
        self._wanted = _Order(Run([Scenario(setup)], fights or _USUAL_FIGHTS, seed, None), position)
        self._orders.put(self._wanted)

    def clear(self) -> None:
        self._wanted = self._found = None

    def stop(self) -> None:
        self.clear()
        self._orders.put(None)
        self._thread.join(timeout=5)

    def shown(self, position: object) -> dict[str, Any]:
        """`stale` tells that the figures are for another position than this one."""
        order, figures = self._found or (None, {})
        working = self._wanted is not None and order is not self._wanted
        return figures | {"working": working, "stale": order is not None and order.position != position}

    def _work(self) -> None:
        order = self._orders.get()
        while order:
            try:
                with workers(1) as pool:
                    if hasattr(os, "nice"):
                        pool.submit(os.nice, _NICENESS)
                    while order:
                        self._work_out(order, pool)
                        order = self._orders.get()
            except RoundkeeperError as error:
                assert order is not None
                self._tell(order, {"error": error.message})
                order = self._orders.get()

    def _work_out(self, order: _Order, pool: Executor) -> None:
        if order is not self._wanted:
            return
        with closing(order.run.progress(1, pool)) as batches:
            for progress in batches:
                if order is not self._wanted:
                    return
                if progress.done:
                    self._tell(order, _figures(simulation_of(order.run, progress)))

    def _tell(self, order: _Order, figures: dict[str, Any]) -> None:
        if order is self._wanted:
            self._found = order, figures
            self.on_news()


def _figures(simulation: Simulation) -> dict[str, Any]:
    outcomes = [
        {
            "label": label,
            **estimate._asdict(),
            "chance": wording.percent(estimate.value),
            "range": f"{wording.percent(estimate.low)} to {wording.percent(estimate.high)}",
        }
        for label, estimate in sentences.outcomes(simulation).items()
        if estimate.value
    ]
    return {"outcomes": outcomes, "remarks": sentences.summary(simulation)[len(outcomes) :]}
