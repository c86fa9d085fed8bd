"""Taking the steps of an adventure that come between two fights, such as a rest."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import follow_or_pass_over
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.command import Command, WrittenName
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.files.campaigns.next_fight import travellers
from roundkeeper.model.sheets import DEAD


def take_steps(engine: Engine, side: str, steps: Iterable[Command], asker: Asker | None = None) -> list[Combatant]:
    """Gives those who go on: all of the side, the fallen too, but for any whom a step has `leave`."""
    lineup = engine.lineup
    away = set(lineup.absent)
    # A potion takes a round, which must bring no wave.
    lineup.called_off.update(lineup.coming)
    for step in steps:
        _end_the_round(engine, asker)
        if step.verb == "rest":
            named = [lineup.names.get(each.name) for each in step.by] or travellers(engine, side)
            able = [each for each in named if each and each.status != DEAD and each not in lineup.absent]
            if not able:
                continue
            step = replace(step, by=[WrittenName(each.name) for each in able])
        elif step.verb == "tend" and "tend" not in engine.rules.actions:
            step = replace(step, fields={"side": side})
        follow_or_pass_over(engine, step, asker)
    _end_the_round(engine, asker)
    return [each for each in travellers(engine, side) if each in away or each not in lineup.absent]


def _end_the_round(engine: Engine, asker: Asker | None) -> None:
    if engine.fight.in_round:
        execute.follow(engine, Command("end_round", {"do": "end_round"}), asker=asker)
