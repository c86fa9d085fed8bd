"""Everything that Roundkeeper raises on purpose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from roundkeeper.common.audience import About, names_of
from roundkeeper.common.places import Place, with_caret


class Finding(NamedTuple):
    """One error or warning about a file."""

    severity: Literal["error", "warning"]
    message: str
    place: Place | None = None

    @property
    def file(self) -> str | None:
        return self.place.source.name if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def column(self) -> int | None:
        return self.place.column if self.place else None

    def __str__(self) -> str:
        if self.place is None:
            return f"{self.severity}: {self.message}"
        first, _, rest = self.message.partition("\n")
        return "\n".join(filter(None, [f"{self.place}: {self.severity}: {first}", self.place.excerpt(), rest]))


def finding_data(finding: Finding) -> dict[str, str | int | None]:
    """A finding as plain data, in the form that `--json` prints."""
    return {key: getattr(finding, key) for key in ("severity", "message", "file", "line", "column")}


class RoundkeeperError(Exception):
    """An error that comes from bad input or a failing rule. Its text is fit to show to a user."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.place = place

    @property
    def findings(self) -> Sequence[Finding]:
        return [Finding("error", self.message, self.place)]

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class Refused(RoundkeeperError):
    """A step that the rules do not allow. It has changed nothing.

    A player is told the reason only if `about` lists everyone whom it mentions, and none of them is hidden. A `private`
    reason gives facts of their sheets, so they must also be on the players' side. `for_players` is the reason in other
    words, where the message has advice that only the GM can follow.
    """

    def __init__(
        self,
        message: str,
        place: Place | None = None,
        *,
        about: About | None = None,
        private: bool = False,
        for_players: str = "",
    ) -> None:
        super().__init__(message, place)
        self.about = None if about is None else names_of(about)
        self.private = private
        self.for_players = for_players or message


class InvalidFile(RoundkeeperError):
    """An error that holds everything that was found wrong in one reading of a file."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        first = next((each for each in findings if each.severity == "error"), findings[0])
        super().__init__(first.message, first.place)
        self.args = (findings,)
        self._findings = findings

    @property
    def findings(self) -> Sequence[Finding]:
        return self._findings


class FormulaError(RoundkeeperError):
    """An error in reading a formula or working it out. `offset` is the position of the fault in `text`, if known."""

    def __init__(self, message: str, offset: int | None = None, text: str = "") -> None:
        super().__init__(message)
        self.offset = offset
        self.text = text

    @property
    def findings(self) -> Sequence[Finding]:
        if self.place is None and self.text and self.offset is not None:
            return [Finding("error", f"{self.message}\n{with_caret(self.text, self.offset)}")]
        return super().findings

    def place_in(self, value: object, place: Place | None) -> Place | None:
        """Where the fault is, given the formula as a file has it and where that starts."""
        return place.within(value, self.offset) if place and isinstance(value, str) and self.offset else place
