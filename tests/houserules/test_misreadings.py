"""Tests that read as English, and mean something else."""

import pytest

from roundkeeper import load_ruleset


def warnings_of(test):
    rule = {"when": "attack_result", "if": test, "then": {"hit": True}}
    return [each.message for each in load_ruleset({"extends": "fast-r", "house_rules": {"Keen": rule}}).warnings]


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("attack.natural >= 19 or 20", "20 by itself is always true; each side of 'or' needs a whole test"),
        ("defense.natural == 1 or 2 or 3", "as in 'or defense.natural == 2'"),
        ("not (attack.hit and 0)", "0 by itself is always false"),
        ("attack.natural == 19-20", "comes to -1; for a range write 'attack.natural >= 19 and attack.natural <= 20'"),
        ("attack.hit and round != 1–3", "write 'not (round >= 1 and round <= 3)'"),
        ("attack.hit and 1d6", "a roll by itself is always true; say what it must show, as in '1d6 >= 5'"),
        ("2-4 == round", "write 'round >= 2 and round <= 4'"),
    ],
)
def test_a_likely_misreading_is_a_warning_with_a_fix(test, message):
    (warning,) = warnings_of(test)
    assert message in warning


@pytest.mark.parametrize(
    "test",
    [
        "attack.natural == 19 or attack.natural == 20",
        "attack.margin == 19 - 20",
        "attack.natural == 20-1",
        "attack.margin > round-2",
        "attack.hit or false",
        "1",
        "4d6cs>=6",
    ],
)
def test_what_is_meant_as_written_is_left_alone(test):
    assert warnings_of(test) == []
