"""The options that several commands share, and their common ways of printing."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

import click

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.seeds import check_seed
from roundkeeper.common.terminal import say


def _seed(ctx: click.Context, param: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    try:
        seed = int(text)
        check_seed(seed)
    except (ValueError, RoundkeeperError):
        raise click.BadParameter("write a whole number that is not too long, such as 7") from None
    return seed


seed_option = click.option("--seed", callback=_seed, metavar="N", help="The same seed gives the same dice.")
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


def print_json(data: object) -> None:
    """It is printed as ASCII, which reads the same in every console's encoding."""
    click.echo(json.dumps(data, indent=2))


def print_warnings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        say(str(finding), finding.severity, err=True)
