"""`roundkeeper compare`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import click

from roundkeeper.analysis.comparing.comparison import comparing
from roundkeeper.analysis.comparing.typed_values import MOST_LISTED, read_setting
from roundkeeper.cli.options import print_warnings, read_by
from roundkeeper.cli.simulation_options import MeasuringOptions, measuring_options


def _sweep(texts: tuple[str, ...]) -> dict[str, Sequence[object]]:
    sweep: dict[str, Sequence[object]] = {}
    for text in texts:
        key, values = read_setting(text, "options.defense_penalty=0,-1,-2")
        earlier = sweep.get(key, ())
        # A range that is too long stays a range, to be refused without being listed.
        sweep[key] = (
            max(earlier, values, key=len) if max(len(earlier), len(values)) > MOST_LISTED else [*earlier, *values]
        )
    return sweep


@click.command("compare")
@click.argument("source", metavar="ENCOUNTER")
@click.argument("rulesets", metavar="[RULESET or ENCOUNTER]...", nargs=-1)
@click.option(
    "--sweep",
    multiple=True,
    callback=read_by(_sweep),
    metavar="KEY=A,B,C",
    help="Try each of these in the rules or on a sheet.",
)
@measuring_options()
def command(source: str, rulesets: tuple[str, ...], sweep: dict[str, Sequence[object]], **options: Any) -> None:
    """Measure what each ruleset changes in an encounter, by fighting with and without it on the same dice.

    Another encounter is compared with the first. An adventure may stand for an encounter.

    \b
      roundkeeper compare encounters/ambush fast-r/critical-hits
      roundkeeper compare encounters/ambush --sweep options.defense_penalty=0,-1,-2,-3
      roundkeeper compare encounters/ambush --sweep sides.raiders.Goblin.count=1..4
    """
    if not rulesets and not sweep:
        raise click.UsageError("name a RULESET to compare with the encounter's own rules, or give --sweep")
    request = MeasuringOptions(**options)
    setup = request.load(source, with_warnings=False)
    updates = comparing(setup, rulesets, request.run_options, sweep, request.ask, request.load_another, print_warnings)
    request.check_outputs(source, *rulesets)
    request.carry_out(updates)
