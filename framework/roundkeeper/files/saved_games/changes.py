"""The differences between two states of a fight, with which either is made from the other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple, TypeAlias

State: TypeAlias = dict[str, Any]

# These are replaced whole, since no part of them means anything without the rest.
_WHOLE = ("rules", "sheet")


class Change(NamedTuple):
    """One value of a state, before and after a line. A `path` that ends in [N] means a list's items from N on."""

    path: list[Any]
    old: Any
    new: Any


def changes_between(old: State, new: State) -> list[Change]:
    """A key that only one of the states has counts as None in the other."""
    return [change for key in old | new for change in _changes([key], old.get(key), new.get(key))]


def _changes(path: list[Any], old: Any, new: Any) -> Iterator[Change]:
    if old is new or old == new:
        return
    if _are_records(old) and _are_records(new):
        for at, pair in enumerate(zip(old, new, strict=False)):
            yield from _changes([*path, at], *pair)
        if len(old) != len(new):
            shared = min(len(old), len(new))
            yield Change([*path, [shared]], old[shared:], new[shared:])
    elif isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new) and path[-1] not in _WHOLE:
        for key in old:
            yield from _changes([*path, key], old[key], new[key])
    else:
        yield Change(path, old, new)


def _are_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def changed(state: State, changes: Sequence[Change], backward: bool) -> State:
    """The state before the changes, or after them. It shares with the given one all that is the same."""
    result = dict(state)
    own = {id(result)}
    for path, old, new in changes:
        holder: Any = result
        for key in path[:-1]:
            if id(holder[key]) not in own:
                holder[key] = copy(holder[key])
                own.add(id(holder[key]))
            holder = holder[key]
        holder[slice(path[-1][0], None) if isinstance(path[-1], list) else path[-1]] = old if backward else new
    return {key: value for key, value in result.items() if value is not None}
