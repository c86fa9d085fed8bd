"""Chances, averages, changes and tactics as text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from roundkeeper.analysis.estimates import NO_CHANGE, Estimate
from roundkeeper.files.schema.compose import shipped_definitions


def percent(share: float) -> str:
    """A share is shown as 0% only if it never happened, and as 100% only if it always did."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def chance(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"


def average(estimate: Estimate) -> str:
    return f"{estimate.value:,.2f} ({estimate.low:,.2f} to {estimate.high:,.2f})"


def shift(change: Estimate, scale: int = 1) -> str:
    """`-13.7 (-14.5 to -12.9)`, with the digits that it takes to see which side of 0 each end is on."""
    if change == NO_CHANGE:
        return "0"
    value, low, high = (number * scale for number in change)
    digits = 1 if scale > 1 else 2
    while digits < 6 and any(end and not round(end, digits) for end in (low, high)):
        digits += 1
    return f"{value:+z,.{digits}f} ({low:+z,.{digits}f} to {high:+z,.{digits}f})"


def in_points(share: float) -> str:
    return f"{share * 100:z.{1 if share >= 0.001 else 3}f}"


def points(share: float) -> str:
    return f"{in_points(share)} points"


def tactic_in_words(key: str, value: object, schema: Mapping[str, Any] | None = None) -> str:
    """The words are those of the tactic's schema, in which * stands for any other value. A plugin gives its own."""
    schema = schema or shipped_definitions()["sheet.tactics"]["properties"].get(key, {})
    phrases, text = schema.get("phrases", {}), str(value).lower() if isinstance(value, bool) else str(value)
    words: str = phrases.get(text) or phrases.get("*", f"follow `{key}: *`").replace("*", text)
    return words
