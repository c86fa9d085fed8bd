"""D6 sheets as people write them on paper: short names, named parries, pips, and damage from Strength."""

import pytest

from roundkeeper import Refused, load_encounter, validate
from roundkeeper_d6 import write_sheet

SHORT = {
    "Dexterity": ["DEX", "dex", "Dex."],
    "Knowledge": ["KNO", "KNOW"],
    "Mechanical": ["MEC", "Mech"],
    "Perception": ["PER", "PERC"],
    "Strength": ["STR", "str"],
    "Technical": ["TEC", "TECH"],
}
CREATURES = {
    "Brute": {"attributes": {"Strength": "3D", "DEX": "4D"}},
    "Big Brute": {"like": "Brute", "attributes": {"STR": "4D"}},
    "Huge Brute": {"like": "Big Brute", "attributes": {"Strength": "6D"}},
}


def duel(ann, weapon="Fists", **rules):
    guard = {"attributes": {"Strength": "3D+1"}, "weapons": [weapon]}
    sides = {"crew": {"Ann": {"role": "pc", **ann}}, "foes": {"Guard": guard}}
    return load_encounter({"ruleset": {"extends": "d6", **rules}, "sides": sides}).start(1)


def struck(fight, **expect):
    expect = {key.replace("_", "."): value for key, value in expect.items()}
    fight.do("attack", by="Guard", target="Ann", force=True, dice={"attack": {"total": 90}}, expect=expect)


def findings(write, sheet, rules="d6"):
    return validate(write("fight.yaml", f"ruleset: {rules}\nsides:\n  party:\n    Ann: {{role: pc, {sheet}}}\n"))


@pytest.mark.parametrize(("full", "short"), [(full, short) for full in SHORT for short in SHORT[full]])
def test_a_short_name_is_its_attribute_on_a_sheet_in_a_check_and_in_a_formula(write, full, short):
    assert findings(write, f"attributes: {{{short}: 5D}}") == []
    key = short.rstrip(".")
    rule = {"when": "check", "then": {"add": f"self.attributes.{key} + self.skills.{key}"}}
    for written, rolled in ((short, full), (full, short)):
        fight = duel({"attributes": {written: "5D"}}, house_rules={"Thrice": rule})
        assert fight.ruleset.warnings == []
        fight.do("check", by="Ann", skill=rolled, force=True, expect={"check.dice": "15D"})


def test_a_paper_sheet_soaks_and_parries_with_its_own_dice():
    ann = {"attributes": {"DEX": "3D", "STR": "5D"}, "skills": {"Brawling": "6D", "Brawling Parry": "5D"}}
    struck(duel(ann), defense_base="5D", armor_dice="5D")


def test_options_may_name_an_attribute_in_short():
    options = {"soak_attribute": "TECH", "other_skills": "kno"}
    fight = duel({"attributes": {"Technical": "5D", "Knowledge": "4D"}}, options=options)
    struck(fight, defense_base="4D", armor_dice="5D")


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [
        ("Fists", "Brawling Parry"),
        ("Knife", "melee parry"),
        ("Revolver", "Dodge"),
        ({"name": "Club", "skill": "Melee", "damage": "4D"}, "melee parry"),
        ({"name": "Axe", "skill": "Melee Combat", "damage": "4D", "defended_by": "parry"}, "melee parry"),
        ({"name": "Whip", "skill": "Melee", "damage": "4D", "defended_by": "Dodge"}, "Dodge"),
        ({"name": "Sabre", "skill": "Fencing", "damage": "4D", "defended_by": "Parry"}, "Parry"),
    ],
)
def test_a_parry_named_for_a_skill_meets_weapons_of_that_skill(weapon, skill):
    skills = {"Dodge": "3D", "Parry": "4D", "Brawling Parry": "5D", "melee parry": "6D"}
    struck(duel({"skills": skills}, weapon), defense_skill=skill, defense_base=skills[skill])


@pytest.mark.parametrize(
    ("sheet", "strength"),
    [
        ({"like": "Brute", "attributes": {"str": "5D"}}, "5D"),
        ({"like": "Big Brute"}, "4D"),
        ({"like": "Huge Brute"}, "6D"),
    ],
)
def test_a_sheet_overrides_its_creature_however_each_spells_it_and_is_written_out_once(sheet, strength):
    fight = duel(sheet, creatures=CREATURES)
    assert write_sheet(fight, fight["Ann"])["attributes"] == {"Strength": strength, "Dexterity": "4D"}
    struck(fight, armor_dice=strength)


@pytest.mark.parametrize(
    ("sheet", "severity", "words"),
    [
        ("attributes: {STR: 3D, Strength: 4D}", "warning", "Strength is given twice, as 'STR' and as 'Strength'"),
        ("like: Street Tough, attributes: {Strength: 3D, STR: 4D}", "warning", "given twice"),
        ("attributes: {Luck: 3D}", "warning", "add it to the option `attributes`"),
        ("attributes: {Physique: 3D}", "warning", "not one of the game's attributes"),
        ("skills: {STR: 3D}", "warning", "is an attribute"),
        ("skills: {Brawling Pary: 3D}", "warning", "did you mean 'Brawling Parry'"),
        ("attributes: {Strength: 12}", "error", "12 pips are 4D, so write 4D"),
        ("skills: {Dodge: 13}", "error", "13 pips are 4D+1"),
        ("attributes: {Strength: 3}", "error", "such as 3D; if you counted in pips, 3 pips are 1D"),
        ("attributes: {Strength: 3+2}", "error", "such as 1D or 3D+2"),
        ("spare_days: 3651", "warning", "limit of 3,650 days"),
        ("skills: {Axe: 3D}, weapons: [{name: Axe, damage: Strenght+1D}]", "error", "attributes.Strength'"),
        ("skills: {Axe: 3D}, weapons: [{name: Axe, damage: ST+1D}]", "error", "unknown fact 'ST'"),
    ],
)
def test_a_slip_gets_one_finding_on_its_line(write, sheet, severity, words):
    (finding,) = findings(write, sheet, "d6/bestiary")
    assert (finding.severity, finding.line) == (severity, 4)
    assert words in finding.message


def test_an_attribute_that_an_option_rolls_is_known(write):
    assert findings(write, "attributes: {Grit: 3D}", "{extends: d6, options: {soak_attribute: Grit}}") == []


def test_a_short_name_that_fits_two_attributes_is_neither(write):
    rules = "{extends: d6, options: {attributes: [Dexterity, Strength, Technical, Perception, Persona]}}"
    assert findings(write, "attributes: {PERC: 3D}", rules) == []
    assert [finding.severity for finding in findings(write, "attributes: {PER: 3D}", rules)] == ["warning"]


def test_another_name_must_be_for_an_attribute(write):
    (finding,) = findings(write, "", "{extends: d6, options: {attribute_names: {Might: Strenght}}}")
    assert (finding.severity, "did you mean 'Strength'" in finding.message) == ("error", True)


@pytest.mark.parametrize(
    ("damage", "dice"),
    [("STR+3D+1", "6D+2"), ("Strength+1D", "4D+1"), ("str + 2D", "5D+1"), ("STR", "3D+1"), ("DEX+2", "2D+2")],
)
def test_a_weapons_damage_may_name_the_wielders_attribute(damage, dice):
    ann = {"attributes": {"Strength": "9D", "Dexterity": "1D"}}
    struck(duel(ann, {"name": "Axe", "damage": damage}), damage_dice=dice)
    struck(duel(ann, "Axe", weapons={"Axe": {"damage": damage}}), damage_dice=dice)


@pytest.mark.parametrize("formula", ["STR", "self.STR"])
def test_a_house_rule_must_say_whose_attribute(write, formula):
    (finding,) = validate(
        write("r.yaml", f"extends: d6\nhouse_rules: {{R: {{when: armor, then: {{add: {formula}}}}}}}")
    )
    assert "self.attributes.Strength" in finding.message


def test_spare_days_past_the_limit_refuse_a_rest():
    fight = duel({"wounds": "wounded", "attributes": {"Strength": "0D+5"}, "spare_days": 10**12})
    with pytest.raises(Refused, match="past the limit of 3,650 days"):
        fight.do("rest", days=1)


def test_a_long_period_of_rest_may_leave_more_days_to_spare():
    fight = duel({"wounds": "wounded"}, options={"rest": {"wounded": {"days": 9_000}}})
    for _ in range(2):
        fight.do("rest", days=3_650)
    assert write_sheet(fight, fight["Ann"])["spare_days"] == 7_300


def test_no_other_count_makes_work():
    most = 10**12 - 9
    ann = {"wounds": "mortally wounded", "stuns": most, "first_aid_tries": most, "dying_rounds": most}
    fight = duel(ann, options={"stun_rounds": most})
    fight.do("gm", who="Guard", then={"damage": 1})
    fight.do("first_aid", by="Guard", target="Ann")
    fight.do("end_round", expect={"Ann.status": "dead"})
    fight.do("rest", days=3_650, expect={"Guard.stuns": 0})
