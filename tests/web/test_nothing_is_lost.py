import sys

import pytest
from playwright.sync_api import expect

from roundkeeper import Session, load_encounter
from support.tables import DOCKS, FORD


@pytest.fixture
def server(serve):
    return serve("ford.yaml", "--seed", 1, "--real-dice", "party", files={"ford.yaml": FORD})


def test_a_step_is_saved_before_a_screen_shows_it(server, visit):
    gm = visit(server.gm_link)
    gm.fill("Type a step", "damage Orc 7")
    gm.tab.keyboard.press("Enter")
    gm.shows("19/26")
    server.kill()
    fight = load_encounter(server.folder / "ford-game.yaml").start(1)
    assert fight.health(fight["Orc"])[1] == "19/26 Body"


def test_reloads_and_a_killed_server_come_back_to_the_open_question(serve, visit, seat):
    server = serve("ford.yaml", "--seed", 1, "--real-dice", "party", files={"ford.yaml": FORD}, port=False)
    gm, phone, links = visit(server.gm_link), seat(server, "Ayla"), (server.gm_link, server.players_link)
    gm.send("let_players_act", on=True)
    gm.type("start")
    phone.click("Target Orc")
    phone.press_go()
    phone.fill("Or the total", "33")
    phone.click("Enter")
    gm.fill("Type a step", "half a thought")
    for page in (gm, phone):
        page.reload()
        page.shows("33 against", ".question")
    expect(gm.tab.get_by_label("Type a step")).to_have_value("half a thought")

    server.kill()
    expect(phone.tab.get_by_text("Connection lost")).to_be_visible()
    phone.click("Roll it for me")
    phone.shows("There is no connection", ".question")
    with phone.tab.expect_navigation(timeout=40_000):
        server.start()
    assert (server.gm_link, server.players_link) == links
    phone.settle()
    phone.shows("33 against", ".question")
    phone.fill("Faces of 2d8", "3 4")
    phone.click("Enter")
    gm.shows("7 damage", ".log")
    assert len(gm.lines) == 2 and [path.name for path in server.folder.glob("*-game*")] == ["ford-game.yaml"]


def test_a_question_in_the_middle_of_an_automatic_side_survives_too(serve, visit):
    server = serve(
        "docks.yaml", "--seed", 1, "--real-dice", "crew", files={"docks.yaml": DOCKS.replace("d6-classic", "d6")}
    )
    gm = visit(server.gm_link)
    gm.type("start Dara.init=t1 Joss.init=t1 t1.init=t9 t2.init=t8", "auto thugs")
    gm.shows("roll defense", ".question")
    gm.fill("Or the total", "1")
    gm.click("Enter")
    before = gm.state["fight"]
    assert before["question"] and len(before["log"]) == 2
    server.kill()
    again = visit(server.start().gm_link).state["fight"]
    assert again == before


def test_a_phone_that_slept_catches_up(server, visit, seat):
    gm, phone = visit(server.gm_link), seat(server, "Ayla")
    phone.tab.evaluate("void socket.disconnect()")
    gm.type("damage Ayla 5")
    phone.tab.evaluate("void socket.connect()")
    phone.shows("17/22", ".mine")


def test_a_second_tab_follows_and_an_act_from_behind_takes_no_step(server, visit):
    gm, second = visit(server.gm_link), visit(server.gm_link)
    # As on a slow network: it hears nothing, and can still be heard.
    second.tab.evaluate("window.held = [...socket.listeners('update')]; void socket.off('update')")
    gm.type("damage Orc 1")
    assert "moved on" in second.send("line", text="damage Orc 1")
    second.tab.evaluate("held.forEach((listener) => socket.on('update', listener))")
    gm.type("damage Orc 2")
    second.shows("23/26")
    both = "Promise.all([1, 2].map(() => messages.send('line', {text: 'damage Orc 3'})))"
    assert ["refused" in answer for answer in second.tab.evaluate(both)] == [False, True]
    gm.shows("20/26")


@pytest.mark.parametrize("pause", [0, 300])
def test_a_double_click_takes_one_step_however_slow_it_is(server, visit, pause):
    gm = visit(server.gm_link)
    gm.button("Start round 1").dblclick(delay=pause)
    gm.settle()
    assert gm.lines == ["start"]


def test_the_first_answer_counts(server, visit, seat):
    gm, phone = visit(server.gm_link), seat(server, "Bram")
    gm.send("let_players_act", on=True)
    gm.type("gain Bram fate points", "Bram attacks Orc attack=19 defense=1")
    phone.shows("Does Bram use Lucky break", ".question")
    phone.tab.evaluate("void socket.off('update')")
    gm.click("No")
    assert "moved on" in phone.send("answer", text="6 6")
    gm.shows("roll damage", ".question")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_ends_quietly_and_an_edited_encounter_starts_anew(server, visit):
    visit(server.gm_link).type("damage Orc 7", "odds 9000000")
    assert server.interrupt() == "" and server.process.returncode == 0 and server.errors.read_text() == ""
    (server.folder / "ford.yaml").write_text(FORD.replace("body: 26", "body: 30"))
    visit(server.start().gm_link).shows("30/30")
    assert len(list(server.folder.glob("*-game*"))) == 2


def test_after_a_restart_no_answer_goes_to_another_question(serve, visit):
    server = serve("ford.yaml", "--seed", 1, files={"ford.yaml": FORD})
    gm = visit(server.gm_link)
    gm.send("real_dice", names=["Ayla", "Orc"], on=True)
    gm.type("Ayla attacks Orc")
    gm.send("answer", text="19")
    gm.send("real_dice", names=["Ayla"], on=False)
    server.kill()
    fight = visit(server.start().gm_link).state["fight"]
    assert fight["log"] == [] and "Orc, roll defense" in fight["question"]["text"]


def test_the_same_command_on_a_saved_game_comes_back_to_the_fight_that_followed_it(serve, visit, tmp_path):
    (tmp_path / "folder").mkdir()
    Session.start(load_encounter(text=FORD), save=tmp_path / "folder/old.yaml").close()
    server = serve("old.yaml", "--real-dice", "party", files={"ford.yaml": FORD})
    first = visit(server.gm_link)
    first.send("add_rules", reference="fast-r/fumbles")
    first.type("damage Orc 1", "next ford.yaml", "damage Orc 9")
    server.kill()
    del server.arguments[1:3]
    gm = visit(server.start().gm_link)
    gm.shows("where you left off, in ford-game.yaml")
    assert (gm.lines, gm.state["real_dice"]) == (["damage Orc 9"], [])
    gm.type("next ford.yaml")
    assert "Fumbles" in [rule["name"] for rule in gm.state["rules"]]
