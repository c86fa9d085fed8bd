"""The words of a typed line, and the names that they stand for. A unique prefix is enough."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, TypeAlias, TypeVar

from anyascii import anyascii

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, listing, nearest, one_letter_apart, plain_characters, unknown
from roundkeeper.session.parser.readings import Readings

V = TypeVar("V")
Pieces: TypeAlias = tuple[str, ...]

_WORD = re.compile(r'(?:"[^"]*"|[^\s",]|(?<=\d),(?=-?\d|t\d))+|,|"')
_PIECES = re.compile(r"[0-9]+|[a-z]+")
_SIGNS = re.compile('["=“”„″]')
# Characters of Unicode's private use area stand in for signs that are part of a name.
_DISGUISED, _UNDISGUISED = str.maketrans('"=', "\ue000\ue001"), str.maketrans("\ue000\ue001", '"=')
_LONGEST_GUESS = 12
_SHORTEST_LATER_WORD = 3
_ARTICLES = ("a", "an", "the", "his", "her", "its", "their")


def choosing(names: Iterable[str]) -> dict[str, str]:
    """Choices in which each name stands for itself."""
    return {name: name for name in names}


class Word(NamedTuple):
    """One word of a line, or several that stood in quotes."""

    text: str
    quoted: bool = False


class Words:
    """The words of a line that have not been read yet.

    `guesses` counts the words that were taken for something that they only begin or resemble.
    """

    def __init__(self, words: Iterable[Word], readings: Readings | None = None, guesses: int = 0) -> None:
        self.left = list(words)
        self.guesses = guesses
        self._readings = readings

    @classmethod
    def of(cls, line: str, names: Iterable[str] = (), readings: Readings | None = None) -> Words:
        """Quotes and `=` are no more than letters where they stand in one of the `names`."""
        for name in sorted((plain_characters(name) for name in names if _SIGNS.search(name)), key=len, reverse=True):
            whole = r"(?<![^\s,\"])" + r"\s+".join(map(re.escape, name.split())) + r"(?!\w)"
            line = re.sub(whole, lambda found: found[0].translate(_DISGUISED), line, flags=re.IGNORECASE)
        line = re.sub(r"\s*=\s*", "=", line)
        line = re.sub(r"=(?:\w*\d,\s+(?=\d))+", lambda faces: "".join(faces[0].split()), line)
        texts = _WORD.findall(line)
        if '"' in texts:
            raise RoundkeeperError("a quote is never closed")
        return cls(
            (Word(text.replace('"', ""), text.startswith('"') and text.endswith('"')) for text in texts), readings
        )

    def __bool__(self) -> bool:
        return bool(self.left)

    @property
    def first(self) -> str:
        return self.left[0].text if self.left else ""

    def copy(self) -> Words:
        return Words(self.left, self._readings, self.guesses)

    def go_to(self, ahead: Words) -> None:
        """Go on from where a copy has got to."""
        self.left, self.guesses = ahead.left, ahead.guesses

    def take(self) -> str:
        return self.left.pop(0).text.translate(_UNDISGUISED)

    def rest(self) -> str:
        text = " ".join(word.text for word in self.left).replace(" ,", ",").translate(_UNDISGUISED)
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
            attempts.insert(0, Words(self.left[1:], self._readings, self.guesses))
        for words in attempts:
            if found := words.match(choices, exactly) or (None if exactly else words.match_a_later_word(choices)):
                self.go_to(words)
                return found
        return None

    def either(self, *meanings: V) -> V:
        """Each makes a reading of the line, so that the GM is asked."""
        return meanings[self._readings.pick(len(meanings)) if self._readings else 0]

    def match_a_later_word(self, choices: Mapping[str, V]) -> V | None:
        return self._take_match(choices, (_is_within,))

    def one_of(self, choices: Mapping[str, V]) -> V | None:
        """As `noun`. Where several names fit, as `Orc` and `Orc 2` do, each makes a reading of the line."""
        if self._readings is None:
            return self.noun(choices)
        fits = self._whole_names(choices)
        ways: list[tuple[Words, V | RoundkeeperError]] = []
        for length in range(min(len(self.left), max([_LONGEST_GUESS, *fits])), 0, -1):
            ahead, rest = Words(self.left[:length], self._readings, self.guesses), self.left[length:]
            try:
                found = ahead.noun(choices)
            except RoundkeeperError as error:
                ways += [] if ways else [(self, error)]
                continue
            if found is not None and not ahead:
                ways.append((Words(rest, self._readings, ahead.guesses), found))
        if not ways:
            return None
        ahead, meaning = ways[self._readings.pick(len(ways))]
        if isinstance(meaning, RoundkeeperError):
            raise meaning
        self.go_to(ahead)
        return meaning

    def _nameable(self) -> list[str]:
        """The next words that one name could span. What stands in quotes is a whole name: `"Orc" 2` is not Orc 2."""
        unquoted = [word.text for word in takewhile(lambda word: not word.quoted, self.left)]
        return unquoted or [word.text for word in self.left[:1]]

    def _whole_names(self, choices: Iterable[str]) -> dict[int, list[str]]:
        """The names that the next words spell in full, by how many words they take."""
        texts = self._nameable()
        typed = _spelling(" ".join(texts).translate(_UNDISGUISED))
        found: dict[int, list[str]] = {}
        for name in (name for name in choices if typed.startswith(_spelling(name))):
            for length in range(1, len(texts) + 1):
                text = " ".join(texts[:length]).translate(_UNDISGUISED)
                if len(_spelling(text)) >= len(_spelling(name)):
                    # A sign starts a modifier: `Orc -2` is not Orc 2.
                    if _spelling(text) == _spelling(name) and _signed_words(text) <= _signed_words(name):
                        found.setdefault(length, []).append(name)
                    break
        return found

    def _take_match(self, choices: Mapping[str, V], likenesses: Sequence[Callable[[Pieces, Pieces], bool]]) -> V | None:
        whole = self._whole_names(choices)
        texts = list(takewhile(lambda text: not text.startswith(("+", "-", ",")), self._nameable()))
        for length in range(max([min(len(texts), _LONGEST_GUESS) if likenesses else 0, *whole]), 0, -1):
            text = " ".join(texts[:length])
            found, typed = whole.get(length, []), _pieces(text) if length <= len(texts) else ()
            for alike in likenesses if typed and _pieces(texts[length - 1]) else ():
                found = found or [name for name in choices if alike(typed, _pieces(name))]
            meanings = {choices[name]: name for name in reversed(found)}
            if len(meanings) > 1:
                raise RoundkeeperError(f"'{text}' could be {listing(sorted(meanings.values()))}; type more of it")
            if meanings:
                self.guesses += 0 if length in whole else length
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


@lru_cache(maxsize=8192)
def _spelling(name: str) -> str:
    """As names are compared, with no heed of the spaces around a comma."""
    return re.sub("_?,_?", ",", fold(name))


def _signed_words(text: str) -> int:
    return len(re.findall(r"(?<![^\s,])[+-]", plain_characters(text)))


@lru_cache(maxsize=4096)
def _pieces(name: str) -> Pieces:
    """`Goblin 2` and `goblin2` have the same pieces. So have `Łucja (Red)` and `lucja red`, as people type plainly."""
    return tuple(_PIECES.findall(anyascii(fold(name).translate(_UNDISGUISED)).lower().replace("'", "")))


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
