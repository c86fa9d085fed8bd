"""The sides of a fight under a ruleset, ready to be fought any number of times."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from hashlib import sha256
from typing import Any, Protocol

from roundkeeper.common.errors import Finding
from roundkeeper.common.names import Names
from roundkeeper.common.seeds import check_seed
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine import snapshot
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import Engine, engine_of
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.command import Command
from roundkeeper.engine.tactics import turns
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Member, Sheet, Weapon


class Reader(Protocol):
    """Turns what a program or a person gives during a fight into what the engine takes."""

    def step(self, written: Mapping[str, Any], cast: Names[Combatant]) -> Command:
        """Raises `RoundkeeperError` for a step that a script could not have."""

    def sheet(self, name: str, entry: FileValue) -> Sheet:
        """Reports its faults to the entry."""

    def weapon(self, written: Mapping[str, Any]) -> Weapon:
        """One that is on no sheet."""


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
    reader: Reader
    recipe: Callable[[Setup], tuple[Any, ...]]
    script: Sequence[Command] = ()
    # Where a fight that is under way stands, and what it began as.
    position: Snapshot | None = None
    beginning: Setup | None = None
    warnings: list[Finding] = field(default_factory=list)

    def open(self, seed: int, logged: bool = True) -> Engine:
        """A new fight, before its script."""
        check_seed(seed)
        engine = engine_of(Fight(self, seed, logged))
        if self.position is not None:
            snapshot.restore(engine, self.position)
        return engine

    def start(self, seed: int, logged: bool = True) -> Engine:
        engine = self.open(seed, logged)
        self.play_script(engine)
        return engine

    def fight_out(self, seed: int, logged: bool) -> Engine:
        start = partial(self.start, seed, logged)
        return turns.fight_to_the_end(start(), start)

    def play_script(self, engine: Engine) -> None:
        """Without a log, as in a simulation, expectations go unchecked: other dice give other results."""
        for command in self.script:
            execute.follow(engine, command, checking=engine.log is not None)

    @cached_property
    def first_alike(self) -> dict[tuple[Sheet, str], Member]:
        """The first member who has each sheet, on each side."""
        return {(member.sheet, member.side): member for member in reversed(self.members)}

    @cached_property
    def best_weapons(self) -> dict[tuple[Sheet, str, Sheet, str], Sequence[Weapon]]:
        """Between two of `first_alike`, where the order does not depend on who else is there."""
        return {}

    @cached_property
    def _reduced(self) -> tuple[Any, ...]:
        return self.recipe(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduced

    @cached_property
    def _digest(self) -> str:
        return sha256(pickle.dumps(self._reduced)).hexdigest()

    def __dask_tokenize__(self) -> str:
        """Dask hashes the arguments of every batch. Left to itself, it would build the setup anew to do so."""
        return self._digest


class Encounter:
    """Made by `load_encounter`."""

    def __init__(self, setup: Setup) -> None:
        self.name = setup.name
        self.ruleset = setup.rules.ruleset
        self.warnings = setup.warnings
        self._setup = setup

    def start(self, seed: int | None = None) -> Fight:
        """A new fight, with the script played and its expectations checked."""
        return self._setup.start(fresh_seed() if seed is None else seed).fight

    def __reduce__(self) -> tuple[Any, ...]:
        return Encounter, (self._setup,)

    def __dask_tokenize__(self) -> tuple[str, str]:
        return "Encounter", self._setup.__dask_tokenize__()

    def __repr__(self) -> str:
        return f"<Encounter {self.name}>"


def setup_of(encounter: Encounter) -> Setup:
    return encounter._setup  # noqa: SLF001


def standing_at(opening: Setup, position: Snapshot) -> Setup:
    """The same fight from a later point, without its script."""
    return replace(opening, members=position.members(), script=(), position=position, beginning=opening, warnings=[])
