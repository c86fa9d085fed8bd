"""Secrets and names on the way from one fight of an adventure to the next."""

import pytest

from roundkeeper import Session
from support.tables import body, say

ANN = {"Ann": {"role": "pc", "body": 20}}
BLEEDING = {"extends": "fast-r", "house_rules": {"Bleed": {"when": "round_end", "then": {"damage": 1}}}}
GUARDS = {"do": "join", "side": "party", "sheets": {"Guard": {"count": 2, "body": 9}}}


def adventure(foes, steps, later_foes, rules="fast-r", **later):
    first = {"ruleset": rules, "sides": {"party": ANN, "foes": {"Orc": {"body": 5}, **foes}}}
    return {"adventure": [first, *steps, {"ruleset": rules, "sides": {"party": ANN, "foes": later_foes}, **later}]}


def go_on(session):
    say(session, "kill Orc; next")
    if session.question:
        session.answer("yes")
    return session


@pytest.mark.parametrize(("was_hidden", "is_hidden"), [(True, False), (False, True)])
def test_what_players_see_on_the_way_depends_on_who_was_hidden_then(tmp_path, was_hidden, is_hidden):
    then, now = ({"Spy": {"body": 9, "hidden": hidden}} for hidden in (was_hidden, is_hidden))
    trip = adventure(then, [{"do": "pass", "by": "Ann"}], now, BLEEDING)
    with go_on(Session.start(trip, seed=1, save=tmp_path / "game.yaml")) as session:
        log, path = session.export("players' log"), session.path
        assert "Spy: 9/9" in session.export("log")
        assert "Ann: 20/20" in log and ("Spy" in log) != was_hidden
    with Session.open(path) as session:
        say(session, "undo; redo")
        assert session.export("players' log") == log


@pytest.mark.parametrize("unseen", [{"hidden": True}, {"arrives": "Ann.fell"}])
def test_those_who_join_on_the_way_skip_no_number_of_the_unseen(unseen):
    views = []
    for foes in ({}, {"Guard": {"count": 1, "body": 5} | unseen}):
        session = go_on(Session.start(adventure(foes, [GUARDS], {"Imp": {"body": 5}}), seed=1))
        views.append((session.view("players"), session.export("players' log")))
    assert views[0] == views[1]


def test_the_next_fight_means_the_same_newcomer_by_the_number_that_it_has_in_run():
    hidden = {"Guard": {"count": 1, "body": 5, "hidden": True}}
    trip = adventure(
        hidden, [GUARDS], {"Imp": {"body": 5}}, script=[{"do": "gm", "who": "Guard 3", "then": {"damage": 4}}]
    )
    trip["adventure"][-1]["sides"]["party"] = ANN | {"Guard 3": {"body": 9}}
    session = go_on(Session.start(trip, seed=1))
    assert [body(session, f"Guard {number}") for number in (1, 2)] == [9, 5]


@pytest.mark.parametrize("later_foes", [{"Guard 1": {"body": 5}}, {"Guard": {"count": 1, "body": 5}}])
def test_a_newcomer_takes_no_name_that_a_foe_of_the_next_fight_has(later_foes):
    hidden = {"Guard": {"count": 1, "body": 5, "hidden": True}}
    session = go_on(Session.start(adventure(hidden, [GUARDS], later_foes), seed=1))
    assert [each.side for each in session.fight.combatants] == ["party"] * 3 + ["foes"]


def test_a_step_on_the_way_may_name_someone_who_has_just_joined():
    steps = [GUARDS, {"do": "gm", "who": "Guard 2", "then": {"damage": 4}}]
    assert body(go_on(Session.start(adventure({}, steps, {"Imp": {"body": 5}}), seed=1)), "Guard 2") == 5


def test_real_dice_follow_a_hero_whom_a_step_renames():
    trip = adventure({}, [{"do": "rename", "who": "Ann", "to": "Grey"}], {"Imp": {"body": 5}})
    reply = say(session := Session.start(trip, seed=1, real_dice=["Ann"]), "kill Orc; next")
    assert (reply.renamed, session.real_dice) == ({"Ann": "Grey"}, ["Grey"])
