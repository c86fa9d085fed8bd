"""The order in which combatants act."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combat import rolling
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.log import events
from roundkeeper.engine.log.roll_records import record_of
from roundkeeper.engine.state.core import Engine

_LOTS = 2**32


def set_order(engine: Engine) -> None:
    lineup, log = engine.lineup, engine.log
    able = [combatant for combatant in lineup.present if combatant.can_act]
    teams = None if engine.rules.initiative_by == "combatant" else _teams(engine, able)
    order, rolls = _rolled_order(engine, able if teams is None else list(teams))
    if (
        lineup.initiative_thrown
        and engine.step.inputs is None
        and len({*map(lineup.initiative.get, order)}) < len(order)
    ):
        order = _with_lots_drawn(engine, order)
    if log is not None:
        have_rolled = {tally.subject for tally in rolls}
        rolls = _worth_telling(rolls)
        if not lineup.hidden.issuperset(set(order) - have_rolled):
            # The others keep their old places, so only the newcomers' rolls are news.
            for tally in rolls:
                rolling.report(engine, tally, "initiative")
            rolls = []
    if teams is not None:
        order = [member for leader in order for member in _sharing_its_total(engine, teams.get(leader, [leader]))]
    lineup.set_order(order)
    if log is not None:
        mates = {leader.name: team for leader, team in (teams or {}).items()}
        records = []
        for record in map(record_of, rolls):
            records += [record, *(replace(record, who=mate.name) for mate in mates.get(record.who, ())[1:])]
        log.add(events.OrderSet(tuple(combatant.name for combatant in order), tuple(records)))


def admit(engine: Engine, latecomers: Sequence[Combatant], rolls_anew: bool = True) -> None:
    """Give latecomers a place in an open round. Each rolls, and goes among those who have yet to act."""
    lineup = engine.lineup
    able = [combatant for combatant in latecomers if combatant.can_act and engine.fight.in_round]
    if not able:
        return
    order, totals = list(lineup.order), lineup.initiative
    teams = _teams(engine, [*order, *able])
    leaders = [combatant for combatant in able if combatant in teams]
    ranked, rolls = _rolled_order(engine, leaders) if leaders and rolls_anew and totals else (leaders, [])
    for tally in _worth_telling(rolls):
        rolling.report(engine, tally, "initiative")
    for leader in ranked:
        total = totals.get(leader)
        slower = [
            at
            for at, other in enumerate(order)
            if total is not None and not other.actions_taken and totals.get(other, total) < total
        ]
        # Its place among those in sight must not depend on a hidden one, whom the others may have acted past.
        place = next((at for at in slower if order[at] not in lineup.hidden), len(order))
        while place - 1 in slower:
            place -= 1
        order.insert(place, leader)
    for team in teams.values():
        for before, member in pairwise(_sharing_its_total(engine, team)):
            if member in able:
                order.insert(order.index(before) + 1, member)
    lineup.set_order(order)


def keep_group(engine: Engine, combatant: Combatant) -> None:
    """Note who shares this combatant's sheet, and so its initiative, before the sheet is changed or saved apart."""
    lineup = engine.lineup
    if engine.rules.initiative_by == "group" and combatant not in lineup.groups:
        mates = [other for other in lineup.everyone if other.sheet is combatant.sheet and other.side == combatant.side]
        lineup.groups.update(dict.fromkeys(mates, lineup.everyone.index(mates[0])))


def _teams(engine: Engine, able: Sequence[Combatant]) -> dict[Combatant, list[Combatant]]:
    """The teams that act together, each under the member who rolls for it."""
    by, groups = engine.rules.initiative_by, engine.lineup.groups
    teams: dict[object, list[Combatant]] = {}
    for each in able:
        key = each.side if by == "side" else groups.get(each, (each.sheet, each.side)) if by == "group" else each
        teams.setdefault(key, []).append(each)
    if not engine.lineup.hidden:
        return {team[0]: team for team in teams.values()}
    # The hidden come last in a team, so that the roll is that of someone whom the players can see.
    ranked = [sorted(team, key=engine.lineup.hidden.__contains__) for team in teams.values()]
    places = {each: at for at, each in enumerate(able)}
    return {team[0]: team for team in sorted(ranked, key=lambda team: places[team[0]])}


def _sharing_its_total(engine: Engine, team: list[Combatant]) -> list[Combatant]:
    totals = engine.lineup.initiative
    if team[0] in totals:
        totals.update(dict.fromkeys(team, totals[team[0]]))
    return team


def _rolled_order(engine: Engine, able: list[Combatant]) -> tuple[list[Combatant], list[Tally]]:
    """The order of these combatants, and with a log the rolls that were made for it."""
    hooks, log = engine.hooks, engine.log
    traced = 0 if log is None else len(log.trace)
    order = hooks.turn_order(engine.fight, able) if hooks.turn_order else None
    if order is None and (hooks.initiative or hooks.before_roll or hooks.after_roll or engine.step.inputs):
        totals = {combatant: rolling.roll(engine, Tally("initiative", combatant)) for combatant in able}
        order = sorted(able, key=lambda combatant: -totals[combatant])
    ranked = able if order is None else list(order)
    if log is None:
        return ranked, []
    rolls = [each for each, _ in log.trace[traced:] if isinstance(each, Tally) and each.purpose == "initiative"]
    return ranked, rolls


def _worth_telling(rolls: list[Tally]) -> list[Tally]:
    return [tally for tally in rolls if tally.faces or tally.total or tally_details(tally).secret_of]


def _with_lots_drawn(engine: Engine, order: list[Combatant]) -> list[Combatant]:
    """The order with its ties settled at random. Over many fights, the listed order would favour the first side."""
    totals, thrown = engine.lineup.initiative, engine.lineup.initiative_thrown

    def standing(combatant: Combatant) -> object:
        return (totals.get(combatant), thrown[combatant][0]) if combatant in thrown else combatant

    def lot(combatant: Combatant) -> int:
        """It lasts as long as the roll does."""
        return seeded(f"{engine.fight.seed}/lots/{combatant.name}/{thrown[combatant][1]}")(_LOTS, 0)

    ties = [list(tied) for _, tied in groupby(order, standing)]
    return [combatant for tied in ties for combatant in (sorted(tied, key=lot) if len(tied) > 1 else tied)]
