"""The lines that open and close a fight's log."""

from __future__ import annotations

from collections.abc import Iterator

from roundkeeper.common.names import counted
from roundkeeper.engine.combat.outcome import Outcome, fight_outcome
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.tactics.stalemate import STALEMATE
from roundkeeper.model.sheets import ACTIVE, HAZARD, sheet_details


def opening_lines(setup: Setup) -> Iterator[Line]:
    yield Line("heading", 0, setup.name)
    if description := setup.entry.get("description"):
        yield Line("quiet", 1, " ".join(description.split()))
    yield Line("quiet", 1, f"Rules: {setup.rules.ruleset.name}")
    sides: dict[str, list[str]] = {}
    for member in setup.members:
        arrives = sheet_details(member.sheet).arrives
        when = (
            "" if arrives is None else f" (from round {arrives})" if isinstance(arrives, int) else " (may come later)"
        )
        sides.setdefault(member.side, []).append(member.name + when)
    for side, names in sides.items():
        yield Line("plain", 1, f"{side}: {', '.join(names)}")
    for side, goal in setup.goals.items():
        yield Line("plain", 1, f"Goal: {goal.in_words(side)}.")


def outcome(fight: FightState) -> str:
    if engine_of(fight).is_stalemate:
        return f"No winner: the fight is unfinished after {counted(fight.round, 'round')}, because {STALEMATE}."
    result = fight_outcome(engine_of(fight))
    return outcome_in_words(result, result.why(lambda cause: cause.in_words(fight)), fight.round)


def outcome_in_words(result: Outcome, why: str, last_round: int) -> str:
    rounds = counted(last_round, "round")
    if result.is_by_a_goal:
        return f"{f'Winner: {result.winner},' if result.winner else 'No winner'} after {rounds}, because {why}."
    if result.winner:
        return f"Winner: {result.winner}, after {rounds}."
    if not result.is_decided:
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
    hazard = HAZARD if combatant.sheet.role == HAZARD else ""
    return ", ".join(filter(None, [hazard, fight.health(combatant)[1], status, *combatant.conditions])) or ACTIVE
