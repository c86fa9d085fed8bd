"""Exact arithmetic, and the compiler that turns a tree into closures."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import unknown
from roundkeeper.dice.terms import too_large
from roundkeeper.dice.tree import COMPARISONS, Call, Chain, Exact, Node, Number

Closure: TypeAlias = Callable[[Any], Any]

# Far finer than any game needs; it stops a chain of divisions from growing without bound.
_FINEST_DENOMINATOR = 10**100


def nearest_whole(value: Exact) -> int:
    """Round to the nearest whole number, with halves going up."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


ROUNDINGS: dict[str, Callable[[Exact], int]] = {"down": math.floor, "up": math.ceil, "nearest": nearest_whole}


def rounder(rounding: str) -> Callable[[Exact], int]:
    if rounding not in ROUNDINGS:
        raise FormulaError(unknown("rounding", rounding, ROUNDINGS))
    return ROUNDINGS[rounding]


def bounded(value: Exact) -> Exact:
    if type(value) is Fraction:
        numerator, denominator = value.as_integer_ratio()
        if denominator > _FINEST_DENOMINATOR or abs(numerator) > limits.NUMBER * denominator:
            raise too_large()
        return numerator if denominator == 1 else value
    if not -limits.NUMBER <= value <= limits.NUMBER:
        raise too_large()
    return value


def _not_zero(divisor: Exact) -> Exact:
    if not divisor:
        raise FormulaError("division by zero")
    return divisor


OPERATORS: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": lambda left, right: bounded(left + right),
    "-": lambda left, right: bounded(left - right),
    "*": lambda left, right: bounded(left * right),
    "/": lambda left, right: bounded(Fraction(left, _not_zero(right))),
}
# Each with how many arguments it takes; 0 is two or more.
FUNCTIONS: dict[str, tuple[Callable[..., Exact], int]] = {
    "floor": (math.floor, 1),
    "ceil": (math.ceil, 1),
    "round": (nearest_whole, 1),
    "abs": (operator.abs, 1),
    "min": (min, 0),
    "max": (max, 0),
    "mod": (lambda left, right: left % _not_zero(right), 2),
}


def compiled(node: Node, leaf: Callable[[Node], Closure]) -> Closure:
    """A closure that works the tree out. `leaf` compiles its dice and facts, which get the closure's argument."""
    match node:
        case Number(value):
            return lambda _: value
        case Chain():
            return _chain(compiled(node.first, leaf), [(OPERATORS[sign], compiled(n, leaf)) for sign, n in node.rest])
        case Call("floor", (Chain(dividend, (("/", Number(divisor)),)),)) if divisor >= 1:
            # The commonest division in rules, without the cost of a Fraction.
            divided = compiled(dividend, leaf)
            return lambda given: divided(given) // divisor
        case Call(name, (left, Number(value))) if name in COMPARISONS:
            compare, compared = COMPARISONS[name], compiled(left, leaf)
            return lambda given: compare(compared(given), value)
        case Call():
            return _call(node.name, [compiled(argument, leaf) for argument in node.arguments])
    return leaf(node)


def _chain(first: Closure, rest: list[tuple[Callable[[Exact, Exact], Exact], Closure]]) -> Closure:
    def work_out(given: Any) -> Any:
        value = first(given)
        for operation, operand in rest:
            value = operation(value, operand(given))
        return value

    return work_out


def _call(name: str, arguments: list[Closure]) -> Closure:
    first, last = arguments[0], arguments[-1]
    if name == "not":
        return lambda given: not first(given)
    if name in ("and", "or"):
        return _logic(arguments, decisive=name == "or")
    function = COMPARISONS.get(name) or FUNCTIONS[name][0]
    if len(arguments) == 2:
        return lambda given: function(first(given), last(given))
    return lambda given: function(*[argument(given) for argument in arguments])


def _logic(arguments: list[Closure], decisive: bool) -> Closure:
    def decide(given: Any) -> bool:
        for argument in arguments:
            if (not argument(given)) is not decisive:
                return decisive
        return not decisive

    return decide
