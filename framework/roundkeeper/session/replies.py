"""What a session answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line


@dataclass(frozen=True)
class Reply:
    """What a session answers to a line or a step.

    `command` is the verb or the table's command that was understood, and `changed` whether the fight did.

    Each of the `lines` is a tone, a depth and a text. After `next`, `renamed` has the new name of each hero who
    has one in the new fight, by the old.
    """

    command: str | None = None
    changed: bool = False
    events: Sequence[Event] = ()
    lines: Sequence[Line] = ()
    renamed: Mapping[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.lines))


def warning(text: str | None) -> Reply:
    """A reply that has only this warning, or nothing."""
    return Reply(lines=[Line("warning", 0, text)] if text else [])
