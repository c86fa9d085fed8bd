"""Who has fallen. The figures and the questions count them in the same way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from roundkeeper.engine.combatant import Combatant
from roundkeeper.model.sheets import ACTIVE

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine


def has_fallen(engine: Engine, combatant: Combatant) -> bool:
    """At any time in this fight, even if it got up again."""
    return engine.scores[combatant].fell or combatant.status != ACTIVE


def regulars(engine: Engine) -> Sequence[Combatant]:
    """All but those who were summoned on the way, who differ from fight to fight."""
    roster, began = engine.roster, len(engine.setup.members)
    if not roster.summoned:
        return roster.everyone
    return [each for at, each in enumerate(roster.everyone) if at < began or each not in roster.summoned]
