"""The bin: a hidden folder inside the served one, from which a file can be put back."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from time import time_ns
from typing import TypedDict

from roundkeeper.common.errors import Refused
from roundkeeper.web.home import folder
from roundkeeper.web.home.renaming import away_from_the_table
from roundkeeper.web.table.table import Table

# Each file is in a folder of its own in there, named for the time, and under the path that it had.
_BIN = Path(".roundkeeper-bin")


class Binned(TypedDict):
    """A file in the bin. `reference` is where it was, and `binned` is when it went, in seconds."""

    key: str
    reference: str
    binned: float


def contents() -> list[Binned]:
    """The latest first."""
    return [
        {"key": box.name, "reference": Path(place, name).relative_to(box).as_posix(), "binned": int(box.name) / 1e9}
        for box in _boxes()
        for place, _, names in os.walk(box)
        for name in names
        if not name.startswith(".")
    ]


def _boxes() -> list[Path]:
    boxes = _BIN.iterdir() if _BIN.is_dir() and not _BIN.is_symlink() else ()
    return sorted(
        (box for box in boxes if box.name.isdecimal() and box.is_dir() and not box.is_symlink()), reverse=True
    )


def throw_away(table: Table, reference: str) -> str:
    """Gives its key in the bin."""
    path, key = Path(folder.listed(reference)["reference"]), str(time_ns())
    if _BIN.is_symlink():
        raise Refused(f"{_BIN} is a link to somewhere else, so nothing is put there; remove the link")
    with away_from_the_table(table, [path], {path: None}):
        folder.move(path, _BIN / key / path)
    return key


def put_back(key: str) -> str:
    """Gives its reference."""
    if (file := next((each for each in contents() if each["key"] == key), None)) is None:
        raise Refused("that file is not in the bin any more")
    folder.check_free(path := Path(file["reference"]))
    folder.move(_BIN / key / path, path)
    shutil.rmtree(_BIN / key)
    return file["reference"]


def empty(keys: list[str]) -> None:
    """Only of those that the page has shown."""
    for box in _boxes():
        if box.name in keys:
            shutil.rmtree(box)
