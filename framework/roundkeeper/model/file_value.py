"""A value in a user's file, together with the means to complain about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from roundkeeper.common.errors import Finding, FormulaError
from roundkeeper.common.names import fold, unknown
from roundkeeper.common.places import Place
from roundkeeper.dice.dice import Amount, Dice, amount_of, as_amount
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import ANY_KEY, Map, Seq

# After so many findings, further names go without a suggestion, which is slow to find.
_MOST_SUGGESTIONS = 200


class FileValue:
    """A value from a file, together with its place there and the findings that its faults are added to.

    It is read as `entry["skills"]["Dodge"].value`. A missing key gives one that is false, with the value None.
    `dropped` is true if the value was there, but was reported as wrong and taken out.
    """

    __slots__ = ("dropped", "findings", "key_place", "place", "value")

    def __init__(self, value: Any, findings: Findings, place: Place | None, key_place: Place | None = None) -> None:
        self.value = value
        self.findings = findings
        self.place = place
        self.key_place = key_place or place
        self.dropped = False

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> FileValue:
        mapping = self.value if isinstance(self.value, Map) else _EMPTY
        if key not in mapping:
            missing = FileValue(None, self.findings, self.key_place)
            missing.dropped = self.dropped or fold(key) in mapping.dropped or ANY_KEY in mapping.dropped
            return missing
        key_place, place = mapping.places[key]
        return FileValue(mapping[key], self.findings, place or self.place, key_place)

    def get(self, key: str, default: Any = None) -> Any:
        """The plain value under a key."""
        return self.value.get(key, default) if isinstance(self.value, Map) else default

    def items(self) -> Iterator[tuple[str, FileValue]]:
        return ((key, self[key]) for key in (self.value if isinstance(self.value, Map) else ()))

    def __iter__(self) -> Iterator[FileValue]:
        """The items of a list. A single value counts as a list of one, and a missing one as empty."""
        if isinstance(self.value, Seq):
            for item, place in zip(self.value, self.value.places, strict=True):
                yield FileValue(item, self.findings, place or self.place)
        elif self:
            yield self

    def error(self, message: str) -> None:
        """Report a fault here. Nothing is said of a value that was already refused."""
        if not self.dropped:
            self.findings.add(Finding("error", message, self.place))

    def warn(self, message: str) -> None:
        """Report what is legal but probably a slip."""
        if not self.dropped:
            self.findings.add(Finding("warning", message, self.place))

    def amount(self, default: Amount = 0, **values: float) -> Amount:
        """The value as a number or as `Dice`. If it is missing, or unreadable and so reported, `default`."""
        if not self:
            return default
        try:
            return as_amount(Dice(self.value, **values)) if values else amount_of(self.value)
        except FormulaError as error:
            self.formula_error(error)
            return default

    def formula_error(self, error: FormulaError, severity: Literal["error", "warning"] = "error") -> None:
        self.findings.add(Finding(severity, error.message, error.place_in(self.value, self.place)))

    def key(self) -> FileValue:
        """This entry, pointing at its key."""
        return FileValue(self.value, self.findings, self.key_place)

    def holding(self, value: Any) -> FileValue:
        """Another value at the same place in the file."""
        return FileValue(value, self.findings, self.place, self.key_place)

    def report_unknown(self, kind: str, name: str, known: Iterable[str], otherwise: str = "") -> None:
        self.error(unknown(kind, name, known if len(self.findings) < _MOST_SUGGESTIONS else (), otherwise))


_EMPTY = Map()
