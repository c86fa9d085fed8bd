"""Each effect, compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.dice.dice import Amount, Dice, structure_of
from roundkeeper.engine.rolls.tally import Tally, makings_of
from roundkeeper.houserules.effects.counters import CounterEffect
from roundkeeper.houserules.effects.groups import Group, charged, compile_group
from roundkeeper.houserules.formulas.compiler import Formula, compile_amount
from roundkeeper.houserules.formulas.facts import COMBATANT_ROOTS
from roundkeeper.houserules.moments import IN_A_RULING
from roundkeeper.houserules.scene import Scene
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.file_value import FileValue

Effect: TypeAlias = Callable[[Scene], None]

TALLY_EFFECTS = ("add", "multiply", "set", "at_least", "at_most")
_AFTER_DAMAGE = ("damage_taken", "after_damage", "defeated")
_AFTER_HEALING = ("healing", "after_healing")
_IN_ATTACK = ("attack_roll", "defense", "skill_roll", "attack_result", "damage_roll", "armor", *_AFTER_DAMAGE)
_OPPOSITES = {"spend": "gain", "gain": "spend", "damage": "heal", "heal": "damage"}
_ONE = Formula(lambda _: 1, 1)


class Aim(NamedTuple):
    who: FileValue
    having: FileValue


class Site(NamedTuple):
    """One effect, in the mapping that holds it."""

    scope: Scope
    verb: str
    entry: FileValue
    mapping: FileValue
    aim: Aim

    @property
    def source(self) -> str:
        return self.scope.owner.name

    def group(self) -> Group:
        group = compile_group(self.scope, *self.aim)
        self.scope.groups += [] if self.verb == "spend" else [group]
        return group

    def own_roll(self, entry: FileValue) -> Formula:
        formula = compile_amount(self.scope, entry)
        self.scope.owner.rolls |= formula.has_dice
        if not isinstance(formula.constant, Dice | None) and formula.constant < 0 and self.verb != "roll":
            opposite = _OPPOSITES.get(self.verb)
            entry.error("this cannot be negative" + (f"; use `{opposite}` for that" if opposite else ""))
        return formula

    def name(self, sort: str) -> str:
        complain(self.entry, self.scope.words.complaint(sort, self.entry.value))
        return self.scope.words.known(sort).spelling(self.entry.value) or ""


def _change_tally(site: Site) -> Effect:
    formula, owner = compile_amount(site.scope, site.entry, rolled=site.verb not in ("add", "set")), site.scope.owner
    change, value, source = getattr(Tally, site.verb), formula.value, site.source

    def with_dice(scene: Scene) -> None:
        amount, inputs = value(scene), scene.engine.step.inputs
        if inputs and isinstance(amount, Dice) and not owner.rolls and inputs.gives(scene.me, source):
            amount = _rolled_apart(scene, amount, source)
        change(scene.tally, amount, source)

    if formula.has_dice:
        return with_dice
    if (constant := formula.constant) is not None:
        return lambda scene: change(scene.tally, constant, source)
    return lambda scene: change(scene.tally, value(scene), source)


def _rolled_apart(scene: Scene, dice: Dice, source: str) -> Amount:
    """Dice that a step gave under the rule's name. They explode, or whatever else, as the tally's own would."""
    assert scene.tally is not None
    code, makings = structure_of(dice).code, makings_of(scene.tally)
    if code is not None and (code.count < 1 or not makings.takes_codes):
        return dice
    own = Tally(source, scene.me)
    for transform in makings.transforms:
        if not transform.base_only:
            own.transform(transform.source, times=transform.times, modifiers=transform.modifiers)
    own.add(dice, source)
    scene.fight.roll(own)
    scene.fight.report(own, source)
    return own.total


def _hit(site: Site) -> Effect:
    hit, source = site.entry.value, site.source

    def overrule(scene: Scene) -> None:
        assert scene.attack is not None
        if scene.attack.hit != hit:
            scene.attack.hit = hit
            scene.fight.note(f"{source} makes it a {'hit' if hit else 'miss'}.")

    return overrule


def _forbid(site: Site) -> Effect:
    reason = f"{site.entry.value} ({site.source})"

    def refuse(scene: Scene) -> None:
        raise Refused(reason)

    return refuse


def _note(site: Site) -> Effect:
    text, source = site.entry.value, site.source
    site.scope.groups.append(None)
    return lambda scene: scene.fight.note(f"{source} ({scene.me.name}): {text}")


def _status(site: Site) -> Effect:
    group, status, source = site.group(), site.entry.value, site.source

    def decree(scene: Scene) -> None:
        for who in group(scene):
            scene.fight.set_status(who, status, source)

    return decree


def _give(site: Site) -> Effect:
    group, condition, source, scope = site.group(), site.name("condition"), site.source, site.scope
    lasting = site.own_roll(site.mapping["rounds"]) if site.mapping["rounds"] else None
    waits = any(moment.name != "round_start" and moment is not IN_A_RULING for moment in scope.moments)
    if lasting and lasting.constant == 0 and scope.words.rules.defers and waits:
        site.mapping["rounds"].warn(
            "in this game a condition lands when the round ends, so with `rounds: 0` it is gone at once; "
            "write `rounds: 1` for it to last through the next round"
        )

    def give(scene: Scene) -> None:
        if found := group(scene):
            rounds = scene.whole(lasting.value(scene), source) if lasting else None
            for who in found:
                scene.fight.give(who, condition, source, rounds)

    return give


def _clear(site: Site) -> Effect:
    group, condition, source = site.group(), site.name("condition"), site.source

    def clear(scene: Scene) -> None:
        for who in group(scene):
            scene.fight.clear(who, condition, source)

    return clear


def _count(site: Site) -> Effect:
    amount = site.own_roll(site.mapping["amount"]) if site.mapping["amount"] and site.verb != "reset" else _ONE
    complain(site.entry, site.scope.words.complaint("counter", site.entry.value))
    counter = site.scope.words.rules.counters.spelling(site.entry.value) or ""
    return CounterEffect(site.verb, counter, amount, site.group(), site.source)


def roll_of(site: Site) -> Callable[[Scene], Tally]:
    value, source, entry = site.own_roll(site.entry).value, site.source, site.entry

    def roll(scene: Scene) -> Tally:
        try:
            return scene.roll(value(scene), source)
        except RoundkeeperError as error:
            # The engine knows where rules stand, but not actions and rulings.
            error.place = error.place or entry.place
            raise

    return roll


def _damage(site: Site) -> Effect:
    group, roll, source = charged(site.scope, site.group(), _AFTER_DAMAGE), roll_of(site), site.source

    def damage(scene: Scene) -> None:
        if found := group(scene):
            tally = roll(scene)
            for who in found:
                scene.fight.damage(who, tally, source)

    return damage


def _heal(site: Site) -> Effect:
    group, roll, source = charged(site.scope, site.group(), _AFTER_HEALING), roll_of(site), site.source

    def heal(scene: Scene) -> None:
        if found := group(scene):
            tally = roll(scene)
            for who in found:
                scene.fight.heal(who, tally, source)
                # The log tells of the dice once.
                tally = scene.roll(tally.total, source) if len(found) > 1 else tally

    return heal


def _attack(site: Site) -> Effect:
    who, having = site.aim
    # Where only the attacked are picked from many, it is they whom `having` narrows.
    narrows_whom = (who.value or "self") in COMBATANT_ROOTS and site.entry.value not in COMBATANT_ROOTS
    attackers = compile_group(site.scope, who, None if narrows_whom else having)
    targets = compile_group(site.scope, site.entry, having if narrows_whom else None)
    site.scope.groups.append(targets)
    targets = charged(site.scope, targets, _IN_ATTACK)
    if (who.value or "self") == site.entry.value in COMBATANT_ROOTS and not site.mapping["who"].dropped:
        site.entry.error(f"{site.entry.value} would attack itself; say with `who` who makes the attack")

    def attack(scene: Scene) -> None:
        for attacker in attackers(scene):
            for target in targets(scene):
                if target is not attacker:
                    scene.fight.attack(attacker, target)

    return attack


# All but `roll`, whose rows are blocks of effects themselves.
SIMPLE_EFFECTS: dict[str, Callable[[Site], Effect]] = {
    **dict.fromkeys(TALLY_EFFECTS, _change_tally),
    "hit": _hit,
    "forbid": _forbid,
    "note": _note,
    "status": _status,
    "give": _give,
    "clear": _clear,
    **dict.fromkeys(("spend", "gain", "reset"), _count),
    "damage": _damage,
    "heal": _heal,
    "attack": _attack,
}
