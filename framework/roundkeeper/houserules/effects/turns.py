"""The effects that change who acts in a round."""

from __future__ import annotations

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.engine import rounds
from roundkeeper.engine.steps import cast
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import (
    AMOUNT,
    FORMULA,
    ON_SOMEONE,
    Runner,
    effect,
    name_of,
)
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.wording import negated, parsed
from roundkeeper.model.sheets import Group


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
    group, formula, source = written.selector(), compile_amount(written.scope, written.entry), written.source
    written.scope.rule.rolls |= formula.has_dice
    if written.scope.moments and all(moment.name in ("round_end", "rest") for moment in written.scope.moments):
        written.entry.key().warn("no turn is left by then, so this does nothing; use round_start or turn_start")

    def change(context: Context) -> None:
        if found := group(context):
            actions = context.engine.round_off(context.settled(formula.value(context), source))
            for who in found:
                rounds.change_actions(context.engine, who, actions, source)

    return change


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
            if len(context.engine.roster.everyone) + copies * len(found) > limits.COMBATANTS:
                raise FormulaError(f"it is past the limit of {limits.COMBATANTS:,} combatants, the fallen included")
            for who in found:
                cast.summon(context.engine, who.side, Group(name, sheet, copies), source)

    return summon
