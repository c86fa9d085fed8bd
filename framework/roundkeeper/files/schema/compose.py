"""The shipped schemas and what plugins declare, put together as the schema of one ruleset's files."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cache
from importlib.resources import files
from typing import Any

from roundkeeper.engine.declaration import Action, Declaration
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.steps.core_actions import CORE_ACTIONS
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.files.schema.for_editors import for_editors
from roundkeeper.files.schema.validate import Shapes

_FILES = ("ruleset", "encounter", "sheet", "script", "house-rules", "saved-game")
_IN_ANY_FILE = ("format", "anchors")
# Each definition that plugins add keys to, with the field of the declaration that has them.
OPEN_DEFINITIONS = {
    "ruleset.options": "options",
    "sheet.sheet": "sheet",
    "sheet.weapon": "weapon",
    "sheet.tactics": "tactics",
}
_BUILT_IN_VERBS = (*(action.name for action in CORE_ACTIONS), *GM_STEPS)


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
    return definitions


def reading_shapes(definitions: Mapping[str, Any]) -> Shapes:
    """Steps wait until the ruleset's own verbs are known, and rulesets written in place are read as layers."""
    return Shapes({**definitions, "script.step": True, "encounter.layer": True})


def _layered(schema: Mapping[str, Any]) -> dict[str, Any]:
    """An option's schema as one layer meets it: it may give part of a mapping, and turn a table's entry off."""
    layered = {key: part for key, part in schema.items() if key != "required"}
    if "properties" in schema:
        layered["properties"] = {key: _layered(part) for key, part in schema["properties"].items()}
    others = schema.get("additionalProperties")
    if isinstance(others, Mapping) and "boolean" not in others.get("type", ()):
        layered["additionalProperties"] = {"if": {"enum": ["off", False]}, "else": _layered(others)}
    return layered


def own_fields(verb: str, action: Action | None, declarations: Sequence[Declaration]) -> dict[str, Any]:
    """The keys of a verb beyond those that any step has."""
    if verb not in _BUILT_IN_VERBS:
        assert action is not None
        return dict(action.fields)
    fields = dict(shipped_definitions()[f"script.{verb}"]["properties"])
    for declaration in declarations if verb == "attack" else ():
        fields |= declaration.attack
    return fields


def verbs_of(rules: Rules) -> list[str]:
    return [*rules.actions, *GM_STEPS]


def step_schema(rules: Rules, verb: str | None) -> dict[str, Any]:
    shipped = shipped_definitions()
    properties = dict(shipped["script.step"]["properties"])
    if verb is None:
        return {"type": "object", "properties": {"expect": properties["expect"]}, "additionalProperties": False}
    action = rules.actions.get(verb)
    fields: Mapping[str, Any]
    if verb in _BUILT_IN_VERBS:
        built_in = shipped[f"script.{verb}"]
        description, required, fields = (
            built_in["description"],
            built_in.get("required", []),
            rules.action_fields[verb],
        )
    else:
        assert action is not None
        description, required, fields = (
            action.description,
            list(action.required),
            {key: rules.action_fields[verb][key] for key in action.fields},
        )
    if action is not None:
        properties["by"] = shipped["script.by"]
        if action.target != "none":
            properties["target"] = shipped["script.target"]
        required = ["by", *(["target"] if action.target == "required" else []), *required]
    return {
        "description": description,
        "title": f"key for `{verb}`:",
        "type": "object",
        "properties": {**properties, **fields},
        "required": required,
        "additionalProperties": False,
    }


def composed_schema(rules: Rules, kind: str) -> dict[str, Any]:
    """One self-contained Draft 7 schema for a `kind` of file (rules, encounter or party) under this ruleset."""
    definitions = composed_definitions(rules.declarations)
    definitions = {
        name: part
        for name, part in definitions.items()
        if name.removeprefix("script.") not in _BUILT_IN_VERBS and not name.startswith("saved-game.")
    }
    # A verb stays open, since the file that this schema checks may add actions of its own.
    step = deepcopy(definitions["script.step"])
    step["properties"]["do"]["examples"] = verbs_of(rules)
    step["allOf"] = [
        {"if": {"properties": {"do": {"const": verb}}, "required": ["do"]}, "then": step_schema(rules, verb)}
        for verb in verbs_of(rules)
    ]
    definitions["script.step"] = step
    root = definitions["encounter.sheets" if kind == "party" else f"{kind}.{kind}"]
    if kind == "party":
        root = root | {"properties": {key: definitions["ruleset.ruleset"]["properties"][key] for key in _IN_ANY_FILE}}
    root, definitions = json.loads(json.dumps([root, definitions], default=dict))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **for_editors(root),
        "definitions": {name: for_editors(part) | _title(name, part) for name, part in definitions.items()},
        "title": f"Roundkeeper {kind}: {rules.ruleset.name}",
    }


def _title(name: str, definition: Mapping[str, Any]) -> dict[str, str]:
    """What an editor says that it expected, in place of the definition's whole name."""
    return {"title": name.rpartition(".")[2]} if definition.get("type") == "object" else {}
