"""Rules, formulas and reasons in the words that players read."""

import re

import pytest

from roundkeeper import Refused
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules
from roundkeeper.files.rules.rulebook import handout, in_words
from roundkeeper.houserules.effects.catalog import DETAILS, EFFECTS
from roundkeeper.houserules.wording import plan_step_in_words
from support.house_fights import hit, own, reasons, ruleset, start

# Braces, underscores, signs, paths, calls, dice modifiers, and YAML's own words.
NOT_PLAIN = re.compile(
    r"[{}\[\]_<>=*/]|[a-z]\.[a-zA-Z]|\w\(| [-+] |\b(k[hl]|d[hl]|r[or]|min|max|cs)\d|\dd\d+[a-z!]"
    r"|\b(self|subject|True|False|None)\b"
)


def shipped_words():
    """Every shipped rule, action, trait and step of a plan, by its name."""
    said = {}
    for name in (name for name in catalog.shipped() if not name.startswith(("encounters", "adventures"))):
        rules = load_rules(name)
        said |= {f"{name}: {each['name']}": each["words"] for each in handout(rules) if each["words"]}
        for creature, sheet in rules.entry.get("creatures", {}).items():
            for key, rule in (sheet.get("traits", {}) | sheet.get("actions", {})).items():
                said[f"{creature}: {key}"] = in_words("house_rules", rule, rules, key)
            for step in sheet.get("tactics", {}).get("plan", ()):
                said[f"{creature}: {step['do']}"] = plan_step_in_words(step)
    return said


def words(rule):
    return handout(load_rules(ruleset("fast-r", f"R: {rule}")))[0]["words"]


@pytest.mark.slow
def test_no_shipped_rule_has_a_brace_an_underscore_or_a_formula_in_its_words():
    said = shipped_words()
    assert len(said) > 100
    assert {name: text for name, text in said.items() if NOT_PLAIN.search(text)} == {}


@pytest.mark.parametrize("text", ["until giver_turn_end", "dice as kh1", "have subject heal 1", "min(round, 4)"])
def test_that_check_can_fail(text):
    assert NOT_PLAIN.search(text)


def test_every_effect_and_detail_is_explained():
    assert all(each.label and each.help.endswith(".") for each in (*EFFECTS.values(), *DETAILS.values()))


@pytest.mark.parametrize(
    ("test", "said"),
    [
        ("attack.margin >= 10 and not attack.hit", "the attack's margin is at least 10 and the attack misses"),
        ("self.body < 0.5 * self.max_body", "your Body is less than half of your full Body"),
        ("self.status is dead or self.status is unconscious or self.hidden", "you are dead, unconscious or hidden"),
        ("1d6 == 1 or 1d6 == 2", "a roll of 1d6 is 1 or a roll of 1d6 is 2"),
        ("count(allies, each.zone == target.zone and each.can_act) > 0",
         "you have allies who are in the target's zone and able to act"),
        ("count(foes, each.body < 3) == 0", "you have no foes whose Body is less than 3"),
        ("self.body / self.max_body < 0.75", "your Body is less than 75% of your full Body"),
        ("not (self has prone or target has big)", "you are not prone and the target does not have the tag big"),
        ("weapon.skill is Melee or weapon.skill is Magic", "the weapon's skill is Melee or Magic"),
        ("self.luck == 0 or target.luck >= 3", "you have no luck or the target has at least 3 luck"),
        ("round > 1 and (1d6 >= 5 or self.hidden)",
         "the round number is more than 1 and (a roll of 1d6 is at least 5 or you are hidden)"),
        ("target.side != self.side and self.role is pc",
         "the target is not on your side and you are a player character"),
        ("mod(round, 2) == 0", "the round number is even"),
        ("self.skills.Dodge > 2d20kh1", "your Dodge skill is more than (2d20, keeping the highest one)"),
    ],
)  # fmt: skip
def test_a_test(test, said):
    assert (
        words(f"{{when: after_attack, if: '{test}', then: {{heal: 1}}}}")
        == f"After your attack, if {said}: you heal 1."
    )


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        ("[{multiply: 2}, {add: 2}]", "add 2, then double the final total"),
        ("[{at_most: 9}, {spend: luck}, {add: -1d4}]",
         "take 1 from your luck, then subtract 1d4, then make it at most 9"),
        ("{dice: kh1, times: 2}", "roll twice as many dice, keeping the highest one"),
        ("{give: prone, who: target, until: giver_turn_end}",
         "the target is now prone until your next turn ends"),
        ("{damage: 2, who: foes, having: prone}", "each foe takes 2 damage (only if they are prone)"),
        ("{attack: allies, lowest: 1d100}", "you make a free attack on an ally picked at random"),
        ("{add: 'min(round - 1, 6)'}", "add the round number minus 1, but at most 6"),
    ],
)  # fmt: skip
def test_effects(effects, said):
    assert words(f"{{when: damage_roll, then: {effects}}}") == f"On your damage roll: {said}."


def test_a_reaction_says_whose_moment_it_is():
    rule = "{when: turn_end, watch: allies, optional: true, then: {heal: 1, who: subject}}"
    assert words(rule) == "As an ally's turn ends, you may choose this: that ally heals 1."


def test_a_name_with_braces_in_it_stays_text():
    assert words("{when: rest, then: {note: '{who} [a|b] {0}'}}").endswith('says "{who} [a|b] {0}".')


@pytest.mark.parametrize(
    ("test", "reason"),
    [
        ("attack.hit and attack.margin > 12", "the attack's margin is at most 12 (it is 10)"),
        ("target has prone", "the target is not prone"),
        ("weapon.skill is not Melee", "the weapon's skill is Melee"),
        ("self.seen > 0", "they have no seen"),
        ("self.luck > 2", "they have at most 2 luck (their luck is 2)"),
    ],
)
def test_a_rule_that_does_not_fire_says_what_stood_in_the_way(test, reason):
    fight = start("fast-r", f"R: {{when: after_attack, if: {test}, then: {{heal: 1}}}}")
    hit(fight)
    assert reasons(fight) == [reason]


def test_a_refusal_gives_the_players_no_number_of_a_foe():
    fight = start("fast-r", actions=own("finish: {if: target.body < 5, then: {status: dead, who: target}}"))
    with pytest.raises(Refused) as refused:
        fight.do("finish", by="Ann", target="Orc")
    assert refused.value.for_players == "Ann cannot finish: the target's Body is at least 5"
    assert refused.value.message == refused.value.for_players + " (it is 20)"
