"""`roundkeeper import`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

DATA = Path(__file__).parents[1] / "data/rosters"


@pytest.mark.parametrize(
    ("file", "game"), [("party.csv", "fast-r"), ("party-from-a-spreadsheet.csv", "fast-r"), ("stat-block.txt", "d6")]
)
def test_the_game_is_chosen_and_what_is_printed_fights(file, game, cli, write):
    result = cli("import", DATA / file)
    assert result.err.startswith(f"Read as {game},")
    write("side.yaml", result.out)
    write("fight.yaml", f"ruleset: {game}\nsides: {{a: side.yaml, b: other.yaml}}")
    write("other.yaml", yaml.safe_dump({"Twin": next(iter(yaml.safe_load(result.out).values()))}))
    assert "Twin attacks" in cli("run", "fight.yaml", "--seed", 1).out


def test_two_savings_of_one_party_print_the_same(cli):
    plain, saved = cli("import", DATA / "party.csv"), cli("import", DATA / "party-from-a-spreadsheet.csv")
    assert plain.out == saved.out
    assert "'Gold'" in plain.err


def test_where_the_headings_fit_two_games_the_cells_decide(cli, write):
    assert "Read as d6" in cli("import", write("a.csv", "Name,Dodge\nVex,4D")).err


def test_rules_name_the_game(cli, write):
    write("mine.yaml", "extends: fast-r\nweapons: {Axe: {class: Heavy, skill: Melee}}")
    roster = write("a.csv", "Name,Body,Melee,Weapons\nOrc,9,2,Axe")
    assert cli("import", roster)[:2] == (1, "")
    result = cli("import", roster, "--rules", "mine.yaml")
    assert (result.code, result.err, yaml.safe_load(result.out)["Orc"]["weapons"]) == (0, "", ["Axe"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.csv"], "cannot read this file"),
        (["words.txt"], "no d6 stat block was found"),
        (["words.txt", "--rules", "fast-r"], "fast-r reads no stat blocks"),
        (["words.txt", "--rules", "fats-r"], "did you mean 'fast-r'?"),
        (["words.yaml"], "YAML already"),
    ],
)
def test_what_cannot_be_imported_says_why(arguments, words, cli, write):
    write("words.txt", "Once upon a time")
    write("words.yaml", "Orc: {}")
    result = cli("import", *arguments)
    assert (result.code, result.out) == (1, "")
    assert words in result.err


def test_the_yaml_is_utf_8_on_any_system():
    command = [sys.executable, "-m", "roundkeeper", "import", DATA / "party.csv"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert result.stdout.startswith("Zoë:".encode())


def test_output_is_a_new_file_in_utf_8_that_remembers_its_rules(cli):
    result = cli("import", DATA / "party.csv", "--output", "ours/party.yaml")
    written = yaml.safe_load(Path("ours/party.yaml").read_text("utf-8"))
    assert (result.out, written.pop("ruleset")) == ("Wrote ours/party.yaml\n", "fast-r")
    assert written == yaml.safe_load(cli("import", DATA / "party.csv").out)
    assert cli("validate", "ours/party.yaml").code == 0


@pytest.mark.parametrize(
    ("output", "words"),
    [("mine.yaml", "already exists"), ("a.csv", "end the name in .yaml"), ("a?.yaml", "cannot hold")],
)
def test_output_replaces_no_file(output, words, cli, write):
    files = {"mine.yaml": "Ayla: {body: 9}", "a.csv": "Name,Body\nOrc,9"}
    for name, text in files.items():
        write(name, text)
    result = cli("import", "a.csv", "--output", output)
    assert result.code == 1 and words in result.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files
