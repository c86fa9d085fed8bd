"""What is not a page: downloads, uploads, the handout and the players' QR code. Only the GM's key reaches these."""

from __future__ import annotations

import asyncio
from functools import partial
from pathlib import Path
from urllib.parse import quote

import segno
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from roundkeeper.analysis.reports.handout import handout_page, rules_and_fight
from roundkeeper.common import limits
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import fold
from roundkeeper.files import sharing
from roundkeeper.files.sources import find
from roundkeeper.files.yaml.text import megabytes, source_of
from roundkeeper.web.access.guard import notice
from roundkeeper.web.answers import refusal
from roundkeeper.web.home import folder
from roundkeeper.web.manual import manual_page
from roundkeeper.web.room import Room
from roundkeeper.web.table.table import Table

_WHOLE_FIGHT = {
    "log": ("log", "log.md"),
    "players-log": ("players' log", "players-log.md"),
    "example": ("example", "example.yaml"),
}


def add_routes(app: FastAPI, room: Room) -> None:
    @app.exception_handler(RoundkeeperError)
    def refuse(request: Request, error: RoundkeeperError) -> Response:
        return JSONResponse(refusal(error), 400)

    @app.get("/export")
    async def export(what: str = "", side: str = "") -> Response:
        return _download(*await room.run(partial(_exported, room.table, what, side)))

    @app.get("/share")
    async def share(file: str = "") -> Response:
        text = await room.run(lambda: sharing.as_one_file(find(file, None, "file"), room.table.launch.plugins))
        return _download(text, Path(file).with_suffix(".yaml").name)

    @app.get("/handout")
    async def handout(file: str = "", rules: str = "") -> Response:
        launch = room.table.launch

        def page() -> bytes:
            return handout_page(*rules_and_fight(file, [*launch.rules, *filter(None, [rules])], launch.plugins)[:2])

        try:
            with room.confinement.in_force():
                return HTMLResponse(await asyncio.to_thread(page))
        except RoundkeeperError as error:
            return notice(400, "There is no handout for that", error.message)

    @app.post("/upload")
    async def upload(request: Request, name: str = "", look: bool = False) -> Response:
        """With `look`, the file is only read, and the answer says what it brings."""
        data = bytearray()
        async for chunk in request.stream():
            data += chunk
            if len(data) > limits.FILE_BYTES:
                return JSONResponse(refusal(Refused(f"this file is past the limit of {megabytes(1)}")), 413)
        if look:
            return JSONResponse({"brings": await room.run(partial(_brought, room.table, bytes(data)))})
        await room.run(partial(folder.add_file, name, bytes(data)))
        return JSONResponse({"added": name})

    app.get("/manual")(manual_page)

    @app.get("/invitation")
    def invitation() -> list[dict[str, str]]:
        """The players' links, each with its QR code. They are looked up each time, since networks come and go."""
        key = room.table.memory.players_key
        return [
            {"link": link, "picture": segno.make(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)}
            for link in filter(None, [*room.invitations.links(key), room.invitations.remote_link(key)])
        ]


def _download(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(text, media_type="application/octet-stream", headers=headers)


def _brought(table: Table, data: bytes) -> list[dict[str, object]]:
    """Each with the GM's own rulesets that have a house rule of its name."""
    own = {file["reference"]: set(map(fold, file.get("house_rules", ()))) for file in folder.own_files()}
    return [
        {**each, "also_in": [file for file, rules in own.items() if fold(each["name"]) in rules]}
        for each in sharing.brought_by(source_of(data, "the file")[0].text, table.launch.plugins)
    ]


def _exported(table: Table, what: str, side: str) -> tuple[str, str]:
    """The text, and a name for its file."""
    if what in _WHOLE_FIGHT:
        name, ending = _WHOLE_FIGHT[what]
        return table.session.export(name), f"{table.path.stem}-{ending}"
    return table.session.export(side), f"{side}.yaml"
