"""An automatic combatant's moves, attacks and dashes in a fight with zones."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import partial
from itertools import groupby
from operator import is_not

from roundkeeper.common.errors import Refused
from roundkeeper.engine.combat.core_actions import DASH
from roundkeeper.engine.combat.moves import HAS_MOVED, SHUT_STEPS
from roundkeeper.engine.combat.reach import action_of, distance, foes_in_reach
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.data.streams import Streams
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.ground import Ground
from roundkeeper.engine.tactics.attempts import Take, is_taken
from roundkeeper.engine.tactics.blasts import is_worth_throwing
from roundkeeper.engine.tactics.plans import PlanStep
from roundkeeper.engine.tactics.positions import NO_ONE_RANGE, destination, only_range, toward, usable_weapons
from roundkeeper.engine.tactics.targets import OTHER_TARGETS, chosen, reached
from roundkeeper.engine.tactics.weapons import attack_on, usual_weapons
from roundkeeper.engine.tactics.weighing.healing import would_leave_a_patient
from roundkeeper.model.sheets import STOCK_TARGETS, Weapon, sheet_details, weapon_details
from roundkeeper.model.zones import ANY_RANGE, Zone

_LOTS = 2**30


def move_by_lot(
    engine: Engine,
    ground: Ground,
    take: Take,
    chosen_ones: Container[Combatant] | None,
    streams: Streams,
    past_their_move: set[Combatant] | None,
) -> None:
    """Where actions are simultaneous, all move before any acts, in an order that is drawn by lot.

    Dashes and pushes take effect at once, so the listed order would favour one side. Where everyone follows tactics,
    they therefore act in that order too, as far as initiative leaves it open.
    """
    lineup = engine.lineup
    movers = lineup.order if chosen_ones is None else [each for each in lineup.order if each in chosen_ones]
    if past_their_move is not None and past_their_move.issuperset(movers):
        return
    # Without rules that push, the order can matter only if somebody moves.
    if (
        len(engine.hooks.plugins) == 1
        and len(engine.actions) == len(engine.rules.plugin_actions)
        and not _has_a_mover(engine, movers)
    ):
        return
    lots = {each: streams[each.name]["tactics"](_LOTS, 0) for each in movers}
    drawn = sorted(movers, key=lots.__getitem__)
    if not engine.fight.actions_taken and (
        chosen_ones is None or lineup.hidden.issuperset(set(lineup.order) - set(lots))
    ):
        if lineup.initiative:
            ties = groupby(lineup.order, lineup.initiative.get)
            lineup.set_order([each for _, tied in ties for each in sorted(tied, key=lambda one: lots.get(one, 0))])
        elif engine.hooks.turn_order is None or lineup.order == [each for each in lineup.present if each.can_act]:
            lineup.set_order([*drawn, *[each for each in lineup.order if each not in lots]])
    for mover in drawn:
        if (past_their_move is None or mover not in past_their_move) and _may_move(engine, mover):
            take_position(engine, ground, mover, take)
        if past_their_move is not None:
            past_their_move.add(mover)


def _has_a_mover(engine: Engine, those: Sequence[Combatant]) -> bool:
    # Compiled code would make a list of a generator expression, and so look at everyone.
    for each in those:  # noqa: SIM110
        if _may_move(engine, each):
            return True
    return False


def _may_move(engine: Engine, mover: Combatant) -> bool:
    """Most stay where they are, and this tells so soonest."""
    if not (mover.can_act and mover.actions_left) or mover.actions_taken:
        return False
    reach = sheet_details(mover.sheet).only_range
    if reach is None:
        reach = only_range(engine, mover)
    return reach != ANY_RANGE and (reach == NO_ONE_RANGE or not foes_in_reach(engine, mover, reach))


def take_position(engine: Engine, ground: Ground, actor: Combatant, take: Take, cannot_attack: bool = False) -> bool:
    """Make the round's move, if its plan or its `position` wants one. False if it makes none."""
    if HAS_MOVED in actor.this_round:
        return False
    zone = _next_zone(engine, ground, actor, cannot_attack)
    if zone is None or (
        not (cannot_attack or sheet_details(actor.sheet).plan) and would_leave_a_patient(engine, actor, zone)
    ):
        return False
    return is_taken(engine, Step("move", actor, to=zone.name), take)


def _next_zone(engine: Engine, ground: Ground, actor: Combatant, cannot_attack: bool) -> Zone | None:
    """A `move` in the plan comes before the position, for as long as its test holds."""
    for planned in sheet_details(actor.sheet).plan:
        goal = ground.map.named.get(planned.fields.get("to", "")) if planned.verb == "move" else None
        if goal is not None and _applies(engine, actor, planned):
            return toward(ground, actor, ground.foes(engine.lineup, actor.side), goal, 0)
    return destination(engine, ground, actor, cannot_attack)


def _applies(engine: Engine, actor: Combatant, planned: PlanStep) -> bool:
    """The dice behind the test are no part of the story."""
    logged, applies = 0 if engine.log is None else len(engine.log), True
    try:
        if planned.test is not None:
            planned.test(engine.fight, actor)
    except Refused:
        applies = False
    if engine.log is not None:
        engine.log.cut_to(logged)
    return applies


def close_in(engine: Engine, ground: Ground, actor: Combatant, take: Take) -> bool:
    """Dash, for want of anything to attack. False if it does not."""
    if "dash" not in engine.actions or action_of(engine, actor, "dash") is not DASH:
        return False
    zone = _next_zone(engine, ground, actor, True)
    return zone is not None and is_taken(engine, Step("dash", actor, to=zone.name), take)


def run_for_the_goal(engine: Engine, ground: Ground, actor: Combatant, take: Take) -> bool:
    """Dash, if a goal sends it somewhere. Once a rule has barred its way, it fights its way there instead."""
    is_sent = engine.position_of(actor) != sheet_details(actor.sheet).position
    return is_sent and SHUT_STEPS not in actor.state and close_in(engine, ground, actor, take)


def attack_in_range(engine: Engine, actor: Combatant, take: Take) -> bool:
    """With the first of its weapons that reaches anyone, unless its tactics pick the target before the weapon."""
    details = sheet_details(actor.sheet)
    weapons: Sequence[Weapon] = usable_weapons(actor) if details.limits else actor.sheet.weapons
    if len(weapons) > 1:
        if actor.sheet.tactics["target"] not in STOCK_TARGETS:
            if _attack_the_chosen(engine, actor, weapons, take):
                return True
        elif details.favourite in weapons:
            weapons = sorted(weapons, key=partial(is_not, details.favourite))
    tried = []
    for weapon in weapons:
        about = weapon_details(weapon)
        if foes := _foes_for(engine, actor, weapon) if about.blast else foes_in_reach(engine, actor, about.range):
            target = chosen(engine, actor, foes)
            targets = (target,) if about.most_targets == 1 else reached(target, foes, about.most_targets)
            try:
                take(engine, Step("attack", actor, targets, weapon))
            except Refused:
                tried.append((weapon, target))
            else:
                return True
    for weapon, target in tried:
        foes = _foes_for(engine, actor, weapon)
        for foe in foes[:OTHER_TARGETS]:
            if foe is not target and is_taken(engine, attack_on(actor, weapon, foe, foes), take):
                return True
    return False


def _attack_the_chosen(engine: Engine, actor: Combatant, weapons: Sequence[Weapon], take: Take) -> bool:
    foes = foes_in_reach(engine, actor, max([weapon_details(weapon).range for weapon in weapons]))
    if not foes:
        return False
    target = chosen(engine, actor, foes)
    for weapon in usual_weapons(engine, actor, target, foes):
        details = weapon_details(weapon)
        if distance(actor, target) > details.range or weapon not in weapons:
            continue
        is_safe = not details.blast or is_worth_throwing(engine, actor, weapon, target.zone)
        if is_safe and is_taken(engine, attack_on(actor, weapon, target, foes), take):
            return True
    return False


def _foes_for(engine: Engine, actor: Combatant, weapon: Weapon) -> Sequence[Combatant]:
    details = weapon_details(weapon)
    foes = foes_in_reach(engine, actor, details.range)
    if not details.blast:
        return foes
    safe = {zone for zone in {foe.zone for foe in foes} if is_worth_throwing(engine, actor, weapon, zone)}
    return [foe for foe in foes if foe.zone in safe]
