"""Triggers as implementations of the engine's hooks. A hook that no rule uses is not implemented."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.hookspecs import hookimpl
from roundkeeper.engine.records import Attack, Damage, Healing, Step
from roundkeeper.engine.tally import Tally
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.moments import MOMENTS, SKILL_MOMENTS
from roundkeeper.houserules.scene import Absent, Reader, Scene, scene_of
from roundkeeper.houserules.triggers import Trigger

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

Hook: TypeAlias = Callable[..., Any]
# A trigger's `gate` and its `consider`.
Occasion: TypeAlias = tuple[Reader | None, Callable[[Scene, str, bool], None]]


class HouseRules:
    """The plugin. Its hooks are attributes of the instance."""

    def __init__(self, triggers: Sequence[Trigger], actions: Sequence[HouseAction]) -> None:
        before: dict[str, list[Occasion]] = {}
        after: dict[str, list[Occasion]] = {}
        for trigger in triggers:
            for moment, occasion in _occasions(trigger):
                (after if trigger.after_roll else before).setdefault(moment, []).append(occasion)
        hooks = {moment: _hook(moment, occasions) for moment, occasions in before.items()}
        if after:
            hooks["after_roll"] = _after_roll({MOMENTS[name].builds: _hook(name, after[name]) for name in after})
        if actions:
            hooks["plan_turn"] = _plan_turn(actions)
        for name, hook in hooks.items():
            setattr(self, name, hookimpl(hook))


def _occasions(trigger: Trigger) -> Iterator[tuple[str, Occasion]]:
    def at_skill_roll(scene: Scene, moment: str, past_gate: bool) -> None:
        tally = scene.tally
        assert tally is not None
        if tally.skill is not None and tally.kind != "rest" and (tally._die is not None or tally.rolled):
            own = scene if tally._roller is None else scene_of(scene.fight, tally.roller, scene.attack, tally)
            trigger.consider(own, moment, past_gate)

    for moment in trigger.moments:
        if moment.name != "skill_roll":
            yield moment.name, (trigger.gate, trigger.consider)
            continue
        for other in SKILL_MOMENTS:
            # The subject of healing is the patient, of whom the gate would ask what is meant for the healer.
            if other not in trigger.moments:
                yield other.name, (None if other.name == "healing" else trigger.gate, at_skill_roll)


def _hook(moment: str, occasions: Sequence[Occasion]) -> Hook:
    def run(
        fight: Fight,
        subject: Combatant,
        attack: Attack | None = None,
        tally: Tally | None = None,
        damage: Damage | None = None,
        healing: Healing | None = None,
        step: Step | None = None,
    ) -> None:
        scene = Scene()
        scene.fight = fight
        scene.me = subject
        scene.attack = attack
        scene.tally = tally
        scene.damage = damage
        scene.healing = healing
        scene.step = step
        scene.costs = None
        if fight._log is not None or fight._hand is not None:
            for _, consider in occasions:
                consider(scene, moment, False)
            return
        for gate, consider in occasions:
            try:
                if gate is not None and not gate(scene):
                    continue
                past_gate = gate is not None
            except Absent:
                continue
            except FormulaError:
                # The trigger itself rolls the dice, or says what went wrong.
                past_gate = False
            consider(scene, moment, past_gate)

    # pluggy goes by the names of the arguments.
    shapes: dict[str, Hook] = {
        "action": lambda fight, subject, action: run(fight, subject, step=action),
        "attack_result": lambda fight, subject, attack: run(fight, subject, attack),
        "after_damage": lambda fight, subject, attack, damage: run(fight, subject, attack, None, damage),
        "defeated": lambda fight, subject, attack, damage: run(fight, subject, attack, None, damage),
        "after_healing": lambda fight, subject, healing: run(fight, subject, healing=healing),
    }
    if MOMENTS[moment].builds:
        return lambda fight, subject, attack, tally: run(fight, subject, attack, tally)
    return shapes.get(moment, lambda fight, subject: run(fight, subject))


def _after_roll(by_purpose: dict[str | None, Hook]) -> Hook:
    def after_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
        if hook := by_purpose.get(tally.purpose):
            hook(fight, subject, attack, tally)

    return after_roll


def _plan_turn(actions: Sequence[HouseAction]) -> Hook:
    def plan_turn(fight: Fight, subject: Combatant) -> Iterator[Step]:
        for action in actions:
            yield from action.plans(fight, subject)

    return plan_turn
