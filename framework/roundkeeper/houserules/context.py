"""What a formula or an effect can see when it runs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.dice import Amount, Dice
from roundkeeper.dice.tree import Exact, Node
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack, Damage, Healing, Step
from roundkeeper.engine.data.tally import Tally, roll_out, tally_details
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.state.core import Engine, engine_of


class Absent(Exception):
    """The signal that a formula read what is not there, such as the weapon behind bleeding. Its argument names it."""


class Stopped(Exception):
    """The signal that an effect failed on which the rest of its list depends. Its argument says why."""


class Context:
    """All that a formula or an effect can see as it runs. `me` is `self` in a rule, and `tally` is the one at hand."""

    __slots__ = (
        "attack", "check", "costs", "damage", "each", "engine", "fight", "fought", "healing", "lets", "me", "picked",
        "seen", "step", "subject", "tally",
    )  # fmt: skip

    # What a test has read so far, with the values. Kept only beside a log.
    seen: list[tuple[Node, Any]]
    # These are set only for what reads them. `subject` is whom a watcher watches, `each` is whoever is being chosen or
    # acted on, `picked` are whom a table or a check is for, and `check` is the one just passed or failed.
    subject: Combatant
    each: Combatant | None
    picked: Sequence[Combatant]
    check: Tally | None
    lets: dict[str, Amount]
    # For a question: the fights that were fought, in order.
    fought: Sequence[Engine]

    def __init__(
        self,
        fight: Fight,
        me: Combatant,
        attack: Attack | None = None,
        tally: Tally | None = None,
        damage: Damage | None = None,
        healing: Healing | None = None,
        step: Step | None = None,
    ) -> None:
        self.fight = fight
        self.engine: Engine = engine_of(fight)
        self.me = me
        self.attack = attack
        self.tally = tally
        self.damage = damage
        self.healing = healing
        self.step = step
        # Amounts that were rolled to see whether they can be paid, by the id of their effect.
        self.costs: dict[int, int] | None = None

    def choose(self, who: Combatant, source: str, question: str, options: Sequence[str], usual: str) -> str:
        """The table is asked, a script has said, and tactics take the `usual` one."""
        inputs = self.engine.step.inputs
        if inputs is None or len(options) == 1:
            return usual
        return inputs.choices.chooses(who, source, TextAbout(f"{source}: {question}", who), options, usual)

    def count_toward_the_limit(self, triggers: int) -> None:
        step = self.engine.step
        step.triggers_left -= triggers
        if step.triggers_left < 0:
            limit = f"{limits.TRIGGERS_IN_A_STEP:,} triggers in one step"
            chain = (
                f": {' -> '.join(step.causes)}" if len(step.causes) > 1 else ", where each turn of a loop counts as one"
            )
            raise FormulaError(f"it is past the limit of {limit}{chain}")

    def roll(self, amount: Amount, source: str, purpose: str = "") -> Tally:
        """A rule's own roll. A plain number takes none of the dice that a step gives under the rule's name."""
        tally = Tally(purpose or source, self.me)
        tally.start(amount, source)
        if isinstance(amount, Dice):
            self.fight.roll(tally)
        else:
            roll_out(tally, {}, self.engine.round_off)
        return tally

    def settled(self, amount: Amount, source: str, purpose: str = "") -> Exact:
        """An amount as a number, not rounded. Its dice are rolled and logged."""
        if not isinstance(amount, Dice):
            return amount
        tally = self.roll(amount, source, purpose)
        self.fight.report(tally, source)
        return tally_details(tally).exact or 0

    def whole(self, amount: Amount, source: str) -> int:
        """An amount as a count, which is never negative. Its dice are rolled and logged."""
        if type(amount) is not int:
            tally = self.roll(amount, source)
            if isinstance(amount, Dice):
                self.fight.report(tally, source)
            amount = tally.total
        return amount if amount > 0 else 0


def as_seen_by(watcher: Combatant, moment: Context) -> Context:
    context = Context(moment.fight, watcher, moment.attack, moment.tally, moment.damage, moment.healing, moment.step)
    context.subject = moment.me
    return context


def subject_of(context: Context) -> Combatant:
    return getattr(context, "subject", context.me)


Reader: TypeAlias = Callable[[Context], Any]
