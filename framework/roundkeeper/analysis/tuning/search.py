"""The search for the value whose chance is nearest to the one wanted. It is told how the fights came out.

Every value is tried on the same dice. So a few fights tell how two neighbours differ, and only one value needs many,
to tell where they all lie.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise
from math import ceil, sqrt
from typing import NamedTuple, TypeAlias

from roundkeeper.analysis.running.common_dice import standing_out

# How many fights are wanted in all for each value. A value is known by its index in the list.
FightsWanted: TypeAlias = dict[int, int]

_SURVEYED = 9
_CONTENDERS = 3
# In standard errors. Many pairs are looked at, so one must stand well out to count.
_PLAIN = 3.5
# A handful of fights can come out alike by luck.
_FEWEST_TO_SHOW_NO_CHANGE = 20


class Outcomes(NamedTuple):
    """How one value's fights came out. `held` has a bit for each fight, which is set if the test held."""

    fights: int = 0
    held: int = 0

    def first(self, fights: int) -> int:
        return self.held & ((1 << fights) - 1)


class Search:
    """A search among `size` values for the one whose chance is nearest to `wanted`.

    It takes `unit` fights to know a chance to within `tolerance`, and the search may use `budget` fights in all.
    Values that are `in_order` are taken to change the chance gradually, so that most of them need no trying.
    """

    def __init__(self, size: int, in_order: bool, wanted: float, tolerance: float, unit: int, budget: int) -> None:
        self.trials: dict[int, Outcomes] = {}
        self.fights = 0
        self._size, self.in_order, self.wanted, self.tolerance = size, in_order, wanted, tolerance
        self._unit, self._budget = unit, budget
        points = min(size, _SURVEYED) if in_order else size
        self.survey = sorted({round(at * (size - 1) / max(1, points - 1)) for at in range(points)})
        self._few = max(1, min(ceil(unit / 12), budget // (2 * points)))

    def record(self, value: int, fights: int, held: int) -> None:
        before = self.trials.get(value, Outcomes())
        self.trials[value] = Outcomes(before.fights + fights, before.held | held << before.fights)
        self.fights += fights

    def orders(self) -> Iterator[FightsWanted]:
        """Yield the fights to play next. They must be recorded before more are asked for."""
        unit = self._unit
        yield dict.fromkeys(self.survey, self._few)
        yield from self._narrowed(self._few)
        yield from self._narrowed(unit // 4)
        # The last part of the budget is kept back in case the many fights move the answer.
        for kept_back in (self._budget - self.fights - unit, unit * 3 // 4, 0):
            if self._is_settled():
                return
            chances, best, anchor = self.chances(), self.best(), self._anchor()
            is_near = (
                self.trials[anchor].fights > unit // 2 and abs(chances[anchor] - chances[best]) < 3 * self.tolerance
            )
            anchor = anchor if is_near else best
            yield from self._afforded(
                {anchor: self.trials[anchor].fights + self._budget - self.fights - max(0, kept_back)}
            )
            yield from self._narrowed(unit // 2)

    def chances(self) -> dict[int, float]:
        """Each value's chance, corrected for how lucky its dice were. The value with most fights shows that luck."""
        anchor, found = self.trials[self._anchor()], {}
        for value, (fights, held) in sorted(self.trials.items()):
            shared = anchor.first(fights)
            own, theirs, both = (bits.bit_count() / fights for bits in (held, shared, held & shared))
            slope = (both - own * theirs) / (theirs * (1 - theirs)) if 0 < theirs < 1 else 0
            found[value] = min(1, max(0, own + slope * (anchor.held.bit_count() / anchor.fights - theirs)))
        return found

    def best(self) -> int:
        """If no value reaches the chance, an end of the range is chosen, unless another value is clearly nearer."""
        ranked = self._ranked()
        end = next((value for value in ranked if value in (0, self._size - 1)), ranked[0])
        is_beyond = self.in_order and self._size - 1 in self.trials and not self.crossings()
        return end if is_beyond and not self._trend(end, ranked[0]) else ranked[0]

    def crossings(self) -> list[tuple[int, int]]:
        """The pairs of neighbouring values that have the wanted chance between them, with the nearest pair first."""
        off = {value: chance - self.wanted for value, chance in self.chances().items()}
        pairs = [(a, b) for a, b in pairwise(off) if off[a] * off[b] <= 0]
        return sorted(pairs, key=lambda pair: min(abs(off[value]) for value in pair))

    def turns(self) -> tuple[tuple[int, int], tuple[int, int]] | None:
        """Two values between which the chance plainly rises and two between which it falls, if there are both."""
        trends = {pair: self._trend(*pair) for pair in combinations(sorted(self.trials), 2)}
        if not self.in_order or not trends or max(trends.values()) <= 0 or min(trends.values()) >= 0:
            return None
        return max(trends, key=trends.__getitem__), min(trends, key=trends.__getitem__)

    def changes_nothing(self) -> bool:
        anchor = self.trials[self._anchor()]
        is_alike = all(each.held == anchor.first(each.fights) for each in self.trials.values())
        return is_alike and self._few >= _FEWEST_TO_SHOW_NO_CHANGE

    def _anchor(self) -> int:
        return max(self.trials, key=lambda value: self.trials[value].fights)

    def _ranked(self) -> list[int]:
        chances = self.chances()
        return sorted(chances, key=lambda value: (abs(chances[value] - self.wanted), -self.trials[value].fights))

    def _trend(self, first: int, second: int) -> float:
        """How much likelier the second is, or 0 where that could be luck."""
        fights = min(self.trials[first].fights, self.trials[second].fights)
        before, after = (self.trials[value].first(fights) for value in (first, second))
        gained, lost = (after & ~before).bit_count(), (before & ~after).bit_count()
        return (gained - lost) / fights if abs(standing_out(gained, lost)) > _PLAIN else 0

    def _narrowed(self, fights: int) -> Iterator[FightsWanted]:
        """Try the values around the best one, and give its rivals this many fights, until the best stays the same."""
        while orders := list(self._afforded(self._gaps() or dict.fromkeys(self._contenders(), fights))):
            yield from orders

    def _gaps(self) -> FightsWanted:
        chances, best = self.chances(), self.best()
        gaps = self.crossings()[:2] or [
            pair for pair in pairwise(chances) if best in pair and 0 < best < self._size - 1
        ]
        return {
            (a + b) // 2: self._few for a, b in gaps if b - a > 1 and abs(chances[a] - chances[b]) > self.tolerance / 4
        }

    def _contenders(self) -> list[int]:
        if not self.in_order:
            return self._ranked()[:_CONTENDERS]
        return list(dict.fromkeys([self.best(), *(value for pair in self.crossings()[:1] for value in pair)]))

    def _afforded(self, wanted: Mapping[int, int]) -> Iterator[FightsWanted]:
        order, left = {}, self._budget - self.fights
        for value, fights in wanted.items():
            had = self.trials.get(value, Outcomes()).fights
            # A value with a handful of fights would only mislead.
            if (more := min(fights - had, left)) > 0 and had + more >= self._few:
                order[value], left = had + more, left - more
        if order:
            yield order

    def _is_settled(self) -> bool:
        """Whether more fights could change neither the value nor what is said of it."""
        chances, best = self.chances(), self.best()
        off = {value: abs(chance - self.wanted) for value, chance in chances.items()}
        doubt = _PLAIN * sqrt(max(chances[best] * (1 - chances[best]), 0.05) / self.trials[best].fights)
        if self.in_order and not self.crossings() and off[best] > self.tolerance + doubt:
            return True
        is_alone = all(off[other] - off[best] > 2 * doubt for other in off if other != best)
        return is_alone and abs(off[best] - self.tolerance) > doubt
