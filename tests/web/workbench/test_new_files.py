"""New files and copies have the rules that were chosen, and work."""

import os

import pytest

from roundkeeper import load_encounter, simulate
from roundkeeper.files import catalog
from roundkeeper.web.home.folder import own_files
from support.workbench import OpenFile, errors, home, make

pytestmark = pytest.mark.usefixtures("folder")

MINE = """name: Mine
extends: fast-r
weapons: {Harpoon: {class: Large, skill: Melee}, Bite: {damage: 1, skill: Melee}}
creatures: {Goblin: {body: 99, weapons: [Bite]}}
house_rules: {Fury: {when: damage_roll, then: {add: 2}}}
"""


def assert_the_goblin_is_mine(page):
    page.data["sides"]["foes"] = {"Goblin": {"like": "Goblin"}, "Orc": {"like": "Orc"}}
    assert page.edit(data=page.data)["saved"]
    goblin = load_encounter(page.path).start()["Goblin"].sheet
    assert goblin.fields == {"body": 99, "weapons": ["Bite"]}
    assert goblin.weapons[0].damage_class is None


def test_the_stock_bestiary_never_changes_the_gms_own_creature(folder):
    (folder / "mine.yaml").write_text(MINE)
    assert_the_goblin_is_mine(page := OpenFile(make("encounter", "Ford", "mine.yaml")))
    del page.data["sides"]["foes"]["Orc"]
    page.change("switch_layer", key="ruleset", layer="fast-r/bestiary", on=False)
    assert page.data["ruleset"] == ["mine.yaml"]
    page.change("switch_layer", key="ruleset", layer="fast-r/bestiary", on=True)
    assert_the_goblin_is_mine(page)


def test_a_party_is_edited_under_its_rules_and_takes_them_to_its_encounters(folder):
    (folder / "mine.yaml").write_text(MINE)
    page = OpenFile(make("party", "Lanterns", "mine.yaml"))
    page.data["Hero"]["weapons"] = ["Harpoon"]
    assert page.edit(data=page.data)["saved"]
    for base in (page.context["base"], "fast-r"):
        assert "Mine" in load_encounter(make("encounter", "Ford", base, "lanterns.yaml")).ruleset.name
    crew = OpenFile(make("party", "Crew", "d6-classic"))
    for base in (crew.context["base"], "d6"):
        assert load_encounter(make("encounter", "Bar", base, "crew.yaml")).ruleset.options["wild_die"]


def test_only_fitting_parties_are_offered(folder):
    (folder / "mine.yaml").write_text(MINE)
    (folder / "other.yaml").write_text(MINE.replace("Fury", "Rage"))
    for base in ("fast-r", "mine.yaml", "other.yaml", "d6"):
        make("party", f"of {base.removesuffix('.yaml')}", base)
    (folder / "old.yaml").write_text("Kes: {role: pc, body: 9, skills: {Melee: 1}, weapons: [Harpoon]}")
    (folder / "crew.csv").write_text("Name,Role,Blaster,Weapons\nWren,pc,4D,Blaster Pistol")

    def offered(base):
        return {file["reference"] for file in home("parties", base=base)["parties"]}

    assert offered("mine.yaml") == {"of-fast-r.yaml", "of-mine.yaml", "old.yaml"}
    assert offered("d6-classic") == {"of-d6.yaml", "crew.csv"}
    assert (
        "cannot play" in home("new", what="encounter", name="A", base="d6", party="old.yaml")["refused"][0]["message"]
    )
    page = OpenFile(make("encounter", "Ford", "fast-r"))
    assert [file["reference"] for file in page.context["parties"]] == ["of-fast-r.yaml"]


def test_a_new_adventure_is_under_the_chosen_rules_though_no_encounter_was(folder):
    (folder / "mine.yaml").write_text(MINE)
    assert "Mine" in load_encounter(make("adventure", "A long day", "mine.yaml")).ruleset.name


@pytest.mark.slow
def test_a_copy_of_any_shipped_file_works_and_touches_no_earlier_copy(folder):
    names = [name for name in catalog.shipped() if name.startswith(("adventures/", "encounters/")) or "/" not in name]
    for name in [*names, "adventures/old-mine", "fast-r/monsters"]:
        before = {path: path.read_bytes() for path in folder.iterdir()}
        assert errors(home("copy", reference=name)["added"]) == []
        assert before.items() < {path: path.read_bytes() for path in folder.iterdir()}.items()
    ours, theirs = (simulate(load_encounter(each), 5, seed=1) for each in ("my-old-mine-2.yaml", "adventures/old-mine"))
    assert ours.as_dict()["stages"] == theirs.as_dict()["stages"]


def test_every_one_of_500_files_is_listed_with_the_latest_first(folder):
    for number in range(500):
        (path := folder / f"a{number}.yaml").write_text("extends: fast-r")
        os.utime(path, (number, number))
    (folder / "zoo").mkdir()
    (folder / "zoo/tonight.yaml").write_text("ruleset: fast-r\nsides: {}")
    files = own_files()
    assert len(files) == 501 and (files[0]["reference"], files[0]["kind"]) == ("zoo/tonight.yaml", "encounter")
