"""Looking names up as people type them, and suggesting the one they meant."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

V = TypeVar("V")

TRUTHS = {"true": True, "false": False}
YES_OR_NO = TRUTHS | {"yes": True, "on": True, "no": False, "off": False}

# One character for one, so that a caret under the original text stays in place.
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u200b", " ")
    | dict.fromkeys("‘’′", "'")
    | dict.fromkeys("“”„″", '"')
    | {"×": "*", "÷": "/"}
)
_SEPARATORS = re.compile(r"[\s_-]+")
_KEY = re.compile(r"(?:(?<=mean ')|(?<![\w./\\'-]))[a-z]+(?:_[a-z]+)+(?![\w/\\-]|\.\w)")
# Suggestions look no further, so that many mistakes among many names do not take their product in time.
_MOST_COMPARED = 1_000
_MOST_MEASURED = 200
_MOST_LISTED = 12
_LONGEST_SHOWN = 200
# What character sheets write out, for games that know only the short name.
SHORT_NAMES = {"hit_points": "hp", "max_hit_points": "max hp", "armor_class": "ac", "armour_class": "ac"} | {
    name: name[:3] for name in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
}


def plain_characters(text: str) -> str:
    """Pasted dashes, quotes and spaces, as the keyboard characters that they look like."""
    return text.translate(_LOOK_ALIKES)


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which names are compared: letter case is ignored, and a space or `-` equals `_`."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFC", plain_characters(name)).strip().casefold())


class Names(MutableMapping[str, V]):
    """A mapping that finds a key however it is spelt, and keeps the first spelling."""

    def __init__(self, entries: Mapping[str, V] | Iterable[tuple[str, V]] = ()) -> None:
        self._entries: dict[str, tuple[str, V]] = {}
        self.update(entries)

    def __getitem__(self, name: str) -> V:
        return self._entries[fold(name)][1]

    def __setitem__(self, name: str, value: V) -> None:
        self._entries[fold(name)] = (self.spelling(name) or name, value)

    def __delitem__(self, name: str) -> None:
        del self._entries[fold(name)]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and fold(name) in self._entries

    def __iter__(self) -> Iterator[str]:
        return (spelling for spelling, _ in self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return repr(dict(self))

    def get(self, name: str, default: Any = None) -> Any:
        entry = self._entries.get(fold(name))
        return default if entry is None else entry[1]

    def spelling(self, name: str) -> str | None:
        """The name as it was first written, or None if it is unknown."""
        entry = self._entries.get(fold(name))
        return None if entry is None else entry[0]

    def similar(self, name: str) -> str | None:
        """The known name that is one letter from this unknown one, and so is probably meant."""
        slip = None if name in self else _slip(fold(name), islice(self._entries, _MOST_COMPARED))
        return None if slip is None else self._entries[slip][0]


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is probably a misspelling of."""
    from difflib import get_close_matches

    folded, spellings = fold(name), {fold(candidate): candidate for candidate in islice(known, _MOST_COMPARED)}
    match = folded if folded in spellings else _slip(folded, spellings)
    if match is None:
        match = next(iter(get_close_matches(folded[:80], islice(spellings, _MOST_MEASURED), 1, 0.7)), None)
    return None if match is None else spellings[match]


def one_letter_apart(first: str, second: str) -> bool:
    """Whether one letter added, dropped, changed or swapped with its neighbour turns one name into the other."""
    return _slip(fold(first), [fold(second)]) is not None


def _slip(folded: str, known: Iterable[str]) -> str | None:
    # One slip leaves a name's start or its end as it was, which rules most names out at once.
    kept = max(0, len(folded) // 2 - 1)
    start, end = folded[:kept], folded[len(folded) - kept :]
    likely = (each for each in known if each.startswith(start) or each.endswith(end))
    return next((each for each in likely if _one_edit(*sorted((folded, each), key=len))), None)


def _one_edit(short: str, long: str) -> bool:
    if short == long or len(long) - len(short) > 1 or len(long) < 3:
        return False
    at = next((index for index, pair in enumerate(zip(short, long, strict=False)) if pair[0] != pair[1]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return swapped or short[at + 1 :] == long[at + 1 :]


def listing(names: Iterable[str], joint: str = "or") -> str:
    """`a, b or c`, cut short when there are many."""
    shown = list(islice(names, _MOST_LISTED + 1))
    if len(shown) > _MOST_LISTED:
        return ", ".join(shown[:_MOST_LISTED]) + ", ..."
    return f"{', '.join(shown[:-1])} {joint} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def unknown(kind: str, name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A message for a name that was not found: the nearest known one, or else `otherwise`, or else the choices."""
    choices = list(islice(known, _MOST_COMPARED))
    message = f"unknown {kind} '{name[:_LONGEST_SHOWN]}'"
    if match := nearest(name, choices):
        return f"{message}; did you mean '{match}'?"
    if otherwise:
        return f"{message}; {otherwise}"
    return f"{message}; choose {listing(choices)}" if choices else message


def keys_as_words(message: str) -> str:
    """`max body` for `max_body`, which means the same. File names and what is quoted back to the user stay."""
    return _KEY.sub(lambda key: key[0].replace("_", " "), message)


def counted(number: int, noun: str) -> str:
    """`1 round`, `2 rounds`."""
    return f"{number:,} {noun if number == 1 else noun + 's'}"
