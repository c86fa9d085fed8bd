"""Compiling a sheet's `plan`. It chooses whom in the words that effects use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import fold, nearest
from roundkeeper.engine.combat.core_actions import CORE_ACTIONS
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.tactics.plans import PlanStep
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.selection import NARROWINGS, Selection, narrowed, selection_of
from roundkeeper.houserules.formulas.compiler import Test, compile_test
from roundkeeper.houserules.formulas.whom import WHO_WORDS, Selector
from roundkeeper.houserules.moments import IN_A_PLAN
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.wording import plan_step_in_words
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import (
    BEST,
    DEAD,
    FIRST,
    HAZARD,
    STOCK_TARGETS,
    Sheet,
    WrittenStep,
    carried,
    sheet_details,
)

_WORDS_FOR_WHOM = ("foes", "foe", "chosen", "self", "allies", "ally", "side", "others", "everyone")
_OF_A_MOMENT = ("attacker", "target", "targets", "subject")


def compile_tactics(vocabulary: Vocabulary, sheet: Sheet, entry: FileValue, actions: Mapping[str, HouseAction]) -> None:
    """`actions` are the ruleset's and the sheet's own, by their folded names."""
    details = sheet_details(sheet)
    for target in details.named_targets:
        _refuse_a_misspelt_word(vocabulary, _at(entry, target), STOCK_TARGETS)
    details.plan = [
        _compile_step(
            vocabulary, sheet, written._replace(entry=_at(entry, written.entry)), actions.get(fold(written.verb))
        )
        for written in details.written_plan
    ]


def _at(entry: FileValue, part: FileValue) -> FileValue:
    """A creature's findings were gathered apart while it was read."""
    return FileValue(part.value, entry.findings, part.place, part.key_place)


def _compile_step(vocabulary: Vocabulary, sheet: Sheet, written: WrittenStep, own: HouseAction | None) -> PlanStep:
    entry, rules = written.entry, vocabulary.rules
    action = own.action if own else rules.plugin_actions.get(written.verb)
    scope = Scope(vocabulary, RuleIdentity("tactics", "this step of the plan"), [IN_A_PLAN])
    test_scope = replace(scope, roots=set())
    test = compile_test(test_scope, entry["if"])
    is_of_each_target = "target" in test_scope.roots
    whom = _compile_whom(scope, sheet, entry, action, own, is_of_each_target)
    weapon = carried(sheet, entry.get("with")) if entry["with"] and written.verb == "attack" else None
    if weapon is None and written.verb == "attack" and fold(entry.get("with", "")) == FIRST:
        weapon = next(iter(sheet.weapons), None)
    sheet_details(sheet).named_targets += [name for key in written.naming_fields for name in entry[key]]
    return PlanStep(
        verb=action.name if action else written.verb,
        words=plan_step_in_words(entry.value, vocabulary),
        fields=written.fields,
        naming_fields=written.naming_fields,
        test=_for_the_actor(test) if test and not is_of_each_target else None,
        whom=whom and _as_chosen(scope, entry, whom, test if is_of_each_target else None),
        most_targets=(own and own.most_targets) or 1,
        weapon=weapon,
        seeks_best=weapon is None and fold(entry.get("with", "")) == BEST,
        may_open_round=not own and action is not None and action.timing == "free" and action not in CORE_ACTIONS,
    )


def _compile_whom(
    scope: Scope, sheet: Sheet, entry: FileValue, action: Action | None, own: HouseAction | None, is_tested: bool
) -> Selector | None:
    target, selection = entry["target"], Selection(entry["target"], selection_of(entry, None).narrowings)
    if action is None:
        return None
    needs_one = own.aims if own else action.target == "required"
    if action.target == "none" or (own and not needs_one):
        for key in (key for key in ("target", *NARROWINGS) if entry[key]):
            entry[key].key().error(f"{action.name} has no target; remove `{key}`")
        if is_tested:
            entry["if"].error(f"{action.name} has no target to test; test self, or the round")
        return None
    if not (target or needs_one or is_tested or selection.narrowings):
        return None
    if not target and not target.dropped and action.name != "attack" and (not own or own.heals):
        entry.error(f"say whom to aim {action.name} at, as in `target: side` or `target: foes`")
    word = fold(target.value or "foes")
    is_a_name = bool(target) and scope.vocabulary.is_in_the_fight(target.value)
    if word in _OF_A_MOMENT and not is_a_name:
        target.error(f"there is no {word} while a plan is made; write foes, side, allies, self or a name")
    elif word in STOCK_TARGETS and not is_a_name:
        target.error(f"write `target: {word}` beside `plan`, for every step; here, `lowest` or `highest` picks one")
    if word in _WORDS_FOR_WHOM and not is_a_name:
        # Those whom its side spares are aimed at only by name.
        candidates = WHO_WORDS["chosen" if word in ("foes", "foe") else word].candidates
        return narrowed(scope, selection._replace(who=target.holding(word)), _in_sight(candidates)).picks
    _refuse_a_misspelt_word(scope.vocabulary, target, _WORDS_FOR_WHOM)
    sheet_details(sheet).named_targets.append(target)
    return narrowed(scope, selection._replace(who=target.holding("everyone")), _in_sight(_called(target.value))).picks


def _refuse_a_misspelt_word(vocabulary: Vocabulary, target: FileValue, usual: Sequence[str]) -> None:
    """Anything else may be the name of someone who is yet to come."""
    if target.value.islower() and not vocabulary.is_in_the_fight(target.value) and nearest(target.value, usual):
        target.report_unknown("target", target.value, usual)


def _called(name: str) -> Selector:
    """A foe who is down is left alone, and a friend who is down is not."""

    def called(context: Context) -> Sequence[Combatant]:
        side = context.me.side
        return [
            who
            for who in context.engine.lineup.called(name)
            if who.standing or (who.side == side and who.status != DEAD and who.sheet.role != HAZARD)
        ]

    return called


def _in_sight(candidates: Selector) -> Selector:
    def seen(context: Context) -> Sequence[Combatant]:
        hidden, side = context.engine.lineup.hidden, context.me.side
        those = candidates(context)
        return [who for who in those if who.side == side or who not in hidden] if hidden else those

    return seen


def _for_the_actor(test: Test) -> Callable[[Fight, Combatant], None]:
    def check(fight: Fight, actor: Combatant) -> None:
        if reason := test.why_not(Context(fight, actor)):
            raise Refused(reason)

    return check


def _as_chosen(
    scope: Scope, entry: FileValue, group: Selector, test: Test | None
) -> Callable[[Fight, Combatant], Sequence[Combatant]]:
    """`test` is an `if` that reads the target, and so is put to each."""

    def whom(fight: Fight, actor: Combatant) -> Sequence[Combatant]:
        context = Context(fight, actor)
        try:
            those = group(context)
        except FormulaError as error:
            raise scope.rule.failure(error, entry) from None
        if test is None or not those:
            return those
        reasons = []
        for who in those:
            context.step = Step("plan", actor, (who,))
            reasons.append(test.why_not(context))
        if all(reasons):
            raise Refused(str(reasons[0]))
        return [who for who, reason in zip(those, reasons, strict=True) if not reason]

    return whom
