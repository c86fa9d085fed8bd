"""Reading keys and values as they were meant, guided by their schema. jsonschema judges the result."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.names import fold, nearest, plain_characters, unknown
from roundkeeper.dice.terms import too_large
from roundkeeper.files.yaml_reader import Unquoted
from roundkeeper.model.entry import Entry
from roundkeeper.model.located import OFF, Map, Seq

Schema: TypeAlias = Mapping[str, Any]

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,99}|([0-9]+\.[0-9]*(?:e[-+][0-9]+)?|\.?[0-9]+))")
_TRUTHS = {"true": True, "false": False}
_YES_OR_NO = _TRUTHS | {"yes": True, "on": True, "no": False, "off": False}
_KINDS = {Map: "object", Seq: "array", bool: "boolean", int: "integer", float: "number", str: "string"}
# Stands for a value that was reported and is to be left out.
_REFUSED = object()
_OFF: Schema = {"const": "off"}


def tidied(entry: Entry, schema: Schema, definitions: Mapping[str, Any]) -> Any:
    """A copy of the value, or None where nothing is left of it."""
    value = _Tidier(definitions).value(entry, schema)
    return None if value is _REFUSED else value


def typed(value: Any) -> Any:
    """Plain data, for a value that no schema describes."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    return _scalar(value, []) if type(value) is Unquoted else value


def under_key(entry: Entry, key: str) -> Entry:
    """One of our own keys in a mapping that has not been tidied."""
    written = (name for name, _ in entry.items() if fold(name) == key)
    return entry[next(written, key)]


def kinds_of(schema: Schema) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


def _number(text: str) -> int | float | None:
    match = _NUMBER.fullmatch(plain_characters(text).strip())
    if match is None:
        return None
    if match[1] is None:
        return int(match[0])
    number = float(match[0])
    return int(number) if abs(number) <= limits.NUMBER and number.is_integer() else number


def _scalar(value: Any, kinds: list[str]) -> Any:
    if not isinstance(value, str):
        only_text = "string" in kinds and not {"integer", "number"} & {*kinds}
        return str(value) if only_text and type(value) in (int, float) else value
    if type(value) is Unquoted or (kinds and "string" not in kinds):
        truths = _YES_OR_NO if "boolean" in kinds else {} if kinds else _TRUTHS
        if value.lower() in truths:
            return truths[value.lower()]
        if (not kinds or "integer" in kinds or "number" in kinds) and (number := _number(value)) is not None:
            return number
    return str(value)


class _Tidier:
    def __init__(self, definitions: Mapping[str, Any]) -> None:
        self._definitions = definitions

    def value(self, entry: Entry, schema: Any) -> Any:
        value = entry.value
        schema = self._branch(value, schema)
        if schema is True:
            return value
        if schema is _OFF:
            return OFF
        kinds = kinds_of(schema)
        if value is None and ("object" in kinds or "array" in kinds) and "string" not in kinds:
            return Map() if "object" in kinds else Seq()
        if isinstance(value, Map):
            return self._mapping(entry, schema) if "object" in kinds or not kinds else value
        if kinds == ["array"] and not isinstance(value, Seq) and "," not in str(value):
            return self._sequence(entry, schema)
        if isinstance(value, Seq):
            return self._sequence(entry, schema) if "array" in kinds or not kinds else value
        choices = schema.get("enum", ())
        if isinstance(value, str):
            for choice in choices:
                if isinstance(choice, str) and fold(choice) == fold(value):
                    return choice
        value = _scalar(value, kinds or [_KINDS.get(type(choice), "null") for choice in choices])
        if type(value) in (int, float) and (abs(value) > limits.NUMBER or math.isnan(value)):
            entry.error(too_large().message)
            return _REFUSED
        return value

    def _branch(self, value: Any, schema: Any) -> Any:
        """The schema with references followed and each `if` decided."""
        while schema is not True:
            if "$ref" in schema:
                schema = self._definitions[schema["$ref"].rpartition("/")[2]]
            elif "if" in schema:
                test = schema["if"]
                if "enum" in test:
                    holds = value is False or (isinstance(value, str) and value.lower() in ("off", "false"))
                    if holds and False in test["enum"]:
                        return _OFF
                else:
                    kind = _KINDS.get(type(_scalar(value, kinds_of(test)) if type(value) is Unquoted else value))
                    holds = kind in kinds_of(test) or (kind == "integer" and "number" in kinds_of(test))
                branch = self._branch(value, schema.get("then" if holds else "else", {}))
                if branch is True or branch is _OFF:
                    return branch
                schema = {key: part for key, part in schema.items() if key not in ("if", "then", "else")} | branch
            else:
                break
        return schema

    def _sequence(self, entry: Entry, schema: Schema) -> Seq:
        items = Seq()
        for item in entry:
            if (value := self.value(item, schema.get("items", {}))) is not _REFUSED:
                items.put(value, item._place)
        return items

    def _mapping(self, entry: Entry, schema: Schema) -> Map:
        known, others = schema.get("properties", {}), schema.get("additionalProperties", {})
        ours = {fold(key): key for key in known}
        given = {fold(key) for key in entry.value}
        result = Map()
        result.dropped = set(entry.value.dropped)
        seen: dict[str, str] = {}
        for written, item in entry.items():
            folded = fold(written)
            if seen.setdefault(folded, written) != written:
                item._key().error(f"'{written}' is given twice, first as '{seen[folded]}'; keep one")
                continue
            key = ours.get(folded)
            if item.value is None and re.search(r"\w:\S", written):
                item._key().error(f"put a space after the colon in '{written}'")
                result.dropped.add(fold(written.partition(":")[0]))
                continue
            if key is None and others is False:
                item._key().error(unknown(schema.get("title", "key"), written, known))
                # Reading on under the name that was meant finds its faults, and spares a report that it is missing.
                key = nearest(written, known)
                if key is None or fold(key) in given or key in result:
                    result.dropped.add(folded)
                    continue
            value = self.value(item, known[key] if key else others)
            if value is _REFUSED:
                result.dropped.add(folded)
            else:
                result.put(key or written.strip(), value, entry.value.places[written])
        return result
