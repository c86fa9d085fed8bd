"""Beginning a game, and taking up a saved one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from roundkeeper.common.errors import Finding
from roundkeeper.common.locks import lock_on
from roundkeeper.common.names import listing
from roundkeeper.common.seeds import check_seed
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.files import added_rules
from roundkeeper.files.bookmarks import before_the_start
from roundkeeper.files.loading import listed, load_game
from roundkeeper.files.saves import SavedGame
from roundkeeper.files.sources import Given, find
from roundkeeper.session.export_files import is_same
from roundkeeper.session.game import Game
from roundkeeper.session.history import History
from roundkeeper.session.save_file import SaveFile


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
    loaded = load_game(path, rules=rules, plugins=plugins)
    if not isinstance(loaded, SavedGame):
        return new_game(loaded, seed=seed, save=save, real_dice=real_dice, explain=explain, rules=rules)
    history = History.resumed(loaded if seed is None else loaded._replace(seed=seed))
    game = Game(history, None, real_dice, explain)
    game.added_rules = added_rules.resumed(loaded.added_rules, rules, path.parent)
    has_new_rules = bool(rules) or bool(plugins)
    if has_new_rules:
        history.catch_up()
    if rules and isinstance(earlier := load_game(path, plugins=plugins), SavedGame):
        history.opening.warnings += _out_of_reach(earlier.position, loaded.position)
    if save is not None and not is_same(save, path):
        game.file = SaveFile.started(save, history.saved_text())
        return game
    lock = lock_on(path)
    # Should it have changed while it was being read, it is no longer the game that was loaded.
    game.file = SaveFile(path, lock, path.read_bytes() if path.stat().st_mtime_ns == written.st_mtime_ns else None)
    if (has_new_rules or seed is not None) and (news := game.save()):
        history.opening.warnings.append(Finding("warning", news))
    return game


def _out_of_reach(before: Snapshot, after: Snapshot) -> list[Finding]:
    """New rules may give a sheet another starting value, such as its Body, when the fight has already had the old."""
    pairs = zip(after.data["combatants"], before.sheets, after.sheets, strict=True)
    names = [
        name
        for name, old, new in pairs
        if any(new.state.get(key, value) != value for key, value in old.state.items())
        or any(new.counters.get(key, value) != value for key, value in old.counters.items())
    ]
    message = (
        f"the new rules would start {listing(names, 'and')} with other values, but cannot reach sheets that were "
        "already read; `set` changes a sheet now"
    )
    return [Finding("warning", message)] if names else []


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
    game = Game(History.begun(setup, fresh_seed() if seed is None else seed), None, real_dice, explain)
    game.added_rules = rules
    if setup.adventure:
        game.history.bookmark = before_the_start(setup.adventure, rules).moved_on()
    if save is not None:
        game.file = SaveFile.started(save, game.history.saved_text())
    return game
