"""The one compiler of formulas that read facts, for rules, plans, weapons and questions. It makes `Code`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from roundkeeper.common.audience import UNKNOWN, TextAbout
from roundkeeper.common.code import Code, joined
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold, unknown
from roundkeeper.dice.arithmetic import bounded, compiled
from roundkeeper.dice.dice import Amount, Dice, as_amount, dice_details, dice_of, tree_of
from roundkeeper.dice.simplify import filled, is_code, rollable, summands
from roundkeeper.dice.tree import (
    COMPARISONS,
    Call,
    Chain,
    FactPath,
    Leaf,
    NameTest,
    Node,
    Number,
    OverGroup,
    is_a_test,
    names_dice,
    rebuilt,
    walk,
)
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.context import Absent, Context, Reader
from roundkeeper.houserules.formulas.differences import warn_of_differences
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.formulas.lookup import CompiledFact
from roundkeeper.houserules.formulas.misreadings import warn_of_misreadings
from roundkeeper.houserules.formulas.operands import UNREADABLE, Operand, compile_fact, name_test, value_text
from roundkeeper.houserules.formulas.whom import WHO_WORDS, counted_by, read_for_each
from roundkeeper.houserules.formulas.wording import Wording
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.grammar import spaced
from roundkeeper.houserules.moments import IN_A_WEAPON
from roundkeeper.houserules.scope import RuleIdentity, Scope, complain
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue

# Facts take few values in a fight, so a formula remembers its results: fractions and dice are slow to work out.
_REMEMBERED = 512
# A "traced" test also writes what it reads into `context.seen`. An "unrolled" one refuses to roll dice.
_Use: TypeAlias = Literal["plain", "traced", "unrolled"]
_COMPARING = {sign: f"({{}} {sign} {{}})" for sign in COMPARISONS}


class Formula(NamedTuple):
    """A compiled formula. `code` gives an amount, and `value` is that as a function.

    It is `constant` where it reads no facts, and `has_dice` where it can give dice.
    """

    code: Code
    value: Callable[[Context], Amount]
    constant: Amount | None = None
    has_dice: bool = False
    # Whether it has dice of its own, and not only those of a fact.
    names_dice: bool = False


class Test:
    """A compiled test, which `holds` or does not.

    `unrolled` is its code with no side effects: that raises FormulaError where dice would have to be rolled.
    `parts` are those that `and` joins, each of which must hold.
    """

    def __init__(self, compiler: _Compiler, entry: FileValue, written: Node, wording: Wording) -> None:
        self.entry, self._compiler, self._written, self._wording = entry, compiler, written, wording
        self.holds = reader_of(compiler.number(compiler.tree, "plain"))
        self.unrolled = compiler.number(compiler.tree, "unrolled")
        self.has_dice = compiler.rolls
        self.parts = tuple(_joined_by_and(compiler.tree))
        self._noun = cache(wording.subject)

    @cached_property
    def _denials(self) -> list[tuple[Reader, str]]:
        """Made only for a fight with a log."""
        pairs = zip(self.parts, _joined_by_and(self._written), strict=True)
        return [
            (reader_of(self._compiler.number(part, "traced")), self._wording.test(written, False))
            for part, written in pairs
        ]

    def why_not(self, context: Context) -> str | None:
        """As `why_false`, but quick where there is no log. One that reads what is not there does not hold."""
        try:
            if context.engine.log is not None:
                return self.why_false(context)
            return None if self.holds(context) else "it does not apply"
        except Absent as absent:
            return f"there is no {absent} here"
        except FormulaError as error:
            raise self._compiler.rule.failure(error, self.entry) from None

    def why_false(self, context: Context) -> str | None:
        """None if it holds, and otherwise what stands in the way, as in "their body is at least 8 (it is 12)"."""
        for holds, denial in self._denials:
            context.seen = []
            if not holds(context):
                seen = [(self._noun(node), value_text(value)) for node, value in context.seen]
                news = [
                    (noun, value)
                    for noun, value in seen
                    if f"{noun} is {spaced(value)}" != denial and not (value == "0" and " no " in denial)
                ]
                is_plain = len(seen) == 1 and denial.startswith(f"{seen[0][0]} is ") and " and " not in denial
                values = ", ".join(dict.fromkeys(f"{'it' if is_plain else noun} is {value}" for noun, value in news))
                # The values may be a foe's.
                return TextAbout(f"{denial} ({values})", UNKNOWN, brief=denial) if values else denial
        return None


def constant_formula(amount: Amount) -> Formula:
    return Formula(Code("{}", amount), lambda _: amount, amount, isinstance(amount, Dice))


def compile_amount(scope: Scope, entry: FileValue, rolled: bool = True, tree: Node | None = None) -> Formula:
    """A formula that is not `rolled` as it stands may be a negative die code, to be taken off a pool."""
    try:
        compiler = _Compiler(scope, entry, tree or tree_of(entry.value), rolled)
        formula = compiler.amount(compiler.tree)
        if rolled and isinstance(formula.constant, Dice):
            rollable(dice_details(formula.constant).tree)
    except FormulaError as error:
        entry.formula_error(error)
        return Formula(UNREADABLE.code, UNREADABLE.read)
    return formula._replace(names_dice=names_dice(compiler.tree))


def compile_test(scope: Scope, entry: FileValue, tree: Node | None = None) -> Test | None:
    """`tree` is the entry's formula, where the caller has parsed it itself."""
    if not entry:
        return None
    try:
        written = tree or tree_of(entry.value)
        compiler = _Compiler(scope, entry, written)
        test = Test(compiler, entry, written, Wording(scope.vocabulary))
    except FormulaError as error:
        entry.formula_error(error)
        return None
    if scope.named is None:
        warn_of_misreadings(entry, compiler.tree)
    scope.rule.rolls |= names_dice(compiler.tree)
    return test


def _joined_by_and(node: Node) -> Iterator[Node]:
    if isinstance(node, Call) and node.name == "and":
        for operand in node.arguments:
            yield from _joined_by_and(operand)
    else:
        yield node


def weapon_damage(rules: Definitions, entry: FileValue) -> Amount | Callable[[Fight, Attack], Amount]:
    rule = RuleIdentity("damage", "this weapon's damage")
    formula = compile_amount(Scope(Vocabulary(rules), rule, [IN_A_WEAPON]), entry)
    if formula.constant is not None:
        return formula.constant

    def damage(fight: Fight, attack: Attack) -> Amount:
        try:
            return formula.value(Context(fight, attack.attacker, attack))
        except FormulaError as error:
            raise rule.failure(error, entry) from None
        except Absent as absent:
            raise rule.failure(FormulaError(f"there is no {absent}"), entry) from None

    return damage


def _unrolled(amount: Amount) -> Amount:
    if isinstance(amount, Dice):
        raise FormulaError("there are dice to roll")
    return amount


def _values_over(scope: Scope, entry: FileValue, group: FactPath, read: Reader) -> Reader:
    word = fold(group.path[0])
    if root := WHO_WORDS[word].needs:
        scope.roots.update((root, word))
        if problem := scope.too_early(f"the {root}", root):
            complain(entry, ("error", problem), group.offsets[0])
    members, is_nested = counted_by(word), "each" in scope.given_roots

    def values(context: Context) -> list[Amount]:
        those = members(context)
        if is_nested:
            context.count_toward_the_limit(len(those))
        return read_for_each(context, those, read)

    return values


def _total(amounts: list[Amount]) -> Amount:
    if not any(isinstance(amount, Dice) for amount in amounts):
        return bounded(sum(amounts))  # type: ignore[arg-type]
    return as_amount(dice_of(Chain(Number(0), tuple(("+", tree_of(amount)) for amount in amounts))))


class _Compiler:
    """The compiler of one formula. Making it checks the formula, and reports every fault."""

    def __init__(self, scope: Scope, entry: FileValue, tree: Node, rolled: bool = True) -> None:
        self._scope, self._entry, self.rule = scope, entry, scope.rule
        self._operands: dict[Node, Operand] = {}
        self.rolls = False
        self.tree = self._checked(tree)
        if rolled:
            dice_facts = {node for node, leaf in self._operands.items() if leaf.has_dice}
            warn_of_differences(scope.vocabulary, entry, self.tree, dice_facts)

    def amount(self, node: Node, use: _Use = "plain") -> Formula:
        """Dice stay dice, so that die codes from facts join as codes."""
        parts = list(walk(node))
        leaves = list(dict.fromkeys(part for part in parts if isinstance(part, Leaf)))
        if not leaves:
            return constant_formula(as_amount(dice_of(node)))
        has_dice = names_dice(node) or any(self._operands[n].has_dice for n in leaves)
        positions = {leaf: index for index, leaf in enumerate(leaves)}
        work_out = None if has_dice else compiled(node, lambda leaf: itemgetter(positions[leaf]))  # type: ignore[index]

        @lru_cache(maxsize=_REMEMBERED)
        def settled(*values: Amount) -> Amount:
            if work_out is not None:
                return work_out(values) + 0  # type: ignore[no-any-return]
            return as_amount(dice_of(filled(node, lambda leaf: tree_of(values[positions[leaf]]))))

        code = Code("{}({})", settled, joined(", ", [self._read(leaf, use) for leaf in leaves]))
        return Formula(code, reader_of(code), has_dice=has_dice)

    def number(self, node: Node, use: _Use) -> Code:
        """Tests are read from left to right, only as far as needed, and each side of one is rolled by itself."""
        match node:
            case Call("not", (operand,)):
                return Code("(not {})", self.number(operand, use))
            case Call("and" | "or", operands):
                parts = [self.number(operand, use) for operand in operands]
                return Code("({})", joined(" and " if node.name == "and" else " or ", parts))
            case Call(name, (FactPath() as fact, Number(value))) if name in COMPARISONS:
                return Code(_COMPARING[name], self.number(fact, use), value)
            case Call(name, operands) if name in COMPARISONS and (
                self.amount(node).has_dice or all(isinstance(operand, FactPath) for operand in operands)
            ):
                return Code(_COMPARING[name], *[self._operand(operand, use) for operand in operands])
            case FactPath() | NameTest() | OverGroup() if not self._operands[node].has_dice:
                return self._read(node, use)
        formula, rule = self.amount(node, use), self.rule
        if not formula.has_dice:
            return formula.code
        if isinstance(formula.constant, Dice):
            rollable(dice_details(formula.constant).tree)
        self.rolls = True

        def rolled(context: Context, amount: Amount) -> Any:
            value = context.settled(amount, rule.name, rule.purpose)
            if use == "traced":
                context.seen.append((node, value))
            return value

        return (
            Code("{}({})", _unrolled, formula.code)
            if use == "unrolled"
            else Code("{}(context, {})", rolled, formula.code)
        )

    def _operand(self, node: Node, use: _Use) -> Code:
        """A test that is compared counts as 1 or 0."""
        code = self.number(node, use)
        return Code("(not not {})", code) if isinstance(node, Call) and node.name in ("and", "or") else code

    def _read(self, node: Node, use: _Use) -> Code:
        operand = self._operands[node]

        def recorded(context: Context, value: Any) -> Any:
            context.seen += [(fact, compiled_fact.read(context)) for fact, compiled_fact in operand.shows]
            return value

        is_traced = use == "traced" and operand.shows
        return Code("{}(context, {})", recorded, operand.code) if is_traced else operand.code

    def _checked(self, node: Node) -> Node:
        """The tree, with each leaf compiled into `_operands`, and every fault in them reported."""
        if isinstance(node, NameTest):
            self._operands[node] = name_test(self._scope, self._entry, node)
        elif isinstance(node, OverGroup):
            self._operands[node] = self._over_group(node)
        elif isinstance(node, FactPath):
            self._number_operand(node, compile_fact(self._scope, self._entry, node))
        elif isinstance(node, Call) and node.name in COMPARISONS and isinstance(node.arguments[0], FactPath):
            return self._comparison(node, node.arguments[0], node.arguments[1])
        else:
            if isinstance(node, Chain) and ("/", Number(0)) in node.rest:
                complain(self._entry, ("error", "division by zero"), node.offset)
            return rebuilt(node, self._checked)
        return node

    def _over_group(self, node: OverGroup) -> Operand:
        """Dice stay dice here too, to be rolled with the rest of the formula."""
        scope, of_each, word = self._scope, node.of_each or Number(1), fold(node.fact.path[0])
        if node.function == "count" and node.of_each and not is_a_test(of_each):
            of_each = Call("!=", (of_each, Number(0)))
        formulas: list[Formula] = []

        def compile_each(vocabulary: Vocabulary) -> Reader:
            inner = replace(scope.with_each(), vocabulary=vocabulary, roots=set(), is_in_a_loop=False)
            compiler = _Compiler(inner, self._entry, of_each, rolled=False)
            scope.roots |= inner.roots - {"each"}
            formulas.append(compiler.amount(compiler.tree))
            # With no dice in it, a test is read only as far as needed.
            return formulas[-1].value if formulas[-1].has_dice else reader_of(compiler.number(compiler.tree, "plain"))

        if scope.named:
            values = scope.named.over(node.fact, compile_each)
        elif word in WHO_WORDS:
            values = Code("{}(context)", _values_over(scope, self._entry, node.fact, compile_each(scope.vocabulary)))
        else:
            raise FormulaError(unknown("group", node.fact.path[0], WHO_WORDS), node.fact.offsets[0])
        code, has_dice = Code("{}({})", _total, values), any(each.has_dice for each in formulas)
        return Operand(code, () if has_dice else ((node, CompiledFact("", code)),), has_dice)

    def _comparison(self, node: Call, left: FactPath, right: Node) -> Node:
        first = compile_fact(self._scope, self._entry, left)
        is_bare_name = isinstance(right, FactPath) and len(right.path) == 1 and fold(right.path[0]) not in ROOTS
        if first.kind != "name" or node.name not in ("==", "!=") or not isinstance(right, FactPath) or is_bare_name:
            self._number_operand(left, first)
            if first.kind == "dice" and any(is_code(part) for _, part in summands(right)):
                problem = f"this rolls both {first.label} and the die code, and compares what they show"
                complain(self._entry, ("warning", problem), node.offset)
            # A name that follows a fault is not worth a second finding.
            skip = is_bare_name and (first.kind == "name" or first is UNREADABLE)
            return left if skip else Call(node.name, (left, self._checked(right)), node.offset)
        second = compile_fact(self._scope, self._entry, right)
        if second.kind != "name" and second is not UNREADABLE:
            self._number_operand(left, first)
        same = NameTest(left, "is", ".".join(right.path) + " ", node.offset)
        self._operands[same] = Operand(
            Code("({}({} or {}) == {}({} or {}))", fold, first.code, "", fold, second.code, ""),
        )
        return same if node.name == "==" else Call("not", (same,))

    def _number_operand(self, fact: FactPath, reading: CompiledFact) -> None:
        if reading.kind == "name":
            example = reading.choices[0] if reading.choices and not isinstance(reading.choices, str) else "NAME"
            problem = f"{reading.label} is a name, not a number; test it with is, as in '{reading.label} is {example}'"
            complain(self._entry, ("error", problem), fact.offsets[0])
        shows = () if reading.kind in ("flag", "dice") else ((fact, reading),)
        self._operands[fact] = Operand(reading.code, shows, reading.kind == "dice")
