"""Reading an encounter's `goals`, and the tests that its waves wait for. Both are written as questions are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.tree import Call, FactPath, NameTest, Node, Number, OverGroup
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.state.goals import Goal
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.files.combatants.absence import those_away
from roundkeeper.files.fights.goal_wording import GoalWording
from roundkeeper.files.fights.questions import QuestionCompiler
from roundkeeper.gameblock.formulas import paths_in
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Member, sheet_details
from roundkeeper.model.zones import Layout


class WrittenTest:
    """A test of a goal or a wave, compiled. Raises FormulaError for a fault in its text."""

    def __init__(self, setup: Setup, text: str, winners: str = "") -> None:
        self.text = text
        # A saved game keeps no script, so a test knows only of those who are in `sides`.
        self.compiler = compiler = QuestionCompiler(replace(setup, script=()), is_asked_in_play=True)
        self._holds, self._tree = compiler.holds(text, winners), compiler.tree(text)
        members = setup.members
        roots = dict.fromkeys(fold(fact.path[0]) for fact in paths_in(self._tree))
        # Combatants are known by their places in the list, which stay the same when they are renamed.
        named = ([at for at, each in enumerate(members) if is_called(root, each.name, each.side)] for root in roots)
        self._groups = list(filter(None, named))
        self._alone = {
            members[at].name: at for group in self._groups for at in group if fold(members[at].name) in roots
        }
        combatants = Names(dict.fromkeys([*self._alone, *(name for name, _ in those_away(setup))]))
        self._wording = GoalWording(compiler.vocabulary, names=compiler.names, combatants=combatants)
        self._words = self._wording.test(self._tree)

    def holds(self, fight: FightState) -> bool:
        return self._holds((engine_of(fight),))

    def in_words(self, fight: FightState | None = None) -> str:
        if fight is None:
            return self._words
        present = {name: engine_of(fight).lineup.everyone[at].name for name, at in self._alone.items()}
        return replace(self._wording, renamed=Names(present)).test(self._tree)

    def destinations(self) -> Iterator[tuple[str, str]]:
        """Each name that it wants in a zone, with that zone."""
        return _destinations(self._tree, "")

    def groups_named(self, fight: FightState) -> Sequence[Sequence[Combatant]]:
        return [[engine_of(fight).lineup.everyone[at] for at in group] for group in self._groups]


def _destinations(test: Node, group: str) -> Iterator[tuple[str, str]]:
    match test:
        case NameTest(FactPath((who, fact)), "is", zone) if fold(fact) == "zone":
            yield group if fold(who) == "each" else who, zone
        case Call("and" | "or", operands):
            for operand in operands:
                yield from _destinations(operand, group)
        case Call(">=" | ">" | "==", (OverGroup("count", FactPath((name,)), of_each), wanted)) if of_each:
            yield from _destinations(of_each, name) if wanted != Number(0) or test.name == ">" else ()


def read_goals_and_waves(setup: Setup) -> None:
    setup.test = cache(partial(WrittenTest, setup))
    setup.has_waves = any(sheet_details(member.sheet).arrives is not None for member in setup.members)
    sides = Names((member.side, None) for member in setup.members)
    goals = {}
    for side, written in setup.entry["goals"].items():
        if (spelling := sides.spelling(side)) is None:
            advice = "a goal belongs to a side, as in `party: {win: rounds >= 5}`"
            written.key().report_unknown("side", side, sides, advice)
            continue
        win, lose = _read_test(setup, written["win"], spelling), _read_test(setup, written["lose"])
        goal = Goal(win, lose, written.get("secret", False))
        if goal.win or goal.lose:
            goals[spelling] = goal
            _warn_if_nobody_goes_there(setup, spelling, goal, written["win"])
    setup.goals = goals
    # A file of sheets by itself cannot know whom its tests may name.
    if setup.has_waves and (len(sides) > 1 or goals):
        _check_waves(setup)


def _read_test(setup: Setup, written: FileValue, winners: str = "") -> WrittenTest | None:
    if not written:
        return None
    try:
        test = WrittenTest(setup, written.value, winners)
    except FormulaError as error:
        written.formula_error(error)
        return None
    test.compiler.warn_of_the_absent(written)
    return test


def _warn_if_nobody_goes_there(setup: Setup, side: str, goal: Goal, written: FileValue) -> None:
    """A goal moves nobody, so without a `position` a simulation would reach the zone only by chance."""
    if setup.layout is None or setup.script or not isinstance(goal.win, WrittenTest):
        return
    own = [each for each in setup.members if each.side == side]
    for who, zone in goal.win.destinations():
        meant = [each for each in own if is_called(who, each.name, side)]
        if meant and not any(_makes_for(setup.layout, each, zone) for each in meant):
            name = meant[0].name if len(meant) == 1 else "their sheets"
            written.warn(f"in a simulation nobody makes for {zone}; give {name} the tactic `position: {zone}`")


def _makes_for(layout: Layout, member: Member, zone: str) -> bool:
    details = sheet_details(member.sheet)
    is_there = fold(layout.start_of(member.name, member.side).name) == fold(zone)
    has_planned_moves = any(step.verb in ("move", "dash") for step in details.written_plan)
    return is_there or has_planned_moves or fold(details.position) == fold(zone)


def _check_waves(setup: Setup) -> None:
    for sheet, _ in setup.first_alike:
        arrives, written = sheet_details(sheet).arrives, setup.entry.holding(sheet.fields)["arrives"]
        if isinstance(arrives, str):
            _read_test(setup, written)
        elif arrives is not None and arrives > setup.max_rounds:
            written.warn(
                f"an automatic fight stops after round {setup.max_rounds:,}, before this one arrives; "
                "let it come sooner, or raise `max_rounds`"
            )
