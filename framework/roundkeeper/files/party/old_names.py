"""Finding the files that still call a renamed hero by an old name."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.files.loading import validate
from roundkeeper.files.party.keeping import files_near
from roundkeeper.files.references import file_references
from roundkeeper.files.rewriting import shown
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import plain


def uses_of_names(
    party: Path, names: Sequence[str], folders: Sequence[Path], rules: Sequence[Given], plugins: Sequence[object]
) -> dict[str, list[Path]]:
    """For each name that the party no longer has, the files in which it is now a mistake, if there are any."""
    uses: dict[str, dict[Path, None]] = {}
    for user in _with_its_users(party, folders) if names else ():
        for finding in validate(shown(user), rules=rules, plugins=plugins):
            path = finding.place and finding.place.source.path
            for name in (name for name in names if _is_about(finding, name)):
                uses.setdefault(name, {})[Path(os.path.abspath(path or user))] = None
    return {name: list(files) for name, files in uses.items()}


def _is_about(finding: Finding, name: str) -> bool:
    """An unknown name of several words upsets a whole formula, and the error then quotes only a part of it."""
    word = rf"(?<!\w){re.escape(name)}(?!\w)"
    line = finding.place.line_text if finding.place and finding.severity == "error" else ""
    return bool(re.search(f"'{word}", finding.message, re.IGNORECASE) or re.search(word, line, re.IGNORECASE))


def _with_its_users(party: Path, folders: Sequence[Path]) -> list[Path]:
    """The party's file, those that name it, those that name them, and so on."""
    named = {}
    for path in files_near(folders):
        # A file that cannot be read names nothing.
        with suppress(RoundkeeperError):
            content = None if is_a_saved_game(path) else plain(read_file(Path(shown(path)), Findings()).value)
            if isinstance(content, dict):
                named[path] = {os.path.realpath(path.parent / each) for _, _, each in file_references(content)}
    found = [party]
    for used in found:
        found += [path for path in named if os.path.realpath(used) in named[path] and path not in found]
    return found
