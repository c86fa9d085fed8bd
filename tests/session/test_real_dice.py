"""Every die that was typed is used as typed, and nobody's choice is made for them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import RoundkeeperError, Session, load_encounter
from support.tables import say, trial


def events_of(reply, kind):
    return [event for event in reply.events if event.type == kind]


def test_tactics_choose_only_for_those_whom_auto_names(tmp_path):
    with trial("hangar", real_dice=["crew"], save=tmp_path / "game.yaml") as session:
        say(session, "start Kara.init=t2 Guard 1.init=t12 Guard 2.init=t3; Kara declares 2; auto foes")
        assert session.question.who == "Kara" and "roll defense" in session.question.text
        assert "against 14" in session.answer("t14").text
    with Session.open(tmp_path / "game.yaml") as resumed:
        assert resumed.fight.log() == session.fight.log()


def test_an_optional_rule_is_asked_of_the_unnamed_even_as_auto_opens_the_round():
    rule = {"when": "round_start", "optional": True, "then": {"gain": "fate_points"}}
    session = Session.start(load_encounter("encounters/ambush", rules=[{"house_rules": {"Pray": rule}}]), seed=1)
    session.auto("raiders")
    asked = []
    while session.question:
        asked.append(session.question.who)
        session.answer("n")
    assert asked == ["Ayla", "Bram", "Cora"] and session.fight["Wolf"].counters["fate_points"] == 1


def test_people_throw_all_the_dice_first_and_scripts_keep_their_order():
    session = trial("ford", real_dice=["party"])
    say(session, "Tomas attacks Wolf attack=15 defense=3; 8 3 2 5")
    assert session.question.text == "Tomas, a die explodes: roll another d8"
    assert events_of(session.answer("7"), "damaged")[0].damage.faces == (8, 3, 7, 2, 5)
    typed = session.line("Tomas attacks Wolf force attack=15 defense=3 damage=8,3,2,5,7")
    scripted = session.do(
        "attack", by="Tomas", target="Wolf", force=True, dice={"attack": 15, "defense": 3, "damage": [8, 3, 7, 2, 5]}
    )
    assert events_of(typed, "damaged") == events_of(scripted, "damaged")


@settings(max_examples=40)
@given(
    st.lists(st.integers(1, 8), min_size=2, max_size=2),
    st.lists(st.integers(1, 6), min_size=2, max_size=2),
    st.integers(1, 4),
    st.data(),
)
def test_each_face_lands_on_a_die_of_the_size_that_it_was_thrown_for(d8s, d6s, at_once, data):
    session, first = trial("ford", real_dice=["party"]), [*d8s, *d6s]
    thrown = {8: list(d8s), 6: list(d6s)}
    reply = say(session, f"Tomas attacks Wolf attack=15 defense=3; {' '.join(map(str, first[:at_once]))}")
    for face in first[at_once:]:
        reply = session.answer(face)
    while session.question:
        sides = int(session.question.dice.removeprefix("1d"))
        thrown[sides].append(data.draw(st.integers(1, sides)) if len(thrown[sides]) < 6 else 1)
        reply = session.answer(thrown[sides][-1])
    assert all(len(faces) == 2 + faces.count(sides) for sides, faces in thrown.items())
    assert events_of(reply, "damaged")[0].damage.faces == (*thrown[8], *thrown[6])


BLAST = "start Kara.init=t30!; Kara attacks foes with Grenade attack=t30!"


def test_a_blast_takes_damage_dice_for_each_target(tmp_path):
    with trial("hangar", save=tmp_path / "game.yaml") as session:
        reply = say(session, f"{BLAST} Guard 2.damage=t14 Guard 1.damage=t9")
    assert [(each.who, each.damage.total) for each in events_of(reply, "damaged")] == [("Guard 1", 9), ("Guard 2", 14)]
    with Session.open(tmp_path / "game.yaml") as resumed:
        resumed.undo()
        dice = {"attack": {"total": 30}, "Guard 1.damage": [1] * 5, "damage": [2] * 5}
        keys = {"with_": "Grenade", "dice": dice, "modify": {"Guard 2.damage": 3}}
        events = resumed.fight.do("attack", by="Kara", target=["Guard 1", "Guard 2"], **keys)
    assert [each.damage.total for each in events if each.type == "damaged"] == [5, 13]


def test_each_question_of_a_blast_names_its_target_and_what_led_to_it():
    session = trial("hangar", real_dice=["crew"])
    say(session, f"{BLAST} Guard 1.defense=t4 Guard 2.defense=t5")
    assert session.question.text == "Kara hits Guard 1, 30 against 4. Kara, roll damage. Grenade: 5D"
    session.answer("t5")
    assert session.question.text.startswith("Kara hits Guard 2, 30 against 5.")


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ("attack=1 defense=20 damage=1,2", "This step had no damage dice to throw."),
        ("attack=20 defense=1 Wolf.damage=1,2", "Wolf threw no damage dice in this step; Ilse did."),
        ("unaware defense=3", "This step had no defense dice to throw."),
    ],
)
def test_dice_that_go_unused_are_told_of_with_the_reason(dice, why):
    assert why in trial("ford").line(f"Ilse attacks Wolf {dice}").text


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("+2 dmg", (15, 8, 5)),
        ("+2 to the damage roll", (15, 8, 5)),
        ("-2 to his parry", (15, 6, 3)),
        ("-2 on the Wolf's Dodge", (15, 6, 3)),
        ("-2 def", (15, 6, 3)),
        ("+2 to hit", (17, 8, 3)),
        ("+2 for the high ground", (17, 8, 3)),
    ],
)
def test_a_modifier_goes_to_the_roll_that_follows_it(typed, totals):
    reply = trial("ford").line(f"Ilse attacks Wolf {typed} attack=10 defense=5 damage=1,2")
    (attack,), (blow,) = events_of(reply, "attacked"), events_of(reply, "damaged")
    assert (attack.attack.total, attack.defense.total, blow.damage.total) == totals


@pytest.mark.parametrize("typed", ["-2 parry", "+2 fire dmg", "-1 soak", "+1 because he cannot dodge"])
def test_a_reason_that_may_name_another_roll_is_not_guessed_at(typed):
    with pytest.raises(RoundkeeperError, match="put the reason in quotes"):
        trial("ford").line(f"Ilse attacks Wolf {typed}")


@pytest.mark.parametrize(("die", "typed", "total"), [("d100", "00", 100), ("d%", "0", 100), ("d10", "0", 10)])
def test_a_nought_is_the_top_face_of_a_d10_or_a_d100(die, typed, total):
    encounter = load_encounter("encounters/ambush", rules=[{"options": {"skill_die": die}}])
    session = Session.start(encounter, seed=1, real_dice=["Wolf"])
    (attack,) = events_of(say(session, f"Ayla attacks Wolf attack={typed}; {typed}"), "attacked")
    assert attack.attack.faces == attack.defense.faces == (total,)


def test_the_end_of_input_at_a_plugins_question_cancels_the_step(cli, write):
    write(
        "shout.py",
        """
        from roundkeeper import Declaration, hookimpl

        @hookimpl
        def declare():
            return Declaration(choices=["Shout"])

        @hookimpl
        def turn_start(fight, subject):
            fight.offer(subject, "Shout")
        """,
    )
    result = cli("play", "encounters/ambush", "--plugin", "shout.py", input="Ayla passes\n")
    assert result.out.endswith("Does Ayla use Shout? (y/N)\nCancelled.\n") and result.code == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_question_in_the_middle_of_auto_changes_nobodys_target_or_turn(seed):
    """On a map the order is drawn by lot. Were it drawn again, a die that was thrown for one would go to another."""
    logs = []
    for real_dice in ([], ["all"]):
        session = Session.start("encounters/hold-the-bridge", seed=seed, real_dice=real_dice)
        session.line("auto all")
        while session.question:
            session.answer("")
        logs.append(session.export("log"))
    assert logs[0] == logs[1]


EMBERS = """
ruleset: {extends: fast-r, house_rules: {Embers: {when: enter, then: {damage: 1d2}}}}
zones: [A, B, C, D]
at: {party: A, foes: C, Imp: A}
sides:
  party:
    Hero: {count: 2, role: pc, body: 20, weapons: [Mace]}
  foes:
    Orc: {count: 2, body: 20, weapons: [Mace]}
    Imp: {body: 20, tactics: {plan: [{do: move, to: D}]}}
"""


@pytest.mark.parametrize("seed", range(6))
def test_a_question_during_the_moves_gives_nobody_a_second_chance_to_move_first(seed):
    logs = []
    for real_dice in ([], ["all"]):
        session = Session.start(load_encounter(text=EMBERS), seed=seed, real_dice=real_dice)
        session.line("auto all")
        while session.question:
            session.answer("")
        logs.append(session.export("log"))
    assert logs[0] == logs[1]
