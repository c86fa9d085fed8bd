"""Reactions: finding who watches a moment, without looking at everyone in a large fight."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from roundkeeper.common.names import fold
from roundkeeper.dice.tree import COMPARISONS, Call, FactPath, NameTest, Node, Number
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log.events import RuleConsidered
from roundkeeper.houserules.context import Context, as_seen_by
from roundkeeper.houserules.formulas.operands import has_test
from roundkeeper.houserules.scope import Scope
from roundkeeper.model.sheets import sheet_details

if TYPE_CHECKING:
    from roundkeeper.houserules.triggers.trigger import Trigger


class Prerequisite(NamedTuple):
    """A tag, condition, counter or value without which a watcher's trigger cannot fire."""

    name: str
    has: Callable[[Combatant], object]


def prerequisite_of(scope: Scope, parts: Sequence[Node], cost: tuple[str, int] | None) -> Prerequisite | None:
    """From the parts of the trigger's test, or else from its first cost."""
    need = next(filter(None, (_need_in(scope, part) for part in parts)), None)
    return need or (_some(scope, cost[0]) if cost and cost[1] > 0 else None)


def _need_in(scope: Scope, part: Node) -> Prerequisite | None:
    match part:
        case NameTest(FactPath((root,)), "has", name) if fold(root) == "self":
            return Prerequisite(name, has_test(scope, name))
        case Call(sign, (FactPath((root, name)), Number(number))) if fold(root) == "self" and sign in COMPARISONS:
            return None if COMPARISONS[sign](0, number) else _some(scope, name)
    return None


def _some(scope: Scope, name: str) -> Prerequisite | None:
    rules = scope.vocabulary.rules
    if counter := rules.counters.spelling(name):
        return Prerequisite(f"any {counter}", lambda who: who.counters.get(counter))
    if value := rules.values.spelling(name):
        return Prerequisite(f"any {value}", lambda who: sheet_details(who.sheet).values[value])
    return None


def tell_the_watchers(trigger: Trigger, context: Context, moment: str) -> None:
    """`context` is the subject's."""
    engine, need = context.engine, trigger.need
    candidates = engine.lineup.those_with(need.name, need.has) if need else engine.lineup.present
    is_watched = False
    for watcher in candidates:
        if watches(trigger, watcher, context.me) and (need is None or need.has(watcher)):
            is_watched = True
            react(trigger, watcher, context, moment)
    if engine.log is not None and not is_watched:
        reason = f"none of the {trigger.watch} " + (f"who stand has {need.name}" if need else "is standing")
        engine.log.add(RuleConsidered(context.me.name, trigger.name, moment, False, reason))


def watches(trigger: Trigger, watcher: Combatant, subject: Combatant) -> bool:
    # A hazard can act though it does not stand.
    if not (watcher.standing or watcher.can_act) or watcher is subject:
        return False
    return trigger.watch == "others" or (watcher.side == subject.side) == (trigger.watch == "allies")


def react(trigger: Trigger, watcher: Combatant, context: Context, moment: str) -> None:
    if context.engine.step.causes:
        # Each attack in a chain may be watched by a thousand, whether any of them fires or not.
        trigger.count(context)
    trigger.consider(as_seen_by(watcher, context), moment)
