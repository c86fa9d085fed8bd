"""Several attacks as one action, and damage of several types, in games other than fifth edition."""

import pytest

from roundkeeper import Refused, load_encounter
from roundkeeper.common.errors import InvalidFile
from roundkeeper.files.loading import load_setup

TURNS = {
    "counters": {"turns": 0},
    "house_rules": {"Count": {"when": ["turn_start", "turn_end"], "then": {"gain": "turns"}}},
}
GAMES = {
    "fast-r": ({"body": 90}, 50, {"body": 1}),
    "d6": ({"attributes": {"Strength": "30D"}}, "30D", {}),
    "games/old-school": ({"hp": 90}, 50, {"hp": 1}),
}


def encounter(game, attacks, foe=None, count=1, plus=None):
    tough, skill, _ = GAMES[game]
    weapons = [
        {"name": name, "damage": 9, "skill": "Melee", "type": "cut", "plus": plus or {}}
        for name in ("Bite", "Claw", "Tail")
    ]
    bear = tough | {"skills": {"Melee": skill}, "weapons": weapons, "attacks": attacks}
    sides = {"party": {"Bear": bear}, "foes": {"Orc": (foe or tough) | {"count": count}}}
    return {"ruleset": {"extends": game, "tags": ["cut", "fire"], **TURNS}, "sides": sides, "max_rounds": 1}


def attack(fight, weapon, **keys):
    fight.do("attack", by="Bear", target="Orc 1", **{"with": weapon}, **keys)


@pytest.mark.parametrize("game", GAMES)
def test_they_are_one_action_and_one_turn(game):
    fight = load_setup(encounter(game, ["Bite", "Claw", "Claw"])).fight_out(1, logged=True).fight
    assert [fight.log().count(f"attacks Orc 1 with {each}") for each in ("Bite", "Claw", "Tail")] == [1, 2, 0]
    assert fight["Bear"].counters["turns"] == 2


@pytest.mark.parametrize("game", ["fast-r", "games/old-school"])
def test_tactics_keep_to_one_target_until_it_falls(game):
    for foe, targets in ((None, 1), (GAMES[game][2], 3)):
        log = load_setup(encounter(game, 3, foe, count=3)).fight_out(2, logged=True).fight.log()
        assert sum(f"Bear attacks Orc {number}" in log for number in (1, 2, 3)) == targets


def test_the_first_attack_settles_the_set_and_pass_gives_up_the_rest():
    fight = load_encounter(encounter("fast-r", [["Bite", "Bite"], ["Claw", "Claw", "Claw"]])).start(1)
    attack(fight, "Claw")
    with pytest.raises(Refused, match="next attack must be with Claw, not Bite"):
        attack(fight, "Bite")
    fight.do("pass", by="Bear", expect={"Bear.turns": 2, "Bear.actions_taken": 1})
    with pytest.raises(Refused, match="already acted"):
        attack(fight, "Claw")


def test_a_weapon_in_no_set_takes_the_whole_action_and_a_turn_left_open_ends_with_the_round():
    fight = load_encounter(encounter("fast-r", ["Bite", "Claw"])).start(1)
    attack(fight, "Tail", expect={"Bear.actions_left": 0})
    fight.do("end_round")
    attack(fight, "Bite", expect={"Bear.turns": 3})
    fight.do("end_round", expect={"Bear.turns": 4})


def test_armor_comes_off_the_main_part_and_the_types_are_kept_while_damage_waits():
    foe = {"body": 90, "armor": 3, "resistant": ["cut", "all"], "vulnerable": ["fire"]}
    fight = load_encounter(encounter("fast-r", 1, foe, plus={"fire": 5})).start(1)
    attack(fight, "Bite", expect={"damage.taken": 3 + 4})
    fight.do("end_round", expect={"damage.of.fire": 4, "damage.of.cut": 3})


@pytest.mark.parametrize(
    ("attacks", "foe", "message"),
    [
        (["Bite", "Clow"], {}, "did you mean 'Claw'"),
        (["Bite", ["Claw"]], {}, "one list of weapons, or a list of such lists"),
        (2, {"immune": ["fier"]}, "did you mean 'fire'"),
        (2, {"traits": {"T": {"when": "turn_end", "then": {"extra_damage": 2}}}}, "only at damage_roll"),
        (2, {"traits": {"T": {"when": "check", "then": {"dice": "advantge"}}}}, "did you mean 'advantage'"),
    ],
)
def test_a_mistake_is_named(attacks, foe, message):
    with pytest.raises(InvalidFile, match=message):
        load_encounter(encounter("fast-r", attacks, {"body": 9} | foe))
