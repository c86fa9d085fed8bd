"""What the searches of `tune` and `coach` share: rivals fight on the same dice, and the winner on fresh ones."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from math import sqrt
from typing import Any, TypeVar

from roundkeeper.analysis.running import runs
from roundkeeper.analysis.running.dispatch import Dispatcher

_Rival = TypeVar("_Rival")
_Found = TypeVar("_Found")

# The fights from this number on have dice that no simulation of a usual length reaches.
SECOND_SET = runs.MOST_FIGHTS // 2


def fought(
    dispatcher: Dispatcher,
    play: Callable[..., _Found],
    orders: Iterable[tuple[_Rival, tuple[Any, ...], range]],
    seed: int,
    batch: int,
    fights_left: Callable[[], int],
) -> Generator[tuple[_Rival, int, _Found]]:
    """Each order has a rival, the first arguments of `play`, and the numbers of its fights.

    Yield each batch in order: its rival, how many fights it had, and what `play` made of their seeds.
    """
    work = [(rival, given, seeds) for rival, given, numbers in orders for seeds in runs.batches(seed, numbers, batch)]
    calls = [(*given, seeds) for _, given, seeds in work]
    with closing(dispatcher.results(play, calls, lambda: fights_left() // batch)) as results:
        for (rival, _, seeds), found in zip(work, results, strict=True):
            yield rival, len(seeds), found


def standing_out(gained: int, lost: int) -> float:
    """In standard errors, how far one rival is ahead. The two counts are of the fights that came out differently."""
    return (gained - lost) / sqrt(gained + lost) if gained + lost else 0.0
