"""Going from zone to zone: by a move or a dash of one's own, or by being pushed or placed."""

from __future__ import annotations

from typing import Final

from roundkeeper.common.audience import TextAbout, names_behind
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted, listing
from roundkeeper.engine.combat.timing import acting
from roundkeeper.engine.combat.ways import straight_way, way_to, ways_from
from roundkeeper.engine.data.combatant import ZONES_CROSSED, Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine, engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.state.ground import NO_ZONES, Ground
from roundkeeper.model.sheets import sheet_details
from roundkeeper.model.zones import ANY_RANGE, Zone

# In `this_round`, once the round's one move is made.
HAS_MOVED: Final = "has moved"
# In `state`: the steps, each as two zones' names, that a rule has forbidden to someone who follows its tactics.
SHUT_STEPS: Final = "shut steps"


def ground_of(engine: Engine) -> Ground:
    """For a step that means nothing without zones."""
    if engine.ground is None:
        raise Refused(NO_ZONES, about=(), for_players="this fight has no zones")
    return engine.ground


def check_move(fight: FightState, step: Step) -> None:
    engine = engine_of(fight)
    mover: Combatant = step.by
    if engine.ground is None:
        return
    if not step.force:
        if HAS_MOVED in mover.this_round:
            raise Refused(f"{mover.name} has already moved this round; a dash goes farther, as an action", about=mover)
        if not engine.rules.defers and engine.ground.just_acted is not mover:
            # Where turns come one after another, one moves in one's own.
            acting.check_actor(engine, Step("pass", mover))
    _way(engine, engine.ground, step)


def move(fight: FightState, step: Step) -> None:
    engine = engine_of(fight)
    mover: Combatant = step.by
    if engine.ground is None:
        fight.note(f"{mover.name} moves{' to ' + step.fields['to'] if 'to' in step.fields else ''}.", mover)
        return
    mover.this_round[HAS_MOVED] = True
    if mover not in engine.lineup.hidden:
        engine.ground.just_acted = None
    _go(engine, engine.ground, step, "moves")


def check_dash(fight: FightState, step: Step) -> None:
    engine = engine_of(fight)
    _way(engine, ground_of(engine), step)


def dash(fight: FightState, step: Step) -> None:
    engine = engine_of(fight)
    _go(engine, ground_of(engine), step, "dashes")


def _way(engine: Engine, ground: Ground, step: Step) -> list[Zone]:
    """The zones that the step enters. A forced one goes any distance, and past anyone."""
    mover: Combatant = step.by
    start = mover.zone
    if "to" not in step.fields:
        nearby = listing(zone.name for zone in start.joins)
        raise Refused(f"say which zone {mover.name} goes to" + (f", such as {nearby}" if nearby else ""), about=mover)
    goal = ground.zone(step.fields["to"])
    steps, speed = start.distances[goal.index], sheet_details(mover.sheet).speed
    if not steps:
        raise Refused(f"{mover.name} is in {goal.name} already", about=mover)
    if steps > speed and not step.force:
        raise Refused(_too_far(mover, goal, f"{counted(steps, 'zone')} from {mover.name}"), about=mover)
    if steps == 1:
        return [goal]
    held = ground.foes(engine.lineup, mover.side).held
    ways = ways_from(start, steps if step.force else speed, held)
    if goal in ways:
        return way_to(ways, goal)
    straight = list(straight_way(start, goal))
    if step.force:
        return straight
    blocker = next(held[zone][0] for zone in straight if zone in held)
    problem = f"{blocker.name} stands in the way, in {blocker.zone.name}"
    if goal in (ways := ways_from(start, ANY_RANGE, held)):
        problem += f"; {_too_far(mover, goal, counted(len(way_to(ways, goal)), 'zone') + ' off by the way around')}"
    raise Refused(problem, about=[mover, blocker])


def _too_far(mover: Combatant, goal: Zone, how_far: str) -> str:
    speed = sheet_details(mover.sheet).speed
    return f"{goal.name} is {how_far}, and {mover.name} " + (
        f"goes {counted(speed, 'zone')} at a time" if speed else "has a speed of 0"
    )


def _go(engine: Engine, ground: Ground, step: Step, verb: str) -> None:
    """The mover stops where it goes down, or where a rule takes it off its way."""
    mover: Combatant = step.by
    try:
        way = _way(engine, ground, step)
    except Refused as refusal:
        # It was open when the step was checked, and a rule has changed that as the turn started.
        engine.fight.note(f"{mover.name} does nothing: {refusal.message}.", refusal.about)
        return
    for zone in way:
        here = mover.zone
        if engine.hooks.move is not None and not _may_step(engine, mover, zone):
            return
        if not mover.can_act or mover.zone is not here:
            return
        mover.this_round[ZONES_CROSSED] = mover.moved + 1
        if engine.log is not None:
            engine.fight.note(f"{mover.name} {verb} {'to' if zone is way[0] else 'on to'} {zone.name}.", mover)
        _enter(engine, ground, mover, zone)
        if not mover.can_act or mover.zone is not zone:
            return


def _may_step(engine: Engine, mover: Combatant, zone: Zone) -> bool:
    """A move that somebody chose is refused whole. Tactics go as far as they may, and remember what stopped them."""
    assert engine.hooks.move is not None
    causes, names = engine.step.causes, [mover.zone.name, zone.name]
    try:
        engine.hooks.move(engine.fight, mover, zone)
    except Refused as refusal:
        if not engine.fight.follows_tactics(mover):
            raise
        engine.step.causes = causes
        if names not in (shut := mover.state.get(SHUT_STEPS, [])):
            mover.state[SHUT_STEPS] = [*shut, names]
        stopped = f"{mover.name} cannot go to {zone.name}"
        about = None if refusal.about is None else [mover.name, *refusal.about]
        brief = TextAbout(f"{stopped}.", mover)
        engine.fight.note(f"{stopped}: {refusal.message}.", about, private=refusal.private, brief=brief)
        return False
    return True


def _enter(engine: Engine, ground: Ground, mover: Combatant, zone: Zone) -> None:
    engine.step.has_changed_something = True
    ground.put(engine.lineup, mover, zone)
    tell_of_arrival(engine, mover)


def tell_of_arrival(engine: Engine, newcomer: Combatant) -> None:
    if engine.hooks.enter is not None and engine.ground is not None:
        engine.hooks.enter(engine.fight, newcomer)


def place(engine: Engine, who: Combatant, zone: Zone, source: str, how: str = "is now in") -> None:
    """Put someone in a zone at once, with no move."""
    if engine.ground is None or who.zone is zone or who in engine.lineup.absent:
        return
    text = f"{who.name} {how} {zone.name}"
    engine.fight.note(f"{text} ({source}).", [who.name, *names_behind(source)], brief=TextAbout(f"{text}.", who))
    _enter(engine, engine.ground, who, zone)


def push(engine: Engine, pusher: Combatant, who: Combatant, steps: int, source: str) -> None:
    """Away from the pusher, or toward it if `steps` is negative, as far as the map allows. Nobody bars the way."""
    ground = engine.ground
    if ground is None:
        return
    origin, home = pusher.zone, ground.home_of(pusher.side)
    for _ in range(min(abs(steps), len(ground.map.zones))):
        here = who.zone
        if steps < 0:
            # Whoever pulls itself falls back toward where its side began.
            toward = home if who is pusher else origin
            onward = [zone for zone in here.joins if toward.distance_to(zone) < toward.distance_to(here)]
        else:
            away_from = home if here is origin else origin
            onward = [zone for zone in here.joins if away_from.distance_to(zone) > away_from.distance_to(here)]
        if not onward:
            return
        place(engine, who, onward[0], source, "is pushed to" if steps > 0 else "is pulled to")
        if who.zone is not onward[0]:
            return
