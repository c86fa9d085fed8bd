"""The ground of an encounter: its zones, how far apart they are, and where everyone starts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from roundkeeper.common.names import Names, fold

# The range that is written `any`. No map is this wide.
ANY_RANGE: Final = 1_000_000
# The distance between zones that no way connects, which only a map that is being checked can have.
NO_WAY: Final = -1
CLOSE: Final = "close"
HOLD: Final = "hold"
AWAY: Final = "away"
STOCK_POSITIONS = (CLOSE, HOLD, AWAY)


class WrittenZone(NamedTuple):
    """A zone as a file describes it. A join counts both ways, on whichever of its two zones it is written."""

    name: str
    joins: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


class Zone:
    """One place on an encounter's map. `joins` are the zones one step from it, and whoever is in it has its `tags`."""

    __slots__ = ("distances", "index", "joins", "name", "tags")

    def __init__(self, name: str, index: int, tags: Sequence[str]) -> None:
        self.name = name
        self.index = index
        self.tags = frozenset(map(fold, tags))
        self.joins: Sequence[Zone] = ()
        # The fewest steps to each zone of the map, by its index.
        self.distances: list[int] = [0]

    def distance_to(self, other: Zone) -> int:
        """The fewest steps to another zone of the same fight, whoever stands in the way."""
        return self.distances[other.index]

    def __repr__(self) -> str:
        return f"<Zone {self.name}>"


# Where everyone is in a fight without zones.
ONLY_ZONE: Final = Zone("Here", 0, ())


class ZoneMap:
    """All the zones of a fight, with the distances worked out. It never changes: a new zone makes a new map."""

    def __init__(self, written: Sequence[WrittenZone]) -> None:
        self.zones = [Zone(each.name, at, each.tags) for at, each in enumerate(written)]
        self._written = written
        self.named: Names[Zone] = Names((zone.name, zone) for zone in self.zones)
        # Each zone's neighbours are the bits of one number, so that a map full of joins takes no longer than a line.
        neighbours = [0] * len(self.zones)
        for at, each in enumerate(written):
            for other in (self.named[name].index for name in each.joins):
                neighbours[at] |= 1 << other
                neighbours[other] |= 1 << at
        for zone in self.zones:
            zone.joins = [self.zones[at] for at in _bits(neighbours[zone.index])]
            zone.distances = _distances_from(zone.index, neighbours)

    def as_data(self) -> list[dict[str, Any]]:
        """For a saved game or a screen. Each join is listed on both of its zones."""
        return [
            {
                "name": zone.name,
                "joins": [other.name for other in zone.joins],
                "tags": list(self._written[zone.index].tags),
            }
            for zone in self.zones
        ]

    def cut_off(self) -> list[Zone]:
        """The zones from which no way leads to the largest connected part of the map."""
        heart = min(self.zones, key=lambda zone: zone.distances.count(NO_WAY))
        return [zone for zone in self.zones if heart.distance_to(zone) == NO_WAY]


@lru_cache(maxsize=64)
def map_of(written: tuple[WrittenZone, ...]) -> ZoneMap:
    return ZoneMap(written)


def map_from_data(data: Iterable[Mapping[str, Any]]) -> ZoneMap:
    return map_of(tuple(WrittenZone(each["name"], tuple(each["joins"]), tuple(each["tags"])) for each in data))


def _bits(number: int) -> list[int]:
    found = []
    while number:
        lowest = number & -number
        found.append(lowest.bit_length() - 1)
        number ^= lowest
    return found


def _distances_from(start: int, neighbours: Sequence[int]) -> list[int]:
    distances, steps = [NO_WAY] * len(neighbours), 0
    seen = frontier = 1 << start
    while frontier:
        beyond = 0
        for at in _bits(frontier):
            distances[at] = steps
            beyond |= neighbours[at]
        frontier, seen, steps = beyond & ~seen, seen | beyond, steps + 1
    return distances


class Layout:
    """An encounter's map, with where everyone starts. `at` gives a zone for a side, a shared name or a name."""

    def __init__(self, zone_map: ZoneMap, at: Names[Zone], cast: Iterable[tuple[str, str]], players_side: str) -> None:
        self.map = zone_map
        self._at = at
        self._players_side = players_side
        self._starts = {(name, side): self._written_for(name) or self.start_of_side(side) for name, side in cast}
        self._homes = {side: at.get(side, zone) for (_, side), zone in reversed(self._starts.items())}

    def start_of(self, name: str, side: str) -> Zone:
        """A newcomer whom `at` does not name comes in where its side began."""
        return self._starts.get((name, side)) or self._written_for(name) or self.home_of(side)

    def home_of(self, side: str) -> Zone:
        """Where the side began: the zone that `at` gives it, or else that of its first member."""
        return self._homes.get(side) or self.start_of_side(side)

    def _written_for(self, name: str) -> Zone | None:
        shared, _, number = fold(name).rpartition("_")
        zone: Zone | None = self._at.get(name) or (self._at.get(shared) if number.isdecimal() else None)
        return zone

    def start_of_side(self, side: str) -> Zone:
        """For those of it whom `at` does not name."""
        zone: Zone = self._at.get(side) or self.map.zones[0 if side == self._players_side else -1]
        return zone


def close_quarters() -> Layout:
    """A map on which everyone starts in the same zone, which has a way out and no tags."""
    return Layout(map_of((WrittenZone("Outside"), WrittenZone("Here", ("Outside",)))), Names(), (), "")
