"""The errors and warnings of one reading."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from roundkeeper.common.errors import Finding, InvalidFile, RoundkeeperError
from roundkeeper.common.places import Place


class Findings:
    """The errors and warnings from one reading of a file, without repeats."""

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

    def errors(self) -> list[Finding]:
        return [found for found in self.in_order() if found.severity == "error"]

    @contextmanager
    def gathering(self, place: Place | None = None) -> Iterator[None]:
        """An error that is raised within is added, at this place if it has none, and the reading goes on."""
        try:
            yield
        except RoundkeeperError as error:
            error.place = error.place or place
            self.extend(error.findings)

    def raise_errors(self) -> None:
        if self.error_count:
            raise InvalidFile(self.in_order())


@contextmanager
def reading() -> Iterator[Findings]:
    """What stops the reading is told together with all that was found before it."""
    findings = Findings()
    with findings.gathering():
        yield findings
    findings.raise_errors()
