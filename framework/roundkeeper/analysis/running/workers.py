"""Worker processes that start the same way everywhere, leave Ctrl-C to their parent, and never outlive it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from roundkeeper.analysis.running.batches import called_off
from roundkeeper.common.errors import RoundkeeperError

# ProcessPoolExecutor takes no more than 61 on Windows.
MOST_WORKERS = 61 if sys.platform == "win32" else 512


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(count: int) -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")
    listening, calling_off = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, initializer=_prepare, initargs=(listening,))
    # Each task starts one more process, so they all start here.
    with listening, pool, calling_off:
        try:
            with _interrupts_held():
                for _ in range(count):
                    pool.submit(int)
            yield pool
        except BrokenProcessPool:
            error = RoundkeeperError("a process that ran the fights ended early, perhaps for lack of memory; try again")
            # Only a traceback shows a note, so only a programmer reads it.
            error.add_note('A script that asks for several jobs must do so under `if __name__ == "__main__":`.')
            raise error from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process inherits the mask, so Ctrl-C cannot reach it while it is still importing."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(listening: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_watch_parent, args=(listening,), daemon=True).start()


def _watch_parent(listening: Any) -> None:
    """The pipe closes when the run ends or the parent is killed."""
    wait([listening])
    called_off.set()
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
