"""The sides of a fight under a ruleset, ready to be fought any number of times."""

from __future__ import annotations

import pickle
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from roundkeeper.common.errors import Finding, FormulaError, Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.sources import check_seed, fresh_seed
from roundkeeper.engine.combat import conditions
from roundkeeper.engine.combat.timing import waves
from roundkeeper.engine.fight import Fight, fight_of
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.command import Command, InputReader
from roundkeeper.engine.inputs.inputs import Inputs
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.engine.state.core import Engine, engine_of
from roundkeeper.engine.state.goals import FightTest, Goal, position_for
from roundkeeper.engine.state.rules import Rules
from roundkeeper.engine.steps import execute
from roundkeeper.engine.tactics import turns
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import texts_under
from roundkeeper.model.sheets import HEROES_SIDES, Member, Sheet, players_side_of, sheet_details, starts_unseen
from roundkeeper.model.zones import Layout


def _no_test(text: str) -> FightTest:
    raise FormulaError("a test cannot be read here", 0)


@dataclass(eq=False, repr=False)
class Setup:
    """All that a fight starts from. A worked example is one too, and so is a saved game.

    `recipe` gives the function and arguments with which another process builds the same setup.
    """

    name: str
    rules: Rules
    entry: FileValue
    members: Sequence[Member]
    max_rounds: int
    reader: InputReader
    recipe: Callable[[Setup], tuple[Any, ...]]
    script: Sequence[Command] = ()
    layout: Layout | None = None
    # Where a fight that is under way stands, and what it began as.
    position: Snapshot | None = None
    beginning: Setup | None = None
    warnings: list[Finding] = field(default_factory=list)
    # Where this is the first fight of an adventure, and stands for all of it.
    adventure: Adventure | None = None
    # A later fight of an adventure, whose script may name somebody who is dead by then.
    is_a_later_fight: bool = False
    # For a sheet that comes wounded from an earlier fight: the member as it set out, on whom weapons are tried.
    stand_ins: Mapping[Sheet, Member] = field(default_factory=dict)
    goals: Mapping[str, Goal] = field(default_factory=dict)
    # The zones that the goals want combatants in, by place in the list, or by side for those who come later.
    destinations: Mapping[int | str, str] = field(default_factory=dict)
    # For each side, the places in the list of those whose fall would lose it the fight.
    wards: Mapping[str, Sequence[int]] = field(default_factory=dict)
    has_waves: bool = False
    # Gives the test that a goal or a wave has as text, or raises FormulaError. It is set as the encounter is read.
    test: Callable[[str], FightTest] = field(default=_no_test)

    @property
    def asks_who_fell(self) -> bool:
        """Whether that is a part of the fight's state, and not only of its figures."""
        return self.has_waves or bool(self.goals)

    @property
    def title(self) -> str:
        return self.adventure.name if self.adventure else self.name

    @property
    def fights(self) -> list[Setup]:
        return [stage.setup for stage in self.adventure.stages] if self.adventure else [self]

    @property
    def encounters(self) -> list[Setup]:
        """The fights as their own files have them, with no party carried over."""
        return [stage.alone for stage in self.adventure.stages] if self.adventure else [self]

    @property
    def questions(self) -> Mapping[str, str]:
        questions: Mapping[str, str] = (self.adventure.entry if self.adventure else self.entry).get("questions", {})
        return questions

    @property
    def players_side(self) -> str:
        """The side with the player characters, or else the first."""
        return players_side_of([member for member in self.members if member.side not in self.rival_sides])

    @cached_property
    def rival_sides(self) -> frozenset[str]:
        """Those that have a `pc` only since someone is `like` a ready-made hero, and that are not the party."""
        members = (self.beginning or self).members
        heroes = Counter(member.side for member in members if member.sheet.role == "pc" and not starts_unseen(member))
        if len(heroes) < 2:
            return frozenset()
        party = max(heroes, key=lambda side: (fold(side) in HEROES_SIDES, heroes[side]))
        roles = {side: texts_under(["role"], self.entry.get("sides", {}).get(side)) for side in heroes}
        return frozenset(side for side in heroes if side != party and "pc" not in map(fold, roles[side]))

    @cached_property
    def all_members(self) -> dict[str, Member]:
        """The members by name, together with those whom the script brings in or renames."""
        known = {member.name: member for member in self.members}
        sides = Names((member.side, member.side) for member in self.members)
        for command in self.script:
            for group in command.arrivals:
                side = sides.setdefault(command.fields["side"], command.fields["side"])
                for name in list(group.names(known)):
                    known.setdefault(name, Member(name, side, group.sheet))
            if command.verb == "rename" and command.who and (old := Names(known).get(command.who[0].name)):
                known[command.fields["to"]] = old._replace(name=command.fields["to"])
        return known

    def position_of(self, member: Member) -> str:
        """Where its tactics take it, as a `position` would say."""
        place = list(self.all_members).index(member.name)
        return position_for(self.destinations, place, member.side, member.sheet)

    @cached_property
    def _names_givers(self) -> bool:
        return any(sheet_details(member.sheet).givers for member in self.members)

    def open(self, seed: int, logged: bool = True) -> Engine:
        """Make a new fight, without playing its script."""
        check_seed(seed)
        engine = engine_of(Fight(self, seed, logged))
        if self.position is not None:
            snapshot.restore(engine, self.position)
            return engine
        if self.has_waves:
            waves.hold_back(engine, engine.lineup.everyone)
        if self._names_givers:
            for combatant in engine.lineup.everyone:
                conditions.take_givers_from_sheet(engine, combatant)
        return engine

    def duel(self, *members: Member, layout: Layout | None = None) -> Setup:
        """The same rules with only these few, and no script."""
        return replace(self, members=members, script=(), position=None, layout=layout, has_waves=False, wards={})

    def start(self, seed: int, logged: bool = True) -> Engine:
        engine = self.open(seed, logged)
        self.play_script(engine)
        return engine

    def fight_out(self, seed: int, logged: bool, watch: Callable[[Engine], object] | None = None) -> Engine:
        """Play a whole fight. `watch` is given it before anything happens, and so has its log even if it fails."""

        def start() -> Engine:
            engine = self.open(seed, logged)
            if watch:
                watch(engine)
            self.play_script(engine)
            return engine

        return turns.fight_to_the_end(start(), start)

    def play_script(self, engine: Engine) -> None:
        """Play the script. Without a log, as in a simulation, `expect` is not checked, since the dice differ."""
        for command in self.script:
            if self.is_a_later_fight:
                follow_or_pass_over(engine, command)
            else:
                execute.follow(engine, command, checking=engine.log is not None)

    @cached_property
    def first_alike(self) -> dict[tuple[Sheet, str], Member]:
        """The first member who has each sheet, on each side."""
        return {(each.sheet, each.side): self.stand_ins.get(each.sheet, each) for each in reversed(self.members)}

    @cached_property
    def _reduced(self) -> tuple[Any, ...]:
        return self.adventure.recipe(self.adventure) if self.adventure else self.recipe(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduced

    @cached_property
    def _digest(self) -> str:
        return sha256(pickle.dumps(self._reduced)).hexdigest()

    def __dask_tokenize__(self) -> str:
        """Dask hashes the arguments of every batch. Left to itself, it would build the setup anew to do so."""
        return self._digest


class PartyChanges(NamedTuple):
    """How the players' side differs in a later fight of an adventure from those who come from the last.

    `joining` are sheets of that encounter, and `leaving` the allies of earlier ones. An empty position is the default.
    """

    joining: Sequence[str] = ()
    leaving: Sequence[str] = ()
    positions: Mapping[str, str] = {}


@dataclass(eq=False, repr=False)
class Stage:
    """One fight of an adventure, with the steps that follow it.

    `alone` is the encounter as its file has it, and `setup` is the same with the party put in, on the side `side`.
    """

    setup: Setup
    alone: Setup
    side: str
    steps: Sequence[Command]
    written_steps: Sequence[Any]
    changes: PartyChanges
    # The party's sheets in the states that they have arrived in, by name and text.
    sheets_read: dict[tuple[str, str], Sheet] = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class Adventure:
    """Several fights in a row, through which one party carries its wounds."""

    name: str
    entry: FileValue
    stages: Sequence[Stage]
    recipe: Callable[[Adventure], tuple[Any, ...]]

    @cached_property
    def last_names(self) -> Names[str]:
        """The final name of everyone who is renamed on the way, so that each is counted once."""
        names: Names[str] = Names()
        steps = [step for stage in self.stages for step in (*stage.setup.script, *stage.steps)]
        for step in reversed(steps):
            if step.verb == "rename" and step.who:
                names[step.who[0].name] = names.get(step.fields["to"], step.fields["to"])
        return names


def follow_or_pass_over(engine: Engine, command: Command, asker: Asker | None = None) -> Inputs | None:
    """Take a step, or note that it was refused. It was written before anybody knew how earlier fights would go."""
    try:
        with snapshot.Savepoint(engine):
            return execute.follow(engine, command, checking=False, asker=asker)
    except Refused as refusal:
        engine.fight.note(f"The step `{command.verb}` is passed over: {refusal.message.rstrip('.')}.")
        return None


class Encounter:
    """A fight that is ready to be started. `load_encounter` makes one of an encounter, an adventure or a saved game."""

    def __init__(self, setup: Setup) -> None:
        self.name = setup.title
        self.ruleset = setup.rules.ruleset
        self.warnings = setup.warnings
        self._setup = setup

    def start(self, seed: int | None = None) -> Fight:
        """Start a new fight, play its script and check what that expects. For an adventure, this is its first fight."""
        return fight_of(self._setup.start(fresh_seed() if seed is None else seed))

    def __reduce__(self) -> tuple[Any, ...]:
        return Encounter, (self._setup,)

    def __dask_tokenize__(self) -> tuple[str, str]:
        return "Encounter", self._setup.__dask_tokenize__()

    def __repr__(self) -> str:
        return f"<Encounter {self.name}>"


def setup_of(encounter: Encounter) -> Setup:
    return encounter._setup  # noqa: SLF001


def opening_of(engine: Engine) -> Setup:
    """The setup that the fight began from, also where it was taken up at a later point."""
    assert isinstance(engine.setup, Setup)
    return engine.setup.beginning or engine.setup


def standing_at(opening: Setup, position: Snapshot) -> Setup:
    """A setup for the same fight from a later point on, without its script."""
    opening = replace(opening, adventure=None) if opening.adventure else opening
    return replace(opening, members=position.members(), script=(), position=position, beginning=opening, warnings=[])
