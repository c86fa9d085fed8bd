"""A test taken apart into a row of clauses, for a page that shows each as menus and parses nothing itself."""

from __future__ import annotations

import re
from typing import Any

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold
from roundkeeper.dice.parser import parse, split_at
from roundkeeper.dice.tree import COMPARISONS, Call, DiceTerm, FactPath, NameTest
from roundkeeper.model.located import texts_under

_KEYS_OF_TESTS = ("if", "use_if", "where")


def clauses_in(data: object) -> dict[str, dict[str, Any]]:
    """The clauses of every test in a file's data, by the text of the test."""
    return {text: clauses_of(text) for text in texts_under(_KEYS_OF_TESTS, data)}


def clauses_of(test: str) -> dict[str, Any]:
    """Every clause has its `text`. One that menus could show has its `root`, `fact`, `key`, `how` and `value` too."""
    joiner = "or" if len(split_at(test, "or")) > 1 else "and"
    parts = split_at(test, joiner)
    return {
        "joiner": joiner,
        "clauses": [_clause(_bare(part) if joiner == "and" and parts[1:] else part) for part in parts],
    }


def _clause(text: str) -> dict[str, str]:
    if not _is_readable(text):
        return {"root": "text", "text": text}
    tree = parse(text)
    is_denied = isinstance(tree, Call) and tree.name == "not"
    how, clause = "no" if is_denied else "yes", {"root": "text"}
    match tree.arguments[0] if isinstance(tree, Call) and is_denied else tree:
        case NameTest(FactPath((root,)), "has", name, giver=""):
            clause = {"root": fold(root), "fact": "has", "how": how, "value": name}
        case NameTest(fact, "is", name):
            clause = _path(fact) | {"how": "is not" if is_denied else "is", "value": name}
        case FactPath() as fact:
            clause = _path(fact) | {"how": how}
        case Call(sign, (left, _)) if sign in COMPARISONS and not is_denied and len(sides := split_at(text, sign)) == 2:
            if isinstance(left, FactPath):
                clause = {"root": "round"} if left == FactPath(("round",), ()) else _path(left)
            elif isinstance(left, DiceTerm):
                clause = {"root": "chance", "key": sides[0]}
            clause |= {"how": sign, "value": sides[1]}
    return clause | {"text": text}


def _bare(text: str) -> str:
    """The page puts brackets around an `or` for as long as it stands beside an `and`."""
    return text[1:-1] if re.fullmatch(r"(?is)\(.*\bor\b.*\)", text) and _is_readable(text[1:-1]) else text


def _is_readable(text: str) -> bool:
    try:
        return bool(parse(text))
    except FormulaError:
        return False


def _path(fact: FactPath) -> dict[str, str]:
    if not 2 <= len(fact.path) <= 3:
        return {"root": "text"}
    root, *rest = fact.path
    return dict(
        zip(("root", "fact", "key"), (root, *([".".join(rest)] if rest[0] == "weapon" else rest)), strict=False)
    )
