"""The little English grammar that the sentences of rules need."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

_BY_PERSON = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
_BY_TRUTH = re.compile(r"<([^<>|]*)\|([^<>|]*)>")


class Person(NamedTuple):
    """Whoever or whatever a sentence is about. "You" and "they" take the plural of a verb."""

    name: str
    possessive: str = ""
    is_plural: bool = False
    as_object: str = ""

    def fills(self, template: str, holds: bool = True, /, **parts: object) -> str:
        """The template with {who}, {whom}, {whose}, [singular|plural], <if it holds|if not> and its `parts` filled in.

        A template is always our own text. What a user wrote goes in as one of the `parts`.
        """
        template = _BY_TRUTH.sub(
            r"\1" if holds else r"\2", _BY_PERSON.sub(r"\2" if self.is_plural else r"\1", template)
        )
        whose = self.possessive or f"{self.name}'s"
        return template.format(who=self.name, whom=self.as_object or self.name, whose=whose, **parts)


YOU = Person("you", "your", is_plural=True)
THEY = Person("they", "their", is_plural=True, as_object="them")


def spaced(name: object) -> str:
    """A name as a person would write it: `max_body` is "max body"."""
    return " ".join(str(name).replace("_", " ").split())


def series(parts: Iterable[str], joint: str) -> str:
    """`a, b and c`. Unlike `listing`, it leaves nothing out."""
    *first, last = parts
    return f"{', '.join(first)} {joint} {last}" if first else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", '."', '!"', '?"')) else ".")


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
