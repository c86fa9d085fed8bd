"""A ruleset, an encounter or an adventure as one file, and what a friend is shown of it."""

import pytest

from roundkeeper import Refused, load_encounter, load_ruleset
from roundkeeper.files import catalog
from roundkeeper.files.sharing import as_one_file, brought_by


@pytest.fixture
def campaign(write, tmp_path):
    write("mine/base.yaml", "extends: fast-r\noptions: {defense_penalty: -3}\nweapons: {Mace: {class: Large}}")
    write("mine/rules/a.yaml", "extends: ../base.yaml\noptions: {defense_penalty: -1}")
    write("mine/rules/b.yaml", "extends: ../base.yaml\nhouse_rules: {Keen: {when: damage_roll, then: {add: 2}}}")
    write("mine/house.yaml", "extends: [rules/a.yaml, rules/b.yaml, fast-r/critical-hits]")
    write("mine/party.csv", "Name,Role,Body,Melee,Weapons\n007,pc,20,5,Mace\n")
    write("mine/late.yaml", "Wolf: {body: 5, skills: {Melee: 2}, weapons: [Dagger]}")
    write(
        "mine/ford.yaml",
        """
        ruleset: house.yaml
        zones: [Bank, Ford]
        sides: {party: party.csv, foes: {Orc: {body: 12, weapons: [Mace]}}}
        script: [{do: join, side: foes, sheets: late.yaml}]
        """,
    )
    return tmp_path / "mine"


def test_an_encounter_as_one_file_is_the_same_fight_anywhere(campaign, tmp_path):
    shared = load_encounter(text=as_one_file(campaign / "ford.yaml"), folder=tmp_path)
    assert shared.start(3).finish() == load_encounter(campaign / "ford.yaml").start(3).finish()


def test_a_file_that_two_others_extend_still_applies_once(campaign, tmp_path):
    assert load_ruleset(text=as_one_file(campaign / "house.yaml"), folder=tmp_path).options["defense_penalty"] == -1


def test_an_adventure_goes_whole(tmp_path):
    text = as_one_file(catalog.find("adventures/old-mine"))
    assert ".yaml" not in text and load_encounter(text=text, folder=tmp_path).name == "The old mine"


def test_a_file_of_sheets_needs_no_packing(campaign):
    with pytest.raises(Refused, match="can be sent as it is"):
        as_one_file(campaign / "late.yaml")


def test_a_friend_sees_what_it_adds_and_what_it_replaces(campaign):
    brought = {each["name"]: each for each in brought_by(as_one_file(campaign / "ford.yaml"))}
    assert list(brought) == ["party", "foes", "defense penalty", "Keen", "Mace"]
    assert (brought["defense penalty"]["words"], brought["defense penalty"]["replaces"]) == ("-1", "-2")
    assert brought["Keen"]["replaces"] is None and "add 2" in brought["Keen"]["words"]
    assert "Large" in brought["Mace"]["words"] and "Large" not in brought["Mace"]["replaces"]
