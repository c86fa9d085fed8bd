"""Conditions: who gave them, and when they run out.

A condition is made of gifts, one from each giver, and lasts until the last of them ends. A new gift replaces its
giver's earlier one. Where no rule asks who the giver is, every gift comes from None, so the latest one counts.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from roundkeeper.common.audience import names_behind
from roundkeeper.common.build import Unchecked
from roundkeeper.common.names import fold
from roundkeeper.engine.combat.checks import has_passed, make_check_for
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import ConditionChange, Gift, Gifts
from roundkeeper.engine.log import events
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import DEAD, IMMUNE, sheet_details


def gifts_of(engine: Engine, bearer: Combatant, name: str) -> Gifts:
    if name not in bearer.conditions:
        return {}
    return engine.gifts.get((bearer, name)) or {None: Gift(bearer.conditions[name])}


def _keep(engine: Engine, bearer: Combatant, name: str, gifts: Gifts) -> None:
    """`bearer.conditions` gets the last round of them all. The gifts are stored only where they say more than that."""
    if gifts and (len(gifts) > 1 or None not in gifts or gifts[None].until or gifts[None].save):
        engine.gifts[bearer, name] = gifts
    else:
        engine.gifts.pop((bearer, name), None)
    if gifts:
        bearer.conditions[name] = _last_round(gifts)
    else:
        del bearer.conditions[name]


def _last_round(gifts: Gifts) -> Unchecked[int | None]:
    rounds: list[Any] = [gift.last_round for gift in gifts.values()]
    return None if None in rounds else max(rounds)


def matters(engine: Engine, change: ConditionChange) -> bool:
    """False for clearing something that is not there."""
    if change.given or change.giver is None:
        return change.given or change.condition in change.target.conditions
    return change.giver in gifts_of(engine, change.target, change.condition)


def is_immune(who: Combatant, name: str) -> bool:
    """Whether its sheet says so, of a condition or a counter."""
    immune = sheet_details(who.sheet).immune
    return bool(immune) and fold(name) in immune


def immunity(engine: Engine, change: ConditionChange) -> str | None:
    if is_immune(change.target, change.condition):
        return IMMUNE
    condition = engine.rules.conditions.get(change.condition)
    return next(filter(change.target.has, condition.immune), None) if condition and condition.immune else None


def event_of(change: ConditionChange, pending: bool) -> events.Event:
    name, source, until = change.target.name, change.source, change.until
    if until:
        whose = change.giver if change.giver and until.startswith("giver") else change.target
        source += f", until the {until.rpartition('_')[2]} of {whose.name}'s next turn"
    elif change.giver and change.giver is not change.target:
        source += f", from {change.giver.name}"
    if change.save:
        source += f", until a check of {change.save.skill} passes"
    about = (*names_behind(change.source), *([change.giver.name] if change.giver else ()))
    given, rounds = change.given, change.rounds
    return events.ConditionChanged(name, change.condition, given, rounds, str(source), pending, about=about)


def apply(engine: Engine, change: ConditionChange) -> None:
    target, name, giver = change.target, change.condition, change.giver
    if not matters(engine, change):
        return
    gifts = gifts_of(engine, target, name)
    if change.given:
        if not gifts and engine.hooks.condition_starts is not None:
            engine.pending.untold.append((target, name, True))
        # Compiled, adding to an int would demand one of a plugin too.
        rounds: Any = change.rounds
        gifts[giver] = Gift(
            None if rounds is None else engine.fight.round + rounds, change.until, False, change.save, change.kept_by
        )
        engine.lineup.bearers.clear()
    else:
        gifts = {other: gift for other, gift in gifts.items() if giver and other is not giver}
    _keep(engine, target, name, gifts)
    if giver and gifts and not change.given:
        text = f"{target.name} is still {name}, but no longer from {giver.name} ({change.source})."
        engine.fight.note(text, [target.name, giver.name, *names_behind(change.source)])
        return
    engine.lineup.refresh(target)
    if not change.given and engine.hooks.condition_ends is not None:
        engine.pending.untold.append((target, name, False))
    if engine.log is not None:
        engine.log.add(event_of(change, pending=False))
    if not change.given:
        _end_those_kept_by(engine, target, name)


def _end_those_kept_by(engine: Engine, giver: Combatant, ended: str) -> None:
    for bearer, name in list(engine.gifts):
        if (gift := engine.gifts.get((bearer, name), {}).get(giver)) is not None and gift.kept_by == ended:
            _end_gifts(engine, bearer, name, lambda whose, _: whose is giver)


def run_down(engine: Engine, bearer: Combatant, finished_round: float) -> None:
    """End what lasted only through `finished_round`. An endless one, as at a rest, ends what waits for a turn too."""
    for name, last_round in list(bearer.conditions.items()):
        # Most conditions have nothing that could end yet, and a simulation asks twice in every round.
        if (bearer, name) in engine.gifts or (last_round is not None and last_round <= finished_round):
            _end_gifts(engine, bearer, name, partial(_has_run_down, finished_round))
    if finished_round == math.inf:
        # Whatever would follow from it would have passed during the rest too.
        engine.pending.untold.clear()


def _has_run_down(finished_round: float, _: Combatant | None, gift: Gift) -> bool:
    if gift.last_round is None:
        return (gift.until is not None or gift.save is not None) and finished_round == math.inf
    return bool(gift.last_round <= finished_round)


def note_turn(engine: Engine, actor: Combatant, edge: str) -> None:
    """Mark as due the conditions that wait for this `edge` of the actor's turn, which is "start" or "end"."""
    for (bearer, _), gifts in engine.gifts.items():
        for giver, gift in gifts.items():
            if gift.until and gift.until.endswith(edge):
                whose_turn = giver if giver and gift.until.startswith("giver") else bearer
                if whose_turn is actor:
                    gifts[giver] = gift._replace(is_due=True)


def roll_saves(engine: Engine, bearer: Combatant) -> None:
    """As its turn ends, it makes each check that would end one of its conditions. What passes is then due to end."""
    for name in list(bearer.conditions):
        for giver, gift in list(engine.gifts.get((bearer, name), {}).items()):
            if (save := gift.save) is not None and not gift.is_due and bearer.status != DEAD:
                check = make_check_for(engine, name, save.type, bearer, save.skill, save.against)
                gifts = engine.gifts.get((bearer, name), {})
                if has_passed(engine.fight, check) and giver in gifts:
                    gifts[giver] = gift._replace(is_due=True)


def end_those_due(engine: Engine) -> None:
    for (bearer, name), gifts in list(engine.gifts.items()):
        if any(gift.is_due for gift in gifts.values()):
            _end_gifts(engine, bearer, name, lambda _, gift: gift.is_due)
    tell_of_changes(engine)


def tell_of_changes(engine: Engine) -> None:
    """Rules hear of it only once all that lands or ends together has done so, since they may give and clear more."""
    untold = engine.pending.untold
    while untold:
        bearer, name, has_begun = untold.pop(0)
        hook = engine.hooks.condition_starts if has_begun else engine.hooks.condition_ends
        if hook is not None and bearer.status != DEAD and bearer not in engine.lineup.absent:
            hook(engine.fight, bearer, name)


def end_those_of_the_gone(engine: Engine) -> None:
    """The dead and the absent have no turns. What waits for one ends with the round in which it would have come."""

    def is_over(giver: Combatant | None, gift: Gift) -> bool:
        if giver is None or not (gift.until or "").startswith("giver"):
            return False
        return giver in engine.lineup.absent or (giver.status == DEAD and not giver.actions_taken)

    for bearer, name in list(engine.gifts):
        _end_gifts(engine, bearer, name, is_over)
    tell_of_changes(engine)


def _end_gifts(engine: Engine, bearer: Combatant, name: str, is_over: Callable[[Combatant | None, Gift], bool]) -> None:
    # It may have ended with the condition that kept it up.
    if not (gifts := gifts_of(engine, bearer, name)):
        return
    left = {giver: gift for giver, gift in gifts.items() if not is_over(giver, gift)}
    if len(left) < len(gifts):
        _keep(engine, bearer, name, left)
    if not left:
        engine.lineup.refresh(bearer)
        if engine.hooks.condition_ends is not None:
            engine.pending.untold.append((bearer, name, False))
        if engine.log is not None and bearer.status != DEAD:
            engine.log.add(events.ConditionChanged(bearer.name, name, False, None, None, False))
        _end_those_kept_by(engine, bearer, name)


def as_on_a_sheet(engine: Engine, gifts: Gifts) -> Unchecked[int | bool]:
    """The rounds that are left, or True for until it is cleared. A sheet counts in rounds, so a turn becomes one."""
    if (last_round := _last_round(gifts)) is not None:
        return max(0, int(last_round) - engine.fight.round)
    if all(gift.until or gift.save or gift.kept_by or gift.last_round is not None for gift in gifts.values()):
        return 1
    return True


def givers_on_its_side(engine: Engine, bearer: Combatant, name: str) -> dict[str, Unchecked[int | bool]]:
    """Those who go on with the bearer after the fight, each with how long their gift lasts."""
    return {
        giver.name: as_on_a_sheet(engine, {giver: gift})
        for giver, gift in gifts_of(engine, bearer, name).items()
        if giver and _goes_on_with(engine, giver, bearer)
    }


def gifts_that_go_on(engine: Engine, bearer: Combatant, name: str) -> Gifts:
    """Those that outlast the fight. What rules end by its giver ends with the parting, or nothing could end it."""
    gifts = gifts_of(engine, bearer, name)
    if name not in engine.rules.ended_by_givers:
        return gifts
    return {giver: gift for giver, gift in gifts.items() if giver is None or _goes_on_with(engine, giver, bearer)}


def _goes_on_with(engine: Engine, giver: Combatant, bearer: Combatant) -> bool:
    return giver.side == bearer.side and giver not in engine.lineup.summoned


def take_givers_from_sheet(engine: Engine, bearer: Combatant) -> None:
    """A giver who is not in this fight is passed over. What they gave stays, as if from nobody in particular."""
    names, now = engine.lineup.names, engine.fight.round
    for name, givers in sheet_details(bearer.sheet).givers.items():
        gifts: Gifts = {
            names[giver]: Gift(None if left is None else now + left) for giver, left in givers.items() if giver in names
        }
        if gifts and name in bearer.conditions:
            if len(gifts) < len(givers) or _last_round(gifts) != bearer.conditions[name]:
                gifts[None] = Gift(bearer.conditions[name])
            _keep(engine, bearer, name, gifts)


def forget_the_cleared(engine: Engine) -> None:
    """Call this after conditions were written over, as by `set`."""
    engine.gifts = {key: gifts for key, gifts in engine.gifts.items() if key[1] in key[0].conditions}
