"""A value in a user's file, as plugins are given it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.dice import Amount, dice_of, transformed
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import DiceTerm, walk
from roundkeeper.model.file_value import FileValue


class Entry:
    """A value from a file, as plugins see it, which can report a fault at its own line and column.

    It is read as `entry["skills"]["Dodge"].value`. A missing key gives an entry that is false, with the value None.
    """

    __slots__ = ("_written", "value")

    def __init__(self, written: FileValue) -> None:
        self.value: Any = written.value
        self._written = written

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Entry:
        return Entry(self._written[key])

    def get(self, key: str, default: Any = None) -> Any:
        """The plain value under a key."""
        return self._written.get(key, default)

    def items(self) -> Iterator[tuple[str, Entry]]:
        return ((key, Entry(value)) for key, value in self._written.items())

    def __iter__(self) -> Iterator[Entry]:
        """The items of a list. A single value counts as a list of one, and a missing one as empty."""
        return map(Entry, self._written)

    def error(self, message: str) -> None:
        """Report a fault here. Nothing is said of a value that was already refused."""
        self._written.error(message)

    def warn(self, message: str) -> None:
        """Report what is legal but probably a slip."""
        self._written.warn(message)

    def amount(self, default: Amount = 0, **values: float) -> Amount:
        """The value as a number or as `Dice`. If it is missing, or unreadable and so reported, `default`."""
        return self._written.amount(default, **values)

    def check_modifiers(self, modifiers: str, advice: str) -> None:
        """Report any dice in this formula that cannot take the `modifiers` that a game will give them."""
        # Whoever reads the formula reports its own faults.
        with suppress(FormulaError):
            for term in (node for node in walk(parse(str(self.value))) if isinstance(node, DiceTerm)):
                try:
                    transformed(dice_of(term), 1, modifiers)
                except FormulaError as error:
                    self.error(f"{error.message}; {advice}")
