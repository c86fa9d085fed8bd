"""The words of a typed line, and the names that they stand for. A unique prefix is enough."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, listing, nearest, one_letter_apart, unknown

V = TypeVar("V")

_WORD = re.compile(r'(?:"[^"]*"|[^\s",]|(?<=\d),(?=-?\d|t\d))+|,|"')
_PIECES = re.compile(r"\d+|[^\d_]+")
_LONGEST_NAME = 12


class Word(NamedTuple):
    text: str
    quoted: bool = False


class Words:
    def __init__(self, words: Iterable[Word]) -> None:
        self.left = list(words)

    @classmethod
    def of(cls, line: str) -> Words:
        line = re.sub(r"\s*=\s*", "=", line)
        line = re.sub(r"=(?:\w*\d,\s+(?=\d))+", lambda faces: "".join(faces[0].split()), line)
        texts = _WORD.findall(line)
        if '"' in texts:
            raise RoundkeeperError("a quote is never closed")
        return cls(Word(text.replace('"', ""), text.startswith('"') and text.endswith('"')) for text in texts)

    def __bool__(self) -> bool:
        return bool(self.left)

    @property
    def first(self) -> str:
        return self.left[0].text if self.left else ""

    def copy(self) -> Words:
        return Words(self.left)

    def take(self) -> str:
        return self.left.pop(0).text

    def rest(self) -> str:
        text = " ".join(word.text for word in self.left).replace(" ,", ",")
        self.left = []
        return text

    def skip(self, *fillers: str) -> bool:
        """Take the next word if it is one of these, in full."""
        found = bool(self.left) and not self.left[0].quoted and self.first.lower() in fillers
        del self.left[: int(found)]
        return found

    def number(self) -> int | None:
        return int(self.take()) if re.fullmatch(r"-?[0-9]{1,15}", self.first) else None

    def match(self, choices: Mapping[str, V], exactly: bool = False) -> V | None:
        """Take the words that name one of the choices. The most words win, and then a name that is typed in full."""
        names = {name: _pieces(name) for name in choices}
        for length in range(min(len(self.left), _LONGEST_NAME), 0, -1):
            text = " ".join(word.text for word in self.left[:length])
            typed = _pieces(text)
            found = [name for name in names if fold(name) == fold(text)]
            if not found and typed and not exactly:
                found = [name for name, pieces in names.items() if pieces == typed]
                found = found or [name for name, pieces in names.items() if _begins(typed, pieces)]
            meanings = list({choices[name]: name for name in reversed(found)}.items())[::-1]
            if len(meanings) > 1:
                raise RoundkeeperError(
                    f"'{text}' could be {listing(sorted(name for _, name in meanings))}; type more of it"
                )
            if meanings:
                del self.left[:length]
                return meanings[0][0]
        return None

    def name(self, kind: str, names: Iterable[str]) -> str:
        choices = {name: name for name in names}
        if found := self.match(choices):
            return found
        raise self.mistake(kind, choices)

    def mistake(self, kind: str, names: Iterable[str]) -> RoundkeeperError:
        names = list(names)
        if not self.left:
            return RoundkeeperError(f"say which {kind}{': ' + listing(names) if names else '; there is none'}")
        return RoundkeeperError(unknown(kind, self.misspelt(names), names))

    def misspelt(self, names: list[str]) -> str:
        """As many of the next words as look like one of the names."""
        starts = [" ".join(word.text for word in self.left[:length]) for length in (3, 2, 1)]
        slips = (text for text in starts if any(one_letter_apart(text, name) for name in names))
        return next(slips, None) or next((text for text in reversed(starts) if nearest(text, names)), self.first)

    def finish(self) -> None:
        if self.left:
            raise RoundkeeperError(f"did not understand '{self.rest()}' at the end of the line; `help` lists the forms")


def _pieces(name: str) -> list[str]:
    """`Goblin 2`, `goblin_2` and `goblin2` have the same pieces."""
    return _PIECES.findall(fold(name))


def _begins(typed: list[str], pieces: list[str]) -> bool:
    """A number must be whole: `Goblin 1` is not the start of `Goblin 12`. Words before a number may be left out."""
    if typed[-1].isdigit() and len(typed) > 1 and len(typed) < len(pieces) and pieces[-1].isdigit():
        pieces = [*pieces[: len(typed) - 1], pieces[-1]]
    return len(typed) <= len(pieces) and all(
        part == piece if part.isdigit() else piece.startswith(part) for part, piece in zip(typed, pieces, strict=False)
    )
