"""A schema as an editor needs it: the same files pass, but yaml-language-server can complete them."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.names import YES_OR_NO
from roundkeeper.files.schema.coerce import kinds_of

_HOLDING_ONE = ("items", "additionalProperties", "then", "else")
_HOLDING_SEVERAL = ("allOf", "anyOf", "oneOf")
_A_TRUTH = "Write true or false, or yes or no."


def for_editors(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    # Our titles are pieces of our own messages.
    part = {key: value for key, value in schema.items() if key != "title"}
    part |= {key: for_editors(part[key]) for key in _HOLDING_ONE if key in part}
    part |= {key: list(map(for_editors, part[key])) for key in _HOLDING_SEVERAL if key in part}
    if "properties" in part:
        part["properties"] = {key: for_editors(inner) for key, inner in part["properties"].items()}
    if _is_a_choice_of_forms(part):
        part["anyOf"] = _alternatives(part.pop("if"), part.pop("then", {}), part.pop("else", {}))
    if "boolean" in (kinds := kinds_of(part)) and "string" not in kinds:
        # An editor reads YAML 1.2, in which `yes` is text.
        part |= {"type": [*kinds, "string"], "pattern": _any_of(*YES_OR_NO), "patternErrorMessage": _A_TRUTH}
    if "$ref" in part and len(part) > 1:
        # Draft 7 ignores whatever stands beside a `$ref`.
        part["allOf"] = [*part.get("allOf", ()), {"$ref": part.pop("$ref")}]
    if "required" in part and "properties" in part:
        # Side by side, these make the editor offer the definition's own name among the keys.
        part["allOf"] = [*part.get("allOf", ()), {"required": part.pop("required")}]
    return part


def _is_a_choice_of_forms(part: dict[str, Any]) -> bool:
    """Such as one or a list, or an entry or `off`. A plugin's schema may use `if` in any other way."""
    test, branches = part.get("if"), [part.get("then", {}), part.get("else")]
    if not isinstance(test, dict) or "anyOf" in part or not all(isinstance(each, dict) for each in branches):
        return False
    return test == {"enum": ["off", False]} or list(test) == ["type"]


def _alternatives(test: dict[str, Any], then: dict[str, Any], otherwise: dict[str, Any]) -> list[dict[str, Any]]:
    """An editor decides an `if` by the value, and so offers nothing while there is none."""
    if "enum" in test:
        return [otherwise, test, {"type": "string", "pattern": _any_of("off", "no", "false")}]
    if "$ref" in otherwise or "type" not in otherwise:
        otherwise = {"not": test, "allOf": [otherwise]}
    return [otherwise, for_editors(test) | ({"allOf": [then]} if "$ref" in then else then)]


def _any_of(*words: str) -> str:
    """In either case, for which a schema's patterns have no flag."""
    return f"^({'|'.join(''.join(f'[{letter}{letter.upper()}]' for letter in word) for word in words)})$"
