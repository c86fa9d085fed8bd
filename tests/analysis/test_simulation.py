import json
import os
import signal
import subprocess
import sys
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

from roundkeeper import RoundkeeperError, compare, load_encounter, simulate, tune
from roundkeeper.analysis.estimates import margin
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.running import dispatch, runs
from support.fights_to_measure import DEAD_RULE, DUEL, SKIRMISH, THIN_ARMOR, rule

BEST = {"tactics": {"weapon": "best"}}


@pytest.fixture
def duel(write):
    return write("duel.yaml", json.dumps(DUEL))


def test_the_duel_agrees_with_its_exact_figures():
    result = simulate(load_encounter(DUEL), 8_000, seed=1)
    found = result.wins["party"], result.wins["foes"], result.mutual_defeat, result.rounds
    for estimate, exact in zip(found, (0.6500, 0.2604, 0.0895, 4.766), strict=True):
        assert estimate.value == pytest.approx(exact, abs=1.6 * margin(estimate))
    ayla, orc = result.combatants["Ayla"], result.combatants["Orc"]
    # d20 + 6 beats d20 + 3 in 247 of 400 throws, and d20 + 4 does in 210.
    assert ayla["hit_rate"].value == pytest.approx(247 / 400, abs=0.008)
    assert orc["hit_rate"].value == pytest.approx(210 / 400, abs=0.008)
    assert ayla["falls"].value == pytest.approx(1 - result.wins["party"].value)
    assert (ayla["dies"].value, orc["dies"]) == (0, orc["falls"])
    assert ayla["damage_dealt"] == orc["damage_taken"]
    assert result.attacks == round(2 * result.rounds.value * result.fights)


@pytest.mark.parametrize("name", ["encounters/ambush", "encounters/cantina"])
def test_each_simulated_fight_is_the_one_that_run_tells(name):
    encounter = load_encounter(name)
    fights = [encounter.start(7 * runs.MOST_FIGHTS + number) for number in range(8)]
    events = [event for fight in fights for event in fight.finish()]
    result = simulate(encounter, 8, seed=7)
    assert result.attacks == sum(event.type == "attacked" for event in events)
    assert result.rounds.value == sum(fight.round for fight in fights) / 8
    for side, wins in result.wins.items():
        assert wins.value == sum(fight.winner == side for fight in fights) / 8
    for who, measures in result.combatants.items():
        taken = sum(event.taken.total for event in events if event.type == "damaged" and event.who == who)
        assert measures["damage_taken"].value == taken / 8


def test_unfinished_fights_stay_in_every_denominator(cli, duel, write):
    done = cli("simulate", duel, "--rules", write("short.yaml", "max_rounds: 3"), "-n", 300, "--seed", 1, "--json")
    data = json.loads(done.out)
    shares = [*data["wins"].values(), data["mutual_defeat"], data["unfinished"]]
    assert sum(share["value"] for share in shares) == pytest.approx(1)
    assert 0.5 < data["unfinished"]["value"] < 0.9
    assert "unfinished after 3 rounds" in done.err


def test_rules_are_counted_and_a_dead_one_shows(cli, duel, write):
    every_round = rule("Drums", when="round_start", if_="self.role is pc", then={"note": "boom"})
    rules = write("rules.yaml", json.dumps({"house_rules": every_round["house_rules"] | DEAD_RULE["house_rules"]}))
    result = simulate(load_encounter(duel, rules=[rules]), 50, seed=1)
    assert result.rules["Drums"]["times"] == result.rounds
    assert [measures["fires_in"].value for measures in result.rules.values()] == [1, 0]
    done = cli("simulate", duel, "--rules", rules, "-n", 50)
    assert done.err == "warning: the house rule 'Late rally' never fired\n"


def test_it_states_the_tactics_and_a_seed_that_repeats_it(cli, duel):
    first = cli("simulate", duel, "-n", 20).out
    assert "Ayla: go for any foe at random; attack with" in first
    assert cli("simulate", duel, "-n", 20, "--seed", first.splitlines()[0].split()[-1]).out == first


def test_those_whom_the_script_brings_in_are_counted():
    join = {"do": "join", "side": "wolves", "sheets": {"Wolf": {"body": 9, "count": 2, "weapons": ["Dagger"]}}}
    result = simulate(load_encounter(DUEL | {"script": [join]}), 20, seed=1)
    assert list(result.wins) == ["party", "foes", "wolves"]
    assert list(result.combatants) == list(result.tactics) == ["Ayla", "Orc", "Wolf 1", "Wolf 2"]


def test_someone_who_never_attacks_has_no_hit_rate():
    sides = DUEL["sides"] | {"foes": {"Post": {"body": 5}}}
    result = simulate(load_encounter(DUEL | {"sides": sides}), 10, seed=1)
    assert "hit_rate" not in result.combatants["Post"]
    assert sentences.summary(result)[:2] == ["Won by party: 100.0% (72.2% to 100.0%)", "Chance of falling: Ayla 0.0%"]


def test_precision_stops_when_it_is_reached_and_no_sooner():
    result = simulate(load_encounter(DUEL), seed=1, precision=0.03)
    assert 0.026 < margin(result.wins["party"]) <= 0.03


def test_precision_that_the_fights_allowed_cannot_reach_is_owned_up_to(cli, duel):
    done = cli("simulate", duel, "--precision", "1%", "-n", 100, "--json")
    assert json.loads(done.out)["fights"] == 100
    assert "not the 1% asked for" in done.err


@pytest.mark.parametrize(
    "flag", ["-n 0", "--jobs 0", "--precision 0", "--precision 1", "--precision nan", "--precision 1e-9%"]
)
def test_senseless_numbers_are_wrong_usage(cli, duel, flag):
    assert cli("simulate", duel, *flag.split()).code == 2


@pytest.mark.parametrize("keys", [{"fights": 0}, {"jobs": 0}, {"precision": 1}])
def test_the_api_refuses_them_too(keys):
    with pytest.raises(RoundkeeperError, match="from"):
        simulate(load_encounter(DUEL), **keys)


def test_a_failure_in_a_worker_names_the_rule_and_a_seed_that_repeats_it(cli, duel, write):
    rules = write("bad.yaml", "house_rules:\n  Odd: {when: attack_roll, then: {add: 1 / (round - 11)}}")
    failed = cli("simulate", duel, "--rules", rules, "--seed", 1, "-n", 1000, "--jobs", 2)
    assert failed.code == 1
    assert "bad.yaml:2:" in failed.err
    repeated = cli("run", duel, "--rules", rules, "--seed", failed.err.split()[-1])
    assert repeated.code == 1
    assert failed.err.splitlines()[0] in repeated.err


def test_workers_change_nothing_and_load_one_file_plugins(duel, write):
    plugin = write(
        "bless.py",
        """
        from roundkeeper import hookimpl

        @hookimpl
        def attack_roll(subject, tally):
            if subject.sheet.role == "pc":
                tally.add(30, "Blessed")
        """,
    )
    encounter = load_encounter(duel, plugins=[plugin])
    alone = simulate(encounter, seed=3, precision=0.02)
    assert alone.combatants["Ayla"]["hit_rate"].value == 1
    assert alone.fights > 400
    assert simulate(encounter, seed=3, precision=0.02, jobs=2) == alone


def test_any_executor_will_do():
    encounter = load_encounter(SKIRMISH, rules=[THIN_ARMOR])
    with ThreadPoolExecutor(3) as threads:
        assert simulate(encounter, 450, seed=2, executor=threads) == simulate(encounter, 450, seed=2)


def test_only_so_much_is_sent_ahead_and_what_is_not_needed_is_cancelled():
    class Idle(Executor):
        """Does only the first task."""

        def __init__(self):
            self.futures = []

        def submit(self, function, *arguments):
            self.futures.append(Future())
            if len(self.futures) == 1:
                self.futures[0].set_result(function(*arguments))
            return self.futures[-1]

    executor = Idle()
    assert simulate(load_encounter(DUEL), 10**9, seed=1, precision=0.2, executor=executor).fights == 200
    assert 1 < len(executor.futures) < 100
    assert all(future.cancelled() for future in executor.futures[1:])


def two_duels():
    return load_encounter({"adventure": [DUEL, {"do": "rest", "days": 9}, DUEL]}, rules=[BEST])


def test_workers_change_nothing_in_tuning_an_adventure():
    keys = two_duels(), "sides.foes.Orc.body", [5, 20], 0.5
    assert tune(*keys, fights=150, seed=1, jobs=2) == tune(*keys, fights=150, seed=1)


@pytest.mark.slow
def test_every_kind_of_work_comes_out_the_same_on_a_dask_cluster():
    def work(**how):
        sweep = {"options.ties": ["attacker"], "stages.2.sides.foes.Orc.body": [9]}
        return (
            compare(adventure, sweep=sweep, fights=200, seed=1, ask="Ayla.body > 5", **how),
            tune(load_encounter(DUEL), "sides.foes.Orc.body", [5, 20], 0.5, fights=100, seed=1, **how),
            simulate(outnumbered, 20, seed=1, tactics_range=True, **how),
        )

    distributed = pytest.importorskip("distributed")
    adventure = two_duels()
    outnumbered = load_encounter(DUEL | {"sides": DUEL["sides"] | {"foes": SKIRMISH["sides"]["foes"]}})
    cluster = distributed.LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None)
    with cluster, distributed.Client(cluster) as client:
        assert work(executor=client.get_executor()) == work()


def test_a_short_run_starts_no_workers(monkeypatch):
    monkeypatch.setattr(dispatch, "workers", lambda count: pytest.fail("workers were started"))
    assert simulate(load_encounter(DUEL), 201, jobs=None).fights == 201


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_ends_quietly_with_what_it_has(duel, write):
    plugin = write(
        "tell.py",
        """
        import os
        from roundkeeper import hookimpl

        @hookimpl
        def round_start(fight, subject):
            # This fight is sent to a worker only after the first ones have come back.
            if fight.seed == 1_500 and fight.round == 1 and subject.name == "Orc":
                os.write(2, b"under way\\n")
        """,
    )
    flags = ["-n", "100000000", "--seed", "0", "--jobs", "2", "--json", "--plugin", plugin]
    command = [sys.executable, "-m", "roundkeeper", "simulate", duel, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            assert process.stderr.readline() == "under way\n"
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    data = json.loads(out)
    assert (process.returncode, data["interrupted"]) == (0, True)
    assert err == f"warning: stopped early, so these figures are from {data['fights']:,} fights\n"
