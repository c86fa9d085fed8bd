"""The ways that someone can take across the map, where foes who are in sight bar the way through their zones."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import lru_cache
from typing import TypeAlias

from roundkeeper.model.zones import Zone

# Each zone that can be come to, nearest first, with the one before it on the shortest way.
Ways: TypeAlias = dict[Zone, Zone]


def ways_from(start: Zone, most_steps: int, held: Container[Zone], shut: Container[tuple[Zone, Zone]] = ()) -> Ways:
    """A `held` zone may be left or entered, but not passed through. The steps that are `shut` are not taken."""
    ways, frontier = {start: start}, [start]
    while frontier and most_steps > 0:
        beyond = []
        for zone in frontier:
            for other in zone.joins:
                if other not in ways and not (shut and (zone, other) in shut):
                    ways[other] = zone
                    if other not in held:
                        beyond.append(other)
        frontier, most_steps = beyond, most_steps - 1
    return ways


def way_to(ways: Ways, goal: Zone) -> list[Zone]:
    """The zones that are entered on the way, ending with the goal."""
    way = []
    while ways[goal] is not goal:
        way.append(goal)
        goal = ways[goal]
    way.reverse()
    return way


@lru_cache(maxsize=4096)
def straight_way(start: Zone, goal: Zone) -> Sequence[Zone]:
    """The shortest way if nobody stands in it."""
    return way_to(ways_from(start, start.distance_to(goal), ()), goal)
