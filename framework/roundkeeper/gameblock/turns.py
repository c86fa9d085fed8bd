"""Turns: initiative, who has a turn, how many actions are in it, and when effects land."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.marks import hookimpl
from roundkeeper.engine.state.core import engine_of
from roundkeeper.gameblock import formulas
from roundkeeper.gameblock.formulas import GameFormula
from roundkeeper.gameblock.rolls import PLAYERS_ONLY
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import DEAD

# The purpose of the dice in `actions`, where that is rolled.
ACTIONS = "number of actions"


class Turns:
    """The hooks for a game's turns. They work once `compile` has run."""

    def __init__(self, block: FileValue) -> None:
        self._is_simultaneous: bool = block.get("simultaneous", False)
        self._is_players_only = block.get("attacks") == PLAYERS_ONLY
        self._is_kept = block.get("initiative_each") == "fight"
        # With no initiative, or none that decides who strikes first, the table may take the turns in any order.
        self.has_initiative = isinstance(block.get("initiative"), str)
        self._keeps_to_the_order = self.has_initiative and not self._is_simultaneous
        needed = {
            "initiative": block["initiative"],
            "turn_order": block["initiative"] or self._is_kept,
            "check_turn": self._keeps_to_the_order or self._is_players_only,
        }
        self.unneeded = tuple(hook for hook, is_needed in needed.items() if not is_needed)

    def compile(self, vocabulary: Vocabulary, block: FileValue) -> None:
        self._initiative = GameFormula(vocabulary, formulas.INITIATIVE, block["initiative"], "initiative")
        written = block["actions"] if block["actions"] else block.holding(1)
        self._actions = GameFormula(vocabulary, formulas.ACTIONS, written, "actions")
        usual = self._actions.constant
        self._usual_actions = usual if type(usual) is int else None
        if type(written.value) is not str and not (type(usual) is int and 1 <= usual <= limits.ACTIONS_IN_A_ROUND):
            written.error(f"a turn has from 1 to {limits.ACTIONS_IN_A_ROUND:,} whole actions; write 1, 2 or a formula")

    def _has_turns(self, who: Combatant) -> bool:
        return not self._is_players_only or who.sheet.role in ("pc", "hazard")

    @hookimpl
    def defers_effects(self) -> bool:
        return self._is_simultaneous

    @hookimpl
    def actions_in_a_turn(self, fight: Fight, subject: Combatant) -> int:
        if self._is_players_only and not self._has_turns(subject):
            return 0
        if self._usual_actions is not None:
            return self._usual_actions
        if not subject.standing:
            return 1
        return Context(fight, subject).whole(self._actions.value(fight, subject, None, 0, 0), ACTIONS)

    @hookimpl
    def initiative(self, fight: Fight, subject: Combatant, attack: None, tally: Tally) -> None:
        tally.start(self._initiative.value(fight, subject, None, 0, 0), "Initiative")
        # Equal totals are a tie, whatever they were made of.
        tally.base = 0
        if self._initiative.reads:
            tally.keep_number_secret(subject)

    @hookimpl
    def turn_order(self, fight: Fight, able: Sequence[Combatant]) -> list[Combatant]:
        engine = engine_of(fight)
        kept = engine.lineup.initiative if self._is_kept else {}
        if kept and engine.rules.initiative_by == "combatant" and all(who in kept for who in able):
            # Whoever cannot act keeps their place, and so has a turn if they are helped before it comes.
            able = [who for who in engine.lineup.present if who in kept and who.status != DEAD]
        totals = {
            who: kept[who] if who in kept else fight.roll(Tally("initiative", who))
            for who in able
            if self._has_turns(who)
        }
        # A reversed sort is still stable, so ties keep the listed order.
        return [*sorted(totals, key=totals.__getitem__, reverse=True), *(who for who in able if who not in totals)]

    @hookimpl
    def check_turn(self, fight: Fight, subject: Combatant) -> None:
        if subject.actions_left < 1:
            if not self._has_turns(subject) and not subject.actions_taken:
                raise Refused(
                    f"only the players' characters take turns in this game, and {subject.name} is none", about=subject
                )
        elif self._keeps_to_the_order and (due := fight.next) is not subject and due is not None:
            # Those who share their initiative may act in any order among themselves.
            by = engine_of(fight).rules.initiative_by
            if due.side != subject.side or not (by == "side" or (by == "group" and due.sheet is subject.sheet)):
                raise Refused(f"it is {due.name}'s turn, not {subject.name}'s", about=[due, subject])
