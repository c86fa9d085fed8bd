"""Rules do what they say when they meet each other."""

import re

import pytest

from roundkeeper import load_encounter, validate
from support.house_fights import GAMES, hit, start

FIGHTER = {"role": "pc", "body": 20, "skills": {"Melee": 0, "Magic": 1, "Parry": 0}, "weapons": ["Mace"]}
either_order = pytest.mark.parametrize("order", [1, -1])


def duel(rules, order=1, **foe):
    sides = {"party": {"Ann": FIGHTER}, "foes": {"Foe": FIGHTER | foe}}
    return load_encounter({"ruleset": [f"fast-r/{name}" for name in rules[::order]], "sides": sides}).start(1)


def strike(fight, damage, **keys):
    fight.do("attack", by="Ann", target="Foe", dice={"attack": 15, "defense": 2, "damage": {"total": damage}}, **keys)


@either_order
def test_a_natural_20_draws_no_riposte(order):
    fight = duel(["riposte", "critical-hits"], order, skills={"Melee": 0, "Parry": 20})
    fight.do("attack", by="Ann", target="Foe", dice={"attack": 20, "defense": 15}, expect={"attack.hit": True})
    assert "Foe attacks" not in fight.log()


def test_a_rule_that_sets_stays_behind_an_earlier_one_that_it_depends_on():
    rules = "Charge: {when: damage_roll, then: {gain: seen, amount: 9}}"
    rules += "\nRelease: {when: damage_roll, then: {set: self.seen}}"
    start("fast-r", rules).do(
        "attack", by="Ann", target="Orc", dice={"attack": 15, "defense": 2}, expect={"damage.total": 9}
    )


@either_order
def test_massive_damage_is_a_check_with_its_wound_penalty(order):
    fight = duel(["massive-damage", "wound-penalties"], order)
    strike(fight, 12)
    fight.do("end_round", dice={"Foe.check": 14}, expect={"Foe.conditions": ["stunned"]})


@either_order
@pytest.mark.parametrize(
    ("temporary", "roll", "is_kept"), [(30, 14, False), (30, 15, True), (25, 14, False), (25, 15, True)]
)
def test_concentration_counts_the_damage_that_temporary_body_takes(order, temporary, roll, is_kept):
    fight = duel(["concentration", "temporary-body"], order, counters={"temporary body": temporary})
    fight.do("hex", by="Foe", target="Ann")
    fight.do("end_round")
    check, dice = {"Foe.check": roll}, {"attack": 19, "defense": 2, "damage": {"total": 30}}
    fight.do("attack", by="Ann", target="Foe", dice=dice | (check if temporary == 30 else {}))
    fight.do("end_round", dice={} if temporary == 30 else check)
    assert fight["Ann"].has("hexed") == is_kept
    assert fight.log().count("Will for Concentration") == 1


def test_a_legendary_action_is_not_spent_by_someone_who_cannot_act():
    fight = duel(["legendary-actions", "massive-damage"], counters={"legend": 2}, conditions=["stunned"])
    fight.do("pass", by="Ann", auto=True, expect={"Foe.legend": 2})
    assert "Legendary action" not in fight.log()


def test_someone_hasted_loses_one_action_to_a_lost_turn():
    fight = duel(["haste", "monsters"], conditions=["hasted"])
    fight.do("gm", who="Foe", then={"give": "numbed", "until": "turn_end"})
    fight.do("pass", by="Ann", expect={"Foe.conditions": ["hasted"], "Foe.actions_left": 1})
    fight.do("pass", by="Foe")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("keeps", [("kh1", "kl1"), ("kl1", "kh1"), ("kh1", "kh1", "kl1")])
def test_advantage_and_disadvantage_cancel(game, keeps):
    rules = [f"R{number}: {{when: attack_roll, then: {{dice: {keep}, times: 2}}}}" for number, keep in enumerate(keeps)]
    plain, cancelled = start(game), start(game, "\n".join(rules))
    assert hit(cancelled) and hit(plain)
    # The log still names them, so that players see why they cancelled.
    assert re.subn(r" \([^()]*advantage from R\d\)", "", cancelled.log()) == (plain.log(), 1)


def test_an_unaware_target_does_not_roll_a_defense_that_a_rule_sets():
    fight = start("fast-r", "Shield wall: {when: defense, then: {set: 1d20 + 30}}")
    fight.do("attack", by="Ann", target="Orc", unaware=True, expect={"defense.total": 10})


COVER = {"house_rules": {"Cover": {"when": "defense", "then": {"add": 3}}}}


@pytest.mark.parametrize(
    ("layers", "is_warned"),
    [
        (["d6/cover", COVER], True),
        ([COVER | {"extends": "d6"}, "d6/cover"], True),
        (["d6/cover", {"actions": {"take cover": {"then": {"note": "Ducks"}}}}], True),
        (["d6/cover", COVER | {"extends": "d6/cover"}], False),
        (["d6/cover", {"house_rules": {"Cover": "off"}}], False),
        (
            [
                "d6/more-character-points",
                {
                    "extends": "d6/more-character-points",
                    "house_rules": {"Character Points": COVER["house_rules"]["Cover"]},
                },
            ],
            False,
        ),
    ],
)
def test_replacing_a_rule_of_a_ruleset_that_is_not_extended_earns_a_warning(layers, is_warned):
    found = validate({"ruleset": layers, "sides": {"crew": {"Kes": {"role": "pc"}}, "foes": {"Guard": {}}}})
    assert ["which it does not extend" in finding.message for finding in found] == [True] * is_warned
