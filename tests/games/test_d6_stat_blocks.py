"""D6 stat blocks as people paste them."""

from pathlib import Path

import pytest

from roundkeeper import load_ruleset
from roundkeeper.files.rosters.importing import import_bytes

THUG = {"attributes": {"Dexterity": "3D", "Strength": "2D+1"}, "skills": {"Blaster": "4D+2", "First Aid": "3D"}}


def read(text, rules="d6"):
    """The sheets, and each thing left out with its line."""
    imported = import_bytes(text.encode(), "pasted.txt", [rules])
    assert not imported.errors, imported.findings
    left_out = [found for found in imported.findings if found.message.startswith("left out")]
    return imported.sheets, [(found.line, found.message.partition(": ")[2]) for found in left_out]


def one(text):
    sheets, left_out = read(text)
    return sheets["Guard"], left_out


def test_a_whole_block():
    sheets, left_out = read((Path(__file__).parents[1] / "data/rosters/stat-block.txt").read_text())
    sheet = sheets["Dock Enforcer"]
    assert sheet["attributes"] == {"Dexterity": "3D", "Knowledge": "2D", "Perception": "2D+1", "Strength": "3D+2"}
    assert sheet["skills"].items() >= {"Blaster": "4D+2", "Dodge": "4D+1", "Search": "3D+1", "Brawling": "5D"}.items()
    assert [(each["name"], each["damage"]) for each in sheet["weapons"]] == [
        ("Blaster Pistol", "4D"),
        ("Cargo Hook", "attacker.attributes.Strength + 1D+1"),
    ]
    assert sheet["armor"] == {"physical": "1D", "energy": "0D+1"}
    assert left_out == [(10, "Character Points: 2"), (11, "comlink")]


@pytest.mark.parametrize(
    "text",
    [
        "Thug\nDEXTERITY 3D, blaster 4D+2\nSTRENGTH 2D+1, first aid 3D",
        "Thug. Dexterity 3D, blaster 4D+2, Strength 2D+1, first aid 3D.",
        "Name: Thug\r\n\r\nDEX: 3d\r\n\tBlaster: 4d + 2\r\n\r\nStr. 2D6+1\r\n\tFirst Aid: 3D\r\n",
        "Thug\nDEX 3D STR 2D+1\nSkills: blaster\n4D+2, first\naid 3D",
        "Thug\nDEX 3D, blaster 4D\n+2, STR 2D+\n1, first aid 3D",
        "Thug\nDexterity 3D (blaster 4D+2), Strength 2D+1 (first aid 3D)",
        "## **Thug**\n• **DEXTERITY**\u00a03D\n- Blaster – 4D+2\n• **STRENGTH** 2D+1\n- First aid 3D",
        "Thug\nDexterity 3D\ndodge’s for cowards\nBlaster (4D+2)\nStrength 2D+1\nFirst aid 3D",
    ],
)
def test_however_it_is_pasted(text):
    assert read(text)[0] == {"Thug": THUG}


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n\n-----\n\n"])
def test_several_blocks(between):
    blocks = [
        "Thug\nType: Human\nDEX 3D\nEquipment: knife,\nComlink",
        "Boss\nDEX 4D\nSpecial Abilities:\nRage: Strength 5D when angry\nMove: 10",
        "Guard. All stats 1D except: dodge 3D.",
        "Pilot: All stats 2D",
    ]
    sheets, _ = read(between.join(blocks))
    assert {name: sheet["attributes"]["Dexterity"] for name, sheet in sheets.items()} == (
        {"Thug": "3D", "Boss": "4D", "Guard": "1D", "Pilot": "2D"}
    )
    assert sheets["Boss"] == {"attributes": {"Dexterity": "4D"}}


def test_blocks_without_names_of_their_own_are_kept_apart():
    assert list(read("DEX 2D\n\nDEX 3D\n\nGuard\nDEX 1D\n\nGuard\nDEX 4D")[0]) == (
        ["Unnamed", "Unnamed (line 3)", "Guard", "Guard (line 8)"]
    )


def test_a_short_block_has_its_gear_unlabelled():
    sheets, left_out = read(
        "Trooper. All stats are 2D except: blaster 4D. Move: 10. Trooper armor (+2D physical,\n"
        "+1D energy, –1D Dexterity), blaster rifle (5D), search (3D)."
    )
    trooper = sheets["Trooper"]
    assert (trooper["attributes"]["Dexterity"], trooper["armor"]) == ("2D", {"physical": "2D", "energy": "1D"})
    assert trooper["weapons"] == [{"name": "Blaster Rifle", "damage": "5D"}]
    assert [text for _, text in left_out] == ["Trooper armor: -1D Dexterity", "search (3D)"]


@pytest.mark.parametrize(
    "skills",
    [
        "blaster 4D, blaster: heavy pistol 6D",
        "blaster 4D (heavy pistol 6D)",
        "blaster 4D, blaster (heavy pistols) 6D",
        "blaster 4D\n(s) heavy pistol 6D",
    ],
)
def test_a_specialization_is_the_skill_of_its_weapon(skills):
    sheets, _ = read(f"Kel\nDEX 3D\n{skills}\nEquipment: heavy pistol (5D)")
    assert sheets["Kel"]["skills"] == {"Blaster": "4D", "Heavy Pistol": "6D"}


def test_gear_that_only_looks_like_a_weapon_is_left_out():
    gear = ["scope (+1D search)", "stun baton (4D stun)", "1,000 credits", "medpac (first aid 2D)"]
    sheets, left_out = read(f"Kel\nDEX 3D, melee combat 4D\nGear: {', '.join(gear)}, vibroblade (STR+2; max 6D)")
    [blade] = sheets["Kel"]["weapons"]
    assert (blade["damage"], blade["skill"]) == ("attacker.attributes.Strength + 2", "Melee Combat")
    assert [text for _, text in left_out] == [*gear, "vibroblade: max 6D"]


def test_points_are_kept_where_the_rules_count_them():
    sheet = read("Kel\nDEX 3D\nFate Points: 1, Character Points 5", "d6/character-points")[0]["Kel"]
    assert (sheet["fate_points"], sheet["counters"]) == (1, {"character points": 5})


@pytest.mark.parametrize(
    "line", ["All skills 3D except: dodge 5D", "All skills are 3D, but dodge 5D.", "dodge 5D, all other skills 3D"]
)
def test_all_skills_is_every_skill_that_the_rules_know(line):
    skills = read(f"Guard\n{line}")[0]["Guard"]["skills"]
    assert skills.pop("Dodge") == "5D" and set(skills.values()) == {"3D"}
    assert {"Blaster", "Melee"} <= set(skills) <= load_ruleset("d6").skills


def test_words_that_the_rules_do_not_know_never_become_a_skill_in_silence():
    imported = import_bytes(b"Guard\nDEX 3D, dodge 4D\nwhen cornered 5D, LUCK 2D", "pasted.txt", ["d6"])
    [warning] = imported.findings
    assert warning.line == 3 and "do not know: When Cornered, Luck" in warning.message


@pytest.mark.parametrize("label", ["", "Equipment: ", "Equipment:\n"])
@pytest.mark.parametrize("rifle", ["Blaster rifle (5D)", "blaster rifle: 5D damage", "Blaster rifle, damage 5D"])
def test_armor_with_no_brackets_ends_with_its_line(label, rifle):
    sheets, left_out = read(f"Kel\nDEX 3D\n{label}Field armor: +2D physical, +1D energy, -1D Dexterity\n{rifle}")
    assert sheets["Kel"] == {
        "attributes": {"Dexterity": "3D"},
        "weapons": [{"name": "Blaster Rifle", "damage": "5D"}],
        "armor": {"physical": "2D", "energy": "1D"},
    }
    assert [text for _, text in left_out] == ["Field armor: -1D Dexterity"]


@pytest.mark.parametrize("pick", ["pick (damage +1D+2)", "pick (+1D+2 damage)", "pick: damage +1D+2", "knife (+1D+2)"])
def test_damage_that_starts_with_a_plus_adds_to_strength(pick):
    [weapon] = read(f"Miner\nSTR 3D\nEquipment: {pick}")[0]["Miner"]["weapons"]
    assert weapon["damage"] == "attacker.attributes.Strength + 1D+2"


@pytest.mark.parametrize(
    "gear", ["Equipment: helmet (+1D), vest (+2D)", "Armor: vest (2D), helmet (1D)", "helmet 2D, vest 2D"]
)
def test_the_best_armor_is_worn_and_the_other_is_named(gear):
    sheets, [(_, left_out)] = read(f"Kel\nDEX 3D\n{gear}")
    assert sheets["Kel"]["armor"] == "2D" and left_out.startswith("helmet")


def test_each_line_of_gear_is_an_item():
    sheets, _ = read("Kel\nDEX 3D\nEquipment:\nvibroblade STR+3D\n2 grenades (5D)\nblaster pistol: 4D")
    assert [weapon["name"] for weapon in sheets["Kel"]["weapons"]] == ["Vibroblade", "Grenade", "Blaster Pistol"]


def test_a_text_file_from_an_old_notepad_is_read():
    text = "Zoë\r\nDEX 3D, dodge 4D\r\nEquipment: vest (+1D physical, –1D Dexterity)"
    assert list(import_bytes(text.encode("cp1252"), "pasted.txt", ["d6"]).sheets) == ["Zoë"]


@pytest.mark.parametrize(("move", "speed"), [("10", None), ("6", None), ("10/12", None), ("20 meters", 2), ("0", 0)])
def test_move_becomes_a_speed_in_zones(move, speed):
    sheet, left_out = one(f"Guard\nDEX 3D, dodge 4D\nMove: {move}\n")
    assert (sheet.get("speed"), left_out) == (speed, [])


@pytest.mark.parametrize(
    ("gear", "uses"),
    [
        ("3 grenades (5D)", 3),
        ("four frag grenades (5D)", 4),
        ("a grenade (5D)", 1),
        ("grenade x3 (5D)", 3),
        ("grenades (3)", 3),
        ("grenade (5D, x3)", 3),
        ("2 thermal detonators (10D)", 2),
    ],
)
def test_grenades_are_counted(gear, uses):
    sheet, left_out = one(f"Guard\nDEX 3D, grenade 4D\nEquipment: {gear}\n")
    assert (sheet["weapons"][0]["uses"], left_out) == (uses, [])


def test_a_weapon_that_the_rules_do_not_know_shoots_unless_it_is_for_close_combat():
    sheet, _ = one("Guard\nDEX 3D\nEquipment: bowcaster (4D), lightsaber (5D), cargo hook (STR+1D)\n")
    assert [weapon.get("range") for weapon in sheet["weapons"]] == ["any", None, None]
