"""The games' own rulesets and encounters, as a GM first meets them."""

import json

import pytest

from roundkeeper import load_encounter, simulate

RULESETS = ["fast-r", "fast-r/bestiary", "fast-r/printed-body-formula", "d6", "d6-classic"]


@pytest.mark.parametrize("name", [*RULESETS, "encounters/ambush", "encounters/cantina"])
def test_it_validates_strictly(cli, name):
    result = cli("validate", name, "--strict")
    assert result.code == 0, result.both


@pytest.mark.parametrize(
    "arguments", [["encounters/ambush"], ["encounters/cantina"], ["encounters/cantina", "--rules", "d6-classic"]]
)
def test_an_encounter_is_fought_to_the_end_and_repeats(cli, arguments):
    once, again = (cli("run", *arguments, "--seed", 7, "--json").out for _ in range(2))
    assert once == again
    assert json.loads(once)["winner"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "side"), [("hold-the-bridge", "party"), ("last-shuttle", "crew"), ("corridor", "crew")]
)
def test_a_fight_with_zones_is_usually_won_but_not_always(name, side):
    assert 0.45 < simulate(load_encounter(f"encounters/{name}"), 60, seed=1).wins[side].value < 0.9
