"""The next encounter, with a side carried over from the last."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import PartyChanges, Setup, opening_of
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.engine.snapshots.present_sheet import sheet_for_the_next_fight
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.combatants.absence import is_away
from roundkeeper.files.combatants.needs import needs_of
from roundkeeper.files.combatants.side_files import role_of
from roundkeeper.files.combatants.tactics import without_unknown_verbs
from roundkeeper.files.fights.encounters import read_encounter, with_sides
from roundkeeper.files.rules.layers import Stack
from roundkeeper.files.rules.rulesets import RulesetReader
from roundkeeper.files.schema.coerce import typed, under_key
from roundkeeper.files.sources import Given, require_kind
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, plain
from roundkeeper.model.sheets import HAZARD, OWN_RULES, Sheet, Weapon


class Traveller(NamedTuple):
    """Someone who goes on to the next fight, with the sheet as it is `written` for that, and as it was last read."""

    name: str
    written: dict[str, Any]
    sheet: Sheet


def travellers(engine: Engine, side: str) -> list[Combatant]:
    """Those of a side who outlast the fight, which is all but the summoned and any added wave that never came."""
    lineup = engine.lineup
    left_behind = lineup.summoned | lineup.coming.intersection(lineup.everyone[len(opening_of(engine).members) :])
    return [each for each in lineup.everyone if each.side == side and each not in left_behind]


def as_they_are(engine: Engine, party: Sequence[Combatant]) -> list[Traveller]:
    return [Traveller(each.name, sheet_for_the_next_fight(engine, each), each.sheet) for each in party]


def refuse_while_effects_wait(engine: Engine) -> None:
    """A sheet that left the fight now would lose what is still to land on it."""
    if engine.pending.waiting:
        raise Refused("damage or other effects are still pending; `end` the round first")


def staying_away(setup: Setup, side: str) -> list[Traveller]:
    """Those of the side who are not present. They go on unseen, since a later encounter may name them."""
    sheets = {name: each for name, each in setup.entry["sides"][side].items() if is_away(setup.rules, each.value)}
    return [Traveller(name, plain(each.value), setup.reader.sheet(name, each)) for name, each in sheets.items()]


def read_next_fight(
    entry: FileValue,
    engine: Engine,
    side: str,
    layers: Sequence[Given],
    party: Sequence[Traveller],
    changes: PartyChanges | None,
) -> Setup:
    """The `party` takes the place of the side that is called `side`, or else of the one with player characters.

    There are `changes` if the encounter takes the place of a fight of an adventure.
    """
    require_kind(entry, "encounter")
    party = party if changes is None else _changed(party, changes)
    findings, plugins = entry.findings, engine.rules.given
    stack = Stack(findings)
    for layer in under_key(entry, "ruleset"):
        stack.add(layer)
    reader = RulesetReader(stack.with_given(layers), plugins, findings)
    rules = reader.sheets.rules
    sheets = _sheets_of(engine, party, rules, entry.place)
    # A hero's own rules may name a weapon or a condition that only the last fight's rules had.
    if needs := needs_of([sheet.get(key, {}) for sheet in sheets.values() for key in OWN_RULES], engine.rules, rules):
        layers = [*layers, needs]
    written = under_key(entry, "sides")
    if written and not isinstance(written.value, Map):
        # Read as it stands, it says what is wrong.
        return read_encounter(entry, layers, plugins)
    others = written.value if isinstance(written.value, Map) else Map()
    if side not in Names(others):
        reader.sheets.files.look_ahead(written)
    casts = ((name, reader.sheets.files.resolved(each)) for name, each in written.items())
    heroes = ((name, sheet) for name, cast in casts for _, sheet in cast.items() if role_of(sheet) == "pc")
    replaced = Names(others).spelling(side) or min(heroes, key=_starts_unseen, default=(side,))[0]
    sides = Map()
    for name in dict.fromkeys([*([] if replaced in others else [replaced]), *others]):
        if name == replaced:
            sides.put(name, located(sheets))
            if changes is not None and changes.joining and name in others:
                _add_those_joining(sides[name], reader.sheets.files.resolved(written[name]).value, changes)
        else:
            sides.take(others, name)
    document = entry.value.without(*(key for key in entry.value if fold(key) == "sides"))
    document.put("sides", sides, (written.key_place, written.place))
    return read_encounter(entry.holding(document), layers, plugins)


def _starts_unseen(hero: tuple[str, FileValue]) -> bool:
    return typed(under_key(hero[1], "hidden").value) is True or bool(under_key(hero[1], "arrives"))


def with_party(
    encounter: Setup, side: str, engine: Engine, party: Sequence[Traveller], changes: PartyChanges, findings: Findings
) -> Setup:
    """An encounter of an adventure, with these in place of the heroes of its own `side`."""
    party = _changed(party, changes)
    if not party:
        raise RoundkeeperError("none of them is left")
    sides = encounter.entry.get("sides").without()
    if (replaced := Names(sides).spelling(side)) is None:
        raise RoundkeeperError(f"{encounter.name} has no side called {side}; `next FILE` goes on to another encounter")
    written, sides[replaced] = sides[replaced], located(_sheets_of(engine, party, encounter.rules, None))
    _add_those_joining(sides[replaced], written, changes)
    setup = with_sides(encounter, sides, findings)
    setup.is_a_later_fight = True
    return setup


def _changed(party: Sequence[Traveller], changes: PartyChanges) -> list[Traveller]:
    """Those who go on to a later fight of an adventure. Hazards never do."""
    leaving = Names(dict.fromkeys(changes.leaving))
    return [
        each._replace(written=with_position(each.name, each.written, changes))
        for each in party
        if each.sheet.role != HAZARD and each.name not in leaving
    ]


def _add_those_joining(sheets: Map, written: object, changes: PartyChanges) -> None:
    for name in changes.joining:
        # The GM may have brought them in already, or taken them out of the file.
        if isinstance(written, Map) and name in written and name not in Names(sheets):
            sheets.take(written, name)


def with_position(name: str, written: dict[str, Any], changes: PartyChanges) -> dict[str, Any]:
    """A traveller's sheet, with the position that the coming fight gives them, if it does."""
    if (position := Names(changes.positions).get(name)) is None:
        return written
    tactics = {key: value for key, value in written.get("tactics", {}).items() if key != "position"}
    return written | {"tactics": tactics | ({"position": position} if position else {})}


def _sheets_of(engine: Engine, party: Sequence[Traveller], rules: Definitions, place: Place | None) -> dict[str, Any]:
    if rules.ruleset.game != engine.rules.ruleset.game:
        games = f"this encounter is of the game {rules.ruleset.game}, and the party of {engine.rules.ruleset.game}"
        raise RoundkeeperError(f"{games}; choose another", place)
    return {each.name: portable_sheet(dict(each.written), each.sheet, engine.rules, rules) for each in party}


def portable_sheet(written: dict[str, Any], sheet: Sheet, old: Definitions, new: Definitions) -> dict[str, Any]:
    """What the new rules have no name for is written out, so that nobody loses a weapon or a wound on the way."""
    if "weapons" in written:
        as_written = Names({each["name"]: each for each in written["weapons"] if isinstance(each, dict)})
        written["weapons"] = [_portable_weapon(each, as_written.get(each.name), old, new) for each in sheet.weapons]
    if isinstance(armor := written.get("armor"), str) and armor in old.armor and armor not in new.armor:
        written["armor"] = plain(Names(old.entry.get("armor"))[armor])
    conditions: Mapping[str, Any] = written.pop("conditions", {})
    if labels := {
        name: left for name, left in conditions.items() if name not in new.conditions and not isinstance(left, dict)
    }:
        written["labels"] = written.get("labels", {}) | labels
    if kept := {name: left for name, left in conditions.items() if name not in labels}:
        written["conditions"] = kept
    if counters := written.get("counters"):
        # A counter at 0 is not worth a warning where the rules lack it, unless the sheet's own rules need it.
        written["counters"] = {
            name: left
            for name, left in counters.items()
            if left or name in new.counters or old.counters.get(name) or name in old.own_counters
        }
    return without_unknown_verbs(written, new)


def _portable_weapon(
    weapon: Weapon, as_written: dict[str, Any] | None, old: Definitions, new: Definitions
) -> str | dict[str, Any]:
    is_named = weapon.name in old.ruleset.weapons and old.ruleset.weapons[weapon.name] is weapon
    if is_named and weapon.name in new.ruleset.weapons:
        return weapon.name
    written: dict[str, Any] = {"name": weapon.name, **plain(weapon.fields)}
    if weapon.damage_class and weapon.damage_class not in new.ruleset.damage_classes:
        written.setdefault("damage", amount_text(old.ruleset.damage_classes[written.pop("class")]))
    elif as_written and (weapon.name in new.ruleset.weapons or weapon.name not in old.ruleset.weapons):
        # Written out in full it would no longer follow the ruleset, and `keep` would take that for a change.
        return as_written
    return written
