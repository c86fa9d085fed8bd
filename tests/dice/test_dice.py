"""The dice language, through `Dice`."""

import hashlib
import pickle
import random
import struct
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings

from roundkeeper import Dice, RoundkeeperError
from roundkeeper.dice.parser import parse
from roundkeeper.dice.sources import seeded
from roundkeeper.dice.throws import throw, thrower, value_of
from support.dice_formulas import formulas, scraps


def total(formula, *faces, rounding="down"):
    return Dice(formula).roll(faces=faces, rounding=rounding).total


@pytest.mark.parametrize(
    ("formula", "faces", "expected"),
    [
        ("d20", [20], 20),
        ("d%", [100], 100),
        ("4dF", [-1, 0, 1, 1], 1),
        ("(1+1)d6", [3, 4], 7),
        ("(1d4)d6", [2, 5, 6], 11),
        ("(1d4)d6kh1", [2, 5, 6], 6),
        ("(2)Dw>=7", [3, 4], 1),
        ("5d", [1, 1, 1, 1, 2], 6),
        ("3D+2 - (1D+1)", [3, 4], 8),
        ("1D + 1d4 + 1D", [6, 6, 4], 16),
        ("2D * 2", [1, 2], 6),
        ("max(2D, 1D)", [1, 2, 6], 6),
        ("1D - 1D", [], 0),
        ("3Dw - 1D", [6, 2, 1], 9),
        ("1Dw+2", [1], 2),
        ("2Dw", [6, 1, 1], 8),
        ("2Dw>=1D", [3, 3, 6], 1),
        ("2d6!", [6, 6, 6, 1, 2], 21),
        ("1d10!>=9", [9, 10, 8], 27),
        ("1d6!==1", [1, 6], 7),
        ("2d6!kh1", [6, 2, 4], 6),
        ("2d6kh1!", [6, 6, 3], 9),
        ("2d6!!kl1", [6, 6, 6, 1, 2], 8),
        ("1d6!o", [6, 6], 12),
        ("4d6kh3", [1, 2, 3, 4], 9),
        ("4d6kl1", [4, 2, 3, 4], 2),
        ("4d6dh1", [1, 2, 3, 4], 6),
        ("4d6dl", [1, 2, 3, 4], 9),
        ("2d6dl3", [1, 2], 0),
        ("2d6kh0", [1, 2], 0),
        ("2d6rr1", [1, 5, 1, 3], 8),
        ("2d6ro<=2", [2, 3, 1], 4),
        ("1d6ro<2", [2], 2),
        ("3d6min2max5", [1, 3, 6], 10),
        ("3d10cs>=8", [7, 8, 10], 2),
        ("2d10!cs>=8", [10, 3, 9], 2),
        ("3d6!>4", [5, 1, 1, 2], 9),
        ("3d6! > 4", [5, 1, 1], 1),
        ("1d6 != 5", [4], 1),
        ("4D6KH3 AND NOT 0", [1, 1, 1, 1], 1),
        ("1d6/2 + 1d6/2", [3, 3], 3),
        ("-1d6/2", [3], -2),
        ("0.1 * 3 * 10", [], 3),
        ("2 + 3 * 4 - 6 / 2", [], 11),
        ("floor(1d6/2) + ceil(1d6/2)", [3, 3], 3),
        ("round(5/2) + round(-5/2)", [], 1),
        ("abs(1d4 - 1d6)", [1, 6], 5),
        ("min(1d6, 4, 5) + mod(1d20, 3)", [6, 17], 6),
        ("(2 < 2) + (2 <= 2) + (2 == 2) + (2 >= 3)", [], 2),
        ("1d6 > 3 and 1d6 > 3", [2], 0),
        ("1d6 > 3 or 1d6 > 3", [2, 4], 1),
        ("1 or 1 and 0", [], 1),
        ("1d20 – 1 — 1 ‐ 1", [10], 7),
        ("2\u00a0×\u00a01d6", [4], 8),
    ],
)
def test_each_form(formula, faces, expected):
    result = total(formula, *faces)
    assert (result, type(result)) == (expected, int)


@pytest.mark.parametrize(("rounding", "expected"), [("down", [2, 2, -3]), ("up", [3, 3, -2]), ("nearest", [2, 3, -2])])
def test_rounding(rounding, expected):
    assert [total(formula, rounding=rounding) for formula in ("9/4", "5/2", "-5/2")] == expected


@pytest.mark.parametrize(
    ("formula", "words", "under_caret"),
    [
        ("", "empty", ""),
        ("2d6+", "stops short", ""),
        ("(2d6", "')' is missing", ""),
        ("2d6)", "closes no", ")"),
        ("1 2", "operator", "2"),
        ("1 + 10d0", "no d0", "0"),
        ("1 + (-3)d6", "negative", "d6"),
        ("(1/2)d6", "whole", "d6"),
        ("max(1, 2)d6", "brackets of its own", "d6"),
        ("4d6k3", "kh to keep the highest", "k3"),
        ("4d6d1", "dl to drop the lowest", "d1"),
        ("4d6r1", "ro to reroll once", "r1"),
        ("4d6x2", "unknown dice modifier", "x2"),
        ("4d6min", "needs a number", "min"),
        ("2d20kh>10", "plain number", "kh>10"),
        ("3d6!>(4)", "plain number", "!>(4)"),
        ("3d6!>=self.luck", "plain number", "!>=self.luck"),
        ("1d6!=5", "ambiguous", "!=5"),
        ("d1!", "never end", "!"),
        ("d6rr<=6", "never end", "rr<=6"),
        ("2d8!>=10", "never explode", "!>=10"),
        ("2d6min3ro1", "never reroll", "ro1"),
        ("2d6cs>6", "never succeed", "cs>6"),
        ("2d6cs>3kh1", "last modifier", "kh1"),
        ("2d6w", "wild die", "w"),
        ("1 + 1/0", "division by zero", "/0"),
        ("mod(1, 0)", "division by zero", "mod(1, 0)"),
        ("flor(1)", "did you mean 'floor'", "flor(1)"),
        ("min(1)", "two or more", "min(1)"),
        ("1 = 1", "write ==", "= 1"),
        ("1 < 2 < 3", "join two tests", "< 3"),
        ("1d6 + strength", "only numbers and dice", "strength"),
        ("1d20 − dodge", "unknown name 'dodge'", "dodge"),
        ("1001d6", "1,000 dice", "1001d6"),
        ("600D + 401D", "1,000 dice", "600D + 401D"),
        ("1 + 1000000000001", "10^12", "1000000000001"),
        ("1000000 * 1000001", "10^12", "* 1000001"),
        ("(" * 51 + "1" + ")" * 51, "50 levels", "(1" + ")" * 51),
    ],
)
def test_a_fault_is_explained_with_a_caret(formula, words, under_caret):
    with pytest.raises(RoundkeeperError) as caught:
        Dice(formula)
    assert words in caught.value.message
    assert formula[caught.value.offset :] == under_caret


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("-" * 5000 + "1", "50 levels"),
        ("1+" * 20_000 + "1", "20,000 characters"),
        ("9" * 5000, "10^12"),
        ("+".join(["1000d6"] * 101), "100,000 dice"),
        ("1000d1000!>1", "100,000 dice"),
        ("1000d1000000000000", "10^12"),
        ("(1d2 + 1000)d6", "1,000 dice"),
        ("1d6" + "min1" * 51, "50 modifiers"),
        ("2D - 3D", "come to -1D"),
        ("6 / (1d1 - 1)", "division by zero"),
        (float("nan"), "not a number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_past_a_limit_is_an_error(formula, words):
    with pytest.raises(RoundkeeperError) as caught:
        Dice(formula).roll(seed=1)
    assert words in caught.value.message


def test_the_limits_themselves_are_allowed():
    assert len(Dice("+".join(["1000d1"] * 100)).roll().faces) == 100_000
    assert total("(" * 50 + "1000000000000" + ")" * 50) == 10**12


@pytest.mark.parametrize(
    ("faces", "words"),
    [([1], "too few"), ([1, 2, 3], "1 face left over"), ([1, 7], "cannot show 7"), ([1, 2.5], "cannot show 2.5")],
)
def test_given_faces_must_fit(faces, words):
    with pytest.raises(RoundkeeperError, match=words):
        total("2d6", *faces)


def test_a_mistyped_rounding_is_refused_even_when_nothing_needs_it():
    with pytest.raises(RoundkeeperError, match="did you mean 'nearest'"):
        total("1", rounding="nearst")


@pytest.mark.parametrize(
    ("formula", "faces", "text"),
    [
        ("2d8!+3", [1, 8, 8, 2], "2d8! [1, 8!, 8!, 2] + 3 = 22"),
        ("2d6!!kh1", [6, 2, 4], "2d6!!kh1 [6!+4, (2)] = 10"),
        ("1d6ro1[fire]", [1, 4], "1d6ro1[fire] [(1), 4] = 4"),
        ("3Dw", [1, 5, 2], "3Dw [(1), (5), 2] = 2"),
        ("2d6min3", [1, 5], "2d6min3 [1->3, 5] = 8"),
        ("2d6cs>4", [1, 5], "2d6cs>4 [1, 5*] = 1"),
        ("(1d4)d6", [1, 5], "(1d4 [1])d6 [5] = 5"),
        ("1d6 > 3 and 1d6 > 3", [1], "1d6 [1] > 3 and 1d6 > 3 = 0"),
    ],
)
def test_a_roll_shows_every_face(formula, faces, text):
    roll = Dice(formula).roll(faces=faces)
    assert (str(roll), roll.faces) == (text, faces)


def test_facts_are_told_from_dice_and_keywords():
    assert parse("dodge").path == ("dodge",)
    assert parse("self.skills[“First Aid”]").path == ("self", "skills", "First Aid")
    assert parse("target.role is not pc") == parse("not target.role is pc")
    assert parse("target has 'on fire'").name == "on fire"
    with pytest.raises(RoundkeeperError, match="unexpected 'order'"):
        parse("a order")


def test_dice_as_values():
    assert (Dice("4D+2") - Dice("1D") * 3 + 1).code == (1, 3)
    assert Dice("2d6+1").code is None
    assert Dice("2d8! + 4d6kh3 + 1").maximum == 35
    assert Dice("(level)d6 + inches / 2", level=2, inches=Fraction(5)) == Dice("2d6 + 2.5")
    assert pickle.loads(pickle.dumps(Dice("3Dw+1"))) == Dice("3Dw+1")
    with pytest.raises(RoundkeeperError, match="100,000 dice"):
        Dice("1D") * 10**12


def test_a_seed_gives_the_same_faces_for_good():
    faces = [4, 12, 15, 14, 20, 1, 1, 8, 6, 6]
    assert Dice("10d20").roll(seed=7).faces == faces
    assert Dice("10d20").roll(seed=8).faces != faces


def test_seeded_faces_are_even():
    counts = Counter(face for seed in range(600) for face in Dice("20d6").roll(seed=seed).faces)
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 7))
    assert chi_squared < 20.5  # exceeded once in a thousand times by a fair die


def test_unseeded_dice_show_every_face_and_leave_global_randomness_alone():
    before = random.getstate()
    assert set(Dice("1000dF").roll().faces) == {-1, 0, 1}
    assert random.getstate() == before


@pytest.mark.parametrize("size", ["0d6", "1d20", "5d4", "4dF"])
@pytest.mark.parametrize("modifier", ["", "!", "!!", *(kind + n for kind in ("kh", "kl", "dh", "dl") for n in "029")])
def test_the_fast_throwers_equal_the_general_one(size, modifier):
    term = parse(size + modifier)
    for seed in map(str, range(40)):
        fast, general = [], []
        assert thrower(term, 3)(seeded(seed), fast) == value_of(throw(term, seeded(seed), general)) + 3
        assert fast == general


@pytest.mark.parametrize("formula", ["0Dw", "1Dw", "1Dw!", "2Dw", "5Dw", "5Dw!"])
def test_the_fast_wild_die_equals_the_general_one(formula):
    term = parse(formula)
    for seed in map(str, range(200)):
        fast, general = [6, 1], [6, 1]
        assert thrower(term, 2)(seeded(seed), fast) == value_of(throw(term, seeded(seed), general)) + 2
        assert fast == general


@pytest.mark.parametrize("sides", [1, 2, 3, 6, 20, 100, 255, 256, 257, 2**32, 10**12])
def test_a_seeded_face_is_the_whole_word_scaled(sides):
    draw, block = seeded("key"), b"key"
    for _ in range(500):
        block = hashlib.blake2b(block).digest()
        words = struct.unpack("<8Q", block)[::-1]
        assert [draw(sides, 1) for _ in words] == [(word * sides >> 64) + 1 for word in words]


@settings(max_examples=200)
@given(formulas(most_dice=5, sides=(2, 6, 20)))
def test_the_text_of_dice_rolls_as_they_do(formula):
    try:
        roll = Dice(formula).roll(seed=1)
    except RoundkeeperError:
        return
    again = Dice(str(roll.dice))
    assert again.roll(faces=roll.faces).total == roll.total
    assert str(again) == str(roll.dice)


@settings(max_examples=600)
@given(scraps)
def test_any_text_is_rolled_or_explained(text):
    try:
        roll = Dice(text).roll(seed=1)
    except RoundkeeperError as error:
        assert str(error).startswith("error: ")
    else:
        assert str(roll).endswith(f" = {roll.total}")
        assert abs(roll.total) <= 10**12
