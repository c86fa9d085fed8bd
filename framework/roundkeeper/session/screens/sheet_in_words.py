"""A combatant's sheet as the fight has left it, in words, for the terminal and the pages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypedDict

from roundkeeper.common.names import counted, listing
from roundkeeper.engine.combat.timing.several_attacks import in_words
from roundkeeper.engine.combat.uses import uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.step_words import value_in_words
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.wording import plan_step_in_words, rule_in_words, weapon_in_words
from roundkeeper.model.sheets import OWN_RULES, sheet_details


class SheetSection(TypedDict):
    """One table of a sheet, such as its skills. The first section has the plain values, and no `key` or `title`."""

    key: str
    title: str
    rows: dict[str, str]


def sheet_in_words(engine: Engine, combatant: Combatant) -> list[SheetSection]:
    sections: dict[str, dict[str, str]] = {"": {}, "values": {}}
    for key, value in present_sheet(engine, combatant).items():
        if key == "weapons":
            sections[key] = {
                weapon.name: weapon_in_words(Vocabulary(engine.rules), weapon) for weapon in combatant.sheet.weapons
            }
        elif key == "attacks" and (sets := sheet_details(combatant.sheet).attacks):
            sections[""][label_of(key)] = in_words(sets)
        elif key in ("notes", "player_notes") and not isinstance(value, Mapping):
            sections[key] = {"": value_in_words(value)}
        elif not isinstance(value, Mapping):
            sections[""][label_of(key)] = value_in_words(value)
        else:
            sections[key] = {label_of(name): _row(engine, key, name, part) for name, part in value.items()}
    if limits := sheet_details(combatant.sheet).limits:
        sections["left"] = {
            label_of(name): f"{uses_left(combatant, one)} of {one.uses}" for name, one in limits.items()
        }
    return [{"key": key, "title": label_of(key), "rows": rows} for key, rows in sections.items() if rows]


def label_of(key: object) -> str:
    words = str(key).replace("_", " ")
    return words[:1].upper() + words[1:]


def _row(engine: Engine, key: str, name: str, value: Any) -> str:
    if key in OWN_RULES and not engine.rules.hidden_names.hides("sheet key", key) and value != "off":
        return rule_in_words(Vocabulary(engine.rules), value)
    if key == "conditions" and isinstance(value, Mapping):
        return "one that its rules can give"
    if key in ("conditions", "labels"):
        return "until cleared" if value is True else counted(value, "more round")
    if key == "givers" and isinstance(value, Mapping):
        return f"from {listing(value, 'and')}"
    if (key, name) == ("tactics", "plan") and isinstance(value, list) and all(isinstance(step, dict) for step in value):
        return "; ".join(plan_step_in_words(step, Vocabulary(engine.rules)) for step in value)
    return value_in_words(value)
