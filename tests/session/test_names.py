"""A name of any shape reaches that combatant and no other."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter
from support.tables import body, say, trial

SHEET = {"role": "pc", "body": 50, "skills": {"Melee": 1}, "weapons": ["Mace"]}
NAMES = [
    "Orc", "Orc 2", "Orc 22", "Orc Chief", "Orc K", "Pale Hand, Abbot", "Pale Hand", "Guard (Red)", "Guard [Blue]",
    "Łucja", "Lucja", "Søren", "Ærin", "Иван", "龍", 'Jack "Knife" Doe', '6" Nail', "O'Hara", "Dr. No", "R2-D2", "7",
    "1,000 Cuts", "3rd Guard", "Salt and Pepper", "Salt", "A=B", "#1 Fan", "Unit -5", "The Witch", "Mace", "With",
    "End", "Log", "Prone", "Each", "Set", "Against", "A B C D E F G H I J K L M N", "?", "Force",
]  # fmt: skip


def among(*names):
    sides = {"us": {"Zed": SHEET}, "them": dict.fromkeys(names, SHEET)}
    return Session.start({"ruleset": {"extends": "fast-r", "conditions": {"dazed": {}}}, "sides": sides}, seed=1)


def changed(session):
    def marks(each):
        return (
            each.state["body"] != 50
            or each.attacked
            or each.actions_taken
            or each.conditions
            or each.status != "active"
        )

    return {each.name for each in session.fight.combatants if marks(each)} - {"Zed"}


FORMS = [
    "damage {} 1d4",
    "{} takes 3",
    "give {} dazed",
    "{} is dazed for 2 rounds",
    "kill {}",
    "Zed attacks {}",
    "Zed attacks {} with Mace +1 luck",
    "Zed attacks {0} {0}.defense=7",
    "Zed attacks {0} {0}.defense-2",
    "{} passes",
    "{} attacks Zed",
    "auto {}",
]


@pytest.mark.parametrize("name", NAMES)
def test_a_whole_name_works_in_every_form_among_all_the_others(name):
    session = among(*NAMES)
    for form in FORMS:
        reply = session.line(form.format(name))
        assert session.question is None and changed(session) == {name}, form
        assert "not needed" not in reply.text, form
        session.undo()
    assert "Body 50" in session.line(f"sheet {name}").text
    session.line(f"{name} leaves")
    assert {each.name for each in session.fight.combatants} == {*NAMES, "Zed"} - {name}


@settings(max_examples=60)
@given(
    st.lists(st.text("abÉł 12,()'.-", min_size=1, max_size=6).map(str.strip), min_size=2, max_size=4),
    st.sampled_from(FORMS[:7]),
)
def test_no_name_is_taken_for_another(names, form):
    try:
        session = among(*names)
    except RoundkeeperError:
        return
    session.line(form.format(names[0]))
    assert changed(session) == (set() if session.question else {names[0]})


def test_a_name_with_a_comma_is_one_name_and_nobody_is_hit_twice():
    session = trial("ford")
    say(session, "damage Pale Hand, Abbot 2; damage Wolf, foes, Wolf 1")
    assert (body(session, "Pale Hand, Abbot"), body(session, "Wolf")) == (17, 59)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("red", "Guard (Red)"),
        ("lucja", "Łucja"),
        ("soren", "Søren"),
        ("aerin", "Ærin"),
        ("ivan", "Иван"),
        ("ohara", "O'Hara"),
        ("knife", 'Jack "Knife" Doe'),
    ],
)
def test_letters_may_be_typed_plainly(typed, name):
    session = among("Guard (Red)", "Łucja", "Søren", "Ærin", "Иван", "O'Hara", 'Jack "Knife" Doe')
    session.line(f"damage {typed} 3")
    assert changed(session) == {name}


def test_a_line_with_one_complete_reading_gets_it():
    session = among("Orc", "Orc 2")
    say(session, "damage Orc 2; damage Orc 2 5; damage the orc 2")
    assert (body(session, "Orc"), body(session, "Orc 2")) == (46, 45)


@pytest.mark.parametrize(("answer", "hit"), [("1", {"Ann, Bo"}), ("2", {"Ann", "Bo"})])
def test_a_line_with_two_is_a_question(answer, hit):
    session = among("Ann", "Bo", "Ann, Bo")
    session.line("damage Ann, Bo 2")
    assert session.question.options == ("'Ann, Bo', damage 2", "'Ann' and 'Bo', damage 2") and not changed(session)
    with pytest.raises(Refused, match="from 1 to 2"):
        session.answer("")
    session.answer(answer)
    assert changed(session) == hit


def test_a_line_break_or_a_control_character_in_a_name_stays_on_its_line():
    session = among("Orc\nWinner: nobody", "Imp\x1b[2J")
    text = say(session, "auto all; end; log").text + session.line("status").text
    assert "Orc Winner: nobody" in text and "\nWinner" not in text and "\x1b" not in text


def test_a_combatant_does_where_its_name_would():
    fight = load_encounter("encounters/ambush").start(1)
    ayla = fight["Ayla"]
    assert "ayla" in fight and ayla in fight and "Nobody" not in fight and fight[ayla] is next(iter(fight))
    fight.do("attack", by=ayla, target=[fight["Wolf"]], with_=ayla.sheet.weapons[1], expect={"weapon.name": "Dagger"})
