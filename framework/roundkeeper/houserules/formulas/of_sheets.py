"""Values and counters that are formulas of a sheet's others, as in `ac: 10 + self.dex`."""

from __future__ import annotations

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount, Dice, tree_of
from roundkeeper.dice.tree import FactPath, OverGroup, paths_in, walk
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.moments import Moment
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import SheetFormula

_ON_A_SHEET = Moment("a sheet's formula")
# Facts of self that only a fight can tell.
_OF_A_FIGHT = (
    "name", "side", "standing", "attacked", "actions_taken", "actions_left", "allies_standing", "allies_down",
    "can_act", "exits",
    "foes_standing", "left", "zone", "distance", "engaged", "moved",
)  # fmt: skip


def _facts_in(entry: FileValue) -> list[FactPath]:
    """Whoever reads the formula reports its faults."""
    try:
        return paths_in(tree_of(entry.value))
    except FormulaError:
        return []


def reads_facts(entry: FileValue) -> bool:
    return isinstance(entry.value, str) and bool(_facts_in(entry))


def _names_read(entry: FileValue) -> list[str]:
    paths = (fact.path for fact in _facts_in(entry))
    return [fold(path[1]) for path in paths if len(path) > 1 and fold(path[0]) == "self"]


def are_too_many(written: Mapping[str, FileValue]) -> bool:
    """If so, that is reported."""
    if too_many := len(written) > limits.SHEET_FORMULAS:
        problem = f"the limit is {limits.SHEET_FORMULAS} values and counters that are formulas of others"
        list(written.values())[-1].error(f"{problem}; make some of them plain numbers")
    return too_many


def in_working_order(written: Mapping[str, FileValue]) -> list[str]:
    """The names, each after those that its formula reads. Any that run in a circle are reported, and left out."""
    if are_too_many(written):
        return []
    left = Names(written)
    while True:
        reads = {name: [*filter(None, map(left.spelling, _names_read(entry)))] for name, entry in left.items()}
        try:
            return list(TopologicalSorter(reads).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
            problem = f"these depend on each other in a circle: {' -> '.join(circle)}; make one of them a plain number"
            itself = f"{circle[0]} is worked out from itself, in a circle; read another value, or write a number"
            left[circle[0]].error(problem if len(circle) > 2 else itself)
            for name in circle[1:]:
                del left[name]


def compile_sheet_formula(rules: Definitions, name: str, entry: FileValue) -> SheetFormula | None:
    """None if it has a fault, which is reported."""
    errors, is_a_counter = entry.findings.error_count, name in rules.counters
    facts = _facts_in(entry)
    groups = [each.fact for each in walk(tree_of(entry.value)) if isinstance(each, OverGroup)] if facts else []
    for fact in facts:
        root, aspect, *_ = *map(fold, fact.path), ""
        is_declared = aspect in rules.counters or aspect in rules.values or aspect in rules.facts
        if (
            fact in groups
            or root in ("round", "fired")
            or (root == "self" and aspect in _OF_A_FIGHT and not is_declared)
        ):
            problem = f"{name} is worked out from the sheet before any fight, so it cannot read {'.'.join(fact.path)}"
            entry.formula_error(FormulaError(f"{problem}; put that in a house rule", fact.offsets[0]))
    if entry.findings.error_count > errors:
        return None
    formula = compile_amount(Scope(Vocabulary(rules), RuleIdentity(name, name), [_ON_A_SHEET]), entry, rolled=False)
    if entry.findings.error_count > errors:
        return None

    def work_out(fight: Fight, who: Combatant) -> Amount:
        context = Context(fight, who)
        try:
            amount = formula.value(context)
        except Absent as absent:
            raise FormulaError(f"there is no {absent}") from None
        if not is_a_counter:
            return amount
        if isinstance(amount, Dice):
            raise FormulaError(
                f"it comes to {amount}, and a counter is a whole number; roll it with `assign` in a rule"
            )
        return max(0, context.engine.round_off(amount))

    reads = _names_read(entry)
    asks_the_game = any(each == "skills" or (each in rules.facts and each not in rules.counters) for each in reads)
    return SheetFormula(name, entry, work_out, frozenset(reads), asks_the_game, formula.has_dice)


def read_default_formulas(rules: Definitions, written: Mapping[str, FileValue]) -> None:
    """The names are in the ruleset's tables already. What stands there is all that a weapon has of such a value."""
    for name in in_working_order(written):
        if formula := compile_sheet_formula(rules, rules.counters.spelling(name) or name, written[name]):
            rules.sheet_formulas[formula.name] = formula
            if formula.has_dice and name in rules.values:
                rules.values[name] = Dice("0d6")
