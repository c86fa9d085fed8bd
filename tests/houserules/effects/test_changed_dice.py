"""`reroll`, `dice`, `absorb`, and dice of a computed size."""

import pytest

from roundkeeper import Dice, RoundkeeperError, load_encounter
from support.house_fights import HIT, hit, reasons, session, start

AGAIN = "Again: {when: %s, after_roll: true, then: {reroll: %s}}"
LUCK = "Luck: {when: attack_roll, after_roll: true, optional: true, then: [{spend: luck}, {reroll: new}]}"


@pytest.mark.parametrize(
    ("keep", "faces", "natural"),
    [("new", [9, 4], 4), ("higher", [9, 4], 9), ("higher", [4, 9], 9), ("lower", [9, 4], 4), ("lower", [4, 9], 4)],
)
def test_which_throw_is_kept(keep, faces, natural):
    fight = start("fast-r", AGAIN % ("check", keep))
    fight.do("check", by="Ann", skill="Melee", dice={"check": faces}, expect={"check.natural": natural})
    assert f"Ann rolls Melee: {natural + 3} (Again set aside {13 - natural + 3})" in fight.log()
    assert f"rolled [{natural}], rerolled (Again)" in fight.log(explain=True)


def test_a_reroll_comes_before_the_rules_that_read_the_dice():
    rules = "Mishap: {when: check, after_roll: true, if: check.wild == 1, then: {gain: seen}}\n" + AGAIN % (
        "check",
        "new",
    )
    fight = start("d6", rules, options={"wild_die": True})
    expect = {"check.wild": 6, "check.total": 12, "Ann.seen": 0}
    fight.do("check", by="Ann", skill="Dodge", force=True, dice={"check": [1, 2, 2, 6, 2, 2, 2]}, expect=expect)


def test_a_die_that_was_added_once_the_roll_was_seen_stays():
    rules = "Again: {when: check, after_roll: true, then: [{add: 1d4 + 1}, {reroll: new}, {add: 1d6}]}"
    fight = start("fast-r", rules)
    fight.do("check", by="Ann", skill="Melee", dice={"check": [2, 4, 10, 6]}, expect={"check.total": 10 + 3 + 5 + 6})
    assert "rolled [10] [4] [6]" in fight.log(explain=True)


def test_a_rerolled_dodge_is_the_one_that_stands():
    fight = start("d6", AGAIN % ("defense", "new"))
    fight.do("attack", by="Ann", target="Orc", force=True, dice={"attack": [1] * 4, "defense": [1, 1, 6, 5]})
    fight.do("attack", by="Bo", target="Orc", force=True, dice={"attack": [1] * 4}, expect={"defense.total": 11})


def test_nobody_pays_to_reroll_a_plain_number():
    fight = start("fast-r", LUCK.replace("attack_roll", "armor"))
    hit(fight, use=["Luck"], expect={"Orc.luck": 2})
    assert reasons(fight) == ["no dice were thrown"]


def test_a_script_must_give_the_second_throw():
    with pytest.raises(RoundkeeperError, match="too few faces"):
        hit(start("fast-r", LUCK), use=["Luck"])


@pytest.mark.parametrize("answers", [["2", "y", "15"], ["t5", "y", "t18"]])
def test_the_table_is_asked_for_both_throws(answers):
    table = session("fast-r", LUCK, keys={"real_dice": ["Ann"]})
    table.do("attack", by="Ann", target="Orc", dice={"defense": 7, "damage": [3, 4]})
    for answer in answers:
        assert table.question.who == "Ann"
        reply = table.answer(answer)
    assert "18 (Luck set aside 5) against 8, a hit" in reply.text
    table.undo()
    assert table.redo().changed
    assert table.fight["Orc"].pending == 5


def test_whoever_typed_the_first_throw_is_asked_for_the_second():
    table = session("fast-r", LUCK)
    table.do("attack", by="Ann", target="Orc", dice=HIT["fast-r"] | {"attack": {"total": 4}})
    table.answer("y")
    assert table.question.dice == "1d20+3"
    assert "18 (Luck set aside 4)" in table.answer("15").text


@pytest.mark.parametrize("damage", ["2d6", "2d6!"])
def test_rerolls_come_before_explosions(damage):
    fight = start("fast-r", "Ones: {when: damage_roll, then: {dice: ro1}}", weapons={"Mace": {"damage": damage}})
    hit(fight, dice={"damage": [1, 3, 6, 1]}, expect={"damage.total": 10})


def test_a_pool_is_changed_with_its_penalties_and_keeps_its_wild_die():
    fight = start("d6", "Ones: {when: check, then: [{dice: ro1}, {add: -1D}]}", options={"wild_die": True})
    expect = {"check.total": 6 + 2 + 3, "check.wild": 6}
    fight.do("check", by="Ann", skill="Dodge", force=True, dice={"check": [1, 3, 6, 2]}, expect=expect)


def test_dice_that_cannot_be_thrown_so_name_the_rule():
    with pytest.raises(RoundkeeperError, match="rule 'Odd' failed: these dice show 1 to 6, so they would never reroll"):
        hit(start("fast-r", "Odd: {when: damage_roll, then: {dice: ro9}}"))


def test_counters_absorb_in_turn_after_every_other_term():
    rules = """
    Ward: {when: damage_taken, then: {absorb: luck}}
    Shared: {when: damage_taken, watch: allies, then: {absorb: luck}}
    Least: {when: damage_taken, then: {at_least: 7}}
    """
    fight = start("fast-r", rules)
    hit(fight, expect={"Orc.pending": 3, "Orc.luck": 0, "Imp.luck": 0, "damage.taken": 3})
    assert "will take 3 (at least 7 Least, less 2 Ward, less 2 Shared)" in fight.log()


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("1d(n)", "1d8"),
        ("d(n - 2) + 1", "1d6+1"),
        ("(n / 4)d(n)!", "2d8!"),
        ("3D(n)ro<=2kh1", "3d8ro<=2kh1"),
        ("2d(n)!>6", "2d8!>6"),
    ],
)
def test_a_size_may_be_computed(formula, dice):
    assert str(Dice(formula, n=8)) == dice


@pytest.mark.parametrize(
    ("formula", "words"), [("1d(0)", "no die with 0 sides"), ("1d(5/2)", "must be whole"), ("1d(1d6)", "`let`")]
)
def test_a_size_that_no_die_has(formula, words):
    with pytest.raises(RoundkeeperError, match=words):
        Dice(formula)


@pytest.mark.parametrize(("times", "faces"), [((2, 2), [4, 9]), ((2, 3), [4, 2, 9]), ((3, 2), [4, 2, 9])])
def test_several_advantages_count_once(times, faces):
    rules = [f"R{at}: {{when: check, then: {{dice: kh1, times: {each}}}}}" for at, each in enumerate(times)]
    fight = start("fast-r", "\n".join(rules))
    fight.do("check", by="Ann", skill="Melee", dice={"check": faces}, expect={"check.total": 12})


@pytest.mark.parametrize("layers", [("luck", "pushing-rolls"), ("pushing-rolls", "luck")])
def test_luck_comes_before_a_push_in_either_order(layers):
    sides = {"party": {"Ann": {"role": "pc", "body": 20, "luck": 1}}, "foes": {"Orc": {"body": 5}}}
    fight = load_encounter({"ruleset": [f"fast-r/{each}" for each in layers], "sides": sides}).start(0)
    keys = {"use": ["Luck", "Push"], "dice": {"check": [2, 3, 19]}}
    fight.do("check", by="Ann", skill="Climb", **keys, expect={"check.passed": True, "Ann.pending": 0})
