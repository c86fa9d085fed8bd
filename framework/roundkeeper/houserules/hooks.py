"""Triggers as implementations of the engine's hooks. A hook that no rule uses is not implemented."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import engine_of
from roundkeeper.engine.hooks.specs import hookimpl
from roundkeeper.engine.records import Attack, Damage, Healing, Step
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.moments import MOMENTS, SKILL_MOMENTS
from roundkeeper.houserules.scene import Absent, Reader, Scene, scene_of
from roundkeeper.houserules.triggers import OPEN_GATE, Trigger

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

Hook: TypeAlias = Callable[..., Any]
# A trigger's `gate`, `past_gate` and `consider`.
Occasion: TypeAlias = tuple[Reader, Callable[[Scene, str], None], Callable[[Scene, str], None]]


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
    for moment in trigger.moments:
        if moment.name != "skill_roll":
            yield moment.name, (trigger.gate, trigger.past_gate, trigger.consider)
            continue
        past_gate, consider = _at_a_skill_roll(trigger.past_gate), _at_a_skill_roll(trigger.consider)
        for other in SKILL_MOMENTS:
            if other in trigger.moments:
                continue
            # The subject of healing is the patient, of whom the gate would ask what is meant for the healer.
            is_gated = other.name != "healing"
            yield other.name, (trigger.gate, past_gate, consider) if is_gated else (OPEN_GATE, consider, consider)


def _at_a_skill_roll(go_on: Callable[[Scene, str], None]) -> Callable[[Scene, str], None]:
    def if_a_skill_is_rolled(scene: Scene, moment: str) -> None:
        tally = scene.tally
        assert tally is not None
        if tally.skill is not None and tally.kind != "rest" and tally.rolled:
            go_on(
                scene if (roller := tally.roller) is scene.me else scene_of(scene.fight, roller, scene.attack, tally),
                moment,
            )

    return if_a_skill_is_rolled


def _hook(moment: str, occasions: Sequence[Occasion]) -> Hook:
    def run(
        fight: Fight,
        subject: Combatant,
        attack: Attack | None,
        tally: Tally | None,
        _damage: Damage | None = None,
        _healing: Healing | None = None,
        _step: Step | None = None,
    ) -> None:
        """As it stands it is the hook of a tally, the most frequent kind."""
        scene = Scene()
        scene.fight = fight
        scene.engine = engine = engine_of(fight)
        scene.me = subject
        scene.attack = attack
        scene.tally = tally
        scene.damage = _damage
        scene.healing = _healing
        scene.step = _step
        scene.costs = None
        if engine.log is not None or engine.step.inputs is not None:
            for _, _, consider in occasions:
                consider(scene, moment)
            return
        for gate, past_gate, consider in occasions:
            try:
                if not gate(scene):
                    continue
            except Absent:
                continue
            except FormulaError:
                # The trigger itself rolls the dice, or says what went wrong.
                past_gate = consider
            past_gate(scene, moment)

    # pluggy goes by the names of the arguments.
    shapes: dict[str, Hook] = {
        "action": lambda fight, subject, action: run(fight, subject, None, None, _step=action),
        "attack_result": lambda fight, subject, attack: run(fight, subject, attack, None),
        "after_damage": lambda fight, subject, attack, damage: run(fight, subject, attack, None, damage),
        "defeated": lambda fight, subject, attack, damage: run(fight, subject, attack, None, damage),
        "after_healing": lambda fight, subject, healing: run(fight, subject, None, None, _healing=healing),
    }
    return run if MOMENTS[moment].builds else shapes.get(moment, lambda fight, subject: run(fight, subject, None, None))


def _after_roll(by_purpose: dict[str | None, Hook]) -> Hook:
    def after_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
        if hook := by_purpose.get(tally.purpose):
            hook(fight, subject, attack, tally)

    return after_roll


def _plan_turn(actions: Sequence[HouseAction]) -> Hook:
    def plans(fight: Fight, subject: Combatant) -> Iterator[Step]:
        for action in actions:
            yield from action.plans(fight, subject)

    def plan_turn(fight: Fight, subject: Combatant) -> Iterator[Step] | None:
        for action in actions:
            if action.may_be_advised(fight, subject):
                return plans(fight, subject)
        return None

    return plan_turn
