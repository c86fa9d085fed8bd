"""Triggers as implementations of the engine's hooks. A hook that no rule uses is not implemented."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.names import fold
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.hooks.specs import hookimpl
from roundkeeper.engine.records import Attack, Step
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.functions import of_a_moment
from roundkeeper.houserules.listeners import Occasion, Slot, own_rules_of
from roundkeeper.houserules.moments import MOMENTS
from roundkeeper.houserules.order import BEFORE_THE_ROLL
from roundkeeper.houserules.scene import Scene

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

Hook: TypeAlias = Callable[..., Any]

# What a hook takes after the fight and the subject, by the names that pluggy goes by.
_ARGUMENTS = {
    "action": ("action",),
    **dict.fromkeys(("targeted", "attack_result", "after_attack"), ("attack",)),
    **dict.fromkeys(("after_damage", "defeated"), ("attack", "damage")),
    "after_healing": ("healing",),
    "rest": ("hours", "care"),
}
_VARIABLES = {"subject": "me", "action": "step"}


class HouseRules:
    """The plugin. Its hooks are attributes of the instance. `actions` are those that tactics may take."""

    def __init__(
        self, occasions: Iterable[tuple[Slot, Occasion]], actions: Sequence[HouseAction], sheets_have_plans: bool
    ) -> None:
        before: dict[str, list[Occasion]] = {}
        after: dict[str, list[Occasion]] = {}
        for slot, occasion in sorted(occasions, key=lambda pair: (pair[0].phase, pair[0].rank)):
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
    """One function for all of a moment's triggers. Most do not fire, and where nobody will ask why, that is quick."""

    def consider_all(scene: Scene) -> None:
        for occasion in occasions:
            occasion.consider(scene, moment)

    is_of_a_tally = moment not in MOMENTS or MOMENTS[moment].builds
    arguments = ("attack", "tally") if is_of_a_tally else _ARGUMENTS.get(moment, ())
    start = Code("moment = {}", moment)
    if moment == "rest":
        start = lines(start, Code("step = {}(moment, me, hours=hours, care=care)", Step))
    parameters = {name: _VARIABLES.get(name, name) for name in ("fight", "subject", *arguments)}
    return of_a_moment(parameters, start, Code("{}(scene)", consider_all), lines(*map(_quickly, occasions)))


def _quickly(occasion: Occasion) -> Code:
    if occasion.gate is None:
        return occasion.past_gate
    return lines(
        under("try:", Code("is_open = {}", occasion.gate)),
        under("except Absent:", Code("pass")),
        # The trigger itself rolls the dice, or says what went wrong.
        under("except FormulaError:", Code("{}(scene, moment)", occasion.consider)),
        under("else:", under("if is_open:", occasion.past_gate)),
    )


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
