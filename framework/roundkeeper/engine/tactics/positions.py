"""Where a combatant's `position` takes it, in a fight with zones."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Final

from roundkeeper.common.names import fold
from roundkeeper.engine.combat.moves import SHUT_STEPS
from roundkeeper.engine.combat.uses import is_spent
from roundkeeper.engine.combat.ways import straight_way, way_to, ways_from
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.ground import FoesByZone, Ground
from roundkeeper.engine.tactics.blasts import is_worth_throwing
from roundkeeper.engine.tactics.weighing.repertoire import repertoire_of
from roundkeeper.model.sheets import STOCK_TARGETS, Weapon, sheet_details, weapon_details
from roundkeeper.model.zones import ANY_RANGE, AWAY, CLOSE, HOLD, Zone

NO_ONE_RANGE: Final = -1
# It does not stop for an attack if another would do this many times the harm from closer by.
_WORTH_CLOSING_IN: Final = 1.5


def destination(engine: Engine, ground: Ground, actor: Combatant, cannot_attack: bool = False) -> Zone | None:
    """The zone that its next move or dash should end in, or None if it stays.

    `cannot_attack` says that it has just found nothing to attack from here, so a weapon that is in range is of no use.
    """
    details = sheet_details(actor.sheet)
    position = engine.position_of(actor)
    if position == HOLD or not details.speed:
        return None
    foes = ground.foes(engine.lineup, actor.side)
    if position != CLOSE and position != AWAY and position in ground.map.named:
        return toward(ground, actor, foes, ground.map.named[position], 0)
    if not foes.zones:
        return None
    if position == AWAY:
        ranges = [weapon_details(weapon).range for weapon in _wanted_weapons(actor)]
        ranges += _ranges_of_its_actions(engine, actor, foes.all[0], not ranges)
        if not (ranges and cannot_attack) and (spot := _farthest(engine, actor, foes, max(ranges, default=ANY_RANGE))):
            return None if spot is actor.zone else spot
    return None if actor.zone in foes.zones else _closer(engine, ground, actor, foes, cannot_attack)


def only_range(engine: Engine, actor: Combatant) -> int:
    """The one range that its moves depend on, or `NO_ONE_RANGE`. Most have one, and need no further thought."""
    details = sheet_details(actor.sheet)
    if details.only_range is None:
        attacks = repertoire_of(engine, actor).attacks
        ranges = {
            NO_ONE_RANGE if means.weapon is None or means.blast or means.limit else means.range for means in attacks
        }
        has_orders = details.own_rules or details.named_targets or details.plan or engine.setup.destinations
        is_plain = details.position == CLOSE and not has_orders
        details.only_range = ranges.pop() if is_plain and len(ranges) == 1 else NO_ONE_RANGE
    return details.only_range


def longest_range(engine: Engine, actor: Combatant) -> int:
    """How far it could strike with anything that it has left."""
    ranges, foes = [weapon_details(weapon).range for weapon in usable_weapons(actor)], engine.lineup.targets(actor.side)
    return max(ranges + (_ranges_of_its_actions(engine, actor, foes[0], True) if foes else []), default=0)


def usable_weapons(actor: Combatant) -> Sequence[Weapon]:
    weapons: Sequence[Weapon] = actor.sheet.weapons
    return [each for each in weapons if not is_spent(actor, each)] if sheet_details(actor.sheet).limits else weapons


def _wanted_weapons(actor: Combatant) -> Sequence[Weapon]:
    """Those that it takes its distance by: the one that its tactics name, or else all of them."""
    details, weapons = sheet_details(actor.sheet), usable_weapons(actor)
    named = details.favourite
    for planned in details.plan:
        if planned.verb == "attack" and planned.test is None:
            named = planned.weapon or named
            break
    return (named,) if named is not None and named in weapons else weapons


def _closer(engine: Engine, ground: Ground, actor: Combatant, foes: FoesByZone, cannot_attack: bool) -> Zone | None:
    """Toward the foe that is fewest steps from being in range, and no farther than that takes."""
    distances, fewest = actor.zone.distances, ANY_RANGE
    only = only_range(engine, actor)
    best: list[tuple[int, int]] = []
    for reach, zones in _aims(engine, actor, foes, cannot_attack) if only == NO_ONE_RANGE else [(only, foes.zones)]:
        for zone in zones:
            gap = distances[zone.index] - reach
            if gap <= 0 and not cannot_attack:
                return None
            if 0 < gap < fewest:
                fewest, best = gap, [(zone.index, reach)]
            elif gap == fewest:
                best.append((zone.index, reach))
    if not best:
        return None
    best.sort()
    index, reach = best[_lot(engine, actor, len(best))]
    return toward(ground, actor, foes, ground.map.zones[index], reach)


def _aims(
    engine: Engine, actor: Combatant, foes: FoesByZone, cannot_attack: bool
) -> list[tuple[int, Collection[Zone]]]:
    """Each range that it has, with the zones that it would aim at from that far."""
    zones: Collection[Zone] = foes.zones
    target: str = actor.sheet.tactics["target"]
    if target not in STOCK_TARGETS:
        named = engine.lineup.called(target)
        zones = {foe.zone for foe in foes.all if foe in named} or zones
    aims: list[tuple[int, Collection[Zone]]] = []
    for weapon in usable_weapons(actor) if cannot_attack else _wanted_weapons(actor):
        details = weapon_details(weapon)
        if details.blast:
            aims.append((details.range, [zone for zone in zones if is_worth_throwing(engine, actor, weapon, zone)]))
        else:
            aims.append((details.range, zones))
    aims += [(reach, zones) for reach in _ranges_of_its_actions(engine, actor, foes.all[0], cannot_attack or not aims)]
    if cannot_attack or len({reach for reach, _ in aims}) < 2 or not _picks_its_own_distance(engine, actor):
        return aims
    useful = {zone: _useful_range(engine, actor, foes.zones[zone]) for zone in zones}
    return [(min(reach, useful[zone]), (zone,)) for reach, aimed_at in aims for zone in aimed_at]


def _picks_its_own_distance(engine: Engine, actor: Combatant) -> bool:
    is_free = sheet_details(actor.sheet).seeks_best and len(_wanted_weapons(actor)) == len(usable_weapons(actor))
    return is_free and engine.position_of(actor) == CLOSE


def _useful_range(engine: Engine, actor: Combatant, foes: Sequence[Combatant]) -> int:
    """The longest range of an attack on these foes of one zone that is not far worse than its best.

    The best is one that it can make turn after turn. Nobody gives up their distance for a single blow, or for a blast.
    """
    details, repertoire = sheet_details(actor.sheet), repertoire_of(engine, actor)
    harms, best = repertoire.harms_to(engine, actor, foes[0]), 0.0
    options: list[tuple[int, float]] = []
    for means in repertoire.attacks:
        harm = harms[means]
        if not means.can_be_paid_for(actor, harm.costs) or (
            means.blast
            and means.weapon is not None
            and not is_worth_throwing(engine, actor, means.weapon, foes[0].zone)
        ):
            continue
        worth = harm.health * (len(foes) if harm.all_foes else min(len(foes), means.most_targets))
        worth += repertoire.further_harm(details.attacks, means, harms, min(1, harm.range))
        options.append((harm.range, worth))
        if not (
            harm.is_limited or means.blast or means in repertoire.reserved or fold(means.name) in details.restraints
        ):
            best = max(best, worth)
    return max([reach for reach, worth in options if worth * _WORTH_CLOSING_IN > best], default=ANY_RANGE)


def _ranges_of_its_actions(engine: Engine, actor: Combatant, foe: Combatant, at_need: bool) -> list[int]:
    """Those of the harmful actions that its tactics weigh.

    `at_need` adds those of its own sheet and of its plan, since a creature may have no other way to fight.
    """
    details, repertoire, ranges = sheet_details(actor.sheet), repertoire_of(engine, actor), []
    if len(repertoire.attacks) > len(repertoire.weapons):
        harms = repertoire.harms_to(engine, actor, foe)
        for means in repertoire.attacks[len(repertoire.weapons) :]:
            if harms[means].health > 0 and means.can_be_paid_for(actor, {}):
                ranges.append(means.range)
    if at_need and details.own_rules is not None:
        planned, common = {step.verb for step in details.plan}, engine.rules.common_actions
        for verb, action in engine.rules.actions_of(actor.sheet).items():
            if action.range is not None and (verb in planned or action is not common.get(verb)):
                ranges.append(action.range)
    return ranges


def _farthest(engine: Engine, actor: Combatant, foes: FoesByZone, reach: int) -> Zone | None:
    """Of the zones within one move from which a foe is in range, the one that is farthest from the nearest foe."""
    gaps = {zone: foes.nearest(zone) for zone in ways_from(actor.zone, sheet_details(actor.sheet).speed, foes.held)}
    widest = max([gap for gap in gaps.values() if gap <= reach], default=None)
    spots = [zone for zone, gap in gaps.items() if gap == widest]
    return None if not spots else actor.zone if actor.zone in spots else spots[_lot(engine, actor, len(spots))]


def _lot(engine: Engine, actor: Combatant, choices: int) -> int:
    """The order of the map would favour the side at one end of it."""
    return 0 if choices == 1 else engine.step.streams[actor.name]["tactics"](choices, 0)


def toward(ground: Ground, actor: Combatant, foes: FoesByZone, goal: Zone, reach: int) -> Zone | None:
    """As far as one move goes, until the goal is within `reach`. With no way around a foe, it goes up to the foe."""
    here, held = actor.zone, foes.held
    steps = here.distances[goal.index]
    if steps <= reach:
        return None
    way, speed = straight_way(here, goal), sheet_details(actor.sheet).speed
    shut = actor.state.get(SHUT_STEPS)
    if shut or (steps > 1 and not held.keys().isdisjoint(way[:-1])):
        way = (
            _way_around(here, goal, held, {(ground.zone(start), ground.zone(end)) for start, end in shut or ()}) or way
        )
    last = None
    # A longer move would take the shortest way, which may be the one that is shut.
    for last in way[: min(1, speed) if shut else speed]:
        if last in held or last.distances[goal.index] <= reach:
            break
    return last


def _way_around(here: Zone, goal: Zone, held: Collection[Zone], shut: Collection[tuple[Zone, Zone]]) -> list[Zone]:
    """Around both the foes and the steps that rules have forbidden it, or else around the latter. Empty if neither."""
    for avoided in (held, ()):
        if goal in (ways := ways_from(here, ANY_RANGE, avoided, shut)):
            return way_to(ways, goal)
    return []
