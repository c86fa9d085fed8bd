"""`roundkeeper show`: the rules in force, fit to hand to the players."""

from __future__ import annotations

from pathlib import Path

import click

from roundkeeper.analysis.reports.handout import handout_page, rules_and_fight
from roundkeeper.cli.listings import print_listing
from roundkeeper.cli.options import json_option, loading_options, print_json, print_warnings
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import one_line, say
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.files.rules.layers import TABLES
from roundkeeper.files.rules.rulebook import LISTS, in_words, rulebook
from roundkeeper.files.rules.unread_creatures import read_by_name
from roundkeeper.gameblock.wording import game_in_words
from roundkeeper.model.findings import Findings


@click.command("show")
@click.argument("source", metavar="RULESET")
@loading_options
@json_option
@click.option(
    "--report",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE.html",
    help="Write a handout to print: the house rules in words, and an encounter's party.",
)
def command(source: str, rules: tuple[str, ...], plugins: tuple[str, ...], as_json: bool, report: Path | None) -> None:
    """Print the rules in force, and which layer set each.

    RULESET is a name or a path. An encounter or a saved game shows the rules that it is fought by.
    """
    in_force, setup, warnings = rules_and_fight(source, rules, plugins)
    print_warnings(warnings)
    if report:
        if report.suffix.lower() not in (".html", ".htm"):
            raise RoundkeeperError(f"the handout is a web page; end its name in .html, as in {report.stem}.html")
        write_or_say_why(report, handout_page(in_force, setup))
        if not as_json:
            say(f"Wrote {one_line(str(report))}.")
            return
    if setup is None:
        read_by_name(in_force, in_force.unread_creatures, findings := Findings())
        findings.raise_errors()
    book = rulebook(in_force)
    if as_json:
        print_json(book)
        return
    say(f"{one_line(book['name'])} (plugins: {', '.join(book['plugins'])})", "heading")
    print_listing(
        "\nLayers, each over the one before", [(one_line(each["name"]), each["description"]) for each in book["layers"]]
    )
    if game := game_in_words(in_force):
        print_listing("\nThe game", list(game.items()))
    for table in (*TABLES, *LISTS, "options"):
        rows = []
        for name, row in book[table].items():
            value = "" if table in LISTS else in_words(table, row["value"], in_force, name)
            parts = (value, row["description"]) if table == "options" else (row["description"], value)
            rows.append(
                (one_line(name), "\n".join(filter(None, parts)), one_line(", ".join(row["set_by"])) or "built in")
            )
        if rows:
            print_listing(f"\n{table.replace('_', ' ').capitalize()}", rows)
