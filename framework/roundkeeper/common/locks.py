"""Keeping two programs on one computer from using the same file, and two threads from using the same object."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from inspect import isfunction
from pathlib import Path
from tempfile import gettempdir
from typing import Any, TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source

_Class = TypeVar("_Class")


class InUse(RoundkeeperError):
    """The error for a file that another game has open."""


def lock_on(path: Path) -> BaseFileLock:
    """The system lets go of the lock when the process ends, however it does. It is kept out of the GM's folder.

    Except on Windows, its empty file stays in the temporary folder. Removing it would let two programs hold the lock.
    """
    name = sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:32]
    lock = FileLock(Path(gettempdir(), f"roundkeeper-{name}.lock"), mode=0o666, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        problem = "this game is open at another table; leave it there first, or play on in a copy of the file"
        raise InUse(problem, Place(Source(str(path)))) from None
    return lock


def one_call_at_a_time(cls: type[_Class]) -> type[_Class]:
    """Have every public method and property hold the object's `_lock`."""

    def locked(method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def call(self: Any, /, *arguments: Any, **keys: Any) -> Any:
            with self._lock:
                return method(self, *arguments, **keys)

        return call

    for name, member in vars(cls).items():
        if isinstance(member, property) and member.fget:
            setattr(cls, name, property(locked(member.fget), member.fset and locked(member.fset)))
        elif isfunction(member) and not name.startswith("_"):
            setattr(cls, name, locked(member))
    return cls
