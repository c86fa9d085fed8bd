"""The steps that are the GM's own, and nobody's action."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, counted, listing
from roundkeeper.engine import effects, initiative, rounds
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import ConditionChange, Step
from roundkeeper.engine.steps.command import Command, Named
from roundkeeper.model.sheets import DEAD

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine


def find_combatant(engine: Engine, named: Named) -> Combatant:
    combatant = engine.fight[named.name]
    if combatant in engine.roster.absent:
        raise Refused(f"{combatant.name} has left the fight", named.place)
    return combatant


def find_all(engine: Engine, names: Iterable[Named]) -> list[Combatant]:
    """Each once, however often it is named."""
    return list(dict.fromkeys(find_combatant(engine, name) for name in names))


def _start_round(engine: Engine, command: Command) -> None:
    if engine.fight.in_round:
        raise Refused(f"round {engine.fight.round} is still open; end it first")
    rounds.start_round(engine)


def _end_round(engine: Engine, command: Command) -> None:
    if not engine.fight.in_round:
        # A round in which nobody acts still lets time pass.
        rounds.start_round(engine)
    if command.is_of_format_1:
        _forget_effects_on_the_absent(engine)
    rounds.end_round(engine)


def _forget_effects_on_the_absent(engine: Engine) -> None:
    waiting, absent = engine.pending.waiting, engine.roster.absent
    engine.pending.waiting = [
        each for each in waiting if each.target not in absent or isinstance(each, ConditionChange)
    ]
    for combatant in absent:
        combatant.pending = 0


def _rest(engine: Engine, command: Command) -> None:
    if engine.fight.in_round:
        raise Refused(f"nobody can rest during a round; end round {engine.fight.round} first")
    days, care = command.fields["days"], command.fields.get("care", False)
    named = find_all(engine, command.by)
    for combatant in named:
        if combatant.status == DEAD:
            raise Refused(f"{combatant.name} is dead and cannot rest")
    resting = named or [combatant for combatant in engine.fight.combatants if combatant.status != DEAD]
    who = listing((combatant.name for combatant in named), "and") or "everyone"
    engine.fight.note(f"Rest for {who}: {counted(days, 'day')}{', with care' if care else ''}.")
    for combatant in resting:
        if not command.is_of_format_1:
            effects.run_down_conditions(engine, combatant, math.inf)
        if engine.hooks.action:
            engine.hooks.action(engine.fight, combatant, Step("rest", combatant, days=days, care=care))
        if engine.hooks.rest:
            engine.hooks.rest(engine.fight, combatant, days, care)


def _rule(engine: Engine, command: Command) -> None:
    assert command.ruling is not None
    deferring, engine.pending.deferring = engine.pending.deferring, False
    for combatant in find_all(engine, command.who):
        command.ruling(engine.fight, combatant)
    engine.pending.deferring = deferring


def _join(engine: Engine, command: Command) -> None:
    roster = engine.roster
    side = Names(roster.side_size).spelling(command.fields["side"]) or command.fields["side"]
    taken: Names[Any] = Names(roster.names)
    newcomers = []
    for group in command.arrivals:
        if len(taken) + (group.copies or 1) > limits.COMBATANTS:
            raise Refused(f"that is past the limit of {limits.COMBATANTS:,} combatants")
        for name in list(group.names(taken)):
            if name in taken:
                raise Refused(f"there has already been a {name} in this fight; give the newcomer another name")
            taken[name] = None
            newcomer = engine.enlist(name, side, group.sheet)
            newcomer.actions_left = int(engine.fight.in_round)
            newcomer.conditions = {
                condition: left if left is None else engine.fight.round + left
                for condition, left in newcomer.conditions.items()
            }
            newcomers.append(newcomer)
    roster.change_cast(roster.everyone + newcomers)
    names = listing((newcomer.name for newcomer in newcomers), "and")
    engine.fight.note(f"{names} {'joins' if len(newcomers) == 1 else 'join'} {side}.")
    initiative.admit(engine, newcomers, rolls_anew=not command.is_of_format_1)


def _leave(engine: Engine, command: Command) -> None:
    roster = engine.roster
    for name in [*command.who, *command.by]:
        leaver = find_combatant(engine, name)
        roster.absent.add(leaver)
        engine.fight.note(f"{leaver.name} leaves the fight.")
    roster.change_cast(roster.everyone)


GM_STEPS: dict[str, Callable[[Engine, Command], None]] = {
    "start_round": _start_round,
    "end_round": _end_round,
    "rest": _rest,
    "gm": _rule,
    "join": _join,
    "leave": _leave,
}
