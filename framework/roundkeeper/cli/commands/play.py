"""`roundkeeper play`."""

from __future__ import annotations

import os
from pathlib import Path

import click

from roundkeeper.cli.options import explain_option, plugin_option, print_warnings, rules_option, seed_option
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.filenames import as_argument
from roundkeeper.common.names import Names, unknown
from roundkeeper.common.terminal import say
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine.log.text import narrate
from roundkeeper.files.loading import load_game
from roundkeeper.files.saves import SavedGame
from roundkeeper.files.sources import find
from roundkeeper.session.history import Game
from roundkeeper.session.save_file import SaveFile, unused_name
from roundkeeper.table.prompts import open_screen
from roundkeeper.table.repl import Sitting


@click.command("play")
@click.argument("encounter")
@click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Where to save after every step: a new file."
)
@click.option(
    "--real-dice",
    multiple=True,
    metavar="SIDE",
    help="Ask for this side's or combatant's dice. May be repeated, or be `all`.",
)
@seed_option
@rules_option
@plugin_option
@explain_option
def command(
    encounter: str,
    save: Path | None,
    real_dice: tuple[str, ...],
    seed: int | None,
    rules: tuple[str, ...],
    plugins: tuple[str, ...],
    explain: bool,
) -> None:
    """Run ENCOUNTER at the table, or go on with a saved game.

    Type what happens, as in `Ayla attacks Orc`; `help` lists the forms. The game is saved after every step.
    """
    path = find(encounter, None, "encounter")
    written = path.stat()
    loaded = load_game(path, rules=rules, plugins=plugins)
    if isinstance(loaded, SavedGame):
        game = Game.resumed(loaded if seed is None else loaded._replace(seed=seed))
        is_elsewhere = save is not None and os.path.realpath(save) != os.path.realpath(path)
        # Should it have changed while it was being read, it is no longer the game that was loaded.
        known = path.read_bytes() if path.stat().st_mtime_ns == written.st_mtime_ns else None
        file = SaveFile.new(save) if save and is_elsewhere else SaveFile(path, known)
        told = game.fight.events[game.moves[-1].logged :] if game.moves else ()
        if game.moves and game.moves[-1].before is None:
            say("The earlier steps come out otherwise under these rules. They stand, and cannot be undone.", "warning")
    else:
        print_warnings(loaded.warnings)
        file = SaveFile.new(save or unused_name(Path(), path.stem))
        game = Game.begun(loaded, fresh_seed() if seed is None else seed)
        told = game.fight.events
    screen = open_screen()
    sitting = Sitting(game, file, screen.ask, _sides(game, real_dice), explain)
    say(f"{game.opening.name} ({game.fight.ruleset.name})", "heading")
    say(f"Every step is saved in {file.path}. Type `help` for what to type.", "quiet")
    if save:
        sitting.save()
    for line in narrate(told, explain):
        say(str(line), line.tone)
    sitting.show_status()
    screen.run(sitting)
    if not sitting.file.up_to_date:
        sitting.save()
    if sitting.file.up_to_date and sitting.file.path.exists():
        flags = [f"--plugin {as_argument(plugin)}" for plugin in plugins] + [
            f"--real-dice {as_argument(who)}" for who in real_dice
        ]
        say(" ".join(["To go on: roundkeeper play", as_argument(sitting.file.path), *flags]), "quiet")
    raise click.exceptions.Exit(0 if sitting.file.up_to_date else 1)


class _Everyone:
    """Sides that join later too."""

    def __contains__(self, side: object) -> bool:
        return True


def _sides(game: Game, given: tuple[str, ...]) -> Names[None] | _Everyone:
    sides = Names(dict.fromkeys([*game.fight._roster.side_size, *game.fight._roster.names]))
    for side in given:
        if side not in sides:
            if side.lower() == "all":
                return _Everyone()
            raise RoundkeeperError(f"--real-dice: {unknown('side', side, sides)}")
    return Names(dict.fromkeys(given))
