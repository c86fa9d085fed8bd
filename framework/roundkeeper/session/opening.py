"""Beginning a game, and taking up a saved one."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.loading import load_game
from roundkeeper.files.saves import SavedGame
from roundkeeper.files.sources import Given, find
from roundkeeper.session.export_files import is_same
from roundkeeper.session.game import Game
from roundkeeper.session.history import History
from roundkeeper.session.save_file import SaveFile


def open_game(
    source: str | os.PathLike[str],
    *,
    rules: Iterable[Given],
    plugins: Iterable[object],
    seed: int | None,
    save: Path | None,
    real_dice: Iterable[str],
    explain: bool,
) -> Game:
    """A saved game goes on in its own file, unless `save` names another. An encounter gets a file only with `save`."""
    path = find(os.fspath(source), None, "encounter")
    written = path.stat()
    loaded = load_game(path, rules=rules, plugins=plugins)
    if not isinstance(loaded, SavedGame):
        return new_game(loaded, seed=seed, save=save, real_dice=real_dice, explain=explain)
    history = History.resumed(loaded if seed is None else loaded._replace(seed=seed))
    if rules:
        history.catch_up()
    game = Game(history, None, real_dice, explain)
    if save is not None and not is_same(save, path):
        game.file = SaveFile.started(save, history.saved_text())
    else:
        # Should it have changed while it was being read, it is no longer the game that was loaded.
        game.file = SaveFile(path, path.read_bytes() if path.stat().st_mtime_ns == written.st_mtime_ns else None)
    return game


def new_game(setup: Setup, *, seed: int | None, save: Path | None, real_dice: Iterable[str], explain: bool) -> Game:
    game = Game(History.begun(setup, fresh_seed() if seed is None else seed), None, real_dice, explain)
    if save is not None:
        game.file = SaveFile.started(save, game.history.saved_text())
    return game
