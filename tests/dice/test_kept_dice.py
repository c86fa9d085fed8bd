"""The odds of kept dice, against icepool's."""

import sys

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundkeeper import odds
from roundkeeper.dice.kept_dice import kept_weights

KINDS = st.dictionaries(st.integers(-2, 6), st.integers(1, 3), min_size=1, max_size=5)


@given(st.lists(st.tuples(KINDS, st.integers(1, 3)), min_size=1, max_size=3), st.data())
def test_any_ranks_of_any_pool_have_icepools_weights(pool, data):
    kinds, counts = zip(*pool, strict=True)
    start = data.draw(st.integers(0, sum(counts) - 1))
    ranks = range(start, data.draw(st.integers(start + 1, sum(counts))))
    theirs = icepool.Pool([icepool.Die(kind) for kind in kinds], times=counts)[ranks.start : ranks.stop]
    hands = kept_weights(kinds, counts, ranks, lambda value: (value,))
    assert {tuple(sorted(hand)): weight for hand, weight in hands.items()} == dict(theirs.expand().items())
    assert kept_weights(kinds, counts, ranks, int) == dict(theirs.sum().items())


def test_a_die_of_many_faces_leaves_the_recursion_limit_alone(monkeypatch):
    monkeypatch.setattr(sys, "setrecursionlimit", lambda limit: pytest.fail("the limit was changed"))
    assert odds("2d1200kh1").probabilities[1200] == pytest.approx(1 - (1199 / 1200) ** 2)
