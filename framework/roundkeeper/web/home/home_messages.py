"""What the home page may ask for, and the workbench too."""

from __future__ import annotations

from collections.abc import Callable
from urllib.parse import quote

from roundkeeper.files.loading import load_rules, validate
from roundkeeper.files.rules.rulebook import handout
from roundkeeper.files.sources import find
from roundkeeper.web.answers import Answer, findings_shown
from roundkeeper.web.home import bin, choosing_rules, new_files, renaming
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import Message, Visitor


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
    added, *others = new_files.copy_of(message.get("reference", str))
    return {"added": added, "others": others}


def _parties(table: Table, visitor: Visitor, message: Message) -> Answer:
    rules = load_rules(base := message.get("base", str), plugins=table.launch.plugins)
    return {"parties": choosing_rules.parties_to_start_with(base, rules)}


def _rename(table: Table, visitor: Visitor, message: Message) -> Answer:
    renamed, *followed = renaming.rename(table, *(message.get(key, str) for key in ("reference", "name", "folder")))
    return {"renamed": renamed, "followed": followed}


def _bin(table: Table, visitor: Visitor, message: Message) -> Answer:
    return {"key": bin.throw_away(table, reference := message.get("reference", str)), "binned": reference}


def _put_back(table: Table, visitor: Visitor, message: Message) -> Answer:
    return {"back": bin.put_back(message.get("key", str))}


def _empty_bin(table: Table, visitor: Visitor, message: Message) -> Answer:
    bin.empty(message.texts("keys"))
    return {}


def _look_again(table: Table, visitor: Visitor, message: Message) -> Answer:
    """Any message from the home page has the folder listed anew."""
    return {}


ACTS: dict[str, Callable[[Table, Visitor, Message], Answer]] = {
    "bin": _bin,
    "check": _check,
    "copy": _copy,
    "empty_bin": _empty_bin,
    "look_again": _look_again,
    "new": _new,
    "parties": _parties,
    "play": _play,
    "put_back": _put_back,
    "read": _read,
    "rename": _rename,
}
