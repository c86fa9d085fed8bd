"""Keeping two programs on one computer from using the same file."""

from __future__ import annotations

import os
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from filelock import BaseFileLock, FileLock, Timeout

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source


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
