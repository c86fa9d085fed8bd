"""From the attack roll to the damage that a hit deals."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Any, Final

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout
from roundkeeper.common.errors import Refused
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.combat import effects, rolling
from roundkeeper.engine.combat.uses import put_uses_left, spend_a_use, uses_left
from roundkeeper.engine.data.combatant import Combatant, Score
from roundkeeper.engine.data.records import DEFENSES_BY_RULE, ZONES_APART, Attack, Damage, Step, note_plain_armor
from roundkeeper.engine.data.tally import Tally, tally_details, was_never_started
from roundkeeper.engine.hooks.manager import EXTRA_DAMAGE
from roundkeeper.engine.log import builders
from roundkeeper.engine.log.events import ResultWorded
from roundkeeper.engine.log.recorder import Log
from roundkeeper.engine.state.core import Engine, engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import DEAD, Weapon, carried, weapon_details

# In a combatant's `state`, once it has attacked with another weapon than its first: the name, or a made-up one's data.
LAST_WEAPON: Final = "last weapon"


def resolve(fight: FightState, step: Step) -> None:
    engine = engine_of(fight)
    attacker: Combatant = step.by
    targets = step.targets
    weapon = step.weapon
    assert weapon is not None
    fields = _with_the_surprised(engine, step) if engine.lineup.surprised else step.fields
    first = Attack(attacker, targets[0], weapon, Tally("attack", attacker), fields)
    others = None if len(targets) == 1 else _on_the_others(engine, first, targets)
    if engine.ground is not None and attacker.zone is not targets[0].zone:
        for attack in [first] if others is None else [first, *others]:
            attack.state[ZONES_APART] = attacker.zone.distance_to(attack.target.zone)
    if engine.hooks.targeted is not None and not _announce(engine, [first, *(others or ())]):
        return
    if engine.step.inputs is not None and engine.hooks.defense_choices is not None:
        for attack in [first, *(others or ())]:
            _let_the_target_choose(engine, attack)
    # The attack's line goes before those of whatever its rules set off.
    line = 0 if engine.log is None else len(engine.log)
    limit = weapon_details(weapon).limit
    if limit is not None:
        spend_a_use(engine, attacker, limit)
    is_rolled = engine.hooks.attack_is_rolled is None or _is_rolled(engine, first)
    if is_rolled:
        rolling.roll(engine, first.roll, first)
    score = engine.scores[attacker]
    score.used.add(weapon.name)
    own = attacker.sheet.weapons
    if not own or weapon is not own[0] or LAST_WEAPON in attacker.state:
        is_known = weapon in own or engine.rules.ruleset.weapons.get(weapon.name) is weapon
        attacker.state[LAST_WEAPON] = weapon.name if is_known else {"name": weapon.name, **plain(weapon.fields)}
    if others is None:
        _meet_defense(engine, first, score, line, is_rolled)
    else:
        for other in others:
            other.state.update(plain(first.state) | other.state)
        _meet_defense(engine, first, score, line, is_rolled)
        for other in others:
            if other.target.status != DEAD:
                other.earlier = other.target.attacked
                _meet_defense(engine, other, score, 0 if engine.log is None else len(engine.log), is_rolled)
    # Only now, so that rules can tell an attack from hiding.
    if engine.lineup.hidden:
        effects.set_hidden(engine, attacker, False)


def _let_the_target_choose(engine: Engine, attack: Attack) -> None:
    """It is asked before the attack is rolled, so that nobody has seen a die and the answer can be taken back."""
    inputs, offered = engine.step.inputs, engine.hooks.defense_choices
    assert inputs is not None
    assert offered is not None
    if not inputs.choices.leaves_defense_to(attack.target):
        return
    ways = offered(engine.fight, attack.target, attack)
    if ways and len(ways) > 1 and (engine.hooks.attack_is_rolled is None or _is_rolled(engine, attack)):
        chosen = inputs.choices.defense(attack, {name: way[0] for name, way in ways.items()})
        attack.fields = attack.fields | dict(ways[chosen][1])


def last_weapon(engine: Engine, who: Combatant) -> Weapon | None:
    """The weapon that it last attacked with, or else its first."""
    last = who.state.get(LAST_WEAPON, "")
    if isinstance(last, dict):
        return engine.setup.reader.weapon(last)
    found: Weapon | None = carried(who.sheet, last) or engine.rules.ruleset.weapons.get(last)
    return found or next(iter(who.sheet.weapons), None)


def _is_rolled(engine: Engine, attack: Attack) -> bool:
    assert engine.hooks.attack_is_rolled is not None
    answer = engine.hooks.attack_is_rolled(engine.fight, attack)
    return answer is None or bool(answer)


def degree_of(engine: Engine, attack: Attack) -> str:
    return engine.rules.degree(attack.degree, bool(attack.hit))


def _meet_defense(engine: Engine, attack: Attack, score: Score, line: int, is_rolled: bool) -> None:
    """Do all that follows the attack roll, for one target. `line` is the place in the log for the attack's event."""
    hooks = engine.hooks
    target = attack.target
    attack.defense = defense = Tally("defense", target)
    if is_rolled:
        rolling.roll(engine, defense, attack)
        target.attacked += 1
        decide = hooks.attack_hits
        hit = None if decide is None else decide(engine.fight, attack)
        if hit is None and not (attack.roll.faces and hooks.defense is not None):
            _require_numbers_to_compare(engine, attack.roll)
        attack.hit = attack.margin >= 0 if hit is None else hit
    else:
        target.attacked += 1
        attack.hit = True
    if engine.log is not None:
        _settle_on_record(engine, engine.log, attack, defense, line)
    elif hooks.attack_result is not None:
        hooks.attack_result(engine.fight, attack.attacker, attack)
    score.attacks += 1
    if attack.hit:
        score.hits += 1
        _strike(engine, attack)
    if hooks.after_attack is not None:
        hooks.after_attack(engine.fight, attack.attacker, attack)


def _settle_on_record(engine: Engine, log: Log, attack: Attack, defense: Tally, line: int) -> None:
    fight, hooks, target = engine.fight, engine.hooks, attack.target
    log.trace.append((attack, engine.step.causes))
    if hooks.attack_result is not None:
        hooks.attack_result(fight, attack.attacker, attack)
    attacked = partial(builders.attacked, attack, defense, degree_of(engine, attack))
    log.add_with_rolls(attacked, bool(engine.step.causes), line)
    if hooks.word_result and (words := hooks.word_result(fight, attack, attack.roll)):
        log.insert(line, ResultWorded(attack.attacker.name, words, about=(target.name,)))


def _require_numbers_to_compare(engine: Engine, roll: Tally) -> None:
    """A game in which every attack hits says so through `attack_is_rolled`. In any other, that would be a slip."""
    if not roll.faces and was_never_started(roll, engine.rules.house_rules):
        raise engine.rules.game_lacks("attack_roll", "nothing calls `tally.start`, and no attack is rolled")
    if engine.hooks.defense is None and engine.hooks.before_roll is None:
        raise engine.rules.game_lacks("defense", "every attack would hit")


def reroll(engine: Engine, attack: Attack, source: str, keep: str) -> None:
    """Throw an attack again once it has hit or missed. Of several targets, only this one meets the new throw."""
    if (area := engine.step.area) is not None and attack.roll is area[0][0]:
        attack.roll = copy(attack.roll)
        area[0].append(attack.roll)
    rolling.reroll(engine, attack.roll, source, keep, attack)
    hit = engine.hooks.attack_hits(engine.fight, attack) if engine.hooks.attack_hits is not None else None
    attack.hit = attack.margin >= 0 if hit is None else hit


def defend_with(engine: Engine, attack: Attack, skill: str | None, source: str) -> None:
    """With no skill, the target is caught unaware."""
    target, unaware = attack.target, attack.fields.get("unaware") or ()
    if skill is not None:
        attack.fields = attack.fields | {DEFENSES_BY_RULE: {target.name: target.sheet.skills.spelling(skill) or skill}}
    elif unaware is not True:
        attack.fields = attack.fields | {"unaware": [*unaware, target.name]}
    what = f"defends with {attack.defend_with}" if skill is not None else "is caught unaware"
    engine.fight.note(f"{target.name} {what} ({source}).", target)


def _on_the_others(engine: Engine, first: Attack, targets: Sequence[Combatant]) -> list[Attack]:
    engine.step.area = [first.roll], targets
    return [Attack(first.attacker, each, first.weapon, first.roll, first.fields) for each in targets[1:]]


def _announce(engine: Engine, attacks: Sequence[Attack]) -> bool:
    """Tell the targets that they are attacked. False if what they did about it has ended the attack."""
    attacker = attacks[0].attacker
    could_act = attacker.can_act
    assert engine.hooks.targeted is not None
    for attack in attacks:
        engine.hooks.targeted(engine.fight, attack.target, attack)
    if (could_act and not attacker.can_act) or all(attack.target.status == DEAD for attack in attacks):
        engine.fight.note(f"{attacker.name}'s attack comes to nothing.", attacker)
        return False
    attacks[0].earlier = attacks[0].target.attacked
    return True


def redirect(engine: Engine, attack: Attack, target: Combatant, source: str) -> None:
    """Turn the attack on another target. If it has not been rolled yet, the new target's `targeted` rules run too."""
    what = "attack" if attack.defense is None else "blow"
    both, text = (target, attack.target), f"{target.name} takes the {what} meant for {attack.target.name}"
    engine.fight.note(f"{text} ({source}).", both, brief=TextAbout(f"{text}.", both))
    attack.target, attack.earlier = target, target.attacked
    if engine.ground is not None:
        attack.state[ZONES_APART] = attack.attacker.zone.distance_to(target.zone)
    if attack.defense is None and engine.hooks.targeted:
        engine.hooks.targeted(engine.fight, target, attack)


def _with_the_surprised(engine: Engine, step: Step) -> dict[str, Any]:
    if (unaware := step.fields.get("unaware") or ()) is True:
        return step.fields
    names = [each.name for each in step.targets if each in engine.lineup.surprised or each.name in unaware]
    return step.fields | {"unaware": names} if names else step.fields


def hit_again(engine: Engine, attack: Attack, source: str) -> None:
    """One more hit from the same attack roll, with its own damage and armor."""
    attacker, target = attack.attacker, attack.target
    text = f"{attacker.name} hits {target.name} again"
    engine.fight.note(
        f"{text} ({source}).", (attacker, target), brief=TextAbout(f"{target.name} is hit again.", target)
    )
    _strike(engine, attack)


def add_extra_damage(attack: Attack, amount: Amount, kind: str | None, source: str) -> None:
    """Give the hit a further part, which is rolled after its main damage. With no `kind` it has the weapon's type."""
    assert attack.damage is not None
    part = Tally(EXTRA_DAMAGE, attack.attacker)
    part.kind = kind or attack.weapon.type
    part.start(amount, f"{kind} damage for {source}" if kind else source)
    attack.damage.parts += (part,)


def _strike(engine: Engine, attack: Attack) -> None:
    weapon = attack.weapon
    target = attack.target
    roll = Tally("damage", attack.attacker)
    attack.damage = damage = Damage(target, weapon.name, roll, attack, engine.step.causes)
    details = weapon_details(weapon)
    dice = details.damage
    roll.start(dice(engine.fight, attack) if callable(dice) else dice, weapon.name, None, None)
    if details.plus:
        _add_the_weapons_parts(engine, attack)
    rolling.roll(engine, roll, attack)
    if damage.parts:
        _roll_parts(engine, attack, damage)
    worn = target.sheet.armor(weapon)
    is_seen = engine.hooks.may_change_armor or engine.log is not None or engine.step.inputs is not None
    if is_seen or type(worn) is not int or worn < 0 or worn > limits.NUMBER:
        damage.armor = armor = Tally("armor", target)
        armor.start(worn, "Armor", None, None)
        stopped = rolling.roll(engine, armor, attack)
    else:
        note_plain_armor(damage, worn, engine.step.streams[attack.attacker.name], engine.round_off)
        stopped = worn
    effects.deal(engine, damage, roll.total - stopped if roll.total > stopped else 0, False)


def _add_the_weapons_parts(engine: Engine, attack: Attack) -> None:
    for kind, dice in weapon_details(attack.weapon).plus:
        add_extra_damage(attack, dice(engine.fight, attack) if callable(dice) else dice, kind, attack.weapon.name)


def _roll_parts(engine: Engine, attack: Attack, damage: Damage) -> None:
    for part in damage.parts:
        rolling.roll(engine, part, attack)
        if engine.log is not None and part.faces:
            rolling.report(engine, part, TextAbout(tally_details(part).source, attack.attacker))


def make_free_attack(engine: Engine, step: Step) -> None:
    """Make an attack within another step. It cannot be taken back, so if it is refused its cost is returned."""
    score = engine.scores[step.by]
    counters, spent, causes = step.by.counters.copy(), score.spent.copy(), engine.step.causes
    limit = None if step.weapon is None else weapon_details(step.weapon).limit
    left = 0 if limit is None else uses_left(step.by, limit)
    try:
        resolve(engine.fight, step)
    except Refused as refusal:
        if limit is not None:
            put_uses_left(step.by, limit, left)
        step.by.counters, score.spent, engine.step.causes = counters, spent, causes
        engine.lineup.bearers.clear()
        for name in engine.rules.side_counters:
            engine.lineup.share_counter(step.by, name)
        about = None if refusal.about is None else [step.by.name, *refusal.about]
        engine.fight.note(f"{step.by.name} does nothing: {refusal.message}.", about, private=refusal.private)
