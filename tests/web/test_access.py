"""Who may do what."""

import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.servers import PHONE
from support.tables import FORD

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


@pytest.fixture
def server(serve):
    return serve("ford.yaml", "--seed", 1, files={"ford.yaml": FORD})


def test_with_no_key_there_is_nothing_and_the_players_key_opens_only_their_page(server):
    gm, player = cookie(server, server.gm_link), cookie(server, server.players_link)
    for method, path in [*GM_ONLY, ("GET", "/play"), ("GET", "/assets/base.css"), ("GET", "/?key=wrong")]:
        assert status(server, path, method) == 403, path
    assert status(server, SOCKET, **UPGRADE) == 403
    for method, path in GM_ONLY:
        assert status(server, path, method, Cookie=player) == 403, path
        assert status(server, path, method, Cookie=player.replace("-players=", "-gm=")) == 403, path
    assert status(server, "/play", Cookie=player) == status(server, "/export?what=log", Cookie=gm) == 200
    for path in ("/docs", "/openapi.json", "/ford.yaml", "/assets/../server.py"):
        assert status(server, path, Cookie=gm) == 404, path


def test_a_foreign_host_or_origin_is_refused_on_the_socket_too(server):
    gm, port = cookie(server, server.gm_link), urlsplit(server.address).port
    for path, headers, welcome in (("/table", {}, 200), (SOCKET, UPGRADE, 101)):
        assert status(server, path, Cookie=gm, Origin=server.address, **headers) == welcome
        assert status(server, path, Cookie=gm, Host=f"localhost:{port}", **headers) == welcome
        assert status(server, path, Cookie=gm, Host=f"elsewhere.example:{port}", **headers) == 403
        for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{port + 1}"):
            assert status(server, path, Cookie=gm, Origin=origin, **headers) == 403


def test_the_key_leaves_the_address_bar_and_is_not_in_the_folder(server, visit):
    gm, key = visit(server.gm_link), server.gm_link.partition("key=")[2]
    assert len(key) * 6 >= 128 and key not in server.players_link
    assert gm.tab.url == f"{server.address}/table" and gm.tab.evaluate("document.cookie") == ""
    assert [(each["value"], each["httpOnly"], each["sameSite"], each["expires"]) for each in gm.context.cookies()] == [
        (key, True, "Lax", -1)
    ]
    assert not any(key in path.read_text() for path in server.folder.iterdir())


def test_a_renewed_key_shuts_out_the_pages_that_are_open(server, visit, seat):
    gm, phone = visit(server.gm_link), seat(server, "Ayla")
    gm.click("Players", "Make a new link…", "Make a new link")
    assert gm.tab.wait_for_function("document.querySelector('dialog img').naturalWidth > 0")
    expect(link := gm.tab.locator(".invitation a")).not_to_have_text(server.players_link)
    renewed = link.inner_text()
    gm.click("Close")
    gm.type("note after the renewal")
    phone.shows("This link no longer works")
    assert "no longer works" in phone.send("sit", name="Ayla")
    assert "after the renewal" not in phone.received
    assert phone.tab.goto(server.players_link).status == 403
    visit(renewed).click("Ayla")


def test_a_player_who_changes_browsers_keeps_the_link_and_asks_for_the_seat(server, visit, seat):
    gm, in_a_chat = visit(server.gm_link), seat(server, "Ayla")
    own = visit(in_a_chat.tab.url, PHONE)
    own.click("Ayla is taken: ask for the seat")
    gm.click("Refuse the seat of Ayla")
    own.shows("The GM has not given you the seat of Ayla")
    own.click("Ayla is taken: ask for the seat")
    assert own.send("answer_seat_request", name="Ayla", agreed=True) and in_a_chat.state["me"] == "Ayla"
    gm.click("Give them the seat of Ayla")
    own.shows("Ayla", ".mine")
    in_a_chat.shows("Who are you?")
    assert gm.state["players"]["asked_for"] == []


def test_only_an_old_browser_is_told_which_ones_work(server, visit):
    phone = visit(server.players_link)
    expect(line := phone.tab.get_by_text("This browser is too old")).to_have_count(0)
    phone.tab.add_init_script("delete HTMLScriptElement.supports")
    phone.reload()
    expect(line).to_be_in_viewport()


def test_every_act_is_checked_against_the_seat(server, visit, seat):
    gm, ayla, watcher = visit(server.gm_link), seat(server, "Ayla"), visit(server.players_link)
    attack = {"verb": "attack", "targets": ["Orc"]}
    assert "has not let players act" in ayla.send("step", **attack)
    gm.send("let_players_act", on=True)
    assert "has not started the round" in ayla.send("step", **attack)
    gm.type("start")
    assert "pick your character" in watcher.send("step", **attack)
    assert "is taken" in watcher.send("sit", name="Ayla")
    assert "not one of the players'" in watcher.send("sit", name="Orc")
    assert "act for nobody else" in ayla.send("step", by="Bram", **attack)
    assert "only the GM" in ayla.send("step", verb="gm", values={"who": "Orc", "then": {"damage": 99}})
    assert "not on your sheet" in ayla.send("step", weapon="Mace", **attack)
    assert "cannot be read" in ayla.send("step", weapon={"damage": 99}, **attack)
    for kind in ("line", "cancel", "let_players_act", "free_seat", "old_line", "play", "odds"):
        assert "may not" in ayla.send(kind, text="undo", number=1)
    assert gm.lines == ["start"]

    extras = {"force": True, "modify": {"attack": 50}, "dice": {"attack": "20"}, "values": {"unaware": True}}
    assert ayla.send("step", **attack, **extras) is None
    gm.catch_up_with(ayla)
    assert gm.lines[1:] == ["{do: attack, by: Ayla, target: Orc}"]
    assert "force" not in ayla.send("step", **attack, **extras)
    gm.type("gain Bram fate points", "Bram attacks Orc")
    assert "no question is waiting for you" in ayla.send("answer", text="yes")
    gm.click("Cancel the step")
    gm.type("hide Ayla")
    ayla.shows("your seat is kept")
    gm.type("reveal Ayla", "rename Ayla Aylin")
    ayla.shows("Aylin", ".mine")
    gm.click("Players", "Free the seat of Aylin")
    ayla.shows("Who are you?")


def test_no_secret_is_sent_to_a_player(serve, visit, seat):
    encounter = FORD.replace(
        "Orc: {body: 26,", "Orc: {body: 54321, fate_points: 77777, actions: {bellow: {then: {note: Rah}}},"
    ).replace("    Goblin:", "    Lurker: {hidden: true, body: 65432, weapons: [Dagger]}\n    Goblin:")
    server = serve("ford.yaml", "--seed", 1, files={"ford.yaml": encounter})
    gm, phone, television = visit(server.gm_link), seat(server, "Ayla"), visit(server.players_link)
    television.click("Just watch")
    gm.send("let_players_act", on=True)
    gm.send("real_dice", names=["Orc", "Lurker"], on=True)
    gm.type("start", "secret the floor is a trap", "damage Lurker 3", "note it rains")
    gm.type("join foes Ayla as Double body 98765", "Lurker checks Stealth")
    assert phone.send("step", verb="pass") == "the table is waiting for an answer"
    gm.click("Roll it for me")
    guesses = [phone.send("step", verb="attack", targets=[name]) for name in ("Lurker", "Lurkar")]
    assert guesses == ["there is nobody of that name"] * 2
    phone.click("Target Orc")
    phone.press_go()
    gm.catch_up_with(phone)
    gm.click("Roll it for me")
    gm.type("end", "odds 5")
    gm.shows("%", ".odds")
    secrets = [
        "Lurker",
        "54321",
        "77777",
        "65432",
        "98765",
        "bellow",
        "floor is a trap",
        "Chance of falling",
        "Wolf",
        "ford-game",
    ]
    assert [secret for secret in secrets if secret not in gm.received] == []
    for page in (phone, television):
        page.catch_up_with(gm)
        assert "it rains" in page.received and "Ayla attacks Orc" in page.received
        assert [secret for secret in [*secrets, server.gm_link[-20:]] if secret in page.received] == []


def test_only_rule_roster_and_export_files_inside_the_folder_are_used(serve, visit, tmp_path):
    (tmp_path / "outside.yaml").write_text(FORD.replace("The ford", "Outside"))
    (tmp_path / "base.yaml").write_text("extends: fast-r")
    (tmp_path / "foes.csv").write_text("Name,Body\nSpy,9")
    reaching = FORD.replace("extends: fast-r", "extends: ../base.yaml")
    files = {"named.yaml": reaching, "other.yaml": FORD.replace("extends: fast-r", "extends: ../outside.yaml")}
    server = serve("named.yaml", files=files | {"code.py": "Spy: {body: 9}"})
    (server.folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (server.folder / "up").symlink_to(tmp_path, target_is_directory=True)
    gm, before = visit(server.gm_link), sorted(tmp_path.rglob("*"))
    for line in (
        "next ../outside.yaml",
        "next ../outside",
        "next ../no-such-file.yaml",
        f"next {tmp_path / 'outside.yaml'}",
        "next link.yaml",
        "next up/outside.yaml",
        "next other.yaml",
        "{do: join, side: foes, sheets: ../foes.csv}",
        "{do: join, side: foes, sheets: code.py}",
        "export log ../log.md",
        "export log up/log",
        "export log ~/log",
        "export party plugin.py",
        "export party .hidden.yaml",
        "save ../game.yaml",
    ):
        assert "out of reach" in gm.send("line", text=line), line
    assert "out of reach" in gm.send("add_rules", reference="../outside.yaml")
    gm.go(server.address)
    for kind in ("play", "check", "read"):
        assert "out of reach" in gm.send(kind, reference="../outside.yaml")
    assert "link.yaml" not in [file["reference"] for file in gm.state["files"]]
    assert sorted(tmp_path.rglob("*")) == before
    gm.go(f"{server.address}/table")
    gm.type("export log told")
    assert (server.folder / "told.md").exists()


def test_an_upload_is_a_new_file_of_a_known_kind_within_the_limit(server, visit):
    key = cookie(server, server.gm_link)
    for name in ("../a.yaml", "..%5Ca.yaml", "a.py", "ford.yaml", ".a.yaml", "a%00.yaml", ""):
        assert status(server, f"/upload?name={name}", "POST", b"x", Cookie=key) == 400, name
    assert status(server, "/upload?name=a.csv", "POST", b"x" * 5_000_001, Cookie=key) == 413
    assert sorted(path.name for path in server.folder.iterdir()) == ["ford-game.yaml", "ford.yaml"]
    gm = visit(server.gm_link.replace("/table", "/"))
    for data, answer in ((b"x" * 5_000_001, "past the limit of 5 MB"), (b"Name\nAnn", "Added a.csv")):
        gm.tab.get_by_label("Add a file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": data})
        gm.shows(answer)
    assert (server.folder / "a.csv").read_bytes() == b"Name\nAnn"


def test_names_and_notes_stay_text_and_no_request_leaves_the_machine(serve, visit, seat):
    odd = "</script><img src=x onerror=window.ran=1>{{7*7}}`${ran=1}`"
    encounter = FORD.replace("The ford", f"'{odd}'").replace("Ayla:", f"'{odd}':").replace("party:", f"'s{odd}':")
    server = serve("odd.yaml", files={"odd.yaml": encounter})
    gm, phone, home = visit(server.gm_link), seat(server, odd), visit(server.gm_link.replace("/table", "/"))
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


def test_a_seat_may_act_only_so_often(server, visit, seat):
    phone, other = seat(server, "Ayla"), seat(server, "Bram")
    answers = phone.tab.evaluate("Promise.all(Array.from({length: 60}, () => messages.send('earlier')))")
    refused = [answer["refused"][0]["message"] for answer in answers if "refused" in answer]
    # Taking the seat may count as one.
    assert 0 < len(refused) <= 21 and "limit of 40 acts in 5 seconds" in refused[0]
    assert other.send("earlier") is None


def test_fifty_pages_may_be_open_and_the_gm_is_never_shut_out(server, visit):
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


def test_a_busy_port_gives_way_unless_it_was_asked_for(serve, cli, monkeypatch, tmp_path):
    first = serve(port=False)
    first.kill()
    port = urlsplit(first.address).port
    with socket.create_server(("127.0.0.1", port)):
        second = serve(port=False)
        monkeypatch.setenv("ROUNDKEEPER_STATE", str(tmp_path / "state"))
        refused = cli("serve", "--port", port)
    assert second.address != first.address and second.gm_link[-20:] == first.gm_link[-20:]
    assert refused.code == 1 and f"port {port} cannot be used" in refused.err
