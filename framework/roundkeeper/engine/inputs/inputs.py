"""All that comes into one step from outside: its dice, its choices and the GM's modifiers."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import Exact
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, throw_twice
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.choices import StepChoices
from roundkeeper.engine.inputs.command import Command, StepData, StepKey
from roundkeeper.engine.inputs.dice import StepDice, is_resisting, keys_naming, roll_key
from roundkeeper.engine.inputs.kept import Kept


class Inputs:
    """The dice, choices and modifiers of the step that is being taken. `number` is that step's count in the fight."""

    def __init__(self, command: Command, asker: Asker | None, number: int) -> None:
        self.command = command
        # What the GM should know of how the step was taken, such as why dice that were typed went unused.
        self.remarks: list[str] = []
        self.dice = StepDice(command, asker, self.remarks)
        self.choices = StepChoices(command, asker)
        self._asker, self._number = asker, number
        self._applied: set[StepKey] = set()

    @property
    def is_scripted(self) -> bool:
        """Whether every choice has been made beforehand."""
        return self._asker is None and not self.command.auto and not self.command.kept

    def begin_roll(self, tally: Tally, attack: Attack | None, causes: tuple[str, ...]) -> None:
        """Until `end_roll`, an optional rule that is offered is offered for this roll."""
        self.choices.open_rolls.append((tally, roll_key(tally, attack, causes)))

    def end_roll(self) -> None:
        self.choices.open_rolls.pop()

    def work_out(
        self,
        tally: Tally,
        attack: Attack | None,
        causes: tuple[str, ...],
        streams: Mapping[str, Draw],
        rounding: Callable[[Exact], int],
        again: bool = False,
    ) -> None:
        self.dice.work_out(tally, attack, roll_key(tally, attack, causes, again), streams, rounding)

    def modify(self, tally: Tally, attack: Attack | None, by_a_rule: bool) -> None:
        """Add the GM's modifiers. An unnamed one on an attack is not meant for the free attacks that it provokes."""
        keys = keys_naming(tally, attack, by_a_rule)
        if not (by_a_rule and self.command.verb == "attack") and not is_resisting(self.command, tally):
            keys.append(StepKey(None, tally.purpose))
        for key in keys:
            if key in self.command.modify:
                self._applied.add(key)
                tally.add(self.command.modify[key], self.command.why)
            for word in self.command.thrown_twice.get(key, ()):
                self._applied.add(key)
                throw_twice(tally, self.command.why, word)

    def close(self) -> list[str]:
        """Check that no face is left over, and say what else went unused."""
        if self._asker:
            self._asker.check_answered()
        self.dice.check_used_up()
        modified = self.command.modify | self.command.thrown_twice
        notes = [f"The modifier to {key} was not needed." for key in modified if key not in self._applied]
        return notes + self.choices.unused()

    def kept(self) -> Kept:
        return Kept(self.dice.rolls, self.choices.answers, self._number)

    def step(self) -> StepData:
        """The step without its dice and answers, but with the names of those who followed their tactics."""
        step, consulted = dict(self.command.written), self.choices.consulted
        if self.command.auto:
            # Only those who had a choice to make are named, so that a step's length does not grow with its side.
            named = [*filter(None, [step.get("by")]), *(name for name, follows in consulted.items() if follows)]
            step["auto"] = list(dict.fromkeys(named)) or all(consulted.values())
        return step

    def script_step(self) -> StepData:
        """The step with the `dice` and `use` that repeat it with no seed and no questions."""
        step, dice = self.step(), self.dice.as_written()
        return (
            step
            | ({"dice": dice} if dice else {})
            | ({"use": self.choices.as_written()} if self.choices.answers else {})
        )
