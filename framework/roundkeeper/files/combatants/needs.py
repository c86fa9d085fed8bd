"""What a sheet must bring along to stand under other rules of the same game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.rules.layers import TABLES
from roundkeeper.model.located import plain


def needs_of(parts: Any, source: Definitions, rules: Definitions) -> dict[str, Any]:
    """A ruleset of all that these parts of a sheet name, where `source` has it and `rules` do not."""
    lacking = {
        (table, name): entry
        for table in TABLES
        for name, entry in plain(source.entry.get(table, {})).items()
        if table != "house_rules" and name not in Names(rules.entry.get(table, {}))
    } | {("tags", tag): None for tag in source.tags if tag not in rules.tags}
    needs: dict[str, Any] = {}
    texts = list(_texts(parts))
    # What is needed may name more, so the list grows as it is read.
    for text in texts:
        for table, name in [each for each in lacking if f"_{fold(each[1])}_" in text]:
            needs.setdefault(table, {})[name] = entry = lacking.pop((table, name))
            texts += _texts(entry)
    return needs | ({"tags": list(needs["tags"])} if "tags" in needs else {})


def _texts(data: Any) -> Iterator[str]:
    """Each key and value that may name something, with an underscore on both sides of every word."""
    if isinstance(data, dict):
        data = [[key, part] for key, part in data.items() if key not in ("name", "description", "note", "skills")]
    if isinstance(data, list):
        yield from (text for part in data for text in _texts(part))
    else:
        yield "_" + re.sub(r"\W+", "_", fold(str(data))) + "_"
