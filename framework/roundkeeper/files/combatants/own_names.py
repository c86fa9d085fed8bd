"""The counters and conditions that a creature, or a sheet with rules of its own, declares for itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.name_hiding import is_essential
from roundkeeper.engine.state.rules import RESERVED, Definitions
from roundkeeper.files.combatants.resistances import OF_A_CONDITION, read_resistances
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import Map
from roundkeeper.model.sheets import OWN_RULES, Condition


def read_condition(rules: Definitions, name: str, entry: FileValue) -> Condition:
    if resistances := read_resistances(rules, entry, OF_A_CONDITION):
        rules.with_resistances.add(name)
    immune = tuple(entry.get("immune", ()))
    return Condition(name, entry.get("can_act", True), entry.get("out", False), immune, resistances)


def declare_own_names(rules: Definitions, sheet: FileValue, is_a_creature: bool = False) -> None:
    """What the ruleset declares too is the ruleset's. Its condition changes only the keys that it gives."""
    for name, _ in sheet["counters"].items():
        if name in RESERVED or is_essential("fact", name) or name in rules.facts or name in rules.values:
            continue
        # Any other may be a slip, or a counter of another ruleset, and is reported as that.
        is_meant = is_in_own_rules(sheet, name) or (is_a_creature and not rules.counters.similar(name))
        if name not in rules.counters and is_meant:
            rules.counters[name] = 0
            rules.own_counters.add(name)
    common = Names(rules.entry.get("conditions", {}))
    for name, written in sheet["conditions"].items():
        if not isinstance(written.value, Map):
            continue
        known, condition = rules.conditions.get(name), read_condition(rules, name, written)
        if name in common:
            keys = written.value.keys() - common[name].keys() - {"description"}
            fields = {"resistances" if key in OF_A_CONDITION else key for key in keys}
            rules.conditions[name] = known._replace(**{field: getattr(condition, field) for field in fields})
        elif known is None:
            rules.conditions[name] = condition
        elif known[1:] != condition[1:]:
            written.key().error(f"another creature has a condition '{name}' that does something else; rename this one")


def is_in_own_rules(sheet: FileValue, name: str) -> bool:
    """Whether the sheet's traits, actions, weapons or plan mention the name."""
    texts = _texts([sheet.get(key) for key in (*OWN_RULES, "weapons", "tactics")])
    return any(f"_{fold(name)}_" in "_" + re.sub(r"\W+", "_", fold(text)) + "_" for text in texts)


def _texts(written: Any) -> Iterator[str]:
    if isinstance(written, dict):
        written = [part for key, part in written.items() if key not in ("description", "note", "name")]
    if isinstance(written, list):
        yield from (text for part in written for text in _texts(part))
    elif isinstance(written, str):
        yield written
