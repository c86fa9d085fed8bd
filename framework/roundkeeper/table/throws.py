"""Real dice as they are typed: `7,8,8,7` is faces, `t21` a total, and `t21n15` a total with its first die."""

from __future__ import annotations

import re

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.commands import Throws

HOW = "type faces as 3,5,6 and a total as t14"

_THROW = re.compile(r"(-?[0-9]{1,12})|(?:t|total)[:=]?(-?[0-9]{1,12})(?:n(?:atural)?(-?[0-9]{1,12}))?", re.IGNORECASE)


def read_throws(text: str) -> Throws:
    throws: Throws = []
    for part in re.split(r"[,\s]+", re.sub(r"(?i)\b(t|total)\s+", "t", text).strip(", ")):
        found = _THROW.fullmatch(part)
        if found is None:
            raise RoundkeeperError(f"cannot read '{text}' as dice; {HOW}")
        face, total, natural = found.groups()
        throws.append(int(face) if face else {"total": int(total)} | ({"natural": int(natural)} if natural else {}))
    return throws


def as_read(throws: Throws) -> str:
    """`faces 7, 8`, `face 15` or `total 21`."""
    faces = [str(throw) for throw in throws if isinstance(throw, int)]
    totals = [
        " with ".join(f"{key} {value}" for key, value in throw.items()) for throw in throws if isinstance(throw, dict)
    ]
    return ", ".join([*totals, *([f"face{'s' * (len(faces) > 1)} {', '.join(faces)}"] if faces else [])])
