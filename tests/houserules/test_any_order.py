"""Any two rules of the cookbook give one result, whichever is listed first. Run as a script, it tries every pair."""

import itertools
import random
from functools import cache
from pathlib import Path

import pytest
import yaml

from roundkeeper.engine.snapshots import snapshot
from roundkeeper.files.loading import load_setup

RULESETS = Path(__file__).parents[2] / "rulesets"
FIGHTERS = {
    "fast-r": {"body": 18, "max_body": 30, "armor": 2, "skills": {"Melee": 6, "Ranged": 6, "Magic": 6, "Parry": 3}},
    "d6": {"attributes": {"Strength": "4D"}, "skills": {"Blaster": "6D", "Melee": "6D"}, "tactics": {"actions": 2}},
}
WEAPONS = {"fast-r": ["Mace", "Shotgun"], "d6": ["Blaster Pistol", "Knife"]}
# These pairs once depended on their order.
KNOWN = {
    "fast-r": [("critical-hits", "riposte"), ("momentum", "two-weapons"), ("breath", "summoning")],
    "d6": [("mishaps", "no-wild-damage"), ("fate-points", "stun-setting")],
}
FIGHTS = 10


@cache
def written(name):
    return yaml.safe_load((RULESETS / f"{name}.yaml").read_bytes())


def sides_for(game, layers):
    """Four against four. By lot, each has some of the tags, conditions, counters and weapons that the rules name."""
    lot = random.Random(str(layers))

    def named(key):
        return [name for layer in layers for name in written(layer).get(key, ())]

    def of_creatures(key):
        sheets = [sheet for layer in layers for sheet in written(layer).get("creatures", {}).values()]
        return [name for sheet in sheets for name in sheet.get(key, ())]

    conditions = [*named("conditions"), *of_creatures("conditions")]

    def sheet():
        return FIGHTERS[game] | {
            "role": lot.choice(["pc", "pc", "minor"]),
            "fate_points": lot.choice([0, 2, 6]),
            "tags": [tag for tag in named("tags") if lot.random() < 0.7],
            "conditions": [name for name in conditions if name != "fled" and lot.random() < 0.3],
            "counters": {name: lot.choice([0, 1, 2]) for name in named("counters")},
            "weapons": [lot.choice([*WEAPONS[game], *named("weapons")[:2]])],
        }

    sides = {side: {f"{side} {letter}": sheet() for letter in "abcd"} for side in ("red", "blue")}
    sides["blue"] |= {name: {"like": name} for name in lot.sample(named("creatures"), min(2, len(named("creatures"))))}
    return sides


def outcome(layers, sides):
    setup = load_setup({"ruleset": layers, "sides": sides, "max_rounds": 6})
    states = [snapshot.capture(setup.fight_out(seed, logged=False)).data for seed in range(FIGHTS)]
    return [each | {"givers": sorted(map(str, each.get("givers", ())))} for each in states]


def does_order_matter(game, pair):
    layers = [f"{game}/{name}" for name in pair]
    sides = sides_for(game, layers)
    return outcome(layers, sides) != outcome(layers[::-1], sides)


def pairs(game):
    return list(itertools.combinations(sorted(path.stem for path in (RULESETS / game).glob("*.yaml")), 2))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "pair"),
    [(game, pair) for game in FIGHTERS for pair in (*KNOWN[game], *random.Random(20).sample(pairs(game), 6))],
    ids=str,
)
def test_two_rules_give_one_result_in_either_order(game, pair):
    assert not does_order_matter(game, pair)


if __name__ == "__main__":
    for game in FIGHTERS:
        for pair in pairs(game):
            print(game, *pair, "DEPENDS ON THE ORDER" if does_order_matter(game, pair) else "ok", flush=True)
