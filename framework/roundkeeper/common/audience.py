"""Whom a piece of text is about, which decides whether the players may read it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol, TypeAlias

# Stands among the names where nobody can tell whom a text is about. It counts as someone hidden.
UNKNOWN = ""


class _Named(Protocol):
    """Anything with a name, such as a combatant."""

    name: str


# A combatant or its name, or several of them.
About: TypeAlias = _Named | str | Iterable[_Named | str]


def names_of(about: About) -> tuple[str, ...]:
    if isinstance(about, str) or not isinstance(about, Iterable):
        about = [about]
    return tuple(dict.fromkeys(each if isinstance(each, str) else each.name for each in about))


class TextAbout(str):
    """Text, such as a `source`, that knows whom it is about. Players do not see it while any of those is hidden.

    A `private` one gives facts of their sheets. `brief` is what may be said in its place to anyone.
    """

    about: tuple[str, ...]
    private: bool
    brief: str

    def __new__(cls, text: str, about: About = (), *, private: bool = False, brief: str = "") -> TextAbout:
        made = super().__new__(cls, text)
        made.about, made.private, made.brief = names_of(about), private, brief
        return made


def names_behind(text: object) -> tuple[str, ...]:
    """Whom the text is about. Plain text gives nobody."""
    return text.about if isinstance(text, TextAbout) else ()
