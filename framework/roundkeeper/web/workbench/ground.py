"""An encounter's zones, starting places and goals, as its forms show and change them. Each change may be made twice."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold, unknown
from roundkeeper.files.loading import load_setup
from roundkeeper.model.located import as_list
from roundkeeper.model.sheets import sheet_details
from roundkeeper.web.answers import Answer
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench.goal_clauses import test_from

# An encounter as plain data, which a change alters in place.
Data: TypeAlias = dict[str, Any]


def ground_of(encounter: str, plugins: Sequence[str]) -> Answer:
    """The map, and everyone with where they start. A `sheet` is the name that the file has for one or several."""
    setup = load_setup(encounter, plugins=plugins)
    layout, written = setup.layout, setup.entry.get("sides")
    return {
        "zones": layout.map.as_data() if layout else [],
        "players_side": setup.players_side,
        "homes": {side: layout.start_of_side(side).name for side in written} if layout else {},
        "combatants": [
            {
                "name": name,
                "sheet": name if name in written[side] else name.rpartition(" ")[0],
                "side": side,
                "role": sheet.role,
                "arrives": sheet_details(sheet).arrives,
                "zone": layout.start_of(name, side).name if layout else None,
            }
            for name, side, sheet in setup.members
        ],
    }


class _Zones:
    """The zones of a file, in whichever form it has them. `store` writes them in the simplest form that will do."""

    def __init__(self, data: Data) -> None:
        self._data, written = data, _under(data, "zones") or []
        self._was_a_list = not isinstance(written, Mapping)
        listed = written if isinstance(written, Mapping) else dict.fromkeys(as_list(written))
        self.tags = Names((name, as_list(_under(zone, "tags") or [])) for name, zone in listed.items())
        # Each stays on the zone that the file has it on.
        self.joins = [(name, other) for name, zone in listed.items() for other in as_list(_under(zone, "joins") or [])]
        self._had_joins = bool(self.joins)
        self.joins = [(name, self.tags.spelling(other) or other) for name, other in self.joins] or self._line()

    def _line(self) -> list[tuple[str, str]]:
        return [(name, before) for before, name in pairwise(self.tags)]

    def named(self, name: str) -> str:
        if (spelling := self.tags.spelling(name)) is None:
            raise Refused(unknown("zone", name, self.tags))
        return spelling

    def neighbours(self, name: str) -> list[str]:
        return [other for other in self.tags if (name, other) in self.joins or (other, name) in self.joins]

    def store(self) -> None:
        is_a_line = set(map(frozenset, self.joins)) == set(map(frozenset, self._line()))
        joins = self.joins if self._had_joins or not is_a_line else []
        zones = {
            name: _without_empty({"joins": [other for one, other in joins if one == name], "tags": tags})
            for name, tags in self.tags.items()
        }
        _put(self._data, "zones", list(zones) if self._was_a_list and not any(zones.values()) else zones)


def add_zones(data: Data, names: list[str]) -> None:
    """Each joins the one before it."""
    zones = _Zones(data)
    for name in names:
        if name not in zones.tags:
            zones.joins += [(name, last) for last in list(zones.tags)[-1:]]
            zones.tags[name] = []
    zones.store()


def rename_zone(data: Data, old: str, new: str) -> None:
    """Only among the zones themselves. Its other uses follow as those of any name do."""
    zones = _Zones(data)
    if old not in zones.tags:
        return
    if not new.strip() or (new in zones.tags and fold(new) != fold(old)):
        raise Refused(f"there is a zone called {new} already" if new.strip() else "a zone needs a name")
    renamed = Names({old: new})
    zones.tags = Names((renamed.get(name, name), tags) for name, tags in zones.tags.items())
    zones.joins = [(renamed.get(one, one), renamed.get(other, other)) for one, other in zones.joins]
    zones.store()
    _put(data, "at", {who: renamed.get(zone, zone) for who, zone in (_under(data, "at") or {}).items()})


def remove_zone(data: Data, zone: str) -> None:
    """Its neighbours are joined up, so that the map stays in one piece. Those who started there start as usual."""
    zones = _Zones(data)
    if (name := zones.tags.spelling(zone)) is None:
        return
    neighbours = zones.neighbours(name)
    zones.joins = [pair for pair in zones.joins if name not in pair]
    zones.joins += [(one, other) for other, one in pairwise(neighbours) if one not in zones.neighbours(other)]
    del zones.tags[name]
    zones.store()
    _put(data, "at", {who: start for who, start in (_under(data, "at") or {}).items() if start in zones.tags})


def join_zones(data: Data, zone: str, other: str, on: bool) -> None:
    """Or part them, unless `on`."""
    zones = _Zones(data)
    one, other = zones.named(zone), zones.named(other)
    if not on:
        zones.joins = [pair for pair in zones.joins if set(pair) != {one, other}]
        if not (zones.neighbours(one) and zones.neighbours(other)):
            alone = other if zones.neighbours(one) else one
            raise Refused(f"that would leave no way to {alone}; join it to another zone first")
    elif other not in zones.neighbours(one):
        zones.joins.append((one, other))
    zones.store()


def tag_zone(data: Data, zone: str, tag: str, on: bool) -> None:
    zones, tag = _Zones(data), tag.strip()
    name = zones.named(zone)
    zones.tags[name] = [each for each in zones.tags[name] if fold(each) != fold(tag)] + [tag] * on
    zones.store()


def place(data: Data, who: str, zone: str) -> None:
    """`who` starts in the `zone`, or with none as usual."""
    at = Names(_under(data, "at") or {})
    at[who] = zone
    _put(data, "at", _without_empty(at))


def set_goal(data: Data, side: str, key: str, on: bool, change: Message) -> None:
    """One `key` of a side's goal: win or lose from its clauses, or `secret` if `on`."""
    goals = Names(_under(data, "goals") or {})
    goal = Names(goals.get(side) or {})
    goal[key] = "true" * on if key == "secret" else _test_in(change)
    goals[side] = _without_empty(goal) if goal.get("win") or goal.get("lose") else {}
    _put(data, "goals", _without_empty(goals))


def set_arrival(data: Data, change: Message) -> None:
    """A sheet arrives in a `round`, or after its clauses hold. With neither it is there from the start."""
    sheets, name = _under(_under(data, "sides"), change.get("side", str)), change.get("sheet", str)
    if not isinstance(sheets, dict) or name not in sheets:
        raise Refused(f"{name}'s sheet is not in this file; change it where it is")
    sheet = Names(sheets[name] or {})
    sheet["arrives"] = change.get("round", str).strip() or _test_in(change)
    sheets[name] = {key: part for key, part in sheet.items() if part or fold(key) != "arrives"}


def _test_in(change: Message) -> str:
    return test_from([Message(each) for each in change.get("clauses", list)], change.get("joiner", str))


def _under(holder: Any, key: str) -> Any:
    return Names(holder).get(key) if isinstance(holder, Mapping) else None


def _without_empty(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {key: part for key, part in entries.items() if part}


def _put(data: Data, key: str, value: Any) -> None:
    """A new key comes before `sides`, which is long. An empty one goes."""
    if (spelling := Names(data).spelling(key)) and value:
        data[spelling] = value
    elif spelling:
        del data[spelling]
    elif value:
        entries = list(data.items())
        entries.insert(next((at for at, each in enumerate(data) if fold(each) == "sides"), len(data)), (key, value))
        data.clear()
        data.update(entries)


GROUND_CHANGES: dict[str, Callable[..., None]] = {
    each.__name__: each
    for each in (add_zones, rename_zone, remove_zone, join_zones, tag_zone, place, set_goal, set_arrival)
}
