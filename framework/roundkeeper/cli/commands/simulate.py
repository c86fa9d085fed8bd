"""`roundkeeper simulate`."""

from __future__ import annotations

from typing import Any

import click

from roundkeeper.analysis.running.simulation import simulating
from roundkeeper.cli.simulation_options import MeasuringOptions, measuring_options


@click.command("simulate")
@click.argument("source", metavar="ENCOUNTER")
@click.option("--tactics-range", is_flag=True, help="Also find how far better tactics on any side move the result.")
@measuring_options()
def command(source: str, tactics_range: bool, **options: Any) -> None:
    """Fight an encounter or an adventure many times, and say who wins, who falls and what is spent.

    \b
      roundkeeper simulate encounters/ambush
      roundkeeper simulate tonight.yaml --precision 1% --report tonight.html
      roundkeeper simulate tonight.yaml --ask "winner is party and party.fell <= 1"
    """
    request = MeasuringOptions(**options)
    setup = request.load(source)
    request.check_outputs(source)
    request.carry_out(simulating(setup, request.run_options, request.ask, tactics_range))
