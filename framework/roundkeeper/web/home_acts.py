"""What the home page may ask for, and the workbench too."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from roundkeeper.common.errors import Refused
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules, validate
from roundkeeper.files.rulebook import handout
from roundkeeper.files.sources import find
from roundkeeper.web import folder
from roundkeeper.web.answers import Answer, findings_shown
from roundkeeper.web.table import Table
from roundkeeper.web.visitor import Message, Visitor
from roundkeeper.web.workbench import new_files


def _play(table: Table, visitor: Visitor, message: Message) -> Answer:
    table.open(message.get("reference", str), rules=message.texts("rules"))
    return {"go": "/table"}


def _new(table: Table, visitor: Visitor, message: Message) -> Answer:
    kind, name, base, party = (message.get(key, str) for key in ("what", "name", "base", "party"))
    return {"go": f"/bench?file={quote(new_files.create(kind, name, base, party, table.launch.plugins))}"}


def _check(table: Table, visitor: Visitor, message: Message) -> Answer:
    path = find(message.get("reference", str), None, "file")
    return {"findings": findings_shown(validate(path, plugins=table.launch.plugins))}


def _read(table: Table, visitor: Visitor, message: Message) -> Answer:
    rules = load_rules(message.get("reference", str), plugins=table.launch.plugins)
    return {"rules": handout(rules), "findings": findings_shown(rules.ruleset.warnings)}


def _copy(table: Table, visitor: Visitor, message: Message) -> Answer:
    if (shipped := catalog.find(message.get("reference", str))) is None:
        raise Refused("only a shipped file can be copied")
    folder.add_file(name := f"my-{Path(shipped).name}", shipped.read_bytes())
    return {"added": name}


def _look_again(table: Table, visitor: Visitor, message: Message) -> Answer:
    """Any message from the home page has the folder listed anew."""
    return {}


ACTS: dict[str, Callable[[Table, Visitor, Message], Answer]] = {
    "check": _check,
    "copy": _copy,
    "look_again": _look_again,
    "new": _new,
    "play": _play,
    "read": _read,
}
