"""How a table wants its choices put to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

ALWAYS, NEVER = "always", "never"


class Preferences(NamedTuple):
    """How a table wants its choices put to it. A session that has none asks of each optional rule in turn.

    The `deciders` are asked how they defend, and nobody acts until they have answered a round's opening question.
    `standing` has, by combatant and then by rule, "always" or "never", and under "defends" the name of a defense.
    """

    deciders: Sequence[str]
    standing: Mapping[str, Mapping[str, str]]

    def answer_of(self, name: str, choice: str) -> str | None:
        return self.standing.get(name, {}).get(choice)
