"""Trying each way in which a line's names can be read."""

from __future__ import annotations

from collections.abc import Iterator

_MOST_READINGS = 200


class Readings:
    """A loop over the ways in which an ambiguous line can be read.

    The parser is run once for each turn of the loop, and `pick` steers it down another path each time.
    """

    def __init__(self) -> None:
        # Each fork on the present path: the way taken, and how many there are.
        self._path: list[tuple[int, int]] = []
        self._passed = 0

    def pick(self, ways: int) -> int:
        if self._passed == len(self._path):
            self._path.append((0, ways))
        self._passed += 1
        return self._path[self._passed - 1][0]

    def __iter__(self) -> Iterator[Readings]:
        for _ in range(_MOST_READINGS):
            self._passed = 0
            yield self
            while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
                self._path.pop()
            if not self._path:
                return
            taken, ways = self._path.pop()
            self._path.append((taken + 1, ways))
