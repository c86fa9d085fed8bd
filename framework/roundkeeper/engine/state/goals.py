"""The tests that an encounter sets: each side's goal, and what a wave waits for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.model.sheets import HAZARD, Sheet, sheet_details


class FightTest(Protocol):
    """A test of how a fight stands, in the words of questions. `text` is as it was written."""

    text: str

    def holds(self, fight: FightState, in_sight: bool = False) -> bool:
        """Whether it holds now. With `in_sight`, no side or group counts the foes who are hidden."""

    def in_words(self, fight: FightState | None = None) -> str:
        """A statement, such as "Prisoner has fallen". Given a fight, it has the names that they go by there."""

    def groups_named(self, fight: FightState) -> Sequence[Sequence[Combatant]]:
        """For each name in it, those whom the name means."""


class Goal(NamedTuple):
    """What wins the fight for a side, and what loses it. A `secret` goal is kept from that side's players."""

    win: FightTest | None = None
    lose: FightTest | None = None
    secret: bool = False

    def in_words(self, side: str, fight: FightState | None = None) -> str:
        parts = [
            f"{verb} {test.in_words(fight)}"
            for verb, test in (("wins once", self.win), ("loses if", self.lose))
            if test
        ]
        return f"{side} {', and '.join(parts)}"


def position_for(destinations: Mapping[int | str, str], place: int, side: str, sheet: Sheet) -> str:
    """A `position` that is written comes first, and then the zone that a goal wants it in."""
    written = sheet_details(sheet).position
    if "position" in sheet.tactics or sheet.role == HAZARD:
        return written
    return destinations.get(place) or destinations.get(side, written)
