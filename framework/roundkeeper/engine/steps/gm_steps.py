"""Carrying out a command: finding whom it names, and the steps that are the GM's own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, counted, listing, unknown
from roundkeeper.engine import rounds
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Step
from roundkeeper.engine.steps.command import Command
from roundkeeper.model.entry import Entry
from roundkeeper.model.sheets import DEAD, Weapon

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight


def carry_out(fight: Fight, command: Command) -> None:
    assert command.verb is not None
    if command.flaw:
        raise Refused(command.flaw)
    if direct := GM_STEPS.get(command.verb):
        direct(fight, command)
        return
    entry = command.entry
    actor = _named(fight, entry["by"])
    fields = dict(command.fields)
    for key in command.naming_fields:
        fields[key] = [_named(fight, name).name for name in entry[key]]
    step = Step(command.verb, actor, [_named(fight, name) for name in entry["target"]])
    step.fields, step.force = fields, entry.get("force", False)
    if entry["with"]:
        step.weapon = _weapon(fight, actor, entry["with"], step.force)
    rounds.take_step(fight, step)


def as_written(step: Step) -> dict[str, Any]:
    """A step that tactics chose, in the form of a script."""
    written: dict[str, Any] = {"do": step.name, "by": step.by.name}
    if step.targets:
        names = [target.name for target in step.targets]
        written["target"] = names if len(names) > 1 else names[0]
    if step.weapon:
        written["with"] = step.weapon.name
    return written | step.fields


def _named(fight: Fight, entry: Entry) -> Combatant:
    combatant = fight[entry.value]
    if not combatant._present:
        raise Refused(f"{combatant.name} has left the fight", entry._place)
    return combatant


def _weapon(fight: Fight, actor: Combatant, entry: Entry, force: bool) -> Weapon:
    """With `force`, any of the ruleset's weapons will do, such as one just picked up."""
    carried = [weapon.name for weapon in actor.sheet.weapons]
    if weapon := actor.sheet._weapon(entry.value):
        return weapon
    if entry.value not in fight.ruleset.weapons:
        raise Refused(unknown("weapon", entry.value, carried), entry._place)
    if not force:
        raise Refused(f"{actor.name} has no {entry.value}, but {listing(carried, 'and') or 'no weapon'}", entry._place)
    return fight.ruleset.weapons[entry.value]


def _start_round(fight: Fight, command: Command) -> None:
    if fight.in_round:
        raise Refused(f"round {fight.round} is still open; end it first")
    rounds.start_round(fight)


def _end_round(fight: Fight, command: Command) -> None:
    if not fight.in_round:
        # A round in which nobody acts still lets time pass.
        rounds.start_round(fight)
    rounds.end_round(fight)


def _rest(fight: Fight, command: Command) -> None:
    if fight.in_round:
        raise Refused(f"nobody can rest during a round; end round {fight.round} first")
    days, care = command.fields["days"], command.fields.get("care", False)
    named = list(dict.fromkeys(_named(fight, name) for name in command.entry["by"]))
    for combatant in named:
        if combatant.status == DEAD:
            raise Refused(f"{combatant.name} is dead and cannot rest")
    resting = named or [combatant for combatant in fight.combatants if combatant.status != DEAD]
    who = listing((combatant.name for combatant in named), "and") or "everyone"
    fight.note(f"Rest for {who}: {counted(days, 'day')}{', with care' * care}.")
    for combatant in resting:
        if fight._hooks.action:
            fight._hooks.action(fight, combatant, Step("rest", combatant, days=days, care=care))
        if fight._hooks.rest:
            fight._hooks.rest(fight, combatant, days, care)


def _rule(fight: Fight, command: Command) -> None:
    assert command.ruling is not None
    deferring, fight._deferring = fight._deferring, False
    for name in command.entry["who"]:
        command.ruling(fight, _named(fight, name))
    fight._deferring = deferring


def _join(fight: Fight, command: Command) -> None:
    roster = fight._roster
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
            newcomer = Combatant(name, side, group.sheet)
            newcomer.actions_left = int(fight.in_round)
            newcomer.conditions = {
                condition: left if left is None else fight.round + left
                for condition, left in newcomer.conditions.items()
            }
            newcomers.append(newcomer)
    order = roster.order
    roster.reset(roster.everyone + newcomers)
    roster.set_order(order + [newcomer for newcomer in newcomers if newcomer.can_act and fight.in_round])
    names = listing((newcomer.name for newcomer in newcomers), "and")
    fight.note(f"{names} {'joins' if len(newcomers) == 1 else 'join'} {side}.")


def _leave(fight: Fight, command: Command) -> None:
    roster = fight._roster
    for name in [*command.entry["who"], *command.entry["by"]]:
        leaver = _named(fight, name)
        leaver._present = False
        fight.note(f"{leaver.name} leaves the fight.")
    order = roster.order
    roster.reset(roster.everyone)
    roster.set_order([combatant for combatant in order if combatant._present])


GM_STEPS: dict[str, Callable[[Fight, Command], None]] = {
    "start_round": _start_round,
    "end_round": _end_round,
    "rest": _rest,
    "gm": _rule,
    "join": _join,
    "leave": _leave,
}
