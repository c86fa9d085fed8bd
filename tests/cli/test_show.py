import json

import pytest

from roundkeeper.files import catalog

GRIM = """
name: Grim
description: "[red]No[/red] mercy."
extends: fast-r
options: {defense_penalty: -3}
rounding: up
weapons:
  Dagger: {class: Medium}
  Mace: off
conditions: {dazed: {can_act: no}}
counters: {grit: 2}
house_rules:
  Stunning blow:
    description: A hard blow may daze.
    when: after_damage
    if: damage.taken >= 10
    once_per: round
    then:
      - {spend: grit, amount: 2, who: attacker}
      - {roll: 1d6, table: {5-6: {give: dazed, rounds: 1}}}
"""


def test_each_value_names_the_layers_that_set_it(cli, write):
    write("more.yaml", "options: {surge_cost: 1}")
    book = json.loads(cli("show", write("rules/grim.yaml", GRIM), "--rules", "more.yaml", "--json").out)
    assert [layer["name"] for layer in book["layers"]] == ["fast-r", "grim.yaml", "more.yaml"]
    options = {key: (option["value"], option["set_by"]) for key, option in book["options"].items()}
    assert options["defense_penalty"] == (-3, ["grim.yaml"])
    assert options["surge_cost"] == (1, ["more.yaml"])
    assert {skill: each["set_by"] for skill, each in book["ranged_skills"].items()} == {
        "Ranged": ["fast-r"],
        "Magic": ["fast-r"],
    }
    assert options["ties"] == ("defender", ["fast-r"])
    assert options["rounding"] == ("up", ["grim.yaml"])
    assert options["max_rounds"] == (100, [])
    assert book["weapons"]["Dagger"]["set_by"] == ["fast-r", "grim.yaml"]
    assert "Mace" not in book["weapons"]


def test_rules_are_told_in_words(cli, write):
    text = " ".join(cli("show", write("grim.yaml", GRIM)).out.replace("grim.yaml", "").split())
    assert "[red]No[/red] mercy." in text
    assert "Dagger Melee, 2d6 (Medium)" in text
    assert "dazed Cannot act." in text
    assert (
        "Stunning blow A hard blow may daze. After you take damage, once in a round, if the damage taken is at least "
        "10: take 2 from the attacker's grit, then roll 1d6 (on 5 to 6, you are now dazed until the end of the next "
        "round)."
    ) in text


def test_a_creatures_traits_are_put_in_words(cli):
    assert "Stoking: As a round starts, if you have no breath" in cli("show", "fast-r/monsters").out


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [file.name for file in catalog.shipped_files() if file.plugin is None and file.path.stem != "party"]
)
def test_every_shipped_file_can_be_shown(name, cli):
    result = cli("show", name)
    assert (result.code, result.err, "Options" in result.out) == (0, "", True)


def test_a_faulty_ruleset_is_reported_and_not_shown(cli, write):
    result = cli("show", write("grim.yaml", GRIM.replace("defense_penalty", "defence_penalty")))
    assert (result.code, result.out, "did you mean 'defense_penalty'" in result.err) == (1, "", True)
