"""Names for the files that we write, and how to show one in a command."""

from __future__ import annotations

import re
from pathlib import Path

# Windows refuses these, and a file is often made on one system to be used on another.
_FORBIDDEN = re.compile(r'[<>:"|?*]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def why_not_a_name(path: Path) -> str | None:
    # To Windows, `a:b` is the file b in whichever folder of drive A was last used.
    parts = [part for part in path.parts[1 if path.root else 0 :] if part != ".."]
    if not str(path).isprintable() or any(map(_FORBIDDEN.search, parts)):
        return "a file's name cannot hold < > : \" | ? * or an invisible character"
    if any(_DEVICES.fullmatch(part) or part.endswith((".", " ")) for part in parts):
        return "Windows does not allow a file of that name"
    return None


def as_argument(path: object) -> str:
    """The path as it is typed in a command. It is put in double quotes if need be, since those work on Windows too."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'


def hyphenated(name: str) -> str:
    """`ayla's big fight!` as `aylas-big-fight`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name)))
