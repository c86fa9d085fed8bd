"""The three pages. Each is one NiceGUI element, which is sent a state and sends messages back."""

from __future__ import annotations

from collections import deque

from fastapi import Request, Response
from nicegui import Client, ui
from nicegui.events import GenericEventArguments

from roundkeeper.web.guard import notice
from roundkeeper.web.room import MOST_PAGES, Room
from roundkeeper.web.visitor import Message, Visitor

_STYLES = ("base", "fight", "table", "play", "home")


class Screen(ui.element, component="assets/screen.js"):
    """The state travels as one text, since NiceGUI would watch every part of a mapping for changes."""

    def __init__(self, room: Room, visitor: Visitor, state: str) -> None:
        super().__init__()
        self._room, self._visitor = room, visitor
        self.props.update(page=visitor.page, json=state)
        self.on("message", self._receive)
        self.client.on_connect(self._join)
        self.client.on_disconnect(self._leave)
        self.client.on_delete(lambda: room.pages.pop(visitor, None))

    def _show(self, state: str) -> None:
        if state != self.props["json"]:
            self.props["json"] = state

    async def _join(self) -> None:
        room, visitor = self._room, self._visitor
        if visitor not in room.pages and not room.has_space_for(visitor):
            ui.navigate.reload()
            return
        room.pages[visitor] = self._show
        await room.refresh(visitor)

    def _leave(self) -> None:
        # A phone that wakes up may have its new socket before the old one is given up.
        if not self.client.has_socket_connection:
            self._room.pages.pop(self._visitor, None)

    async def _receive(self, event: GenericEventArguments) -> None:
        message = Message(event.args)
        answer = await self._room.receive(self._visitor, message)
        if not self.is_deleted:
            self.run_method("settle", message.data.get("id"), answer)


def add_pages(room: Room) -> None:
    ui.add_head_html("".join(f'<link rel="stylesheet" href="/assets/{name}.css">' for name in _STYLES), shared=True)
    recent: deque[Client] = deque()

    async def page_for(visitor: Visitor) -> Response | None:
        _forget_the_unconnected(recent, ui.context.client)
        if not room.has_space_for(visitor):
            return notice(503, "Too many pages are open", f"The limit is {MOST_PAGES}. Close one, and reload this.")
        Screen(room, visitor, await room.state_of(visitor))
        return None

    @ui.page("/", response_timeout=60)
    async def home() -> Response | None:
        return await page_for(Visitor("home"))

    @ui.page("/table", response_timeout=60)
    async def table() -> Response | None:
        return await page_for(Visitor("table"))

    @ui.page("/play", response_timeout=60)
    async def play(request: Request) -> Response | None:
        return await page_for(Visitor("play", request.scope["device"], room.table.record.players_key))


def _forget_the_unconnected(recent: deque[Client], newest: Client) -> None:
    """NiceGUI would keep a page that never connects for a minute, however many there are."""
    recent.append(newest)
    if len(recent) > MOST_PAGES:
        oldest = recent.popleft()
        if not oldest.is_deleted and oldest.environ is None:
            oldest.delete()
