"""What Tune it offers to change, and writing the value that it found into the files that hold it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial, reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.analysis.comparing.keys import rules_in_force, variable_keys, with_value
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place
from roundkeeper.engine.data.ruleset import layers_of
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.combatants.written_tactics import with_data
from roundkeeper.files.drafts import Draft
from roundkeeper.files.yaml.editing import as_texts
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import OWN_RULES, Sheet
from roundkeeper.model.zones import STOCK_POSITIONS
from roundkeeper.web.workbench import documents, ground

_DICE = re.compile(r"(?P<before>.*?)(?<![\w.])(?P<count>\d+)(?P<die>d\d+|D(?![^\W\d]))(?P<after>.*)")
_STAGE = re.compile(r"stages\.\d+\.")
_SIDE = re.compile(r"(stages\.\d+\.)?sides\.[^.]*\.")
# An entry of these takes the place of the one below it, so it is written whole.
_WHOLE = ("house_rules", *OWN_RULES)

# It is given the mapping that has a certain key of the file, and that key.
_Edit: TypeAlias = Callable[[dict[str, Any], str], None]


class _WrittenSheet(NamedTuple):
    """One sheet of an encounter, with the start of its keys and the place of its name."""

    key: str
    place: Place | None
    sheet: Sheet
    rules: Rules


def _sheets(setup: Setup) -> Iterator[_WrittenSheet]:
    for index, encounter in enumerate(setup.encounters):
        members = {member.name: member.sheet for member in encounter.members}
        for side, sheets in encounter.entry.get("sides").items():
            is_party = fold(side) == fold(setup.players_side)
            stage = f"stages.{index + 1}." if setup.adventure and not is_party else ""
            for name in () if is_party and index else sheets:
                sheet = members.get(name) or members[f"{name} 1"]
                yield _WrittenSheet(f"{stage}sides.{side}.{name}.", sheets.places[name][0], sheet, encounter.rules)


def offered(setup: Setup) -> list[dict[str, Any]]:
    """Each `key` whose value can be written, with its `value`, some `values` to try and the `files` that hold it."""
    sheets, encounters = list(_sheets(setup)), setup.encounters
    uses = Counter(str(each.place) for each in sheets)
    values = {each["key"]: each["value"] for each in variable_keys(setup)}
    for each in sheets:
        values |= {f"{each.key}weapons.{name}.damage": damage for name, damage in _damages(each.sheet, each.rules)}
    found = {}
    for key, value in values.items():
        owner = max((each for each in sheets if key.startswith(each.key)), key=lambda it: len(it.key), default=None)
        paths = _paths([owner.place] if owner else [each.entry.place for each in encounters])
        if owner and uses[str(owner.place)] > 1:
            # A file that is fought twice cannot change in one of its fights only.
            key = _STAGE.sub("", key, 1)
        is_a_heros_count = owner and owner.sheet.role == "pc" and key.endswith(".count")
        tried = _values_on_the_map(key, value, encounters) or _values_around(key, value, (owner or setup).rules)
        if paths and not is_a_heros_count and tried:
            rank = sheets.index(owner) if owner else len(sheets)
            about = {"key": key, "label": in_words(key), "side": (side := _SIDE.match(key)) and side[0]}
            found[key] = rank, about | {"value": value, "values": tried, "files": paths}
    return [row for _, row in sorted(found.values(), key=lambda pair: pair[0])]


def in_words(key: str) -> str:
    """A key as a GM would say it, without its side."""
    key = re.sub(r"^stages\.(\d+)", r"Fight \1", key.replace("_", " "))
    key = re.sub(r"(^|\.)sides\.[^.]*\.", r"\1", key, count=1)
    return re.sub(r"^(Fight \d+\.)?at\.(.*)", r"\1\2.starts in", key).replace(".", " › ")


def _paths(places: list[Place | None]) -> list[str]:
    """None at all unless every one can be written, which a spreadsheet or a shipped file cannot."""
    paths = dict.fromkeys(place and place.source.path for place in places)
    return [path.as_posix() for path in paths if path] if all(map(documents.is_editable, paths)) else []


def _damages(sheet: Sheet, rules: Rules) -> Iterator[tuple[str, Any]]:
    classes = Names(rules.entry.get("damage_classes", {}))
    for weapon in sheet.weapons:
        yield weapon.name, weapon.fields.get("damage", classes.get(weapon.damage_class or ""))


def _values_on_the_map(key: str, value: Any, encounters: list[Setup]) -> str:
    """For a starting place, a speed, a range or a position, and for the round of a wave."""
    stage, last = _STAGE.match(key), key.rpartition(".")[2]
    encounter = encounters[int(stage[0].split(".")[1]) - 1 if stage else 0]
    if last == "arrives" and type(value) is int:
        return f"1..{min(encounter.max_rounds, max(10, 2 * value))}"
    if encounter.layout is None:
        return ""
    zones = encounter.layout.map.zones
    if _STAGE.sub("", key, 1).startswith("at."):
        # In order of distance from the players, so that the chance runs one way.
        home = encounter.layout.home_of(encounter.players_side)
        return ", ".join(zone.name for zone in sorted(zones, key=home.distance_to) if "," not in zone.name)
    farthest = max(1, *(distance for zone in zones for distance in zone.distances))
    return {"speed": f"0..{farthest}", "range": f"0..{farthest}", "position": ", ".join(STOCK_POSITIONS)}.get(last, "")


def _values_around(key: str, value: Any, rules: Rules) -> str:
    if type(value) is int:
        return f"{value - 3 if value < 1 else 1}..{max(value * 3, value + 8, 8)}"
    if not isinstance(value, str):
        return ""
    tables: dict[str, Mapping[str, Any]] = {"class": rules.ruleset.damage_classes, "armor": rules.armor}
    named: Mapping[str, Any] = rules.ruleset.ranks if ".skills." in key else tables.get(key.rpartition(".")[2], {})
    if value in named and len(named) > 1:
        # Numbers go from low to high, and dice stay in the order that the rules give them.
        return ", ".join(sorted(named, key=lambda name: named[name] if isinstance(named[name], int) else 0))
    if not (dice := _DICE.fullmatch(value)) or re.search(r"[,<>=]", value):
        return ""
    least = max(1, int(dice["count"]) - 3)
    has_pips = dice["die"] == "D" and re.fullmatch(r"(\s*\+\s*[12])?", dice["after"])
    endings = ("", "+1", "+2") if has_pips else (dice["after"],)
    return ", ".join(f"{dice['before']}{least + more}{dice['die']}{end}" for more in range(7) for end in endings)


def changes_for(setup: Setup, key: str, value: Any) -> dict[Path, Callable[[str], str]]:
    """For each file, what to do to its text so that the fight is the one that was tuned."""
    changed = with_value(setup, key, value)
    edits: dict[Path, dict[str, tuple[Place, _Edit]]] = {}

    def note(place: Place | None, edit: _Edit) -> None:
        assert place and place.source.path
        edits.setdefault(place.source.path, {})[str(place)] = place, edit

    for before, after in zip(setup.encounters, changed.encounters, strict=True):
        if list(layers_of(after.rules.ruleset)) != list(layers_of(before.rules.ruleset)):
            old, new = as_texts(rules_in_force(before.rules)), as_texts(rules_in_force(after.rules))
            note(before.entry["sides"].key_place, partial(_patch_rules, old, new))
        if (at := plain(after.entry.get("at"))) != plain(before.entry.get("at")):
            note(before.entry["zones"].key_place, partial(_patch_starts, at))
    for was, now in zip(_sheets(setup), _sheets(changed), strict=True):
        if (old := as_texts(plain(was.sheet.fields))) != (new := as_texts(plain(now.sheet.fields))):
            note(was.place, partial(_patch_sheet, old, new))
    return {path: partial(edited_at, path, list(each.values())) for path, each in edits.items()}


def edited_at(path: Path, edits: list[tuple[Place, _Edit]], text: str) -> str:
    draft = Draft.read(text, path)
    data = plain(draft.content)
    for place, edit in edits:
        *way, key = draft.keys_to(place)
        edit(reduce(getitem, way, data), str(key))
    return with_data(text, data)


def _patch_rules(old: dict[str, Any], new: dict[str, Any], encounter: dict[str, Any], _: str) -> None:
    encounter |= with_own_layer(encounter, partial(_patched, old=old, new=new))


def _patch_starts(at: dict[str, str], encounter: dict[str, Any], _: str) -> None:
    for who, zone in at.items():
        ground.place(encounter, who, zone)


def with_own_layer(encounter: dict[str, Any], change: Callable[[Any], Any]) -> dict[str, Any]:
    """The encounter with its last layer changed, if that is written in place, and else with one more."""
    key = Names(encounter).spelling("ruleset") or "ruleset"
    layers = list(encounter[key]) if isinstance(encounter[key], list) else [encounter[key]]
    layers += filter(None, [change(layers.pop() if isinstance(layers[-1], dict) else {})])
    return encounter | {key: layers if len(layers) > 1 or isinstance(encounter[key], list) else layers[0]}


def _patch_sheet(old: dict[str, Any], new: dict[str, Any], side: dict[str, Any], who: str) -> None:
    """A counter or a value may be written under its table or as a key of its own, and stays where it is."""
    written = dict(side[who] or {})
    for table in [each for each in ("counters", "values") if isinstance(new.get(each), dict)]:
        numbers = dict(new[table])
        for name in list(numbers):
            if key := Names(written).spelling(name):
                written[key] = numbers.pop(name)
        old = old | {table: {name: number for name, number in old.get(table, {}).items() if name in numbers}}
        new = new | {table: numbers}
    side[who] = _patched(written, old, new)


def _patched(written: Any, old: Any, new: Any, within: tuple[str, ...] = ()) -> Any:
    """What a file has `written`, with as little added as makes what is in force go from `old` to `new`."""
    if isinstance(new, list) and isinstance(written, list) and len(written) == len(new):
        return [
            each if was == now else _patched(each, was, now) for each, was, now in zip(written, old, new, strict=True)
        ]
    is_whole = len(within) == 2 and within[0] in _WHOLE
    if not isinstance(new, dict) or not (isinstance(written, dict) or (written is None and not is_whole)):
        return new
    result, before = dict(written or {}), Names(old if isinstance(old, dict) else {})
    for name, part in new.items():
        if part != before.get(name):
            key = Names(result).spelling(name) or name
            result[key] = _patched(result.get(key), before.get(name), part, (*within, fold(name)))
    return result
