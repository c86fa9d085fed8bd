"""Dice that are ready to roll, and the result of rolling them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from operator import attrgetter
from threading import RLock
from typing import Any, Final, TypeAlias
from weakref import WeakValueDictionary

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, unknown
from roundkeeper.dice.arithmetic import Closure, bounded, compiled, rounder
from roundkeeper.dice.parser import parse
from roundkeeper.dice.simplify import filled, is_code, joined, simplified, summands
from roundkeeper.dice.sources import GivenFaces, check_seed, seeded, unseeded
from roundkeeper.dice.terms import with_count, with_modifiers, with_rules_modifiers
from roundkeeper.dice.text import faces_text, term_text, text_of
from roundkeeper.dice.throws import Die, Draw, throw, thrower, too_many_dice, value_of
from roundkeeper.dice.tree import (
    EXPLOSIONS,
    REROLLS,
    SELECTIONS,
    CountByFormula,
    DiceTerm,
    Exact,
    FactPath,
    Leaf,
    Node,
    Number,
    rebuilt,
    walk,
)

_LOWEST = -limits.NUMBER
_MADE: WeakValueDictionary[Node, Dice] = WeakValueDictionary()
_MAKING = RLock()


class DiceDetails:
    """The part of `Dice` that only the framework needs: the formula's tree, taken apart for quick rolling.

    `code` is its die code, `flat` its plain number, and `others` the rest of its sum. `throw` gives the exact total,
    and adds every face that it draws to a list. Where the formula is one plain die and nothing else, `lone_die` has its
    number of sides, and otherwise 0.
    """

    __slots__ = ("code", "flat", "keeps_all", "lone_die", "others", "terms", "throw", "tree")

    def __init__(self, tree: Node) -> None:
        self.tree = tree
        parts = list(summands(self.tree))
        self.code = next((part for _, part in parts if isinstance(part, DiceTerm) and part.code), None)
        self.others = [(sign, part) for sign, part in parts if not is_code(part) and not isinstance(part, Number)]
        self.flat: Exact = sum(sign * part.value for sign, part in parts if isinstance(part, Number))
        self.terms = [node for node in walk(self.tree) if isinstance(node, DiceTerm)]
        if sum(abs(term.count) for term in self.terms) > limits.DICE_IN_A_STEP:
            raise too_many_dice()
        self.keeps_all = not any(
            term.wild or any(modifier.kind in (*SELECTIONS, *REROLLS) for modifier in term.modifiers)
            for term in self.terms
        )
        self.lone_die = 0
        if isinstance(tree, DiceTerm) and tree.count == tree.low == 1 and not (tree.modifiers or tree.wild):
            self.lone_die = tree.sides
        # Most dice are never thrown as they are. Python reads a slot much sooner than a `cached_property`.
        self.throw: Callable[[Draw, list[int]], Exact] = self._first_throw

    def _first_throw(self, draw: Draw, faces: list[int]) -> Exact:
        self.throw = self._thrower()
        return self.throw(draw, faces)

    def _thrower(self) -> Callable[[Draw, list[int]], Exact]:
        self.check_rollable()
        match [(sign, part) for sign, part in summands(self.tree) if not isinstance(part, Number)]:
            case [(1, DiceTerm() as term)] if isinstance(self.flat, int):
                return thrower(term, self.flat)
        work_out = compiled(self.tree, _leaf_with(_thrown_value))
        return lambda draw, faces: work_out((draw, faces))

    def check_rollable(self) -> None:
        """Refuse a negative die code. That is a penalty, which can only be added to a larger code."""
        if self.code is not None and self.code.count < 0:
            raise FormulaError(
                f"cannot roll a negative number of dice: the die codes come to {self.code.count}D; "
                f"to subtract a roll, write {-self.code.count}d6"
            )


class Dice:
    """A formula of dice and numbers that is ready to roll, such as `2d6+1`, `4D+2` or `7`. It never changes."""

    _details: DiceDetails

    def __new__(cls, formula: str | float | Fraction | Dice, /, **values: float | Fraction | Dice) -> Dice:
        """Read a formula. `values` are the names that it may use: `Dice("inches / 2", inches=70)`."""
        try:
            known = Names(values)
            return dice_of(filled(tree_of(formula), lambda fact: _named_value(fact, known)))
        except FormulaError as error:
            error.text = error.text or str(formula)
            raise

    @cached_property
    def code(self) -> tuple[int, int] | None:
        """(4, 2) for `4D+2`; None for anything that is not a die code."""
        parts = self._details
        if parts.code is None or parts.others or not isinstance(parts.flat, int):
            return None
        return parts.code.count, parts.flat

    @cached_property
    def maximum(self) -> int:
        """The total with every die on its top face, and none exploding."""
        top: Exact = compiled(self._details.tree, _leaf_with(_top_value))(None)
        return math.floor(top)

    def roll(self, *, seed: int | None = None, faces: Iterable[int] | None = None, rounding: str = "down") -> Roll:
        """Roll from a seed, or with exactly these faces. `rounding` is down, up or nearest."""
        drawn: list[int] = []
        if seed is not None:
            check_seed(seed)
        if faces is None:
            total = self._details.throw(unseeded if seed is None else seeded(str(seed)), drawn)
        else:
            given = GivenFaces(faces)
            total = self._details.throw(given.draw, drawn)
            given.check_used()
        if type(total) is not int or total > limits.NUMBER or total < _LOWEST or rounding != "down":
            total = int(rounder(rounding)(bounded(total)))
        return Roll(self, total, drawn)

    def __add__(self, other: Dice | int) -> Dice:
        return dice_of(joined([*summands(self._details.tree), *summands(tree_of(other))]))

    def __sub__(self, other: Dice | int) -> Dice:
        return dice_of(joined([*summands(self._details.tree), *summands(tree_of(other), -1)]))

    def __mul__(self, times: int) -> Dice:
        """These dice added up so many times, so that a die code stays one: `Dice("1D") * -3` is `-3D`."""
        if abs(times) > limits.DICE_IN_A_STEP:
            raise too_many_dice()
        return dice_of(joined([*summands(self._details.tree, 1 if times > 0 else -1)] * abs(times)))

    def __reduce__(self) -> tuple[Any, ...]:
        return dice_of, (self._details.tree,)

    def __str__(self) -> str:
        return text_of(self._details.tree)

    def __repr__(self) -> str:
        return f"Dice({str(self)!r})"


Amount: TypeAlias = int | Fraction | Dice


dice_details: Final[Callable[[Dice], DiceDetails]] = attrgetter("_details")


def dice_of(tree: Node) -> Dice:
    """Equal dice are one object. Caches look dice up at every roll, and that is quickest by identity."""
    tree = simplified(tree)
    with _MAKING:
        if (dice := _MADE.get(tree)) is None:
            dice = object.__new__(Dice)
            dice._details = DiceDetails(tree)
            _MADE[tree] = dice
    return dice


class Roll:
    """The result of rolling `Dice`.

    `faces` has every face in the order drawn, and printing it shows which were kept.
    """

    __slots__ = ("dice", "faces", "total")

    def __init__(self, dice: Dice, total: int, faces: list[int]) -> None:
        self.dice = dice
        self.total = total
        self.faces = faces

    def __str__(self) -> str:
        return f"{faces_shown(self.dice, self.faces)} = {self.total}"

    def __repr__(self) -> str:
        return f"<Roll {self}>"


def tree_of(value: str | float | Fraction | Dice) -> Node:
    if isinstance(value, str):
        return parse(value)
    if isinstance(value, Dice):
        return dice_details(value).tree
    if isinstance(value, float) and not math.isfinite(value):
        raise FormulaError(f"{value} is not a number that dice can add up")
    return Number(bounded(Fraction(str(value)) if isinstance(value, float) else value + 0))


@lru_cache(maxsize=4096)
def amount_of(value: str | float | Fraction | Dice) -> Amount:
    """A plain number where the value has no dice, since numbers are quicker to work with."""
    return as_amount(value if isinstance(value, Dice) else Dice(value))


def as_amount(dice: Dice) -> Amount:
    return dice if dice_details(dice).terms else dice_details(dice).flat


@lru_cache(maxsize=4096)
def transformed(dice: Dice, times: int, modifiers: str, by_a_rule: bool = False) -> Dice:
    """Each term with `times` as many dice and further modifiers. `w` or `w!` gives a die code its wild die."""

    def change_term(term: DiceTerm) -> DiceTerm:
        if by_a_rule:
            return with_rules_modifiers(term, modifiers)
        if modifiers in ("w", "w!"):
            return replace(term, wild=term.code, plain_one=term.code and (term.plain_one or modifiers == "w!"))
        if not modifiers or term.wild or (modifiers == "!" and any(m.kind in EXPLOSIONS for m in term.modifiers)):
            return term
        # Counting successes stays last.
        counts = tuple(modifier for modifier in term.modifiers if modifier.kind == "cs")
        term = replace(term, modifiers=term.modifiers[: len(term.modifiers) - len(counts)])
        term = with_modifiers(term, modifiers, term.offset)
        return replace(term, modifiers=term.modifiers + counts)

    def change(node: Node) -> Node:
        if isinstance(node, CountByFormula):
            count = simplified(joined([(1, node.count)] * times))
            return CountByFormula(count, change_term(node.term))
        if isinstance(node, DiceTerm):
            return change_term(with_count(node, node.count * times))
        return rebuilt(node, change)

    return dice_of(change(dice_details(dice).tree))


def replayed(dice: Dice, faces: Sequence[int]) -> list[tuple[DiceTerm, list[Die]]]:
    """What became of each die, found by throwing the same faces again. That way a plain roll need keep no records."""
    draw = GivenFaces(faces).draw
    thrown: list[tuple[DiceTerm, list[Die]]] = []

    def recorded_value(term: DiceTerm, written: DiceTerm) -> Closure:
        def value(_: object) -> int:
            thrown.append((written, throw(term, draw, [])))
            return value_of(thrown[-1][1])

        return value

    compiled(dice_details(dice).tree, _leaf_with(recorded_value))(None)
    return thrown


def faces_shown(dice: Dice, faces: Sequence[int]) -> str:
    """The formula with the faces after each of its dice, as in `2d8! [1, 8!, 2] + 3`."""
    thrown = replayed(dice, faces)[::-1]

    def with_faces(term: DiceTerm) -> str:
        # A term on the untaken side of `and` or `or` was never thrown.
        return (
            f"{term_text(term)} {faces_text(thrown.pop()[1])}" if thrown and thrown[-1][0] is term else term_text(term)
        )

    return text_of(dice_details(dice).tree, with_faces, gap=" ")


def _leaf_with(value_of_term: Callable[[DiceTerm, DiceTerm], Closure]) -> Callable[[Node], Closure]:
    """A compiler for the dice in a tree.

    `value_of_term` is given each term twice: with its count settled, and as written.
    """

    def leaf(node: Node) -> Closure:
        if isinstance(node, DiceTerm):
            return value_of_term(node, node)
        assert isinstance(node, CountByFormula)
        count, term = compiled(node.count, leaf), node.term
        return lambda given: value_of_term(with_count(term, count(given)), term)(given)

    return leaf


def _thrown_value(term: DiceTerm, _: DiceTerm) -> Closure:
    throw_term = thrower(term)

    def value(given: tuple[Draw, list[int]]) -> int:
        total = throw_term(*given)
        if len(given[1]) > limits.DICE_IN_A_STEP:
            raise too_many_dice()
        return total

    return value


def _top_value(term: DiceTerm, _: DiceTerm) -> Closure:
    once = tuple(modifier for modifier in term.modifiers if modifier.kind not in (*EXPLOSIONS, *REROLLS))
    top = value_of(throw(replace(term, modifiers=once, wild=False), lambda sides, low: term.top, []))
    return lambda _: top


def _named_value(node: Leaf, values: Names[Any]) -> Node:
    fact = node if isinstance(node, FactPath) else node.fact
    name = ".".join(fact.path)
    if fact is not node or name not in values:
        otherwise = "" if values else "only numbers and dice can be used here, as in 2d6+1"
        raise FormulaError(unknown("name", name, values, otherwise), fact.offsets[0])
    return tree_of(values[name])
