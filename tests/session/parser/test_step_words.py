"""A step that was not typed is told in the words that a GM would have typed."""

import pytest

from roundkeeper import Session, load_encounter
from roundkeeper.files.fights.step_words import step_in_words
from support.tables import DOCKS, FORD

ATTACK = {"do": "attack", "by": "Ayla", "target": "Orc"}
IN_THE_FORD = {
    "start surprised foes": {"do": "start_round", "surprised": ["foes"]},
    "end": {"do": "end_round"},
    "Ayla attacks Orc with Dagger unaware, defend with Dodge": ATTACK
    | {"with": "Dagger", "unaware": True, "defend_with": "Dodge"},
    'Ayla attacks Orc force, attack+2, damage-1d4 "high ground"': ATTACK
    | {"force": True, "modify": {"attack": 2, "damage": "-1d4", "why": "high ground"}},
    "Ayla attacks Orc with Chair 1d6 Melee": ATTACK | {"with": {"name": "Chair", "damage": "1d6", "skill": "Melee"}},
    "Ayla checks Sheer Grit, against Orc": {"do": "check", "by": "Ayla", "skill": "Sheer Grit", "against": "Orc"},
    "Ayla moves to the door": {"do": "move", "by": "Ayla", "to": "the door"},
    "Ayla delays until Orc": {"do": "delay", "by": "Ayla", "until": "Orc"},
    "order Orc, Bram": {"do": "order", "order": ["Orc", "Bram"]},
    "rest Bram 2 days 1 hour with care": {"do": "rest", "by": ["Bram"], "days": 2, "hours": 1, "care": True},
    "damage Goblin 1 2": {"do": "gm", "who": "Goblin 1", "then": {"damage": 2}},
    "give Orc prone for 2 rounds": {"do": "gm", "who": "Orc", "then": {"give": "prone", "rounds": 2}},
    "spend Ayla fate points 2": {"do": "gm", "who": "Ayla", "then": {"spend": "fate_points", "amount": 2}},
    "Orc, Bram are dead": {"do": "gm", "who": ["Orc", "Bram"], "then": {"status": "dead"}},
    "set Orc max body 40, Melee 9": {"do": "set", "who": "Orc", "sheet": {"max_body": 40, "skills": {"Melee": 9}}},
    "rename Orc to Old Snik": {"do": "rename", "who": "Orc", "to": "Old Snik"},
    "hide Orc": {"do": "hide", "who": ["Orc"]},
    "leave Orc": {"do": "leave", "by": "Orc"},
    "secret a trap": {"do": "note", "text": "a trap", "secret": True},
    "join foes 2 Wolf as Hound hidden": {
        "do": "join",
        "side": "foes",
        "sheets": {"Hound": {"like": "Wolf", "count": 2, "hidden": True}},
    },
}
AT_THE_DOCKS = {
    "Dara declares actions 2": {"do": "declare", "by": "Dara", "actions": 2},
    "Dara full dodge force": {"do": "full_dodge", "by": "Dara", "force": True},
    "Dara attacks Thug 1, Thug 2 with Grenade decline Thug 2, range long, force": ATTACK
    | {"by": "Dara", "target": ["Thug 1", "Thug 2"], "with": "Grenade", "decline": ["Thug 2"], "range": "long"}
    | {"force": True},
}


@pytest.mark.parametrize("line", [*IN_THE_FORD, *AT_THE_DOCKS])
def test_the_words_for_a_step_are_read_back_as_that_step(line):
    step = (IN_THE_FORD | AT_THE_DOCKS)[line]
    assert step_in_words(step) == line
    encounter = load_encounter(text=FORD if line in IN_THE_FORD else DOCKS)
    typed, given = Session.start(encounter, seed=1), Session.start(encounter, seed=1)
    typed.line(line)
    given.do(step["do"], **{key: value for key, value in step.items() if key != "do"})
    assert typed.view()["combatants"] == given.view()["combatants"]
    assert typed.view()["log"][0]["told"] == given.view()["log"][0]["told"]


def test_what_no_line_can_say_is_still_told_in_words():
    effects = [{"heal": 20}, {"gain": "fate_points"}, {"extra_actions": 1}]
    step = {"do": "gm", "who": ["Ayla", "Bram"], "then": effects}
    assert step_in_words(step) == "Ayla, Bram: heal 20, gain fate points, extra actions 1"
    assert step_in_words({"do": "hide", "by": "Ayla"}) == "Ayla hides"


@pytest.mark.parametrize("line", ['gain "Orc" 2 potions', "gain “Orc” 2 potions", '"Orc" gains 2 potions'])
def test_quotes_settle_where_a_name_ends(line):
    session = Session.start(load_encounter(text=FORD), seed=1)
    session.line("join foes Wolf as Orc 2")
    session.line(line)
    session.line('give "Orc" 2 potions')
    session.line('give "Orc 2" 1 potions')
    assert [session.fight[name].counters["potions"] for name in ("Orc", "Orc 2")] == [5, 2]


def test_a_right_to_left_name_is_marked_off_in_the_exported_log():
    session = Session.start(load_encounter(text=FORD.replace("Orc", "אורק")), seed=1)
    session.line("damage אורק 7")
    assert "\u200eאורק\u200e: 26/26 Body" in session.export("log")
