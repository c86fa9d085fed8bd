"""The forms for whole files, made from their schemas."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

from roundkeeper.engine.rules import Rules
from roundkeeper.files.schema.coerce import kinds_of
from roundkeeper.files.schema.compose import composed_definitions
from roundkeeper.session import label_of

Shape: TypeAlias = dict[str, Any]

# These have controls of their own.
_SPECIAL = {"house-rules.rule": "rule", "house-rules.action": "action", "sheet.step": "plan step"}
_NAMED = ("ruleset.ruleset", "encounter.encounter", "adventure.adventure", "sheet.sheet", "sheet.weapon")
_LABELS = {"count": "How many", "like": "Based on", "extends": "Built on", "max_rounds": "Most rounds"}


def shapes_of(rules: Rules) -> dict[str, Shape]:
    """By name. A shape's `kind` is text, choice, list, table, record, either, other, one of these names, or special."""
    definitions = composed_definitions(rules.declarations)
    return {name: _shape(definitions[name], definitions) for name in _NAMED}


def _shape(schema: Any, definitions: Mapping[str, Any], within: tuple[str, ...] = ()) -> Shape:
    if not isinstance(schema, Mapping):
        return {"kind": "other"}
    about = {"help": schema["description"]} if "description" in schema else {}
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name in _SPECIAL or name in _NAMED:
            return {"kind": _SPECIAL.get(name, name)} | about
        return _shape(None if name in within else definitions.get(name), definitions, (*within, name)) | about
    return _form(schema, definitions, within) | about


def _form(schema: Mapping[str, Any], definitions: Mapping[str, Any], within: tuple[str, ...]) -> Shape:
    def inner(part: Any) -> Shape:
        return _shape(part, definitions, within)

    kinds, test = kinds_of(schema), schema.get("if")
    if test == {"enum": ["off", False]}:
        return inner(schema["else"]) | {"may_be_off": True}
    if isinstance(test, Mapping) and list(test) == ["type"] and "then" in schema and "else" in schema:
        return {"kind": "either", "forms": [inner(schema["else"]), inner(test | schema["then"])]}
    if forms := schema.get("anyOf") or schema.get("oneOf"):
        return {"kind": "either", "forms": list(map(inner, forms))}
    if "enum" in schema:
        return {"kind": "choice", "choices": [str(each) for each in schema["enum"]]}
    if list(kinds) == ["boolean"]:
        return {"kind": "choice", "choices": ["true", "false"]}
    if "properties" in schema:
        fields = [
            inner(part) | {"key": key, "label": _LABELS.get(key) or label_of(key)}
            for key, part in schema["properties"].items()
        ]
        return {"kind": "record", "fields": fields}
    if "object" in kinds:
        return {"kind": "table", "item": inner(schema.get("additionalProperties", {"type": "string"}))}
    if "array" in kinds:
        return {"kind": "list", "item": inner(schema.get("items", {"type": "string"}))}
    if not kinds:
        return {"kind": "other"}
    start = schema.get("default", schema.get("minimum", "1" if "string" not in kinds else ""))
    return {"kind": "text", "start": str(start), "examples": schema.get("examples", []), "names": schema.get("format")}
