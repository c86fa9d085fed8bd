"""The warnings for tests that are valid, but mean something else than they do in English."""

from __future__ import annotations

import re
from collections.abc import Iterator

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import plain_characters
from roundkeeper.dice.dice import dice_of
from roundkeeper.dice.text import text_of
from roundkeeper.dice.tree import COMPARISONS, Call, Chain, DiceTerm, FactPath, Node, Number, names_dice, paths_in
from roundkeeper.houserules.scope import complain
from roundkeeper.model.file_value import FileValue


def warn_of_misreadings(entry: FileValue, tree: Node) -> None:
    for problem, offset in _misreadings(tree, plain_characters(str(entry.value))):
        complain(entry, ("warning", problem), offset)


def _misreadings(test: Node, text: str) -> Iterator[tuple[str, int]]:
    if isinstance(test, DiceTerm) and test.low > 0 and not test.modifiers:
        yield f"a roll by itself is always true; say what it must show, as in '{text_of(test)} >= 5'", 0
    if not isinstance(test, Call):
        return
    if test.name in COMPARISONS and (problem := _range_in(test, text)):
        yield problem, test.offset
    elif test.name in COMPARISONS and _can_never_pass(test):
        yield f"no roll of these dice can pass '{text_of(test)}'; check its numbers", test.offset
    if test.name in ("and", "or") and (problem := _bare_number_in(test)):
        yield problem, test.offset
    if test.name in ("and", "or", "not"):
        for operand in test.arguments:
            yield from _misreadings(operand, text)


def _can_never_pass(comparison: Call) -> bool:
    """As in `1d6 >= 7`. A few rolls settle most cases, and spare them the slow loading of exact odds."""
    if paths_in(comparison) or not names_dice(comparison):
        return False
    try:
        dice = dice_of(comparison)
        if any(dice.roll(seed=seed).total for seed in range(200)):
            return False
        from roundkeeper.dice.odds import odds

        return list(odds(dice).probabilities) == [0]
    except FormulaError:
        return False


def _bare_number_in(joined: Call) -> str | None:
    """As in `attack.natural == 19 or 20`."""
    number = next((each for each in joined.arguments if isinstance(each, Number)), None)
    if number is None:
        return None
    compared = [each.arguments[0] for each in joined.arguments if isinstance(each, Call) and each.name in COMPARISONS]
    fact, value = _name_of(compared[0] if compared else None), text_of(number)
    return (
        f"{value} by itself is always {'true' if number.value else 'false'}; "
        f"each side of '{joined.name}' needs a whole test, as in '{joined.name} {fact} == {value}'"
    )


def _range_in(comparison: Call, text: str) -> str | None:
    """As in `attack.natural == 19-20`."""
    for side, other in (comparison.arguments, comparison.arguments[::-1]):
        match side:
            case Chain(Number(low), (("-", Number(high)),)) if low < high and re.search(rf"\b{low}-{high}\b", text):
                fact = _name_of(other)
                within = f"{fact} >= {low} and {fact} <= {high}"
                meant = f"not ({within})" if comparison.name == "!=" else within
                return f"{low}-{high} is a subtraction, which comes to {low - high}; for a range write '{meant}'"
    return None


def _name_of(node: Node | None) -> str:
    """For an example."""
    is_plain = isinstance(node, FactPath) and all(name.isidentifier() for name in node.path)
    return ".".join(node.path) if isinstance(node, FactPath) and is_plain else "attack.natural"
