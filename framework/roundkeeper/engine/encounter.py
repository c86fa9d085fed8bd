"""The sides of a fight under a ruleset, ready to be fought any number of times."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from roundkeeper.common.errors import Finding
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine import snapshot
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.command import Command
from roundkeeper.model.entry import Entry
from roundkeeper.model.sheets import Member


@dataclass(eq=False, repr=False)
class Encounter:
    """Made by `load_encounter`. A worked example is one too, and so is a saved game."""

    name: str
    ruleset: Ruleset
    _entry: Entry
    _members: Sequence[Member]
    _max_rounds: int
    _script: Sequence[Command] = ()
    # A captured state to start from, in place of the sheets' own.
    _state: Mapping[str, Any] | None = None
    # How another process builds the same encounter: gives a function and its arguments.
    _recipe: Callable[[], tuple[Any, ...]] | None = None
    warnings: list[Finding] = field(default_factory=list)

    def start(self, seed: int | None = None) -> Fight:
        """A new fight, with the script played and its expectations checked."""
        return self._start(fresh_seed() if seed is None else seed, logged=True)

    def _start(self, seed: int, logged: bool) -> Fight:
        fight = self._set_up(seed, logged)
        self._play_script(fight)
        return fight

    def _set_up(self, seed: int, logged: bool) -> Fight:
        fight = Fight(self, seed, logged)
        if self._state is not None:
            snapshot.restore(fight, self._state)
        return fight

    def _play_script(self, fight: Fight) -> None:
        """Without a log, as in a simulation, expectations go unchecked: other dice give other results."""
        for command in self._script:
            execute.follow(fight, command, checking=fight._log is not None)

    def __reduce__(self) -> tuple[Any, ...]:
        assert self._recipe is not None
        return self._recipe()

    def __repr__(self) -> str:
        return f"<Encounter {self.name}>"
