"""Keeping the paths of a saved game's added rules true when a ruleset, or the game itself, is moved."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from roundkeeper.common.packing import deflated, inflated
from roundkeeper.files.saved_games.added_rules import resumed
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.yaml.editing import data_in
from roundkeeper.files.yaml.writer import as_yaml

_PARTS_WITH_PATHS = re.compile(r"^(?:added_rules|adventure):.*\n(?:[ -].*\n|\r?\n)*", re.MULTILINE)
_PACKED_DETAILS = re.compile(r'(?<=, ")eJ[A-Za-z0-9+/=]+(?="\])')


def with_rules_moved(text: str, folder: Path, old: Path, new: Path) -> str:
    """The text of a game that is saved in `folder`, for when the file at `old` is at `new`.

    The history has the paths too, since `undo` and `redo` bring back the rules of another time.
    """
    moves = dict.fromkeys((os.path.abspath(old), os.path.realpath(old)), os.path.abspath(new))

    def in_a_part(found: re.Match[str]) -> str:
        part = typed(data_in(found[0]))
        for saved in (each for each in part.get("added_rules") or () if isinstance(each, str)):
            # One that came here with the game is found only as long as the two stay together.
            (now,) = map(str, resumed([saved], (), folder))
            moves[saved] = moves.get(now, now)
        return found[0] if (moved := _moved(part, moves)) == part else as_yaml(moved)

    def in_details(found: re.Match[str]) -> str:
        details = before = inflated(found[0]).decode()
        for path, now in moves.items():
            details = details.replace(json.dumps(path), json.dumps(now))
        return found[0] if details == before else deflated(details)

    return _PACKED_DETAILS.sub(in_details, _PARTS_WITH_PATHS.sub(in_a_part, text))


def _moved(value: Any, moves: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _moved(part, moves) for key, part in value.items()}
    if isinstance(value, list):
        return [_moved(part, moves) for part in value]
    return moves.get(value, value) if isinstance(value, str) else value
