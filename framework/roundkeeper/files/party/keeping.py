"""Writing what has become of the party into its file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from roundkeeper.common.names import Names, fold
from roundkeeper.files import rewriting
from roundkeeper.files.combatants.party_files import party_text
from roundkeeper.files.party import party_file
from roundkeeper.files.party.merging import is_same
from roundkeeper.files.party.record import Kept, PartyRecord, Sheets
from roundkeeper.files.party.sheet_forms import one_each
from roundkeeper.files.party.versions import PartyVersions, Settle
from roundkeeper.files.party.wording import changes_between
from roundkeeper.files.sources import BESIDE_SHEETS, yaml_files_below

_HEADING = "# The party. Encounters name this file under `sides`, and `keep` brings it up to date.\n"
_MOST_FOLDERS = 500


class Keeping(NamedTuple):
    """What a `keep` has done: each hero's `changes` in words, and the files that were `redirected` to a new one."""

    record: PartyRecord
    changes: dict[str, list[str]]
    redirected: list[Path]


def unused_path(record: PartyRecord, folder: Path) -> Path:
    """For the party's first file of sheets: beside its spreadsheet, or else in that folder."""
    stem = "party"
    if record.path:
        folder, stem = record.path.parent, record.path.stem
    names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
    return next(Path(os.path.abspath(folder / name)) for name in names if not os.path.lexists(folder / name))


def files_near(folders: Sequence[Path]) -> list[Path]:
    """Those that may name the party's file."""
    near = (path for top in folders for path in yaml_files_below(os.path.abspath(top), _MOST_FOLDERS))
    return list(dict.fromkeys(near))


def keep(
    versions: PartyVersions, settle: Settle, when: tuple[int, int], new: Path | None, folders: Sequence[Path]
) -> Keeping:
    """Into the party's own file, or else into a `new` one. Files in the `folders` that name its spreadsheet follow.

    `when` is how many lines and amendments the history has.
    """
    record, earlier = versions.after_keeping(), replace(versions.record, kept=None)
    wanted: dict[str, tuple[str, dict[str, Any]]] = {}
    changes = {}
    for hero in versions.heroes:
        if hero.ours is not None and (hero.theirs is not None or hero.base is None):
            sheet = versions.merged(hero, settle)
            told = changes_between(versions.full(hero, hero.theirs), sheet) if hero.theirs else ["joins the party"]
            if told := [f"was called {hero.filed_as}"] * (hero.name != hero.filed_as and bool(hero.theirs)) + told:
                wanted[hero.filed_as], changes[hero.name] = (hero.name, sheet), told
    files: dict[Path, tuple[bytes | None, bytes | None]] = {}
    if new:
        sheets = _with_changes(versions, versions.in_the_file, wanted)
        files[new] = None, (_HEADING + party_text(sheets, versions.engine.rules, new.parent)).encode()
        if record.path and record.is_a_spreadsheet:
            files |= party_file.redirected(files_near(folders), record.path, record.part, new)
        record = replace(record, path=new, part="")
    elif wanted:
        assert record.path is not None and versions.data is not None
        after = rewriting.edited(record.path, versions.data, lambda content: _edit(versions, content, wanted))
        files[record.path] = versions.data, after
    else:
        return Keeping(replace(record, kept=versions.record.kept), {}, [])
    written = rewriting.write_together(files)
    return Keeping(replace(record, kept=Kept(*when, written, earlier)), changes, list(files)[1:])


def _edit(versions: PartyVersions, content: dict[str, Any], wanted: dict[str, tuple[str, dict[str, Any]]]) -> None:
    record = versions.record
    holder = Names(Names(content)["sides"])[record.part] if record.is_in_an_encounter else content
    changed = _with_changes(versions, holder, wanted)
    holder.clear()
    holder.update(changed)


def _with_changes(versions: PartyVersions, written: Sheets, wanted: dict[str, tuple[str, dict[str, Any]]]) -> Sheets:
    """A group gets a sheet for each of its members only once they differ from what it says."""
    sheets: Sheets = {}
    left = Names(wanted)
    for key, entry in written.items():
        is_a_sheet = isinstance(entry, dict) and (fold(key) == "format" or fold(key) not in BESIDE_SHEETS)
        members = one_each({key: entry}) if is_a_sheet else {}
        changed = {}
        for name, sheet in members.items():
            called, full = left.pop(name, (name, None))
            changed[called] = sheet if full is None else versions.forms.rewritten(called, sheet, full)
        sheets |= {key: entry} if is_same(changed, members) else changed
    return sheets | dict(left.values())
