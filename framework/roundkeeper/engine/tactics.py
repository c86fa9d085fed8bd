"""What combatants do when nobody tells them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.engine import rounds
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Step
from roundkeeper.model.sheets import Weapon

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

# Takes a step, or raises `Refused`.
Take: TypeAlias = Callable[["Fight", Step], object]

# How many more foes are tried when the chosen one may not be attacked. Trying all would be quadratic.
_OTHER_TARGETS = 10
# Twice what the most combatants would take with the most actions that a game allows.
_MOST_TURNS = 200_000


def play_out(fight: Fight, max_rounds: int) -> None:
    roster = fight._roster
    while fight.in_round or (roster.sides_standing > 1 and fight.round < max_rounds):
        fight._trace = []
        _play_round(fight)


def _play_round(fight: Fight) -> None:
    """Finish the open round, or play a new one."""
    roster = fight._roster
    if not fight.in_round:
        rounds.start_round(fight)
    if fight._hooks.plan_round and not fight.actions_taken:
        for combatant in roster.order:
            take_opening_step(fight, combatant, rounds.take_step)
    next_actor: Callable[[], Combatant | None] = (
        (lambda: fight.next) if fight._hooks.next_turn else roster.next_in_order
    )
    for _ in range(_MOST_TURNS):
        actor = next_actor() if roster.sides_standing > 1 else None
        if actor is None or not take_turn(fight, actor, rounds.take_step):
            break
    else:
        raise RoundkeeperError(
            f"round {fight.round} is past the limit of {_MOST_TURNS:,} turns; "
            "a plugin keeps giving more actions, or planning steps that use up none"
        )
    rounds.end_round(fight)


def take_opening_step(fight: Fight, actor: Combatant, take: Take) -> bool:
    """What the actor's plugins plan before anyone acts. False if nothing was taken."""
    plan = fight._hooks.plan_round
    return plan is not None and actor.can_act and _take_planned(fight, plan(fight, actor), take)


def take_turn(fight: Fight, actor: Combatant, take: Take) -> bool:
    """The first that is legal: a plugin's plan; the chosen attack; another; a pass. False if even that is refused."""
    if (plan := fight._hooks.plan_turn) and (plans := plan(fight, actor)) and _take_planned(fight, plans, take):
        return True
    foes, weapons = fight._roster.foes(actor.side), actor.sheet.weapons
    if foes and weapons:
        weapon, target = actor.sheet._favourite or weapons[0], _chosen(fight, actor, foes)
        try:
            take(fight, _attack(actor, weapon, target, foes))
        except Refused:
            if _take_first_legal(fight, _other_attacks(actor, weapon, target, foes), take):
                return True
        else:
            return True
    return _take_first_legal(fight, [Step("pass", actor)], take)


def _take_planned(fight: Fight, plans: list[Iterable[Step]], take: Take) -> bool:
    """The latest plugin's plan comes first."""
    return _take_first_legal(fight, (_whole(fight, step) for plan in reversed(plans) for step in plan), take)


def _whole(fight: Fight, step: Step) -> Step:
    """A script's steps are checked as they are read, and a plugin's here."""
    actions = fight.ruleset._actions
    if step.name not in actions:
        raise RoundkeeperError(f"a plugin planned an {unknown('action', str(step.name), actions)}")
    action = actions[step.name]
    lacking = [key for key in action.required if key not in step.fields]
    if action.target == "required" and not step.targets:
        lacking.append("targets")
    if lacking:
        raise RoundkeeperError(f"a plugin planned the action '{step.name}' without `{lacking[0]}`; give it to Step")
    return step


def _take_first_legal(fight: Fight, steps: Iterable[Step], take: Take) -> bool:
    for step in steps:
        try:
            take(fight, step)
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
    if weapon._most_targets == 1:
        return Step("attack", actor, (target,), weapon)
    others = islice((foe for foe in foes if foe is not target), weapon._most_targets - 1)
    return Step("attack", actor, [target, *others], weapon)


def _chosen(fight: Fight, actor: Combatant, foes: list[Combatant]) -> Combatant:
    preference = actor.sheet.tactics["target"]
    if preference == "first" or len(foes) == 1:
        return foes[0]
    if preference == "random":
        return foes[fight._streams[actor.name]["tactics"](len(foes), 0)]
    ranked, healths = fight._roster.ranked, fight._roster.healths
    if (actor.side, preference) not in ranked:
        for foe in foes:
            if foe not in healths:
                healths[foe] = fight.health(foe)[0]
        choose = min if preference == "weakest" else max
        ranked[actor.side, preference] = choose(foes, key=healths.__getitem__)
    return ranked[actor.side, preference]
