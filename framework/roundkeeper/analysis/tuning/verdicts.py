"""Judging what a search has found, and saying it in words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from roundkeeper.analysis import wording
from roundkeeper.analysis.comparing.typed_values import value_text
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.tuning.search import Search
from roundkeeper.engine.encounter import Setup

REACHED, OUT_OF_REACH, JUMPS, NO_EFFECT = "reached", "out of reach", "jumps", "no effect"


def goal_in_words(setup: Setup, question: str | None) -> str:
    """The words that follow "the chance", such as "that party wins"."""
    if question:
        return f"of '{question}'"
    return f"that {setup.players_side} {'completes it' if setup.adventure else 'wins'}"


@dataclass(frozen=True)
class Verdict:
    """A judgement of whether a search reached the wanted chance, and if not, why."""

    search: Search
    key: str
    values: Sequence[Any]
    why_alike: Callable[[], str]

    def is_reached(self, checked: float, checks: int) -> bool:
        """This is judged by all of the value's fights, those of the search as well as those of the check."""
        best = self.search.best()
        searched = self.search.trials[best].fights
        pooled = (self.search.chances()[best] * searched + checked * checks) / (searched + checks)
        # Between two values that are as good as alike, the wanted chance is there whatever the check's luck.
        return abs(pooled - self.search.wanted) <= self.search.tolerance or self._step() <= self.search.tolerance

    def outcome(self, reached: bool) -> str:
        if self.search.changes_nothing() and 0 < self.search.chances()[self.search.best()] < 1:
            return NO_EFFECT
        return REACHED if reached else JUMPS if self.search.crossings() else OUT_OF_REACH

    def in_words(self, outcome: str | None, goal: str, chance: Estimate | None) -> str:
        setting, wanted = f"{self.key} = {self._text(self.search.best())}", f"{self.search.wanted * 100:g}%"
        if outcome is None or chance is None:
            return f"So far, {setting} comes nearest to {wanted}. It has not been checked in full."
        found = f"the chance {goal} is {wording.chance(chance)}, on fresh dice."
        if outcome == NO_EFFECT:
            return f"{self.key} changed no result: {self.why_alike()}. Vary something else. As it is, {found}"
        if outcome == REACHED:
            told = [f"{setting} comes nearest to {wanted}: {found}"]
        elif outcome == JUMPS:
            told = [self._jump(wanted), f"The nearest is {setting}: {found}", "Keep it, and tune something finer."]
        else:
            side = "above" if self.search.chances()[self.search.best()] > self.search.wanted else "below"
            told = [
                f"{wanted} is out of reach: every value tried stays {side} it.",
                f"The nearest is {setting}: {found}",
            ]
            told.append("Try other values, or vary something else.")
        if turns := self.search.turns():
            rise, fall = (" to ".join(map(self._text, pair)) for pair in turns)
            told.append(f"The trend is not one-way: the chance rises from {rise} and falls from {fall}.")
            told.append("Values that were not tried may do as well, or better.")
        return " ".join(told)

    def _step(self) -> float:
        """The gap between the chances of the two values that lie on either side of the wanted chance."""
        chances = self.search.chances()
        return min((abs(chances[a] - chances[b]) for a, b in self.search.crossings()[:1]), default=1)

    def _jump(self, wanted: str) -> str:
        chances = self.search.chances()
        above = min((at for at in chances if chances[at] >= self.search.wanted), key=chances.__getitem__)
        below = max((at for at in chances if chances[at] <= self.search.wanted), key=chances.__getitem__)
        pair = self.search.crossings()[0] if self.search.in_order else (below, above)
        first, second = (f"{chances[at]:.0%} at {self._text(at)}" for at in pair)
        return f"No value gives {wanted}: the chance jumps over it, from about {first} to {second}."

    def _text(self, at: int) -> str:
        return value_text(self.values[at])
