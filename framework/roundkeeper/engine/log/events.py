"""What happened, as data. Each class's name in snake case is the event's `type` in JSON."""

from __future__ import annotations

import re
from dataclasses import KW_ONLY, dataclass, field, fields, is_dataclass
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")


def _for_secrets(default: T) -> T:
    """A field that the players' version is made from. It is saved with the game, but is no part of the public JSON."""
    return field(default=default, kw_only=True, compare=False, repr=False)


def _public(value: Any) -> Any:
    if is_dataclass(value):
        return {each.name: _public(getattr(value, each.name)) for each in fields(value) if each.compare}
    return tuple(map(_public, value)) if isinstance(value, tuple) else value


@dataclass(frozen=True)
class TermRecord:
    """One term of a finished roll. `operation` is base, add, multiply, at_least, at_most, absorb, transform or reroll.

    What is added elsewhere than to the total is add_to_dice, add_to_roll or add_to_number. `about` names those whose
    rule it came from.
    """

    operation: str
    amount: str
    source: str
    about: tuple[str, ...] = _for_secrets(())


@dataclass(frozen=True)
class RollRecord:
    """A finished tally. `pool` says how a pool of die codes came about, and `text` how the total did.

    `explosions` has the faces, such as `[8!, 8!, 2, 5]`, if any die exploded. One that was never made, or that
    the reader may not know, is not told. `secret_of` names those whose sheets a number that was not rolled gives away.
    """

    purpose: str
    who: str
    total: int
    dice: str | None
    faces: tuple[int, ...]
    terms: tuple[TermRecord, ...]
    pool: str | None
    text: str
    explosions: str = _for_secrets("")
    is_told: bool = _for_secrets(True)
    secret_of: tuple[str, ...] = _for_secrets(())


@dataclass(frozen=True)
class Event:
    """Something that happened in a fight. `type` tells the kinds apart.

    `about` names those whom its source or its text may give away, such as the owner of the trait that caused it.
    """

    type: ClassVar[str]
    _: KW_ONLY
    about: tuple[str, ...] = _for_secrets(())

    def __init_subclass__(cls) -> None:
        cls.type = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()

    def as_dict(self) -> dict[str, Any]:
        return {"type": self.type, **_public(self)}


@dataclass(frozen=True)
class RoundStarted(Event):
    """The start of a round."""

    round: int


@dataclass(frozen=True)
class OrderSet(Event):
    """The order of initiative for a round, with the rolls that decided it."""

    order: tuple[str, ...]
    rolls: tuple[RollRecord, ...]


@dataclass(frozen=True)
class RoundEnded(Event):
    """The end of a round, just before what is pending lands."""

    round: int


@dataclass(frozen=True)
class Attacked(Event):
    """An attack on one target, with both rolls, whether it hit, and its degree if that is not plain hit or miss."""

    who: str
    target: str
    weapon: str
    hit: bool
    attack: RollRecord
    defense: RollRecord
    degree: str | None = None


@dataclass(frozen=True)
class ResultWorded(Event):
    """The game's own words for the numbers of the attack or the roll that comes next."""

    who: str
    text: str


@dataclass(frozen=True)
class Damaged(Event):
    """Damage that was dealt to `who`. `pending` is true if it waits for the round's end."""

    who: str
    source: str
    damage: RollRecord
    armor: RollRecord | None
    taken: RollRecord
    pending: bool


@dataclass(frozen=True)
class Healed(Event):
    """Healing that was given to `who`. `pending` is true if it waits for the round's end."""

    who: str
    source: str
    roll: RollRecord
    amount: int
    pending: bool


@dataclass(frozen=True)
class Rolled(Event):
    """A check, or any other roll that stands by itself. `outcome` is in words.

    A `private` outcome gives facts of a sheet. The `brief` one takes its place for those who may not know it.
    """

    who: str
    source: str
    roll: RollRecord
    outcome: str
    private: bool = _for_secrets(False)
    brief: str = _for_secrets("")


@dataclass(frozen=True)
class HealthChanged(Event):
    """A change of health, in the GM's words and in those for onlookers, which have no numbers."""

    who: str
    before: str
    after: str
    looked: str = _for_secrets("")
    looks: str = _for_secrets("")


@dataclass(frozen=True)
class StatusChanged(Event):
    """A change to being active, unconscious or dead. `source` is None where the game's own rules decided it."""

    who: str
    status: str
    source: str | None


@dataclass(frozen=True)
class ConditionChanged(Event):
    """A condition that was given or cleared. `source` is None where it ran out."""

    who: str
    condition: str
    given: bool
    rounds: int | None
    source: str | None
    pending: bool


@dataclass(frozen=True)
class CounterChanged(Event):
    """A change of a counter, which now stands at `value`."""

    who: str
    counter: str
    change: int
    value: int
    source: str


@dataclass(frozen=True)
class UsesChanged(Event):
    """A change in what is `left` of a weapon or an action. `source` is empty where it was simply used."""

    who: str
    name: str
    change: int
    left: int
    uses: int
    source: str


@dataclass(frozen=True)
class RuleConsidered(Event):
    """A house rule or a trait whose moment came. If it did not fire, `reason` says why."""

    who: str
    rule: str
    moment: str
    fired: bool
    reason: str | None


@dataclass(frozen=True)
class TacticConsidered(Event):
    """A step of a plan, a named target or `weapon: best`. `reason` says why it was not taken, or what it found."""

    who: str
    tactic: str
    taken: bool
    reason: str | None


@dataclass(frozen=True)
class Noted(Event):
    """A line that the engine, a rule or a plugin has worded. Unless it `is_open`, it is for the GM alone.

    A `private` note gives facts of a sheet. Players who may not read the text get the `brief` one, if they know of all
    whom that is about.
    """

    text: str
    is_open: bool = _for_secrets(False)
    private: bool = _for_secrets(False)
    brief: str = _for_secrets("")
    brief_about: tuple[str, ...] = _for_secrets(())


@dataclass(frozen=True)
class GmNoted(Event):
    """A note that the GM wrote in the log."""

    text: str
    secret: bool


@dataclass(frozen=True)
class SheetChanged(Event):
    """A change that the GM made to a sheet. `changes` is in words, and `keys` are those of the sheet that differ."""

    who: str
    changes: str
    keys: tuple[str, ...] = _for_secrets(())


@dataclass(frozen=True)
class Renumbered(Event):
    """The new name of someone unseen, whose old one has gone to a summoned creature."""

    who: str
    was: str


@dataclass(frozen=True)
class VisibilityChanged(Event):
    """A combatant's being hidden from the players, or revealed to them."""

    who: str
    hidden: bool
