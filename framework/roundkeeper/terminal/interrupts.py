"""Holding Ctrl-C back while a step is taken, saved and told, so that it is all three or none."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def held() -> Iterator[None]:
    """A second Ctrl-C gets through, in case a plugin never returns."""
    pressed: list[object] = []

    def note(*details: object) -> None:
        pressed.append(details)
        if len(pressed) > 1:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt
