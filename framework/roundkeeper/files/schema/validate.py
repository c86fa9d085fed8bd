"""Checking data against a JSON Schema, in our own words, and taking out what fails so that nothing cascades."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from jsonschema import Draft7Validator, ValidationError
from referencing import Registry

from roundkeeper.common.names import fold, listing, unknown
from roundkeeper.files.schema.coerce import Schema, tidied
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import Map, Seq

_KIND_WORDS = {
    "object": "a mapping of names to values",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "nothing",
}
# The fingerprints of schemas with a value that passed them. The workbench, a sweep and an adventure read the same
# layers again and again, and checking them is a fifth of that work.
_PASSED: set[bytes] = set()
_MOST_PASSED = 10_000


class Shapes:
    """A set of JSON Schemas, against which a file's values are tidied and checked."""

    def __init__(self, definitions: Mapping[str, Any]) -> None:
        self.definitions = definitions
        # An empty registry, so that no reference is ever fetched.
        self._validator = Draft7Validator({"definitions": definitions}, registry=Registry())
        self._fingerprint = sha256(repr(definitions).encode()).hexdigest()

    def read(self, entry: FileValue, schema: str | Schema, out_of_range: list[str] | None = None) -> FileValue:
        """The entry, tidied, without what was reported. `schema` may be a definition's name.

        Where `out_of_range` is given, values past a limit or outside a choice are told there, and kept.
        """
        schema = {"$ref": f"#/definitions/{schema}"} if isinstance(schema, str) else schema
        entry = entry.holding(tidied(entry, schema, self.definitions))
        errors = self._errors(entry.value, schema)
        faulty: dict[tuple[int, Any], tuple[Any, Any]] = {}
        whole = True
        for error in errors:
            holder, at = None, entry
            for step in error.absolute_path:
                holder, at = at.value, _child(at, step)
            if error.validator == "required":
                _report_missing(at, error)
            elif out_of_range is not None and error.validator in ("minimum", "maximum", "enum"):
                out_of_range.append(_message(error))
            elif (id(holder), step := error.absolute_path[-1] if holder else None) not in faulty:
                if not (error.validator == "minProperties" and at.value.dropped):
                    at.error(_message(error))
                faulty[id(holder), step] = holder, step
                whole = whole and holder is not None
        # Last first, so that a list's positions stay good.
        for holder, step in sorted(faulty.values(), key=lambda fault: -fault[1] if type(fault[1]) is int else 0):
            if isinstance(holder, Map):
                del holder[step]
                holder.dropped.add(fold(step))
            elif isinstance(holder, Seq):
                del holder[step], holder.places[step]
        return entry if whole else entry.holding(None)

    def _errors(self, value: Any, schema: Schema) -> list[Any]:
        fingerprint = sha256(repr((self._fingerprint, schema, value)).encode()).digest()
        if fingerprint in _PASSED:
            return []
        errors = list(self._validator.evolve(schema=schema).iter_errors(value))
        if len(_PASSED) >= _MOST_PASSED:
            _PASSED.clear()
        if not errors:
            _PASSED.add(fingerprint)
        return errors


def _child(entry: FileValue, step: Any) -> FileValue:
    if isinstance(step, str):
        return entry[step]
    return FileValue(entry.value[step], entry.findings, entry.value.places[step] or entry.place)


def _report_missing(at: FileValue, error: ValidationError) -> None:
    schema: Any = error.schema
    for key in schema["required"]:
        if key not in at.value and fold(key) not in at.value.dropped:
            about = schema.get("properties", {}).get(key, {}).get("description", "")
            at.key().error(f"`{key}` is missing. {about}".strip())
            at.value.dropped.add(fold(key))


def _message(error: ValidationError) -> str:
    keys = [step for step in error.absolute_path if isinstance(step, str)]
    name = f"`{keys[-1]}`" if keys else "this"
    if error.absolute_path and isinstance(error.absolute_path[-1], int):
        name = f"an item of {name}"
    value, wanted = error.instance, error.validator_value
    schema: Any = error.schema
    about = f" {schema['description']}" if "description" in schema else ""
    if value is None:
        return f"{name} has no value.{about}"
    match error.validator, wanted:
        case "type", str() | list():
            kinds = [wanted] if isinstance(wanted, str) else wanted
            words = listing(_KIND_WORDS[kind] for kind in kinds)
            return f"{name} must be {words}, not {_found(value)}{_advice(value, kinds)}.{about}"
        case "enum", list():
            choices = [str(choice).lower() if isinstance(choice, bool) else str(choice) for choice in wanted]
            # Where a word is the only choice beside a number, as in `range: any`, this branch knows only the word.
            if list(error.absolute_schema_path)[-2:] == ["else", "enum"] and len(choices) == 1:
                return f"{name} must be a whole number or `{choices[0]}`, not {_found(value)}"
            if isinstance(value, str):
                return unknown(f"value for {name}:", value[:80], choices)
            return f"{name} must be {listing(choices)}, not {_found(value)}"
        case "minimum", int() | float():
            return f"{name} must be at least {wanted:,}, not {value:,}"
        case "maximum", int() | float():
            return f"{name} is {value:,}, which is past the limit of {wanted:,}"
        case "minItems" | "minProperties" | "minLength", 1:
            return f"{name} is empty.{about}"
    return f"{name}: {error.message[:200]}.{about}"


def _advice(value: Any, kinds: list[str]) -> str:
    if "array" in kinds:
        return "; start each item with '- ', or put them all in [ ]"
    if "object" in kinds and isinstance(value, Seq):
        return "; write `name: value` for each, without '- ' or [ ]"
    if "string" in kinds and isinstance(value, Map | Seq):
        return "; put quotes around text that has ': ' or starts with a bracket"
    return ""


def _found(value: Any) -> str:
    if isinstance(value, Map | Seq):
        return "a mapping" if isinstance(value, Map) else "a list"
    return str(value).lower() if isinstance(value, bool) else f"'{str(value)[:60]}'"
