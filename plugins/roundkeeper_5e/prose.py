"""A cursor over the sentences of a stat block, and the phrases for damage and distance that all of them use."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from roundkeeper_5e.monster import UnusableMonster

DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant",
    "slashing", "thunder",
)  # fmt: skip
FEET = r"(\d{1,4})[ -]?(?:feet|foot|ft\b\.?)"
# Whoever the block is about, as in "the mummy lord".
MONSTER = r"(?:(?:the )?[\w'-]+(?: [\w'-]+){0,2}?)"

_DICE = r"\d{1,3} ?d ?\d{1,3}(?: ?[+-] ?\d{1,4}(?:d\d{1,3})?)*"
AMOUNT = rf"(?:\d{{1,4}} ?\((?:{_DICE})\)|{_DICE}|\d{{1,4}})"
_DAMAGE = rf"({AMOUNT}) ({'|'.join(DAMAGE_TYPES)}) damage"
_FEET_IN_A_ZONE = 30
_MOST_PHRASES = 500


class Damage(NamedTuple):
    """One part of a blow: its dice or number, and its type."""

    dice: str
    type: str


class Prose:
    """What remains to be read of one paragraph. Whatever is left at the end, or was passed over, is not played."""

    def __init__(self, text: str) -> None:
        self.rest = text
        self.has_gaps = False
        self._phrases = 0

    @property
    def is_all_read(self) -> bool:
        return not self.has_gaps and not self.rest.strip(" .,")

    def take(self, pattern: str) -> re.Match[str] | None:
        """Read this, if it comes next after any punctuation."""
        if found := _compiled(pattern).match(self.rest):
            self.rest = self.rest[found.end() :]
            self._phrases += 1
            if self._phrases > _MOST_PHRASES:
                raise UnusableMonster(f"one of its paragraphs has over {_MOST_PHRASES} phrases to play; shorten it")
        return found

    def sees(self, pattern: str) -> bool:
        """Whether the present sentence goes on with this."""
        return not self.rest.startswith(".") and bool(_compiled(pattern).match(self.rest))

    def take_damage(self) -> list[Damage]:
        """Read "7 (2d6) fire damage", with each part that "plus" adds to it."""
        parts: list[Damage] = []
        while found := self.take(f"(?:plus|and) {_DAMAGE}" if parts else _DAMAGE):
            parts.append(Damage(dice_of(found[1]), found[2].lower()))
        return parts


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"[ .,;]*(?:{pattern})(?!(?<=\w)\w)", re.IGNORECASE)


def dice_of(amount: str) -> str:
    """The dice of "7 (2d6)", and not their average."""
    return amount.rpartition("(")[2].rstrip(")").replace(" ", "").lower()


def zones(feet: str) -> int:
    return int(feet) // _FEET_IN_A_ZONE


def singular(name: str) -> str:
    """The form in which names are compared, since a block may call its "Claws" a "claw attack"."""
    return re.sub(r"s\b", "", name.lower().strip())
