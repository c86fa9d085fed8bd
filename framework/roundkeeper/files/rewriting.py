"""Changing several of the GM's files together, never over an unseen edit, and in a way that can be taken back."""

from __future__ import annotations

import codecs
import os
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from roundkeeper.common import limits
from roundkeeper.common.confinement import READ_ENDINGS, check_writable, current_confinement, out_of_reach
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.files.sources import ENDINGS
from roundkeeper.files.yaml.editing import data_in, rewritten
from roundkeeper.files.yaml.text import bytes_of, source_of

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Rewrite(NamedTuple):
    """One file that was written: its packed bytes before, or "" if it is new, and the digest of those after."""

    path: Path
    before: str
    after: str


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        # On Windows no path leads from one drive to another.
        return path.as_posix()


def shown(path: Path) -> str:
    """As the GM knows it: from the working folder, if it is in there."""
    return path.relative_to(Path.cwd()).as_posix() if path.is_relative_to(Path.cwd()) else str(path)


def bytes_now(path: Path) -> bytes | None:
    """None if there is no such file."""
    if (confinement := current_confinement.get()) and not confinement.may_read(path):
        raise out_of_reach(shown(path), READ_ENDINGS)
    return bytes_of(path) if os.path.isfile(path) else None


def edited(path: Path, data: bytes, edit: Callable[[dict[str, Any]], object]) -> bytes:
    """The file's bytes after `edit` has changed its data in place. Its encoding and its line ends stay."""
    text = source_of(data, shown(path))[0].text
    line_end = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    lines = text.replace(line_end, "\n")
    content = data_in(lines)
    edit(content)
    try:
        changed = rewritten(lines, content)
    except Refused:
        raise Refused(
            f"{shown(path)} is left as it is, since an anchor (&) shares a part that would change; "
            "in that file, replace each `*name` with a copy of what stands after `&name`, and then try again"
        ) from None
    if changed == lines:
        return data
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    return mark + changed.replace("\n", line_end).encode(_MARKS.get(mark, "utf-8"))


def write_together(files: Mapping[Path, tuple[bytes | None, bytes | None]]) -> list[Rewrite]:
    """Each file goes from its first bytes to its second, or none does. None stands for no file."""
    with ExitStack() as undoing:
        for path, (before, after) in files.items():
            check_writable(path)
            if path.suffix.lower() not in ENDINGS:
                raise Refused(f"{shown(path)} is no YAML file, and is left as it is")
            if bytes_now(path) != before or (before is None and os.path.lexists(path)):
                raise Refused(f"{shown(path)} was changed elsewhere just now, so nothing was written; try again")
            _set(path, after)
            undoing.callback(_set, path, before)
        undoing.pop_all()
    return [
        Rewrite(path, b64encode(zlib.compress(before)).decode() if before else "", digest(after))
        for path, (before, after) in files.items()
    ]


def put_back(files: Sequence[Rewrite]) -> None:
    both: dict[Path, tuple[bytes | None, bytes | None]] = {}
    for path, before, after in files:
        if digest(now := bytes_now(path)) != after:
            raise Refused(f"{shown(path)} has been edited since, so it is left as it is")
        try:
            both[path] = now, zlib.decompressobj().decompress(b64decode(before), limits.FILE_BYTES) if before else None
        except (ValueError, zlib.error):
            raise Refused(f"this saved game's copy of {shown(path)} is damaged, so the file is left as it is") from None
    write_together(both)


def digest(data: bytes | None) -> str:
    return sha256(data or b"").hexdigest()


def _set(path: Path, data: bytes | None) -> None:
    if data is not None:
        write_or_say_why(Path(shown(path)), data)
        return
    try:
        path.unlink()
    except OSError as error:
        raise RoundkeeperError(f"{shown(path)} cannot be removed ({error.strerror})") from None
