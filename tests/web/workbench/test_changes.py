"""The buttons that change more than one value: renames, rosters, a side's file, samples and tuned values."""

import pytest

from roundkeeper import load_encounter
from roundkeeper.files.loading import load_setup
from roundkeeper.files.yaml.editing import data_in
from roundkeeper.web.workbench import tuned_values
from support.workbench import OpenFile, errors, home, make

pytestmark = pytest.mark.usefixtures("folder")

PARTY = """# The Lantern Company

# Sam's
Ayla:  # the eldest
  role: pc
  body: 20
  # Never fights fair.

# Jo's
Bram: {role: pc, body: 20, tactics: {plan: [{do: pass, target: Ayla}]}}
"""
DUEL = """ruleset: [fast-r, fast-r/monsters]
sides:
  party:
    # Sam's
    Ayla: {role: pc, body: 20, skills: {Melee: Skilled}, weapons: [Mace]}  # the eldest
  foes:
    Boss:
      body: 30
      counters: {barrier: 3}
      skills: {Melee: 4}
      weapons: [{name: Axe, damage: 2d8, skill: Melee}]
    Dragon: {like: Dragon}
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Ayla Stone", "Zoë O'Neil"])
def test_a_heros_new_name_is_followed_in_encounters_and_adventures(folder, name):
    home("copy", reference="adventures/old-mine")
    gate = folder / "my-old-mine-gate.yaml"
    uses = """    Sniper: {like: Bandit, tactics: {target: Ayla}, notes: Hates Ayla}
script:
  - {do: attack, by: Ayla, target: Wolf, dice: {Ayla.attack: 1, defense: 20}, expect: {Ayla.body: 28}}
questions: {Unhurt: Ayla.body == 28 and not Ayla.fell}
"""
    gate.write_text(gate.read_text() + uses)
    page = OpenFile("my-old-mine-party.yaml")
    answer = page.rename("Ayla", to=name)
    assert answer["others"]["changed"] == [gate.name, "my-old-mine.yaml"]
    assert errors("my-old-mine.yaml") == []
    assert data_in((folder / "my-old-mine.yaml").read_text("utf-8"))["adventure"][3]["who"] == [name, "Bram", "Cora"]
    assert gate.read_text("utf-8").replace(name, "").count("Ayla") == 1 and "Hates Ayla" in gate.read_text("utf-8")
    # And back, as Undo or typing in the YAML would take it.
    page.edit(text=page.text.replace(name, "Ayla"))
    assert data_in(gate.read_text())["script"] == data_in("a:\n" + uses)["script"] and errors(gate) == []


def test_a_new_name_is_followed_in_the_other_heroes_plans():
    page = OpenFile("party.yaml", "ruleset: fast-r/helping\n" + PARTY.replace("do: pass", "do: assist"))
    page.rename("Ayla", to="Wren")
    assert "Ayla" not in page.text and "# Sam's\nWren:  # the eldest" in page.text


def test_a_rules_and_a_conditions_new_names_are_followed_here_and_in_encounters(folder):
    text = """extends: fast-r
conditions: {dazed: {}}
house_rules:
  Lucky: {when: damage_roll, optional: true, if: not target has dazed, then: {give: dazed, who: target}}
examples:
  - name: A dazed one
    sides: {a: {Al: {body: 9, weapons: [Mace]}}, b: {Bo: {body: 9}}}
    script: [{do: attack, by: Al, target: Bo, use: [Al.Lucky], dice: {Al.attack: 20, Bo.defense: 1, Al.damage: [1, 1]}}]
"""
    (folder / "ford.yaml").write_text("ruleset: luck.yaml\nsides: {a: {Al: {body: 9, conditions: [dazed]}}}")
    page = OpenFile("luck.yaml", text)
    page.rename("house_rules", "Lucky", to="Lucky Mk. 2")
    page.rename("conditions", "dazed", to="very dazed")
    renamed = text.replace("Lucky", "Lucky Mk. 2").replace("{dazed", "{very dazed").replace(": dazed", ": very dazed")
    assert data_in(page.text) == data_in(renamed.replace("not target has dazed", """'not target has "very dazed"'"""))
    assert "[very dazed]" in (folder / "ford.yaml").read_text()


def roster(page, text, **keys):
    return page.change("add_sheets", sheets=page.send("roster", content=text)["sheets"], **keys)


def test_comments_go_with_their_sheets():
    page = OpenFile("party.yaml", PARTY)
    roster(page, "Name,Body\nWren,9\nBram,8", only=True, is_party=True)
    assert page.text.split() == [
        "#",
        "The",
        "Lantern",
        "Company",
        "#",
        "Jo's",
        "Bram:",
        "{role:",
        "pc,",
        "body:",
        "8}",
        "Wren:",
        "{role:",
        "pc,",
        "body:",
        "9}",
    ]


def test_a_roster_without_roles_makes_heroes_in_the_placeholders_stead():
    page = OpenFile(make("party", "Lanterns", "fast-r"))
    roster(page, "Name,Body\nWren,9", is_party=True)
    assert page.data == {"ruleset": "fast-r", "Wren": {"role": "pc", "body": "9"}}
    page = OpenFile(make("encounter", "Ford", "fast-r"))
    page.data["sides"]["party"]["Hero"]["armor"] = "1"
    roster(page, "Name,Role,Body\nWren,pc,9\nMule,,5", side="party", is_party=True)
    roster(page, "Name,Body\nRat,2", side="foes")
    roles = {each.name: each.sheet.role for each in load_encounter(page.path).start().combatants}
    assert roles == {"Hero": "pc", "Wren": "pc", "Mule": "minor", "Rat": "minor"}


def test_a_sides_sheets_come_back_from_the_file_with_their_comments(folder):
    (folder / "party.yaml").write_text("Kes: {role: pc, body: 9}")
    OpenFile("duel.yaml", DUEL).change("take_sheets_from", side="party", file="party.yaml")
    assert load_encounter("duel.yaml").start().combatants[0].name == "Kes"
    (page := OpenFile("duel.yaml")).change("take_sheets_from", side="party")
    assert page.text == DUEL
    page = OpenFile("other.yaml", "ruleset: fast-r\nsides: {party: party.yaml}")
    assert page.change("take_sheets_from", side="party")["data"]["sides"] == {
        "party": {"Kes": {"role": "pc", "body": "9"}}
    }


def test_the_dragon_can_be_tried_under_a_ruleset_that_lacks_its_bestiary_and_kept_as_an_example():
    page = OpenFile(make("ruleset", "Mighty", "fast-r"))
    cast = page.send("cast", encounter="adventures/old-mine/lair")["samples"]
    sides = {cast[name]["side"]: {name: cast[name]["sheet"]} for name in ("Ayla", "Dragon")}
    steps = [{"do": "start_round", "dice": {"Ayla.check": "1"}}, {"do": "breathe", "by": "Dragon", "target": "Ayla"}]
    page.send("scratch", sides=sides, steps=steps, needs=[cast["Dragon"]["needs"]])
    fought = page.result("scratch")
    assert fought["example"]["script"][0]["expect"]["Ayla.conditions"] == ["frightened"]
    page.data["examples"] = [fought["example"]]
    assert page.change("define", needs=cast["Dragon"]["needs"])["saved"]
    assert [each["findings"] for each in page.result("examples")["examples"]] == [[]]


def test_a_foe_like_the_ghoul_has_its_trait():
    page = OpenFile(make("encounter", "Ford", "fast-r"))
    page.data["sides"]["foes"]["Rival"] = page.context["samples"]["Ghoul"]
    assert page.change("define", needs=page.context["needs"]["Ghoul"])["saved"]
    fight = load_encounter(page.path).start()
    fight.do("attack", by="Rival", target="Hero", dice={"attack": 20, "defense": 1, "damage": [5, 5], "check": 1})
    fight.do("end_round")
    assert "numbed" in fight["Hero"].conditions


def offered(page):
    return {each["key"]: each for each in tuned_values.offered(load_setup(page.path))}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("sides.foes.Boss.weapons.Axe.damage", "3d8", "2d8", "3d8"),
        ("sides.foes.Boss.barrier", 5, "barrier: 3", "barrier: 5"),
        ("sides.party.Ayla.skills.Melee", "Expert", "Skilled", "Expert"),
        ("sides.party.Ayla.weapons.Mace.damage", "3d6", "[Mace]", "[{name: Mace, damage: 3d6}]"),
        ("sides.foes.Dragon.skills.Dodge", "Basic", "{like: Dragon}", "{like: Dragon, skills: {Dodge: Basic}}"),
        ("weapons.Mace.class", "Heavy", "monsters]", "monsters, {weapons: {Mace: {class: Heavy}}}]"),
    ],
)
def test_use_writes_only_the_tuned_value(key, value, old, new):
    page = OpenFile("duel.yaml", DUEL)
    assert isinstance(value, int) or value in offered(page)[key]["values"].split(", ")
    page.change("use_tuned_value", key=key, value=value)
    assert data_in(page.text) == data_in(DUEL.replace(old, new)) and page.text.count("#") == 2


@pytest.mark.parametrize("is_its_own", [True, False])
def test_use_writes_a_tuned_value_of_a_house_rule(is_its_own):
    rule = "{house_rules: {Heavy blows: {when: damage_roll, then: {add: 1}}}}"
    OpenFile("blows.yaml", rule)
    page = OpenFile("duel.yaml", DUEL.replace("monsters]", f"monsters, {rule if is_its_own else 'blows.yaml'}]"))
    page.change("use_tuned_value", key="house_rules.Heavy blows.then.add", value=4)
    assert data_in(page.text)["ruleset"][-1] == data_in(rule.replace("add: 1", "add: 4"))


@pytest.mark.parametrize("written", ["dex: 12", "values: {dex: 12}"])
@pytest.mark.parametrize("key", ["dex", "values.dex"])
def test_a_tuned_value_of_a_sheet_stays_where_it_is_written(key, written):
    text = "ruleset: {extends: fast-r, values: {dex: 10}}\nsides:\n  foes: {Orc: {body: 5}}\n"
    text += f"  party:\n    Ayla: {{role: pc, body: 5, {written}}}\n"
    page = OpenFile("duel.yaml", text)
    page.change("use_tuned_value", key=f"sides.party.Ayla.{key}", value=15)
    assert data_in(page.text) == data_in(text.replace("12", "15"))


def test_use_reaches_an_adventures_fights_and_its_party_and_a_spreadsheet_is_not_offered(folder):
    home("copy", reference="adventures/old-mine")
    (folder / "rats.csv").write_text("Name,Body\nRat,2")
    gate = folder / "my-old-mine-gate.yaml"
    gate.write_text(gate.read_text() + "  rats: rats.csv\n")
    page = OpenFile("my-old-mine.yaml")
    assert not [key for key in offered(page) if "Rat" in key]
    for key, file in (("stages.3.sides.foes.Dragon.body", "lair"), ("sides.party.Cora.body", "party")):
        assert page.change("use_tuned_value", key=key, value=77)["others"]["changed"] == [f"my-old-mine-{file}.yaml"]
        assert "body: 77" in (folder / f"my-old-mine-{file}.yaml").read_text()


@pytest.mark.slow
def test_a_fifth_edition_party_and_encounter_begin_plain_and_offer_the_ready_made_sheets():
    party = OpenFile(make("party", "Lanterns", "5e"))
    assert party.data["Hero"].keys().isdisjoint(["traits", "actions", "attacks"])
    assert {"Hadra", "Pell", "Oswin", "Ysolde"} <= set(party.context["samples"])
    fight = OpenFile(make("encounter", "Cave", "5e", party=str(party.path)))
    assert fight.answer["findings"] == []
    party.change("add_sheets", sheets={"Wren": {"like": "Level 1 Cleric"}})
    fight.change("add_sheets", side="foes", sheets={"Goblin": {"like": "Goblin"}})
    assert [each.name for each in load_encounter(fight.path).start().combatants] == ["Wren", "Goblin"]
