"""The syntax tree of a formula. Offsets point into its text and take no part in equality."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

Exact: TypeAlias = int | Fraction

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
EXPLOSIONS = ("!", "!!", "!o")
REROLLS = ("rr", "ro")
SELECTIONS = ("kh", "kl", "dh", "dl")
CODE_SIDES = 6


class Modifier(NamedTuple):
    """One modifier of some dice, such as `kh3`, which is ("kh", 3). One like `ro<=2` also has a comparison."""

    kind: str
    number: int
    comparison: str = "=="

    def fires_on(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.number)


@dataclass(frozen=True, slots=True)
class Number:
    """A plain number in a formula."""

    value: Exact


@dataclass(frozen=True, slots=True)
class DiceTerm:
    """Dice of one size in a formula, such as `4d6kh3`. Their faces run from `low` upward.

    A die `code`, such as `4D`, merges with other codes that are added to it or taken from it. A `wild` die explodes,
    and its 1 takes dice away unless it has a `plain_one`.
    """

    count: int
    sides: int
    modifiers: tuple[Modifier, ...] = ()
    low: int = 1
    code: bool = False
    wild: bool = False
    label: str = ""
    offset: int = field(default=0, compare=False)
    plain_one: bool = False

    @property
    def top(self) -> int:
        return self.low + self.sides - 1


@dataclass(frozen=True, slots=True)
class CountByFormula:
    """Dice whose count is a formula: `(round)d6`."""

    count: Node
    term: DiceTerm


@dataclass(frozen=True, slots=True)
class SizeByFormula:
    """Dice whose size is a formula: `1d(self.ammo)`. Simplifying makes ordinary dice of them."""

    count: Node
    sides: Node
    modifiers: str
    label: str
    offset: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class FactPath:
    """The name of a fact in a formula, such as `self.skills.Dodge`, split at its dots."""

    path: tuple[str, ...]
    offsets: tuple[int, ...] = field(compare=False)


@dataclass(frozen=True, slots=True)
class NameTest:
    """A test of a name in a formula: `fact is name`, `fact has name`, or `fact has name from giver`."""

    fact: FactPath
    verb: str
    name: str
    offset: int = field(compare=False)
    giver: str = ""


@dataclass(frozen=True, slots=True)
class Chain:
    """Operands joined by + and -, or by * and /. It is flat, so that a long sum is not a deep one."""

    first: Node
    rest: tuple[tuple[str, Node], ...]
    offset: int = field(default=0, compare=False)

    @property
    def is_sum(self) -> bool:
        return self.rest[0][0] in "+-"


@dataclass(frozen=True, slots=True)
class Call:
    """An operation in a formula that is no arithmetic: a function, a comparison, `and`, `or` or `not`."""

    name: str
    arguments: tuple[Node, ...]
    offset: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class OverGroup:
    """`count(allies)` or `sum(foes, each.body)`. `fact` names the group. To arithmetic it is one value."""

    function: str
    fact: FactPath
    of_each: Node | None


# The parts of a formula whose values come from outside it.
Leaf: TypeAlias = FactPath | NameTest | OverGroup
Node: TypeAlias = Number | DiceTerm | CountByFormula | SizeByFormula | Leaf | Chain | Call


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case CountByFormula():
            return (node.count, node.term)
        case SizeByFormula():
            return (node.count, node.sides)
        case Chain():
            return (node.first, *(operand for _, operand in node.rest))
        case Call():
            return node.arguments
    return ()


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in the order written."""
    yield node
    for child in children(node):
        yield from walk(child)


def paths_in(node: Node) -> list[FactPath]:
    return [each if isinstance(each, FactPath) else each.fact for each in walk(node) if isinstance(each, Leaf)]


def names_dice(node: Node) -> bool:
    return any(
        isinstance(part, DiceTerm | SizeByFormula)
        or (isinstance(part, OverGroup) and part.of_each and names_dice(part.of_each))
        for part in walk(node)
    )


def is_a_test(node: Node) -> bool:
    return isinstance(node, NameTest) or (isinstance(node, Call) and node.name in (*COMPARISONS, "and", "or", "not"))


def rebuilt(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with `change` applied to each operand."""
    match node:
        case CountByFormula():
            return CountByFormula(change(node.count), node.term)
        case SizeByFormula():
            return replace(node, count=change(node.count), sides=change(node.sides))
        case Chain():
            return Chain(change(node.first), tuple((sign, change(part)) for sign, part in node.rest), node.offset)
        case Call():
            return replace(node, arguments=tuple(map(change, node.arguments)))
    return node
