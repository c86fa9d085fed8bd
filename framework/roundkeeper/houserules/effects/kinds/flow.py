"""The effects that act on nobody, but steer the rule or the step."""

from __future__ import annotations

from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import TRUTHS, fold
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import DiceTerm, FactPath
from roundkeeper.houserules.context import Context, subject_of
from roundkeeper.houserules.effects.definitions import (
    FORMULA,
    TEXT,
    Runner,
    ValueKind,
    effect,
    only_at,
)
from roundkeeper.houserules.effects.sentences import EffectWording
from roundkeeper.houserules.effects.written import WrittenEffect
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.formulas.wording import parsed
from roundkeeper.houserules.grammar import series, spaced
from roundkeeper.houserules.scope import Scope
from roundkeeper.model.file_value import FileValue

_NAMED_FORMULAS = ValueKind(
    "formulas",
    {"type": "object", "minProperties": 1, "additionalProperties": {"description": "A formula.", **FORMULA.schema}},
)


def _lets_in_words(said: EffectWording) -> str:
    match [(spaced(name), parsed(formula)) for name, formula in said.value.items()]:
        case [(name, DiceTerm() as dice)]:
            return f"roll {said.wording.operand(dice)} for the {name}"
    lets = (f"the {spaced(name)} as {said.wording.amount(parsed(formula))}" for name, formula in said.value.items())
    return f"work out {series(lets, 'and')}"


@effect(
    "let",
    _NAMED_FORMULAS,
    label="work out once",
    help="Works each formula out once. The effects that follow can use its name as a number.",
    words=_lets_in_words,
    example={"amount": "1d6"},
)
def _let(written: WrittenEffect) -> Runner:
    scope, source, formulas = written.scope, written.source, {}
    for name, entry in written.entry.items():
        formula = formulas[fold(name)] = compile_amount(scope, entry)
        scope.rule.rolls |= formula.has_dice
        add_let(scope, name, entry.key())

    def let(context: Context) -> None:
        context.lets = getattr(context, "lets", {})
        for name, formula in formulas.items():
            context.lets[name] = context.settled(formula.value(context), source)

    return let


def add_let(scope: Scope, name: str, entry: FileValue) -> None:
    """Makes the name known to the effects that follow. One that is known already takes a new value."""
    try:
        is_a_name = parse(fold(name)) == FactPath((fold(name),), ())
    except FormulaError:
        is_a_name = False
    if not is_a_name:
        entry.error(f"a formula could not read '{name}' as a name; use a plain word, such as blast")
    elif fold(name) in (*ROOTS.keys() - {"fired", "condition", "move"}, *TRUTHS, "round"):
        entry.error(f"'{name}' already means something in this rule's formulas; choose another name")
    scope.lets |= {fold(name)}


def _is_on_the_move(context: Context) -> bool:
    return context.engine.ground is not None and context.step is not None and context.step.name in ("move", "dash")


@effect(
    "forbid",
    TEXT,
    label="refuse it, saying",
    help="Refuses the step, for this reason.",
    words='it is not allowed ("{value}")',
    example="not now",
    placement=only_at("action", "move"),
    may_refuse=True,
)
def _forbid(written: WrittenEffect) -> Runner:
    reason = f"{written.entry.value} ({written.source})"

    def refuse(context: Context) -> None:
        # Whoever is hidden bars nobody's way, since that would give it away.
        is_a_watcher = subject_of(context) is not context.me
        if not (is_a_watcher and context.me in context.engine.lineup.hidden and _is_on_the_move(context)):
            raise Refused(reason, about=context.me)

    return refuse


@effect(
    "note",
    TEXT,
    label="write in the log",
    help="Writes this in the log, and changes nothing.",
    words='the log says "{value}"',
    example="Something happens.",
)
def _note(written: WrittenEffect) -> Runner:
    text, source = written.entry.value, written.source
    written.scope.selectors.append(None)
    # A trait is part of a sheet, and so is what it says.
    private = written.scope.rule.is_a_trait
    return lambda context: context.fight.note(f"{source} ({context.me.name}): {text}", context.me, private=private)
