"""FAST-R's options, sheets and tactics. Its rules are worked examples, under data/."""

import pytest

from roundkeeper import Refused, RoundkeeperError, load_encounter, load_ruleset, validate
from roundkeeper_fastr import status_columns, write_sheet

FIGHTER = {"role": "pc", "body": 20, "skills": {"Melee": 0}, "weapons": ["Mace"]}
MISS = {"attack": 1, "defense": 20}


def duel(ayla=(), rules=(), **options):
    sides = {"party": {"Ayla": FIGHTER | dict(ayla)}, "foes": {"Orc": FIGHTER}}
    return load_encounter({"ruleset": {"extends": "fast-r", "options": options, **dict(rules)}, "sides": sides}).start(
        1
    )


def strike(fight, **keys):
    """The event of the orc's attack on Ayla."""
    events = fight.do("attack", by="Orc", target="Ayla", force=True, **keys)
    return next(event for event in events if event.type == "attacked")


def body_of(sheet, *rules):
    fight = load_encounter({"ruleset": "fast-r", "sides": {"party": {"Ayla": sheet}}}, rules=rules).start(1)
    return fight["Ayla"].state["body"]


def test_the_shipped_weapons_have_their_classes_and_skills():
    ruleset = load_ruleset("fast-r")
    shipped = {
        name: (str(ruleset.damage_classes[weapon.damage_class]), weapon.skill)
        for name, weapon in ruleset.weapons.items()
    }
    assert shipped == {
        "Dagger": ("2d4", "Melee"),
        "Magic Missile": ("2d4", "Magic"),
        "Stunner": ("2d4", "Ranged"),
        "Mace": ("2d6", "Melee"),
        "Burning Hands": ("2d6", "Magic"),
        "Laser Pistol": ("2d6", "Ranged"),
        "Longsword": ("2d8", "Melee"),
        "Lightning Bolt": ("2d8", "Magic"),
        "Lightsaber": ("2d8", "Melee"),
        "Shotgun": ("2d10", "Ranged"),
    }


@pytest.mark.parametrize(
    ("options", "ayla", "totals"),
    [
        ({"defense_penalty": -3}, {}, [20, 17, 14]),
        ({"defense_penalty": 0}, {}, [20, 20, 20]),
        ({"untrained": -4}, {}, [16, 14, 12]),
        ({"defense_skills": ["Tumble"]}, {"skills": {"Tumble": 2, "Dodge": 9}}, [22, 20, 18]),
        ({"ranks": {"Trained": 4}}, {"skills": {"Dodge": "trained"}}, [24, 22, 20]),
        ({"ranks": {"Legend": 15}}, {"skills": {"Dodge": "Legend"}}, [35, 33, 31]),
    ],
)
def test_options_change_the_defense(options, ayla, totals):
    fight = duel(ayla, **options)
    assert [strike(fight, dice=MISS).defense.total for _ in totals] == totals


def test_ties_can_go_to_the_attacker():
    assert strike(duel(ties="attacker"), dice={"attack": 10, "defense": 10}).hit


def test_the_number_for_the_unaware_is_an_option():
    fight = duel(unaware_target=5)
    assert [strike(fight, unaware=True, dice={"attack": face}).hit for face in (4, 5)] == [False, True]


def test_explosions_can_be_turned_off():
    fight = duel(exploding_damage=False, rules={"damage_classes": {"Pinprick": "1d1"}})
    strike(fight, dice={"attack": 20, "defense": 1, "damage": [6, 6]})
    assert fight["Ayla"].pending == 12


def test_the_die_and_the_target_of_a_check_are_options():
    fight = duel(skill_die="3d6", check_target=11)
    events = fight.do("check", by="Ayla", skill="Melee", dice={"check": [3, 4, 4]})
    assert events[-1].outcome == "passes against 11"


def test_healing_follows_its_options():
    fight = duel({"body": 1, "max_body": 20, "fate_points": 1}, rest_days=3, care_days=2, surge_cost=1)
    ayla = fight["Ayla"]
    fight.do("rest", days=7)
    assert ayla.state["body"] == 3
    fight.do("rest", days=5, care=True)
    assert ayla.state["body"] == 5
    fight.do("surge", by="Ayla", dice={"healing": 4})
    assert (ayla.state["body"], ayla.counters["fate_points"]) == (9, 0)


def test_rules_can_tell_a_surge_from_rest():
    rules = {
        "Bed": {"when": "healing", "if": "healing.kind is rest", "then": {"multiply": 3}},
        "Knack": {"when": "skill_roll", "then": {"add": 1}},
    }
    fight = duel({"body": 1, "max_body": 20, "fate_points": 3}, rules={"house_rules": rules})
    fight.do("rest", days=2, expect={"Ayla.body": 4})
    fight.do("surge", by="Ayla", dice={"healing": 4})
    assert fight["Ayla"].state["body"] == 9


@pytest.mark.parametrize(
    ("height", "inches"),
    [
        *[(text, 70) for text in ("5'10\"", "5' 10''", "5’10”", "5'10", "5 ft 10 in", "5 Ft. 10 In.", "70 in", '70"')],
        *[(text, 70) for text in ("178 cm", "178cm", "1.78 m", "1,78 m", "1 m 78 cm", "5 feet, 10 inches")],
        *[(text, 60) for text in ("5 ft", "5'", "5\u00a0ft", "152.4 cm")],
        ("5.5 ft", 66),
    ],
)
def test_heights_are_read_as_typed(height, inches):
    assert body_of({"height": height}, {"options": {"body_from_height": "inches"}}) == inches


@pytest.mark.parametrize(
    ("height", "prose", "printed"), [("5 ft", 20, 30), ("5 ft 5 in", 20, 32), ("5 ft 6 in", 22, 33)]
)
def test_both_readings_of_body_from_height(height, prose, printed):
    assert body_of({"height": height}) == prose
    assert body_of({"height": height}, "fast-r/printed-body-formula") == printed


def test_body_from_height_is_rounded_as_the_ruleset_says():
    assert body_of({"height": "65 in"}, "fast-r/printed-body-formula", {"rounding": "up"}) == 33


@pytest.mark.parametrize(
    ("sheet", "severity", "words"),
    [
        ("height: 70", "error", "ambiguous"),
        ("height: 5.10", "error", "ambiguous"),
        ("height: tall", "error", "cannot read this height"),
        ("height: 3 in", "error", "gives no Body"),
        ("armor: 1", "error", "needs a `body`"),
        ("body: lots", "error", "lots"),
        ("max_body: lots", "error", "lots"),
        ("body: 9, skills: {Tumble: 2}, defends_with: Tumbel", "warning", "did you mean 'Tumble'"),
        ("body: 0", "error", "needs a `max_body`"),
        ("body: 9, max_body: 8", "error", "more than the max_body"),
        ("body: 9, skills: {Dodge: 4D}", "error", "whole number"),
        ("body: 9, tactics: {surge_below: often}", "error", "share of full Body"),
        ("body: 9, skills: {Melee: 1}, weapons: [{name: Pin, skill: Melee, damage: 2d1}]", "error", "explode"),
        ("body: 9, height: 5 ft", "warning", "max_body: 20"),
        ("body: 9, fate_points: 1, adventure_points: 2", "warning", "another name"),
    ],
)
def test_a_faulty_sheet_gets_one_finding_on_its_line(write, sheet, severity, words):
    (finding,) = validate(write("fight.yaml", f"ruleset: fast-r\nsides:\n  party:\n    Ayla: {{role: pc, {sheet}}}\n"))
    assert (finding.severity, finding.line) == (severity, 4)
    assert words in finding.message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("damage_classes: {Pinprick: 1d1}", "explode"),
        ("weapons: {Pin: {skill: Melee, damage: 1d1 + attacker.body}}", "explode"),
        ("weapons: {Pin: {skill: Melee, damage: 2d6max3}}", "explode"),
        ("options: {body_from_height: inchs / 3}", "inches"),
        ("options: {body_from_height: 2d6 + inches}", "not rolled"),
        ("options: {rest_days: 0}", "1"),
        ("options: {defense_penalty: 2}", "write -2"),
        ("options: {surge_below: 150%}", "share of full Body"),
    ],
)
def test_a_faulty_ruleset_gets_one_finding_on_its_line(write, line, words):
    (finding,) = validate(write("rules.yaml", f"extends: fast-r\n{line}\n"))
    assert finding.line == 2
    assert words in finding.message


def test_the_plugin_has_no_numbers_of_its_own():
    with pytest.raises(RoundkeeperError, match="needs the option 'skill_die'"):
        load_ruleset({"plugins": ["fast-r"]})


@pytest.mark.parametrize(
    ("verb", "keys", "message"),
    [
        ("move", {"by": "Orc"}, "Orc has already moved this round"),
        ("surge", {"by": "Ayla"}, "a Healing Surge costs 3 Fate Points, and Ayla has 2"),
        ("surge", {"by": "Ayla", "skill": "Grit"}, "a Healing Surge needs a skill that Ayla has: Melee"),
        (
            "attack",
            {"by": "Orc", "target": "Ayla", "force": True, "defend_with": "Parry"},
            "Ayla has defended with Dodge this round, and must keep to it",
        ),
    ],
)
def test_refusals_are_in_the_games_words(verb, keys, message):
    fight = duel({"fate_points": 2})
    fight.do("move", by="Orc")
    strike(fight, dice=MISS)
    with pytest.raises(Refused) as refusal:
        fight.do(verb, **keys)
    assert refusal.value.message == message


@pytest.mark.parametrize(
    ("tactics", "options", "first_body_that_does_not"),
    [
        ({"weapon": "first"}, {}, 7),
        ({}, {"surge_below": "1/2"}, 11),
        ({"surge_below": 12}, {}, 12),
        ({"surge_below": 0.25}, {}, 6),
        ({"surge_below": "75%"}, {}, 16),
        ({"surge_below": 99}, {}, 21),
    ],
)
def test_tactics_surge_below_their_threshold_with_the_best_skill(tactics, options, first_body_that_does_not):
    def first_action(body):
        ayla = {"body": body, "max_body": 21, "fate_points": 3, "skills": {"Melee": 1, "Grit": 5}, "tactics": tactics}
        return next(event for event in duel(ayla, **options).finish() if event.type in ("attacked", "healed"))

    assert first_action(first_body_that_does_not - 1).roll.terms[0].source == "Grit"
    assert first_action(first_body_that_does_not).type == "attacked"


def test_the_table_shows_the_next_defense():
    fight = duel({"skills": {"Parry": 4}})
    strike(fight, dice=MISS)
    strike(fight, dice=MISS)
    fight.do("move", by="Ayla")
    assert status_columns(fight, fight["Ayla"]) == {"Next defense": "Parry 4 (-4)", "Moved": "yes"}


def test_a_written_sheet_loads_again():
    fight = duel({"adventure_points": 4}, care_days=3)
    fight.do("gm", who="Ayla", then=[{"damage": 9}, {"spend": "fate_points"}])
    fight.do("rest", days=3)
    fight.do("rest", days=2, care=True)
    written = write_sheet(fight["Ayla"])
    assert written == {"body": 12, "max_body": 20, "spare_days": 1, "spare_care_days": 2, "adventure_points": 3}
    assert duel(written)["Ayla"].state == fight["Ayla"].state


def test_a_written_sheet_keeps_a_decree_at_0_body():
    fight = duel({"role": "minor"})
    fight.do("gm", who="Ayla", then=[{"damage": 99}, {"status": "unconscious"}])
    assert duel({"role": "minor"} | write_sheet(fight["Ayla"]))["Ayla"].status == "unconscious"
