"""Legendary actions, as one trait that offers them after each turn of somebody else."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from roundkeeper_5e.outcomes import Effect
from roundkeeper_5e.powers import Power, take_healing, take_power
from roundkeeper_5e.prose import MONSTER, Prose, singular

COUNTER = "legendary actions"
_ONCE_A_ROUND = re.compile(
    r"(?:Failure or Success: )?The [\w ]+ can't take this action again until the start of its next turn"
)


class LegendaryAction(NamedTuple):
    """One option, with what it costs and how many zones it reaches."""

    cost: int
    range: int
    effects: list[Effect]
    is_once_a_round: bool


def take_legendary_action(
    prose: Prose, name: str, weapons: Mapping[str, Mapping[str, Any]], powers: Mapping[str, Power]
) -> LegendaryAction | None:
    """`powers` are the monster's own that it can use without limit."""
    cost = int(found[1]) if (found := re.search(r"(?i)costs (\d) actions", name)) else 1
    prose.rest, found_limits = _ONCE_A_ROUND.subn("", prose.rest)
    is_once = bool(found_limits)
    prose.has_gaps |= bool(prose.take(rf"{MONSTER} moves up to [\w ]+, and"))
    named = prose.take(
        rf"{MONSTER} (?:makes (?:an?|one) (?:attack with its )?|uses (?:its )?|attacks with its )([\w' ]+?)(?: "
        r"attack)?(?= or |\.|$)"
    )
    if named:
        wanted = singular(named[1])
        if weapon := next((each for key, each in weapons.items() if singular(key) == wanted), None):
            reach = weapon["range"] if isinstance(weapon["range"], int) else 100
            strike = {"attack": "foes", "where": f"each.distance <= {reach}", "lowest": "1d100", "with": weapon["name"]}
            return LegendaryAction(cost, reach, [strike], is_once)
        power = next((each for key, each in powers.items() if singular(key) == wanted), None)
    elif (healing := take_healing(prose)) and "range" not in healing:
        return LegendaryAction(cost, 0, healing["then"], is_once)
    else:
        power = take_power(prose)
    return LegendaryAction(cost, power.range, power.effects(is_aimed=False), is_once) if power else None


def legendary_trait(options: Mapping[str, LegendaryAction]) -> Effect:
    """An automatic fight takes the first option that it can pay for, and only while that one reaches a foe."""
    reach = next(iter(options.values())).range
    return {
        "when": ["turn_end", "turn_lost"],
        "watch": "others",
        "if": "self.can_act",
        "optional": True,
        "use_if": f"count(foes, each.distance <= {reach}) > 0",
        "then": {
            "choose": {name: [{"spend": COUNTER, "amount": each.cost}, *each.effects] for name, each in options.items()}
        },
    }
