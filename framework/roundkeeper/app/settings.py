"""What the app remembers from one start to the next."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from platformdirs import user_documents_path

from roundkeeper.common.state_folder import state_folder
from roundkeeper.common.whole_files import write_whole

_MOST_RECENT = 6


def settings_file() -> Path:
    return state_folder() / "app.json"


@dataclass
class Settings:
    """The campaign folders that have been open, the latest first, and the GM's link while the app is serving."""

    folders: list[str] = field(default_factory=list)
    link: str | None = None

    @classmethod
    def load(cls) -> Settings:
        """Whatever has been damaged is forgotten."""
        try:
            read = cls(**json.loads(settings_file().read_bytes()))
        except (OSError, ValueError, TypeError, RecursionError):
            return cls()
        folders = read.folders if isinstance(read.folders, list) else []
        return cls(
            [each for each in folders if isinstance(each, str)], read.link if isinstance(read.link, str) else None
        )

    def save(self) -> None:
        # On a full disk the app still works, and only forgets.
        with suppress(OSError):
            write_whole(settings_file(), json.dumps(asdict(self)).encode())

    @property
    def last_folder(self) -> Path:
        """The latest folder that can still be reached, or else the usual one in the user's documents."""
        return Path(next(filter(os.path.isdir, self.folders), user_documents_path() / "Roundkeeper"))

    def remember(self, folder: Path) -> None:
        self.folders = list(dict.fromkeys([str(folder), *self.folders]))[:_MOST_RECENT]
