"""The places where one file names another."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from roundkeeper.common.confinement import READ_ENDINGS
from roundkeeper.common.names import fold
from roundkeeper.files.rosters.reader import split_worksheet

# Each holds a path, or something written in place that may have one, or a list of those. A `join` has `sheets`.
_NAMING_FILES = ("extends", "ruleset", "adventure", "examples", "script")


def file_references(data: dict[str, Any]) -> Iterator[tuple[Any, Any, Path]]:
    """Each path in a file's data, after the list or the mapping that holds it and its key there."""
    for key, value in data.items():
        if fold(key) == "sides" and isinstance(value, dict):
            places: list[tuple[Any, Any]] = [(value, side) for side in value if isinstance(value[side], str)]
        elif fold(key) in _NAMING_FILES or (fold(key) == "sheets" and isinstance(value, str)):
            places = [(value, at) for at in range(len(value))] if isinstance(value, list) else [(data, key)]
        else:
            continue
        for holder, at in places:
            if isinstance(holder[at], dict):
                yield from file_references(holder[at])
            elif isinstance(holder[at], str):
                path = Path(split_worksheet(holder[at])[0].replace("\\", "/"))
                if path.suffix.lower() in READ_ENDINGS:
                    yield holder, at, path
