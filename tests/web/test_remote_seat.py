"""Who gets in under the public name. devices/test_proxy.py tries the same through a real proxy."""

import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from roundkeeper import RoundkeeperError
from roundkeeper.web.access.guard import Guard
from roundkeeper.web.access.public_address import public_host
from roundkeeper.web.memory import ServerMemory

MEMORY = ServerMemory(gm_key="gm", players_key="players")
PUBLIC = {"Host": "table.example.org"}
REWRITTEN = {"X-Forwarded-For": "somewhere"}


def get(path, headers, public="table.example.org"):
    async def page(scope, receive, send):
        await PlainTextResponse("remote" if scope["is_remote"] else "local")(scope, receive, send)

    client = TestClient(Guard(page, MEMORY, "a", public), "http://127.0.0.1:8420", follow_redirects=False)
    return client.get(path, headers=headers)


@pytest.mark.parametrize("proxy", [PUBLIC, REWRITTEN], ids=["the name is kept", "the name is replaced"])
def test_only_the_players_page_is_reached_from_afar(proxy):
    page = get("/play?key=players", proxy | {"Origin": "https://table.example.org"})
    assert page.text == "remote" and "wss://table.example.org" in page.headers["Content-Security-Policy"]
    assert [cookie.endswith("; Secure") for cookie in page.headers.get_list("Set-Cookie")] == [True, True]
    for path in ("/", "/table", "/bench", "/export?what=log", "/app", "/assets/screen.js", "/play"):
        with_the_key = get(f"{path}{'&' if '?' in path else '?'}key=gm", proxy)
        assert with_the_key.status_code == 403 and "Set-Cookie" not in with_the_key.headers
        assert get(path, proxy | {"Cookie": "roundkeeper-a-gm=gm"}).status_code == 403


def test_other_names_and_origins_are_refused_and_the_room_is_as_before():
    for headers in ({"Host": "other.example.org"}, PUBLIC | {"Origin": "http://table.example.org"}):
        assert get("/play?key=players", headers).status_code == 403
    assert get("/play?key=players", PUBLIC, public=None).status_code == 403
    assert get("/table", {"Cookie": "roundkeeper-a-gm=gm"}).text == "local"
    assert "Secure" not in get("/play?key=players", {}).headers["Set-Cookie"]


def test_the_public_url_is_only_a_name():
    assert public_host(" HTTPS://Table.Example.org:443/ ") == "table.example.org"
    for url in ("http://a.org", "a.org", "https://a.org/table", "https://me@a.org", "https://[", "https://a b"):
        with pytest.raises(RoundkeeperError, match="--public-url must"):
            public_host(url)
