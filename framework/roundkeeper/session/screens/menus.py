"""What a screen can offer the GM to choose from."""

from __future__ import annotations

from collections.abc import Container, Mapping
from itertools import islice
from typing import TypedDict

from roundkeeper.common.names import Names
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.rules.unread_creatures import creature_descriptions
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.model.sheets import ROLES, STATUSES
from roundkeeper.session.parser.sheet_words import SheetWords
from roundkeeper.session.rulings import kinds_to_join, states
from roundkeeper.session.screens.sheet_in_words import label_of

_SAMPLE_PARTS = 8


class Menus(TypedDict):
    """The names that the GM's rulings take. `sample_sheet` has a few parts of somebody's sheet, with their values."""

    steps: list[str]
    conditions: list[str]
    states: list[str]
    statuses: list[str]
    counters: list[str]
    weapons: list[str]
    creatures: list[str]
    creature_descriptions: dict[str, str]
    sheet_parts: list[str]
    sample_sheet: dict[str, str]


def menus_of(engine: Engine) -> Menus:
    rules = engine.rules
    parts = Names(dict.fromkeys(SheetWords(engine, {}).labels()))
    return {
        "steps": gm_verbs_of(rules),
        "conditions": list(rules.conditions),
        "states": [state for state in states(engine) if state not in ROLES],
        "statuses": list(STATUSES),
        "counters": [name for name in rules.counters if name not in (*rules.own_counters, *rules.health_counters)],
        "weapons": list(rules.ruleset.weapons),
        "creatures": list(kinds_to_join(engine)),
        "creature_descriptions": creature_descriptions(rules),
        "sheet_parts": list(parts),
        "sample_sheet": _sample_sheet(engine, parts),
    }


def _sample_sheet(engine: Engine, parts: Container[str]) -> dict[str, str]:
    """The numbers and skills of the last who is listed, which is usually a simple foe."""
    living = [each for each in engine.lineup.everyone if each.sheet.has_health] or engine.lineup.everyone
    values = {
        label_of(name): str(value)
        for key, part in present_sheet(engine, living[-1]).items()
        for name, value in (part.items() if isinstance(part, Mapping) else [(key, part)])
        if name in parts and name != "arrives" and not name.startswith("max_")
        if (key == "skills" or str(value)[:1].isdigit())
    }
    weapon = next(iter(engine.rules.ruleset.weapons), "club 1d6")
    return dict(islice(values.items(), _SAMPLE_PARTS)) | {"Weapons": weapon}
