"""Values and counters that are formulas of a sheet's others, as in `ac: 10 + self.dex`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount, Dice, tree_of
from roundkeeper.dice.tree import FactPath, Leaf, OverGroup, walk
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.moments import Moment
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import SheetFormula

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

_ON_A_SHEET = Moment("a sheet's formula")
# Facts of self that only a fight can tell.
_OF_A_FIGHT = (
    "name", "side", "standing", "attacked", "actions_taken", "actions_left", "allies_standing", "allies_down",
    "can_act", "exits",
    "foes_standing", "left", "zone", "distance", "engaged", "moved",
)  # fmt: skip


def _leaves(entry: FileValue) -> list[Leaf]:
    """Whoever reads the formula reports its faults."""
    try:
        return [node for node in walk(tree_of(entry.value)) if isinstance(node, Leaf)]
    except FormulaError:
        return []


def _fact_of(leaf: Leaf) -> FactPath:
    return leaf if isinstance(leaf, FactPath) else leaf.fact


def reads_facts(entry: FileValue) -> bool:
    return isinstance(entry.value, str) and bool(_leaves(entry))


def _names_read(entry: FileValue) -> list[str]:
    paths = (_fact_of(leaf).path for leaf in _leaves(entry))
    return [fold(path[1]) for path in paths if len(path) > 1 and fold(path[0]) == "self"]


def in_working_order(written: Mapping[str, FileValue]) -> list[str]:
    """The names, each after those that its formula reads. Any that run in a circle are reported, and left out."""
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
    for leaf in _leaves(entry):
        root, *rest = map(fold, (fact := _fact_of(leaf)).path)
        is_of_a_fight = rest and rest[0] in _OF_A_FIGHT and not _is_declared(rules, rest[:1])
        if isinstance(leaf, OverGroup) or root in ("round", "fired") or (root == "self" and is_of_a_fight):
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


def _is_declared(rules: Definitions, names: Iterable[str]) -> bool:
    return any(name in rules.counters or name in rules.values or name in rules.facts for name in names)


def read_default_formulas(rules: Definitions, written: Mapping[str, FileValue]) -> None:
    """The names are in the ruleset's tables already. What stands there is all that a weapon has of such a value."""
    for name in in_working_order(written):
        if formula := compile_sheet_formula(rules, rules.counters.spelling(name) or name, written[name]):
            rules.sheet_formulas[formula.name] = formula
            if formula.has_dice and name in rules.values:
                rules.values[name] = Dice("0d6")
