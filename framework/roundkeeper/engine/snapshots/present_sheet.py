"""A combatant as the fight has left it, written as a sheet."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.combat.conditions import as_on_a_sheet, gifts_of, gifts_that_go_on, givers_on_its_side
from roundkeeper.engine.combat.uses import uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import ACTIVE, SheetFormula, sheet_details


def present_sheet(engine: Engine, combatant: Combatant, is_going_on: bool = False) -> dict[str, Any]:
    fight, rules, start = engine.fight, engine.rules, combatant.sheet
    own_keys = rules.declared_counters
    sheet: dict[str, Any] = plain(start.fields)
    # Counters of other rulesets stay, for the encounters that use those.
    counters = {name: value for name, value in sheet.get("counters", {}).items() if name not in rules.counters}
    usual, written = usual_counters(rules, fight, combatant), Names(sheet.get("counters", {}))
    counters |= {
        name: value
        for name, value in combatant.counters.items()
        if name not in own_keys and (value or usual[name] or (name in written and name in start.counters))
    }
    # `reset` would otherwise take what is left for the full value.
    fuller = {
        name: full
        for name, full in sheet_details(start).resets_to.items()
        if full != max(usual[name], combatant.counters.get(name, 0)) and name not in rules.health_counters
    }
    # The conditions of someone who has left run out unseen.
    conditions = {
        name: as_on_a_sheet(engine, gifts)
        for name, last in combatant.conditions.items()
        if last is None or last >= fight.round + (not fight.in_round and combatant in engine.lineup.absent)
        if (gifts := (gifts_that_go_on if is_going_on else gifts_of)(engine, combatant, name))
    }
    if is_to_come := combatant in engine.lineup.coming:
        conditions = {name: True if left is None else left for name, left in combatant.conditions.items()}
    # A creature's declaration keeps its place, so such a condition of its own is written with the labels.
    declared = Names({name: part for name, part in _table(sheet, "conditions").items() if isinstance(part, dict)})
    named = {name: left for name, left in conditions.items() if name in rules.conditions and name not in declared}
    changes: dict[str, Any] = {
        "count": None,
        **{name: combatant.counters[name] or None for name in own_keys if not usual[name]},
        **{name: combatant.counters[name] for name in own_keys if usual[name]},
        "counters": counters or None,
        "resets_to": fuller or None,
        "conditions": dict(declared) | named or None,
        "status": None if combatant.status == ACTIVE == start.status else combatant.status,
    }
    of_the_table = {
        "labels": {name: left for name, left in conditions.items() if name not in named},
        "left": _uses_left(combatant, sheet),
        "values": _table(sheet, "values") | _values_to_hold(fight, combatant),
        "givers": {name: givers for name in conditions if (givers := givers_on_its_side(engine, combatant, name))},
        "hidden": combatant in engine.lineup.hidden,
        "arrives": is_to_come and sheet_details(start).arrives,
        "spare_hours": engine.lineup.spare_hours.get(combatant),
    }
    changes |= {key: value or None for key, value in rules.hidden_names.built_in("sheet key", of_the_table).items()}
    if write_sheet := engine.hooks.write_sheet:
        with engine.hooks.blaming():
            for fields in write_sheet(fight, combatant):
                changes |= fields
    return {key: value for key, value in (sheet | changes).items() if value is not None}


def sheet_for_the_next_fight(engine: Engine, combatant: Combatant) -> dict[str, Any]:
    """The present sheet, with all the uses back whose `refresh` is `fight`, and without what foes kept up."""
    sheet = present_sheet(engine, combatant, is_going_on=True)
    if sheet_details(combatant.sheet).arrives is not None:
        # When it comes is a matter of one encounter.
        sheet.pop("arrives", None)
    if engine.rules.hidden_names.hides("sheet key", "left"):
        return sheet
    left = sheet.pop("left", {})
    for limit in sheet_details(combatant.sheet).limits.values():
        if limit.refresh == "fight" and left.get(limit.name, limit.uses) < limit.uses:
            del left[limit.name]
    return sheet | ({"left": left} if left else {})


def _table(sheet: dict[str, Any], key: str) -> dict[str, Any]:
    return sheet[key] if isinstance(sheet.get(key), dict) else {}


def _uses_left(combatant: Combatant, sheet: dict[str, Any]) -> dict[str, int]:
    """All go under the sheet's `left`, so this takes the `left` off those of its weapons and actions that have one."""
    limits = sheet_details(combatant.sheet).limits
    weapons = [(each["name"], each) for each in sheet.get("weapons", ()) if isinstance(each, dict)]
    for name, written in (*weapons, *_table(sheet, "actions").items()):
        if name in limits:
            written.pop("left", None)
    left = {name: uses_left(combatant, limit) for name, limit in limits.items()}
    return {name: left[name] for name, limit in limits.items() if not left[name] == limit.uses == limit.left}


def usual_counters(rules: Definitions, fight: FightState, combatant: Combatant) -> dict[str, int]:
    """What each counter would start at if the sheet did not say, where the ruleset may have a formula for that."""
    usual: dict[str, Any] = dict(rules.counters)
    for name, formula in rules.sheet_formulas.items():
        if name in usual:
            usual[name] = _worked_out(formula, fight, combatant) or 0
    return usual


def _values_to_hold(fight: FightState, combatant: Combatant) -> dict[str, int | str]:
    """A value is worked out once. Where a wound or a spent counter would now give another, it is written down."""
    details, held = sheet_details(combatant.sheet), dict[str, int | str]()
    written = Names(details.built_in.get("values", {}))
    for formula in details.formulas:
        if (value := details.values[formula.name]) != _worked_out(formula, fight, combatant):
            held[written.spelling(formula.name) or formula.name] = value if type(value) is int else str(value)
    return held


def _worked_out(formula: SheetFormula, fight: FightState, combatant: Combatant) -> Amount | None:
    try:
        return formula.work_out(fight, combatant)
    except FormulaError:
        return None
