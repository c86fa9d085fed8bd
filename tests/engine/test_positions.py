"""Where automatic fighters go, and that a map favours neither side."""

from math import sqrt
from pathlib import Path

import pytest
import yaml

from roundkeeper import load_encounter, simulate
from support.zone_fights import ARCHER, BRAWLER, DIAMOND, FIGHTER, GRENADIER, encounter, start, zones_of

DATA = Path(__file__).parents[1] / "data" / "zones"
POST = {"speed": 0, "body": 500}
SLING = {"weapons": [{"name": "Sling", "class": "Light", "skill": "Ranged", "range": 2}], "skills": {"Ranged": 2}}


def story(fight, who="Ann"):
    fight.finish()
    lines = (line.strip() for line in fight.log().splitlines())
    return [
        line.removeprefix(f"{who} ").split(":")[0].rstrip(".")
        for line in lines
        if line.startswith(f"{who} ") and "will" not in line
    ]


@pytest.mark.parametrize(
    ("ann", "at", "expected"),
    [
        ({}, {}, ["moves to B", "dashes to C", "moves to D", "attacks Orc with Mace"]),
        (SLING, {}, ["moves to B", "attacks Orc with Sling", "attacks Orc with Sling"]),
        (ARCHER, {}, ["attacks Orc with Laser Pistol"] * 2),
        (
            SLING | {"speed": 3, "tactics": {"position": "away"}},
            {"Ann": "D"},
            ["moves to C", "moves on to B", *["attacks Orc with Sling"] * 2],
        ),
        (
            ARCHER | {"tactics": {"position": "c"}},
            {},
            ["moves to B", "attacks Orc with Laser Pistol", "moves to C", "attacks Orc with Laser Pistol"],
        ),
        (
            {"weapons": [], "tactics": {"position": "away"}},
            {"Ann": "D"},
            ["moves to C", "dashes to B", "moves to A", "passes"],
        ),
        (
            ARCHER | {"weapons": ["Mace", "Laser Pistol"], "tactics": {"weapon": "Mace"}},
            {"Ann": "B"},
            ["moves to C", "attacks Orc with Laser Pistol", "moves to D", "attacks Orc with Mace"],
        ),
        (
            ARCHER | {"weapons": [{"name": "Laser Pistol", "uses": 1}, "Mace"]},
            {"Ann": "C"},
            ["attacks Orc with Laser Pistol", "moves to D", "attacks Orc with Mace"],
        ),
        (
            ARCHER | {"tactics": {"plan": [{"do": "move", "to": "A", "if": "round == 2"}]}},
            {"Ann": "C"},
            ["attacks Orc with Laser Pistol", "moves to B", "attacks Orc with Laser Pistol"],
        ),
        (
            {"weapons": [], "actions": {"bite": {"range": 0, "use_if": True, "then": {"damage": 1, "who": "target"}}}},
            {"Ann": "C"},
            ["moves to D", *["uses an action on Orc"] * 2],
        ),
    ],
    ids=[
        "close",
        "to its range",
        "in range",
        "away",
        "a zone",
        "unarmed",
        "a favourite",
        "spent",
        "a plan",
        "an action",
    ],
)
def test_what_a_fighter_does_in_two_rounds(ann, at, expected):
    assert story(start(Ann=ann, Orc=POST | {"weapons": []}, at=at, max_rounds=2)) == expected


def test_one_who_holds_waits_for_the_foe():
    fight = start(Ann={"tactics": {"position": "hold"}}, max_rounds=2)
    assert story(fight) == ["passes", "attacks Orc with Mace"]


def test_one_who_closes_leaves_no_foe_and_goes_for_its_named_target():
    foes = {"Orc": FIGHTER | POST, "Chief": FIGHTER | POST}
    sides = {"party": {"Ann": FIGHTER | {"role": "pc", "speed": 3, "tactics": {"target": "Chief"}}}, "foes": foes}
    assert story(start(sides=sides, at={"Orc": "B"}, max_rounds=2)) == ["moves to B", *["attacks Orc with Mace"] * 2]
    around = start(sides=sides, zones=DIAMOND, at={"Orc": "Left"}, max_rounds=1)
    assert story(around) == ["moves to Right", "moves on to Far", "attacks Chief with Mace"]


def test_a_fighter_whose_bow_is_forbidden_closes_in():
    ban = {"when": "action", "if": "weapon.skill is Ranged", "then": {"forbid": "no arrows"}}
    ann = ARCHER | {"weapons": ["Laser Pistol", "Mace"]}
    fight = start({"house_rules": {"Ban": ban}}, Ann=ann, Orc=POST, max_rounds=2)
    assert story(fight) == ["moves to B", "dashes to C", "moves to D", "attacks Orc with Mace"]


def test_a_fighter_finds_the_way_around_a_step_that_is_forbidden():
    wall = {"when": "move", "if": "move.to is Left", "then": {"forbid": "it is walled up"}}
    fight = start({"house_rules": {"Wall": wall}}, zones=DIAMOND, Orc=POST, max_rounds=2)
    assert story(fight) == ["cannot go to Left", "dashes to Right", "moves to Far", "attacks Orc with Mace"]


def test_all_move_before_any_acts_in_an_order_drawn_by_lot():
    firsts = set()
    for seed in range(8):
        fight = start(zones="ABC", max_rounds=1, seed=seed)
        told = [event for event in fight.finish() if event.type in ("noted", "attacked")]
        assert [event.type for event in told] == ["noted", "noted", "attacked", "attacked"]
        firsts.add(told[0].text)
    assert firsts == {"Ann moves to B.", "Orc moves to B."}


@pytest.mark.parametrize("tactics", [{}, {"weapon": "best"}, {"plan": [{"do": "attack", "with": "Grenade"}]}])
@pytest.mark.parametrize(("friends", "foes", "weapon"), [(2, 1, "Blaster Pistol"), (1, 4, "Grenade")])
def test_no_blast_hurts_friends_more_than_foes(tactics, friends, foes, weapon):
    ann = GRENADIER | {"role": "pc", "attributes": {"Perception": "30D"}, "tactics": tactics}
    sides = {"party": {"Ann": ann, "Pal": {"count": friends}}, "foes": {"Orc": {"count": foes}}}
    assert story(start(game="d6", sides=sides, at={"Pal": "D"}, max_rounds=1))[0].endswith(weapon)


def test_an_action_that_is_a_blast_goes_where_the_foes_outnumber_the_friends():
    fireball = {"blast": True, "use_if": True, "then": {"damage": 1, "who": "targets"}}
    still = {"body": 9, "speed": 0}
    party = {"Ann": still | {"role": "pc", "actions": {"fireball": fireball}}, "Pal": still | {"count": 3}}
    sides = {"party": party, "foes": {"Orc": still | {"count": 2}, "Imp": still}}
    assert story(start(sides=sides, at={"Pal": "D", "Imp": "C"}, max_rounds=1)) == ["uses an action on Imp"]


def test_nobody_goes_after_the_hidden():
    sides = {"party": {"Ann": FIGHTER | {"role": "pc"}}, "foes": {"Orc": POST, "Spy": POST | {"hidden": True}}}
    fight = start(sides=sides, at={"Ann": "B", "Spy": "A"}, max_rounds=1)
    fight.finish()
    assert zones_of(fight)["Ann"] == "D"


def test_the_archer_has_two_free_shots_at_a_charging_brute():
    for seed in range(5):
        fight = load_encounter(DATA / "charge.yaml").start(seed)
        assert story(fight, "Brute")[:4] == ["moves to Field", "dashes to Ditch", "moves to Slope", "dashes to Tower"]
    # It is 51.32% exactly, and 32.27% toe to toe.
    wins = simulate(load_encounter(DATA / "charge.yaml"), 800, seed=1).wins["party"]
    assert wins.value == pytest.approx(0.5132, abs=0.055)


def in_yaml(**keys):
    game = {"roll": "1d20", "against": 2, "health": ["hp"], **keys}
    return {"game": game, "counters": {"hp": 1}, "weapons": {"Sword": {"damage": "1d6"}}}, {
        "skills": {"Sword": 0},
        "weapons": ["Sword"],
    }


# Frail fighters who seldom miss, so that whoever strikes first wins, and a few fights show any bias.
MIRRORED = {
    "fast-r": ("fast-r", {"body": 1, "skills": {"Melee": 30}, "weapons": ["Longsword"]}),
    "d6": ("d6", BRAWLER | {"skills": {"Melee": "9D"}, "weapons": [{"name": "Knife", "damage": "9D"}]}),
    "rolled initiative": in_yaml(initiative="1d6"),
    "equal initiative": in_yaml(initiative="self.hp", initiative_each="fight", actions=2),
    "simultaneous": in_yaml(simultaneous=True),
}


@pytest.mark.parametrize("zones", range(1, 7))
@pytest.mark.parametrize("game", MIRRORED)
def test_a_mirror_match_is_fair(game, zones):
    rules, sheet = MIRRORED[game]
    sides = {side: {side.title(): sheet} for side in ("first", "second")}
    wins = simulate(
        load_encounter({"ruleset": rules, "zones": list("ABCDEF"[:zones]), "sides": sides}), 120, seed=1
    ).wins
    first, second = (120 * wins[side].value for side in sides)
    assert abs(first - second) <= 3.5 * sqrt(first + second)


@pytest.mark.parametrize("zones", [3, 4])
def test_a_mirror_match_of_swords_and_bows_is_fair(zones):
    text = (DATA / "mirror.yaml").read_text(encoding="utf-8").replace("Middle", "Hill, Dale" if zones == 4 else "Hill")
    wins = simulate(load_encounter(text=text), 400, seed=1).wins
    assert wins["first"].value == pytest.approx(wins["second"].value, abs=0.17)


def test_a_caster_stays_where_its_spell_reaches():
    bolt = {"range": 2, "then": {"damage": 9, "who": "target"}}
    fight = start(Ann={"actions": {"bolt": bolt}}, Orc=POST, max_rounds=2)
    assert story(fight) == ["moves to B", *["uses an action on Orc"] * 2]


HOLDS = {"tactics": {"position": "hold"}}


@pytest.mark.parametrize(
    ("rule", "ann", "rounds"),
    [
        (None, HOLDS, 0),
        (None, {"tactics": {"position": "C"}}, 1),
        (None, HOLDS | ARCHER | {"weapons": [{"name": "Laser Pistol", "uses": 2}]}, 2),
        ({"when": "round_end", "if": "self.body < 5", "then": {"heal": 1}}, HOLDS, 1),
    ],
    ids=["at once", "once there", "once out of shots", "with an idle rule"],
)
def test_a_fight_in_which_nobody_can_reach_anybody_ends(rule, ann, rounds):
    fight = start({"house_rules": {"R": rule}} if rule else None, Ann=ann, Orc=POST)
    fight.finish()
    assert (fight.round, fight.winner) == (rounds, None)
    assert "nobody can reach anybody" in fight.log()


@pytest.mark.parametrize(
    "rule",
    [
        {"when": "round_start", "if": "round == 5", "then": {"place": "B"}},
        {"when": "round_start", "if": "1d6 == 6", "then": {"place": "B"}},
        {"when": "round_end", "if": "self.role is pc", "then": {"damage": 3}},
    ],
)
def test_it_goes_on_while_a_rule_may_change_that(rule):
    fight = start({"house_rules": {"R": rule}}, Ann=HOLDS, Orc=POST)
    fight.finish()
    assert fight.winner


def test_a_run_and_a_simulation_say_why_it_was_unfinished(cli, write):
    path = write("standoff.yaml", yaml.safe_dump(encounter(Ann=HOLDS, Orc=HOLDS)))
    assert "unfinished after 0 rounds, because nobody can reach anybody" in cli("run", path).out
    told = cli("simulate", path, "--fights", "10").both
    assert "100.0% of fights were unfinished because nobody can reach anybody" in told and "max_rounds" not in told
