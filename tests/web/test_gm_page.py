"""What the buttons and forms of the GM's page send, and what they get back."""

import re

import pytest

from roundkeeper import load_encounter
from roundkeeper.files import catalog
from support.tables import DOCKS, FORD


@pytest.fixture
def gm(room):
    return room(FORD).gm()


def test_a_newcomer_with_a_name_who_is_hidden_is_hidden(gm):
    gm.do("join", side="foes", like="Wolf", name="Assassin", count="1", hidden=True)
    gm.do("join", side="the pack", like="Goblin", name="Armor 2 as hidden", count="1")
    gm.do("join", side="foes", like="Wolf", count="2", hidden=True)
    assert [(each["name"], each["side"], each["hidden"]) for each in gm.state["fight"]["combatants"][5:]] == [
        ("Assassin", "foes", True),
        ("Armor 2 as hidden", "the pack", False),
        ("Wolf 1", "foes", True),
        ("Wolf 2", "foes", True),
    ]


@pytest.mark.parametrize(
    ("encounter", "parts", "weapon"),
    [
        (FORD, {"Body": "40", "melee": "6", "Weapons": "club 2d6"}, {"Club": "Melee, 2d6"}),
        (
            DOCKS,
            {"Str": "4D", "Blaster": "5D+1", "Weapons": "Blaster Pistol"},
            {"Blaster Pistol": "Blaster, 4D energy"},
        ),
    ],
    ids=["fast-r", "d6"],
)
def test_a_newcomer_is_made_up_from_parts(room, encounter, parts, weapon):
    gm = room(encounter).gm()
    gm.do("join", side="others", name="Troll", parts=parts)
    assert {each["key"]: each["rows"] for each in gm.do("sheet", name="Troll")["sheet"]}["weapons"] == weapon


@pytest.mark.parametrize("name", [name for name in catalog.shipped() if name.startswith("encounters/")])
def test_the_sample_for_a_made_up_newcomer_makes_one_in_every_shipped_encounter(room, name):
    gm = room(source=name).gm()
    gm.do("join", side="others", name="Sample", parts=gm.state["menus"]["sample_sheet"])
    assert gm.card("Sample")["standing"] and len(gm.state["menus"]["sample_sheet"]) > 1


@pytest.mark.parametrize("name", ["Orc 2", "Old Snik, the 3rd", 'Jack "Lucky"', "end", "#1 attack=3", "אורק"])
def test_no_name_is_misheard(gm, name):
    gm.do("rename", name="Goblin 1", to=name)
    gm.do("amount", name=name, amount="2")
    gm.do("amount", name="Orc", amount="2")
    gm.do("give", name=name, what="prone", rounds="2")
    gm.do("give_weapon", name=name, weapon="Mace")
    gm.do("change_sheet", name=name, parts={"Armor": "5"})
    card = gm.card(name)
    assert (card["health"], list(card["conditions"]), gm.card("Orc")["health"]) == ("4/6 Body", ["prone"], "24/26 Body")
    assert (card["sheet"]["armor"], card["sheet"]["weapons"]) == (5, ["Dagger", "Mace"])
    gm.do("auto", names=[name])
    assert f"{name} attacks" in gm.log


def test_a_state_is_the_real_state_and_a_label_says_that_it_is_one(room):
    gm = room(DOCKS).gm()
    for name, word in (("Dara", "Wounded"), ("Joss", "unconscious"), ("Thug 1", "hidden")):
        gm.do("give", name=name, what=word)
        assert gm.card(name)["conditions"] == {}
        assert "does not run out" in gm.refusal("give", name="Thug 2", what=word, rounds="2")
    assert gm.card("Dara")["health"] == "wounded" and gm.card("Thug 1")["hidden"]
    assert gm.card("Joss")["status"] == "unconscious"
    assert "plain label" in gm.do("give", name="Thug 2", what="Revolver")["said"][0]["text"]
    assert gm.card("Thug 2")["conditions"] == {"Revolver": None}


@pytest.mark.parametrize(
    ("kind", "data", "reason"),
    [
        ("rename", {"to": " "}, "the new name must be filled in"),
        ("rename", {"to": "\u00a0\u200b"}, "the new name must be filled in"),
        ("rename", {"to": "Party"}, "stands for several"),
        ("join", {"side": " ", "like": "Wolf"}, "the side must be filled in"),
        ("join", {"side": "foes", "like": "Wolf", "name": " "}, "the name must be filled in"),
        ("join", {"side": "foes", "like": "Wolf", "count": "1.5"}, "how many must be a whole number"),
        ("give", {"what": " "}, "the condition must be filled in"),
        ("give", {"what": "prone", "rounds": "-1"}, "the number of rounds must be at least 0"),
        ("amount", {"amount": "1001d6"}, "past the limit of 1,000 dice"),
        ("amount", {"amount": "5 fire"}, "say how much, as a number or dice"),
        ("amount", {"amount": "abc"}, "say how much, as a number or dice"),
        ("change_sheet", {"parts": {"Armor": "+2"}}, "the new armor, or so much more?"),
        ("change_sheet", {"parts": {"Armr": "2"}}, "did you mean 'armor'"),
        ("change_sheet", {"parts": {"Max body": "-3"}}, "`max body` must be at least 1"),
        ("step", {"verb": "rest", "values": {"by": ["Ayla"]}}, "say for how long, in days or hours"),
        ("step", {"verb": "rest", "values": {"days": "0"}}, "Days must be at least 1"),
        ("step", {"verb": "note", "values": {"text": " "}}, "Text must be filled in"),
        ("go_on", {}, "no part of an adventure"),
    ],
)
def test_a_form_that_will_not_do_is_refused_in_the_gms_words(gm, kind, data, reason):
    refusal = gm.refusal(kind, **{"name": "Orc"} | data)
    assert reason in refusal and not re.search(r"[{}_]", refusal) and gm.lines == []


def test_undo_and_redo_name_a_buttons_step_in_words(gm):
    gm.do("step", verb="rest", values={"days": "2"})
    gm.do("step", verb="attack", by="Ayla", targets=["Orc"], weapon="Dagger", modify={"attack": "2", "why": "flank"})
    said = [gm.do(kind)["said"][0]["text"] for kind in ("undo", "undo", "redo")]
    assert said == [
        'Undone: Ayla attacks Orc with Dagger attack+2 "flank"',
        "Undone: rest 2 days",
        "Redone: rest 2 days",
    ]


def test_a_sheet_is_told_in_words(room, cli):
    trait = "traits: {Rage: {when: damage_roll, if: self.fate_points < 1, then: {add: 2}}}"
    gm = room(FORD.replace("Orc: {", f"Orc: {{{trait}, max_body: 30, tactics: {{target: weakest}}, ")).gm()
    on_the_page = " ".join(
        " ".join(row) for each in gm.do("sheet", name="Orc")["sheet"] for row in each["rows"].items()
    )
    typed = " ".join(line["text"] for line in gm.do("line", text="sheet Orc")["said"])
    for text in (on_the_page, typed):
        assert "Max body 30" in text and "Rage" in text and "damage roll" in text and not re.search(r"[{}_<]", text)


def test_a_counter_that_is_used_up_stays_on_the_card(gm):
    gm.type("spend Ayla 4 fate points", "spend Ayla potions", "set Ayla armor 3")
    gm.type("gain Orc fate points", "spend Orc fate points")
    assert gm.card("Ayla")["counters"] == {"fate_points": 0, "potions": 0}
    assert gm.card("Orc")["counters"]["fate_points"] == 0 and "fate_points" not in gm.card("Goblin 1")["counters"]


def test_dice_are_answered_in_fields_and_the_gm_may_insist_on_a_total(gm):
    gm.do("real_dice", names=["Ayla"], on=True)
    gm.do("step", verb="attack", by="Ayla", targets=["Orc"])
    assert gm.refusal("answer", total="abc") == "the total must be a whole number"
    assert "such as 3 5 6" in gm.refusal("answer", faces="t14")
    assert "t14" not in gm.refusal("answer", faces="25")
    assert gm.refusal("answer", total="99") == "Those dice cannot make that: 1d20+6 makes from 7 to 26"
    gm.do("answer", total="99", insists=True)
    gm.do("answer", faces="3.4")
    assert "99 against" in gm.log and "7 damage" in gm.log


def test_real_dice_for_the_others_cover_newcomers_until_one_is_left_out(room):
    gm = room(DOCKS, real_dice=["crew"]).gm()
    gm.do("step", verb="start_round", dice={"Dara.initiative": "t9", "Joss.initiative": "t8"})
    gm.do("real_dice_for_others", on=True)
    gm.do("join", side="police", like="Thug", name="Cop")
    assert gm.state["fight"]["question"]["who"] == "Cop"
    gm.do("answer")
    assert gm.state["real_dice_for_others"] and "Cop" in gm.state["real_dice"]
    gm.do("real_dice", names=["Thug 1"], on=False)
    gm.type("end", "join crew Dara as Moru", "join police Thug as Chief")
    assert not gm.state["real_dice_for_others"]
    assert gm.state["real_dice"] == ["Dara", "Joss", "Thug 2", "Cop", "Moru"]


def test_going_on_gives_its_reason_in_mid_round_and_tells_of_the_way_in_the_new_log(room):
    local = room(source="adventures/old-mine")
    gm, phone = local.gm(), local.phone()
    gm.do("step", verb="start_round")
    assert gm.refusal("go_on") == "round 1 is still being fought; end it first"
    gm.type("damage party 9", "kill foes", "end")
    gm.do("go_on")
    gm.type("kill foes")
    gm.do("go_on")
    for page in (gm, phone, local.restart().gm()):
        assert "shrine" in page.log and "Ayla heals" in page.log and "Rest " in page.log


def test_the_odds_follow_each_round_and_a_new_fight_has_none_of_the_last_ones(room):
    local = room(FORD, files={"second.yaml": FORD})
    gm = local.gm()
    gm.type("Ayla passes", "set Orc body 900 max body 900", "end", "odds 20")
    assert [each["label"] for each in local.work_out_odds(gm)["outcomes"]] == ["Won by foes"]
    gm.type("Ayla passes")
    assert gm.state["odds"]["stale"]
    gm.type("end")
    assert gm.state["odds"]["working"]
    gm.do("go_on", reference="second.yaml")
    assert "outcomes" not in gm.state["odds"]


def test_a_rule_is_switched_on_in_mid_fight(gm):
    gm.type("Bram passes")
    assert "fast-r/critical-hits" in [layer["reference"] for layer in gm.do("choices")["layers"]]
    gm.do("add_rules", reference="fast-r/critical-hits")
    gm.type("Ayla attacks Orc attack=20 defense=1 damage=3,4")
    assert "14 (x 2 Critical hits) damage" in gm.log


def test_a_step_of_the_gms_that_an_action_hides_is_not_offered(room):
    gm = room(FORD.replace("  actions:\n", "  actions:\n    hide: {then: {note: Psst}}\n")).gm()
    assert "hide" not in gm.state["menus"]["steps"] and "reveal" in gm.state["menus"]["steps"]


@pytest.mark.parametrize(
    ("encounter", "heroes"), [(FORD, ("Ayla", "Bram")), (DOCKS, ("Dara", "Joss"))], ids=["fast-r", "d6"]
)
def test_a_whole_fight_with_two_phones_and_on_to_the_next(room, monkeypatch, encounter, heroes):
    monkeypatch.setattr("roundkeeper.web.room.IN_SECONDS", 0)
    files = {"second.yaml": encounter.replace("name: The", "name: Again the")}
    local = room(encounter, files=files, seed=4, real_dice=heroes[:1])
    gm, phones, played = local.gm(), {name: local.phone(name) for name in heroes}, []
    gm.do("let_players_act", on=True)
    while not (fight := gm.state["fight"])["over"]:
        question = fight["question"]
        who = question["who"] if question else fight["next"]
        foes = [each["name"] for each in fight["combatants"] if each["standing"] and each["role"] != "pc"]
        if question:
            phones[who].do("answer", text=question["options"][0] if question["choice"] else "")
        elif gm.state["opening"]:
            gm.do("finish_opening")
        elif not fight["in_round"] or who is None or not foes:
            gm.do("step", verb="end_round" if fight["in_round"] else "start_round")
        elif who in phones:
            phones[who].do("step", verb="attack", targets=foes[:1])
        else:
            gm.do("auto", names=[who])
        played.append(who)
        assert len(played) < 200
    winner = load_encounter(local.table.path).start(1).winner
    assert winner and set(heroes) < set(played)
    assert [page.state["fight"]["winner"] for page in (gm, *phones.values())] == [winner] * 3
    gm.do("step", verb="rest", values={"days": "1"})
    before = gm.card(heroes[0])["health"]
    gm.do("go_on", reference="second.yaml")
    phone = phones[heroes[0]]
    assert phone.state["fight"]["name"].startswith("Again the") and phone.card(phone.state["me"])["health"] == before
    assert (local.folder / "second-game.yaml").exists()


def test_the_home_page_names_the_game_of_each_sample(room):
    games = {file["reference"]: file.get("game") for file in room(FORD).home().state["shipped"]}
    assert all(game for name, game in games.items() if name.startswith(("encounters/", "adventures/")))
    asked = ("encounters/ambush", "encounters/sixes", "adventures/barrow-road", "5e/cleave", "5e")
    assert [games[name] for name in asked] == ["FAST-R", "A pool of sixes", "Fifth edition", "Fifth edition", None]
