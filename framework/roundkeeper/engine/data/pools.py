"""Which dice a tally rolls, given its base, what rules added, and how plugins transformed them."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.dice.dice import Amount, Dice, as_amount, dice_details, dice_of, transformed
from roundkeeper.dice.simplify import joined, summands
from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import DiceTerm, Exact, Node

_KEEPS = {"kh": 1, "dl": 1, "kl": -1, "dh": -1}
# The modifiers of a rule's advantage and disadvantage, which keep half of the dice: whether that helps, and which half.
_HALVES = {"best": (1, "kh"), "worst": (-1, "kl"), "best_low": (1, "kl"), "worst_low": (-1, "kh")}
# What rules and the GM call them.
TWO_THROWS = {"advantage": "best", "disadvantage": "worst"}


class Transform(NamedTuple):
    """A change to the dice of a tally: `times` as many of them, with further `modifiers`."""

    source: str
    times: int
    modifiers: str
    base_only: bool
    # A house rule's, which changes the pool as it is thrown: with the die codes that joined it, and its wild die.
    by_a_rule: bool = False


# The fields of each `Transform`. Plain tuples are several times quicker to make.
Transforms: TypeAlias = tuple[tuple[Any, ...], ...]


class BonusPlace(NamedTuple):
    """Where a tally's bonus goes, if not on its total: into its "dice", elsewhere in its "roll", or on its "number"."""

    build: Callable[[Any], Any]
    where: str
    # False once a rule has set the base, which the bonus must not build anew.
    builds_base: bool = True


class DiceToRoll:
    """The dice of a tally. `pool` is the base with the die codes that joined it, and `extra` is all other dice.

    `written` is the pool before a code of less than 1D lost its dice, and before it was transformed.
    """

    __slots__ = ("apart", "extra", "pool", "written")

    def __init__(self, pool: Amount, extra: Amount, written: Dice | None) -> None:
        self.pool, self.extra, self.written = pool, extra, written
        # As rolling needs it: the pool if it has dice, the pool if it is a plain number, and `extra`.
        self.apart: tuple[Dice | None, Exact, Amount] = (
            (pool, 0, extra) if isinstance(pool, Dice) else (None, pool, extra)
        )


@lru_cache(maxsize=8192)
def dice_to_roll(die: Dice | None, base: Dice | None, added: tuple[Dice, ...], transforms: Transforms) -> DiceToRoll:
    """Work out a tally's dice. Die codes merge with a base that is a code, and are plain d6 beside any other base."""
    pool = _sum([dice for dice in (die, base) if dice is not None])
    transforms = _with_one_advantage(transforms)
    for _, times, modifiers, base_only, by_a_rule in transforms:
        if base_only and not by_a_rule:
            pool = transformed(pool, times, modifiers)
    written = None
    if dice_details(pool).code is not None:
        pool = written = _sum([pool, *(dice for dice in added if dice_details(dice).code is not None)])
        added = tuple(dice for dice in added if dice_details(dice).code is None)
        pool = dice_of(
            joined([(sign, part) for sign, part in summands(dice_details(pool).tree) if not _is_spent(part)])
        )
    extra = _sum([as_plain_dice(dice) for dice in added])
    for _, times, modifiers, base_only, _ in transforms:
        if not base_only:
            pool, extra = transformed(pool, times, modifiers), transformed(extra, times, modifiers)
    for _, times, modifiers, _, by_a_rule in transforms:
        if modifiers in _HALVES:
            pool = _keeping_half(pool, _HALVES[modifiers][1])
        elif by_a_rule:
            pool = transformed(pool, times, modifiers, by_a_rule)
    return DiceToRoll(as_amount(pool), as_amount(extra), written)


@lru_cache(maxsize=8192)
def together(*amounts: Amount) -> Dice:
    return _sum([Dice(amount) for amount in amounts])


def added_up(first: Amount, second: Amount) -> Amount:
    if isinstance(first, Dice) or isinstance(second, Dice):
        return as_amount(together(first, second))
    return first + second


def keeping_faces(dice: Dice | None, faces: Sequence[int], draw: Draw) -> Draw:
    """A draw that gives each die the face that it has shown already. Only further dice are thrown."""
    shown: defaultdict[tuple[int, int], deque[int]] = defaultdict(deque)
    left = iter(faces)

    def sort_out(sides: int, low: int) -> int:
        shown[sides, low].append(face := next(left))
        return face

    if dice is not None:
        dice_details(dice).throw(sort_out, [])
    return lambda sides, low: shown[sides, low].popleft() if shown[sides, low] else draw(sides, low)


def further_dice(old: Amount, new: Amount) -> Amount:
    """What `new` has beyond `old`, for a total whose faces nobody has seen. Dice that are lost cannot be told."""
    before, after = dice_details(Dice(old)), dice_details(Dice(new))
    counts = {replace(term, count=0): term.count for term in before.terms}
    more = [replace(term, count=term.count - counts.get(replace(term, count=0), 0)) for term in after.terms]
    return added_up(as_amount(_sum([dice_of(term) for term in more if term.count > 0])), after.flat - before.flat)


def as_plain_dice(dice: Dice) -> Dice:
    """The same dice without die codes, such as `-1d6+2` for `-1D+2`."""
    parts: list[tuple[int, Node]] = []
    for sign, part in summands(dice_details(dice).tree):
        if isinstance(part, DiceTerm) and part.code:
            sign, part = -1 if part.count < 0 else 1, replace(part, count=abs(part.count), code=part.wild)
        parts.append((sign, part))
    return dice_of(joined(parts))


def advantage_in(transforms: Transforms) -> int:
    """1 for advantage, -1 for disadvantage, and 0 for neither or both."""
    return sum({_advantage(each) for each in transforms})


def _keeping_half(pool: Dice, keep: str) -> Dice:
    """Twice the dice, of which as many count as before."""
    parts: list[tuple[int, Node]] = []
    for sign, part in summands(dice_details(pool).tree):
        dice = dice_of(part)
        count = max([0, *[term.count for term in dice_details(dice).terms]])
        parts.append((sign, dice_details(transformed(dice, 2, f"{keep}{count}", True)).tree if count else part))
    return dice_of(joined(parts))


def _with_one_advantage(transforms: Transforms) -> Transforms:
    """Advantage and disadvantage cancel. Of several of one kind, only that with the most dice counts."""
    rivals = [each for each in transforms if _advantage(each)]
    if len(rivals) < 2:
        return transforms
    is_cancelled = len({_advantage(each) for each in rivals}) > 1
    kept = [] if is_cancelled else [max(rivals, key=lambda each: each[1:])]
    return tuple([each for each in transforms if not _advantage(each)] + kept)


def _advantage(transform: tuple[Any, ...]) -> int:
    """1 if it throws more dice to keep the best, -1 if to keep the worst, and otherwise 0."""
    _, times, modifiers, _, _ = transform
    if modifiers in _HALVES:
        return _HALVES[modifiers][0]
    return _KEEPS.get(modifiers.rstrip("0123456789"), 0) if times > 1 else 0


def _is_spent(part: Node) -> bool:
    return isinstance(part, DiceTerm) and part.code and part.count < 1


def _sum(dice: list[Dice]) -> Dice:
    return dice_of(joined([part for each in dice for part in summands(dice_details(each).tree)]))
