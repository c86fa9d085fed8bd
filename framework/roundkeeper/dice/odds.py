"""The exact odds of a formula."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.arithmetic import FUNCTIONS, OPERATORS, bounded, rounder
from roundkeeper.dice.dice import Dice, dice_details
from roundkeeper.dice.distributions import Calculator, Distribution, too_much_work
from roundkeeper.dice.term_odds import TermOdds
from roundkeeper.dice.terms import with_count
from roundkeeper.dice.tree import COMPARISONS, Call, Chain, CountByFormula, DiceTerm, Node, Number

MOST_LEFT_OUT = 1e-12


@dataclass(frozen=True)
class Odds:
    """The chance of each total, from the lowest up. `spread` is the standard deviation.

    Exploding dice have no highest total: `left_out` bounds the chance that is not accounted for, and is otherwise 0.
    """

    mean: float
    spread: float
    probabilities: Mapping[int, float] = field(repr=False)
    left_out: float

    def at_least(self, total: int) -> float:
        """The chance of this total or more. For a test, `at_least(1)` is the chance that it holds."""
        if total <= next(iter(self.probabilities)):
            return 1.0
        return min(1.0, math.fsum(chance for value, chance in self.probabilities.items() if value >= total))


def odds(formula: str | float | Dice, *, rounding: str = "down") -> Odds:
    """The odds of what `Dice(formula).roll()` totals. What would take more than a few seconds is refused."""
    dice, rounded, calc = Dice(formula), rounder(rounding), Calculator()
    try:
        dice_details(dice).check_rollable()
        totals = _chances(dice_details(dice).tree, calc)
        totals = totals if totals.is_whole else calc.mapped(totals, rounded)
        if totals.left_out >= MOST_LEFT_OUT:
            raise too_much_work()
    except FormulaError as error:
        error.message = f"{str(dice)[:80]}: {error.message}"
        raise
    probabilities = {int(total): weight / totals.whole_weight for total, weight in totals.weights.items()}
    return Odds(totals.mean, totals.spread, probabilities, totals.left_out)


def _chances(node: Node, calc: Calculator) -> Distribution:
    match node:
        case Number(value):
            return calc.certain(value)
        case DiceTerm():
            return _within_limits(TermOdds(node, calc).total(node.count) if node.count else calc.certain(0))
        case CountByFormula(count, term):
            counts = calc.mapped(_chances(count, calc), lambda value: with_count(term, value).count)
            return _within_limits(calc.branched(counts, TermOdds(term, calc).total))
        case Chain(first, rest):
            total = _chances(first, calc)
            for sign, operand in calc.paced(rest):
                total = _arithmetic(total, sign, _chances(operand, calc), calc)
            return total
        case Call():
            return _call(node, calc)
    raise AssertionError(node)


def _within_limits(chances: Distribution) -> Distribution:
    bounded(chances.least)
    bounded(chances.most)
    return chances


def _arithmetic(left: Distribution, sign: str, right: Distribution, calc: Calculator) -> Distribution:
    if sign in "+-" and left.is_whole and right.is_whole:
        return _within_limits(calc.added(left, right if sign == "+" else calc.mapped(right, lambda value: -value)))
    return calc.combined(left, right, OPERATORS[sign], len(left) * len(right), divides=sign == "/")


def _call(node: Call, calc: Calculator) -> Distribution:
    if node.name in ("and", "or"):
        return _logic(node.arguments, int(node.name == "or"), calc)
    first, *others = (_chances(argument, calc) for argument in node.arguments)
    if node.name == "not":
        return calc.mapped(first, lambda value: int(not value))
    if node.name in COMPARISONS:
        return calc.combined(first, others[0], COMPARISONS[node.name], 2)
    function: Any = FUNCTIONS[node.name][0]
    if not others:
        return calc.mapped(first, function)

    def apply(left: Distribution, right: Distribution) -> Distribution:
        outcomes = len(left) * len(right) if node.name == "mod" else len(left) + len(right)
        return calc.combined(left, right, function, outcomes)

    return reduce(apply, others, first)


def _logic(arguments: tuple[Node, ...], decisive: int, calc: Calculator) -> Distribution:
    """As in a roll, nothing is worked out after an operand that is sure to decide."""
    decided = calc.certain(1 - decisive)
    for argument in arguments:
        truth = calc.mapped(_chances(argument, calc), lambda value: int(bool(value)))
        decided = calc.combined(decided, truth, max if decisive else min, 2)
        if 1 - decisive not in decided.weights:
            break
    return decided
