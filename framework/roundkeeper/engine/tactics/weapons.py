"""The attacks that tactics try, and the weapon that they make them with."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.targets import reached
from roundkeeper.engine.tactics.weighing.attacking import ranked
from roundkeeper.engine.tactics.weighing.repertoire import repertoire_of
from roundkeeper.model.sheets import Weapon, sheet_details, weapon_details


def attack_on(actor: Combatant, weapon: Weapon, target: Combatant, foes: Sequence[Combatant]) -> Step:
    most: int = weapon_details(weapon).most_targets
    return Step("attack", actor, (target,) if most == 1 else reached(target, foes, most), weapon)


def usual_weapons(engine: Engine, actor: Combatant, target: Combatant, foes: Sequence[Combatant]) -> Sequence[Weapon]:
    """The actor's weapons, in the order in which it tries them."""
    details, weapons = sheet_details(actor.sheet), actor.sheet.weapons
    if details.seeks_best:
        return best_weapons(engine, actor, target, foes)
    favourite = details.favourite
    return weapons if favourite is None else [favourite, *[weapon for weapon in weapons if weapon is not favourite]]


def best_weapons(engine: Engine, actor: Combatant, target: Combatant, foes: Sequence[Combatant]) -> Sequence[Weapon]:
    """The actor's weapons, the best first. If none is of use, it gives them all, so that a refusal can say why."""
    weapons: Sequence[Weapon] = actor.sheet.weapons
    if len(weapons) < 2:
        return weapons
    repertoire = repertoire_of(engine, actor)
    options = ranked(engine, actor, repertoire, [(means, target) for means in repertoire.weapons], foes)
    return [option.means.weapon for option in options if option.means.weapon is not None] or weapons
