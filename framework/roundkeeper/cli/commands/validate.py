"""`roundkeeper validate`."""

from __future__ import annotations

import click

from roundkeeper.cli.options import json_option, loading_options, print_json
from roundkeeper.common.errors import Finding, finding_data
from roundkeeper.common.names import counted
from roundkeeper.common.terminal import say
from roundkeeper.files.loading import validate


@click.command("validate")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github"], case_sensitive=False),
    default="text",
    help="How to print the findings; github annotates a pull request.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@loading_options
@json_option
def command(
    paths: tuple[str, ...], form: str, strict: bool, rules: tuple[str, ...], plugins: tuple[str, ...], as_json: bool
) -> None:
    """Check rulesets, encounters, adventures, saved games and folders, and report every mistake at once."""
    findings = validate(*paths, rules=rules, plugins=plugins)
    errors = sum(finding.severity == "error" for finding in findings)
    warnings = len(findings) - errors
    if as_json or form == "json":
        print_json(
            {"errors": errors, "warnings": warnings, "findings": [finding_data(finding) for finding in findings]}
        )
    else:
        for finding in findings:
            say(_annotation(finding) if form == "github" else str(finding), finding.severity)
        counts = [counted(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number]
        say(f"Found {' and '.join(counts)}." if findings else "No mistakes found.", "plain" if findings else "help")
    raise click.exceptions.Exit(1 if errors or (strict and warnings) else 0)


def _annotation(finding: Finding) -> str:
    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(character):02X}" if character in special else character for character in text)

    file = escaped(finding.file or "", "%\r\n:,")
    where = f" file={file},line={finding.line},col={finding.column}" if file else ""
    message = escaped(finding.message, "%\r\n")
    return f"::{finding.severity}{where}::{message}"
