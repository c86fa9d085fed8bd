"""What happened, as data. Each class's name in snake case is the event's `type` in JSON."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class TermRecord:
    """`operation` is base, add, multiply, at_least, at_most, absorb, transform or reroll."""

    operation: str
    amount: str
    source: str


@dataclass(frozen=True)
class RollRecord:
    """A finished tally. `pool` says how a pool of die codes came about, and `text` how the total did."""

    purpose: str
    who: str
    total: int
    dice: str | None
    faces: tuple[int, ...]
    terms: tuple[TermRecord, ...]
    pool: str | None
    text: str


@dataclass(frozen=True)
class Event:
    """The base of all events. `type` tells them apart."""

    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.type = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()

    def as_dict(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


@dataclass(frozen=True)
class RoundStarted(Event):
    round: int


@dataclass(frozen=True)
class OrderSet(Event):
    order: tuple[str, ...]
    rolls: tuple[RollRecord, ...]


@dataclass(frozen=True)
class RoundEnded(Event):
    round: int


@dataclass(frozen=True)
class Attacked(Event):
    who: str
    target: str
    weapon: str
    hit: bool
    attack: RollRecord
    defense: RollRecord


@dataclass(frozen=True)
class ResultWorded(Event):
    """The game's own words for the numbers of the attack or the roll that comes next."""

    who: str
    text: str


@dataclass(frozen=True)
class Damaged(Event):
    """`pending` is true while it waits for the round's end."""

    who: str
    source: str
    damage: RollRecord
    armor: RollRecord | None
    taken: RollRecord
    pending: bool


@dataclass(frozen=True)
class Healed(Event):
    who: str
    source: str
    roll: RollRecord
    amount: int
    pending: bool


@dataclass(frozen=True)
class Rolled(Event):
    """A check, or any other roll that stands by itself. `outcome` is in words."""

    who: str
    source: str
    roll: RollRecord
    outcome: str


@dataclass(frozen=True)
class HealthChanged(Event):
    who: str
    before: str
    after: str


@dataclass(frozen=True)
class StatusChanged(Event):
    who: str
    status: str
    source: str | None


@dataclass(frozen=True)
class ConditionChanged(Event):
    """`source` is None where the condition ran out."""

    who: str
    condition: str
    given: bool
    rounds: int | None
    source: str | None
    pending: bool


@dataclass(frozen=True)
class CounterChanged(Event):
    who: str
    counter: str
    change: int
    value: int
    source: str


@dataclass(frozen=True)
class RuleConsidered(Event):
    """`reason` says why a rule did not fire."""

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
    text: str


@dataclass(frozen=True)
class GmNoted(Event):
    text: str
    secret: bool


@dataclass(frozen=True)
class SheetChanged(Event):
    """`changes` is in words."""

    who: str
    changes: str


@dataclass(frozen=True)
class VisibilityChanged(Event):
    who: str
    hidden: bool
