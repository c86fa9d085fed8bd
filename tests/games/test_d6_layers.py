"""D6's further layers, together and at their edges, and the warning for a difference of die codes."""

import re
from pathlib import Path

import pytest

from roundkeeper import Session, load_encounter, load_ruleset, validate
from roundkeeper.files.loading import EXAMPLE_SEED, load_examples

RULESETS = Path(__file__).parents[2] / "rulesets"
LAYERS = [
    f"d6/{name}" for name in ("bestiary", "mishaps", "more-character-points", "open-d6", "skills", "stun-setting")
]
ANN = {"role": "pc", "skills": {"Blaster": "5D", "Firearms": "5D"}, "weapons": ["Blaster Rifle", "Revolver"]}


def duel(rules, **ann):
    sides = {"party": {"Ann": ANN | ann}, "foes": {"Guard": {"skills": {"Dodge": "6D"}}}}
    return load_encounter({"ruleset": {"extends": rules}, "sides": sides})


def shoot(fight, excess, **keys):
    dice = {"attack": {"total": 90}, "damage": {"total": 10 + excess}, "armor": {"total": 10}}
    fight.do("attack", by="Ann", target="Guard", force=True, dice=dice, **keys)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("layer", LAYERS)
def test_a_layers_examples_hold_under_all_the_others_and_classic(write, layer, order):
    own = (RULESETS / f"{layer}.yaml").read_text(encoding="utf-8")
    stack = ", ".join(["d6-classic", *LAYERS][::order])
    path = write("all.yaml", f"extends: [{stack}]\n{own[own.index('examples:') :]}")
    assert validate(path) == []
    for example in load_examples(path):
        example.start(EXAMPLE_SEED)


@pytest.mark.parametrize("rules", ["d6/mishaps", "d6-classic"])
def test_the_log_shows_what_became_of_a_wild_1(rules):
    fight = duel(rules).start(1)
    fight.do("check", by="Ann", skill="Blaster", force=True, dice={"check": [1, 6, 2, 2, 2]}, expect={"check.wild": 1})
    assert ("[1, 6, 2, 2, 2] = 13" if rules == "d6/mishaps" else "[(1), (6), 2, 2, 2] = 6") in fight.log(explain=True)


def test_a_stun_weapon_never_harms_however_often_it_hits():
    fight = duel("d6/stun-setting", conditions=["on stun"]).start(1)
    for excess in (1, 2, 3, 3, 4, 16, 99):
        shoot(fight, excess, expect={"Guard.wounds": "healthy", "Guard.stuns": 0})
    shoot(fight, 0, expect={"defense.dice": "none", "Guard.standing": False})
    shoot(fight, 16, with_="Revolver", expect={"Guard.wounds": "killed"})


@pytest.mark.parametrize(("answers", "left"), [("n", 5), ("yn", 4), ("yyn", 3), ("yyy", 2)])
def test_a_further_character_point_is_offered_only_after_the_one_before(answers, left):
    session = Session.start(duel("d6/more-character-points", counters={"character points": 5}), seed=1)
    session.do("check", by="Ann", skill="Blaster", force=True)
    for answer in answers:
        session.answer(answer)
    assert (session.question, session.fight["Ann"].counters["character points"]) == (None, left)


def test_every_creature_can_win_a_fight():
    names = re.findall(r"^  ([A-Z][\w ]+):$", (RULESETS / "d6/bestiary.yaml").read_text(encoding="utf-8"), re.MULTILINE)
    assert len(names) == 8
    for name in names:
        sides = {"party": {"Ann": {"role": "pc"}}, "foes": {"Foe": {"like": name}}}
        fight = load_encounter({"ruleset": {"extends": ["d6-classic", "d6/bestiary"]}, "sides": sides}).start(1)
        fight.finish()
        assert fight.winner == "foes", name


def test_every_roll_but_damage_and_soak_has_a_wild_die():
    rolls = {"initiative", "attack", "defense", "check", "healing", "survival"}
    assert set(load_ruleset("d6/no-wild-damage").options["wild_die"]) == rolls


def warnings(write, game, effect):
    rule = f"{{when: damage_roll, then: {effect}}}"
    return validate(write("rules.yaml", f"extends: {game}\nhouse_rules:\n  Grapple: {rule}\n"))


@pytest.mark.parametrize(
    "formula",
    [
        "self.skills.Brawling - target.skills.Brawling",
        "-target.skills.Brawling + self.attributes.STR",
        "self.skills.Brawling + 2 - (target.skills.Brawling + 1D)",
        "abs(self.skills.Brawling - target.skills.Brawling) > 0",
    ],
)
def test_a_rolled_difference_of_die_codes_is_a_warning(write, formula):
    (finding,) = warnings(write, "d6", f"{{damage: '{formula}'}}")
    assert (finding.severity, finding.line) == ("warning", 3)
    assert "5D - 4D rolls 1D" in finding.message
    assert "write 1 * target.skills.Brawling" in finding.message


@pytest.mark.parametrize(
    ("game", "effect"),
    [
        ("fast-r", "{damage: self.skills.Melee - target.skills.Melee}"),
        ("d6", "{add: -1D}"),
        ("d6", "{add: self.skills.Brawling - self.attributes.Strength}"),
        ("d6", "{damage: self.skills.Brawling - 1D - self.stuns}"),
        ("d6", "{damage: self.skills.Brawling - 1 * target.skills.Brawling}"),
    ],
)
def test_numbers_penalties_and_the_fix_earn_no_warning(write, game, effect):
    assert warnings(write, game, effect) == []


def test_the_fix_rolls_both():
    then = {"damage": "self.skills.Blaster - 1 * self.skills.Firearms"}
    fight = duel("d6").start(1)
    fight.do("gm", who="Ann", then=then, dice={"GM": [3] * 5 + [2] * 5}, expect={"damage.taken": 5})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("STR", "Strength"),
        ("per", "Perception"),
        ("INT", "Intellect"),
        ("CHA", "Charisma"),
        ("Physique", "Physique"),
        ("dex", "Dexterity"),
    ],
)
def test_a_short_attribute_typed_at_the_table_is_not_completed_to_a_skill(typed, meant):
    attributes = {"STR": "3D", "PER": "4D", "INT": "5D", "CHA": "6D", "DEX": "7D"}
    session = Session.start(duel(["d6/skills", "d6/open-d6"], attributes=attributes), seed=1)
    (rolled,) = [event for event in session.line(f"Ann checks {typed} force").events if event.type == "rolled"]
    assert rolled.roll.dice == attributes.get(typed.upper(), "3D")
    assert rolled.source == meant
