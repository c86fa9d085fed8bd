"""Triggers as implementations of the engine's hooks. A hook that no rule uses is not implemented."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import fold
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import engine_of
from roundkeeper.engine.hooks.specs import hookimpl
from roundkeeper.engine.records import Attack, Damage, Healing, Step
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.listeners import BEFORE_THE_ROLL, Occasion, Slot, own_rules_of
from roundkeeper.houserules.moments import MOMENTS
from roundkeeper.houserules.scene import Absent, Scene

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

Hook: TypeAlias = Callable[..., Any]


class HouseRules:
    """The plugin. Its hooks are attributes of the instance. `actions` are those that tactics may take."""

    def __init__(
        self, occasions: Iterable[tuple[Slot, Occasion]], actions: Sequence[HouseAction], sheets_have_plans: bool
    ) -> None:
        before: dict[str, list[Occasion]] = {}
        after: dict[str, list[Occasion]] = {}
        for slot, occasion in sorted(occasions, key=lambda pair: pair[0].phase):
            (before if slot.phase == BEFORE_THE_ROLL else after).setdefault(slot.moment, []).append(occasion)
        hooks = {
            "after_rest" if name == "rest" else name: _hook(name, before[name]) for name in before if name in MOMENTS
        }
        if of_plugins := {name: before[name] for name in before if name not in MOMENTS}:
            hooks["before_roll"] = _at_any_roll(of_plugins)
        if after:
            hooks["after_roll"] = _at_any_roll(after)
        if actions or sheets_have_plans:
            hooks["plan_turn"] = _plan_turn(actions, sheets_have_plans)
        for name, hook in hooks.items():
            setattr(self, name, hookimpl(hook))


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
        **dict.fromkeys(
            ("targeted", "attack_result", "after_attack"),
            lambda fight, subject, attack: run(fight, subject, attack, None),
        ),
        "after_damage": lambda fight, subject, attack, damage: run(fight, subject, attack, None, damage),
        "defeated": lambda fight, subject, attack, damage: run(fight, subject, attack, None, damage),
        "after_healing": lambda fight, subject, healing: run(fight, subject, None, None, _healing=healing),
        "rest": lambda fight, subject, hours, care: run(
            fight, subject, None, None, _step=Step("rest", subject, hours=hours, care=care)
        ),
    }
    if moment not in MOMENTS or MOMENTS[moment].builds:
        return run
    return shapes.get(moment, lambda fight, subject: run(fight, subject, None, None))


def _at_any_roll(by_moment: dict[str, list[Occasion]]) -> Hook:
    by_purpose = {
        MOMENTS[name].builds if name in MOMENTS else name: _hook(name, each) for name, each in by_moment.items()
    }

    def at_any_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
        if hook := by_purpose.get(tally.purpose):
            hook(fight, subject, attack, tally)

    return at_any_roll


def _plan_turn(common: Sequence[HouseAction], sheets_have_plans: bool) -> Hook:
    def plan_turn(fight: Fight, subject: Combatant) -> Iterator[Step] | None:
        actions = common
        if sheets_have_plans and (own := own_rules_of(subject)) and own.actions:
            actions = [each for each in own.actions.values() if each.use_if]
            actions += [each for each in common if fold(each.action.name) not in own.actions]
        for action in actions:
            if action.may_be_advised(fight, subject):
                return (step for each in actions for step in each.plans(fight, subject))
        return None

    return plan_turn
