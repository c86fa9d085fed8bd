"""`present: false`, which leaves a sheet out of fights and figures."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Definitions

PRESENT = "present"


def is_away(rules: Definitions, sheet: Mapping[str, Any]) -> bool:
    return sheet.get(PRESENT) is False and not rules.hidden_names.hides("sheet key", PRESENT)


def those_away(setup: Setup) -> list[tuple[str, str]]:
    """Each one's name and side. An encounter may still name them, as under `at`."""
    sides = setup.entry.get("sides", {})
    return [(name, side) for side in sides for name, sheet in sides[side].items() if is_away(setup.rules, sheet)]
