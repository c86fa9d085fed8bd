"""`roundkeeper new`: a commented starter that works as it is."""

from __future__ import annotations

import click

from roundkeeper.cli import starters
from roundkeeper.cli.new_files import write_new_files
from roundkeeper.cli.options import plugin_option
from roundkeeper.common.names import listing
from roundkeeper.common.terminal import say
from roundkeeper.files.rules.new_games import GAMES


@click.command("new")
@click.argument("kind", type=click.Choice(["ruleset", "encounter", "plugin", "game"], case_sensitive=False))
@click.argument("name")
@click.option(
    "--game",
    metavar="RULESET",
    help="The game to build on, or any other ruleset, by name or path; by default fast-r. "
    f"A new game starts from one of {listing(GAMES)}; by default the first.",
)
@plugin_option
def command(kind: str, name: str, game: str | None, plugins: tuple[str, ...]) -> None:
    """Start a ruleset, an encounter, a plugin or a game. Nothing is ever overwritten.

    A ruleset or an encounter is written to NAME.yaml, with the schema by which an editor checks it. A plugin is a
    Python package in the new folder NAME. A game is a ruleset that needs no other, and comes with an encounter.

    \b
    Examples:
      roundkeeper new ruleset grim
      roundkeeper new encounter "Bar fight" --game d6
      roundkeeper new plugin morale
      roundkeeper new game ironwood --game percentile
    """
    if kind in ("plugin", "game") and plugins:
        raise click.UsageError(f"a new {kind} cannot build on a one-file plugin; leave out --plugin")
    if kind == "game":
        starter = starters.own_game(name, game or GAMES[0])
    elif kind == "plugin":
        starter = starters.plugin(name, game or "fast-r")
    else:
        starter = starters.yaml_file(kind, name, game or "fast-r", plugins)
    write_new_files({path: text.encode() for path, text in starter.files.items()}, asked_for=starter.path)
    say("\nNext:")
    for line in starter.next_steps:
        say(f"  {line}")
