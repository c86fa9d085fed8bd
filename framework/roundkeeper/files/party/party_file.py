"""Reading the party's file as it is now, and pointing other files at a new one."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.combatants.side_files import SideFiles
from roundkeeper.files.fights.scripts import sheet_reader_of
from roundkeeper.files.party.record import PartyRecord, Sheets
from roundkeeper.files.references import file_references
from roundkeeper.files.rewriting import bytes_now, edited, path_from, shown
from roundkeeper.files.rosters.reader import split_worksheet
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import checked_document
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, plain


def sheets_now(record: PartyRecord, setup: Setup) -> Sheets:
    """Whatever is wrong with the file's form is raised, with its line."""
    assert record.path is not None
    findings, reader = Findings(), sheet_reader_of(setup)
    if record.is_in_an_encounter:
        sheets = under_key(checked_document(read_file(Path(shown(record.path)), findings)), "sides")
        sheets = (
            sheets[Names(sheets.value).spelling(record.part) or record.part]
            if isinstance(sheets.value, Map)
            else sheets
        )
        findings.raise_errors()
        if not isinstance(sheets.value, Map):
            raise Refused(
                f"{shown(record.path)} no longer has the sheets of {record.part}; `keep FILE` makes a new file"
            )
        sheets = reader.shapes.read(sheets, "encounter.sheets")
    else:
        reference = shown(record.path) + (f"#{record.part}" if record.part else "")
        files = SideFiles(reader.rules, reader.shapes)
        files.look_ahead(setup.entry["sides"])
        sheets = files.resolved(FileValue(reference, findings, None))
    findings.raise_errors()
    found: Sheets = plain(sheets.value)
    if record.is_a_spreadsheet and not any("role" in sheet for sheet in found.values()):
        # A roster with no roles was taken for the heroes when the fight began.
        were_heroes = all(sheet.get("role") == "pc" for sheet in record.held.values())
        return {name: sheet | {"role": "pc"} for name, sheet in found.items()} if were_heroes else found
    return found


def redirected(paths: Iterable[Path], old: Path, worksheet: str, new: Path) -> dict[Path, tuple[bytes, bytes]]:
    """Each of these files that names the `old` one, with its bytes as they are and as they would name the `new`."""
    changed = {}
    for path in paths:

        def redirect(content: dict[str, Any], folder: Path = path.parent) -> None:
            for holder, at, named in file_references(content) if isinstance(content, dict) else ():
                is_the_sheet = split_worksheet(holder[at])[1].casefold() == worksheet.casefold()
                if is_the_sheet and os.path.realpath(folder / named) == os.path.realpath(old):
                    holder[at] = path_from(folder, new)

        # A file that cannot be read names nothing.
        with suppress(RoundkeeperError):
            data = None if is_a_saved_game(path) else bytes_now(path)
            if data and (after := edited(path, data, redirect)) != data:
                changed[path] = data, after
    return changed
