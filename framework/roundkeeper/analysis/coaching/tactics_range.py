"""How far the result depends on tactics: each side's wins when it is coached, and when its foes are."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from typing import NamedTuple, TypeAlias

from roundkeeper.analysis.coaching.coach import Coach
from roundkeeper.analysis.coaching.findings import change_in_words
from roundkeeper.analysis.coaching.referee import Referee
from roundkeeper.analysis.coaching.sheets import sides_of
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running.runs import USUAL_FIGHTS

_LEAST_EFFORT = 0.02


class Extreme(NamedTuple):
    """The lowest or the highest chance of a side's winning. `ways` says in words which tactics give it."""

    wins: Estimate
    ways: str


# Each side's least and most.
Ranges: TypeAlias = dict[str, tuple[Extreme, Extreme]]


def coach_beside(referee: Referee, fights: int) -> Coach:
    """The coach of every side, who takes trouble in proportion to the `fights` of a simulation, and checks on them."""
    effort = min(1, max(_LEAST_EFFORT, fights / USUAL_FIGHTS))
    return Coach(referee, list(sides_of(referee.setup)), lets_them_answer=False, effort=effort, checks=fights)


def measured_ranges(referee: Referee, as_written: Mapping[str, Estimate], fights: int) -> Generator[Ranges | None]:
    """Yield None after each batch, and at last the ranges. They are measured on the simulation's own dice."""
    coach, sides = coach_beside(referee, fights), sides_of(referee.setup)
    referee.expected = coach.most_fights + fights * len(sides)
    yield from coach.search()
    ways = {"as written": as_written}
    for side in filter(coach.best_of, sides):
        record = referee.record(coach.best_of(side), side, 0)
        yield from referee.fight([record], fights)
        words = "; ".join(change_in_words(referee.setup, change) for change in coach.best_of(side))
        ways[f"{side}: {words}"] = {each: record.wins(each) for each in as_written}
    yield ranges_of(ways)


def ranges_of(ways: Mapping[str, Mapping[str, Estimate]]) -> Ranges:
    """`ways` has every side's wins under each set of tactics."""
    ranges = {}
    for side in next(iter(ways.values())):
        extremes = [Extreme(wins[side], words) for words, wins in ways.items()]
        ranges[side] = min(extremes, key=lambda each: each.wins), max(extremes, key=lambda each: each.wins)
    return ranges
