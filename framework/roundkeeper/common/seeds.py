"""Checking that a seed for the dice is usable."""

from __future__ import annotations

from roundkeeper.common.errors import RoundkeeperError

# The most that a saved game holds. Python itself writes no number that is much longer.
_MOST_CHARACTERS = 3_999
_LOWEST, _HIGHEST = 1 - 10 ** (_MOST_CHARACTERS - 1), 10**_MOST_CHARACTERS - 1


def check_seed(seed: object) -> None:
    if isinstance(seed, int) and not _LOWEST <= seed <= _HIGHEST:
        raise RoundkeeperError("this seed is too long; use a shorter one, such as 7")
