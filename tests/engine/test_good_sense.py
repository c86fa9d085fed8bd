"""With no tactics written, nobody does what a GM would call senseless."""

import pytest

from roundkeeper import load_encounter

GAME = {"attacks": "always hit", "health": ["hp"]}
AXE, BOW = {"name": "Axe", "damage": 6}, {"name": "Bow", "damage": 1, "range": "any"}
MEND = {"range": 0, "then": {"heal": 20, "who": "target"}}
FALLEN = {"role": "pc", "hp": 0, "max_hp": 30, "weapons": [AXE | {"damage": 20}]}
IN_TURNS_AND_AT_ONCE = pytest.mark.parametrize("simultaneous", [False, True])


def played(party, foes, rounds=1, simultaneous=False, **keys):
    rules = {"game": GAME | {"simultaneous": simultaneous}}
    fight = load_encounter({"ruleset": rules, "max_rounds": rounds, "sides": {"party": party, "foes": foes}, **keys})
    fight = fight.start(seed=1)
    fight.finish()
    return fight


def test_the_fallen_are_treated_while_a_wave_is_on_its_way():
    healer = {"role": "pc", "hp": 10, "actions": {"mend": MEND | {"uses": 2}}}
    fight = played({"Odo": healer, "Bram": FALLEN}, {"Orc": {"hp": 9, "arrives": 3}}, rounds=3)
    assert fight.log().index("Bram is back") < fight.log().index("Round 2")
    assert fight.log().count("on Bram: mend") == 1


@pytest.mark.parametrize(("limit", "hp"), [({}, 25), ({"uses": 1}, 5)])
def test_an_idle_healer_treats_a_friend_who_is_in_no_danger_unless_that_costs_something(limit, hp):
    party = {"Odo": {"hp": 10, "actions": {"mend": MEND | limit}}, "Bram": FALLEN | {"hp": 5}}
    assert played(party, {"Post": {"hp": 99}})["Bram"].counters["hp"] == hp


@IN_TURNS_AND_AT_ONCE
def test_a_healer_does_not_walk_away_from_a_fallen_friend(simultaneous):
    party = {"Odo": {"hp": 10, "weapons": [AXE], "actions": {"mend": MEND}}, "Bram": FALLEN}
    foes = {"Orc": {"hp": 99, "weapons": [BOW], "tactics": {"target": "Odo"}}}
    fight = played(party, foes, 1, simultaneous, zones=["Door", "Hall"])
    assert (fight["Odo"].zone.name, fight["Bram"].status) == ("Door", "active")


@pytest.mark.parametrize(
    ("sheet", "zone"), [({}, "Dais"), ({"speed": 1}, "Door"), ({"tactics": {"position": "Hall"}}, "Hall")]
)
def test_a_hazard_stays_where_it_is_unless_its_sheet_moves_it(sheet, zone):
    foes = {"Pit": {"role": "hazard", "weapons": [AXE], **sheet}, "Post": {"hp": 99}}
    fight = played({"Ann": {"role": "pc", "hp": 9, "weapons": [BOW]}}, foes, zones=["Door", "Hall", "Dais"])
    assert fight["Pit"].zone.name == zone


@IN_TURNS_AND_AT_ONCE
@pytest.mark.parametrize(("tactics", "winner"), [({}, "party"), ({"position": "E"}, None)])
def test_a_courier_runs_for_her_goal_and_does_not_stop_to_shoot(tactics, winner, simultaneous):
    party = {"Ann": {"role": "pc", "hp": 9, "weapons": [BOW], "tactics": tactics}}
    keys = {"zones": list("ABCDE"), "at": {"foes": "A"}, "goals": {"party": {"win": "Ann.zone is E"}}}
    assert played(party, {"Post": {"hp": 99}}, 2, simultaneous, **keys).winner == winner


@pytest.mark.parametrize(("zone", "weapon"), [("Door", "Shortsword"), ("Hall", "Longbow")])
def test_an_archer_draws_a_sword_when_a_foe_is_upon_him(zone, weapon):
    sides = {
        "party": {"Ann": {"role": "pc", "hp": 99, "ac": 16, "speed": 0}},
        "foes": {"Scout": {"hp": 9, "dex": 14, "weapons": ["Longbow", "Shortsword"]}},
    }
    keys = {"ruleset": "5e", "max_rounds": 1, "zones": ["Door", "Hall"], "at": {"foes": zone}, "sides": sides}
    fight = load_encounter(keys).start(seed=1)
    fight.finish()
    assert f"Scout attacks Ann with {weapon}" in fight.log()


@pytest.mark.parametrize(
    ("lose", "warnings"), [("Kid.fell", 1), ("Ann.fell or captives.dead >= 1", 1), ("Ann.fell", 0)]
)
def test_a_ward_on_a_side_of_its_own_is_warned_of(lose, warnings):
    sides = {"party": {"Ann": {"hp": 5}}, "foes": {"Orc": {"hp": 5}}, "captives": {"Kid": {"hp": 5}}}
    found = load_encounter({"ruleset": {"game": GAME}, "sides": sides, "goals": {"party": {"lose": lose}}}).warnings
    assert sum("everyone of another side is a foe" in each.message for each in found) == warnings
