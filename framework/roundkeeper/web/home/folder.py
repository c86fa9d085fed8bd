"""The files of the served folder, which is the working one, and the shipped files."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TypedDict

from roundkeeper.common.confinement import READ_ENDINGS, current_confinement, out_of_reach
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.files import catalog
from roundkeeper.files.references import file_references
from roundkeeper.files.rosters.reader import is_roster
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import checked_document, kind_of, sheets_in
from roundkeeper.files.yaml.editing import data_in
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.model.findings import Findings
from roundkeeper.web.answers import ShownFinding, findings_shown

MOST_FILES = 5_000
_MOST_FOLDERS = 5_000
_FIRST_LETTERS = 1_000


class Listed(TypedDict, total=False):
    """A file in a list. Only the folder's own were `changed`, and `uses` are the files that one names."""

    reference: str
    kind: str
    name: str
    description: str
    changed: float
    shipped: bool
    uses: list[str]
    house_rules: list[str]
    findings: list[ShownFinding]
    # What related_files.py and choosing_rules.py add for the lists that they make.
    on: bool
    starts_games: bool
    layers: list[Any]
    brings: str
    game: str


def own_files() -> list[Listed]:
    """The latest first. Past `MOST_FILES`, the oldest are left out."""
    latest = sorted(_paths(), key=lambda pair: -pair[1].st_mtime)[:MOST_FILES]
    here = Path.cwd()
    return [
        _described(here, path, stat.st_mtime_ns, stat.st_size)
        | {"reference": path.as_posix(), "changed": stat.st_mtime}
        for path, stat in latest
    ]


def files_using(path: Path) -> list[Listed]:
    """Those that name this file, then those that name them, and so on."""
    files, used = own_files(), [Path(os.path.normpath(path)).as_posix().casefold()]
    users = []
    for name in used:
        for file in files:
            if name in file.get("uses", ()) and file["reference"].casefold() not in used:
                used.append(file["reference"].casefold())
                users.append(file)
    return users


def shipped_files() -> list[Listed]:
    return [
        _described(Path(), file.path, 0, 0) | {"reference": file.name, "shipped": True}
        for file in catalog.shipped_files()
    ]


def _paths() -> Iterator[tuple[Path, os.stat_result]]:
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
            elif path.suffix.lower() in READ_ENDINGS and not entry.name.startswith((".", "~$")):
                # A file may go while the folder is read.
                with suppress(OSError):
                    if entry.is_file() and (not entry.is_symlink() or _is_in_reach(path)):
                        yield path, entry.stat()


def _is_in_reach(path: Path) -> bool:
    confinement = current_confinement.get()
    return confinement is not None and confinement.holds(path, READ_ENDINGS)


@lru_cache(maxsize=2 * MOST_FILES)
def _described(folder: Path, path: Path, written: int, size: int) -> Listed:
    """Only the file itself is read. The other arguments are there to tell one version of it from the next."""
    listed: Listed = {"kind": "file of sheets", "name": path.stem, "description": ""}
    if is_roster(path.name):
        return listed | {"description": "A spreadsheet."}
    try:
        if is_a_saved_game(path):
            return listed | {"kind": "saved game", "name": _title_of_a_game(path) or path.stem}
        entry = checked_document(read_file(path, Findings()))
    except RoundkeeperError as error:
        return listed | {"kind": "broken", "findings": findings_shown(error.findings)}
    kind = kind_of(entry)
    named = (os.path.normpath(path.parent / each) for _, _, each in file_references(entry.value))
    listed["uses"] = [Path(each).as_posix().casefold() for each in named if kind != "saved game"]
    if kind == "file of sheets":
        return listed | {"description": ", ".join(islice(sheets_in(entry), 12))}
    name, description = (under_key(entry, key).value for key in ("name", "description"))
    if kind == "saved game":
        return listed | {"kind": kind}
    house_rules = under_key(entry, "house_rules").value
    return {
        **listed,
        "kind": kind,
        "name": str(name or path.stem),
        "description": " ".join(str(description or "").split()),
        "house_rules": list(house_rules) if isinstance(house_rules, dict) else [],
    }


def _title_of_a_game(path: Path) -> str:
    """From its first lines, since the whole of it may be long."""
    with suppress(OSError, RoundkeeperError), path.open(encoding="utf-8-sig", errors="replace") as file:
        line = next((line for line in file.read(_FIRST_LETTERS).splitlines() if line.startswith("saved_game:")), None)
        return str(data_in(f"name:{line.partition(':')[2]}")["name"] or "") if line else ""
    return ""


def listed(reference: str) -> Listed:
    """Only what the home page lists can be renamed or binned."""
    if (file := next((each for each in own_files() if each["reference"] == reference), None)) is None:
        raise Refused(f"the file {reference[:200]} is not in the folder; it may have been moved or renamed")
    return file


def move(old: Path, new: Path) -> None:
    new.parent.mkdir(parents=True, exist_ok=True)
    old.rename(new)


def add_file(name: str, data: bytes) -> None:
    if Path(name).name != name or "\\" in name:
        raise out_of_reach(name, READ_ENDINGS)
    add_at(Path(name), data)


def add_at(path: Path, data: bytes) -> None:
    """Never over another."""
    check_free(path)
    write_or_say_why(path, data)


def check_free(path: Path, but_for: Path | None = None) -> None:
    """`but_for` is a file that is to have this name, and on Windows has it already if only the case differs."""
    name = path.as_posix()
    if not _is_in_reach(path):
        raise out_of_reach(name, READ_ENDINGS)
    if problem := why_not_a_name(path):
        raise Refused(f"'{name}' cannot be used: {problem}")
    if os.path.lexists(path) and not (
        but_for and name.casefold() == but_for.as_posix().casefold() and path.samefile(but_for)
    ):
        raise Refused(f"{name} is in the folder already, and is left as it is")
