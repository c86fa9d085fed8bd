"""Warnings about variants that changed no fight at all, whose "no difference shown" could be taken for a result."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from roundkeeper.analysis.comparing.keys import rules_in_force
from roundkeeper.analysis.comparing.variants import same_fights, same_rules
from roundkeeper.analysis.running.batches import Scenario, Totals
from roundkeeper.common.names import Names, counted, fold, listing
from roundkeeper.engine.encounter import Setup
from roundkeeper.model.sheets import carried

_Keys: TypeAlias = tuple[str, ...]

_MOST_REASONS = 3


def idle_variants(scenarios: Sequence[Scenario], counts: Sequence[Totals]) -> Iterator[str]:
    """The fights say whether anything changed, since a plugin may read any part of the rules."""
    baseline, *variants = scenarios
    fights = counted(counts[0].fights, "fight")
    told = False
    for path in variants[0].swept if variants else ():
        groups = _differing_only_in(path, scenarios)
        if len(groups[0]) > 1 and all(counts[each] == counts[group[0]] for group in groups for each in group):
            why = why_alike(*(scenarios[each].setup for each in groups[0][:2]))
            yield f"the sweep of {path} changed none of the {fights}, so its variants are the same: {why}"
            told = True
    idle = [
        variant
        for variant, count in zip(variants, counts[1:], strict=True)
        if count.sums == counts[0].sums and not any(count.changes.squares.values())
    ]
    for variant in idle:
        # A sweep often takes in the baseline's own value.
        if not (variant.swept and (told or (len(variants) > 1 and same_fights(baseline.setup, variant.setup)))):
            yield f"{variant.variant} changed none of the {fights}: {why_alike(baseline.setup, variant.setup)}"


def _differing_only_in(path: str, scenarios: Sequence[Scenario]) -> list[list[int]]:
    groups = defaultdict(list)
    for index, each in enumerate(scenarios[1:], 1):
        groups[each.layer, *(value for other, value in each.swept.items() if other != path)].append(index)
    return list(groups.values())


def why_alike(before: Setup, after: Setup) -> str:
    if same_fights(before, after):
        return "the rules are the same"
    if same_rules(before, after):
        return "what differs on the sheets made no difference"
    if after.adventure:
        return "what differs in the rules made no difference in this adventure"
    changed = _changed(rules_in_force(before.rules), rules_in_force(after.rules))
    reasons = list(dict.fromkeys(_why_unused(after, keys) for keys in changed))
    return "; ".join(reasons[:_MOST_REASONS]) or "the order of the house rules made no difference"


def _changed(before: Any, after: Any, keys: _Keys = ()) -> Iterator[_Keys]:
    """An entry that only one of them has is one change, however much is in it."""
    is_an_entry = len(keys) == 2 and (before is None or after is None)
    if not is_an_entry and (isinstance(before, dict) or isinstance(after, dict)):
        first, second = (each if isinstance(each, dict) else {} for each in (before, after))
        for key in first | second:
            yield from _changed(first.get(key), second.get(key), (*keys, key))
    elif before != after:
        yield keys


def _why_unused(setup: Setup, keys: _Keys) -> str:
    match keys:
        case ("creatures", _, *_) if setup.position:
            return "in a fight under way, the sheets no longer follow their creatures"
        case ("creatures", name, *inner):
            users = dict(_like(setup, name))
            if not users:
                return f"no sheet is `like` the creature {name}"
        case ("weapons", name, *inner):
            carriers = {member.name for member in setup.members if carried(member.sheet, name)}
            if not carriers:
                return f"nobody carries the weapon {name}"
            users = dict(_with_their_own(setup, name))
        case _:
            users, inner = {}, []
    if overriding := [user for user, written in users.items() if any(_gives(each, inner) for each in written)]:
        sheets = "sheet of {} overrides" if len(overriding) == 1 else "sheets of {} override"
        return f"the {sheets.format(listing(overriding, 'and'))} `{'.'.join(keys)}`"
    return f"`{'.'.join(keys)}` made no difference in this encounter"


def _written_sheets(setup: Setup) -> Iterator[tuple[str, Mapping[str, Any]]]:
    return (pair for side in setup.entry["sides"].value.values() for pair in side.items())


def _like(setup: Setup, creature: str) -> Iterator[tuple[str, list[Mapping[str, Any]]]]:
    """Each sheet that is `like` the creature, with the sheets and creatures that override the creature's values."""
    creatures: Names[Mapping[str, Any]] = Names(setup.rules.entry.get("creatures", {}))
    for name, sheet in _written_sheets(setup):
        chain = [sheet]
        while (like := chain[-1].get("like")) and fold(like) != fold(creature):
            chain.append(creatures[like])
        if like:
            yield name, chain


def _with_their_own(setup: Setup, weapon: str) -> Iterator[tuple[str, list[Mapping[str, Any]]]]:
    for name, _, sheet in setup.members:
        in_place = (each for each in sheet.fields.get("weapons", ()) if isinstance(each, Mapping))
        yield name, [each for each in in_place if fold(each["name"]) == fold(weapon)]


def _gives(written: Any, keys: Sequence[str]) -> bool:
    for key in keys:
        if not isinstance(written, Mapping):
            break
        if key not in (names := Names(written)):
            return False
        written = names[key]
    return bool(keys)
