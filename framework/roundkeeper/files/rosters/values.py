"""From the text of a cell to the values that a sheet written in YAML would have."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import YES_OR_NO, plain_characters
from roundkeeper.files.rosters.cells import CellPlace
from roundkeeper.files.yaml.reader import Unquoted, read_text
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import located, plain

_TICKS = YES_OR_NO | dict.fromkeys(("y", "x", "✓", "✔", "☑"), True) | dict.fromkeys(("n", "☐"), False)
# East Asian keyboards type these in place of ASCII.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_NOTHING = re.compile(r"-{1,3}|n/a", re.IGNORECASE)
_WHOLE = re.compile(r"(0|-?[1-9][0-9]{0,11})(?:[.,]00?)?")
_WITH_ITS_MODIFIER = re.compile(r"([0-9]{1,2}) ?\([-+]?[0-9]{1,2}\)")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,20})?[eE]\+?0?[0-9]")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_MARKS = re.compile(r"[,;\r\n(\[{}\])]")
# Melee: 3, Melee (3), First Aid 3D + 1, Melee Skilled
_PAIRS = [
    re.compile(form) for form in (r"(.+) ?[:=] ?(.+)", r"(.+?) ?\((.+)\)", r"(.+?) ([-+]?[0-9].*)", r"(.+) ([^\W\d]+)")
]
_LONGEST_PAIR = 200


def stands_for_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(plain_characters(text)))


def note(text: str) -> str | int:
    """Text stays text, 007 and 1.50 too; only a plain whole number becomes one."""
    whole = _WHOLE.fullmatch(text)
    return int(whole[1]) if whole else text


def scalar(text: str, kinds: Collection[str], place: CellPlace) -> Any:
    """Text is left unquoted, so that its schema decides what it is, as in YAML."""
    text = " ".join(text.translate(_FULL_WIDTH).split())
    if "integer" in kinds or "number" in kinds:
        if _THOUSANDS_OR_DECIMALS.fullmatch(text):
            raise RoundkeeperError(
                f"{text} may be thousands or decimals; write the whole number with no point or comma", place
            )
        if _SCIENTIFIC.fullmatch(text):
            text = f"{float(text):.15g}"
        if whole := _WHOLE.fullmatch(text) or _WITH_ITS_MODIFIER.fullmatch(plain_characters(text)):
            return int(whole[1])
        return _TICKS.get(text.lower(), Unquoted(text)) if "boolean" in kinds else Unquoted(text)
    return ticked(text, place) if set(kinds) == {"boolean"} else Unquoted(text)


def ticked(text: str, place: CellPlace) -> bool:
    answer = (_TICKS | {"1": True, "0": False}).get(str(note(text)).lower())
    if answer is None:
        raise RoundkeeperError(f"'{text[:60]}' is neither yes nor no; write one of them, or leave it empty", place)
    return answer


def items(place: CellPlace) -> Iterator[tuple[str, CellPlace]]:
    """The parts of a cell, between the commas, semicolons and line breaks that are outside brackets."""
    text, start, depth = place.text, 0, 0
    ends = []
    for mark in _MARKS.finditer(text):
        depth = max(0, depth + (mark[0] in "([{") - (mark[0] in ")]}"))
        if not depth and mark[0] not in ")]}":
            ends.append(mark.start())
    for end in (*ends, len(text)):
        if item := text[start:end].strip():
            yield " ".join(item.split()), place.at(text.index(item, start))
        start = end + 1


def pair(item: str, place: CellPlace) -> tuple[str, str]:
    for form in _PAIRS if len(item) <= _LONGEST_PAIR else ():
        if match := form.fullmatch(plain_characters(item)):
            return match[1].strip(), match[2].strip()
    raise RoundkeeperError(f"'{item[:60]}' needs a name and a value; write it as NAME: VALUE", place)


def in_braces(text: str, place: CellPlace) -> Any:
    """YAML in a cell, as for a weapon that the ruleset lacks."""
    findings = Findings()
    try:
        value = read_text(text, place.source.name, findings).value
        findings.raise_errors()
    except RoundkeeperError as error:
        raise RoundkeeperError(error.message, place) from None
    return located(plain(value), place)
