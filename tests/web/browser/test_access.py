"""Who is let in, and what stays text."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.tables import FORD

pytestmark = pytest.mark.slow

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
GM_ONLY = [("GET", path) for path in ("/", "/table", "/export?what=log", "/invitation")] + [
    ("POST", "/upload?name=a.yaml")
]


def request(server, path, method="GET", body=None, **headers):
    connection = HTTPConnection(urlsplit(server.address).netloc, timeout=20)
    connection.request(method, path, body, headers)
    return connection.getresponse()


def status(*arguments, **keys):
    with request(*arguments, **keys) as response:
        return response.status


def cookie(server, link):
    with request(server, link.removeprefix(server.address)) as response:
        return "; ".join(each.split(";")[0] for each in response.headers.get_all("Set-Cookie"))


def test_with_no_key_there_is_nothing_and_the_players_key_opens_only_their_page(server, play):
    play()
    gm, player = cookie(server, server.gm_link), cookie(server, server.players_link)
    for method, path in [*GM_ONLY, ("GET", "/play"), ("GET", "/assets/base.css"), ("GET", "/?key=wrong")]:
        assert status(server, path, method) == 403, path
    assert status(server, SOCKET, **UPGRADE) == 403
    for method, path in GM_ONLY:
        assert status(server, path, method, Cookie=player) == 403, path
        assert status(server, path, method, Cookie=player.replace("-players=", "-gm=")) == 403, path
    assert status(server, "/play", Cookie=player) == status(server, "/export?what=log", Cookie=gm) == 200
    for path in ("/docs", "/openapi.json", "/fight.yaml", "/assets/../server.py"):
        assert status(server, path, Cookie=gm) == 404, path
    with request(server, "/export?side=nobody", Cookie=gm) as response:
        assert response.status == 400 and "unknown side" in json.load(response)["refused"][0]["message"]


def test_a_foreign_host_or_origin_is_refused_on_the_socket_too(server):
    gm, port = cookie(server, server.gm_link), urlsplit(server.address).port
    for path, headers, welcome in (("/table", {}, 200), (SOCKET, UPGRADE, 101)):
        assert status(server, path, Cookie=gm, Origin=server.address, **headers) == welcome
        assert status(server, path, Cookie=gm, Host=f"localhost:{port}", **headers) == welcome
        assert status(server, path, Cookie=gm, Host=f"elsewhere.example:{port}", **headers) == 403
        for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{port + 1}"):
            assert status(server, path, Cookie=gm, Origin=origin, **headers) == 403


def test_the_key_leaves_the_address_bar_and_is_not_in_the_folder(server, home):
    gm, key = home, server.gm_link.partition("key=")[2]
    assert len(key) * 6 >= 128 and key not in server.players_link
    assert gm.tab.url == f"{server.address}/" and gm.tab.evaluate("document.cookie") == ""
    assert [(each["value"], each["httpOnly"], each["sameSite"], each["expires"]) for each in gm.context.cookies()] == [
        (key, True, "Lax", -1)
    ]
    assert not any(key in path.read_text(encoding="utf-8") for path in server.folder.iterdir())


def test_an_upload_is_a_new_file_of_a_known_kind_within_the_limit(server, home):
    (server.folder / "ford.yaml").touch()
    before = sorted(server.folder.iterdir())
    key = cookie(server, server.gm_link)
    for name in ("../a.yaml", "..%5Ca.yaml", "a.py", "ford.yaml", ".a.yaml", "a%00.yaml", ""):
        assert status(server, f"/upload?name={name}", "POST", b"x", Cookie=key) == 400, name
    assert status(server, "/upload?name=a.csv", "POST", b"x" * 5_000_001, Cookie=key) == 413
    assert sorted(server.folder.iterdir()) == before
    for data, answer in ((b"x" * 5_000_001, "past the limit of 5 MB"), (b"Name\nAnn", "Added a.csv")):
        home.tab.get_by_label("Add a file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": data})
        home.shows(answer)
    assert (server.folder / "a.csv").read_bytes() == b"Name\nAnn"


def test_names_and_notes_stay_text_and_no_request_leaves_the_machine(server, play, home, sit):
    odd = "</script><img src=x onerror=window.ran=1>{{7*7}}`${ran=1}`"
    encounter = FORD.replace("The ford", f"'{odd}'").replace("Ayla:", f"'{odd}':").replace("party:", f"'s{odd}':")
    gm, phone = play(encounter), sit(odd)
    gm.shows(f"Won by s{odd}", ".odds")
    gm.type(f"note {odd}")
    gm.click(f"Rulings for {odd}")
    gm.fill("Damage or healing", "2")
    gm.click("Damage")
    phone.shows("20/22", ".mine")
    for page in (gm, phone, home):
        page.reload()
        page.shows(odd)
        assert page.tab.evaluate("window.ran") is None and not page.tab.locator("img[src=x]").count()
        assert [url for url in page.requested if not url.startswith((server.address, "data:"))] == []


def test_fifty_pages_may_be_open_and_the_gm_is_never_shut_out(serve, visit):
    server = serve("ford.yaml", files={"ford.yaml": FORD})
    phone = visit(server.players_link)
    phone.tab.evaluate("""async () => {
      window.others = [];
      for (let number = 2; number <= 50; number++) {
        const client_id = (await (await fetch("/play")).text()).match(/client_id['"]: ['"]([^'"]+)/)[1];
        const query = { client_id, implicit_handshake: true, tab_id: number, document_id: number, next_message_id: 0 };
        others.push(io({ path: "/_nicegui_ws/socket.io", query, transports: ["websocket"], forceNew: true }));
        await new Promise((resolve) => others.at(-1).on("connect", resolve));
      }
    }""")
    late = phone.context.new_page()
    assert late.goto(f"{server.address}/play").status == 503
    expect(late.locator("body")).to_contain_text("The limit is 50")
    visit(server.gm_link).shows("Ayla")
    phone.tab.evaluate("others.forEach((other) => other.close())")
    phone.send("nothing")
    assert late.reload().status == 200
