"""`roundkeeper coach`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import click

from roundkeeper.analysis.coaching.coach import coaching, coaching_details
from roundkeeper.analysis.coaching.sheets import coached_sheets
from roundkeeper.cli.simulation_options import OUTPUT_FILE, MeasuringOptions, check_writable, search_options
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.common.terminal import one_line, say
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.combatants.written_tactics import NewTactics, WithTactics, text_with_tactics, without_tactics
from roundkeeper.files.loading import load_setup
from roundkeeper.files.sources import ENDINGS, find
from roundkeeper.files.yaml.editing import data_in
from roundkeeper.files.yaml.text import read_source


@click.command("coach")
@click.argument("source", metavar="ENCOUNTER")
@click.option("--side", metavar="SIDE", help="Coach only this side, against the others as they are written.")
@click.option("--output", type=OUTPUT_FILE, metavar="FILE.yaml", help="Write the encounter with the tactics in it.")
@search_options(fights="The most fights in all; by default 10,000 for a side, and 5,000 or more for each sheet.")
def command(source: str, side: str | None, output: Path | None, **options: Any) -> None:
    """Search for the tactics that win most, in an encounter or an adventure, and say what each change is worth.

    \b
      roundkeeper coach encounters/ambush --side raiders
      roundkeeper coach tonight.yaml --output tonight-hard.yaml
    """
    request = MeasuringOptions(**options)
    setup = request.load(source)
    updates = coaching(setup, side, request.run_options)
    file = None
    if output:
        # A rest is only supposed, and must not be written down.
        written = load_setup(source, rules=request.rules, plugins=request.plugins) if request.rested else setup
        file = _OutputFile(written, find(source, None, "encounter"), output)
    found = request.shown(updates)
    if file:
        file.write(coaching_details(found).changed)


class _OutputFile:
    """The file that is to have the tactics. Making one checks that it can be written, before any fight."""

    def __init__(self, setup: Setup, source: Path, path: Path) -> None:
        if setup.position is not None:
            raise RoundkeeperError("a saved game is not written again; leave out --output, or coach its encounter")
        if path.suffix.lower() not in ENDINGS or str(path).startswith("-"):
            raise RoundkeeperError(f"{path} is no name for an encounter; give --output one that ends in .yaml")
        self._setup, self._source, self._path = setup, source, path
        self._text = read_source(source)[0].text
        self._is_the_source = path.exists() and os.path.samefile(path, source)
        # This also shows that every sheet can be changed.
        spelt_out = self._with({key: {"target": "random"} for key in coached_sheets(setup)}).text
        if path.exists() and not (self._is_the_source or self._is_a_copy_of(spelt_out)):
            raise RoundkeeperError(
                f"{path} is some other file, and would be overwritten; give --output a new name, or the encounter's own"
            )
        check_writable(path)

    def _with(self, tactics: NewTactics) -> WithTactics:
        return text_with_tactics(self._setup, self._text, self._source.parent, self._path.parent, tactics)

    def _is_a_copy_of(self, spelt_out: str) -> bool:
        """Whether it differs only in tactics, as what an earlier `coach` wrote does."""
        try:
            theirs = read_source(self._path)[0].text
            ours = [without_tactics(data_in(each)) for each in (self._with({}).text, spelt_out)]
            return _is_made_of(without_tactics(data_in(theirs)), *ours)
        except RoundkeeperError:
            return False

    def write(self, tactics: NewTactics) -> None:
        if self._is_the_source and read_source(self._source)[0].text != self._text:
            raise RoundkeeperError(f"{self._path} was changed during the search, and is left as it is; coach it again")
        text, copied = self._with(tactics)
        write_or_say_why(self._path, text.encode())
        say(f"Wrote {self._path}", "quiet", err=True)
        if copied:
            files = one_line(listing(copied, "and"))
            say(f"It now holds its own copy of {files}, so later changes there will not reach it.", "quiet", err=True)


def _is_made_of(data: Any, short: Any, spelt_out: Any) -> bool:
    """Each side or fight may be as the encounter names it, or copied in."""
    if data in (short, spelt_out):
        return True
    short = short if type(short) is type(spelt_out) else spelt_out
    if isinstance(data, dict) and isinstance(short, dict) and data.keys() == short.keys():
        return all(_is_made_of(data[key], short[key], spelt_out[key]) for key in data)
    is_as_long = isinstance(data, list) and isinstance(short, list) and len(data) == len(short)
    return is_as_long and all(map(_is_made_of, data, short, spelt_out))
