"""Worker processes that are kept warm, and that can be stopped whatever they are doing."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, nullcontext, suppress
from functools import partial
from math import inf
from queue import Empty, SimpleQueue
from threading import Event, Lock
from time import monotonic
from typing import Any, TypeVar

from roundkeeper.analysis.running.workers import workers
from roundkeeper.common.confinement import Confinement, current_confinement
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.files.loading import load_setup

T = TypeVar("T")

_GLANCE = 0.05
# A usual batch is over well within this, and a new process takes about as long to start.
_GRACE = 1.5


class CalledOff(Exception):
    """The sign that nobody wants a task's result any more."""


class _Worker:
    """One process, which loads what a first task would wait for."""

    def __init__(self, niceness: int) -> None:
        self._exits = ExitStack()
        self.pool = self._exits.enter_context(workers(1))
        self._process = self.pool.submit(os.getpid)
        self.warm = self.pool.submit(_warm_up, niceness)

    def kill(self) -> None:
        with suppress(OSError, BrokenProcessPool):
            os.kill(self._process.result(), signal.SIGTERM)
        self._exits.close()


def _warm_up(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    # The first reading builds the dice parser and the schemas.
    load_setup("encounters/ambush")


def _confined(confinement: Confinement | None, work: Callable[[], T]) -> T:
    with confinement.in_force() if confinement else nullcontext():
        return work()


class WorkerPool:
    """Worker processes that each take one task at a time. One that needs more than `seconds` is replaced."""

    def __init__(self, size: int, niceness: int = 0, seconds: float = inf) -> None:
        self.size = size
        self._niceness = niceness
        self._seconds = seconds
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._all: set[_Worker] = set()
        self._is_closed = False
        self._lock = Lock()

    def start(self) -> None:
        with self._lock:
            while len(self._all) < self.size and not self._is_closed:
                self._all.add(worker := _Worker(self._niceness))
                worker.warm.add_done_callback(partial(self._set_idle, worker))

    def _set_idle(self, worker: _Worker, _: object) -> None:
        self._idle.put(worker)

    def close(self) -> None:
        with self._lock:
            self._is_closed, gone, self._all = True, self._all, set()
        for worker in gone:
            worker.kill()

    def run(self, work: Callable[[], T], called_off: Event) -> T:
        """The work may reach the same files as the caller may."""
        worker = self._next_idle(called_off)
        try:
            future = worker.pool.submit(_confined, current_confinement.get(), work)
            is_done = self._waited_for(future, called_off) and not isinstance(future.exception(), BrokenProcessPool)
            problem = "a worker process ended early; try again" if future.done() else self._too_long
        except (BrokenProcessPool, RuntimeError):
            is_done, problem = False, "a worker process ended early; try again"
        if is_done:
            self._idle.put(worker)
            return future.result()
        self._replace(worker)
        raise CalledOff if called_off.is_set() or self._is_closed else RoundkeeperError(problem)

    @property
    def _too_long(self) -> str:
        return f"this was stopped at the limit of {self._seconds:g} seconds; try fewer dice or a simpler rule"

    def _next_idle(self, called_off: Event) -> _Worker:
        self.start()
        while not called_off.is_set() and not self._is_closed:
            with suppress(Empty):
                return self._idle.get(timeout=_GLANCE)
        raise CalledOff

    def _waited_for(self, future: Future[Any], called_off: Event) -> bool:
        deadline = monotonic() + self._seconds
        while not wait([future], _GLANCE).done:
            deadline = min(deadline, monotonic() + _GRACE) if called_off.is_set() else deadline
            if monotonic() > deadline:
                return False
        return True

    def _replace(self, worker: _Worker) -> None:
        with self._lock:
            is_ours = worker in self._all
            self._all.discard(worker)
        if is_ours:
            worker.kill()
        self.start()
