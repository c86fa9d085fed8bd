"""From the attack roll to the damage that a hit deals."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from roundkeeper.engine import effects
from roundkeeper.engine.log import builders
from roundkeeper.engine.records import Attack, Damage, Step
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.model.sheets import DEAD

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight


def resolve(fight: Fight, step: Step) -> None:
    attacker, targets, weapon, fields = step.by, step.targets, step.weapon, step.fields
    assert weapon is not None
    hooks, log = fight._hooks, fight._log
    # The attack's line goes before those of whatever its rules set off.
    line = len(log) if log is not None else 0
    roll = Tally("attack", attacker)
    attack = Attack(attacker, targets[0], weapon, roll, fields)
    fight.roll(roll, attack)
    for target in targets:
        if target is not attack.target:
            if target.status == DEAD:
                continue
            attack = Attack(attacker, target, weapon, roll, fields)
        attack.defense = defense = Tally("defense", target)
        fight.roll(defense, attack)
        target.attacked += 1
        hit = decide(fight, attack) if (decide := hooks.attack_hits) else None
        attack.hit = roll.total >= defense.total if hit is None else hit
        if log is not None:
            fight._trace.append((attack, fight._causes))
        if attack_result := hooks.attack_result:
            attack_result(fight, attacker, attack)
        if log is not None:
            fight._tell(partial(builders.attacked, attack, defense), line)
        attacker._attacks += 1
        if attack.hit:
            attacker._hits += 1
            _strike(fight, attack)
        if log is not None:
            line = len(log)


def _strike(fight: Fight, attack: Attack) -> None:
    weapon, target = attack.weapon, attack.target
    roll = Tally("damage", attack.attacker)
    attack.damage = damage = Damage(target, weapon.name, roll, attack, fight._causes)
    dice = weapon._damage
    roll.start(dice(fight, attack) if callable(dice) else dice, weapon.name)
    fight.roll(roll, attack)
    damage.armor = armor = Tally("armor", target)
    armor.start(target.sheet.armor(weapon), "Armor")
    fight.roll(armor, attack)
    effects.deal(fight, damage, roll.total - armor.total if roll.total > armor.total else 0)
