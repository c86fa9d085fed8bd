"""`roundkeeper compare`."""

from __future__ import annotations

import re
from typing import Any

import click

from roundkeeper.analysis.comparison import comparison_of
from roundkeeper.analysis.runs import Run
from roundkeeper.analysis.variants import entrants
from roundkeeper.cli.options import print_warnings
from roundkeeper.cli.simulation_options import Request, measuring_options
from roundkeeper.common.names import TRUTHS, plain_characters
from roundkeeper.files.loading import load_setup

# A comma inside brackets belongs to a formula, such as max(1, 2).
_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}


def _sweep(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> dict[str, list[object]]:
    sweep: dict[str, list[object]] = {}
    for text in texts:
        path, _, listed = (part.strip() for part in plain_characters(text).partition("="))
        values = _split(listed)
        if not path or not all(values):
            raise click.BadParameter("write a key and its values, as in options.defense_penalty=0,-1,-2")
        sweep.setdefault(path, []).extend(map(_value, values))
    return sweep


def _split(listed: str) -> list[str]:
    values, depth = [""], 0
    for character in listed:
        depth += _BRACKETS.get(character, 0)
        if character == "," and not depth:
            values.append("")
        else:
            values[-1] += character
    return [value.strip() for value in values]


def _value(text: str) -> object:
    if text.startswith("[") and text.endswith("]"):
        return [_value(item) for item in _split(text[1:-1]) if item]
    if number := re.fullmatch(r"[-+]?[0-9]{1,20}(\.[0-9]+)?", text):
        return float(text) if number[1] else int(text)
    return TRUTHS.get(text.lower(), text)


@click.command("compare")
@click.argument("source", metavar="ENCOUNTER")
@click.argument("rulesets", metavar="[RULESET]...", nargs=-1)
@click.option(
    "--sweep", multiple=True, callback=_sweep, metavar="KEY=A,B,C", help="Try each of these values in the rules."
)
@measuring_options
def command(source: str, rulesets: tuple[str, ...], sweep: dict[str, list[object]], **options: Any) -> None:
    """Measure what each ruleset changes in an encounter, by fighting with and without it on the same dice.

    \b
      roundkeeper compare encounters/ambush fast-r/critical-hits
      roundkeeper compare encounters/ambush --sweep options.defense_penalty=0,-1,-2,-3
    """
    if not rulesets and not sweep:
        raise click.UsageError("name a RULESET to compare with the encounter's own rules, or give --sweep")
    request = Request(**options)
    setup = load_setup(source, rules=request.rules, plugins=request.plugins)
    run = Run(entrants(setup, rulesets, sweep), request.fights, request.seed, request.precision)
    print_warnings({str(found): found for each in run.entrants for found in each.setup.warnings}.values())
    request.check_outputs(source, *rulesets)
    progress = request.follow(run)
    comparison = comparison_of(run, progress)
    request.deliver(run, progress, [comparison.baseline, *comparison.variants], comparison.as_dict())
