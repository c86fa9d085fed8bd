"""Giving a combatant another sheet in the middle of a fight."""

from __future__ import annotations

from roundkeeper.common.errors import Refused
from roundkeeper.engine.combat import conditions, effects
from roundkeeper.engine.combat.timing import initiative, waves
from roundkeeper.engine.combat.uses import put_uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log import events
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.named_targets import strangers_in
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Sheet, sheet_details


def replace_sheet(
    engine: Engine, combatant: Combatant, before: Sheet, after: Sheet, status: str | None, told: str
) -> None:
    """Give the combatant the sheet `after`.

    Its state changes only where that differs from `before`, its sheet as it stands.
    """
    fight, lineup, state = engine.fight, engine.lineup, combatant.state
    known = strangers_in(engine, before)
    if new_strangers := [problem for problem in strangers_in(engine, after) if problem not in known]:
        raise Refused(new_strangers[0])
    if sheet_details(after).arrives is not None and combatant not in lineup.coming:
        raise Refused(f"{combatant.name} is here already; `arrives` is for those who are yet to come")
    waves.check_test(engine, after)
    if engine.log is not None:
        keys = [key for key in {**before.fields, **after.fields} if before.fields.get(key) != after.fields.get(key)]
        engine.log.add(events.SheetChanged(combatant.name, told, keys=tuple(map(str, keys))))
    health, were_standing = effects.health_words(engine, combatant), [combatant] if combatant.standing else []
    initiative.keep_group(engine, combatant)
    combatant.sheet = after
    changed = {key: plain(value) for key, value in after.state.items() if before.state.get(key) != value}
    state.update({key: value for key, value in changed.items() if key in state})
    status = status or (after.status if after.status != before.status else combatant.status)
    if status != combatant.status:
        effects.change_status(engine, combatant, status, "GM")
    # The game brings the rest into line, such as since when someone has been dying, which a sheet counts from round 0.
    if engine.hooks.status_decreed and (changed or status != before.status):
        engine.hooks.status_decreed(fight, combatant)
    state.update({key: value for key, value in changed.items() if key not in state})
    for name in {**before.counters, **after.counters}:
        if after.counters.get(name, 0) != before.counters.get(name, 0):
            combatant.counters[name] = after.counters.get(name, 0)
    # The new sheet says what is left of each.
    for limit in sheet_details(after).limits.values():
        put_uses_left(combatant, limit, limit.left)
    for name in engine.rules.side_counters:
        lineup.share_counter(combatant, name)
    old, new = sheet_details(before), sheet_details(after)
    if new.conditions != old.conditions:
        start = 0 if combatant in lineup.coming else fight.round
        combatant.conditions = {name: left if left is None else start + left for name, left in new.conditions.items()}
        conditions.forget_the_cleared(engine)
    if new.givers != old.givers:
        conditions.take_givers_from_sheet(engine, combatant)
    lineup.bearers.clear()
    if new.hidden != old.hidden:
        effects.set_hidden(engine, combatant, new.hidden)
    if new.spare_hours != old.spare_hours:
        lineup.spare_hours[combatant] = new.spare_hours
    if after.role != before.role:
        lineup.take_in_changes(lineup.everyone)
    lineup.refresh(combatant)
    effects.note_health(engine, combatant, health)
    effects.tell_of_those_down(engine, were_standing)
