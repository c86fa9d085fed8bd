"""A file that is open in the workbench. It is written only if it is still the one that the page has seen."""

from __future__ import annotations

from collections.abc import Callable
from difflib import unified_diff
from hashlib import sha256
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from roundkeeper.common.confinement import current_confinement, out_of_reach
from roundkeeper.common.errors import Refused
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.files.sources import ENDINGS
from roundkeeper.files.yaml.text import source_of

MOST_BYTES = 200_000
_MOST_DIFFERENCES = 60

_writing = Lock()


class OnDisk(NamedTuple):
    """A file as the disk has it. The lines of `text` end as a browser's do, and `newline` is how the file's end."""

    text: str
    version: str
    newline: str


def is_editable(path: Path | None) -> bool:
    confinement = current_confinement.get()
    return path is not None and confinement is not None and confinement.holds(path, ENDINGS)


def path_of(reference: str) -> Path:
    if not is_editable(path := Path(reference)):
        raise out_of_reach(reference, ENDINGS)
    return path


def read(path: Path) -> OnDisk:
    if not path_of(str(path)).is_file():
        raise Refused(f"the file {path} is not in the folder; it may have been moved or renamed")
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    check_size(data)
    text = source_of(data, str(path))[0].text
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return OnDisk(lines, sha256(data).hexdigest(), "\r\n" if "\r\n" in text else "\n")


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise Refused(f"this file is past the workbench's limit of {MOST_BYTES // 1000} kB; split it, or use an editor")


def save(path: Path, text: str, version: str) -> OnDisk:
    """Gives what is on the disk afterwards. If that is another text, somebody else came first."""
    with _writing:
        found = read(path)
        if found.version != version or found.text == text:
            return found
        data = text.replace("\n", found.newline).encode()
        write_or_say_why(path, data)
        return OnDisk(text, sha256(data).hexdigest(), found.newline)


def change(path: Path, edit: Callable[[str], str]) -> bool:
    """For a file that is not open in this page. Tells whether the edit made any difference."""
    found = read(path)
    if save(path, text := edit(found.text), found.version).text != text:
        raise Refused(f"{path} was changed elsewhere just now, and is left as it is")
    return text != found.text


def differences(mine: str, theirs: str) -> list[str]:
    lines = unified_diff(mine.splitlines(), theirs.splitlines(), n=0, lineterm="")
    return [line for line in islice(lines, 2, 2 + _MOST_DIFFERENCES) if not line.startswith("@@")]
