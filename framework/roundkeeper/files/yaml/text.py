"""From the bytes of a file to its text."""

from __future__ import annotations

import codecs
import re
from contextlib import suppress
from pathlib import Path

import yaml

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source

_SAVED_GAME = re.compile(rb"^saved_game:|\A# A fight in progress\. Go on", re.MULTILINE)
_FIRST_BYTES = 1000
_LAST_LINE = re.compile(r"^complete: *true\b", re.MULTILINE)


def read_source(path: Path) -> tuple[Source, int]:
    """The text, and how many times the usual limits it may reach."""
    return source_of(bytes_of(path, limits.FILE_BYTES * limits.SAVED_GAME_FACTOR), str(path), path)


def bytes_of(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """Of a file that is too large, only enough is read to tell that it is."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise RoundkeeperError(f"cannot read this file: {error.strerror}", Place(Source(str(path)))) from None


def is_a_saved_game(path: Path) -> bool:
    """Judged by its first lines. False for a file that cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        return _starts_as_a_saved_game(file.read(_FIRST_BYTES))
    return False


def _starts_as_a_saved_game(data: bytes) -> bool:
    return bool(_SAVED_GAME.search(data[:_FIRST_BYTES].replace(b"\0", b"")))


def source_of(data: bytes, name: str, path: Path | None = None) -> tuple[Source, int]:
    start = Place(Source(name))
    is_saved_game = _starts_as_a_saved_game(data)
    factor = limits.SAVED_GAME_FACTOR if is_saved_game else 1
    if len(data) > limits.FILE_BYTES * factor:
        raise RoundkeeperError(f"this file is past the limit of {megabytes(factor)}; split it", start)
    text = _decoded(data, name)
    if is_saved_game and not _LAST_LINE.search(text):
        raise RoundkeeperError(
            "this saved game is cut off before its last line. It has been left as it is; use a copy, if you have one",
            start,
        )
    return Source(name, text, path), factor


def megabytes(factor: int) -> str:
    return f"{limits.FILE_BYTES * factor // 10**6} MB"


def _decoded(data: bytes, name: str) -> str:
    try:
        text: str = yaml.reader.Reader(data).buffer
    except yaml.reader.ReaderError as error:
        raise _unreadable(data, name, error) from None
    return text.removeprefix("\ufeff").removesuffix("\0")


def _unreadable(data: bytes, name: str, error: yaml.reader.ReaderError) -> RoundkeeperError:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    # The position counts characters where all could be decoded, and bytes where not.
    if error.encoding == "unicode":
        marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        before = data.decode(encoding, "replace")[: error.position - marked]
        message = f"this file has a control character (#x{error.character:02x}); remove it, or save the file as UTF-8"
    else:
        before = data[: error.position].decode(encoding, "replace")
        message = "this file is not in UTF-8 or UTF-16, so this letter cannot be read; save the file as UTF-8"
    lines = f"{before}.".splitlines()
    return RoundkeeperError(message, Place(Source(name, data.decode(encoding, "replace")), len(lines), len(lines[-1])))
