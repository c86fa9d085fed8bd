"""One fighter, as the fight has left it so far."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from roundkeeper.common.build import Copyable, Unchecked
from roundkeeper.common.names import fold
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Sheet, sheet_details
from roundkeeper.model.zones import ONLY_ZONE, Zone

# A key of `this_round`.
ZONES_CROSSED: Final = "zones crossed"


class Score:
    """What one combatant has done and suffered in a fight. `used` has its weapons, and `did` its verbs."""

    __slots__ = ("attacks", "dealt", "did", "fell", "hits", "spent", "taken", "used")

    def __init__(self) -> None:
        self.attacks = self.hits = 0
        self.dealt: Unchecked[int] = 0
        self.taken: Unchecked[int] = 0
        self.fell = False
        self.used: set[str] = set()
        self.did: set[str] = set()
        self.spent: dict[str, Unchecked[int]] = {}

    def copy(self) -> Score:
        score = Score()
        score.attacks, score.hits, score.dealt, score.taken = self.attacks, self.hits, self.dealt, self.taken
        score.fell, score.used, score.did, score.spent = self.fell, self.used.copy(), self.did.copy(), self.spent.copy()
        return score

    def add_uses(self, other: Score) -> None:
        """Add which weapons, verbs and counters the other score has used. The amounts are not added up."""
        self.used.update(other.used)
        if other.did or other.spent:
            self.did.update(other.did)
            self.spent.update(other.spent)


@mypyc_attr(allow_interpreted_subclasses=True)
class Combatant(Copyable):
    """One fighter in a fight, as it stands now.

    Plugins keep plain data in `state`, and in `this_round`, which is emptied with each round. They may also change
    `actions_left`. Its status, conditions and counters are changed through the `Fight`.
    """

    __slots__ = (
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
        "zone",
    )

    def __init__(self, name: str, side: str, sheet: Sheet) -> None:
        self.name = name
        self.side = side
        self.sheet = sheet
        self.status = sheet.status
        self.zone: Zone = ONLY_ZONE
        # Each with the last round that it lasts through, or None.
        self.conditions: dict[str, Unchecked[int | None]] = sheet_details(sheet).conditions.copy()
        self.counters: dict[str, Unchecked[int]] = sheet.counters.copy()
        self.state: Unchecked[dict[str, Any]] = sheet.state.copy()
        for key, value in sheet.state.items():
            if type(value) is not int and type(value) is not str:
                self.state[key] = plain(value)
        self.this_round: dict[str, Any] = {}
        self.standing = self.can_act = False
        self.attacked = self.actions_taken = 0
        self.pending: Unchecked[int] = 0
        self.actions_left: Unchecked[int] = 0

    @property
    def moved(self) -> int:
        """The zones that it has crossed in this round, by its own moves and dashes."""
        crossed: int = self.this_round.get(ZONES_CROSSED, 0)
        return crossed

    def has(self, name: str) -> bool:
        """Whether this is one of its tags or conditions, or a tag of its zone."""
        folded = fold(name)
        return (
            folded in sheet_details(self.sheet).tags
            or folded in self.zone.tags
            or any(fold(condition) == folded for condition in self.conditions)
        )

    def __repr__(self) -> str:
        return f"<Combatant {self.name}>"
