"""The layers that were given beside an encounter, as a saved game remembers them for the encounters after it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from roundkeeper.engine.data.ruleset import Ruleset, layers_of
from roundkeeper.files import catalog
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.sources import ENDINGS, Given


def as_saved(rules: Sequence[Given]) -> list[Any]:
    """A file goes by its whole path, since the game may be resumed from another folder."""
    saved: list[Any] = []
    for each in rules:
        if isinstance(each, Ruleset):
            asked_for = (layer for layer in layers_of(each) if layer.asked_for)
            saved += [layer.files[0] if layer.files else typed(layer.content) for layer in asked_for]
        else:
            saved.append(typed(dict(each)) if isinstance(each, Mapping) else _whole_path(os.fspath(each)))
    return saved


def _whole_path(reference: str) -> str:
    if not reference.lower().endswith(ENDINGS) and catalog.find(reference):
        return reference
    paths = (reference.replace("\\", "/") + ending for ending in ("", *ENDINGS))
    return next((os.path.abspath(path) for path in paths if os.path.isfile(path)), reference)


def resumed(saved: Sequence[Given], given: Sequence[Given], folder: Path) -> list[Given]:
    """A file that is no longer where it was may be `given` again, or have moved with the saved game to its `folder`."""
    again = as_saved(given)
    names = {PureWindowsPath(each).name for each in again if isinstance(each, str)}
    kept: list[Given] = []
    for each in saved:
        if isinstance(each, str) and each.lower().endswith(ENDINGS) and not os.path.isfile(each):
            name = PureWindowsPath(each).name
            if name in names:
                continue
            each = os.path.abspath(folder / name) if (folder / name).is_file() else each
        if each not in again:
            kept.append(each)
    return [*kept, *given]
