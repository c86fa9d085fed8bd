"""The words of a typed line, and the names that they stand for. A unique prefix is enough."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeAlias, TypeVar

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, listing, nearest, one_letter_apart, unknown

V = TypeVar("V")
Pieces: TypeAlias = tuple[str, ...]

_WORD = re.compile(r'(?:"[^"]*"|[^\s",]|(?<=\d),(?=-?\d|t\d))+|,|"')
_PIECES = re.compile(r"\d+|[^\d_]+")
_LONGEST_NAME = 12
_SHORTEST_LATER_WORD = 3
_ARTICLES = ("a", "an", "the", "his", "her", "its", "their")


def choosing(names: Iterable[str]) -> dict[str, str]:
    """Choices in which each name stands for itself."""
    return {name: name for name in names}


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
        return self._take_match(choices, () if exactly else (operator.eq, _begins))

    def starts_with(self, names: Iterable[str], exactly: bool = True) -> bool:
        """Whether one of the names comes next. Nothing is taken."""
        return self.copy().noun(choosing(names), exactly) is not None

    def noun(self, choices: Mapping[str, V], exactly: bool = False) -> V | None:
        """As `match`, for a thing: an article may come first, and a later word of its name will do."""
        attempts = [self]
        if len(self.left) > 1 and self.first.lower() in _ARTICLES and not self.copy().match(choices, exactly=True):
            attempts.insert(0, Words(self.left[1:]))
        for words in attempts:
            if found := words.match(choices, exactly) or (None if exactly else words.match_a_later_word(choices)):
                self.left = words.left
                return found
        return None

    def match_a_later_word(self, choices: Mapping[str, V]) -> V | None:
        return self._take_match(choices, (_is_within,))

    def _take_match(self, choices: Mapping[str, V], likenesses: Sequence[Callable[[Pieces, Pieces], bool]]) -> V | None:
        # A sign starts a modifier: `Orc -2` is not Orc 2.
        texts = list(takewhile(lambda text: not text.startswith(("+", "-", ",")), (word.text for word in self.left)))
        for length in range(min(len(texts), _LONGEST_NAME), 0, -1):
            text = " ".join(texts[:length])
            found, typed = [name for name in choices if fold(name) == fold(text)], _pieces(text)
            for alike in likenesses if typed else ():
                found = found or [name for name in choices if alike(typed, _pieces(name))]
            meanings = {choices[name]: name for name in reversed(found)}
            if len(meanings) > 1:
                raise RoundkeeperError(f"'{text}' could be {listing(sorted(meanings.values()))}; type more of it")
            if meanings:
                del self.left[:length]
                return next(iter(meanings))
        return None

    def name(self, kind: str, names: Iterable[str]) -> str:
        choices = choosing(names)
        if found := self.noun(choices):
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


@lru_cache(maxsize=4096)
def _pieces(name: str) -> Pieces:
    """`Goblin 2` and `goblin2` have the same pieces. So have `Éowyn` and `eowyn`, as a keyboard may lack É."""
    letters = (letter for letter in unicodedata.normalize("NFKD", fold(name)) if not unicodedata.combining(letter))
    return tuple(_PIECES.findall("".join(letters)))


def _is_within(typed: Pieces, pieces: Pieces) -> bool:
    """`bolt` for Lightning Bolt, `sword` for Longsword."""
    if typed[0].isdigit() or len(typed[0]) < _SHORTEST_LATER_WORD:
        return False
    later = any(_begins(typed, pieces[start:]) for start in range(1, len(pieces)))
    return later or (len(typed) == 1 and len(typed[0]) > _SHORTEST_LATER_WORD and "".join(pieces).endswith(typed[0]))


def _begins(typed: Pieces, pieces: Pieces) -> bool:
    """A number must be whole: `Goblin 1` is not the start of `Goblin 12`. Words before a number may be left out."""
    if typed[-1].isdigit() and len(typed) > 1 and len(typed) < len(pieces) and pieces[-1].isdigit():
        pieces = (*pieces[: len(typed) - 1], pieces[-1])
    return len(typed) <= len(pieces) and all(
        part == piece if part.isdigit() else piece.startswith(part) for part, piece in zip(typed, pieces, strict=False)
    )
