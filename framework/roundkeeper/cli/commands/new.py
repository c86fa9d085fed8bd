"""`roundkeeper new`: a commented starter that works as it is."""

from __future__ import annotations

import click

from roundkeeper.cli import starters
from roundkeeper.cli.new_files import write_new_files
from roundkeeper.cli.options import plugin_option
from roundkeeper.common.terminal import say


@click.command("new")
@click.argument("kind", type=click.Choice(["ruleset", "encounter", "plugin"], case_sensitive=False))
@click.argument("name")
@click.option(
    "--game",
    default="fast-r",
    show_default=True,
    metavar="RULESET",
    help="The game to build on, or any other ruleset, by name or path.",
)
@plugin_option
def command(kind: str, name: str, game: str, plugins: tuple[str, ...]) -> None:
    """Start a ruleset, an encounter or a plugin. Nothing is ever overwritten.

    A ruleset or an encounter is written to NAME.yaml, with the schema by which an editor checks it. A plugin is a
    Python package in the new folder NAME.

    \b
    Examples:
      roundkeeper new ruleset grim
      roundkeeper new encounter "Bar fight" --game d6
      roundkeeper new plugin morale
    """
    if kind == "plugin" and plugins:
        raise click.UsageError("a new plugin cannot build on a one-file plugin; leave out --plugin")
    starter = starters.plugin(name, game) if kind == "plugin" else starters.yaml_file(kind, name, game, plugins)
    write_new_files({path: text.encode() for path, text in starter.files.items()}, asked_for=starter.path)
    say("\nNext:")
    for line in starter.next_steps:
        say(f"  {line}")
