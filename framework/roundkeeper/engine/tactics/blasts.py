"""Weighing a blast: tactics throw none that would hurt their friends more than their foes."""

from __future__ import annotations

from roundkeeper.engine.combat.reach import action_of, caught_in
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.weighing.attacking import friends_among, may_lose_the_fight
from roundkeeper.engine.tactics.weighing.harm import harm_between, health_of
from roundkeeper.engine.tactics.weighing.means import Means, means_of_action, means_of_weapon
from roundkeeper.model.sheets import Weapon, weapon_details
from roundkeeper.model.zones import Zone


def friends_and_foes(engine: Engine, actor: Combatant, zone: Zone) -> tuple[list[Combatant], list[Combatant]]:
    """Those in a blast who count: its living friends and its standing foes, as far as it knows of them."""
    caught, hidden = caught_in(engine, actor, zone), engine.lineup.hidden
    foes = [each for each in caught if each.side != actor.side and each.standing and each not in hidden]
    friends = friends_among(engine, actor, caught)
    return friends, [each for each in foes if each not in friends] if engine.lineup.wards else foes


def is_worth_throwing(engine: Engine, actor: Combatant, weapon: Weapon, zone: Zone) -> bool:
    return _is_worse_for_foes(engine, actor, means_of_weapon(engine.rules, weapon), zone)


def _is_worse_for_foes(engine: Engine, actor: Combatant, means: Means, zone: Zone) -> bool:
    """One that takes nobody's health, such as a cloud of sleep, goes by how many it catches."""
    friends, foes = friends_and_foes(engine, actor, zone)
    if not friends or not foes:
        return bool(foes)
    if any(may_lose_the_fight(engine, actor, means, friend) for friend in friends):
        return False
    to_friends = sum([harm_between(engine, actor, means, friend).health for friend in friends])
    to_foes = sum([harm_between(engine, actor, means, foe).up_to(health_of(engine, foe)) for foe in foes])
    return to_friends <= to_foes if to_friends or to_foes else len(friends) <= len(foes)


def may_be_tried(engine: Engine, step: Step) -> bool:
    """False for a blast that does more for the other side. An action that is aimed at a friend is taken to help."""
    actor: Combatant = step.by
    if not step.targets:
        return True
    target = step.targets[0]
    if step.weapon is not None:
        is_its_blast = weapon_details(step.weapon).blast and step.weapon in actor.sheet.weapons
        return not is_its_blast or is_worth_throwing(engine, actor, step.weapon, target.zone)
    action = action_of(engine, actor, step.name)
    if not action.blast:
        return True
    if target.side != actor.side:
        return _is_worse_for_foes(engine, actor, means_of_action(actor.sheet, action), target.zone)
    friends, foes = friends_and_foes(engine, actor, target.zone)
    return len(friends) >= len(foes)
