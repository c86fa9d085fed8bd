"""The warning for one die code less another, which looks like an opposed roll and is one small pool."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.simplify import summands
from roundkeeper.dice.tree import Chain, FactPath, Node, walk
from roundkeeper.houserules.scope import complain
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue


def warn_of_differences(vocabulary: Vocabulary, entry: FileValue, tree: Node, dice_facts: Collection[Node]) -> None:
    if not dice_facts:
        return
    for node in walk(tree):
        facts = [(sign, part) for sign, part in _signed(node) if isinstance(part, FactPath) and part in dice_facts]
        taken = [fact for sign, fact in facts if sign < 0]
        if 0 < len(taken) < len(facts) and _counts_in_codes(vocabulary):
            problem = (
                "die codes are subtracted before they are rolled, so 5D - 4D rolls 1D, not two opposed rolls; "
                f"to roll each, write 1 * {_path_text(taken[0])}"
            )
            complain(entry, ("warning", problem), taken[0].offsets[0])
            return


def _signed(node: Node, sign: int = 1) -> Iterator[tuple[int, Node]]:
    """The operands of a sum, and of the sums in brackets within it."""
    for each, part in summands(node, sign):
        yield from _signed(part, each) if isinstance(part, Chain) and part.is_sum else [(each, part)]


def _counts_in_codes(vocabulary: Vocabulary) -> bool:
    """A fact's value is not known before a fight. A game of die codes has facts that are dice, and options in codes."""
    rules = vocabulary.rules
    return any(fact.kind == "dice" for fact in rules.facts.values()) and any(
        isinstance(value, str) and _is_code(value) for value in rules.ruleset.options.values()
    )


def _is_code(text: str) -> bool:
    try:
        return Dice(text).code is not None
    except FormulaError:
        return False


def _path_text(fact: FactPath) -> str:
    return fact.path[0] + "".join(f".{name}" if name.isidentifier() else f'["{name}"]' for name in fact.path[1:])
