import csv
import json
from pathlib import Path

import pytest

from roundkeeper import compare, load_encounter, simulate, tune
from support.fights_to_measure import DUEL, one_shot

TWO_ORCS = Path(__file__).parents[1] / "data" / "design" / "two-orcs.yaml"


def test_two_orcs_agree_with_their_exact_figures():
    found = simulate(load_encounter(TWO_ORCS), 2_500, seed=1)
    first, second = found.stages
    assert first["reached"].value == 1
    assert second["reached"].low < 0.6500 < second["reached"].high
    assert found.completed.low < 0.2187 < found.completed.high
    assert second["fights"] == first["wins"]["party"].value * 2_500
    assert found.completed.value == pytest.approx(second["reached"].value * second["wins"]["party"].value)


def test_a_full_rest_makes_the_fights_independent():
    found = simulate(load_encounter({"adventure": [DUEL, {"do": "rest", "days": 99}, DUEL]}), 300, seed=1)
    assert found.completed.low < 0.65**2 < found.completed.high


def test_each_simulated_run_is_the_one_that_run_tells(cli):
    runs = [json.loads(cli("run", TWO_ORCS, "--seed", 10**9 + at, "--json").out) for at in range(8)]
    found = simulate(load_encounter(TWO_ORCS), 8, seed=1)
    assert found.completed.value == sum(run["completed"] for run in runs) / 8
    assert found.rounds.value == sum(run["rounds"] for run in runs) / 8
    assert {run["stages"][1]["reached"] for run in runs} == {True, False}
    assert all(run["stages"][1]["reached"] == (run["stages"][0]["winner"] == "party") for run in runs)


def test_wounds_counters_and_the_fallen_go_on_even_through_rules_that_lack_them():
    first, plain = one_shot(damage=99), one_shot(damage=99)
    first["ruleset"] = ["fast-r", "fast-r/potions"]
    first["sides"]["party"] |= {"Bo": {"role": "pc", "body": 20, "potions": 3}, "Cy": {"role": "pc", "body": 5}}
    steps = [
        {"do": "gm", "who": "Bo", "then": [{"damage": 7}, {"spend": "potions"}]},
        {"do": "gm", "who": "Cy", "then": {"damage": 5}},
    ]
    test = "completed and rounds == 3 and Bo.body == 13 and Bo.potions == 2 and party.fell == 1 and Cy is unconscious"
    encounter = load_encounter({"adventure": [first, *steps, plain, first]})
    found = simulate(encounter, 3, seed=1, ask=test)
    assert found.questions[test].value == 1
    assert [each.value for each in found.fallen["party"]] == [0, 1, 0, 0]
    assert [each.message.partition(";")[0] for each in encounter.warnings] == [
        "as party arrives in encounter: unknown counter 'potions'"
    ]


def test_one_who_is_renamed_on_the_way_is_counted_once():
    fight = one_shot(damage=99)
    fight["sides"]["party"]["Cy"] = {"role": "pc", "body": 5, "status": "unconscious"}
    steps = {"do": "rename", "who": "Cy", "to": "Cyril"}, {"do": "join", "side": "party", "sheets": {"Di": {"body": 3}}}
    found = simulate(load_encounter({"adventure": [fight, fight, *steps, fight]}), 2, seed=1, ask="party.fell == 1")
    assert list(found.combatants) == ["Archer", "Cyril", "Di"]
    assert found.fallen["party"][1].value == found.questions["party.fell == 1"].value == 1


def test_a_key_is_varied_in_every_fight_or_in_the_one_named():
    adventure = load_encounter({"adventure": [one_shot(body=1), one_shot(body=1) | {"name": "The end"}]})
    for key, reached in (("sides.foes", 0), ("stages.2.sides.foes", 1), ("stages.the end.sides.foes", 1)):
        (variant,) = compare(adventure, sweep={f"{key}.Dummy.body": [999]}, fights=5, seed=1).variants
        assert (variant.stages[1]["reached"].value, variant.change.completed.value) == (reached, -1)


def test_tune_finds_the_chance_of_completing_it():
    adventure = load_encounter({"adventure": [one_shot("1d4", 2), one_shot("1d4")]})
    found = tune(adventure, "stages.2.sides.foes.Dummy.body", range(1, 5), 0.375, fights=1_000, seed=1)
    assert (found.value, found.reached, found.chance) == (3, True, found.simulation.completed)


def test_a_fight_that_is_never_reached_is_told_everywhere(cli, write, tmp_path):
    path = write("doomed.yaml", json.dumps({"adventure": [one_shot(body=999), DUEL | {"name": "=Lair"}]}))
    done = cli("simulate", path, "-n", 5, "--json", "--csv", "out.csv", "--report", "out.html")
    assert json.loads(done.out)["stages"][1]["fights"] == 0
    assert "=Lair was never reached" in done.err
    assert "How far party gets" in (tmp_path / "out.html").read_text(encoding="utf-8")
    rows = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["value"] for row in rows if row["measure"] == "reached"] == ["1.000000", "0.000000"]


def test_the_shipped_adventure_is_completed_as_often_as_it_says_and_uses_all_it_has():
    encounter = load_encounter("adventures/old-mine")
    found = simulate(encounter, 80, seed=1)
    assert found.completed.low < 0.6 < found.completed.high
    assert (encounter.warnings, found.unused) == ([], [])
