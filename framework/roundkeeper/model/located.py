"""Mappings and lists that remember where in a file each value stands."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from os import PathLike
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.common.places import Place


class _Off(str):
    """The word `off` where it removes an entry of a table."""


OFF = _Off("off")
# Among a mapping's dropped keys, where a part of it could not be read at all: any name may have been there.
ANY_KEY = " "


class Map(dict[str, Any]):
    """A mapping from a file, which knows the place of each key and value."""

    def __init__(self) -> None:
        super().__init__()
        self.places: dict[str, tuple[Place | None, Place | None]] = {}
        # Folded keys whose values were reported and taken out, so that nothing else complains of their absence.
        self.dropped: set[str] = set()
        # Where `off` took out each entry that a layer below had, by folded key.
        self.turned_off: dict[str, Place | None] = {}

    def put(self, key: str, value: Any, places: tuple[Place | None, Place | None] = (None, None)) -> None:
        """Add a key and its value, with the place of each."""
        self[key] = value
        self.places[key] = places

    def take(self, other: Map, key: str) -> None:
        self.put(key, other[key], other.places[key])

    def without(self, *keys: str) -> Map:
        rest, unwanted = Map(), set(keys)
        rest.dropped, rest.turned_off = set(self.dropped), dict(self.turned_off)
        for key in self:
            if key not in unwanted:
                rest.take(self, key)
        return rest


class Seq(list[Any]):
    """A list from a file, which knows the place of each item."""

    def __init__(self) -> None:
        super().__init__()
        self.places: list[Place | None] = []

    def put(self, value: Any, place: Place | None = None) -> None:
        self.append(value)
        self.places.append(place)


def located(value: Any, place: Place | None = None, depth: int = 0) -> Any:
    """Data from a program, in the containers that files are read into. All of it stands at one place, if any."""
    if isinstance(value, Map | Seq):
        return value
    if depth > limits.DEPTH:
        raise RoundkeeperError(f"this data is nested past the limit of {limits.DEPTH} levels")
    if isinstance(value, Mapping):
        mapping = Map()
        for key, item in value.items():
            mapping.put(str(key), located(item, place, depth + 1), (place, place))
        return mapping
    if isinstance(value, list | tuple):
        sequence = Seq()
        for item in value:
            sequence.put(located(item, place, depth + 1), place)
        return sequence
    return str(value) if isinstance(value, PathLike) else value


def plain(value: Any) -> Any:
    """A deep copy in ordinary dicts and lists."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


def as_list(written: Any) -> list[Any]:
    """One value stands for a list of one, and nothing for an empty list."""
    return written if isinstance(written, list) else [] if written is None else [written]


def merged(under: Map, over: Map, depth: int = -1) -> Map:
    """`over` laid on `under`. Mappings merge by key down to `depth` levels, and OFF takes an entry out."""
    result = under.without()
    result.dropped |= over.dropped
    spellings = {fold(key): key for key in under}
    for written, value in over.items():
        key = spellings.get(fold(written), written)
        if value is OFF:
            result.pop(key, None)
            result.turned_off[fold(key)] = over.places[written][0]
            continue
        if isinstance(value, Map) and depth != 1:
            earlier = result.get(key)
            value = merged(earlier if isinstance(earlier, Map) else Map(), value, depth - 1)
        result.put(key, value, over.places[written])
    return result


def parts_of(written: object) -> Iterator[Any]:
    """The value and every value within it, however deep."""
    yield written
    for part in written.values() if isinstance(written, dict) else written if isinstance(written, list) else ():
        yield from parts_of(part)


def texts_under(keys: Container[str], written: object) -> list[str]:
    """The texts that stand under any of these keys, such as `like`, at any depth."""
    pairs = (pair for part in parts_of(written) if isinstance(part, dict) for pair in part.items())
    return [text for key, text in pairs if isinstance(text, str) and fold(str(key)) in keys]


def places_in(value: Any) -> set[Place]:
    """Where each key and value in it stands."""
    parts = [part for part in parts_of(value) if isinstance(part, Map | Seq)]
    pairs = (pair for part in parts for pair in (part.places.values() if isinstance(part, Map) else [part.places]))
    return {place for pair in pairs for place in pair if place}
