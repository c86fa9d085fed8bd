"""Spending, gaining and resetting counters, and knowing beforehand whether it can all be paid for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from roundkeeper.common.audience import TextAbout
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.effects import change_counter
from roundkeeper.houserules.effects.groups import Group, only_self
from roundkeeper.houserules.effects.site import Site
from roundkeeper.houserules.formulas.compiler import Formula, constant_formula
from roundkeeper.houserules.scene import Scene, Stopped
from roundkeeper.model.sheets import sheet_details


@dataclass(frozen=True, slots=True)
class CounterEffect:
    """`verb` is spend, gain or reset."""

    verb: str
    counter: str
    amount: Formula
    group: Group
    source: str

    @classmethod
    def at(cls, site: Site) -> CounterEffect:
        amount = constant_formula(1) if site.verb == "reset" else site.amount()
        counter, group = site.counter(), site.group()
        is_shared = counter in site.scope.words.rules.side_counters and group is not only_self
        return cls(site.verb, counter, amount, _one_of_each_side(group) if is_shared else group, site.source)

    def __call__(self, scene: Scene) -> None:
        if group := self.group(scene):
            amount = scene.costs.get(id(self)) if scene.costs else None
            if amount is None:
                amount = scene.whole(self.amount.value(scene), self.source)
            for who in group:
                change = self.change(scene, who, amount)
                change_counter(
                    scene.engine, who, self.counter, change, self.source, change < 0 and self.verb == "spend"
                )
        elif self.verb == "spend":
            raise self.nobody_to_pay()

    def nobody_to_pay(self) -> Stopped:
        return Stopped(f"there is nobody to pay the {self.counter.replace('_', ' ')}")

    def change(self, scene: Scene, who: Combatant, amount: int) -> int:
        if self.verb == "reset":
            return self.full(scene, who) - who.counters[self.counter]
        if self.verb == "gain":
            return amount
        if who.counters[self.counter] < amount:
            held = f"{who.counters[self.counter]} {self.counter.replace('_', ' ')}"
            raise Stopped(TextAbout(f"{who.name} has {held} and needs {amount}", who))
        return -amount

    def full(self, scene: Scene, who: Combatant) -> int:
        if self.counter not in scene.engine.rules.side_counters:
            return sheet_details(who.sheet).resets_to[self.counter]
        side = (each for each in scene.engine.roster.everyone if each.side == who.side)
        return max(sheet_details(each.sheet).resets_to[self.counter] for each in side)

    def foreseen(self, scene: Scene, rolling: bool) -> int:
        """Dice are rolled now and kept for the effect itself, or else count for nothing."""
        amount = self.amount.value(scene)
        if not isinstance(amount, Dice):
            return scene.whole(amount, self.source)
        if not rolling:
            return 0
        scene.costs = (scene.costs or {}) | {id(self): scene.whole(amount, self.source)}
        return scene.costs[id(self)]


def _one_of_each_side(group: Group) -> Group:
    return lambda scene: list({who.side: who for who in reversed(group(scene))}.values())[::-1]


def _put(scene: Scene, who: Combatant, counter: str, value: int) -> None:
    who.counters[counter] = value
    if counter in scene.engine.rules.side_counters:
        scene.engine.roster.share_counter(who, counter)


def shortfall(effects: Sequence[CounterEffect], scene: Scene, rolling: bool) -> str | None:
    """Try the effects in order and take them back, so that each sees what those before it leave."""
    before: list[tuple[Combatant, str, int]] = []
    try:
        for effect in effects:
            if group := effect.group(scene):
                amount = effect.foreseen(scene, rolling)
                for who in group:
                    before.append((who, effect.counter, who.counters[effect.counter]))
                    _put(scene, who, effect.counter, who.counters[effect.counter] + effect.change(scene, who, amount))
            elif effect.verb == "spend":
                raise effect.nobody_to_pay()
    except Stopped as unpaid:
        reason: str = unpaid.args[0]
        return reason
    finally:
        for who, counter, value in reversed(before):
            _put(scene, who, counter, value)
    return None
