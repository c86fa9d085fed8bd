"""A fight's log: its events, and the records that the present step has made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from roundkeeper.common.errors import Finding
from roundkeeper.engine.log.events import Event, StatusChanged
from roundkeeper.engine.records import Attack, Damage, Healing
from roundkeeper.engine.rolls.tally import Tally

Made: TypeAlias = Tally | Attack | Damage | Healing


class Log:
    def __init__(self) -> None:
        # A function stands for an event that has not been put into words yet.
        self._entries: list[Event | Callable[[], Event]] = []
        # What the present step has made, each with the house rules that caused it.
        self.trace: list[tuple[Made, tuple[str, ...]]] = []
        # What steps gave and did not need.
        self.unused: list[Finding] = []
        # In a resumed game, gives the events from before it was resumed.
        self.earlier: Callable[[], Sequence[Event]] = tuple

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, event: Event) -> None:
        self._entries.append(event)

    def insert(self, at: int, event: Event) -> None:
        self._entries.insert(at, event)

    def add_with_rolls(self, build: Callable[[], Event], by_a_rule: bool, at: int | None = None) -> None:
        """At the end, unless `at` says where.

        Wording a roll takes ten times as long as making it. What rules set off is worded only when it is read, so
        that a runaway chain of them reaches its limit quickly.
        """
        self._entries.insert(len(self._entries) if at is None else at, build if by_a_rule else build())

    def since(self, length: int) -> list[Event]:
        events = [entry if isinstance(entry, Event) else entry() for entry in self._entries[length:]]
        self._entries[length:] = events
        return events

    def cut_to(self, length: int) -> None:
        del self._entries[length:]

    def replace(self, events: Iterable[Event]) -> None:
        self._entries[:] = events

    def withdraw_status(self, name: str) -> None:
        """Take out the latest word on someone's status."""
        for at in reversed(range(len(self._entries))):
            if isinstance(event := self._entries[at], StatusChanged) and event.who == name:
                del self._entries[at]
                return
