"""The names of attributes: in full, cut short as on a paper sheet, or as another edition has them."""

from __future__ import annotations

import math
from collections.abc import Collection

from roundkeeper import Entry, Names

_SHORTEST = 3


class AttributeNames:
    """All the ways in which a ruleset lets its attributes be written."""

    def __init__(self, ruleset: Entry, listed: Collection[str], other_names: dict[str, str]) -> None:
        self.listed = Names({name: name for name in listed if name not in Names(other_names)})
        self._in_full = Names(self.listed)
        for other, name in other_names.items():
            self._in_full[other] = self.listed.get(name, name)
            if name not in self.listed:
                ruleset["options"]["attribute_names"][other].error(self._unknown(name))
        self._spellings = Names(self._in_full)
        meanings: Names[set[str]] = Names()
        for spelling, name in self._in_full.items():
            for length in range(_SHORTEST, len(spelling)):
                meanings.setdefault(spelling[:length], set()).add(name)
        for short, names in meanings.items():
            if len(names) == 1:
                self._spellings.setdefault(short, *names)
        self._creatures = ruleset["creatures"]
        self._creature_count = 0
        self._creature_depths: dict[tuple[str, int], int] = {}

    def meant(self, name: str) -> str | None:
        """Give the attribute that this name stands for, if there is one."""
        found: str | None = self._spellings.get(name.removesuffix("."))
        return found

    def check_spelling(self, name: str, entry: Entry) -> None:
        if not self.meant(name) and self._in_full.similar(name):
            entry.warn(self._unknown(name))

    def read(self, attributes: Entry, also_known: Names[None]) -> Names[Entry]:
        """Read a sheet's attributes under their full names. Its own win over those of a creature that it is `like`."""
        # The table grows as the creatures of a large bestiary are read.
        if (count := len(self._creatures.value or ())) != self._creature_count:
            self._creature_count, self._creature_depths = count, _creature_depths(self._creatures)
        found: dict[str, tuple[float, str, Entry]] = {}
        for written, entry in attributes.items():
            if not self.meant(written) and written not in also_known:
                entry.warn(self._unknown(written))
            name, rank = self.meant(written) or written, self._creature_depths.get((written, id(entry.value)), math.inf)
            if name not in found or rank > found[name][0]:
                found[name] = rank, written, entry
            elif rank == found[name][0]:
                first = found[name][1]
                if written in Names({name: None}):
                    found[name] = rank, written, entry
                entry.warn(
                    f"{name} is given twice, as '{first}' and as '{written}', and '{found[name][1]}' counts; keep one"
                )
        return Names({name: entry for name, (_, _, entry) in found.items()})

    def _unknown(self, name: str) -> str:
        problem = f"'{name}' is not one of the game's attributes"
        if similar := self._in_full.similar(name):
            return f"{problem}; did you mean '{similar}'?"
        return f"{problem}; choose from {', '.join(self.listed)}, or add it to the option `attributes`"


def _creature_depths(table: Entry) -> dict[tuple[str, int], int]:
    """For each attribute that a creature gives, count how many links of `like` lie under that creature.

    A sheet arrives with its creatures merged in, so only a value's identity still tells who gave it.
    """
    creatures, depths = Names(table.items()), {}
    for creature in creatures.values():
        under: Names[None] = Names()
        like = creature.get("like")
        while like in creatures and like not in under:
            under[like] = None
            like = creatures[like].get("like")
        for name, entry in creature["attributes"].items():
            depths[name, id(entry.value)] = len(under)
    return depths
