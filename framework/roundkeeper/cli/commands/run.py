"""`roundkeeper run`."""

from __future__ import annotations

import click

from roundkeeper.cli.options import (
    explain_option,
    json_option,
    plugin_option,
    print_json,
    print_warnings,
    rules_option,
    seed_option,
)
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import say
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine.log.summary import closing, line_up
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.files.loading import load_game
from roundkeeper.files.saves import SavedGame
from roundkeeper.session.history import History


@click.command("run")
@click.argument("encounter")
@seed_option
@rules_option
@plugin_option
@explain_option
@json_option
def command(
    encounter: str, seed: int | None, rules: tuple[str, ...], plugins: tuple[str, ...], explain: bool, as_json: bool
) -> None:
    """Fight ENCOUNTER to the end and print its log.

    ENCOUNTER is a file, a shipped name such as encounters/ambush, or a saved game. Its script is played first; then
    everyone follows their tactics.
    """
    loaded = load_game(encounter, rules=rules, plugins=plugins)
    opening = loaded.opening if isinstance(loaded, SavedGame) else loaded
    print_warnings(opening.warnings)
    seed = fresh_seed() if seed is None else seed
    try:
        if isinstance(loaded, SavedGame):
            history = History.resumed(loaded._replace(seed=seed))
            fight, earlier = history.engine.fight, history.unreplayed_lines()
        else:
            fight, earlier = loaded.start(seed).fight, []
        fight.finish()
    except RoundkeeperError as error:
        say(str(error), "error", err=True)
        say(f"This happened with --seed {seed}.", err=True)
        raise click.exceptions.Exit(1) from None
    if as_json:
        combatants = {
            each.name: {"side": each.side, "status": each.status, "health": fight.health(each)[1]}
            for each in fight.combatants
        }
        events = [event.as_dict() for event in fight.events]
        print_json(
            {"seed": seed, "winner": fight.winner, "rounds": fight.round, "combatants": combatants, "events": events}
        )
        return
    repeat = Line("quiet", 0, f"Seed {seed}: --seed {seed} repeats this fight.")
    for line in (*line_up(opening), *earlier, *narrate(fight.events, explain), *closing(fight), repeat):
        say("\n" * (line.tone == "heading" and line.depth == 0 and line.text != opening.name) + str(line), line.tone)
