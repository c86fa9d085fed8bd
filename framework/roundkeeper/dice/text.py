"""A tree as text, with or without the faces that its dice showed."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal

from roundkeeper.dice.throws import Die
from roundkeeper.dice.tree import (
    COMPARISONS,
    EXPLOSIONS,
    Call,
    Chain,
    CountByFormula,
    DiceTerm,
    Exact,
    Modifier,
    Node,
    Number,
)

_LOGIC = ("or", "and", "not")
_TEST, _SUM, _PRODUCT, _ATOM = range(len(_LOGIC), len(_LOGIC) + 4)


def number_text(value: Exact) -> str:
    if value.denominator == 1:
        return str(int(value))
    if 10**6 % value.denominator == 0:
        return f"{Decimal(value.numerator) / value.denominator:f}"
    return f"({value})"


def term_text(term: DiceTerm) -> str:
    size = f"D{'w' * term.wild}{'!' * term.plain_one}" if term.code else f"d{term.sides if term.low == 1 else 'F'}"
    explosions = sum(modifier.kind in EXPLOSIONS for modifier in term.modifiers)
    # Two bare `!` in a row would read as `!!`.
    modifiers = "".join(_modifier_text(modifier, term.top if explosions == 1 else None) for modifier in term.modifiers)
    return f"{term.count}{size}{modifiers}" + (f"[{term.label}]" if term.label else "")


def _modifier_text(modifier: Modifier, unspoken_face: int | None) -> str:
    kind, number, comparison = modifier
    if kind in EXPLOSIONS and modifier == (kind, unspoken_face, "=="):
        return kind
    return f"{kind}{'' if comparison == '==' and number >= 0 else comparison}{number}"


def faces_text(dice: list[Die]) -> str:
    """`[6!, 2, (1)]`: a `!` exploded, and what is in brackets was dropped or rerolled. See also `Die.mark`."""

    def one(die: Die) -> str:
        text = "!+".join(map(str, die.faces)) + "!" * (die.exploded and len(die.faces) == 1) + die.mark
        return text if die.kept else f"({text})"

    return f"[{', '.join(map(one, dice))}]"


def text_of(node: Node, write_term: Callable[[DiceTerm], str] = term_text, gap: str = "") -> str:
    """Text that parses back to the same dice. `gap` goes around arithmetic signs."""

    def operand(child: Node, loosest: int) -> str:
        text = text_of(child, write_term, gap)
        return f"({text})" if _binding(child) < loosest else text

    match node:
        case Number(value):
            return number_text(value)
        case DiceTerm():
            return write_term(node)
        case CountByFormula():
            return f"({text_of(node.count, write_term, gap)}){write_term(node.term).removeprefix('1')}"
        case Chain():
            first = operand(node.first, _binding(node))
            rest = "".join(f"{gap}{sign}{gap}{operand(part, _binding(node) + 1)}" for sign, part in node.rest)
            if node.first == Number(0) and node.rest[0][0] == "-":
                return "-" + rest.lstrip().removeprefix("-").lstrip()
            return first + rest
        case Call("not", (argument,)):
            return f"not {operand(argument, _binding(node))}"
        case Call(name, arguments) if name in _LOGIC or name in COMPARISONS:
            return f" {name} ".join(operand(argument, _binding(node) + 1) for argument in arguments)
        case Call(name, arguments):
            return f"{name}({', '.join(operand(argument, 0) for argument in arguments)})"
    raise AssertionError(node)


def _binding(node: Node) -> int:
    match node:
        case Chain():
            return _SUM if node.is_sum else _PRODUCT
        case Call(name) if name in _LOGIC:
            return _LOGIC.index(name)
        case Call(name) if name in COMPARISONS:
            return _TEST
    return _ATOM
