"""Encounters and worked examples, and reading one again under other rules or in another process."""

from __future__ import annotations

import os
import pickle
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from roundkeeper.common.errors import InvalidFile
from roundkeeper.common.names import fold
from roundkeeper.engine.encounter import Encounter
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.files.layers import Stack
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rulesets import RulesetReader
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import reading_shapes, shipped_definitions
from roundkeeper.files.scripts import read_script
from roundkeeper.files.sheets import refuse_crowd
from roundkeeper.files.sources import Given, keys_of
from roundkeeper.model.entry import Entry, Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import located
from roundkeeper.model.sheets import Member


def stacked(stack: Stack, layers: Iterable[Given], findings: Findings) -> Stack:
    for layer in layers:
        stack.add(Entry(located(layer) if isinstance(layer, Mapping) else os.fspath(layer), findings, None))
    return stack


def read_encounter(entry: Entry, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Encounter:
    findings, written = entry._findings, under_key(entry, "ruleset", keys_of("encounter"))
    stack = Stack(findings)
    for layer in written:
        stack.add(layer)
    entry = _without_misplaced_rules(entry, stack)
    if not stack.layers and stack.whole:
        written.error("`ruleset` is missing; name the rules, as in `ruleset: fast-r`")
        findings.raise_errors()
    sides = under_key(entry, "sides")
    refuse_crowd(sum(len(side.value) if isinstance(side.value, dict) else 1 for _, side in sides.items()), sides._key())
    encounter = read_under(stacked(stack, rules, findings), entry, plugins)
    sheets = [located(member.sheet.fields) for member in encounter._members]
    if sheets and _is_whole(encounter._entry["sides"]) and not any("role" in each or each.dropped for each in sheets):
        sides._key().warn("nobody has a `role`, so all count as minor foes; give the heroes `role: pc`")
    return encounter


def _without_misplaced_rules(entry: Entry, stack: Stack) -> Entry:
    """A ruleset's keys beside `sides` are reported, and then read as a layer so that what they define is known."""
    theirs = keys_of("ruleset").keys() - keys_of("encounter").keys()
    misplaced = [key for key in entry.value if fold(key) in theirs]
    if not misplaced:
        return entry
    rest = entry.value.without(*misplaced)
    rest.dropped.add("ruleset")
    entry[misplaced[0]]._key().error(
        f"`{misplaced[0]}` is a key of a ruleset, and `ruleset` and `sides` make this an encounter; "
        "an encounter has its rules under `ruleset`, as in `ruleset: {extends: fast-r, options: ...}`"
    )
    stack.add(entry._with(entry.value.without(*rest)))
    return entry._with(rest)


def read_under(stack: Stack, entry: Entry, plugins: Sequence[Plugin]) -> Encounter:
    """The encounter's own `ruleset` is already in the stack."""
    try:
        reader = RulesetReader(stack, plugins, entry._findings)
    except InvalidFile:
        # What the shipped schemas can tell does not depend on the rules.
        reading_shapes(shipped_definitions()).read(entry, "encounter.encounter")
        raise
    entry = reader.shapes.read(entry, "encounter.encounter")
    errors = entry._findings.error_count
    members = reader.sheets.members(entry["sides"])
    reader.compile(members, complete=errors == entry._findings.error_count)
    return _assembled(reader, entry, members)


def read_examples(reader: RulesetReader) -> list[list[Encounter]]:
    """Each layer's worked examples."""
    casts = [
        [(example, reader.sheets.members(example["sides"])) for example in layer["examples"]] for layer in reader.layers
    ]
    reader.compile([member for layer in casts for _, members in layer for member in members], complete=False)
    return [[_assembled(reader, example, members) for example, members in layer] for layer in casts]


def _assembled(reader: RulesetReader, entry: Entry, members: Sequence[Member]) -> Encounter:
    ruleset = reader.ruleset
    script = read_script(reader.sheets, entry["script"], members, _is_whole(entry["sides"]))
    name = entry.get("name") or (Path(entry._place.source.name).stem if entry._place else "encounter")
    encounter = Encounter(name, ruleset, entry, members, entry.get("max_rounds", ruleset._max_rounds), script)
    encounter._recipe = cache(partial(_recipe, encounter))
    return encounter


def _is_whole(sides: Entry) -> bool:
    """Whether every combatant's name could be read."""
    return bool(sides) and not sides.value.dropped and all(side and not side.value.dropped for _, side in sides.items())


def reread(encounter: Encounter, layers: Sequence[Given], findings: Findings) -> Encounter:
    ruleset, entry = encounter.ruleset, encounter._entry
    stack = stacked(Stack(findings, ruleset._layers), layers, findings)
    return _read_again(stack, Entry(entry.value, findings, entry._place), ruleset._given, encounter._state)


def _read_again(stack: Stack, entry: Entry, plugins: Sequence[Plugin], state: Mapping[str, Any] | None) -> Encounter:
    document = entry.value.without()
    document.put("ruleset", "in the stack")
    encounter = read_under(stack, entry._with(document), plugins)
    encounter._state = state
    return encounter


def _recipe(encounter: Encounter) -> tuple[Any, ...]:
    """What was read, not the files, which may have changed since. Modules do not pickle, so they go by name."""
    ruleset, entry = encounter.ruleset, encounter._entry
    plugins = [
        plugin.path
        or (_Module(plugin.implementation) if isinstance(plugin.implementation, ModuleType) else plugin.implementation)
        for plugin in ruleset._given
    ]
    return _rebuilt, (pickle.dumps((ruleset._layers, entry.value, entry._place, plugins, encounter._state)),)


class _Module:
    def __init__(self, module: ModuleType) -> None:
        self._name = module.__name__

    def __reduce__(self) -> tuple[Any, ...]:
        return import_module, (self._name,)


@lru_cache(maxsize=256)
def _rebuilt(recipe: bytes) -> Encounter:
    layers: list[Layer]
    layers, content, place, plugins, state = pickle.loads(recipe)
    findings = Findings()
    encounter = _read_again(
        Stack(findings, layers), Entry(content, findings, place), list(map(load_given, plugins)), state
    )
    findings.raise_errors()
    return encounter
