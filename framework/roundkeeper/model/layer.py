"""One layer of a ruleset."""

from __future__ import annotations

from typing import NamedTuple

from roundkeeper.common.places import Place, Source
from roundkeeper.model.located import Map


class UnreadCreature(NamedTuple):
    """The YAML of one creature of a large bestiary, with the line of its file on which it starts."""

    name: str
    text: str
    source: Source
    line: int


class Layer(NamedTuple):
    """One ruleset file, or one ruleset written in place, among those that make up the rules.

    `content` is as it was written. `files` are those that it stands for, which are not applied again. It is `asked_for`
    unless it came in through another layer's `extends`. `bases` are the files that it extends, however indirectly.
    Its `unread_creatures` are not in `content`.
    """

    name: str
    files: tuple[str, ...]
    content: Map
    place: Place | None
    asked_for: bool = True
    bases: tuple[str, ...] = ()
    unread_creatures: tuple[UnreadCreature, ...] = ()
