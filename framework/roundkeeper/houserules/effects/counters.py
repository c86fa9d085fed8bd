"""Spending, gaining and resetting counters, and knowing beforehand whether it can all be paid for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combatant import Combatant
from roundkeeper.houserules.effects.groups import Group
from roundkeeper.houserules.formulas.compiler import Formula
from roundkeeper.houserules.scene import Scene
from roundkeeper.model.sheets import sheet_details


class Unpaid(Exception):
    """A cost that cannot be met. Its arguments are who, the counter, and the cost."""

    def __str__(self) -> str:
        who, counter, cost = self.args
        return f"{who.name} has {who.counters[counter]} {counter.replace('_', ' ')} and needs {cost}"


@dataclass(frozen=True, slots=True)
class CounterEffect:
    """`verb` is spend, gain or reset."""

    verb: str
    counter: str
    amount: Formula
    group: Group
    source: str

    def __call__(self, scene: Scene) -> None:
        if group := self.group(scene):
            amount = scene.costs.get(id(self)) if scene.costs else None
            if amount is None:
                amount = scene.whole(self.amount.value(scene), self.source)
            for who in group:
                scene.fight.gain(who, self.counter, self.change(who, amount), self.source)

    def change(self, who: Combatant, amount: int) -> int:
        if self.verb == "reset":
            return sheet_details(who.sheet).resets_to[self.counter] - who.counters[self.counter]
        if self.verb == "gain":
            return amount
        if who.counters[self.counter] < amount:
            raise Unpaid(who, self.counter, amount)
        return -amount

    def foreseen(self, scene: Scene, rolling: bool) -> int:
        """Dice are rolled now and kept for the effect itself, or else count for nothing."""
        amount = self.amount.value(scene)
        if not isinstance(amount, Dice):
            return scene.whole(amount, self.source)
        if not rolling:
            return 0
        scene.costs = (scene.costs or {}) | {id(self): scene.whole(amount, self.source)}
        return scene.costs[id(self)]


def shortfall(effects: Sequence[CounterEffect], scene: Scene, rolling: bool) -> str | None:
    """Try the effects in order and take them back, so that each sees what those before it leave."""
    before: list[tuple[Combatant, str, int]] = []
    try:
        for effect in effects:
            if group := effect.group(scene):
                amount = effect.foreseen(scene, rolling)
                for who in group:
                    before.append((who, effect.counter, who.counters[effect.counter]))
                    who.counters[effect.counter] += effect.change(who, amount)
            elif effect.verb == "spend":
                return f"there is nobody to pay the {effect.counter.replace('_', ' ')}"
    except Unpaid as unpaid:
        return str(unpaid)
    finally:
        for who, counter, value in reversed(before):
            who.counters[counter] = value
    return None
