"""The rules in force: every layer merged, checked and compiled."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from roundkeeper.common.errors import Finding
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place
from roundkeeper.dice.arithmetic import ROUNDINGS
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.declaration import Action, Declaration, Fact
from roundkeeper.engine.hooks.manager import TALLY_MOMENTS, Hooks, Plugin
from roundkeeper.model.entry import Entry
from roundkeeper.model.layer import Layer
from roundkeeper.model.sheets import Condition, Weapon

if TYPE_CHECKING:
    from roundkeeper.engine.steps.command import Command

# The roots of facts and the purposes of dice, which no combatant, counter or rule may be called.
RESERVED = Names(dict.fromkeys(("round", "self", "attacker", "target", "weapon", "action", *TALLY_MOMENTS)))


def refuse_reserved(kind: str, name: str, entry: Entry) -> None:
    if name in RESERVED:
        entry._key().error(f"'{name}' is reserved, since formulas and dice use it; give this {kind} another name")


class Ruleset:
    """Made by `load_ruleset`. Plugins read `options`, and may add to `ranks`, `skills` and `derived` while it loads."""

    # Takes a step and the names of the combatants.
    _read_command: Callable[[Mapping[str, Any], Names[Any]], Command]

    def __init__(self, entry: Entry, hooks: Hooks, game: str, options: dict[str, Any]) -> None:
        self.name: str = entry.get("name", game)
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

        self._entry = entry
        self._hooks = hooks
        self._rounding: str = entry.get("rounding", "down")
        self._round = ROUNDINGS[self._rounding]
        self._max_rounds: int = entry.get("max_rounds", 100)
        self._defers = False
        self._armor: Names[Amount | Names[Amount]] = Names()
        self._tags: Names[None] = Names()
        self._damage_types: Names[None] = Names()
        self._counters: Names[int] = Names()
        self._conditions: Names[Condition] = Names()
        self._facts: Names[Fact] = Names()
        self._actions: dict[str, Action] = {}
        self._action_fields: dict[str, dict[str, Any]] = {}
        # What it was made from, so that it can be made again with more layers or in another process.
        self._layers: Sequence[Layer] = ()
        self._given: Sequence[Plugin] = ()
        self._declarations: Sequence[Declaration] = ()
        self._house_rules: Names[Place | None] = Names()
        self._purposes: Names[None] = Names(dict.fromkeys(TALLY_MOMENTS))
        self._optional: Names[None] = Names()

    @cached_property
    def _option_schemas(self) -> dict[str, Mapping[str, Any]]:
        return {key: schema for each in self._declarations for key, schema in each.options.items()}

    @cached_property
    def _declared_counters(self) -> list[str]:
        """Those that a sheet may give as keys of their own."""
        return [name for each in self._declarations for name in each.counters]

    @cached_property
    def _known_skills(self) -> Names[None]:
        """For use once the plugins have read the ruleset."""
        return Names(dict.fromkeys(sorted(self.skills)))

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"
