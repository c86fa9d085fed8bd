"""The hook that turns pasted text into a sheet for each stat block."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from roundkeeper import Entry, Names, RoundkeeperError, Ruleset, hookimpl
from roundkeeper_d6.stat_blocks.finding import blocks_in
from roundkeeper_d6.stat_blocks.notation import Piece
from roundkeeper_d6.stat_blocks.sheet_writer import SheetWriter

# A limit of the product: a thousand stat blocks fit in it, and the search for them stays quick.
_MOST_CHARACTERS = 1_000_000

_PLAIN = str.maketrans(
    dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("•·▪●|", ";")
    | dict.fromkeys("*\u00ad\u200b\ufeff", "")
    | {"ﬁ": "fi", "ﬂ": "fl", "＋": "+"}
)


@hookimpl
def import_sheets(
    ruleset: Ruleset, entry: Entry, text: str, warn: Callable[[int, str], None]
) -> dict[str, dict[str, Any]] | None:
    if len(text) > _MOST_CHARACTERS:
        raise RoundkeeperError(f"this text is past the limit of {_MOST_CHARACTERS:,} characters; split it")
    lines = [re.sub(r"^(?:#+|[;-]) ", "", " ".join(line.translate(_PLAIN).split())) for line in text.splitlines()]
    counters = Names(dict.fromkeys(["fate_points", *(name for name, _ in entry["counters"].items())]))
    sheets: Names[dict[str, Any]] = Names()
    for block in blocks_in(ruleset, lines, warn):
        name = block.name or "Unnamed"
        if name in sheets:
            name = f"{name} (line {block.line})"
        if name != block.name:
            warn(block.line, f"this stat block has no name of its own, so it is called {name}")
        sheets[name] = SheetWriter(ruleset, counters, name, warn).sheet(Piece(block.line, "\n".join(block.lines)))
    return dict(sheets) or None
