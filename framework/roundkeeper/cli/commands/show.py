"""`roundkeeper show`: the rules in force, fit to hand to the players."""

from __future__ import annotations

import click

from roundkeeper.cli.listings import print_listing
from roundkeeper.cli.options import json_option, plugin_option, print_json, print_warnings, rules_option
from roundkeeper.common.terminal import one_line, say
from roundkeeper.files.layers import TABLES
from roundkeeper.files.loading import load_rules, load_setup
from roundkeeper.files.rulebook import in_words, rulebook
from roundkeeper.files.sources import kind_of, opened
from roundkeeper.model.findings import Findings


@click.command("show")
@click.argument("source", metavar="RULESET")
@rules_option
@plugin_option
@json_option
def command(source: str, rules: tuple[str, ...], plugins: tuple[str, ...], as_json: bool) -> None:
    """Print the rules in force, and which layer set each.

    RULESET is a name or a path. An encounter or a saved game shows the rules that it is fought by.
    """
    if kind_of(opened(source, Findings(), "ruleset")) in ("encounter", "saved game"):
        setup = load_setup(source, rules=rules, plugins=plugins)
        in_force, warnings = setup.rules, setup.warnings
    else:
        in_force = load_rules(source, *rules, plugins=plugins)
        warnings = in_force.ruleset.warnings
    print_warnings(warnings)
    book = rulebook(in_force)
    if as_json:
        print_json(book)
        return
    say(f"{one_line(book['name'])} (plugins: {', '.join(book['plugins'])})", "heading")
    print_listing(
        "\nLayers, each over the one before", [(one_line(each["name"]), each["description"]) for each in book["layers"]]
    )
    for table in (*TABLES, "tags", "options"):
        rows = []
        for name, row in book[table].items():
            value = "" if table == "tags" else in_words(table, row["value"], in_force.ruleset, name)
            parts = (value, row["description"]) if table == "options" else (row["description"], value)
            rows.append(
                (one_line(name), "\n".join(filter(None, parts)), one_line(", ".join(row["set_by"])) or "built in")
            )
        if rows:
            print_listing(f"\n{table.replace('_', ' ').capitalize()}", rows)
