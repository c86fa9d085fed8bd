"""A `then`: its effects checked against the moment, paid for, and run in order."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from roundkeeper.common.audience import names_behind
from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold, listing
from roundkeeper.engine.fight import Fight
from roundkeeper.houserules.context import Context, Stopped
from roundkeeper.houserules.effects.catalog import EFFECTS, GOES_WITH
from roundkeeper.houserules.effects.definitions import Runner
from roundkeeper.houserules.effects.kinds.counters import BillItem, CounterEffect, Fork, shortfall
from roundkeeper.houserules.effects.selection import Selection, selection_of
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.whom import only_self
from roundkeeper.houserules.functions import of_a_context
from roundkeeper.houserules.moments import Moment
from roundkeeper.houserules.scope import Scope
from roundkeeper.houserules.triggers.order import effects_in
from roundkeeper.model.file_value import FileValue


class EffectList:
    """A compiled list of effects. `selection` is whom they act on unless they say otherwise, if not self."""

    def __init__(self, scope: Scope, entry: FileValue, selection: Selection | None = None) -> None:
        self._rule = scope.rule
        effects: list[Code] = []
        # What it does to counters, as far as that can be known before it runs.
        self.bill: list[BillItem] = []
        self._bill_entry = entry
        # What it lets is for itself and the lists within it. A cost cannot be foreseen from a name that it changes.
        self._outer_lets, scope = scope.lets - _names_given_in(entry.value), replace(scope)
        listed = [written for mapping in entry for written in _written_effects(scope, mapping, selection)]
        is_alone = sum(written.verb not in ("spend", "note") for written in listed) == 1
        for written in listed:
            read, raised = len(scope.unsettled), len(scope.raised)
            effect = EFFECTS[written.verb].compile(written._replace(is_alone=is_alone))
            effects.append(Code("entry = {}", written.entry))
            effects.append(effect if isinstance(effect, Code) else Code("{}(context)", effect))
            reads = frozenset(effect.reads if isinstance(effect, Fork) else scope.unsettled[read:])
            may_raise = frozenset(scope.raised[raised:])
            if isinstance(effect, CounterEffect | Fork) and reads <= self._outer_lets:
                self.bill.append(BillItem(effect, reads, may_raise))
                self._bill_entry = written.entry if effect.costs_something else self._bill_entry
            elif may_raise:
                self.bill.append(BillItem(None, reads, may_raise))
        costs = [at for at, item in enumerate(self.bill) if item.effect and item.effect.costs_something]
        self._costs = self.bill[: costs[-1] + 1] if costs else []
        self.costs_something = bool(costs)
        self.rolls_its_cost = any(item.effect and item.effect.rolls_its_cost for item in self._costs)
        self._unguarded = lines(
            under("try:", *effects or [Code("pass")]),
            under("except FormulaError as error:", Code("raise {}(error, entry) from None", self._rule.failure)),
        )
        self.code = lines(
            self._unguarded,
            under(Code("except {} as stopped:", Stopped), Code("{}(fight, *stopped.args)", self._give_up)),
        )

    def first_cost(self) -> tuple[str, int] | None:
        """The counter and the amount, where it begins with a fixed cost to self."""
        first = self._costs[0].effect if self._costs else None
        if type(first) is CounterEffect and first.verb == "spend" and first.group is only_self:
            return (first.counter, first.amount.constant) if type(first.amount.constant) is int else None
        return None

    def may_afford(self) -> Code | None:
        """A quick test that is false only where the first cost certainly cannot be met."""
        if (first := self.first_cost()) is None:
            return None
        return Code("(me.counters.get({}, {}) >= {})", first[0], 0, first[1])

    def shortfall(self, context: Context, rolling: bool = True) -> str | None:
        """Why it cannot be paid for, if it cannot. Unless `rolling`, a cost in dice counts for nothing."""
        try:
            return shortfall(self._costs, self._outer_lets, context, rolling)
        except FormulaError as error:
            raise self._rule.failure(error, self._bill_entry) from None

    @cached_property
    def run(self) -> Runner:
        return of_a_context(self.code)

    @cached_property
    def run_as_part(self) -> Runner:
        """What stops it stops the list around it too."""
        return of_a_context(self._unguarded)

    def run_if_paid(self, context: Context) -> None:
        if lacking := self.costs_something and (self.shortfall(context, rolling=False) or self.shortfall(context)):
            self._give_up(context.fight, lacking)
        else:
            self.run(context)

    def _give_up(self, fight: Fight, reason: str) -> None:
        fight.note(f"{self._rule.name} goes no further: {reason}.", names_behind(reason), private=True)


def _names_given_in(written: object) -> set[str]:
    """The folded names that `let` and `ask` give, however deep."""
    given = (effect.get(verb) for effect in effects_in(written) for verb in ("let", "ask"))
    return {fold(str(name)) for each in given if each for name in (each if isinstance(each, dict) else [each])}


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
            example = ", as in {if: round > 1, then: {add: 2}, else: {add: 1}}" if key in ("then", "else") else ""
            entry.key().error(f"`{key}` goes with {listing(GOES_WITH[key])}, in the same effect{example}")
    selection = selection_of(mapping, outer)
    listed = [WrittenEffect(scope, verb, entry, mapping, selection, EffectList, verbs) for verb, entry in verbs.items()]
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
