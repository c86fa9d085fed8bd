"""Weapons and actions that can be used only so often: what is left of them, and when it comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import fold
from roundkeeper.engine.combat.sight import next_in_sight
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log import events
from roundkeeper.model.sheets import UseLimit, Weapon, sheet_details, weapon_details

if TYPE_CHECKING:
    from roundkeeper.engine.state.core import Engine

# What is left is kept in a combatant's `state`, under this and the folded name, once it has changed.
LEFT: Final = "left of "
# The purpose of the dice in a `refresh` test.
REFRESH: Final = "refresh"
# What formulas find left of something that has no limit.
UNLIMITED: Final = limits.NUMBER
_HOURS_IN_A_NIGHT = 8
_TRIED = "refresh tried"


def limit_of(who: Combatant, name: str) -> UseLimit | None:
    """That of one of its own weapons or actions, if it has one."""
    found: UseLimit | None = sheet_details(who.sheet).limits.get(name)
    return found


def uses_left(who: Combatant, limit: UseLimit) -> int:
    """The limit may be that of a weapon which is not on the sheet, such as one just picked up."""
    left: int | None = who.state.get(LEFT + fold(limit.name))
    return (limit_of(who, limit.name) or limit).left if left is None else left


def is_spent(who: Combatant, weapon: Weapon) -> bool:
    limit = weapon_details(weapon).limit
    return limit is not None and uses_left(who, limit) < 1


def put_uses_left(who: Combatant, limit: UseLimit, left: int) -> None:
    """Nothing is logged."""
    if left == (limit_of(who, limit.name) or limit).left:
        who.state.pop(LEFT + fold(limit.name), None)
    else:
        who.state[LEFT + fold(limit.name)] = left


def change_uses(engine: Engine, who: Combatant, limit: UseLimit, change: int, source: str, is_a_cost: bool) -> None:
    left = uses_left(who, limit) + change
    if left > limits.NUMBER:
        raise FormulaError(f"{who.name}'s {limit.name} would be past the limit of {limits.NUMBER:,} (10^12)")
    put_uses_left(who, limit, left)
    engine.step.has_changed_something = True
    if is_a_cost:
        spent = engine.scores[who].spent
        spent[limit.name] = spent.get(limit.name, 0) - change
    if engine.log is not None and change:
        engine.log.add(events.UsesChanged(who.name, limit.name, change, left, limit.uses, source))


def require_a_use(who: Combatant, limit: UseLimit) -> None:
    if uses_left(who, limit) < 1:
        when = {"fight": " until the next fight", "rest": " until after a rest", "test": " for now", "never": ""}
        when["day"] = " until after a night's rest"
        raise Refused(f"{who.name} has no uses of {limit.name} left{when[limit.refresh]}", about=who, private=True)


def spend_a_use(engine: Engine, who: Combatant, limit: UseLimit) -> None:
    """A step that the GM forces goes ahead with none left."""
    if uses_left(who, limit) > 0:
        change_uses(engine, who, limit, -1, "", True)


def refresh_after_rest(engine: Engine, who: Combatant, hours: int) -> None:
    due = ("rest", "day") if hours >= _HOURS_IN_A_NIGHT else ("rest",)
    for limit in sheet_details(who.sheet).limits.values():
        if limit.refresh in due and (spent := limit.uses - uses_left(who, limit)) > 0:
            change_uses(engine, who, limit, spent, "rest", False)


def try_refreshing(engine: Engine, who: Combatant) -> None:
    """Try its `refresh` tests, unless its first turn of this round has started already."""
    tested = sheet_details(who.sheet).tested_limits
    if not tested or _TRIED in who.this_round or not who.can_act or who.actions_left < 1:
        return
    who.this_round[_TRIED] = True
    for limit in tested:
        if (spent := limit.uses - uses_left(who, limit)) > 0:
            engine.step.has_changed_something = True
            if limit.test is not None and limit.test(engine.fight, who):
                change_uses(engine, who, limit, spent, REFRESH, False)


def refresh_those_due(engine: Engine) -> None:
    """A test is tried as soon as the turn comes, so that its owner knows the result before choosing what to do.

    In a game that lets anyone act at any time, everyone's turn comes as the round opens.
    """
    if not engine.fight.in_round:
        return
    if engine.hooks.check_turn is None and engine.rules.defers:
        for who in engine.lineup.present:
            try_refreshing(engine, who)
    elif (due := engine.fight.next) is not None:
        try_refreshing(engine, due)
        # The players are shown the next one's turn, and it must begin as it would without the hidden.
        if due in engine.lineup.hidden and not engine.fight.follows_tactics(due) and (seen := next_in_sight(engine)):
            try_refreshing(engine, seen)
