from support.tables import FORD


def test_an_empty_folder_offers_a_fight_and_phones_follow(room):
    local = room()
    home, phone = local.home(), local.phone()
    first = next(file for file in home.state["shipped"] if file["kind"] == "encounter")
    assert (home.state["files"], first["name"], phone.state) == ([], "Hold the bridge", {})
    assert home.do("play", reference=first["reference"]) == {"go": "/table"}
    assert phone.card("Ayla") and home.state["now"]["name"] == first["name"]
    assert [(file["reference"], file["kind"]) for file in home.state["files"]] == [
        ("hold-the-bridge-game.yaml", "saved game")
    ]


def test_each_kind_of_file_is_listed_and_can_be_checked_read_and_played(room):
    files = {
        "ford.yaml": FORD,
        "typo.yaml": FORD.replace("[Mace]", "[Maec]"),
        "torn.yaml": "sides: [",
        "party.yaml": "Zoë: {role: pc, body: 9}",
        "party.csv": "Name,Body\nAnn,9",
        "mine.yaml": "extends: fast-r\nhouse_rules: {Fury: {when: damage_roll, then: {add: 2}}}",
    }
    home = (local := room(files=files)).home()
    assert {file["reference"]: file["kind"] for file in home.state["files"]} == {
        "ford.yaml": "encounter",
        "typo.yaml": "encounter",
        "torn.yaml": "broken",
        "party.yaml": "file of sheets",
        "party.csv": "file of sheets",
        "mine.yaml": "ruleset",
    }
    assert "did you mean 'Mace'" in home.refusal("play", reference="typo.yaml")
    assert home.do("check", reference="ford.yaml") == {"findings": []}
    assert "add 2" in str(home.do("read", reference="mine.yaml")["rules"])
    home.do("play", reference=home.do("copy", reference="encounters/cantina")["added"])
    assert local.gm().card("Dara")


def test_a_new_adventure_is_played_through(room):
    home = (local := room(files={"ford.yaml": FORD})).home()
    home.do("new", what="adventure", name="A long day", base="fast-r")
    home.do("play", reference="a-long-day.yaml")
    (gm := local.gm()).type("dead foes")
    gm.do("go_on")
    assert gm.card("Orc")["standing"] and not gm.state["fight"]["over"]
