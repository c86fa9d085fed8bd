"""Servers that are started, killed and stopped, each with options of its own."""

import socket
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.bench import D20_FILES
from support.tables import FORD

pytestmark = pytest.mark.slow

BARD = """
from roundkeeper import Action, Declaration, hookimpl

@hookimpl
def declare():
    fields = {"pitch": {"enum": ["high", "low"]}, "verses": {"type": "integer", "minimum": 1},
              "loudly": {"type": "boolean"}, "words": {"type": "array", "items": {"type": "string"}}}
    return Declaration(actions=[Action("sing", sing, description="Sing.", fields=fields, required=("verses",))])

def sing(fight, step):
    fight.note(repr(sorted(step.fields.items())))
"""


def test_reloads_and_a_killed_server_come_back_to_the_open_question(serve, visit, seat):
    server = serve("ford.yaml", "--seed", 1, "--real-dice", "party", files={"ford.yaml": FORD}, port=False)
    gm, phone, links = visit(server.gm_link), seat(server, "Ayla"), (server.gm_link, server.players_link)
    gm.send("let_players_act", on=True)
    gm.type("start")
    phone.click("Target Orc")
    phone.press_go()
    phone.fill("Or the total", "26")
    phone.click("Enter")
    gm.fill("Type a step", "half a thought")
    for page in (gm, phone):
        page.reload()
        page.shows("26 against", ".question")
    expect(gm.tab.get_by_label("Type a step")).to_have_value("half a thought")

    server.kill()
    expect(phone.tab.get_by_text("Connection lost")).to_be_visible()
    phone.click("Roll it for me")
    phone.shows("There is no connection", ".question")
    with phone.tab.expect_navigation(timeout=40_000):
        server.start()
    assert (server.gm_link, server.players_link) == links
    phone.settle()
    phone.shows("26 against", ".question")
    phone.fill("Faces of 2d8", "3 4")
    phone.click("Enter")
    gm.shows("7 damage", ".log")
    assert len(gm.lines) == 2 and [path.name for path in server.folder.glob("*-game*")] == ["ford-game.yaml"]

    gm.click("Players", "Make a new link…", "Make a new link")
    expect(link := gm.tab.locator(".invitation a")).not_to_have_text(server.players_link)
    phone.shows("This link no longer works")
    assert phone.tab.goto(server.players_link).status == 403
    phone.go(link.inner_text())
    phone.click("Ayla")


def test_another_game_and_a_plugins_own_step_get_forms_and_ctrl_c_ends_quietly(serve, visit):
    files = D20_FILES | {"bard.py": BARD}
    server = serve("bridge.yaml", "--plugin", "d20.py", "--plugin", "bard.py", files=files)
    gm = visit(server.gm_link)
    gm.click("Start round 1", "Sing")
    gm.tab.get_by_label("Pitch").select_option("low")
    gm.tab.get_by_label("Loudly").check()
    gm.fill("Verses", "3")
    gm.fill("Words", "la, di")
    gm.press_go()
    gm.shows("[('loudly', True), ('pitch', 'low'), ('verses', 3), ('words', ['la', 'di'])]", ".log")
    gm.click(f"Target {gm.state['acting']['options']['attack']['targets'][0]}")
    gm.press_go()
    gm.shows(" attacks ", ".log")
    # Ctrl-C cannot be sent to one process on Windows.
    if sys.platform != "win32":
        gm.type("odds 9000000")
        assert server.interrupt() == "" and server.process.returncode == 0 and server.errors.read_text() == ""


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
