"""`roundkeeper list`: what can be named without a path."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from roundkeeper.cli.listings import print_listing
from roundkeeper.cli.options import json_option, plugin_option, print_json
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import one_line
from roundkeeper.engine.hooks.manager import Plugin, implemented
from roundkeeper.files import catalog
from roundkeeper.files.plugins.declarations import declared
from roundkeeper.files.plugins.importer import installed, load_given, load_installed
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import kind_of, opened
from roundkeeper.model.findings import Findings

Row = dict[str, Any]


@click.command("list")
@json_option
@plugin_option
def command(as_json: bool, plugins: tuple[str, ...]) -> None:
    """List the rulesets, encounters and plugins that are installed.

    Give a ruleset's name to --rules or under `extends`, and an encounter's to run, play or simulate.
    """
    files = [_file_row(file) for file in catalog.shipped_files()]
    listed = {
        "rulesets": [row for kind, row in files if kind == "ruleset"],
        "encounters": [row for kind, row in files if kind in ("encounter", "adventure")],
        "plugins": [
            *(
                _plugin_row(name, claims[0].dist.version if claims[0].dist else None, partial(load_installed, name))
                for name, claims in installed().items()
            ),
            *(_plugin_row(Path(path).stem, None, partial(load_given, path)) for path in plugins),
        ],
    }
    if as_json:
        print_json(listed)
        return
    for index, (title, rows) in enumerate(listed.items()):
        print_listing("\n" * bool(index) + title.capitalize(), map(_cells, rows))


def _file_row(file: catalog.Shipped) -> tuple[str, Row]:
    """Only the file itself is read, so that a ruleset is listed even when its plugin is broken."""
    row = {"name": file.name, "description": "", "plugin": file.plugin, "path": str(file.path), "error": None}
    try:
        if file.plugin:
            catalog.find(file.name)
        entry = opened(file.path, Findings(), "file")
    except RoundkeeperError as error:
        return "ruleset", row | {"error": _in_brief(error)}
    words = under_key(entry, "description").value or under_key(entry, "name").value or ""
    return kind_of(entry), row | {"description": " ".join(str(words).split())}


def _plugin_row(name: str, version: str | None, load: Callable[[], Plugin]) -> Row:
    row: Row = {"name": name, "version": version, "hooks": [], "error": None}
    try:
        plugin = load()
        declared(plugin)
    except RoundkeeperError as error:
        return row | {"error": _in_brief(error)}
    return row | {"hooks": implemented(plugin)}


def _in_brief(error: RoundkeeperError) -> str:
    message = error.message.partition("\n")[0]
    return f"{message} ({error.place})" if error.place else message


def _cells(row: Row) -> tuple[str, str]:
    words = ", ".join(row["hooks"]) if "hooks" in row else row["description"]
    name = one_line(f"{row['name']} {row.get('version') or ''}").strip()
    return name, f"broken: {row['error']}" if row["error"] else words
