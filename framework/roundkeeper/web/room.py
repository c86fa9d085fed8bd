"""All the open pages around one table. Their messages are dealt with one at a time, off the event loop."""

from __future__ import annotations

import asyncio
import json
import os
from collections import deque
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TypeVar

from roundkeeper.common.confinement import Confinement
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.web.access.invitations import Invitations
from roundkeeper.web.answers import Answer, answered, refusal
from roundkeeper.web.home.home_messages import HomeMessages
from roundkeeper.web.launch import Launch
from roundkeeper.web.memory import MemoryFile
from roundkeeper.web.messages import Messages, answer_with
from roundkeeper.web.table.gm_messages import GmMessages
from roundkeeper.web.table.odds import Odds
from roundkeeper.web.table.player_messages import PlayerMessages
from roundkeeper.web.table.states import States
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import Message, Visitor

T = TypeVar("T")

MOST_PAGES = 50
MOST_ACTS, IN_SECONDS = 40, 5
_MESSAGES = {"home": HomeMessages, "bench": HomeMessages, "table": GmMessages, "play": PlayerMessages}
_AT_THE_TABLE = ("table", "play")


class Room:
    """The table, and all the pages that are open on one server."""

    def __init__(self, launch: Launch, file: MemoryFile, invitations: Invitations) -> None:
        # Paths that are typed into a page start from the folder.
        os.chdir(launch.folder)
        memory, self.confinement = file.memory, Confinement(launch.folder)
        layers = filter(os.path.isabs, [*launch.rules, *memory.added_rules])
        for named in filter(None, (launch.file, launch.save, memory.game, *layers)):
            self.confinement.trust(Path(named))
        self.table, self.invitations, self._file = Table(launch, memory, Odds()), invitations, file
        with self.confinement.in_force():
            self.table.begin()
        file.save()
        # Each page that is connected, with the way to show it a new state.
        self.pages: dict[Visitor, Callable[[str], None]] = {}
        self._states = States(self.table, invitations)
        self._turn = asyncio.Lock()
        self._acts: dict[str, deque[float]] = {}

    def has_space_for(self, visitor: Visitor) -> bool:
        """The players cannot crowd the GM out."""
        is_first_gm = visitor.page != "play" and all(other.page == "play" for other in self.pages)
        return len(self.pages) < MOST_PAGES or is_first_gm

    async def run(self, work: Callable[[], T]) -> T:
        async with self._turn:
            return await self._in_a_thread(work)

    async def state_of(self, visitor: Visitor) -> str:
        return await self.run(lambda: self._state(visitor))

    async def refresh(self, only: Visitor | None = None) -> None:
        async with self._turn:
            await self._show([only] if only else self._at_the_table())

    async def receive(self, visitor: Visitor, message: Message) -> Answer:
        """Whatever the message changes is saved, and then shown, before the next one is looked at."""
        if visitor.page == "play" and self._is_too_quick(visitor.device):
            return refusal(
                Refused(f"that is past the limit of {MOST_ACTS} acts in {IN_SECONDS} seconds; wait a moment")
            )
        async with self._turn:
            answer = await self._in_a_thread(lambda: answered(lambda: self._answer(visitor, message)))
            await self._show(list(dict.fromkeys([visitor, *self._at_the_table()])))
        return answer

    def _at_the_table(self) -> list[Visitor]:
        return [visitor for visitor in self.pages if visitor.page in _AT_THE_TABLE]

    def _is_too_quick(self, device: str) -> bool:
        now = monotonic()
        self._acts = {each: times for each, times in self._acts.items() if now - times[-1] < IN_SECONDS}
        times = self._acts.setdefault(device, deque(maxlen=MOST_ACTS))
        if len(times) == MOST_ACTS and now - times[0] < IN_SECONDS:
            return True
        times.append(now)
        return False

    async def _in_a_thread(self, work: Callable[[], T]) -> T:
        with self.confinement.in_force():
            return await asyncio.to_thread(work)

    def _answer(self, visitor: Visitor, message: Message) -> Answer:
        table, is_player = self.table, visitor.page == "play"
        try:
            if is_player and visitor.key != table.memory.players_key:
                raise Refused("this link no longer works; ask the GM for the new one")
            return answer_with(_MESSAGES.get(visitor.page, Messages)(table, visitor, message))
        except RoundkeeperError as error:
            return refusal(Refused(error.message) if is_player else error)
        finally:
            self._file.save()

    async def _show(self, visitors: list[Visitor]) -> None:
        states = await self._in_a_thread(lambda: [self._state(visitor) for visitor in visitors])
        for visitor, state in zip(visitors, states, strict=True):
            if show := self.pages.get(visitor):
                show(state)

    def _state(self, visitor: Visitor) -> str:
        state = answered(lambda: dict(self._states.of(visitor)))
        return json.dumps({} if visitor.page == "play" and "refused" in state else state, default=str)
