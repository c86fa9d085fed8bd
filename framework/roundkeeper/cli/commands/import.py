"""`roundkeeper import`: a roster or pasted stat blocks, as a file of sheets."""

from __future__ import annotations

import click

from roundkeeper.cli.options import plugin_option, print_warnings
from roundkeeper.common.names import counted
from roundkeeper.common.terminal import say
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rosters.importing import import_file
from roundkeeper.files.yaml.writer import as_yaml


@click.command("import")
@click.argument("file")
@click.option(
    "--rules",
    multiple=True,
    metavar="RULESET",
    help="The rules that the sheets are for, by name or path. May be repeated. Without it, the game that fits best.",
)
@plugin_option
def command(file: str, rules: tuple[str, ...], plugins: tuple[str, ...]) -> None:
    """Print a roster, or pasted stat blocks, as YAML that an encounter can use as a side.

    FILE is a .csv, .tsv or .xlsx roster, or a text file of stat blocks. What is left out goes to standard error.
    """
    imported = import_file(file, rules, [load_given(plugin) for plugin in plugins])
    if not rules and imported.sheets:
        say(f"Read as {imported.game}, which fits best; --rules names another ruleset.", "quiet", err=True)
    print_warnings(imported.findings)
    if imported.errors:
        say(f"Found {counted(imported.errors, 'error')}, so nothing was imported.", err=True)
        raise click.exceptions.Exit(1)
    # As bytes, so that a file made with `>` is UTF-8 whatever the system's own encoding.
    click.echo(as_yaml(imported.sheets).encode(), nl=False)
