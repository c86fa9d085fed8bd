"""Forms made from schemas, for steps at the table and for files in the workbench, and reading what is typed in them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, TypedDict, TypeVar

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import plain_characters
from roundkeeper.engine.inputs.command import COMMON_KEYS
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.schema.coerce import Schema, kinds_of, typed
from roundkeeper.files.schema.compose import composed_definitions
from roundkeeper.files.schema.steps import step_schema
from roundkeeper.files.yaml.reader import read_text
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain
from roundkeeper.session import label_of
from roundkeeper.web.visitor import Message

N = TypeVar("N", bound=float)

_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{1,15})?")
# The pages have controls of their own for these.
_OWN_CONTROLS = {"house-rules.rule": "rule", "house-rules.action": "action", "sheet.step": "plan step"}
# These are sent once, and a field of such a kind stands for them.
_NAMED = ("ruleset.ruleset", "encounter.encounter", "adventure.adventure", "sheet.sheet", "sheet.weapon")
_LABELS = {
    "count": "How many",
    "like": "Based on",
    "save_for": "Save for a foe",
    "extends": "Built on",
    "max_rounds": "Most rounds",
    "under": "Low is good",
    "initiative_each": "Settled for each",
    "initiative_by": "Rolled by each",
    "check_degrees": "Degrees of checks",
    "misses": "Degrees that fail",
}


class Field(TypedDict, total=False):
    """One value of a form. Its `kind` says how it is filled in:

    - text, number, or mixed for either of them, is typed; flag is yes or no;
    - choice is one of its `choices`, and several is any of them. If it `names` a combatant, the page knows those;
    - list and table hold any number of `item`, record has `fields`, and either is any one of its `forms`;
    - other has no form, and can only be typed as YAML.
    """

    kind: str
    key: str
    label: str
    help: str
    required: bool
    may_be_off: bool
    choices: list[Any]
    names: str | None
    examples: list[Any]
    # The words for each value, as a GM would say it.
    phrases: dict[str, str]
    start: str
    least: float | None
    most: float | None
    item: Field
    fields: list[Field]
    forms: list[Field]


def file_forms(rules: Rules) -> dict[str, Field]:
    definitions = composed_definitions(rules.declarations)
    return {name: _field(definitions[name], definitions) for name in _NAMED}


def fields_of(rules: Rules, verb: str) -> list[Field]:
    """A step's. An action's actor, target and weapon have their own places on the screen, so they are left out."""
    elsewhere = (*COMMON_KEYS, *(("by", "target", "with") if verb in rules.actions else ()))
    schema = step_schema(rules, verb)
    own = {key: part for key, part in schema["properties"].items() if key not in elsewhere}
    return [_in_one_box(field) for field in _field(schema | {"properties": own}, {})["fields"]]


def _in_one_box(field: Field) -> Field:
    """A file shows whichever form its value has. A step is still empty, so it gets the form that is easiest to fill."""
    forms = {form["kind"]: form for form in map(_in_one_box, field.get("forms", ()))}
    easiest = next((forms[kind] for kind in ("flag", "several", "choice") if kind in forms), None)
    if forms.keys() & {"number", "mixed"} and forms.keys() <= {"number", "mixed", "text", "choice"}:
        easiest = {**(easiest or {}), "kind": "mixed" if len(forms) > 1 else next(iter(forms))}
    names = next(filter(None, (form["names"] for form in forms.values())), field.get("names"))
    return {"help": "", "choices": [], **(easiest or {}), **field, "kind": (easiest or field)["kind"], "names": names}


def _field(schema: Any, definitions: Mapping[str, Any]) -> Field:
    if not isinstance(schema, Mapping):
        return {"kind": "other"}
    about: Field = {"help": schema["description"]} if "description" in schema else {}
    about |= {"phrases": schema["phrases"]} if "phrases" in schema else {}
    if not (name := schema.get("$ref", "").rpartition("/")[2]):
        return _form(schema, definitions) | about
    if name in _OWN_CONTROLS or name in _NAMED:
        return {"kind": _OWN_CONTROLS.get(name, name), **about}
    # A definition that holds itself has no form the second time.
    return _field(definitions.get(name), {**definitions, name: None}) | about


def _form(schema: Schema, definitions: Mapping[str, Any]) -> Field:
    def inner(part: Any) -> Field:
        return _field(part, definitions)

    kinds, test, names = kinds_of(schema), schema.get("if"), schema.get("format")
    names = names if names in ("combatant", "skill", "zone") else None
    if test == {"enum": ["off", False]}:
        return inner(schema["else"]) | {"may_be_off": True}
    if forms := _alternatives(schema):
        return _either(list(map(inner, forms)))
    if "enum" in schema or (kinds == ["string"] and names == "combatant"):
        return {"kind": "choice", "choices": list(schema.get("enum", ())), "names": names}
    if "properties" in schema:
        required = schema.get("required", ())
        fields = [
            inner(part) | {"key": key, "label": _LABELS.get(key) or label_of(key), "required": key in required}
            for key, part in schema["properties"].items()
        ]
        return {"kind": "record", "fields": fields}
    if kinds == ["object"]:
        return {"kind": "table", "item": inner(schema.get("additionalProperties", {"type": "string"}))}
    if kinds == ["array"]:
        item = inner(schema.get("items", {"type": "string"}))
        return item | {"kind": "several"} if item["kind"] == "choice" else {"kind": "list", "item": item}
    if kinds in ([], ["boolean"]):
        return {"kind": "flag" if kinds else "other"}
    return {
        "kind": "text" if kinds == ["string"] else "mixed" if "string" in kinds else "number",
        "start": str(schema.get("default", schema.get("minimum", "" if "string" in kinds else "1"))),
        "examples": schema.get("examples", []),
        "names": names,
        "least": schema.get("minimum"),
        "most": schema.get("maximum"),
    }


def _either(forms: list[Field]) -> Field:
    """A number or one of a few words, as a range is, is typed in one box that suggests the words."""
    by_kind = {form["kind"]: form for form in forms}
    if len(forms) == 2 and by_kind.keys() == {"number", "choice"}:
        return {**by_kind["number"], "kind": "mixed", "examples": by_kind["choice"]["choices"]}
    return {"kind": "either", "forms": forms}


def _alternatives(schema: Schema) -> list[Any]:
    test, kinds = schema.get("if"), kinds_of(schema)
    if isinstance(test, Mapping) and list(test) == ["type"] and "else" in schema:
        return [schema["else"], {**test, **schema.get("then", {})}]
    apart = [[kind] for kind in kinds if kind in ("boolean", "array", "object")]
    if apart and len(kinds) > 1:
        typed_kinds = [kind for kind in kinds if [kind] not in apart]
        return [{**schema, "type": each} for each in (typed_kinds, *apart) if each]
    return list(schema.get("anyOf") or schema.get("oneOf") or ())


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
    if field["kind"] in ("choice", "several"):
        # A page sends each choice as text.
        choices = {str(choice): choice for choice in field["choices"]}
        return (
            [choices.get(str(each), each) for each in value]
            if isinstance(value, list)
            else choices.get(str(value), value)
        )
    if not isinstance(value, str) or field["kind"] == "text":
        return value
    if field["kind"] not in ("number", "mixed"):
        # A list is typed as it is spoken, with commas and no brackets.
        value = f"[{value}]" if field["kind"] == "list" and not value.startswith("[") else value
        findings = Findings()
        data = read_text(value, field["label"], findings).value
        findings.raise_errors()
        return plain(typed(data))
    if number := _NUMBER.fullmatch(value):
        return _in_range(
            float(value) if number[1] else int(value), field["label"], field.get("least"), field.get("most")
        )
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
        if not re.fullmatch(r"[-0-9.,\s]*[0-9][.,]?|[-+0,\s]+", faces):
            raise Refused("type the faces as numbers with spaces between them, such as 3 5 6")
        return faces.replace(".", " ")
    text = message.get("text", str)
    return text if may_insist else re.sub(r"(?<=[0-9])!", "", text)
