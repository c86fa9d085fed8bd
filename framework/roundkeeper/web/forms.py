"""Forms made from the schemas of steps, and steps made from what was typed into them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.steps.command import COMMON_KEYS
from roundkeeper.files.schema.coerce import Schema, kinds_of, typed
from roundkeeper.files.schema.steps import step_schema
from roundkeeper.files.yaml.reader import read_text
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain

Field: TypeAlias = dict[str, Any]

_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{1,15})?")


def label_of(key: str) -> str:
    words = key.replace("_", " ")
    return words[:1].upper() + words[1:]


def fields_of(rules: Rules, verb: str) -> list[Field]:
    """An action's actor, target and weapon have their own places on the screen, so they are not among them."""
    schema = step_schema(rules, verb)
    elsewhere = (*COMMON_KEYS, *(("by", "target", "with") if verb in rules.actions else ()))
    return [
        _field(key, part, key in schema["required"])
        for key, part in schema["properties"].items()
        if key not in elsewhere
    ]


def _field(key: str, schema: Schema, required: bool) -> Field:
    forms = list(_forms(schema))
    kinds = {kind for form in forms for kind in kinds_of(form)}
    items = [item for form in forms for item in _forms(form.get("items"))]
    formats = {form.get("format") for form in (*forms, *items)}
    choices = next((list(form["enum"]) for form in (*forms, *items) if "enum" in form), [])
    if "boolean" in kinds:
        kind = "flag"
    elif "array" in kinds and (choices or "combatant" in formats):
        kind = "several"
    elif choices or (kinds == {"string"} and "combatant" in formats):
        kind = "choice"
    elif kinds & {"array", "object"} or not kinds:
        kind = "data"
    elif kinds & {"integer", "number"}:
        kind = "mixed" if "string" in kinds else "number"
    else:
        kind = "text"
    return {
        "key": key,
        "label": label_of(key),
        "help": schema.get("description", ""),
        "kind": kind,
        "required": required,
        "choices": choices,
        "names": next((name for name in ("combatant", "skill") if name in formats), None),
        "least": schema.get("minimum"),
    }


def _forms(schema: Any) -> Iterator[Schema]:
    if isinstance(schema, Mapping):
        yield schema
        for part in (*map(schema.get, ("if", "then", "else")), *schema.get("anyOf", ()), *schema.get("oneOf", ())):
            yield from _forms(part)


def keys_from(fields: list[Field], values: Mapping[str, Any]) -> dict[str, Any]:
    """Only the form's own fields are read. An empty one is left out, and the step's schema checks the rest."""
    keys = {}
    for field in fields:
        value = values.get(field["key"])
        value = value.strip() if isinstance(value, str) else value
        if value is False and not field["required"]:
            continue
        if value not in (None, "", []):
            keys[field["key"]] = _read(field, value)
        elif field["required"] and field["kind"] == "flag":
            keys[field["key"]] = False
        elif field["required"]:
            raise Refused(f"{field['label']} must be filled in")
    return keys


def _read(field: Field, value: Any) -> Any:
    if not isinstance(value, str) or field["kind"] in ("text", "choice"):
        return value
    if field["kind"] == "data":
        findings = Findings()
        data = read_text(value, field["label"], findings).value
        findings.raise_errors()
        return plain(typed(data))
    if number := _NUMBER.fullmatch(value):
        return float(value) if number[1] else int(value)
    if field["kind"] == "number":
        raise Refused(f"{field['label']} must be a number")
    return value
