"""What players learn when a foe is revealed, or a newcomer has the name of one whom they cannot see."""

import pytest

from roundkeeper import Session, load_encounter, simulate
from support.tables import body, say

FIGHTER = {"body": 20, "skills": {"Melee": 3}, "weapons": ["Mace"]}
UNSEEN = pytest.mark.parametrize("unseen", [{"hidden": True}, {"arrives": 3}])


def table(foes, keys=None, **more):
    rules = {"extends": "fast-r", "creatures": {"Goblin": FIGHTER}}
    sides = {"party": {"Ayla": FIGHTER | {"role": "pc"}}, "foes": foes}
    return Session.start(load_encounter({"ruleset": rules, "sides": sides} | more), seed=1, **keys or {})


def seen(session):
    return [each["name"] for each in session.view("players")["combatants"]]


@UNSEEN
def test_a_newcomer_leaves_no_gap_in_the_numbers(unseen, tmp_path):
    foes = {"Goblin 1": FIGHTER, "Goblin 2": FIGHTER | {"body": 7} | unseen}
    with table(foes, {"save": tmp_path / "game.yaml"}) as session:
        reply = say(session, "Ayla takes 1; join foes 2 Goblin")
        assert "Goblin 2 is now called Goblin 4" in reply.text
        assert seen(session) == ["Ayla", "Goblin 1", "Goblin 2", "Goblin 3"]
        assert "Goblin 4" not in str(session.view("players"))
    with Session.open(tmp_path / "game.yaml") as session:
        say(session, "Goblin 2 takes 5; drop 1")
        assert (body(session, "Goblin 2"), body(session, "Goblin 4")) == (15, 7)
        say(session, "amend 1 join foes 1 Goblin")
        assert (body(session, "Goblin 2"), body(session, "Goblin 3")) == (15, 7)
        say(session, "drop 2; drop 1")
        assert body(session, "Goblin 2") == 7


SHAMAN = FIGHTER | {"traits": {"Call": {"when": "round_start", "once_per": "fight", "then": {"summon": "Goblin"}}}}


@UNSEEN
def test_a_summoned_creature_leaves_no_gap_and_tells_nothing_of_its_namesake(unseen):
    lurking = {"traits": {"Lurk": {"when": "round_start", "then": {"damage": "1d4"}}}}
    alone, session = table({"Shaman": SHAMAN}), table({"Goblin 1": FIGHTER | unseen | lurking, "Shaman": SHAMAN})
    line = "start Ayla.init=15 Shaman.init=5"
    alone.line(line)
    assert "Goblin 1 is now called Goblin 2" in session.line(line).text
    assert session.view("players") == alone.view("players")
    session.undo()
    assert "Goblin 2" not in session.fight


def test_figures_go_by_the_names_in_the_file_when_a_summoned_creature_takes_one():
    encounter = table({"Shaman": SHAMAN, "Goblin 1": FIGHTER | {"arrives": 90}}).from_here()
    found = simulate(encounter, 5, seed=1, ask="Goblin 1.arrived > 0")
    assert found.combatants["Goblin 1"]["arrives"].value == found.questions["Goblin 1.arrived > 0"].value
    assert "Goblin 2" not in found.combatants


def test_a_goal_stays_with_the_one_whose_number_is_taken():
    session = table({"Orc": FIGHTER, "Goblin 1": FIGHTER | {"hidden": True}}, goals={"party": {"win": "Goblin 1.dead"}})
    say(session, "join foes 1 Goblin; kill Goblin 1; start; end")
    assert not session.view()["winner"]
    say(session, "kill Goblin 2; start; end")
    assert session.view()["winner"] == "party"


def test_a_scripts_newcomer_leaves_no_gap_and_later_steps_mean_whom_they_did():
    def script(newcomer, *more):
        join = {"do": "join", "side": "foes", "sheets": {"Goblin": {"like": "Goblin", "count": 1}}}
        return [join, {"do": "gm", "who": newcomer, "then": {"damage": 5}, "expect": {f"{newcomer}.body": 15}}, *more]

    hurt = {"do": "gm", "who": "Goblin 2", "then": {"damage": 1}}
    session = table({"Goblin 1": FIGHTER, "Goblin 2": FIGHTER | {"hidden": True}}, script=script("Goblin 3", hurt))
    assert session.view("players") == table({"Goblin 1": FIGHTER}, script=script("Goblin 2")).view("players")
    assert (body(session, "Goblin 2"), body(session, "Goblin 3")) == (15, 19)


def test_a_hidden_newcomer_takes_nobodys_number():
    session = table({"Goblin 1": FIGHTER | {"hidden": True}, "Orc": FIGHTER})
    assert "now called" not in say(session, "join foes 1 Goblin hidden").text


def test_the_line_that_reveals_a_foe_does_not_tell_what_it_did_before():
    traits = {"Lurk": {"when": "round_start", "then": {"damage": 1, "who": "foes"}}}
    session = table({"Lurker": FIGHTER | {"hidden": True, "traits": traits}}, zones=["Door", "Hall"])
    told = say(session, "auto foes").text
    assert "Lurker moves to Door" in told and "Lurk:" in told
    log = session.export("players' log")
    assert "Lurker attacks Ayla with Mace" in log and "moves" not in log and "Lurk:" not in log


def test_a_hero_behind_a_hidden_foe_gets_her_uses_back_as_her_turn_is_shown():
    actions = {"shout": {"uses": 1, "left": 0, "refresh": "1d6 >= 1", "then": {"note": "Hey!"}}}
    sides = {"party": {"Ayla": {"role": "pc", "actions": actions}}, "foes": {"Lurker": {"hidden": True}, "Orc": {}}}
    session = Session.start(load_encounter({"ruleset": "d6", "sides": sides}), seed=1)
    session.line("start Lurker.init=t12 Ayla.init=t9 Orc.init=t3")
    assert "Ayla's shout: 1 of 1 left" in session.export("players' log")


def test_a_newcomer_takes_its_place_as_if_a_hidden_foe_who_waits_were_not_there():
    sides = {"party": {"Ayla": {"role": "pc"}}, "foes": {"Lurker": {"hidden": True}, "Orc": {}}}
    session = Session.start(load_encounter({"ruleset": "d6", "sides": sides}), seed=1)
    say(session, "start Lurker.init=t10 Ayla.init=t9 Orc.init=t3;Ayla passes;join foes Orc as Imp init=t12")
    assert session.view("players")["order"] == ["Ayla", "Imp", "Orc"]
