"""The distribution of one dice term. It does what throws.py does, for every way that the dice can fall."""

from __future__ import annotations

from collections import Counter
from functools import reduce
from itertools import takewhile
from typing import TypeAlias

from roundkeeper.dice.distributions import Calculator, Distribution, Pool
from roundkeeper.dice.throws import adjusted, selected
from roundkeeper.dice.tree import SELECTIONS, DiceTerm, Modifier

Modifiers: TypeAlias = tuple[Modifier, ...]

_ADDING_DICE = ("!", "!o")
_ADJUSTING = ("min", "max", "cs")


class TermOdds:
    """The odds of one kind of dice, for any count of them. Work is kept between counts, since `(1d20)d6` needs many."""

    def __init__(self, term: DiceTerm, calculator: Calculator) -> None:
        self._term = term
        self._calc = calculator
        self._face = calculator.faces(term.low, term.top)
        self._totals: dict[tuple[frozenset[tuple[Distribution, int]], Modifiers], Distribution] = {}
        self._worths: dict[tuple[Distribution, Modifiers], Distribution] = {}
        self._chains: dict[tuple[Modifier, Modifiers], Distribution] = {}

    def total(self, count: int) -> Distribution:
        if self._term.wild and count:
            return self._wild_total(count - 1)
        return self._total({self._face: count}, self._term.modifiers)

    def _wild_total(self, others: int) -> Distribution:
        mishap, explodes = Modifier("ro", self._term.low), (Modifier("!!", self._term.top),)
        if self._term.plain_one:
            return self._calc.added(self._worth(self._face, explodes), self._total({self._face: others}, ()))

        def total(is_mishap: bool) -> Distribution:
            if is_mishap:
                return self._total({self._face: others}, (Modifier("dh", 1),))
            wild = self._worth(self._part(self._face, mishap, False), explodes)
            return self._calc.added(wild, self._total({self._face: others}, ()))

        return self._calc.branched(self._fires(self._face, mishap), total)

    def _total(self, pool: Pool, modifiers: Modifiers) -> Distribution:
        """The total of the dice on the table, once these modifiers have had their turn."""
        pool = {kind: count for kind, count in pool.items() if count}
        key = frozenset(pool.items()), modifiers
        if key not in self._totals:
            self._totals[key] = self._work_out(pool, modifiers) if pool else self._calc.certain(0)
        return self._totals[key]

    def _work_out(self, pool: Pool, modifiers: Modifiers) -> Distribution:
        calc = self._calc
        if not any(modifier.kind in SELECTIONS for modifier in modifiers):
            # No die depends on another.
            return reduce(calc.added, (calc.repeated(self._worth(kind, modifiers), n) for kind, n in pool.items()))
        first, rest = modifiers[0], modifiers[1:]
        if first.kind in SELECTIONS:
            return self._after_selecting(pool, modifiers)
        if first.kind in _ADDING_DICE:
            return self._after_exploding(list(pool.items()), [], 0, first, rest)
        return self._total(_pool([(self._changed(kind, first), count) for kind, count in pool.items()]), rest)

    def _after_selecting(self, pool: Pool, modifiers: Modifiers) -> Distribution:
        selections = list(takewhile(lambda modifier: modifier.kind in SELECTIONS, modifiers))
        rest, everything = modifiers[len(selections) :], range(sum(pool.values()))
        ranks = reduce(selected, selections, everything)
        if not ranks or ranks == everything:
            return self._total(pool if ranks else {}, rest)
        if all(modifier.kind in _ADJUSTING for modifier in rest):
            return self._calc.kept_sum(pool, ranks, lambda value: reduce(adjusted, rest, value))
        # More dice are thrown after the choice, so each hand that may be kept is followed by itself.
        return self._calc.branched(
            self._calc.kept_values(pool, ranks),
            lambda hand: self._total({self._calc.certain(value): n for value, n in Counter(hand).items()}, rest),
        )

    def _after_exploding(
        self,
        unseen: list[tuple[Distribution, int]],
        seen: list[tuple[Distribution, int]],
        exploded: int,
        modifier: Modifier,
        rest: Modifiers,
    ) -> Distribution:
        """Follows each number of dice that may explode, kind by kind, and then each number that they may add."""
        calc = self._calc
        if not unseen:
            return self._after_adding(seen, exploded, modifier, rest)
        (kind, count), *others = unseen

        def with_firing(firing: int) -> Distribution:
            counts = ((True, firing), (False, count - firing))
            parts = [(self._part(kind, modifier, fires), number) for fires, number in counts if number]
            return self._after_exploding(others, seen + parts, exploded + firing, modifier, rest)

        return calc.branched(calc.repeated(self._fires(kind, modifier), count), with_firing)

    def _after_adding(
        self, dice: list[tuple[Distribution, int]], exploded: int, modifier: Modifier, rest: Modifiers
    ) -> Distribution:
        calc, face = self._calc, self._face
        if modifier.kind == "!o" or not self._firing_faces(modifier):
            return self._total(_pool([*dice, (face, exploded)]), rest)
        again, last = self._part(face, modifier, True), self._part(face, modifier, False)
        streak = calc.streak(calc.certain(1), len(again), len(face))
        return calc.branched(
            calc.repeated(streak, exploded),
            lambda more: self._total(_pool([*dice, (last, exploded), (again, more)]), rest),
        )

    def _worth(self, values: Distribution, modifiers: Modifiers) -> Distribution:
        """What one die adds to the total, together with the dice that it brings in."""
        if not modifiers:
            return values
        first, rest = modifiers[0], modifiers[1:]

        def worth(fires: bool) -> Distribution:
            own = self._worth(self._part(values, first, fires), rest)
            return self._calc.added(own, self._chain(first, rest)) if fires else own

        if (values, modifiers) not in self._worths:
            self._worths[values, modifiers] = (
                self._calc.branched(self._fires(values, first), worth)
                if first.kind in _ADDING_DICE
                else self._worth(self._changed(values, first), rest)
            )
        return self._worths[values, modifiers]

    def _chain(self, modifier: Modifier, rest: Modifiers) -> Distribution:
        """What the dice that follow one explosion are worth."""
        calc, face = self._calc, self._face
        if modifier.kind == "!o" or not self._firing_faces(modifier):
            return self._worth(face, rest)
        if (modifier, rest) not in self._chains:
            again, last = self._part(face, modifier, True), self._part(face, modifier, False)
            streak = calc.streak(self._worth(again, rest), len(again), len(face))
            self._chains[modifier, rest] = calc.added(streak, self._worth(last, rest))
        return self._chains[modifier, rest]

    def _changed(self, values: Distribution, modifier: Modifier) -> Distribution:
        """A die after a modifier that leaves it one die."""
        if modifier.kind in _ADJUSTING:
            return self._calc.mapped(values, lambda value: adjusted(value, modifier))

        def changed(fires: bool) -> Distribution:
            if not fires:
                return self._part(values, modifier, False)
            if modifier.kind == "!!":
                return self._calc.added(self._part(values, modifier, True), self._chain(modifier, ()))
            return self._face if modifier.kind == "ro" else self._part(self._face, modifier, False)

        return self._calc.branched(self._fires(values, modifier), changed)

    def _fires(self, values: Distribution, modifier: Modifier) -> Distribution:
        return self._calc.mapped(values, lambda value: int(modifier.fires_on(value)))

    def _firing_faces(self, modifier: Modifier) -> int:
        return self._fires(self._face, modifier).weights.get(1, 0)

    def _part(self, values: Distribution, modifier: Modifier, fires: bool) -> Distribution:
        return self._calc.given(values, lambda value: modifier.fires_on(value) == fires)


def _pool(dice: list[tuple[Distribution, int]]) -> Pool:
    pool: Counter[Distribution] = Counter()
    for kind, count in dice:
        pool[kind] += count
    return pool
