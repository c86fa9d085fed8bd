"""The sheets that can be coached, and the same encounter with other tactics on them."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.combatants.written_tactics import SheetKey
from roundkeeper.files.fights.encounters import with_each_sheet
from roundkeeper.files.loading import with_changes
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, merged
from roundkeeper.model.sheets import HAZARD, Member, Sheet

# The tactics that change on each sheet, as JSON, so that it can be a key and be sent to a worker.
Assignment: TypeAlias = tuple[tuple[SheetKey, str], ...]

# These make no difference to the trials in which a sheet's weapons and actions are weighed.
_NOT_IN_TRIALS = ("target", "weapon", "position", "plan")


class CoachedSheet(NamedTuple):
    """A sheet of one `fight`, with the first `member` who has it. Its `label` is its name, unless two share that."""

    key: SheetKey
    label: str
    side: str
    fight: Setup
    member: Member
    copies: int


def groups_in(fight: Setup) -> dict[str, list[Member]]:
    """Those who share each sheet, under the name that they share."""
    alike: dict[tuple[Sheet, str], list[Member]] = {}
    for member in fight.members:
        alike.setdefault((member.sheet, member.side), []).append(member)
    groups: dict[str, list[Member]] = {}
    for (_, side), members in alike.items():
        name = members[0].name
        is_numbered = len(members) > 1 or not (fight.position or name in fight.entry.get("sides")[side])
        shared = name.rpartition(" ")[0]
        groups[shared if is_numbered and shared and shared not in groups else name] = members
    return groups


def sides_of(setup: Setup) -> Names[None]:
    sides: Names[None] = Names()
    for member in (member for fight in setup.fights for member in fight.all_members.values()):
        sides.setdefault(member.side, None)
    return sides


@lru_cache(maxsize=16)
def coached_sheets(setup: Setup) -> dict[SheetKey, CoachedSheet]:
    """A hazard does not think. In an adventure, the party's sheets are those of the first fight."""
    found = [
        (SheetKey(number, members[0].side, name), fight, members)
        for number, fight in enumerate(setup.fights)
        for name, members in groups_in(fight).items()
        if members[0].sheet.role != HAZARD and not (number and fold(members[0].side) == fold(setup.players_side))
    ]
    sides, times = sides_of(setup), Counter(key.name for key, _, _ in found)
    return {
        key: CoachedSheet(
            key,
            key.name if times[key.name] == 1 else f"{key.name} (fight {key.fight + 1})",
            sides.spelling(key.side) or key.side,
            fight,
            members[0],
            len(members),
        )
        for key, fight, members in found
    }


def _retold(sheet: Mapping[str, Any], tactics: Mapping[str, Any]) -> Map:
    return merged(located(sheet), located({"tactics": tactics}))


@lru_cache(maxsize=4096)
def sheet_with(setup: Setup, key: SheetKey, tactics: str) -> Sheet:
    """Raises `InvalidFile` if the sheet cannot have these tactics."""
    coached, findings = coached_sheets(setup)[key], Findings()
    if not (changed := json.loads(tactics)):
        return coached.member.sheet
    written = _retold(coached.member.sheet.fields, changed)
    sheet = coached.fight.reader.sheet(key.name, FileValue(written, findings, None))
    findings.raise_errors()
    return sheet


def _as_in_trials(tactics: str, fight: Setup) -> str:
    kept = {key: value for key, value in json.loads(tactics).items() if key not in _NOT_IN_TRIALS}
    for key in ("use", "save_for"):
        if isinstance(kept.get(key), dict) and not any(name in fight.rules.optional for name in kept[key]):
            del kept[key]
    return json.dumps(kept)


@lru_cache(maxsize=512)
def with_assignment(setup: Setup, assignment: Assignment) -> Setup:
    """For fighting in this process only. The rules are not built again, so what their trials have found is kept."""
    fights = setup.fights
    for key, tactics in assignment:
        fight, first = fights[key.fight], coached_sheets(setup)[key].member
        sheet = sheet_with(setup, key, tactics)
        stand_in = first._replace(sheet=sheet_with(setup, key, _as_in_trials(tactics, fight)))
        members = [
            each._replace(sheet=sheet) if each.sheet is first.sheet and each.side == first.side else each
            for each in fight.members
        ]
        position = fight.position and fight.position._replace(sheets=tuple(each.sheet for each in members))
        stand_ins = {**fight.stand_ins, sheet: stand_in}
        fights[key.fight] = replace(fight, members=members, position=position, stand_ins=stand_ins)
    if setup.adventure is None:
        return fights[0]
    stages = [replace(stage, setup=fight) for stage, fight in zip(setup.adventure.stages, fights, strict=True)]
    return replace(fights[0], adventure=replace(setup.adventure, stages=stages))


def _position_for_later(
    setup: Setup, tactics: Mapping[SheetKey, Mapping[str, Any]], name: str, sheet: Map
) -> dict[str, Any]:
    """A later fight that only repeats a hero's position, as one with the same party file does, follows the coach."""
    side = setup.players_side
    coached = tactics.get(SheetKey(0, side, name), {})
    first = setup.entry.get("sides")[side].get(name, {}).get("tactics", {}).get("position")
    is_repeated = first is not None and first == sheet.get("tactics", {}).get("position")
    return {"position": coached["position"]} if is_repeated and "position" in coached else {}


def read_with(setup: Setup, tactics: Mapping[SheetKey, Mapping[str, Any]]) -> Setup:
    """The encounter as if its file had these tactics. Unlike that of `with_assignment`, it can be varied further."""

    def changed(number: int, encounter: Setup, findings: Findings) -> Setup:
        names = {members[0].name: name for name, members in groups_in(encounter).items()} if encounter.position else {}

        def change(side: str, name: str, sheet: Map) -> Map:
            new = tactics.get(SheetKey(number, side, names.get(name, name)))
            if number and fold(side) == fold(setup.players_side):
                new = _position_for_later(setup, tactics, name, sheet)
            return _retold(sheet, new) if new else sheet

        return with_each_sheet(encounter, change, findings)

    return with_changes(setup, changed) if tactics else setup
