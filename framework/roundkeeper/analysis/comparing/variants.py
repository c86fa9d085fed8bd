"""The variants of a comparison. There is one for each ruleset or encounter, at each value of a sweep."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any, TypeAlias

from roundkeeper.analysis.comparing.keys import rules_in_force, with_value
from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.analysis.running.batches import Scenario
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.engine.data.ruleset import Ruleset
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.loading import load_setup, with_rules
from roundkeeper.files.sources import Given, Text, kind_of, opened
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain

Variant: TypeAlias = Given | Text | Setup
Loader: TypeAlias = Callable[[Given | Text], Setup]

MOST_VARIANTS = 200


def scenarios(
    setup: Setup, variants: Sequence[Variant], sweep: Mapping[str, Sequence[Any]], load: Loader | None = None
) -> list[Scenario]:
    """The baseline comes first. `load` reads a variant that is another encounter's file, as the baseline was read."""
    number = max(1, len(variants)) * prod(map(len, sweep.values()))
    if not number or not (variants or sweep):
        raise RoundkeeperError("there is nothing to compare; give a ruleset, or a sweep with at least one value")
    if number > MOST_VARIANTS:
        raise RoundkeeperError(f"{number:,} variants is past the limit of {MOST_VARIANTS} in one comparison")
    loaded = [_loaded(setup, variant, load) for variant in variants]
    names = [setup.rules.ruleset.name, *(name for _, name in loaded), setup.title]
    found = [Scenario(setup)]
    for index, variant in enumerate([each for each, _ in loaded] or [setup]):
        labels = [_label(variants[index], index + 1, names)] if variants else []
        for values in product(*sweep.values()):
            settings = dict(zip(sweep, values, strict=True))
            swept = {path: value_text(value) for path, value in settings.items()}
            name = ", ".join([*labels, *(f"{path}={text}" for path, text in swept.items())])
            found.append(Scenario(varied(variant, settings, "sweep"), name, index, swept))
    return found


def _loaded(baseline: Setup, variant: Variant, load: Loader | None) -> tuple[Setup, str]:
    """Return the variant's encounter, and its name."""
    if not isinstance(variant, Setup):
        if not _has_fights(variant):
            layered = with_rules(baseline, variant)
            # A ruleset is named after all its layers, and a variant only after its own.
            return layered, layered.rules.ruleset.name.removeprefix(f"{baseline.rules.ruleset.name} + ")
        variant = load(variant) if load else load_setup(variant, plugins=baseline.rules.given)
    place = (variant.adventure or variant).entry.place
    if bool(variant.adventure) != bool(baseline.adventure):
        kinds = ["an adventure" if each.adventure else "an encounter" for each in (variant, baseline)]
        raise RoundkeeperError(f"this is {kinds[0]}, and {baseline.title} is {kinds[1]}; compare two of a kind", place)
    party, sides = baseline.players_side, list(dict.fromkeys(member.side for member in variant.members))
    if party not in sides or (variant.adventure and variant.players_side != party):
        problem = f"the wins of {party} are compared, and {variant.title} has {listing(sides, 'and')}"
        raise RoundkeeperError(f"{problem}; call the players' side {party} in both", place)
    return variant, variant.title


def _has_fights(variant: Given | Text) -> bool:
    if not isinstance(variant, str | os.PathLike | Mapping | Text):
        return False
    return kind_of(opened(variant, Findings(), "ruleset")) in ("encounter", "adventure", "saved game")


def same_rules(first: Setup, second: Setup) -> bool:
    return _rules_of(first) == _rules_of(second)


def same_fights(first: Setup, second: Setup) -> bool:
    return same_rules(first, second) and _fights_of(first) == _fights_of(second)


def _rules_of(setup: Setup) -> list[object]:
    # Mappings that are equal may differ in order, and the order of house rules counts.
    return [(list(each.rules.house_rules), rules_in_force(each.rules)) for each in setup.encounters]


def _fights_of(setup: Setup) -> list[object]:
    fights: list[object] = [
        (
            [(name, side, {**plain(sheet.fields), "counters": sheet.counters}) for name, side, sheet in each.members],
            [command.written for command in each.script],
            each.max_rounds,
            plain(each.entry.get("goals")),
            each.layout
            and (each.layout.map.as_data(), [each.layout.start_of(*member[:2]).name for member in each.members]),
            each.position and each.position.data,
        )
        for each in setup.encounters
    ]
    return fights + [plain(stage.written_steps) for stage in (setup.adventure.stages if setup.adventure else ())]


def _label(variant: Variant, number: int, names: list[str]) -> str:
    """A variant goes by its name, unless another has the same name."""
    is_telling = names.count(names[number]) == 1
    if is_telling and (not isinstance(variant, Mapping) or "name" in variant):
        return names[number]
    return f"variant {number}" if isinstance(variant, Mapping | Ruleset | Text | Setup) else str(variant)


def varied(setup: Setup, settings: Mapping[str, Any], verb: str) -> Setup:
    for path, value in settings.items():
        try:
            setup = with_value(setup, path, value)
        except RoundkeeperError as error:
            fault = next(each for each in error.findings if each.severity == "error")
            raise RoundkeeperError(f"cannot {verb} {path}={value_text(value)}: {fault.message}", fault.place) from None
    return setup
