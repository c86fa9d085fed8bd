"""The faces that follow from a seed."""

from __future__ import annotations

from functools import cache
from hashlib import blake2b


class Stream:
    """An endless supply of faces that depends on its key alone, on every machine and version of Python.

    A face is `word * sides >> 64`, for each little-endian word of 64 bits in a chain of hashes, the last first.
    Scaling, unlike taking a remainder, makes a high word a high face on a die of any size, so paired fights stay alike.
    A hash opens a stream several times faster than `random.Random`, and a fight opens one for each combatant's each
    kind of roll. Words of 64 bits keep the bias under 1e-7 even on the largest die.
    """

    __slots__ = ("_end", "_words")

    def __init__(self, key: str) -> None:
        # They begin with the latest hash, and those before `_end` have yet to be drawn.
        self._words = blake2b(key.encode("utf-8", "surrogatepass")).digest()
        self._end = 64

    def face(self, sides: int, low: int) -> int:
        end = self._end
        if not end:
            self._words, end = blake2b(self._words[:64]).digest(), 64
        self._end = end - 8
        # The word's top byte nearly always settles the face, which saves arithmetic on large numbers.
        scaled = self._words[end - 1] * sides
        if (scaled & 255) + sides <= 256:
            return (scaled >> 8) + low
        return (int.from_bytes(self._words[end - 8 : end], "little") * sides >> 64) + low

    def faces(self, count: int, sides: int, by_top_byte: bytes) -> bytes:
        """The next faces of a die that starts at 1, all at once. `by_top_byte` is `faces_by_top_byte(sides)`."""
        words, end = self._words, self._end
        while (start := end - 8 * count) < 0:
            self._words = words = blake2b(words[:64]).digest() + words[:end]
            end += 64
        shown = words[end - 1 : start : -8].translate(by_top_byte)
        if 0 in shown:
            self._end = end
            return bytes([self.face(sides, 1) for _ in shown])
        self._end = start
        return shown


@cache
def faces_by_top_byte(sides: int) -> bytes:
    """The face that each top byte of a word settles, or 0 where it does not. The die has at most 255 sides."""
    return bytes([(top * sides >> 8) + 1 if (top * sides & 255) + sides <= 256 else 0 for top in range(256)])
