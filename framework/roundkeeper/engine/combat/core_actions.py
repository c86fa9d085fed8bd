"""The actions that every game has."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted
from roundkeeper.engine.combat import attacks, moves
from roundkeeper.engine.combat.checks import make_check
from roundkeeper.engine.combat.reach import aim
from roundkeeper.engine.combat.uses import is_spent, require_a_use
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.model.sheets import ACTIVE, DEAD, Weapon, weapon_details
from roundkeeper.model.zones import ONLY_ZONE


def check_attack(fight: FightState, step: Step) -> None:
    weapon = step.weapon
    if weapon is None:
        if not step.by.sheet.weapons:
            raise Refused(
                f"{step.by.name} has no weapon; list one under `weapons` on the sheet",
                about=step.by,
                for_players=f"{step.by.name} has no weapon",
            )
        weapon = step.weapon = step.by.sheet.weapons[0]
    details, targets = weapon_details(weapon), step.targets
    if details.limit is not None and not step.force:
        require_a_use(step.by, details.limit)
    if step.zone is None and (len(targets) != 1 or targets[0].status == DEAD or targets[0] is step.by):
        _check_targets(step, weapon, targets)
    zone = step.by.zone
    if zone is ONLY_ZONE:
        return
    if details.blast or len(targets) != 1 or zone.distances[targets[0].zone.index] > details.range:
        aim(engine_of(fight), step, weapon.name, details.range, details.blast)


def _check_targets(step: Step, weapon: Weapon, targets: Sequence[Combatant]) -> None:
    # A blast may have been given all whom it catches already.
    most = (
        limits.COMBATANTS
        if weapon_details(weapon).blast and step.by.zone is not ONLY_ZONE
        else weapon_details(weapon).most_targets
    )
    if not 0 < len(targets) <= most:
        reason = f"{weapon.name} attacks {counted(most, 'target')}, not {len(targets)}"
        raise Refused(f"{reason}; a weapon's `area` lets it attack more", about=step.by, for_players=reason)
    if len(set(targets)) < len(targets):
        raise Refused("a target is named twice", about=())
    for target in targets:
        if target.status == DEAD:
            raise Refused(f"{target.name} is already dead", about=target)
        if target is step.by and most == 1:
            raise Refused(f"{target.name} cannot be both attacker and target", about=target)


def may_attack_freely(fight: FightState, step: Step) -> bool:
    """Whether a free attack can be made. Someone who has just been put out may still strike a last blow."""
    weapons = step.by.sheet.weapons
    if step.weapon is None and len(weapons) > 1 and is_spent(step.by, weapons[0]):
        step.weapon = next(iter([each for each in weapons if not is_spent(step.by, each)]), None)
    try:
        check_attack(fight, step)
    except Refused:
        return False
    return step.by.can_act or step.by is engine_of(fight).pending.defeated


def _check_opponent(fight: FightState, step: Step) -> None:
    if step.by in step.targets[:1]:
        raise Refused(f"{step.by.name} cannot roll against themselves", about=step.by)
    if step.target and step.target.status != ACTIVE:
        raise Refused(f"{step.target.name} is {step.target.status} and cannot resist", about=step.target)


def _check(fight: FightState, step: Step) -> None:
    make_check(
        fight, step.by, step.fields["skill"], step.target or step.fields.get("against"), step.fields.get("resist")
    )


def _pass(fight: FightState, step: Step) -> None:
    fight.note(f"{step.by.name} passes.", step.by)


DASH = Action("dash", moves.dash, "Move again, as an action, in a fight with zones.", check=moves.check_dash)
# Their fields are in the schemas.
CORE_ACTIONS = (
    Action("attack", attacks.resolve, "Attack with a weapon.", target="required", check=check_attack),
    Action("check", _check, "Roll a skill against a target number.", required=("skill",), check=_check_opponent),
    Action("move", moves.move, "Move, once a round and with no action.", timing="free", check=moves.check_move),
    DASH,
    Action("pass", _pass, "Let an action go."),
)
