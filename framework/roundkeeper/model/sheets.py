"""What a combatant is before any fight: its sheet, its weapons, and the conditions that it can be in."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any, NamedTuple

from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount

ACTIVE, _, DEAD = STATUSES = ("active", "unconscious", "dead")
ROLES = ("pc", "major", "minor")


@dataclass(eq=False)
class Weapon:
    """`fields` is the weapon as written, with the keys that plugins declare."""

    name: str
    skill: str
    damage_class: str | None
    type: str | None
    fields: Mapping[str, Any]
    # A function of the attack where the formula reads facts.
    _damage: Amount | Callable[..., Amount]
    _tags: frozenset[str]
    _most_targets: int

    def has(self, tag: str) -> bool:
        """Whether this is one of its tags, or its type."""
        return fold(tag) in self._tags


@dataclass(eq=False)
class Sheet:
    """A combatant as written, which no fight changes.

    A plugin's `read_sheet` puts starting values in `state`, and what it would rather not work out twice in `derived`.
    """

    role: str
    skills: Names[Amount]
    weapons: list[Weapon]
    tactics: dict[str, Any]
    counters: dict[str, int]
    fields: Mapping[str, Any]
    status: str = ACTIVE
    state: dict[str, Any] = field(default_factory=dict)
    derived: dict[str, Any] = field(default_factory=dict)
    _armor: Amount | Names[Amount] = 0
    _tags: frozenset[str] = frozenset()
    _favourite: Weapon | None = None
    _conditions: dict[str, int | None] = field(default_factory=dict)
    _resets_to: dict[str, int] = field(default_factory=dict)

    def armor(self, weapon: Weapon | None = None) -> Amount:
        """The armor that counts against a weapon. Armor given by damage type is 0 against a type that it lacks."""
        if type(self._armor) is not Names:
            return self._armor  # type: ignore[return-value]
        found: Amount = self._armor.get(weapon.type, 0) if weapon and weapon.type else 0
        return found

    def _weapon(self, name: str) -> Weapon | None:
        return next((weapon for weapon in self.weapons if fold(weapon.name) == fold(name)), None)


class Group(NamedTuple):
    """One entry of a side: a single combatant, or `copies` numbered ones."""

    name: str
    sheet: Sheet
    copies: int | None

    def names(self, taken: Container[str]) -> Iterator[str]:
        """Reinforcements number on from those already in the fight."""
        if self.copies is None:
            return iter([self.name])
        numbered = (f"{self.name} {number}" for number in count(1))
        return islice((name for name in numbered if name not in taken), self.copies)


class Member(NamedTuple):
    name: str
    side: str
    sheet: Sheet


class Condition(NamedTuple):
    name: str
    can_act: bool = True
    out: bool = False
