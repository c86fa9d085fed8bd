"""Beginning a game, and taking up a saved one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from roundkeeper.common.errors import Finding
from roundkeeper.common.locks import lock_on
from roundkeeper.common.seeds import check_seed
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


def open_game(
    source: str | os.PathLike[str],
    *,
    rules: Iterable[Given] = (),
    plugins: Iterable[object] = (),
    seed: int | None = None,
    save: Path | None = None,
    real_dice: Iterable[str] = (),
    explain: bool = False,
) -> Game:
    """A saved game goes on in its own file, unless `save` names another. An encounter gets a file only with `save`."""
    rules = listed(rules)
    path = find(os.fspath(source), None, "encounter")
    written = path.stat()
    # In a saved game, further rules are one more line of its history.
    loaded = load_game(path, rules=() if is_a_saved_game(path) else rules, plugins=plugins)
    if not isinstance(loaded, SavedGame):
        return new_game(loaded, seed=seed, save=save, real_dice=real_dice, explain=explain, rules=rules)
    saved = loaded._replace(added_rules=added_rules.resumed(loaded.added_rules, (), path.parent))
    history = History.resumed(saved if seed is None else saved._replace(seed=seed))
    warnings = switching_rules.switch_on(history, rules) if rules else []
    game = Game(history, None, real_dice, explain)
    if save is not None and not is_same(save, path):
        game.file = SaveFile.started(save, history.saved_text(save))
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
    save: Path | None,
    real_dice: Iterable[str],
    explain: bool,
    rules: Sequence[Given] = (),
) -> Game:
    """`rules` are those of the setup's layers that were given beside its encounter."""
    if seed is not None:
        check_seed(seed)
    game = Game(History.begun(setup, fresh_seed() if seed is None else seed, rules), None, real_dice, explain)
    if setup.adventure:
        game.history.progress = before_the_start(setup.adventure, rules).moved_on()
    if save is not None:
        game.file = SaveFile.started(save, game.history.saved_text(save))
    return game
