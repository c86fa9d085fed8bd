"""Forms made from the schemas of steps, and steps made from what was typed into them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import plain_characters
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.steps.command import COMMON_KEYS
from roundkeeper.files.schema.coerce import Schema, kinds_of, typed
from roundkeeper.files.schema.steps import step_schema
from roundkeeper.files.yaml.reader import read_text
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain
from roundkeeper.session import label_of
from roundkeeper.web.visitor import Message

N = TypeVar("N", bound=float)
Field: TypeAlias = dict[str, Any]

_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{1,15})?")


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
        "most": schema.get("maximum"),
        "is_a_list": kinds == {"array"},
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
        # A list is typed as it is spoken, with commas and no brackets.
        value = f"[{value}]" if field["is_a_list"] and not value.startswith("[") else value
        findings = Findings()
        data = read_text(value, field["label"], findings).value
        findings.raise_errors()
        return plain(typed(data))
    if number := _NUMBER.fullmatch(value):
        return _in_range(float(value) if number[1] else int(value), field["label"], field["least"], field["most"])
    if field["kind"] == "number":
        raise Refused(f"{field['label']} must be a number")
    return value


def _in_range(number: N, what: str, least: float | None, most: float | None) -> N:
    if least is not None and number < least:
        raise Refused(f"{what} must be at least {least:,}")
    if most is not None and number > most:
        raise Refused(f"{what} must be at most {most:,}")
    return number


def whole_number(text: str, what: str, least: int | None = None) -> int | None:
    """None for a field that was left empty."""
    if not (text := plain_characters(text).strip()):
        return None
    if not (number := _NUMBER.fullmatch(text)) or number[1]:
        raise Refused(f"{what} must be a whole number")
    return _in_range(int(text), what, least, None)


def answer_in(message: Message, may_insist: bool) -> str:
    """A question's answer as the session takes it: an option, faces, a total, or nothing for the machine's dice."""
    if (total := whole_number(message.get("total", str), "the total")) is not None:
        return f"t{total}" + "!" * (may_insist and message.get("insists", bool))
    if faces := message.get("faces", str).strip():
        # A phone's number pad has a point or a comma, and may have no space.
        if not re.fullmatch(r"[-0-9.,\s]*[0-9][.,]?", faces):
            raise Refused("type the faces as numbers with spaces between them, such as 3 5 6")
        return faces.replace(".", " ")
    text = message.get("text", str)
    return text if may_insist else re.sub(r"(?<=[0-9])!", "", text)
