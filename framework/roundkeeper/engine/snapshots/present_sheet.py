"""A combatant as the fight has left it, written as a sheet."""

from __future__ import annotations

from typing import Any

from roundkeeper.engine.combat.conditions import as_on_a_sheet, gifts_of, givers_on_its_side
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import ACTIVE, sheet_details


def present_sheet(engine: Engine, combatant: Combatant) -> dict[str, Any]:
    fight, rules, start = engine.fight, engine.rules, combatant.sheet
    own_keys = rules.declared_counters
    sheet: dict[str, Any] = plain(start.fields)
    # Counters of other rulesets stay, for the encounters that use those.
    counters = {name: value for name, value in sheet.get("counters", {}).items() if name not in rules.counters}
    counters |= {name: value for name, value in combatant.counters.items() if name not in own_keys}
    # `reset` would otherwise take what is left for the full value.
    fuller = {
        name: full
        for name, full in sheet_details(start).resets_to.items()
        if full != max(rules.counters[name], combatant.counters[name])
    }
    # The conditions of someone who has left run out unseen.
    conditions = {
        name: as_on_a_sheet(engine, gifts_of(engine, combatant, name))
        for name, last in combatant.conditions.items()
        if last is None or last >= fight.round + (not fight.in_round and combatant in engine.lineup.absent)
    }
    changes: dict[str, Any] = {
        "count": None,
        **{name: combatant.counters[name] or None for name in own_keys if not rules.counters[name]},
        **{name: combatant.counters[name] for name in own_keys if rules.counters[name]},
        "counters": counters or None,
        "resets_to": fuller or None,
        "conditions": {name: left for name, left in conditions.items() if name in rules.conditions} or None,
        "status": None if combatant.status == ACTIVE == start.status else combatant.status,
    }
    of_the_table = {
        "labels": {name: left for name, left in conditions.items() if name not in rules.conditions},
        "givers": {name: givers for name in conditions if (givers := givers_on_its_side(engine, combatant, name))},
        "hidden": combatant in engine.lineup.hidden,
        "spare_hours": engine.lineup.spare_hours.get(combatant),
    }
    changes |= {key: value or None for key, value in rules.hidden_names.built_in("sheet key", of_the_table).items()}
    if write_sheet := engine.hooks.write_sheet:
        with engine.hooks.blaming():
            for fields in write_sheet(fight, combatant):
                changes |= fields
    return {key: value for key, value in (sheet | changes).items() if value is not None}
