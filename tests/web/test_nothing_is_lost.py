"""A step is saved before it is shown, is taken once, and comes back after a restart."""

from roundkeeper import Session, load_encounter
from roundkeeper.web.visitor import Visitor
from support.tables import DOCKS, FORD


def test_a_step_is_saved_before_a_screen_shows_it(room):
    local, saved = room(FORD), []

    def show(state):
        fight = load_encounter(local.folder / "fight-game.yaml").start(1)
        saved.append(("19/26" in state, fight.health(fight["Orc"])[1]))

    local.room.pages = {Visitor("table"): show}
    local.gm().type("damage Orc 7")
    assert saved == [(True, "19/26 Body")]


def test_a_question_in_the_middle_of_an_automatic_side_survives_a_restart(room):
    local = room(DOCKS.replace("d6-classic", "d6"), real_dice=["crew"])
    gm = local.gm()
    gm.type("start Dara.init=t1! Joss.init=t1! t1.init=t9 t2.init=t8")
    gm.do("auto", names=["thugs"])
    assert "roll defense" in gm.state["fight"]["question"]["text"]
    gm.do("answer", total="6")
    before = gm.state["fight"]
    assert before["question"] and len(before["log"]) > 1
    assert local.restart().gm().state["fight"] == before


def test_a_forms_question_survives_a_restart(room):
    local = room(FORD, real_dice=["all"])
    local.gm().do("amount", name="Orc", amount="2d4")
    gm = local.restart().gm()
    gm.do("answer", faces="3 4")
    assert gm.card("Orc")["health"] == "19/26 Body"


def test_an_act_from_a_page_that_is_behind_takes_no_step(room):
    local = room(FORD)
    gm, second = local.gm(), local.gm()
    stamp = second.state["stamp"]
    gm.type("damage Orc 1")
    assert "moved on" in second.refusal("line", text="damage Orc 1", stamp=stamp)
    stamp = second.state["stamp"]
    answers = [second.send("line", text="damage Orc 3", stamp=stamp) for _ in range(2)]
    assert ["refused" in answer for answer in answers] == [False, True]
    assert gm.card("Orc")["health"] == "22/26 Body"


def test_the_first_answer_counts(room):
    local = room(FORD, real_dice=["party"])
    gm, phone = local.gm(), local.phone("Bram")
    gm.do("let_players_act", on=True)
    gm.type("gain Bram fate points", "Bram attacks Orc attack=19 defense=1")
    assert phone.state["fight"]["question"]["rules"][0][0] == "Lucky break"
    stamp = phone.state["stamp"]
    gm.do("answer", text="no")
    assert "moved on" in phone.refusal("answer", text="6 6", stamp=stamp)
    assert "roll damage" in gm.state["fight"]["question"]["text"]


def test_an_edited_encounter_starts_anew(room):
    local = room(FORD)
    local.gm().type("damage Orc 7")
    (local.folder / "fight.yaml").write_text(FORD.replace("body: 26", "body: 30"))
    assert local.restart().gm().card("Orc")["health"] == "30/30 Body"
    assert len(list(local.folder.glob("*-game*"))) == 2


def test_after_a_restart_no_answer_goes_to_another_question(room):
    local = room(FORD)
    gm = local.gm()
    gm.do("real_dice", names=["Ayla", "Orc"], on=True)
    gm.type("Ayla attacks Orc")
    gm.do("answer", faces="19")
    gm.do("real_dice", names=["Ayla"], on=False)
    fight = local.restart().gm().state["fight"]
    assert fight["log"] == [] and "Orc, roll defense" in fight["question"]["text"]


def test_the_same_command_on_a_saved_game_comes_back_to_the_fight_that_followed_it(room, tmp_path):
    (tmp_path / "folder").mkdir()
    Session.start(load_encounter(text=FORD), save=tmp_path / "folder/old.yaml").close()
    local = room(source="old.yaml", files={"ford.yaml": FORD}, seed=None, real_dice=["party"])
    first = local.gm()
    first.do("add_rules", reference="fast-r/fumbles")
    first.type("damage Orc 1", "next ford.yaml", "damage Orc 9")
    gm = local.restart(real_dice=()).gm()
    assert "where you left off, in ford-game.yaml" in gm.state["warnings"][0]["message"]
    assert (gm.lines, gm.state["real_dice"]) == (["damage Orc 9"], [])
    gm.type("next ford.yaml")
    assert "Fumbles" in [rule["name"] for rule in gm.state["rules"]]
