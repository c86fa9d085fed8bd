"""The parts of one fight, which the public `Fight` stands in front of."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from typing import Protocol

from roundkeeper.dice.arithmetic import ROUNDINGS
from roundkeeper.engine.data.combatant import Combatant, Score
from roundkeeper.engine.data.records import Gifts, PendingEffects
from roundkeeper.engine.data.streams import Streams
from roundkeeper.engine.inputs.command import InputReader
from roundkeeper.engine.log.recorder import Log
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.state.goals import FightTest, Goal, position_for
from roundkeeper.engine.state.ground import Ground
from roundkeeper.engine.state.lineup import Lineup
from roundkeeper.engine.state.progress import StepInProgress
from roundkeeper.engine.state.rules import Rules
from roundkeeper.model.sheets import Member, Sheet, sheet_details
from roundkeeper.model.zones import Layout


class FightSetup(Protocol):
    """What the engine needs of the `Setup` that a fight starts from."""

    name: str
    rules: Rules
    members: Sequence[Member]
    max_rounds: int
    reader: InputReader
    layout: Layout | None
    goals: Mapping[str, Goal]
    destinations: Mapping[int | str, str]
    wards: Mapping[str, Sequence[int]]

    @property
    def rival_sides(self) -> Container[str]: ...

    @property
    def test(self) -> Callable[[str], FightTest]: ...

    @property
    def asks_who_fell(self) -> bool: ...

    @property
    def first_alike(self) -> Mapping[tuple[Sheet, str], Member]: ...

    def duel(self, *members: Member, layout: Layout | None = None) -> FightSetup: ...

    def open(self, seed: int, logged: bool = True) -> Engine: ...


class Engine:
    """All the state of one fight, which the engine's functions act on.

    `log` is None where nobody will read one. That changes what is recorded, and never what happens.
    """

    __slots__ = (
        "actions",
        "fight",
        "fired",
        "gifts",
        "ground",
        "hooks",
        "is_stalemate",
        "lineup",
        "log",
        "pending",
        "round_off",
        "rules",
        "scores",
        "setup",
        "step",
        "steps_taken",
        "with_givers", "with_refresh_tests", "with_resistances",
    )  # fmt: skip
    __deletable__ = ("fight",)

    def __init__(self, fight: FightState, setup: FightSetup, logged: bool) -> None:
        self.fight = fight
        self.setup = setup
        self.rules = rules = setup.rules
        # Every step reads these, and compiled code finds them sooner here than on the rules.
        self.hooks, self.actions, self.with_givers = rules.hooks, rules.actions, rules.with_givers
        self.with_refresh_tests, self.with_resistances = rules.with_refresh_tests, rules.with_resistances
        self.round_off = ROUNDINGS[rules.rounding]
        everyone = [Combatant(name, side, sheet) for name, side, sheet in setup.members]
        self.lineup = Lineup(rules.conditions, everyone, setup.wards)
        # None where the fight has only its one zone, so that nothing needs to be measured.
        self.ground: Ground | None = None
        if (layout := setup.layout) is not None:
            self.ground = Ground(layout.map, layout)
            for combatant in everyone:
                combatant.zone = layout.start_of(combatant.name, combatant.side)
        if rules.side_counters:
            self.lineup.pool_counters(rules, everyone)
        # By bearer and condition, where there is more to know than `Combatant.conditions` says. See `gifts_of`.
        self.gifts: dict[tuple[Combatant, str], Gifts] = {}
        self.log = Log() if logged else None
        self.step = StepInProgress()
        self.pending = PendingEffects()
        self.steps_taken = 0
        # Whether the latest automatic fight was given up because nobody could reach anybody.
        self.is_stalemate = False
        # For simulations to add up.
        self.scores = {combatant: Score() for combatant in everyone}
        self.fired: defaultdict[str, int] = defaultdict(int)

    def change_rules(self, setup: FightSetup) -> None:
        """Take up the same encounter under other rules. A snapshot with its sheets must be restored next."""
        self.setup, rules = setup, setup.rules
        self.rules, self.fight.ruleset = rules, rules.ruleset
        self.hooks, self.actions, self.with_givers = rules.hooks, rules.actions, rules.with_givers
        self.with_refresh_tests, self.with_resistances = rules.with_refresh_tests, rules.with_resistances
        self.round_off = ROUNDINGS[rules.rounding]
        self.lineup = Lineup(rules.conditions, self.lineup.everyone, setup.wards)

    def enlist(self, name: str, side: str, sheet: Sheet) -> Combatant:
        """Make a combatant for a newcomer. It is not in the lineup yet."""
        combatant = Combatant(name, side, sheet)
        if self.ground is not None:
            combatant.zone = self.ground.start_of(name, side)
        self.scores[combatant] = Score()
        return combatant

    def position_of(self, who: Combatant) -> str:
        """Where its tactics take it, as a `position` would say."""
        if not (destinations := self.setup.destinations):
            return sheet_details(who.sheet).position
        return position_for(destinations, self.lineup.everyone.index(who), who.side, who.sheet)

    def open_streams(self) -> None:
        """Open the dice for the next step. They follow from the seed and the step's number, so undoing changes none."""
        self.step.streams = self.streams_of_step(self.steps_taken)

    def streams_of_step(self, number: int) -> Streams:
        return Streams(f"{self.fight.seed}/{number}")

    def discard(self) -> None:
        """Part the engine from its fight, so that both are freed at once.

        The garbage collector would slow a simulation.
        """
        del self.fight

    @property
    def kept_log(self) -> Log:
        """The log, for code that runs only where there is one, as at the table and in scripts."""
        assert self.log is not None
        return self.log


def engine_of(fight: FightState) -> Engine:
    return fight._engine  # type: ignore[return-value]  # noqa: SLF001
