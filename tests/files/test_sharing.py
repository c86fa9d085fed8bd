"""A ruleset, an encounter or an adventure as one file, and what a friend is shown of it."""

import pytest

from roundkeeper import Refused, RoundkeeperError, load_encounter, load_ruleset
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_examples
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


SIDES = "sides: {party: {Ayla: {role: pc, like: Imp}}, foes: {Orc: {like: Imp}}}\n"
IMP = "creatures:\n  Imp: {skills: {Melee: 2}, weapons: [Claw]}\n  Bat: {description: Small}\n"
CLAW = "weapons: {Claw: {damage: 1d6, skill: Melee}}\n"
BODIES = IMP.replace(": {skills", ": {body: 9, skills").replace("{descr", "{body: 1, descr")


@pytest.mark.parametrize(
    "rules",
    [
        f"game: {{roll: 1d20, against: 10, health: [hp]}}\ncounters: {{hp: 9}}\n{CLAW}{IMP}",
        f"extends: fast-r\ncreatures_on_demand: true\n{CLAW}{BODIES}",
    ],
    ids=["a game that goes by its file's name", "a bestiary that is read on demand"],
)
def test_rules_of_ones_own_go_whole(write, tmp_path, rules):
    ruleset, fight = write("mine/rules.yaml", rules), write("mine/fight.yaml", f"ruleset: rules.yaml\n{SIDES}")
    shared = load_encounter(text=as_one_file(fight), folder=tmp_path)
    assert shared.start(3).finish() == load_encounter(fight).start(3).finish()
    assert {"Imp", "Bat"} <= {each["name"] for each in brought_by(as_one_file(ruleset))}


def test_names_that_look_like_numbers_stay_as_they_were_written(write):
    fight = write(
        "rooms.yaml",
        """
        ruleset: fast-r
        zones: [1.1, 1.10, 010]
        at: {party: 1.10}
        sides: {party: {007: {role: pc, body: 010}}, foes: {Orc: {body: 9}}}
        script: [{do: move, by: 007, to: 010}]
        """,
    )
    assert "007 moves to 010" in load_encounter(text=as_one_file(fight)).start(1).log()


def test_a_roster_that_joins_between_fights_goes_with_the_adventure(campaign, write):
    write("mine/help.csv", "Name,Body\nDov,7\n")
    road = write("mine/road.yaml", "adventure: [ford.yaml, {do: join, side: party, sheets: help.csv}, ford.yaml]")
    assert "Dov" in as_one_file(road)


def test_house_rules_for_any_game_can_be_shared_and_looked_at(write):
    path = write("keen.yaml", "house_rules: {Keen: {description: Hit harder., when: damage_roll, then: {add: 2}}}")
    assert [(each["name"], each["words"]) for each in brought_by(as_one_file(path))] == [("Keen", "Hit harder.")]


def test_a_friend_sees_the_settings_too():
    brought = brought_by("extends: fast-r\nrounding: up\ntactics: {target: weakest}")
    assert [(each["name"], each["words"]) for each in brought] == [("rounding", "up"), ("target", "weakest")]


def test_a_refusal_gives_the_error_and_not_a_warning_above_it(write):
    path = write("f.yaml", "sides: {a: {Al: {body: 9, weapons: [Mace]}}, b: {Bo: {body: 9, like: X}}}\nruleset: fast-r")
    with pytest.raises(RoundkeeperError) as raised:
        as_one_file(path)
    assert raised.value.findings[0].severity == "warning" and "unknown creature 'X'" in raised.value.message


@pytest.mark.parametrize("text", ["hello: there", "house_rules: {A: {when: atack}}", "values: {a: 1, a: 2}"])
def test_a_faulty_file_is_not_passed_on_because_it_names_no_game(write, text):
    with pytest.raises(RoundkeeperError):
        brought_by(text)
    with pytest.raises(RoundkeeperError):
        as_one_file(write("faulty.yaml", text))


def test_a_rulesets_examples_take_their_rosters_along(campaign, write, tmp_path):
    example = "{name: A, sides: {party: party.csv}, script: [{do: join, side: foes, sheets: late.yaml}]}"
    write("mine/tried.yaml", f"extends: base.yaml\nexamples: [{example}]")
    write("friend/tried.yaml", as_one_file(campaign / "tried.yaml"))
    (shared,) = load_examples(tmp_path / "friend/tried.yaml")
    assert list(shared.all_members) == ["007", "Wolf"]
