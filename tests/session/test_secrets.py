import json
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import RoundkeeperError, Session, load_encounter
from roundkeeper.engine.core import engine_of
from support.tables import say

RULES = {
    "Gloat": {"when": "turn_end", "then": {"note": "Ha!"}},
    "Mend": {"when": "round_end", "if": "self.fate_points > 70000", "then": [{"spend": "fate_points"}, {"heal": 1}]},
    "Luck": {"when": "skill_roll", "optional": True, "after_roll": True, "if": "self.role is pc", "then": {"add": 1}},
}
# Every number on a foe's sheet has five digits, and no other number has.
SHEETS = {
    "fast-r": (
        {"body": 99, "skills": {"Melee": 5}, "weapons": ["Mace"]},
        {"body": 54321, "fate_points": 77777, "weapons": ["Mace"]},
    ),
    "d6": (
        {"attributes": {"Strength": "9D"}, "weapons": ["Grenade"]},
        {"stuns": 54321, "fate_points": 77777, "weapons": ["Grenade"]},
    ),
}
LINES = [
    "start",
    "start surprised party",
    "end",
    "auto",
    "auto all",
    "auto foes",
    "undo",
    "drop 1",
    "rest 2",
    "y",
    "",
    "hide Orc",
]
LINES += [
    "hide Lurker",
    "reveal Lurker",
    "Lurker passes force",
    "Lurker attacks Ayla force",
    "Ayla attacks Lurker force",
]
LINES += [
    "Lurker takes 3",
    "Orc takes 3",
    "heal Orc 2",
    "Orc gains fate points",
    "set Orc notes 12345",
    "give Lurker prone",
]
LINES += [
    "rename Lurker Shade",
    "note Lurker and Orc",
    "secret 99999",
    "leave Lurker",
    "Lurker returns",
    "order Lurker, Ayla",
]
LINES += ["Ayla delays until Lurker", "Ayla checks Melee against Lurker force", "join foes Lurker as Sneak", "kill Orc"]


def table(game, **keys):
    hero, foe = SHEETS[game]
    sides = {
        "party": {"Ayla": hero | {"role": "pc", "notes": "fears the Lurker"}},
        "foes": {"Orc": foe, "Lurker": foe | {"hidden": True}},
    }
    encounter = {"name": "The Lurker waits", "ruleset": {"extends": game, "house_rules": RULES}, "sides": sides}
    return Session.start(encounter, seed=1, **keys)


@settings(max_examples=60)
@given(st.sampled_from(list(SHEETS)), st.lists(st.sampled_from(LINES), min_size=5, max_size=16))
def test_no_hidden_name_and_no_number_of_a_foes_gets_through(game, lines):
    session = table(game, real_dice=["party"])

    def check(shown):
        hidden = [name for name in ("Lurker", "Shade", "Sneak", "Orc") if name in session.fight and is_hidden(name)]
        assert not [name for name in hidden if name.lower() in shown.lower()]
        assert not re.search(r"\d{5}|\d\d,\d{3}", shown)

    def is_hidden(name):
        return session.fight[name] in engine_of(session.fight).roster.hidden

    for line in lines:
        with suppress(RoundkeeperError):
            session.answer(line if line == "y" else "") if session.question else session.line(line)
        check(json.dumps(session.view("players")))
    session.cancel()
    with tempfile.TemporaryDirectory() as folder:
        session.line(f"export log {Path(folder, 'log.md')} players")
        check(Path(folder, "log.md").read_text(encoding="utf-8"))


def told(session):
    return [line["text"] for move in session.view("players")["log"] for line in move["told"]]


def test_players_know_their_own_side_in_full_and_the_others_in_outline():
    session = table("fast-r")
    say(
        session,
        "Lurker passes; Ayla attacks Orc attack=15 defense=3 Orc.defense-1 damage=3,4 use none;"
        "note Rain; secret A trap; end",
    )
    ayla, orc = session.view("players")["combatants"]
    assert (ayla["health"], ayla["sheet"]["skills"], orc["health"]) == ("99/99 Body", {"Melee": 5}, "hurt")
    assert set(orc) == {"name", "side", "status", "standing", "acted", "surprised", "conditions", "health"}
    assert told(session) == [
        "Round 1",
        "Ayla attacks Orc with Mace: 20 against 2, a hit.",
        "7 damage: Orc will take 7.",
        "Gloat (Ayla): Ha!",
        "Note: Rain",
        "End of round 1.",
        "Orc: unhurt -> hurt",
    ]


def test_what_was_done_in_hiding_stays_unknown_and_an_attack_is_seen():
    session = table("fast-r")
    say(session, "Lurker moves to the rafters; Lurker attacks Ayla attack=1 defense=20 use none")
    assert told(session)[1:3] == ["Lurker attacks Ayla with Mace: 1 against 20, a miss.", "Lurker is revealed."]


def test_a_question_goes_to_the_players_only_if_it_is_theirs():
    session = table("fast-r", real_dice=["all"])
    session.line("Lurker attacks Ayla")
    assert session.view("players")["question"] is None
    session.answer("12")
    assert session.view("players")["question"]["text"].startswith("someone attacks Ayla")


def test_lines_from_under_other_rules_are_kept_as_far_as_they_are_harmless(tmp_path):
    with table("fast-r", save=tmp_path / "game.yaml") as session:
        say(session, "Lurker passes; Ayla attacks Orc attack=20 defense=3 Orc.defense-1 damage=3,4 use none; end")
    with Session.open(tmp_path / "game.yaml", rules=["fast-r/critical-hits"]) as session:
        assert told(session) == ["Round 1", "Ayla attacks Orc with Mace: 25 against 2, a hit.", "End of round 1."]


def test_an_unknown_viewer_is_never_shown_anything():
    with pytest.raises(RoundkeeperError, match="did you mean 'players'"):
        Session.start(load_encounter("encounters/ambush")).view("player")
