"""Filling facts into a tree, working out what is constant, and joining die codes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NoReturn

from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.arithmetic import bounded, compiled
from roundkeeper.dice.terms import with_count, with_modifiers
from roundkeeper.dice.tree import (
    Call,
    Chain,
    CountByFormula,
    DiceTerm,
    Exact,
    Leaf,
    Node,
    Number,
    SizeByFormula,
    children,
    rebuilt,
)


def filled(node: Node, value_of: Callable[[Leaf], Node]) -> Node:
    """The tree with a value in place of each fact and each test of a name."""
    if isinstance(node, Leaf):
        return value_of(node)
    return rebuilt(node, lambda child: filled(child, value_of))


def simplified(node: Node) -> Node:
    """An equal tree in which a sum is flat, with at most one die code and one number.

    That code may be negative, as a penalty is; anywhere deeper it is about to be rolled, so it may not.
    """
    if isinstance(node, Chain) and node.is_sum:
        return joined([part for sign, operand in summands(node) for part in summands(simplified(operand), sign)])
    node = rebuilt(node, lambda child: rollable(simplified(child)))
    if isinstance(node, SizeByFormula):
        node = _with_its_size(node)
    if isinstance(node, CountByFormula) and isinstance(node.count, Number):
        return with_count(node.term, node.count.value)
    if isinstance(node, Chain | Call) and all(isinstance(child, Number) for child in children(node)):
        try:
            return Number(bounded(compiled(node, _no_leaf)(None) + 0))
        except FormulaError as error:
            error.offset = node.offset
            raise
    return node


def _with_its_size(dice: SizeByFormula) -> CountByFormula:
    if not isinstance(dice.sides, Number):
        raise FormulaError("a die's size cannot be rolled with it; in a rule, roll it first with `let`", dice.offset)
    sides = dice.sides.value
    if sides < 1 or sides != int(sides):
        raise FormulaError(f"there is no die with {sides} sides; its size must be whole, and 1 or more", dice.offset)
    term = DiceTerm(1, int(sides), label=dice.label, offset=dice.offset)
    return CountByFormula(dice.count, with_modifiers(term, dice.modifiers, dice.offset))


def _no_leaf(node: Node) -> NoReturn:
    raise AssertionError(node)


def summands(node: Node, sign: int = 1) -> Iterator[tuple[int, Node]]:
    """The operands of a sum, each with its sign; anything else is a sum of one."""
    if isinstance(node, Chain) and node.is_sum:
        yield sign, node.first
        for symbol, operand in node.rest:
            yield (sign if symbol == "+" else -sign), operand
    else:
        yield sign, node


def is_code(node: Node) -> bool:
    return isinstance(node, DiceTerm) and node.code


def joined(parts: list[tuple[int, Node]]) -> Node:
    """The sum of simplified operands. The joined code is rolled where the first code stood."""
    flat: Exact = 0
    kept: list[tuple[int, Node]] = []
    code: DiceTerm | None = None
    position = 0
    for sign, part in parts:
        if isinstance(part, Number):
            flat = bounded(flat + sign * part.value)
        elif not (isinstance(part, DiceTerm) and part.code):
            kept.append((sign, part))
        elif code is None:
            code, position = replace(part, count=sign * part.count), len(kept)
        else:
            label = ", ".join(filter(None, (code.label, part.label)))
            wild, plain_one = code.wild or part.wild, code.plain_one or part.plain_one
            code = replace(code, count=code.count + sign * part.count, wild=wild, plain_one=plain_one, label=label)
    if code is not None:
        with_count(code, abs(code.count))
        kept.insert(position, (1, code))
    if not kept or kept[0][0] < 0:
        kept.insert(0, (1, Number(flat)))
    elif flat:
        kept.append((1 if flat > 0 else -1, Number(max(flat, -flat))))
    (_, first), *rest = kept
    return Chain(first, tuple(("+" if sign > 0 else "-", part) for sign, part in rest)) if rest else first


def rollable(node: Node) -> Node:
    """The simplified node, unless its die codes come to less than nothing."""
    for _, part in summands(node):
        if isinstance(part, DiceTerm):
            with_count(part, part.count)
    return node
