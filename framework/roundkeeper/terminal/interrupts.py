"""Holding Ctrl-C back while a step is taken, saved and told, so that it is all three or none."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def _handled_by(handler: Any) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def held() -> Iterator[None]:
    """A second Ctrl-C gets through, in case a plugin never returns."""
    pressed: list[object] = []

    def note(*details: object) -> None:
        pressed.append(details)
        if len(pressed) > 1:
            raise KeyboardInterrupt

    with _handled_by(note):
        yield
    if pressed:
        raise KeyboardInterrupt
