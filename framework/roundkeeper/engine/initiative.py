"""The order in which combatants act."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log import events
from roundkeeper.engine.log.roll_records import record_of
from roundkeeper.engine.rolls import rolling
from roundkeeper.engine.rolls.tally import Tally

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine

_LOTS = 2**32


def set_order(engine: Engine) -> None:
    roster, log = engine.roster, engine.log
    order, rolls = _rolled_order(engine, [combatant for combatant in roster.present if combatant.can_act])
    if roster.initiative_thrown and engine.step.inputs is None:
        order = _with_lots_drawn(engine, order)
    roster.set_order(order)
    if log is not None:
        log.add(events.OrderSet(tuple(combatant.name for combatant in order), tuple(map(record_of, rolls))))


def admit(engine: Engine, latecomers: Sequence[Combatant], rolls_anew: bool = True) -> None:
    """In an open round, each rolls and takes its place among those who have yet to act."""
    roster = engine.roster
    able = [combatant for combatant in latecomers if combatant.can_act and engine.fight.in_round]
    if not able:
        return
    order, totals = list(roster.order), roster.initiative
    able, rolls = _rolled_order(engine, able) if rolls_anew and totals else (able, [])
    for tally in rolls:
        engine.fight.report(tally, "initiative")
    for newcomer in able:
        total = totals.get(newcomer)
        slower = (
            at
            for at, other in enumerate(order)
            if total is not None and not other.actions_taken and totals.get(other, total) < total
        )
        order.insert(next(slower, len(order)), newcomer)
    roster.set_order(order)


def _rolled_order(engine: Engine, able: list[Combatant]) -> tuple[list[Combatant], list[Tally]]:
    """With the rolls that the log should tell of."""
    hooks, log = engine.hooks, engine.log
    traced = 0 if log is None else len(log.trace)
    order = hooks.turn_order(engine.fight, able) if hooks.turn_order else None
    if order is None and (hooks.initiative or hooks.before_roll or hooks.after_roll or engine.step.inputs):
        totals = {combatant: rolling.roll(engine, Tally("initiative", combatant)) for combatant in able}
        order = sorted(able, key=lambda combatant: -totals[combatant])
    made = () if log is None else log.trace[traced:]
    rolls = [each for each, _ in made if isinstance(each, Tally) and each.purpose == "initiative"]
    return able if order is None else list(order), [tally for tally in rolls if tally.faces or tally.total]


def _with_lots_drawn(engine: Engine, order: list[Combatant]) -> list[Combatant]:
    """Over many automatic fights the listed order would favour the first side, so a last tie goes by lot."""
    totals, thrown = engine.roster.initiative, engine.roster.initiative_thrown

    def standing(combatant: Combatant) -> object:
        return (totals.get(combatant), thrown[combatant][0]) if combatant in thrown else combatant

    def lot(combatant: Combatant) -> int:
        """It lasts as long as the roll does."""
        return seeded(f"{engine.fight.seed}/lots/{combatant.name}/{thrown[combatant][1]}")(_LOTS, 0)

    ties = [list(tied) for _, tied in groupby(order, standing)]
    return [combatant for tied in ties for combatant in (sorted(tied, key=lot) if len(tied) > 1 else tied)]
