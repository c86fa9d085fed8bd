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

from roundkeeper.engine.encounter import Encounter
from roundkeeper.engine.hooks import Plugin
from roundkeeper.files.layers import Stack
from roundkeeper.files.plugins import load_given
from roundkeeper.files.rulesets import RulesetReader
from roundkeeper.files.scripts import read_script
from roundkeeper.files.sources import Given
from roundkeeper.files.tidying import under_key
from roundkeeper.model.entry import Entry, Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import located
from roundkeeper.model.sheets import Member


def stacked(stack: Stack, layers: Iterable[Given], findings: Findings) -> Stack:
    for layer in layers:
        stack.add(Entry(located(layer) if isinstance(layer, Mapping) else os.fspath(layer), findings, None))
    return stack


def read_encounter(entry: Entry, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Encounter:
    findings, written = entry._findings, under_key(entry, "ruleset")
    stack = Stack(findings)
    for layer in written:
        stack.add(layer)
    if not list(written):
        written.error("`ruleset` is missing; name the rules, as in `ruleset: fast-r`")
        findings.raise_errors()
    encounter = read_under(stacked(stack, rules, findings), entry, plugins)
    sheets = [located(member.sheet.fields) for member in encounter._members]
    if sheets and not any("role" in sheet or sheet.dropped for sheet in sheets):
        under_key(entry, "sides")._key().warn(
            "nobody has a `role`, so all count as minor foes; give the heroes `role: pc`"
        )
    return encounter


def read_under(stack: Stack, entry: Entry, plugins: Sequence[Plugin]) -> Encounter:
    """The encounter's own `ruleset` is already in the stack."""
    reader = RulesetReader(stack, plugins, entry._findings)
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
    ruleset, sides = reader.ruleset, entry["sides"]
    # Without all the names, every step would be reported too.
    whole = (
        bool(sides) and not sides.value.dropped and all(side and not side.value.dropped for _, side in sides.items())
    )
    script = read_script(reader.sheets, entry["script"], members) if whole else []
    name = entry.get("name") or (Path(entry._place.source.name).stem if entry._place else "encounter")
    encounter = Encounter(name, ruleset, entry, members, entry.get("max_rounds", ruleset._max_rounds), script)
    encounter._recipe = cache(partial(_recipe, encounter))
    return encounter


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
