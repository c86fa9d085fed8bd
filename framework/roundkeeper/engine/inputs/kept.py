"""What a step was rolled and answered with, kept so that it can be played again with the same."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

# A face, or a result called out as {total: N}.
Throw: TypeAlias = int | dict[str, int]
Throws: TypeAlias = list[Throw]


class RollKey(NamedTuple):
    """What tells one roll of a step from its others, however many of those come and go.

    `other` is whom it is against or for, `rule` is the house rule that called for it, and `again` marks a reroll.
    """

    who: str
    purpose: str
    other: str | None = None
    rule: str | None = None
    again: bool = False


@dataclass
class KeptRoll:
    """The dice of one roll, in the order in which they were drawn. A called-out total comes first."""

    key: RollKey
    throws: Throws = field(default_factory=list)
    # For each throw: the size of its die (0 for a total), and whether a person gave it.
    sides: list[int] = field(default_factory=list)
    typed: list[bool] = field(default_factory=list)
    # What a total was called for: the dice with their bonuses, and what rules multiplied them by.
    called_for: tuple[str, str] | None = None
    # Whether the dice were written in the typed line, and so are part of what an amendment of that line changes.
    is_in_the_line: bool = False

    def add(self, throw: Throw, sides: int, is_typed: bool) -> None:
        self.throws.append(throw)
        self.sides.append(sides)
        self.typed.append(is_typed)


class KeptAnswer(NamedTuple):
    """A yes or a no to an optional rule, or the answer to a plugin's question. `roll` is the one that it was for."""

    who: str
    rule: str
    roll: RollKey | None
    answer: bool | str


class Kept(NamedTuple):
    """All the dice and answers of one step. `number` is its count among the fight's steps, which lots depend on."""

    rolls: Sequence[KeptRoll] = ()
    answers: Sequence[KeptAnswer] = ()
    number: int = 0

    def with_names(self, of_roller: Callable[[str], str], of_other: Callable[[str], str]) -> Kept:
        def changed(key: RollKey) -> RollKey:
            return key._replace(who=of_roller(key.who), other=key.other and of_other(key.other))

        rolls = [replace(roll, key=changed(roll.key)) for roll in self.rolls]
        answers = [
            each._replace(who=of_roller(each.who), roll=each.roll and changed(each.roll)) for each in self.answers
        ]
        return Kept(rolls, answers, self.number)
