"""The encounters that a comparison sets beside its baseline: one for each ruleset and each value of a sweep."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from roundkeeper.analysis.batches import Entrant
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold, unknown
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.steps.command import splits
from roundkeeper.files.loading import with_rules
from roundkeeper.files.sources import Given
from roundkeeper.model.located import plain

MOST_VARIANTS = 200
# The keys of a ruleset that have no bearing on a fight.
_ABOUT = ("name", "description", "format", "extends", "examples")


def entrants(setup: Setup, layers: Sequence[Given | Ruleset], sweep: Mapping[str, Sequence[Any]]) -> list[Entrant]:
    """The baseline first."""
    number = max(1, len(layers)) * prod(map(len, sweep.values()))
    if not number or not (layers or sweep):
        raise RoundkeeperError("there is nothing to compare; give a ruleset, or a sweep with at least one value")
    if number > MOST_VARIANTS:
        raise RoundkeeperError(f"{number:,} variants is past the limit of {MOST_VARIANTS} in one comparison")
    layered = [with_rules(setup, layer) for layer in layers]
    # A ruleset is named after all its layers, and a variant only after its own.
    baseline = setup.rules.ruleset.name
    names = [baseline, *(each.rules.ruleset.name.removeprefix(f"{baseline} + ") for each in layered)]
    found = [Entrant(setup)]
    for index, variant in enumerate(layered or [setup]):
        labels = [_label(layers[index], index + 1, names)] if layers else []
        for values in product(*sweep.values()):
            settings = dict(zip(sweep, values, strict=True))
            swept = {path: _text(value) for path, value in settings.items()}
            name = ", ".join([*labels, *(f"{path}={text}" for path, text in swept.items())])
            found.append(Entrant(_swept(variant, settings), name, index, swept))
    return found


def same_rules(first: Setup, second: Setup) -> bool:
    # Mappings that are equal may differ in order, and the order of house rules counts.
    in_order = list(first.rules.house_rules) == list(second.rules.house_rules)
    return in_order and rules_in_force(first.rules) == rules_in_force(second.rules)


def rules_in_force(rules: Rules) -> dict[str, Any]:
    """As plain data, defaults too."""
    written = {key: plain(value) for key, value in rules.entry.value.items() if key not in _ABOUT}
    return written | {
        "options": plain(rules.ruleset.options),
        "rounding": rules.rounding,
        "max_rounds": rules.max_rounds,
    }


def _label(layer: Given | Ruleset, number: int, names: list[str]) -> str:
    """Its name, where that tells it from the others."""
    is_telling = names.count(names[number]) == 1
    if isinstance(layer, Mapping):
        return names[number] if is_telling and "name" in layer else f"variant {number}"
    if is_telling:
        return names[number]
    return f"variant {number}" if isinstance(layer, Ruleset) else str(layer)


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _swept(setup: Setup, settings: Mapping[str, Any]) -> Setup:
    for path, value in settings.items():
        try:
            setup = with_rules(setup, _layer(rules_in_force(setup.rules), path, value))
        except RoundkeeperError as error:
            raise RoundkeeperError(f"cannot sweep {path}={_text(value)}: {error.message}", error.place) from None
    return setup


def _layer(rules: dict[str, Any], path: str, value: Any) -> dict[str, Any]:
    """A layer that changes one value. It repeats the rest of the entry, since a house rule is replaced whole."""
    keys: list[Any] = []
    holder: Any = None
    inner: Any = rules
    while path:
        holder = inner
        key, path = _first_key(holder, path, may_be_new=len(keys) > 1)
        keys.append(key)
        inner = holder[key] if isinstance(holder, list) else holder.get(key)
    holder[keys[-1]] = value
    return {keys[0]: rules[keys[0]] if len(keys) == 1 else {keys[1]: rules[keys[0]][keys[1]]}}


def _first_key(holder: object, path: str, may_be_new: bool) -> tuple[Any, str]:
    """A misspelt name would add an entry that nothing uses and show no change, so names must be there already."""
    if isinstance(holder, list):
        number, _, rest = path.partition(".")
        if number not in map(str, range(1, len(holder) + 1)):
            raise RoundkeeperError(f"'{number}' is in a list; put the item's number, 1 to {len(holder)}, before it")
        return int(number) - 1, rest
    if not isinstance(holder, dict):
        raise RoundkeeperError(f"there is no '{path}' inside {_text(holder)}, which is a single value")
    names: Names[Any] = Names(holder)
    key, rest = (path, "") if path in names else next(splits(path, names), path.partition(".")[::2])
    if spelling := names.spelling(key):
        return spelling, rest
    if may_be_new and not rest:
        return key, rest
    if fold(key) == "sides":
        raise RoundkeeperError("a sweep varies the rules, not the sheets; vary a creature that they are `like`")
    raise RoundkeeperError(unknown("key", key, names))
