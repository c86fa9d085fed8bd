"""What has changed on a sheet, in words."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.names import counted, listing
from roundkeeper.files.fights.rulings import changes_in_words
from roundkeeper.files.party.merging import Difference, Keys, by_name, differences, is_same
from roundkeeper.files.party.record import SheetData

_NAMED_BY_THEMSELVES = ("skills", "counters", "values", "gear", "attributes", "conditions", "labels")
# These follow from other changes, and would only be noise.
_UNTOLD = ("resets_to", "givers", "spare_hours")
_LONGEST = 60


def part_in_words(keys: Keys) -> str:
    if len(keys) == 2 and keys[0] == "left":
        return f"{keys[1]} left"
    return " ".join(keys[1:] if len(keys) > 1 and keys[0] in _NAMED_BY_THEMSELVES else keys).replace("_", " ")


def value_in_words(keys: Keys, value: Any) -> str:
    if value is None:
        return {"status": "active", "left": "all", "present": "yes"}.get(keys[0], "none")
    text = " ".join(changes_in_words(value).split())
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


def changes_between(old: SheetData, new: SheetData) -> list[str]:
    """Of two full sheets, such as "body 12 (was 20)"."""
    found = list(differences(old, new))
    return [_in_words(each) for each in [each for each in found if each.keys[0] not in _UNTOLD] or found]


def _in_words(difference: Difference) -> str:
    keys, old, new = difference
    part = part_in_words(keys)
    if keys == ("present",):
        return "away" if new is False else "here again"
    if keys in (("weapons",), ("tags",)):
        before, after = by_name(old), by_name(new)
        groups = {
            "gains": [name for name in after if name not in before],
            "loses": [name for name in before if name not in after],
            "has a changed": [name for name in after if name in before and not is_same(before[name], after[name])],
        }
        told = [f"{verb} {listing(names, 'and')}" for verb, names in groups.items() if names]
        return ", ".join(told) or f"{part} in another order"
    if keys[0] in ("conditions", "labels") and len(keys) == 2:
        return (
            f"no longer {part}" if new is None else f"{part} for {counted(new, 'round')}" if type(new) is int else part
        )
    if keys in (("notes",), ("player_notes",), ("description",)):
        return f"new {part}"
    if keys == ("status",):
        return value_in_words(keys, new)
    joint = ": " if isinstance(new, str) and not new[:1].isdigit() else " "
    return f"{part}{joint}{value_in_words(keys, new)} (was {value_in_words(keys, old)})"
