"""A fight's log: its events, and the records that the present step has made."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import TypeAlias

from roundkeeper.common.audience import UNKNOWN, About, TextAbout, names_behind, names_of
from roundkeeper.common.errors import Finding, Refused
from roundkeeper.engine.data.records import Attack, Damage, Healing
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.log.events import Attacked, Event, Noted, Rolled, StatusChanged
from roundkeeper.engine.log.origin import Origin

TraceItem: TypeAlias = Tally | Attack | Damage | Healing


class Log:
    """A fight's events in order, together with the rolls and blows of the present step."""

    def __init__(self) -> None:
        # A function stands for an event that has not been put into words yet.
        self._entries: list[Event | Callable[[], Event]] = []
        # What the present step has made, each with the house rules that caused it.
        self.trace: list[tuple[TraceItem, tuple[str, ...]]] = []
        # What steps gave and did not need.
        self.unused: list[Finding] = []
        # At the table, gives the events of the lines that have been played. The history keeps those.
        self.earlier: Callable[[], Sequence[Event]] = tuple
        self.origin = Origin()

    def __len__(self) -> int:
        return len(self._entries)

    @contextmanager
    def coming_from(self, origin: Origin) -> Iterator[None]:
        """All that is logged or refused meanwhile is also about those whom the origin is about."""
        outer, self.origin = self.origin, origin
        try:
            yield
        except Refused as refusal:
            if refusal.about is None:
                refusal.about, refusal.private = origin.about_its_sentences, True
            elif not origin.is_python:
                refusal.about = names_of([*refusal.about, *origin.about])
            # An outer origin must not take it for one of its own.
            refusal.about = (UNKNOWN,) if refusal.about is None else refusal.about
            raise
        finally:
            self.origin = outer

    def note(self, text: str, about: About | None, private: bool, brief: str) -> None:
        names = self.origin.about_its_sentences if about is None else names_of(about)
        self.add(
            Noted(
                str(text),
                about=names or (),
                is_open=names is not None,
                private=private or about is None,
                brief=str(brief),
                brief_about=names_behind(brief),
            )
        )

    def add(self, event: Event) -> None:
        self._entries.append(_marked(event, self.origin))

    def insert(self, at: int, event: Event) -> None:
        self._entries.insert(at, _marked(event, self.origin))

    def add_with_rolls(self, build: Callable[[], Event], by_a_rule: bool, at: int | None = None) -> None:
        """Add an event that has rolls in it, at the end unless `at` says where.

        Wording a roll takes ten times as long as making it. What rules set off is therefore worded only when it is
        read, so that a runaway chain of rules reaches its limit quickly.
        """
        origin = copy(self.origin)

        def marked() -> Event:
            return _marked(build(), origin)

        self._entries.insert(len(self._entries) if at is None else at, marked if by_a_rule else marked())

    def since(self, length: int) -> list[Event]:
        events = [entry if isinstance(entry, Event) else entry() for entry in self._entries[length:]]
        self._entries[length:] = events
        return events

    def lacks_a_sentence_since(self, length: int) -> bool:
        """Whether something has happened since, and no note, roll or attack says who did what."""
        entries = self._entries[length:]
        return bool(entries) and not any(isinstance(entry, Noted | Rolled | Attacked) for entry in entries)

    def cut_to(self, length: int) -> None:
        del self._entries[length:]

    def withdraw_status(self, name: str) -> None:
        """Take out the latest event that changed this combatant's status."""
        for at in reversed(range(len(self._entries))):
            if isinstance(event := self._entries[at], StatusChanged) and event.who == name:
                del self._entries[at]
                return


def _marked(event: Event, origin: Origin) -> Event:
    source = getattr(event, "source", None)
    if isinstance(source, TextAbout):
        event, about = replace(event, source=str(source)), (*origin.about, *source.about)  # type: ignore[call-arg]
    else:
        about = origin.about_its_sources if source else origin.about
    return replace(event, about=names_of((*event.about, *about))) if about else event
