"""The GM's steps on the map: adding or changing a zone, and putting anyone anywhere."""

from __future__ import annotations

from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import listing
from roundkeeper.engine.combat import effects, moves
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.ground import Ground
from roundkeeper.engine.steps.lookup import find_all
from roundkeeper.model.zones import ONLY_ZONE, WrittenZone, Zone, map_from_data, map_of


def place(engine: Engine, command: Command) -> None:
    zone, those = moves.ground_of(engine).zone(command.fields["to"]), find_all(engine, command.who)
    if all(each.zone is zone for each in those):
        names = listing((each.name for each in those), "and")
        raise Refused(f"{names} {'is' if len(those) == 1 else 'are'} in {zone.name} already", about=those)
    with effects.by_ruling(engine):
        for each in those:
            moves.place(engine, each, zone, "GM")


def set_zone(engine: Engine, command: Command) -> None:
    """By default a new zone joins the last one. Of an old one, only what the step gives changes."""
    old = engine.ground or Ground(map_of((WrittenZone(ONLY_ZONE.name),)), None)
    name, fields, zones = " ".join(command.fields["name"].split()), command.fields, old.map.as_data()
    known = old.map.named.get(name)
    if known is None:
        if not name or name in engine.lineup.names:
            raise Refused(f"'{name}' cannot be a zone's name" + ", since somebody has it" * bool(name))
        if len(zones) >= limits.ZONES:
            raise Refused(f"that is past the limit of {limits.ZONES:,} zones")
        zones.append({"name": name, "joins": [zones[-1]["name"]], "tags": []})
    elif "joins" not in fields and "tags" not in fields:
        raise Refused(f"there is a zone {known.name} already; to change it, give its `joins` or its `tags`")
    at = len(zones) - 1 if known is None else known.index
    if "joins" in fields:
        _rejoin(zones, zones[at], [old.zone(other).name for other in fields["joins"]])
    zones[at]["tags"] = list(fields.get("tags", zones[at]["tags"]))
    new = map_from_data(zones)
    if stranded := new.cut_off():
        raise Refused(f"no way would lead to {listing((zone.name for zone in stranded), 'and')}; give more `joins`")
    engine.ground = Ground(new, old.layout)
    engine.ground.just_acted = old.just_acted
    for each in engine.lineup.everyone:
        each.zone = new.zones[each.zone.index]
    engine.lineup.bearers.clear()
    engine.fight.note(_in_words(new.zones[at], known is None), ())


def _rejoin(zones: list[dict[str, Any]], changed: dict[str, Any], joins: list[str]) -> None:
    if changed["name"] in joins:
        raise Refused(f"{changed['name']} cannot join itself")
    for zone in zones:
        zone["joins"] = [other for other in zone["joins"] if other != changed["name"]]
    changed["joins"] = joins


def _in_words(zone: Zone, is_new: bool) -> str:
    joins = listing((other.name for other in zone.joins), "and") or "nothing"
    tags = f", and has {listing(sorted(tag.replace('_', ' ') for tag in zone.tags), 'and')}" if zone.tags else ""
    return f"{f'A new zone, {zone.name},' if is_new else f'{zone.name} now'} joins {joins}{tags}."
