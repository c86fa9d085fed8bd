"""A `then`: its effects checked against the moment, paid for, and run in order."""

from __future__ import annotations

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import listing
from roundkeeper.houserules.effects.counters import CounterEffect, Unpaid, shortfall
from roundkeeper.houserules.effects.groups import only_self
from roundkeeper.houserules.effects.simple import SIMPLE_EFFECTS, TALLY_EFFECTS, Aim, Effect, Site, roll_of
from roundkeeper.houserules.effects.tables import compile_table
from roundkeeper.houserules.moments import MOMENTS, Moment, where
from roundkeeper.houserules.scene import Reader, Scene
from roundkeeper.houserules.scope import Scope
from roundkeeper.model.file_value import FileValue

_ON_SOMEONE = ("status", "give", "clear", "spend", "gain", "reset", "damage", "heal", "attack")
# Keys that only qualify an effect, with the effects that each can qualify.
QUALIFIERS = {
    "rounds": ("give",),
    "amount": ("spend", "gain"),
    "table": ("roll",),
    "who": (*_ON_SOMEONE, "roll"),
    "having": (*_ON_SOMEONE, "roll"),
}


class Block:
    """A list of effects. `aim` is the `roll` whose table it is a row of, which lends it `who` and `having`."""

    def __init__(self, scope: Scope, entry: FileValue, aim: Aim | None = None) -> None:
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


def _effects_of(scope: Scope, mapping: FileValue, outer: Aim | None) -> list[tuple[Effect, FileValue]]:
    if not isinstance(mapping.value, dict):
        return []
    verbs = [key for key, entry in mapping.items() if key in EFFECTS and entry]
    is_whole = not getattr(mapping.value, "dropped", None)
    for key, entry in mapping.items():
        is_stray = key in QUALIFIERS and not any(verb in QUALIFIERS[key] for verb in verbs)
        if is_stray and is_whole and not (verbs and (key, entry.value) == ("who", "self")):
            entry.key().error(f"`{key}` goes with {listing(QUALIFIERS[key])}, in the same effect")
    aim = Aim(mapping["who"], mapping["having"])
    if outer and not aim.who:
        aim = Aim(outer.who, aim.having or outer.having)
    effects = []
    for verb in verbs:
        site = Site(scope, verb, mapping[verb], mapping, aim)
        if problem := next(filter(None, (_misplaced(site, moment, is_whole) for moment in scope.moments)), None):
            site.entry.key().error(problem)
        effects.append((EFFECTS[verb](site), site.entry))
    return effects


def _misplaced(site: Site, moment: Moment, is_whole: bool) -> str | None:
    verb = site.verb
    if moment.name == "action":
        return None if verb == "forbid" else f"only `forbid` is allowed at action; `{verb}` can go at turn_start"
    if verb == "forbid":
        return f"`forbid` cannot be used {where(moment)}, only at action"
    if verb == "hit" and moment.name != "attack_result":
        return f"`hit` cannot be used {where(moment)}, only at attack_result"
    if verb in TALLY_EFFECTS and not moment.builds:
        building = listing(name for name, other in MOMENTS.items() if other.builds)
        return f"`{verb}` changes a tally, and there is none {where(moment)}; use {building}"
    if verb in TALLY_EFFECTS and verb != "add" and site.scope.after_roll:
        return f"`{verb}` comes too late once the dice are seen; with `after_roll: true` a rule can only `add`"
    if verb in _ON_SOMEONE and moment.name == "attack_result" and not site.aim.who and is_whole:
        return f"at attack_result `{verb}` must say `who`, such as `who: attacker` or `who: target`"
    return None


def _roll(site: Site) -> Effect:
    roll, source, table = roll_of(site), site.source, site.mapping["table"]
    if not table and not site.mapping.value.dropped:
        site.entry.key().error("`roll` needs a `table` of effects beside it, as in {roll: 1d6, table: {1-3: ...}}")
    row_for = compile_table((key, row, Block(site.scope, row, site.aim)) for key, row in table.items())

    def look_up(scene: Scene) -> None:
        tally = roll(scene)
        row = row_for(tally.total)
        lacking = row.shortfall(scene, rolling=False) if row and row.costs_something else None
        scene.fight.report(tally, source, "to no effect" if row is None else f"but {lacking}" if lacking else "")
        if row and not lacking and not (row.rolls_its_cost and row.shortfall(scene)):
            row.run(scene)

    return look_up


EFFECTS = SIMPLE_EFFECTS | {"roll": _roll}
