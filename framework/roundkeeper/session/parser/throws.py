"""Real dice as they are typed: `7,8,8,7` is faces, `t21` a total, and `t21n15` a total with its first die.

`t99!` is a total that the GM insists on, though the dice cannot make it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.engine.inputs.kept import Throws
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import Sheet
from roundkeeper.session.parser.sheet_words import WITHOUT_RATINGS

HOW = "type faces as 3,5,6 and a total as t14"

_NOT_ROLLED = ("skills", "counters", "tactics", *WITHOUT_RATINGS)
_FUDGE_FACES = {"+": 1, "-": -1, "0": 0}
_THROW = re.compile(
    r"(-?[0-9]{1,12})|(?:t|total)[:=]?(-?[0-9]{1,12})(?:n(?:atural)?(-?[0-9]{1,12}))?(!)?", re.IGNORECASE
)


def read_throws(text: str) -> Throws:
    if re.fullmatch(r"[-+0,\s]*[-+][-+0,\s]*", text):
        # Fudge dice, as they lie on the table.
        return [_FUDGE_FACES[face] for face in text if face in _FUDGE_FACES]
    throws: Throws = []
    for part in re.split(r"[,\s]+", re.sub(r"(?i)\b(t|total)\s+", "t", text).strip(", ")):
        found = _THROW.fullmatch(part)
        if found is None:
            raise RoundkeeperError(f"cannot read '{text}' as dice; {HOW}")
        face, total, natural, insists = found.groups()
        if face:
            throws.append(int(face))
        else:
            more = ({"natural": int(natural)} if natural else {}) | ({"force": True} if insists else {})
            throws.append({"total": int(total)} | more)
    return throws


def without_typing_advice(message: str) -> str:
    """For a screen that has one field for the faces and another for the total."""
    return re.sub(rf"; {HOW}$|\. The GM can insist, with t-?\d+!$", "", message)


def how_it_was_read(
    engine: Engine, step: Mapping[str, Any], answered: list[tuple[str, Throws]], is_amended: bool = False
) -> Iterator[str]:
    """What a typed step was taken to mean, where the log would not show it."""
    typed = [(key, each if isinstance(each, list) else [each]) for key, each in step.get("dice", {}).items()]
    if readings := [f"{key} {_as_read(throws)}" for key, throws in typed + answered if throws]:
        yield f"Read as: {'; '.join(readings)}."
    called = {key.rpartition(".")[2] for key, throws in typed + answered if throws and isinstance(throws[0], dict)}
    if not is_amended and called & {key.rpartition(".")[2] for key in step.get("modify", ())}:
        yield "A total is taken to include its modifiers."
    if step.get("label") and "give" in step["then"]:
        yield f"These rules have no condition '{step['then']['give']}', so it is a plain label and changes no roll."
    for name, sheet in step.get("sheets", {}).items():
        if not sheet.keys() & {"like", "weapons"}:
            yield f"{name} has no weapon, and under `auto` will pass. `give NAME WEAPON` gives one."
    if "skill" in step and not _is_on_the_sheet(step["skill"], engine.fight[step["by"]].sheet):
        yield f"{step['skill']} is not on {step['by']}'s sheet, so it is rolled untrained."


def _is_on_the_sheet(skill: str, sheet: Sheet) -> bool:
    """Among its skills, or in a table of the game's own, such as attributes, where it may be cut short."""
    tables = (table for key, table in sheet.fields.items() if key not in _NOT_ROLLED and isinstance(table, Mapping))
    names, typed = [fold(name) for table in tables for name in table], fold(skill)
    return skill in sheet.skills or any(name.startswith(typed) or typed.startswith(name) for name in names)


def _as_read(throws: Throws) -> str:
    """`faces 7, 8`, `face 15` or `total 21`."""
    faces = [str(throw) for throw in throws if isinstance(throw, int)]
    totals = [
        " with ".join(f"{key} {value}" for key, value in throw.items() if key != "force")
        for throw in throws
        if isinstance(throw, dict)
    ]
    return ", ".join([*totals, *([f"face{'s' * (len(faces) > 1)} {', '.join(faces)}"] if faces else [])])
