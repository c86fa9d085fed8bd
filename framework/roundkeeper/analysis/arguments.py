"""Checks of what a program passes to `simulate`, `compare` and `tune`, made before any fight begins."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.encounter import Encounter, Setup, opening_of, setup_of, standing_at
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.state.core import engine_of


def wrong_kind(name: str, wanted: str, given: object) -> RoundkeeperError:
    return RoundkeeperError(f"{name} must be {wanted}, not a value of type {type(given).__name__}")


def starting_point(given: object) -> Setup:
    """Where the fights start from. A fight in progress is copied as it stands, so it does not change."""
    if isinstance(given, Encounter):
        return setup_of(given)
    if isinstance(given, Fight):
        engine = engine_of(given)
        return standing_at(opening_of(engine), snapshot.capture(engine))
    raise wrong_kind("`encounter`", "what load_encounter() gives, or a Fight", given)


def whole_number(name: str, given: object) -> int | None:
    """numpy's whole numbers become Python's, which cannot overflow."""
    if given is None:
        return None
    if not isinstance(given, SupportsIndex):
        raise wrong_kind(f"`{name}`", "a whole number", given)
    return int(given)


def swept_values(sweep: object) -> dict[str, Sequence[Any]]:
    example = 'as in {"options.defense_penalty": [0, -1]}'
    if not isinstance(sweep, Mapping):
        raise wrong_kind("`sweep`", f"a dict, {example}", sweep)
    for path, values in sweep.items():
        if not isinstance(path, str) or not path:
            raise RoundkeeperError(f"each key of `sweep` must name a value in the rules, {example}")
        if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
            raise wrong_kind(f"the values of '{path}'", f"a list, {example}", values)
    return {path: values if isinstance(values, range) else list(values) for path, values in sweep.items()}
