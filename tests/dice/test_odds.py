"""Exact odds, against every way in which the roller's dice can fall, and against known figures."""

import json
import math
from collections import Counter

import pytest
from hypothesis import given, settings

from roundkeeper import Dice, RoundkeeperError, odds
from roundkeeper.dice.dice import dice_details
from support.dice_formulas import formulas


class AnotherFace(Exception):
    pass


def brute_force(formula, most_rolls):
    """The chance of each total, and the chance of the longest runs of faces, which were not followed."""
    dice, chances, runs = Dice(formula), Counter(), [((), 1.0)]
    for _ in range(most_rolls):
        if not runs or runs[0][1] < 1e-8:
            break
        faces, chance = runs.pop(0)
        left = list(reversed(faces))

        def draw(sides, low, left=left):
            if not left:
                raise AnotherFace(sides, low)
            return left.pop()

        try:
            chances[math.floor(dice_details(dice).throw(draw, []))] += chance
        except AnotherFace as need:
            sides, low = need.args
            runs += [((*faces, face), chance / sides) for face in range(low, low + sides)]
    return chances, sum(chance for _, chance in runs)


def check_against_the_roller(formula, most_rolls):
    chances, unfollowed = brute_force(formula, most_rolls)
    exact = odds(formula).probabilities
    assert math.fsum(exact.values()) == pytest.approx(1, abs=1e-12)
    # Both sum to 1, so no total can be over by more than what was not followed.
    for total, chance in chances.items():
        assert exact.get(total, 0) >= chance - 1e-12, total
    return unfollowed


@pytest.mark.parametrize(
    "formula",
    [
        *("7", "0d6", "2d6+1", "4dF", "d%", "3D - 1D + 2", "1d4 - 1d6", "-1d4", "2d4 * 1d3"),
        *("4d4kh3", "3d6kl2", "4d4dh1dl1", "2d6kh4", "2d6dl2", "4d3kh3min2kl2", "4d4kh2cs>=3", "3d4min2kh2"),
        *("2d6ro<=2", "3d3ro1kh2", "3d3kh2ro1", "3d3kl2ro1kh1", "3d4min2max3", "4d4cs>=3"),
        *("2d4!o", "3d3!okh2", "3d3kh2!o", "2d3!o!o", "3d2kh2!okl2", "2d3!oro1dl1", "2dF!o"),
        *("(1d3)d4", "(1d3-1)d4kh1", "(1d2)D+1", "1d6/2 + 1d6/2", "1d6/1d4", "round(2d6/4)", "ceil(1d6/4)"),
        *("abs(1d6-1d6)", "max(1d6, 1d4, 2)", "mod(1d20, 1d4)", "floor(1d6*1.5)", "2D >= 2D", "1d6/2 == 1.5"),
        *("1d6 > 2 and 1d4 < 3", "1d6 > 5 or not 1d4-1", "(1d6 > 3) * 2d4", "1d1 or 1/(1d2-1)"),
    ],
)
def test_dice_that_end_equal_the_roller(formula):
    assert check_against_the_roller(formula, 5000) == 0
    assert odds(formula).left_out == 0


@pytest.mark.parametrize(
    "formula",
    [
        *("2d4!", "2d4!!", "1d6!>=5", "2d4!<2", "2dF!", "2d4rr1", "2d4!cs>=3", "2d4!!max5", "1d4!ro1", "1d4ro1!"),
        *("2d4!kh2", "2d4!dl1", "2d4!!kh1", "3d4kh2!", "2d4kh1!kl1", "2d4rr1kh1", "2d4!min2kl2", "1d4!!!>=5"),
        *("1d4min4!4", "1Dw", "2Dw", "3Dw+1", "2Dw >= 1D", "(1d2)Dw", "(1d2)d4!"),
    ],
)
def test_endless_dice_equal_the_roller(formula):
    assert check_against_the_roller(formula, 4000) < 0.005


@settings(max_examples=60)
@given(formulas(most_dice=2, sides=(3,), most_leaves=2))
def test_any_small_formula_equals_the_roller(formula):
    try:
        odds(formula)
    except RoundkeeperError:
        return
    check_against_the_roller(formula, 1500)


@pytest.mark.parametrize(
    ("formula", "mean"),
    [
        ("4d6kh3", 15869 / 1296),
        ("2d20kh1", 13.825),
        ("100d6", 350),
        ("2d8!", 72 / 7),
        ("20d10!", 1100 / 9),
        ("d10!>=2", 55),
        ("30d10!cs>=8", 10),
        ("30Dw", 4.2 - 1 / 6 + 101.5 - sum(1 - (face / 6) ** 29 for face in range(6)) / 6),
        ("2d600kh1", 601 * 2399 / 3600),
    ],
)
def test_known_means(formula, mean):
    result = odds(formula)
    assert result.mean == pytest.approx(mean, abs=1e-9)
    assert result.left_out < 1e-12


def test_keeping_from_a_large_exploding_pool():
    # All three are sixes unless fewer than three are thrown before the tenth other face.
    fewer = sum(math.comb(9 + sixes, sixes) * (5 / 6) ** 10 / 6**sixes for sixes in range(3))
    assert odds("10d6!kh3").probabilities[18] == pytest.approx(1 - fewer, abs=1e-12)


def test_what_is_left_out_is_no_more_than_is_admitted():
    result = odds("1d6!")
    missing = sum(6.0 ** -(total // 6 + 1) for total in range(600) if total % 6 and total not in result.probabilities)
    assert 0 < missing <= result.left_out < 1e-12


def test_spread_at_least_and_rounding():
    result = odds(Dice("2d6"))
    assert result.spread == pytest.approx(math.sqrt(35 / 6))
    assert [result.at_least(total) for total in (-5, 2, 10, 13)] == [1, 1, pytest.approx(1 / 6), 0]
    assert odds("1d4/2", rounding="up").probabilities == {1: 0.5, 2: 0.5}


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        *((big, "few seconds") for big in ("100d100", "1000d6", "1d1000000000000", "1000d100kh500", "d100!>1")),
        ("100d20kh50!", "few seconds"),
        ("6/(1d6-1)", "division by zero"),
        ("(1d4-2)d6", "negative"),
        ("1D-2D", "negative"),
        ("1d6 * 1000000000000", "10\\^12"),
        ("1d6 + luck", "unknown name"),
    ],
)
def test_refusals(formula, words):
    with pytest.raises(RoundkeeperError, match=words):
        odds(formula)


def test_the_command_prints_a_table_and_a_chart(cli):
    lines = cli("odds", "2d6").out.splitlines()
    assert lines[0] == "2d6: mean 7.00, spread 2.42, from 2 to 12"
    assert lines[3].split() == ["2", "2.78%", "100%", "█" * 7]
    assert lines[8].split() == ["7", "16.67%", "58.33%", "█" * 42]


def test_formulas_side_by_side(cli):
    out = cli("odds", "1d4", "1d2[bold]", "-1d2+4", "3").out
    assert "1d2[bold]" in out.split("Total")[0].splitlines()[-1]
    rows = [[cell for cell in line.split() if "█" not in cell] for line in out.splitlines()]
    assert ["2", "25.00%", "75.00%", "50.00%", "50.00%", "50.00%", "100%"] in rows
    assert ["3", "100%", "100%"] in rows


@pytest.mark.parametrize("formula", ["100d6", "d%", "2d8!", "1d1000-500", "1d6*1000000", "1d100*1d100", "(d2000==1)*5"])
def test_a_long_table_is_grouped_and_still_adds_up(formula, cli):
    rows = [line for line in cli("odds", formula).out.splitlines() if "%" in line and "mean" not in line]
    cells = [[cell for cell in row.split() if "%" in cell] for row in rows]
    assert len(rows) <= 43
    assert sum(float(row[0].strip("<>%")) for row in cells if len(row) == 2) == pytest.approx(100, abs=0.2)


@pytest.mark.parametrize(
    ("test", "chance"),
    [("2d6 >= 10", "16.67%"), ("1d6 > 0", "100%"), ("1d6 > 6", "0%"), ("9d6 > 9", ">99.99%"), ("9d6 == 9", "<0.01%")],
)
def test_a_test_is_a_plain_percentage(test, chance, cli):
    assert cli("odds", test).out == f"{test}: {chance}\n"


def test_it_says_when_something_is_left_out(cli):
    assert "under 1e-12 is left out" in cli("odds", "5Dw >= 4D").out


def test_json(cli):
    one = json.loads(cli("odds", "1d2", "--json").out)
    assert one == {
        "formula": "1d2",
        "mean": 1.5,
        "spread": 0.5,
        "probabilities": {"1": 0.5, "2": 0.5},
        "at_least": {"1": 1, "2": 0.5},
        "left_out": 0,
    }
    several = json.loads(cli("odds", "1d2", "1d4 > 1", "--json").out)
    assert (several[0], several[1]["probabilities"]) == (one, {"0": 0.25, "1": 0.75})
