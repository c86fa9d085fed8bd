"""How stat blocks write die codes, labels, attributes and lists."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from roundkeeper import Ruleset

LONGEST_NAME = 6

CODE = r"\d{1,2}[dD]6?(?![^\W_])(?:\s?[+-]\s?\d{1,2}(?!\w))?"
STAT = re.compile(rf"(?<![\w+/])(?<!\+ )(?<!\s-){CODE}")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
ALL_STATS = re.compile(
    r"\ball (?:other )?(?P<of>(?:stats|attributes|skills)(?:(?: and | & |/)(?:stats|attributes|skills))?)"
    rf"(?: are)?(?: at)?:?\s(?P<code>{CODE})(?:[,;.]?\s(?:except|but)(?: for)?\b:?)?",
    re.IGNORECASE,
)
# `+1D energy` goes on from the item before it, and a line that ends so has come to the end of its item.
_MODIFIER = r"[+-]\d{1,2}(?:[dD](?:\+\d)?)?"
_ENDS_AN_ITEM = re.compile(
    rf"(?:[ ,]{_MODIFIER}(?: [a-z]+){{1,2}}|{CODE}(?: damage| physical| energy| stun)?)\Z", re.IGNORECASE
)
_STARTS_AN_ITEM = re.compile(
    r"(?!(?:physical|energy|damage|stun|and|to|vs)\b(?! [a-z]+ ?[:(]))(?:\d+x? )?[^\W\d]", re.IGNORECASE
)
_GOES_ON = re.compile(rf"[,;]\s(?:{_MODIFIER}(?!\w)|damage:? (?:str|\+?\d))", re.IGNORECASE)
_POINTS = r"(?:character|fate|force|dark side|body|hero)\spoints?|move|cp|fp|dsp"
_GEAR = r"equipment|gear|weapons?|armou?r"
_SKILLS = r"(?:(?:special|force) )?skills|attributes|stats"
_PROSE = (
    r"name|type|species|gender|sex|age|height|weight|size|capsule|description|background|personality|objectives|quote"
    r"|notes?|source|special\sabilit(?:y|ies)|natural abilities|story factors|(?:force )?powers|(?:dis)?advantages"
    r"|force[ -]sensitive|wound levels|strength damage|physical description"
)
LABEL = re.compile(
    rf"(?:^|(?<=[\d.,;)] )|(?<=\byes )|(?<=\bno ))(?:(?P<points>{_POINTS})(?: ?: ?| (?=\d+\b))"
    rf"|(?:(?P<gear>{_GEAR})|(?P<skills>{_SKILLS})|(?P<prose>{_PROSE}))(?: ?[:?]+ ?|$))",
    re.IGNORECASE | re.MULTILINE,
)


class Piece(NamedTuple):
    """A piece of the pasted text, with the number of the line where it starts."""

    line: int
    text: str

    def cut(self, start: int, end: int | None = None) -> Piece:
        part = self.text[start:end]
        start += len(part) - len(part.lstrip(" \n,;.:"))
        return Piece(self.line + self.text.count("\n", 0, start), part.strip(" \n,;.:"))

    @property
    def flat(self) -> str:
        return " ".join(self.text.split())


def attribute_named(ruleset: Ruleset, word: str) -> str | None:
    """The attribute of this name, or the only one that it is short for, as DEX and Mech are."""
    word = word.lower().rstrip(".")
    known: list[str] = ruleset.options["attributes"]
    fitting = [name for name in known if name.lower() == word]
    fitting = fitting or [name for name in known if len(word) > 2 and name.lower().startswith(word)]
    return fitting[0] if len(fitting) == 1 else None


def blotted(text: str) -> str:
    """The text with what is in brackets blotted out, at the same length."""
    return _BRACKETS.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)


def parts_of(piece: Piece) -> Iterator[Piece]:
    """Parted by commas and full stops, and by the line breaks that are no mere wrapping."""
    text, start = blotted(piece.text), 0
    for mark in re.finditer(r"[,;](?!\d{3}\b)|(?<=[\d)D])\.(?=\s)|\n\n|(?<=\)) and |\n|\Z", text):
        if _GOES_ON.match(text, mark.start()):
            continue
        is_complete = _ENDS_AN_ITEM.search(text, max(start, mark.start() - 40), mark.start())
        if (
            mark[0] == "\n"
            and text[mark.start() - 1 : mark.start()] != ")"
            and not (is_complete and _STARTS_AN_ITEM.match(text, mark.end()))
        ):
            before = text[start : mark.start()]
            shares_its_line = start > 0 and text[start - 1] != "\n" and "\n" not in before.lstrip("\n")
            if not text[mark.end() : mark.end() + 1].isupper() or shares_its_line:
                continue
        if (part := piece.cut(start, mark.start())).text:
            yield part
        start = mark.end()


def die_code(text: str) -> str:
    """In one spelling. Pips alone are written 0D+1, since a plain number would be warned about."""
    code = re.sub(r"\s", "", text).upper().replace("D6", "D")
    return code if "D" in code else f"0D+{code}"


def words_of(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", name.lower())]
