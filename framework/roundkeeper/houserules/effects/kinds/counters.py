"""Changing counters, and knowing beforehand whether it can all be paid for."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from roundkeeper.common.audience import TextAbout
from roundkeeper.common.names import fold
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combat.attacks import last_weapon
from roundkeeper.engine.combat.effects import change_counter
from roundkeeper.engine.combat.uses import UNLIMITED, change_uses, limit_of, put_uses_left, uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.houserules.context import Context, Stopped
from roundkeeper.houserules.effects.definitions import (
    AMOUNT,
    FORMULA,
    ON_SOMEONE,
    Detail,
    EffectDefinition,
    name_of,
)
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.compiler import Formula, constant_formula
from roundkeeper.houserules.formulas.whom import Selector, only_self
from roundkeeper.model.sheets import UseLimit, carried, sheet_details, weapon_details

_WEAPON = "weapon"


@dataclass(frozen=True, slots=True)
class CounterEffect:
    """A compiled change of a counter, which can be tried out beforehand. `verb` is the effect's key, such as spend."""

    verb: str
    counter: str
    amount: Formula
    group: Selector
    source: str

    @classmethod
    def at(cls, written: WrittenEffect) -> CounterEffect:
        amount = constant_formula(1) if written.verb == "reset" else written.amount()
        if written.verb == "assign":
            if not (written.mapping["to"] or written.mapping.value.dropped):
                written.entry.key().error("`assign` needs `to` beside it, as in {assign: pool, to: 3d8}")
            amount = written.roll_under("to") or amount
        rules, name = written.scope.vocabulary.rules, written.entry.value
        uses = None if name in rules.counters else _WEAPON if fold(name) == _WEAPON else rules.with_uses.spelling(name)
        counter, group = uses or written.counter(), written.selector()
        written.scope.raised += [] if written.verb == "spend" else [counter]
        if uses:
            return UsesEffect(written.verb, counter, amount, group, written.source)
        is_shared = counter in rules.side_counters and group is not only_self
        return cls(written.verb, counter, amount, _one_of_each_side(group) if is_shared else group, written.source)

    @property
    def costs_something(self) -> bool:
        return self.verb == "spend"

    @property
    def rolls_its_cost(self) -> bool:
        return self.amount.has_dice and self.verb != "assign"

    def is_foreseeable(self, unknown: set[str]) -> bool:
        if unknown and (self.counter in unknown or self.amount.constant is None):
            return False
        return self.verb != "assign" or not self.amount.has_dice

    def __call__(self, context: Context) -> None:
        if group := self.group(context):
            amount = context.costs.pop(id(self), None) if context.costs else None
            if amount is None:
                amount = context.whole(self.amount.value(context), self.source)
            for who in group:
                self.apply(context, who, self.change(context, who, amount))
        elif self.verb == "spend":
            raise self.nobody_to_pay()

    def held(self, context: Context, who: Combatant) -> int:
        held: int = who.counters.get(self.counter, 0)
        return held

    def apply(self, context: Context, who: Combatant, change: int) -> None:
        change_counter(context.engine, who, self.counter, change, self.source, change < 0 and self.verb == "spend")

    def put(self, context: Context, who: Combatant, value: int) -> None:
        """For trying it out, so nothing is logged, and nobody is left with a creature's counter at 0."""
        who.counters[self.counter] = value
        if not value and self.counter not in who.sheet.counters:
            del who.counters[self.counter]
        elif self.counter in context.engine.rules.side_counters:
            context.engine.lineup.share_counter(who, self.counter)

    def nobody_to_pay(self) -> Stopped:
        return Stopped(f"there is nobody to pay the {self.counter.replace('_', ' ')}")

    def change(self, context: Context, who: Combatant, amount: int) -> int:
        if self.verb in ("reset", "assign"):
            return (amount if self.verb == "assign" else self.full(context, who)) - self.held(context, who)
        if self.verb == "gain":
            return amount
        if self.held(context, who) < amount:
            held = f"{self.held(context, who)} {self.counter.replace('_', ' ')}"
            raise Stopped(TextAbout(f"{who.name} has {held} and needs {amount}", who))
        return -amount

    def full(self, context: Context, who: Combatant) -> int:
        if self.counter not in context.engine.rules.side_counters:
            return sheet_details(who.sheet).resets_to.get(self.counter, 0)
        side = (each for each in context.engine.lineup.everyone if each.side == who.side)
        return max(sheet_details(each.sheet).resets_to[self.counter] for each in side)

    def foreseen(self, context: Context, rolling: bool) -> int:
        """Dice are rolled now and kept for the effect itself, or else count for nothing."""
        amount = self.amount.value(context)
        if not isinstance(amount, Dice):
            return context.whole(amount, self.source)
        if not rolling:
            return 0
        context.costs = (context.costs or {}) | {id(self): context.whole(amount, self.source)}
        return context.costs[id(self)]


class UsesEffect(CounterEffect):
    """The same change, to what is left of a weapon or an action. `weapon` is the one at hand, or else the last used."""

    __slots__ = ()

    def _limit(self, context: Context, who: Combatant) -> UseLimit | None:
        if self.counter != _WEAPON:
            return limit_of(who, self.counter)
        attack = context.attack
        weapon = attack.weapon if attack and attack.attacker is who else last_weapon(context.engine, who)
        return weapon_details(weapon).limit if weapon else None

    def held(self, context: Context, who: Combatant) -> int:
        if limit := self._limit(context, who):
            return uses_left(who, limit)
        return UNLIMITED if self.counter == _WEAPON or carried(who.sheet, self.counter) else 0

    def full(self, context: Context, who: Combatant) -> int:
        return limit.uses if (limit := self._limit(context, who)) else 0

    def apply(self, context: Context, who: Combatant, change: int) -> None:
        if limit := self._limit(context, who):
            change_uses(context.engine, who, limit, change, self.source, change < 0 and self.verb == "spend")
        elif self.counter != _WEAPON and self.verb != "spend":
            context.fight.note(f"{who.name} has no {self.counter} whose uses are counted.", who, private=True)

    def put(self, context: Context, who: Combatant, value: int) -> None:
        if limit := self._limit(context, who):
            put_uses_left(who, limit, value)


class Fork(ABC):
    """An effect whose cost depends on which way it goes. `reads` are the lets that decide the way."""

    reads: Sequence[str]
    costs_something: bool
    rolls_its_cost: bool

    @abstractmethod
    def bill(self, context: Context) -> Sequence[BillItem] | None:
        """That of the way that it would go now, or None if only the dice can tell."""


class BillItem(NamedTuple):
    """One effect in working out a cost. If it cannot be tried out, the counters that it `may_raise` are unknown."""

    effect: CounterEffect | Fork | None
    # The lets that it needs.
    reads: frozenset[str]
    may_raise: frozenset[str]


def _change_in_words(said: EffectWording) -> str:
    amount = said.said("amount") if "amount" in said.mapping else "1"
    amount = "all" if said.verb == "spend" and amount == said.fills("{whose} {value}") else amount
    return said.fills(f"<take {{amount}} from|add {{amount}} to> {_held(said)}", said.verb == "spend", amount=amount)


def _held(said: EffectWording) -> str:
    """The template for a counter, or for the uses of a weapon or an action."""
    rules = said.wording.vocabulary.rules if said.wording.vocabulary else None
    if fold(said.value) == _WEAPON:
        return "{whose} weapon's uses"
    is_uses = rules and said.value in rules.with_uses and said.value not in rules.counters
    return "{whose} uses of {value}" if is_uses else "{whose} {value}"


def _change(name: str, **about: Any) -> EffectDefinition:
    return EffectDefinition(name, name_of("counter or use"), CounterEffect.at, **about)


_SPEND = _change(
    "spend",
    label="spend",
    help="Takes from this counter, or from the uses of a weapon or an action. The rule fires only if this can be paid.",
    words=_change_in_words,
    details=(AMOUNT, *ON_SOMEONE),
)
_GAIN = _change(
    "gain",
    label="gain",
    help="Adds to this counter, which is a number on the sheet such as arrows.",
    words=_change_in_words,
    details=(AMOUNT, *ON_SOMEONE),
)
_RESET = _change(
    "reset",
    label="refill",
    help="Puts this counter back to its starting value.",
    words=lambda said: said.fills(f"put {_held(said)} back to the starting amount"),
    details=ON_SOMEONE,
)
_ASSIGN = _change(
    "assign",
    label="set the counter",
    help="Sets this counter to the value of `to`.",
    words=lambda said: said.fills(f"set {_held(said)} to {{to}}", to=said.said("to")),
    details=(Detail("to", FORMULA, "to", "The counter's new value. Less than 0 counts as 0.", "1"), *ON_SOMEONE),
    starts_with={"to": "1"},
)


def _one_of_each_side(group: Selector) -> Selector:
    return lambda context: list({who.side: who for who in reversed(group(context))}.values())[::-1]


def _foreseeable(
    bill: Sequence[BillItem], lets: frozenset[str], context: Context, unknown: set[str]
) -> Iterator[CounterEffect]:
    """The changes that would be made, in order. Whatever may depend on an `unknown` counter is left to its turn."""
    for effect, reads, may_raise in bill:
        if isinstance(effect, CounterEffect) and reads <= lets and effect.is_foreseeable(unknown):
            yield effect
        elif isinstance(effect, Fork) and reads <= lets and not unknown and (taken := effect.bill(context)) is not None:
            yield from _foreseeable(taken, lets, context, unknown)
        else:
            unknown |= may_raise


def shortfall(bill: Sequence[BillItem], lets: frozenset[str], context: Context, rolling: bool) -> str | None:
    """Try the effects in order and take them back, so that each sees what those before it leave."""
    before: list[tuple[Combatant, CounterEffect, int]] = []
    try:
        for effect in _foreseeable(bill, lets, context, set()):
            if group := effect.group(context):
                amount = effect.foreseen(context, rolling)
                for who in group:
                    before.append((who, effect, held := effect.held(context, who)))
                    effect.put(context, who, held + effect.change(context, who, amount))
            elif effect.verb == "spend":
                raise effect.nobody_to_pay()
    except Stopped as unpaid:
        reason: str = unpaid.args[0]
        return reason
    finally:
        for who, effect, value in reversed(before):
            effect.put(context, who, value)
    return None
