"""The shipped house rules, and the worked examples of the language."""

from pathlib import Path

import pytest

from roundkeeper import validate
from roundkeeper.engine import snapshot
from roundkeeper.files.loading import EXAMPLE_SEED, load_examples, load_setup

ROOT = Path(__file__).parents[2]
SHIPPED = {game: sorted((ROOT / "rulesets" / game).glob("*.yaml")) for game in ("fast-r", "d6")}
WORKED = [*SHIPPED["fast-r"], *SHIPPED["d6"], *sorted((ROOT / "tests/data/house").glob("*.yaml"))]
# Enough of everything for each rule to have its turn.
CROWDS = {
    "fast-r": {
        "party": {
            "Hero": {
                "count": 4,
                "role": "pc",
                "body": 30,
                "armor": "Chain",
                "fate_points": 5,
                "skills": {"Melee": 6, "Parry": 6},
                "weapons": ["Longsword"],
                "counters": {"potions": 1, "shields": 1},
            },
            "Mage": {"role": "pc", "body": 30, "skills": {"Magic": 6}, "weapons": ["Burning Hands"]},
        },
        "foes": {
            "Troll": {"body": 50, "skills": {"Melee": 9}, "weapons": ["Mace"], "tags": ["regenerating", "flammable"]},
            "Imp": {
                "count": 3,
                "body": 9,
                "skills": {"Melee": 6},
                "weapons": ["Mace"],
                "tags": ["minion", "fireproof"],
            },
            "Archer": {
                "count": 3,
                "body": 30,
                "skills": {"Ranged": 9},
                "weapons": ["Crossbow"],
                "counters": {"ammo": 2},
            },
        },
    },
    "d6": {
        side: {
            name: {
                "count": 3,
                "role": "pc",
                "fate_points": 1,
                "attributes": {"Strength": "4D"},
                "skills": {"Blaster": "6D", "Melee": "6D", "Dodge": "5D"},
                "weapons": [weapon],
                "counters": {"character points": 3},
                "tactics": {"actions": 4},
            }
        }
        for side, name, weapon in (("party", "Rebel", "Blaster Pistol"), ("foes", "Thug", "Knife"))
    },
}


@pytest.mark.parametrize("path", WORKED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_worked_examples_pass(path):
    examples = load_examples(path)
    assert examples
    for example in examples:
        example.start(EXAMPLE_SEED)


@pytest.mark.parametrize("game", SHIPPED)
def test_nothing_shipped_earns_a_warning(game):
    assert validate(*SHIPPED[game]) == []


@pytest.mark.parametrize("game", SHIPPED)
def test_all_the_rules_stack_and_each_fires_alike_with_and_without_a_log(game):
    crowd = load_setup({"ruleset": game, "sides": CROWDS[game], "max_rounds": 15}, rules=SHIPPED[game])
    fired, logs = set(), ""
    for seed in range(12):
        told, quiet = crowd.fight_out(seed, logged=True), crowd.fight_out(seed, logged=False)
        assert (snapshot.capture(told), told.fired) == (snapshot.capture(quiet), quiet.fired)
        fired |= set(told.fired)
        logs += told.fight.log()
    assert fired == set(crowd.rules.house_rules)
    assert all(f": {action}." in logs for action in crowd.rules.entry["actions"].value)
