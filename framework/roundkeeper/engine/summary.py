"""The lines that open and close a fight's log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from roundkeeper.common.names import counted
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.model.sheets import ACTIVE


def opening_lines(setup: Setup) -> Iterator[Line]:
    yield Line("heading", 0, setup.name)
    if description := setup.entry.get("description"):
        yield Line("quiet", 1, " ".join(description.split()))
    yield Line("quiet", 1, f"Rules: {setup.rules.ruleset.name}")
    sides: dict[str, list[str]] = {}
    for member in setup.members:
        sides.setdefault(member.side, []).append(member.name)
    for side, names in sides.items():
        yield Line("plain", 1, f"{side}: {', '.join(names)}")


def outcome(fight: FightState) -> str:
    sides = engine_of(fight).lineup.side_standing
    return outcome_in_words([side for side in sides if sides[side]], fight.round)


def outcome_in_words(sides_standing: Sequence[str], last_round: int) -> str:
    rounds = counted(last_round, "round")
    if len(sides_standing) == 1:
        return f"Winner: {sides_standing[0]}, after {rounds}."
    if sides_standing:
        return f"No winner: the fight is unfinished after {rounds}."
    return f"No winner: nobody is standing after {rounds}."


def closing_lines(fight: FightState) -> Iterator[Line]:
    yield Line("heading", 0, outcome(fight))
    with engine_of(fight).hooks.blaming():
        states = [(combatant, _state(fight, combatant)) for combatant in fight.combatants]
    for combatant, state in states:
        yield Line("plain" if combatant.standing else "quiet", 1, f"{combatant.name} ({combatant.side}): {state}")


def _state(fight: FightState, combatant: Combatant) -> str:
    status = combatant.status if combatant.status != ACTIVE else ""
    return ", ".join(filter(None, [fight.health(combatant)[1], status, *combatant.conditions])) or ACTIVE
