"""The steps for those of the GM's rulings that depend on the rules or on a sheet. Forms and typed lines share them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from roundkeeper.common.errors import FormulaError, Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold, unknown
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.parser import parse
from roundkeeper.engine.combat.sight import players_sides
from roundkeeper.engine.encounter import opening_of
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.snapshots.snapshot import labels_in_use
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.rules.unread_creatures import creature_names
from roundkeeper.files.schema.compose import composed_definitions
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.located import located, merged, plain
from roundkeeper.model.sheets import STATUSES, Weapon


def effect(**then: Any) -> StepData:
    return {"do": "gm", "then": then}


def damage_or_healing(engine: Engine, kind: str, text: str) -> StepData:
    """`kind` is damage or heal. Damage may end with one of the ruleset's types, as in `2d6 fire`."""
    found = re.fullmatch(r"(.*[0-9)])\s+(\D+)", text.strip()) if kind == "damage" else None
    if found and (damage_type := engine.rules.tags.spelling(found[2])):
        return effect(damage=_checked_amount(found[1]), type=damage_type)
    return effect(**{kind: _checked_amount(text.strip())})


def _checked_amount(text: str) -> Unquoted:
    """How much damage or healing. The parser's own complaints are for those who write formulas, but for a limit."""
    try:
        # A fact, such as self.body, is left for the rules to work out.
        parse(text) if re.search(r"[a-z]\.[a-z]", text) else Dice(text)
    except FormulaError as error:
        advice = "say how much, as a number or dice and nothing more, such as 5 or 2d6+1"
        raise RoundkeeperError(error.message if "past the limit" in error.message else advice) from None
    return Unquoted(text)


def named_values(engine: Engine) -> dict[str, tuple[str, str]]:
    """The words that need no key, such as `wounded` or `major`, each with the key that it is a value of."""
    schemas = composed_definitions(engine.rules.declarations)["sheet.sheet"]["properties"]
    return {str(value): (key, value) for key, schema in schemas.items() for value in schema.get("enum", ())}


def states(engine: Engine) -> Names[StepData]:
    """What someone can be that is no condition, such as unconscious, hidden or wounded, with the step for each."""
    verbs = gm_verbs_of(engine.rules)
    steps: Names[StepData] = Names({"hidden": {"do": "hide"}} if "hide" in verbs else {})
    if "set" in verbs:
        steps.update({word: {"do": "set", "sheet": dict([part])} for word, part in named_values(engine).items()})
    steps.update({status: effect(status=status) for status in STATUSES})
    return steps


def giving(engine: Engine, word: str, rounds: int | None) -> StepData:
    """The step, less whom it is about, for a condition of the rules, or else a state, or else a plain label."""
    word, lasting = filled_in(word, "the condition"), {} if rounds is None else {"rounds": rounds}
    if condition := engine.rules.conditions.spelling(word):
        return effect(give=condition, **lasting)
    if state := states(engine).get(word):
        if lasting:
            raise Refused(f"being {word} does not run out by itself, so leave the number of rounds out")
        return dict(state)
    if fold(word) == "surprised":
        raise Refused("someone can be surprised only as a round opens, as in `start surprised NAME`")
    return effect(give=Names(dict.fromkeys(labels_in_use(engine))).spelling(word) or word, **lasting) | {"label": True}


def arming(engine: Engine, name: str, weapon: str | dict[str, Any]) -> StepData:
    """The step that adds a weapon to those on a sheet. One that is made up replaces any of the same name."""
    own = present_sheet(engine, engine.fight[name]).get("weapons", [])
    others = [each for each in own if fold(_name_of(each)) != fold(_name_of(weapon))]
    weapons = own if isinstance(weapon, str) and len(others) < len(own) else [*others, weapon]
    return {"do": "set", "sheet": {"weapons": weapons}}


def _name_of(weapon: str | dict[str, Any]) -> str:
    return weapon if isinstance(weapon, str) else str(weapon.get("name", ""))


def renaming(engine: Engine, who: str, name: str) -> StepData:
    name = filled_in(name, "the new name")
    # A name wins over a side, which could then no longer be typed.
    if fold(name) in (*map(fold, engine.lineup.side_size), "all"):
        raise RoundkeeperError(f"the name {name} is taken, since it stands for several; choose another")
    return {"do": "rename", "who": who, "to": name}


def setting(engine: Engine, names: Sequence[str], changes: dict[str, Any]) -> StepData:
    sheets = [engine.fight[name].sheet for name in names]
    if "tags" in changes and any(sheet.fields.get("tags", []) != sheets[0].fields.get("tags", []) for sheet in sheets):
        raise RoundkeeperError("their tags differ, so type a line for each")
    if isinstance(changes.get("armor"), dict) and any(_has_one_armor(sheet.fields) for sheet in sheets):
        raise RoundkeeperError("armor by type would replace the present armor; set `armor 0` first, then each type")
    _give_skills(engine, changes, usual_skill(sheets[0].skills, sheets[0].weapons, engine.rules))
    return {"do": "set", "who": list(names), "sheet": changes}


def _has_one_armor(sheet: Mapping[str, Any]) -> bool:
    armor = sheet.get("armor", 0)
    return not isinstance(armor, Mapping) and str(armor) != "0"


def _give_skills(engine: Engine, sheet: Mapping[str, Any], skill: str | None) -> None:
    """A weapon that is made up with no skill gets this one. One of the ruleset's keeps its own."""
    for weapon in sheet.get("weapons", ()):
        if skill and isinstance(weapon, dict) and weapon.get("name") not in engine.rules.ruleset.weapons:
            weapon.setdefault("skill", skill)


def usual_skill(skills: Mapping[str, Any], weapons: Sequence[Weapon], rules: Definitions) -> str | None:
    """What an improvised weapon is used with: the first weapon's skill, or else one of the sheet's that weapons use."""
    own = Names(skills)
    if weapons:
        return own.spelling(weapons[0].name) or weapons[0].skill
    used = Names((weapon.skill, None) for weapon in rules.ruleset.weapons.values())
    return next((skill for skill in own if skill in used), None)


def kinds_to_join(engine: Engine) -> dict[str, dict[str, Any]]:
    """The sheets that a newcomer may be like, by name."""
    sides = opening_of(engine).entry.get("sides").values()
    written = {name: sheet for side in sides for name, sheet in side.items()}
    newcomers = engine.lineup.everyone[len(opening_of(engine).members) :]
    written = {each.name: each.sheet.fields for each in newcomers} | written
    kinds = {name: {key: part for key, part in sheet.items() if key != "count"} for name, sheet in written.items()}
    return kinds | {name: {"like": name} for name in creature_names(engine.rules)}


def joining(
    engine: Engine, side: str, like: str | None, name: str | None, count: int | None, changes: Mapping[str, Any]
) -> StepData:
    """The step for newcomers who are `like` one of `kinds_to_join`, or made up from the `changes` alone."""
    side, is_named = filled_in(side, "the side"), name is not None
    name = filled_in((like or "") if name is None else name, "the name")
    kinds = Names(kinds_to_join(engine))
    if like and like not in kinds:
        raise Refused(unknown("creature", like, kinds))
    sheet = kinds[like] if like else {}
    if sheet.get("role") == "pc" and fold(side) not in map(fold, players_sides(engine)):
        # A hero's double is no hero. As one, it would show the players all of that side's sheets.
        sheet = sheet | {"role": "major"}
    sheet = plain(merged(located(sheet), located(changes)))
    _give_skills(engine, sheet, usual_skill(sheet.get("skills", {}), (), engine.rules))
    taken = engine.lineup.names
    if count is not None or (not is_named and (name in taken or f"{name} 1" in taken)):
        sheet["count"] = 1 if count is None else count
    return {"do": "join", "side": side, "sheets": {name: sheet}}


def filled_in(text: str, what: str) -> str:
    """Spaces alone, visible or not, name nothing."""
    if not fold(text):
        raise RoundkeeperError(f"{what} must be filled in")
    return " ".join(text.split())
