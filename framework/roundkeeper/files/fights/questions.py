"""Questions: tests of how a fight or an adventure ended, such as `winner is party and party.fell <= 1`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

from roundkeeper.common.code import Code
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold, listing, nearest, plain_characters, unknown
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.tree import FactPath, NameTest, Node, OverGroup, is_a_test, names_dice, walk
from roundkeeper.engine.combat.casualties import has_died, has_fallen, regulars
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.fight import fight_of
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.files.fights.encounter_names import OF_THE_WHOLE, EncounterNames
from roundkeeper.files.fights.without_the_absent import IS_HERE
from roundkeeper.houserules.context import Absent, Context, Reader
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.formulas.definitions import Kind
from roundkeeper.houserules.formulas.lookup import CompiledFact, Reported, facts_of, look_up
from roundkeeper.houserules.formulas.whom import read_for_each
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.moments import IN_A_QUESTION
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.sheets import HAZARD

# The fights that were fought, in order. An encounter has one.
Fought: TypeAlias = Sequence[Engine]
_Reader: TypeAlias = Callable[[Fought], Any]

_OF_A_GROUP = ("standing", "fell", "dead", "arrived")
_NO_WINNER_YET = "nobody has won while this is looked at; test what leads to it, as in 'foes.standing <= 1'"
_GOAL = "rounds >= 5"
_EXAMPLE = "winner is party and party.fell <= 1"


def compile_question(setup: Setup, text: str) -> Callable[[Fought], bool]:
    """Raises FormulaError, now for a fault in the text and later for one in the arithmetic."""
    return QuestionCompiler(setup).holds(text)


def check_questions(setup: Setup, questions: FileValue) -> None:
    for _, question in questions.items():
        try:
            (compiler := QuestionCompiler(setup)).holds(question.value)
            compiler.warn_of_the_absent(question)
        except FormulaError as error:
            question.formula_error(error)


def _wins(side: str, text: str) -> re.Match[str] | None:
    """What most people try first."""
    return re.search(rf"(?<![\w.])({re.escape(side)})[ .](?:wins?|won)\b", text, re.IGNORECASE)


def _refuse_zones(tree: Node) -> None:
    for test in walk(tree):
        match test:
            case NameTest(FactPath((_, fact)), "is", zone) if fold(fact) == "zone" and fold(zone) != "none":
                advice = f"add them, as in `zones: [Start, {zone}]`"
                raise FormulaError(f"this encounter has no zones; {advice}", test.offset)
            case OverGroup(of_each=of_each) if of_each:
                _refuse_zones(of_each)


def _context(fought: Fought, engine: Engine, who: Combatant) -> Context:
    context = Context(fight_of(engine), who)
    context.fought = fought
    return context


def _code(read: _Reader) -> Code:
    return Code("{}(context.fought)", read)


class _Question(FileValue):
    """The text of a question, whose first fault ends the compiling. It may have been typed, and have no place."""

    def formula_error(self, error: FormulaError, severity: Literal["error", "warning"] = "error") -> None:
        raise error


class QuestionCompiler:
    """The reader of facts that begin with a side or a combatant, and of those of the fight as a whole.

    In an adventure, a name is read in the last fight that had it; if none was reached, as its fight would start.
    A test that `is_asked_in_play` is a goal's or a wave's.
    """

    def __init__(self, setup: Setup, is_asked_in_play: bool = False, counts_the_hidden: bool = True) -> None:
        self._fights = setup.fights
        self._places = [{each.name: at for at, each in enumerate(fight.members)} for fight in self._fights]
        self._is_asked_in_play, self._counts_the_hidden = is_asked_in_play, counts_the_hidden
        self._noun, self._example = ("test", _GOAL) if is_asked_in_play else ("question", _EXAMPLE)
        self._vocabularies = [
            Vocabulary(each.rules, list(each.all_members.values()), complete=True) for each in self._fights
        ]
        self._unfought = cache(lambda index: self._fights[index].open(0, logged=False))
        self.names = EncounterNames(self._fights)
        self._party = setup.players_side
        self._last_names: Names[str] = setup.adventure.last_names if setup.adventure else Names()

    def warn_of_the_absent(self, written: FileValue) -> None:
        if names := self.names.absentees.named_in(self.tree(written.value)):
            are = "are" if names[1:] else "is"
            written.warn(f"{listing(names, 'and')} {are} away, so this {self._noun} counts them as not there")

    @property
    def vocabulary(self) -> Vocabulary:
        return self._vocabularies[-1]

    def holds(self, text: str, winners: str = "") -> Callable[[Fought], bool]:
        """`winners` is the side that wins by this test, which it can do without those of its own who are away."""
        try:
            test = self._compile(text, winners)
        except FormulaError as error:
            error.text = text
            raise

        def holds(fought: Fought) -> bool:
            try:
                for engine in fought:
                    engine.step.renew_budgets()
                with self._fights[0].rules.hooks.blaming():
                    return bool(test(_context(fought, fought[-1], fought[-1].lineup.everyone[0])))
            except FormulaError as error:
                raise FormulaError(f"the {self._noun} '{text}' failed: {error.message}") from None

        return holds

    def tree(self, text: str) -> Node:
        text = plain_characters(text)
        if won := next(filter(None, (_wins(side, text) for side in self.names.sides)), None):
            raise FormulaError(_NO_WINNER_YET if self._is_asked_in_play else f"write 'winner is {won[1]}'", won.start())
        return self.names.parsed(text)

    def _compile(self, text: str, winners: str) -> Reader:
        entry, tree = _Question(text, Findings(), None), self.tree(text)
        if names_dice(tree):
            state = "stands" if self._is_asked_in_play else "ended"
            raise FormulaError(f"a {self._noun} rolls no dice; it only reads how the fight {state}", 0)
        if not any(each.layout or "zone" in each.rules.facts for each in self._fights):
            _refuse_zones(tree)
        scope = Scope(self._vocabularies[-1], RuleIdentity("question", "the question"), [IN_A_QUESTION], named=self)
        meant = tree
        if (away := self.names.absentees.named_in(tree)) and self._is_asked_in_play:
            own = [name for name, side in self.names.casts[0].items() if side == winners]
            meant = self.names.absentees.in_play(
                tree, all(any(is_called(word, name, "") for name in own) for word in away)
            )
        elif away:
            meant = self.names.absentees.in_a_question(tree)
        test = compile_test(scope, entry, meant)
        if test is None or not (is_a_test(tree) or (isinstance(tree, FactPath) and self._fact(tree).kind == "flag")):
            needed = "a test is needed" if self._is_asked_in_play else "a question is a test"
            example = f"{text.strip()} >= 1" if isinstance(tree, FactPath) and tree.path[1:] else self._example
            raise FormulaError(f"this is a number, and {needed}, such as '{example}'", 0)
        return reader_of(test.unrolled)

    def has(self, test: NameTest) -> Code:
        fact = test.fact
        if len(fact.path) > 1 or test.giver:
            raise FormulaError("write it as NAME has CONDITION", fact.offsets[0])
        homes = self.names.homes_of_one(fact)
        complaints = [self._vocabularies[index].complaint("tag or condition", test.name) for index in homes]
        if all(complaints) and complaints[0]:
            raise FormulaError(complaints[0][1], test.offset)
        return self._of_one(homes, lambda _, context: context.me.has(test.name))

    def fact(self, fact: FactPath, knows_each: bool) -> CompiledFact | None:
        path = tuple(map(fold, fact.path))
        if path[0] == "each" and not knows_each and "each" not in self.names.known:
            raise FormulaError(
                "`each` is known only within count and sum, as in count(foes, each.fell)", fact.offsets[0]
            )
        if path[1:] == (IS_HERE,):
            return CompiledFact(IS_HERE, _code(self._count(fact.path[0], "arrived", self.names.homes(fact))), "flag")
        if path[0] != "each" or not knows_each:
            return self._fact(fact)
        of_each = {"fell": Code("{}(engine, each)", has_fallen), "dead": Code("{}(engine, each)", has_died)}
        return CompiledFact(".".join(path), of_each[path[1]], "flag") if path[1:] in (("fell",), ("dead",)) else None

    def over(self, group: FactPath, compile_each: Callable[[Vocabulary], Reader]) -> Code:
        """A side is all who have been on it so far, standing or not, apart from its hazards."""
        homes, side = self.names.homes(group, as_a_side=True), self.names.sides.spelling(group.path[0])
        readers, fault = {}, None
        for index in homes:
            try:
                readers[index] = compile_each(self._vocabularies[index])
            except FormulaError as error:
                fault = error
        if fault and not readers:
            raise fault

        def values(fought: Fought) -> list[Any]:
            index, engine = self._latest({at: homes[at] for at in readers}, fought)
            on_the_side = [who for who in engine.lineup.everyone if side and fold(who.side) == fold(side)]
            those = [who for who in on_the_side if who.sheet.role != HAZARD]
            those = those or self._called(group.path[0], index, engine, homes[index])
            those = [who for who in self._counted(engine, group.path[0], those) if who not in engine.lineup.coming]
            return read_for_each(_context(fought, engine, those[0]), those, readers[index]) if those else []

        return _code(values)

    def _fact(self, fact: FactPath) -> CompiledFact:
        root, rest = fact.path[0], fact.path[1:]
        if not rest:
            return self._of_the_whole(fact)
        homes, aspect = self.names.homes(fact), fold(rest[0])
        is_one = all(len(names) == 1 for names in homes.values())
        is_their_own = is_one and aspect != "standing" and aspect in facts_of(self._vocabularies[max(homes)], "self")
        if aspect in _OF_A_GROUP and len(rest) == 1 and not (is_their_own and root not in self.names.sides):
            kind: Kind = "flag" if root in self.names.combatants and root not in self.names.sides else "number"
            return CompiledFact(
                f"{root}.{aspect}", _code(self._count(root, aspect, self.names.homes(fact, as_a_side=True))), kind
            )
        if (root in self.names.sides and root not in self.names.combatants) or (
            not is_one and nearest(aspect, _OF_A_GROUP)
        ):
            choices = f"{root} has {listing(_OF_A_GROUP, 'and')}; other facts are of one combatant"
            raise FormulaError(unknown(f"fact of {root},", ".".join(rest), _OF_A_GROUP, choices), fact.offsets[1])
        return self._of_a_combatant(fact)

    def _of_the_whole(self, fact: FactPath) -> CompiledFact:
        root, last = fact.path[0], len(self._fights)
        match fold(root):
            case "winner" | "completed" if self._is_asked_in_play:
                raise FormulaError(_NO_WINNER_YET, fact.offsets[0])
            case "winner":
                return CompiledFact(
                    "winner",
                    _code(lambda fought: fight_outcome(fought[-1]).winner),
                    "name",
                    (*self.names.sides, "none"),
                )
            case "rounds" | "round":
                return CompiledFact(root, _code(lambda fought: sum(engine.fight.round for engine in fought)))
            case "completed":
                party = fold(self._party)
                return CompiledFact(
                    root, _code(lambda f: len(f) == last and fold(fight_outcome(f[-1]).winner or "") == party), "flag"
                )
        if root in self.names.known:
            raise FormulaError(f"say which fact of {root} is meant, as in {root}.fell", fact.offsets[0])
        if fold(root) in _OF_A_GROUP:
            raise FormulaError(f"say whose, as in {self._party}.{fold(root)}", fact.offsets[0])
        advice = f"a question reads winner, rounds and NAME.fact, as in '{_EXAMPLE}'"
        if self._is_asked_in_play:
            advice = "this test reads rounds and NAME.fact, as in 'rounds >= 5' or 'foes.standing <= 1'"
        raise FormulaError(unknown("name", root, [*OF_THE_WHOLE, *self.names.known], advice), fact.offsets[0])

    def _of_a_combatant(self, fact: FactPath) -> CompiledFact:
        homes, root = self.names.homes_of_one(fact), fact.path[0]
        readings: dict[int, CompiledFact] = {}
        fault = FormulaError(f"{root}.{fact.path[1]} is declared with a fault", fact.offsets[1])
        for index in homes:
            try:
                readings[index] = look_up(
                    self._vocabularies[index], FactPath(("self", *fact.path[1:]), fact.offsets), root, "me"
                )
            except FormulaError as error:
                fault = error
            except Reported:
                continue
        if not readings:
            if meant := nearest(fact.path[1], _OF_A_GROUP):
                fault.message = f"unknown fact '{root}.{fact.path[1]}'; did you mean '{root}.{meant}'?"
            fault.message = fault.message.replace("'self has", f"'{root} has")
            raise fault
        last = readings[max(readings)]
        if last.doubt:
            raise FormulaError(last.doubt[1], fact.offsets[-1])
        if last.kind == "conditions":
            raise FormulaError(f"{last.label} is not a number; test it as in '{root} has NAME'", fact.offsets[0])

        def read(index: int, context: Context) -> Any:
            if last.choices == "zone" and context.me in context.engine.lineup.coming:
                return None
            try:
                found = readings[index].read(context)
            except Absent:
                found = None
            if isinstance(found, Dice):
                raise FormulaError(f"{last.label} is {found}, which is dice and not a number")
            return found if last.kind == "name" else found or 0

        choices = last.choices
        if isinstance(choices, str):
            choices = (*self._vocabularies[max(readings)].known(choices), "none")
        code = self._of_one({index: homes[index] for index in readings}, read)
        return CompiledFact(last.label, code, "number" if last.kind == "dice" else last.kind, choices)

    def _of_one(self, homes: dict[int, list[str]], read: Callable[[int, Context], Any]) -> Code:
        def reader(fought: Fought) -> Any:
            index, engine = self._latest(homes, fought)
            found = self._found(index, engine, homes[index])
            return next((read(index, _context(fought, engine, who)) for who in found), 0)

        return _code(reader)

    def _count(self, root: str, aspect: str, homes: dict[int, list[str]]) -> _Reader:
        side, party = fold(root) if root in self.names.sides else None, fold(self._party)
        is_carried = all(names and fold(self.names.casts[at][names[0]]) == party for at, names in homes.items())

        def those(index: int, engine: Engine) -> Iterable[Combatant]:
            if side is None:
                return self._counted(engine, root, self._called(root, index, engine, homes[index]))
            everyone = engine.lineup.everyone if aspect == "standing" else regulars(engine)
            return (
                each
                for each in self._counted(engine, root, everyone)
                if fold(each.side) == side and each.sheet.role != HAZARD
            )

        def count(fought: Fought) -> int:
            index, engine = self._latest(homes, fought)
            if aspect == "arrived":
                return sum(each not in engine.lineup.coming for each in those(index, engine))
            if aspect != "fell":
                return sum(
                    each.standing if aspect == "standing" else has_died(engine, each) for each in those(index, engine)
                )
            fights = [*((at, fought[at]) for at in homes if is_carried and at < index), (index, engine)]
            fallen = (each.name for at, fight in fights for each in those(at, fight) if has_fallen(fight, each))
            return len({self._last_names.get(name, name) for name in fallen})

        return count

    def _counted(self, engine: Engine, name: str, those: Iterable[Combatant]) -> Iterable[Combatant]:
        """Of those whom the name means. The players know that a hidden hero is there, and one who is named counts."""
        if self._counts_the_hidden or name in self.names.combatants:
            return those
        return [each for each in those if each not in engine.lineup.hidden or each.side == self._party]

    def _latest(self, homes: dict[int, list[str]], fought: Fought) -> tuple[int, Engine]:
        index = max((at for at in homes if at < len(fought)), default=min(homes))
        return index, fought[index] if index < len(fought) else self._unfought(index)

    def _called(self, name: str, index: int, engine: Engine, listed: Sequence[str]) -> list[Combatant]:
        """A shared name takes in the summoned. If some of that name are listed, it is those of their sides only."""
        found, lineup = list(self._found(index, engine, listed)), engine.lineup
        if not (lineup.summoned and self.names.is_shared(name)):
            return found
        sides = {self.names.casts[index][each] for each in listed}
        summoned = [each for each in lineup.everyone if each in lineup.summoned and is_called(name, each.name, "")]
        return list(dict.fromkeys([*found, *(each for each in summoned if not sides or each.side in sides)]))

    def _found(self, index: int, engine: Engine, names: Sequence[str]) -> Iterator[Combatant]:
        """Whoever has been renamed is still found by the name on its sheet, even if a newcomer has that now."""
        lineup, places = engine.lineup, self._places[index]
        found = (lineup.everyone[places[name]] if name in places else lineup.names.get(name) for name in names)
        return iter(dict.fromkeys(filter(None, found)))
