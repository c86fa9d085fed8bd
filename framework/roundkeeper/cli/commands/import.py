"""`roundkeeper import`: a roster or pasted stat blocks, as a file of sheets."""

from __future__ import annotations

from pathlib import Path

import click

from roundkeeper.cli.new_files import write_new_files
from roundkeeper.cli.options import plugin_option, print_warnings
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.common.names import counted
from roundkeeper.common.terminal import say
from roundkeeper.files.combatants.party_files import party_text
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rosters.importing import import_file
from roundkeeper.files.sources import ENDINGS
from roundkeeper.files.yaml.writer import as_yaml


@click.command("import")
@click.argument("file")
@click.option(
    "--rules",
    multiple=True,
    metavar="RULESET",
    help="The rules that the sheets are for, by name or path. May be repeated. Without it, the game that fits best.",
)
@click.option("--output", type=click.Path(path_type=Path), metavar="FILE.yaml", help="Write the sheets to a new file.")
@plugin_option
def command(file: str, output: Path | None, rules: tuple[str, ...], plugins: tuple[str, ...]) -> None:
    """Turn a roster, or pasted stat blocks, into YAML that an encounter can use as a side.

    FILE is a .csv, .tsv or .xlsx roster, or a text file of stat blocks. Whatever is left out is listed.
    """
    imported = import_file(file, rules, [load_given(plugin) for plugin in plugins])
    if not rules and imported.sheets:
        say(
            f"Read as {imported.rules.ruleset.game}, which fits best; --rules names another ruleset.", "quiet", err=True
        )
    print_warnings(imported.findings)
    if imported.errors:
        say(f"Found {counted(imported.errors, 'error')}, so nothing was imported.", err=True)
        raise click.exceptions.Exit(1)
    if output is None:
        # As bytes, so that it is UTF-8 whatever the system's own encoding.
        click.echo(as_yaml(imported.sheets).encode(), nl=False)
    elif problem := why_not_a_name(output):
        raise RoundkeeperError(f"{problem}; choose another name for --output")
    elif output.suffix.lower() not in ENDINGS:
        raise RoundkeeperError(f"the sheets are written as YAML, so end the name in .yaml, as in {output.stem}.yaml")
    else:
        write_new_files({output: party_text(imported.sheets, imported.rules, output.parent).encode()}, asked_for=output)
