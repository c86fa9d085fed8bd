"""The public `Fight`: the steps that change it, and what plugins may ask it to do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from roundkeeper.common.audience import names_behind
from roundkeeper.common.build import Unchecked
from roundkeeper.common.names import unknown
from roundkeeper.engine.combat import attacks, core_actions, effects, moves, rolling
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack, ConditionChange, Damage, Healing, Step
from roundkeeper.engine.data.tally import Tally, Value, has_its_total, healing_by_rule
from roundkeeper.engine.inputs.command import given_step
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import narrate
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine, FightSetup
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.steps import execute
from roundkeeper.engine.tactics import holding_back, turns
from roundkeeper.model.sheets import DEAD, STATUSES, Weapon
from roundkeeper.model.zones import Zone


class Fight(FightState):
    """One fight, as programs and plugins see it. `Encounter.start` makes one.

    Plugins keep what belongs to no combatant in `state`, as plain data.
    """

    def __init__(self, setup: FightSetup, seed: int, logged: bool) -> None:
        super().__init__(setup.rules.ruleset, seed)
        self._engine: Engine = Engine(self, setup, logged)

    def __repr__(self) -> str:
        return f"<Fight {self._engine.setup.name}, round {self.round}>"

    @property
    def winner(self) -> str | None:
        """The side that has met its goal, or is the only one that is not out."""
        return fight_outcome(self._engine).winner

    # For programs

    def do(self, verb: str, /, **keys: Any) -> Sequence[Event]:
        """Take one step, with the keys of a script (`with_` for `with`). If it raises, it has changed nothing."""
        engine = self._engine
        command = engine.setup.reader.step(given_step(verb, keys), engine.lineup.names)
        with Savepoint(engine) as before:
            execute.follow(engine, command)
        return engine.kept_log.since(before.logged)

    def finish(self) -> Sequence[Event]:
        """Fight on by everyone's tactics, until the fight is decided or `max_rounds` have passed."""
        engine = self._engine
        start, fired = Savepoint(engine), engine.fired.copy()

        def start_over() -> Engine:
            engine.fired = fired
            return start.go_back()

        return turns.fight_to_the_end(engine, start_over).kept_log.since(start.logged)

    def log(self, *, explain: bool = False) -> str:
        """The fight so far, as `roundkeeper run` tells it."""
        return "\n".join(map(str, narrate(self.events, explain)))

    # For plugins

    def roll(self, tally: Tally, attack: Attack | None = None) -> Unchecked[int]:
        """Let every rule build the tally, then roll it and give its total."""
        return rolling.roll(self._engine, tally, attack)

    def reroll(self, tally: Tally, source: str, keep: str = "new", attack: Attack | None = None) -> int:
        """Throw a rolled tally's dice again, and keep the "new", the "higher" or the "lower" result."""
        if keep not in rolling.KEEPS:
            raise ValueError(unknown("throw to keep", keep, rolling.KEEPS))
        if not has_its_total(tally):
            raise ValueError("this tally has not been rolled yet; reroll it in `after_roll`")
        rolling.reroll(self._engine, tally, source, keep, attack)
        return tally.total

    def attack(self, attacker: Combatant, target: Combatant, weapon: Weapon | None = None) -> None:
        """Make a free attack at once, by default with the first weapon. If it is not possible, nothing happens."""
        step = Step("attack", attacker, (target,), weapon)
        if core_actions.may_attack_freely(self, step):
            attacks.make_free_attack(self._engine, step)

    def damage(
        self, subject: Combatant, amount: Value | Tally, source: str, *, armor: bool = False, now: bool = False
    ) -> None:
        """Deal damage that skips armor. `amount` is rolled as written, unless it is a tally that has been already."""
        roll, engine = self._rolled(amount, subject, source), self._engine
        if subject.status != DEAD:
            damage = Damage(subject, source, roll, None, engine.step.causes)
            effects.deal(engine, damage, effects.less_armor(engine, damage) if armor else max(0, roll.total), bool(now))

    def heal(
        self, subject: Combatant, amount: Value | Tally, source: str, points: int | None = None, *, now: bool = False
    ) -> None:
        """Heal the subject. The amount passes the `healing` hook, unless it is a healing tally that has been rolled.

        Give `points` where what is healed differs from the total.
        """
        roll = self._rolled(amount, subject, source)
        # While `defeated` rules run, a death can still be overruled before the healing lands.
        if subject.status == DEAD and subject is not self._engine.pending.defeated:
            self.note(f"{subject.name} is dead, and {source} heals nothing.", [subject, *names_behind(source)])
            return
        if roll.purpose != "healing":
            if roll.faces:
                self.report(roll, source)
            roll = healing_by_rule(subject, roll, source)
            self.roll(roll)
        effects.mend(
            self._engine,
            Healing(subject, source, roll, roll.total if points is None else points, self._engine.step.causes),
            bool(now),
        )

    def set_status(self, subject: Combatant, status: str, source: str) -> None:
        """Decree, at once, that the subject is active, unconscious or dead."""
        if status not in STATUSES:
            raise ValueError(unknown("status", status, STATUSES))
        effects.decree(self._engine, subject, status, source)

    def place(self, subject: Combatant, zone: Zone | str, source: str) -> None:
        """Put the subject in a zone at once, with no move. In a fight without zones, nothing happens."""
        if (ground := self._engine.ground) is not None:
            name = zone if isinstance(zone, str) else zone.name
            if name not in ground.map.named:
                raise ValueError(unknown("zone", name, ground.map.named))
            moves.place(self._engine, subject, ground.zone(name), source)

    def push(self, pusher: Combatant, subject: Combatant, zones: int, source: str) -> None:
        """Push the subject so many zones away from the pusher, or pull it closer if `zones` is negative."""
        moves.push(self._engine, pusher, subject, zones, source)

    def give(self, subject: Combatant, condition: str, source: str, rounds: int | None = None) -> None:
        """Give one of the ruleset's conditions, through the `rounds` after this one or until it is cleared."""
        effects.change_condition(
            self._engine, ConditionChange(subject, source, self._condition(condition), True, rounds)
        )

    def clear(self, subject: Combatant, condition: str, source: str) -> None:
        effects.change_condition(self._engine, ConditionChange(subject, source, self._condition(condition), False))

    def spend(self, subject: Combatant, counter: str, amount: int, source: str) -> None:
        """Take from a counter at once, or raise `Refused` if it holds too little."""
        self.gain(subject, counter, -amount, source)

    def gain(self, subject: Combatant, counter: str, amount: int, source: str) -> None:
        name = self._engine.rules.counters.spelling(counter)
        if name is None:
            raise ValueError(unknown("counter", counter, self._engine.rules.counters))
        effects.change_counter(self._engine, subject, name, amount, source, is_spent=amount < 0)

    def offer(self, subject: Combatant, choice: str, advisable: bool = True) -> bool:
        """Whether an optional rule is used: the table asks, a script says, and tactics take it when `advisable`."""
        inputs = self._engine.step.inputs
        advisable = holding_back.is_rule_taken(self._engine, subject, choice, advisable)
        return inputs.choices.takes(subject, choice, advisable) if inputs else advisable

    def choose(
        self, subject: Combatant, choice: str, question: str, options: Sequence[str], advised: str | None = None
    ) -> str:
        """Pick one of the options.

        The table is asked and a script says which; otherwise it is `advised`, or the first.
        """
        name = self._engine.rules.optional.spelling(choice)
        if name is None:
            raise ValueError(unknown("choice", choice, self._engine.rules.optional, "declare it under `choices`"))
        if isinstance(options, str) or not options or advised not in (None, *options):
            raise ValueError("`options` must be a list of texts, with the `advised` one among them")
        inputs, usual = self._engine.step.inputs, advised or options[0]
        return inputs.choices.chooses(subject, name, question, options, usual) if inputs and len(options) > 1 else usual

    def report(self, tally: Tally, source: str, outcome: str = "") -> None:
        """Put a roll that stands by itself in the log, with its outcome in words."""
        rolling.report(self._engine, self._rolled(tally, tally.subject, source), source, outcome)

    def _rolled(self, amount: Value | Tally, subject: Combatant, source: str) -> Tally:
        if isinstance(amount, Tally):
            if not has_its_total(amount):
                self.roll(amount)
            return amount
        tally = Tally(source, subject)
        tally.start(amount, source)
        self.roll(tally)
        return tally

    def _condition(self, name: str) -> str:
        conditions = self._engine.rules.conditions
        if name not in conditions:
            raise ValueError(unknown("condition", name, conditions, "a ruleset must list it under `conditions`"))
        return conditions[name].name


def fight_of(engine: Engine) -> Fight:
    """The engine's fight, with the methods that change it."""
    return cast("Fight", engine.fight)
