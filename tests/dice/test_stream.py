"""Seeded faces, drawn one at a time and many at once."""

import pytest

from roundkeeper.dice.stream import Stream


@pytest.mark.parametrize("sides", [1, 2, 3, 6, 10, 20, 30, 100, 255, 256, 1000])
def test_faces_at_once_are_those_that_would_come_one_by_one(sides):
    together, singly = Stream("key"), Stream("key")
    for count in [*range(1, 31), *range(30, 0, -1)]:
        faces, wanted = [], [singly.face(sides, 1) for _ in range(count)]
        assert (together.throw(count, sides, faces), faces) == (sum(wanted), wanted)
        assert together.face(100, 1) == singly.face(100, 1)
