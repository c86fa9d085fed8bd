"""Taking a command whole or not at all."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.engine import snapshot
from roundkeeper.engine.rolls.streams import Streams
from roundkeeper.engine.steps.command import Command
from roundkeeper.engine.steps.gm_steps import carry_out
from roundkeeper.engine.steps.inputs import Asker, Hand

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight


def open_streams(fight: Fight) -> None:
    """The dice depend on the seed and the number of steps taken, so a refused or undone step leaves no mark on them."""
    fight._streams = Streams(f"{fight.seed}/{fight._steps}")


def follow(fight: Fight, command: Command, checking: bool = True, asker: Asker | None = None) -> dict[str, Any] | None:
    """Take a step of a script, and hold it to what it expects. Gives what `perform` did, if the step was taken."""
    refusal = record = None
    fight._trace = []
    if command.verb is not None:
        try:
            record = perform(fight, command, asker)
        except Refused as error:
            if not command.expects_refusal:
                raise
            refusal = error
    if checking and command.verify:
        with fight._hooks.blaming():
            command.verify(fight, refusal)
    return record


def perform(fight: Fight, command: Command, asker: Asker | None = None) -> dict[str, Any]:
    """Gives the `dice` and `use` that repeat the step. Whatever goes wrong, Ctrl-C too, leaves the fight as it was."""
    before, logged, adjusts_damage = snapshot.capture(fight), len(fight.events), fight._adjusts_damage
    hand = fight._hand = Hand(command, asker)
    fight._trace, fight._adjusts_damage = [], True
    fight._dice_left, fight._triggers_left = limits.DICE_IN_A_STEP, limits.TRIGGERS_IN_A_STEP
    fight.automatic = command.entry.get("auto", False)
    open_streams(fight)
    try:
        with fight._hooks.blaming():
            carry_out(fight, command)
            unused = hand.close()
        for note in unused:
            fight.note(note)
        fight._steps += 1
        fight._roster.reconsider_turn()
        snapshot.check_plain(fight)
        snapshot.settle_pending(fight)
    except BaseException as error:
        snapshot.restore(fight, before)
        fight._trace = []
        if fight._log is not None:
            del fight._log[logged:]
        if isinstance(error, RoundkeeperError) and error.place is None:
            error.place = command.place
        raise
    finally:
        fight._hand, fight.automatic, fight._adjusts_damage = None, False, adjusts_damage
    fight._unused += [Finding("warning", note, command.place) for note in unused]
    return hand.record()
