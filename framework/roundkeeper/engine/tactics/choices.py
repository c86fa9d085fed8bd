"""What one combatant does with its turn, by its tactics."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Step
from roundkeeper.engine.tactics.attempts import Take
from roundkeeper.model.sheets import Weapon, sheet_details, weapon_details

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine


# How many more foes are tried when the chosen one may not be attacked. Trying all would be quadratic.
_OTHER_TARGETS = 10


def take_opening_step(engine: Engine, actor: Combatant, take: Take) -> bool:
    """What the actor's plugins plan before anyone acts. False if nothing was taken."""
    plan = engine.hooks.plan_round
    return plan is not None and actor.can_act and _take_planned(engine, plan(engine.fight, actor), take)


def take_turn(engine: Engine, actor: Combatant, take: Take) -> bool:
    """The first that is legal: a plugin's plan; the chosen attack; another; a pass. False if even that is refused."""
    if (plan := engine.hooks.plan_turn) and (plans := plan(engine.fight, actor)) and _take_planned(engine, plans, take):
        return True
    foes, weapons = engine.roster.targets(actor.side), actor.sheet.weapons
    if foes and weapons:
        weapon, target = sheet_details(actor.sheet).favourite or weapons[0], _chosen(engine, actor, foes)
        try:
            take(engine, _attack(actor, weapon, target, foes))
        except Refused:
            if _take_first_legal(engine, _other_attacks(actor, weapon, target, foes), take):
                return True
        else:
            return True
    return _take_first_legal(engine, [Step("pass", actor)], take)


def _take_planned(engine: Engine, plans: list[Iterable[Step]], take: Take) -> bool:
    """The latest plugin's plan comes first."""
    return _take_first_legal(engine, (_whole(engine, step) for plan in reversed(plans) for step in plan), take)


def _whole(engine: Engine, step: Step) -> Step:
    """A script's steps are checked as they are read, and a plugin's here."""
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


def _take_first_legal(engine: Engine, steps: Iterable[Step], take: Take) -> bool:
    for step in steps:
        try:
            take(engine, step)
        except Refused:
            continue
        return True
    return False


def _other_attacks(actor: Combatant, favourite: Weapon, target: Combatant, foes: list[Combatant]) -> Iterator[Step]:
    for foe in (target, *[foe for foe in foes[:_OTHER_TARGETS] if foe is not target]):
        for weapon in actor.sheet.weapons:
            if foe is not target or weapon is not favourite:
                yield _attack(actor, weapon, foe, foes)


def _attack(actor: Combatant, weapon: Weapon, target: Combatant, foes: list[Combatant]) -> Step:
    if weapon_details(weapon).most_targets == 1:
        return Step("attack", actor, (target,), weapon)
    others = islice((foe for foe in foes if foe is not target), weapon_details(weapon).most_targets - 1)
    return Step("attack", actor, [target, *others], weapon)


def _chosen(engine: Engine, actor: Combatant, foes: list[Combatant]) -> Combatant:
    preference = actor.sheet.tactics["target"]
    if preference == "first" or len(foes) == 1:
        return foes[0]
    if preference == "random":
        return foes[engine.step.streams[actor.name]["tactics"](len(foes), 0)]
    ranked = engine.roster.ranked
    if (actor.side, preference) not in ranked:
        ranked[actor.side, preference] = _by_health(engine, preference, foes)
    return ranked[actor.side, preference]


def chosen_by_a_rule(engine: Engine, actor: Combatant, foes: list[Combatant]) -> Combatant:
    """The one of these that its tactics would pick. A random pick holds for the turn, so that effects agree on it."""
    preference, fight = actor.sheet.tactics["target"], engine.fight
    if preference == "random":
        return foes[seeded(f"{fight.seed}/chosen/{actor.name}/{fight.round}/{fight.actions_taken}")(len(foes), 0)]
    return foes[0] if preference == "first" else _by_health(engine, preference, foes)


def _by_health(engine: Engine, preference: str, foes: list[Combatant]) -> Combatant:
    healths = engine.roster.healths
    for foe in foes:
        if foe not in healths:
            healths[foe] = engine.fight.health(foe)[0]
    return (min if preference == "weakest" else max)(foes, key=healths.__getitem__)
