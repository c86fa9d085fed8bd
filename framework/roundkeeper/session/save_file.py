"""The file that a game is saved in. Nobody else's file is ever replaced."""

from __future__ import annotations

import os
import re
from itertools import count
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source
from roundkeeper.common.whole_files import write_or_say_why, write_whole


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
    def new(cls, path: Path, known: bytes | None = None) -> SaveFile:
        place = Place(Source(str(path)))
        if os.path.lexists(path):
            problem = "this file exists, and a game is never saved over another file"
            raise RoundkeeperError(
                f"{problem}; choose a new name. A saved game is resumed by giving it to `play`", place
            )
        if not os.path.isdir(path.parent):
            raise RoundkeeperError(f"there is no folder '{path.parent}' to save in", place)
        return cls(path, known)

    @classmethod
    def started(cls, path: Path, text: str) -> SaveFile:
        file = cls.new(path, text.encode())
        write_or_say_why(path, text.encode())
        return file

    def close(self) -> None:
        self._known = None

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
