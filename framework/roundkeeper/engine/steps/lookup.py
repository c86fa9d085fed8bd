"""Finding whom a step names."""

from __future__ import annotations

from collections.abc import Iterable

from roundkeeper.common.errors import Refused
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.inputs.command import WrittenName
from roundkeeper.engine.state.core import Engine


def find_combatant(engine: Engine, named: WrittenName) -> Combatant:
    combatant = engine.fight[named.name]
    if combatant in engine.lineup.absent:
        raise Refused(f"{combatant.name} has left the fight", named.place, about=combatant)
    return combatant


def find_all(engine: Engine, names: Iterable[WrittenName]) -> list[Combatant]:
    """The combatants with these names, each once however often it is named."""
    return list(dict.fromkeys(find_combatant(engine, name) for name in names))
