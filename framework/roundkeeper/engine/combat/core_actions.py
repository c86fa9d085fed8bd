"""The actions that every game has."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout
from roundkeeper.common.build import Unchecked
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted
from roundkeeper.engine.combat import attacks, moves, rolling
from roundkeeper.engine.combat.reach import aim
from roundkeeper.engine.combat.uses import is_spent, require_a_use
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import HIT, MISS, Action
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.data.tally import Tally, oppose, tally_details, was_never_started
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.model.sheets import ACTIVE, DEAD, Weapon, weapon_details
from roundkeeper.model.zones import ONLY_ZONE

# The `kind` of a check that somebody resists, and of that one's own roll.
OPPOSED = "opposed"
RESISTING = "resisting"


def check_attack(fight: FightState, step: Step) -> None:
    weapon, targets = step.weapon, step.targets
    if weapon is None:
        if not step.by.sheet.weapons:
            raise Refused(
                f"{step.by.name} has no weapon; list one under `weapons` on the sheet",
                about=step.by,
                for_players=f"{step.by.name} has no weapon",
            )
        weapon = step.weapon = step.by.sheet.weapons[0]
    if (limit := weapon_details(weapon).limit) is not None and not step.force:
        require_a_use(step.by, limit)
    if step.zone is None and (len(targets) != 1 or targets[0].status == DEAD or targets[0] is step.by):
        _check_targets(step, weapon, targets)
    if step.by.zone is not ONLY_ZONE:
        details = weapon_details(weapon)
        if details.blast or len(targets) != 1 or step.by.zone.distances[targets[0].zone.index] > details.range:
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


def make_check(
    fight: FightState, roller: Combatant, skill: str, against: Unchecked[Combatant | int | None], resist: str | None
) -> Tally:
    """Roll a skill against a number or an opponent. `resist` is the opponent's skill, if it is another one."""
    engine, tally = engine_of(fight), _check_of(roller, skill)
    spelt = str(tally.skill)
    opponent: Combatant | None = against if isinstance(against, Combatant) else None
    if isinstance(against, Combatant):
        # The opponent rolls first, so that a rule which adds to a roll once it is seen knows what there is to beat.
        resistance = _check_of(against, resist or skill)
        tally.kind, resistance.kind = OPPOSED, RESISTING
        total = rolling.roll(engine, resistance)
        # Where low is good, each has a number of its own, which the game fills in.
        tally.against = None if resistance.under else total
        oppose(tally, resistance)
        words = _against(resistance, "") if resistance.under and engine.log is not None else ""
        rolling.report(engine, resistance, str(resistance.skill), words)
    else:
        tally.against = against
    rolling.roll(engine, tally)
    if not tally.faces and engine.hooks.check_passes is None and was_never_started(tally, engine.rules.house_rules):
        raise engine.rules.game_lacks("check", "nothing calls `tally.start`, and no check is rolled")
    if tally.against is None:
        raise Refused(
            "this game has no usual target number; give the check an `against`",
            about=(),
            for_players="ask the GM for the number to roll against",
        )
    if opponent and not tally.under:
        resistance.against = tally.total
    passes = has_passed(fight, tally)
    outcome = "passes" if passes else "fails"
    if engine.log is not None and not (engine.hooks.word_result and engine.hooks.word_result(fight, None, tally)):
        outcome = _against(tally, outcome, engine.rules.degree(tally.degree, passes))
    elif engine.log is not None:
        outcome = TextAbout(outcome, brief=outcome)
    source = f"{spelt} for {engine.step.checking_for}" if engine.step.checking_for else spelt
    rolling.report(engine, tally, source, outcome)
    return tally


def _against(check: Tally, outcome: str, degree: str = MISS) -> TextAbout:
    """The outcome with the number that it was against. Those who may not know that number get the rest."""
    opposing, owners = check.opposing, tally_details(check).secret_of or ()
    degree = "" if degree in (HIT, MISS) else f" ({degree.replace('_', ' ')})"
    number = f" against {check.against}" if check.against or check.under or not check.degree else ""
    if opposing is not None and (check.under or owners):
        own = check.margin + opposing.margin
        number = f" with a margin of {own} against {opposing.subject.name}'s {opposing.margin}"
        owners = (*owners, *(tally_details(opposing).secret_of or ()))
    elif opposing is not None:
        number = f" against {opposing.subject.name}'s {check.against}"
    about = [*owners, *([] if opposing is None else [opposing.subject.name])]
    return TextAbout(f"{outcome}{number}{degree}".strip(), about, private=bool(owners), brief=outcome + degree)


def _check_of(roller: Combatant, skill: str) -> Tally:
    tally = Tally("check", roller)
    tally.skill = roller.sheet.skills.spelling(skill) or skill
    return tally


def has_passed(fight: FightState, check: Tally) -> bool:
    """Whether the check passed. Unless the game says otherwise, a tie goes to whoever resists."""
    if (decide := engine_of(fight).hooks.check_passes) and (passes := decide(fight, check)) is not None:
        return bool(passes)
    return bool(check.margin >= (check.kind == OPPOSED))


def degree_of_check(fight: FightState, check: Tally) -> str:
    # The game names the degree as it decides.
    passes = has_passed(fight, check)
    return engine_of(fight).rules.degree(check.degree, passes)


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
