"""The shipped schemas and what plugins declare, put together as the schema of one ruleset's files."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.data.declaration import Declaration
from roundkeeper.engine.data.name_hiding import HiddenNames, is_essential
from roundkeeper.files.schema.validate import Shapes

_FILES = ("ruleset", "encounter", "adventure", "sheet", "script", "house-rules", "saved-game")
# The formats that mark a sheet's key as one of the ruleset's counters or values, each with the table that it goes into.
LOOSE_KEYS = {"counter": "counters", "value": "values"}
# Each definition that plugins add keys to, with the field of the declaration that has them.
OPEN_DEFINITIONS = {
    "ruleset.options": "options",
    "sheet.sheet": "sheet",
    "sheet.weapon": "weapon",
    "sheet.tactics": "tactics",
}


@cache
def shipped_definitions() -> dict[str, Any]:
    """Every file's definitions in one table, each as `file.name`."""
    definitions = {}
    for file in _FILES:

        def local(part: dict[str, Any], file: str = file) -> dict[str, Any]:
            if isinstance(reference := part.get("$ref"), str):
                home = reference.partition("#")[0].removesuffix(".json") or file
                part["$ref"] = f"#/definitions/{home}.{reference.rpartition('/')[2]}"
            return part

        text = (files("roundkeeper.schemas") / f"{file}.json").read_bytes()
        for name, definition in json.loads(text, object_hook=local)["definitions"].items():
            definitions[f"{file}.{name}"] = definition
    return definitions


def composed_definitions(declarations: Sequence[Declaration]) -> dict[str, Any]:
    definitions = dict(shipped_definitions())
    added: dict[str, dict[str, Any]] = {name: {} for name in OPEN_DEFINITIONS}
    for declaration in declarations:
        for name, part in OPEN_DEFINITIONS.items():
            added[name] |= getattr(declaration, part)
        for counter, description in declaration.counters.items():
            added["sheet.sheet"].setdefault(counter, {"description": description, "type": "integer", "minimum": 0})
    added["ruleset.options"] = {key: _layered(schema) for key, schema in added["ruleset.options"].items()}
    for name, properties in added.items():
        base = definitions[name]
        definitions[name] = base | {"properties": base["properties"] | properties, "additionalProperties": False}
    moment = definitions["house-rules.moment"]
    own_moments = [name for declaration in declarations for name in declaration.moments]
    definitions["house-rules.moment"] = moment | {"enum": list(dict.fromkeys([*moment["enum"], *own_moments]))}
    return definitions


def with_loose_keys(
    definitions: dict[str, Any], counters: Iterable[str], values: Iterable[str], declarations: Sequence[Declaration]
) -> dict[str, Any]:
    """A sheet may give any of the layers' counters and values as a key of its own, unless a plugin has that key.

    Under a built-in key of the same name, a number or a formula is the counter or the value. Anything else, such as a
    creature's `actions` beside a counter called actions, keeps the built-in meaning.
    """
    sheet, hidden = definitions["sheet.sheet"], HiddenNames(declarations)
    keys = Names(sheet["properties"])
    counter = {"description": "A counter.", "type": ["integer", "string"], "minimum": 0, "format": "counter"}
    value = {"description": "A value.", "type": ["number", "string"], "format": "value"}
    # A plugin may have `values` for itself.
    values = () if hidden.hides("sheet key", "values") else values
    for name, loose in Names(dict.fromkeys(values, value) | dict.fromkeys(counters, counter)).items():
        if name not in keys:
            keys[name] = loose
        elif not (is_essential("sheet key", name) or hidden.hides("sheet key", name)):
            either = {"if": {"type": ["number", "string"]}, "then": loose, "else": keys[name]}
            keys[name] = {"description": loose["description"], "format": loose["format"], **either}
    return definitions | {"sheet.sheet": sheet | {"properties": dict(keys)}}


def reading_shapes(definitions: Mapping[str, Any]) -> Shapes:
    """Steps wait until the ruleset's own verbs are known, and rulesets written in place are read as layers."""
    return Shapes({**definitions, "script.step": True, "encounter.layer": True, "adventure.part": True})


def _layered(schema: Mapping[str, Any]) -> dict[str, Any]:
    """An option's schema as one layer meets it: it may give part of a mapping, and turn a table's entry off."""
    layered = {key: part for key, part in schema.items() if key != "required"}
    if "properties" in schema:
        layered["properties"] = {key: _layered(part) for key, part in schema["properties"].items()}
    others = schema.get("additionalProperties")
    if isinstance(others, Mapping) and "boolean" not in others.get("type", ()):
        layered["additionalProperties"] = {"if": {"enum": ["off", False]}, "else": _layered(others)}
    return layered
