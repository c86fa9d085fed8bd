"""The order in which the triggers of one moment fire, so that it seldom matters which rule is listed first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from roundkeeper.common.names import fold
from roundkeeper.model.located import parts_of

# Rerolls come before the other rules that wait for the dice, so that those see the throw that is kept.
BEFORE_THE_ROLL, REROLLING, AFTER_THE_ROLL = range(3)
# Within each of those phases, the rules that decide what is happening go first and free attacks go last.
# Before them all goes a reroll of an attack that has hit or missed.
# A second try at a check that has failed goes last, as that of an attack comes at a later moment than its roll.
THROWING_AGAIN, DECIDING, ORDINARY, ATTACKING, TRYING_AGAIN = range(5)

_DECISIONS = frozenset(("set", "hit", "redirect", "defend_with", "forbid"))
_CHANGES = ("spend", "gain", "reset", "assign", "give", "clear")
_RESULT_OF_A_CHECK = re.compile(r"\bcheck\s*\.\s*(passed|margin|degree)\b", re.IGNORECASE)


class FiringOrder(NamedTuple):
    """A trigger's place among those of its moments. Triggers of one `phase` and `rank` fire as they are listed."""

    phase: int
    rank: int
    rule: str
    moments: frozenset[str]
    # The effects of which the last one wins, and the folded names of the counters and conditions that it changes.
    decisions: frozenset[str]
    changes: frozenset[str]


def firing_order(
    rule: str, trigger: Mapping[str, Any], moments: frozenset[str], earlier: Iterable[FiringOrder]
) -> FiringOrder:
    """A trigger never overtakes an `earlier` one that it may depend on, or that it is meant to overrule."""
    effects = list(effects_in(trigger.get("then")))
    verbs = frozenset(verb for effect in effects for verb in effect)
    phase = (REROLLING if "reroll" in verbs else AFTER_THE_ROLL) if trigger.get("after_roll") else BEFORE_THE_ROLL
    decisions = verbs & (_DECISIONS | {"status"} if "defeated" in moments else _DECISIONS)
    rank = DECIDING if decisions else ATTACKING if "attack" in verbs else ORDINARY
    rank = THROWING_AGAIN if "reroll" in verbs and phase == BEFORE_THE_ROLL else rank
    if phase == REROLLING and _RESULT_OF_A_CHECK.search(str([trigger.get("if"), trigger.get("then")])):
        rank = TRYING_AGAIN
    text = fold(str([trigger.get(key) for key in ("if", "use_if", "then")]))
    for other in earlier:
        if (
            other.rank > rank
            and other.phase == phase
            and (other.moments & moments or "skill_roll" in other.moments | moments)
        ):
            is_tied = other.rule == rule or other.decisions & decisions or any(name in text for name in other.changes)
            rank = other.rank if is_tied else rank
    changes = frozenset(fold(str(effect[verb])) for effect in effects for verb in _CHANGES if verb in effect)
    return FiringOrder(phase, rank, rule, moments, decisions, changes)


def effects_in(written: object) -> Iterator[Mapping[str, Any]]:
    """Every mapping in a rule or an action as it is written, however deep."""
    return (part for part in parts_of(written) if isinstance(part, dict))
