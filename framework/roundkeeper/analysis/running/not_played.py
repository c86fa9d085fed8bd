"""What the sheets in a fight can do only by the GM's hand, and the figures therefore leave out."""

from __future__ import annotations

from collections.abc import Mapping

from roundkeeper.engine.encounter import Setup
from roundkeeper.model.sheets import sheet_details


def not_played(setup: Setup) -> dict[str, list[str]]:
    """The names under each combatant's `not_played`. Those who may be summoned count too."""
    found: dict[str, dict[str, None]] = {}
    for fight in setup.fights:
        sheets = {name: fight.rules.creatures[name] for name in fight.rules.summoned}
        for name, sheet in (sheets | {name: member.sheet for name, member in fight.all_members.items()}).items():
            if sheet and isinstance(parts := sheet_details(sheet).built_in.get("not_played"), Mapping) and parts:
                found.setdefault(name, {}).update(dict.fromkeys(parts))
    return {name: list(parts) for name, parts in found.items()}
