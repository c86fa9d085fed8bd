"""Reading keys and values as they were meant, guided by their schema. jsonschema judges the result."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Mapping
from itertools import islice
from typing import Any, TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.names import SHORT_NAMES, TRUTHS, YES_OR_NO, Names, fold, listing, nearest, plain_characters
from roundkeeper.dice.terms import too_large
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import OFF, Map, Seq

Schema: TypeAlias = Mapping[str, Any]

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,99}|([0-9]+\.[0-9]*(?:e[-+][0-9]+)?|\.?[0-9]+))")
_KINDS = {Map: "object", Seq: "array", bool: "boolean", int: "integer", float: "number", str: "string"}
# Stands for a value that was reported and is to be left out.
_REFUSED = object()
_OFF: Schema = {"const": "off"}
# The keys whose value is a name, or a list of names.
_NAMING = ("name", "type", "skill", "tags", "labels", "resistant", "immune", "vulnerable", "to", "unless", "zones")


def tidied(entry: FileValue, schema: Schema, definitions: Mapping[str, Any]) -> Any:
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


def under_key(entry: FileValue, key: str, ours: Collection[str] = ()) -> FileValue:
    """One of our own keys in a mapping that has not been tidied.

    Given all of `ours` that may stand there, it finds a misspelling too, which is reported when the mapping is tidied.
    """
    names = entry.value if isinstance(entry.value, Map) else ()
    written = next((name for name in names if fold(name) == key), None)
    if written is None and ours:
        written = next((name for name in islice(names, len(ours)) if nearest(name, ours) == key), None)
    return entry[written or key]


def kinds_of(schema: Schema) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


def _on_one_line(name: str) -> str:
    """A line break in a name would start a line of output. Names are compared with no heed of it."""
    return " ".join(name.strip().splitlines())


def _with_names_on_one_line(value: Any) -> Any:
    if isinstance(value, Seq):
        value[:] = map(_with_names_on_one_line, value)
    return _on_one_line(value) if isinstance(value, str) else value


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
        truths = YES_OR_NO if "boolean" in kinds else {} if kinds else TRUTHS
        if value.lower() in truths:
            return truths[value.lower()]
        if (not kinds or "integer" in kinds or "number" in kinds) and (number := _number(value)) is not None:
            return number
    return str(value)


class _Tidier:
    """A walk over a file's data that gives each key and value the spelling and type that its schema asks for."""

    def __init__(self, definitions: Mapping[str, Any]) -> None:
        self._definitions = definitions

    def value(self, entry: FileValue, schema: Any) -> Any:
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
                # Where the only other choice is a word, as with `range: any`, "2" in quotes is still a number.
                if "enum" in schema.get("else", ()) and type(_scalar(value, kinds_of(test))) is int:
                    return test
                if "enum" in test:
                    holds = value is False or (isinstance(value, str) and value.lower() in ("off", "false", "no"))
                    if holds and False in test["enum"]:
                        return _OFF
                else:
                    kind = _KINDS.get(type(_scalar(value, kinds_of(test)) if type(value) is Unquoted else value))
                    holds = kind in kinds_of(test) or (kind == "integer" and "number" in kinds_of(test))
                branch = self._branch(value, schema.get("then", test) if holds else schema.get("else", {}))
                if branch is True or branch is _OFF:
                    return branch
                schema = {key: part for key, part in schema.items() if key not in ("if", "then", "else")} | branch
            else:
                break
        return schema

    def _sequence(self, entry: FileValue, schema: Schema) -> Seq:
        items = Seq()
        for item in entry:
            if (value := self.value(item, schema.get("items", {}))) is not _REFUSED:
                items.put(value, item.place)
        return items

    def _mapping(self, entry: FileValue, schema: Schema) -> Map:
        known, others = schema.get("properties", {}), schema.get("additionalProperties", {})
        ours = {fold(key): key for key in known}
        result = Map()
        result.dropped = entry.value.dropped | (set() if known else self._strays(entry, others))
        seen: dict[str, str] = {}
        # The key before, where it has no value: what follows may be meant to stand under it.
        empty: str | None = None
        for written, item in entry.items():
            folded = fold(written)
            key = ours.get(folded)
            if folded in result.dropped and not known:
                continue
            if seen.setdefault(folded, written) != written:
                item.key().error(f"'{written}' is given twice, first as '{seen[folded]}'; keep one")
                continue
            if item.value is None and re.search(r"\w:\S", written):
                item.key().error(f"put a space after the colon in '{written}'")
                result.dropped.add(fold(written.partition(":")[0]))
                continue
            if key is None and others is False:
                key = self._meant(written, entry, schema, result, empty)
                if key is None:
                    result.dropped.add(folded)
                    continue
            empty = key if item.value is None else None
            value = self.value(item, known[key] if key else others)
            if value is _REFUSED:
                result.dropped.add(fold(key or written))
            else:
                value = _with_names_on_one_line(value) if key in _NAMING else value
                result.put(key or _on_one_line(written), value, entry.value.places[written])
        return result

    def _meant(self, written: str, entry: FileValue, schema: Schema, result: Map, empty: str | None) -> str | None:
        """Reports an unknown key. Reading on under the key that was meant finds its faults too."""
        known, at = schema.get("properties", {}), entry[written].key()
        kind = schema.get("title", "key")
        if fold(written) == "else" and "then" in known:
            at.error("`else` belongs to an `if` within `then`, as in `then: {if: TEST, then: ..., else: ...}`")
            return None
        homes = [key for key, part in known.items() if fold(written) in self._keys_of(part)]
        if homes or (empty and "object" in kinds_of(self._branch(Map(), known[empty]))):
            home = empty if empty and (empty in homes or not homes) else homes[0]
            at.error(f"unknown {kind} '{written}'; if it belongs under `{home}`, indent it there")
            if home in result and not result[home]:
                del result[home]
            if home not in result:
                result.dropped.add(fold(home))
            return None
        given = Names(dict.fromkeys(islice(entry.value, 2 * len(known))))
        short = SHORT_NAMES.get(fold(written), "")
        if (meant := short if short in known else nearest(written, known)) is not None:
            at.report_unknown(kind, written, [meant], f"did you mean '{meant}'?")
            return None if meant in given or meant in result else meant
        missing = [key for key in schema.get("required", ()) if key not in given and key not in result.dropped]
        missing = [key for key in missing if not under_key(entry, key, known)]
        advice = f"the key that is missing here is '{missing[0]}'" if missing else ""
        if "arrives" in known and fold(written) in ("at", "zone"):
            advice = "say where it starts beside the encounter's `zones`, as in `at: {Ayla: Hall}`"
        elif not advice and "notes" in known:
            advice = f"what no rule reads can go under `notes`; the keys are {listing(known, 'and')}"
        at.report_unknown(kind, written, known, advice)
        result.dropped.update(missing[:1])
        return None

    def _keys_of(self, schema: Any) -> Collection[str]:
        schema = self._branch(Map(), schema)
        return () if schema is True else schema.get("properties", ())

    def _strays(self, table: FileValue, schema: Any) -> set[str]:
        """Keys that stand where names belong, because a name was left out or its keys were not indented under it."""
        keys = self._keys_of(schema) if schema else ()
        strays = [name for name in table.value if fold(name) in keys] if keys else []
        loose = [name for name in strays if self._is_no_entry(name, table.value[name], schema, keys)]
        if not loose:
            return set()
        problem = f"a name belongs here, with `{loose[0]}` and the other keys indented under it"
        table[loose[0]].key().error(problem)
        return {fold(name) for name, value in table.value.items() if value is None or name in strays}

    def _is_no_entry(self, name: str, value: Any, schema: Any, keys: Collection[str]) -> bool:
        """Someone may really be called Count, and then has a sheet for a value."""
        if isinstance(value, Map):
            return name in keys and bool(value) and not any(fold(key) in keys for key in value)
        branch = self._branch(value, schema)
        return value is not None and branch is not True and kinds_of(branch) == ["object"]
