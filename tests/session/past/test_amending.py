from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter
from support.tables import DOCKS, FORD, body, say

HIT = "Ayla attacks Orc attack=15 defense=3 damage=7,3"


def ford(lines, **keys):
    session = Session.start(load_encounter(text=FORD), seed=1, **keys)
    say(session, lines)
    return session


def dice(session):
    return [(line.typed, line.rolled) for line in session.history]


def test_the_later_lines_keep_their_dice_and_the_reply_says_what_is_different():
    session = ford(f"Orc takes 5; {HIT}; auto foes; Bram attacks Orc; end")
    before, left = dice(session), body(session, "Orc")
    reply = session.drop(1)
    assert dice(session) == before[1:] and body(session, "Orc") == left + 5
    assert f"Orc: health {left}/26 Body -> {left + 5}/26 Body" in reply.text and "dropped: Orc takes 5" in reply.text


def test_one_undo_takes_it_all_back_even_after_resuming(tmp_path):
    with ford(f"Orc takes 5; {HIT}; end", save=tmp_path / "game.yaml") as session:
        before = session.view()
        session.line("amend 1 Orc takes 1")
        session.line("drop 3")
        after = session.view()
        session.line("Bram passes")
    with Session.open(tmp_path / "game.yaml") as session:
        assert session.line("undo 3").text == "Undone: Bram passes\nUndone: drop 3\nUndone: amend 1 Orc takes 1"
        assert session.view() | {"redo": []} == before
    with Session.open(tmp_path / "game.yaml") as session:
        session.line("redo 2")
        assert session.view() | {"redo": []} == after
        assert session.line("history").text == f"1. Orc takes 1\n2. {HIT}"


def test_dice_that_are_needed_now_are_asked_for_and_nothing_changes_meanwhile():
    session = ford("set Orc dodge 30; Ayla attacks Orc defense=3; 15; end", real_dice=["party"])
    before = session.view()
    session.drop(1)
    assert "roll damage" in session.question.text and session.view() | {"question": None} == before
    session.answer("3 4")
    assert body(session, "Orc") == 20 and session.history[0].typed["Ayla.attack"] == [15]


def test_dice_that_are_no_longer_needed_or_no_longer_fit_are_let_go():
    session = ford(f"Orc takes 1; {HIT}")
    session.amend(1, "set Orc dodge 30")
    assert list(session.history[1].typed) == ["Ayla.attack", "Orc.defense"]
    session.undo()
    session.amend(1, "set Ayla weapons Dagger")
    assert list(session.history[1].rolled) == ["Ayla.damage"]


def test_the_amended_line_keeps_the_dice_that_were_answered_but_not_those_written_in_it():
    session = ford("Ayla attacks Orc defense=19; 2", real_dice=["party"])
    session.amend(1, "Ayla attacks Orc -30 blind")
    (line,) = session.history
    assert line.typed == {"Ayla.attack": [2]} and list(line.rolled) == ["Orc.defense"]


def test_a_line_that_has_become_illegal_is_set_aside_and_named():
    session = ford(f"Orc takes 5; {HIT}; auto foes; Bram passes")
    reply = session.amend(1, "kill Orc")
    assert f"Set aside, line 2: {HIT} (Orc is already dead)" in reply.text and "Orc's attack in line 3" in reply.text
    assert [each.line for each in session.history] == ["kill Orc", "auto foes", "Bram passes"]
    assert session.fight.actions_taken == 3


def test_the_history_follows_a_change_of_name():
    session = ford("Orc takes 5; rename Orc Snik; Ayla attacks Snik attack=15 Snik.defense=3 damage=7,3; end")
    session.amend(1, "Snik takes 1")
    assert body(session, "Snik") == 16
    session.amend(2, "rename Orc Grak")
    assert body(session, "Grak") == 16
    session.drop(2)
    assert body(session, "Orc") == 16 and len(session.history) == 3


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("amend 1 Bram surges", "costs 3 Fate Points"),
        ("amend 1 Alya passes", "did you mean 'Ayla'"),
        ("amend 1 undo", "no step of the fight"),
        ("amend 1 # nothing", "another that changes the fight"),
        ("amend 3 end", "from 1 to 2"),
        ("amend 1", "and then the new line"),
        ("drop 0", "no line 0"),
        ("drop", "number from `history`"),
    ],
)
def test_an_amendment_that_is_refused_changes_nothing(line, why):
    session = ford(f"{HIT}; end")
    before = session.view(), session.fight.log(explain=True)
    with pytest.raises(RoundkeeperError, match=why):
        session.line(line)
    assert (session.view(), session.fight.log(explain=True)) == before


LINES = ["auto", "auto all", "end", "start", "Joss takes 5", "join thugs Thug", "give Dara prone 1", "Dara declares 2"]


@pytest.mark.slow
@settings(max_examples=25)
@given(st.lists(st.sampled_from(LINES), min_size=3, max_size=10), st.data())
def test_dropping_a_note_leaves_every_die_and_result_as_it_was(lines, data):
    session = Session.start(load_encounter(text=DOCKS), seed=4)
    lines.insert(data.draw(st.integers(0, len(lines) - 1)), "note mark")
    for line in lines:
        with suppress(Refused):
            session.line(line)
    number = next(each.number for each in session.history if each.line == "note mark")
    log = session.fight.log(explain=True).splitlines()
    assert "Everyone stands as before." in session.drop(number).text
    assert session.fight.log(explain=True).splitlines() == [line for line in log if "Note: mark" not in line]


def test_the_history_and_the_reply_follow_a_name_that_is_no_longer_given():
    session = ford("rename Orc Snik; Snik takes 5; note Snik grins; rename Snik Snik the Bold")
    assert "Snik the Bold is called Snik" in session.drop(4).text
    assert session.drop(1).text.endswith("What is different now:\n  Snik is called Orc")
    assert [each.line for each in session.history] == ["Orc takes 5", "note Snik grins"]


def test_an_amended_note_keeps_its_words():
    assert "Note: Snik grins" in ford("note a; rename Orc Snik").amend(1, "note Snik grins").text


def test_another_order_is_a_difference():
    session = Session.start(load_encounter(text=DOCKS), seed=1)
    assert "The order is Joss, " in say(session, "start Joss.init=t1; amend 1 start Joss.init=t40").text


def test_a_step_that_is_nobodys_is_set_aside_by_its_name():
    assert "Set aside, the start round in line 3" in ford("auto party; end; auto foes").drop(2).text


def test_a_newcomer_who_took_a_name_that_was_given_up_keeps_its_own_lines():
    session = ford("Orc takes 1; rename Goblin 1 Snik; join foes Goblin as Goblin 1; Goblin 1 takes 2; drop 1")
    assert (body(session, "Snik"), body(session, "Goblin 1")) == (6, 4)


def test_later_lines_stay_with_their_newcomer_when_the_numbers_shift():
    lines = 'start; join foes Goblin; join foes Goblin; damage "Goblin 3" 1; damage "Goblin 4" 5'
    told = (session := ford(lines)).drop(2).text
    assert body(session, "Goblin 3") == 1 and "Goblin 4" not in [each.name for each in session.fight.combatants]
    assert "Set aside, line 4" in told and "Goblin 4 is called Goblin 3" in told
    session = ford(lines)
    session.line("amend 2 join foes 2 Goblin")
    assert [body(session, f"Goblin {number}") for number in (3, 4, 5)] == [5, 6, 1]


def test_a_newcomers_initiative_follows_it_to_another_number():
    session = Session.start(load_encounter(text=DOCKS), seed=1, real_dice=["thugs"])
    say(session, "start; t5; t6; join thugs Thug; t4; join thugs Thug; t12")
    session.drop(2)
    assert session.question is None and session.history[-1].typed == {"Thug 3.initiative": [{"total": 12}]}


def test_later_lines_stay_with_a_summoned_creature_when_the_numbers_shift():
    session = Session.start(load_encounter(text=FORD, rules=["fast-r/summoning"]), seed=1)
    say(session, 'gain party calls; Ayla call call=1; Bram call call=1; damage "Spirit Wolf 2" 4')
    session.line("amend 2 Ayla call call=2")
    assert [body(session, f"Spirit Wolf {number}") for number in (1, 2, 3)] == [6, 6, 2]


@pytest.mark.parametrize(("first", "amended"), [("note a", "hide Goblin 2"), ("hide Goblin 2", "note a")])
def test_an_old_join_is_numbered_by_who_is_hidden_after_the_amendment(first, amended):
    def play(line):
        newcomer, other = (2, 3) if "hide" in line else (3, 2)
        return ford(f'{line}; join foes Goblin; damage "Goblin {newcomer}" 5; damage "Goblin {other}" 1')

    (session := play(first)).amend(1, amended)
    assert session.view() == play(amended).view() and session.view("players") == play(amended).view("players")


def test_the_target_that_someone_was_given_follows_a_change_of_name():
    assert ford("rename Ayla Ash; set Orc target Ash; drop 1").fight["Orc"].sheet.tactics["target"] == "Ayla"


def test_the_order_that_auto_drew_by_lot_outlasts_an_amendment():
    session = Session.start("encounters/hold-the-bridge", seed=1)
    say(session, "note a; auto all")
    order = session.view()["order"]
    assert order[:3] != ["Ayla", "Bram", "Cora"]
    assert "Everyone stands as before" in session.drop(1).text and session.view()["order"] == order


def test_later_lines_stay_with_the_creature_that_their_step_of_auto_summoned():
    session = Session.start(load_encounter(text=FORD, rules=["fast-r/summoning"]), seed=1)
    say(session, "join foes 9 Wolf; gain party calls; auto party")
    wolves = [each.name for each in session.fight.combatants if each.name.startswith("Spirit")]
    say(session, f'damage "{wolves[0]}" 1; damage "{wolves[-1]}" 4')
    told = session.drop(3, step=2).text
    left = [body(session, each.name) for each in session.fight.combatants if each.name.startswith("Spirit")]
    assert "Set aside, line 4" in told and left == [6] * (len(left) - 1) + [2]
