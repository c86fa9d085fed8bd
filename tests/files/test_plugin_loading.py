"""Finding and importing plugins, and what is said when one is at fault."""

import importlib
import json
import random
import sys
from textwrap import dedent

import pytest

from roundkeeper import RoundkeeperError, hookimpl, load_ruleset
from roundkeeper.files import catalog
from roundkeeper.files.plugins.importer import load_given, load_installed
from roundkeeper.testing import duel, strike

HEAD = "from roundkeeper import *\n"
SHARP = HEAD + "@hookimpl\ndef attack_roll(tally):\n    tally.add(100, 'Sharp')\n"
FIGHTER = {"body": 20, "weapons": ["Mace"]}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays a distribution out as pip would, in a folder of its own on the import path."""
    packages = []

    def install_package(name, code=SHARP, package=None, rulesets=(), target=""):
        package = package or f"rk_{name}"
        packages.append(package)
        site = tmp_path / f"site_{package}"
        files = {
            f"{package}-2.5.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: 2.5\n",
            f"{package}-2.5.dist-info/entry_points.txt": f"[roundkeeper]\n{name} = {package}{target}\n",
            f"{package}/__init__.py": code,
            **{f"{package}/rulesets/{file}.yaml": text for file, text in dict(rulesets).items()},
        }
        for path, text in files.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(dedent(text), encoding="utf-8")
        monkeypatch.syspath_prepend(site)
        importlib.invalidate_caches()
        return site / package

    yield install_package
    for module in [module for module in sys.modules if module.partition(".")[0] in packages]:
        del sys.modules[module]


def complaint(*layers, plugins=()):
    with pytest.raises(RoundkeeperError) as caught:
        load_ruleset(*layers or ["fast-r"], plugins=plugins)
    return str(caught.value)


def naming(*plugins):
    return {"extends": "fast-r", "plugins": list(plugins)}


def attack_total(ruleset, plugins=()):
    return strike(duel(ruleset, plugins=plugins, Ayla=FIGHTER, Orc=FIGHTER), "Ayla", "Orc", attack=5).total


def test_an_installed_plugin_is_imported_only_when_a_ruleset_names_it(install):
    install("sharp-edge", package="rk_sharp")
    assert attack_total("fast-r") == 5
    assert "rk_sharp" not in sys.modules
    assert attack_total(naming("Sharp Edge")) == 105


def test_an_entry_point_may_name_an_object(install):
    code = HEAD + "class Rules:\n    @hookimpl\n    def attack_roll(self, tally): tally.add(1, 'x')\nrules = Rules()"
    install("sharp", code, target=":rules")
    assert attack_total(naming("sharp")) == 6


def test_an_installed_plugin_that_is_also_given_counts_once(install):
    install("sharp")
    assert attack_total(naming("sharp"), [importlib.import_module("rk_sharp")]) == 105


@pytest.mark.parametrize(
    ("name", "words"),
    [("fats-r", "did you mean 'fast-r'"), ("morale", "with pip"), ("rules/morale.py", "--plugin rules/morale.py")],
)
def test_a_plugin_that_is_not_installed(name, words, write):
    said = complaint(write("grim.yaml", f"extends: fast-r\nplugins: [{name}]\n"))
    assert "grim.yaml:2:11: error:" in said
    assert name in said
    assert words in said


BROKEN_IMPORTS = [
    ("x = 1\nimport no_such_library\n", ":2:1", "ModuleNotFoundError: No module named 'no_such_library'"),
    ("x = 1\ndef f(:\n", ":2:7", "SyntaxError"),
    ("import sys\nsys.exit(3)\n", ":2:1", "SystemExit: 3"),
    ("import json\njson.loads('{')\n", ":2:1", "JSONDecodeError"),
    (HEAD + "Dice('1d0')\n", ":2:1", "d0"),
    ("from roundkeeper import hook_impl\n", ":1:1", "cannot import name 'hook_impl'"),
]


@pytest.mark.parametrize(("code", "place", "cause"), BROKEN_IMPORTS)
def test_a_failed_import_names_the_plugin_the_line_and_the_cause(code, place, cause, install, write):
    install("shaky", code)
    for said, file in (
        (complaint(naming("shaky")), "__init__.py"),
        (complaint(plugins=[write("shaky.py", code)]), "shaky.py"),
    ):
        assert "plugin 'shaky' failed to import" in said
        assert file + place in said
        assert cause in said


def test_an_entry_point_that_leads_nowhere(install):
    install("lost", target=".missing")
    assert "plugin 'lost' failed to import: ModuleNotFoundError" in complaint(naming("lost"))


def test_a_broken_plugin_that_no_ruleset_names_harms_nothing(install, cli):
    install("shaky", "raise SystemExit(3)", rulesets={"shaky": "{{{"})
    assert cli("run", "encounters/ambush", "--seed", 1).code == 0
    assert catalog.find("shaky").name == "shaky.yaml"
    assert "rk_shaky" not in sys.modules


def test_two_packages_that_claim_one_name(install):
    install("luck", package="rk_one")
    install("Luck", package="rk_two")
    said = complaint(naming("luck"))
    assert all(word in said for word in ("rk_one", "rk_two", "claim"))


def test_two_files_that_claim_one_name(write):
    said = complaint(plugins=[write("a/luck.py", SHARP), write("b/luck.py", SHARP)])
    assert "'luck'" in said


def test_a_file_given_twice_counts_once(write):
    assert attack_total("fast-r", [write("luck.py", SHARP)] * 2) == 105


def test_two_games_at_once(write):
    assert all(word in complaint(naming("d6")) for word in ("fast-r", "d6", "game"))
    chess = write("chess.py", HEAD + "@hookimpl\ndef declare(): return Declaration(game='chess')")
    assert all(word in complaint(plugins=[chess]) for word in ("fast-r", "chess", "game"))


@pytest.mark.parametrize(
    "declared",
    [
        "options={'luck': {'type': 'integer', 'default': 1}}",
        "sheet={'luck': {'type': 'integer'}}",
        "weapon={'luck': {'type': 'integer'}}",
        "attack={'luck': {'type': 'integer'}}",
        "tactics={'luck': {'type': 'integer'}}",
        "facts=[Fact('luck', lambda fight, who: 1, 'Luck.')]",
        "actions=[Action('luck', lambda fight, step: None, 'Luck.')]",
    ],
)
def test_two_plugins_that_declare_one_name(declared, write):
    code = f"{HEAD}@hookimpl\ndef declare(): return Declaration({declared})"
    said = complaint(plugins=[write("first.py", code), write("second.py", code)])
    assert all(word in said for word in ("first", "second", "luck"))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def damage_rol(tally): pass", "unknown hook 'damage_rol'; did you mean 'damage_roll'?"),
        ("def damage_roll(taly): pass", "unknown argument 'taly'; did you mean 'tally'?"),
        ("def damage_roll(taly=None): pass", "unknown argument 'taly'; did you mean 'tally'?"),
        ("def damage_roll(*, tally): pass", "keyword-only"),
        ("def declare(ruleset): pass", "choose layers"),
    ],
)
def test_a_misspelt_hook_or_argument(code, words, write):
    said = complaint(plugins=[write("slip.py", f"{HEAD}@hookimpl\n{code}\n")])
    assert "slip.py:2:1: error: plugin 'slip'" in said
    assert words in said


@pytest.mark.parametrize(
    "answer",
    [
        "{'options': {}}",
        "42",
        "Declaration(options=['luck'])",
        "Declaration(options={'luck': 3})",
        "Declaration(options={'luck': {'type': 'whole'}})",
        "Declaration(options={'luck': {'type': 'integer', 'default': 'three'}})",
        "Declaration(options={'luck': {'$ref': '#/definitions/nowhere', 'default': 1}})",
        "Declaration(sheet={'skills': {'type': 'integer'}})",
        "Declaration(actions=['shout'])",
        "Declaration(actions=[Action('attack', print, 'Again.')])",
        "Declaration(actions=[Action('shout', print, 'Shout.', timing='sometimes')])",
        "Declaration(facts=[len])",
        "Declaration(counters=['luck'])",
        "Declaration(purposes='luck')",
        "Declaration(option={})",
        "Declaration(game=True)",
        "Declaration(options={'luck': {'default': {1, 2}}})",
        "Declaration(options={'luck': {'type': 'string', 'pattern': '(', 'default': ''}})",
        "Declaration(actions=[Action('shout', 'Shout.', print)])",
        "Declaration(actions=[Action('shout', print, 'Shout.', required=['volume'])])",
        "Declaration(actions=[Action('shout', print, 'Shout.', fields={'dice': {}})])",
        "Declaration(facts=[Fact('luck', print, 'Luck.', kind='text')])",
        "Declaration(counters={'round': 'Reserved.'})",
    ],
)
def test_nonsense_from_declare_names_the_plugin(answer, write):
    assert "'odd'" in complaint(plugins=[write("odd.py", f"{HEAD}@hookimpl\ndef declare(): return {answer}")])


@pytest.mark.parametrize("value", ["{1, 2}", "subject", "Dice('1d6')", "{1: 2}"])
def test_state_that_could_not_be_saved_is_refused_and_rolled_back(value, write):
    plugin = write("hoard.py", f"{HEAD}@hookimpl\ndef turn_start(subject): subject.state['loot'] = {value}")
    fight = duel("fast-r", plugins=[plugin], Ayla=FIGHTER, Orc=FIGHTER)
    with pytest.raises(RoundkeeperError, match=r"(?s)loot.*plain data|plain data.*loot"):
        fight.do("pass", by="Ayla")
    assert "loot" not in fight["Ayla"].state


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def turn_order(able): return [each.name for each in able]", "a list of combatants"),
        ("def turn_order(able): return able + able", "each once"),
        ("def next_turn(): return 'Ayla'", "a combatant"),
        ("def health(): return 'hurt', 5", "a number and words"),
        ("def land(): return 'out'", "'active', 'unconscious' or 'dead'"),
        ("def untrained_skill(): return 'two'", "a whole number or Dice"),
        ("def plan_turn(subject): return Step('pass', subject)", "a list of Step"),
        ("def plan_round(): yield 'pass'", "steps such as"),
        ("def damage_roll(): yield", "would never run"),
        ("async def damage_roll(): pass", "would never run"),
    ],
)
def test_an_answer_that_the_engine_cannot_use(code, words, write):
    with pytest.raises(RoundkeeperError, match=f"odd.py:2:1: error: plugin 'odd': .*{words}"):
        duel("fast-r", plugins=[write("odd.py", f"{HEAD}@hookimpl\n{code}")], Ayla=FIGHTER, Orc=FIGHTER).finish()


def test_a_hook_without_its_mark_gets_a_warning_but_a_helper_does_not(write):
    plugin = write("half.py", SHARP + "def damage_roll(tally): pass\ndef armor(kind): pass\n")
    [warning] = load_ruleset("fast-r", plugins=[plugin]).warnings
    assert (warning.line, "'damage_roll' is never called" in warning.message) == (5, True)


def test_a_hooks_own_exception_is_the_cause(write):
    with pytest.raises(RoundkeeperError) as caught:
        attack_total("fast-r", [write("buggy.py", f"{HEAD}@hookimpl\ndef attack_roll(): 1 / 0")])
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize("hook", ["declare", "read_ruleset", "read_sheet", "round_start", "damage_roll", "health"])
@pytest.mark.parametrize("command", [["run"], ["simulate", "-n", 5, "--jobs", 1]])
def test_an_exception_inside_a_hook(hook, command, cli, write):
    write("buggy.py", f"{HEAD}@hookimpl\ndef {hook}():\n    return 1 / 0\n")
    write("brawl.yaml", "{ruleset: fast-r, sides: {a: {A: &s {role: pc, body: 9, weapons: [Mace]}}, b: {B: *s}}}")
    if hook == "health":
        write("brawl.yaml", "{ruleset: fast-r, sides: {a: {A: {role: pc, body: 9, weapons: [Mace], "
              "tactics: {target: weakest}}}, b: {B: {body: 9, count: 2}}}}")  # fmt: skip
    result = cli(*command, "brawl.yaml", "--seed", 1, "--plugin", "buggy.py")
    assert result.code == 1
    assert f"buggy.py:4:5: error: plugin 'buggy' failed in {hook}: ZeroDivisionError" in result.err


@pytest.mark.parametrize(
    ("given", "words"),
    [("absent.py", "cannot read the plugin"), ("grim.yaml", "--rules"), ("plain.py", "has no hooks")],
)
def test_a_file_that_is_no_plugin(given, words, cli, write):
    write("plain.py", "def damage_roll(tally): pass")
    result = cli("run", "encounters/ambush", "--plugin", given)
    assert (result.code, words in result.err, given in result.err) == (1, True, True)


@pytest.mark.parametrize(
    "command",
    [
        ["validate", "fast-r"],
        ["test", "fast-r"],
        ["show", "fast-r"],
        ["schema", "fast-r"],
        ["run", "encounters/ambush"],
        ["play", "encounters/ambush"],
        ["simulate", "encounters/ambush"],
        ["compare", "encounters/ambush", "fast-r"],
        ["new", "ruleset", "grim"],
    ],
    ids=lambda command: command[0],
)
def test_every_command_that_reads_rules_loads_one_file_plugins(command, cli, write):
    write("slip.py", HEAD + "@hookimpl\ndef damage_rol(): pass")
    result = cli(*command, "--plugin", "slip.py")
    assert result.code == 1
    assert "unknown hook 'damage_rol'" in result.both


@pytest.mark.parametrize("name", ["random.py", "my rules.v2.py", "roundkeeper.py"])
def test_a_file_of_any_name_shadows_nothing_and_is_blamed(name, write):
    plugin = write(name, HEAD + "import random\n@hookimpl\ndef attack_roll(): random.choice([])")
    with pytest.raises(RoundkeeperError, match=f"plugin '{plugin.stem}' failed in attack_roll: IndexError"):
        attack_total("fast-r", [plugin])
    assert sys.modules["random"] is random


def test_a_file_is_loaded_once_until_it_changes(write):
    path = write("luck.py", SHARP)
    first = load_given(path)
    assert (first.name, first.path) == ("luck", path.resolve())
    assert load_given(str(path)).implementation is first.implementation
    write("luck.py", SHARP.replace("100", "200"))
    assert attack_total("fast-r", [path]) == 205


def test_a_file_may_use_dataclasses_and_a_byte_order_mark(tmp_path):
    code = f"from __future__ import annotations\nimport dataclasses\n{SHARP}@dataclasses.dataclass\nclass A:\n  x: int"
    (tmp_path / "luck.py").write_text(code, encoding="utf-8-sig")
    assert attack_total("fast-r", [tmp_path / "luck.py"]) == 105


def test_an_object_is_named_after_its_class_and_a_class_is_refused():
    class Luck:
        @hookimpl
        def attack_roll(self, tally):
            tally.add(1, "Luck")

    assert load_given(Luck()).name == "Luck"
    assert attack_total("fast-r", [Luck()]) == 6
    assert "give an instance" in complaint(plugins=[Luck])


@pytest.mark.parametrize("name", ["encounters/ambush", "Encounters\\AMBUSH", "encounters/ambush.YAML"])
def test_a_shipped_name_is_found_as_people_type_it(name):
    assert catalog.find(name) == catalog.shipped()["encounters/ambush"]


@pytest.mark.parametrize("name", ["", "encounters", "../pyproject.toml", "encounters/../fast-r", "*"])
def test_other_names_are_not_found(name):
    assert catalog.find(name) is None


def test_a_plugin_ships_rulesets_but_cannot_take_ours(install):
    ours = catalog.find("fast-r")
    package = install("sharp", rulesets={"sharp/edge": "{extends: fast-r, plugins: [sharp]}", "fast-r": "{}"})
    assert catalog.shipped()["sharp/edge"] == package / "rulesets/sharp/edge.yaml"
    assert catalog.find("fast-r") == catalog.shipped()["fast-r"] == ours
    assert attack_total("sharp/edge") == 105


def test_rulesets_are_found_beside_a_plugin_that_is_a_submodule(install):
    package = install("deep", "raise SystemExit", rulesets={"deep": "{}"}, target=".hooks")
    assert catalog.find("deep") == package / "rulesets/deep.yaml"


def test_two_plugins_that_ship_one_name(install, cli):
    install("one", rulesets={"grim": "extends: fast-r"})
    install("two", rulesets={"Grim": "extends: fast-r"})
    assert "the plugins 'one' and 'two' each ship" in complaint("grim")
    assert "each ship" in cli("list").out
    assert load_installed("one").name == "one"


def test_list_shows_plugins_with_versions_and_hooks_and_the_broken_as_broken(install, cli, write):

    install("sharp", rulesets={"sharp": "{description: '[red]Keen[/red]', extends: fast-r}", "torn": "{{{"})
    install("shaky", "1 / 0")
    write("mine.py", SHARP)
    listed = json.loads(cli("list", "--json", "--plugin", "mine.py").out)
    plugins = {plugin.pop("name"): plugin for plugin in listed["plugins"]}
    assert plugins["sharp"] == {"version": "2.5", "hooks": ["attack_roll"], "error": None}
    assert plugins["mine"] == {"version": None, "hooks": ["attack_roll"], "error": None}
    assert "ZeroDivisionError" in plugins["shaky"]["error"]
    assert "land" in plugins["fast-r"]["hooks"]
    assert "encounters/ambush" in [encounter["name"] for encounter in listed["encounters"]]
    rulesets = {ruleset["name"]: ruleset for ruleset in listed["rulesets"]}
    assert rulesets["torn"]["error"]
    assert (rulesets["sharp"]["plugin"], rulesets["fast-r"]["plugin"]) == ("sharp", None)

    result = cli("list")
    assert result.code == 0
    assert all(words in result.out for words in ("[red]Keen[/red]", "2.5", "attack_roll", "broken", "ZeroDivision"))


def test_a_file_named_like_something_of_ours(cli, write):
    code = "from roundkeeper import hookimpl\n@hookimpl\ndef round_start(): pass\n"
    rules = ["--rules", "fast-r/critical-hits"]
    assert cli("run", "encounters/ambush", "--plugin", write("house rules.py", code), *rules).code == 0
    assert "stands in for" in cli("run", "encounters/cantina", "--plugin", write("d6.py", code)).err
    assert load_ruleset("fast-r", plugins=write("lone.py", code)).game == "fast-r"
