"""What the GM asked for on the command line."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.files import catalog
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.sources import find
from roundkeeper.files.yaml.text import is_a_saved_game


@dataclass(frozen=True)
class Launch:
    """The options that `serve` was started with. Every path is absolute, since the server works in `folder`."""

    folder: Path
    file: Path | None = None
    rules: Sequence[str] = ()
    plugins: Sequence[str] = ()
    seed: int | None = None
    save: Path | None = None
    real_dice: Sequence[str] = ()

    @classmethod
    def of(
        cls,
        source: str,
        *,
        rules: Sequence[str],
        plugins: Sequence[str],
        seed: int | None,
        save: Path | None,
        real_dice: Sequence[str],
    ) -> Launch:
        """A file's own folder is served. For a shipped encounter it is the one that the GM is in."""
        file = None if os.path.isdir(source) else find(source, None, "folder or encounter").resolve()
        if file is None and save is not None:
            raise RoundkeeperError("--save names the file of one fight, so name an encounter too, and not a folder")
        for plugin in plugins:
            load_given(plugin)
        folder = Path(source) if file is None else Path() if _is_shipped(file) else file.parent
        layers = {name: find(name, None, "ruleset").resolve() for name in rules}
        return cls(
            folder.resolve(),
            file,
            [name if _is_shipped(path) and catalog.find(name) else str(path) for name, path in layers.items()],
            [os.path.abspath(plugin) for plugin in plugins],
            seed,
            save and save.resolve(),
            real_dice,
        )

    @property
    def fingerprint(self) -> str:
        """The same for the same command on the same encounter, so that a restart finds its fight again."""
        edited = self.file and not is_a_saved_game(self.file) and self.file.stat().st_mtime_ns
        return repr((self.file, edited, self.rules, self.seed, self.save))


def _is_shipped(path: Path) -> bool:
    return any(path == shipped.resolve() for shipped in catalog.shipped().values())
