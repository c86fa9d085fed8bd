"""What `then` does: each effect checked against its moment, and compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from roundkeeper.common.errors import FormulaError, Refused, RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.dice.dice import Amount, Dice
from roundkeeper.engine.tally import Tally
from roundkeeper.houserules.counters import CounterEffect, Unpaid, shortfall
from roundkeeper.houserules.facts import COMBATANT_ROOTS
from roundkeeper.houserules.formulas import Formula, compile_amount
from roundkeeper.houserules.groups import Group, compile_group, only_self
from roundkeeper.houserules.moments import IN_A_RULING, MOMENTS, Moment, where
from roundkeeper.houserules.scene import Reader, Scene
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.houserules.tables import compile_table
from roundkeeper.model.entry import Entry

Effect: TypeAlias = Callable[[Scene], None]

_TALLY_EFFECTS = ("add", "multiply", "set", "at_least", "at_most")
_ON_SOMEONE = ("status", "give", "clear", "spend", "gain", "reset", "damage", "heal", "attack")
# Keys that only qualify an effect, with the effects that each can qualify.
QUALIFIERS = {
    "rounds": ("give",),
    "amount": ("spend", "gain"),
    "table": ("roll",),
    "who": (*_ON_SOMEONE, "roll"),
    "having": (*_ON_SOMEONE, "roll"),
}
_ONE = Formula(lambda _: 1, 1)


class Block:
    """A list of effects. `aim` is the `roll` whose table it is a row of, which lends it `who` and `having`."""

    def __init__(self, scope: Scope, entry: Entry, aim: _Aim | None = None) -> None:
        self._owner = scope.owner
        self._effects = [effect for mapping in entry for effect in _effects_of(scope, mapping, aim)]
        counted = [(effect, at) for effect, at in self._effects if isinstance(effect, CounterEffect)]
        while counted and counted[-1][0].verb != "spend":
            counted.pop()
        self._bill = [effect for effect, _ in counted]
        self._bill_entry = counted[-1][1] if counted else entry
        self.costs_something = bool(counted)
        self.rolls_its_cost = any(effect.amount.has_dice for effect in self._bill)

    def may_afford(self) -> Reader | None:
        """A quick test that is false only where the first cost certainly cannot be met."""
        first = self._bill[0] if self._bill else None
        if (
            first is None
            or first.verb != "spend"
            or first.group is not only_self
            or type(first.amount.constant) is not int
        ):
            return None
        counter, cost = first.counter, first.amount.constant
        return lambda scene: scene.me.counters[counter] >= cost

    def shortfall(self, scene: Scene, rolling: bool = True) -> str | None:
        """Why it cannot be paid for, if it cannot. Unless `rolling`, a cost in dice counts for nothing."""
        try:
            return shortfall(self._bill, scene, rolling)
        except FormulaError as error:
            raise self._owner.failure(error, self._bill_entry) from None

    def run(self, scene: Scene) -> None:
        for effect, entry in self._effects:
            try:
                effect(scene)
            except FormulaError as error:
                raise self._owner.failure(error, entry) from None
            except Unpaid as unpaid:
                # What an earlier effect set off has taken what was there.
                scene.fight.note(f"{self._owner.name} goes no further: {unpaid}.")
                return


class _Aim(NamedTuple):
    who: Entry
    having: Entry


class _Site(NamedTuple):
    """One effect, in the mapping that holds it."""

    scope: Scope
    verb: str
    entry: Entry
    mapping: Entry
    aim: _Aim

    @property
    def source(self) -> str:
        return self.scope.owner.name

    def group(self) -> Group:
        return compile_group(self.scope, *self.aim)

    def own_roll(self, entry: Entry) -> Formula:
        formula = compile_amount(self.scope, entry)
        self.scope.owner.rolls |= formula.has_dice
        if not isinstance(formula.constant, Dice | None) and formula.constant < 0 and self.verb != "roll":
            entry.error(f"this cannot be negative{_OPPOSITES.get(self.verb, '')}")
        return formula

    def name(self, sort: str) -> str:
        complain(self.entry, self.scope.words.complaint(sort, self.entry.value))
        return self.scope.words.known(sort).spelling(self.entry.value) or ""


_OPPOSITES = {
    verb: f"; use `{opposite}` for that"
    for pair in (("spend", "gain"), ("damage", "heal"))
    for verb, opposite in (pair, pair[::-1])
}


def _effects_of(scope: Scope, mapping: Entry, outer: _Aim | None) -> list[tuple[Effect, Entry]]:
    if not isinstance(mapping.value, dict):
        return []
    verbs = [key for key, entry in mapping.items() if key in EFFECTS and entry]
    is_whole = not getattr(mapping.value, "dropped", None)
    for key, entry in mapping.items():
        is_stray = key in QUALIFIERS and not any(verb in QUALIFIERS[key] for verb in verbs)
        if is_stray and is_whole and not (verbs and (key, entry.value) == ("who", "self")):
            entry._key().error(f"`{key}` goes with {listing(QUALIFIERS[key])}, in the same effect")
    aim = _Aim(mapping["who"], mapping["having"])
    if outer and not aim.who:
        aim = _Aim(outer.who, aim.having or outer.having)
    effects = []
    for verb in verbs:
        site = _Site(scope, verb, mapping[verb], mapping, aim)
        if problem := next(filter(None, (_misplaced(site, moment, is_whole) for moment in scope.moments)), None):
            site.entry._key().error(problem)
        effects.append((EFFECTS[verb](site), site.entry))
    return effects


def _misplaced(site: _Site, moment: Moment, is_whole: bool) -> str | None:
    verb = site.verb
    if moment.name == "action":
        return None if verb == "forbid" else f"only `forbid` is allowed at action; `{verb}` can go at turn_start"
    if verb == "forbid":
        return f"`forbid` cannot be used {where(moment)}, only at action"
    if verb == "hit" and moment.name != "attack_result":
        return f"`hit` cannot be used {where(moment)}, only at attack_result"
    if verb in _TALLY_EFFECTS and not moment.builds:
        building = listing(name for name, other in MOMENTS.items() if other.builds)
        return f"`{verb}` changes a tally, and there is none {where(moment)}; use {building}"
    if verb in _TALLY_EFFECTS and verb != "add" and site.scope.after_roll:
        return f"`{verb}` comes too late once the dice are seen; with `after_roll: true` a rule can only `add`"
    if verb in _ON_SOMEONE and moment.name == "attack_result" and not site.aim.who and is_whole:
        return f"at attack_result `{verb}` must say `who`, such as `who: attacker` or `who: target`"
    return None


def _change_tally(site: _Site) -> Effect:
    formula, owner = compile_amount(site.scope, site.entry, rolled=site.verb not in ("add", "set")), site.scope.owner
    change, value, source = getattr(Tally, site.verb), formula.value, site.source

    def with_dice(scene: Scene) -> None:
        amount, hand = value(scene), scene.fight._hand
        if hand and isinstance(amount, Dice) and not owner.rolls and hand.gives(scene.me, source):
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
    if dice._code is not None and (dice._code.count < 1 or not scene.tally._takes_codes):
        return dice
    own = Tally(source, scene.me)
    own._transforms = tuple(transform for transform in scene.tally._transforms if not transform.base_only)
    own.add(dice, source)
    scene.fight.roll(own)
    scene.fight.report(own, source)
    return own.total


def _hit(site: _Site) -> Effect:
    hit, source = site.entry.value, site.source

    def overrule(scene: Scene) -> None:
        assert scene.attack is not None
        if scene.attack.hit != hit:
            scene.attack.hit = hit
            scene.fight.note(f"{source} makes it a {'hit' if hit else 'miss'}.")

    return overrule


def _forbid(site: _Site) -> Effect:
    reason = f"{site.entry.value} ({site.source})"

    def refuse(scene: Scene) -> None:
        raise Refused(reason)

    return refuse


def _note(site: _Site) -> Effect:
    text, source = site.entry.value, site.source
    return lambda scene: scene.fight.note(f"{source} ({scene.me.name}): {text}")


def _status(site: _Site) -> Effect:
    group, status, source = site.group(), site.entry.value, site.source

    def decree(scene: Scene) -> None:
        for who in group(scene):
            scene.fight.set_status(who, status, source)

    return decree


def _give(site: _Site) -> Effect:
    group, condition, source, scope = site.group(), site.name("condition"), site.source, site.scope
    lasting = site.own_roll(site.mapping["rounds"]) if site.mapping["rounds"] else None
    waits = any(moment.name != "round_start" and moment is not IN_A_RULING for moment in scope.moments)
    if lasting and lasting.constant == 0 and scope.words.ruleset._defers and waits:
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


def _clear(site: _Site) -> Effect:
    group, condition, source = site.group(), site.name("condition"), site.source

    def clear(scene: Scene) -> None:
        for who in group(scene):
            scene.fight.clear(who, condition, source)

    return clear


def _count(site: _Site) -> Effect:
    amount = site.own_roll(site.mapping["amount"]) if site.mapping["amount"] and site.verb != "reset" else _ONE
    complain(site.entry, site.scope.words.complaint("counter", site.entry.value))
    counter = site.scope.words.ruleset._counters.spelling(site.entry.value) or ""
    return CounterEffect(site.verb, counter, amount, site.group(), site.source)


def _roll_of(site: _Site) -> Callable[[Scene], Tally]:
    value, source, entry = site.own_roll(site.entry).value, site.source, site.entry

    def roll(scene: Scene) -> Tally:
        try:
            return scene.roll(value(scene), source)
        except RoundkeeperError as error:
            # The engine knows where rules stand, but not actions and rulings.
            error.place = error.place or entry._place
            raise

    return roll


def _damage(site: _Site) -> Effect:
    group, roll, source = site.group(), _roll_of(site), site.source

    def damage(scene: Scene) -> None:
        if found := group(scene):
            tally = roll(scene)
            for who in found:
                scene.fight.damage(who, tally, source)

    return damage


def _heal(site: _Site) -> Effect:
    group, roll, source = site.group(), _roll_of(site), site.source

    def heal(scene: Scene) -> None:
        if found := group(scene):
            tally = roll(scene)
            for who in found:
                scene.fight.heal(who, tally, source)
                # The log tells of the dice once.
                tally = scene.roll(tally.total, source) if len(found) > 1 else tally

    return heal


def _attack(site: _Site) -> Effect:
    who, having = site.aim
    # Where only the attacked are picked from many, it is they whom `having` narrows.
    narrows_whom = (who.value or "self") in COMBATANT_ROOTS and site.entry.value not in COMBATANT_ROOTS
    attackers = compile_group(site.scope, who, None if narrows_whom else having)
    targets = compile_group(site.scope, site.entry, having if narrows_whom else None)
    if (who.value or "self") == site.entry.value in COMBATANT_ROOTS and not site.mapping["who"]._dropped:
        site.entry.error(f"{site.entry.value} would attack itself; say with `who` who makes the attack")

    def attack(scene: Scene) -> None:
        for attacker in attackers(scene):
            for target in targets(scene):
                if target is not attacker:
                    scene.fight.attack(attacker, target)

    return attack


def _roll(site: _Site) -> Effect:
    roll, source, table = _roll_of(site), site.source, site.mapping["table"]
    if not table and not site.mapping.value.dropped:
        site.entry._key().error("`roll` needs a `table` of effects beside it, as in {roll: 1d6, table: {1-3: ...}}")
    row_for = compile_table((key, row, Block(site.scope, row, site.aim)) for key, row in table.items())

    def look_up(scene: Scene) -> None:
        tally = roll(scene)
        row = row_for(tally.total)
        lacking = row.shortfall(scene, rolling=False) if row and row.costs_something else None
        scene.fight.report(tally, source, "to no effect" if row is None else f"but {lacking}" if lacking else "")
        if row and not lacking and not (row.rolls_its_cost and row.shortfall(scene)):
            row.run(scene)

    return look_up


EFFECTS: dict[str, Callable[[_Site], Effect]] = {
    **dict.fromkeys(_TALLY_EFFECTS, _change_tally),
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
    "roll": _roll,
}
