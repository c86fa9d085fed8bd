"""Weapons and armor, in a ruleset's tables and on sheets alike."""

from __future__ import annotations

import re
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.names import Names, fold, unknown
from roundkeeper.dice.dice import Amount, Dice
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.rules.layers import report_missing
from roundkeeper.houserules.formulas.compiler import weapon_damage
from roundkeeper.houserules.formulas.of_sheets import reads_facts
from roundkeeper.houserules.uses import read_limit
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Weapon, WeaponDetails
from roundkeeper.model.zones import ANY_RANGE

_LOOKS_LIKE_A_NAME = re.compile(r"[^\W\d]{2,}(?![\w(])")


def read_weapon(rules: Definitions, name: str, entry: FileValue) -> Weapon:
    classes, written = rules.ruleset.damage_classes, entry["class"]
    if written and written.value not in classes:
        report_missing(rules, "damage_classes", "damage class", written, classes)
    elif not written and not entry["damage"] and not entry.value.dropped:
        entry.key().error(f"{name} needs a damage `class`, or `damage` of its own such as 2d6")
    damage_class = classes.spelling(written.value) if written else None
    built_in = entry.holding(rules.hidden_names.built_in("weapon key", entry.value))
    skill, is_a_blast = entry.get("skill", name), built_in.get("blast", False)
    area = entry.get("area", is_a_blast)
    is_ranged = any(fold(skill) == fold(each) for each in rules.entry.get("ranged_skills", ()))
    reach = built_in.get("range", "any" if is_ranged else 0)
    _warn_of_misspelt_types(
        rules, [entry["type"], *(dice.key().holding(kind) for kind, dice in built_in["plus"].items())]
    )
    return Weapon(
        name=name,
        skill=skill,
        damage_class=damage_class,
        type=entry.get("type"),
        fields=entry.value,
        _details=WeaponDetails(
            damage=weapon_damage(rules, entry["damage"]) if entry["damage"] else classes.get(damage_class or "", 0),
            tags=frozenset(fold(tag) for tag in (*entry.get("tags", ()), entry.get("type")) if tag),
            most_targets=limits.COMBATANTS if area is True else area or 1,
            values=read_values(rules, built_in["values"]),
            range=ANY_RANGE if reach == "any" else reach,
            blast=is_a_blast,
            plus=tuple((kind, weapon_damage(rules, dice)) for kind, dice in built_in["plus"].items()),
            limit=None if rules.hidden_names.hides("weapon key", "uses") else read_limit(rules, name, built_in),
        ),
    )


def _warn_of_misspelt_types(rules: Definitions, types: list[FileValue]) -> None:
    """A weapon declares its own damage types, so a misspelt one would only slip past every resistance."""
    tags = rules.entry.get("tags", ())
    for each in types:
        if each and each.value not in tags and (meant := Names(dict.fromkeys(tags)).similar(each.value)):
            each.warn(f"the ruleset has no damage type '{each.value}'; did you mean '{meant}'?")


def read_values(rules: Definitions, entry: FileValue, of_a_sheet: bool = False) -> dict[str, Amount]:
    """Every value of the ruleset, as a weapon or a sheet has it. A sheet's formulas are worked out later."""
    values = dict(rules.values)
    for written, value in entry.items():
        if (name := rules.values.spelling(written)) is None:
            if not rules.entry["values"][written].dropped:
                report_undeclared("value", written, rules.values, value.key())
            continue
        if of_a_sheet and reads_facts(value):
            continue
        if isinstance(amount := value.amount(), Dice) and not isinstance(rules.values[name], Dice):
            fix = f"write one, such as {rules.values[name]}, or allow dice by giving it 0d6 or 0D in the ruleset"
            value.error(f"'{name}' is a plain number; {fix}")
            continue
        values[name] = amount
    return values


def report_undeclared(kind: str, name: str, known: Names[Any], entry: FileValue) -> None:
    """A sheet may serve under several rulesets, so what only some of them declare is no error."""
    if known.similar(name):
        entry.error(unknown(kind, name, known))
    else:
        entry.warn(unknown(kind, name, known, f"it does nothing until the ruleset declares it under `{kind}s`"))


def read_armor(rules: Definitions, entry: FileValue) -> Amount | Names[Amount]:
    if isinstance(entry.value, dict):
        for name, value in entry.items():
            if meant := rules.damage_types.similar(name):
                value.key().warn(f"no weapon of the ruleset has the damage type '{name}'; did you mean '{meant}'?")
        return Names({name: _not_negative(value) for name, value in entry.items()})
    if isinstance(entry.value, str):
        if entry.value in rules.armor:
            return rules.armor[entry.value]
        if fold(entry.value) in ("none", "no", "off"):
            return 0
        if _LOOKS_LIKE_A_NAME.match(entry.value):
            fix = "write the armor class, as in `ac: 16`" if "ac" in rules.values else "write how much damage it stops"
            report_missing(rules, "armor", "armor", entry, rules.armor, "" if rules.armor else fix)
            return 0
    return _not_negative(entry)


def _not_negative(entry: FileValue) -> Amount:
    if isinstance(entry.value, int | float) and entry.value < 0:
        entry.error(f"armor is taken off damage, so it cannot be below 0; write {-entry.value}")
    return entry.amount()


def read_count(entry: FileValue) -> int:
    """What a counter starts at. A formula is worked out later, for each sheet, and until then it is 0."""
    if reads_facts(entry):
        return 0
    if type(count := entry.amount()) is int and count >= 0:
        return count
    advice = "; roll it with `assign` in a house rule" if isinstance(count, Dice) else ""
    entry.error(f"a counter is a whole number from 0, or a formula such as self.level * 2, not {entry.value}{advice}")
    return 0
