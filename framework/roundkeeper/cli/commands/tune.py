"""`roundkeeper tune`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import click

from roundkeeper.analysis.comparing.typed_values import read_chance, read_setting
from roundkeeper.analysis.tuning.tuner import tuning
from roundkeeper.cli.options import read_by
from roundkeeper.cli.simulation_options import MeasuringOptions, measuring_options


def _vary(texts: tuple[str, ...]) -> tuple[str, Sequence[object]]:
    if len(texts) > 1:
        raise click.BadParameter("tune one key at a time; `compare --sweep` tries several together")
    return read_setting(texts[0], "sides.foes.Orc.body=5..80")


@click.command("tune")
@click.argument("source", metavar="ENCOUNTER")
@click.option(
    "--vary",
    required=True,
    multiple=True,
    callback=read_by(_vary),
    metavar="KEY=5..80",
    help="A key of a sheet or of the rules, and a range of values or a list, A,B,C.",
)
@click.option(
    "--chance", required=True, callback=read_by(read_chance), metavar="75%", help="How often the players are to win."
)
@click.option(
    "--best-foes", is_flag=True, help="Aim at that chance against foes who play their best, as `coach` finds it."
)
@measuring_options(
    fights="The most fights in all; by default, what the precision needs.",
    precision="How close it must come; 2% by default, which takes at most 20,000 fights.",
    ask="Tune the chance of this test, or of the file's question of this name, in place of winning.",
)
def command(source: str, vary: tuple[str, Sequence[object]], chance: float, best_foes: bool, **options: Any) -> None:
    """Find the value that comes nearest to a chance, in an encounter or an adventure. No file is changed.

    \b
      roundkeeper tune encounters/ambush --vary sides.raiders.Chief.body=10..120 --chance 75%
      roundkeeper tune tonight.yaml --vary sides.foes.Goblin.count=1..12 --ask "party.fell == 0" --chance 50%
    """
    request = MeasuringOptions(**options)
    if len(request.ask) > 1:
        raise click.UsageError("`tune` takes one --ask; join the tests with `and`")
    setup = request.load(source)
    updates = tuning(setup, *vary, chance, request.run_options, next(iter(request.ask), None), best_foes)
    request.check_outputs(source)
    request.carry_out(updates)
