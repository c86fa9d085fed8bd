"""`coach`, on encounters so small that the best tactics are known."""

import json
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path

import pytest
import yaml

from roundkeeper import RoundkeeperError, coach, load_encounter, simulate, tune, validate
from roundkeeper.analysis.coaching.changes import assignment_of, open_changes, tactics_after
from roundkeeper.analysis.coaching.coach import coaching
from roundkeeper.analysis.coaching.referee import score_batch
from roundkeeper.analysis.coaching.sheets import read_with, sides_of
from roundkeeper.analysis.running.runs import RunOptions
from roundkeeper.files.loading import load_setup

GAME = {"game": {"roll": "1d6", "against": 2, "health": ["hp"]}, "counters": {"hp": 4}}


def weapon(name, damage, **more):
    return {"name": name, "damage": damage, "skill": "Melee", **more}


def fight(hero, foes, **rules):
    sides = {"party": {"Hero": {"role": "pc", "weapons": [weapon("Sword", 2)], **hero}}, "foes": foes}
    return deepcopy({"ruleset": GAME | rules, "max_rounds": 12, "sides": sides})


OGRE = {"Ogre": {"hp": 8, "weapons": [weapon("Club", 2)]}}
# Whoever goes for the archer first nearly always wins, and whoever starts on the wall never does.
GUARDED = fight(
    {"hp": 7, "tactics": {"target": "first"}}, {"Wall": {"hp": 8}, "Archer": {"hp": 2, "weapons": [weapon("Bow", 3)]}}
)


def coached(written, side="party", fights=600):
    return coach(load_encounter(written), side, fights=fights, seed=1)


def test_it_finds_the_target_and_says_what_that_is_worth():
    found = coached(GUARDED)
    assert found.tactics == {"party": {"Hero": {"target": "weakest"}}}
    assert found.as_written["party"].value < 0.1 < 0.9 < found.coached["party"].value
    assert found.findings[0].startswith("The party wins") and found.findings[0].endswith("Hero goes for the weakest.")
    assert found.changes["party"][0]["worth"].low > 0.7
    assert found.fights <= 600 and found.all_coached is None


def test_it_changes_nothing_where_nothing_helps():
    found = coached(fight({"hp": 8, "weapons": [weapon("Sword", 2), weapon("Pin", 1)]}, OGRE))
    assert (found.tactics, found.coached) == ({"party": {"Hero": {}}}, {"party": found.as_written["party"]})
    assert "no change of tactics" in found.findings[0]


def test_it_takes_an_action_that_does_no_harm():
    rules = {
        "conditions": {"angry": {}},
        "house_rules": {"Anger": {"when": "damage_roll", "if": "self has angry", "then": {"add": 6}}},
    }
    found = coached(fight({"hp": 6, "actions": {"rage": {"then": {"give": "angry"}}}}, OGRE, **rules))
    assert found.tactics["party"]["Hero"]["plan"][0]["do"] == "rage" and found.coached["party"].value > 0.8


@pytest.mark.parametrize(("damage", "use_if", "use"), [(-2, "round > 0", "never"), (6, "round > 20", "always")])
def test_it_finds_whether_to_take_an_optional_rule(damage, use_if, use):
    trait = {"when": "damage_roll", "optional": True, "use_if": use_if, "then": {"add": damage}}
    found = coached(fight({"hp": 9 if damage < 0 else 5, "traits": {"Flourish": trait}}, OGRE))
    assert found.tactics["party"]["Hero"] == {"use": {"Flourish": use}}


def test_it_finds_the_occasion_for_an_optional_rule():
    """The flourish wins a fight in the first round, and loses it in any other."""
    then = {"if": "round == 1", "then": {"add": 4}, "else": {"add": -2}}
    found = coached(
        fight({"hp": 5, "traits": {"Flourish": {"when": "damage_roll", "optional": True, "then": then}}}, OGRE)
    )
    assert found.tactics["party"]["Hero"] == {"use": {"Flourish": "round == 1"}}


def test_it_finds_when_to_heal():
    drink = {"uses": 1, "use_if": "round == 1", "then": {"heal": 8}}
    found = coached(fight({"hp": 9, "actions": {"drink": drink}}, {"Ogre": OGRE["Ogre"] | {"hp": 12}}), fights=900)
    assert "uses drink when below" in found.findings[0] and found.coached["party"].value > 0.6


def test_it_finds_a_position_and_drops_a_bad_step():
    hero = {"hp": 6, "weapons": [weapon("Bow", 2, range=3)], "tactics": {"position": "Door"}}
    written = fight(hero, {"Ogre": OGRE["Ogre"] | {"speed": 0}}) | {"zones": ["Hall", "Door"]}
    assert coached(written).coached["party"].value > 0.9
    idle = fight({"hp": 9, "tactics": {"plan": [{"do": "pass", "if": "round < 4"}]}}, OGRE)
    assert coached(idle).tactics["party"]["Hero"] == {"plan": []}


def adventure():
    hero = {"hp": 30, "weapons": [weapon("Sword", 2), weapon("Bomb", 8, uses=1)]}
    dragon = {"Dragon": {"hp": 8, "weapons": [weapon("Bite", 30)]}}
    return {"adventure": [fight(hero, {"Slug": {"hp": 8}}), fight({}, dragon)]}


def test_in_an_adventure_it_finds_what_to_save():
    found = coached(adventure(), fights=500)
    assert found.tactics["party"]["Hero"] == {"save_for": {"Bomb": ["Dragon"]}}
    assert "gets through" in found.findings[0] and "Hero saves Bomb for Dragon" in found.findings[0]


def test_it_coaches_a_fight_that_is_under_way():
    assert coach(load_encounter(GUARDED).start(1), "party", fights=400, seed=1).coached["party"].value > 0.9


def stances(second_wins_ties):
    """Matching pennies: the party wins if both take the same stance, or if neither does."""
    stance = {"when": "round_start", "optional": True, "then": {"give": "high", "now": True}}
    same = "count(everyone, each has high) != 1" if second_wins_ties else "self has high"
    rules = {"Luck": {"when": "damage_roll", "if": f"self.role is pc and {same}", "then": {"add": 9}}}
    sheet = {"traits": {"Stance": stance}, "tactics": {"use": {"Stance": "never"}}}
    return fight(sheet, {"Ogre": OGRE["Ogre"] | sheet}, conditions={"high": {}}, house_rules=rules)


def test_it_says_whether_the_answers_settle():
    circling, settling = (coached(stances(each), None, 2400) for each in (True, False))
    assert (circling.settled, settling.settled) == (False, True)
    assert "does not settle" in circling.findings[-1] and len(circling.answers) > 2
    assert settling.all_coached["party"] == settling.coached["party"]


def test_a_seed_gives_one_result_on_any_workers():
    alone = coach(load_encounter(GUARDED), fights=500, seed=3)
    with ThreadPoolExecutor(3) as pool:
        assert coach(load_encounter(GUARDED), fights=500, seed=3, executor=pool) == alone
    assert coach(load_encounter(GUARDED), fights=500, seed=3, jobs=2) == alone


def test_it_has_a_result_wherever_it_is_stopped():
    for update in coaching(load_setup(GUARDED), None, RunOptions(400, 1)):
        assert update.result().as_dict()["interrupted"] is not update.done
        assert update.fights <= update.expected <= 400


@pytest.mark.parametrize(
    "source", ["encounters/ambush", {"adventure": [fight({"hp": 30, "count": 2}, GUARDED["sides"]["foes"]), GUARDED]}]
)
def test_changed_sheets_fight_as_those_of_a_file_would(source):
    setup = load_setup(source)
    changes = [each for side in sides_of(setup) for own in open_changes(setup, side).alone for each in own[4::9]]
    quickly = score_batch(setup, assignment_of(setup, changes), "party", range(2))
    assert quickly == score_batch(read_with(setup, tactics_after(setup, changes)), (), "party", range(2))
    assert quickly != score_batch(setup, (), "party", range(2))


def test_a_games_own_tactics_and_levels_of_wounds_are_tried():
    sheet = {"role": "pc", "attributes": {"Dexterity": "3D", "Strength": "2D"}, "weapons": ["Blaster Pistol"]}
    setup = load_setup({"ruleset": "d6", "sides": {"party": {"Kes": sheet}, "foes": {"Thug": dict(sheet)}}})
    phrases = {each.phrase for each in open_changes(setup, "party").alone[0]}
    assert {"declare 2 actions a round", "never dodge", "use full dodge when wounded or worse"} <= phrases


@pytest.mark.slow
def test_the_raiders_of_the_ambush_learn_to_gang_up():
    found = coach(load_encounter(Path(__file__).parents[1] / "data/tactics/ambush.yaml"), "raiders", fights=900, seed=1)
    assert found.coached["raiders"].high > 0.48 > found.as_written["raiders"].high


def test_the_range_of_a_simulation_runs_from_the_foes_best_to_ones_own():
    found = simulate(load_encounter(GUARDED), 200, seed=1, tactics_range=True)
    ranges = found.tactics_range
    assert ranges["party"]["least"] == found.wins["party"] and ranges["party"]["most"].value > 0.9
    assert ranges["foes"]["least"].value == pytest.approx(1 - ranges["party"]["most"].value, abs=0.02)


def test_tune_can_aim_at_foes_who_play_their_best():
    ogre = {"hp": 8, "weapons": [weapon("Pin", 1), weapon("Club", 3)], "tactics": {"weapon": "Pin"}}
    arguments = load_encounter(fight({}, {"Ogre": ogre})), "sides.party.Hero.hp", range(1, 17), 0.6
    usual, best = tune(*arguments, fights=300, seed=1), tune(*arguments, fights=900, seed=1, best_foes=True)
    assert best.value > 2 * usual.value and best.foes_tactics == {"Ogre": {"weapon": "best"}}
    assert "foes who play their best" in best.verdict and best.fights <= 900


@pytest.mark.parametrize(
    ("given", "words"),
    [({"side": "prty"}, "did you mean 'party'"), ({"side": 1}, "`side`"), ({"fights": 5}, "from 100")],
)
def test_bad_arguments_are_refused(given, words):
    with pytest.raises(RoundkeeperError, match=words):
        coach(load_encounter(GUARDED), **given)


FLAGS = "--side", "party", "-n", 400, "--seed", 1, "--jobs", 1
TEXT = """\
# Tonight's fight
ruleset: game.yaml  # our own
sides:
  party: PARTY
  foes:
    Wall: {hp: 8, tactics: ALIAS}  # it only stands there
    Archer: {hp: 2, weapons: [{name: Bow, damage: 3, skill: Melee}]}
"""
HERO = "{Hero: {role: pc, hp: 7, weapons: [Sword], tactics: &usual {target: first}}}"


@pytest.fixture
def tonight(write, tmp_path):
    write("game.yaml", yaml.safe_dump(GAME | {"weapons": {"Sword": {"damage": 2, "skill": "Melee"}}}))
    write("party.yaml", HERO)
    write("party.csv", "Name,Role,hp,Weapons\nHero,pc,7,Sword\n")
    (tmp_path / "hard").mkdir()
    return lambda party: write(
        "tonight.yaml", TEXT.replace("PARTY", party).replace("ALIAS", "*usual" if party == HERO else "{}")
    )


@pytest.mark.parametrize("party", [HERO, "party.yaml", "party.csv"])
@pytest.mark.parametrize("output", ["hard/out.yaml", "tonight.yaml"])
def test_the_output_keeps_comments_and_wins_what_was_told(cli, tonight, tmp_path, party, output):
    found = json.loads(cli("coach", tonight(party), *FLAGS, "--json", "--output", tmp_path / output).out)
    text = (tmp_path / output).read_text()
    assert all(comment in text for comment in ("# Tonight's fight", "# our own", "# it only stands there"))
    assert [each for each in validate(tmp_path / output) if each.severity == "error"] == []
    wins = simulate(load_encounter(tmp_path / output), 60, seed=1).wins["party"]
    assert wins.value >= found["coached"]["party"]["low"] > 0.8
    assert (tmp_path / "party.yaml").read_text().strip() == HERO


def test_the_output_of_an_adventure_has_the_fights_that_changed(cli, write, tmp_path):
    for name, each in zip(("slug.yaml", "dragon.yaml"), adventure()["adventure"], strict=True):
        write(name, yaml.safe_dump(each, sort_keys=False))
    path = write("day.yaml", "adventure:\n  - slug.yaml\n  # a long walk\n  - dragon.yaml\n")
    for _ in range(2):
        assert "own copy of slug.yaml" in cli("coach", path, *FLAGS, "--output", tmp_path / "out.yaml").err
    assert "# a long walk\n  - dragon.yaml" in (tmp_path / "out.yaml").read_text()
    assert simulate(load_encounter(tmp_path / "out.yaml"), 30, seed=1).completed.value > 0.6


@pytest.mark.parametrize("output", ["party.yaml", "game.yaml", "party.csv", "nowhere/out.yaml"])
def test_another_file_is_refused_before_any_fight(cli, tonight, tmp_path, output):
    path = tonight("party.yaml")
    before = {each: each.read_bytes() for each in tmp_path.glob("*.*")}
    found = cli("coach", path, "--output", tmp_path / output)
    assert (found.code, found.out) == (1, "") and output in found.err
    assert before == {each: each.read_bytes() for each in tmp_path.glob("*.*")}


def test_the_output_keeps_wounds_and_those_who_are_away(cli, write, tonight, tmp_path):
    write("hurt.yaml", HERO.replace("hp: 7", "hp: 1, max_hp: 7")[:-1] + ", Away: {role: pc, present: false}}")
    cli("coach", tonight("hurt.yaml"), *FLAGS, "--rested", "--output", tmp_path / "out.yaml")
    party = yaml.safe_load((tmp_path / "out.yaml").read_text())["sides"]["party"]
    assert (party["Hero"]["hp"], party["Hero"]["tactics"]) == (1, {"target": "weakest"})
    assert party["Away"] == {"role": "pc", "present": False}
