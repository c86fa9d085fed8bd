"""`roundkeeper play`."""

from __future__ import annotations

from typing import Any

import click

from roundkeeper.cli.options import explain_option, print_warnings, table_options
from roundkeeper.common.filenames import as_argument
from roundkeeper.common.terminal import say
from roundkeeper.files.sources import find
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.session.opening import open_game
from roundkeeper.session.session import Session
from roundkeeper.terminal.prompts import open_screen
from roundkeeper.terminal.repl import Repl


@click.command("play")
@click.argument("encounter")
@table_options
@explain_option
def command(encounter: str, **options: Any) -> None:
    """Run ENCOUNTER or an adventure at the table, or go on with a saved game.

    Type what happens, as in `Ayla attacks Orc`; `help` lists the forms. The game is saved after every step.
    """
    game = open_game(encounter, save_in="", **options)
    assert game.file is not None
    history, is_resumed = game.history, is_a_saved_game(find(encounter, None, "encounter"))
    print_warnings(history.opening.warnings)
    screen = open_screen()
    with Session(game) as session:
        repl = Repl(session, screen.ask)
        say(f"{history.opening.name} ({session.fight.ruleset.name})", "heading")
        say(f"Every step is saved in {game.file.path}. Type `help` for what to type.", "quiet")
        # What the script did, or the last line of a saved game.
        shown = history.done[-1:] if is_resumed else history.done
        for line in (told for played in shown for told in played.told(game.explain)):
            say(str(line), line.tone)
        repl.show_status()
        screen.run(repl)
        for line in session.close().lines:
            say(str(line), line.tone)
    if game.file.up_to_date and game.file.path.exists():
        flags = [f"--plugin {as_argument(plugin)}" for plugin in options["plugins"]]
        flags += [f"--real-dice {as_argument(who)}" for who in options["real_dice"]]
        say(" ".join(["To go on: roundkeeper play", as_argument(game.file.path), *flags]), "quiet")
    raise click.exceptions.Exit(0 if game.file.up_to_date else 1)
