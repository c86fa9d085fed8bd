"""The people at the table, as a step meets them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from roundkeeper.dice.dice import Dice
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.inputs.kept import Throw, Throws


class Unanswered(BaseException):
    """The signal that a step needs an answer. The step is taken back, and played again once there is one.

    It is not an `Exception`, so that it passes through plugins' hooks and none is blamed for it.
    """


class Offer(NamedTuple):
    """A house rule that is on offer: its `then` as it is written, and the roll and the attack that it would be for."""

    effects: Any
    description: str
    tally: Tally | None
    attack: Attack | None


class Asker(Protocol):
    """Whatever puts a step's questions to the people at the table. Each question may raise `Unanswered`."""

    def rolls(self, roller: Combatant) -> bool:
        """Whether this combatant's dice are real."""

    def throws(self, tally: Tally, dice: Dice, attack: Attack | None) -> Throws:
        """All the faces for these dice, or one called-out total; nothing, to let the machine roll."""

    def face(self, tally: Tally, sides: int, low: int, explodes: bool) -> Throw | None:
        """One further die, or a total; nothing, to let the machine roll the rest."""

    def natural(self, tally: Tally, sides: int, low: int) -> int:
        """The first die behind a called-out total."""

    def insists(self, question: str) -> bool:
        """Whether the GM wants a total that the dice cannot make."""

    def takes(self, subject: Combatant, rule: str, coming: Tally | None) -> bool:
        """Whether an optional rule is used. `coming` is the tally that is about to be rolled, if there is one."""

    def chooses(self, subject: Combatant, question: str, options: Sequence[str]) -> str:
        """The answer to a plugin's own question."""

    def decides(self, subject: Combatant) -> bool:
        """Whether this combatant's player wants to be asked what the game would otherwise settle for them."""

    def defends(self, attack: Attack, ways: Mapping[str, str]) -> str:
        """Which of these ways the target meets the attack in. Each comes with words on what it means."""

    def check_answered(self) -> None:
        """Raise `Unanswered` if a question is still to be put, or if a plugin has swallowed that signal."""
