"""A three-way merge of two sheets that were once the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.names import Names, fold
from roundkeeper.files.yaml.editing import as_texts

Keys: TypeAlias = tuple[str, ...]


class Difference(NamedTuple):
    """One value of a sheet that is not what it was. None stands for one that is not there."""

    keys: Keys
    old: Any
    new: Any


def is_same(first: Any, second: Any) -> bool:
    return bool(as_texts(first) == as_texts(second))


def _are_tables(*values: Any) -> bool:
    """A table that is not there counts as an empty one."""
    return all(each is None or isinstance(each, dict) for each in values) and any(values)


def differences(old: Any, new: Any, keys: Keys = ()) -> Iterator[Difference]:
    if _are_tables(old, new) and not _is_a_whole(keys):
        before, after = Names(old or {}), Names(new or {})
        for key in Names({**after, **before}):
            yield from differences(before.get(key), after.get(key), (*keys, key))
    elif not is_same(old, new) and (old not in (None, {}, []) or new not in (None, {}, [])):
        yield Difference(keys, old, new)


def _is_a_whole(keys: Keys) -> bool:
    """Half of one rule and half of another would make a third that nobody wrote."""
    return len(keys) == 2 and keys[0] in ("traits", "actions")


def merged(base: Any, ours: Any, theirs: Any, settle: Callable[[Keys, Any, Any], Any], keys: Keys = ()) -> Any:
    """What either has changed. `settle` is given both values where both have changed one, and gives the right one."""
    if is_same(base, ours) or is_same(ours, theirs):
        return theirs
    if is_same(base, theirs):
        return ours
    if _are_tables(base, ours, theirs) and not _is_a_whole(keys):
        was, mine, others = (Names(each or {}) for each in (base, ours, theirs))
        parts = {
            key: merged(was.get(key), mine.get(key), others.get(key), settle, (*keys, key))
            for key in Names({**others, **mine})
        }
        return {key: part for key, part in parts.items() if part is not None}
    if keys in (("weapons",), ("tags",)):
        return list((merged(by_name(base), by_name(ours), by_name(theirs), settle, keys) or {}).values())
    return settle(keys, ours, theirs)


def by_name(items: list[Any] | None) -> dict[str, Any]:
    """Weapons or tags."""
    return {str(item.get("name") if isinstance(item, dict) else item): item for item in items or ()}


def put(sheet: dict[str, Any], keys: Keys, value: Any) -> None:
    """Under the spelling that the sheet has. None takes the value out, and with it a table that is left empty."""
    key = next((key for key in sheet if fold(key) == fold(keys[0])), keys[0])
    if len(keys) > 1:
        table = sheet[key] if isinstance(sheet.get(key), dict) else {}
        put(table, keys[1:], value)
        value = table or None
    if value is None:
        sheet.pop(key, None)
    else:
        sheet[key] = value
