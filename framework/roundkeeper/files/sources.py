"""Finding the file that a name or a path means, and telling what kind of file it is."""

from __future__ import annotations

import os
import reprlib
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from roundkeeper.common.confinement import READ_ENDINGS, current_confinement, out_of_reach
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, nearest, one_letter_apart
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.data.ruleset import Ruleset
from roundkeeper.files import catalog
from roundkeeper.files.schema.coerce import typed, under_key
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.files.yaml.reader import read_file, read_text
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located

# A shipped name, a path, or a file's content as Python data.
Given: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Ruleset
Kind: TypeAlias = Literal["ruleset", "encounter", "adventure", "saved game", "file of sheets"]


class Text(NamedTuple):
    """A file's content that is not on the disk, and the folder in which the files that it names are."""

    content: str
    folder: Path


FORMAT = 1
SAVED_GAME_FORMAT = 3
ENDINGS = (".yaml", ".yml")
# The keys of a file of sheets that are not sheets.
BESIDE_SHEETS = ("format", "anchors", "ruleset")


def find(reference: str, place: Place | None, kind: str) -> Path:
    """In a file, a path is relative to that file and has its ending, so that no neighbour can shadow a shipped name."""
    folder = place.source.folder if place else Path()
    path = Path(os.path.normpath(folder / reference.replace("\\", "/")))
    confinement = current_confinement.get()
    candidates = [path, *(Path(f"{path}{ending}") for ending in ENDINGS if place is None)]
    if confinement:
        named_by = place.source.path if place else None
        candidates = [each for each in candidates if confinement.may_read(each, named_by)]
    if path.suffix.lower() in ENDINGS and path in candidates and os.path.isfile(path):
        return path
    if shipped := catalog.find(reference):
        if confinement:
            confinement.trust(shipped)
        return shipped
    for candidate in candidates:
        if os.path.isfile(candidate):
            return candidate
    # A slip in a shipped name deserves its hint. Whether a file elsewhere exists is not told.
    if confinement and path not in candidates and (path.suffix or not confinement.may_read(Path(f"{path}.yaml"))):
        raise out_of_reach(reference, READ_ENDINGS, place)
    if os.path.isdir(path):
        raise RoundkeeperError(f"'{reference}' is a folder; name one {kind} in it", place or Place(Source(reference)))
    raise RoundkeeperError(
        f"no such {kind}: '{reference[:200]}' was not found; {_hint(reference, path)}",
        place or Place(Source(reference)),
    )


def _hint(reference: str, path: Path) -> str:
    if "," in reference:
        return "put several in [ ]"
    neighbours = {Path(name).stem: name for name in _names_in(path.parent) if name.lower().endswith(ENDINGS)}
    if match := nearest(path.stem, neighbours):
        return f"did you mean '{reference[: len(reference) - len(path.name)]}{neighbours[match]}'?"
    shipped = list(catalog.shipped())
    without_folders = {name.rpartition("/")[2]: name for name in reversed(shipped)}
    if match := nearest(reference.removesuffix(".yaml"), [*shipped, *without_folders]):
        return f"did you mean '{match if match in shipped else without_folders[match]}'?"
    return "check the path, or see `roundkeeper list` for the shipped names"


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []


def yaml_files_below(top: str | os.PathLike[str], most_folders: int | None = None) -> Iterator[Path]:
    """Hidden files and folders are passed over."""
    for folder, inner, names in islice(os.walk(top), most_folders):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if name.lower().endswith(ENDINGS) and name[0] != ".")


def opened(given: Given | Text, findings: Findings, kind: str) -> FileValue:
    if isinstance(given, Text):
        return checked_document(read_text(given.content, "text", findings, given.folder))
    if not isinstance(given, str | os.PathLike | Mapping):
        raise RoundkeeperError(f"a name, a path or a mapping belongs here, and not {reprlib.repr(given)}")
    if isinstance(given, Mapping):
        return checked_document(FileValue(located(given), findings, None))
    return checked_document(read_file(find(os.fspath(given), None, kind), findings))


def checked_document(entry: FileValue) -> FileValue:
    """A later format may differ in anything, so it is refused before all else."""
    if not isinstance(entry.value, Map):
        entry.error("this file must hold keys with values, such as `extends: fast-r`; mind the space after a colon")
        entry.findings.raise_errors()
    version, latest = under_key(entry, "format"), SAVED_GAME_FORMAT if under_key(entry, "saved_game") else FORMAT
    if isinstance(number := typed(version.value), int | float) and number > latest:
        message = (
            f"this file has format {number}, and this Roundkeeper reads up to format {latest}; upgrade Roundkeeper"
        )
        raise RoundkeeperError(message, version.place)
    return entry


def kind_of(entry: FileValue) -> Kind:
    keys = {fold(key) for key in entry.value} | entry.value.dropped
    if "saved_game" in keys:
        return "saved game"
    if "sides" not in keys and any(_lists_fights(key, value) for key, value in entry.value.items()):
        return "adventure"
    sheets = sheets_in(entry)
    if "sides" in keys or ("ruleset" in keys and any(_belongs_in_an_encounter(*pair) for pair in sheets.items())):
        return "encounter"
    if sheets and all(isinstance(value, Map) and _is_a_sheet(name, value) for name, value in sheets.items()):
        return "file of sheets"
    return "encounter" if "ruleset" in keys else "ruleset"


def _belongs_in_an_encounter(key: str, value: object) -> bool:
    """Such as a misspelt `sides`, or a side that was not put under it."""
    if not isinstance(value, Map) or _has_a_sheets_keys(value):
        return False
    return bool(nearest(key, keys_of("encounter"))) or any(map(_has_a_sheets_keys, value.values()))


def _has_a_sheets_keys(value: object) -> bool:
    return isinstance(value, Map) and not {"role", "skills", "like"}.isdisjoint(map(fold, value))


def _lists_fights(key: str, value: object) -> bool:
    """A file of sheets may have somebody called Adventure."""
    return not isinstance(value, Map) and (fold(key) == "adventure" or one_letter_apart(key, "adventure"))


def keys_of(kind: Kind) -> Mapping[str, Any]:
    keys: Mapping[str, Any] = shipped_definitions()[f"{kind}.{kind}"]["properties"]
    return keys


def sheets_in(entry: FileValue) -> Map:
    """A file of sheets may have a `format` and `anchors`, as any other, and the `ruleset` that they were made for."""
    content: Map = entry.value
    versions = (key for key, value in content.items() if fold(key) == "format" and not isinstance(value, Map))
    return content.without(*versions, *(key for key in content if fold(key) in ("anchors", "ruleset")))


def _is_a_sheet(name: str, value: Map) -> bool:
    """An Armorer has a role or skills, which a misspelt `armor` has not."""
    # Somebody may be called Game, or Gabe.
    keys = [key for key in keys_of("ruleset") if key != "game" or is_a_game_block(value)]
    if fold(name) in keys:
        return False
    return _has_a_sheets_keys(value) or not nearest(name, keys)


def is_a_game_block(value: object) -> bool:
    """Whether this is a ruleset's `game`, and not the sheet of somebody with that name."""
    if not isinstance(value, Map) or _has_a_sheets_keys(value) or "weapons" in map(fold, value):
        return False
    known = shipped_definitions()["ruleset.game"]["properties"]
    ours = [key for key in value if fold(key) in known and not (fold(key) == "actions" and isinstance(value[key], Map))]
    return 2 * len(ours) >= len(value) > 0 or "roll" in map(fold, ours)


def require_kind(entry: FileValue, wanted: Kind, place: Place | None = None) -> None:
    if (kind := kind_of(entry)) != wanted:
        name = entry.place.source.name if entry.place else "this"
        found, needed = (f"{'an' if each[0] in 'ae' else 'a'} {each}" for each in (kind, wanted))
        hint = "; an encounter has `ruleset` and `sides`" if wanted == "encounter" and kind != "adventure" else ""
        raise RoundkeeperError(f"{name} is {found}, and {needed} is needed here{hint}", place or entry.place)
