"""Conditions that know their giver or wait for a turn, and lost turns."""

import pytest

from roundkeeper import Session
from support.house_fights import counts, hit, own, session, start

CONDITIONS = {"marked": {}, "held": {"can_act": False}}
ORDER = {"Ann.initiative": [6, 6], "Bo.initiative": [5, 5], "Orc.initiative": [3, 3], "Imp.initiative": [1, 1]}


def marking(lasting, game="d6", rules="{}", begin=start, **more):
    actions = own(f"mark: {{then: {{give: marked, who: target, {lasting}}}}}")
    actions |= own("drop: {then: {clear: marked, who: target, from: self}}")
    return begin(game, rules, conditions=CONDITIONS, actions=actions, **more)


def has(fight, name="Orc"):
    return list(fight[name].conditions)


@pytest.mark.parametrize(
    ("until", "seen_at"),
    [
        ("turn_start", ["Bo"]),
        ("turn_end", ["Bo", "Orc"]),
        ("giver_turn_start", ["Bo", "Orc", "Imp"]),
        ("giver_turn_end", ["Bo", "Orc", "Imp", "Ann"]),
    ],
)
def test_through_whose_turns_it_lasts(until, seen_at):
    fight = marking(
        f"until: {until}", rules="Look: {when: turn_start, then: {gain: seen, who: everyone, having: marked}}"
    )
    fight.do("start_round", dice=ORDER)
    fight.do("mark", by="Ann", target="Orc")
    seen = []
    for name in ("Bo", "Orc", "Imp", None, "Ann", "Bo"):
        if name is None:
            fight.do("end_round")
            fight.do("start_round", dice=ORDER)
        elif any(event.type == "counter_changed" for event in fight.do("pass", by=name)):
            seen.append(name)
    assert seen == seen_at


def test_with_two_givers_it_lasts_until_both_are_done():
    fight = marking("until: giver_turn_start")
    for giver in ("Ann", "Bo"):
        fight.do("mark", by=giver, target="Orc", force=True)
    assert "Orc is now marked (mark, until the start of Bo's next turn)." in fight.log()
    fight.do("pass", by="Bo", force=True, expect={"Orc.conditions": ["marked"]})
    fight.do("pass", by="Ann", force=True, expect={"Orc.conditions": []})


def test_clearing_one_givers_leaves_the_others_and_their_rounds():
    fight = marking("rounds: 1 + 2 * (self.name is Bo)")
    for giver in ("Bo", "Ann"):
        fight.do("mark", by=giver, target="Orc", force=True)
    assert fight["Orc"].conditions == {"marked": 4}
    fight.do("drop", by="Imp", target="Orc", force=True)
    fight.do("drop", by="Bo", target="Orc", force=True)
    assert fight["Orc"].conditions == {"marked": 2}
    fight.do("end_round")
    fight.do("end_round", expect={"Orc.conditions": []})


def test_where_no_rule_asks_for_givers_the_last_gift_replaces_the_first():
    actions = own("mark: {then: {give: prone, who: target, rounds: 1 + 2 * (self.name is Bo)}}")
    fight = start("d6", actions=actions)
    for giver in ("Bo", "Ann"):
        fight.do("mark", by=giver, target="Orc", force=True)
    assert fight["Orc"].conditions == {"prone": 2}


def test_what_is_given_to_self_in_an_attack_is_the_attackers():
    rules = """
    Mark: {when: after_damage, then: {give: marked}}
    Look: {when: attack_roll, if: self has marked from target, then: {gain: seen}}
    """
    fight = start("d6", rules, conditions=CONDITIONS)
    hit(fight)
    fight.do("attack", by="Orc", target="Bo", force=True, expect={"Orc.seen": 0})
    fight.do("attack", by="Orc", target="Ann", force=True, expect={"Orc.seen": 1})


@pytest.mark.parametrize(
    "gone", [{"do": "gm", "then": {"status": "dead"}}, {"do": "gm", "then": {"give": "held"}}, {"do": "leave"}]
)
def test_a_giver_who_has_no_more_turns_does_not_hold_it_for_ever(gone):
    fight = marking("until: giver_turn_end")
    fight.do("mark", by="Ann", target="Orc", force=True)
    fight.do("end_round", expect={"Orc.conditions": ["marked"]})
    keys = dict(gone)
    fight.do(keys.pop("do"), who="Ann", **keys)
    fight.do("end_round", expect={"Orc.conditions": []})


def test_rest_ends_it():
    fight = marking("until: turn_end", "fast-r")
    fight.do("mark", by="Ann", target="Orc")
    fight.do("end_round", expect={"Orc.conditions": ["marked"]})
    fight.do("rest", hours=1, expect={"Orc.conditions": []})


def test_a_turn_is_lost_once_in_its_place_and_freedom_does_not_bring_it_back():
    fight = start("d6", "Free: {when: turn_lost, then: [{gain: seen}, {clear: held}]}", conditions=CONDITIONS)
    fight.do("start_round", dice=ORDER)
    fight.do("gm", who="Orc", then={"give": "held"})
    fight.do("pass", by="Ann", expect={"Orc.seen": 0})
    fight.do("pass", by="Bo", expect={"Orc.seen": 1, "Orc.conditions": [], "next": "Imp"})
    fight.do("gm", who="Ann", then={"give": "held"})
    fight.do("end_round")
    assert counts(fight) == {"Orc": 1}


def test_the_unconscious_and_the_surprised_lose_a_turn_and_the_dead_do_not():
    sheets = {"Bo": {"status": "unconscious"}, "Imp": {"status": "dead"}}
    fight = start("fast-r", "Lost: {when: turn_lost, then: {gain: seen}}", sheets)
    fight.do("start_round", surprised=["Orc"])
    fight.do("end_round")
    assert counts(fight) == {"Bo": 1, "Orc": 1}


def test_givers_survive_renaming_saving_and_undoing(tmp_path):
    path = tmp_path / "game.yaml"
    with marking("until: giver_turn_start", "fast-r", begin=session, keys={"save": path}) as table:
        table.do("mark", by="Ann", target="Orc")
        table.do("rename", who="Ann", to="Anna")
    for step, keys, expected in (
        ("end_round", {}, ["marked"]),
        ("pass", {"by": "Bo"}, ["marked"]),
        ("pass", {"by": "Anna"}, []),
    ):
        with Session.open(path) as table:
            table.do(step, **keys)
            assert has(table.fight) == expected
    with Session.open(path) as table:
        table.undo()
        assert has(table.fight) == ["marked"]
        table.redo()
        assert has(table.fight) == []


@pytest.mark.parametrize(("giver", "kept"), [("Orc", False), ("Bo", True)])
def test_what_only_its_giver_can_end_goes_on_only_with_the_giver(giver, kept):
    table = marking("from: self", begin=session)
    table.do("mark", by=giver, target="Ann", force=True)
    table.line("give Ann held")
    table.line("set Ann armor 2D")
    assert has(table.fight, "Ann") == ["marked", "held"]
    assert list(own(table.export("party"))["Ann"]["conditions"]) == ["marked"] * kept + ["held"]
