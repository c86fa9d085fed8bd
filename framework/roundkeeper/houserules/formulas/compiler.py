"""Formulas that read facts, compiled to `Code`: amounts, and tests."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, get_args

from roundkeeper.common.code import Code, joined
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold
from roundkeeper.dice.arithmetic import compiled
from roundkeeper.dice.dice import Amount, Dice, as_amount, dice_of, structure_of, tree_of
from roundkeeper.dice.simplify import filled, is_code, rollable, summands
from roundkeeper.dice.tree import COMPARISONS, Call, Chain, Fact, NameTest, Node, Number, names_dice, rebuilt, walk
from roundkeeper.engine.records import Attack
from roundkeeper.engine.rolls.tally import makings_of
from roundkeeper.engine.rules import Definitions
from roundkeeper.houserules.formulas.differences import warn_of_differences
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.formulas.leaves import UNREADABLE, described, fact_reading, name_test
from roundkeeper.houserules.formulas.lookup import Reading
from roundkeeper.houserules.formulas.misreadings import warn_of_misreadings
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.moments import IN_A_WEAPON
from roundkeeper.houserules.scene import Absent, Reader, Scene
from roundkeeper.houserules.scope import Owner, Scope, complain
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

# Facts take few values in a fight, so a formula remembers its results: fractions and dice are slow to work out.
_REMEMBERED = 512
# A test is compiled three times; see `Test`.
_Use: TypeAlias = Literal["plain", "traced", "unrolled"]
_COMPARING = {sign: f"({{}} {sign} {{}})" for sign in COMPARISONS}


class Formula(NamedTuple):
    """`code` gives an amount, and `value` is that as a function.

    It is `constant` where it reads no facts, and `has_dice` where it can give dice.
    """

    code: Code
    value: Callable[[Scene], Amount]
    constant: Amount | None = None
    has_dice: bool = False
    # Whether it has dice of its own, and not only those of a fact.
    names_dice: bool = False


class Test(NamedTuple):
    """`traced` is `holds` for a fight with a log: it also writes what it reads into `scene.seen`.

    `unrolled` is the code of `holds` with no side effects: it raises FormulaError where dice would have to be rolled.
    """

    holds: Reader
    traced: Reader
    unrolled: Code
    entry: FileValue
    has_dice: bool
    # The parts of it that `and` joins, each of which must hold.
    parts: tuple[Node, ...]

    @property
    def text(self) -> str:
        return " ".join(str(self.entry.value).split())


def constant_formula(amount: Amount) -> Formula:
    return Formula(Code("{}", amount), lambda _: amount, amount, isinstance(amount, Dice))


def compile_amount(scope: Scope, entry: FileValue, rolled: bool = True) -> Formula:
    """A formula that is not `rolled` as it stands may be a negative die code, to be taken off a pool."""
    try:
        compiler = _Compiler(scope, entry, rolled)
        formula = compiler.amount(compiler.tree)
        if rolled and isinstance(formula.constant, Dice):
            rollable(structure_of(formula.constant).tree)
    except FormulaError as error:
        entry.formula_error(error)
        return Formula(UNREADABLE.code, UNREADABLE.read)
    return formula._replace(names_dice=names_dice(compiler.tree))


def compile_test(scope: Scope, entry: FileValue) -> Test | None:
    if not entry:
        return None
    try:
        compiler = _Compiler(scope, entry)
        holds, traced, unrolled = (compiler.number(compiler.tree, use) for use in get_args(_Use))
    except FormulaError as error:
        entry.formula_error(error)
        return None
    warn_of_misreadings(entry, compiler.tree)
    scope.owner.rolls |= names_dice(compiler.tree)
    return Test(
        reader_of(holds), reader_of(traced), unrolled, entry, compiler.rolls, tuple(_joined_by_and(compiler.tree))
    )


def _joined_by_and(node: Node) -> Iterator[Node]:
    if isinstance(node, Call) and node.name == "and":
        for operand in node.arguments:
            yield from _joined_by_and(operand)
    else:
        yield node


def weapon_damage(rules: Definitions, entry: FileValue) -> Amount | Callable[[Fight, Attack], Amount]:
    owner = Owner("damage", "this weapon's damage")
    formula = compile_amount(Scope(Vocabulary(rules), owner, [IN_A_WEAPON]), entry)
    if formula.constant is not None:
        return formula.constant

    def damage(fight: Fight, attack: Attack) -> Amount:
        try:
            return formula.value(Scene(fight, attack.attacker, attack))
        except FormulaError as error:
            raise owner.failure(error, entry) from None
        except Absent as absent:
            raise owner.failure(FormulaError(f"there is no {absent}"), entry) from None

    return damage


def _unrolled(amount: Amount) -> Amount:
    if isinstance(amount, Dice):
        raise FormulaError("there are dice to roll")
    return amount


class _Leaf(NamedTuple):
    """`tell` takes the scene and the value that was read."""

    code: Code
    tell: Callable[[Scene, Any], str]
    has_dice: bool = False


class _Compiler:
    def __init__(self, scope: Scope, entry: FileValue, rolled: bool = True) -> None:
        self._scope, self._entry = scope, entry
        self._leaves: dict[Node, _Leaf] = {}
        self.rolls = False
        self.tree = self._checked(tree_of(entry.value))
        if rolled:
            dice_facts = {node for node, leaf in self._leaves.items() if leaf.has_dice}
            warn_of_differences(scope.words, entry, self.tree, dice_facts)

    def amount(self, node: Node, use: _Use = "plain") -> Formula:
        """Dice stay dice, so that die codes from facts join as codes."""
        parts = list(walk(node))
        leaves = list(dict.fromkeys(part for part in parts if isinstance(part, Fact | NameTest)))
        if not leaves:
            return constant_formula(as_amount(dice_of(node)))
        has_dice = names_dice(node) or any(self._leaves[n].has_dice for n in leaves)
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
            case Call(name, (Fact() as fact, Number(value))) if name in COMPARISONS:
                return Code(_COMPARING[name], self.number(fact, use), value)
            case Call(name, operands) if name in COMPARISONS and (
                self.amount(node).has_dice or all(isinstance(operand, Fact) for operand in operands)
            ):
                return Code(_COMPARING[name], *[self._operand(operand, use) for operand in operands])
            case Fact() | NameTest() if not self._leaves[node].has_dice:
                return self._read(node, use)
        formula, source = self.amount(node, use), self._scope.owner.name
        if not formula.has_dice:
            return formula.code
        if isinstance(formula.constant, Dice):
            rollable(structure_of(formula.constant).tree)
        self.rolls = True

        def rolled(scene: Scene, amount: Amount) -> Any:
            if not isinstance(amount, Dice):
                return amount
            tally = scene.roll(amount, source)
            scene.fight.report(tally, source)
            if use == "traced":
                scene.seen.append(f"{amount} came to {tally.total}")
            return makings_of(tally).exact

        return (
            Code("{}({})", _unrolled, formula.code)
            if use == "unrolled"
            else Code("{}(scene, {})", rolled, formula.code)
        )

    def _operand(self, node: Node, use: _Use) -> Code:
        """A test that is compared counts as 1 or 0."""
        code = self.number(node, use)
        return Code("(not not {})", code) if isinstance(node, Call) and node.name in ("and", "or") else code

    def _read(self, node: Node, use: _Use) -> Code:
        code, tell, _ = self._leaves[node]

        def recorded(scene: Scene, value: Any) -> Any:
            scene.seen.append(tell(scene, value))
            return value

        return Code("{}(scene, {})", recorded, code) if use == "traced" else code

    def _checked(self, node: Node) -> Node:
        """The tree, with each leaf compiled into `_leaves`, and every fault in them reported."""
        if isinstance(node, NameTest):
            holds, tell = name_test(self._scope, self._entry, node)
            self._leaves[node] = _Leaf(holds, lambda scene, _: tell(scene))
        elif isinstance(node, Fact):
            self._number_leaf(node, fact_reading(self._scope, self._entry, node))
        elif isinstance(node, Call) and node.name in COMPARISONS and isinstance(node.arguments[0], Fact):
            return self._comparison(node, node.arguments[0], node.arguments[1])
        else:
            if isinstance(node, Chain) and ("/", Number(0)) in node.rest:
                complain(self._entry, ("error", "division by zero"), node.offset)
            return rebuilt(node, self._checked)
        return node

    def _comparison(self, node: Call, left: Fact, right: Node) -> Node:
        first = fact_reading(self._scope, self._entry, left)
        is_bare_name = isinstance(right, Fact) and len(right.path) == 1 and fold(right.path[0]) not in ROOTS
        if first.kind != "name" or node.name not in ("==", "!=") or not isinstance(right, Fact) or is_bare_name:
            self._number_leaf(left, first)
            if first.kind == "dice" and any(is_code(part) for _, part in summands(right)):
                problem = f"this rolls both {first.label} and the die code, and compares what they show"
                complain(self._entry, ("warning", problem), node.offset)
            # A name that follows a fault is not worth a second finding.
            skip = is_bare_name and (first.kind == "name" or first is UNREADABLE)
            return left if skip else Call(node.name, (left, self._checked(right)), node.offset)
        second = fact_reading(self._scope, self._entry, right)
        if second.kind != "name" and second is not UNREADABLE:
            self._number_leaf(left, first)
        same = NameTest(left, "is", ".".join(right.path) + " ", node.offset)
        self._leaves[same] = _Leaf(
            Code("({}({} or {}) == {}({} or {}))", fold, first.code, "", fold, second.code, ""),
            lambda scene, _: ", ".join(described(each, each.read(scene)) for each in (first, second)),
        )
        return same if node.name == "==" else Call("not", (same,))

    def _number_leaf(self, fact: Fact, reading: Reading) -> None:
        if reading.kind == "name":
            example = reading.choices[0] if reading.choices and not isinstance(reading.choices, str) else "NAME"
            problem = f"{reading.label} is a name, not a number; test it with is, as in '{reading.label} is {example}'"
            complain(self._entry, ("error", problem), fact.offsets[0])
        self._leaves[fact] = _Leaf(reading.code, lambda _, value: described(reading, value), reading.kind == "dice")
