"""Writing files so that a crash leaves the old one or the new one, and nobody else's file is replaced."""

from __future__ import annotations

import os
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source


def write_whole(path: Path, data: bytes) -> None:
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    # The new name lasts through a power cut only once its folder is written too. Windows has no such call.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_or_say_why(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise RoundkeeperError(f"{path} cannot be written ({error.strerror or error})") from None


def unused_name(folder: Path, stem: str) -> Path:
    stem = re.sub(r"-game(-\d+)?$", "", stem)
    names = (folder / f"{stem}-game{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


class SaveFile:
    """`known` is what this game last read from the file or wrote to it. Anything else there is somebody else's."""

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self._known = known
        self.up_to_date = True

    @classmethod
    def new(cls, path: Path) -> SaveFile:
        place = Place(Source(str(path)))
        if os.path.lexists(path):
            problem = "this file exists, and a game is never saved over another file"
            raise RoundkeeperError(
                f"{problem}; choose a new name. A saved game is resumed by giving it to `play`", place
            )
        if not os.path.isdir(path.parent):
            raise RoundkeeperError(f"there is no folder '{path.parent}' to save in", place)
        return cls(path)

    @classmethod
    def started(cls, path: Path, text: str) -> SaveFile:
        file = cls.new(path)
        file._known = text.encode()
        write_or_say_why(path, file._known)
        return file

    def write(self, text: str) -> str | None:
        """Gives what the GM must be told, if anything. Play goes on whatever happens here."""
        data, news = text.encode(), None
        try:
            if os.path.lexists(self.path) and not self._is_ours():
                other, self.path = self.path, unused_name(self.path.parent, self.path.stem)
                news = f"{other} has changed on disk and is left as it is. This game is now saved in {self.path}."
            write_whole(self.path, data)
        except OSError as error:
            self.up_to_date = False
            return (
                f"NOT SAVED: {self.path} cannot be written ({error.strerror or error}). Play goes on, and the next "
                "step tries again; `save FILE` saves somewhere else."
            )
        news = news or (None if self.up_to_date else f"Saved again, with every step, in {self.path}.")
        self._known, self.up_to_date = data, True
        return news

    def _is_ours(self) -> bool:
        known = self._known
        return (
            known is not None
            and self.path.is_file()
            and self.path.stat().st_size == len(known)
            and self.path.read_bytes() == known
        )
