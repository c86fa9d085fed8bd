"""What a screen can offer the GM to choose from."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import TypedDict

from roundkeeper.common.names import Names
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.model.sheets import ROLES, STATUSES
from roundkeeper.session.parser.sheet_words import SheetWords
from roundkeeper.session.rulings import kinds_to_join, states
from roundkeeper.session.screens.sheet_in_words import label_of

_SAMPLE_PARTS = 5


class Menus(TypedDict):
    """The names that the GM's rulings take. `sample_sheet` has a few parts of somebody's sheet, with their values."""

    steps: list[str]
    conditions: list[str]
    states: list[str]
    statuses: list[str]
    counters: list[str]
    weapons: list[str]
    creatures: list[str]
    sheet_parts: list[str]
    sample_sheet: dict[str, str]


def menus_of(engine: Engine) -> Menus:
    rules, sample = engine.rules, engine.lineup.everyone[-1].sheet
    parts = Names(dict.fromkeys(SheetWords(engine, {}).labels()))
    values = {
        label_of(name): str(value)
        for key, part in sample.fields.items()
        for name, value in (part.items() if isinstance(part, Mapping) else [(key, part)])
        if name in parts and str(value)[:1].isdigit()
    }
    return {
        "steps": gm_verbs_of(rules),
        "conditions": list(rules.conditions),
        "states": [state for state in states(engine) if state not in ROLES],
        "statuses": list(STATUSES),
        "counters": [name for name in rules.counters if name not in rules.own_counters],
        "weapons": list(rules.ruleset.weapons),
        "creatures": list(kinds_to_join(engine)),
        "sheet_parts": list(parts),
        "sample_sheet": dict(islice(values.items(), _SAMPLE_PARTS))
        | {"Weapons": next(iter(rules.ruleset.weapons), "")},
    }
