"""A step's `expect`: what it accepts, and what it says when it is not met."""

import pytest

from roundkeeper import RoundkeeperError, load_encounter
from support.house_fights import hit, start

# Each path with a value that holds after the usual hit, and one that does not.
CASES = [
    ("fast-r", "attack.total", 18, 17),
    ("fast-r", "Attack.Hit", "yes", "no"),
    ("fast-r", "attack.dice", "d20 + 3", "1d20"),
    ("fast-r", "damage.dice", "2d6", "2d8"),
    ("fast-r", "damage.dice", "2D6!", "none"),
    ("fast-r", "armor.dice", None, "1d4"),
    ("fast-r", "defense.skill", "dodge", "Parry"),
    ("fast-r", "weapon.name", "mace", "Dagger"),
    ("fast-r", "damage.taken", "5", 0),
    ("fast-r", "check.total", "none", 0),
    ("fast-r", "Orc.pending", 5, 5.5),
    ("fast-r", "orc.armor", 2, 3),
    ("fast-r", "Orc.armor.total", 2, 3),
    ("fast-r", "Orc.attacked", 1, 0),
    ("fast-r", "Ann.attack.natural", 15, 18),
    ("fast-r", "Bo.defense.dice", "none", "1d20+1"),
    ("fast-r", "target.name", "Orc", "Imp"),
    ("fast-r", "self.role", "PC", "minor"),
    ("fast-r", "Orc.conditions", "none", "prone"),
    ("fast-r", "order", ["ann", "Bo", "Orc", "Imp"], ["Bo", "Ann", "Orc", "Imp"]),
    ("fast-r", "next", "Bo", None),
    ("fast-r", "winner", "none", "party"),
    ("fast-r", "round", 1, 2),
    ("fast-r", "refused", False, True),
    ("d6", "attack.dice", "4d + 2", "4D"),
    ("d6", "attack.base", "4D+2", "4Dw+2"),
    ("d6", "Orc.wounds", "Wounded", "wounded_twice"),
    ("d6", "Orc.attributes.Strength", "3D", "2D"),
    ("d6", 'Ann.skills["First Aid"]', "3D", 3),
    ("d6", "Ann.skills.First Aid", "3D", "4D"),
]


@pytest.mark.parametrize(("game", "path", "right", "wrong"), CASES)
def test_an_expectation_holds_or_fails(game, path, right, wrong):
    hit(start(game), expect={path: right})
    with pytest.raises(RoundkeeperError, match=r"expected .* to be .*, but it is"):
        hit(start(game), expect={path: wrong})


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ({"Ork.body": 1}, "did you mean 'Orc.body'?"),
        ({"Orc.bdy": 1}, "did you mean 'Orc.body'?"),
        ({"Orc.condition": []}, "did you mean 'Orc.conditions'?"),
        ({"Orc.defense.totl": 1}, "did you mean 'Orc.defense.total'?"),
        ({"winer": "party"}, "did you mean 'winner'?"),
        ({"Orc": {"body": 1}}, "as in Orc.status"),
        ({"": 1}, "unknown fact"),
        ({"Orc.status": "ded"}, "did you mean 'dead'?"),
        ({"Orc.conditions": ["porne"]}, "did you mean 'prone'?"),
        ({"order": ["Anne"]}, "did you mean 'Ann'?"),
        ({"attack.total": "lots"}, "is a number, not 'lots'"),
        ({"attack.total": [18]}, "a single value"),
        ({"attack.hit": "maybe"}, "true or false"),
    ],
)
def test_a_mistaken_expectation_is_reported_before_the_step_is_taken(expect, message):
    fight = start("fast-r")
    with pytest.raises(RoundkeeperError) as raised:
        hit(fight, expect=expect)
    assert message in str(raised.value)
    assert fight.round == 0


def test_every_mismatch_is_told_at_its_key_with_the_workings(write):
    path = write(
        "duel.yaml",
        """
        ruleset: [fast-r, fast-r/critical-hits]
        sides:
          party: {Ann: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}}
          foes: {Orc: {body: 20, armor: 2}}
        script:
          - do: attack
            by: Ann
            target: Orc
            dice: {attack: 20, defense: 3, damage: [2, 3]}
            expect:
              damage.taken: 3
              attack.hit: true
              Orc.pending: 3
        """,
    )
    with pytest.raises(RoundkeeperError) as raised:
        load_encounter(path).start(0)
    first, second = raised.value.findings
    assert (first.line, second.line) == (11, 13)
    assert first.message.startswith("expected damage.taken to be 3, but it is 8")
    assert "x 2 (Critical hits)" in first.message and "x 2 (Critical hits)" in second.message


def test_a_miss_has_no_damage_roll_and_says_why():
    miss = {"attack": 2, "defense": 19}
    start("fast-r").do("attack", by="Ann", target="Orc", dice=miss, expect={"damage.taken": 0, "damage.dice": "none"})
    with pytest.raises(RoundkeeperError, match="the attack missed"):
        start("fast-r").do("attack", by="Ann", target="Orc", dice=miss, expect={"damage.total": 7})


def test_the_longest_name_wins():
    sheets = {"Dr": {"body": 1}, "Dr. Éva": {"body": 2}, "Dr. Éva.2": {"body": 3}, "Roll": {"body": 4}}
    script = [{"expect": {f"{name}.body": sheet["body"] for name, sheet in sheets.items()}}]
    assert load_encounter({"ruleset": "fast-r", "sides": {"party": sheets}, "script": script}).start(0).round == 0


def test_each_target_of_a_blast_has_its_own_part():
    fight = start("d6", sheets={"Ann": {"skills": {"Grenade": "4D"}, "weapons": ["Grenade"]}})
    dice = {"attack": {"total": 9}, "Orc.defense": [6, 6], "Imp.defense": [1, 1], "damage": {"total": 3}}
    expect = {"attack.hit": False, "Imp.attack.hit": True, "Orc.damage.taken": 0, "Imp.damage.total": 3}
    fight.do("attack", by="Ann", target=["Orc", "Imp"], force=True, dice=dice, expect=expect)


def test_a_rulings_damage_and_a_rounds_initiative_are_the_steps_own():
    fight = start("d6")
    fight.do("start_round", dice={"Bo.initiative": [6, 5]}, expect={"Bo.initiative.total": 11})
    fight.do("gm", who="Orc", then={"damage": "1d6"}, dice={"GM": 2}, expect={"damage.taken": 2, "self.stuns": 1})


def test_1_and_0_stand_for_true_and_false():
    fight = start("fast-r")
    assert hit(fight, expect={"attack.hit": 1, "attack.unaware": 0})
    assert not fight.do("attack", by="Ann", target="Orc", expect={"refused": 1})
