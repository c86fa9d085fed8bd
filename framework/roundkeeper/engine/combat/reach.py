"""Who can be reached. Steps, tactics, rules and screens all ask here."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import DEAD, sheet_details
from roundkeeper.model.zones import ANY_RANGE, Zone


def foes_in_reach(engine: Engine, actor: Combatant, reach: int, origin: Zone | None = None) -> Sequence[Combatant]:
    """The standing foes in sight who are at most `reach` zones from the actor, or from `origin` if it stood there.

    They are in listed order. The list is shared, so it must not be changed, nor kept while anyone moves.
    """
    ground = engine.ground
    if ground is None or reach >= ANY_RANGE:
        return engine.lineup.targets(actor.side)
    foes, zone = ground.foes(engine.lineup, actor.side), actor.zone if origin is None else origin
    if reach:
        return foes.within(zone, reach)
    here = foes.zones.get(zone)
    return () if here is None else foes.all if len(foes.zones) == 1 else here


def distance(first: Combatant, second: Combatant) -> int:
    return first.zone.distances[second.zone.index]


def caught_in(engine: Engine, actor: Combatant, zone: Zone) -> list[Combatant]:
    """Whom the actor's blast would catch there. The hidden come last, so that the roll is against someone in sight."""
    lineup = engine.lineup
    caught = [each for each in lineup.present if each.zone is zone and each is not actor and each.status != DEAD]
    caught = [each for each in caught if each.sheet.has_health]
    return sorted(caught, key=lineup.hidden.__contains__) if lineup.hidden else caught


def action_of(engine: Engine, actor: Combatant, verb: str) -> Action:
    """The action as it is for this actor, whose sheet may have its own by that name."""
    if sheet_details(actor.sheet).own_rules is None and verb in engine.rules.common_actions:
        return engine.rules.common_actions[verb]
    return engine.rules.actions_of(actor.sheet).get(verb) or engine.actions[verb]


def range_of(action: Action) -> int:
    return ANY_RANGE if action.range is None else action.range


def aim_action(engine: Engine, step: Step) -> None:
    """As `aim`, for any step but an attack. Unless the action takes in an area, its targets may be apart."""
    action = action_of(engine, step.by, step.name)
    name, reach = step.name.replace("_", " "), range_of(action)
    if action.area or action.blast or step.zone is not None:
        aim(engine, step, name, reach, action.blast)
        return
    for target in step.targets:
        _check_range(step, name, reach, target.zone, target)


def _check_range(step: Step, name: str, reach: int, zone: Zone, target: Combatant | None) -> None:
    actor: Combatant = step.by
    if (steps := actor.zone.distances[zone.index]) > reach and not step.force:
        where = f"{zone.name} is" if target is None else f"{target.name} is in {zone.name},"
        reaches = counted(reach, "zone") if reach else "only its own zone"
        raise Refused(
            f"{where} {counted(steps, 'zone')} from {actor.name}, and {name} reaches {reaches}",
            about=[actor] if target is None else [actor, target],
        )


def aim(engine: Engine, step: Step, name: str, reach: int, is_a_blast: bool) -> None:
    """Refuse a step whose targets are too far or apart, and give a blast everyone whom it catches.

    `name` is that of the weapon or the action. It is for a fight with zones.
    """
    actor: Combatant = step.by
    targets, zone = step.targets, step.zone
    if zone is None:
        if not targets:
            return
        zone = targets[0].zone
    elif not is_a_blast:
        raise Refused(f"{zone.name} is a zone, and {name} is not a blast; name someone who is there", about=actor)
    for target in targets:
        if target.zone is not zone:
            raise Refused(
                f"{target.name} is in {target.zone.name}, not {zone.name}; the targets of {name} must share a zone",
                about=[actor, *targets],
            )
    if zone is not actor.zone:
        _check_range(step, name, reach, zone, targets[0] if targets else None)
    if is_a_blast:
        named = [target for target in targets if target is not actor]
        caught = caught_in(engine, actor, zone)
        # The answer must be the same whether or not somebody is hiding there.
        if not (named or (caught and (step.force or caught[0] not in engine.lineup.hidden))):
            raise Refused(f"nobody can be seen in {zone.name} for {name} to catch", about=actor)
        step.targets = list(dict.fromkeys([*named, *caught]))
