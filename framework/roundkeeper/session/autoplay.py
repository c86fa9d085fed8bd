"""Letting some combatants follow their tactics, one recorded step at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import listing
from roundkeeper.engine import tactics
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.records import Step
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.gm_steps import as_written
from roundkeeper.files.saves import StepData


def play(fight: Fight, chosen: Sequence[Combatant] | None, take: Callable[[StepData], None]) -> None:
    """The chosen take what actions they can now; None is whoever is next, for one action."""
    if chosen is not None and not any(actor.can_act for actor in chosen):
        raise Refused(f"{listing((actor.name for actor in chosen), 'and') or 'that side'} cannot act")
    steps_before = fight._steps

    def follow(tactic: Callable[[Fight, Combatant, tactics.Take], bool], actor: Combatant) -> bool:
        execute.open_streams(fight)
        with fight._hooks.blaming():
            return tactic(fight, actor, lambda _, step: take(as_written(step) | {"auto": True}))

    if not fight.in_round:
        take({"do": "start_round"})
    actors = list(filter(None, [fight.next])) if chosen is None else chosen
    if not fight.actions_taken:
        for actor in actors:
            follow(tactics.take_opening_step, actor)
    while able := [each for each in (fight.next, *fight.order) if each in actors and each and _may_act(fight, each)]:
        if not follow(tactics.take_turn, able[0]) or chosen is None:
            break
    if fight._steps == steps_before:
        waiting = any(actor.actions_left and actor.can_act for actor in actors) and fight.next
        raise Refused(f"it is {waiting.name}'s turn" if waiting else "no action is left to take; `end` ends the round")


def _may_act(fight: Fight, actor: Combatant) -> bool:
    if not actor.can_act or actor.actions_left < 1:
        return False
    try:
        if fight._hooks.check_turn:
            with fight._hooks.blaming():
                fight._hooks.check_turn(fight, actor, Step("pass", actor))
    except Refused:
        return False
    return True
