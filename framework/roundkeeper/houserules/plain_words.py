"""Formulas as a player would say them: `attack.margin >= 10` is "the attack's margin is at least 10"."""

from __future__ import annotations

import re
from typing import Any

from roundkeeper.houserules.descriptions import FACTS, ROOTS

_ROOT = "|".join(ROOTS)
_PROSE = ("description", "forbid", "note")
_COMPARISONS = {
    ">=": "is at least",
    "<=": "is at most",
    "==": "is",
    "!=": "is not",
    ">": "is more than",
    "<": "is less than",
}
_PIECE = re.compile(
    rf"""
    \b(?P<not>not\ )?(?P<root>{_ROOT})
    (?: \.(?P<fact>\w+) (?: \.(?P<key>\w+) | \["(?P<quoted>[^"]*)"\] )? | \ has\ (?P<lacks>not\ )?(?P<has>\w+) )
    | (?<=\ )(?P<sign>[<>=!]=|[<>*])(?=\ )
    | "[^"]*"
    """,
    re.VERBOSE,
)


def in_plain_words(written: Any) -> Any:
    """A formula, or a rule with all its formulas. What is no fact and no sign stays, and so does all that is quoted."""
    if isinstance(written, dict):
        return {key: part if key in _PROSE else in_plain_words(part) for key, part in written.items()}
    if isinstance(written, list):
        return list(map(in_plain_words, written))
    return _PIECE.sub(_said, " ".join(written.split())) if isinstance(written, str) else written


def _said(found: re.Match[str]) -> str:
    if not (root := found["root"]):
        return _COMPARISONS.get(found["sign"], "times") if found["sign"] else found[0]
    is_self, is_denied = root == "self", bool(found["not"]) != bool(found["lacks"])
    if found["has"]:
        verb = ("do not have" if is_self else "does not have") if is_denied else "have" if is_self else "has"
        return f"{'they' if is_self else ROOTS[root]} {verb} {found['has'].replace('_', ' ')}"
    about = FACTS.get(f"{root}.{found['fact']}") or FACTS.get(found["fact"])
    label = found["key"] or found["quoted"] or (about.label if about else found["fact"].replace("_", " "))
    verb, _, rest = label.partition(" ")
    if about and verb in ("is", "has"):
        return f"{'they are' if is_self else f'{ROOTS[root]} {verb}'} {'not ' * is_denied}{rest}"
    whose = "their" if is_self else f"{ROOTS[root]}'s"
    return f"{'not ' * is_denied}{whose} {label}"
