"""The seeded dice of a fight."""

from __future__ import annotations

from roundkeeper.dice.stream import Stream
from roundkeeper.dice.throws import Draw


class OwnStreams(dict[str, Draw]):
    """One combatant's streams of faces by purpose, each opened when it is first drawn from."""

    __slots__ = ("key",)
    key: str

    def __missing__(self, purpose: str) -> Draw:
        draw = self[purpose] = Stream(self.key + purpose).face
        return draw


class Streams(dict[str, OwnStreams]):
    """The seeded dice of one step, with a stream for each combatant and purpose.

    That way, a rule that changes one roll leaves all other rolls as they were.
    """

    __slots__ = ("_key",)

    def __init__(self, key: str) -> None:
        self._key = key

    def __missing__(self, name: str) -> OwnStreams:
        own = self[name] = OwnStreams()
        own.key = f"{self._key}/{name}/"
        return own
