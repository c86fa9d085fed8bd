"""A value in a user's file, together with the means to complain about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Finding, FormulaError, InvalidFile
from roundkeeper.common.names import fold, unknown
from roundkeeper.common.places import Place
from roundkeeper.dice.dice import Amount, Dice, amount_of, as_amount, transformed
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import Term, walk
from roundkeeper.model.located import ANY_KEY, Map, Seq

# After so many findings, further names go without a suggestion, which is slow to find.
_MOST_SUGGESTIONS = 200


class Findings:
    """All that was found in one reading, each thing once."""

    def __init__(self) -> None:
        self._found: dict[tuple[object, ...], Finding] = {}
        # Every error counts here, repeats too, so that a reader can tell whether its own part went well.
        self.error_count = 0
        # The files that others name. Some cannot be checked by themselves, so `validate` notes that they have been.
        self.files_used: set[Path] = set()

    def __len__(self) -> int:
        return len(self._found)

    def add(self, finding: Finding) -> None:
        # By its file's name, since two files that extend a third each read it afresh.
        self._found[finding.file, finding.line, finding.column, finding.severity, finding.message] = finding
        self.error_count += finding.severity == "error"

    def extend(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.add(finding)

    def in_order(self) -> list[Finding]:
        return sorted(self._found.values(), key=lambda found: (found.file or "", found.line or 0, found.column or 0))

    def raise_errors(self) -> None:
        if self.error_count:
            raise InvalidFile(self.in_order())


class Entry:
    """`entry["skills"]["Dodge"].value`. A key that is missing gives an entry that is false and whose value is None."""

    __slots__ = ("_dropped", "_findings", "_key_place", "_place", "value")

    def __init__(self, value: Any, findings: Findings, place: Place | None, key_place: Place | None = None) -> None:
        self.value = value
        self._findings = findings
        self._place = place
        self._key_place = key_place or place
        self._dropped = False

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Entry:
        mapping = self.value if isinstance(self.value, Map) else _EMPTY
        if key not in mapping:
            missing = Entry(None, self._findings, self._key_place)
            missing._dropped = self._dropped or fold(key) in mapping.dropped or ANY_KEY in mapping.dropped
            return missing
        key_place, place = mapping.places[key]
        return Entry(mapping[key], self._findings, place or self._place, key_place)

    def get(self, key: str, default: Any = None) -> Any:
        """The plain value under a key."""
        return self.value.get(key, default) if isinstance(self.value, Map) else default

    def items(self) -> Iterator[tuple[str, Entry]]:
        return ((key, self[key]) for key in (self.value if isinstance(self.value, Map) else ()))

    def __iter__(self) -> Iterator[Entry]:
        """The items of a list. A single value counts as a list of one, and a missing one as empty."""
        if isinstance(self.value, Seq):
            for item, place in zip(self.value, self.value.places, strict=True):
                yield Entry(item, self._findings, place or self._place)
        elif self:
            yield self

    def error(self, message: str) -> None:
        """Report a fault here. Nothing is said of a value that was already refused."""
        if not self._dropped:
            self._findings.add(Finding("error", message, self._place))

    def warn(self, message: str) -> None:
        """Report what is legal but probably a slip."""
        if not self._dropped:
            self._findings.add(Finding("warning", message, self._place))

    def amount(self, default: Amount = 0, **values: float) -> Amount:
        """The value as a number or as `Dice`. If it is missing, or unreadable and so reported, `default`."""
        if not self:
            return default
        try:
            return as_amount(Dice(self.value, **values)) if values else amount_of(self.value)
        except FormulaError as error:
            self._formula_error(error)
            return default

    def check_modifiers(self, modifiers: str, advice: str) -> None:
        """Report any dice in this formula that cannot take the `modifiers` that a game will give them."""
        # Whoever reads the formula reports its own faults.
        with suppress(FormulaError):
            for term in (node for node in walk(parse(str(self.value))) if isinstance(node, Term)):
                try:
                    transformed(Dice._of(term), 1, modifiers)
                except FormulaError as error:
                    self.error(f"{error.message}; {advice}")

    def _formula_error(self, error: FormulaError) -> None:
        self._findings.add(Finding("error", error.message, error.place_in(self.value, self._place)))

    def _key(self) -> Entry:
        """This entry, pointing at its key."""
        return Entry(self.value, self._findings, self._key_place)

    def _with(self, value: Any) -> Entry:
        return Entry(value, self._findings, self._place, self._key_place)

    def _unknown(self, kind: str, name: str, known: Iterable[str], otherwise: str = "") -> None:
        self.error(unknown(kind, name, known if len(self._findings) < _MOST_SUGGESTIONS else (), otherwise))


_EMPTY = Map()
