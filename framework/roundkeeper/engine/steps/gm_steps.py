"""The steps that are the GM's own, and nobody's action."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from roundkeeper.common.audience import TextAbout
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, unknown
from roundkeeper.engine.combat import effects
from roundkeeper.engine.combat.sight import note_of_several
from roundkeeper.engine.combat.timing import rounds, waves
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.inputs.command import Command, WrittenName
from roundkeeper.engine.log.events import GmNoted
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import lineup_changes, zone_steps
from roundkeeper.engine.steps.lookup import find_all, find_for_an_action
from roundkeeper.engine.steps.rest import rest
from roundkeeper.engine.steps.tending import tend
from roundkeeper.model.sheets import DEAD


def _start_round(engine: Engine, command: Command) -> None:
    if engine.fight.in_round:
        raise Refused(f"round {engine.fight.round} is still open; end it first")
    lineup, surprised = engine.lineup, set()
    there = [*lineup.present, *waves.due_next_round(engine)] if lineup.coming else lineup.present
    for name in command.fields.get("surprised", ()):
        if side := Names(lineup.side_size).spelling(name):
            surprised |= {each for each in there if each.side == side}
        elif name in lineup.names:
            surprised.add(find_for_an_action(engine, WrittenName(name)))
        else:
            raise Refused(unknown("side or combatant", name, [*lineup.side_size, *lineup.names]))
    rounds.start_round(engine, [each for each in there if each in surprised and each.status != DEAD])


def _end_round(engine: Engine, command: Command) -> None:
    if not engine.fight.in_round:
        # A round in which nobody acts still lets time pass.
        rounds.start_round(engine)
    rounds.end_round(engine)


def _rule(engine: Engine, command: Command) -> None:
    assert command.ruling is not None
    with effects.by_ruling(engine):
        for combatant in find_all(engine, command.who, or_to_come=command.verb == "set"):
            command.ruling(engine.fight, combatant)


def _delay(engine: Engine, command: Command) -> None:
    (actor,), until = _in_the_order(engine, command.by), _in_the_order(engine, command.naming_fields.get("until", ()))
    if actor.actions_left < 1:
        raise Refused(f"{actor.name} has no action left to keep")
    if actor in until:
        raise Refused(f"{actor.name} can only wait for somebody else")
    order = [each for each in engine.lineup.order if each is not actor]
    order.insert(order.index(until[0]) + 1 if until else len(order), actor)
    engine.lineup.set_order(order)
    text = f"{actor.name} delays until {f'after {until[0].name}' if until else 'everyone else has acted'}."
    engine.fight.note(text, [actor, *until[:1]], brief=TextAbout(f"{actor.name} delays.", actor))


def _order(engine: Engine, command: Command) -> None:
    first = _in_the_order(engine, command.naming_fields["order"])
    engine.lineup.set_order(list(dict.fromkeys([*first, *engine.lineup.order])))
    note_of_several(engine, first, lambda names: f"First this round: {', then '.join(names)}")


def _in_the_order(engine: Engine, names: Sequence[WrittenName]) -> list[Combatant]:
    """Those named, who must have a place in the order. If no round is open this opens one, to have an order."""
    if not engine.fight.in_round:
        rounds.start_round(engine)
    found = find_all(engine, names)
    for combatant in found:
        if not combatant.can_act:
            raise Refused(f"{combatant.name} cannot act, and so has no place in the order")
    return found


def _note(engine: Engine, command: Command) -> None:
    if engine.log is not None:
        engine.log.add(GmNoted(command.fields["text"], command.fields.get("secret", False)))


GmStep: TypeAlias = Callable[[Engine, Command], None]

GM_STEPS: dict[str, GmStep] = {
    "start_round": _start_round,
    "end_round": _end_round,
    "rest": rest,
    "tend": tend,
    "gm": _rule,
    "join": lineup_changes.join,
    "leave": lineup_changes.leave,
    "set": _rule,
    "rename": lineup_changes.rename,
    "hide": lineup_changes.set_hidden,
    "reveal": lineup_changes.set_hidden,
    "return": lineup_changes.come_back,
    "delay": _delay,
    "order": _order,
    "note": _note,
    "zone": zone_steps.set_zone,
    "place": zone_steps.place,
}
