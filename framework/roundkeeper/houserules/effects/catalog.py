"""Every effect and every key that goes beside one, gathered from the modules that define them."""

from __future__ import annotations

from roundkeeper.houserules.effects.definitions import EffectDefinition
from roundkeeper.houserules.effects.kinds import (
    attacks,
    branches,
    checks,
    choices,
    conditions,
    counters,
    flow,
    health,
    tables,
    tallies,
    turns,
    zones,
)

# In the order of the menus.
EFFECTS = {
    each.name: each
    for module in (
        tallies,
        health,
        conditions,
        counters,
        attacks,
        zones,
        turns,
        checks,
        tables,
        flow,
        branches,
        choices,
    )
    for each in vars(module).values()
    if isinstance(each, EffectDefinition)
}
DETAILS = {detail.name: detail for each in EFFECTS.values() for detail in each.details}
# The effects that each detail can go with.
GOES_WITH = {
    name: [each.name for each in EFFECTS.values() if any(detail.name == name for detail in each.details)]
    for name in DETAILS
}
