"""What combatants do when nobody tells them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from roundkeeper.common.errors import Refused
from roundkeeper.engine import rounds
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Step
from roundkeeper.model.sheets import Weapon

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

# How many more foes are tried when the chosen one may not be attacked. Trying all would be quadratic.
_OTHER_TARGETS = 10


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
            take_first_legal(fight, opening_steps(fight, combatant), rounds.take_step)
    next_actor: Callable[[], Combatant | None] = (
        (lambda: fight.next) if fight._hooks.next_turn else roster.next_in_order
    )
    while roster.sides_standing > 1 and (actor := next_actor()) is not None:
        if not take_first_legal(fight, turn_steps(fight, actor), rounds.take_step):
            break
    rounds.end_round(fight)


def take_first_legal(fight: Fight, steps: Iterable[Step], take: Callable[[Fight, Step], object]) -> bool:
    for step in steps:
        try:
            take(fight, step)
        except Refused:
            continue
        return True
    return False


def opening_steps(fight: Fight, actor: Combatant) -> Iterable[Step]:
    plan = fight._hooks.plan_round
    return chain.from_iterable(reversed(plan(fight, actor))) if plan and actor.can_act else ()


def turn_steps(fight: Fight, actor: Combatant) -> Iterator[Step]:
    """What the actor would do, best first: its plugins' plans, the latest first; then attacks; then nothing."""
    if fight._hooks.plan_turn:
        for plan in reversed(fight._hooks.plan_turn(fight, actor)):
            yield from plan
    foes, weapons = fight._roster.foes(actor.side), actor.sheet.weapons
    if foes and weapons:
        target = _chosen(fight, actor, foes)
        favourite = actor.sheet._favourite or weapons[0]
        yield _attack(actor, favourite, target, foes)
        for foe in (target, *[foe for foe in foes[:_OTHER_TARGETS] if foe is not target]):
            for weapon in weapons:
                if foe is not target or weapon is not favourite:
                    yield _attack(actor, weapon, foe, foes)
    yield Step("pass", actor)


def _attack(actor: Combatant, weapon: Weapon, target: Combatant, foes: list[Combatant]) -> Step:
    if weapon._most_targets == 1:
        return Step("attack", actor, (target,), weapon)
    return Step("attack", actor, [target, *(foe for foe in foes if foe is not target)][: weapon._most_targets], weapon)


def _chosen(fight: Fight, actor: Combatant, foes: list[Combatant]) -> Combatant:
    preference = actor.sheet.tactics["target"]
    if preference == "first" or len(foes) == 1:
        return foes[0]
    if preference == "random":
        return foes[fight._streams[actor.name]["tactics"](len(foes), 0)]
    ranked = fight._roster.ranked
    if (actor.side, preference) not in ranked:
        choose = min if preference == "weakest" else max
        ranked[actor.side, preference] = choose(foes, key=lambda foe: fight.health(foe)[0])
    return ranked[actor.side, preference]
