"""Beginning a game, and taking up a saved one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from roundkeeper.common.errors import Finding
from roundkeeper.common.locks import lock_on
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.campaigns.adventure_progress import before_the_start
from roundkeeper.files.loading import listed, load_game
from roundkeeper.files.saved_games import added_rules
from roundkeeper.files.saved_games.reader import SavedGame
from roundkeeper.files.sources import Given, find
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.session.game import Game
from roundkeeper.session.output.export_files import is_same
from roundkeeper.session.output.save_file import SaveFile
from roundkeeper.session.past import switching_rules
from roundkeeper.session.past.history import History

StrPath: TypeAlias = str | os.PathLike[str]


def open_game(
    source: StrPath,
    *,
    rules: Iterable[Given] = (),
    plugins: Iterable[object] = (),
    seed: int | None = None,
    save: StrPath | None = None,
    save_in: StrPath | None = None,
    real_dice: Iterable[str] = (),
    explain: bool = False,
) -> Game:
    """A saved game goes on in its own file, unless `save` names another. An encounter gets a file only if asked."""
    rules = listed(rules)
    path = find(os.fspath(source), None, "encounter")
    written = path.stat()
    # In a saved game, further rules are one more line of its history.
    loaded = load_game(path, rules=() if is_a_saved_game(path) else rules, plugins=plugins)
    if not isinstance(loaded, SavedGame):
        game = new_game(loaded, seed=seed, save=save, real_dice=real_dice, explain=explain, rules=rules)
        if game.file is None and save_in is not None:
            game.file = SaveFile.under_an_unused_name(Path(save_in), Path(source).stem)
        return game
    saved = loaded._replace(added_rules=added_rules.resumed(loaded.added_rules, (), path.parent))
    history = History.resumed(saved if seed is None else saved._replace(seed=seed))
    warnings = switching_rules.switch_on(history, rules) if rules else []
    game = Game(history, None, real_dice, explain)
    if save is not None and not is_same(Path(save), path):
        game.save_in_a_new_file(Path(save))
    else:
        # Should it have changed while it was being read, it is no longer the game that was loaded.
        lock, is_unchanged = lock_on(path), path.stat().st_mtime_ns == written.st_mtime_ns
        game.file = SaveFile(path, lock, path.read_bytes() if is_unchanged else None)
        if (rules or plugins or seed is not None) and (news := game.save()):
            warnings.append(Finding("warning", news))
    history.opening.warnings = warnings
    return game


def new_game(
    setup: Setup,
    *,
    seed: int | None,
    save: StrPath | None,
    real_dice: Iterable[str],
    explain: bool,
    rules: Sequence[Given] = (),
) -> Game:
    """`rules` are those of the setup's layers that were given beside its encounter."""
    game = Game(History.begun(setup, fresh_seed() if seed is None else seed, rules), None, real_dice, explain)
    if setup.adventure:
        game.history.progress = before_the_start(setup.adventure, rules).moved_on()
    if save is not None:
        game.save_in_a_new_file(Path(save))
    return game
