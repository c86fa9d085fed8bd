"""A monster as its stat block has it, whichever layout or file it came from."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
ABILITY_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
CREATURE_TYPES = (
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
    "monstrosity", "ooze", "plant", "undead",
)  # fmt: skip

Section: TypeAlias = Literal["trait", "action", "bonus action", "reaction", "legendary action", "other"]

_PLAIN = str.maketrans(
    dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("*_\u00ad\u200b\ufeff", "")
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "＋": "+"}
)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class UnusableMonster(Exception):
    """The reason why no sheet can be made of one monster."""


class Feature(NamedTuple):
    """One named paragraph of a stat block. Its `name` has whatever stands in brackets, such as (Recharge 5-6)."""

    section: Section
    name: str
    text: str
    line: int

    @property
    def bare_name(self) -> str:
        return self.name.partition("(")[0].strip() or self.name


@dataclass
class Monster:
    """The parts of one stat block. `kind` is its line of size, type and alignment."""

    name: str
    line: int
    kind: str = ""
    armor_class: int | None = None
    hit_points: int | None = None
    speed: str = ""
    challenge: str = ""
    initiative: int | None = None
    abilities: dict[str, int] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    # Under resistant, immune and vulnerable: phrases such as "cold, fire" or "slashing from nonmagical attacks".
    defenses: dict[str, list[str]] = field(default_factory=dict)
    legendary_actions: int = 3
    features: list[Feature] = field(default_factory=list)
    # What no rule reads, such as its languages.
    notes: dict[str, str] = field(default_factory=dict)


def plain_text(text: str) -> str:
    """On one line, without the marks and look-alike characters that come with pasting."""
    return " ".join(_CONTROL.sub(" ", text.translate(_PLAIN)).split())


def modifier(score: int) -> int:
    return (score - 10) // 2
