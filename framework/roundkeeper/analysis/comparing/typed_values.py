"""The values of a sweep or of `tune`, and a chance, as people type them."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import TRUTHS, plain_characters

MOST_LISTED = 200
# A comma inside brackets belongs to a formula, such as max(1, 2).
_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}
# A word processor makes one character of three dots.
_DOTS = r"\s*(?:\.\.\.?|…)\s*"
_RANGE = re.compile(rf"([-+]?[0-9]{{1,12}}){_DOTS}([-+]?[0-9]{{1,12}})")


def read_setting(text: str, example: str) -> tuple[str, Sequence[object]]:
    """`KEY=VALUES`. A shell leaves pasted quotes in."""
    text = plain_characters(text).strip()
    text = text[1:-1] if len(text) > 1 and text[0] == text[-1] in "'\"" else text
    key, _, listed = (part.strip() for part in text.partition("="))
    if not key or not all(_split(listed)):
        raise RoundkeeperError(f"write a key and its values, as in {example}")
    return key, read_values(listed)


def read_values(text: str) -> Sequence[object]:
    """`5..80`, or `A,B,C`, of which any may be a range."""
    text = plain_characters(text)
    if re.search(_DOTS, text) and re.search(r"[0-9],0[0-9]{2}\b", text):
        raise RoundkeeperError("a comma parts two values, so write a thousand as 1000")
    parts = [_values(part) for part in _split(text)]
    if len(parts) == 1:
        return parts[0]
    if (number := sum(map(len, parts))) > MOST_LISTED:
        raise RoundkeeperError(f"{number:,} values is past the limit of {MOST_LISTED} in a list")
    return [value for part in parts for value in part]


def _values(text: str) -> Sequence[object]:
    if ends := _RANGE.fullmatch(text):
        low, high = sorted(map(int, ends.groups()))
        return range(low, high + 1)
    if not text or re.search(_DOTS, text):
        raise RoundkeeperError("a range is of two whole numbers, as in 5..80; list other values, as in 2D,3D,4D")
    return [_value(text)]


def _split(listed: str) -> list[str]:
    values, depth = [""], 0
    for character in listed:
        depth += _BRACKETS.get(character, 0)
        if character == "," and not depth:
            values.append("")
        else:
            values[-1] += character
    return [value.strip() for value in values]


def _value(text: str) -> object:
    if text.startswith("[") and text.endswith("]"):
        return [_value(item) for item in _split(text[1:-1]) if item]
    if number := re.fullmatch(r"[-+]?[0-9]{1,20}(\.[0-9]+)?", text):
        return float(text) if number[1] else int(text)
    return TRUTHS.get(text.lower(), text)


def value_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)


def read_chance(text: str) -> float:
    """`75%`, `75` or `0.75`. A bare 1 could be either end, and so is neither."""
    found = re.fullmatch(r"([0-9]{0,3}[.,]?[0-9]{1,9})\s*(%?)", plain_characters(text).strip().strip("'\""))
    number = float(found[1].replace(",", ".")) if found else 0
    share = number / 100 if found and (found[2] or number > 1) else number
    if not 0 < share < 1:
        raise RoundkeeperError("write a chance above 0% and below 100%, such as 75%")
    return share
