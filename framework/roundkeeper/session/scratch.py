"""A short fight with chosen dice, played from the top after every change, to see what the rules make of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.log.events import RuleConsidered
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.steps import execute
from roundkeeper.files.loading import EXAMPLE_SEED
from roundkeeper.files.saved_games.history import PlayedStep
from roundkeeper.session.commands import carry_out_line
from roundkeeper.session.game import Game
from roundkeeper.session.output.exports import worked_example
from roundkeeper.session.parser.throws import read_throws
from roundkeeper.session.past.history import History

# A step whose `dice` are as people type them, such as {attack: "15", damage: "3, 4"}.
Typed: TypeAlias = dict[str, Any]

MOST_STEPS = 100
_NOT_TAKEN = "it is optional, and was not used"


class Played(NamedTuple):
    """What came of one step of a scratch fight.

    `dice` has every roll of the step as it could be typed, and `choices` the optional rules that were open to it.
    """

    lines: list[Line]
    dice: dict[str, str]
    thrown: dict[str, str]
    considered: list[RuleConsidered]
    choices: list[str]
    remarks: list[str]


class Scratch:
    """A short fight with chosen dice, for trying rules out.

    Dice that a step does not give are the same in every playing, and an optional rule is used only if it says so.
    """

    def __init__(self, setup: Setup) -> None:
        self.history = History(setup, EXAMPLE_SEED)

    def play(self, typed: Mapping[str, Any]) -> Played:
        history, engine = self.history, self.history.engine
        if len(history.done) >= MOST_STEPS:
            raise RoundkeeperError(f"this is past the limit of {MOST_STEPS} steps; a long fight belongs at the table")
        dice = {key: read_throws(str(text)) for key, text in typed.get("dice", {}).items() if str(text).strip()}
        step = {key: value for key, value in {**typed, "dice": dice}.items() if value not in ({}, [])}
        with history.playing(str(step.get("do"))) as steps:
            inputs = execute.follow(engine, engine.setup.reader.step(step, engine.lineup.names))
            if inputs is None:
                raise Refused("this step does nothing")
            steps.add(inputs)
        line = history.done[-1]
        considered = [event for event in line.events if isinstance(event, RuleConsidered)]
        passed_over = [f"{each.who}.{each.rule}" for each in considered if each.reason == _NOT_TAKEN]
        tallies = [made for made, _ in engine.kept_log.trace if isinstance(made, Tally) and made.dice]
        return Played(
            line.told(explain=True),
            {key: _as_typed(throws) for key, throws in inputs.dice.as_written().items()},
            {f"{each.roller.name}.{each.purpose}": str(each.dice) for each in tallies},
            considered,
            list(dict.fromkeys([*step.get("use", ()), *passed_over])),
            list(inputs.remarks),
        )

    def worked_example(self) -> dict[str, Any]:
        """The steps so far as an entry of a ruleset's `examples`."""
        return worked_example(self.history)

    def steps_of(self, line: str) -> Iterator[Typed]:
        """What a line of the table comes to, here. It is played, so this comes last."""
        game, before = Game(self.history, None, (), explain=False), len(self.history.done)
        game.run(partial(carry_out_line, line=line, steps_only=True))
        while question := game.question:
            if question.who is None:
                raise Refused(f"this line leaves a question open; be more exact. {question.text}")
            game.answer("no" if question.options == ("yes", "no") else "1" if question.options else "")
        return (_typed(step) for played in self.history.done[before:] for step in played.steps)


def _typed(played: PlayedStep) -> Typed:
    """With all the dice under each key for which any were typed, and the optional rules that were taken."""
    dice: dict[str, list[Any]] = {}
    rolls = [(f"{roll.key.who}.{roll.key.purpose}", roll) for roll in played.kept.rolls]
    for key, roll in rolls:
        dice.setdefault(key, []).extend(roll.throws)
    use = list(dict.fromkeys(f"{each.who}.{each.rule}" for each in played.kept.answers if each.answer is True))
    chosen = {key: _as_typed(dice[key]) for key, roll in rolls if any(roll.typed)}
    return played.step | {"dice": chosen} | ({"use": use} if use else {})


def _as_typed(throws: Sequence[Any]) -> str:
    def one(throw: Any) -> str:
        if isinstance(throw, int):
            return str(throw)
        return f"t{throw['total']}" + (f"n{throw['natural']}" if "natural" in throw else "")

    return ", ".join(map(one, throws))
