"""Formulas as a player would say them: `attack.margin >= 10` is "the attack's margin is at least 10"."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import TRUTHS, fold
from roundkeeper.dice.dice import tree_of
from roundkeeper.dice.simplify import summands
from roundkeeper.dice.terms import with_modifiers
from roundkeeper.dice.text import number_text, term_text, text_of
from roundkeeper.dice.tree import (
    COMPARISONS,
    EXPLOSIONS,
    Call,
    Chain,
    CountByFormula,
    DiceTerm,
    FactPath,
    Modifier,
    NameTest,
    Node,
    Number,
    OverGroup,
    SizeByFormula,
    is_a_test,
    names_dice,
    walk,
)
from roundkeeper.houserules.formulas.definitions import FactDefinition
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.formulas.lookup import facts_of
from roundkeeper.houserules.formulas.whom import WHO_WORDS
from roundkeeper.houserules.grammar import THEY, Person, series, spaced
from roundkeeper.houserules.vocabulary import Vocabulary

COMPARED = {">=": "at least ", "<=": "at most ", ">": "more than ", "<": "less than ", "==": "", "!=": "not "}
OPPOSITES = {">=": "<", "<=": ">", ">": "<=", "<": ">=", "==": "!=", "!=": "=="}
# The comparisons that only ask whether there is any, each with whether it holds when there is.
WHETHER_ANY = {(">", 0): True, (">=", 1): True, ("!=", 0): True, ("==", 0): False, ("<=", 0): False, ("<", 1): False}
_SUBJECT = re.compile(r"[^()]+? (is|are) ")
# A statement that has more than one clause, or a "not" that would seem to reach over what follows it.
_SEVERAL = re.compile(r"[(,]| (who|whose|whom|and|or|not) ")
_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_SHARES = {Fraction(1, 2): "half", Fraction(1, 3): "a third", Fraction(1, 4): "a quarter"}
_FUNCTIONS = {
    "floor": "{}, rounded down",
    "ceil": "{}, rounded up",
    "round": "{}, rounded",
    "abs": "{}, ignoring a minus sign",
    "mod": "the remainder of {} divided by {}",
}
_MODIFIERS = {
    "kh": "keeping the highest {count}",
    "kl": "keeping the lowest {count}",
    "dh": "dropping the highest {count}",
    "dl": "dropping the lowest {count}",
    "ro": "throwing a die again once if it shows {face}",
    "rr": "throwing a die again for as long as it shows {face}",
    "min": "counting no die as less than {number}",
    "max": "counting no die as more than {number}",
    "cs": "counting the dice that show {face}",
    "!o": "adding one more die for each that shows {face}",
    **dict.fromkeys(("!", "!!"), "throwing again and adding whenever a die shows {face}"),
}


@dataclass(frozen=True)
class Wording:
    """The means of putting formulas into words. `people` are those roots that go by other names than their usual ones.

    Without a `vocabulary`, a game's own facts go by their names, and a tag cannot be told from a condition.
    """

    vocabulary: Vocabulary | None = None
    people: Mapping[str, Person] = field(default_factory=lambda: {"self": THEY})

    def calling(self, root: str, person: Person) -> Wording:
        return replace(self, people={**self.people, root: person})

    def person(self, root: str) -> Person:
        return self.people.get(fold(root)) or Person(ROOTS[fold(root)].label if fold(root) in ROOTS else root)

    def test(self, test: Node, holds: bool = True) -> str:
        """A statement that the test holds, or that it does not."""
        match test:
            case Call("not", (operand,)):
                return self.test(operand, not holds)
            case Call("and" | "or"):
                return self._joined(test, holds)
            case Call(sign, (left, right)) if sign in COMPARISONS:
                return self._comparison(left, sign if holds else OPPOSITES[sign], right)
            case NameTest(verb="has"):
                giver = f" by {self.person(test.giver).fills('{whom}')}" if test.giver else ""
                bearer = Person(self.amount(test.fact)) if test.fact.path[1:] else self.person(test.fact.path[0])
                return self.has(bearer, test.name, holds) + giver
            case NameTest(fact, _, name) if fold(name) in TRUTHS:
                return self.test(fact, holds == TRUTHS[fold(name)])
            case NameTest(FactPath((_, _)) as fact, _, name) if (
                fold(name) == "none" and self._definition(fact).kind == "dice"
            ):
                return self.test(fact, not holds)
            case NameTest(FactPath((_, _)) as fact, _, name) if state := self._definition(fact).states.get(fold(name)):
                return self._fill(fact, "{who} [is|are] <|not >{state}", holds, state=state)
            case NameTest(fact, _, name):
                return f"{self.amount(fact)} is {'' if holds else 'not '}{spaced(name)}"
            case Number(value):
                return "always" if bool(value) == holds else "never"
        return self._comparison(test, "!=" if holds else "==", Number(0))

    def has(self, person: Person, name: str, holds: bool = True) -> str:
        if self.vocabulary and name in self.vocabulary.known("condition"):
            return person.fills("{who} [is|are] <|not >{name}", holds, name=spaced(name))
        name = f"the tag {spaced(name)}" if self.vocabulary else spaced(name)
        return person.fills("{who} <[has|have]|[does|do] not have> {name}", holds, name=name)

    def amount(self, node: Node) -> str:
        """A noun for the number or the dice."""
        match node:
            case _ if is_a_test(node):
                return f"1 if {self.test(node)}"
            case Number(value):
                return number_text(value)
            case FactPath(path) if len(path) == 1:
                return "the round number" if fold(path[0]) == "round" else f"the {spaced(path[0])}"
            case FactPath():
                return self._fill(node, self._definition(node).noun)
            case OverGroup(function, FactPath((word,)), of_each):
                about, inner = WHO_WORDS.get(fold(word)), self.calling("each", THEY)
                group = self.person("self").fills(about.plural or about.label) if about else word
                if of_each is None or function == "sum":
                    return (
                        f"the number of {group}"
                        if of_each is None
                        else f"{inner.operand(of_each)}, added up for all {group}"
                    )
                return f"the number of {group} {_relative(inner.test(of_each))}"
            case DiceTerm():
                return _with_modifiers(term_text(replace(node, modifiers=(), wild=False, label="")), node.modifiers)
            case CountByFormula(count, term) if is_a_test(count):
                return f"{self.operand(term)} if {self.test(count)}"
            case CountByFormula(count, term):
                dice = "dice" if term.code else term_text(replace(term, modifiers=(), label="")).removeprefix("1")
                return _with_modifiers(f"as many {dice} as {self.operand(count, loose=True)}", term.modifiers)
            case SizeByFormula(count, sides, modifiers):
                dice = "a die" if count == Number(1) else f"{self.operand(count)} dice"
                sized = f"{dice} with as many sides as {self.operand(sides, loose=True)}"
                how = with_modifiers(DiceTerm(1, limits.NUMBER), modifiers, 0).modifiers
                return ", ".join([sized, *modifiers_in_words(how, limits.NUMBER)])
            case Chain():
                return self._chain(node)
            case Call("min" | "max" as name, (Number() as limit, other) | (other, Number() as limit)):
                return f"{self.amount(other)}, but {'at most' if name == 'min' else 'at least'} {self.amount(limit)}"
            case Call("min" | "max" as name, operands):
                return f"the {'lowest' if name == 'min' else 'highest'} of {series(map(self.operand, operands), 'and')}"
            case Call(name, operands):
                return _FUNCTIONS[name].format(*(self.operand(each, loose=name != "mod") for each in operands))
        raise AssertionError(node)

    def _definition(self, fact: FactPath) -> FactDefinition:
        root, name = fold(fact.path[0]), fact.path[1]
        facts = {} if root not in ROOTS else facts_of(self.vocabulary, root) if self.vocabulary else ROOTS[root].facts
        return (
            facts.get(fold(".".join(fact.path[1:3])))
            or facts.get(fold(name))
            or FactDefinition("", spaced(name), keyed=len(fact.path) > 2)
        )

    def _fill(self, fact: FactPath, template: str, holds: bool = True, **parts: str) -> str:
        label = self._definition(fact).label
        return self.person(fact.path[0]).fills(template, holds, label=label, key=spaced(fact.path[-1]), **parts)

    def _joined(self, test: Call, holds: bool) -> str:
        joint, parts = "and" if (test.name == "and") == holds else "or", list[str]()
        for operand in test.arguments:
            said = self.test(operand, holds)
            is_mixed = (" or " if joint == "and" else " and ") in said and not self._is_of_one_name(operand)
            parts.append(f"({said})" if is_mixed else said)
        if self._is_of_one_name(test) and len({" is not " in part for part in parts}) == 1:
            verb = " is not " if " is not " in parts[0] else " is "
            if (verb == " is ") == (joint == "or"):
                return parts[0].rpartition(verb)[0] + verb + series((each.rpartition(verb)[2] for each in parts), "or")
        # What is said of one subject needs it only once: "you are prone, stunned or asleep".
        start = None if names_dice(test) else _SUBJECT.match(parts[0])
        if start and all(part.startswith(start[0]) and not _SEVERAL.search(part) for part in parts):
            return start[0] + series((part.removeprefix(start[0]) for part in parts), joint)
        return series(parts, joint)

    def _is_of_one_name(self, test: Node) -> bool:
        """As is `weapon.skill is Melee or weapon.skill is Brawling`."""
        leaves = [part for part in walk(test) if not (isinstance(part, Call) and is_a_test(part))]
        return all(isinstance(leaf, NameTest) and leaf.verb == "is" for leaf in leaves) and (
            len({getattr(leaf, "fact", None) for leaf in leaves}) == 1
        )

    def _comparison(self, left: Node, sign: str, right: Node) -> str:
        match left, right:
            case FactPath((_, _, *_)) as fact, Number(number) if statement := self._definition(fact).statement:
                if isinstance(number, int) and (sign, number) in WHETHER_ANY:
                    return self._fill(fact, statement, WHETHER_ANY[sign, number])
                if "<some|no>" in statement and sign != "!=":
                    amount = COMPARED[sign] + number_text(number)
                    return self._fill(fact, statement.replace("<some|no>", "{amount}"), amount=amount)
            case FactPath((one, "name" | "side" as fact)), FactPath((other, same)) if fact == same and sign in (
                "==",
                "!=",
            ):
                whom = self.person(other).fills("{whom}" if fact == "name" else "on {whose} side")
                return self.person(one).fills("{who} [is|are] <|not >{other}", sign == "==", other=whom)
            case FactPath((one, "zone")), FactPath((_, "zone" | "to")) if sign in ("==", "!="):
                return self.person(one).fills("{who} [is|are] <|not >in {zone}", sign == "==", zone=self.amount(right))
            case OverGroup("count", FactPath(("allies" | "foes" as group,)), of_each), Number(int() as number) if (
                of_each and (sign, number) in WHETHER_ANY
            ):
                those = f"{group} {_relative(self.calling('each', THEY).test(of_each))}"
                return self.person("self").fills(
                    "{who} [has|have] <|no >{those}", WHETHER_ANY[sign, number], those=those
                )
            case Call("mod", (whole, Number(2))), Number(0 | 1 as rest) if sign in ("==", "!="):
                return f"{self.operand(whole)} is {'even' if (rest == 0) == (sign == '==') else 'odd'}"
            case Chain(part, (("/", FactPath() as whole),)), Number(share) if 0 < share < 1:
                left, right = part, Chain(right, (("*", whole),))
            case Chain(part, (("*", Number(2 | 3 | 4 as times)),)), FactPath():
                left, right = part, Chain(right, (("/", Number(times)),))
        return f"{self.subject(left)} is {COMPARED[sign]}{self.operand(right, loose=True)}"

    def subject(self, node: Node) -> str:
        """A noun for what is being compared."""
        is_a_roll = isinstance(node, DiceTerm | SizeByFormula | CountByFormula) or (
            isinstance(node, Chain) and isinstance(node.first, DiceTerm)
        )
        return ("a roll of " if is_a_roll else "") + self.operand(node, loose=True)

    def _chain(self, chain: Chain) -> str:
        if chain.is_sum and names_dice(chain) and all(_is_plain_dice(part) for _, part in summands(chain)):
            return text_of(chain)
        match chain:
            case Chain(Number(0), (("-", Number(number)),)):
                return number_text(-number)
            case Chain(Number(share), (("*", whole),)) | Chain(whole, (("*", Number(share)),)) if 0 < share < 1:
                return f"{_SHARES.get(Fraction(share)) or number_text(share * 100) + '%'} of {self.operand(whole)}"
            case Chain(whole, (("/", Number(2 | 3 | 4 as divisor)),)):
                return f"{_SHARES[Fraction(1, divisor)]} of {self.operand(whole)}"
            case Chain(Number() as worth, (("*", test),)) if is_a_test(test):
                return f"{self.amount(worth)} if {self.test(test)}"
        parts = [] if chain.first == Number(0) and chain.is_sum else [self.operand(chain.first, chain.is_sum)]
        for sign, operand in chain.rest:
            is_a_product = chain.is_sum and isinstance(operand, Chain) and not operand.is_sum
            is_a_case = sign == "+" and (is_a_test(operand) or (is_a_product and " if " in self.amount(operand)))
            if parts and (is_a_case or re.search(" (if|who|whose|whom) [^)]*$", parts[-1])):
                parts[-1] += ","
            parts.append(f"{_SIGNS[sign]} {self.amount(operand) if is_a_case else self.operand(operand, is_a_product)}")
        return " ".join(parts)

    def operand(self, node: Node, loose: bool = False) -> str:
        """In brackets wherever it could run into the words around it. A `loose` one may be a sum or a product."""
        said = self.amount(node)
        is_plain = "," not in said and " if " not in said and (loose or not isinstance(node, Chain) or " " not in said)
        return said if is_plain else f"({said})"


def negated(node: Node) -> Node | None:
    """What a formula that begins with a minus sign takes away."""
    match node:
        case Number(value) if value < 0:
            return Number(-value)
        case Chain(Number(0), (("-", taken),)):
            return taken
        case Chain(first) if not node.is_sum and (taken_first := negated(first)):
            return Chain(taken_first, node.rest)
    return None


def parsed(written: object) -> Node:
    """The tree of a formula in a file. One with a fault has been reported by its compiler, and reads as a name."""
    try:
        return tree_of(written if isinstance(written, str | float | int) else str(written))
    except FormulaError:
        return FactPath((str(written),), (0,))


def modifiers_in_words(modifiers: Iterable[Modifier], top_face: int | None = None) -> list[str]:
    def said(kind: str, number: int, comparison: str) -> str:
        face = "its top face" if kind in EXPLOSIONS and number == top_face else f"{COMPARED[comparison]}{number}"
        return _MODIFIERS[kind].format(number=number, count="one" if number == 1 else number, face=face)

    return [said(*modifier) for modifier in modifiers]


def _relative(statement: str) -> str:
    """A statement about "they", made to follow a noun."""
    for start, relative in (("they ", "who "), ("their ", "whose ")):
        if statement.startswith(start):
            return re.sub(r"\b(and|or) they ", r"\1 ", relative + statement.removeprefix(start))
    return f"for whom {statement}"


def _with_modifiers(dice: str, modifiers: Iterable[Modifier]) -> str:
    return ", ".join([dice, *modifiers_in_words(modifiers)])


def _is_plain_dice(node: Node) -> bool:
    return isinstance(node, Number) or (isinstance(node, DiceTerm) and not node.modifiers and not node.label)
