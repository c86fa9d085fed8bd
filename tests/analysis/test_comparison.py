import json

import pytest

from roundkeeper import RoundkeeperError, compare, load_encounter, simulate
from roundkeeper.analysis.estimates import margin
from roundkeeper.analysis.reports import sentences
from support.fights_to_measure import DEAD_RULE, DUEL, SKIRMISH, THIN_ARMOR, rule


@pytest.fixture
def duel(write):
    return write("duel.yaml", json.dumps(DUEL))


def numbers(data):
    if isinstance(data, dict | list):
        return [number for inner in (data.values() if isinstance(data, dict) else data) for number in numbers(inner)]
    return [data]


@pytest.mark.slow
def test_thin_armor_costs_the_party_and_pairing_saves_two_thirds_of_the_fights():
    comparison = compare(load_encounter(SKIRMISH), THIN_ARMOR, fights=1_500, seed=1)
    baseline, (variant,) = comparison.baseline, comparison.variants
    before, after, change = baseline.wins["party"], variant.wins["party"], variant.change.wins["party"]
    for estimate, known in ((before, 0.549), (after, 0.412), (change, -0.137)):
        assert estimate.value == pytest.approx(known, abs=1.6 * margin(estimate))
    assert change.value == pytest.approx(after.value - before.value)
    assert margin(change) ** 2 < (margin(before) ** 2 + margin(after) ** 2) / 3
    assert sentences.findings([baseline, variant])[0].startswith("Thin armor: wins for party fall from 5")


@pytest.mark.parametrize("same", ["fast-r", "copy.yaml", "--sweep=options.defense_penalty=-2"])
def test_a_ruleset_compared_with_itself_shows_exactly_no_change(cli, duel, write, same):
    write("copy.yaml", "name: Ours\nextends: fast-r")
    data = json.loads(cli("compare", duel, same, "-n", 50, "--json").out)
    (variant,) = data["variants"]
    assert set(numbers(variant["change"])) == {0}
    assert variant["change"].keys() >= {"fights", "attacks", "wins", "mutual_defeat", "unfinished", "rounds"}
    assert variant["wins"] == data["baseline"]["wins"]
    assert "no difference shown" in cli("compare", duel, same, "-n", 50).out


def test_other_rules_that_changed_no_fight_are_not_called_the_same():
    comparison = compare(load_encounter(DUEL), DEAD_RULE, fights=100, seed=1)
    value, low, high = comparison.variants[0].change.wins["party"]
    assert low < value == 0 < high
    assert sentences.findings([comparison.baseline, *comparison.variants]) == [
        "variant 1: no difference shown in wins for party; they could be 2.7 points lower or 2.7 higher."
    ]


def test_each_side_of_a_comparison_is_what_simulate_gives():
    comparison = compare(load_encounter(DUEL), THIN_ARMOR, DEAD_RULE, fights=250, seed=4)
    assert comparison.baseline == simulate(load_encounter(DUEL), 250, seed=4)
    alone = simulate(load_encounter(DUEL, rules=[THIN_ARMOR]), 250, seed=4)
    assert comparison.variants[0].combatants == alone.combatants
    assert comparison.variants[0].change.rules["Thin armor"]["times"].value == alone.rules["Thin armor"]["times"].value


def test_rules_go_under_the_baseline_and_the_variants_alike(cli, duel, write):
    thin, late = write("thin.yaml", json.dumps(THIN_ARMOR)), write("late.yaml", json.dumps(DEAD_RULE))
    data = json.loads(cli("compare", duel, late, "--rules", thin, "-n", 20, "--json").out)
    assert list(data["baseline"]["rules"]) == ["Thin armor"]
    assert list(data["variants"][0]["rules"]) == ["Thin armor", "Late rally"]


def test_precision_is_that_of_the_change():
    comparison = compare(load_encounter(DUEL), THIN_ARMOR, seed=1, precision=0.025)
    assert margin(comparison.variants[0].change.wins["party"]) <= 0.025 < margin(comparison.baseline.wins["party"])


def test_a_sweep_tries_each_value(cli, write):
    skirmish = write("skirmish.yaml", json.dumps(SKIRMISH))
    flags = "--sweep", "Options.Defense Penalty=0, −2,-6", "-n", 100, "--seed", 1
    variants = json.loads(cli("compare", skirmish, *flags, "--json").out)["variants"]
    assert [each["name"].partition("=")[2] for each in variants] == ["0", "-2", "-6"]
    longer, same, shorter = (each["change"]["rounds"]["value"] for each in variants)
    assert longer > same == 0 > shorter


@pytest.mark.parametrize(
    "sweep",
    [
        "damage_classes.Large=2d8,max(1d20, 30)",
        "options.exploding_damage=true,no",
        "options.defense_skills=[Dodge, Parry],[Shield]",
        "weapons.Longsword.class=Large,Heavy",
        "max_rounds=100,2",
    ],
)
def test_a_sweep_takes_any_kind_of_value(cli, duel, sweep):
    data = json.loads(cli("compare", duel, "--sweep", sweep, "-n", 40, "--seed", 1, "--json").out)
    assert [each["change"]["attacks"] != 0 for each in data["variants"]] == [False, True]


def test_a_sweep_reaches_into_a_house_rule_of_each_ruleset():
    edge = rule("St. Ivo", when="attack_roll", if_="self.role is pc", then=[{"add": 1}])
    sweep = {"house_rules.st. ivo.then.1.add": [-30, 30]}
    variants = compare(load_encounter(DUEL), edge, sweep=sweep, fights=20, seed=1).variants
    assert [each.combatants["Ayla"]["hit_rate"].value for each in variants] == [0, 1]
    assert all(0 < each.combatants["Orc"]["hit_rate"].value < 1 for each in variants)


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ("options.defense_penality=1", "did you mean 'defense_penalty'"),
        ("weapons.Longswrd.class=Heavy", "did you mean 'Longsword'"),
        ("weapons.Longsword.clas=Heavy", "did you mean 'class'"),
        ("options.defense_penalty=lots", "cannot sweep options.defense_penalty=lots"),
        ("options.defense_penalty.more=1", "single value"),
        ("sides.foes.Ork.body=1", "did you mean 'Orc'"),
    ],
)
def test_a_mistaken_sweep_is_refused(cli, duel, sweep, message):
    done = cli("compare", duel, "--sweep", sweep)
    assert (done.code, done.out) == (1, "")
    assert message in done.err


@pytest.mark.parametrize("flags", [[], ["--sweep", "options.ties"], ["--sweep", "max_rounds=1,,2"]])
def test_nothing_to_compare_is_wrong_usage(cli, duel, flags):
    assert cli("compare", duel, *flags).code == 2


def test_too_many_variants_are_refused_before_any_is_read():
    with pytest.raises(RoundkeeperError, match="limit of 200"):
        compare(load_encounter(DUEL), sweep={"max_rounds": range(1, 10**6)})


@pytest.mark.parametrize(
    ("key", "value", "sheet"),
    [
        ("body", 9, {"body": 9}),
        ("COUNT", 2, {"count": 2}),
        ("skills.melee", 9, {"skills": {"Melee": 9, "Dodge": 3}}),
        ("weapons.Mace.damage", "3d6", {"weapons": [{"name": "Mace", "damage": "3d6"}]}),
        ("fate points", 6, {"fate_points": 6}),
    ],
)
def test_a_sweep_over_a_sheet_is_the_encounter_with_that_sheet(key, value, sheet):
    edited = DUEL | {"sides": DUEL["sides"] | {"foes": {"Orc": DUEL["sides"]["foes"]["Orc"] | sheet}}}
    swept = compare(load_encounter(DUEL), sweep={f"sides.foes.orc.{key}": [value]}, fights=30, seed=1)
    as_a_variant = compare(load_encounter(DUEL), load_encounter(edited), fights=30, seed=1)
    assert swept.variants[0].change == as_a_variant.variants[0].change
    assert swept.variants[0].combatants == simulate(load_encounter(edited), 30, seed=1).combatants
    assert swept.variants[0].combatants != swept.baseline.combatants


def test_more_of_a_creature_does_not_repeat_its_tactics(cli, write):
    done = cli("compare", write("s.yaml", json.dumps(SKIRMISH)), "--sweep", "sides.foes.Goblin.count=1..3", "-n", 5)
    assert done.out.count("attack with Mace") == 1


def test_an_encounter_without_the_players_side_is_no_variant(cli, duel):
    done = cli("compare", duel, "encounters/cantina")
    assert done.code == 1 and "call the players' side party in both" in done.err
