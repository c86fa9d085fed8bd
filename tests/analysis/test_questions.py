"""Questions, how many fall, what is spent, what is never used, and how much the targets matter."""

import csv
import json

import pytest

from roundkeeper import Session, compare, load_encounter, simulate, validate
from roundkeeper.analysis.reports.summaries import summary_data
from support.fights_to_measure import DUEL, SKIRMISH, one_shot

# Ayla fells both goblins with a blow each, Sir Bram drinks and falls, and the Ogre stands at the end.
SURE = """
ruleset: {extends: [fast-r, fast-r/potions], conditions: {prone: {}}}
max_rounds: 3
sides:
  party:
    Ayla:
      role: pc
      body: 20
      skills: {Melee: 30}
      weapons: [{name: Axe, damage: 5, skill: Melee}, {name: Dagger, damage: 2, skill: Melee}]
      tactics: {target: first}
    Sir Bram: {role: pc, body: 1, max_body: 30, potions: 1, conditions: [prone]}
  foes:
    Goblin: {body: 5, count: 2}
    Ogre:
      body: 40
      skills: {Melee: 30}
      weapons: [{name: Club, damage: 20, skill: Melee}]
      tactics: {plan: [{do: attack, target: Sir Bram}, {do: pass}]}
"""
TRUE = [
    "winner is none and rounds == 3",
    "winner is not party",
    "party.fell == 1 and party.standing == 1 and party.dead == 0",
    "foes.dead == 2 and Goblin.fell == 2",
    "Sir Bram.fell and not Ayla.fell",
    "sir_bram is unconscious",
    "count(foes) == 3 and count(Goblin, each is dead) == 2 and count(party, each.fell) == 1",
    "sum(foes, each.body) == Ogre.body and count(party, each has prone and each.body < Ayla.body) == 1",
    "count(Sir Bram, each.dead) == 0",
    "Sir Bram has prone",
    "Goblin 2.body <= 0 and OGRE.Body == 35",
    "“Sir Bram.potions == 0”",
]
FALSE = ["winner is party or winner is foes", "party.fell == 0", "Ayla is dead", "Ayla has prone", "completed"]


def test_each_kind_of_question_is_answered():
    found = simulate(load_encounter(text=SURE), 3, seed=1, ask=TRUE + FALSE).questions
    assert {text: each.value for text, each in found.items()} == dict.fromkeys(TRUE, 1) | dict.fromkeys(FALSE, 0)


def test_questions_and_the_fallen_agree_with_the_other_figures():
    questions = {"Won": "winner is party", "Clean": "party.fell == 0", "First": "Hero 1.fell"}
    found = simulate(load_encounter(SKIRMISH | {"questions": questions}), 150, seed=1)
    assert list(found.questions.values()) == [
        found.wins["party"],
        found.fallen["party"][0],
        found.combatants["Hero 1"]["falls"],
    ]
    shares = [each.value for each in found.fallen["party"]]
    falls = sum(found.combatants[f"Hero {number}"]["falls"].value for number in (1, 2, 3))
    assert (sum(shares), sum(number * share for number, share in enumerate(shares))) == pytest.approx((1, falls))


def test_they_are_in_the_text_the_json_the_csv_and_the_report(cli, write, tmp_path):
    path = write("sure.yaml", SURE + "questions: {'=Bram <falls>': Sir Bram.fell}")
    flags = path, "-n", 4, "--ask", "rounds > 5", "--tactics-range"
    text = cli("simulate", *flags, "--csv", "out.csv", "--report", "out.html").out
    data = json.loads(cli("simulate", *flags, "--json").out)
    assert {name: each["value"] for name, each in data["questions"].items()} == {"=Bram <falls>": 1, "rounds > 5": 0}
    assert [each["value"] for each in data["fallen"]["party"]] == [0, 1, 0]
    assert data["combatants"]["Sir Bram"]["spent"]["potions"]["value"] == 1
    assert set(data["tactics_range"]["party"]) == {"least", "most"}
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert all(words in text and words in page for words in ("How many fall", "s potions", "By how they fight"))
    assert "=Bram <falls>" in text and "=Bram &lt;falls&gt;" in page and "Who hits whom" in page
    rows = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    figures = {(row["measure"], row["subject"]): float(row["value"]) for row in rows}
    assert figures["question", "'=Bram <falls>"] == figures["fallen.1", "party"] == 1
    assert (figures["spent.potions", "Sir Bram"], figures["tactics_range.most", "party"]) == (1, 0)


def test_a_comparison_has_their_changes():
    sweep = {"sides.foes.Ogre.weapons.Club.damage": [0], "sides.party.Sir Bram.potions": [0]}
    found = compare(load_encounter(text=SURE), sweep=sweep, fights=30, seed=1, ask="party.fell == 0")
    change = found.variants[0].change
    assert change.questions["party.fell == 0"].value == change.fallen["party"][0].value == 1
    assert change.combatants["Sir Bram"]["spent"]["potions"].value == -1
    assert "'party.fell == 0' rises from 0.0% to 100.0%" in summary_data(found)["findings"][0]


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("Alya.body > 3", "did you mean 'Ayla'?"),
        ("Ayla.bdy > 3", "did you mean 'Ayla.body'?"),
        ("winner is prty", "did you mean 'party'?"),
        ("party.fel == 0", "did you mean 'fell'?"),
        ("Goblin 7.body > 0", "unknown name 'Goblin 7'"),
        ("Goblin.body > 0", "name one, such as Goblin 1"),
        ("Ayla has prne", "did you mean 'prone'?"),
        ("party wins", "write 'winner is party'"),
        ("winner == party", "as in 'winner is party'"),
        ("party.fell", "a question is a test"),
        ("count(prty) > 1", "did you mean 'party'?"),
        ("sum(party, each.bdy) > 1", "did you mean 'each.body'?"),
        ("each.body > 1", "only within count and sum"),
        ("1d6 > 3", "rolls no dice"),
    ],
)
def test_a_mistaken_question_gets_its_place_and_a_fix_before_any_fight(cli, write, no_fights, test, message):
    asked = cli("simulate", write("sure.yaml", SURE), "--ask", test)
    assert asked.code == 1 and message in asked.err and "^" in asked.err
    written = cli("simulate", write("asks.yaml", f"{SURE}questions:\n  Q: {test}"))
    assert written.code == 1 and message in written.err and f"asks.yaml:{SURE.count(chr(10)) + 1}:" in written.err


def test_a_plan_with_a_weapon_that_the_sheet_lacks_stops_before_any_fight(cli, write, no_fights):
    done = cli("simulate", write("sure.yaml", SURE.replace("target: Sir Bram", "with: Clubb")))
    assert "sure.yaml:18:" in done.err and "did you mean 'Club'?" in done.err


def test_a_better_weapon_that_was_never_used_is_told_and_a_spare_is_not():
    assert simulate(load_encounter(text=SURE), 3, seed=1).unused == []
    stubborn = SURE.replace("Dagger, damage: 2", "Maul, damage: 30")
    stubborn = stubborn.replace("{target: first}", "{target: first, weapon: first}")
    found = simulate(load_encounter(text=stubborn), 3, seed=1)
    (unused,) = found.unused
    assert (unused["who"], unused["kind"], unused["name"]) == (["Ayla"], "weapon", "Maul")
    (warning,) = [each for each in summary_data(found)["warnings"] if "never used" in each]
    assert warning.startswith("Ayla never used the weapon Maul, which might change the result") and "{" not in warning
    mended = stubborn.replace("tactics: {target: first, weapon: first}", unused["line"])
    assert validate(text=mended) == []
    assert simulate(load_encounter(text=mended), 3, seed=1).unused == []


def test_a_potion_that_was_never_drunk_is_told_only_if_somebody_fell():
    sudden = SURE.replace("body: 1,", "body: 30,").replace("damage: 20", "damage: 40")
    found = simulate(load_encounter(text=sudden), 3, seed=1).unused
    assert [(each["kind"], each["name"]) for each in found if each["who"] == ["Sir Bram"]] == [("action", "drink")]
    assert simulate(load_encounter(text=sudden.replace("damage: 40", "damage: 0")), 3, seed=1).unused == []


def test_an_action_that_does_no_harm_is_told_unless_its_side_won_every_fight_unhurt():
    def unused(foe):
        hero = {
            "role": "pc",
            "body": 9,
            "skills": {"Melee": 40},
            "weapons": [{"name": "Axe", "damage": 5, "skill": "Melee"}],
        }
        hero["actions"] = {"taunt": {"then": {"note": "Boo"}}}
        written = {"ruleset": "fast-r", "max_rounds": 2, "sides": {"party": {"Ann": hero}, "foes": {"Orc": foe}}}
        return [each["name"] for each in simulate(load_encounter(written), 3, seed=1).unused]

    assert (unused({"body": 50}), unused({"body": 5})) == (["taunt"], [])


def test_the_summoned_share_a_row_for_each_kind_and_side():
    def written(calls):
        ruleset = {"extends": "fast-r", "creatures": {"Imp": {"body": 1, "weapons": ["Dagger"]}}}
        call = {"uses": 1, "use_if": calls, "then": {"summon": "Imp", "amount": 2}}
        sides = {
            "party": {"Ann": {"role": "pc", "body": 900}},
            "foes": {"Witch": {"body": 9, "actions": {"call": call}}},
        }
        return load_encounter({"ruleset": ruleset, "max_rounds": 3, "sides": sides})

    found = compare(written("round == 1"), written("round == 9"), fights=4, seed=1)
    assert list(found.baseline.combatants) == ["Ann", "Witch", "Imp (summoned by foes)"]
    imps, dealt = found.baseline.combatants["Imp (summoned by foes)"], found.baseline.combatants["Ann"]["damage_taken"]
    assert imps["damage_dealt"] == dealt and dealt.value > 0 and imps["falls"].value == 0
    assert found.variants[0].change.combatants["Imp (summoned by foes)"]["damage_dealt"].value == -dealt.value


def test_those_who_are_already_down_are_not_warned_of():
    session = Session.start(DUEL, seed=1)
    session.line("dead Orc")
    assert simulate(session.fight, 3, seed=1).unused == []


def test_with_one_foe_each_there_is_no_range():
    found = simulate(load_encounter(one_shot()), 600, seed=1, tactics_range=True)
    assert found.tactics_range["party"] == {"least": found.wins["party"], "most": found.wins["party"]}
    assert "No tactics were found" in summary_data(found)["findings"][1]
