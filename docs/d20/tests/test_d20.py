import pytest
from roundkeeper import Refused, RoundkeeperError, Session, load_encounter, simulate
from roundkeeper.testing import duel, strike

BREA = {"role": "pc", "hit_points": 20, "armor_class": 16, "skills": {"Melee": 5}, "weapons": ["Longsword"]}
OGRE = {"like": "Ogre"}


def brea_first(ruleset="d20", brea=BREA, ogre=OGRE):
    fight = duel(ruleset, Brea=brea, Ogre=ogre)
    fight.do("start_round", dice={"Brea.initiative": 20, "Ogre.initiative": 1})
    return fight


def test_a_natural_20_hits_any_armor_class():
    assert strike(brea_first(ogre=OGRE | {"armor_class": 99}), "Brea", "Ogre", attack=20).hit


def test_a_natural_1_misses_any_armor_class():
    assert not strike(brea_first(ogre=OGRE | {"armor_class": 0}), "Brea", "Ogre", attack=1).hit


def test_a_ruleset_can_widen_the_critical_range():
    fight = brea_first({"extends": "d20", "options": {"critical_on": 19}})
    assert strike(fight, "Brea", "Ogre", attack=19, damage=[2, 4]).damage.taken == 2 + 4 + 3


def test_a_critical_hit_doubles_the_dice_that_rules_add():
    fight = brea_first({"extends": "d20", "house_rules": {"Flame": {"when": "damage_roll", "then": {"add": "1d6"}}}})
    assert strike(fight, "Brea", "Ogre", attack=20, damage=[1, 2, 5, 6]).damage.taken == 1 + 2 + 5 + 6 + 3


@pytest.mark.parametrize(
    ("conditions", "faces", "natural"),
    [(["advantaged"], [4, 15], 15), (["disadvantaged"], [20, 4], 4), (["advantaged", "disadvantaged"], [9], 9)],
)
def test_advantage_and_disadvantage(conditions, faces, natural):
    fight = brea_first(brea=BREA | {"conditions": conditions})
    assert strike(fight, "Brea", "Ogre", attack=faces).natural == natural


def test_initiative_is_rolled_in_the_first_round_only():
    fight = brea_first()
    fight.finish()
    orders = [event for event in fight.events if event.type == "order_set"]
    assert len(orders) > 1
    assert [len(order.rolls) for order in orders] == [2] + [0] * (len(orders) - 1)


def test_acting_out_of_turn_is_refused():
    with pytest.raises(Refused, match="it is Brea's turn, not Ogre's"):
        strike(brea_first(), "Ogre", "Brea")


def test_a_check_is_made_against_the_rulesets_target():
    brea_first().do("check", by="Brea", skill="Melee", dice={"check": 10}, expect={"check.passed": True})
    brea_first().do("check", by="Brea", skill="Melee", dice={"check": 9}, expect={"check.passed": False})


def test_monsters_die_and_heroes_wake_after_a_rest():
    fight = duel("d20", Brea=BREA, Ogre=OGRE)
    fight.do("gm", who=["Brea", "Ogre"], then={"damage": 50})
    assert (fight["Brea"].status, fight["Ogre"].status) == ("unconscious", "dead")
    fight.do("rest", days=3, expect={"Brea.hit_points": 6, "Brea.status": "active"})
    fight.do("rest", days=30, care=True, expect={"Brea.hit_points": 20})


def test_someone_woken_by_decree_has_a_hit_point():
    fight = duel("d20", Brea=BREA | {"hit_points": 0, "max_hit_points": 20}, Ogre=OGRE)
    assert fight["Brea"].status == "unconscious"
    fight.do("gm", who="Brea", then={"status": "active"}, expect={"Brea.hit_points": 1})


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [({"armor_class": 12}, "needs its hit points"), (BREA | {"max_hit_points": 5}, "more than max_hit_points")],
)
def test_a_faulty_sheet_is_reported(sheet, complaint):
    with pytest.raises(RoundkeeperError, match=complaint):
        duel("d20", Brea=sheet, Ogre=OGRE)


def test_either_side_can_win_the_toll_bridge():
    wins = simulate(load_encounter("encounters/toll-bridge"), fights=200, seed=1, jobs=1).wins
    assert wins["party"].low > 0
    assert wins["raiders"].low > 0


def test_a_reaction_a_save_and_a_summons_work_here_too():
    rules = {
        "extends": "d20",
        "conditions": {"stunned": {"can_act": False}},
        "house_rules": {"Luck": {"when": "attack_roll", "after_roll": True, "then": {"reroll": "higher"}}},
    }
    stun = {"check": "Will", "who": "target", "against": 15, "fail": {"give": "stunned", "until": "turn_end"}}
    traits = {
        "Stunning blow": {"when": "after_attack", "if": "attack.hit", "then": stun},
        "Call": {"when": "turn_lost", "watch": "foes", "then": {"summon": "Goblin"}},
    }
    fight = brea_first(rules, brea=BREA | {"traits": traits})
    fight.do("attack", by="Brea", target="Ogre", dice={"attack": [1, 20], "damage": [2, 4], "Ogre.check": 3})
    assert fight["Ogre"].state["hit_points"] == 40 - (2 + 4 + 3)
    assert (fight.next, fight["Ogre"].conditions, fight["Goblin 1"].side) == (None, {}, fight["Brea"].side)


def test_tactics_need_nothing_of_the_game():
    tactics = {"weapon": "best", "plan": [{"do": "attack", "advantage": True, "if": "self.hit_points > 10"}]}
    fight = brea_first(brea=BREA | {"weapons": ["Dagger", "Longsword"], "tactics": tactics})
    attack = next(event for event in fight.finish() if event.type == "attacked")
    assert (attack.weapon, len(attack.attack.faces)) == ("Longsword", 2)


def test_players_are_not_told_a_foes_armor_class_and_a_wave_rolls_its_own_initiative():
    foes = {"Ogre": OGRE | {"armor_class": 77}, "Late": OGRE | {"arrives": 2}}
    table = Session.start({"ruleset": "d20", "sides": {"party": {"Brea": BREA}, "foes": foes}}, seed=1)
    for line in ("Brea attacks Ogre force", "end", "start"):
        table.line(line)
    assert "77" in table.export("log") and "77" not in table.export("players' log")
    assert "Late rolls initiative" in table.export("log") and "Brea 0" not in table.export("log")
