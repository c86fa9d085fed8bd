"""What a combatant is before any fight: its sheet, its weapons, and the conditions that it can be in."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from operator import attrgetter
from typing import Any, Final, NamedTuple

from roundkeeper.common.build import Unchecked
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.zones import CLOSE

ACTIVE: Final = "active"
DEAD: Final = "dead"
STATUSES = (ACTIVE, "unconscious", DEAD)
HAZARD: Final = "hazard"
ROLES = ("pc", "major", "minor", HAZARD)
# The keys of a sheet that hold rules. As in a ruleset, a later one of the same name replaces an earlier one whole.
OWN_RULES = ("traits", "actions")
STOCK_TARGETS = ("random", "first", "weakest", "strongest")
BEST = "best"
FIRST = "first"
STOCK_WEAPONS = (BEST, FIRST)
ALWAYS = "always"
NEVER = "never"
RESISTANT: Final = "resistant"
IMMUNE: Final = "immune"
VULNERABLE: Final = "vulnerable"
# Among damage types, this stands for every one. Among a sheet's `attacks`, the other stands for any weapon.
ALL_TYPES: Final = "all"
ANY_WEAPON: Final = "any"


class WrittenStep(NamedTuple):
    """A step of a plan. `fields` are the verb's own keys, and `naming_fields` those of them that list combatants."""

    verb: str
    entry: FileValue
    fields: Mapping[str, Any]
    naming_fields: Sequence[str]


class UseLimit(NamedTuple):
    """How often a weapon or an action can be used. `left` is what remains as the fight starts.

    `refresh` is never, fight, rest, day or test. The `test` takes the fight and the owner.
    """

    name: str
    uses: int
    left: int
    refresh: str
    test: Callable[..., bool] | None = None


class Resistance(NamedTuple):
    """A resistance, an immunity or a vulnerability (its `kind`) to the damage types of these folded names.

    One that has tags under `unless` counts only against attacks whose weapon has none of them.
    """

    kind: str
    to: frozenset[str]
    unless: tuple[str, ...] = ()


class SheetFormula(NamedTuple):
    """A value or a counter that is worked out from others. `work_out` takes a fight and the sheet's combatant.

    It `reads` the facts of these folded names, and `asks_the_game` if some of them are the game's own.
    """

    name: str
    entry: FileValue
    work_out: Callable[..., Amount]
    reads: frozenset[str]
    asks_the_game: bool
    has_dice: bool


@dataclass(frozen=True, slots=True)
class WeaponDetails:
    """The part of a weapon that only the engine needs. `damage` is a function where its formula reads facts."""

    damage: Amount | Callable[..., Amount]
    tags: frozenset[str]
    most_targets: int
    values: Mapping[str, Amount]
    limit: UseLimit | None = None
    # The most zones between the attacker and a target.
    range: int = 0
    blast: bool = False
    # The further parts of its damage, each with its type.
    plus: tuple[tuple[str, Amount | Callable[..., Amount]], ...] = ()


@dataclass(slots=True)
class SheetDetails:
    """The part of a sheet that only the engine needs. Each of the `conditions` has its rounds left, or None."""

    armor: Amount | Names[Amount]
    tags: frozenset[str]
    conditions: dict[str, int | None]
    resets_to: dict[str, int]
    values: Mapping[str, Amount]
    # The sheet as written, without the keys that belong to plugins.
    built_in: Mapping[str, Any] = field(default_factory=dict)
    # Those of its weapons and actions that have `uses`, and those among them whose `refresh` is a test.
    limits: Names[UseLimit] = field(default_factory=Names)
    tested_limits: Sequence[UseLimit] = ()
    # Those of its values that were worked out.
    formulas: Sequence[SheetFormula] = ()
    # Its traits and actions, as the house rules have compiled them.
    own_rules: Any = None
    favourite: Weapon | None = None
    # With neither a favourite nor this, it keeps to its first weapon and weighs nothing.
    seeks_best: bool = True
    # Each name in its tactics, and the stock target for when the one whom it names cannot be attacked.
    named_targets: list[FileValue] = field(default_factory=list)
    other_target: str = "random"
    written_plan: Sequence[WrittenStep] = ()
    # As the house rules have compiled it.
    plan: Sequence[Any] = ()
    # From `use` and `save_for`, by folded name: what may hold a thing back, and the optional rules always taken.
    restraints: dict[str, list[Any]] = field(default_factory=dict)
    always_taken: frozenset[str] = frozenset()
    speed: int = 1
    # Each set of attacks that it can make as one action, by the names of the weapons.
    attacks: Sequence[Sequence[str]] = ()
    resistances: Sequence[Resistance] = ()
    # The folded names of the conditions and counters that it cannot be given.
    immune: frozenset[str] = frozenset()
    # A stock position, or the name of a zone.
    position: str = CLOSE
    # What `only_range` has found for it, once that has been asked.
    only_range: int | None = None
    hidden: bool = False
    spare_hours: int = 0
    # The round in which it joins the fight, or the test that it waits for.
    arrives: int | str | None = None
    # For each condition that has them: the names of its givers, each with the rounds that are left, or None.
    givers: dict[str, dict[str, int | None]] = field(default_factory=dict)


@dataclass(eq=False)
class Weapon:
    """A weapon on a sheet or in a ruleset. `fields` has it as written, with the keys that plugins declare."""

    name: str
    skill: str
    damage_class: str | None
    type: str | None
    fields: Mapping[str, Any]
    _details: WeaponDetails = field(repr=False)

    def has(self, tag: str) -> bool:
        """Whether this is one of its tags, or its type."""
        return fold(tag) in self._details.tags


@dataclass(eq=False)
class Sheet:
    """A combatant as written, which no fight changes.

    A plugin's `read_sheet` puts starting values in `state`, and what it would rather not work out twice in `derived`.
    A hazard takes no damage unless `read_sheet` finds that its sheet gives it health, and sets `has_health`.
    """

    role: str
    skills: Names[Amount]
    weapons: Unchecked[list[Weapon]]
    tactics: dict[str, Any]
    counters: dict[str, int]
    fields: Mapping[str, Any]
    _details: SheetDetails = field(repr=False)
    status: str = ACTIVE
    state: dict[str, Any] = field(default_factory=dict)
    derived: dict[str, Any] = field(default_factory=dict)
    has_health: Unchecked[bool] = True

    def armor(self, weapon: Weapon | None = None) -> Amount:
        """The armor that counts against a weapon. Armor given by damage type is 0 against a type that it lacks."""
        armor = self._details.armor
        return armor_against(self, weapon.type if weapon else None) if type(armor) is Names else armor  # type: ignore[return-value]


weapon_details: Final[Callable[[Weapon], WeaponDetails]] = attrgetter("_details")
sheet_details: Final[Callable[[Sheet], SheetDetails]] = attrgetter("_details")


def armor_against(sheet: Sheet, damage_type: str | None) -> Amount:
    armor = sheet_details(sheet).armor
    found: Amount = armor.get(damage_type or "", 0) if isinstance(armor, Names) else armor
    return found


def carried(sheet: Sheet, name: str) -> Weapon | None:
    return next((weapon for weapon in sheet.weapons if fold(weapon.name) == fold(name)), None)


class SheetGroup(NamedTuple):
    """One entry of a side: a single combatant, or `copies` numbered ones."""

    name: str
    sheet: Sheet
    copies: int | None

    def names(self, taken: Container[str]) -> Iterator[str]:
        """The names of its combatants. Numbers that are taken are skipped, so reinforcements go on counting."""
        if self.copies is None:
            return iter([self.name])
        numbered = (f"{self.name} {number}" for number in count(1))
        return islice((name for name in numbered if name not in taken), self.copies)


# What GMs usually call the players' side.
HEROES_SIDES = ("party", "heroes", "players", "pcs")


class Member(NamedTuple):
    """One combatant of an encounter before the fight begins: its name, its side and its sheet."""

    name: str
    side: str
    sheet: Sheet


def starts_unseen(member: Member) -> bool:
    details = sheet_details(member.sheet)
    return details.hidden or details.arrives is not None


def players_side_of(members: Sequence[Member]) -> str:
    """The side with the player characters, or else the first. A rival who starts unseen may have their role too."""
    heroes = sorted((member for member in members if member.sheet.role == "pc"), key=starts_unseen)
    return (heroes or members)[0].side


class Condition(NamedTuple):
    """A condition that a ruleset declares, such as prone. One that is `out` takes its bearer out of the fight."""

    name: str
    can_act: bool = True
    out: bool = False
    # The tags and conditions whose bearers cannot be given it.
    immune: tuple[str, ...] = ()
    resistances: tuple[Resistance, ...] = ()
