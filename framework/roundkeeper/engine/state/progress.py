"""What holds only while a step is being taken."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common import limits
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.streams import Streams
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.inputs.asker import Offer
from roundkeeper.engine.inputs.inputs import Inputs


class StepInProgress:
    """The state that lasts only while one step is being taken."""

    __slots__ = (
        "_most_triggers", "absorbing", "actor", "area", "causes", "check_type", "checking_for", "dice_thrown", "fired",
        "has_changed_something", "inputs", "offer", "question_context", "streams", "triggers_left",
    )  # fmt: skip

    streams: Streams

    def __init__(self) -> None:
        # The house rules that led to what is happening now, outermost first.
        self.causes: tuple[str, ...] = ()
        # None where all dice come from the seed and all choices from tactics.
        self.inputs: Inputs | None = None
        self.has_changed_something = False
        # For each tally of damage that is being built: whose counters take what they can of it, and by which rule.
        self.absorbing: dict[Tally, list[tuple[Combatant, str, str]]] = {}
        # The roll of the latest attack on several with any rerolls of it, and their list.
        self.area: tuple[list[Tally], Sequence[Combatant]] | None = None
        # Whoever is taking a ruleset's or a plugin's action. The damage that it does to foes counts as theirs.
        self.actor: Combatant | None = None
        # The rule or action that has called for the check that is being made.
        self.checking_for: str | None = None
        # What that check is against, such as poison, if the rule says.
        self.check_type: str | None = None
        # What a question that is being put is about, where the rolls so far do not tell.
        self.question_context = ""
        # The house rule that is being offered.
        self.offer: Offer | None = None
        # How often each rule has fired, of those that rules ask about.
        self.fired: dict[str, int] = {}
        self._most_triggers = limits.TRIGGERS_IN_A_STEP
        self.renew_budgets()

    def renew_budgets(self) -> None:
        self.dice_thrown = 0
        self.triggers_left = self._most_triggers
        if self.fired:
            self.fired = {}
