"""The seven games that a designer starts from, and the same fight in YAML and in Python."""

import json
from pathlib import Path

import pytest
import yaml

from roundkeeper import load_encounter, simulate
from roundkeeper.analysis.degree_chances import attack_chances, degree_tables
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules, load_setup
from roundkeeper.files.rules.new_games import GAMES
from roundkeeper.files.rules.rulebook import handout

SKIRMISHES = [Path(__file__).parents[2] / f"benchmarks/encounters/skirmish{end}.yaml" for end in ("", "-in-yaml")]


def test_every_shipped_game_in_yaml_is_offered():
    assert {name for name in catalog.shipped() if name.startswith("games/")} == {f"games/{each}" for each in GAMES}


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_validates_passes_its_examples_and_is_fought(cli, game):
    assert cli("new", "game", "Iron wood", "--game", game).code == 0
    for arguments in (["validate", "Iron wood.yaml", "Iron wood-fight.yaml", "--strict"], ["test", "Iron wood.yaml"]):
        result = cli(*arguments)
        assert result.code == 0, result.both
    assert json.loads(cli("run", "Iron wood-fight.yaml", "--seed", 1, "--json").out)["winner"]


@pytest.mark.slow
@pytest.mark.parametrize("zones", [{}, {"zones": ["West", "Middle", "East"]}], ids=["one zone", "three zones"])
@pytest.mark.parametrize("game", GAMES)
def test_a_mirror_match_is_fair(game, zones):
    """The sheets fall at the first wound, where going first counts for most."""
    party = yaml.safe_load(catalog.find(f"encounters/{game}").read_text(encoding="utf-8"))["sides"]["party"]
    *earlier, last = load_rules(f"games/{game}").health_counters
    sheet = next(iter(party.values())) | dict.fromkeys(earlier, 0) | {last: 1, "armor": 0}
    sides = {"red": {"Red": sheet}, "blue": {"Blue": sheet}}
    wins = simulate(load_encounter({"ruleset": f"games/{game}", "sides": sides} | zones), 600, seed=1).wins
    # Three standard errors.
    assert abs(wins["red"].value - wins["blue"].value) < 0.123
    assert wins["red"].value + wins["blue"].value == pytest.approx(1)


def test_the_skirmish_has_the_same_exact_chances_in_yaml_as_in_python():
    for earlier, hits in ((0, 229), (1, 264), (2, 295)):
        for path in SKIRMISHES:
            engine = load_setup(path).open(0, logged=False)
            hero, goblin = engine.fight["Hero 1"], engine.fight["Goblin 1"]
            goblin.attacked = earlier
            chances = attack_chances(engine, hero, goblin)
            assert chances.is_exact
            assert chances.of == pytest.approx({"hit": hits / 400, "miss": 1 - hits / 400})


def test_the_skirmish_is_the_same_fight_in_yaml_as_in_python():
    in_python, in_yaml = (simulate(load_encounter(path), 200, seed=1) for path in SKIRMISHES)
    assert (in_yaml.wins, in_yaml.rounds, in_yaml.attacks) == (in_python.wins, in_python.rounds, in_python.attacks)
    assert in_yaml.combatants == in_python.combatants


@pytest.mark.parametrize(
    ("game", "table", "skill", "chances"),
    [
        ("bands", 0, "2", {"full": 15 / 36, "partial": 15 / 36, "miss": 6 / 36}),
        ("sixes", 0, "2", {"hit": 11 / 36, "miss": 25 / 36}),
        ("old-school", 0, "2", {"hit": 9 / 20, "miss": 10 / 20, "fumble": 1 / 20}),
        ("old-school", 1, "2", {"success": 8 / 20, "miss": 12 / 20}),
        ("percentile", 0, "50", {"hit": 0.4, "special": 0.1, "miss": 0.49, "fumble": 0.01}),
        ("step-dice", 1, "8", {"raise": 71 / 288, "hit": 163 / 288, "miss": 3 / 16}),
        ("fudge", 1, "Able", {"stylish": 5 / 81, "hit": 45 / 81, "miss": 31 / 81}),
        ("sure-hit", 0, "9", {"success": 0.45, "miss": 0.55}),
    ],
)
def test_the_chance_of_each_degree(game, table, skill, chances):
    rows = degree_tables(load_setup(f"encounters/{game}"))[table].rows
    assert rows[skill].of == pytest.approx(chances, abs=1e-5)


def test_compare_and_tune_take_the_games_keys(cli):
    run = ["encounters/bands", "--seed", 1, "--json"]
    swept = json.loads(cli("compare", *run, "--sweep", "game.against=2,12", "--fights", 100).out)
    easy, hard = (each["wins"]["party"]["value"] for each in swept["variants"])
    assert easy > 0.9 > 0.3 > hard
    assert cli("compare", *run, "--sweep", "game.actions=2", "--fights", 5).code == 0
    assert "did you mean 'against'" in cli("compare", *run, "--sweep", "game.agianst=2").both
    tuned = cli("tune", *run[:-1], "--vary", "game.against=2,8,14", "--chance", "50%", "--fights", 200)
    assert "game.against = 8 comes nearest" in tuned.out


def test_the_handout_tells_the_game_in_words():
    told = {each["name"]: each["words"] for each in handout(load_rules("games/percentile")) if each["kind"] == "Game"}
    assert "You must stay at or under your skill plus the bonus, but at most 95" in told["Rolls"]
    assert "Fumble: the total is 100. This is a failure." in told["Degrees"]


def test_an_adventure_carries_wounds_and_rests_heal_them(cli, write):
    write("day.yaml", "adventure: [encounters/sure-hit, {do: rest, hours: 1}, encounters/sure-hit]")
    result = cli("simulate", "day.yaml", "--fights", 50, "--seed", 1, "--json")
    assert 0 < json.loads(result.out)["completed"]["value"] < 0.8


def test_a_roster_has_a_column_for_health(cli, write):
    roster = write("party.csv", "Name,HP,Max HP,AC,Fight,Weapons\nMaud,7,9,16,2,Sword\n")
    sheets = yaml.safe_load(cli("import", roster, "--rules", "games/old-school").out)
    fight = load_encounter({"ruleset": "games/old-school", "sides": {"party": {"Maud": sheets["Maud"]}}}).start()
    fight.do("pass", by="Maud", expect={"Maud.hp": 7, "Maud.max_hp": 9, "Maud.ac": 16, "Maud.skills.Fight": 2})
