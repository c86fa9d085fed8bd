"""Encounters and worked examples, and reading one again under other rules or in another process."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from roundkeeper.common.errors import InvalidFile
from roundkeeper.common.names import Names, fold, listing
from roundkeeper.engine.data.ruleset import Ruleset, layers_of
from roundkeeper.engine.encounter import Setup, standing_at
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.combatants.absence import away_in, steps_without
from roundkeeper.files.combatants.sheets import SheetReader
from roundkeeper.files.combatants.side_files import refuse_crowd
from roundkeeper.files.combatants.tactics import check_named_targets
from roundkeeper.files.fights.goals import read_goals_and_waves
from roundkeeper.files.fights.questions import check_questions
from roundkeeper.files.fights.scripts import GivenReader, StepReader
from roundkeeper.files.fights.zones import check_ground, make_known, read_layout, zone_names
from roundkeeper.files.plugins.importer import load_given, portable
from roundkeeper.files.rules.layers import Stack
from roundkeeper.files.rules.rulesets import RulesetReader
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import reading_shapes, shipped_definitions
from roundkeeper.files.sources import Given, Text, keys_of, sheets_in
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import Map, located
from roundkeeper.model.sheets import Member, Sheet

# The sheets as written, and the state, of a fight that is under way.
_Position: TypeAlias = tuple[list[Mapping[str, Any]], dict[str, Any]]

_MOST_NAMED = 3


def read_encounter(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Setup:
    findings, written = entry.findings, under_key(entry, "ruleset", keys_of("encounter"))
    stack = Stack(findings)
    for layer in written:
        stack.add(layer)
    if any(isinstance(layer.value, Ruleset) for layer in written):
        entry = entry.holding(_with_rules_in_the_stack(entry.value))
    entry = _without_misplaced_rules(entry, stack)
    if not stack.layers and stack.whole:
        written.error("`ruleset` is missing; name the rules, as in `ruleset: fast-r`")
        findings.raise_errors()
    sides = under_key(entry, "sides")
    refuse_crowd(sum(len(side.value) if isinstance(side.value, dict) else 1 for _, side in sides.items()), sides.key())
    setup = read_under(stack.with_given(rules), entry, plugins)
    if _is_whole(setup.entry["sides"]):
        _warn_if_no_heroes(setup.members, sides)
    return setup


def read_party(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Setup:
    """A file of sheets by itself, as the only side, under its own `ruleset` and then `rules`."""
    stack = Stack(entry.findings)
    for layer in under_key(entry, "ruleset", keys_of("encounter")):
        stack.add(layer)
    document = located({"sides": {"party": sheets_in(entry)}}, entry.place)
    return read_under(stack.with_given(rules), entry.holding(_with_rules_in_the_stack(document)), plugins)


def check_names(setup: Setup, findings: Findings, with_questions: bool = True) -> None:
    """Those in tactics and questions, which can be judged only once everybody is known."""
    if not findings.error_count:
        entry = FileValue(setup.entry.value, findings, setup.entry.place)
        check_named_targets(replace(setup, entry=entry))
        check_ground(replace(setup, entry=entry))
        if with_questions:
            check_questions(setup, entry["questions"])


def _with_rules_in_the_stack(encounter: Map) -> Map:
    document = encounter.without(*(key for key in encounter if fold(key) == "ruleset"))
    document.put("ruleset", "in the stack")
    return document


def _warn_if_no_heroes(members: Sequence[Member], sides: FileValue) -> None:
    sheets = {member.name: located(member.sheet.fields) for member in members}
    without = [name for name, sheet in sheets.items() if "role" not in sheet]
    if not without or any(sheet.get("role") == "pc" or sheet.dropped for sheet in sheets.values()):
        return
    if len(without) == len(sheets):
        problem = "nobody has a `role`, so all count as minor foes"
    else:
        named = listing([*without[:_MOST_NAMED], *["others"] * (len(without) > _MOST_NAMED)], "and")
        problem = f"nobody is a player character, and those with no `role` ({named}) count as minor foes"
    sides.key().warn(f"{problem}; give the heroes `role: pc`")


def _without_misplaced_rules(entry: FileValue, stack: Stack) -> FileValue:
    """A ruleset's keys beside `sides` are reported, and then read as a layer so that what they define is known."""
    theirs = keys_of("ruleset").keys() - keys_of("encounter").keys()
    misplaced = [key for key in entry.value if fold(key) in theirs]
    if not misplaced:
        return entry
    rest = entry.value.without(*misplaced)
    rest.dropped.add("ruleset")
    entry[misplaced[0]].key().error(
        f"`{misplaced[0]}` is a key of a ruleset, and `ruleset` and `sides` make this an encounter; "
        "an encounter has its rules under `ruleset`, as in `ruleset: {extends: fast-r, options: ...}`"
    )
    stack.add(entry.holding(entry.value.without(*rest)))
    return entry.holding(rest)


def read_under(stack: Stack, entry: FileValue, plugins: Sequence[Plugin]) -> Setup:
    """The encounter's own `ruleset` is already in the stack."""
    try:
        reader = RulesetReader(stack, plugins, entry.findings)
    except InvalidFile:
        # What the shipped schemas can tell does not depend on the rules.
        reading_shapes(shipped_definitions()).read(entry, "encounter.encounter")
        raise
    entry = reader.shapes.read(entry, "encounter.encounter")
    make_known(reader.sheets.rules, entry)
    errors = entry.findings.error_count
    members = reader.sheets.members(entry["sides"])
    rules = reader.compile(members, complete=errors == entry.findings.error_count)
    return _assembled(rules, reader.sheets, entry, members)


def read_examples(reader: RulesetReader) -> tuple[Rules, list[list[Setup]]]:
    """The rules, and each layer's worked examples."""
    for example in (example for layer in reader.layers for example in layer["examples"]):
        make_known(reader.sheets.rules, example)
    casts = [
        [(example, reader.sheets.members(example["sides"])) for example in layer["examples"]] for layer in reader.layers
    ]
    rules = reader.compile([member for layer in casts for _, members in layer for member in members], complete=False)
    return rules, [
        [_assembled(rules, reader.sheets, example, members) for example, members in layer] for layer in casts
    ]


def _assembled(rules: Rules, sheets: SheetReader, entry: FileValue, members: Sequence[Member]) -> Setup:
    cast = Names((member.name, member) for member in members)
    steps = StepReader(rules, sheets, cast, whole=_is_whole(entry["sides"]), zones=zone_names(entry))
    script, layout = steps.read_all(steps_without(away_in(rules, entry), entry["script"])), read_layout(entry, members)
    name = entry.get("name") or (Path(entry.place.source.name).stem if entry.place else "encounter")
    max_rounds = entry.get("max_rounds", rules.max_rounds)
    setup = Setup(name, rules, entry, members, max_rounds, GivenReader(rules, sheets), _recipe, script, layout)
    # Names can be judged only once everybody is known.
    if members and not entry.findings.error_count:
        read_goals_and_waves(setup)
    return setup


def _is_whole(sides: FileValue) -> bool:
    """Whether every combatant's name could be read."""
    return bool(sides) and not sides.value.dropped and all(side and not side.value.dropped for _, side in sides.items())


def reread(setup: Setup, layers: Sequence[Given | Text], findings: Findings) -> Setup:
    stack = Stack(findings, layers_of(setup.rules.ruleset)).with_given(layers)
    entry = FileValue(setup.entry.value, findings, setup.entry.place)
    return _read_again(stack, entry, setup.rules.given, _written(setup.position))


def without_file(setup: Setup, file: str, findings: Findings) -> Setup:
    """The same encounter without the layer that was read from this whole path. What that extends stays."""
    stack = Stack(findings, [each for each in layers_of(setup.rules.ruleset) if file not in each.files])
    entry = FileValue(setup.entry.value, findings, setup.entry.place)
    return _read_again(stack, entry, setup.rules.given, _written(setup.position))


def with_rule(setup: Setup, name: str, rule: Any, findings: Findings) -> Setup:
    """The same encounter with one house rule changed in its own layer. In a new one it would fire last."""
    layers = list(layers_of(setup.rules.ruleset))
    at = max(at for at, each in enumerate(layers) if name in Names(Names(each.content).get("house_rules") or {}))
    content = layers[at].content.without()
    key = Names(content).spelling("house_rules") or ""
    rules = content[key] = content[key].without()
    rules[Names(rules).spelling(name)] = located(rule)
    layers[at] = layers[at]._replace(content=content)
    entry = FileValue(setup.entry.value, findings, setup.entry.place)
    return _read_again(Stack(findings, layers), entry, setup.rules.given, _written(setup.position))


def with_sides(setup: Setup, sides: Map, findings: Findings) -> Setup:
    """The same encounter with other sheets."""
    return with_key(setup, "sides", sides, findings)


def with_start(setup: Setup, who: str, zone: str, findings: Findings) -> Setup:
    """The same encounter, with a side, a shared name or a name starting in another zone."""
    return with_key(setup, "at", located(dict(Names([*setup.entry.get("at", {}).items(), (who, zone)]))), findings)


def with_key(setup: Setup, key: str, value: Map, findings: Findings) -> Setup:
    document = setup.entry.value.without()
    document.put(key, value, document.places.get(key, (None, None)))
    entry = FileValue(document, findings, setup.entry.place)
    return _read_again(Stack(findings, layers_of(setup.rules.ruleset)), entry, setup.rules.given, None)


def with_each_sheet(setup: Setup, change: Callable[[str, str, Map], Map], findings: Findings) -> Setup:
    """`change` is given each sheet's side and name, and the sheet as it is written. The fight may be under way."""
    if setup.position is None:
        sides = setup.entry.get("sides").without()
        for side in sides:
            sides[side] = sides[side].without()
            sides[side].update({name: change(side, name, sheet) for name, sheet in sides[side].items()})
        return with_sides(setup, sides, findings)
    changed = {key: change(side, name, located(sheet.fields)) for key, (name, side, sheet) in setup.first_alike.items()}
    written: list[Mapping[str, Any]] = [changed[member.sheet, member.side] for member in setup.members]
    entry = FileValue(setup.entry.value, findings, setup.entry.place)
    stack = Stack(findings, layers_of(setup.rules.ruleset))
    return _read_again(stack, entry, setup.rules.given, (written, setup.position.data))


def _written(position: Snapshot | None) -> _Position | None:
    return position and ([sheet.fields for sheet in position.sheets], position.data)


def _read_again(stack: Stack, entry: FileValue, plugins: Sequence[Plugin], position: _Position | None) -> Setup:
    document = _with_rules_in_the_stack(entry.value.without(*(["script"] if position else [])))
    setup = read_under(stack, entry.holding(document), plugins)
    if position is None:
        return setup
    written, data = position
    # Those who shared a sheet still do.
    read: dict[int, Sheet] = {}
    for name, fields in zip(data["combatants"], written, strict=True):
        if id(fields) not in read:
            read[id(fields)] = setup.reader.sheet(name, entry.holding(fields))
    return standing_at(setup, Snapshot(tuple(read[id(fields)] for fields in written), data))


def _recipe(setup: Setup) -> tuple[Any, ...]:
    """What was read, not the files, which may have changed since."""
    rules, entry = setup.rules, setup.entry
    plugins = list(map(portable, rules.given))
    return _rebuilt, (
        pickle.dumps((layers_of(rules.ruleset), entry.value, entry.place, plugins, _written(setup.position))),
    )


@lru_cache(maxsize=256)
def _rebuilt(recipe: bytes) -> Setup:
    layers: list[Layer]
    layers, content, place, plugins, position = pickle.loads(recipe)
    findings = Findings()
    setup = _read_again(
        Stack(findings, layers), FileValue(content, findings, place), list(map(load_given, plugins)), position
    )
    findings.raise_errors()
    return setup
