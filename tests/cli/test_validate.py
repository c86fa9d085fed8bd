"""The `validate` command and its pre-commit hooks."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support.written_files import FOES, HERO, RULES, SCRIPT, assert_found, saved

ROOT = Path(__file__).parents[2]
HOOKS = {hook["id"]: hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())}
SLIP = FOES + "    Orc: {body: 1, skills: {Doge: 1}}"
MISTAKE = RULES + "weapons:\n  Halberd: {class: Lrage}"


@pytest.mark.parametrize("path", sorted((ROOT / "tests/data/bad").iterdir()), ids=lambda path: path.stem)
def test_a_file_is_reported_as_its_first_line_says(cli, path):
    line, word = re.match(r"# error on line (\d+), mentioning: (.*)", path.read_text(encoding="utf-8")).groups()
    result = cli("validate", path)
    assert re.match(rf"{re.escape(str(path))}:{line}:\d+: error: .*{re.escape(word)}", result.out)
    assert (result.code, result.out.splitlines()[-1]) == (1, "Found 1 error.")


@pytest.mark.slow
def test_every_shipped_file_is_clean(cli):
    assert cli("validate", "--strict", ROOT / "rulesets")[:2] == (0, "No mistakes found.\n")


def test_a_finding_shows_its_line_and_a_caret(cli):
    assert cli("validate", saved(MISTAKE)).out.splitlines() == [
        "file.yaml:3:20: error: unknown damage class 'Lrage'; did you mean 'Large'?",
        "      Halberd: {class: Lrage}",
        "                       ^",
        "Found 1 error.",
    ]


def test_independent_mistakes_are_all_found_in_one_run(cli):
    text = """\
extends: fast-r
options: {→defence_penalty: -3, ties: →nobody}
damage_classes: {Tiny: →1d1, →Tiny: 2}
weapons: {Axe: {class: →Lrage}}
house_rules:
  A: {when: →atack_roll, then: {add: 1}}
  B: {when: armor, if: self.→bdy > 1, then: {give: →prone}}
examples:
  - name: One
    sides: {a: {Ayla: {body: →many, weapons: [Axe], skills: {Axe: 1}}}}
    script: [{do: pass, by: →Alya}]
"""
    words = "defense_penalty defender explode twice Large attack_roll self.body prone number Ayla"
    assert_found(text, *words.split())


def test_only_strict_fails_on_a_warning(cli):
    assert [cli("validate", saved(SLIP), *flags).code for flags in ([], ["--strict"])] == [0, 1]


@pytest.mark.parametrize("flags", [["--json"], ["--format", "json"]])
def test_json(cli, flags):
    result = cli("validate", saved(MISTAKE), saved(SLIP, "slip.yaml"), "gone.yaml", *flags)
    report = json.loads(result.out)
    assert (result.code, report["errors"], report["warnings"]) == (1, 2, 1)
    assert [(each["file"], each["line"], each["column"], each["severity"]) for each in report["findings"]] == [
        ("file.yaml", 3, 20, "error"),
        ("gone.yaml", 1, 1, "error"),
        ("slip.yaml", 6, 29, "warning"),
    ]


def test_a_plugin_that_cannot_be_loaded_is_a_finding(cli):
    (found,) = json.loads(cli("validate", "fast-r", "--plugin", "gone.py", "--json").out)["findings"]
    assert "gone.py" in found["message"]


def test_github_annotations_are_escaped(cli):
    result = cli("validate", saved(RULES + 'rounding: "5%\\n::x"', "a,b.yaml"), "--format", "github")
    assert result.out.startswith("::error file=a%2Cb.yaml,line=2,col=11::unknown value for `rounding`: '5%25%0A::x'")


def test_a_folder_is_searched_and_a_shared_mistake_is_told_once(cli):
    saved(MISTAKE, "game/base.yaml")
    saved("extends: ../base.yaml", "game/more/top.YML")
    saved("not: ours", "game/.github/workflow.yaml")
    saved("not: ours", "game/notes.txt")
    assert cli("validate", "game").out.endswith("Found 1 error.\n")


def test_a_part_is_checked_through_the_file_that_uses_it(cli):
    saved("armor: {Hide: 1}", "game/layer.yaml")
    saved(f"Ayla: {HERO}", "game/party.yaml")
    alone = cli("validate", "game").out
    assert "has no game" in alone and "only its form was checked" in alone
    saved("ruleset: [fast-r, layer.yaml]\nsides: {a: party.yaml}", "game/fight.yaml")
    assert cli("validate", "--strict", "game").code == 0


def test_a_folder_without_files_is_no_pass(cli):
    Path("empty").mkdir()
    result = cli("validate", "empty")
    assert result.code == 1 and "no .yaml files" in result.out


def test_control_codes_in_a_file_do_not_reach_the_terminal(cli):
    result = cli("validate", saved(RULES + 'rounding: "\\e[2J"'))
    assert result.code == 1 and "\x1b" not in result.both


@pytest.mark.parametrize("command", ["test", "run", "simulate", "play", "show"])
def test_other_commands_make_the_same_checks(cli, command):
    path = saved(FOES + "    Orc: {body: 1, armor: Chian}")
    result = cli(command, path, input="")
    assert result.code == 1 and cli("validate", path).out.splitlines()[0] in result.both


def test_nothing_heavy_is_imported():
    code = "import sys, roundkeeper.__main__, roundkeeper.cli.commands.validate as v; v.validate('d6')"
    code += "; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"click", "lark"} <= set(imported)
    assert not {"rich", "icepool", "chardet", "jinja2", "prompt_toolkit", "openpyxl"} & set(imported)


@pytest.mark.parametrize(
    ("hook", "good", "bad"),
    [
        ("roundkeeper-validate", RULES, MISTAKE),
        ("roundkeeper-test", SCRIPT + "- expect: {Orc.body: 20}", SCRIPT + "- expect: {Orc.body: 1}"),
    ],
)
def test_a_pre_commit_hook_runs_its_command(cli, hook, good, bad):
    program, *arguments = shlex.split(HOOKS[hook]["entry"])
    assert (program, HOOKS[hook]["language"]) == ("roundkeeper", "python")
    names = ["a.yaml", "b/c.YML", "a.json", ".pre-commit-config.yaml", ".github/workflows/ci.yml"]
    chosen = [name for name in names if re.search(HOOKS[hook]["files"], name)]
    assert [name for name in chosen if not re.search(HOOKS[hook]["exclude"], name)] == names[:2]
    for text, code in ((good, 0), (bad, 1)):
        path = saved(text)
        files = [path] if HOOKS[hook].get("pass_filenames", True) else []
        assert cli(*arguments, *HOOKS[hook].get("args", ()), *files).code == code
