"""The odds of the dice that a pool keeps.

icepool recurses once for each value that the dice can show, which a d1000 takes past the recursion limit. That limit
is shared by all of a program's threads and is not ours to raise, so this is a loop.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import comb, prod
from typing import Any, TypeAlias

# For each number of dice that are still to be placed, by kind, the weights of what has been kept so far.
_States: TypeAlias = dict[tuple[int, ...], dict[Any, int]]


def kept_weights(
    kinds: Sequence[Mapping[int, int]], counts: Sequence[int], ranks: range, worth: Callable[[int], Any]
) -> dict[Any, int]:
    """The weight of each sum of `worth` over the dice of these ranks, counted from the lowest.

    A worth is a number, or a tuple to be joined with the others.
    """
    dice = sum(counts)
    # From the nearer end, since no die past the last one kept needs placing.
    downward = dice - ranks.start < ranks.stop
    start, stop = (dice - ranks.stop, dice - ranks.start) if downward else (ranks.start, ranks.stop)
    values = sorted({value for kind in kinds for value in kind}, reverse=downward)
    unseen = [sum(kind.values()) for kind in kinds]
    states: _States = {tuple(counts): {worth(values[0]) * 0: 1}}
    found: dict[Any, int] = defaultdict(int)
    for value in values:
        each = worth(value)
        for at, weight in ((at, kind[value]) for at, kind in enumerate(kinds) if value in kind):
            unseen[at] -= weight
            earlier, states = states, defaultdict(lambda: defaultdict(int))
            for left, sums in earlier.items():
                placed = dice - sum(left)
                first = max(start, placed)
                # The ways in which so many show this value that every die to be kept is known.
                enough = (unseen[at] + weight) ** left[at]
                for showing in range(0 if unseen[at] else left[at], min(left[at] + 1, stop - placed)):
                    ways = comb(left[at], showing) * weight**showing
                    enough -= ways * unseen[at] ** (left[at] - showing)
                    after = (*left[:at], left[at] - showing, *left[at + 1 :])
                    _add(states[after], sums, each * max(0, placed + showing - first), ways)
                if enough:
                    others = prod(unseen[other] ** count for other, count in enumerate(left) if other != at)
                    _add(found, sums, each * (stop - first), enough * others)
    return found


def _add(weights: dict[Any, int], sums: Mapping[Any, int], more: Any, ways: int) -> None:
    for so_far, weight in sums.items():
        weights[so_far + more] += weight * ways
