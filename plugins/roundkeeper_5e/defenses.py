"""Resistances, immunities and vulnerabilities, from a stat block's phrases into a sheet's lists."""

from __future__ import annotations

import re
from typing import Any

from roundkeeper_5e.outcomes import CONDITIONS
from roundkeeper_5e.prose import DAMAGE_TYPES

_SIMPLE = {name: name for name in (*DAMAGE_TYPES, *CONDITIONS, "exhaustion")} | {"unconscious": "asleep"}
_PHYSICAL = r"(?:(?:bludgeoning|piercing|slashing)(?:,? and |, | )){1,3}"
_NONMAGICAL = re.compile(
    rf"({_PHYSICAL})(?:damage )?from non-?magical (?:attacks|weapons)"
    r"(?: (?:that aren't|that are not|not made with) (silvered|adamantine)(?: weapons)?)?$"
)


def read_defense(phrase: str) -> tuple[list[Any], str]:
    """Gives the entries for the sheet, and the words that could not be read."""
    phrase, entries = phrase.lower().strip(" ."), list[Any]()
    if found := _NONMAGICAL.search(phrase):
        types = [name for name in DAMAGE_TYPES if name in found[1]]
        entries.append({"to": types, "unless": ["magical", *filter(None, [found[2]])]})
        phrase = phrase[: found.start()]
    # A condition at the end may cover all the physical types before it, so none of those is taken alone.
    limited = re.search(rf"(?:{_PHYSICAL}|\w+ )(?:from|while|in|\()", phrase)
    plain, unread = (phrase[: limited.start()], [phrase[limited.start() :]]) if limited else (phrase, [])
    words = [word for word in re.split(r",? and |, ?", plain.strip(", ")) if word.strip("- ") and word != "none"]
    unread += [word for word in words if word not in _SIMPLE]
    return [*(_SIMPLE[word] for word in words if word in _SIMPLE), *entries], ", ".join(unread)
