"""The address at which the GM's pages reach the app's controls. Under `serve` it answers with nothing."""

from __future__ import annotations

import asyncio
import os
from typing import Any

from fastapi import FastAPI, Request

from roundkeeper.common.errors import Refused
from roundkeeper.web.answers import Answer, answered
from roundkeeper.web.app.controls import AppControls, Serving, folder_named, prepare_folder
from roundkeeper.web.memory import memory_file_for
from roundkeeper.web.room import Room
from roundkeeper.web.visitor import Message

# Time for the answer to reach the page before its server stops.
_LAST_SECONDS = 0.2


def add_app_routes(app: FastAPI, room: Room, controls: AppControls | None) -> None:
    @app.get("/app")
    def about(folder: str | None = None) -> Any:
        if controls is None:
            return None
        if folder is not None:
            return answered(lambda: dict(controls.listing(folder)))
        return {"lan": controls.serving.lan, "server": os.getpid()}

    @app.post("/app")
    async def change(request: Request) -> Any:
        try:
            wish = Message(await request.json())
        except ValueError:
            wish = Message(None)
        answer = await room.run(lambda: answered(lambda: _prepare(room, controls, wish)))
        if controls and "refused" not in answer:
            asyncio.get_running_loop().call_later(_LAST_SECONDS, controls.stop)
        return answer


def _prepare(room: Room, controls: AppControls | None, wish: Message) -> Answer:
    """Gives the link that the page goes to once the next server is there, or None if the app quits."""
    if controls is None or not wish.data:
        raise Refused("this page may not do that")
    room.table.save_before_leaving()
    if wish.get("quit", bool):
        return {"link": None}
    serving, key, page = controls.serving._replace(port=room.invitations.port), room.table.memory.gm_key, "/table"
    if "lan" in wish.data:
        serving = serving._replace(lan=wish.get("lan", bool))
    else:
        page, folder = "/", folder_named(wish.get("folder", str))
        prepare_folder(folder)
        if folder != room.table.launch.folder:
            serving = Serving(folder, serving.lan, serving.port)
            with memory_file_for(folder) as file:
                key = file.memory.gm_key
                file.save()
    controls.next = serving
    return {"link": room.invitations.gm_link(key, page)}
