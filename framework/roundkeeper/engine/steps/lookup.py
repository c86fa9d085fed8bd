"""Finding whom a step names."""

from __future__ import annotations

from collections.abc import Iterable

from roundkeeper.common.errors import Refused
from roundkeeper.engine.combat.timing import waves
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.inputs.command import WrittenName
from roundkeeper.engine.state.core import Engine


def find_combatant(engine: Engine, named: WrittenName) -> Combatant:
    combatant = engine.fight[named.name]
    if combatant in engine.lineup.absent:
        raise Refused(waves.why_absent(engine, combatant), named.place, about=combatant)
    return combatant


def find_for_an_action(engine: Engine, named: WrittenName) -> Combatant:
    """An action between rounds opens the next one, so it may name those who arrive with that."""
    combatant = engine.fight[named.name]
    if combatant in engine.lineup.coming and not engine.fight.in_round and combatant in waves.due_next_round(engine):
        return combatant
    return find_combatant(engine, named)


def find_all(engine: Engine, names: Iterable[WrittenName], or_to_come: bool = False) -> list[Combatant]:
    """The combatants with these names, each once however often it is named."""
    allowed = engine.lineup.coming if or_to_come else ()
    found = (who if (who := engine.fight[each.name]) in allowed else find_combatant(engine, each) for each in names)
    return list(dict.fromkeys(found))
