"""`roundkeeper roll`."""

import csv
import json
from pathlib import Path

import pytest

with (Path(__file__).parents[1] / "data" / "dice.tsv").open(encoding="utf-8") as table:
    ROWS = list(csv.reader(table, delimiter="\t"))[1:]


@pytest.mark.parametrize(("formula", "faces", "total"), [row for row in ROWS if row[2] != "error"])
def test_faces_give_their_total(formula, faces, total, cli):
    assert json.loads(cli("roll", formula, "--dice", faces, "--json").out)["total"] == int(total)
    assert cli("roll", formula, "--dice", faces).out.endswith(f" = {total}\n")


@pytest.mark.parametrize("formula", [row[0] for row in ROWS if row[2] == "error"])
def test_a_bad_formula_gets_a_caret(formula, cli):
    result = cli("roll", formula)
    message, line, caret = result.err.splitlines()
    assert (result.code, result.out, line.strip(), caret.strip()) == (1, "", formula, "^")
    assert message.startswith("error: ")


@pytest.mark.parametrize(
    ("arguments", "out"),
    [
        (["-1d4", "--dice", "3"], "-1d4 [3] = -3"),
        (["--dice=3", "--", "-d4"], "-1d4 [3] = -3"),
        (["1d20", "-", "2", "--dice", "3"], "1d20 [3] - 2 = 1"),
        (["-2d6kh1", "--dice", "3, 4"], "-2d6kh1 [(3), 4] = -4"),
        (["2dF", "--dice", "-1,-1"], "2dF [-1, -1] = -2"),
        (["1d6/2", "--dice", "3", "--rounding", "up"], "1d6 [3] / 2 = 2"),
        (["1d6[\x1b]", "--dice", "3"], "1d6[?] [3] = 3"),
    ],
)
def test_arguments(arguments, out, cli):
    assert cli("roll", *arguments).out == out + "\n"


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["1", "2"], 1, "unexpected '2'"),
        (["2d6", "--dice", "1,x"], 1, "'x' is not a face"),
        (["2d6", "--dice", "1"], 1, "too few faces"),
        (["2d6", "--dice", "1,2", "--seed", "1"], 2, "leave one of them out"),
        (["2d6", "--sed", "1"], 2, "--seed"),
        ([], 2, "EXPR"),
    ],
)
def test_bad_arguments(arguments, code, words, cli):
    result = cli("roll", *arguments)
    assert (result.code, result.out) == (code, "")
    assert words in result.err


def test_json_names_the_seed_that_repeats_the_roll(cli):
    first = json.loads(cli("roll", "20d20", "--json").out)
    assert json.loads(cli("roll", "20d20", "--json", "--seed", first["seed"]).out) == first
    assert sum(first["faces"]) == first["total"]
