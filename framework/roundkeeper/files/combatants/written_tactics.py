"""Putting tactics into the text of an encounter or an adventure, with its comments kept."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.combatants.party_files import reference_to
from roundkeeper.files.references import file_references
from roundkeeper.files.rosters.reader import split_worksheet
from roundkeeper.files.sources import find
from roundkeeper.files.yaml.editing import data_in, rewritten, without_aliases
from roundkeeper.files.yaml.text import read_source
from roundkeeper.model.located import as_list, plain


class SheetKey(NamedTuple):
    """Where a sheet is written: the number of its fight from 0, its side, and its name."""

    fight: int
    side: str
    name: str


# For each sheet, the tactics that change.
NewTactics: TypeAlias = Mapping[SheetKey, Mapping[str, Any]]


class WithTactics(NamedTuple):
    """A file's new text. `copied` names the files whose content now stands in it, since their tactics changed."""

    text: str
    copied: list[str]


def text_with_tactics(setup: Setup, text: str, home: Path, folder: Path, tactics: NewTactics) -> WithTactics:
    """`text` is the setup's own, from a file in the folder `home`. The new one is for a file in `folder`."""
    data, copied = data_in(text), list[str]()
    if setup.adventure is None:
        _put_in(data, setup, 0, tactics, copied)
    else:
        parts = data[_key(data, "adventure")] = as_list(data[_key(data, "adventure")])
        fights = [at for at, part in enumerate(parts) if isinstance(part, str) or "sides" in Names(part)]
        for number, (at, stage) in enumerate(zip(fights, setup.adventure.stages, strict=True)):
            if not isinstance(parts[at], str):
                _put_in(parts[at], stage.alone, number, tactics, copied)
            elif any(key.fight == number for key in tactics):
                copied.append(parts[at])
                path = _found(parts[at], home)
                parts[at] = {"name": stage.alone.name} | data_in(read_source(path)[0].text)
                _put_in(parts[at], stage.alone, number, tactics, copied)
                _move(parts[at], path.parent, home)
    _move(data, home, folder)
    return WithTactics(with_data(text, data), list(dict.fromkeys(copied)))


def with_data(text: str, data: Any) -> str:
    """Sheets that share their tactics through an anchor must each have their own, before one of them can change."""
    lines = text.replace("\r\n", "\n")
    try:
        lines = rewritten(lines, data)
    except Refused:
        lines = rewritten(without_aliases(lines), data)
    return lines.replace("\n", "\r\n") if "\r\n" in text else lines


def put_on_sheet(tactics: Mapping[str, Any], sheets: dict[str, Any], name: str) -> None:
    sheet = sheets[name] = dict(sheets[name] or {})
    own = sheet[_key(sheet, "tactics")] = dict(Names(sheet).get("tactics") or {})
    own.update({_key(own, key): value for key, value in tactics.items()})


def without_tactics(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: without_tactics(part) for key, part in data.items() if fold(key) != "tactics"}
    return [without_tactics(part) for part in data] if isinstance(data, list) else data


def _key(table: Mapping[str, Any], name: str) -> str:
    return Names(table).spelling(name) or name


def _put_in(encounter: dict[str, Any], setup: Setup, number: int, tactics: NewTactics, copied: list[str]) -> None:
    sides = encounter[_key(encounter, "sides")]
    for key, changed in tactics.items():
        if key.fight == number:
            side = _key(sides, key.side)
            if isinstance(sides[side], str):
                copied.append(sides[side])
                sides[side] = plain(setup.entry.get("sides")[key.side])
            put_on_sheet(changed, sides[side], _key(sides[side], key.name))


def _move(data: dict[str, Any], home: Path, folder: Path) -> None:
    """Make the files that it names be found from another folder."""
    for holder, at, _ in file_references(data) if home.resolve() != folder.resolve() else ():
        file, worksheet = split_worksheet(holder[at])
        holder[at] = reference_to(_found(file, home), folder) + (f"#{worksheet}" if worksheet else "")


def _found(reference: str, home: Path) -> Path:
    return find(reference, Place(Source("text", folder=home)), "file")
