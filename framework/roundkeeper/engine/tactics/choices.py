"""What one combatant does with its turn, by its tactics."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take, is_taken
from roundkeeper.engine.tactics.plans import OTHER_TARGETS, follow_plan
from roundkeeper.engine.tactics.targets import chosen
from roundkeeper.engine.tactics.weapons import attack_on, best_weapons, usual_weapons
from roundkeeper.engine.tactics.zone_turns import attack_or_close_in, take_position
from roundkeeper.model.sheets import Weapon, sheet_details


def take_opening_step(engine: Engine, actor: Combatant, take: Take) -> bool:
    """Take the step that the actor's plan, or else a plugin, has for before anyone acts. False if there is none."""
    plan = engine.hooks.plan_round
    if plan is None or not actor.can_act:
        return False
    return follow_plan(engine, actor, take, opening=True) or _take_planned(engine, plan(engine.fight, actor), take)


def take_turn(engine: Engine, actor: Combatant, take: Take) -> bool:
    """Take the first legal step of these: its plan's, a plugin's, the chosen attack, another attack, a pass.

    False if all of them are refused. With zones it moves first, unless everyone moved as the round began.
    """
    details, ground = sheet_details(actor.sheet), engine.ground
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
    if ground is not None:
        return attack_or_close_in(engine, ground, actor, take) or is_taken(engine, Step("pass", actor), take)
    foes = engine.lineup.targets(actor.side)
    weapons: Sequence[Weapon] = actor.sheet.weapons
    if foes and weapons:
        target = chosen(engine, actor, foes)
        if len(weapons) > 1:
            weapons = usual_weapons(engine, actor, target, foes)
        try:
            take(engine, attack_on(actor, weapons[0], target, foes))
        except Refused:
            for step in _other_attacks(engine, actor, weapons[1:], target, foes):
                if is_taken(engine, step, take):
                    return True
        else:
            return True
    return is_taken(engine, Step("pass", actor), take)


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
    engine: Engine, actor: Combatant, others: Sequence[Weapon], target: Combatant, foes: list[Combatant]
) -> Iterator[Step]:
    for weapon in others:
        yield attack_on(actor, weapon, target, foes)
    seeks_best = sheet_details(actor.sheet).seeks_best
    for foe in [foe for foe in foes[:OTHER_TARGETS] if foe is not target]:
        for weapon in best_weapons(engine, actor, foe, foes) if seeks_best else actor.sheet.weapons:
            yield attack_on(actor, weapon, foe, foes)
