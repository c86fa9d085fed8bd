"""The options that several commands share, and their common ways of printing."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeAlias

import click

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.terminal import say
from roundkeeper.dice.sources import check_seed

Decorator: TypeAlias = Callable[[Callable[..., None]], Callable[..., None]]


def read_by(read: Callable[[Any], object]) -> Callable[[click.Context, click.Parameter, Any], object]:
    """An option's callback, which reads its text and reports a `RoundkeeperError` as a fault of that option."""

    def callback(ctx: click.Context, param: click.Parameter, given: Any) -> object:
        try:
            return None if given is None else read(given)
        except RoundkeeperError as error:
            raise click.BadParameter(error.message) from None

    return callback


def _seed(text: str) -> int:
    try:
        check_seed(seed := int(text))
    except (ValueError, RoundkeeperError):
        raise RoundkeeperError("write a whole number that is not too long, such as 7") from None
    return seed


seed_option = click.option("--seed", callback=read_by(_seed), metavar="N", help="The same seed gives the same dice.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for another program to read.")
explain_option = click.option("--explain", is_flag=True, help="Show every term of every roll, and the rules tried.")
rules_option = click.option(
    "--rules", multiple=True, metavar="RULESET", help="One more layer of rules, by name or path. May be repeated."
)
plugin_option = click.option(
    "--plugin", "plugins", multiple=True, metavar="FILE.py", help="Load a one-file plugin. May be repeated."
)
save_option = click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Where to save after every step: a new file."
)
real_dice_option = click.option(
    "--real-dice",
    multiple=True,
    metavar="SIDE",
    help="Ask for this side's or combatant's dice. May be repeated, or be `all`.",
)


def together(*options: Decorator) -> Decorator:
    def add(command: Callable[..., None]) -> Callable[..., None]:
        for option in reversed(options):
            command = option(command)
        return command

    return add


loading_options = together(rules_option, plugin_option)
fight_options = together(seed_option, loading_options, explain_option, json_option)
table_options = together(save_option, real_dice_option, seed_option, loading_options)


def print_json(data: object) -> None:
    """It is printed as ASCII, which reads the same in every console's encoding."""
    click.echo(json.dumps(data, indent=2))


def print_warnings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        say(str(finding), finding.severity, err=True)
