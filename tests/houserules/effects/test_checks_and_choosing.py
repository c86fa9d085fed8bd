"""`check`, `let`, and choosing whom."""

import pytest

from roundkeeper import Refused
from support.house_fights import GAMES, counts, own, session, start

HURT = {"Bo": {"body": 5, "max_body": 20}, "Imp": {"body": 9, "tags": ["big"]}}


def act(then, game="fast-r", sheets=None, rules="{}", **keys):
    fight = start(game, rules, sheets, actions={"act": {"then": own(then)}})
    fight.do("act", by="Ann", force=True, **keys)
    return fight


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("who: side", ["Ann", "Bo"]),
        ("who: others", ["Bo", "Orc", "Imp"]),
        ("who: everyone, where: each.body < 10", ["Bo", "Imp"]),
        ("who: everyone, lowest: each.body", ["Bo"]),
        ("who: everyone, highest: each.body", ["Ann"]),
        ("who: others, having: big, highest: each.body", ["Imp"]),
        ("who: foe, where: each.body < self.body", ["Imp"]),
        ("who: subject", ["Ann"]),
    ],
)
def test_whom(keys, chosen):
    assert list(counts(act(f"{{gain: seen, {keys}}}", sheets=HURT))) == chosen


@pytest.mark.parametrize(("tactic", "foe"), [("weakest", "Imp"), ("strongest", "Orc"), ("first", "Orc")])
def test_chosen_follows_tactics(tactic, foe):
    assert counts(act("{gain: seen, who: chosen}", sheets=HURT | {"Ann": {"tactics": {"target": tactic}}})) == {foe: 1}


def test_a_random_choice_holds_for_a_turn_and_varies_between_them():
    fight = start("fast-r", actions=own("act: {then: [{gain: seen, who: chosen}, {gain: luck, who: chosen}]}"))
    picks = [{e.who for e in fight.do("act", by="Ann", force=True) if e.type == "counter_changed"} for _ in range(12)]
    assert set(map(frozenset, picks)) == {frozenset(["Orc"]), frozenset(["Imp"])}


def test_die_codes_are_ranked_without_being_rolled():
    fight = act("{gain: seen, who: foes, highest: each.skills.Dodge}", "d6", {"Imp": {"skills": {"Dodge": "3D+1"}}})
    assert counts(fight) == {"Imp": 1}
    assert "rolls act" not in fight.log()


def test_dice_in_a_choice_are_thrown_once():
    assert counts(act("{gain: seen, who: foes, where: 1d6 > 3}", dice={"act": [2, 5]})) == {"Imp": 1}


def test_an_action_that_would_choose_nobody_is_refused():
    with pytest.raises(Refused, match="nobody for it to act on"):
        act("{heal: 1, who: side, where: each.body < each.max_body}")


def test_a_let_is_rolled_once_and_can_be_paid_and_choose():
    then = "[{let: {n: 1d4, m: 2 * n}}, {spend: luck, amount: n}, {gain: seen, amount: m, who: foes, where: n > 1}]"
    fight = act(then, dice={"act": 2}, expect={"Ann.luck": 0})
    assert counts(fight) == {"Orc": 4, "Imp": 4}
    assert "act goes no further: Ann has 2 luck and needs 3." in act(then, dice={"act": 3}).log()


@pytest.mark.parametrize("game", GAMES)
def test_a_check_goes_through_the_rules_and_its_branches_act_on_the_roller(game):
    then = "{check: Dodge, who: foes, against: 50, pass: {gain: seen}, fail: [{gain: luck}, {gain: seen, who: self}]}"
    fight = act(
        then,
        game,
        HURT if game == "fast-r" else {"Imp": {"tags": ["big"]}},
        "R: {when: skill_roll, if: self has big, then: {add: 50}}",
    )
    assert counts(fight) == {"Ann": 1, "Imp": 1}
    assert fight["Orc"].counters["luck"] == 3
    assert "Orc rolls Dodge for act:" in fight.log()


def test_after_a_check_within_a_check_the_roller_is_the_first_again():
    inner = "{check: Dodge, who: self, against: -9, pass: {gain: luck}}"
    fight = act(
        f"{{check: Dodge, who: foe, against: -9, pass: [{inner}, {{gain: seen, amount: check.total}}]}}",
        dice={"Orc.check": 7},
    )
    assert (counts(fight), fight["Ann"].counters["luck"]) == ({"Orc": 8}, 3)


def test_the_unconscious_cannot_resist():
    fight = act(
        "{check: Melee, against: target, pass: {gain: seen}}", sheets={"Orc": {"status": "unconscious"}}, target="Orc"
    )
    assert counts(fight) == {"Ann": 1}


def test_each_rolls_their_own_save_at_the_table():
    actions = own("blast: {area: true, then: {check: Dodge, who: targets, against: 10, fail: {damage: 3}}}")
    table = session("fast-r", keys={"real_dice": ["party"]}, actions=actions)
    table.line("Orc blasts Ann, Bo")
    for name, face in (("Ann", "3"), ("Bo", "15")):
        assert (table.question.who, table.question.dice) == (name, "1d20+1")
        table.answer(face)
    assert [table.fight[name].pending for name in ("Ann", "Bo")] == [3, 0]
