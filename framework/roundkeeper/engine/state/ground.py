"""Who is where, in a fight that has zones."""

from __future__ import annotations

from bisect import insort
from collections.abc import Sequence

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import unknown
from roundkeeper.common.places import Place
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.lineup import Lineup
from roundkeeper.model.zones import Layout, Zone, ZoneMap

NO_ZONES = "this fight has no zones; list them under `zones` in the encounter, or add one with the step `zone`"


class FoesByZone:
    """The foes whom one side can see, sorted by where they stand. Every list is in the order of the encounter."""

    __slots__ = ("_places", "_within", "all", "spared", "zones")

    def __init__(self, foes: list[Combatant], spared: list[Combatant]) -> None:
        self.all = foes
        # They are no targets, but they stand in the way as any foe does.
        self.spared = spared
        # Only zones with someone in them are keys.
        self.zones: dict[Zone, list[Combatant]] = {}
        for foe in foes:
            if foe.zone in self.zones:
                self.zones[foe.zone].append(foe)
            else:
                self.zones[foe.zone] = [foe]
        self._places: dict[Combatant, int] = {}
        self._within: dict[tuple[Zone, int], list[Combatant]] = {}

    @property
    def held(self) -> dict[Zone, list[Combatant]]:
        """The zones that a move cannot pass through, each with someone who holds it."""
        return {each.zone: [each] for each in self.spared} | self.zones if self.spared else self.zones

    def within(self, origin: Zone, steps: int) -> Sequence[Combatant]:
        found = self._within.get((origin, steps))
        if found is None:
            near = {zone for zone in self.zones if origin.distances[zone.index] <= steps}
            found = self.all if len(near) == len(self.zones) else [foe for foe in self.all if foe.zone in near]
            self._within[origin, steps] = found
        return found

    def nearest(self, origin: Zone) -> int:
        """How far off the nearest is. There must be one."""
        return min([origin.distances[zone.index] for zone in self.zones])

    def follow(self, mover: Combatant, left: Zone) -> None:
        """Sorting everyone anew at each move would make a round of a large battle take its square in time."""
        if not self._places:
            self._places = {foe: at for at, foe in enumerate(self.all)}
        if mover in self._places:
            self.zones[left].remove(mover)
            if not self.zones[left]:
                del self.zones[left]
            insort(self.zones.setdefault(mover.zone, []), mover, key=self._places.__getitem__)
            self._within = {}


class Ground:
    """The map of a fight as it is now, and who stands where on it. `layout` is that of the encounter, if any."""

    __slots__ = ("_foes", "just_acted", "layout", "map")

    def __init__(self, zone_map: ZoneMap, layout: Layout | None) -> None:
        self.map = zone_map
        self.layout = layout
        # Whoever has acted last may still move, until the next one does anything.
        self.just_acted: Combatant | None = None
        self._foes: dict[str, FoesByZone] = {}

    def zone(self, name: str, place: Place | None = None) -> Zone:
        zone: Zone | None = self.map.named.get(name)
        if zone is None:
            raise Refused(unknown("zone", name, self.map.named), place, about=())
        return zone

    def start_of(self, name: str, side: str) -> Zone:
        return self.map.zones[self.layout.start_of(name, side).index if self.layout else 0]

    def home_of(self, side: str) -> Zone:
        return self.map.zones[self.layout.home_of(side).index if self.layout else 0]

    def foes(self, lineup: Lineup, side: str) -> FoesByZone:
        """The lineup makes a new list whenever anyone falls, rises, comes, goes or hides."""
        targets, known = lineup.targets(side), self._foes.get(side)
        if known is None or known.all is not targets:
            known = self._foes[side] = FoesByZone(targets, lineup.spared(side) if lineup.wards else [])
        return known

    def put(self, lineup: Lineup, mover: Combatant, zone: Zone) -> None:
        left, mover.zone = mover.zone, zone
        for side, foes in self._foes.items():
            if side != mover.side:
                foes.follow(mover, left)
        if zone.tags:
            lineup.bearers.clear()
