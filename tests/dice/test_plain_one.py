"""The wild die whose 1 is a plain 1."""

import pytest

from roundkeeper import Dice, RoundkeeperError, odds


@pytest.mark.parametrize(
    ("formula", "faces", "shown"),
    [
        ("3Dw!", [1, 6, 3], "3Dw! [1, 6, 3] = 10"),
        ("3Dw!+1", [6, 6, 3, 6, 1], "3Dw! [6!+6!+1, 6, 3] + 1 = 23"),
        ("1D + 2dw! - 2D", [1], "1Dw! [1] = 1"),
    ],
)
def test_only_the_first_die_explodes_and_its_1_takes_nothing_away(formula, faces, shown):
    dice = Dice(formula)
    assert str(dice.roll(faces=faces)) == shown
    assert Dice(str(dice)) == dice != Dice(str(dice).replace("!", ""))


@pytest.mark.parametrize("count", [1, 2, 5])
def test_its_odds_are_those_of_one_exploding_die_among_plain_ones(count):
    expected = odds(f"1d6! + {count - 1}d6").probabilities
    assert odds(f"{count}Dw!").probabilities == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("formula", ["3Dw!!", "3Dw!>4", "3d6w!"])
def test_it_takes_no_other_modifier(formula):
    with pytest.raises(RoundkeeperError, match="only a plain die code has a wild die"):
        Dice(formula)
