"""What `simulate`, `compare`, `tune` and `coach` share: options, the progress bar, and showing the results."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill
from typing import TypeVar

import click
import rich.progress
import rich.table
import rich.text
from rich.console import Console

from roundkeeper.analysis.coaching.coach import Coaching
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.spreadsheet import spreadsheet
from roundkeeper.analysis.reports.summaries import PartyNote, Result, Summary, stopped_early, summary_of
from roundkeeper.analysis.reports.tables import Table
from roundkeeper.analysis.running import runs
from roundkeeper.analysis.running.runs import RunOptions, Update
from roundkeeper.analysis.running.workers import MOST_WORKERS
from roundkeeper.cli.options import (
    Decorator,
    json_option,
    loading_options,
    print_json,
    print_warnings,
    read_by,
    seed_option,
    together,
)
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import one_line, say, show
from roundkeeper.common.whole_files import try_writing, write_or_say_why
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.loading import load_setup
from roundkeeper.files.party import resting
from roundkeeper.files.sources import Given, Text

_Found = TypeVar("_Found", bound=Result | Coaching)


def _precision(text: str) -> float:
    try:
        share = float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)
    except ValueError:
        share = 0
    least, most = runs.FINEST_PRECISION, runs.COARSEST_PRECISION
    if not least <= share <= most:
        raise RoundkeeperError(f"write a percentage from {least:.2%} to {most:.0%}, like 1%")
    return share


OUTPUT_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
_FIGHTS = f"How many fights; {runs.USUAL_FIGHTS:,} by default. With --precision, the most to try."
_PRECISION = "Go on until the chances are this close."
_ASK = "Also find the chance of a test, such as 'party.fell == 0'. May be repeated."


def measuring_options(fights: str = _FIGHTS, precision: str = _PRECISION, ask: str = _ASK) -> Decorator:
    """The arguments are the help for the options of their names."""
    report, csv = "Also write a page with charts, for the group.", "Also write the figures for a spreadsheet."
    return together(
        click.option("--ask", multiple=True, metavar="TEST", help=ask),
        click.option("--precision", callback=read_by(_precision), metavar="1%", help=precision),
        search_options(fights),
        click.option("--report", type=OUTPUT_FILE, metavar="FILE.html", help=report),
        click.option("--csv", type=OUTPUT_FILE, metavar="FILE.csv", help=csv),
    )


def search_options(fights: str) -> Decorator:
    """Those that say how much to fight, on which dice, and under which rules."""
    jobs = "How many processes; by default, all cores."
    return together(
        click.option("--rested", is_flag=True, help="Have the party fully rested, and not as its file has it."),
        click.option("-n", "--fights", type=click.IntRange(1, runs.MOST_FIGHTS), metavar="FIGHTS", help=fights),
        click.option("--jobs", type=click.IntRange(1, MOST_WORKERS), metavar="N", help=jobs),
        seed_option,
        loading_options,
        json_option,
    )


@dataclass
class MeasuringOptions:
    """The options that these commands share, as the user gave them."""

    fights: int | None
    jobs: int | None
    seed: int | None
    rules: tuple[str, ...]
    plugins: tuple[str, ...]
    as_json: bool
    ask: tuple[str, ...] = ()
    precision: float | None = None
    report: Path | None = None
    csv: Path | None = None
    rested: bool = False
    # Which party the figures are for, wherever that makes a difference. It is known once the encounter is loaded.
    party: PartyNote | None = None

    def load(self, source: str, with_warnings: bool = True) -> Setup:
        setup = self.load_another(source)
        if (condition := resting.condition_of_the_party(setup)) or self.rested:
            self.party = PartyNote(self.rested, condition)
            say(one_line(self.party.in_words(" (see --rested)")), err=self.as_json)
        print_warnings(setup.warnings if with_warnings else ())
        return setup

    def load_another(self, source: Given | Text) -> Setup:
        """An encounter that is compared with the first has the same rules, and a party that is as well rested."""
        written = load_setup(source, rules=self.rules, plugins=self.plugins)
        setup = resting.rested(written) if self.rested else written
        setup.warnings = written.warnings
        return setup

    def check_outputs(self, *inputs: str) -> None:
        """A long run must not be lost for want of a place to write it."""
        taken = {os.path.realpath(name) for name in (*inputs, *self.rules, *self.plugins)}
        for path, endings in ((self.report, (".html", ".htm")), (self.csv, (".csv",))):
            if path is not None:
                _check_output(path, endings, taken)
                taken.add(os.path.realpath(path))

    @property
    def run_options(self) -> RunOptions:
        return RunOptions(self.fights, self.seed, self.precision, self.jobs)

    def shown(self, updates: Generator[Update[_Found]]) -> _Found:
        result = _followed(updates)
        summary = summary_of(result, in_full=False)
        if self.as_json:
            print_json(result.as_dict() | ({"party": self.party._asdict()} if self.party else {}))
        else:
            _print(summary)
        for caution in (*stopped_early(result), *summary.warnings):
            say(f"warning: {one_line(caution)}", "warning", err=True)
        return result

    def carry_out(self, updates: Generator[Update[Result]]) -> None:
        result = self.shown(updates)
        if self.csv:
            write_or_say_why(self.csv, spreadsheet(result, self.party))
            say(f"Wrote {self.csv}", "quiet", err=True)
        if self.report:
            from roundkeeper.analysis.reports.report import report

            write_or_say_why(self.report, report(result, self.party))
            say(f"Wrote {self.report}", "quiet", err=True)


def _followed(updates: Generator[Update[_Found]]) -> _Found:
    """Ctrl-C ends the work with the fights that it has."""
    latest = None
    try:
        with _progress_bar() as bar, closing(updates):
            task = bar.add_task("", total=None)
            for latest in updates:
                bar.update(task, description=one_line(latest.doing), completed=latest.fights, total=latest.expected)
    except KeyboardInterrupt:
        if latest is None:
            raise
    assert latest is not None
    return latest.result()


def _check_output(path: Path, endings: tuple[str, ...], taken: set[str]) -> None:
    if str(path).startswith("-"):
        raise click.UsageError(f"'{one_line(str(path))}' is not a file's name; give one, such as results{endings[0]}")
    real = os.path.realpath(path)
    if real in taken:
        raise RoundkeeperError(f"{path} is already used by this command; choose another name for the results")
    # An encounter reads files that the command line does not name, so only earlier results are written over.
    if os.path.isfile(path) and Path(real).suffix.lower() not in endings:
        raise RoundkeeperError(f"{path} exists and would be overwritten; choose a name that ends in {endings[0]}")
    check_writable(path)


def check_writable(path: Path) -> None:
    try:
        try_writing(path)
    except OSError as error:
        raise RoundkeeperError(f"cannot write {path}: {error.strerror}") from None


def _progress_bar() -> rich.progress.Progress:
    return rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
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


def _print(summary: Summary) -> None:
    say(one_line(summary.heading), "heading")
    for table in summary.tables:
        say(f"\n{one_line(table.title)}" if table.title else "", "heading" if table.title else "plain")
        show(_drawn(table))
    if summary.tactics:
        _paragraph([f"Tactics assumed. {sentences.CAVEAT}", *(f"  {line}" for line in summary.tactics)], "quiet")
    _paragraph(summary.findings, "plain")


def _paragraph(lines: Iterable[str], tone: str) -> None:
    width = max(20, get_terminal_size().columns - 1)
    say("")
    for line in map(one_line, lines):
        # A terminal would break a long line in the middle of a figure.
        say(fill(line, width, subsequent_indent="    ") if sys.stdout.isatty() else line, tone)


def _drawn(table: Table) -> rich.table.Table:
    drawn = rich.table.Table(box=None, pad_edge=False)
    for index, heading in enumerate(table.headings):
        drawn.add_column(rich.text.Text(one_line(heading)), justify="right" if index else "left", overflow="fold")
    for row in table.rows:
        drawn.add_row(*(rich.text.Text(one_line(cell)) for cell in row))
    return drawn
