"""Giving a file another name or folder, with every file that names it following."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.filenames import hyphenated
from roundkeeper.common.locks import lock_on
from roundkeeper.common.names import Names
from roundkeeper.files import rewriting
from roundkeeper.files.party.record import saved_record
from roundkeeper.files.references import file_references
from roundkeeper.files.rosters.reader import split_worksheet
from roundkeeper.files.saved_games.moved_rules import with_rules_moved
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.yaml.editing import data_in
from roundkeeper.files.yaml.text import is_a_saved_game
from roundkeeper.files.yaml.writer import as_line
from roundkeeper.web.home import folder
from roundkeeper.web.table.table import Table

_LONGEST_NAME = 100
_TITLED = ("encounter", "adventure", "ruleset")
_TITLE_OF_A_GAME = re.compile(r"^saved_game:.*", re.MULTILINE)
_PARTY_OF_A_GAME = re.compile(r"^party:.*\n(?: .*\n|\r?\n)*", re.MULTILINE)


def rename(table: Table, reference: str, name: str, place: str) -> list[str]:
    """`place` is a folder within the served one. Gives the file's new reference, and then those that followed."""
    file, name = folder.listed(reference), " ".join(name.split())
    if not hyphenated(name) or len(name) > _LONGEST_NAME:
        raise Refused(f"give it a name with letters or digits in it, and at most {_LONGEST_NAME} of them")
    old, is_renamed = Path(reference), name != file["name"]
    stem = hyphenated(name.lower()) if is_renamed else old.stem
    new = Path(os.path.normpath(place.strip().replace("\\", "/") or "."), stem + old.suffix)
    if new != old:
        folder.check_free(new, but_for=old)
    changes = _changes(old, new, name if is_renamed else None)
    with away_from_the_table(table, [old, *changes], {old: new}):
        # What a saved game holds may have changed as it was closed.
        changes = _changes(old, new, name if is_renamed else None)
        played = {path: path.stat() for path in changes if is_a_saved_game(path)}
        written = rewriting.write_together(changes)
        for path, last in played.items():
            # The games are listed by when they were last played.
            os.utime(path, ns=(last.st_atime_ns, last.st_mtime_ns))
        try:
            folder.move(old, new)
        except OSError:
            rewriting.put_back(written)
            raise
        rules = [os.path.abspath(new) if each == os.path.abspath(old) else each for each in table.launch.rules]
        table.launch = replace(table.launch, rules=rules)
    return [new.as_posix(), *(path.as_posix() for path in changes if path != old)]


@contextmanager
def away_from_the_table(table: Table, paths: list[Path], moves: dict[Path, Path | None]) -> Iterator[None]:
    """A game that is open cannot have its file changed, so it is closed meanwhile, and opened where it has gone."""
    game = next((each for each in paths if table.is_open and each.resolve() == table.path.resolve()), None)
    if game and table.session.question:
        raise Refused("a question is open at the table; answer it first")
    if game:
        table.save_before_leaving()
        table.close()
    try:
        with ExitStack() as locks:
            for path in filter(is_a_saved_game, dict.fromkeys(paths)):
                locks.callback(lock_on(path).release)
            yield
    finally:
        if game and (now := game if game.exists() else moves.get(game)):
            table.resume(str(now))


def _changes(old: Path, new: Path, title: str | None) -> dict[Path, tuple[bytes | None, bytes | None]]:
    changes: dict[Path, tuple[bytes | None, bytes | None]] = {}
    for file in folder.own_files():
        path = Path(file["reference"])
        is_it, is_a_game = path == old, file["kind"] == "saved game"
        if not (is_a_game or ("uses" in file and (is_it or old.as_posix().casefold() in file["uses"]))):
            continue
        data, home = path.read_bytes(), (new if is_it else path).parent
        if is_a_game:
            after = _game_following(data, path.parent, home, old, new, title if is_it else None)
        else:
            own_title = title if is_it and file["kind"] in _TITLED else None
            after = _file_following(path, data, home, old, new, own_title)
        if after != data:
            changes[path] = data, after
    return changes


def _file_following(path: Path, data: bytes, home: Path, old: Path, new: Path, title: str | None) -> bytes:
    """`home` is the folder that the file will be in."""

    def follow(content: dict[str, Any]) -> None:
        for holder, at, named in file_references(content):
            target = Path(os.path.normpath(path.parent / named))
            is_moved = target.exists() and target.samefile(old)
            if is_moved or (home != path.parent and target.exists() and not named.is_absolute()):
                worksheet = split_worksheet(holder[at])[1]
                holder[at] = rewriting.path_from(home, new if is_moved else target) + f"#{worksheet}" * bool(worksheet)
        if title and (key := Names(content).spelling("name")):
            content[key] = title
        elif title:
            rest = dict(content)
            content.clear()
            content.update({"name": title} | rest)

    return rewriting.edited(path, data, follow)


def _game_following(data: bytes, was_in: Path, home: Path, old: Path, new: Path, title: str | None) -> bytes:
    """A saved game holds its rules and sheets whole. It names only the party's file, and the rules that were added."""
    text = data.decode(errors="surrogateescape")
    if title:
        text = _TITLE_OF_A_GAME.sub(lambda _: f"saved_game: {as_line(title)}", text, count=1)
    # Where the game is damaged, opening it will say what is wrong.
    with suppress(RoundkeeperError, ValueError, TypeError):
        text = with_rules_moved(text, was_in, old, new)
    if found := _PARTY_OF_A_GAME.search(text):
        try:
            record = saved_record(typed(data_in(found[0]))["party"], was_in)
        except (RoundkeeperError, LookupError, TypeError, AttributeError):
            # Opening it will say what is wrong.
            return data
        if is_its_party := record.path == old.absolute() and old != new:
            record = replace(record, path=new.absolute(), kept=None)
        if is_its_party or home != was_in:
            text = text[: found.start()] + record.text(home) + text[found.end() :]
    return text.encode(errors="surrogateescape")
