"""From the text of a formula to its tree, with our own words for what is wrong."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import plain_characters, unknown
from roundkeeper.dice.arithmetic import FUNCTIONS
from roundkeeper.dice.terms import check_modifiers, read_term, too_large, whole_number
from roundkeeper.dice.tree import (
    Call,
    Chain,
    CountByFormula,
    FactPath,
    NameTest,
    Node,
    Number,
    OverGroup,
    SizeByFormula,
    children,
)

_MOST_DECIMALS = 30
_OVER_A_GROUP = {"count": "count(allies) or count(allies, each has prone)", "sum": "sum(foes, each.attacked)"}
_CHARACTER_HINTS = {
    "=": "write == to test for equality",
    "!": "write not to negate a test; to explode dice, put the ! right after them",
    "&": "write and",
    "|": "write or",
    "%": "write a share as a decimal, such as 0.5, and a remainder as mod(a, b)",
    "^": "there are no powers; multiply instead",
    '"': "this quote is never closed",
    "'": "this quote is never closed",
    "[": "this bracket is never closed",
    "≥": "write >=",
    "≤": "write <=",
    "≠": "write !=",
}


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    try:
        plain = plain_characters(text)
        _check_size(plain)
        tree = _tree(plain)
        _check_depth(tree)
    except FormulaError as error:
        error.text = text
        raise
    return tree


def split_at(text: str, separator: str) -> list[str]:
    """The parts of a formula between each `separator` that is outside brackets and quotes, such as `and` or `>=`."""
    parts, start, depth = [], 0, 0
    try:
        for token in _parser().lex(plain_characters(text[: limits.FORMULA_CHARACTERS])):
            depth += {"LPAR": 1, "RPAR": -1}.get(token.type, 0)
            if not depth and token.lower() == separator:
                parts.append(text[start : token.start_pos])
                start = token.end_pos or 0
    except UnexpectedCharacters:
        return [text]
    return [part.strip() for part in (*parts, text[start:])]


def _tree(text: str) -> Node:
    try:
        return _parser().parse(text)  # type: ignore[return-value]
    except UnexpectedCharacters as error:
        hint = _CHARACTER_HINTS.get(error.char, "remove it")
        raise FormulaError(f"unexpected '{error.char}' in a formula; {hint}", error.pos_in_stream) from None
    except UnexpectedToken as error:
        # A fault in the dice just before is the cause, as in `3d6!>(4)`.
        for last in error.interactive_parser.parser_state.value_stack[-1:]:
            if isinstance(last, Token) and last.type in ("DICE", "TAIL_DICE"):
                read_term(str(last), _offset(last), "")
        raise FormulaError(*_explain(error, text)) from None


@cache
def _parser() -> Lark:
    return Lark.open("grammar.lark", rel_to=__file__, parser="lalr", lexer="basic", transformer=_Builder())


def _too_deep(offset: int) -> FormulaError:
    return FormulaError(f"this formula is nested past the limit of {limits.DEPTH} levels", offset)


def _check_size(text: str) -> None:
    if not text.strip():
        raise FormulaError("the formula is empty; write a number or dice, such as 2d6+1", 0)
    depth = 0
    for bracket in re.finditer(r"[()]", text[: limits.FORMULA_CHARACTERS]):
        depth += 1 if bracket[0] == "(" else -1
        if depth > limits.DEPTH:
            raise _too_deep(bracket.start())
    if len(text) > limits.FORMULA_CHARACTERS:
        raise FormulaError(f"this formula is past the limit of {limits.FORMULA_CHARACTERS:,} characters", 0)


def _check_depth(tree: Node) -> None:
    level: list[Node] = [tree]
    for _ in range(limits.DEPTH + 1):
        level = [child for node in level for child in children(node)]
    if level:
        raise _too_deep(0)


def _explain(error: UnexpectedToken, text: str) -> tuple[str, int]:
    token = error.token
    wants_operand = "DICE" in error.expected
    if token.type == "$END":
        if not wants_operand and text.count("(") > text.count(")"):
            return "a ')' is missing", len(text.rstrip())
        return f"the formula stops short: something must follow '{text.split()[-1][-20:]}'", len(text.rstrip())
    before = text[: token.start_pos]
    if wants_operand:
        hint = "a number, dice or a fact belongs here"
    elif token.type == "GIVER" or token.lower() == "from":
        hint = "write it as in 'self has marked from target', with self, attacker, target, subject or each"
    elif token.type == "TAIL_MODIFIERS":
        hint = "write not to negate a test; a modifier such as ! goes right after its dice"
    elif token.type in ("NAME", "NUMBER") and re.search(r"\b(is|has)\s+(not\s+)?\w+\s+$", before[-200:], re.I):
        hint = "put a name with spaces in quotes"
    elif token.type == "COMPARE" and "COMPARE" not in error.expected and re.search("[<>=]", before):
        hint = "join two tests with 'and'"
    elif token.type in ("IS", "HAS"):
        hint = f"'{token}' comes after a fact, as in 'target has prone' or 'weapon.class is Heavy'"
    elif token.type in ("TAIL_DICE", "TAIL_SIZED"):
        hint = "put the whole count in brackets of its own, as in (max(1, round))d6"
    elif token.type == "RPAR":
        hint = "it closes no '('"
    elif token.type == "COMMA":
        hint = "a comma belongs only in a function such as min() or count(); write decimals with a point"
    else:
        hint = "an operator such as + or 'and' is missing before it"
    return f"unexpected '{token[:40]}'; {hint}", _offset(token)


def _offset(token: Token) -> int:
    return token.start_pos or 0


def _unquoted(token: Token) -> str:
    text = token.strip("[]").strip() if token.type in ("KEY", "LABEL") else str(token)
    return text[1:-1] if token.type in ("STRING", "KEY") else text


def _over_group(name: Token, arguments: list[Node]) -> Node:
    function, (group, *rest) = name.lower(), arguments
    if not (
        isinstance(group, FactPath) and len(group.path) == 1 and len(rest) in ((1,) if function == "sum" else (0, 1))
    ):
        raise FormulaError(
            f"{function}() goes over a group of combatants, as in {_OVER_A_GROUP[function]}", _offset(name)
        )
    return OverGroup(function, group, rest[0] if rest else None)


class _Builder(Transformer[Token, Node]):
    """The builder of a formula's tree. Lark calls it while parsing, so deep input cannot overflow the stack."""

    def number(self, parts: list[Token]) -> Node:
        whole, _, decimals = parts[0].partition(".")
        value = whole_number(whole, _offset(parts[0]))
        if len(decimals) > _MOST_DECIMALS:
            raise FormulaError(f"this number is past the limit of {_MOST_DECIMALS} decimal places", _offset(parts[0]))
        if not decimals.strip("0"):
            return Number(value)
        if value == limits.NUMBER:
            raise too_large(_offset(parts[0]))
        return Number(value + Fraction(f"0.{decimals}"))

    def dice(self, parts: list[Any]) -> Any:
        token, label = parts
        return read_term(str(token), _offset(token), label[1:-1].strip() if label else "")

    def counted_dice(self, parts: list[Any]) -> Node:
        return CountByFormula(parts[0], self.dice(parts[1:]))

    def sized_dice(self, parts: list[Any]) -> Node:
        count = Number(whole_number(parts[0][:-1] or "1", _offset(parts[0])))
        return self.counted_sized_dice([count, *parts])

    def counted_sized_dice(self, parts: list[Any]) -> Node:
        count, letter, sides, modifiers, label = parts
        modifiers = str(modifiers or "").lower()
        check_modifiers(modifiers, _offset(parts[3] or letter))
        return SizeByFormula(count, sides, modifiers, label[1:-1].strip() if label else "", _offset(letter))

    def fact(self, parts: list[Token]) -> Node:
        return FactPath(tuple(map(_unquoted, parts)), tuple(map(_offset, parts)))

    def name_test(self, parts: list[Any]) -> Node:
        fact, verb, negated, name, *rest = parts
        giver = rest[0].split()[-1].lower() if any(rest) else ""
        test = NameTest(fact, verb.lower(), _unquoted(name), _offset(name), giver)
        return Call("not", (test,)) if negated else test

    def call(self, parts: list[Any]) -> Node:
        name, *arguments = parts
        if name.lower() in _OVER_A_GROUP:
            return _over_group(name, arguments)
        if name.lower() not in FUNCTIONS:
            raise FormulaError(unknown("function", str(name), [*FUNCTIONS, *_OVER_A_GROUP]), _offset(name))
        _, wanted = FUNCTIONS[name.lower()]
        if len(arguments) != wanted if wanted else len(arguments) < 2:
            numbers = {0: "two or more numbers", 1: "one number", 2: "two numbers"}[wanted]
            raise FormulaError(f"{name}() takes {numbers}", _offset(name))
        return Call(name.lower(), tuple(arguments), _offset(name))

    def sign(self, parts: list[Any]) -> Node:
        return Chain(Number(0), ((str(parts[0]), parts[1]),), _offset(parts[0]))

    def sum(self, parts: list[Any]) -> Node:
        return Chain(parts[0], tuple(zip(map(str, parts[1::2]), parts[2::2], strict=True)), _offset(parts[1]))

    product = sum

    def comparison(self, parts: list[Any]) -> Node:
        return Call(str(parts[1]), (parts[0], parts[2]), _offset(parts[1]))

    def negated(self, parts: list[Any]) -> Node:
        return Call("not", (parts[1],))

    def both(self, parts: list[Node]) -> Node:
        return Call("and", tuple(parts))

    def either(self, parts: list[Node]) -> Node:
        return Call("or", tuple(parts))
