"""`roundkeeper import`: a roster or pasted stat blocks, as a file of sheets."""

from __future__ import annotations

from pathlib import Path

import click

from roundkeeper.cli.new_files import write_new_files
from roundkeeper.cli.options import plugin_option, print_warnings
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.common.names import counted, listing
from roundkeeper.common.terminal import say
from roundkeeper.files.combatants.party_files import bestiary_text, party_text
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rosters.importing import import_file
from roundkeeper.files.rules.unread_creatures import creature_names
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
@click.option(
    "--bestiary", is_flag=True, help="Make a ruleset of creatures, which any encounter's sheets can be `like`."
)
@plugin_option
def command(file: str, output: Path | None, bestiary: bool, rules: tuple[str, ...], plugins: tuple[str, ...]) -> None:
    """Turn a roster, or pasted stat blocks, into YAML that an encounter can use as a side.

    FILE is a .csv, .tsv or .xlsx roster, a text file of stat blocks, or JSON of fifth edition monsters.
    Whatever is left out is listed.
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
    if bestiary and (known := [name for name in imported.sheets if name in creature_names(imported.rules)]):
        say(
            f"warning: the rules have {listing(known, 'and')} already, and the new sheets are merged over those",
            "warning",
            err=True,
        )
    if output is None:
        text = bestiary_text(imported.sheets, imported.rules, Path()) if bestiary else as_yaml(imported.sheets)
        # As bytes, so that it is UTF-8 whatever the system's own encoding.
        click.echo(text.encode(), nl=False)
    elif problem := why_not_a_name(output):
        raise RoundkeeperError(f"{problem}; choose another name for --output")
    elif output.suffix.lower() not in ENDINGS:
        raise RoundkeeperError(f"the sheets are written as YAML, so end the name in .yaml, as in {output.stem}.yaml")
    else:
        text = (bestiary_text if bestiary else party_text)(imported.sheets, imported.rules, output.parent)
        write_new_files({output: text.encode()}, asked_for=output)
