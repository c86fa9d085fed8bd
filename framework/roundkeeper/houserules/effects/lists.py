"""A `then`: its effects checked against the moment, paid for, and run in order."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from roundkeeper.common.audience import names_behind
from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import listing
from roundkeeper.houserules.context import Context, Stopped
from roundkeeper.houserules.effects.catalog import EFFECTS, GOES_WITH
from roundkeeper.houserules.effects.counters import CounterEffect, shortfall
from roundkeeper.houserules.effects.definitions import Runner
from roundkeeper.houserules.effects.selection import Selection, selection_of
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.whom import only_self
from roundkeeper.houserules.functions import of_a_context
from roundkeeper.houserules.moments import Moment
from roundkeeper.houserules.scope import Scope
from roundkeeper.model.file_value import FileValue

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight


class EffectList:
    """A compiled list of effects. `selection` is that of the `roll` or the `check` that it belongs to."""

    def __init__(self, scope: Scope, entry: FileValue, selection: Selection | None = None) -> None:
        self._rule = scope.rule
        effects: list[Code] = []
        counted: list[tuple[CounterEffect, FileValue]] = []
        # What it lets is for itself and the lists within it.
        outer_lets, scope = scope.lets, replace(scope)
        listed = [written for mapping in entry for written in _written_effects(scope, mapping, selection)]
        is_alone = sum(written.verb not in ("spend", "note") for written in listed) == 1
        for written in listed:
            read = len(scope.unsettled)
            effect = EFFECTS[written.verb].compile(written._replace(is_alone=is_alone))
            effects += (
                Code("entry = {}", written.entry),
                effect if isinstance(effect, Code) else Code("{}(context)", effect),
            )
            # Where whom it acts on or what it costs is unsettled, that is known only when its turn comes.
            if isinstance(effect, CounterEffect) and outer_lets.issuperset(scope.unsettled[read:]):
                counted.append((effect, written.entry))
        while counted and counted[-1][0].verb != "spend":
            counted.pop()
        self._bill = [effect for effect, _ in counted]
        self._bill_entry = counted[-1][1] if counted else entry
        self.costs_something = bool(counted)
        self.rolls_its_cost = any(effect.amount.has_dice for effect in self._bill)
        self.code = lines(
            under("try:", *effects or [Code("pass")]),
            under("except FormulaError as error:", Code("raise {}(error, entry) from None", self._rule.failure)),
            under(Code("except {} as stopped:", Stopped), Code("{}(fight, *stopped.args)", self._give_up)),
        )

    def first_cost(self) -> tuple[str, int] | None:
        """The counter and the amount, where it begins with a fixed cost to self."""
        first = self._bill[0] if self._bill else None
        if first and first.verb == "spend" and first.group is only_self and type(first.amount.constant) is int:
            return first.counter, first.amount.constant
        return None

    def may_afford(self) -> Code | None:
        """A quick test that is false only where the first cost certainly cannot be met."""
        if (first := self.first_cost()) is None:
            return None
        return Code("(me.counters[{}] >= {})", *first)

    def shortfall(self, context: Context, rolling: bool = True) -> str | None:
        """Why it cannot be paid for, if it cannot. Unless `rolling`, a cost in dice counts for nothing."""
        try:
            return shortfall(self._bill, context, rolling)
        except FormulaError as error:
            raise self._rule.failure(error, self._bill_entry) from None

    @cached_property
    def run(self) -> Runner:
        return of_a_context(self.code)

    def run_if_paid(self, context: Context) -> None:
        if lacking := self.costs_something and (self.shortfall(context, rolling=False) or self.shortfall(context)):
            self._give_up(context.fight, lacking)
        else:
            self.run(context)

    def _give_up(self, fight: Fight, reason: str) -> None:
        fight.note(f"{self._rule.name} goes no further: {reason}.", names_behind(reason), private=True)


def _written_effects(scope: Scope, mapping: FileValue, outer: Selection | None) -> list[WrittenEffect]:
    if not isinstance(mapping.value, dict):
        return []
    verbs = {key: entry for key, entry in mapping.items() if key in EFFECTS and entry}
    if mapping["times"]:
        # By itself it throws more of the same dice.
        verbs.setdefault("dice", mapping["times"])
    is_whole = not getattr(mapping.value, "dropped", None)
    for key, entry in mapping.items():
        is_stray = key in GOES_WITH and not any(verb in GOES_WITH[key] for verb in verbs)
        if is_stray and is_whole and not (verbs and (key, entry.value) == ("who", "self")):
            entry.key().error(f"`{key}` goes with {listing(GOES_WITH[key])}, in the same effect")
    selection = selection_of(mapping, outer)
    listed = [WrittenEffect(scope, verb, entry, mapping, selection, EffectList) for verb, entry in verbs.items()]
    for written in listed:
        if problem := next(filter(None, (_misplaced(written, moment, is_whole) for moment in scope.moments)), None):
            written.entry.key().error(problem)
    return listed


def _misplaced(written: WrittenEffect, moment: Moment, is_whole: bool) -> str | None:
    if problem := EFFECTS[written.verb].out_of_place(moment, written.scope.after_roll):
        return problem
    names_nobody = is_whole and not (written.selection.who or written.scope.has_one_self)
    if moment.name == "attack_result" and names_nobody and written.verb in GOES_WITH["who"] and written.verb != "roll":
        return f"at attack_result `{written.verb}` must say `who`, such as `who: attacker` or `who: target`"
    return None
