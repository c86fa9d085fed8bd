"""Slips in a game of one's own that would otherwise give wrong figures, or a message with no way forward."""

import pytest

from support.written_files import assert_found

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
