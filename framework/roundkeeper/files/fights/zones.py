"""An encounter's `zones` and `at`, and what can be told to be wrong with them before any fight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.names import Names, counted, fold, listing, nearest, unknown
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.combatants.absence import those_away
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import Map
from roundkeeper.model.sheets import Member, Sheet, players_side_of, sheet_details, starts_unseen, weapon_details
from roundkeeper.model.zones import ANY_RANGE, STOCK_POSITIONS, Layout, WrittenZone, Zone, ZoneMap, map_of

# A speed, or a range in a file that serves many maps, is doubted only from here on: it is probably in feet or metres.
_LONG_RANGE = 10


def make_known(rules: Definitions, encounter: FileValue) -> None:
    """Let rules name the encounter's zones, and those that its script adds, and test their tags undeclared."""
    for name, zone in _with_those_added(encounter):
        if isinstance(name, str):
            rules.zone_names[name] = None
        for tag in under_key(zone, "tags"):
            if isinstance(tag.value, str) and tag.value not in rules.tags:
                if meant := nearest(tag.value, [each for each in rules.tags if each not in rules.zone_tags]):
                    tag.warn(f"the ruleset has no tag '{tag.value}'; did you mean '{meant}'?")
                elif tag.value[-1:].isalpha() and (other := rules.zone_tags.similar(tag.value)):
                    tag.warn(f"another zone has the tag '{other}'; spell them alike, or list both under `tags`")
                rules.tags[tag.value] = rules.zone_tags[tag.value] = None


def zone_names(encounter: FileValue) -> Names[None] | None:
    """Those that it begins with. None if they could not all be read, so that no name can be judged."""
    zones = encounter["zones"]
    if zones.dropped or getattr(zones.value, "dropped", False):
        return None
    return Names((name, None) for name, _ in _listed(zones))


def _with_those_added(encounter: FileValue) -> list[tuple[Any, FileValue]]:
    steps = (step for step in encounter["script"] if fold(str(under_key(step, "do").value)) == "zone")
    return [*_listed(encounter["zones"]), *((under_key(step, "name").value, step) for step in steps)]


def _listed(zones: FileValue) -> list[tuple[str, FileValue]]:
    return list(zones.items()) if isinstance(zones.value, Map) else [(zone.value, zone) for zone in zones]


def read_layout(encounter: FileValue, members: Sequence[Member]) -> Layout | None:
    if not encounter["zones"]:
        if encounter["at"] and not encounter["zones"].dropped:
            encounter["at"].key().error("`at` says where everyone starts; add the zones, as in `zones: [Door, Hall]`")
        return None
    if len(names := _listed(encounter["zones"])) == 1 and (count := names[0][0]).isdecimal():
        encounter["zones"].error(f"this is one zone called {count}; list their names, as in `zones: [Door, Hall]`")
    zone_map = _read_map(encounter["zones"])
    if zone_map is None or not members:
        return None
    at: Names[Zone] = Names()
    for who, zone in encounter["at"].items():
        if zone.value in zone_map.named:
            at[who] = zone_map.named[zone.value]
        elif who in zone_map.named:
            zone.key().error(f"{who} is a zone, and the name comes first here; write `{zone.value}: {who}`")
        elif zone_names(encounter) is not None:
            zone.report_unknown("zone", zone.value, zone_map.named)
    # Newcomers come in where the first of their side began, which must not show where someone hides.
    cast = [(each.name, each.side) for each in sorted(members, key=starts_unseen)]
    return Layout(zone_map, at, cast, players_side_of(members))


def _read_map(zones: FileValue) -> ZoneMap | None:
    listed: Names[FileValue] = Names()
    for name, zone in _listed(zones):
        if name in listed or not name.strip():
            zone.key().error(f"there are two zones called {name}; rename one" if name.strip() else "name this zone")
        else:
            listed[name] = zone
    if len(listed) > limits.ZONES:
        zones.key().error(f"{len(listed):,} zones are past the limit of {limits.ZONES:,}; make several into one")
        return None
    if not listed:
        return None
    errors = zones.findings.error_count
    joins = {name: tuple(_joins(name, zone, listed, zones)) for name, zone in listed.items()}
    if not any(zone["joins"].value or zone["joins"].dropped for zone in listed.values()):
        joins.update({name: (before,) for before, name in pairwise(listed)})
    zone_map = map_of(tuple(WrittenZone(name, joins[name], tuple(listed[name].get("tags", ()))) for name in listed))
    if errors == zones.findings.error_count and not any(zone["joins"].dropped for zone in listed.values()):
        _report_the_cut_off(zone_map, listed)
    return zone_map


def _joins(name: str, zone: FileValue, listed: Names[FileValue], zones: FileValue) -> Iterator[str]:
    for other in zone["joins"]:
        if fold(other.value) == fold(name):
            other.error(f"{name} cannot join itself; list the other zones that are one step from it")
        elif other.value in listed:
            yield other.value
        elif not zones[other.value].dropped:
            other.report_unknown("zone", other.value, listed, f"add it under `zones`, as in `{other.value}: {{}}`")


def _report_the_cut_off(zone_map: ZoneMap, listed: Names[FileValue]) -> None:
    """One finding for each part of the map that is apart from the rest."""
    stranded = zone_map.cut_off()
    example = next(zone.name for zone in zone_map.zones if zone not in stranded)
    while stranded:
        part = [zone for zone in stranded if stranded[0].distance_to(zone) >= 0]
        names = listing((zone.name for zone in part), "and")
        problem = f"nothing joins {names} to the other zones; add a join, as in `joins: [{example}]`"
        listed[part[0].name].key().error(problem)
        stranded = [zone for zone in stranded if zone not in part]


def check_ground(setup: Setup) -> None:
    """What can be judged only once everybody is known."""
    entry, layout = setup.entry, setup.layout
    zones = Names((name, None) for name, _ in _with_those_added(entry) if isinstance(name, str))
    sheets = {member.sheet: member for member in reversed(setup.all_members.values())}
    for sheet in reversed(sheets):
        _check_zones_in_tactics(entry, sheet, zones)
    if layout is None:
        return
    _check_who_is_placed(setup)
    for name, zone in _listed(entry["zones"]):
        if name in Names(setup.all_members):
            zone.key().warn(f"{name} is somebody's name too, so a blast cannot be aimed at this zone; rename one")
    for sheet in reversed(sheets):
        _check_ranges(setup, sheet, len(zones))
        if (speed := sheet_details(sheet).speed) >= max(_LONG_RANGE, len(zones)):
            FileValue(sheet.fields, entry.findings, None)["speed"].warn(
                f"a speed counts zones, and this map has only {len(zones):,}, so nobody goes {speed:,} in one move; "
                "write 1 for a walking pace, or 2 for twice that"
            )
    _warn_of_those_out_of_reach(setup, layout)


def _is_from(encounter: FileValue, value: FileValue) -> bool:
    """A sheet or a weapon from another file may be meant for other maps too."""
    return encounter.place is None or (value.place is not None and value.place.source is encounter.place.source)


def _check_zones_in_tactics(encounter: FileValue, sheet: Sheet, zones: Names[None]) -> None:
    details, tactics = sheet_details(sheet), FileValue(sheet.fields, encounter.findings, None)["tactics"]
    wanted = [step.entry["to"] for step in details.written_plan if step.verb in ("move", "dash") and zones]
    wanted += [tactics["position"]] if details.position not in STOCK_POSITIONS else []
    for each in (FileValue(each.value, encounter.findings, each.place) for each in wanted if each):
        is_a_position = each.value == details.position
        known = [*(STOCK_POSITIONS if is_a_position else ()), *zones]
        if each.value in zones or (encounter.place and not each.place):
            continue
        problem = unknown("position" if is_a_position else "zone", each.value, known)
        if _is_from(encounter, each):
            each.error(problem)
        elif zones or nearest(each.value, known):
            each.warn(problem)


def _check_who_is_placed(setup: Setup) -> None:
    cast = [(each.name, each.side) for each in (*setup.members, *setup.all_members.values())]
    cast += [(creature, "") for creature in setup.rules.creatures] + those_away(setup)
    known = list(dict.fromkeys([*(side for _, side in cast if side), *(name for name, side in cast if side)]))
    # A party that comes from an earlier fight is not written in the file, and may have lost some whom `at` names.
    sides = setup.entry["sides"]
    is_carried_over = sides.place and any(not sheet.key_place for _, side in sides.items() for _, sheet in side.items())
    for who, zone in () if is_carried_over else setup.entry["at"].items():
        if not any(is_called(who, name, side) for name, side in cast):
            shared = [name.rpartition(" ")[0] for name in known if name.rpartition(" ")[2].isdecimal()]
            zone.key().report_unknown("side or combatant", who, dict.fromkeys([*shared, *known]))


def _check_ranges(setup: Setup, sheet: Sheet, zones: int) -> None:
    encounter, ranged = setup.entry, setup.rules.entry.get("ranged_skills", ())
    for weapon in sheet.weapons:
        fields = FileValue(weapon.fields, encounter.findings, None)
        written, reach = fields["range"], weapon_details(weapon).range
        if zones and not (written or reach) and fields["skill"] and (meant := nearest(weapon.skill, ranged)):
            fields["skill"].warn(
                f"{weapon.name} reaches only its own zone, since `ranged_skills` has {meant} and not {weapon.skill}; "
                "spell them alike, or give the weapon a `range`"
            )
        if zones < reach < ANY_RANGE and (reach >= _LONG_RANGE or _is_from(encounter, written)):
            written.warn(
                f"a range counts zones, and this map has only {zones:,}, so nobody is ever {reach:,} away; "
                "write how many zones it reaches, or `any`"
            )


def _warn_of_those_out_of_reach(setup: Setup, layout: Layout) -> None:
    """Someone who cannot move, and whose foes cannot either, has only the range that it starts at."""
    starts = {member: layout.start_of(member.name, member.side) for member in setup.members}
    moving = {member.side for member in starts if sheet_details(member.sheet).speed}
    for member in setup.first_alike.values():
        sheet = member.sheet
        if sheet_details(sheet).speed or not sheet.weapons or moving - {member.side} or member not in starts:
            continue
        foes = {zone for other, zone in starts.items() if other.side != member.side}
        gap = min((starts[member].distance_to(zone) for zone in foes), default=0)
        if gap > max(weapon_details(weapon).range for weapon in sheet.weapons):
            FileValue(sheet.fields, setup.entry.findings, None)["speed"].warn(
                f"{member.name} can never reach anybody: the nearest foe is {counted(gap, 'zone')} away, and neither "
                f"moves; give a weapon `range: {gap}`, give somebody a `speed`, or start them closer with `at`"
            )
