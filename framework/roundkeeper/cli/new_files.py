"""Writing the files that a command makes, without ever replacing another."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import say
from roundkeeper.common.whole_files import write_all_or_none


def write_new_files(files: Mapping[Path, bytes], asked_for: Path) -> None:
    """`asked_for` must not exist yet. Another file that is already right, such as a schema, is left alone."""
    missing = {path: data for path, data in files.items() if not _holds(path, data)}
    if taken := next(filter(os.path.lexists, (asked_for, *missing)), None):
        raise RoundkeeperError(f"{taken} already exists, and is left as it is; choose another name")
    # The file that was asked for comes last, so that a command that was killed can simply be given again.
    write_all_or_none(dict(reversed(missing.items())))
    for path in missing:
        say(f"Wrote {path.as_posix()}")


def _holds(path: Path, data: bytes) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) == len(data) and path.read_bytes() == data
