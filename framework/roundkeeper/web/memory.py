"""What a server remembers from one start to the next. It holds keys, so it is kept outside the served folder."""

from __future__ import annotations

import json
import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from roundkeeper.common.locks import InUse, lock_on
from roundkeeper.common.state_folder import state_folder
from roundkeeper.common.whole_files import write_whole

_KEY_BYTES = 18


def new_key() -> str:
    return secrets.token_urlsafe(_KEY_BYTES)


def _rename_keys(by_name: dict[str, Any], renamed: Mapping[str, str]) -> None:
    by_name |= {new: by_name.pop(old) for old, new in renamed.items() if old in by_name}


@dataclass
class ServerMemory:
    """What a server remembers that is no part of the game, such as its keys and the players' seats."""

    gm_key: str = field(default_factory=new_key)
    players_key: str = field(default_factory=new_key)
    port: int | None = None
    # The saved game that is at the table, and the command that it goes back to.
    game: str | None = None
    launch: str | None = None
    # The layers that go on with the party to the next encounter.
    added_rules: list[str] = field(default_factory=list)
    players_act: bool = False
    # The device that plays each character.
    seats: dict[str, str] = field(default_factory=dict)
    # The device that asks the GM for a character whom another device plays.
    seat_requests: dict[str, str] = field(default_factory=dict)
    real_dice: list[str] = field(default_factory=list)
    # Those of them that came from the command line, and so go when it no longer names them.
    flagged_dice: list[str] = field(default_factory=list)
    # By combatant and then by optional rule: "always" or "never". A standing defense is here too.
    standing: dict[str, dict[str, str]] = field(default_factory=dict)
    # An act that waits for an answer, with the answers so far.
    unfinished: dict[str, Any] | None = None

    def seat(self, name: str, device: str) -> None:
        self.unseat(device)
        self.seats[name] = device

    def follow_renamings(self, renamed: Mapping[str, str]) -> None:
        """What is remembered under an old name passes to the new one."""
        # In place, since the session reads the standing answers from here.
        for by_name in (self.seats, self.seat_requests, self.standing):
            _rename_keys(by_name, renamed)
        self.real_dice = [renamed.get(name, name) for name in self.real_dice]

    def unseat(self, device: str) -> None:
        """A device has one seat at most, or one request for a seat."""
        self.seats = {name: each for name, each in self.seats.items() if each != device}
        self.seat_requests = {name: each for name, each in self.seat_requests.items() if each != device}


class MemoryFile:
    """The file in which a `ServerMemory` is kept."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.memory = ServerMemory(**json.loads(path.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            # No game is in it, so a damaged one costs only new links.
            self.memory = ServerMemory()
        self._written = b""

    def save(self) -> None:
        if (data := json.dumps(asdict(self.memory)).encode()) != self._written:
            # On a full disk play goes on. The saved game gives the warning.
            with suppress(OSError):
                write_whole(self.path, data)
                self._written = data


@contextmanager
def memory_file_for(folder: Path) -> Iterator[MemoryFile]:
    """A second server on the same folder gets a memory of its own."""
    home = state_folder()
    name = sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:12]
    for number in count(1):
        try:
            lock = lock_on(path := home / f"{name}-{number}.json")
        except InUse:
            continue
        try:
            yield MemoryFile(path)
        finally:
            lock.release()
        return
