"""The effects on the tally at hand."""

from __future__ import annotations

from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.code import Code
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold, listing, nearest
from roundkeeper.dice.dice import Amount, Dice, dice_details
from roundkeeper.dice.terms import check_modifiers, with_modifiers
from roundkeeper.dice.tree import DiceTerm
from roundkeeper.engine.combat import attacks
from roundkeeper.engine.data.pools import TWO_THROWS
from roundkeeper.engine.data.tally import Tally, change_dice, tally_details, throw_twice
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.definitions import (
    FORMULA,
    ON_SOMEONE,
    TEXT,
    Detail,
    EffectDefinition,
    Placement,
    Runner,
    ValueKind,
    effect,
    name_of,
    one_of,
    only_at,
)
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.wording import modifiers_in_words, negated, parsed
from roundkeeper.houserules.moments import MOMENTS, Moment, where


def _on_a_tally(moment: Moment, after_roll: bool) -> str | None:
    building = listing(name for name, other in MOMENTS.items() if other.builds)
    return None if moment.builds else f"changes a roll or an amount, and there is none {where(moment)}; use {building}"


def _before_the_roll(moment: Moment, after_roll: bool) -> str | None:
    too_late = "comes too late once the dice are seen; with `after_roll: true` a rule can only `add` or `reroll`"
    return _on_a_tally(moment, after_roll) or (too_late if after_roll else None)


def _after_the_roll(moment: Moment, after_roll: bool) -> str | None:
    if moment.name == "attack_result":
        return None
    too_soon = "comes too soon, since nothing has been thrown yet; add `after_roll: true` to this trigger"
    return _on_a_tally(moment, after_roll) or (None if after_roll else too_soon)


def _change_tally(written: WrittenEffect) -> Runner | Code:
    rule = written.scope.rule
    formula = compile_amount(written.scope, written.entry, rolled=written.verb not in ("add", "set"))
    change, value, source = getattr(Tally, written.verb), formula.value, written.source

    def with_dice(context: Context) -> None:
        amount, inputs = value(context), context.engine.step.inputs
        if inputs and isinstance(amount, Dice) and not rule.rolls and inputs.dice.gives(context.me, source):
            amount = _rolled_apart(context, amount, source)
        change(context.tally, amount, source)

    return with_dice if formula.has_dice else Code("{}(tally, {}, {})", change, formula.code, source)


def _add_in_words(said: EffectWording) -> str:
    taken = negated(number := parsed(said.value))
    return f"{'subtract' if taken else 'add'} {said.wording.amount(taken or number)}"


def _multiply_in_words(said: EffectWording) -> str:
    change = {"2": "double the final total", "0.5": "halve the final total"}.get(said.said("multiply"))
    return change or said.fills("multiply the final total by {value}")


def _term(name: str, turn: int, placement: Placement = _before_the_roll, **about: Any) -> EffectDefinition:
    return EffectDefinition(name, FORMULA, _change_tally, turn_in_tally=turn, placement=placement, **about)


_ADD = _term(
    "add",
    2,
    label="add",
    help="Adds a number or dice, such as 2 or 1d6. Put a minus before it to take away.",
    words=_add_in_words,
    example="2",
    placement=_on_a_tally,
)
_MULTIPLY = _term(
    "multiply",
    3,
    label="multiply by",
    help="Multiplies the total, after everything has been added. 0.5 halves it.",
    words=_multiply_in_words,
    example="2",
)
_SET = _term(
    "set",
    0,
    label="use instead",
    help="Takes the place of the die and the skill, or of the weapon's dice. The last one wins.",
    words="use {value} in place of the usual roll or number",
    example="10",
)
_AT_LEAST = _term(
    "at_least",
    4,
    label="make it at least",
    help="The total comes to no less than this, whatever was rolled.",
    words="make it at least {value}",
    example="1",
)
_AT_MOST = _term(
    "at_most",
    5,
    label="make it at most",
    help="The total comes to no more than this, whatever was rolled.",
    words=lambda said: "it comes to nothing" if said.said("at_most") == "0" else said.fills("make it at most {value}"),
    example="10",
)


def _rolled_apart(context: Context, dice: Dice, source: str) -> Amount:
    """Dice that a step gave under the rule's name. They explode, or whatever else, as the tally's own would."""
    assert context.tally is not None
    code, details = dice_details(dice).code, tally_details(context.tally)
    if code is not None and (code.count < 1 or not details.takes_codes):
        return dice
    own = Tally(source, context.me)
    for transform in details.transforms:
        if not transform.base_only:
            own.transform(transform.source, times=transform.times, modifiers=transform.modifiers)
    own.add(dice, source)
    context.fight.roll(own)
    context.fight.report(own, source)
    return own.total


def _dice_in_words(said: EffectWording) -> str:
    if (word := fold(said.mapping.get("dice", ""))) in TWO_THROWS:
        return f"roll with {word}"
    times, written = said.mapping.get("times", 1), "".join(said.mapping.get("dice", "").split()).lower()
    modifiers = modifiers_in_words(with_modifiers(DiceTerm(1, limits.NUMBER), written, 0).modifiers, limits.NUMBER)
    dice = {1: "the dice", 2: "twice as many dice"}.get(times, f"{times} times as many dice")
    return ", ".join([f"roll {dice}", *modifiers])


_TIMES = Detail(
    "times",
    ValueKind("formula", {"type": "integer", "minimum": 1, "maximum": 100}),
    "times as many dice",
    "Throws so many times as many base dice. The bonus is not multiplied.",
    "2",
)


@effect(
    "dice",
    TEXT,
    label="throw the dice as",
    help="Modifies the base dice: ro1 throws each 1 again, min2 counts a 1 as 2, and kh1 keeps the highest. "
    "It also takes advantage and disadvantage, which do not add up.",
    words=_dice_in_words,
    example="ro1",
    details=(_TIMES,),
    placement=_before_the_roll,
    turn_in_tally=1,
)
def _dice(written: WrittenEffect) -> Runner:
    source, times = written.source, written.mapping.get("times", 1)
    modifiers = "".join(written.mapping.get("dice", "").split()).lower()
    if modifiers in TWO_THROWS:
        if written.mapping["times"]:
            written.mapping["times"].key().error(f"{modifiers} throws the die twice already; remove `times`")
        return _two_throws(source, modifiers)
    try:
        if meant := nearest(modifiers, TWO_THROWS):
            raise FormulaError(f"unknown modifier '{modifiers}'; did you mean '{meant}'?")
        if modifiers[:1].isdigit():
            raise FormulaError("`dice` takes modifiers such as ro1 or kh1; for other dice use `set` or `add`")
        check_modifiers(modifiers, 0)
    except FormulaError as error:
        written.entry.formula_error(error)

    def change(context: Context) -> None:
        assert context.tally is not None
        change_dice(context.tally, source, times, modifiers)

    return change


def _two_throws(source: str, word: str) -> Runner:
    def change(context: Context) -> None:
        assert context.tally is not None
        throw_twice(context.tally, source, word)

    return change


@effect(
    "reroll",
    one_of(new="new result", higher="higher result", lower="lower result"),
    label="roll again and keep the",
    help="Throws all the dice a second time, and keeps this result. An attack that has hit or missed is decided anew.",
    words="roll again and keep the {value}",
    example="higher",
    placement=_after_the_roll,
)
def _reroll(written: WrittenEffect) -> Runner:
    keep, source = written.entry.value, written.source

    def obstacle(context: Context) -> str | None:
        tally = context.tally or (context.attack.roll if context.attack else None)
        return None if tally and tally.dice else "no dice were thrown"

    def reroll(context: Context) -> None:
        if context.tally is not None:
            context.fight.reroll(context.tally, source, keep, context.attack)
        elif context.attack is not None:
            attacks.reroll(context.engine, context.attack, source, keep)

    written.scope.obstacles.append(obstacle)
    return reroll


@effect(
    "absorb",
    name_of("counter"),
    label="take it first from",
    help="This counter takes what it can of the damage, after every other term.",
    words="take it from {whose} {value} first",
    details=ON_SOMEONE,
    placement=lambda moment, late: only_at("damage_taken")(moment, late) or _before_the_roll(moment, late),
    turn_in_tally=6,
)
def _absorb(written: WrittenEffect) -> Runner:
    group, counter, source = written.selector(), written.counter(), written.source

    def absorb(context: Context) -> None:
        assert context.tally is not None
        context.engine.step.absorbing.setdefault(context.tally, []).extend(
            (who, counter, source) for who in group(context)
        )

    return absorb
