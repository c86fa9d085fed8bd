"""A ruleset, as plugins and programs see it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from roundkeeper.common.errors import Finding
from roundkeeper.common.names import Names
from roundkeeper.dice.dice import Amount
from roundkeeper.model.layer import Layer
from roundkeeper.model.sheets import Weapon


class Ruleset:
    """The rules of a fight, as plugins and programs see them. `load_ruleset` makes one.

    Plugins read `options`, and may add to `ranks`, `skills` and `derived` while it loads.
    """

    def __init__(self, name: str, game: str, options: dict[str, Any], layers: Sequence[Layer]) -> None:
        self.name = name
        self.game = game
        self.options = options
        self.weapons: Names[Weapon] = Names()
        self.damage_classes: Names[Amount] = Names()
        # Names that a sheet may give in place of a skill's value.
        self.ranks: Names[Amount] = Names()
        # The skills that the rules mention, against which a sheet's spelling is checked.
        self.skills: set[str] = set()
        self.derived: dict[str, Any] = {}
        self.warnings: list[Finding] = []
        self._layers = layers

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"


def layers_of(ruleset: Ruleset) -> Sequence[Layer]:
    """The layers that a ruleset was made from, so that it can be made again with more or in another process."""
    return ruleset._layers  # noqa: SLF001


def files_of(ruleset: Ruleset) -> list[str]:
    """The full path of each file that went into a ruleset, from the bottom layer up."""
    return [file for layer in layers_of(ruleset) for file in layer.files]
