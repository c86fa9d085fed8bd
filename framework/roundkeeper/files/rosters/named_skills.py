"""The skills that rules name. Rosters are read before the rules are compiled, so this looks at what is written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from roundkeeper.common.names import fold

_KEYS_OF_A_SKILL = ("check", "resist", "skill", "defends_with", "defend_with", "defended_by")
_NOT_RULES = ("description", "notes", "not_played", "note", "examples")
_IN_A_FORMULA = re.compile(
    r"""\bskill(?:s\.|s\[ *|(?: is(?: not)? | *[=!]=) *)(?:"([^"]+)"|'([^']+)'|(?!none\b)(\w+)(?![\w.]))""",
    re.IGNORECASE,
)


def skills_named_in(written: object, key: str = "") -> Iterator[str]:
    """Those that are checked, read by a formula, used by a weapon, or listed on a sheet."""
    if isinstance(written, Mapping):
        if key == "skills":
            yield from map(str, written)
        for inner, value in written.items():
            if fold(str(inner)) not in _NOT_RULES:
                yield from skills_named_in(value, fold(str(inner)))
    elif isinstance(written, list):
        for item in written:
            yield from skills_named_in(item)
    elif isinstance(written, str):
        if key in _KEYS_OF_A_SKILL:
            yield written
        yield from ("".join(groups).replace("_", " ") for groups in _IN_A_FORMULA.findall(written))
