"""Distributions, and arithmetic on them. icepool does the work, and this module first estimates what it will cost."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import icepool  # type: ignore[import-untyped, unused-ignore]

from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.kept_dice import kept_weights

T = TypeVar("T")

# Prices are about microseconds. They are counted, not timed, so that every machine refuses the same formulas.
_BUDGET = 4_000_000
_PER_DISTRIBUTION = 40
_PER_OUTCOME = 5
_PER_PAIR = 0.3
_PER_CHECKED_PAIR = 0.7
_PER_FRACTION_PAIR = 8
_PER_POOL_STEP = 8

# Only an explosion makes a distribution endless. From then on, outcomes rarer than this are left out.
NEGLIGIBLE = 1e-20
_TRIMMED_WEIGHT = 2**120
# How many standard deviations of a long sum are not negligible.
_TRIMMED_SPREADS = 18


class Distribution:
    """The distribution of a roll: each outcome with a whole weight.

    At most `left_out` of the chance has been cut off.
    """

    def __init__(self, die: Any, left_out: float = 0.0) -> None:
        self.die = die
        self.left_out = left_out
        self.weights: dict[Any, int] = dict(die.items())
        self.whole_weight: int = die.denominator()
        self.bits = self.whole_weight.bit_length()
        self.least, self.most = die.min_outcome(), die.max_outcome()

    @cached_property
    def is_whole(self) -> bool:
        return all(isinstance(outcome, int) for outcome in self.weights)

    @cached_property
    def mean(self) -> float:
        return self._moment(1) / self.whole_weight

    @cached_property
    def spread(self) -> float:
        return math.sqrt((self._moment(2) * self.whole_weight - self._moment(1) ** 2) / self.whole_weight**2)

    def _moment(self, power: int) -> int:
        return sum(outcome**power * weight for outcome, weight in self.weights.items())

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.weights.items()))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and (self.weights, self.left_out) == (other.weights, other.left_out)

    def __len__(self) -> int:
        return len(self.weights)


# How many dice there are of each kind.
Pool: TypeAlias = Mapping[Distribution, int]


def too_much_work() -> FormulaError:
    return FormulaError("the exact odds of this would take more than a few seconds; use fewer or smaller dice")


class Calculator:
    """The arithmetic on the distributions of one formula, within a budget of work. All its operands are independent."""

    def __init__(self) -> None:
        self._left: float = _BUDGET
        self._repeats: dict[tuple[Distribution, int], Distribution] = {}

    def _expect(self, price: float) -> None:
        """Refuse now if work that is still to come will not fit."""
        if price > self._left:
            raise too_much_work()

    def _pay(self, price: float) -> None:
        self._expect(price)
        self._left -= price + _PER_DISTRIBUTION

    def paced(self, items: Collection[T]) -> Iterator[T]:
        """Yield items that each cost about the same work.

        Refuse as soon as two of them show that the rest will not fit.
        """
        earlier = 0.0
        for done, item in enumerate(items, 1):
            before = self._left
            yield item
            latest = before - self._left
            self._expect(min(earlier, latest) * (len(items) - done) * 0.7)
            earlier = latest

    def weighted(self, weights: Mapping[Any, int], left_out: float = 0.0) -> Distribution:
        self._pay(len(weights) * _PER_OUTCOME)
        return Distribution(icepool.Die({outcome: weight for outcome, weight in weights.items() if weight}), left_out)

    def certain(self, outcome: Any) -> Distribution:
        return self.weighted({outcome: 1})

    def faces(self, low: int, top: int) -> Distribution:
        self._expect((top - low) * _PER_OUTCOME * 2)
        return self.weighted(dict.fromkeys(range(low, top + 1), 1))

    def given(self, chances: Distribution, test: Callable[[Any], bool]) -> Distribution:
        """The outcomes that pass the test. What was left out is counted where the test's own chance is."""
        self._pay(len(chances))
        return self.weighted({outcome: weight for outcome, weight in chances.weights.items() if test(outcome)})

    def mapped(self, chances: Distribution, change: Callable[[Any], Any]) -> Distribution:
        self._pay(len(chances) * (1 if chances.is_whole else _PER_FRACTION_PAIR))
        weights: dict[Any, int] = {}
        for outcome, weight in chances.weights.items():
            changed = change(outcome)
            weights[changed] = weights.get(changed, 0) + weight
        return self.weighted(weights, chances.left_out)

    def combined(
        self,
        left: Distribution,
        right: Distribution,
        operation: Callable[[Any, Any], Any],
        outcomes: int,
        divides: bool = False,
    ) -> Distribution:
        """The distribution of an operation on two rolls. `outcomes` is the most outcomes that the result can have."""
        whole = left.is_whole and right.is_whole and not divides
        each = _PER_FRACTION_PAIR if not whole else _PER_PAIR if operation is operator.add else _PER_CHECKED_PAIR
        pairs = len(left) * len(right)
        self._pay(pairs * (each + _multiplying(left.bits, right.bits)))
        self._pay(min(pairs, outcomes) * _PER_OUTCOME * (1 if whole else _PER_FRACTION_PAIR))
        return self._trimmed(left.die.binary_operator(right.die, operation), left.left_out + right.left_out)

    def added(self, left: Distribution, right: Distribution) -> Distribution:
        """The sum of two rolls of whole numbers."""
        return self.combined(left, right, operator.add, left.most - left.least + right.most - right.least + 1)

    def repeated(self, chances: Distribution, times: int) -> Distribution:
        """The sum of so many such rolls. Halving keeps the stack shallow, where icepool's own sum overflows it."""
        if times <= 1:
            return chances if times else self.certain(0)
        if (chances, times) not in self._repeats:
            part = 1 if (chances, times - 1) in self._repeats else times // 2
            self._expect(_price_of_halves(chances, part))
            self._repeats[chances, times] = self.added(
                self.repeated(chances, part), self.repeated(chances, times - part)
            )
        return self._repeats[chances, times]

    def branched(self, chances: Distribution, then: Callable[[Any], Distribution]) -> Distribution:
        """Roll, and then roll whatever the outcome calls for."""
        branches = [then(outcome) for outcome in self.paced(chances.weights)]
        if len(branches) == 1 and not chances.left_out:
            return branches[0]
        weights = list(chances.weights.values())
        bits = chances.bits + max(branch.bits for branch in branches)
        self._pay(sum(len(branch) * (1 + _multiplying(bits, bits)) + _PER_OUTCOME for branch in branches))
        self._pay(len(set().union(*(branch.weights for branch in branches))) * _PER_OUTCOME)
        left_out = sum(w / chances.whole_weight * branch.left_out for w, branch in zip(weights, branches, strict=True))
        return self._trimmed(
            icepool.Die([branch.die for branch in branches], times=weights), chances.left_out + left_out
        )

    def streak(self, each: Distribution, goes_on: int, out_of: int) -> Distribution:
        """The sum of a run of rolls, in which each next one, the first too, happens `goes_on` times in `out_of`.

        The binary digits of such a run's length are independent, so a run of hundreds takes a handful of sums.
        """
        longest = math.log(NEGLIGIBLE) / math.log(goes_on / out_of)
        self._expect(longest / 4 * abs(each.mean) * _TRIMMED_SPREADS * each.spread * math.sqrt(longest / 4) * _PER_PAIR)
        total = self.certain(0)
        block = Distribution(each.die, each.left_out + NEGLIGIBLE)
        on, whole = goes_on * _TRIMMED_WEIGHT // out_of, _TRIMMED_WEIGHT
        while on / whole >= NEGLIGIBLE:
            digit = self.weighted({0: whole, 1: on})
            total = self.added(total, self.branched(digit, [self.certain(0), block].__getitem__))
            on = on * on // whole
            if on / whole >= NEGLIGIBLE:
                block = self.added(block, block)
        return Distribution(total.die, total.left_out + NEGLIGIBLE)

    def kept_sum(self, pool: Pool, ranks: range, worth: Callable[[int], int]) -> Distribution:
        """What the dice of these ranks, counted from the lowest, are worth together."""
        worths = {value: worth(value) for kind in pool for value in kind.weights}
        span = max(worths.values()) - min(worths.values())
        sums = min(len(ranks) * span + 1, math.comb(len(ranks) + len(worths) - 1, len(ranks)))
        self._pay(_price_of_pool(pool, ranks, sums) + sums * _PER_OUTCOME)
        return self._trimmed(icepool.Die(_kept(pool, ranks, worths.__getitem__)), _left_out(pool))

    def kept_values(self, pool: Pool, ranks: range) -> Distribution:
        """The dice of these ranks, as sorted tuples."""
        values = len({value for kind in pool for value in kind.weights})
        hands = math.prod(math.comb(count + len(kind) - 1, count) for kind, count in pool.items())
        hands = min(hands, math.comb(len(ranks) + values - 1, len(ranks)), _BUDGET)
        self._pay(_price_of_pool(pool, ranks, hands) + hands * _PER_OUTCOME * (len(ranks) + 1))
        kept = _kept(pool, ranks, lambda value: (value,))
        return Distribution(
            icepool.Die({tuple(sorted(hand)): weight for hand, weight in kept.items()}), _left_out(pool)
        )

    def _trimmed(self, die: Any, left_out: float) -> Distribution:
        """Keep an endless distribution small, by dropping negligible outcomes and rounding weights to a fixed size."""
        if not left_out:
            return Distribution(die)
        whole, least = die.denominator(), NEGLIGIBLE * _TRIMMED_WEIGHT
        scaled = ((outcome, weight * _TRIMMED_WEIGHT // whole) for outcome, weight in die.items())
        weights = {outcome: weight for outcome, weight in scaled if weight >= least}
        cut = _TRIMMED_WEIGHT - sum(weights.values())
        weights[max(weights, key=weights.__getitem__)] += cut
        return self.weighted(weights, left_out + cut / _TRIMMED_WEIGHT)


def _multiplying(bits: float, other_bits: float) -> float:
    return bits * other_bits / 600_000 + (bits + other_bits) / 4_000


def _price_of_halves(chances: Distribution, times: int) -> float:
    """A low guess at adding the sum of so many rolls to itself."""
    outcomes: float = times * (len(chances) - 1) + 1
    bits = times * math.log2(chances.whole_weight)
    if chances.left_out:
        outcomes = min(outcomes, _TRIMMED_SPREADS * chances.spread * math.sqrt(times) + 1)
        bits = _TRIMMED_WEIGHT.bit_length()
    return outcomes**2 * (_PER_PAIR + _multiplying(bits, bits)) if times > 1 else 0


def _price_of_pool(pool: Pool, ranks: range, results: int) -> float:
    """A high guess at going through the values from one end, trying every number of dice that could show each."""
    dice = sum(pool.values())
    values = {value for kind in pool for value in kind.weights}
    loose = {kind: count for kind, count in pool.items() if len(kind) > 1}
    overlapping = sum(map(len, loose)) > len({value for kind in loose for value in kind.weights})
    # It stops at the last die kept, but dice of several kinds have many more ways of getting there.
    depth = dice if overlapping else min(dice - ranks.start, ranks.stop)
    bits = sum(kind.bits * count for kind, count in pool.items())
    price = len(values) ** 2 * (1.3 + 0.2 * depth)
    for value in values:
        counts = [count for kind, count in loose.items() if kind.least <= value <= kind.most]
        states = min(math.prod(min(count, depth) for count in counts), _BUDGET)
        tries = min(math.prod(count + 1 for count in counts), _BUDGET)
        price += states * tries * (_PER_POOL_STEP * len(pool) + dice / 50 + _multiplying(bits, bits) / 4)
        price += states * (min(states, tries) + 1) / 2 * results / 4 * (0.5 + _multiplying(bits, bits) / 8)
        if price > _BUDGET:
            break
    return price


def _kept(pool: Pool, ranks: range, worth: Callable[[int], Any]) -> dict[Any, int]:
    return kept_weights([kind.weights for kind in pool], list(pool.values()), ranks, worth)


def _left_out(pool: Pool) -> float:
    return sum(kind.left_out * count for kind, count in pool.items())
