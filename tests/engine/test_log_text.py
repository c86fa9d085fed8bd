"""The log's wording."""

from textwrap import dedent

from roundkeeper import load_encounter

HERO = {"role": "pc", "body": 30, "fate_points": 3, "skills": {"Melee": 2}, "weapons": ["Mace"]}
MEDIC = {
    "role": "pc",
    "wounds": "wounded",
    "skills": {"First Aid": "4D", "Blaster": "4D"},
    "weapons": ["Blaster Pistol"],
}


def pair(ruleset, sheet):
    return load_encounter({"ruleset": ruleset, "sides": {"us": {"Ann": sheet}, "them": {"Bo": sheet}}}).start(1)


def test_a_round_of_deferred_effects_shows_explosions_and_costs():
    fight = pair("fast-r", HERO)
    fight.do(
        "attack", by="Ann", target="Bo", modify={"attack": 1}, dice={"attack": 9, "defense": 4, "damage": [6, 1, 5]}
    )
    fight.do("surge", by="Bo", dice={"healing": 3})
    fight.do("end_round")
    assert fight.log() == dedent("""\
        Round 1
          Ann attacks Bo with Mace: 12 (+1 GM) against 4, a hit.
            12 damage [6!, 5, 1]: Bo will take 12.
          Bo calls on a Healing Surge.
            Bo spends 3 fate points and has 0 (Healing Surge).
            Healing Surge: Bo will heal 5.
          End of round 1.
            Bo: 30/30 Body -> 23/30 Body""")


def test_a_healing_roll_against_a_number_is_told_once():
    fight = pair("d6", MEDIC)
    fight.do("first_aid", by="Ann", target="Bo", dice={"healing": [1, 2, 3]})
    fight.do("first_aid", by="Ann", target="Bo", dice={"healing": [5, 5, 5]})
    assert fight.log().splitlines() == [
        "  Ann rolls first aid for Bo: 6, fails against 10.",
        "    First Aid 4D - 1D (wounded) = 3D",
        "  Ann rolls first aid for Bo: 15, passes against 15.",
        "    First Aid 4D - 1D (wounded) = 3D",
        "    Bo heals 1.",
        "    Bo: wounded -> healthy",
    ]


def test_every_term_is_told_exactly_once_whether_or_not_its_pool_has_a_line():
    fight = pair("d6", MEDIC)
    modify = {"attack": "1D", "damage": "2D", "armor": "3D", "why": "luck"}
    fight.do("attack", by="Ann", target="Bo", force=True, modify=modify, dice={"attack": [6, 6, 6, 6]})
    assert [fight.log().count(term) for term in ("+ 1D (luck)", "+2D luck", "+3D luck", "luck")] == [1, 1, 1, 3]


def test_initiative_gives_a_total_for_everyone():
    fight = pair("d6", MEDIC | {"wounds": "wounded twice"})
    fight.do("start_round", modify={"Bo.initiative": 2})
    assert "Initiative: Bo 2, Ann 0" in fight.log()


def test_a_defense_that_is_not_rolled_says_why():
    fight = pair("fast-r", HERO)
    fight.do("attack", by="Ann", target="Bo", unaware=True, modify={"defense": 2}, dice={"attack": 1})
    assert "3 against 12 (unaware, +2 GM), a miss." in fight.log()
