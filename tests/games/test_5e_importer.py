import json
import re
import textwrap
from pathlib import Path

import pytest
import yaml

from roundkeeper import load_encounter, simulate
from roundkeeper.files.rosters.importing import import_bytes

DATA = Path(__file__).parents[1] / "data/5e"
OLD, NEW = ((DATA / f"bog-warden-{year}.txt").read_text(encoding="utf-8") for year in (2014, 2024))
TOP = OLD.partition("Friend of Frogs")[0]
CUDGEL = "Cudgel. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) bludgeoning damage"
NEWT = {
    "name": "Cinder Newt",
    "size": "Small",
    "type": "elemental",
    "armor_class": [{"type": "natural", "value": 12}],
    "hit_points": 9,
    "speed": {"walk": "20 ft.", "fly": "60 ft."},
    "challenge_rating": 0.25,
    "dexterity": 14,
    "proficiencies": [{"value": 4, "proficiency": {"name": "Saving Throw: DEX"}}],
    "damage_immunities": ["fire"],
    "condition_immunities": [{"name": "Prone"}],
    "actions": [
        {"name": "Nip", "desc": "Melee Attack Roll: +4, reach 5 ft. Hit: 4 (1d4 + 2) Piercing damage"},
        {
            "name": "Sparks",
            "desc": "Dexterity Saving Throw: DC 11, one creature within 30 feet. Failure: 7 (2d6) Fire damage.",
            "usage": {"type": "per day", "times": 2},
        },
        {"name": "Spellcasting", "desc": "It casts one of these:", "spellcasting": {"spells": [{"name": "Glow"}]}},
    ],
}


def imported(text, rules=("5e",)):
    result = import_bytes(text.encode(), "pasted.txt", rules)
    return result.sheets, [finding.message for finding in result.findings]


def warden(*lines):
    return imported(TOP + "\n".join(lines))[0]["Bog Warden"]


def fight_with(sheet, **hero):
    hero = {"role": "pc", "hp": 60, "ac": 12, "weapons": ["Mace"]} | hero
    sheet = sheet | {"traits": sheet.get("traits", {}) | {"First": {"when": "initiative", "then": {"add": 99}}}}
    return load_encounter({"ruleset": "5e", "sides": {"party": {"Ayla": hero}, "foes": {"Warden": sheet}}}).start(1)


@pytest.mark.parametrize(
    "slip",
    ["6 8 (", "C 1 3", "lass 1 4", "AC 1 4", "Str 1 8", "1 8 (+4)", "1 0 ft", "3 0 ft", "1 5-foot", "1 1 (",
     "8d1 0", "2 4)"],
)  # fmt: skip
def test_a_number_that_a_pdf_split_is_read_whole(slip):
    whole = re.sub(r"(?<=\d) (?=\d)", "", slip)
    assert whole in OLD + NEW
    for text in (OLD, NEW):
        assert imported(text.replace(whole, slip)) == imported(text)


@pytest.mark.parametrize("slip", ["Resistences", "Resistanses", "Resitances"])
def test_a_misspelt_label_is_read_as_it_was_meant(slip):
    for text in (OLD, NEW.replace("Resistances", "Gear Cudgel\nResistances")):
        assert imported(text.replace("Resistances", slip)) == imported(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (NEW.replace("HP 68", "HP 6B"), "no hit points that can be read"),
        (NEW.replace("AC 14", "AC 1A"), "no armor class that can be read"),
        (NEW.replace("DC 13", "DC 1B"), "Marsh Gas"),
        (NEW.replace("+6,", "+1O,"), ": Cudgel"),
        (json.dumps(NEWT | {"hit_points": True}), "`hit_points` has true where a whole number belongs"),
        (json.dumps(NEWT | {"dexterity": 2.5}), "`dexterity` has 2.5"),
        (json.dumps(NEWT | {"armor_class": 12.5}), "`armor_class` has 12.5"),
        (TOP + "Actions\n" + CUDGEL + ". The target is knocked prone" * 5000, "over 500 phrases"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_named_and_never_guessed(text, words):
    assert words in " ".join(imported(text)[1])


def test_both_layouts_are_one_creature_and_name_what_is_left_out():
    sheets, said = imported(OLD)
    assert imported(NEW, rules=()) == (sheets, said)
    assert said == ["Bog Warden keeps as text, for the GM to play: Friend of Frogs"]
    sheet = sheets["Bog Warden"]
    assert sheet["not_played"] == {"Friend of Frogs": "Frogs do as the warden asks."}
    assert (sheet["hp"], sheet["ac"], sheet["dex"], sheet["skills"]) == (68, 14, 9, {"Cudgel": 6, "Con save": 5})
    assert (sheet["resistant"], sheet["immune"], sheet["attacks"]) == (["cold"], ["poisoned"], ["Cudgel", "Cudgel"])
    fight = fight_with(sheet, resistant=["poison"])
    fight.do("marsh gas", by="Warden", target="Ayla", dice={"marsh gas": [4] * 6, "check": 13})
    assert fight["Ayla"].counters["hp"] == 60 - 24 // 2 // 2


@pytest.mark.parametrize(
    "mangled",
    [
        "\ufeff" + OLD.replace("\n", "\r\n\r\n").replace(" ", "\u00a0"),
        "\n".join(part for line in OLD.splitlines() for part in textwrap.wrap(line, 31)),
        OLD.replace("Bog Warden", "BOG WARDEN").replace("Actions", "12\nA CTIONS").replace("bludgeon", "bludg-\neon"),
        OLD.replace("STR DEX CON INT WIS CHA\n18 (+4) 9 (−1) 16", "STR\n18 (+4)\nDEX\n9\n(−1)\nCON\n16"),
        "> ## "
        + OLD.replace("\n", "\n> ").replace("Cudgel.", "***Cudgel.***").replace("Hit Points", "- **Hit Points**"),
        NEW.replace(" +4 +4 Dex ", "\t+4\t+4\nD ex\t").replace("AC 14 ", "AC\n14\n"),
    ],
    ids=["saved oddly", "a narrow column", "a PDF", "a web page", "markdown", "a table"],
)
def test_a_block_reads_the_same_however_it_was_pasted(mangled):
    assert imported(mangled)[0] == imported(OLD)[0]


def test_json_is_read_and_one_bad_monster_does_not_stop_the_rest():
    huge = NEWT | {"name": "Huge", "hit_points": 10**15}
    monsters = [NEWT | {"name": "Wisp", "hit_points": None}, 7, NEWT | {"name": "Odd", "actions": 3}, huge, NEWT]
    sheets, said = imported(json.dumps(monsters, indent=1), rules=())
    (newt,) = sheets.values()
    assert (newt["description"], newt["speed"], newt["immune"]) == ("Small elemental; CR 1/4", 2, ["fire", "prone"])
    assert newt["skills"] == {"Nip": 4, "Dex save": 4}
    assert (newt["actions"]["sparks"]["uses"], newt["actions"]["sparks"]["refresh"]) == (2, "day")
    assert newt["not_played"] == {"Spellcasting": "It casts one of these: Glow"}
    for cause in ("Wisp is not imported, because it has no hit points", "entry 2", "its `actions`", "Huge is not"):
        assert any(cause in message for message in said), cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"spells": [{"name": "Glow"}]}', "this JSON has no monsters"),
        ('[{"name": "Newt",\n "hit_points": }]', "this JSON is broken at line 2"),
        (OLD.replace("Hit Points 68 (8d10 + 24)\n", ""), "Bog Warden is not imported, because it has no hit points"),
        (NEW.replace("AC 14 Initiative −1 (9)\n", ""), "it has no armor class"),
    ],
    ids=["other JSON", "broken JSON", "no hit points", "no armor class"],
)
def test_bad_input_names_its_cause(cli, write, text, cause):
    result = cli("import", write("bad.txt", text))
    assert result.both.count("error:") == 1 and cause in result.both and "nothing was imported" in result.both


@pytest.mark.parametrize(
    ("words", "attacks"),
    [
        ("makes three attacks: one with its cudgel and two with its claws.", ["Cudgel", "Claw", "Claw"]),
        ("makes two Claw attacks or one Cudgel attack.", [["Claw", "Claw"], ["Cudgel"]]),
        ("makes two attacks, using Claw or Cudgel in any combination.", ["any", "any"]),
        ("makes two Claw attacks. It can replace one attack with a Cudgel attack.", [["Claw"] * 2, ["Claw", "Cudgel"]]),
        ("attacks as the mood takes it.", None),
    ],
)
def test_multiattack(words, attacks):
    sheet = warden("Actions", f"Multiattack. The warden {words}", CUDGEL + ".", CUDGEL.replace("Cudgel", "Claw") + ".")
    assert sheet.get("attacks") == attacks and ("not_played" in sheet) == (attacks is None)


@pytest.mark.parametrize(
    "rider",
    [
        ". If the target is a creature, it must succeed on a DC 12 Strength saving throw or be knocked prone.",
        ". If the target is a Medium or smaller creature, it has the Prone condition.",
    ],
)
def test_a_hit_deals_its_extra_damage_and_its_rider(rider):
    sheet = warden("Actions", f"{CUDGEL} plus 2 (1d4) cold damage{rider}")
    fight = fight_with(sheet, skills={"Str save": -20}, vulnerable=["cold"])
    fight.do("attack", by="Warden", target="Ayla", dice={"attack": 10, "damage": 3, "extra_damage": 2})
    assert "not_played" not in sheet and fight["Ayla"].counters["hp"] == 60 - 7 - 4
    assert "prone" in fight["Ayla"].conditions


def test_a_condition_whose_end_is_not_understood_is_left_to_the_gm():
    rider = ", and the target must succeed on a DC 12 Wisdom saving throw or be stunned until a frog croaks."
    sheet = warden("Actions", CUDGEL + rider)
    assert "traits" not in sheet and sheet["not_played"]["part of Cudgel"].endswith("a frog croaks.")


def test_a_limited_resistance_is_not_taken_for_a_whole_one():
    line = "Damage Resistances cold; piercing and slashing from nonmagical attacks; fire while wet"
    sheet = imported(OLD.replace("Damage Resistances cold", line))[0]["Bog Warden"]
    assert sheet["resistant"] == ["cold", {"to": ["piercing", "slashing"], "unless": ["magical"]}]
    assert sheet["not_played"]["Resistance"] == "fire while wet"


def test_common_traits_and_legendary_actions_are_played():
    sheet = warden(
        "Regeneration. The warden regains 5 hit points at the start of its turn.",
        "Magic Resistance. The warden has advantage on saving throws against spells and other magical effects.",
        "Legendary Resistance (2/Day). If the warden fails a saving throw, it can choose to succeed instead.",
        "Actions",
        CUDGEL + ".",
        "Legendary Actions",
        "The warden can take 2 legendary actions.",
        "Swat. The warden makes one cudgel attack.",
        "Sulk (Costs 2 Actions). The warden sinks into the mud.",
    )
    assert sheet["counters"] == {"legendary resistance": 2, "legendary actions": 2}
    assert "magic resistance" in sheet["tags"] and list(sheet["not_played"]) == ["Sulk (legendary action)"]
    sides = {"party": {"Ayla": {"role": "pc", "hp": 900, "count": 3}}, "foes": {"Warden": sheet}}
    figures = simulate(load_encounter({"ruleset": "5e", "max_rounds": 5, "sides": sides}), 5, seed=1)
    # One attack in its turn and two in the turns of others, and two more if it does not go first.
    assert 15 * 5 - 2 * 5 <= figures.attacks <= 17 * 5
    fight = fight_with(sheet)
    fight.do("gm", who="Warden", then={"damage": 20})
    fight.do("pass", by="Warden")
    assert fight["Warden"].counters["hp"] == 68 - 20 + 5


def test_undead_fortitude_and_parry_work_in_a_fight():
    sheet = warden(
        "Stubborn. If damage reduces the warden to 0 hit points, it must make a Constitution saving throw with a DC of "
        "5 + the damage taken, unless the damage is radiant or from a critical hit. On a success, the warden drops to "
        "1 hit point instead.",
        "Reactions",
        "Parry. The warden adds 2 to its AC against one melee attack that would hit it.",
    )
    fight = fight_with(sheet | {"hp": 3}, attacks=2)
    fight.do("pass", by="Warden")
    fight.do("attack", by="Ayla", target="Warden", dice={"attack": 13}, use=["Warden.Parry"])
    assert fight["Warden"].counters["hp"] == 3
    fight.do("attack", by="Ayla", target="Warden", dice={"attack": 19, "damage": 6, "Warden.check": 6})
    assert (fight["Warden"].status, fight["Warden"].counters["hp"]) == ("active", 1)


def test_every_figure_says_what_it_leaves_out(cli, write):
    write("warden.txt", OLD)
    cli("import", "warden.txt", "--rules", "5e", "--bestiary", "--output", "bog.yaml")
    assert list(yaml.safe_load(Path("bog.yaml").read_text(encoding="utf-8"))) == ["extends", "creatures"]
    sides = {"party": {"Ayla": {"role": "pc", "hp": 20}}, "foes": {"Warden": {"like": "Bog Warden", "count": 2}}}
    write("fight.yaml", json.dumps({"ruleset": "bog.yaml", "sides": sides}))
    said = "the figures leave out what Warden has only as text: Friend of Frogs"
    for command in (["simulate", "--report", "report.html"], ["compare", "--sweep", "sides.party.Ayla.hp=5,9"]):
        assert cli(*command, "fight.yaml", "--fights", 2).both.count(said) == 1
    assert "Friend of Frogs" in Path("report.html").read_text(encoding="utf-8")
    assert said in cli("play", "fight.yaml", input="odds 2\n").both


def test_a_legendary_action_that_must_wait_a_round_is_taken_once_in_it():
    sheet = warden(
        "Legendary Actions",
        "Belch. Constitution Saving Throw: DC 99, one creature within 30 feet. Failure: 10 Poison damage. "
        "Failure or Success: The warden can't take this action again until the start of its next turn.",
    )
    fight = fight_with(sheet, count=3, weapons=[])
    fight.do("pass", by="Warden")
    for number in (1, 2, 3):
        fight.do("pass", by=f"Ayla {number}", use=["Warden.Belch"] if number == 1 else [])
    assert "not_played" not in sheet and sheet["traits"]["Belch"]["once_per"] == "round"
    assert sum(fight[f"Ayla {number}"].counters["hp"] for number in (1, 2, 3)) == 170


def test_a_grapple_has_its_escape_dc():
    held = ", and the target is grappled (escape DC 15). Until this grapple ends, the target is restrained."
    fight = fight_with(sheet := warden("Actions", CUDGEL + held))
    fight.do("attack", by="Warden", target="Ayla", dice={"attack": 10})
    assert set(fight["Ayla"].conditions) == {"grappled", "restrained"} and "not_played" not in sheet
    fight.do("escape", by="Ayla", target="Warden", dice={"check": 15})
    assert not fight["Ayla"].conditions


def test_a_bonus_action_leaves_the_action_free():
    spit = "Spit. Dexterity Saving Throw: DC 99, one creature within 30 feet. Failure: 3 Acid damage."
    fight = fight_with(warden("Actions", CUDGEL + ".", "Bonus Actions", spit))
    fight.do("bonus spit", by="Warden", target="Ayla")
    fight.do("attack", by="Warden", target="Ayla", dice={"attack": 10, "damage": 1})
    assert fight["Ayla"].counters["hp"] == 60 - 3 - 5


@pytest.mark.parametrize(
    ("printed", "homemade"),
    [
        (" (Recharge 5–6).", ". (Recharge 5–6)"),
        ("(Recharge 5–6)", "[Recharge 5–6]"),
        ("Recharge 5–6", "Recharges on a 5 or 6"),
        ("Constitution saving throw", "Con save"),
        ("Actions", "Action"),
        ("8d10", "8D10"),
    ],
)
def test_a_homemade_block_is_the_same_creature(printed, homemade):
    assert printed in OLD and imported(OLD.replace(printed, homemade)) == imported(OLD)


def test_an_action_is_never_played_without_its_limit():
    gas = imported(OLD.replace("Recharge 5–6", "2/Short Rest"))[0]["Bog Warden"]["actions"]["marsh gas"]
    assert (gas["uses"], gas["refresh"]) == (2, "rest")
    sheet = imported(OLD.replace("Recharge 5–6", "1/Week"))[0]["Bog Warden"]
    assert "actions" not in sheet and "Marsh Gas (1/Week)" in sheet["not_played"]


@pytest.mark.parametrize("speed", ["60", "60'", "20, fly 60 (hover)"])
def test_a_speed_with_no_unit_is_in_feet(speed):
    assert imported(OLD.replace("30 ft., swim 30 ft.", speed))[0]["Bog Warden"]["speed"] == 2


@pytest.mark.parametrize(
    ("printed", "slip"), [("30 ft., swim 30 ft.", "18 m"), ("Saving Throws", "Defensive Rolls"), ("Con +5", "Cno +5")]
)
def test_what_cannot_be_read_among_the_numbers_is_named(printed, slip):
    assert slip in str(imported(OLD.replace(printed, slip))[0]["Bog Warden"]["not_played"])


@pytest.mark.parametrize(("dice", "zone"), [("1d4", "Hall"), ("2d6 + 6", "Door")])
def test_a_monster_whose_shots_are_far_weaker_closes_in(dice, zone):
    sling = f"Sling. Ranged Weapon Attack: +6 to hit, range 30/120 ft., one target. Hit: 3 ({dice}) bludgeoning damage."
    sides = {
        "party": {"Post": {"hp": 99, "ac": 10, "speed": 0}},
        "foes": {"Warden": warden("Actions", sling, f"{CUDGEL}.")},
    }
    fight = load_encounter({"ruleset": "5e", "max_rounds": 1, "zones": ["Hall", "Door"], "sides": sides}).start(seed=1)
    fight.finish()
    assert fight["Warden"].zone.name == zone


def test_json_between_lines_of_backticks():
    assert imported(f"```json\n{json.dumps(NEWT)}\n```\n")[0] == imported(json.dumps(NEWT))[0] != {}


def test_a_roster_with_a_save_written_out_and_a_modifier_for_a_score():
    result = import_bytes(b"Name,HP,STR,Dexterity Save\nAl,9,+3,4\n", "party.csv", ["5e"])
    assert result.sheets["Al"]["skills"] == {"Dex save": 4}
    assert ["write the score" in each.message for each in result.findings] == [True]
