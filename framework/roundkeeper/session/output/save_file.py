"""The file that a game is saved in. Only one game has it at a time, and nobody else's file is ever replaced."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from filelock import BaseFileLock

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.locks import InUse, lock_on
from roundkeeper.common.places import Place, Source
from roundkeeper.common.state_folder import state_folder
from roundkeeper.common.whole_files import write_or_say_why, write_whole


class SaveFile:
    """The file of one game, with the lock on it.

    `known` is what this game last read from the file or wrote to it. Anything else there is somebody else's.
    """

    def __init__(self, path: Path, lock: BaseFileLock, known: bytes | None = None) -> None:
        self.up_to_date = True
        self._as_named, self._location = path, path.absolute()
        self._lock = lock
        self._known = known
        # Should Ctrl-C come between a write and its record, the file is still known for ours by this.
        self._being_written: bytes | None = None

    @classmethod
    def started(cls, path: Path, text: str) -> SaveFile:
        place = Place(Source(str(path)))
        if os.path.lexists(path):
            problem = "this file exists, and a game is never saved over another file"
            raise RoundkeeperError(
                f"{problem}; choose a new name. A saved game is resumed by giving it to `play`", place
            )
        if not os.path.isdir(path.parent):
            raise RoundkeeperError(f"there is no folder '{path.parent}' to save in", place)
        lock = lock_on(path)
        try:
            write_or_say_why(path, text.encode())
        except BaseException:
            lock.release()
            raise
        return cls(path, lock, text.encode())

    @classmethod
    def under_an_unused_name(cls, folder: Path, stem: str) -> SaveFile:
        """Nothing is written until there is a step to save."""
        return cls(*_unused(folder, stem))

    @property
    def path(self) -> Path:
        """The path as it was given, unless the program has moved to another folder since."""
        with suppress(OSError):
            if self._as_named.absolute() == self._location:
                return self._as_named
        return self._location

    def write(self, text: str) -> str | None:
        """Gives what the GM must be told, if anything. Play goes on whatever happens here."""
        data, news, was_up_to_date = text.encode(), None, self.up_to_date
        self.up_to_date = False
        try:
            if os.path.lexists(self.path) and not self._holds(self._known) and not self._holds(self._being_written):
                other = self.path
                self._move_to(*_unused(other.parent, other.stem))
                news = f"{other} has changed on disk and is left as it is. This game is now saved in {self.path}."
            self._being_written = data
            write_whole(self.path, data)
        except OSError as error:
            return (
                f"NOT SAVED: {self.path} cannot be written ({error.strerror or error}). Play goes on, and the next "
                "step tries again; `save FILE` saves somewhere else."
            )
        self._known, self.up_to_date = data, True
        return news or (None if was_up_to_date else f"Saved again, with every step, in {self.path}.")

    def write_elsewhere(self, text: str) -> str | None:
        """Move the game to the first folder that takes it, and give what the GM must be told. None if none does."""
        data, own = text.encode(), self.path
        for folder in (state_folder, lambda: Path(gettempdir())):
            with suppress(OSError):
                path, lock = _unused(folder(), own.stem)
                try:
                    write_whole(path, data)
                except OSError:
                    lock.release()
                    raise
                self._move_to(path, lock)
                self._known, self.up_to_date = data, True
                return f"{own} cannot be written, so that game is saved with all its steps in {path}. Copy it back."
        return None

    def needs_saving(self) -> bool:
        """Also if it has been deleted or replaced since the last step."""
        try:
            return not self.up_to_date or (self._known is not None and not self._holds(self._known))
        except OSError:
            return True

    def close(self) -> None:
        self._lock.release()

    def _move_to(self, path: Path, lock: BaseFileLock) -> None:
        self._lock.release()
        self._as_named, self._location, self._lock = path, path.absolute(), lock

    def _holds(self, data: bytes | None) -> bool:
        path = self.path
        return data is not None and path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _unused(folder: Path, stem: str) -> tuple[Path, BaseFileLock]:
    stem = re.sub(r"-game(-\d+)?$", "", stem)
    names = (folder / f"{stem}-game{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
    while True:
        if not os.path.lexists(path := next(names)):
            with suppress(InUse):
                return path, lock_on(path)
