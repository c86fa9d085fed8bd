"""The effects that change who acts in a round."""

from __future__ import annotations

from collections.abc import Container

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.combat.timing.turns import change_actions
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.steps import lineup_changes
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import (
    AMOUNT,
    FORMULA,
    NARROWED,
    ON_SOMEONE,
    WHOM,
    Runner,
    effect,
    name_of,
)
from roundkeeper.houserules.effects.selection import ONE_PERSON, Selection, compile_selectors
from roundkeeper.houserules.effects.sentences import EffectWording, selection_in_words
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.whom import WHO_WORDS
from roundkeeper.houserules.formulas.wording import negated, parsed
from roundkeeper.model.sheets import SheetGroup


def _warn_if_no_turn_is_left(written: WrittenEffect) -> None:
    if written.scope.moments and all(
        moment.name in ("round_end", "before_rest", "rest") for moment in written.scope.moments
    ):
        written.entry.key().warn("no turn is left by then, so this does nothing; use round_start or turn_start")


def _actions_in_words(said: EffectWording) -> str:
    taken = negated(number := parsed(said.value))
    actions = said.counted(taken or number, "action" if taken else "extra action")
    return said.fills("{who} <[gains|gain]|[loses|lose]> {actions} this round", not taken, actions=actions)


@effect(
    "extra_actions",
    FORMULA,
    label="give extra actions",
    help="So many more actions this round. Put a minus before it for fewer.",
    words=_actions_in_words,
    example="1",
    details=ON_SOMEONE,
)
def _extra_actions(written: WrittenEffect) -> Runner:
    group, formula, source = written.selector(), written.signed_roll(written.entry), written.source
    _warn_if_no_turn_is_left(written)

    def change(context: Context) -> None:
        if found := group(context):
            actions = context.engine.round_off(context.settled(formula.value(context), source))
            for who in found:
                change_actions(context.engine, who, actions, source)

    return change


def _next_in_words(said: EffectWording) -> str:
    person, remark = selection_in_words(
        said.wording, said.value, said.mapping, any_one=_is_a_choice(said.value, said.mapping)
    )
    if _is_a_choice(said.value, said.mapping):
        return f"choose {person.name}{remark} who has an action left to act next"
    return person.fills("{who}{remark} [acts|act] next", remark=remark)


def _is_a_choice(word: str, keys: Container[str]) -> bool:
    return word in WHO_WORDS and bool(WHO_WORDS[word].plural) and "lowest" not in keys and "highest" not in keys


@effect(
    "next",
    WHOM,
    label="give the next turn to",
    help="That one acts next, if it has an action left. Of several, self chooses one.",
    words=_next_in_words,
    example="allies",
    details=NARROWED,
)
def _next(written: WrittenEffect) -> Runner:
    scope, source, word = written.scope, written.source, written.entry.value

    def is_ready(context: Context, who: Combatant) -> bool:
        is_unseen = word not in ONE_PERSON and who is not context.me and who in context.engine.lineup.hidden
        return who.can_act and who.actions_left > 0 and not is_unseen

    picks, may_pick = compile_selectors(scope, Selection(written.entry, written.selection.narrowings), is_ready)
    scope.selectors.append(may_pick)
    _warn_if_no_turn_is_left(written)
    if written.is_alone:
        scope.obstacles.append(lambda context: None if may_pick(context) else "nobody is left to act next")
    if _is_a_choice(word, written.selection.narrowings):
        scope.vocabulary.rules.rules_questions[source] = None

    def call_on(context: Context) -> None:
        engine, ready = context.engine, dict.fromkeys(picks(context))
        if ready:
            # Unless somebody chooses, it is whoever would have come first.
            names = list({who.name: None for who in (*engine.lineup.order, *ready) if who in ready})
            name = context.choose(context.me, source, "who acts next?", names, names[0])
            engine.lineup.call_on(engine.lineup.names[name])
            context.fight.note(f"{name} acts next ({source}).", name)

    return call_on


@effect(
    "summon",
    name_of("creature"),
    label="summon",
    help="This creature joins the side of `who` at once, and acts from the next round.",
    words=lambda said: said.fills(
        "{who} [summons|summon] <{amount} of the creature|the creature> {value}", "amount" in said.mapping
    ),
    details=(AMOUNT, *ON_SOMEONE),
)
def _summon(written: WrittenEffect) -> Runner:
    vocabulary, name = written.scope.vocabulary, written.name("creature")
    sheet = vocabulary.rules.creatures.get(name)
    if sheet:
        vocabulary.summons.append(name)
    elif name in vocabulary.rules.creatures:
        written.entry.error(f"{name} is not a whole sheet, so it cannot be summoned; give it what it lacks")
    group, source = written.selector(), written.source
    amount = written.amount(sheet.fields.get("count", 1) if sheet else 1)

    def summon(context: Context) -> None:
        if (found := group(context)) and (copies := context.whole(amount.value(context), source)):
            if len(context.engine.lineup.everyone) + copies * len(found) > limits.COMBATANTS:
                raise FormulaError(f"it is past the limit of {limits.COMBATANTS:,} combatants, the fallen included")
            for who in found:
                lineup_changes.summon(context.engine, who, SheetGroup(name, sheet, copies), source)

    return summon
