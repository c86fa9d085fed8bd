"""For testing plugins and rulesets: a fight in a line, and an attack with scripted dice in another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.state.core import engine_of
from roundkeeper.files.loading import EXAMPLE_SEED, load_encounter

__all__ = ["duel", "strike"]


def duel(
    ruleset: Any, /, *, plugins: Sequence[object] = (), seed: int = EXAMPLE_SEED, **sheets: Mapping[str, Any]
) -> Fight:
    """A new fight with each sheet on a side of its own: `duel("fast-r", Ayla={"body": 20}, Orc={"body": 9})`.

    `ruleset` is what an encounter's `ruleset` may be: a name, a path, a mapping, or a list of them.
    """
    sides = {name: {name: sheet} for name, sheet in sheets.items()}
    return load_encounter({"ruleset": ruleset, "sides": sides}, plugins=plugins).start(seed)


def strike(fight: Fight, by: str, target: str, /, **dice: int | Sequence[int] | Mapping[str, int]) -> Attack:
    """One attack, with faces by purpose: `strike(fight, "Ayla", "Orc", attack=15, damage=[7, 2])`.

    Other rolls come from the seed. Faces that are impossible, too few or left over raise `RoundkeeperError`.
    """
    __tracebackhide__ = True
    fight.do("attack", by=by, target=target, dice=dice)
    for made, causes in engine_of(fight).kept_log.trace:
        if isinstance(made, Attack) and not causes and made.attacker is fight[by]:
            return made
    raise AssertionError(f"{by} made no attack:\n{fight.log(explain=True)}")
