"""The seeded dice of a fight."""

from __future__ import annotations

from roundkeeper.dice.sources import seeded
from roundkeeper.dice.throwing import Draw


class Streams(dict[tuple[str, str], Draw]):
    """A stream of faces for each combatant and purpose, so that one changed roll leaves all other rolls alone."""

    def __init__(self, key: str) -> None:
        self._key = key

    def __missing__(self, owner: tuple[str, str]) -> Draw:
        draw = self[owner] = seeded(f"{self._key}/{owner[0]}/{owner[1]}")
        return draw
