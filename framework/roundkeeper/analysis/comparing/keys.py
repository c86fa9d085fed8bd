"""The keys that a sweep or `tune` varies, such as `sides.foes.Orc.body` or `options.defense_penalty`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import partial
from typing import Any, TypeAlias

from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold, listing, nearest, unknown
from roundkeeper.engine.encounter import Setup, Stage
from roundkeeper.engine.inputs.command import splits
from roundkeeper.engine.state.ground import NO_ZONES
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.fights.encounters import check_names, reread, with_key, with_rule, with_sides, with_start
from roundkeeper.files.loading import with_changes
from roundkeeper.gameblock.plugin import USUAL_KEYS
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, plain
from roundkeeper.model.sheets import Sheet, carried, sheet_details, weapon_details
from roundkeeper.model.zones import ANY_RANGE, STOCK_POSITIONS

_Edit: TypeAlias = Callable[[Findings], Setup]

# The keys of a ruleset, and of a sheet, that have no bearing on a fight.
_ABOUT = ("name", "description", "format", "extends", "examples")
_NOT_LISTED = (
    "name",
    "description",
    "notes",
    "not_played",
    "player",
    "role",
    "status",
    "when",
    "do",
    "skill",
    "type",
    "counters",
)
# The parts of a sheet in which the schema, or the reader, would catch a misspelt key.
_CHECKED = ("tactics", "weapons", "values")


def rules_in_force(rules: Rules) -> dict[str, Any]:
    """As plain data, defaults too."""
    written = {key: plain(value) for key, value in rules.entry.value.items() if key not in _ABOUT}
    if "game" in written:
        written["game"] = deepcopy(USUAL_KEYS) | written["game"]
    return written | {
        "options": plain(rules.ruleset.options),
        "rounding": rules.rounding,
        "max_rounds": rules.max_rounds,
    }


def with_value(setup: Setup, path: str, value: Any) -> Setup:
    """In an adventure it changes in each encounter that has it, or in the one after `stages.`."""
    encounters, edits, faults = setup.encounters, dict[int, _Edit](), []
    chosen, path = _stages_meant(setup, path)
    for index in chosen:
        try:
            edits[index] = _edit(
                encounters[index], path, value, setup.adventure.stages[index] if setup.adventure and index else None
            )
        except RoundkeeperError as error:
            faults.append(error)
    if not edits:
        raise next((fault for fault in faults if "did you mean" in fault.message), faults[0])
    return with_changes(setup, lambda index, same, findings: edits[index](findings) if index in edits else same)


def _stages_meant(setup: Setup, path: str) -> tuple[range, str]:
    first, _, rest = path.partition(".")
    fights = setup.fights
    if setup.adventure is None or fold(first) != "stages":
        return range(len(fights)), path
    numbers = Names((fight.name, index) for index, fight in reversed(list(enumerate(fights))))
    numbers.update((str(index + 1), index) for index in range(len(fights)))
    name, rest = next(splits(rest, numbers), ("", ""))
    if not rest:
        raise RoundkeeperError(f"after `stages`, give a fight's number, 1 to {len(fights)}, and then the key")
    return range(numbers[name], numbers[name] + 1), rest


def _edit(encounter: Setup, path: str, value: Any, later: Stage | None) -> _Edit:
    first, _, rest = path.partition(".")
    if fold(first) == "at":
        return _start_edit(encounter, rest, value)
    if fold(first) == "goals":
        return _goal_edit(encounter, rest, value)
    if fold(path).endswith("tactics.position") and not encounter.rules.hidden_names.hides("tactics key", "position"):
        positions = Names(dict.fromkeys([*STOCK_POSITIONS, *encounter.rules.zone_names]))
        if value not in positions:
            raise RoundkeeperError(unknown("position", value_text(value), positions))
    if fold(first) == "sides":
        return partial(_with_checked_sides, encounter, _sides(encounter, rest, value, later))
    rules = rules_in_force(encounter.rules)
    if first not in Names(rules) and (meant := _on_a_sheet(encounter, path)):
        raise RoundkeeperError(f"unknown key '{first}'; did you mean '{meant}'?")
    layer = _layer(rules, path, value)
    if isinstance(changed := layer.get("house_rules"), dict) and len(changed) == 1:
        ((name, rule),) = changed.items()
        if isinstance(rule, dict | list):
            return partial(with_rule, encounter, name, rule)
    return partial(reread, encounter, [layer])


def _start_edit(encounter: Setup, who: str, zone: Any) -> _Edit:
    if encounter.layout is None:
        raise RoundkeeperError(NO_ZONES.partition(", or")[0])
    if encounter.position:
        raise RoundkeeperError("in a fight under way everyone has started already; vary the encounter, not its game")
    if not who:
        raise RoundkeeperError(f"say who starts there, as in at.{encounter.members[-1].side}")
    if (name := encounter.layout.map.named.spelling(value_text(zone))) is None:
        raise RoundkeeperError(unknown("zone", value_text(zone), encounter.layout.map.named))
    if not any(is_called(who, each.name, each.side) for each in encounter.all_members.values()):
        sides = encounter.entry.get("sides")
        raise RoundkeeperError(
            unknown("side or combatant", who, [*sides, *(name for each in sides.values() for name in each)])
        )
    return partial(with_start, encounter, who, name)


def _goal_edit(encounter: Setup, path: str, test: Any) -> _Edit:
    (side, _, key), goals = path.rpartition("."), Names(plain(encounter.entry.get("goals", {})))
    if encounter.position:
        raise RoundkeeperError("a fight under way keeps its goals; vary the encounter, not its game")
    if side not in goals or fold(key) not in ("win", "lose"):
        raise RoundkeeperError("name a side that has a goal, and then `win` or `lose`, as in goals.party.win")
    goals[side] |= {fold(key): test}
    return partial(with_key, encounter, "goals", located(dict(goals)))


def _with_checked_sides(encounter: Setup, sides: Map, findings: Findings) -> Setup:
    changed = with_sides(encounter, sides, findings)
    check_names(changed, findings, with_questions=False)
    return changed


def _on_a_sheet(encounter: Setup, path: str) -> str | None:
    """The whole key, for one that leaves out its start or misspells it."""
    first, _, rest = path.partition(".")
    sides = encounter.entry.get("sides")
    if nearest(first, ["sides"]):
        return f"sides.{rest}"
    if first in Names(sides):
        return f"sides.{path}"
    if side := next((side for side, sheets in sides.items() if first in Names(sheets)), None):
        return f"sides.{side}.{path}"
    # The last sheet is most often the foe that was meant.
    side, sheets = list(sides.items())[-1]
    name = list(sheets)[-1]
    is_its_key = not encounter.position and path in Names(_of_a_sheet(encounter, _sheet_of(encounter, side, name)))
    return f"sides.{side}.{name}.{path}" if is_its_key else None


def _layer(rules: dict[str, Any], path: str, value: Any) -> dict[str, Any]:
    """A layer that changes one value. It repeats the rest of the entry, since a house rule is replaced whole."""
    keys: list[Any] = []
    holder: Any = None
    inner: Any = rules
    while path:
        holder = inner
        key, path = _first_key(holder, path, may_be_new=(len(keys) > 1 or keys == ["game"]) and "." not in path)
        keys.append(key)
        inner = holder[key] if isinstance(holder, list) else holder.get(key)
    holder[keys[-1]] = value
    return {keys[0]: rules[keys[0]] if len(keys) == 1 else {keys[1]: rules[keys[0]][keys[1]]}}


def _sides(encounter: Setup, path: str, value: Any, later: Stage | None) -> Map:
    """The encounter's, with one value of one sheet changed. The rest of them are shared with it, and left alone."""
    if encounter.position:
        raise RoundkeeperError("in a fight under way the sheets have had their say; vary the encounter, not its game")
    sides: Map = encounter.entry.get("sides").without()
    if path.partition(".")[0] not in Names(sides) and (meant := _on_a_sheet(encounter, path)):
        raise RoundkeeperError(f"the side comes first; did you mean '{meant}'?")
    side, path = _first_key(sides, path, kind="side")
    if later and side == later.side and not _is_of_that_fight(later, path):
        raise RoundkeeperError(f"{side} comes from the first fight; vary it there, with no `stages`")
    sheets = sides[side] = sides[side].without()
    name, path = _first_key(sheets, path, kind="sheet")
    sheet = _sheet_of(encounter, side, name)
    if not path:
        example = next(iter(_of_a_sheet(encounter, sheet)))
        raise RoundkeeperError(f"say which key of {name}'s sheet is meant, as in sides.{side}.{name}.{example}")
    written = sheets[name] = sheets[name].without()
    first, _, rest = path.partition(".")
    # A counter or a value may be written under its table, or as a key of its own.
    for key, known in (("counters", encounter.rules.counters), ("values", encounter.rules.values)):
        is_a_plugins = key == "values" and encounter.rules.hidden_names.hides("sheet key", key)
        if not is_a_plugins and (number := known.spelling(rest if fold(first) == key else path)):
            written = sheets[name] = written.without(*(each for each in written if fold(each) == fold(number)))
            changed = dict(Names([*written.get(key, {}).items(), (number, value)]))
            break
    else:
        fields = plain(sheet.fields)
        if first not in Names(fields) and (skill := sheet.skills.spelling(first)):
            raise RoundkeeperError(f"{skill} is a skill; did you mean 'sides.{side}.{name}.skills.{skill}'?")
        key, path = _first_key(fields, path, may_be_new=True)
        changed = _with(encounter.rules, sheet, fields.get(key), path, value, fold(key))
    written.put(key, located(changed), written.places.get(key, sheets.places[name]))
    return sides


def _is_of_that_fight(stage: Stage, path: str) -> bool:
    """Of the players' side, a later fight of an adventure has only its allies and hazards, and the positions."""
    return fold(path).endswith("tactics.position") or any(splits(path, Names(dict.fromkeys(stage.changes.joining))))


def _sheet_of(encounter: Setup, side: str, name: str) -> Sheet:
    members = {member.name: member.sheet for member in encounter.members if member.side == side}
    return members.get(name) or members[f"{name} 1"]


def _with(rules: Rules, sheet: Sheet, holder: Any, path: str, value: Any, part: str) -> Any:
    """What is under one key of a sheet, with the value at the end of the path. Its creature's part is in it too."""
    if not path:
        return value
    holder = {} if holder is None else holder
    if part == "weapons" and isinstance(holder, list) and not path.partition(".")[0].isdecimal():
        names = Names((each if isinstance(each, str) else each["name"], at) for at, each in enumerate(holder))
        name, path = _first_key(dict(names), path, kind="weapon")
        key: Any = names[name]
    elif part == "skills" and path not in sheet.skills and path not in rules.known_skills:
        raise RoundkeeperError(unknown("skill", path, [*sheet.skills, *rules.known_skills]))
    else:
        key, path = _first_key(holder, path, may_be_new=part in (*_CHECKED, "skills") and "." not in path)
    inner = holder[key] if isinstance(holder, list) else holder.get(key)
    if part == "weapons" and isinstance(holder, list) and isinstance(inner, str) and path:
        inner = {"name": inner}
    holder[key] = _with(rules, sheet, inner, path, value, part)
    return holder


def _first_key(holder: object, path: str, may_be_new: bool = False, kind: str = "key") -> tuple[Any, str]:
    """A misspelt name would add an entry that nothing uses and show no change, so names must be there already."""
    if isinstance(holder, list):
        number, _, rest = path.partition(".")
        if number not in map(str, range(1, len(holder) + 1)):
            raise RoundkeeperError(f"'{number}' is in a list; put the item's number, 1 to {len(holder)}, before it")
        return int(number) - 1, rest
    if not isinstance(holder, dict):
        raise RoundkeeperError(f"there is no '{path}' inside {value_text(holder)}, which is a single value")
    names: Names[Any] = Names(holder)
    key, rest = (path, "") if path in names else next(splits(path, names), path.partition(".")[::2])
    if spelling := names.spelling(key):
        return spelling, rest
    if may_be_new:
        return key, rest
    raise RoundkeeperError(unknown(kind, key, names) if key else f"a {kind} is missing; add {listing(names)}")


def variable_keys(setup: Setup) -> list[dict[str, Any]]:
    """The keys that are most worth varying, each with its present `value`: the sheets', and then the rules'."""
    found: dict[str, Any] = {}
    for index, encounter in enumerate(setup.encounters):
        for side, sheets in encounter.entry.get("sides").items() if not encounter.position else ():
            is_theirs = fold(side) == fold(setup.players_side)
            start = f"stages.{index + 1}." if setup.adventure and not is_theirs else ""
            for name in () if is_theirs and index else sheets:
                own = _of_a_sheet(encounter, _sheet_of(encounter, side, name))
                found |= {f"{start}sides.{side}.{name}.{key}": value for key, value in own.items()}
        if (layout := encounter.layout) and not encounter.position:
            start = f"stages.{index + 1}." if setup.adventure else ""
            found |= {f"{start}at.{side}": layout.home_of(side).name for side in encounter.entry.get("sides")}
            found |= {f"{start}at.{who}": zone for who, zone in encounter.entry.get("at", {}).items()}
    for encounter in setup.encounters:
        rules = rules_in_force(encounter.rules)
        parts = {key: rules[key] for key in ("game", "options", "house_rules", "actions") if key in rules}
        weapons = rules.get("weapons", {})
        in_use = [name for name in weapons if any(carried(each.sheet, name) for each in encounter.members)]
        for key, value in _leaves(parts | {"weapons": {name: weapons[name] for name in in_use}}):
            found.setdefault(key, value)
    return [{"key": key, "value": value} for key, value in found.items()]


def _of_a_sheet(encounter: Setup, sheet: Sheet) -> dict[str, Any]:
    """A value that the game works out, such as Body from a height, can be given outright too."""
    fields, declared = plain(sheet.fields), {key for each in encounter.rules.declarations for key in each.sheet}
    weapons = {each["name"]: each for each in fields.pop("weapons", ()) if isinstance(each, dict)}
    found: dict[str, Any] = {
        key: value for key, value in sheet.state.items() if key in declared and value and type(value) is int
    }
    found |= dict(_leaves(fields | {"weapons": weapons}))
    if encounter.layout:
        found.setdefault("speed", sheet_details(sheet).speed)
        bearer = next((each for each in encounter.members if each.sheet is sheet), None)
        found.setdefault("tactics.position", encounter.position_of(bearer) if bearer else sheet_details(sheet).position)
        for weapon in sheet.weapons:
            reach = weapon_details(weapon).range
            found.setdefault(f"weapons.{weapon.name}.range", "any" if reach == ANY_RANGE else reach)
    return found | {name: start for name, start in sheet.counters.items() if start} | {"count": fields.get("count", 1)}


def _leaves(written: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(written, Mapping):
        for key, inner in written.items():
            if key not in _NOT_LISTED:
                yield from _leaves(inner, f"{path}.{key}" if path else key)
    elif isinstance(written, list):
        for number, inner in enumerate(written, 1):
            if isinstance(inner, Mapping):
                yield from _leaves(inner, f"{path}.{number}")
    elif written is not None:
        yield path, written
