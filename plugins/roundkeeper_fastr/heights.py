"""Reading a height as people type it."""

from __future__ import annotations

import re
from fractions import Fraction

_NUMBER = r"\d{1,6}(?:\.\d{1,6}|,\d{1,2})?"
_FEET = r"(?:ft\.?|feet|foot|['‘’′])"
_INCHES = r"(?:in\.?|ins|inch|inches|[\"“”″]|['‘’′]{2})"
_CENTIMETRE = Fraction(100, 254)
# Each form with the inches in a unit of each of its numbers.
_FORMS: tuple[tuple[str, tuple[int | Fraction, ...]], ...] = (
    (rf"({_NUMBER}) ?{_FEET}(?:,? ?({_NUMBER}) ?{_INCHES}?)?", (12, 1)),
    (rf"({_NUMBER}) ?{_INCHES}", (1,)),
    (rf"({_NUMBER}) ?(?:cm|centimet(?:er|re)s?)", (_CENTIMETRE,)),
    (rf"({_NUMBER}) ?(?:m|met(?:er|re)s?)(?: ?({_NUMBER}) ?cm)?", (100 * _CENTIMETRE, _CENTIMETRE)),
)


def inches_in(height: str) -> Fraction | None:
    """Give the exact height in inches, or None if it is unreadable or has no unit."""
    text = " ".join(height.lower().split())
    for form, units in _FORMS:
        if match := re.fullmatch(form, text):
            parts = zip(match.groups("0"), units, strict=True)
            return sum((Fraction(number.replace(",", ".")) * unit for number, unit in parts), Fraction(0))
    return None
