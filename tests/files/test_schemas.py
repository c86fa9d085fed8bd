"""The shipped schemas and `roundkeeper schema`, as a stock validator and an editor meet them."""

import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from roundkeeper import RoundkeeperError, load_encounter, load_ruleset
from roundkeeper.cli.main import commands
from roundkeeper.files.loading import load_rules
from roundkeeper.files.schema.standalone import composed_schema
from roundkeeper.model.located import as_list
from support.written_files import FOES, HERO, RULE, RULES, SCRIPT

ROOT = Path(__file__).parents[2]
BASE = {path.name: json.loads(path.read_bytes()) for path in (ROOT / "schemas").glob("*.json")}
REGISTRY = Registry().with_resources((name, Resource.from_contents(schema)) for name, schema in BASE.items())
KINDS = ("ruleset", "encounter", "party", "adventure")


@pytest.fixture(scope="module")
def composed():
    return {
        (game, kind): json.loads(CliRunner().invoke(commands, ["schema", game, "--for", kind]).stdout)
        for game in ("fast-r", "d6")
        for kind in KINDS
    }


def parts(schema):
    """The schema and all that stand in it, but for the tests of an `if`."""
    yield schema
    inner = [schema.get(key) for key in ("items", "additionalProperties", "then", "else")]
    inner += [*schema.get("allOf", ()), *schema.get("anyOf", ())]
    inner += [*schema.get("properties", {}).values(), *schema.get("definitions", {}).values()]
    for part in inner:
        if isinstance(part, dict):
            yield from parts(part)


def undescribed(schema, resolver):
    """Draft 7 reads nothing beside a `$ref`, so there the description must be its target's."""
    for part in parts(schema):
        for key, value in part.get("properties", {}).items():
            if not (resolver.lookup(value["$ref"]).contents if "$ref" in value else value).get("description"):
                yield key


@pytest.mark.parametrize("name", sorted(BASE))
def test_a_shipped_schema_is_draft_7_and_describes_every_key(name):
    Draft7Validator.check_schema(BASE[name])
    assert list(undescribed(BASE[name], REGISTRY.resolver(name))) == []


def test_a_composed_schema_is_draft_7_and_stands_alone(composed):
    for schema in composed.values():
        Draft7Validator.check_schema(schema)
        assert list(undescribed(schema, Registry().resolver_with_root(Resource.from_contents(schema)))) == []
        for part in (part for part in parts(schema) if "$ref" in part):
            assert list(part) == ["$ref"] and part["$ref"].removeprefix("#/definitions/") in schema["definitions"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    [*sorted((ROOT / "rulesets").rglob("*.yaml")), *sorted((ROOT / "tests/data/house").iterdir())],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_a_stock_validator_accepts_a_shipped_file(composed, path):
    data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    if path.stem == "party":
        own = data.get("ruleset") and composed_schema(load_rules(load_ruleset(*as_list(data["ruleset"]))), "party")
        Draft7Validator(own or composed["fast-r", "party"], registry=Registry()).validate(data)
        return
    kind = "encounter" if "sides" in data else "adventure" if "adventure" in data else "ruleset"
    ruleset = load_ruleset(path) if kind == "ruleset" else load_encounter(path).ruleset
    # A sheet may give a ruleset's own counters and values as keys, so only that ruleset's schema knows them all.
    is_its_own = kind == "ruleset" and not {"counters", "values"}.isdisjoint(data)
    schema = None if is_its_own else composed.get((ruleset.game, kind))
    Draft7Validator(schema or composed_schema(load_rules(ruleset), kind), registry=Registry()).validate(data)
    Draft7Validator({"$ref": f"{kind}.json"}, registry=REGISTRY).validate(data)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("ruleset", RULES + "weapons: {Mace: off}\nconditions: {wet: {}}\noptions: {ranks: {Basic: off}}"),
        ("encounter", (ROOT / "tests/data/every-step.yaml").read_text(encoding="utf-8")),
        ("party", f"format: 1\nanchors: [&hero {HERO}]\nAyla: *hero"),
        ("adventure", f"adventure: [a.yaml, {{do: rest, days: 1}}, {{ruleset: fast-r, sides: {{us: {{A: {HERO}}}}}}}]"),
    ],
    ids=KINDS,
)
def test_a_stock_validator_accepts_the_rarer_forms(composed, kind, text):
    Draft7Validator(composed["fast-r", kind]).validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("kind", "text", "right", "wrong"),
    [
        ("ruleset", RULES + "options: {$: -3}", "defense_penalty", "defence_penalty"),
        ("ruleset", RULES + "options: {defense_penalty: $}", "-3", "much"),
        ("ruleset", RULES + "$: {}", "weapons", "wepons"),
        ("ruleset", RULES + "weapons: {Axe: {$: Light}}", "class", "klass"),
        ("ruleset", RULES + "format: $", "1", "2"),
        ("ruleset", RULE + "    then: {$: 1}", "add", "plus"),
        ("ruleset", RULE + "    $: {add: 1}", "then", "do"),
        ("ruleset", RULES + "house_rules: {A: [{when: $, then: {add: 1}}]}", "armor", "armour"),
        ("encounter", FOES + "    Orc: {$: 3}", "body", "attributes"),
        ("encounter", FOES + "    Orc: {tactics: {plan: [{$: pass}]}}", "do", "verb"),
        ("encounter", SCRIPT + "- {do: attack, by: Ayla, $: Orc}", "target", "traget"),
        ("encounter", SCRIPT + "- {do: rest, days: $}", "3", "4000"),
        ("party", "Ayla: {role: $}", "pc", "hero"),
    ],
)
def test_a_stock_validator_rejects_a_mistake(composed, kind, text, right, wrong):
    validator = Draft7Validator(composed["fast-r", kind])
    assert [validator.is_valid(yaml.safe_load(text.replace("$", word))) for word in (right, wrong)] == [True, False]


@pytest.mark.parametrize(
    ("word", "valid"), [("yes", True), ("No", True), ("on", True), ("true", True), ("maybe", False), ("yes!", False)]
)
def test_an_editor_takes_every_word_for_a_truth_that_we_do(composed, word, valid):
    # As YAML 1.2 reads them.
    rules = {"house_rules": {"A": {"when": "armor", "optional": word, "then": {"add": 1}}}}
    script = {"ruleset": "fast-r", "sides": {"a": {"A": {}}}, "script": [{"do": "end_round", "auto": word}]}
    assert Draft7Validator(composed["fast-r", "ruleset"]).is_valid(rules) == valid
    assert Draft7Validator(composed["fast-r", "encounter"]).is_valid(script) == valid


def test_no_choice_stands_behind_an_if_on_the_value_that_is_being_typed(composed):
    for schema in composed.values():
        tests = [part["if"] for part in parts(schema) if "if" in part]
        # These go by a key beside the one that is being typed.
        assert all(test.get("required") in (["do"], ["sides"]) for test in tests)


def test_an_editor_is_given_no_inner_label_to_offer(composed):
    for schema in composed.values():
        _, *inner = parts(schema)
        assert all(part["title"].isalpha() for part in inner if "title" in part)
        assert not [part for part in parts(schema) if "required" in part and "properties" in part]


def test_a_plugins_keys_are_in_the_schema(cli, write):
    plugin = """
        from roundkeeper import Declaration, hookimpl

        @hookimpl
        def declare():
            return Declaration(sheet={"nerve": {"description": "How long it stands.", "type": "integer"}})
    """
    schemas = [cli("schema", "d6", "--for", "party", *flags).out for flags in ([], ["--plugin", write("a.py", plugin)])]
    assert [Draft7Validator(json.loads(text)).is_valid({"Ayla": {"nerve": 3}}) for text in schemas] == [False, True]


def test_a_value_that_has_passed_one_schema_is_still_held_to_another():
    sides = {"a": {"Ann": {"body": 9, "luck": 1}}, "b": {"Orc": {"body": 9}}}
    load_encounter({"ruleset": ["fast-r", {"counters": {"luck": 0}}], "sides": sides})
    for _ in range(2):
        with pytest.raises(RoundkeeperError, match="luck"):
            load_encounter({"ruleset": "fast-r", "sides": sides})
