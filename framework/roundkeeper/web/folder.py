"""The files of the served folder, which is the working one, and the shipped files."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

from roundkeeper.common.confinement import READ_ENDINGS, current_confinement, out_of_reach
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.ruleset import layers_of
from roundkeeper.files import catalog
from roundkeeper.files.rosters.reader import is_roster
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import checked_document, kind_of, sheets_in
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.model.findings import Findings
from roundkeeper.web.answers import findings_shown

Listed: TypeAlias = dict[str, Any]

MOST_FILES = 200
_MOST_FOLDERS = 200
# A saved game this long is known by its first lines, and not read through for the list.
_LONG_FILE = 100_000


def own_files() -> list[Listed]:
    """The latest first."""
    stats = {path: path.stat() for path in islice(_paths(), MOST_FILES)}
    return [
        _described(path, stat.st_mtime_ns, stat.st_size) | {"reference": path.as_posix(), "changed": stat.st_mtime}
        for path, stat in sorted(stats.items(), key=lambda pair: -pair[1].st_mtime)
    ]


def shipped_files() -> list[Listed]:
    return [_described(file.path, 0, 0) | {"reference": file.name, "shipped": True} for file in catalog.shipped_files()]


def _paths() -> Iterator[Path]:
    """Nearer folders come first, since a GM may serve all of their documents by mistake."""
    folders = [Path()]
    for folder in islice(folders, _MOST_FOLDERS):
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            continue
        for entry in entries:
            path = folder / entry.name
            if entry.is_dir(follow_symlinks=False):
                folders += [] if entry.name.startswith(".") or os.path.exists(path / "pyvenv.cfg") else [path]
            elif path.suffix.lower() in READ_ENDINGS and _is_in_reach(path) and os.path.isfile(path):
                yield path


def _is_in_reach(path: Path) -> bool:
    confinement = current_confinement.get()
    return confinement is not None and confinement.holds(path, READ_ENDINGS)


@lru_cache(maxsize=2 * MOST_FILES)
def _described(path: Path, written: int, size: int) -> Listed:
    """Only the file itself is read. `written` and `size` are there to tell one version of it from the next."""
    listed: Listed = {"kind": "file of sheets", "name": path.stem, "description": ""}
    if is_roster(path.name):
        return listed | {"description": "A spreadsheet."}
    try:
        if size > _LONG_FILE and is_a_saved_game(path):
            return listed | {"kind": "saved game"}
        entry = checked_document(read_file(path, Findings()))
    except RoundkeeperError as error:
        return listed | {"kind": "broken", "findings": findings_shown(error.findings)}
    kind = kind_of(entry)
    if kind == "file of sheets":
        return listed | {"description": ", ".join(islice(sheets_in(entry), 12))}
    name, description = (under_key(entry, key).value for key in ("name", "description"))
    if kind == "saved game":
        return listed | {"kind": kind}
    house_rules = under_key(entry, "house_rules").value
    return {
        "kind": kind,
        "name": str(name or path.stem),
        "description": " ".join(str(description or "").split()),
        "house_rules": list(house_rules) if isinstance(house_rules, dict) else [],
    }


def is_a_saved_game(path: Path) -> bool:
    """By its first lines alone."""
    try:
        with path.open("rb") as file:
            return b"\nsaved_game:" in file.read(1_000)
    except OSError:
        return False


def layers_for(rules: Rules, added: Sequence[object]) -> list[Listed]:
    files, game = [*own_files(), *shipped_files()], rules.ruleset.game
    in_force = {Path(file) for layer in layers_of(rules.ruleset) for file in layer.files}
    shipped, house_rules = catalog.shipped(), set(rules.entry.get("house_rules", ()))

    def is_on(file: Listed) -> bool:
        if "shipped" in file:
            return shipped[file["reference"]].resolve() in in_force
        # A saved game does not say which of the folder's files its rules came from.
        return file["reference"] in added or (bool(file["house_rules"]) and house_rules >= set(file["house_rules"]))

    return [
        file | {"on": is_on(file)}
        for file in files
        if file["kind"] == "ruleset" and ("shipped" not in file or file["reference"].startswith(f"{game}/"))
    ]


def add_file(name: str, data: bytes) -> None:
    if Path(name).name != name or "\\" in name:
        raise out_of_reach(name, READ_ENDINGS)
    add_at(Path(name), data)


def add_at(path: Path, data: bytes) -> None:
    """Never over another."""
    name = path.as_posix()
    if not _is_in_reach(path):
        raise out_of_reach(name, READ_ENDINGS)
    if problem := why_not_a_name(path):
        raise Refused(f"'{name}' cannot be used: {problem}")
    if os.path.lexists(path):
        raise Refused(f"{name} is in the folder already, and is left as it is")
    write_or_say_why(path, data)
