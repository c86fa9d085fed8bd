"""The attacks that tactics try, and the weapon that they make them with."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.blasts import friends_and_foes
from roundkeeper.engine.tactics.harm import harms_between
from roundkeeper.engine.tactics.wording import explain
from roundkeeper.model.sheets import Weapon, sheet_details, weapon_details


def attack_on(actor: Combatant, weapon: Weapon, target: Combatant, foes: Sequence[Combatant]) -> Step:
    most: int = weapon_details(weapon).most_targets
    return Step("attack", actor, (target,) if most == 1 else reached(target, foes, most), weapon)


def reached(target: Combatant, others: Sequence[Combatant], most: int) -> Sequence[Combatant]:
    """The target, and as many of the others in its zone as an area takes in."""
    return [target, *islice(filter(lambda other: other is not target and other.zone is target.zone, others), most - 1)]


def usual_weapons(engine: Engine, actor: Combatant, target: Combatant, foes: Sequence[Combatant]) -> Sequence[Weapon]:
    """The actor's weapons, in the order in which it tries them."""
    details, weapons = sheet_details(actor.sheet), actor.sheet.weapons
    if details.seeks_best:
        return best_weapons(engine, actor, target, foes)
    favourite = details.favourite
    return weapons if favourite is None else [favourite, *[weapon for weapon in weapons if weapon is not favourite]]


def best_weapons(engine: Engine, actor: Combatant, target: Combatant, foes: Sequence[Combatant]) -> Sequence[Weapon]:
    """The actor's weapons, the best first: by the health that the targets can expect to lose, then by damage."""
    weapons = actor.sheet.weapons
    if len(weapons) < 2:
        return weapons
    setup, pairing = engine.setup, (actor.sheet, actor.side, target.sheet, target.side)
    if engine.log is None and (known := setup.best_weapons.get(pairing)) is not None:
        return known
    is_settled = pairing[:2] in setup.first_alike and pairing[2:] in setup.first_alike
    on_the_target = harms_between(engine, actor, target)
    ranks = []
    for at, weapon in enumerate(weapons):
        health, damage = on_the_target[at].health, on_the_target[at].damage
        if (most := weapon_details(weapon).most_targets) > 1:
            is_settled = False
            for other in reached(target, foes, most)[1:]:
                harm = harms_between(engine, actor, other)[at]
                health, damage = health + harm.health, damage + harm.damage
        if engine.ground is not None and weapon_details(weapon).blast:
            for friend in friends_and_foes(engine, actor, target.zone)[0]:
                health -= harms_between(engine, actor, friend)[at].health
        ranks.append((-health, -damage, at))
    ranks.sort()
    if engine.log is not None:
        figures = ", ".join(f"{weapons[at].name} {0 - health:.2f}" for health, _, at in ranks)
        explain(engine, actor, "weapon: best", True, f"the harm to expect, aiming at {target.name}, is {figures}")
    best = [weapons[rank[2]] for rank in ranks]
    if is_settled:
        setup.best_weapons[pairing] = best
    return best
