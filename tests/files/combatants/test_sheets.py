"""Sheets, creatures, counts and sides from files."""

import pytest

from roundkeeper import load_encounter, validate
from support.written_files import FOES, HERO, RULES, assert_found, saved

pytestmark = pytest.mark.usefixtures("cli")

GOBLINS = FOES.replace(
    "fast-r",
    """
  extends: fast-r
  counters: {ammo: 6}
  conditions: {wet: {}}
  tags: [minion]
  creatures:
    Goblin: {body: 9, fate_points: 1, skills: {Melee: 1, Dodge: 2}, weapons: [Dagger], tactics: {target: first}}
    Boss: {like: goblin, role: major}""",
)


def test_a_count_numbers_copies_that_suffer_apart():
    fight = load_encounter(saved(GOBLINS + "    Imp: {like: Goblin, count: 3}")).start(1)
    fight.do("gm", who="imp 2", then={"damage": 4})
    assert {each.name: each.state["body"] for each in fight.combatants[1:]} == {"Imp 1": 9, "Imp 2": 5, "Imp 3": 9}


def test_a_sheet_goes_over_its_creature():
    text = "    Chief: {like: Boss, skills: {melee: Expert}, weapons: [Mace], counters: {ammo: 2, Fate Points: 5}}"
    chief = load_encounter(saved(GOBLINS + text)).start(1)["Chief"]
    assert (chief.sheet.role, dict(chief.sheet.skills)) == ("major", {"Melee": 9, "Dodge": 2})
    assert ([weapon.name for weapon in chief.sheet.weapons], chief.sheet.tactics["target"]) == (["Mace"], "first")
    assert (chief.counters["ammo"], chief.counters["fate_points"]) == (2, 5)


def test_a_weapon_written_in_place_starts_from_the_rulesets():
    text = "    Orc: {body: 1, weapons: [{name: mace, class: Heavy}, {name: Hook, damage: 3}]}"
    weapons = load_encounter(saved(FOES + text)).start(1)["Orc"].sheet.weapons
    assert [(weapon.skill, weapon.damage_class) for weapon in weapons] == [("Melee", "Heavy"), ("Hook", None)]


@pytest.mark.parametrize(
    ("armor", "value"), [("chain", 3), ("2", 2), ("none", 0), ("off", 0), ("{fire: 4}", 4), ("{cold: 4}", 0)]
)
def test_armor(armor, value):
    text = f"    Orc: {{body: 1, armor: {armor}, skills: {{T: 1}}, weapons: [{{name: T, damage: 1, type: Fire}}]}}"
    sheet = load_encounter(saved(FOES + text)).start(1)["Orc"].sheet
    assert sheet.armor(sheet.weapons[0]) == value


def test_a_side_comes_from_a_file_beside_the_encounter():
    saved(f"format: 1\nanchors: [&hero {HERO}]\nArmorer: *hero\nCount: *hero", "night/heroes/party.yaml")
    path = saved("ruleset: fast-r\nsides: {party: heroes/party.yaml}", "night/fight.yaml")
    assert [each.name for each in load_encounter(path).start(1).combatants] == ["Armorer", "Count"]
    assert validate("night") == []


@pytest.mark.parametrize(
    ("party", "line", "words"),
    [
        ("Bo: {body: 1}\nCy: {body: 1, armor: Chian}", 2, "'Chain'"),
        ("role: pc\nbody: 20\nskills: {Melee: 1}", 1, "a name belongs here"),
        ("Bo: {body: 1", 1, "not valid YAML"),
    ],
)
def test_a_mistake_in_a_file_of_sheets_is_placed_there(party, line, words):
    saved(party, "party.yaml")
    (found,) = validate(saved(FOES + "    party.yaml\nscript: [{do: pass, by: Bo}]"))
    assert (found.file, found.line) == ("party.yaml", line)
    assert words in found.message


@pytest.mark.parametrize(
    ("sheets", "words"),
    [
        ("Orc: {→bdy: 3, →skils: {Melee: 3}, weapons: [Mace]}", ["'body'", "'skills'"]),
        ("Orc: {like: →Gobiln, weapons: [Mace]}", ["'Goblin'"]),
        ("Orc: {like: Goblin, weapons: [→Mase], tactics: {weapon: Mace}}", ["'Mace'"]),
        ("Orc: {like: Goblin, tactics: {target: →weakst, weapon: →Mace}}", ["'weakest'", "Dagger"]),
        ("Orc: {like: Goblin, skills: {Melee: →Expret}}", ["'Expert'"]),
        ("Orc: {like: Goblin, weapons: [Dagger, →{name: Dagger, class: Heavy}]}", ["two different weapons"]),
        ("Orc: {like: Goblin, weapons: [→{class: Heavy}]}", ["needs a `name`"]),
        ("Orc: {body: 1, armor: →-2}", ["below 0"]),
        ("Orc: {body: 1, count: →0}", ["at least 1"]),
        ("Orc: {body: 1, count: →1d4}", ["whole number"]),
        ("Orc: {body: 1, tags: [→minoin], counters: {→amo: 1}, conditions: [→wett]}", ["'minion'", "'ammo'", "'wet'"]),
        ("Orc: {body: 1, fate_points: 1, counters: {→fate_points: 2}}", ["twice"]),
        ("Orc: {body: 1, count: 2}\n    →orc 2: {body: 1}", ["already taken"]),
        ("→AYLA: {body: 1}", ["in party"]),
        ("→Target: {body: 1}", ["reserved"]),
        ("Orc: {body: 1}\n  →None: {Imp: {body: 1}}", ["no side has won"]),
        ("Orc:\n    →body: 1\n    role: major", ["indented under it"]),
        ("Orc:\n      body: 1\n    →skills: {Melee: 1}", ["indented under it"]),
        ("Orc:\n      body: 1\n      weapons: →Mace, Dagger", ["in [ ]"]),
        ("→nobody.yaml", ["not found"]),
        ("→fast-r", ["is a ruleset"]),
    ],
)
def test_a_mistake_on_a_sheet(sheets, words):
    assert_found(f"{GOBLINS}    {sheets}", *words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FOES + "    Orc: {body: 1, skills: {→Doge: 1, Cooking: 1}}", "'Dodge'"),
        (FOES + "    Orc: {body: 1, weapons: [→Mace]}", "untrained in Melee"),
        (FOES + "    Orc: {height: 6 ft, body: →3}", "max_body"),
        (FOES + "    Orc: {body: 1, tags: [→undead]}", "does nothing"),
        (FOES + "    Orc:\n      body: 1\n      skills:\n        →armor: 2", "indent it less"),
        ("ruleset: fast-r\n→sides: {a: {Orc: {body: 1}}}", "role"),
        (RULES + "creatures: {→Shade: {role: major}}", "needs a `body`"),
    ],
)
def test_a_probable_slip_is_a_warning(text, words):
    assert_found(text, words, severity="warning")


def test_a_circle_of_creatures_is_told_once():
    assert_found(RULES + "creatures: {A: {like: →B}, B: {like: A}}", "B -> A -> B")


@pytest.mark.parametrize(
    ("keys", "full"), [("counters: {ammo: 2}", 6), ("counters: {ammo: 9}", 9), ("resets_to: {ammo: 1}", 1)]
)
def test_reset_gives_the_larger_starting_value(keys, full):
    fight = load_encounter(saved(f"{GOBLINS}    Orc: {{body: 1, {keys}}}")).start(1)
    fight.do("gm", who="Orc", then=[{"spend": "ammo"}, {"reset": "ammo"}])
    assert fight["Orc"].counters["ammo"] == full


def test_a_rulesets_counter_may_be_a_key_of_a_sheet():
    rules = {"extends": "d6/character-points", "creatures": {"Ace": {"Character Points": 3}}}
    sheets = {
        "A": {"character points": 5},
        "B": {"like": "Ace"},
        "C": {"like": "Ace", "counters": {"character points": 1}},
    }
    fight = load_encounter({"ruleset": rules, "sides": {"crew": sheets}}).start()
    assert [each.counters["character points"] for each in fight] == [5, 3, 1]
