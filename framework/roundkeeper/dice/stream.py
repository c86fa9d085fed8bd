"""The faces that follow from a seed."""

from __future__ import annotations

from hashlib import blake2b
from typing import Final

# For each die that has been thrown, by its sides: what `_settled_by_top_byte` gives.
_SETTLED: Final[dict[int, tuple[int, ...]]] = {}
# mypyc would make a struct of 256 fields from `(0,) * 256`, which takes a C compiler many minutes.
_NONE_SETTLED: Final = tuple([0] * 256)


class Stream:
    """An endless supply of faces that depends on its key alone, on every machine and version of Python.

    A face is `word * sides >> 64`, for each little-endian word of 64 bits in a chain of hashes, the last first.
    Scaling, unlike taking a remainder, makes a high word a high face on a die of any size, so paired fights stay alike.
    A hash opens a stream several times faster than `random.Random`, and a fight opens one for each combatant's each
    kind of roll. Words of 64 bits keep the bias under 1e-7 even on the largest die.
    """

    __slots__ = ("_top", "_words")

    def __init__(self, key: str) -> None:
        self._words = blake2b(key.encode("utf-8", "surrogatepass")).digest()
        # Where the next word's top byte is.
        self._top = 63

    def face(self, sides: int, low: int) -> int:
        top = self._top
        if top < 0:
            self._words, top = blake2b(self._words).digest(), 63
        self._top = top - 8
        face = (_SETTLED.get(sides) or _settled_by_top_byte(sides))[self._words[top]] or self._exact_face(top, sides)
        return face if low == 1 else face + low - 1

    def throw(self, count: int, sides: int, faces: list[int]) -> int:
        """Add the next faces of a die that starts at 1 to the list, and give their sum."""
        words, top, total = self._words, self._top, 0
        last = top - 8 * count
        settled = _SETTLED.get(sides) or _settled_by_top_byte(sides)
        while top > last:
            if top < 0:
                self._words = words = blake2b(words).digest()
                top, last = 63, last + 64
            face = settled[words[top]] or self._exact_face(top, sides)
            faces.append(face)
            total += face
            top -= 8
        self._top = top
        return total

    def _exact_face(self, top: int, sides: int) -> int:
        # The second byte nearly always settles what the first has left open.
        scaled = (self._words[top] * 256 + self._words[top - 1]) * sides
        if (scaled & 65535) + sides <= 65536:
            return (scaled >> 16) + 1
        return (int.from_bytes(self._words[top - 7 : top + 1], "little") * sides >> 64) + 1


def _settled_by_top_byte(sides: int) -> tuple[int, ...]:
    """The face that each top byte of a word settles, or 0 where it does not. That saves arithmetic on large numbers."""
    if sides > 255:
        return _NONE_SETTLED
    faces = [(top * sides >> 8) + 1 if (top * sides & 255) + sides <= 256 else 0 for top in range(256)]
    return _SETTLED.setdefault(sides, tuple(faces))
