"""With no tactics written, nobody does what a GM would call senseless."""

import pytest

from roundkeeper import Refused, load_encounter, simulate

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


def rescue(lose="Kid.fell", ann=None, goal=None, **keys):
    sides = {
        "party": {"Ann": {"role": "pc", "hp": 9, "weapons": [AXE], "tactics": {"target": "first"}} | (ann or {})},
        "captives": {"Kid": {"hp": 5}},
        "foes": {"Orc": {"hp": 30}},
    }
    goals = {"party": {"lose": lose} | ({"win": "foes.standing == 0"} if goal is None else goal)}
    return load_encounter({"ruleset": {"game": GAME}, "sides": sides, "goals": goals, **keys})


def winner_of(encounter):
    fight = encounter.start(seed=1)
    fight.finish()
    return fight.winner


@pytest.mark.parametrize(
    "lose", ["Kid.fell", "Ann.fell or captives.dead >= 1", "not Kid.standing", "Kid is dead", "captives.standing == 0"]
)
def test_nobody_attacks_one_whose_fall_would_lose_the_fight(lose):
    assert (winner_of(rescue(lose)), rescue(lose).warnings) == ("party", [])


@pytest.mark.parametrize(
    ("ann", "winner"),
    [
        ({"tactics": {"plan": [{"do": "attack", "lowest": "each.hp"}]}}, "party"),
        ({"weapons": [AXE | {"area": True}]}, "party"),
        ({"tactics": {"target": "Kid"}}, "foes"),
    ],
)
def test_a_ward_is_attacked_only_by_name(ann, winner):
    assert winner_of(rescue(ann=ann)) == winner


def test_no_blast_is_thrown_at_a_ward():
    bomb = {"name": "Bomb", "damage": 4, "blast": True, "range": 1}
    fight = rescue(ann={"weapons": [bomb | {"damage": 40}, BOW]}, zones=["Door", "Hall"], max_rounds=1).start(seed=1)
    fight.finish()
    assert "Orc with Bow" in fight.log()


def test_a_ward_holds_a_zone_and_is_walked_past():
    encounter = rescue(ann={"speed": 2}, zones=["Door", "Hall", "Dais"], at={"Kid": "Hall"})
    with pytest.raises(Refused, match="Kid stands in the way"):
        encounter.start(seed=1).do("move", by="Ann", to="Dais")
    assert winner_of(encounter) == "party"


def test_a_side_that_spares_someone_is_told_to_say_when_it_wins():
    (warning,) = rescue(goal={}).warnings
    assert "`win: foes.standing == 0`" in warning.message


def test_a_foe_who_is_to_be_taken_alive_is_still_fought():
    goals = {"party": {"lose": "Chief.dead"}}
    foes = {"Chief": {"role": "major", "hp": 6}}
    assert played({"Ann": {"role": "pc", "hp": 9, "weapons": [AXE]}}, foes, goals=goals).winner == "party"


@IN_TURNS_AND_AT_ONCE
@pytest.mark.parametrize(
    ("sheet", "zone"),
    [
        ({}, "C"),
        ({"weapons": [BOW | {"damage": 5}, AXE]}, "A"),
        ({"weapons": [BOW, AXE | {"uses": 1}]}, "A"),
        ({"tactics": {"weapon": "first"}}, "A"),
        ({"tactics": {"position": "away"}}, "A"),
        ({"tactics": {"use": {"Axe": "never"}}}, "A"),
    ],
)
def test_someone_whose_shots_are_far_weaker_closes_in_and_shoots_on_the_way(sheet, zone, simultaneous):
    party = {"Ann": {"role": "pc", "hp": 9, "weapons": [BOW, AXE]} | sheet}
    fight = played(party, {"Post": {"hp": 99}}, 2, simultaneous, zones=list("ABC"))
    assert fight["Ann"].zone.name == zone and "with Bow" in fight.log()


@pytest.mark.parametrize("keys", [{}, {"zones": ["Hall"]}])
def test_a_random_target_is_one_that_can_be_harmed(keys):
    sides = {
        "party": {"Ann": {"role": "pc", "hp": 9, "weapons": [BOW, AXE]}},
        "foes": {"Statue": {"hp": 9, "armor": 9, "count": 3}, "Orc": {"hp": 18}},
    }
    encounter = load_encounter({"ruleset": {"game": GAME}, "max_rounds": 3, "sides": sides, **keys})
    assert simulate(encounter, 10, seed=1, ask="Orc.fell").questions["Orc.fell"].value == 1


@pytest.mark.parametrize(("listed", "rats"), [({}, 2), ({"Rat": {"like": "Rat", "count": 2}}, 4)])
def test_a_shared_name_counts_the_summoned(listed, rats):
    call = {"when": "round_start", "once_per": "fight", "then": {"summon": "Rat", "amount": 2}}
    sides = {
        "party": {"Ann": {"role": "pc", "hp": 9, "weapons": [AXE | {"area": True}]}},
        "foes": {"Piper": {"hp": 99, "traits": {"Call": call}}, **listed},
    }
    rules = {"game": GAME, "creatures": {"Rat": {"hp": 1}}}
    encounter = load_encounter({"ruleset": rules, "sides": sides, "goals": {"party": {"win": f"Rat.fell >= {rats}"}}})
    test = f"rounds == 1 and Rat.dead == {rats} and count(Rat, each.fell) == {rats}"
    assert simulate(encounter, 2, seed=1, ask=test).questions[test].value == 1
