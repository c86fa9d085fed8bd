"""Triggers as implementations of the engine's hooks. A hook that no rule uses is not implemented."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from roundkeeper.common.code import Code, lines, under
from roundkeeper.common.names import fold
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack, Step
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.marks import hookimpl
from roundkeeper.engine.hooks.roll_purposes import for_rolls
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.functions import of_a_moment
from roundkeeper.houserules.moments import Moment
from roundkeeper.houserules.triggers.listeners import Listener, Timing, own_rules_of
from roundkeeper.houserules.triggers.order import BEFORE_THE_ROLL

Hook: TypeAlias = Callable[..., Any]

_VARIABLES = {"subject": "me", "action": "step"}


class HouseRules:
    """The plugin that a ruleset's house rules become. Its hooks are attributes of the instance.

    `actions` are those that tactics may take.
    """

    def __init__(
        self,
        moments: Mapping[str, Moment],
        listeners: Iterable[tuple[Timing, Listener]],
        actions: Sequence[HouseAction],
        sheets_have_plans: bool,
    ) -> None:
        before: dict[Moment, list[Listener]] = {}
        after: dict[Moment, list[Listener]] = {}
        for timing, listener in sorted(listeners, key=lambda pair: (pair[0].phase, pair[0].rank)):
            (before if timing.phase == BEFORE_THE_ROLL else after).setdefault(moments[timing.moment], []).append(
                listener
            )
        hooks = {
            "after_rest" if each.name == "rest" else each.name: _hook(each, before[each])
            for each in before
            if not each.is_a_plugins
        }
        if of_plugins := {each: before[each] for each in before if each.is_a_plugins}:
            hooks["before_roll"] = _at_any_roll(of_plugins)
        if after:
            hooks["after_roll"] = _at_any_roll(after)
        if actions or sheets_have_plans:
            hooks["plan_turn"] = _plan_turn(actions, sheets_have_plans)
        for name, hook in hooks.items():
            setattr(self, name, hookimpl(hook))


def _hook(moment: Moment, listeners: Sequence[Listener]) -> Hook:
    """One function for all of a moment's triggers. Most do not fire, and where nobody will ask why, that is quick."""

    def consider_all(context: Context) -> None:
        for listener in listeners:
            listener.consider(context, moment.name)

    arguments = ("attack", "tally") if moment.builds else moment.arguments
    start = Code("moment = {}", moment.name)
    if "rest" in moment.knows:
        start = lines(start, Code("step = {}(moment, me, hours=hours, care=care)", Step))
    elif "condition" in moment.knows and not moment.is_a_plugins:
        start = lines(start, Code("step = {}(moment, me, condition=condition)", Step))
    elif moment.name == "move" and not moment.is_a_plugins:
        start = lines(start, Code("step = {}(moment, me, to=to.name)", Step))
    parameters = {name: _VARIABLES.get(name, name) for name in ("fight", "subject", *arguments)}
    return of_a_moment(parameters, start, Code("{}(context)", consider_all), lines(*map(_quickly, listeners)))


def _quickly(listener: Listener) -> Code:
    if listener.gate is None:
        return listener.past_gate
    return lines(
        under("try:", Code("is_open = {}", listener.gate)),
        under("except Absent:", Code("pass")),
        # The trigger itself rolls the dice, or says what went wrong.
        under("except FormulaError:", Code("{}(context, moment)", listener.consider)),
        under("else:", under("if is_open:", listener.past_gate)),
    )


def _at_any_roll(by_moment: dict[Moment, list[Listener]]) -> Hook:
    by_purpose = {moment.builds: _hook(moment, each) for moment, each in by_moment.items()}

    @for_rolls(*filter(None, by_purpose))
    def at_any_roll(fight: Fight, subject: Combatant, attack: Attack | None, tally: Tally) -> None:
        if hook := by_purpose.get(tally.purpose):
            hook(fight, subject, attack, tally)

    return at_any_roll


def _by_priority(actions: Iterable[HouseAction]) -> list[HouseAction]:
    return sorted(actions, key=lambda action: -action.priority)


def _plan_turn(common: Sequence[HouseAction], sheets_have_plans: bool) -> Hook:
    common = _by_priority(common)

    def plan_turn(fight: Fight, subject: Combatant) -> Iterator[Step] | None:
        actions = common
        if sheets_have_plans and (own := own_rules_of(subject)) and own.actions:
            actions = _by_priority(each for each in own.actions.values() if each.use_if)
            actions += [each for each in common if fold(each.action.name) not in own.actions]
        for action in actions:
            if action.may_be_advised(fight, subject):
                return (step for each in actions for step in each.plans(fight, subject))
        return None

    return plan_turn
