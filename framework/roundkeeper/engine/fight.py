"""One fight: its state, the steps that change it, and what plugins may ask of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding, FormulaError, Refused, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.dice.dice import Amount
from roundkeeper.dice.throws import too_many_dice
from roundkeeper.engine import attacks, effects, rounds, tactics
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log import builders
from roundkeeper.engine.log.events import CounterChanged, Event, Noted
from roundkeeper.engine.log.text import narrate
from roundkeeper.engine.records import Attack, ConditionChange, Damage, Healing, Step
from roundkeeper.engine.rolls.streams import Streams
from roundkeeper.engine.rolls.tally import Tally, Value
from roundkeeper.engine.roster import Roster
from roundkeeper.engine.steps import core_actions, execute
from roundkeeper.engine.steps.inputs import Hand
from roundkeeper.model.sheets import DEAD, STATUSES, Weapon

if TYPE_CHECKING:
    from roundkeeper.engine.encounter import Encounter


@dataclass(frozen=True)
class _Untold(Event):
    """Holds an event's place in the log until someone reads it."""

    told: Callable[[], Event]


class Fight:
    """Made by `Encounter.start`. Plugins keep what belongs to no combatant in `state`, as plain data."""

    def __init__(self, encounter: Encounter, seed: int, logged: bool) -> None:
        self.ruleset = ruleset = encounter.ruleset
        self.seed = seed
        self.round = self.actions_taken = 0
        self.in_round = False
        # True while choices follow the combatants' tactics.
        self.automatic = False
        self.state: dict[str, Any] = {}

        self._encounter = encounter
        self._hooks = hooks = ruleset._hooks
        self._rounding = ruleset._round
        everyone = [Combatant(name, side, sheet) for name, side, sheet in encounter._members]
        self._roster = Roster(ruleset._conditions, everyone)
        self._log: list[Event] | None = [] if logged else None
        self._has_untold = False
        # What the present step has made, each with the house rules that caused it. Kept only beside a log.
        self._trace: list[tuple[Tally | Attack | Damage | Healing, tuple[str, ...]]] = []
        self._causes: tuple[str, ...] = ()
        self._pending: list[effects.Effect] = []
        self._deferring = self._landing = False
        self._defeated: Combatant | None = None
        self._hand: Hand | None = None
        self._steps = 0
        self._streams: Streams
        self._dice_left, self._triggers_left = limits.DICE_IN_A_STEP, limits.TRIGGERS_IN_A_STEP
        self._adjusts_damage = bool(hooks.damage_taken or hooks.before_roll or hooks.after_roll)
        # What steps gave and did not need.
        self._unused: list[Finding] = []
        self._fired: dict[str, int] = {}

    def __repr__(self) -> str:
        return f"<Fight {self._encounter.name}, round {self.round}>"

    def __getitem__(self, name: str) -> Combatant:
        names = self._roster.names
        if name not in names:
            raise Refused(unknown("combatant", name, names))
        return names[name]

    @property
    def combatants(self) -> Sequence[Combatant]:
        """Everyone who has not left, in listed order."""
        return self._roster.present

    @property
    def order(self) -> Sequence[Combatant]:
        """The latest round's order of initiative."""
        return self._roster.order

    @property
    def next(self) -> Combatant | None:
        """Whose turn it is; None between rounds, and when nobody has an action left."""
        if not self.in_round:
            return None
        chosen: Combatant | None = self._hooks.next_turn(self) if self._hooks.next_turn else None
        return chosen or self._roster.next_in_order()

    @property
    def winner(self) -> str | None:
        """The only side with anyone standing."""
        sides = [side for side, standing in self._roster.side_standing.items() if standing]
        return sides[0] if len(sides) == 1 else None

    @property
    def events(self) -> Sequence[Event]:
        if self._log and self._has_untold:
            self._log[:] = [event.told() if type(event) is _Untold else event for event in self._log]
            self._has_untold = False
        return self._log or ()

    def foes(self, subject: Combatant) -> Sequence[Combatant]:
        """Those standing on the other sides."""
        return self._roster.foes(subject.side)

    def allies(self, subject: Combatant) -> Sequence[Combatant]:
        """The others standing on the subject's side."""
        return [ally for ally in self.combatants if ally.standing and ally.side == subject.side and ally is not subject]

    # For programs

    def do(self, verb: str, /, **keys: Any) -> Sequence[Event]:
        """Take one step, with the keys of a script (`with_` for `with`). If it raises, it has changed nothing."""
        logged = len(self.events)
        step = {"do": verb} | {key.removesuffix("_"): value for key, value in keys.items()}
        execute.follow(self, self.ruleset._read_command(step, self._roster.names))
        return self.events[logged:]

    def finish(self) -> Sequence[Event]:
        """Fight on by everyone's tactics, until at most one side stands or `max_rounds` have passed."""
        logged = len(self.events)
        execute.open_streams(self)
        self._steps += 1
        self.automatic = True
        try:
            with self._hooks.blaming():
                tactics.play_out(self, self._encounter._max_rounds)
        finally:
            self.automatic = False
        return self.events[logged:]

    def log(self, *, explain: bool = False) -> str:
        """The fight so far, as `roundkeeper run` tells it."""
        return "\n".join(map(str, narrate(self.events, explain)))

    # For plugins

    def roll(self, tally: Tally, attack: Attack | None = None) -> int:
        """Let every rule build the tally, then roll it and give its total."""
        hooks, hand, subject = self._hooks, self._hand, tally.subject
        if hand is not None:
            hand.in_the_making = tally
        if (build := hooks.by_purpose.get(tally.purpose)) is not None:
            build(self, subject, attack, tally)
        if hand is not None:
            hand.modify(tally, bool(self._causes))
        if hooks.before_roll is not None:
            hooks.before_roll(self, subject, attack, tally)
        # All of an attack's rolls come from the attacker's streams, so that a rule which changes who is attacked
        # changes no dice.
        streams = self._streams[((tally._roller or subject) if attack is None else attack.attacker).name]
        try:
            if hand is None:
                tally._roll(streams, self._rounding)
            else:
                hand.work_out(tally, streams[tally.purpose], self._rounding, bool(self._causes))
            self._dice_left = dice_left = self._dice_left - len(tally.faces)
            if dice_left < 0:
                raise too_many_dice()
        except FormulaError as error:
            raise self._failed(tally, error) from None
        if self._log is not None:
            self._trace.append((tally, self._causes))
        if hooks.after_roll is not None:
            hooks.after_roll(self, subject, attack, tally)
        return tally.total

    def skill(self, subject: Combatant, name: str) -> Amount:
        """The subject's value in a skill, trained or not."""
        value: Amount | None = subject.sheet.skills.get(name)
        if value is None and self._hooks.untrained_skill:
            value = self._hooks.untrained_skill(self, subject, name)
        return 0 if value is None else value

    def health(self, subject: Combatant) -> tuple[float, str]:
        """A number that is lower for the weaker, and the same in words."""
        health: tuple[float, str] | None = self._hooks.health(self, subject) if self._hooks.health else None
        return health or (0, "")

    def attack(self, attacker: Combatant, target: Combatant, weapon: Weapon | None = None) -> None:
        """A free attack, at once and with the first weapon by default. Nothing happens where none is possible."""
        step = Step("attack", attacker, (target,), weapon)
        try:
            core_actions.check_attack(self, step)
        except Refused:
            return
        if attacker.can_act or attacker is self._defeated:
            rounds.attempt(self, attacks.resolve, step)

    def damage(self, subject: Combatant, amount: Value | Tally, source: str) -> None:
        """Damage that skips armor. `amount` is rolled as written, unless it is a tally that has been rolled."""
        roll = self._rolled(amount, subject, source)
        if subject.status != DEAD:
            effects.deal(self, Damage(subject, source, roll, None, self._causes), max(0, roll.total))

    def heal(self, subject: Combatant, amount: Value | Tally, source: str, points: int | None = None) -> None:
        """Healing that passes the `healing` hook, unless `amount` is a healing tally that has been rolled.

        `points` is what it heals where that is not its total.
        """
        roll = self._rolled(amount, subject, source)
        # While `defeated` rules run, a death can still be overruled before the healing lands.
        if subject.status == DEAD and subject is not self._defeated:
            self.note(f"{subject.name} is dead, and {source} heals nothing.")
            return
        if roll.purpose != "healing":
            if roll.faces:
                self.report(roll, source)
            rolled, roll = roll, Tally("healing", subject)
            roll.kind, roll._origin = "rule", rolled
            roll.start(rolled.total, source)
            self.roll(roll)
        effects.mend(self, Healing(subject, source, roll, roll.total if points is None else points, self._causes))

    def set_status(self, subject: Combatant, status: str, source: str) -> None:
        """Decree, at once, that the subject is active, unconscious or dead."""
        if status not in STATUSES:
            raise ValueError(unknown("status", status, STATUSES))
        effects.decree(self, subject, status, source)

    def give(self, subject: Combatant, condition: str, source: str, rounds: int | None = None) -> None:
        """Give one of the ruleset's conditions, through the `rounds` after this one or until it is cleared."""
        effects.change_condition(self, ConditionChange(subject, source, self._condition(condition), True, rounds))

    def clear(self, subject: Combatant, condition: str, source: str) -> None:
        effects.change_condition(self, ConditionChange(subject, source, self._condition(condition), False))

    def spend(self, subject: Combatant, counter: str, amount: int, source: str) -> None:
        """Take from a counter at once, or raise `Refused` if it holds too little."""
        self.gain(subject, counter, -amount, source)

    def gain(self, subject: Combatant, counter: str, amount: int, source: str) -> None:
        name = self.ruleset._counters.spelling(counter)
        if name is None:
            raise ValueError(unknown("counter", counter, self.ruleset._counters))
        value = subject.counters[name] + amount
        if value < 0:
            held = f"{subject.counters[name]} {name.replace('_', ' ')}"
            raise Refused(f"{subject.name} has {held}, and {source} costs {-amount}")
        if value > limits.NUMBER:
            raise FormulaError(f"{subject.name}'s {name} would be past the limit of {limits.NUMBER:,} (10^12)")
        subject.counters[name] = value
        if self._log is not None and amount:
            self._log.append(CounterChanged(subject.name, name, amount, value, source))

    def offer(self, subject: Combatant, choice: str, advisable: bool = True) -> bool:
        """Whether an optional rule is used: the table asks, a script says, and tactics take it when `advisable`."""
        return self._hand.takes(subject, choice, advisable) if self._hand else advisable

    def report(self, tally: Tally, source: str, outcome: str = "") -> None:
        """Put a roll that stands by itself in the log, with its outcome in words."""
        if self._log is not None:
            self._tell(partial(builders.rolled, tally, source, outcome))

    def note(self, text: str) -> None:
        if self._log is not None:
            self._log.append(Noted(text))

    def _tell(self, told: Callable[[], Event], at: int | None = None) -> None:
        """Log an event that has rolls in it, at the end unless `at` says where.

        Wording a roll takes ten times as long as making it. What rules set off is worded only when it is read, so
        that a runaway chain of them reaches its limit quickly.
        """
        assert self._log is not None
        self._log.insert(len(self._log) if at is None else at, _Untold(told) if self._causes else told())
        self._has_untold = self._has_untold or bool(self._causes)

    def _rolled(self, amount: Value | Tally, subject: Combatant, source: str) -> Tally:
        if isinstance(amount, Tally):
            return amount
        tally = Tally(source, subject)
        tally.start(amount, source)
        self.roll(tally)
        return tally

    def _condition(self, name: str) -> str:
        conditions = self.ruleset._conditions
        if name not in conditions:
            raise ValueError(unknown("condition", name, conditions, "a ruleset must list it under `conditions`"))
        return conditions[name].name

    def _failed(self, tally: Tally, error: FormulaError) -> RoundkeeperError:
        """Arithmetic fails only once the terms are together, so the last house rule to have had a hand is named."""
        rules = self.ruleset._house_rules
        sources = [*self._causes, tally._source, *(source for _, _, source in tally._terms)]
        if rule := next((source for source in reversed(sources) if source in rules), None):
            return RoundkeeperError(f"rule '{rule}' failed: {error.message}", rules[rule])
        made_of = ", ".join(dict.fromkeys(filter(None, sources)))
        return RoundkeeperError(f"{tally.roller.name}'s {tally.purpose} ({made_of}) failed: {error.message}")
