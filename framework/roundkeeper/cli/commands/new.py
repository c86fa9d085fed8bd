"""`roundkeeper new`: a commented starter that works as it is."""

from __future__ import annotations

import os
from pathlib import Path

import click

from roundkeeper.cli import starters
from roundkeeper.cli.options import plugin_option
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import say
from roundkeeper.common.whole_files import write_all_or_none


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
    if os.path.lexists(starter.path):
        raise _exists(starter.path)
    # A schema that is already as it should be, left from a file since deleted, is no obstacle.
    files = {path: text.encode() for path, text in starter.files.items() if not _holds(path, text)}
    if taken := next((path for path in files if os.path.lexists(path)), None):
        raise _exists(taken)
    # The file that was asked for comes last, so that a command that was killed can simply be given again.
    write_all_or_none(dict(reversed(files.items())))
    for path in files:
        say(f"Wrote {path.as_posix()}")
    say("\nNext:")
    for line in starter.next_steps:
        say(f"  {line}")


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()


def _exists(path: Path) -> RoundkeeperError:
    return RoundkeeperError(f"{path} already exists, and is left as it is; choose another name")
