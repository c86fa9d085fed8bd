"""Numbers that are copied from a paper sheet to a place where a game in YAML would take them for something else."""

from __future__ import annotations

import re

from roundkeeper.common.names import SHORT_NAMES, Names, fold
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Sheet, sheet_details

# A number from here up is a whole score or an armor class, and one up to the second is a modifier.
_USUAL_SCORE, _HIGHEST_MODIFIER = 10, 5
_ATTACK_BONUS = ("attack", "attack_bonus", "to_hit")


def refuse_misreadings(rules: Definitions, sheet: Sheet, entry: FileValue) -> None:
    """Games in Python are left alone, since files that were written for them must go on opening."""
    if rules.entry["game"]:
        _check_armor(rules, sheet, entry)
        _check_values(rules, sheet, entry["values"])
        _check_skills(rules, sheet, entry)
        _check_damage(rules, entry["weapons"])


def _is_a_score(rules: Definitions, name: str) -> bool:
    return name in rules.values and f"{name} mod" in rules.values


def _check_armor(rules: Definitions, sheet: Sheet, entry: FileValue) -> None:
    """Where a game has an armor class and names no armors, a sheet's `armor` is nearly always meant for that."""
    name = next(filter(None, map(rules.values.spelling, ("ac", "armor class", "armour class"))), None)
    points = sheet_details(sheet).armor
    if name is None or rules.armor or type(points) is not int or not points:
        return
    text = f"`armor` is taken off the damage of every hit; for an armor class, write `{name}: {points}`"
    if points >= _USUAL_SCORE:
        entry["armor"].error(text)
    elif name not in Names(entry.get("values", {})) and name not in rules.sheet_formulas:
        report = entry["armor"].error if points >= _HIGHEST_MODIFIER else entry["armor"].warn
        report(f"{text}, and if it is meant to stop damage, give the sheet its `{name}` as well")


def _check_values(rules: Definitions, sheet: Sheet, entry: FileValue) -> None:
    values = Names({name: each for name, each in sheet_details(sheet).values.items() if isinstance(each, int)})
    written = {name: each for name, each in entry.items() if name in values}
    scores = [name for name in written if _is_a_score(rules, name)]
    are_all_low = sheet.role == "pc" and len(scores) > 1 and all(values[name] <= _HIGHEST_MODIFIER for name in scores)
    for name, each in written.items():
        usual = rules.values[name]
        if type(usual) is not int or usual < _USUAL_SCORE or name in rules.sheet_formulas:
            continue
        has_a_plus = each.place is not None and each.place.text_from_here.startswith("+")
        if name in scores and (has_a_plus or are_all_low or values[name] < 0):
            each.error(f"`{name}` is the score, such as 16, from which its modifier is worked out; write the score")
        elif has_a_plus:
            each.error(
                f"`{name}` is not added to the usual {usual}, but replaces it; write the whole number, with no +"
            )


def _check_skills(rules: Definitions, sheet: Sheet, entry: FileValue) -> None:
    weapons = Names({weapon.name: weapon for weapon in sheet.weapons})
    usual = Names(rules.entry["game"].get("skills", {}))
    used = Names({name: None for weapon in sheet.weapons for name in (weapon.name, weapon.skill)})
    for name, written in entry["skills"].items():
        rating, short = sheet.skills[name], SHORT_NAMES.get(fold(name), name)
        is_unread = name not in rules.known_skills and name not in used
        if _is_a_score(rules, short) and type(rating) is int:
            if is_unread or (rating > _HIGHEST_MODIFIER and short not in Names(entry.get("values", {}))):
                written.key().error(
                    f"a skill is a bonus to a roll; write the score outside `skills`, as `{fold(short)}`"
                )
        elif is_unread and weapons and fold(name) in _ATTACK_BONUS:
            fix = f"name the skill after the weapon, as in `{sheet.weapons[0].name}: {rating}`"
            written.key().error(f"no weapon is rolled with the skill '{name}'; {fix}")
        elif is_unread and fold(name) in ("init", "initiative"):
            written.key().warn(f"this game's `initiative` does not read the skill '{name}', so it changes nothing")
        elif isinstance(rating, Dice) and name in weapons and weapons[name].skill in usual:
            written.warn(
                f"these dice are added to the attack roll; for damage, write {{name: {name}, damage: {rating}}}"
            )


def _check_damage(rules: Definitions, weapons: FileValue) -> None:
    for damage in (weapon["damage"] for weapon in weapons):
        found = re.search(r"\+\s*self\.(\w+)\s*(?:\+|$)", str(damage.value))
        if found and _is_a_score(rules, found[1]):
            damage.warn(f"this adds the whole score; for its modifier, write self.{found[1]}_mod")
