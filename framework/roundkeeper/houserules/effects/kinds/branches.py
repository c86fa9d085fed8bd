"""The effects that branch and loop."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import attribute_terms
from roundkeeper.engine.log.events import RuleConsidered
from roundkeeper.engine.log.origin import Origin
from roundkeeper.houserules.context import Absent, Context, Stopped
from roundkeeper.houserules.effects.definitions import (
    EFFECT_LIST,
    FORMULA,
    NARROWED,
    TEST,
    WHOM,
    Detail,
    Runner,
    effect,
)
from roundkeeper.houserules.effects.kinds.counters import BillItem, Fork
from roundkeeper.houserules.effects.selection import Selection, compile_selectors
from roundkeeper.houserules.effects.sentences import EffectWording, effects_in_words, loop_in_words
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.formulas.wording import parsed
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.grammar import THEY

if TYPE_CHECKING:
    from roundkeeper.houserules.effects.lists import EffectList

_THEN = Detail("then", EFFECT_LIST, "then", "What happens if the test holds, or in each turn of the loop.")
_ELSE = Detail("else", EFFECT_LIST, "otherwise", "What happens if the test does not hold.")
_FILLER = {"then": [{"note": "Something happens."}]}


class _Branch(Fork):
    """A compiled `if`. A test that reads something that is not there does not hold."""

    def __init__(self, written: WrittenEffect) -> None:
        scope, read = replace(written.scope, obstacles=[], selectors=[]), len(written.scope.unsettled)
        written.scope.selectors.append(None)
        self._source, self._test = written.source, compile_test(replace(scope, probes={}), written.entry)
        self._foreseen = reader_of(self._test.unrolled) if self._test else None
        self.reads = scope.unsettled[read:]
        self._lists: dict[str, EffectList] = {}
        self._probes = {}
        for key in ("then", "else"):
            inner = replace(scope, probes={})
            self._lists[key] = written.nested(inner, written.mapping[key], Selection(written.selection.who, {}))
            self._probes[key] = tuple(inner.probes)
        self._has_else = bool(written.mapping["else"])
        self.costs_something = any(each.costs_something for each in self._lists.values())
        self.rolls_its_cost = any(each.rolls_its_cost for each in self._lists.values())

    def bill(self, context: Context) -> Sequence[BillItem] | None:
        assert self._foreseen is not None
        try:
            key = "then" if self._foreseen(context) else "else"
        except Absent:
            key = "else"
        except FormulaError:
            return None
        return () if self._lacks(context, key) else self._lists[key].bill

    def __call__(self, context: Context) -> None:
        test, log = self._test, context.engine.log
        assert test is not None
        try:
            reason = test.why_false(context) if log is not None else None if test.holds(context) else "no"
        except Absent as absent:
            reason = f"there is no {absent} here"
        if reason:
            self._explain(context, "then", reason)
        key = "else" if reason else "then"
        if reason and not self._has_else:
            return
        self._explain(context, key, lacking := self._lacks(context, key))
        if not lacking:
            effects = self._lists[key]
            if unpaid := effects.costs_something and effects.shortfall(context, rolling=False):
                raise Stopped(unpaid)
            effects.run_as_part(context)

    def _lacks(self, context: Context, key: str) -> str | None:
        try:
            for probe in self._probes[key]:
                probe(context)
        except Absent as absent:
            return f"there is no {absent} here"
        return None

    def _explain(self, context: Context, key: str, reason: str | None) -> None:
        if (log := context.engine.log) is not None:
            log.add(RuleConsidered(context.me.name, self._source, key, reason is None, reason and str(reason)))


def _check_then(written: WrittenEffect, example: str) -> None:
    """Another effect in the same braces would look as if it depended on this one, and would not."""
    mapping, own = written.mapping, ("if", "for_each", "repeat", "then", "else", *(each.name for each in NARROWED))
    if written.verb == "repeat" and (mapping["if"] or mapping["for_each"]):
        written.entry.key().error("`then` can belong to only one effect; put the other under it")
    elif written.verb == "if" and mapping["for_each"]:
        written.entry.key().error(
            "to loop over only some of them write `where` here, or else put the `if` under `then`"
        )
    elif beside := next((key for key, _ in mapping.items() if key in written.verbs and key not in own), None):
        mapping[beside].key().error(f"put `{beside}` under `then`, as in {example}")
    elif not (mapping["then"] or mapping.value.dropped):
        written.entry.key().error(f"`{written.verb}` needs `then` beside it, as in {example}")


def _if_in_words(said: EffectWording) -> str:
    return said.fills("(if {value}, {then}<; otherwise, {else}|>)", "else" in said.mapping)


@effect(
    "if",
    TEST,
    label="if",
    help="Carries out `then` if this test holds, and otherwise `else`.",
    words=_if_in_words,
    example="round >= 2",
    details=(_THEN, _ELSE),
    starts_with=_FILLER,
    may_refuse=True,
)
def _if(written: WrittenEffect) -> Runner:
    _check_then(written, "{if: round > 1, then: {add: 2}}")
    return _Branch(written)


def _for_each_in_words(said: EffectWording) -> str:
    inner = effects_in_words(
        said.definitions, said.wording.calling("each", THEY), said.mapping.get("then"), said.outer, is_whole=True
    )
    return f"(for {loop_in_words(said.wording, said.value, said.mapping)}: {inner})"


@effect(
    "for_each",
    WHOM,
    label="for each of",
    help="Carries out `then` for each of them in turn, who is `each`. Here `lowest` and `highest` put them in order.",
    words=_for_each_in_words,
    example="foes",
    details=(_THEN, *NARROWED),
    starts_with=_FILLER,
    makes_known=("each",),
)
def _for_each(written: WrittenEffect) -> Runner:
    _check_then(written, "{for_each: foes, then: {damage: 1, who: each}}")
    scope, source = written.scope, written.source
    picks, may_pick = compile_selectors(scope, Selection(written.entry, written.selection.narrowings, keeps_all=True))
    scope.selectors.append(may_pick)
    inner = replace(scope.with_each(), obstacles=[], selectors=[], is_in_a_loop=True)
    turn = written.nested(inner, written.mapping["then"], Selection(written.selection.who, {})).run_if_paid

    def for_each(context: Context) -> None:
        those, outer = list(picks(context)), getattr(context, "each", None)
        context.count_toward_the_limit(len(those))
        for who in those:
            context.each = who
            if context.engine.log is not None and who in context.engine.lineup.hidden:
                with _kept_secret(context, who, source):
                    turn(context)
            else:
                turn(context)
        context.each = outer

    return for_each


def _repeat_in_words(said: EffectWording) -> str:
    inner = effects_in_words(said.definitions, said.wording, said.mapping.get("then"), said.outer, is_whole=True)
    return f"(do this {said.counted(parsed(said.value), 'time')}: {inner})"


@effect(
    "repeat",
    FORMULA,
    label="repeat, so many times",
    help="Carries out `then` so many times, with new dice each time.",
    words=_repeat_in_words,
    example="2",
    details=(_THEN,),
    starts_with=_FILLER,
)
def _repeat(written: WrittenEffect) -> Runner:
    _check_then(written, "{repeat: 3, then: {damage: 1d4, who: target}}")
    times, source, inner = written.own_roll(written.entry), written.source, replace(written.scope, obstacles=[])
    once = written.nested(inner, written.mapping["then"], Selection(written.selection.who, {}))

    def repeat(context: Context) -> None:
        turns = context.whole(times.value(context), source)
        context.count_toward_the_limit(turns)
        for _ in range(turns):
            if once.costs_something and once.shortfall(context, rolling=False):
                return
            once.run_if_paid(context)

    return repeat


@contextmanager
def _kept_secret(context: Context, hidden: Combatant, source: str) -> Iterator[None]:
    """Whatever a loop does for a hidden one would give them away, even where it acts on someone else."""
    log = context.engine.kept_log

    def mark_terms() -> None:
        if context.tally is not None:
            attribute_terms(context.tally, lambda each: each == source, log.origin.about)

    mark_terms()
    with log.coming_from(Origin((*log.origin.about, hidden.name))):
        yield
        mark_terms()
