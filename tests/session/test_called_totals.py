"""Totals that are called out at the table, and dice that are typed as people really type them."""

import pytest

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter
from support.tables import FORD, say

POOLS = """
ruleset: [d6-classic, d6/character-points]
sides:
  crew:
    Kes: {role: pc, skills: {Blaster: 4D, Climb: 3D+2}, counters: {character_points: 0}, weapons: [Blaster Pistol]}
    Ash: {role: pc, skills: {Climb: 2D}, counters: {character_points: 1}}
  foes: {Thug: {}}
"""


def ford(**keys):
    return Session.start(load_encounter(text=FORD), seed=1, **keys)


def pools(line):
    session = Session.start(load_encounter(text=POOLS), seed=1, real_dice=["crew"])
    say(session, f"start Kes.init=t20! Ash.init=t20!; {line} force")
    return session


def total_of(reply):
    return next(event.roll.total for event in reply.events if event.type == "rolled")


@pytest.mark.parametrize("total", [6, 27, 99])
def test_a_total_that_the_dice_cannot_make_is_not_taken_unless_the_gm_insists(total):
    session = ford()
    session.line(f"Ayla attacks Orc attack=t{total}")
    assert session.question.text.startswith("Those dice cannot make that: 1d20+6 makes from 7 to 26.")
    with pytest.raises(RoundkeeperError, match="cannot make that"):
        session.answer("no")
    assert not session.history and f"{total} against" in say(session, f"Ayla attacks Orc attack=t{total}; yes").text
    assert "Everyone stands as before" in session.amend(1, f"Ayla attacks Orc kill attack=t{total}").text


def test_an_impossible_answer_leaves_the_question_open():
    session = pools("Kes checks Climb against 10")
    with pytest.raises(Refused, match="Those dice cannot make that"):
        session.answer("t1")
    assert total_of(session.answer("t60!")) == 60


def test_a_script_may_give_any_total():
    fight = load_encounter(text=FORD).start(1)
    assert fight.do("attack", by="Ayla", target="Orc", dice={"attack": {"total": 99}})


@pytest.mark.parametrize(("answer", "total"), [("t25", 25), ("t9", 24), ("3", 18)])
def test_a_die_that_explodes_takes_a_face_the_rolls_total_or_its_own(answer, total):
    session = pools("Kes checks Climb against 10")
    session.answer("6 4 3")
    assert "explodes" in session.question.text and total_of(session.answer(answer)) == total


def test_the_machine_throws_the_rest_when_told_to():
    session = pools("Kes checks Climb against 10")
    assert total_of(say(session, "6 4 3;")) > 15
    assert session.history[-1].typed == {"Kes.check": [6, 4, 3]} and session.history[-1].rolled["Kes.check"]


@pytest.mark.parametrize(("answer", "totals"), [("t9", [9]), ("t4", [9]), ("t11", [11]), ("", range(6, 99))])
def test_a_die_that_a_point_adds_takes_them_too(answer, totals):
    session = pools("Ash checks Climb against 30")
    say(session, "2 3; yes")
    assert "another d6" in session.question.text and total_of(session.answer(answer)) in totals


def test_faces_may_be_typed_with_no_gaps():
    assert "Blaster Pistol: 14 against" in say(pools("Kes attacks Thug damage=t9"), "4523").text
    assert "Blaster Pistol: 14 against" in str(pools("Kes attacks Thug attack=4523 damage=t9").fight.log())
    with pytest.raises(Refused, match="a total as t14"):
        pools("Ash checks Climb against 9").answer("11")
