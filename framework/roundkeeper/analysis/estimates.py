"""Figures with their 95% intervals."""

from __future__ import annotations

from math import hypot, sqrt
from typing import NamedTuple

_Z = 1.959963984540054


class Estimate(NamedTuple):
    """A figure that the fights showed, with the interval that holds the true figure 19 times in 20."""

    value: float
    low: float
    high: float


NO_CHANGE = Estimate(0.0, 0.0, 0.0)


def share(count: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest at none and at all."""
    value, weight = count / trials, _Z**2 / trials
    centre = (value + weight / 2) / (1 + weight)
    reach = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(value, centre - reach if count else 0.0, centre + reach if count < trials else 1.0)


def mean(total: int, squares: int, fights: int) -> Estimate:
    """The average of a count. One fight says nothing of the spread, which is then taken to be as large as the count."""
    value = total / fights
    variance = (fights * squares - total**2) / (fights * (fights - 1)) if fights > 1 else value**2
    reach = _Z * sqrt(variance / fights)
    return Estimate(value, max(0.0, value - reach), value + reach)


def paired_change(total: int, squares: int, pairs: int, bound: float = float("inf")) -> Estimate:
    """The average of the differences within pairs, which cannot pass `bound` either way.

    The interval is Bonett and Price's: it counts two more pairs, one a point up and one a point down, so that a run
    in which few pairs differed, or none, claims no more than it has seen.
    """
    value, padded = total / pairs, pairs + 2
    centre = total / padded
    reach = _Z * sqrt((padded * (squares + 2) - total**2) / padded**3)
    return Estimate(value, max(-bound, min(value, centre - reach)), min(bound, max(value, centre + reach)))


def unpaired_change(before: Estimate, after: Estimate) -> Estimate:
    """Newcombe's interval, for shares whose trials do not come in pairs."""
    value = after.value - before.value
    down = hypot(after.value - after.low, before.high - before.value)
    up = hypot(after.high - after.value, before.value - before.low)
    return Estimate(value, value - down, value + up)


def margin(estimate: Estimate) -> float:
    """How far the interval reaches from the value, on its longer side."""
    return max(estimate.value - estimate.low, estimate.high - estimate.value)


def is_shown(change: Estimate) -> bool:
    """Whether the interval rules out that nothing changed."""
    return change.low > 0 or change.high < 0
