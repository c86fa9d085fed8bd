"""Telling `--explain` which tactics were followed."""

from __future__ import annotations

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log.events import TacticConsidered
from roundkeeper.engine.state.core import Engine


def explain(engine: Engine, actor: Combatant, tactic: str, taken: bool, reason: str | None = None) -> None:
    if engine.log is not None:
        engine.log.add(TacticConsidered(actor.name, tactic, taken, reason))
