"""Whom an effect acts on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple

from roundkeeper.dice.dice import Dice
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.tactics.targets import chosen_by_a_rule
from roundkeeper.houserules.context import Context, Reader
from roundkeeper.houserules.formulas.compiler import compile_amount, compile_test
from roundkeeper.houserules.formulas.operands import has_test
from roundkeeper.houserules.formulas.whom import WHO_WORDS, Selector, in_sight, only_self, read_for_each
from roundkeeper.houserules.scope import DICE, Scope, complain
from roundkeeper.model.file_value import FileValue

# Whom `who` stands for in `pass`, `fail` and the rows of a table. Nobody can write it.
PICKED = "those picked"
ONE_PERSON = (*(word for word, about in WHO_WORDS.items() if not about.words), PICKED)
NARROWINGS = ("having", "where", "lowest", "highest", "up_to")


class Selection(NamedTuple):
    """Whom an effect is written to act on: its `who`, which is missing for self, and those narrowings that it has."""

    who: FileValue
    narrowings: dict[str, FileValue]
    # Whether `lowest` and `highest` put them in order, and do not pick one.
    keeps_all: bool = False

    @property
    def word(self) -> str:
        return str(self.who.value or "self")


def selection_of(mapping: FileValue, outer: Selection | None) -> Selection:
    """An effect that names nobody has the selection of the effect around it."""
    narrowings = {key: mapping[key] for key in NARROWINGS if mapping[key]}
    if "lowest" in narrowings and "highest" in narrowings:
        mapping["highest"].key().error("`lowest` and `highest` each leave one; keep one of them")
    return (
        Selection(outer.who, outer.narrowings | narrowings)
        if outer and not mapping["who"]
        else Selection(mapping["who"], narrowings)
    )


def keeps_each(scope: Scope, selection: Selection) -> bool:
    """Within a loop `each` stays the loop's, unless an effect has several of its own to go through."""
    return scope.is_in_a_loop and selection.word in ONE_PERSON


class Selectors(NamedTuple):
    """Whom an effect acts on, and whom it `may_pick`, which is known before its dice and its `let` are worked out."""

    picks: Selector
    may_pick: Selector


def compile_selector(scope: Scope, selection: Selection) -> Selector:
    return compile_selectors(scope, selection).picks


def compile_selectors(
    scope: Scope, selection: Selection, is_eligible: Callable[[Context, Combatant], bool] | None = None
) -> Selectors:
    word = selection.word
    candidates: Selector = attrgetter("picked") if word == PICKED else WHO_WORDS[word].candidates
    if word == "self" and not selection.narrowings and not is_eligible:
        return Selectors(only_self, only_self)
    if word != PICKED and (root := WHO_WORDS[word].needs):
        scope.roots.update((root, word))
        if problem := scope.too_early(f"the {root}", root):
            selection.who.error(problem)
    if is_eligible is None:
        return narrowed(scope, selection, candidates)
    return narrowed(scope, selection, lambda context: [who for who in candidates(context) if is_eligible(context, who)])


def narrowed(scope: Scope, selection: Selection, candidates: Selector) -> Selectors:
    narrowings, unsettled = selection.narrowings, len(scope.unsettled)
    key = next((key for key in ("lowest", "highest") if key in narrowings), None)
    is_of_one = selection.word in ("ally", "foe", "chosen")
    picks_some = is_of_one or "up_to" in narrowings or (key and not selection.keeps_all)
    if picks_some and selection.word not in (*ONE_PERSON, "targets"):
        candidates = in_sight(candidates)
    stages = [candidates]

    def narrow(group: Selector) -> None:
        nonlocal candidates
        candidates = group
        stages.extend([group] if len(scope.unsettled) == unsettled else [])

    if having := narrowings.get("having"):
        complain(having, scope.vocabulary.complaint("tag or condition", having.value))
        narrow(_those_having(candidates, has_test(scope, having.value)))
    if "where" in narrowings and (where := compile_test(scope.with_each(), narrowings["where"])):
        scope.unsettled += [DICE] if where.has_dice else []
        narrow((_if_it_holds if keeps_each(scope, selection) else _those_where)(candidates, where.holds))
    if key:
        narrow(_in_order(candidates, _rank(scope, narrowings[key]), key == "highest"))
    if "up_to" in narrowings:
        narrow(_the_first_few(scope, candidates, narrowings["up_to"]))
    elif picks_some:
        narrow((_chosen if selection.word == "chosen" and not key else _first)(candidates))
    return Selectors(candidates, stages[-1])


def charged(scope: Scope, group: Selector, wakes: Sequence[str]) -> Selector:
    """The group of an effect that sets off the moments in `wakes`.

    Within a chain of rules, each trigger that it wakes counts toward the limit, and at once. Counting them as they
    fire would let a runaway chain pile up work for many seconds, where effects wait for the round's end.
    """
    listening = scope.vocabulary.listening

    def counted(context: Context) -> Sequence[Combatant]:
        found = group(context)
        if len(context.engine.step.causes) > 1:
            context.count_toward_the_limit(len(found) * sum([listening[moment] for moment in wakes]))
        return found

    return counted


def _those_having(candidates: Selector, bears: Callable[[Combatant], bool]) -> Selector:
    return lambda context: list(filter(bears, candidates(context)))


def _those_where(candidates: Selector, holds: Reader) -> Selector:
    def those_left(context: Context) -> Sequence[Combatant]:
        those = candidates(context)
        return list(compress(those, read_for_each(context, those, holds)))

    return those_left


def _if_it_holds(candidates: Selector, holds: Reader) -> Selector:
    return lambda context: those if (those := candidates(context)) and holds(context) else ()


def _in_order(candidates: Selector, rank: Reader, highest_first: bool) -> Selector:
    """The first listed wins a tie."""

    def ordered(context: Context) -> Sequence[Combatant]:
        those = candidates(context)
        ranks = dict(zip(those, read_for_each(context, those, rank), strict=True))
        return sorted(those, key=ranks.__getitem__, reverse=highest_first)

    return ordered


def _rank(scope: Scope, entry: FileValue) -> Reader:
    """Dice that are written in it are rolled. A fact that is dice, such as a skill, counts by its top faces."""
    formula, source = compile_amount(scope.with_each(), entry), scope.rule.name
    if formula.constant is not None and not formula.has_dice:
        entry.error("this is the same for everyone; write a formula of `each`, such as each.skills.Dodge")
    scope.rule.rolls |= formula.names_dice
    scope.unsettled += [DICE] if formula.names_dice else []

    def rank(context: Context) -> Any:
        value = formula.value(context)
        if not isinstance(value, Dice):
            return value
        return context.settled(value, source) if formula.names_dice else value.maximum

    return rank


def _first(candidates: Selector) -> Selector:
    return lambda context: candidates(context)[:1]


def _the_first_few(scope: Scope, candidates: Selector, entry: FileValue) -> Selector:
    formula, source = compile_amount(scope, entry), scope.rule.name
    scope.rule.rolls |= formula.has_dice
    scope.unsettled += [DICE] if formula.has_dice else []
    return lambda context: (
        those[: context.whole(formula.value(context), source)] if (those := candidates(context)) else ()
    )


def _chosen(candidates: Selector) -> Selector:
    return lambda context: (
        [chosen_by_a_rule(context.engine, context.me, list(foes))] if (foes := candidates(context)) else ()
    )
