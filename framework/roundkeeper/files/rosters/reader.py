"""Reading a roster, from the disk or from bytes."""

from __future__ import annotations

import re
from pathlib import PurePath

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import Names, listing, unknown
from roundkeeper.common.places import Place, Source
from roundkeeper.files.rosters.cells import Row
from roundkeeper.files.rosters.csv_files import csv_rows
from roundkeeper.files.rosters.headings import Headings
from roundkeeper.files.rosters.rows import sheets_of
from roundkeeper.files.rosters.tables import tables_in
from roundkeeper.files.rosters.text_files import refuse_a_large_file, text_of
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings

_UNREAD_ENDINGS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
_ENDINGS = (".csv", ".tsv", ".xlsx", *_UNREAD_ENDINGS)
_WITH_WORKSHEET = re.compile(r"(.*?\.xlsx)#(.+)", re.IGNORECASE)
_NO_HEADINGS = "no row of headings was found; a roster needs one near its top, with a column headed Name"


def is_roster(reference: str) -> bool:
    """Spreadsheets that cannot be read count too, so that they are told how to be saved."""
    return PurePath(split_worksheet(reference)[0]).suffix.lower() in _ENDINGS


def split_worksheet(reference: str) -> tuple[str, str]:
    """`campaign.xlsx#Foes` is a file and one of its worksheets."""
    match = _WITH_WORKSHEET.fullmatch(reference)
    return (match[1], match[2]) if match else (reference, "")


def read_roster(
    data: bytes, name: str, headings: Headings, findings: Findings, worksheet: str
) -> tuple[FileValue, int]:
    """The sheets, which no schema has checked yet, and how many headings were known. Nothing is read from the disk.

    The ending of `name` tells what kind of file it is. Raises where it cannot be read at all.
    """
    source, ending = Source(name), PurePath(name).suffix.lower()
    refuse_a_large_file(data, name)
    if ending in _UNREAD_ENDINGS:
        raise RoundkeeperError(f"a {ending} file cannot be read; save it as .xlsx or as CSV UTF-8", Place(source))
    if ending == ".xlsx":
        rows = _worksheet_rows(data, source, headings, findings, worksheet)
    else:
        rows = csv_rows(text_of(data, name, findings), source)
    top = headings.heading_row(rows)
    if top is None:
        raise RoundkeeperError(_NO_HEADINGS, Place(source))
    tables = tables_in(rows, top, headings, source, findings)
    return sheets_of(tables, headings, source, findings), headings.known_in(top)


def _worksheet_rows(data: bytes, source: Source, headings: Headings, findings: Findings, wanted: str) -> list[Row]:
    from roundkeeper.files.rosters.workbooks import Workbook

    book, file = Workbook(data, source), source.name
    if wanted:
        title = Names(dict.fromkeys(book.titles)).spelling(wanted)
        if title is None:
            raise RoundkeeperError(unknown("worksheet", wanted, book.titles), Place(source))
    else:
        tops = {each: headings.heading_row(book.rows(each)) for each in book.titles if each not in book.hidden_titles}
        named = {each: top for each, top in tops.items() if top}
        # A list of loot has a Name too.
        rosters = [each for each, top in named.items() if headings.known_in(top)] or list(named)
        if not rosters:
            raise RoundkeeperError(_NO_HEADINGS, Place(source))
        title, *others = rosters
        if others:
            left_out = listing((f"'{each}'" for each in others), "and")
            problem = f"the worksheet '{title}' is read, and {left_out} left out"
            fix = f"name the one you mean, as in {PurePath(file).name}#{others[0]}"
            findings.add(Finding("warning", f"{problem}; {fix}", Place(Source(file))))
    if len(book.titles) > 1:
        source.name = f"{file}#{title}"
    rows = book.whole(title)
    if hidden := book.hidden_among(rows, title):
        doubt = f"{hidden} hidden, and read like the rest; delete what should not be in the fight"
        findings.add(Finding("warning", doubt, Place(source)))
    return rows
