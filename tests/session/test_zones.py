"""Zones at the table: typed lines, what screens are given, secrets, and going back."""

import pytest

from roundkeeper import RoundkeeperError, Session, load_encounter, simulate
from support.zone_fights import FIGHTER, encounter, zones_of

ZONES = {"Door": {}, "Great Hall": {"tags": ["cover"]}, "Dais": {}, "Crypt": {}}
BOMB = {"name": "Bomb", "class": "Light", "skill": "Melee", "blast": True, "range": 2}
WALL = {"when": "move", "watch": "foes", "if": "self has wall", "then": {"forbid": "no way past"}}
RULES = {
    "tags": ["wall"],
    "house_rules": {"Wall": WALL},
    "actions": {"hex": {"blast": True, "then": {"damage": 1, "who": "targets"}}},
}


def table(spy=None, zones=ZONES, **keys):
    ann = FIGHTER | {"role": "pc", "speed": 2, "weapons": ["Mace", BOMB]}
    foes = {"Orc": FIGHTER, "Imp": FIGHTER} | ({"Spy": FIGHTER | {"hidden": True, "tags": ["wall"]}} if spy else {})
    at = {"at": {"Orc": "Dais"} | ({"Spy": spy} if spy else {})} if zones else {}
    written = encounter(RULES, zones=zones, sides={"party": {"Ann": ann}, "foes": foes}, **at)
    return Session.start(load_encounter(written), seed=1, **keys)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Ann moves to Great Hall", "Ann moves to Great Hall."),
        ("ann move hall", "Ann moves to Great Hall."),
        ("Ann goes into the great hall", "Ann moves to Great Hall."),
        ("Ann dashes to dai", "Ann dashes on to Dais."),
        ("Ann throws Bomb at the Dais", "Ann attacks Orc with Bomb"),
        ("Ann attacks dais with bomb", "Ann attacks Orc with Bomb"),
        ("place Orc, Imp in Door", "Imp is now in Door (GM)."),
        (
            "zone back stairs joins Door and Crypt, tags dark, steep",
            "Back Stairs, joins Door and Crypt, and has dark and steep",
        ),
        ("zone Great Hall tags none", "Great Hall now joins Door and Dais."),
        ("join foes 2 Orc as Guard at Great Hall", "Guard 1 and Guard 2 join foes"),
        ("Orc is in the great hall", "Orc is now in Great Hall (GM)."),
        ("set Orc position hall", "position Great Hall"),
        ("sheet Ann", "Bomb (Melee, 2d4, a blast, up to 2 zones away)"),
        ("status", "Great Hall (cover), joins Door, Dais: nobody"),
    ],
)
def test_a_typed_line(line, told):
    assert told in table().line(line).text


@pytest.mark.parametrize(
    "step",
    [
        {"do": "dash", "by": "Ann", "to": "Great Hall"},
        {"do": "place", "who": ["Orc", "Imp"], "to": "Great Hall"},
        {"do": "zone", "name": "Attic", "joins": ["Door", "Great Hall"], "tags": ["dark"]},
        {"do": "attack", "by": "Ann", "target": "Dais", "with": "Bomb"},
    ],
    ids=lambda step: step["do"],
)
def test_a_step_stands_in_the_history_as_a_line_that_does_the_same(step):
    clicked, typed = table(), table()
    clicked.do(step["do"], **{key: step[key] for key in step if key != "do"})
    typed.line(clicked.view()["log"][-1]["line"])
    assert typed.view() == clicked.view()


def test_a_misspelt_zone_is_named():
    with pytest.raises(RoundkeeperError, match="did you mean 'Crypt'"):
        table().line("Ann moves to Cript")


def test_the_options_say_what_is_in_reach():
    options = table().options("Ann")
    assert (options["move"]["zones"], options["move"]["too_far"]) == (["Great Hall", "Dais"], {"Crypt": 1})
    assert options["attack"]["weapons"] == ["Bomb"]
    assert options["attack"]["reach"] == {
        "Mace": {"range": 0, "blast": False, "targets": [], "too_far": {"Orc": 2, "Imp": 3}, "catches": {}},
        "Bomb": {
            "range": 2,
            "blast": True,
            "targets": ["Orc"],
            "too_far": {"Imp": 1},
            "catches": {"Dais": ["Orc"], "Orc": ["Orc"]},
        },
    }


def test_the_options_say_what_bars_the_way():
    session = table()
    session.line("place Orc in hall")
    assert session.options("Ann")["dash"]["barred"] == {"Dais": "Orc stands in the way, in Great Hall"}
    assert "dash" not in table(zones=None).options("Ann")


@pytest.mark.parametrize("spy", ZONES)
def test_a_hidden_foe_changes_nothing_that_players_are_sent(spy):
    sent = []
    for session in (table(), table(spy)):
        seen = [session.options("Ann", "players")]
        for line in (
            "Ann attacks Dais with Bomb",
            "Ann moves to Dais",
            "end",
            "Ann hexes Crypt",
            "end",
            "auto party",
            "end",
        ):
            session.line(line)
            seen += [session.view("players"), session.options("Ann", "players")]
        with pytest.raises(RoundkeeperError, match="nobody can be seen in Door"):
            session.line("Ann hex Door")
        sent.append(seen)
    assert sent[0] == sent[1]


@pytest.mark.parametrize("zones", [ZONES, None], ids=["a map", "no map"])
def test_a_changed_map_is_saved_undone_and_simulated(tmp_path, zones):
    with table(zones=zones, save=tmp_path / "game.yaml") as session:
        before = session.view()
        for line in ("zone Attic tags dark", "place Imp in Attic", "auto all"):
            session.line(line)
        after = session.view()
    assert simulate(load_encounter(tmp_path / "game.yaml"), 3, seed=1).fights == 3
    with Session.open(tmp_path / "game.yaml") as resumed:
        assert resumed.view() == after
        resumed.line("undo 3")
        assert [resumed.view()[key] for key in ("zones", "combatants")] == [before["zones"], before["combatants"]]
        resumed.line("redo 3")
        assert resumed.view() == after


def test_amending_a_move_plays_the_later_lines_from_the_new_zone():
    session = table()
    for line in ("Ann moves to Dais", "Ann attacks Orc with Bomb", "end"):
        session.line(line)
    health = session.view()["combatants"][1]["health"]
    session.line("amend 1 Ann moves to Great Hall")
    assert (zones_of(session.fight)["Ann"], session.view()["combatants"][1]["health"]) == ("Great Hall", health)


def test_a_sheets_speed_is_changed_at_the_table():
    session = table()
    session.line("set Ann speed 0")
    assert session.options("Ann")["move"]["refused"] == "Ann has a speed of 0"


def test_a_zone_edited_in_a_saved_game_is_checked(tmp_path):
    with table(save=(path := tmp_path / "game.yaml")) as session:
        session.line("Ann moves to hall")
    path.write_text(path.read_text(encoding="utf-8").replace("zone: Crypt", "zone: Cript"), encoding="utf-8")
    with pytest.raises(RoundkeeperError, match="did you mean 'Crypt'"):
        Session.open(path)
