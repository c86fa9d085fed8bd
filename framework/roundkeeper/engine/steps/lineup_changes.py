"""The steps that change who is in the fight, what they are called, and who can see them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from roundkeeper.common import limits
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, listing
from roundkeeper.engine.combat import conditions, effects, moves
from roundkeeper.engine.combat.sight import note_of_several
from roundkeeper.engine.combat.timing import initiative, rounds, turns, waves
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Damage
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.log.events import Renumbered
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.rules import RESERVED
from roundkeeper.engine.steps.lookup import find_all, find_combatant
from roundkeeper.engine.tactics.named_targets import follow_renaming, strangers_in
from roundkeeper.model.sheets import SheetGroup, sheet_details
from roundkeeper.model.zones import Zone


def join(engine: Engine, command: Command) -> None:
    side = Names(engine.lineup.side_size).spelling(command.fields["side"]) or command.fields["side"]
    zone = moves.ground_of(engine).zone(command.fields["at"]) if "at" in command.fields else None
    for group in command.arrivals:
        waves.check_test(engine, group.sheet)
    newcomers = _bring_in(engine, side, command.arrivals, zone)
    for newcomer in newcomers:
        newcomer.actions_left = int(engine.fight.in_round)
    if engine.step.inputs:
        strangers = [problem for group in command.arrivals for problem in strangers_in(engine, group.sheet)]
        engine.step.inputs.remarks += [f"Mind: {problem}." for problem in strangers]
    initiative.admit(engine, newcomers)
    for newcomer in newcomers:
        moves.tell_of_arrival(engine, newcomer)


def names_for(engine: Engine, groups: Sequence[SheetGroup]) -> list[str]:
    """What these newcomers would be called if they joined now."""
    taken, names = Names(dict.fromkeys(engine.lineup.names)), list[str]()
    for group in groups:
        names += list(group.names(taken))
        taken.update(dict.fromkeys(names))
    return names


def numbers_to_free(engine: Engine, groups: Sequence[SheetGroup]) -> dict[str, str]:
    """New names for the unseen whose numbers these newcomers would skip, since the gap would give them away."""
    lineup = engine.lineup
    if not (unseen := lineup.hidden | lineup.coming):
        return {}
    in_sight = Names({each.name: None for each in lineup.everyone if each not in unseen})
    taken, renamed = Names(dict.fromkeys(lineup.names)), dict[str, str]()
    for group in groups:
        details = sheet_details(group.sheet)
        if group.copies is None or group.copies > limits.COMBATANTS or details.hidden or details.arrives is not None:
            continue
        wanted = list(group.names(in_sight))
        in_the_way = [lineup.names[name].name for name in wanted if name in lineup.names]
        taken.update(dict.fromkeys(wanted))
        renamed.update(zip(in_the_way, list(group._replace(copies=len(in_the_way)).names(taken)), strict=True))
    return renamed


def free_numbers(engine: Engine, groups: Sequence[SheetGroup]) -> None:
    """Give the unseen those new names, where that is no step of its own."""
    for old, new in numbers_to_free(engine, groups).items():
        engine.lineup.renumbered.setdefault(unseen := engine.lineup.names[old], old)
        _give_name(engine, unseen, new)
        if engine.log is not None:
            engine.log.add(Renumbered(new, old))


def summon(engine: Engine, summoner: Combatant, group: SheetGroup, source: str) -> None:
    """Bring in summoned creatures. They are in the summoner's zone at once, and act from the next round."""
    engine.step.has_changed_something = True
    free_numbers(engine, [group])
    newcomers = _bring_in(engine, summoner.side, [group], summoner.zone, source)
    for newcomer in newcomers:
        engine.lineup.summoned.add(newcomer)
        if engine.fight.in_round:
            newcomer.this_round[turns.JUST_SUMMONED] = True
    for newcomer in newcomers:
        moves.tell_of_arrival(engine, newcomer)


def _bring_in(
    engine: Engine, side: str, groups: Sequence[SheetGroup], zone: Zone | None, source: str = ""
) -> list[Combatant]:
    lineup, taken = engine.lineup, engine.lineup.names
    newcomers = []
    for group in groups:
        if len(taken) + (group.copies or 1) > limits.COMBATANTS:
            raise Refused(f"that is past the limit of {limits.COMBATANTS:,} combatants")
        for name in list(group.names(taken)):
            if name in taken:
                back = ", or let them `return`" if lineup.names.get(name) in lineup.absent else ""
                raise Refused(f"there has already been a {name} in this fight; give the newcomer another name{back}")
            taken[name] = newcomer = engine.enlist(name, side, group.sheet)
            newcomer.zone = zone or newcomer.zone
            newcomer.conditions = {
                condition: left if left is None else engine.fight.round + left
                for condition, left in newcomer.conditions.items()
            }
            newcomers.append(newcomer)
    for newcomer in newcomers:
        lineup.take_from_sheet(newcomer)
    lineup.pool_counters(engine.rules, newcomers)
    lineup.add(newcomers)
    # Those whom a rule summons come at once, whatever their creature says.
    later = [] if source else waves.hold_back(engine, newcomers)
    for newcomer in newcomers:
        initiative.keep_group(engine, newcomer)
        conditions.take_givers_from_sheet(engine, newcomer)
    for each in later:
        engine.fight.note(f"{each.name} will join {side} {waves.when_in_words(engine, each)}.", each)
        # They are counted from its arrival.
        each.conditions = sheet_details(each.sheet).conditions.copy()
    newcomers = [each for each in newcomers if each not in lineup.coming]
    if newcomers:
        note_of_several(engine, newcomers, partial(waves.joining, side), source)
    return newcomers


def leave(engine: Engine, command: Command) -> None:
    lineup, were_standing = engine.lineup, []
    for name in [*command.who, *command.by]:
        if (awaited := engine.fight[name.name]) in lineup.coming and awaited not in lineup.called_off:
            lineup.called_off.add(awaited)
            engine.fight.note(f"{awaited.name} will not come after all.", awaited)
            continue
        leaver = find_combatant(engine, name)
        were_standing += [leaver] if leaver.standing else []
        lineup.absent.add(leaver)
        lineup.left[leaver] = engine.fight.round
        engine.fight.note(f"{leaver.name} leaves the fight.", leaver)
    lineup.take_in_changes(lineup.everyone)
    effects.tell_of_those_down(engine, were_standing)


def come_back(engine: Engine, command: Command) -> None:
    fight, lineup = engine.fight, engine.lineup
    returning = list(dict.fromkeys(fight[named.name] for named in command.who))
    for combatant in returning:
        if combatant not in lineup.absent:
            raise Refused(f"{combatant.name} has not left the fight")
        if combatant not in lineup.coming:
            fight.note(f"{combatant.name} returns.", combatant)
    arriving = [each for each in returning if each in lineup.coming]
    waves.arrive(engine, arriving)
    lineup.absent.difference_update(returning)
    lineup.take_in_changes(lineup.everyone)
    # Someone who left in this very round has had its initiative, and perhaps its action.
    still_in_it = [each for each in returning if lineup.left.pop(each, None) == fight.round and fight.in_round]
    later = [each for each in returning if each not in still_in_it]
    rounds.reset(engine, later, actions=int(fight.in_round), finished_round=fight.round - fight.in_round)
    lineup.set_order([each for each in lineup.order if each not in returning])
    initiative.admit(engine, still_in_it, rolls_anew=False)
    initiative.admit(engine, later)
    waves.tell_of_arrival(engine, arriving)
    for combatant in returning:
        if combatant not in arriving:
            moves.tell_of_arrival(engine, combatant)


def rename(engine: Engine, command: Command) -> None:
    lineup, combatant = engine.lineup, engine.fight[command.who[0].name]
    old, new = combatant.name, " ".join(command.fields["to"].split())
    if lineup.names.get(new, combatant) is not combatant:
        raise Refused(f"the name {new} is taken; choose another")
    if not new or new in RESERVED:
        raise Refused(f"'{new}' cannot be a name, since formulas and dice use it; choose another")
    _give_name(engine, combatant, new)
    engine.fight.note(f"{old} is now called {new}.", combatant)


def _give_name(engine: Engine, combatant: Combatant, new: str) -> None:
    initiative.keep_group(engine, combatant)
    old, combatant.name = combatant.name, new
    engine.lineup.take_in_changes(engine.lineup.everyone)
    follow_renaming(engine, old, new)
    for effect in engine.pending.waiting:
        if isinstance(effect, Damage) and effect.attack:
            effect.attack.fields = {
                key: [new if name == old else name for name in value] if isinstance(value, list) else value
                for key, value in effect.attack.fields.items()
            }


def set_hidden(engine: Engine, command: Command) -> None:
    hidden, named = command.verb == "hide", find_all(engine, command.who)
    if all(hidden == (combatant in engine.lineup.hidden) for combatant in named):
        names = listing((combatant.name for combatant in named), "and")
        raise Refused(f"{names} {'is' if len(named) == 1 else 'are'} {'hidden already' if hidden else 'not hidden'}")
    for combatant in named:
        effects.set_hidden(engine, combatant, hidden)
