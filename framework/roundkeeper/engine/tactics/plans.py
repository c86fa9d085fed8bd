"""Following a sheet's `plan`: the first step that applies and is legal."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.engine.combat.reach import action_of, distance, range_of
from roundkeeper.engine.combat.timing import acting
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take
from roundkeeper.engine.tactics.blasts import may_be_tried
from roundkeeper.engine.tactics.targets import OTHER_TARGETS, chosen, reached
from roundkeeper.engine.tactics.weapons import attack_on, best_weapons, usual_weapons
from roundkeeper.engine.tactics.wording import explain
from roundkeeper.model.sheets import Weapon, sheet_details, weapon_details


@dataclass(slots=True)
class PlanStep:
    """One step of a sheet's plan, compiled.

    `test` raises `Refused`, with the reason, if the step does not apply. `whom` gives those whom it may be aimed at,
    and is None if it has no target. Both may roll dice.
    """

    verb: str
    words: str
    fields: Mapping[str, Any]
    # The fields that list combatants.
    naming_fields: Sequence[str]
    test: Callable[[Any, Combatant], None] | None
    whom: Callable[[Any, Combatant], Sequence[Combatant]] | None
    most_targets: int
    weapon: Weapon | None
    seeks_best: bool
    # A plugin's free step, such as declaring actions, which may have to come before anyone acts.
    may_open_round: bool


def follow_plan(engine: Engine, actor: Combatant, take: Take, opening: bool = False) -> bool:
    """Take the first step of the actor's plan that applies and is legal. False if there is none."""
    log = engine.log
    for planned in sheet_details(actor.sheet).plan:
        if (opening and not planned.may_open_round) or acting.has_taken_free_step(actor, planned.verb):
            continue
        logged = 0 if log is None else len(log)
        reason = _try(engine, actor, planned, take)
        if reason is None:
            return True
        if log is not None:
            log.cut_to(logged)
            if opening or not (planned.may_open_round and engine.hooks.plan_round):
                explain(engine, actor, planned.words, False, reason)
    return False


def _try(engine: Engine, actor: Combatant, planned: PlanStep, take: Take) -> str | None:
    """Try one step of a plan. Gives the reason if it was not taken."""
    log = engine.log
    logged = 0 if log is None else len(log)
    try:
        if planned.test is not None:
            planned.test(engine.fight, actor)
        fields = _fields(engine, planned)
        those = None if planned.whom is None else planned.whom(engine.fight, actor)
    except Refused as refusal:
        return refusal.message
    if log is not None:
        # The dice behind a choice are no part of the story, and the players are not to see them.
        log.cut_to(logged)
    explain(engine, actor, planned.words, True)
    reason = None
    for step in _steps(engine, actor, planned, those):
        step.fields = fields.copy()
        if engine.ground is not None and not may_be_tried(engine, step):
            reason = reason or "it would hurt its friends more than its foes"
            continue
        try:
            take(engine, step)
        except Refused as refusal:
            reason = reason or refusal.message
        else:
            return None
    return reason or ("there is nobody to aim it at" if not those else f"{actor.name} has no weapon")


def _fields(engine: Engine, planned: PlanStep) -> dict[str, Any]:
    fields = dict(planned.fields)
    for key in planned.naming_fields:
        fields[key] = [each.name for name in fields[key] for each in engine.lineup.called(name)]
        if not fields[key]:
            raise Refused(f"nobody whom `{key}` names is in the fight")
    return fields


def _steps(engine: Engine, actor: Combatant, planned: PlanStep, those: Sequence[Combatant] | None) -> Iterator[Step]:
    """The steps to try, one for each target.

    The foe whom its tactics pick comes first, and the others in listed order.
    """
    if those is None:
        yield Step(planned.verb, actor)
        return
    if not those:
        return
    if engine.ground is not None:
        # With nobody in range, the refusal tells how far they are.
        those = _in_range(engine, actor, planned, those) or those[:1]
    has_a_choice = len(those) > 1 and all(each.side != actor.side for each in those)
    first = chosen(engine, actor, those) if has_a_choice else those[0]
    for target in (first, *islice(filter(lambda each: each is not first, those), OTHER_TARGETS)):
        if planned.verb != "attack":
            yield Step(planned.verb, actor, reached(target, those, planned.most_targets))
        elif planned.weapon is not None:
            yield attack_on(actor, planned.weapon, target, those)
        else:
            for weapon in (best_weapons if planned.seeks_best else usual_weapons)(engine, actor, target, those):
                yield attack_on(actor, weapon, target, those)


def _in_range(engine: Engine, actor: Combatant, planned: PlanStep, those: Sequence[Combatant]) -> list[Combatant]:
    if planned.verb == "attack":
        weapons = actor.sheet.weapons if planned.weapon is None else [planned.weapon]
        reach = max([weapon_details(weapon).range for weapon in weapons], default=0)
    else:
        reach = range_of(action_of(engine, actor, planned.verb))
    return [each for each in those if distance(actor, each) <= reach]
