"""Reading an encounter's `goals`, and the tests that its waves wait for. Both are written as questions are."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold, listing
from roundkeeper.dice.tree import COMPARISONS, Call, FactPath, NameTest, Node, Number, OverGroup, paths_in, walk
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.state.goals import Goal
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.files.combatants.absence import those_away
from roundkeeper.files.fights.goal_wording import GoalWording
from roundkeeper.files.fights.questions import QuestionCompiler
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ACTIVE, DEAD, HAZARD, Member, Sheet, sheet_details
from roundkeeper.model.zones import Layout


class WrittenTest:
    """A test of a goal or a wave, compiled. Raises FormulaError for a fault in its text."""

    def __init__(self, setup: Setup, text: str, winners: str = "") -> None:
        self.text = text
        # A saved game keeps no script, so a test knows only of those who are in `sides`.
        compiler_for = partial(QuestionCompiler, replace(setup, script=()), is_asked_in_play=True)
        self.compiler = compiler = compiler_for()
        self._holds_in_sight = cache(lambda: compiler_for(counts_the_hidden=False).holds(text, winners))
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
        self._wording = GoalWording(compiler.vocabulary, names=compiler.names.known, combatants=combatants)
        self._away = compiler.names.absentees.named_in(self._tree)

    def holds(self, fight: FightState, in_sight: bool = False) -> bool:
        return (self._holds_in_sight() if in_sight else self._holds)((engine_of(fight),))

    def in_words(self, fight: FightState | None = None) -> str:
        wording, away = self._wording, self._away
        if fight is not None:
            lineup = engine_of(fight).lineup
            wording = replace(
                wording, renamed=Names({name: lineup.everyone[at].name for name, at in self._alone.items()})
            )
            # One who has been brought in unseen must seem to be still away.
            away = [name for name in away if lineup.hidden.issuperset(lineup.called(name))]
        return wording.test(self._tree) + (f" (not counting {listing(away, 'and')}, away tonight)" if away else "")

    def destinations(self, should_hold: bool) -> Iterator[tuple[str, str]]:
        """Each name and zone such that being in that zone helps the test to hold, or else to fail."""
        return _destinations(self._tree, should_hold, "")

    def wards(self) -> Iterator[tuple[str, bool]]:
        """The names of those whose fall helps the test to hold, each with whether any one's fall is enough."""
        return _wards(self._tree, True)

    def could_hold(self, most: Callable[[FactPath], float]) -> bool:
        """Given the `most` that each fact can come to."""
        return _could_hold(self._tree, most)

    @property
    def has_alternatives(self) -> bool:
        return any(isinstance(each, Call) and each.name == "or" for each in walk(self._tree))

    def groups_named(self, fight: FightState) -> Sequence[Sequence[Combatant]]:
        return [[engine_of(fight).lineup.everyone[at] for at in group] for group in self._groups]


def _could_hold(test: Node, most: Callable[[FactPath], float]) -> bool:
    match test:
        case Call("and" | "or", operands):
            return (all if test.name == "and" else any)(_could_hold(each, most) for each in operands)
        case Call(">" | ">=" | "==", (FactPath() as fact, Number(least))) | Call(
            "<" | "<=" | "==", (Number(least), FactPath() as fact)
        ):
            return most(fact) >= least if "=" in test.name else most(fact) > least
        case NameTest(FactPath((who, fact), offsets), "is", status) if (fold(fact), fold(status)) == ("status", DEAD):
            return most(FactPath((who, DEAD), offsets)) > 0
        case FactPath():
            return most(test) > 0
    return True


def _most_rounds(setup: Setup, fact: FactPath) -> float:
    return setup.max_rounds if [*map(fold, fact.path)] in (["round"], ["rounds"]) else math.inf


def _destinations(test: Node, should_hold: bool, group: str) -> Iterator[tuple[str, str]]:
    match test:
        case NameTest(FactPath((who, fact)), "is", zone) if fold(fact) == "zone" and should_hold:
            yield group if fold(who) == "each" else who, zone
        case Call("and" | "or" | "not", operands):
            for operand in operands:
                yield from _destinations(operand, should_hold != (test.name == "not"), group)
        case Call(sign, (OverGroup("count", FactPath((name,)), of_each), wanted)) if of_each and sign in COMPARISONS:
            wants_few = "<" in sign or sign == ("==" if wanted == Number(0) else "!=")
            yield from _destinations(of_each, should_hold != wants_few, name)


def _wards(test: Node, is_enough: bool) -> Iterator[tuple[str, bool]]:
    match test:
        case Call("or" | "and", operands):
            for operand in operands:
                yield from _wards(operand, is_enough and test.name == "or")
        case FactPath((who, fact)) if fold(fact) in ("fell", "dead"):
            yield who, is_enough and fold(fact) == "fell"
        case Call(">" | ">=" | "==", (FactPath((who, fact)), Number(number))) if fold(fact) in ("fell", "dead"):
            if fewest := number + (test.name == ">"):
                yield who, is_enough and fold(fact) == "fell" and fewest == 1
        case Call("not", (FactPath((who, fact)),)) if fold(fact) == "standing":
            yield who, is_enough
        case Call("<" | "<=", (FactPath((who, fact)), _)) | Call("==", (FactPath((who, fact)), Number(0))) if (
            fold(fact) == "standing"
        ):
            yield who, False
        case NameTest(FactPath((who, fact)), "is", status) if fold(fact) == "status" and fold(status) != ACTIVE:
            yield who, False


def read_goals_and_waves(setup: Setup) -> None:
    setup.test = cache(partial(WrittenTest, setup))
    setup.has_waves = any(sheet_details(member.sheet).arrives is not None for member in setup.members)
    sides = Names((member.side, None) for member in setup.members)
    goals, wards = {}, {}
    for side, written in setup.entry["goals"].items():
        if (spelling := sides.spelling(side)) is None:
            advice = "a goal belongs to a side, as in `party: {win: rounds >= 5}`"
            written.key().report_unknown("side", side, sides, advice)
            continue
        win, lose = _read_test(setup, written["win"], spelling), _read_test(setup, written["lose"])
        goal = Goal(win, lose, written.get("secret", False))
        # A side does not know of its own secret goal.
        if lose is not None and not goal.secret and (spared := _wards_of(setup, spelling, lose)):
            wards[spelling] = spared
        if spelling in wards and not written["win"] and len(sides) > 2:
            _warn_if_it_cannot_win(setup, spelling, wards[spelling], written["lose"])
        if goal.win or goal.lose:
            goals[spelling] = goal
    setup.goals, setup.wards = goals, wards
    if setup.layout is not None:
        setup.destinations = _destinations_in(setup, setup.layout)
        for side, goal in goals.items():
            _warn_if_nobody_goes_there(setup, setup.layout, side, goal, setup.entry["goals"][side]["win"])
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
    if not test.could_hold(partial(_most_rounds, setup)):
        written.warn(
            f"an automatic fight stops after round {setup.max_rounds:,}, before this can hold; "
            "ask for fewer rounds, or raise `max_rounds`"
        )
    return test


def _wards_of(setup: Setup, side: str, lose: WrittenTest) -> list[int]:
    """The places of those whom it must not harm, on whatever side.

    One whose fall is not enough by itself may be a foe to be taken alive, so it is spared only as a bystander: if the
    test is about everyone on its side, and there is another side to fight.
    """
    fighters = {at: each for at, each in enumerate(setup.members) if each.sheet.role != HAZARD}
    names = Names(dict.fromkeys(setup.all_members))
    named = [
        (at, is_enough)
        for who, is_enough in lose.wards()
        for at, each in fighters.items()
        if (fold(who) == fold(each.name) if who in names else is_called(who, each.name, each.side))
    ]
    places = {at for at, _ in named}
    to_fight = {each.side for at, each in fighters.items() if at not in places} - {side}
    bystanders = {each.side for each in fighters.values()} - to_fight - {side} if to_fight else set()
    return sorted({at for at, is_enough in named if is_enough or fighters[at].side in bystanders})


def _warn_if_it_cannot_win(setup: Setup, side: str, wards: Sequence[int], written: FileValue) -> None:
    ward = next((setup.members[at] for at in wards if setup.members[at].side != side), None)
    if ward and (foe := next((each.side for each in setup.members if each.side not in (side, ward.side)), None)):
        written.warn(
            f"{side} spares {ward.name}, and so is never the only side left; "
            f"say when it wins, as in `win: {foe}.standing == 0`, or put {ward.name} on the side {side}"
        )


def _destinations_in(setup: Setup, layout: Layout) -> dict[int | str, str]:
    """Being somewhere helps if it wins for one's own side, or makes another lose. Of several zones, the nearest counts.

    A side does not know of its own secret goal. A name of its own comes before the name of its side.
    """
    found: dict[int | str, str] = {}
    for side in dict.fromkeys(member.side for member in setup.members):
        wanted = [
            (who, layout.map.named[zone])
            for owner, goal in setup.goals.items()
            for test, wins in ((goal.win, True), (goal.lose, False))
            if isinstance(test, WrittenTest) and not (goal.secret and owner == side)
            for who, zone in test.destinations(wins == (owner == side))
            if zone in layout.map.named
        ]
        own: dict[int | str, str] = {at: each.name for at, each in enumerate(setup.members) if each.side == side}
        for key, name in (own | {side: side}).items():
            zones = [zone for who, zone in wanted if is_called(who, name, "")]
            if zones := zones or [zone for who, zone in wanted if fold(who) == fold(side)]:
                found[key] = min(zones, key=layout.start_of(name, side).distance_to).name
    return found


def _warn_if_nobody_goes_there(setup: Setup, layout: Layout, side: str, goal: Goal, written: FileValue) -> None:
    """Their sheets may send them elsewhere, or the goal may want one group in two places."""
    if setup.script or goal.secret or not isinstance(goal.win, WrittenTest):
        return
    own = [each for each in setup.members if each.side == side]
    wanted = [
        (zone, meant)
        for who, zone in goal.win.destinations(True)
        if (meant := [each for each in own if is_called(who, each.name, side)])
    ]
    missed = [(zone, meant) for zone, meant in wanted if not any(_makes_for(setup, layout, m, zone) for m in meant)]
    for zone, meant in missed if missed == wanted or not goal.win.has_alternatives else ():
        name = meant[0].name if len(meant) == 1 else "some of them"
        written.warn(f"in a simulation nobody makes for {zone}; give {name} the tactic `position: {zone}`")


def _makes_for(setup: Setup, layout: Layout, member: Member, zone: str) -> bool:
    is_there = fold(layout.start_of(member.name, member.side).name) == fold(zone)
    has_planned_moves = any(step.verb in ("move", "dash") for step in sheet_details(member.sheet).written_plan)
    return is_there or has_planned_moves or fold(setup.position_of(member)) == fold(zone)


def _warn_of_waves_that_wait_for_themselves(setup: Setup, tests: dict[Sheet, WrittenTest]) -> None:
    """Or for each other. Those that can come are taken off the list, until only such waves are left."""
    waiting = dict(tests)

    def most(fact: FactPath) -> float:
        if len(fact.path) != 2 or fold(fact.path[1]) not in ("fell", "dead", "arrived"):
            return math.inf
        are_in = [each.sheet not in waiting for each in setup.members if is_called(fact.path[0], each.name, each.side)]
        return math.inf if all(are_in) else sum(are_in)

    while due := [sheet for sheet, test in waiting.items() if test.could_hold(most)]:
        for sheet in due:
            del waiting[sheet]
    for sheet in waiting:
        setup.entry.holding(sheet.fields)["arrives"].warn(
            "this wave never comes by itself, since it waits for those who cannot be there before it; "
            "let it wait for someone who is in the fight"
        )


def _check_waves(setup: Setup) -> None:
    tests = {}
    for sheet, _ in setup.first_alike:
        arrives, written = sheet_details(sheet).arrives, setup.entry.holding(sheet.fields)["arrives"]
        if isinstance(arrives, str):
            if test := _read_test(setup, written):
                tests[sheet] = test
            if test and re.fullmatch(r"\s*rounds?\s*(==|>=)\s*\d+\s*", arrives, re.IGNORECASE):
                written.warn("a wave comes in the round after its test holds; to name its round, write only the number")
        elif arrives is not None and arrives > setup.max_rounds:
            written.warn(
                f"an automatic fight stops after round {setup.max_rounds:,}, before this one arrives; "
                "let it come sooner, or raise `max_rounds`"
            )
    _warn_of_waves_that_wait_for_themselves(setup, tests)
