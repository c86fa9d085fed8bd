"""Reading one dice term, such as `4d6ro1kh3`, and refusing modifiers that make no sense."""

from __future__ import annotations

import re
from dataclasses import replace

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.tree import CODE_SIDES, EXPLOSIONS, REROLLS, SELECTIONS, DiceTerm, Exact, Modifier

_HEAD = re.compile(r"(\d*)d(\d+|%|f)?(w!?)?")
_MODIFIER = re.compile(r"(!!|!o|!|[kd][hl]|r[ro]|min|max|cs|[a-z]+)(?:([<>]=?|==?)\s*)?((?(2)-?)\d+)?")
_TURNS = dict.fromkeys(REROLLS, 0) | dict.fromkeys(EXPLOSIONS, 2) | {"cs": 3}
_AMBIGUOUS = {
    "r": "write rr to reroll repeatedly, or ro to reroll once",
    "k": "write kh to keep the highest, or kl to keep the lowest",
    "d": "write dl to drop the lowest, or dh to drop the highest",
}


def whole_number(digits: str, offset: int) -> int:
    significant = digits.lstrip("-0") or "0"
    if len(significant) > len(str(limits.NUMBER)) or int(significant) > limits.NUMBER:
        raise too_large(offset)
    return -int(significant) if digits.startswith("-") else int(significant)


def too_large(offset: int | None = None) -> FormulaError:
    return FormulaError(f"a number is past the limit of {limits.NUMBER:,} (10^12)", offset)


def read_term(text: str, offset: int, label: str) -> DiceTerm:
    text = text.lower()
    head = _HEAD.match(text)
    assert head is not None
    count, size, wild = head.groups()
    sides, low = {None: (CODE_SIDES, 1), "%": (100, 1), "f": (3, -1)}.get(size) or (whole_number(size, offset), 1)
    if sides == 0:
        raise FormulaError("a die needs at least one side, so there is no d0", offset + head.start(2))
    modifiers = text[head.end() :]
    if wild and (size or modifiers):
        raise FormulaError("only a plain die code has a wild die, as in 5Dw+2", offset + head.start(3))
    term = DiceTerm(1, sides, (), low, size is None, bool(wild), label, offset, plain_one=wild == "w!")
    return with_modifiers(with_count(term, whole_number(count or "1", offset)), modifiers, offset + head.end())


def with_count(term: DiceTerm, count: Exact) -> DiceTerm:
    if count < 0:
        raise FormulaError(f"cannot roll a negative number of dice ({count})", term.offset)
    if count != int(count):
        raise FormulaError(f"cannot roll {count} dice; make the count whole with floor() or ceil()", term.offset)
    if count > limits.DICE_IN_A_TERM:
        raise FormulaError(f"{count} dice is past the limit of {limits.DICE_IN_A_TERM:,} dice in a term", term.offset)
    return replace(term, count=int(count))


def with_modifiers(term: DiceTerm, text: str, offset: int) -> DiceTerm:
    """The term with the modifiers in `text` after its own."""
    position = 0
    while position < len(text):
        match = _MODIFIER.match(text, position)
        if match is None:
            raise FormulaError(f"cannot read the dice modifier '{text[position:]}'", offset + position)
        modifier = _read_modifier(match, term, offset + position)
        _check(modifier, term, offset + position)
        term = replace(term, modifiers=(*term.modifiers, modifier), code=False)
        position = match.end()
    return term


def check_modifiers(text: str, offset: int) -> None:
    """Check modifiers for dice whose size is not known yet. A fault that depends on the size is found at the roll."""
    with_modifiers(DiceTerm(1, limits.NUMBER), text, offset)


def with_rules_modifiers(term: DiceTerm, text: str) -> DiceTerm:
    """The term with a house rule's modifiers.

    Its rerolls and choices come before any explosion, and a wild die stays wild.
    """
    added = with_modifiers(replace(term, modifiers=()), text, term.offset).modifiers
    if not added:
        return term
    added = tuple(each for each in added if each.kind not in (*EXPLOSIONS, "cs") or each not in term.modifiers)
    ordered = sorted((*term.modifiers, *added), key=lambda each: _TURNS.get(each.kind, 1))
    return replace(term, modifiers=tuple(ordered), code=term.wild)


def _read_modifier(match: re.Match[str], term: DiceTerm, offset: int) -> Modifier:
    kind, comparison, digits = match.groups()
    if kind in _AMBIGUOUS:
        raise FormulaError(f"'{kind}' means different things in different tools: {_AMBIGUOUS[kind]}", offset)
    if kind not in (*EXPLOSIONS, *REROLLS, *SELECTIONS, "min", "max", "cs"):
        raise FormulaError(
            f"unknown dice modifier '{kind}'; choose !, !!, !o, kh, kl, dh, dl, rr, ro, min, max or cs", offset
        )
    if kind in ("!", "!!") and comparison == "=":
        raise FormulaError(
            "'!=' right after dice is ambiguous: write ' != ' with spaces to test the total, "
            "or '!==' to explode on one face",
            offset,
        )
    if comparison and kind in (*SELECTIONS, "min", "max"):
        raise FormulaError(f"'{kind}' takes a plain number, as in {kind}2; to test the total, add spaces", offset)
    if comparison and digits is None:
        raise FormulaError(
            f"'{kind}{comparison}' needs a plain number; to test the total, put a space before '{comparison}'", offset
        )
    if digits is not None:
        return Modifier(kind, whole_number(digits, offset), "==" if comparison in (None, "=") else comparison)
    if kind in EXPLOSIONS:
        return Modifier(kind, term.top)
    if kind in SELECTIONS:
        return Modifier(kind, 1)
    raise FormulaError(f"'{kind}' needs a number, as in {kind}{'>=5' if kind == 'cs' else '2'}", offset)


def _check(modifier: Modifier, term: DiceTerm, offset: int) -> None:
    if len(term.modifiers) >= limits.DEPTH:
        raise FormulaError(f"these dice are past the limit of {limits.DEPTH} modifiers", offset)
    if any(earlier.kind == "cs" for earlier in term.modifiers):
        raise FormulaError("cs counts the successes, so it must be the last modifier", offset)
    if modifier.kind not in (*EXPLOSIONS, *REROLLS, "cs"):
        return
    verb = "explode" if modifier.kind in EXPLOSIONS else "reroll" if modifier.kind in REROLLS else "succeed"
    if modifier.kind in ("!", "!!", "rr") and modifier.fires_on(term.low) and modifier.fires_on(term.top):
        raise FormulaError(f"every face of a d{term.sides} would {verb}, so the roll could never end", offset)
    least, most = _value_range(term)
    if not any(map(modifier.fires_on, (least, most, min(max(modifier.number, least), most)))):
        raise FormulaError(f"these dice show {least} to {most}, so they would never {verb}", offset)


def _value_range(term: DiceTerm) -> tuple[int, int]:
    """Bounds on what one die can show after the term's modifiers."""
    least, most = term.low, term.top
    for kind, number, _ in term.modifiers:
        if kind == "!!":
            least, most = least if term.low > 0 else -limits.NUMBER, limits.NUMBER
        elif kind == "min":
            least, most = max(least, number), max(most, number)
        elif kind == "max":
            least, most = min(least, number), min(most, number)
        elif kind not in SELECTIONS:
            least, most = min(least, term.low), max(most, term.top)
    return least, most
