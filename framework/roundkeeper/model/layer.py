"""One layer of a ruleset."""

from __future__ import annotations

from typing import NamedTuple

from roundkeeper.common.places import Place
from roundkeeper.model.located import Map


class Layer(NamedTuple):
    """One ruleset file, or one ruleset written in place, among those that make up the rules.

    `content` is as it was written. `files` are those that it stands for, which are not applied again. It is `asked_for`
    unless it came in through another layer's `extends`. `bases` are the files that it extends, however indirectly.
    """

    name: str
    files: tuple[str, ...]
    content: Map
    place: Place | None
    asked_for: bool = True
    bases: tuple[str, ...] = ()
