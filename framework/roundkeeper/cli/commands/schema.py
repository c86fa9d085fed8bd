"""`roundkeeper schema`."""

from __future__ import annotations

import click

from roundkeeper.cli.options import loading_options, print_json, print_warnings
from roundkeeper.files.loading import load_rules
from roundkeeper.files.schema.standalone import composed_schema


@click.command("schema")
@click.argument("ruleset")
@click.option(
    "--for",
    "kind",
    type=click.Choice(["ruleset", "encounter", "party", "adventure"], case_sensitive=False),
    default="ruleset",
    help="The kind of file that it checks. Without it, rulesets.",
)
@loading_options
def command(ruleset: str, kind: str, rules: tuple[str, ...], plugins: tuple[str, ...]) -> None:
    """Print the JSON Schema (Draft 7) for files that use RULESET, with all that its plugins add.

    Save it as a file, and start a YAML file with `# yaml-language-server: $schema=THAT.json`: an editor with the
    YAML extension then checks and completes as you type.
    """
    loaded = load_rules(ruleset, *rules, plugins=plugins)
    print_warnings(loaded.ruleset.warnings)
    print_json(composed_schema(loaded, kind))
