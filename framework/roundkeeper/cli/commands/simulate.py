"""`roundkeeper simulate`."""

from __future__ import annotations

from typing import Any

import click

from roundkeeper.analysis.batches import Entrant
from roundkeeper.analysis.runs import Run
from roundkeeper.analysis.simulation import simulation_of
from roundkeeper.cli.options import print_warnings
from roundkeeper.cli.simulation_options import Request, measuring_options
from roundkeeper.files.loading import load_setup


@click.command("simulate")
@click.argument("source", metavar="ENCOUNTER")
@measuring_options
def command(source: str, **options: Any) -> None:
    """Fight an encounter many times and say who wins, who falls, and how often each house rule fired.

    \b
      roundkeeper simulate encounters/ambush
      roundkeeper simulate tonight.yaml --precision 1% --report tonight.html
    """
    request = Request(**options)
    setup = load_setup(source, rules=request.rules, plugins=request.plugins)
    print_warnings(setup.warnings)
    request.check_outputs(source)
    run = Run([Entrant(setup)], request.fights, request.seed, request.precision)
    progress = request.follow(run)
    simulation = simulation_of(run, progress)
    request.deliver(run, progress, [simulation], simulation.as_dict())
