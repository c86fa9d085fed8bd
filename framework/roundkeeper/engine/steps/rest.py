"""Rest, between rounds."""

from __future__ import annotations

import math

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted, listing
from roundkeeper.engine.combat import conditions
from roundkeeper.engine.combat.sight import note_of_several
from roundkeeper.engine.combat.uses import refresh_after_rest
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps.lookup import find_all
from roundkeeper.model.sheets import DEAD

HOURS_IN_A_DAY = 24


def rest(engine: Engine, command: Command) -> None:
    fight, hooks, spare_hours = engine.fight, engine.hooks, engine.lineup.spare_hours
    if fight.in_round:
        raise Refused(f"nobody can rest during a round; end round {fight.round} first")
    days, hours, care = (command.fields.get(key, usual) for key, usual in (("days", 0), ("hours", 0), ("care", False)))
    named, hours_in_all = find_all(engine, command.by), days * HOURS_IN_A_DAY + hours
    for combatant in named:
        if combatant.status == DEAD:
            raise Refused(f"{combatant.name} is dead and cannot rest")
    time = " and ".join(counted(number, unit) for number, unit in ((days, "day"), (hours, "hour")) if number)
    time += ", with care" if care else ""
    if named:
        note_of_several(engine, named, lambda names: f"Rest for {listing(names, 'and')}: {time}")
    else:
        fight.note(f"Rest for everyone: {time}.", ())
    for combatant in named or [combatant for combatant in fight.combatants if combatant.status != DEAD]:
        more_days, spare = divmod(spare_hours.pop(combatant, 0) + hours, HOURS_IN_A_DAY)
        if spare:
            spare_hours[combatant] = spare
        conditions.run_down(engine, combatant, math.inf)
        if hooks.action:
            hooks.action(fight, combatant, Step("rest", combatant, days=days + more_days, hours=hours, care=care))
        if hooks.before_rest:
            hooks.before_rest(fight, combatant, hours_in_all, care)
            if combatant.status == DEAD:
                continue
        if hooks.rest:
            hooks.rest(fight, combatant, days + more_days, care)
        refresh_after_rest(engine, combatant, hours_in_all)
        if hooks.after_rest and combatant.status != DEAD:
            hooks.after_rest(fight, combatant, hours_in_all, care)
