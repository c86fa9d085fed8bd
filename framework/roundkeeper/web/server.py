"""Starting and stopping the server."""

from __future__ import annotations

import asyncio
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from urllib.parse import quote

import uvicorn
from fastapi import FastAPI
from nicegui import ui
from starlette.staticfiles import StaticFiles

from roundkeeper.common.terminal import say
from roundkeeper.web.access.guard import Guard
from roundkeeper.web.access.invitations import Invitations
from roundkeeper.web.access.listening import listening
from roundkeeper.web.app.controls import AppControls
from roundkeeper.web.app.routes import add_app_routes
from roundkeeper.web.launch import Launch
from roundkeeper.web.memory import memory_file_for
from roundkeeper.web.pages import add_pages
from roundkeeper.web.room import Room
from roundkeeper.web.routes import add_routes
from roundkeeper.web.table.table import Table
from roundkeeper.web.workbench.page import WorkbenchWorkers

_ASSETS = Path(__file__).parent / "assets"


def serve(
    launch: Launch,
    *,
    port: int | None,
    lan: bool,
    opens_browser: bool,
    public_host: str | None = None,
    controls: AppControls | None = None,
) -> None:
    """Serve the pages until Ctrl-C, or until they ask the app's `controls` to stop."""
    with memory_file_for(launch.folder) as file, listening(port, file.memory.port, lan) as listener:
        memory = file.memory
        memory.port = listener.getsockname()[1]
        invitations = Invitations(listener.getsockname()[1], lan, public_host)
        room = Room(launch, file, invitations)

        def announce() -> None:
            link = invitations.gm_link(memory.gm_key, "/table" if launch.file else "/")
            say(f"GM: {link}")
            say(f"Players: {invitations.links(memory.players_key)[0]}")
            if remote := invitations.remote_link(memory.players_key):
                say(f"Remote: {remote}")
            if controls:
                controls.announce(link)
            if opens_browser:
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        app = Guard(_app(room, announce, controls), memory, file.path.stem, public_host)
        config = uvicorn.Config(
            app,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        if controls:
            controls.stop = partial(setattr, server, "should_exit", True)
        try:
            with suppress(KeyboardInterrupt):
                server.run([listener])
        finally:
            _close(room.table)


def _close(table: Table) -> None:
    """The server stops only once the last steps are saved, or the GM has given them up."""
    with suppress(KeyboardInterrupt, EOFError):
        while table.is_open and not table.session.is_saved:
            news = table.session.save(anywhere=True)
            if table.session.is_saved:
                say(news.text, "warning")
            else:
                say("The last steps cannot be saved anywhere. Make room on the disk, and then press Enter.", "warning")
                input("Ctrl-C gives them up.")
    for line in table.close().lines:
        say(line.text, line.tone)


def _app(room: Room, announce: Callable[[], None], controls: AppControls | None) -> FastAPI:
    workers = WorkbenchWorkers()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        loop, odds = asyncio.get_running_loop(), room.table.odds
        odds.start(lambda: asyncio.run_coroutine_threadsafe(room.refresh(), loop))
        announce()
        yield
        workers.close()
        odds.stop()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.mount("/assets", StaticFiles(directory=_ASSETS))
    add_routes(app, room)
    add_app_routes(app, room, controls)
    add_pages(room, workers)
    ui.run_with(
        app,
        title="Roundkeeper",
        favicon=f"data:image/svg+xml,{quote((_ASSETS / 'icon.svg').read_bytes())}",
        dark=None,
        language="en-US",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=10,
        message_history_length=20,
        show_welcome_message=False,
    )
    return app
