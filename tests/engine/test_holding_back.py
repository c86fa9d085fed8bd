"""The tactics `use` and `save_for`."""

import pytest

from roundkeeper import load_encounter, simulate, validate

RULES = {
    "extends": "fast-r",
    "house_rules": {"Shout": {"when": "attack_roll", "optional": True, "use_if": "round == 2", "then": {"add": 1}}},
    "actions": {"wave": {"use_if": "self.name is Waver", "then": {"heal": 0}}},
}


def encounter(tactics, name="Hero", **ogre):
    weapons = [{"name": "Maul", "damage": 3, "skill": "Melee"}, {"name": "Pin", "damage": 1, "skill": "Melee"}]
    hero = {"role": "pc", "body": 50, "skills": {"Melee": 20}, "weapons": weapons, "tactics": tactics}
    foes = {"Rat": {"body": 50}, "Ogre": {"body": 50, "count": 2, **ogre}}
    return {"ruleset": RULES, "max_rounds": 3, "sides": {"party": {name: hero}, "foes": foes}}


@pytest.mark.parametrize(("use", "times"), [(None, 1), ("never", 0), ("always", 3), ("round > 2", 0), ("round > 1", 1)])
def test_a_sheet_says_when_it_takes_an_optional_rule(use, times):
    found = simulate(load_encounter(encounter({"use": {"shout": use}} if use else {})), 1, seed=1)
    assert found.rules["Shout"]["times"].value == times


def dealt(written):
    return next(iter(simulate(load_encounter(written), 1, seed=1).combatants.values()))["damage_dealt"].value


def test_a_weapon_that_is_held_back_gives_way_to_the_next_best():
    assert [dealt(encounter(each)) for each in ({}, {"use": {"Maul": "round == 3"}}, {"use": {"Maul": "never"}})] == [
        9,
        5,
        3,
    ]


def test_an_action_is_held_back_whatever_its_use_if_says():
    assert [dealt(encounter(each, "Waver")) for each in ({}, {"use": {"wave": "round == 1"}})] == [0, 6]


def test_a_thing_is_saved_until_its_foe_has_come():
    assert dealt(encounter({"save_for": {"Maul": "Ogre"}}, arrives=3)) == 5
    assert dealt(encounter({"save_for": {"Maul": ["Dragon", "Lich"]}})) == 3
    assert dealt(encounter({"save_for": {"Maul": "Ogre"}}, hidden=True)) == 3


@pytest.mark.parametrize(
    ("use", "words"),
    [
        ({"Shuot": "never"}, "did you mean 'Shout'"),
        ({"Maul": "always"}, "put it in `plan`"),
        ({"Maul": "1d6 > 3"}, "cannot roll dice"),
        ({"Maul": "self.bdoy < 3"}, "bdoy"),
    ],
)
def test_mistakes_are_told(use, words):
    assert any(words in each.message for each in validate(encounter({"use": use})))
