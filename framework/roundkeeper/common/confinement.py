"""Keeping what is typed into a page to the served folder."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.common.places import Place

READ_ENDINGS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx")
_WRITTEN_ENDINGS = (".yaml", ".yml", ".md")


class Confinement:
    """The limit on which files the browser may have read or written: those in one folder, and trusted ones.

    A file is trusted if it is shipped, if the GM named it at the start, or if a trusted file names it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = _real(folder)
        self._trusted: set[Path] = set()

    def trust(self, path: Path) -> None:
        self._trusted.add(_real(path))

    def may_read(self, path: Path, named_by: Path | None = None) -> bool:
        if named_by is not None and _real(named_by) in self._trusted:
            self.trust(path)
        return self.holds(path, READ_ENDINGS) or (self._is_local(path) and _real(path) in self._trusted)

    def holds(self, path: Path, endings: tuple[str, ...]) -> bool:
        """Whether the file is in the folder once links are followed, has one of the endings, and is not a dot file."""
        if not self._is_local(path) or not (real := _real(path)).is_relative_to(self.folder):
            return False
        hidden = any(part.startswith(".") for part in real.relative_to(self.folder).parts)
        return not hidden and real.suffix.lower() in endings

    def _is_local(self, path: Path) -> bool:
        """False for a share on another computer, since on Windows even looking at it makes a connection."""
        drives = {each.drive for each in (self.folder, *self._trusted)}
        return "\0" not in str(path) and (not path.drive.startswith("\\\\") or path.drive in drives)

    @contextmanager
    def in_force(self) -> Iterator[None]:
        token = current_confinement.set(self)
        try:
            yield
        finally:
            current_confinement.reset(token)


current_confinement: ContextVar[Confinement | None] = ContextVar("confinement", default=None)


def out_of_reach(reference: str, endings: tuple[str, ...], place: Place | None = None) -> RoundkeeperError:
    return RoundkeeperError(
        f"'{reference[:200]}' is out of reach: the browser uses only {listing(endings, 'and')} files that are in the "
        "served folder and not hidden; keep the file there",
        place,
    )


def check_writable(path: Path) -> None:
    confinement = current_confinement.get()
    if confinement and not confinement.holds(path, _WRITTEN_ENDINGS):
        raise out_of_reach(str(path), _WRITTEN_ENDINGS)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
