"""The hook that turns pasted stat blocks, or JSON, into a sheet for each monster."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from roundkeeper import Entry, Names, RoundkeeperError, Ruleset, hookimpl
from roundkeeper_5e.json_monsters import is_json, monsters_in_json
from roundkeeper_5e.monster import UnusableMonster
from roundkeeper_5e.pasted_blocks import pasted_monsters
from roundkeeper_5e.sheet_writer import SheetWriter

# The steps of every game, and the words that formulas use, which no action of a monster may be called.
_RESERVED = """attack check move dash pass rest join leave hide reveal delay round self attacker target weapon action
armor defense damage healing initiative"""


@hookimpl
def import_sheets(
    ruleset: Ruleset, entry: Entry, text: str, warn: Callable[[int, str], None]
) -> dict[str, dict[str, Any]] | None:
    faults: list[tuple[int, str]] = []

    def skip(line: int, name: str, fault: str) -> None:
        faults.append((line, f"{name} is not imported, because {fault}"))

    # Text that is copied from a chat or a web page may have lines of backticks around it.
    text = re.sub(r"(?m)^```.*", "", text)
    taken = Names(dict.fromkeys([*_RESERVED.split(), *entry.get("actions", {}), *ruleset.weapons]))
    sheets: Names[dict[str, Any]] = Names()
    for monster in monsters_in_json(text, skip) if is_json(text) else pasted_monsters(text, warn):
        name, writer = monster.name or "Unnamed", SheetWriter(monster, taken)
        try:
            sheet = writer.sheet()
        except UnusableMonster as fault:
            skip(monster.line, name, str(fault))
            continue
        while name in sheets:
            name = f"{name} (line {monster.line})"
        if name != monster.name:
            warn(monster.line, f"this stat block has no name of its own, so it is called {name}")
        sheets[name] = sheet
        if left := writer.not_played:
            line = min(feature.line for feature in left.values())
            warn(line, f"{name} keeps as text, for the GM to play: {'; '.join(left)}")
    fatal = faults.pop() if faults and not sheets else None
    for line_and_fault in faults:
        warn(*line_and_fault)
    if fatal:
        raise RoundkeeperError(f"line {fatal[0]}: {fatal[1]}")
    return dict(sheets) or None
