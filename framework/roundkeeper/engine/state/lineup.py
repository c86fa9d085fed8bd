"""Who is in the fight, who is standing, and whose turn it is. No answer takes longer in a larger fight."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import filterfalse
from typing import Final

from roundkeeper.common.build import Unchecked
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import Tally, was_started
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.model.sheets import ACTIVE, HAZARD, Condition, sheet_details

# In `this_round` of whoever a rule has act next.
_ACTS_NEXT: Final = "acts next"


def is_called(word: str, name: str, side: str) -> bool:
    """Whether the word means this combatant: by its own name, its side's, or a shared one, as Goblin means Goblin 2."""
    shared, _, number = fold(name).rpartition("_")
    return fold(word) in (fold(name), fold(side)) or (number.isdecimal() and fold(word) == shared)


class Lineup:
    """Everyone in a fight, with who is standing, who is hidden, and the order of their turns."""

    # Without slots, Python reads an object that has over thirty attributes much more slowly.
    __slots__ = (
        "_called", "_conditions", "_foes", "_members", "_names", "_pass", "_targets", "_waiting", "absent",
        "acted_last", "bearers", "called_off", "coming", "everyone", "groups", "healths", "hidden", "initiative",
        "initiative_thrown", "left", "order", "present", "ranked", "renumbered", "side_size", "side_standing",
        "sides_standing", "spare_hours", "summoned", "surprised", "total_standing", "up_next", "wards", "well",
    )  # fmt: skip

    def __init__(
        self, conditions: Names[Condition], everyone: list[Combatant], wards: Mapping[str, Sequence[int]]
    ) -> None:
        self._conditions = conditions
        self.wards = wards
        self.absent: set[Combatant] = set()
        # The latest total that each has rolled, which a game may keep for more than a round.
        self.initiative: dict[Combatant, Unchecked[int]] = {}
        # For those whom the game gave one: the value behind the roll, and the round in which it was made.
        self.initiative_thrown: dict[Combatant, tuple[Amount, int]] = {}
        self.hidden: set[Combatant] = set()
        self.surprised: set[Combatant] = set()
        self.summoned: set[Combatant] = set()
        # The first names of those who gave up their numbers to the summoned. Only a simulation's figures go by them.
        self.renumbered: dict[Combatant, str] = {}
        # Those of the absent who have yet to arrive, and those of them whom the GM has told not to.
        self.coming: set[Combatant] = set()
        self.called_off: set[Combatant] = set()
        # The round in which each of the absent left.
        self.left: dict[Combatant, int] = {}
        self.spare_hours: dict[Combatant, int] = {}
        # Who has taken the latest action, of those in sight. It outlasts the round.
        self.acted_last: Combatant | None = None
        # Who rolls initiative with whom, for those whose sheets no longer say so.
        self.groups: dict[Combatant, int] = {}
        for combatant in everyone:
            self.take_from_sheet(combatant)
        self.reset(everyone)

    def take_from_sheet(self, newcomer: Combatant) -> None:
        details = sheet_details(newcomer.sheet)
        if details.hidden:
            self.hidden.add(newcomer)
        if details.spare_hours:
            self.spare_hours[newcomer] = details.spare_hours

    def reset(self, everyone: list[Combatant]) -> None:
        # Those who left stay in `everyone`: pending damage and exported parties still refer to them.
        self.everyone = everyone
        self.present = list(filterfalse(self.absent.__contains__, everyone))
        self.order: list[Combatant] = []
        self.side_size: dict[str, int] = {}
        self.side_standing: dict[str, int] = {}
        self.sides_standing = 0
        self.total_standing = 0
        # Each side's weakest and strongest foe, until anyone's health changes.
        self.ranked: dict[tuple[str, str], Combatant] = {}
        # How well each is, until its health changes or a round begins.
        self.healths: dict[Combatant, Unchecked[float]] = {}
        # Who has been found to need no healing, for as long as `healths` would hold.
        self.well: set[Combatant] = set()
        # Who may have something that a reaction needs, until anyone gains a condition, a counter or a sheet.
        self.bearers: dict[Hashable, list[Combatant]] = {}
        self._foes: dict[str, list[Combatant]] = {}
        self._targets: dict[str, list[Combatant]] = {}
        self._members: dict[str, list[Combatant]] = {}
        self._called: dict[str, dict[Combatant, None]] = {}
        self._waiting: list[Combatant] = []
        self._pass = 0
        self._names: Names[Combatant] | None = None
        self.up_next: Combatant | None = None
        for combatant in everyone:
            combatant.standing = combatant.can_act = False
            if combatant.this_round and _ACTS_NEXT in combatant.this_round:
                self.up_next = combatant
            counts = combatant not in self.absent and combatant.sheet.role != HAZARD
            self.side_size[combatant.side] = self.side_size.get(combatant.side, 0) + counts
            self.side_standing.setdefault(combatant.side, 0)
            self.refresh(combatant)

    @property
    def names(self) -> Names[Combatant]:
        if self._names is None:
            self._names = Names((combatant.name, combatant) for combatant in self.everyone)
        return self._names

    def refresh(self, combatant: Combatant) -> None:
        """Take in a change of status or conditions."""
        standing = can_act = combatant.status == ACTIVE and combatant not in self.absent
        for name in combatant.conditions:
            # A plain label is not among them, and does nothing.
            if standing and (condition := self._conditions.get(name)):
                standing = not condition.out
                can_act = can_act and standing and condition.can_act
        standing = standing and combatant.sheet.role != HAZARD
        if standing != combatant.standing:
            change = 1 if standing else -1
            before = self.side_standing[combatant.side]
            self.side_standing[combatant.side] = before + change
            self.sides_standing += (before + change > 0) - (before > 0)
            self.total_standing += change
            if self._foes or self.ranked:
                self._foes, self._targets, self.ranked = {}, {}, {}
        if can_act and not combatant.can_act and self.order:
            if combatant not in self.order:
                self.order.append(combatant)
            self.reconsider_turn()
        combatant.standing, combatant.can_act = standing, can_act

    def health_changed(self, combatant: Combatant) -> None:
        if self.well:
            self.well.discard(combatant)
        if self.healths:
            self.ranked = {}
            self.healths.pop(combatant, None)

    def foes(self, side: str) -> list[Combatant]:
        foes = self._foes.get(side)
        if foes is None:
            foes = self._foes[side] = [other for other in self.present if other.standing and other.side != side]
        return foes

    def targets(self, side: str) -> list[Combatant]:
        """The foes whom tactics can see, but for those whom the side spares."""
        targets = self._targets.get(side)
        if targets is None:
            targets = self.foes(side)
            if self.hidden or self.wards:
                targets = list(filterfalse(self.hidden.union(self.spared(side)).__contains__, targets))
            self._targets[side] = targets
        return targets

    def spared(self, side: str) -> list[Combatant]:
        """The standing foes in sight whose fall would lose the fight for this side."""
        return [each for each in self.wards_of(side) if each.side != side and each.standing and each not in self.hidden]

    def wards_of(self, side: str) -> list[Combatant]:
        """Those of any side whose fall would lose the fight for this one."""
        return [self.everyone[at] for at in self.wards.get(side, ())]

    def members(self, side: str) -> list[Combatant]:
        """Those present on a side, standing or not."""
        if side not in self._members:
            self._members[side] = [each for each in self.present if each.side == side]
        return self._members[side]

    def called(self, word: str) -> dict[Combatant, None]:
        """Those present whom a word in tactics means. If someone has exactly that name, it means nobody else."""
        if word not in self._called:
            meant = [self.names[word]] if word in self.names else self.present
            self._called[word] = {
                each: None for each in meant if each not in self.absent and is_called(word, each.name, each.side)
            }
        return self._called[word]

    def those_with(self, need: Hashable, has: Callable[[Combatant], object]) -> list[Combatant]:
        """Those who had something that a reaction needs when the list was made. Some may have lost it since."""
        if need not in self.bearers:
            self.bearers[need] = list(filter(has, self.present))
        return self.bearers[need]

    def share_counter(self, holder: Combatant, name: str) -> None:
        """Copy a side's counter to everyone on that side, so that it is read and saved like any other."""
        for other in self.everyone:
            if other.side == holder.side:
                other.counters[name] = holder.counters[name]

    def pool_counters(self, rules: Definitions, newcomers: list[Combatant]) -> None:
        """Give newcomers their side's counters.

        A new side takes the first value on its sheets that is not the default.
        """
        new = set(newcomers)
        for name in rules.side_counters:
            held = {each.side: each.counters[name] for each in self.everyone if each not in new}
            for each in newcomers:
                if each.counters[name] != rules.counters[name]:
                    held.setdefault(each.side, each.counters[name])
            for each in newcomers:
                each.counters[name] = held.get(each.side, rules.counters[name])

    def set_hidden(self, combatant: Combatant, hidden: bool) -> None:
        (self.hidden.add if hidden else self.hidden.discard)(combatant)
        self._targets, self.ranked = {}, {}

    def set_order(self, order: list[Combatant]) -> None:
        self.order = order
        self.ranked, self.healths, self.well = {}, {}, set()
        self._waiting, self._pass = order[::-1], 0

    def note_initiative(self, tally: Tally, round_number: int) -> None:
        self.initiative_thrown.pop(tally.subject, None)
        can_tie = tally.faces or was_started(tally) or tally.pool
        if can_tie or tally.total or tally.subject in self.initiative:
            self.initiative[tally.subject] = tally.total
        if can_tie:
            self.initiative_thrown[tally.subject] = tally.base, round_number

    def add(self, newcomers: list[Combatant]) -> None:
        """Add newcomers, without giving them a place in the order."""
        order, self.order = self.order, []
        self.everyone, self.present = self.everyone + newcomers, self.present + newcomers
        self.bearers.clear()
        self._called.clear()
        self._members.clear()
        for combatant in newcomers:
            self.side_size[combatant.side] = self.side_size.get(combatant.side, 0) + (combatant.sheet.role != HAZARD)
            self.side_standing.setdefault(combatant.side, 0)
            self.refresh(combatant)
        self.set_order(order)

    def take_in_changes(self, everyone: list[Combatant]) -> None:
        """Take in who has come or gone. Those who stay keep their order."""
        order = [combatant for combatant in self.order if combatant not in self.absent]
        self.reset(everyone)
        self.set_order(order)

    def reconsider_turn(self) -> None:
        self._waiting = []

    def call_on(self, combatant: Combatant | None) -> None:
        """That one acts next, whatever the order. None gives the turn back to the order."""
        if self.up_next is not None:
            self.up_next.this_round.pop(_ACTS_NEXT, None)
        self.up_next = combatant
        if combatant is not None:
            combatant.this_round[_ACTS_NEXT] = True

    def called_on(self) -> Combatant | None:
        who = self.up_next
        return (
            who if who is not None and who.can_act and who.actions_left > 0 and _ACTS_NEXT in who.this_round else None
        )

    def next_in_order(self) -> Combatant | None:
        """The first in order among those who can still act and have taken the fewest actions."""
        if self.up_next is not None and (called := self.called_on()) is not None:
            return called
        waiting = self._waiting
        while waiting:
            combatant = waiting[-1]
            if combatant.actions_taken == self._pass and combatant.actions_left > 0 and combatant.can_act:
                return combatant
            waiting.pop()
        for combatant in self.order:
            if combatant.actions_left > 0 and combatant.can_act:
                if not waiting or combatant.actions_taken < self._pass:
                    waiting.clear()
                    self._pass = combatant.actions_taken
                if combatant.actions_taken == self._pass:
                    waiting.append(combatant)
        waiting.reverse()
        return waiting[-1] if waiting else None
