"""Slips in a game of one's own that would otherwise give wrong figures, or a message with no way forward."""

import json

import pytest

from roundkeeper import compare, load_encounter, simulate, validate
from support.written_files import assert_found, saved

pytestmark = pytest.mark.usefixtures("cli")
ENCOUNTER = """\
ruleset:
  game:
    roll: 2d6 + skill
    against: 8
    degrees: {hit: margin >= 0, crit: margin >= 4}
    health: [hp]
  tags: [cover]
  ranged_skills: [Shoot]
  weapons:
    Pistol: {damage: 1d6, skill: Shoot, uses: 1}
  house_rules:
    Crit: {when: damage_roll, if: attack.degree is crit, then: {add: 2}}
zones: {Cave: {}, Dunes: {tags: [cover]}}
sides:
  crew: {Anne: {role: pc, hp: 8, skills: {Shoot: 1}, weapons: [Pistol]}}
  foes: {Crab: {hp: 8, count: 2}}
"""


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("{hit:", "{→whiff: margin < 0, hit:", "list it under `misses`"),
        ("margin >= 4}", "margin >= 4, →disaster: natural == 1}", "list it under `misses`"),
        ("{hit:", "{→hti:", "did you mean 'hit'?"),
        ("margin >= 4}", "margin >= 4, →fumbel: total == 2}", "did you mean 'fumble'?"),
        ("uses: 1", "uses: 1, refresh: 1d6 →>= 7", "no roll of these dice can pass"),
        ("is crit,", "is crit and 2d6kh1 →> 6,", "no roll of these dice can pass"),
        ("{tags: [cover]}", "{tags: [→covr]}", "did you mean 'cover'?"),
        ("[Shoot]\n  weapons:\n    Pistol: {damage: 1d6, skill: ",
         "[Shooting]\n  weapons:\n    Pistol: {damage: 1d6, skill: →", "Pistol reaches only its own zone"),
    ],
)  # fmt: skip
def test_what_would_silently_count_otherwise_is_warned_of(old, new, advice):
    assert_found(ENCOUNTER.replace(old, new), advice, severity="warning")


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("uses: 1", "uses: 1, refresh: →5-6", "write `refresh: 1d6 >= 5`"),
        ("uses: 1", "uses: 1, refresh: →Recharge 4–6", "write `refresh: 1d6 >= 4`"),
        ("attack.degree is", "→degree is", "as in attack.degree"),
        ("is crit,", "is hit or →crit,", "as in 'attack.degree is crit'"),
        ("sides:", "goals: {crew: {win: →Crab.fell}}\nsides:", "such as 'Crab.fell >= 1'"),
    ],
)
def test_an_error_says_what_to_write(old, new, advice):
    assert_found(ENCOUNTER.replace(old, new), advice)


def test_a_low_degree_that_is_a_miss_is_left_alone():
    assert_found(
        ENCOUNTER.replace("{hit:", "{whiff: margin < 0, hit:").replace("    health", "    misses: [whiff]\n    health")
    )


def test_a_swept_house_rule_keeps_its_place_in_the_order_and_earns_no_warning(cli):
    saved("""
ruleset:
  game: {attacks: always hit, health: [hp]}
  House Rules:
    First: {when: damage_roll, then: {set: 5}}
    Last: {when: damage_roll, then: {set: 2}}
sides:
  party: {Ayla: {role: pc, hp: 6, weapons: [{name: Club, damage: 1}], skills: {Club: 1}}}
  foes: {Post: {hp: 10}}
""")
    sweeps = ("--sweep", "house_rules.first.then.set=10", "--sweep", "house_rules.Last.then.set=2,5")
    result = cli("compare", "file.yaml", *sweeps, "-n", "2", "--json")
    assert [each["rounds"]["value"] for each in json.loads(result.out)["variants"]] == [5, 2]
    assert "replaces" not in result.both


def test_a_goal_can_be_swept():
    text = ENCOUNTER.replace("sides:", "goals: {crew: {win: rounds >= 5, lose: Anne.fell}}\nsides:")
    swept = compare(load_encounter(saved(text)), sweep={"goals.Crew.win": ["rounds >= 2"]}, fights=3, seed=1)
    assert (swept.baseline.rounds.value, swept.variants[0].rounds.value) == (5, 2)


def test_a_trap_is_not_expected_to_take_everybodys_actions():
    text = ENCOUNTER.replace("  tags:", "  actions: {taunt: {then: {note: Boo}}}\n  tags:", 1)
    text = text.replace("Crab: {", "Trap: {role: hazard}, Crab: {") + "max_rounds: 1\n"
    unused = simulate(load_encounter(saved(text)), 2, seed=1).unused
    assert [each["who"] for each in unused if each["name"] == "taunt"] == [["Anne", "Crab 1", "Crab 2"]]


@pytest.mark.parametrize(("conditions", "struck"), [("[]", "Bram"), ("[stunned]", "Cora")])
def test_a_stunned_bodyguard_guards_nobody(conditions, struck):
    text = f"""
ruleset: [fast-r/bodyguard, fast-r/massive-damage]
max_rounds: 1
sides:
  party:
    Bram: {{role: pc, body: 900, tags: [bodyguard], conditions: {conditions}}}
    Cora: {{role: pc, body: 800}}
  foes: {{Orc: {{body: 9, skills: {{Melee: 40}}, weapons: [Mace], tactics: {{target: Cora}}}}}}
"""
    figures = simulate(load_encounter(saved(text)), 1, seed=1).combatants
    assert [name for name in ("Bram", "Cora") if figures[name]["damage_taken"].value] == [struck]


def test_dice_for_a_plain_value_that_another_is_worked_out_from():
    rules = "{game: {roll: 1d20, against: 10, health: [hp]}, values: {con: 10}, counters: {hp: self.con + 1}}"
    found = validate(text=f"ruleset: {rules}\nsides: {{party: {{Al: {{role: pc, con: 3d6}}}}, foes: {{Bo: {{}}}}}}")
    assert [(each.line, each.message.partition(";")[0]) for each in found] == [(2, "'con' is a plain number")]


def test_a_misspelt_health_counter_would_never_be_drained():
    assert_found(
        "game: {roll: 1d20, against: 10, health: [→girt, hp]}\ncounters: {grit: 3, hp: 9}",
        "`counters` has 'grit'",
        severity="warning",
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("armor: →2", "give the sheet its `ac` as well"),
        ("skills: {Mace: →1d6+3}, weapons: [Mace]", "added to the attack roll"),
        ("weapons: [{name: Mace, damage: →1d6 + self.str}]", "write self.str_mod"),
        ("skills: {→Dexterity saving throw: 5}", "did you mean 'Dex save'?"),
        ("skills: {→Longswrod: 5}, weapons: [Longsword]", "did you mean 'Longsword'?"),
        ("weapons: [{name: Mace, type: →bludgoning}]", "did you mean 'bludgeoning'?"),
        ("weapons: [{name: Mace, plus: {→fier: 1d6}}]", "did you mean 'fire'?"),
    ],
)
def test_a_sheet_that_is_copied_from_paper_into_the_wrong_keys(keys, words):
    sides = f"sides:\n  foes: {{Orc: {{hp: 5}}}}\n  party:\n    Ann: {{role: pc, hp: 9, {keys}}}"
    assert_found(f"ruleset: 5e\n{sides}", words, severity="warning")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("armor: →16", ["write `ac: 16`"]),
        ("armor: →8", ["write `ac: 8`"]),
        ("ac: 12, armor: →'16'", ["write `ac: 16`"]),
        ("ac: 16, armor: 3, int: 3, str: 18, skills: {Str: 6}", []),
        ("→armor class: 16", ["did you mean 'ac'?"]),
        ("→Strength: 16", ["did you mean 'str'?"]),
        ("ac: →+2", ["write the whole number"]),
        ("str: →+3, dex: 14, con: →-1", ["write the score"] * 2),
        ("str: →3, dex: →1", ["write the score"] * 2),
        ("skills: {→Str: 16, →Dexterity: 14}", ["as `str`", "as `dex`"]),
        ("skills: {→to hit: 5}, weapons: [Mace]", ["`Mace: 5`"]),
        ("resistant: [→nonmagical, →magic]", ["unless: [magical]", "tags: [magic resistance]"]),
        ("conditions: [→unconscious, →exhaustion]", ["`status: unconscious`", "`exhaustion: 1`"]),
    ],
)
def test_what_would_be_read_as_something_else_is_an_error(keys, words):
    sides = f"sides:\n  foes: {{Orc: {{hp: 5}}}}\n  party:\n    Ann: {{role: pc, hp: 9, {keys}}}"
    assert_found(f"ruleset: 5e\n{sides}", *words)


def test_a_skill_for_initiative_that_the_game_does_not_read():
    assert_found(ENCOUNTER.replace("{Shoot: 1}", "{Shoot: 1, →Initiative: 2}"), "changes nothing", severity="warning")


@pytest.mark.parametrize(
    ("defense", "attack", "parry", "margin"),
    [({}, 2, 2, None), ({}, 6, 2, 0), ({}, 6, 6, 0), ({"defense": "(skill)d6cs>=6"}, 2, 2, None)],
)
def test_a_parry_with_no_successes_does_not_help_the_attacker(defense, attack, parry, margin):
    rules = {
        "game": {"roll": "(skill)d6cs>=6", "against": 1, "health": ["hp"], **defense},
        "house_rules": {"Parry": {"when": "targeted", "then": {"defend_with": "Axe"}}},
    }
    sheet = {"role": "pc", "hp": 5, "skills": {"Axe": 1}, "weapons": [{"name": "Axe", "damage": 1}]}
    fight = load_encounter({"ruleset": rules, "sides": {"party": {"Al": sheet}, "foes": {"Bo": sheet}}}).start(1)
    expect = {"Bo.hp": 5} if margin is None else {"Bo.hp": 4, "attack.margin": margin}
    fight.do("attack", by="Al", target="Bo", dice={"attack": attack, "defense": parry}, expect=expect)


def test_dice_that_seldom_pass_are_not_taken_for_those_that_never_do():
    assert_found(ENCOUNTER.replace("uses: 1", "uses: 1, refresh: 8d6 >= 48"))


def test_a_layer_that_misspells_the_degree_that_it_would_change_is_warned_of():
    saved("game: {roll: 1d20, against: 8, health: [hp], degrees: {hit: margin >= 0, crit: margin >= 4}}", "base.yaml")
    assert_found("extends: base.yaml\ngame: {degrees: {→crti: margin >= 6}}", "mean 'crit'?", severity="warning")
