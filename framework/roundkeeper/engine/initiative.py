"""The order in which combatants act."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundkeeper.engine.log import events
from roundkeeper.engine.log.roll_records import record_of
from roundkeeper.engine.rolls import rolling
from roundkeeper.engine.rolls.tally import Tally

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine


def set_order(engine: Engine) -> None:
    roster, hooks, log = engine.roster, engine.hooks, engine.log
    able = [combatant for combatant in roster.present if combatant.can_act]
    traced = 0 if log is None else len(log.trace)
    order = hooks.turn_order(engine.fight, able) if hooks.turn_order else None
    if order is None and (hooks.initiative or hooks.before_roll or hooks.after_roll or engine.step.inputs):
        totals = {combatant: rolling.roll(engine, Tally("initiative", combatant)) for combatant in able}
        order = sorted(able, key=lambda combatant: -totals[combatant])
    roster.set_order(able if order is None else list(order))
    if log is not None:
        tallies = [made for made, _ in log.trace[traced:] if isinstance(made, Tally) and made.purpose == "initiative"]
        rolls = [record_of(tally) for tally in tallies if tally.faces or tally.total]
        log.add(events.OrderSet(tuple(combatant.name for combatant in roster.order), tuple(rolls)))
