"""Asking one plugin what it declares, and checking the answer, so that a slip in it is not met far from its cause."""

from __future__ import annotations

import inspect
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from jsonschema import Draft7Validator, SchemaError
from referencing import Registry

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, unknown
from roundkeeper.engine.data.declaration import Action, Declaration, Fact
from roundkeeper.engine.data.name_hiding import is_essential
from roundkeeper.engine.hooks.manager import Hooks, Plugin
from roundkeeper.engine.inputs.command import COMMON_KEYS
from roundkeeper.engine.state.rules import RESERVED
from roundkeeper.model.entry import Entry

SCHEMA_PARTS = ("options", "sheet", "weapon", "attack", "tactics")
_CHOICES = {
    "kind": ("number", "dice", "name"),
    "target": ("none", "optional", "required"),
    "timing": ("action", "free", "any_time"),
}


def declared(plugin: Plugin, layers: Sequence[Entry] = ()) -> Declaration:
    hooks = Hooks([plugin])
    with hooks.blaming():
        answers = hooks.declare(layers) if hooks.declare else []
    declaration = answers[0] if answers else Declaration()
    if len(answers) > 1 or not isinstance(declaration, Declaration):
        raise RoundkeeperError(f"plugin '{plugin.name}': `declare` must return one Declaration, not {answers[-1]!r}")
    # Only the first fault is asked for, so each check can count on those before it.
    if fault := next(_faults(declaration), None):
        raise RoundkeeperError(f"plugin '{plugin.name}': in its Declaration, {fault}")
    return declaration


def _faults(declaration: Declaration) -> Iterator[str]:
    if not isinstance(declaration.game, str | None):
        yield "`game` must be the game's name"
    for part, kind in (
        ("actions", Action),
        ("facts", Fact),
        ("attack_facts", Fact),
        ("purposes", str),
        ("choices", str),
        ("health_counters", str),
    ):
        if not _is_list_of(getattr(declaration, part), kind):
            yield f"`{part}` must be a list of {kind.__name__}"
    if not _maps_names_to(declaration.counters, str):
        yield "`counters` must map each name to its description"
    if not set(declaration.health_counters) <= set(declaration.counters):
        yield "`health_counters` must list some of its `counters`"
    if not _maps_names_to(declaration.degrees, bool):
        yield "`degrees` must map each name to whether it is a success"
    if not _maps_names_to(declaration.moments, str):
        yield "`moments` must map each name to its description"
    for name in declaration.moments:
        if is_essential("moment", name) or name != fold(name):
            yield f"the moment '{name}' needs a name of its own, in small letters and with no spaces"
    yield from (f"the counter '{name}' has a reserved name" for name in declaration.counters if name in RESERVED)
    for part in SCHEMA_PARTS:
        yield from _schema_faults(part, getattr(declaration, part))
    for action in declaration.actions:
        yield from (f"the action {action.name!r}: {fault}" for fault in _action_faults(action))
    for fact in (*declaration.facts, *declaration.attack_facts):
        if not (isinstance(fact.name, str) and callable(fact.read) and isinstance(fact.description, str)):
            yield f"the fact {fact.name!r} takes a name, a function and a description, in that order"
        yield from (f"the fact '{fact.name}': {fault}" for fault in _choice_faults(fact, "kind"))
        if not _takes(fact.read, 3 if fact.keyed else 2):
            yield f"the fact '{fact.name}': `read` must take the fight, whom it is about, and a key only if `keyed`"


def _action_faults(action: Action) -> Iterator[str]:
    if not (isinstance(action.name, str) and callable(action.perform) and isinstance(action.description, str)):
        yield "it takes a name, a function and a description, in that order"
    for field, arguments in (("perform", ["fight", "step"]), ("check", ["fight", "step"]), ("is_weighed", ["sheet"])):
        if (function := getattr(action, field)) is not None and not _takes(function, len(arguments)):
            yield f"`{field}` must be a function that takes ({', '.join(arguments)})"
    if action.range is not None and not (isinstance(action.range, int) and action.range >= 0):
        yield "`range` must be a whole number of zones, or None for any"
    yield from _choice_faults(action, "target")
    yield from _choice_faults(action, "timing")
    yield from _schema_faults("fields", action.fields)
    yield from (f"every step has the key '{key}'" for key in action.fields if fold(key) in (*COMMON_KEYS, "by"))
    if not _is_list_of(action.required, str) or not set(action.required) <= set(action.fields):
        yield "`required` must list some of its `fields`"


def _takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:
        # Some functions that are not written in Python do not tell.
        pass
    return True


def _choice_faults(declared: Action | Fact, field: str) -> Iterator[str]:
    if getattr(declared, field) not in _CHOICES[field]:
        yield unknown(field, str(getattr(declared, field)), _CHOICES[field])


def _schema_faults(part: str, schemas: Any) -> Iterator[str]:
    if not _maps_names_to(schemas, dict):
        yield f"`{part}` must map each name to a JSON Schema, as in {{'luck': {{'type': 'integer'}}}}"
    for key, schema in schemas.items():
        try:
            fault = _schema_fault(json.dumps(schema))
        except (TypeError, ValueError) as error:
            fault = f"is not plain data: {error}"
        if fault:
            yield f"the schema of '{key}' {fault}"


@lru_cache(maxsize=1024)
def _schema_fault(text: str) -> str | None:
    if '"$ref"' in text:
        return "has a $ref; write it out in full"
    schema = json.loads(text)
    try:
        Draft7Validator.check_schema(schema)
    except SchemaError as error:
        return f"is not valid JSON Schema: {error.message}"
    if schema.get("default") is not None:
        for failure in Draft7Validator(schema, registry=Registry()).iter_errors(schema["default"]):
            return f"does not allow its own default: {failure.message}"
    return None


def _is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str) and all(isinstance(each, kind) for each in value)


def _maps_names_to(value: object, kind: type) -> bool:
    return isinstance(value, Mapping) and _is_list_of(list(value), str) and _is_list_of(list(value.values()), kind)
