"""Finding whom a step names."""

from __future__ import annotations

from collections.abc import Iterable

from roundkeeper.common.errors import Refused
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import Engine
from roundkeeper.engine.steps.command import Named


def find_combatant(engine: Engine, named: Named) -> Combatant:
    combatant = engine.fight[named.name]
    if combatant in engine.roster.absent:
        raise Refused(f"{combatant.name} has left the fight", named.place, about=combatant)
    return combatant


def find_all(engine: Engine, names: Iterable[Named]) -> list[Combatant]:
    """Each once, however often it is named."""
    return list(dict.fromkeys(find_combatant(engine, name) for name in names))
