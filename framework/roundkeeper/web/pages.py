"""The pages. Each is one NiceGUI element, which is sent a state and sends messages back."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from contextlib import suppress
from functools import partial

from fastapi import Request, Response
from nicegui import Client, ui
from nicegui.events import GenericEventArguments

from roundkeeper.web.access.guard import notice
from roundkeeper.web.answers import Answer
from roundkeeper.web.room import MOST_PAGES, Room
from roundkeeper.web.visitor import Message, Visitor
from roundkeeper.web.workbench.page import KINDS, Workbench, WorkbenchWorkers, opening_state

_STYLES = [
    "base",
    *(f"{folder}/{folder}" for folder in ("fight", "deciding", "map", "table", "phone", "party", "home")),
    *(f"workbench/styles/{name}" for name in ("layout", "forms", "results", "ground", "widths")),
]
# Any browser shows this, and one that has all that the pages need removes it. So its script keeps to the oldest syntax.
_FOR_OLD_BROWSERS = """
<p id="old-browser" style="margin: 0; padding: 1em; font: 20px/1.4 sans-serif; color: #000; background: #fe9">
This browser is too old for Roundkeeper, or has JavaScript switched off. Use Chrome or Edge 108, Firefox 121,
Safari 16.4 (iOS 16.4), or anything newer. For an old television, plug in a laptop.</p>
<script>
if (HTMLScriptElement.supports && HTMLScriptElement.supports("importmap")
    && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh"))
  document.getElementById("old-browser").remove();
</script>"""


class Screen(ui.element, component="assets/screen.js"):
    """One open page. Its state travels as one text, since NiceGUI would watch every part of a mapping for changes."""

    def __init__(self, room: Room, visitor: Visitor, state: str) -> None:
        super().__init__()
        self._room, self._visitor = room, visitor
        self.props.update(page=visitor.page, json=state)
        self.on("message", self._receive)
        self.client.on_connect(self._join)
        self.client.on_disconnect(self._leave)
        self.client.on_delete(lambda: room.pages.pop(visitor, None))

    def show(self, state: str) -> None:
        if state != self.props["json"]:
            self.props["json"] = state

    async def _join(self) -> None:
        room, visitor = self._room, self._visitor
        if visitor not in room.pages and not room.has_space_for(visitor):
            ui.navigate.reload()
            return
        room.pages[visitor] = self.show
        await room.refresh(visitor)

    def _leave(self) -> None:
        # A phone that wakes up may have its new socket before the old one is given up.
        if not self.client.has_socket_connection:
            self._room.pages.pop(self._visitor, None)

    async def _receive(self, event: GenericEventArguments) -> None:
        message = Message(event.args)
        answer = await self.answer(message)
        if not self.is_deleted:
            self.run_method("settle", message.data.get("id"), answer)

    async def answer(self, message: Message) -> Answer:
        return await self._room.receive(self._visitor, message)


class WorkbenchScreen(Screen):
    """A page of the workbench. Its runs go on through a short loss of the connection, and stop once it is closed."""

    def __init__(self, room: Room, visitor: Visitor, workers: WorkbenchWorkers, reference: str) -> None:
        super().__init__(room, visitor, json.dumps(opening_state(reference, room.table.launch)))
        self._new_bench = partial(Workbench, reference, room.table.launch, workers)
        self._bench: Workbench | None = None
        self.client.on_delete(self._put_away)

    def show(self, state: str = "") -> None:
        if self._bench and not self.is_deleted:
            super().show(json.dumps(self._bench.state(), default=str))

    def _put_away(self) -> None:
        if self._bench:
            self._bench.close()

    async def answer(self, message: Message) -> Answer:
        if str(message.data.get("kind")) not in KINDS:
            return await super().answer(message)
        loop = asyncio.get_running_loop()

        def on_news() -> None:
            # The loop is closed by then if the server is stopping.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self.show)

        bench = self._bench = self._bench or self._new_bench(on_news)
        with self._room.confinement.in_force():
            return await asyncio.to_thread(bench.receive, message)


def add_pages(room: Room, workers: WorkbenchWorkers) -> None:
    ui.add_head_html("".join(f'<link rel="stylesheet" href="/assets/{name}.css">' for name in _STYLES), shared=True)
    ui.add_body_html(_FOR_OLD_BROWSERS, shared=True)
    recent: deque[Client] = deque()

    async def page_for(visitor: Visitor, file: str | None = None) -> Response | None:
        _forget_the_unconnected(recent, ui.context.client)
        if not room.has_space_for(visitor):
            return notice(503, "Too many pages are open", f"The limit is {MOST_PAGES}. Close one, and reload this.")
        if file is None:
            Screen(room, visitor, await room.state_of(visitor))
        else:
            WorkbenchScreen(room, visitor, workers, file)
        return None

    @ui.page("/", response_timeout=60)
    async def home() -> Response | None:
        return await page_for(Visitor("home"))

    @ui.page("/table", response_timeout=60)
    async def table() -> Response | None:
        return await page_for(Visitor("table"))

    @ui.page("/bench", response_timeout=60)
    async def bench(file: str = "") -> Response | None:
        return await page_for(Visitor("bench"), file)

    @ui.page("/dice", response_timeout=60)
    async def dice() -> Response | None:
        return await page_for(Visitor("dice"), "")

    @ui.page("/play", response_timeout=60)
    async def play(request: Request) -> Response | None:
        key = room.table.memory.players_key
        return await page_for(Visitor("play", request.scope["device"], key, request.scope["is_remote"]))


def _forget_the_unconnected(recent: deque[Client], newest: Client) -> None:
    """NiceGUI would keep a page that never connects for a minute, however many there are."""
    recent.append(newest)
    if len(recent) > MOST_PAGES:
        oldest = recent.popleft()
        if not oldest.is_deleted and oldest.environ is None:
            oldest.delete()
