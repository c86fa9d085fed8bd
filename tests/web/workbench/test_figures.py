"""The figures beside a file are the command line's, and the practice fight says why."""

import json

import pytest

from roundkeeper import compare, load_encounter, simulate
from support.bench import D20_FILES
from support.workbench import DUEL, MIGHTY, OpenFile, make

pytestmark = pytest.mark.usefixtures("folder")

ROSTERS = {
    "fast-r": "Name\tRole\tBody\tMelee\tWeapons\nWren\tpc\t24\t7\tMace",
    "d6": "Name,Role,Strength,Blaster,Weapons\nWren,pc,3D,6D,Blaster Pistol",
    "twenty.yaml": "Name;Role;Hit points;Melee;Weapons\nWren;pc;24;7;Longsword",
}


def as_sent(data):
    return json.loads(json.dumps(data))


def test_an_encounters_figures_are_those_of_simulate():
    page = OpenFile("duel.yaml", DUEL)
    page.send("measure", fights="300")
    assert (
        page.result("measure")["figures"]["wins"] == simulate(load_encounter(page.path), 300, seed=1).as_dict()["wins"]
    )


@pytest.mark.slow
@pytest.mark.parametrize("base", ROSTERS)
def test_a_new_rule_is_measured_as_by_compare_and_tried_with_a_new_party(folder, base):
    plugins = [str(folder / "d20.py")] * (base == "twenty.yaml")
    for name, text in D20_FILES.items() if plugins else ():
        (folder / name).write_text(text, encoding="utf-8")
    party = OpenFile(make("party", "Lanterns", base, plugins=plugins), plugins=plugins)
    assert set(party.data["Hero"]) <= {field["key"] for field in party.context["forms"]["sheet.sheet"]["fields"]}
    party.change("add_sheets", sheets=party.send("roster", content=ROSTERS[base])["sheets"])
    ford = make("encounter", "Ford", base, party.path.name, plugins)
    page = OpenFile(make("ruleset", "Mighty", base, plugins=plugins), plugins=plugins)
    page.send("measure", encounter=ford.name, fights="40")
    shown = as_sent(page.result("measure")["figures"])
    expected = as_sent(compare(load_encounter(ford, plugins=plugins), page.path, fights=40, seed=1).as_dict())
    assert (shown["baseline"], shown["variants"][0]["change"]) == (
        expected["baseline"],
        expected["variants"][0]["change"],
    )

    sides = {
        each["side"]: {name: each["sheet"]} for name, each in page.send("cast", encounter=ford.name)["samples"].items()
    }
    dice = {"attack": "t30" if base == "d6" else "20"} | ({"defense": "1"} if base == "fast-r" else {})
    page.send(
        "scratch", sides=sides, steps=[{"do": "attack", "by": "Wren", "target": "Rival", "dice": dice, "force": True}]
    )
    assert [(each["rule"], each["fired"]) for each in page.result("scratch")["played"][0]["considered"]] == [
        ("Mighty", True)
    ]


@pytest.mark.slow
def test_a_tuned_value_gives_the_chance_that_was_asked_for():
    page = OpenFile("duel.yaml", DUEL)
    page.send("measure", fights="1")
    page.send("tune", key="sides.foes.Orc.body", values="4, 26, 300", chance="45%")
    found = page.result("tune")["figures"]
    assert found["value"] == 26
    page.change("use_tuned_value", key=found["key"], value=found["value"])
    assert page.text == DUEL.replace("body: 12", "body: 26")
    assert (
        abs(
            simulate(load_encounter(page.path), 400, seed=1).as_dict()["wins"]["party"]["value"]
            - found["chance"]["value"]
        )
        < 0.08
    )


def test_the_practice_fight_says_why_and_its_example_fails_when_the_rule_changes():
    page = OpenFile("mighty.yaml", MIGHTY)
    cast = page.send("cast", encounter="encounters/ambush")["samples"]
    sides = {cast[name]["side"]: {name: cast[name]["sheet"]} for name in ("Ayla", "Chief")}

    def played(**dice):
        step = {"do": "attack", "by": "Ayla", "target": "Chief", "dice": {"defense": "5"} | dice}
        page.send("scratch", sides=sides, steps=[step])
        return page.result("scratch")["played"][0]

    assert "margin is less than 10 (it is 6)" in played(attack="5")["considered"][0]["reason"]
    assert "21" in played(attack="21")["refused"][0]["message"]
    assert "Chief will take 9" in str(played(attack="9", damage="3 4 5")["lines"])
    page.edit(data=page.data | {"examples": [page.result("scratch")["example"]]})
    assert page.result("examples")["examples"][0]["findings"] == []
    page.edit(text=page.text.replace("add: 1d6", "add: 1d6 + 1"))
    assert page.result("examples")["examples"][0]["findings"]


def test_a_whole_file_is_measured_in_an_encounter_that_uses_it_already(folder):
    page = OpenFile("mighty.yaml", "extends: fast-r\nhouse_rules: {Feeble: {when: damage_roll, then: {add: -4}}}")
    (folder / "plain.yaml").write_text(DUEL)
    (folder / "using.yaml").write_text(DUEL.replace("fast-r", "mighty.yaml"))
    found = []
    for encounter in ("plain.yaml", "using.yaml"):
        page.send("measure", encounter=encounter, fights="50")
        figures = page.result("measure")["figures"]
        found.append((figures["baseline"]["wins"], figures["variants"][0]["change"]))
    assert found[0] == found[1]
