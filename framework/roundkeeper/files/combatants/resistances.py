"""What a sheet or a condition is `resistant`, `immune` or `vulnerable` to."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.combatants.equipment import report_undeclared
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ALL_TYPES, IMMUNE, Resistance


def read_resistances(rules: Definitions, entry: FileValue, kinds: Sequence[str]) -> tuple[Resistance, ...]:
    """`kinds` are the keys of the entry that list damage types."""
    found = []
    for kind in kinds:
        plain = [each for each in entry[kind] if isinstance(each.value, str)]
        if plain:
            found.append(Resistance(kind, _checked(rules, plain, kind == IMMUNE)))
        for each in entry[kind]:
            if isinstance(each.value, dict):
                _checked(rules, list(each["unless"]), False, "tag")
                found.append(Resistance(kind, _checked(rules, list(each["to"]), False), tuple(each.get("unless", ()))))
    return tuple(found)


def _checked(rules: Definitions, names: Sequence[FileValue], takes_conditions: bool, sort: str = "") -> frozenset[str]:
    """The ruleset's weapons declare damage types, and so do its `tags`."""
    for name in names:
        tables = (rules.tags, *((rules.conditions, rules.counters) if takes_conditions else ()))
        if fold(name.value) != ALL_TYPES and not any(name.value in table for table in tables):
            known = Names(dict.fromkeys(each for table in tables for each in table))
            if sort or not known.similar(name.value):
                report_undeclared("tag", name.value, known, name)
            else:
                name.report_unknown(
                    "damage type or condition" if takes_conditions else "damage type", name.value, known
                )
    return frozenset(fold(name.value) for name in names)
