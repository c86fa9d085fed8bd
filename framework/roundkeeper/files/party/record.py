"""What a game remembers of the party's file, so that it can tell who has changed what."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Setup
from roundkeeper.files import catalog
from roundkeeper.files.fights.scripts import sheet_reader_of
from roundkeeper.files.rewriting import Rewrite, path_from
from roundkeeper.files.rosters.reader import is_roster
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.located import plain

SheetData: TypeAlias = dict[str, Any]
Sheets: TypeAlias = dict[str, SheetData]


class Kept(NamedTuple):
    """The latest `keep`, with what it takes to put things back. The history had so many `lines` and `amendments`."""

    lines: int
    amendments: int
    files: list[Rewrite]
    earlier: PartyRecord


@dataclass(frozen=True)
class PartyRecord:
    """The file that the players' side came from, and the sheets that it `held` when it last agreed with the table.

    `path` is None for a party with no file of the GM's own. `part` is a spreadsheet's worksheet, or the side's name
    where the party is written in an encounter. `names` has the file's name for those who began this fight as another,
    or who joined it. `renamed` has the new name of any whom the file had renamed by the latest `keep`.
    """

    side: str
    held: Sheets
    path: Path | None = None
    part: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    kept: Kept | None = None
    renamed: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_a_spreadsheet(self) -> bool:
        return self.path is not None and is_roster(self.path.name)

    @property
    def is_in_an_encounter(self) -> bool:
        return bool(self.part) and not self.is_a_spreadsheet

    @cached_property
    def _texts(self) -> dict[Path, str]:
        return {}

    def text(self, folder: Path) -> str:
        """As a game that is saved in this folder has it. Paths start from there, so that a campaign can be moved."""
        if folder not in self._texts:
            self._texts[folder] = as_yaml({"party": self.as_saved(folder)})
        return self._texts[folder]

    def as_saved(self, folder: Path) -> dict[str, Any]:
        saved: dict[str, Any] = {
            "file": self.path and path_from(folder, self.path),
            "part": self.part,
            "names": dict(self.names),
            "renamed": dict(self.renamed),
        }
        if kept := self.kept:
            files = [{**each._asdict(), "path": path_from(folder, each.path)} for each in kept.files]
            saved["kept"] = kept._asdict() | {"files": files, "earlier": kept.earlier.as_saved(folder)}
        return {"side": self.side, **{key: part for key, part in saved.items() if part}, "held": self.held}


def saved_record(saved: Mapping[str, Any], folder: Path) -> PartyRecord:
    """`saved` has been checked against its schema."""

    def path(written: str) -> Path:
        return Path(os.path.abspath(folder / written))

    kept = None
    if last := saved.get("kept"):
        files = [Rewrite(path(each["path"]), each["before"], each["after"]) for each in last["files"]]
        kept = Kept(last["lines"], last.get("amendments", 0), files, saved_record(last["earlier"], folder))
    file = path(saved["file"]) if "file" in saved else None
    names, renamed = saved.get("names", {}), saved.get("renamed", {})
    return PartyRecord(saved["side"], saved["held"], file, saved.get("part", ""), names, kept, renamed)


def record_of(setup: Setup, side: str | None = None) -> PartyRecord:
    """For a fight as it was read from its files."""
    side, sides = side or setup.players_side, setup.entry["sides"]
    held = plain(sides.get(side, {}))
    place = sides[side].key_place
    path, part = Names(sheet_reader_of(setup).files.named).get(side) or (None, "")
    if path is None and place and place.source.path and (setup.adventure is None or _is_a_file_of_its_own(setup)):
        path, part = place.source.path, side
    if path is None or is_a_saved_game(path) or catalog.name_of(path):
        return PartyRecord(side, held)
    return PartyRecord(side, held, Path(os.path.abspath(path)), part)


def _is_a_file_of_its_own(first_fight: Setup) -> bool:
    """False for an encounter that is written inside its adventure."""
    assert first_fight.adventure is not None
    return isinstance(first_fight.adventure.entry.get("adventure")[0], str)
