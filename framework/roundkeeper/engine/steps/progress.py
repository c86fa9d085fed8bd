"""What holds only while a step is being taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundkeeper.common import limits
from roundkeeper.engine.rolls.streams import Streams

if TYPE_CHECKING:
    from roundkeeper.engine.steps.inputs import Inputs


class StepInProgress:
    __slots__ = ("causes", "dice_left", "has_changed_something", "inputs", "streams", "triggers_left")

    streams: Streams

    def __init__(self) -> None:
        # The house rules that led to what is happening now, outermost first.
        self.causes: tuple[str, ...] = ()
        # None where all dice come from the seed and all choices from tactics.
        self.inputs: Inputs | None = None
        self.has_changed_something = False
        self.renew_budgets()

    def renew_budgets(self) -> None:
        self.dice_left = limits.DICE_IN_A_STEP
        self.triggers_left = limits.TRIGGERS_IN_A_STEP
