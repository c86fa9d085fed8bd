"""Throwing the dice of one term."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.stream import Stream
from roundkeeper.dice.tree import EXPLOSIONS, REROLLS, SELECTIONS, DiceTerm, Modifier

# Takes a die's number of sides and its lowest face, and gives one face.
Draw: TypeAlias = Callable[[int, int], int]
# Gives a term's value, and appends every face drawn to the list.
Thrower: TypeAlias = Callable[[Draw, list[int]], int]


@dataclass(slots=True)
class Die:
    """One die as it lies on the table. It has several faces when it compounded."""

    faces: list[int]
    value: int
    kept: bool = True
    exploded: bool = False
    rerolled: bool = False
    # What a later modifier made of it, for the log: `->3` when clamped, `*` for a success.
    mark: str = ""


def too_many_dice() -> FormulaError:
    return FormulaError(f"this is past the limit of {limits.DICE_IN_A_STEP:,} dice in one step")


def throw(term: DiceTerm, draw: Draw, faces: list[int]) -> list[Die]:
    """Every die of the term, dropped ones too, after its modifiers."""

    def new_die() -> Die:
        if len(faces) >= limits.DICE_IN_A_STEP:
            raise too_many_dice()
        face = draw(term.sides, term.low)
        faces.append(face)
        return Die([face], face)

    dice = [new_die() for _ in range(term.count)]
    is_wild = term.wild and bool(dice)
    for modifier in term.modifiers:
        if is_wild and modifier.kind not in REROLLS:
            is_wild = False
            _go_wild(dice, term, new_die)
        if modifier.kind in SELECTIONS:
            _select(dice, modifier)
        else:
            dice = [result for die in dice for result in (_modified(die, modifier, new_die) if die.kept else [die])]
    if is_wild:
        _go_wild(dice, term, new_die)
    return dice


def value_of(dice: list[Die]) -> int:
    return sum(die.value for die in dice if die.kept)


def _go_wild(dice: list[Die], term: DiceTerm, new_die: Callable[[], Die]) -> None:
    wild, *others = (die for die in dice if die.kept)
    if wild.value == term.low and not term.plain_one:
        wild.kept = False
        if others:
            max(others, key=lambda die: die.value).kept = False
    else:
        _modified(wild, Modifier("!!", term.top), new_die)


def _select(dice: list[Die], modifier: Modifier) -> None:
    highest_first = modifier.kind in ("kh", "dl")
    ranked = sorted((die for die in dice if die.kept), key=lambda die: die.value, reverse=highest_first)
    for die in ranked[len(selected(range(len(ranked)), modifier)) :]:
        die.kept = False


def selected(ranks: range, modifier: Modifier) -> range:
    """Which ranks, from the lowest die upward, are left after kh, kl, dh or dl."""
    number = modifier.number
    rest = max(0, len(ranks) - number)
    return {"kh": ranks[rest:], "kl": ranks[:number], "dh": ranks[:rest], "dl": ranks[number:]}[modifier.kind]


def _modified(die: Die, modifier: Modifier, new_die: Callable[[], Die]) -> list[Die]:
    kind, chain = modifier.kind, [die]
    if kind in EXPLOSIONS or kind in REROLLS:
        while modifier.fires_on(chain[-1].value) and not (kind.endswith("o") and len(chain) > 1):
            chain[-1].kept = chain[-1].exploded = kind in EXPLOSIONS
            chain[-1].rerolled = kind in REROLLS
            chain.append(new_die())
        if kind == "!!":
            die.faces += [extra.value for extra in chain[1:]]
            die.value = value_of(chain)
            return [die]
    elif kind == "cs":
        die.value = adjusted(die.value, modifier)
        die.mark += "*" * die.value
    elif (clamped := adjusted(die.value, modifier)) != die.value:
        die.value, die.mark = clamped, f"->{clamped}"
    return chain


def adjusted(value: int, modifier: Modifier) -> int:
    """A die's value after min, max or cs."""
    if modifier.kind == "cs":
        return int(modifier.fires_on(value))
    return max(value, modifier.number) if modifier.kind == "min" else min(value, modifier.number)


def thrower(term: DiceTerm, plus: int = 0) -> Thrower:
    """A function that throws the term and adds `plus`.

    Common terms get a quick one, which a test holds equal to `throw`.
    """
    quick = _QuickThrows(term, plus)
    match term.modifiers:
        case () if term.wild and term.count > 0:
            return quick.wild
        case _ if term.wild:
            pass
        case ():
            return quick.single if term.count == 1 else quick.plain
        case (("!" | "!!", number, "=="),) if number == term.top:
            return quick.exploding
        case (modifier,) if modifier.kind in SELECTIONS:
            ranks = selected(range(term.count), modifier)
            quick.kept = slice(ranks.start, ranks.stop)
            return quick.selecting
    return lambda draw, faces: value_of(throw(term, draw, faces)) + plus


class _QuickThrows:
    """The quick ways to throw common terms. They are methods, because compiled closures are slow to call."""

    __slots__ = ("_count", "_low", "_one_cancels", "_plus", "_sides", "_top", "kept")

    def __init__(self, term: DiceTerm, plus: int) -> None:
        self._count, self._sides, self._low, self._top = term.count, term.sides, term.low, term.top
        self._one_cancels = not term.plain_one
        self._plus = plus
        # Of the faces, from the lowest.
        self.kept = slice(None)

    def single(self, draw: Draw, faces: list[int]) -> int:
        face = draw(self._sides, self._low)
        faces.append(face)
        return face + self._plus

    def plain(self, draw: Draw, faces: list[int]) -> int:
        # A draw that is a seeded stream's own method can give all the faces in one call.
        if self._low == 1 and type(stream := getattr(draw, "__self__", None)) is Stream:
            return stream.throw(self._count, self._sides, faces) + self._plus
        total, sides, low = self._plus, self._sides, self._low
        for _ in range(self._count):
            face = draw(sides, low)
            faces.append(face)
            total += face
        return total

    def exploding(self, draw: Draw, faces: list[int]) -> int:
        total = self._plus
        left = self._count
        while left > 0:
            face = draw(self._sides, self._low)
            faces.append(face)
            total += face
            if face != self._top:
                left -= 1
        return total

    def selecting(self, draw: Draw, faces: list[int]) -> int:
        first = len(faces)
        self.plain(draw, faces)
        return sum(sorted(faces[first:])[self.kept], self._plus)

    def wild(self, draw: Draw, faces: list[int]) -> int:
        first = len(faces)
        total = self.plain(draw, faces)
        face = faces[first]
        if face == self._low and self._one_cancels:
            return total - face - max(faces[first + 1 :], default=0)
        while face == self._top:
            if len(faces) >= limits.DICE_IN_A_STEP:
                raise too_many_dice()
            face = draw(self._sides, self._low)
            faces.append(face)
            total += face
        return total
