"""Who has fallen. The figures and the questions count them in the same way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ACTIVE, DEAD


def has_fallen(engine: Engine, combatant: Combatant) -> bool:
    """Whether it has fallen at any time in this fight, even if it got up again."""
    return (engine.scores[combatant].fell or combatant.status != ACTIVE) and combatant not in engine.lineup.coming


def has_died(engine: Engine, combatant: Combatant) -> bool:
    """Like a fall, a death counts only once its wave has come."""
    return combatant.status == DEAD and combatant not in engine.lineup.coming


def outcome_of(engine: Engine, combatant: Combatant) -> tuple[Any, ...]:
    """Whether it fell and whether it died, its attacks and hits, and the damage that it dealt and took."""
    score, is_dead = engine.scores[combatant], has_died(engine, combatant)
    return has_fallen(engine, combatant), is_dead, score.attacks, score.hits, score.dealt, score.taken


def regulars(engine: Engine) -> Sequence[Combatant]:
    """Everyone except those who were summoned during the fight, since they differ from one fight to the next."""
    lineup, began = engine.lineup, len(engine.setup.members)
    if not lineup.summoned:
        return lineup.everyone
    return [each for at, each in enumerate(lineup.everyone) if at < began or each not in lineup.summoned]
