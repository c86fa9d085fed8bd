"""What `simulate` and `compare` share: their options, the progress bar, and showing and saving the results."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill
from typing import Any

import click
import rich.progress
import rich.table
from rich.console import Console
from rich.text import Text

from roundkeeper.analysis import sentences
from roundkeeper.analysis.idle_variants import idle_variants
from roundkeeper.analysis.runs import (
    COARSEST_PRECISION,
    FINEST_PRECISION,
    MOST_FIGHTS,
    USUAL_FIGHTS,
    Progress,
    Run,
    widest_margin,
)
from roundkeeper.analysis.simulation import Simulation
from roundkeeper.analysis.spreadsheet import spreadsheet
from roundkeeper.analysis.tables import Table, tables
from roundkeeper.analysis.workers import MOST_WORKERS
from roundkeeper.cli.options import json_option, plugin_option, print_json, rules_option, seed_option
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import one_line, say, show
from roundkeeper.common.whole_files import try_writing, write_or_say_why


def _precision(ctx: click.Context, param: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        share = float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)
    except ValueError:
        share = 0
    if not FINEST_PRECISION <= share <= COARSEST_PRECISION:
        raise click.BadParameter(f"write a percentage from {FINEST_PRECISION:.2%} to {COARSEST_PRECISION:.0%}, like 1%")
    return share


_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
_OPTIONS = (
    click.option(
        "-n",
        "--fights",
        type=click.IntRange(1, MOST_FIGHTS),
        metavar="FIGHTS",
        help=f"How many fights; {USUAL_FIGHTS:,} by default. With --precision, the most to try.",
    ),
    click.option("--precision", callback=_precision, metavar="1%", help="Go on until the chances are this close."),
    click.option(
        "--jobs", type=click.IntRange(1, MOST_WORKERS), metavar="N", help="How many processes; by default, all cores."
    ),
    seed_option,
    rules_option,
    plugin_option,
    json_option,
    click.option("--report", type=_FILE, metavar="FILE.html", help="Also write a page with charts, for the group."),
    click.option("--csv", type=_FILE, metavar="FILE.csv", help="Also write the figures for a spreadsheet."),
)


def measuring_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass
class Request:
    """The values of `measuring_options`."""

    fights: int | None
    precision: float | None
    jobs: int | None
    seed: int | None
    rules: tuple[str, ...]
    plugins: tuple[str, ...]
    as_json: bool
    report: Path | None
    csv: Path | None

    def check_outputs(self, *inputs: str) -> None:
        """A long run must not be lost for want of a place to write it."""
        taken = {os.path.realpath(name) for name in (*inputs, *self.rules, *self.plugins)}
        for path, endings in ((self.report, (".html", ".htm")), (self.csv, (".csv",))):
            if path is not None:
                _check_output(path, endings, taken)
                taken.add(os.path.realpath(path))

    def follow(self, run: Run) -> Progress:
        """Ctrl-C ends the run with the fights that it has."""
        latest = None
        try:
            with _progress_bar() as bar, closing(run.progress(self.jobs)) as steps:
                task = bar.add_task("Fighting", total=None)
                for latest in steps:
                    bar.update(task, completed=latest.fights, total=latest.expected)
        except KeyboardInterrupt:
            if latest is None:
                raise
        assert latest is not None
        return latest

    def deliver(self, run: Run, progress: Progress, simulations: Sequence[Simulation], data: dict[str, Any]) -> None:
        cautions = sentences.cautions(simulations, self.precision, widest_margin(progress.counts))
        cautions += idle_variants(run.entrants, progress.counts)
        if self.as_json:
            print_json(data)
        else:
            _print(simulations)
        for caution in cautions:
            say(f"warning: {one_line(caution)}", "warning", err=True)
        if self.csv:
            write_or_say_why(self.csv, spreadsheet(simulations))
            say(f"Wrote {self.csv}", "quiet", err=True)
        if self.report:
            from roundkeeper.analysis.report import report

            write_or_say_why(self.report, report(simulations, cautions))
            say(f"Wrote {self.report}", "quiet", err=True)


def _check_output(path: Path, endings: tuple[str, ...], taken: set[str]) -> None:
    if str(path).startswith("-"):
        raise click.UsageError(f"'{one_line(str(path))}' is not a file's name; give one, such as results{endings[0]}")
    real = os.path.realpath(path)
    if real in taken:
        raise RoundkeeperError(f"{path} is already used by this command; choose another name for the results")
    # An encounter reads files that the command line does not name, so only earlier results are written over.
    if os.path.isfile(path) and Path(real).suffix.lower() not in endings:
        raise RoundkeeperError(f"{path} exists and would be overwritten; choose a name that ends in {endings[0]}")
    try:
        try_writing(path)
    except OSError as error:
        raise RoundkeeperError(f"cannot write {path}: {error.strerror}") from None


def _progress_bar() -> rich.progress.Progress:
    return rich.progress.Progress(
        rich.progress.BarColumn(bar_width=16),
        rich.progress.TextColumn("{task.completed:,} fights"),
        rich.progress.TimeRemainingColumn(),
        rich.progress.TextColumn("(Ctrl-C stops with what it has)"),
        console=Console(stderr=True, quiet=not sys.stderr.isatty()),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=5,
        disable=not sys.stderr.isatty(),
    )


def _print(simulations: Sequence[Simulation]) -> None:
    say(one_line(sentences.heading(simulations)), "heading")
    for table in tables(simulations, in_full=False):
        say(f"\n{one_line(table.title)}" if table.title else "", "heading" if table.title else "plain")
        show(_drawn(table))
    _paragraph(
        [f"Tactics assumed. {sentences.CAVEAT}", *(f"  {line}" for line in sentences.tactics(simulations))], "quiet"
    )
    _paragraph(sentences.findings(simulations), "plain")


def _paragraph(lines: Iterable[str], tone: str) -> None:
    width = max(20, get_terminal_size().columns - 1)
    say("")
    for line in map(one_line, lines):
        # A terminal would break a long line in the middle of a figure.
        say(fill(line, width, subsequent_indent="    ") if sys.stdout.isatty() else line, tone)


def _drawn(table: Table) -> rich.table.Table:
    drawn = rich.table.Table(box=None, pad_edge=False)
    for index, heading in enumerate(table.headings):
        drawn.add_column(Text(one_line(heading)), justify="right" if index else "left", overflow="fold")
    for row in table.rows:
        drawn.add_row(*(Text(one_line(cell)) for cell in row))
    return drawn
