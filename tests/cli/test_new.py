"""`roundkeeper new`. That the plugin scaffold installs with pip is checked by .ci/plugins."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema
import pytest
import yaml

from roundkeeper import load_encounter, load_ruleset

GAMES = ["fast-r", "d6", "d6-classic"]
D20 = Path(__file__).parents[2] / "docs/d20/roundkeeper_d20"


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_wired_to_its_schema(path):
    text = path.read_text(encoding="utf-8")
    schema_name = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
    validator = jsonschema.Draft7Validator(json.loads((path.parent / schema_name).read_text(encoding="utf-8")))
    validator.validate(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(text) | {"nonsense": 1})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("kind", "verb"), [("ruleset", "test"), ("encounter", "run")])
def test_a_starter_works_as_it_is(kind, verb, game, cli):
    assert f"roundkeeper {verb} mine.yaml" in cli("new", kind, "mine", "--game", game).out
    for command in (["validate", "--strict"], [verb]):
        result = cli(*command, "mine.yaml")
        assert result.code == 0, result.both
    check_wired_to_its_schema(Path("mine.yaml"))


@pytest.mark.parametrize("creatures", [True, False])
@pytest.mark.parametrize(("kind", "verb"), [("ruleset", "test"), ("encounter", "run")])
def test_a_starter_for_somebody_elses_game(kind, verb, creatures, cli, write):
    write("d20.py", (D20 / "__init__.py").read_text())
    rules = yaml.safe_load((D20 / "rulesets/d20.yaml").read_text())
    if not creatures:
        rules["examples"][0]["sides"]["raiders"]["Ogre"] = rules.pop("creatures")["Ogre"]
    write("game.yaml", yaml.safe_dump(rules))
    for command in (["new", kind, "--game", "game.yaml"], ["validate", "--strict"], [verb]):
        result = cli(*command, "mine.yaml", "--plugin", "d20.py")
        assert result.code == 0, result.both


@pytest.mark.parametrize("game", GAMES)
def test_the_commented_options_are_the_games_own(game, cli):
    cli("new", "ruleset", "mine", "--game", game)
    text = re.sub(r"^#(options:|  \w)", r"\1", Path("mine.yaml").read_text(), flags=re.MULTILINE)
    Path("mine.yaml").write_text(text)
    assert yaml.safe_load(text)["options"]
    assert load_ruleset("mine.yaml").options == load_ruleset(game).options


def test_an_encounter_finds_the_gms_own_ruleset_from_another_folder(cli):
    cli("new", "ruleset", "rules/grim")
    cli("new", "encounter", "fights\\ford.yaml", "--game", "rules/grim")
    assert load_encounter("fights/ford.yaml").ruleset.name == "grim"


@pytest.mark.parametrize(
    "name", ["Grim Frontier", "no", "010", "1.5", "Éowyn's luck", "a #2", "[x], {y}", "龍", "100%", "null", "{{ x }}"]
)
def test_any_reasonable_name_works(name, cli):
    assert cli("new", "ruleset", name).code == 0
    ruleset = load_ruleset(f"{name}.yaml")
    assert (ruleset.name, ruleset.warnings) == (name, [])
    check_wired_to_its_schema(Path(f"{name}.yaml"))


@pytest.mark.parametrize("kind", ["ruleset", "encounter", "plugin"])
@pytest.mark.parametrize("name", ["", " ", ".", "..", "why?", "a:b", "CON", "x" * 300, "a\nb", "\x1b[2J", "end.", "D6"])
def test_a_name_that_cannot_work_is_refused(kind, name, cli, tmp_path):
    result = cli("new", kind, name)
    assert (result.code, result.err.startswith("error: ")) == (1, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("kind", "existing"),
    [("ruleset", "mine.yaml"), ("encounter", "mine.schema.json"), ("plugin", "mine/notes.txt"), ("plugin", "mine")],
)
def test_nothing_is_overwritten(kind, existing, cli, write, tmp_path):
    write(existing, "precious")
    before = everything_in(tmp_path)
    result = cli("new", kind, "mine")
    assert (result.code, "already exists" in result.err) == (1, True)
    assert everything_in(tmp_path) == before


def test_a_starter_can_be_deleted_and_made_again(cli):
    cli("new", "ruleset", "mine")
    assert cli("new", "ruleset", "mine").code == 1
    Path("mine.yaml").unlink()
    assert cli("new", "ruleset", "mine").code == 0


def test_an_unknown_game_gets_a_suggestion(cli, tmp_path):
    assert "did you mean 'fast-r'" in cli("new", "encounter", "mine", "--game", "fastr").err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("typed", "name", "game"),
    [
        ("morale", "morale", "fast-r"),
        ("Éowyn's Luck", "eowyns-luck", "d6"),
        ("roundkeeper_grit", "grit", "d6-classic"),
        ("13", "13", "fast-r"),
        ("no", "no", "fast-r"),
    ],
)
def test_a_plugin_is_a_package_whose_example_passes(typed, name, game, cli, write):
    assert cli("new", "plugin", typed, "--game", game).code == 0
    project = tomllib.loads(Path(typed, "pyproject.toml").read_text())
    package = Path(typed, project["project"]["entry-points"]["roundkeeper"][name])
    assert package.name.isidentifier()
    hooks = write(f"{name}.py", (package / "__init__.py").read_text())
    for command in (["validate", "--strict"], ["test"]):
        result = cli(*command, package / "rulesets", "--plugin", hooks)
        assert result.code == 0, result.both


@pytest.mark.parametrize(("name", "words"), [("龍", "a to z"), ("fastr", "taken"), ("luck.py", "as in luck")])
def test_a_name_that_no_package_can_have_is_refused(name, words, cli):
    assert words in cli("new", "plugin", name).err
