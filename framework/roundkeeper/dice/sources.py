"""Where faces come from: a seed, or a list that somebody wrote down."""

from __future__ import annotations

import struct
from collections import deque
from collections.abc import Iterable
from hashlib import shake_128
from random import SystemRandom

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import counted
from roundkeeper.dice.throwing import Draw

_BLOCK = struct.Struct("<16Q")
_FRESH_SEEDS = 1_000_000


def fresh_seed() -> int:
    """A seed short enough to read aloud."""
    return SystemRandom().randrange(_FRESH_SEEDS)


def seeded(key: str) -> Draw:
    """An endless stream of faces that depends on `key` alone, on every machine and version of Python.

    A hash opens a stream several times faster than `random.Random`, and a fight opens one for each combatant's
    each kind of roll. Words of 64 bits keep the bias of the remainder under 1e-7 even on the largest die.
    """
    words: list[int] = []
    block = 0

    def draw(sides: int, low: int) -> int:
        nonlocal block
        if not words:
            block += 1
            words.extend(_BLOCK.unpack(shake_128(f"{key}/{block}".encode()).digest(_BLOCK.size)))
        return words.pop() % sides + low

    return draw


def check_face(face: int, sides: int, low: int) -> int:
    if not low <= face < low + sides:
        die = f"d{sides}" if low == 1 else "Fudge die"
        raise RoundkeeperError(f"a {die} cannot show {face}; its faces are {low} to {low + sides - 1}")
    return face


class GivenFaces:
    """Faces to be drawn in the order given, all of them and no more."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._left = deque(faces)
        self._given = len(self._left)

    def draw(self, sides: int, low: int) -> int:
        if not self._left:
            raise RoundkeeperError(f"too few faces: {self._given} given, and another d{sides} is needed")
        return check_face(self._left.popleft(), sides, low)

    def check_used(self) -> None:
        if self._left:
            raise RoundkeeperError(
                f"{counted(len(self._left), 'face')} left over ({', '.join(map(str, self._left))}): "
                f"only {self._given - len(self._left)} of the {self._given} given were needed"
            )
