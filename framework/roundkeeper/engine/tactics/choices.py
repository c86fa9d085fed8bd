"""What one combatant does with its turn, by its tactics."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take, is_taken
from roundkeeper.engine.tactics.holding_back import restrained
from roundkeeper.engine.tactics.plans import follow_plan
from roundkeeper.engine.tactics.targets import OTHER_TARGETS, chosen
from roundkeeper.engine.tactics.weapons import attack_on, usual_weapons
from roundkeeper.engine.tactics.weighing.attacking import attack_at_best
from roundkeeper.engine.tactics.weighing.healing import heal_at_leisure, heal_if_worth_it
from roundkeeper.engine.tactics.weighing.repertoire import Repertoire, repertoire_of
from roundkeeper.engine.tactics.zone_turns import attack_in_range, close_in, run_for_the_goal, take_position
from roundkeeper.model.sheets import Weapon, sheet_details


def take_opening_step(engine: Engine, actor: Combatant, take: Take) -> bool:
    """Take the step that the actor's plan, or else a plugin, has for before anyone acts. False if there is none."""
    plan = engine.hooks.plan_round
    if plan is None or not actor.can_act:
        return False
    details = sheet_details(actor.sheet)
    if details.restraints:
        take = restrained(take)
    if details.plan and follow_plan(engine, actor, take, opening=True):
        return True
    return _take_planned(engine, plans, take) if (plans := plan(engine.fight, actor)) else False


def take_turn(engine: Engine, actor: Combatant, take: Take) -> bool:
    """Take the first legal step of these: its plan's, a plugin's, healing that is worth it, an attack, a pass.

    False if all of them are refused. With zones it moves first, unless everyone moved as the round began.
    """
    details = sheet_details(actor.sheet)
    ground = engine.ground
    if details.restraints:
        take = restrained(take)
    if (
        ground is not None
        and not engine.rules.defers
        and take_position(engine, ground, actor, take)
        and not actor.can_act
    ):
        return True
    if details.plan and follow_plan(engine, actor, take):
        return True
    if (plan := engine.hooks.plan_turn) and (plans := plan(engine.fight, actor)) and _take_planned(engine, plans, take):
        return True
    repertoire: Repertoire = engine.rules.repertoires.get(actor.sheet) or repertoire_of(engine, actor)
    if repertoire.free_attacks and attack_at_best(engine, actor, repertoire, repertoire.free_attacks, take):
        return True
    may_heal = actor.counters.get(repertoire.healing_counter) != 0 if repertoire.remedies else False
    if may_heal and heal_if_worth_it(engine, actor, repertoire, take, False):
        return True
    if ground is not None and engine.setup.destinations and run_for_the_goal(engine, ground, actor, take):
        return True
    if _attack(engine, actor, repertoire, take):
        return True
    if ground is not None:
        # It may have stayed for a weapon that a rule forbids, or for a foe who has gone since.
        has_moved = take_position(engine, ground, actor, take, True)
        if has_moved and (not actor.can_act or _attack(engine, actor, repertoire, take)):
            return True
    if may_heal and heal_if_worth_it(engine, actor, repertoire, take, True):
        return True
    if ground is not None and close_in(engine, ground, actor, take):
        return True
    if may_heal and heal_at_leisure(engine, actor, repertoire, take):
        return True
    return is_taken(engine, Step("pass", actor), take)


def _attack(engine: Engine, actor: Combatant, repertoire: Repertoire, take: Take) -> bool:
    if repertoire.has_a_choice:
        return attack_at_best(engine, actor, repertoire, repertoire.attacks, take)
    if engine.ground is not None:
        return attack_in_range(engine, actor, take)
    foes = engine.lineup.targets(actor.side)
    weapons: Sequence[Weapon] = actor.sheet.weapons
    if not (foes and weapons):
        return False
    target = chosen(engine, actor, foes)
    if repertoire.only_weapon is not None:
        first = Step("attack", actor, (target,), repertoire.only_weapon)
    else:
        weapons = usual_weapons(engine, actor, target, foes)
        first = attack_on(actor, weapons[0], target, foes)
    try:
        take(engine, first)
    except Refused:
        # Compiled code would make a list of a generator expression, and so take every step.
        for step in _other_attacks(actor, weapons[1:], target, foes):  # noqa: SIM110
            if is_taken(engine, step, take):
                return True
        return False
    return True


def _take_planned(engine: Engine, plans: list[Iterable[Step]], take: Take) -> bool:
    """Take the first legal step that a plugin plans, trying the latest plugin first."""
    for plan in reversed(plans):
        for step in plan:
            if is_taken(engine, _whole(engine, step), take):
                return True
    return False


def _whole(engine: Engine, step: Step) -> Step:
    """The step, once it is checked to have all that its action needs. A script's steps are checked as they are read."""
    actions = engine.rules.actions
    if step.name not in actions:
        raise RoundkeeperError(f"a plugin planned an {unknown('action', str(step.name), actions)}")
    action = actions[step.name]
    lacking = [key for key in action.required if key not in step.fields]
    if action.target == "required" and not step.targets:
        lacking.append("targets")
    if lacking:
        raise RoundkeeperError(f"a plugin planned the action '{step.name}' without `{lacking[0]}`; give it to Step")
    return step


def _other_attacks(
    actor: Combatant, others: Sequence[Weapon], target: Combatant, foes: list[Combatant]
) -> Iterator[Step]:
    for weapon in others:
        yield attack_on(actor, weapon, target, foes)
    for foe in [foe for foe in foes[:OTHER_TARGETS] if foe is not target]:
        for weapon in actor.sheet.weapons:
            yield attack_on(actor, weapon, foe, foes)
