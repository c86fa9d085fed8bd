"""One fighter, as the fight has left it so far."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.names import fold
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Sheet


class Combatant:
    """Plugins keep plain data in `state`, and in `this_round`, which is emptied with each round.

    They may change `actions_left`. Status, conditions and counters change through the fight.
    """

    __slots__ = (
        "_attacks",
        "_dealt",
        "_fell",
        "_hits",
        "_present",
        "_taken",
        "actions_left",
        "actions_taken",
        "attacked",
        "can_act",
        "conditions",
        "counters",
        "name",
        "pending",
        "sheet",
        "side",
        "standing",
        "state",
        "status",
        "this_round",
    )

    def __init__(self, name: str, side: str, sheet: Sheet) -> None:
        self.name = name
        self.side = side
        self.sheet = sheet
        self.status = sheet.status
        # Each with the last round that it lasts through, or None.
        self.conditions: dict[str, int | None] = sheet._conditions.copy()
        self.counters = sheet.counters.copy()
        self.state: dict[str, Any] = sheet.state.copy()
        for key, value in sheet.state.items():
            if type(value) is not int:
                self.state[key] = plain(value)
        self.this_round: dict[str, Any] = {}
        self.standing = self.can_act = False
        self.attacked = self.pending = self.actions_left = self.actions_taken = 0
        self._present = True
        # For simulations to add up.
        self._attacks = self._hits = self._dealt = self._taken = 0
        self._fell = False

    def has(self, name: str) -> bool:
        """Whether this is one of its tags or conditions."""
        folded = fold(name)
        return folded in self.sheet._tags or any(fold(condition) == folded for condition in self.conditions)

    def __repr__(self) -> str:
        return f"<Combatant {self.name}>"
