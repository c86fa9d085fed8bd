"""Who hits whom, how often and how hard: the trials by which tactics choose a weapon, as a table."""

from __future__ import annotations

from typing import Any

from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.tactics.weighing.harm import harm_table

MOST_ROWS = 60


def who_hits_whom(setup: Setup) -> list[dict[str, Any]]:
    """For one attack on one target as both start: the chance that it `hits`, its mean `damage`, and that it `fells`."""
    return [
        {"fight": fight.name, "attackers": list(attackers), "weapon": weapon, "targets": list(targets)}
        | {"hits": harm.hits, "damage": harm.damage, "fells": harm.fells}
        for fight in setup.fights
        for attackers, weapon, targets, harm in harm_table(fight, MOST_ROWS)
    ]
