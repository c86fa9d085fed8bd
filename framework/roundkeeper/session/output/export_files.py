"""The `export` command: what to write, where, and whether a file that is there may be replaced."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path

from roundkeeper.common.confinement import check_writable
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.common.names import listing
from roundkeeper.common.whole_files import write_or_say_why
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.sources import kind_of, opened, sheets_in
from roundkeeper.model.findings import Findings
from roundkeeper.session.output import exports
from roundkeeper.session.parser.words import Words, choosing
from roundkeeper.session.past.history import History


def bare_path(text: str) -> str:
    return re.sub(r"^(to|as|in|into)\s+", "", text).strip("\"“”'")


def typed_path(text: str, ending: str) -> Path:
    text = bare_path(text)
    if not Path(text).name:
        raise RoundkeeperError(f"a file's name must follow, such as fight{ending}")
    if problem := why_not_a_name(Path(text)):
        raise RoundkeeperError(f"'{text}' cannot be used: {problem}")
    path = Path(os.path.expanduser(text))
    check_writable(with_ending := path if path.suffix else path.with_name(path.name + ending))
    return path if os.path.isdir(path) else with_ending


def is_same(first: Path, second: Path) -> bool:
    return os.path.realpath(first) == os.path.realpath(second)


def what_to_export(engine: Engine, words: Words) -> str:
    """A side, `log` or `example`. `export party heroes FILE` is taken for `export heroes FILE`."""
    sides = choosing(engine.lineup.side_size)
    second = Words(words.left[1:-1]).match(sides, exactly=True)
    if second and words.first.lower() in ("party", "side"):
        words.take()
    return words.name("side or export", [*sides, "log", "example"])


def export(history: History, what: str, path: Path, confirm: Callable[[str], bool]) -> bool:
    """Only an earlier party file or log may be replaced, and only when the GM says so."""
    text = exports.text_of(history, what, path.parent)
    if os.path.lexists(path):
        if not (content := _earlier_export(path, what)):
            raise Refused(f"{path} exists and is left as it is; choose another name")
        if not confirm(f"{path} holds {content}. Replace it?"):
            return False
    write_or_say_why(path, text.encode())
    return True


def _earlier_export(path: Path, what: str) -> str | None:
    """What the file holds, if it is of the kind that is being written."""
    if what == "example" or not os.path.isfile(path):
        return None
    try:
        if what in exports.LOGS:
            with path.open("rb") as file:
                return "an earlier log" if exports.LOG_MARK.encode() in file.readline(200) else None
        entry = opened(path, Findings(), "file")
    except (RoundkeeperError, OSError):
        return None
    return listing(sheets_in(entry), "and") if kind_of(entry) == "file of sheets" else None
