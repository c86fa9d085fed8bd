"""Sheets taken out of their encounter, to stand under other rules of the same game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.combatants.needs import needs_of
from roundkeeper.files.combatants.tactics import without_unknown_verbs
from roundkeeper.files.loading import load_setup
from roundkeeper.files.yaml.editing import as_texts
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import OWN_RULES, Sheet, sheet_details

_OF_THE_ENCOUNTER = ("arrives", "like", "count", "description", "notes", "player", "hidden", "givers")
_AMOUNTS = ("counters", "resets_to", "values")


class Sample(NamedTuple):
    """A sheet from an encounter. `needs` is a ruleset of what it names and the new rules lack, such as a condition."""

    side: str
    sheet: dict[str, Any]
    needs: dict[str, Any]


def samples_in(setups: Sequence[Setup], rules: Rules) -> dict[str, Sample]:
    """By name, one for each sheet that is shared. Those that cannot stand under `rules` are left out."""
    samples: dict[str, Sample] = {}
    for setup in setups:
        for each in (member for member in setup.members if setup.first_alike[member.sheet, member.side] is member):
            if (name := each.name.removesuffix(" 1" if "count" in each.sheet.fields else "")) not in samples:
                samples[name] = _sample(each.side, each.sheet, setup.rules, rules)
    if _load(samples, rules):
        return samples
    return {name: sample for name, sample in samples.items() if _load({name: sample}, rules)}


def _sample(side: str, source_sheet: Sheet, source: Rules, rules: Rules) -> Sample:
    sheet = {key: part for key, part in plain(source_sheet.fields).items() if key not in _OF_THE_ENCOUNTER}
    # Tactics go along only where they put the sheet's own rules to use.
    if sheet.keys().isdisjoint(OWN_RULES) or sheet_details(source_sheet).named_targets:
        sheet.pop("tactics", None)
    sheet = without_unknown_verbs(sheet, rules)
    if "weapons" in sheet:
        sheet["weapons"] = [_in_place(weapon, "weapons", source, rules) for weapon in sheet["weapons"]]
    if "armor" in sheet:
        sheet["armor"] = _in_place(sheet["armor"], "armor", source, rules)
    needs = needs_of({key: part for key, part in sheet.items() if key not in _AMOUNTS}, source, rules)
    known = Names(dict.fromkeys([*rules.counters, *rules.values, *(name for part in needs.values() for name in part)]))
    # The sheet itself declares these.
    known.update(dict.fromkeys(source.own_counters))
    for key in sheet.keys() & _AMOUNTS:
        sheet[key] = {name: amount for name, amount in sheet[key].items() if name in known}
    return Sample(side, as_texts({key: part for key, part in sheet.items() if part != {}}), as_texts(needs))


def _in_place(item: Any, table: str, source: Rules, rules: Rules) -> Any:
    theirs, ours = (Names(plain(each.entry.get(table, {}))) for each in (source, rules))
    if not isinstance(item, str) or item in ours or item not in theirs:
        return item
    return {"name": item, **theirs[item]} if table == "weapons" else theirs[item]


def _load(samples: dict[str, Sample], rules: Rules) -> bool:
    layers = [rules.ruleset, *(sample.needs for sample in samples.values())]
    side = {name: sample.sheet for name, sample in samples.items()}
    try:
        load_setup({"ruleset": layers, "sides": {"side": side}}, plugins=rules.given)
    except RoundkeeperError:
        return False
    return True
