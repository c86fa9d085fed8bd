"""Sheets from a roster or from stat blocks, uploaded or pasted, for the file that is open."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rosters.importing import import_bytes
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.editing import as_texts
from roundkeeper.web.answers import Answer, findings_shown


def sheets_from(data: bytes, name: str, rules: Sequence[Given], plugins: Sequence[str]) -> Answer:
    """Pasted text has no `name` to tell what it is, so it is read in the way that makes most of it."""
    loaded = [load_given(plugin) for plugin in plugins]
    names = [Path(name).name] if name else ["pasted.csv", "pasted"]
    found = max((import_bytes(data, each, rules, loaded) for each in names), key=lambda it: (not it.errors, it.fit))
    return {"sheets": {} if found.errors else as_texts(found.sheets), "findings": findings_shown(found.findings)}
