"""Where faces come from: a seed, or a list that somebody wrote down."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Iterable
from math import floor
from random import Random

from roundkeeper.common.build import Unchecked
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import counted
from roundkeeper.dice.stream import Stream
from roundkeeper.dice.throws import Draw

_FRESH_SEEDS = 1_000_000
# The most that a saved game holds. Python itself writes no number that is much longer.
_MOST_CHARACTERS = 3_999
_LOWEST, _HIGHEST = 1 - 10 ** (_MOST_CHARACTERS - 1), 10**_MOST_CHARACTERS - 1

# Our own, so that a program's `random.seed` and its dice leave each other alone.
_GENERATOR = Random()
_random = _GENERATOR.random
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_GENERATOR.seed)


def fresh_seed() -> int:
    """A seed short enough to read aloud."""
    return _GENERATOR.randrange(_FRESH_SEEDS)


def check_seed(seed: object) -> None:
    if isinstance(seed, int) and not _LOWEST <= seed <= _HIGHEST:
        raise RoundkeeperError("this seed is too long; use a shorter one, such as 7")


def seeded(key: str) -> Draw:
    """An endless stream of faces that depends on `key` alone."""
    return Stream(key).face


def unseeded(sides: int, low: int) -> int:
    """A face that nobody needs to see again."""
    return floor(_random() * sides) + low


def check_face(face: Unchecked[int], sides: int, low: int) -> int:
    """The face, if such a die can show it. A 0 on a d10 or a d100 stands for its highest face."""
    if face == 0 and low == 1 and sides in (10, 100):
        return sides
    if not isinstance(face, int) or not low <= face < low + sides:
        die = f"d{sides}" if low == 1 else "Fudge die"
        raise RoundkeeperError(f"a {die} cannot show {face!r}; its faces are {low} to {low + sides - 1}")
    return face


class GivenFaces:
    """A list of faces that somebody gave. They must all be drawn, in order, and no more may be needed."""

    def __init__(self, faces: Iterable[Unchecked[int]]) -> None:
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
