"""The half of the public `Fight` that can be read, and that sets nothing in motion."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from roundkeeper.common.audience import About
from roundkeeper.common.build import Unchecked
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import unknown
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.ruleset import Ruleset
from roundkeeper.engine.hooks.manager import Hooks
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.recorder import Log
from roundkeeper.engine.state.ground import Ground
from roundkeeper.engine.state.lineup import Lineup
from roundkeeper.engine.state.progress import StepInProgress
from roundkeeper.model.zones import Zone


class _Parts(Protocol):
    """The parts of the `Engine` that a fight's state is read from."""

    ground: Ground | None
    hooks: Hooks
    log: Log | None
    lineup: Lineup
    step: StepInProgress


class FightState:
    """How a fight stands: its round, who is in it, whose turn it is, and its log.

    This is all that the engine's own functions see of a fight. `Fight` adds the methods that call those functions, so
    every `FightState` is in fact a `Fight`, and is given to hooks as one.
    """

    _engine: _Parts

    def __init__(self, ruleset: Ruleset, seed: int) -> None:
        self.ruleset = ruleset
        self.seed = seed
        self.round = self.actions_taken = 0
        self.in_round = False
        # True while somebody's choices follow their tactics.
        self.automatic = False
        self.state: dict[str, Any] = {}

    def __getitem__(self, name: str | Combatant) -> Combatant:
        names, name = self._look_around().names, name.name if isinstance(name, Combatant) else str(name)
        if name not in names:
            raise Refused(unknown("combatant", name, names))
        return names[name]

    def __contains__(self, name: object) -> bool:
        return (name.name if isinstance(name, Combatant) else name) in self._engine.lineup.names

    def __iter__(self) -> Iterator[Combatant]:
        return iter(self.combatants)

    @property
    def combatants(self) -> Sequence[Combatant]:
        """Everyone who has not left, in listed order."""
        return self._look_around().present

    @property
    def order(self) -> Sequence[Combatant]:
        """The latest round's order of initiative."""
        return self._look_around().order

    @property
    def next(self) -> Combatant | None:
        """Whose turn it is; None between rounds, and when nobody has an action left."""
        if not self.in_round:
            return None
        engine = self._engine
        if engine.log is not None:
            self._look_around()
        if engine.hooks.next_turn is None:
            return engine.lineup.next_in_order()
        chosen: Combatant | None = engine.hooks.next_turn(self)
        return engine.lineup.called_on() or chosen or engine.lineup.next_in_order()

    @property
    def zones(self) -> Sequence[Zone]:
        """The zones of the map, in listed order. A fight without `zones` has none to list."""
        ground = self._engine.ground
        return () if ground is None else ground.map.zones

    @property
    def events(self) -> Sequence[Event]:
        log = self._engine.log
        return () if log is None else [*log.earlier(), *log.since(0)] or ()

    def foes(self, subject: Combatant) -> Sequence[Combatant]:
        """Those standing on the other sides."""
        return self._look_around().foes(subject.side)

    def allies(self, subject: Combatant) -> Sequence[Combatant]:
        """The others standing on the subject's side."""
        return [ally for ally in self.combatants if ally.standing and ally.side == subject.side and ally is not subject]

    def skill(self, subject: Combatant, name: str) -> Unchecked[Amount]:
        """The subject's value in a skill, trained or not."""
        value: Amount | None = subject.sheet.skills.get(name)
        if value is None and (untrained := self._engine.hooks.untrained_skill):
            value = untrained(self, subject, name)
        return 0 if value is None else value

    def health(self, subject: Combatant) -> Unchecked[tuple[float, str]]:
        """The subject's health, as a number that is lower for the weaker, and in words."""
        ask = self._engine.hooks.health
        return (ask and subject.sheet.has_health and ask(self, subject)) or (0, "")

    def is_hidden(self, subject: Combatant) -> bool:
        """Whether the players know nothing of it."""
        return subject in self._engine.lineup.hidden or subject in self._engine.lineup.coming

    def follows_tactics(self, subject: Combatant) -> bool:
        """Whether this combatant's own choices, such as whether to dodge, are left to its tactics just now."""
        inputs = self._engine.step.inputs
        return inputs.choices.follows_tactics(subject) if inputs else self.automatic

    def note(self, text: str, about: About | None = None, *, private: bool = False, brief: str = "") -> None:
        """Put a line in the log. The players read it if `about` has everyone whom it mentions, and none is hidden.

        A `private` line gives facts of their sheets, so they must also be on the players' side. Players who may not
        read the line get the `brief` one.
        """
        if self._engine.log is not None:
            self._engine.log.note(text, about, private, brief)

    def _look_around(self) -> Lineup:
        """The lineup. Code that reads it may speak of anyone, so the log is told that it has."""
        if self._engine.log is not None:
            self._engine.log.origin.has_looked_around = True
        return self._engine.lineup
