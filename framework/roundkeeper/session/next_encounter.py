"""On to the next encounter, with the players' side as it is."""

from __future__ import annotations

from pathlib import Path

from roundkeeper.common.confinement import current_confinement
from roundkeeper.common.errors import Refused
from roundkeeper.dice.sources import seeded
from roundkeeper.engine.log.summary import line_up
from roundkeeper.engine.log.text import Line
from roundkeeper.files.loading import load_sequel
from roundkeeper.session.game import Exchange
from roundkeeper.session.history import History
from roundkeeper.session.save_file import SaveFile


def go_on(exchange: Exchange, reference: str) -> None:
    """The game that ends stays in its own file."""
    game, engine = exchange.game, exchange.game.engine
    game.refuse_if_waiting()
    if engine.pending.waiting:
        raise Refused("damage or other effects are still pending; `end` the round first")
    side = next((each.side for each in engine.roster.everyone if each.sheet.role == "pc"), None)
    if side is None:
        raise Refused("nobody here is a player character, so there is no party to go on; type `set NAME pc` first")
    beside_the_save = game.file.path.parent / reference if game.file else Path(reference)
    looks_beside = not current_confinement.get() and not Path(reference).is_file()
    source = beside_the_save if looks_beside and beside_the_save.is_file() else reference
    setup = load_sequel(source, engine, side, game.added_rules)
    history, file = History.begun(setup, seeded(f"{engine.fight.seed}/next")(10**6, 0)), game.file
    if file:
        game.close()
        file = SaveFile.under_an_unused_name(
            Path() if current_confinement.get() else file.path.parent, Path(reference).stem
        )
    game.take_up(history, file)
    exchange.lines += [*line_up(setup), *history.lines(game.explain)]
    exchange.lines += [Line("warning", 0, f"warning: {finding.message}") for finding in setup.warnings]
    if file:
        exchange.say(f"Every step is now saved in {file.path}.", "quiet")
