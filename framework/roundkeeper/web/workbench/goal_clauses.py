"""The tests of goals and waves as rows of menus: taking a test's text apart into clauses, and writing one from them.

A clause has a `kind`. `rounds` has a `number`. `falls` has `who`, and `reaches` also a `zone`; where `who` is several
combatants, each has the `number` of them that it takes. Any other test is of the kind `text`, and stays as typed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.web.forms import whole_number
from roundkeeper.web.visitor import UNREADABLE, Message

_WHO = r"(?P<who>(?!not )[^\W\d][^()<>=!+*/,.]*?)"
_ZONE = r'(?:"(?P<quoted>[^"]+)"|(?P<zone>\w+))'
_AT_LEAST = r" *>= *(?P<number>\d{1,5})"
_PATTERNS = [
    ("rounds", f"rounds?{_AT_LEAST}"),
    ("falls", rf"{_WHO}\.fell(?:{_AT_LEAST})?"),
    ("reaches", rf"{_WHO}\.zone is {_ZONE}"),
    ("reaches", rf"count\({_WHO}, each\.zone is {_ZONE} and each\.standing\){_AT_LEAST}"),
]
_A_PLAIN_WORD = re.compile(r"(?!(?:and|or|not|is|has|from)$|d[\df%])[^\W\d]\w*", re.IGNORECASE)


def clauses_of_tests(encounter: Any) -> dict[str, dict[str, Any]]:
    """For the text of each goal and each wave's test in the file: its `joiner` and its `clauses`."""
    return {text: _taken_apart(text) for text in _tests_in(encounter) if isinstance(text, str)}


def _tests_in(encounter: Any) -> Iterator[Any]:
    for goal in _entries(_entries(encounter).get("goals")).values():
        yield from (_entries(goal).get(key) for key in ("win", "lose"))
    for side in _entries(_entries(encounter).get("sides")).values():
        yield from (_entries(sheet).get("arrives") for sheet in _entries(side).values())


def _entries(value: Any) -> Names[Any]:
    return Names(value if isinstance(value, Mapping) else {})


def _taken_apart(text: str) -> dict[str, Any]:
    joiner = "and" if len(_parts(text, "or")) == 1 and len(_parts(text, "and")) > 1 else "or"
    return {"joiner": joiner, "clauses": [_clause(part) for part in _parts(text, joiner)]}


def _parts(text: str, joiner: str) -> list[str]:
    """A joiner within brackets or quotes does not part it."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf'"[^"]*"|[()]|\s{joiner}\s', text):
        depth += {"(": 1, ")": -1}.get(found[0], 0)
        if not depth and found[0].strip() == joiner:
            parts.append(text[start : found.start()].strip())
            start = found.end()
    return [*parts, text[start:].strip()]


def _clause(text: str) -> dict[str, str]:
    for kind, pattern in _PATTERNS if len(_parts(text, "and")) == 1 else ():
        if found := re.fullmatch(pattern, text):
            parts = {"zone" if key == "quoted" else key: part for key, part in found.groupdict().items() if part}
            return {"kind": kind, **parts}
    return {"kind": "text", "text": text}


def test_from(clauses: Sequence[Message], joiner: str) -> str:
    """Empty if no clause says anything."""
    texts = [text for text in map(_written, clauses) if text]
    if joiner == "and" and len(texts) > 1:
        # A typed clause with an `or` in it must not swallow its neighbours.
        return " and ".join(f"({text})" if len(_parts(text, "or")) > 1 else text for text in texts)
    return " or ".join(texts)


def _written(clause: Message) -> str:
    who, zone = clause.get("who", str), clause.get("zone", str)
    zone = zone if _A_PLAIN_WORD.fullmatch(zone) else f'"{zone}"'
    number = whole_number(clause.get("number", str), "the number", least=1)
    match clause.get("kind", str):
        case "rounds":
            return f"rounds >= {number or 1}"
        case "falls":
            return f"{who}.fell >= {number}" if number else f"{who}.fell"
        case "reaches" if number:
            return f"count({who}, each.zone is {zone} and each.standing) >= {number}"
        case "reaches":
            return f"{who}.zone is {zone}"
        case "text":
            return clause.get("text", str).strip()
    raise Refused(UNREADABLE)
