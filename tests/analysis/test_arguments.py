"""What `simulate` and `compare` take from a program, and what they hand to workers."""

import pickle

import pytest

from roundkeeper import RoundkeeperError, compare, load_encounter, load_ruleset, simulate
from roundkeeper.analysis.running.batches import FailedFight, Scenario
from roundkeeper.engine.encounter import Setup, setup_of
from roundkeeper.testing import duel, strike
from support.fights_to_measure import DUEL, THIN_ARMOR, rule

AIM = """
    from roundkeeper import hookimpl

    @hookimpl
    def attack_roll(subject, tally):
        if subject.side == "party":
            tally.add({}, "Aim")
"""


@pytest.mark.slow
@pytest.mark.parametrize("change", [lambda path: path.write_text("broken ("), lambda path: path.unlink()])
def test_workers_get_a_plugin_as_it_was_loaded(write, change):
    path = write("aim.py", AIM.format(8))
    encounter = load_encounter(DUEL, plugins=[path])
    change(path)
    assert simulate(encounter, 400, seed=1, jobs=2) == simulate(encounter, 400, seed=1)


def test_two_versions_of_a_plugin_are_each_sent_as_they_were(write):
    encounters = [load_encounter(DUEL, plugins=[write("aim.py", AIM.format(bonus))]) for bonus in (30, -30)]
    copies = pickle.loads(pickle.dumps(encounters))
    assert [simulate(each, 30, seed=1).combatants["Ayla"]["hit_rate"].value for each in copies] == [1, 0]


def test_an_error_quotes_the_line_that_ran(write):
    encounter = load_encounter(DUEL, plugins=[write("aim.py", AIM.format("1 / 0"))])
    write("aim.py", AIM.format(1))
    with pytest.raises(RoundkeeperError, match=r"tally\.add\(1 / 0"):
        simulate(encounter, 1)


def test_dask_hashes_what_is_sent_without_building_it_again(monkeypatch):
    tokenize = pytest.importorskip("dask.base").tokenize
    plain, thin = load_encounter(DUEL), load_encounter(DUEL, rules=[THIN_ARMOR])
    sent = [plain, thin, setup_of(plain), setup_of(thin), Scenario(setup_of(plain)), Scenario(setup_of(thin))]
    monkeypatch.setattr(Setup, "__reduce__", lambda self: pytest.fail("it was pickled"))
    tokens = [tokenize([each]) for each in sent]
    assert len(set(tokens)) == len(sent)
    assert tokens == [tokenize([each]) for each in sent]


def test_a_fight_is_fought_on_from_where_it_stands_and_left_alone():
    fight = load_encounter(DUEL).start(1)
    strike(fight, "Ayla", "Orc", attack=20, defense=1, damage=[7, 7])
    log = fight.log()
    simulation = simulate(fight, 400, seed=1)
    assert simulation.wins["party"].low > 0.70  # 65% from the start
    assert simulate(fight, 400, seed=1, jobs=2) == simulation
    comparison = compare(fight, THIN_ARMOR, fights=400, seed=1)
    assert comparison.baseline == simulation
    assert comparison.variants[0].change.wins["party"].value < 0
    assert (fight.log(), fight.round, fight.in_round) == (log, 1, True)


def test_a_finished_fight_has_its_winner():
    fight = load_encounter(DUEL).start(1)
    fight.do("leave", who="Orc")
    assert simulate(fight, 5).wins["party"].value == 1


@pytest.mark.parametrize("function", [simulate, compare])
@pytest.mark.parametrize(
    "wrong",
    [
        *({"encounter": each} for each in ("encounters/ambush", DUEL, None)),
        *({"fights": each} for each in ("10", 2.5)),
        *({"seed": each} for each in ("7", 1.5)),
        {"jobs": "2"},
        {"precision": "1%"},
        {"executor": 4},
    ],
)
def test_a_wrong_argument_is_named(function, wrong):
    arguments = {"encounter": load_encounter(DUEL), "fights": 1} | wrong
    with pytest.raises(RoundkeeperError, match=f"`{next(iter(wrong))}` must be"):
        function(arguments.pop("encounter"), *[THIN_ARMOR] * (function is compare), **arguments)


@pytest.mark.parametrize("sweep", ["rounding", {"rounding": "up"}, {"max_rounds": 3}, {5: [1]}, {"": [1]}])
def test_a_sweep_of_the_wrong_shape_is_shown_the_right_one(sweep):
    with pytest.raises(RoundkeeperError, match=r"as in \{"):
        compare(load_encounter(DUEL), sweep=sweep)


@pytest.mark.parametrize("layer", [5, None, ["fast-r"]])
def test_what_is_no_layer_is_refused(layer):
    with pytest.raises(RoundkeeperError, match="a ruleset's name or path belongs here"):
        compare(load_encounter(DUEL), layer)


@pytest.mark.parametrize("digits", [4_295, 5_000])
def test_a_seed_may_be_too_long(digits):
    encounter = load_encounter(DUEL)
    for seed in (10**digits, -(10**digits)):
        for use in (encounter.start, lambda seed: simulate(encounter, 1, seed=seed)):
            with pytest.raises(RoundkeeperError, match="this seed is too long"):
                use(seed)


def test_a_ruleset_does_what_its_name_would():
    name = "fast-r/critical-hits"
    ruleset, ours = load_ruleset(name), {"options": {"defense_penalty": -5}}
    encounter = load_encounter(DUEL, rules=[ours])
    assert compare(encounter, ruleset, fights=50, seed=1) == compare(encounter, name, fights=50, seed=1)
    # A file that is already there is not applied again, over what came after it.
    assert load_encounter(DUEL, rules=[ours, ruleset]).ruleset.options["defense_penalty"] == -5
    assert load_ruleset(ruleset, ours, "fast-r/bleeding").options["defense_penalty"] == -5
    assert load_ruleset(ruleset).name == ruleset.name
    fight = duel(ruleset, Ayla={"body": 5}, Orc={"body": 5})
    assert pickle.loads(pickle.dumps(load_encounter(DUEL | {"ruleset": ruleset}))).ruleset.name == fight.ruleset.name


def test_a_fight_that_fails_says_which_it_was_and_survives_pickling():
    failing = rule("Odd", when="attack_roll", then={"add": "1 / (2 - round)"}) | {"name": "Odd"}
    with pytest.raises(FailedFight) as raised:
        compare(load_encounter(DUEL), failing, fights=5, seed=3)
    failure = pickle.loads(pickle.dumps(raised.value))
    assert (failure.variant, str(failure)) == ("Odd", str(raised.value))
    with pytest.raises(RoundkeeperError) as again:
        load_encounter(DUEL, rules=[failing]).start(failure.seed).finish()
    assert again.value.message == failure.cause.message
