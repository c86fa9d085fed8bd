"""What a sheet or a condition is `resistant`, `immune` or `vulnerable` to."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.combatants.equipment import report_undeclared
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ALL_TYPES, IMMUNE, RESISTANT, VULNERABLE, Resistance

# A condition's own `immune` says who cannot be given it.
_IMMUNE_TO = "immune_to"
OF_A_CONDITION = (RESISTANT, _IMMUNE_TO, VULNERABLE)


def read_resistances(rules: Definitions, entry: FileValue, keys: Sequence[str]) -> tuple[Resistance, ...]:
    """`keys` are those of the entry that list damage types."""
    found = []
    for key in keys:
        kind = IMMUNE if key == _IMMUNE_TO else key
        plain = [each for each in entry[key] if isinstance(each.value, str)]
        if plain:
            found.append(Resistance(kind, _checked(rules, plain, key == IMMUNE)))
        for each in entry[key]:
            if isinstance(each.value, dict):
                _checked(rules, list(each["unless"]), False, "tag")
                found.append(Resistance(kind, _checked(rules, list(each["to"]), False), tuple(each.get("unless", ()))))
    return tuple(found)


def _checked(rules: Definitions, names: Sequence[FileValue], takes_conditions: bool, sort: str = "") -> frozenset[str]:
    """The ruleset's weapons declare damage types, and so do its `tags`."""
    for name in names:
        tables = (rules.tags, *((rules.conditions, rules.counters) if takes_conditions else ()))
        tag = fold(name.value).removeprefix("non").strip("_")
        if not sort and name.value not in rules.tags and tag in rules.tags:
            name.error(f"list the damage types, as in {{to: [bludgeoning, piercing, slashing], unless: [{tag}]}}")
        elif not sort and fold(name.value) in ("magic", "magical") and "magic resistance" in rules.tags:
            name.error("magic is no damage type in this game; list the types, or write `tags: [magic resistance]`")
        elif fold(name.value) != ALL_TYPES and not any(name.value in table for table in tables):
            known = Names(dict.fromkeys(each for table in tables for each in table))
            if sort or not known.similar(name.value):
                report_undeclared("tag", name.value, known, name)
            else:
                name.report_unknown(
                    "damage type or condition" if takes_conditions else "damage type", name.value, known
                )
    return frozenset(fold(name.value) for name in names)
