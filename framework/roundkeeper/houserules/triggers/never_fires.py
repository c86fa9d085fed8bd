"""The warning for a trigger whose test cannot hold at its moment."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import fold, listing
from roundkeeper.dice.tree import Call, FactPath, NameTest, Node
from roundkeeper.houserules.formulas.compiler import Test
from roundkeeper.houserules.moments import Moment
from roundkeeper.houserules.vocabulary import Vocabulary


def warn_if_it_never_fires(vocabulary: Vocabulary, test: Test, moments: Sequence[Moment], is_watching: bool) -> None:
    for part in test.parts if moments else ():
        if reason := _contradiction(vocabulary, part, moments, is_watching):
            test.entry.warn(f"this rule can never fire: {reason}")
            return


def _contradiction(vocabulary: Vocabulary, part: Node, moments: Sequence[Moment], is_watching: bool) -> str | None:
    at, comes_to = listing(moment.name for moment in moments), {moment.comes_to for moment in moments}
    if isinstance(part, Call) and part.name == "not" and _path(part.arguments[0]) == "attack.hit":
        return f"only a hit comes to {at}; use attack_result or after_attack" if comes_to == {"a hit"} else None
    if not isinstance(part, NameTest):
        return None
    root, _, fact = _path(part.fact).partition(".")
    condition = (
        vocabulary.rules.conditions.get(part.name)
        if part.verb == "has" and part.name not in vocabulary.rules.tags
        else None
    )
    status = fold(part.name) if fact == "status" and fact not in vocabulary.rules.counters else None
    is_out = bool(condition and condition.out) or status in ("unconscious", "dead")
    if root == "self" and is_watching:
        return f"only the standing watch, and nobody who is {part.name} is standing" if is_out else None
    if root not in ("self", "subject"):
        return None
    if status == "dead" and comes_to <= {"the able", "the living"}:
        return f"{at} does not come for the dead; use goes_down"
    if (is_out or (condition and not condition.can_act)) and comes_to == {"the able"}:
        return f"whoever is {part.name} cannot act, and so has no {at}; use turn_lost"
    return None


def _path(node: Node) -> str:
    return ".".join(map(fold, node.path)) if isinstance(node, FactPath) else ""
