"""What the GM's pages may ask of the app, since it has no command line: another folder, the room's phones, quitting."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple, TypedDict

from roundkeeper.common.errors import Refused
from roundkeeper.common.whole_files import try_writing

_MOST_FOLDERS = 500


class Serving(NamedTuple):
    """What one server of the app is to serve. It has a `port` if it takes over from another, whose pages are open."""

    folder: Path
    lan: bool = False
    port: int | None = None


class FolderListing(TypedDict):
    """A folder in which the GM is looking for a campaign, with the folders in it and the places to jump to."""

    path: str
    parent: str | None
    folders: dict[str, str]
    places: list[str]


class AppControls:
    """The link between one server and the app that runs it. `next` is what follows once the server has stopped."""

    def __init__(self, serving: Serving, recent: Sequence[str], announce: Callable[[str], None]) -> None:
        self.serving = serving
        self.announce = announce
        self.next: Serving | None = None
        self.stop: Callable[[], None] = lambda: None
        self._recent = recent

    def listing(self, typed: str) -> FolderListing:
        folder = folder_named(typed) if typed.strip() else self.serving.folder.parent
        try:
            names = sorted((each.name for each in os.scandir(folder) if each.is_dir()), key=str.casefold)
        except OSError as error:
            raise Refused(f"{folder} cannot be opened ({error.strerror}); choose another folder") from None
        shown = [name for name in names if not name.startswith((".", "$"))][:_MOST_FOLDERS]
        drives = [f"{letter}:\\" for letter in ascii_uppercase[2:]] if os.name == "nt" else []
        return {
            "path": str(folder),
            "parent": None if folder.parent == folder else str(folder.parent),
            "folders": {name: str(folder / name) for name in shown},
            "places": list(filter(os.path.isdir, dict.fromkeys([*self._recent, str(Path.home()), *drives]))),
        }


def folder_named(typed: str) -> Path:
    """Windows puts quotes around a path that is copied."""
    path = Path(os.path.expanduser(typed.strip().strip('"')))
    if "\0" in typed or not path.is_absolute():
        raise Refused(f"give the folder's whole path, such as {Path.home() / 'Campaign'}")
    return path.resolve()


def prepare_folder(folder: Path) -> None:
    """Make it if it is not there, and make sure that games can be saved in it."""
    try:
        with suppress(FileExistsError):
            folder.mkdir(parents=True)
        try_writing(folder / "game.yaml")
    except OSError as error:
        raise Refused(
            f"the campaign folder {folder} cannot be written ({error.strerror}), so no game could be saved there. If "
            "it is protected, or on a disk that is full or unplugged, mend that and try again"
        ) from None
