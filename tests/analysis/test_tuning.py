import csv
import json
from pathlib import Path
from random import Random

import pytest

from roundkeeper import RoundkeeperError, load_encounter, tune
from roundkeeper.analysis.comparing.typed_values import read_chance, read_setting
from roundkeeper.analysis.reports.summaries import stopped_early, summary_data
from roundkeeper.analysis.running import batches
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.analysis.running.runs import RunOptions, final_result
from roundkeeper.analysis.tuning.search import Search
from roundkeeper.analysis.tuning.tuner import Candidates, Tuner, tuning
from roundkeeper.files.loading import load_setup
from support.fights_to_measure import one_shot

DUEL = Path(__file__).parents[1] / "data" / "encounters" / "duel.yaml"
BODY = "sides.foes.Dummy.body"


def tuned(values, chance, damage="1d100", key=BODY, **keys):
    return tune(load_encounter(one_shot(damage)), key, values, chance, **{"fights": 2_000, "seed": 1} | keys)


@pytest.mark.slow
def test_the_duel_is_tuned_to_its_exact_answer(cli):
    done = cli("tune", DUEL, "--vary=sides.foes.Orc.body=5..104", "--chance=75%", "--seed=1", "--jobs=1", "--json")
    found = json.loads(done.out)
    assert (found["value"], found["reached"], found["one_way"], done.err) == (20, True, True, "")
    assert found["chance"]["low"] < 0.7486 < found["chance"]["high"]
    assert found["chance"]["high"] - found["chance"]["low"] <= 0.04
    assert found["fights"] == sum(each["fights"] for each in found["tried"]) + found["simulation"]["fights"] <= 20_000
    tried = {each["value"]: each for each in found["tried"]}
    for body, exact in ((19, 0.7648), (20, 0.7486), (21, 0.7324)):
        assert tried[body]["chance"]["low"] < exact < tried[body]["chance"]["high"]
    assert sum(tried[body]["fights"] for body in tried if abs(body - 20) <= 2) > 0.8 * (found["fights"] - 2_500)


@pytest.mark.slow
def test_the_interval_covers_the_truth_about_95_times_in_100():
    # One list of candidates for all the searches, so that each value's encounter is read once.
    candidates, covered, searches = Candidates(load_setup(one_shot("1d20")), BODY, range(1, 21), None), 0, 200
    for seed in range(searches):
        found = final_result(Tuner(candidates, 0.6, RunOptions(150, seed)).updates_on(Dispatcher(1, None)))
        covered += found.chance.low <= (21 - found.value) / 20 <= found.chance.high
    assert 0.91 <= covered / searches <= 0.99


def test_the_check_uses_none_of_the_searchs_dice(monkeypatch):
    seeds, fights_of = [], batches.fights_of
    monkeypatch.setattr(
        batches, "fights_of", lambda setup, seed, logged: seeds.append(seed) or fights_of(setup, seed, logged)
    )
    found = tuned(range(1, 101), 0.5, fights=400)
    searched, checked = seeds[: -found.simulation.fights], seeds[-found.simulation.fights :]
    assert len(seeds) == found.fights <= 400
    assert not set(searched) & set(checked)
    assert len(set(searched)) == max(each["fights"] for each in found.tried)


@pytest.mark.parametrize("curve", [lambda at: 1 - at / 100, lambda at: at / 100, lambda at: 0.97**at])
def test_the_search_comes_within_two_points_even_where_the_dice_are_not_common(curve):
    for seed in range(10):
        search, random = Search(100, True, 0.6, 0.02, 2_400, 17_500), Random(seed).random
        for order in search.orders():
            for at, fights in order.items():
                more = fights - (search.trials[at].fights if at in search.trials else 0)
                search.record(at, more, sum((random() < curve(at)) << bit for bit in range(more)))
        assert search.fights <= 17_500
        assert abs(curve(search.best()) - 0.6) <= 0.025
        assert search.turns() is None


@pytest.mark.parametrize(("chance", "nearest", "side"), [(0.95, 40, "below"), (0.05, 60, "above")])
def test_out_of_reach_it_says_so_and_gives_the_nearest(chance, nearest, side):
    found = tuned(range(40, 61), chance)
    assert (found.outcome, found.reached, found.value) == ("out of reach", False, nearest)
    assert f"out of reach: every value tried stays {side} it" in found.verdict


def test_whole_numbers_may_jump_over_the_chance():
    found = tuned(range(1, 5), 0.6, "1d4", fights=5_000)
    assert (found.outcome, found.reached, found.value) == ("jumps", False, 3)
    assert "jumps over it" in found.verdict and "% at 2 to " in found.verdict


def test_a_trend_that_is_not_one_way_is_told():
    found = tuned(range(1, 161), 0.25, ask="Dummy.body > 0 and Dummy.body <= 50", fights=3_000)
    assert found.one_way is False
    assert "not one-way" in found.verdict
    assert min(abs(found.value - 26), abs(found.value - 126)) <= 6


def test_a_key_that_changes_nothing_is_told_with_the_reason():
    found = tuned(["1d4", "9d6"], 0.9, key="weapons.Mace.damage")
    assert (found.outcome, found.reached) == ("no effect", False)
    assert "nobody carries the weapon Mace" in found.verdict


def test_a_few_fights_prove_nothing_and_it_owns_up():
    found = tuned(range(50, 59), 0.5, fights=100)
    assert found.outcome != "no effect"
    assert summary_data(found)["warnings"][0].startswith("with so few fights the chance may be 28.3 points off")


def test_values_that_are_not_numbers_are_all_tried():
    found = tuned(["1d200", "1d50", "1d100", "1d60"], 0.5, key="sides.party.Archer.weapons.Bow.damage")
    assert (found.value, found.one_way, len(found.tried)) == ("1d100", None, 4)


def test_cut_short_it_gives_the_best_so_far_and_no_chance():
    updates = tuning(load_setup(one_shot()), BODY, range(1, 101), 0.5, RunOptions(seed=1))
    so_far = next(updates).result()
    updates.close()
    assert (so_far.chance, so_far.reached, so_far.as_dict()["interrupted"]) == (None, False, True)
    assert "not been checked" in summary_data(so_far)["findings"][0]
    assert stopped_early(so_far)


def test_the_text_the_report_and_the_csv_tell_the_same(cli, write, tmp_path):
    path = write("shot.yaml", json.dumps(one_shot() | {"questions": {"<Felled>": "Dummy.fell"}}))
    flags = "--ask", "<felled>", "-n", 500, "--seed", 1, "--report", "out.html", "--csv", "out.csv"
    done = cli("tune", path, "--vary", f"{BODY}=1..100", "--chance", "30", *flags)
    found = tune(load_encounter(path), BODY, range(1, 101), 0.3, ask="<Felled>", fights=500, seed=1)
    assert done.out.splitlines()[-1] == found.verdict
    assert "The chance of &#39;&lt;Felled&gt;&#39;, by value" in (tmp_path / "out.html").read_text(encoding="utf-8")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [int(row["subject"]) for row in rows if row["measure"] == "tried"] == [each["value"] for each in found.tried]
    assert [float(row["value"]) for row in rows if row["measure"] == "chance"] == [round(found.chance.value, 6)]


@pytest.mark.parametrize("text", ["k=5..8", " k = 5 ... 8", "k=8..5", "“k=5…8”", "k=5,6..8"])
def test_a_range_is_read_as_people_type_it(text):
    key, values = read_setting(text, "")
    assert (key, list(values)) == ("k", [5, 6, 7, 8])


@pytest.mark.parametrize("text", ["75%", "75", "0.75", ".75", "0,75", "75 %"])
def test_and_so_is_a_chance(text):
    assert read_chance(text) == 0.75


@pytest.mark.parametrize(
    ("vary", "chance", "message"),
    [
        ("sides.foes.Ork.body=5..80", "75%", "sides.foes.Ork.body=5: unknown sheet 'Ork'; "),
        ("sides.fose.Orc.body=5..80", "75%", "did you mean 'foes'?"),
        (
            "sides.foes.Orc.bdy=5..80",
            "75%",
            "duel.yaml:6:5: error: cannot vary sides.foes.Orc.bdy=5: unknown sheet key",
        ),
        ("sides.foes.Orc.melee=1..9", "75%", "did you mean 'sides.foes.Orc.skills.Melee'?"),
        ("sides.foes.Orc.skills.Mele=1..9", "75%", "did you mean 'Melee'?"),
        ("sides.foes.Orc=5..80", "75%", "as in sides.foes.Orc.body"),
        ("Orc.body=5..80", "75%", "did you mean 'sides.foes.Orc.body'?"),
        ("body=5..80", "75%", "did you mean 'sides.foes.Orc.body'?"),
        ("options.defence_penalty=-3..0", "75%", "did you mean 'defense_penalty'?"),
        ("sides.foes.Orc.count=1..5000", "75%", "past the limit of 1,000"),
        ("sides.foes.Orc.body=5-80", "75%", "write a range as 5..80"),
        ("sides.foes.Orc.body=1.5..8", "75%", "two whole numbers"),
        ("sides.foes.Orc.armor=100..1,000", "75%", "write a thousand as 1000"),
        ("sides.foes.Orc.body", "75%", "write a key and its values"),
        ("sides.foes.Orc.body=5..80", "1", "such as 75%"),
        ("sides.foes.Orc.body=5..80", "150%", "such as 75%"),
    ],
)
def test_a_mistake_gets_a_fix_before_any_fight(cli, no_fights, vary, chance, message):
    done = cli("tune", DUEL, "--vary", vary, "--chance", chance)
    assert done.code and message in done.err


@pytest.mark.parametrize(
    "wrong", [{"key": None}, {"values": "5..80"}, {"values": [5, 5]}, {"chance": 75}, {"ask": ["a"]}, {"fights": 5}]
)
def test_the_api_refuses_senseless_arguments(no_fights, wrong):
    with pytest.raises(RoundkeeperError):
        tune(load_encounter(one_shot()), **{"key": BODY, "values": range(1, 9), "chance": 0.5} | wrong)
