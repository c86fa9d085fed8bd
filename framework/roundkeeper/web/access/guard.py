"""The gate before every request and socket: this host, this origin, and a key."""

from __future__ import annotations

import re
from html import escape
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roundkeeper.web.memory import ServerMemory, new_key

_PLAYERS_PAGE = "/play"
_FOR_ANY_KEY = ("/assets/", "/_nicegui/", "/_nicegui_ws/")
_GM_PATHS = (
    "/",
    "/table",
    "/bench",
    "/dice",
    "/handout",
    "/export",
    "/upload",
    "/invitation",
    "/app",
    "/manual",
    "/share",
)
_A_KEY = re.compile(r"[A-Za-z0-9_-]+")
_A_YEAR = 365 * 24 * 3600
_HEADERS = {
    # Vue compiles its templates in the page, and NiceGUI starts it from an inline script.
    "Content-Security-Policy": "default-src 'self' {socket}; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; "
    "form-action 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def notice(status: int, title: str, advice: str) -> Response:
    """A page that needs nothing else to be loaded."""
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark"><title>Roundkeeper</title>'
        '<body style="font: 18px/1.5 system-ui, sans-serif; max-width: 30em; margin: 15vh auto; padding: 0 1em">'
        f"<h1>{escape(title)}</h1><p>{escape(advice)}</p>",
        status,
    )


class Guard:
    """The check that every request passes first. Cookies know nothing of ports, so each has the server's `name`."""

    def __init__(self, app: ASGIApp, memory: ServerMemory, name: str, public_host: str | None = None) -> None:
        self._app = app
        self._memory = memory
        self._public_host = public_host
        self._cookies = {role: f"roundkeeper-{name}-{role}" for role in ("gm", "players", "device")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope["is_remote"] = self._is_remote(HTTPConnection(scope))
        # NiceGUI would copy such a header into the page.
        scope["headers"] = [pair for pair in scope["headers"] if not pair[0].startswith(b"x-forwarded-")]
        connection = HTTPConnection(scope)
        cookies = self._cookies_granted(connection)
        if (response := self._turned_away(connection, cookies)) is not None and scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        scope["device"] = cookies.get("device") or connection.cookies.get(self._cookies["device"], "")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "no-cache")
                if response is None:
                    socket = (
                        f"wss://{self._public_host}" if scope["is_remote"] else f"ws://{connection.headers['host']}"
                    )
                    headers.update({key: text.format(socket=socket) for key, text in _HEADERS.items()})
                for role, value in cookies.items():
                    # The GM's ends with the browser, since any other server on this computer is sent it too.
                    age = "" if role == "gm" else f"; Max-Age={_A_YEAR}"
                    age += "; Secure" if scope["is_remote"] else ""
                    # Under `Strict`, a link that is tapped in a chat would arrive without its cookie.
                    headers.append("Set-Cookie", f"{self._cookies[role]}={value}; HttpOnly; Path=/; SameSite=Lax{age}")
            await send(message)

        await (response or self._app)(scope, receive, send_with_headers)

    def _is_remote(self, connection: HTTPConnection) -> bool:
        """Some proxies put our own address in `Host`. They then say in other headers that they have passed it on."""
        headers = connection.headers
        is_passed_on = any(name.startswith("x-forwarded-") or name in ("forwarded", "x-real-ip") for name in headers)
        return self._public_host is not None and (is_passed_on or _host(connection) == self._public_host)

    def _has_our_address(self, connection: HTTPConnection) -> bool:
        """The host must be the address that was connected to, or the public name, so that no other can pose as it."""
        address, port = connection.scope["server"]
        names = [address, *(["localhost"] if address.startswith("127.") else [])]
        hosts = [f"{name}:{port}" for name in names] + (names if port == 80 else [])
        host, is_remote = _host(connection), connection.scope["is_remote"]
        origin = f"https://{self._public_host}" if is_remote else f"http://{host}"
        is_ours = host in hosts or (is_remote and host == self._public_host)
        return is_ours and connection.headers.get("origin", origin).lower() == origin

    def _cookies_granted(self, connection: HTTPConnection) -> dict[str, str]:
        """The cookies that the key in the link earns, by their roles."""
        key = connection.query_params.get("key") if self._has_our_address(connection) else None
        if _matches(key, self._memory.gm_key) and not connection.scope["is_remote"]:
            return {"gm": self._memory.gm_key}
        if _matches(key, self._memory.players_key):
            device = connection.cookies.get(self._cookies["device"], "")
            return {"players": self._memory.players_key, "device": device if _A_KEY.fullmatch(device) else new_key()}
        return {}

    def _turned_away(self, connection: HTTPConnection, granted: dict[str, str]) -> Response | None:
        if not self._has_our_address(connection):
            return notice(403, "Not this address", "Open the link exactly as Roundkeeper printed it.")
        path, memory, cookies = connection.scope["path"], self._memory, connection.cookies
        if "gm" in granted:
            # The GM's key leaves the address bar, where the players could read it.
            return RedirectResponse("/table" if path == "/table" else "/", 303, {"Cache-Control": "no-store"})
        if granted:
            # The players' key stays there, so that a chat app's "Open in browser" takes it along.
            return None if path == _PLAYERS_PAGE else RedirectResponse(f"{_PLAYERS_PAGE}?key={memory.players_key}", 303)
        is_gm = _matches(cookies.get(self._cookies["gm"]), memory.gm_key) and not connection.scope["is_remote"]
        is_player = _matches(cookies.get(self._cookies["players"]), memory.players_key)
        if path.startswith(_FOR_ANY_KEY) and (is_gm or is_player):
            return None
        if path == _PLAYERS_PAGE:
            if is_player and cookies.get(self._cookies["device"]):
                return None
            return notice(403, "This link does not work", "Ask the GM to show you the players' code, and scan it.")
        if connection.scope["is_remote"]:
            return notice(403, "Only players come in here", "The GM's pages open only on the GM's own computer.")
        if not is_gm:
            return notice(403, "This page needs its key", "Open the whole link that Roundkeeper printed at its start.")
        return None if path in _GM_PATHS else notice(404, "There is no such page", "Go back, or open the GM's link.")


def _host(connection: HTTPConnection) -> str:
    return connection.headers.get("host", "").lower().removesuffix(":443")


def _matches(given: str | None, key: str) -> bool:
    return given is not None and compare_digest(given.encode(errors="replace"), key.encode())
