"""The formulas of a `game` block: what each may read, and the functions that they become."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold, listing, nearest
from roundkeeper.dice.dice import Amount, tree_of
from roundkeeper.dice.tree import (
    Call,
    CountByFormula,
    FactPath,
    Node,
    Number,
    SizeByFormula,
    names_dice,
    paths_in,
    rebuilt,
    walk,
)
from roundkeeper.houserules.context import Absent
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, ROOTS
from roundkeeper.houserules.formulas.lookup import CompiledFact, facts_of
from roundkeeper.houserules.functions import of_arguments
from roundkeeper.houserules.moments import MOMENTS, Moment
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue

# The words that only a game's own formulas have. Each is a variable of the function that is built.
WORDS = {
    "skill": CompiledFact("skill", Code("skill"), "dice"),
    "bonus": CompiledFact("bonus", Code("bonus"), "dice"),
    "total": CompiledFact("total", Code("tally.total")),
    "natural": CompiledFact("natural", Code("tally.natural")),
    "against": CompiledFact("against", Code("against")),
    "margin": CompiledFact("margin", Code("margin")),
}
_BEFORE_THE_DICE = ("skill", "bonus")
_IN_A_RULE = "put this part in a house rule, such as `{when: attack_roll, then: {add: ...}}`"


class Setting(NamedTuple):
    """The place of one kind of formula in the block: the `words` and facts that it has, and `advice` on the others."""

    moment: Moment
    words: Sequence[str]
    advice: str


ROLL = Setting(Moment("the game's `roll`, which is for checks too"), _BEFORE_THE_DICE, _IN_A_RULE)
AGAINST = Setting(
    Moment("`against`, which is for checks too"), _BEFORE_THE_DICE, "give attacks their number under `defense`"
)
DEFENSE = Setting(
    Moment("the game's `defense`", knows=MOMENTS["defense"].knows[:-1], always_attacks=True),
    _BEFORE_THE_DICE,
    "test it under `degrees`, or in a house rule at attack_result",
)
DEGREE = Setting(
    Moment("a degree that is for checks too", builds="roll"),
    tuple(WORDS),
    "use total, natural, margin and against, or give checks degrees of their own under `check_degrees`",
)
DEGREE_OF_A_CHECK = Setting(Moment("a check's degree", builds="roll"), tuple(WORDS), "use total, margin or against")
DEGREE_OF_AN_ATTACK = Setting(
    Moment(
        "an attack's degree", knows=(*MOMENTS["defense"].knows, "defense rolled"), builds="roll", always_attacks=True
    ),
    tuple(WORDS),
    "put this part in a house rule at attack_result",
)
INITIATIVE = Setting(Moment("the game's `initiative`"), (), "read the sheet, as in 1d20 + self.skills.Alertness")
USUAL_SKILL = Setting(Moment("the game's `skills`"), (), "read the sheet, as in floor((self.str - 10) / 2)")
ACTIONS = Setting(Moment("the game's `actions`"), (), "read the sheet, as in 1 + self.extra_attacks")


def parsed(entry: FileValue) -> Node | None:
    """None if the formula is missing or cannot be read, which is reported."""
    try:
        return tree_of(entry.value) if entry else None
    except FormulaError as error:
        entry.formula_error(error)
        return None


def roots_in(node: Node) -> frozenset[str]:
    """The first word of each fact that a formula reads, such as `skill` or `self`."""
    return frozenset(fold(each.path[0]) for each in paths_in(node))


def is_word(node: Node, word: str) -> bool:
    return isinstance(node, FactPath) and tuple(map(fold, node.path)) == (word,)


def scope_for(vocabulary: Vocabulary, setting: Setting, entry: FileValue, tree: Node, title: str) -> Scope | None:
    """None if the formula reads what is not known there, which is reported."""
    moment, errors = setting.moment, entry.findings.error_count
    for fact in paths_in(tree):
        root, is_bare, problem = fold(fact.path[0]), len(fact.path) == 1, None
        if is_bare and root in WORDS:
            if root not in setting.words:
                when = "is known only once the dice are thrown" if setting.words else "belongs to attacks and checks"
                fix = "test it under `degrees`" if setting.words else setting.advice
                problem = f"{root} {when}, so it is not known in {moment.name}; {fix}"
        elif root in ROOTS:
            if root not in ALWAYS_KNOWN and not moment.has(root, after_roll=True):
                problem = f"{'.'.join(fact.path)} is not known in {moment.name}; {setting.advice}"
        elif is_bare and root not in facts_of(vocabulary, "self") and root not in ("round", "true", "false"):
            if meant := nearest(root, setting.words):
                problem = f"unknown name '{fact.path[0]}'; did you mean '{meant}'?"
            elif root in vocabulary.known("skill"):
                problem = f"unknown name '{fact.path[0]}'; did you mean 'self.skills.{fact.path[0]}'?"
            elif setting.words:
                listed = listing(setting.words, "and")
                problem = f"unknown name '{fact.path[0]}'; here there are {listed}, and facts such as self.NAME"
        if problem:
            entry.formula_error(FormulaError(problem, fact.offsets[0]))
    if entry.findings.error_count > errors:
        return None
    words = {word: WORDS[word] for word in setting.words}
    return Scope(vocabulary, RuleIdentity(title, title), [moment], after_roll=True, words=words)


def failing_at(entry: FileValue, title: str, body: Code) -> Code:
    """The same statements, whose failure in a fight points at the formula."""

    def fail(error: FormulaError | Absent) -> NoReturn:
        cause = error if isinstance(error, FormulaError) else FormulaError(f"there is no {error}")
        raise RuleIdentity(title, title).failure(cause, entry) from None

    return lines(under("try:", body), under("except (FormulaError, Absent) as error:", Code("{}(error)", fail)))


class GameFormula:
    """One formula of the block, compiled. `value` takes the fight, self, the attack, the skill and the bonus.

    `reads` has the first word of each of its facts.
    """

    def __init__(self, vocabulary: Vocabulary, setting: Setting, entry: FileValue, key: str) -> None:
        tree, title = parsed(entry), f"the game's `{key}`"
        scope = None if tree is None else scope_for(vocabulary, setting, entry, tree, title)
        self.tree: Node = Number(0) if tree is None or scope is None else tree
        self.reads = roots_in(self.tree)
        self.names_dice = names_dice(self.tree)
        self.constant: Amount | None = 0
        code = Code("{}", 0)
        if scope is not None:
            formula = compile_amount(scope, entry, rolled=False, tree=_with_no_negative_pool(self.tree))
            code, self.constant = formula.code, formula.constant
        self.value: Callable[..., Any] = of_arguments(
            ("fight", "me", "attack", "skill", "bonus"), failing_at(entry, title, Code("return {}", code))
        )

    @property
    def counts_dice_by_bonus(self) -> bool:
        pools = (each for each in walk(self.tree) if isinstance(each, CountByFormula | SizeByFormula))
        return any("bonus" in roots_in(each.count) for each in pools)


def _with_no_negative_pool(node: Node) -> Node:
    node = rebuilt(node, _with_no_negative_pool)
    if isinstance(node, CountByFormula | SizeByFormula) and not isinstance(node.count, Number):
        return replace(node, count=Call("max", (Number(0), node.count)))
    return node
