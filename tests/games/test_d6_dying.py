"""A rest cannot begin while someone is dying."""

from roundkeeper import load_encounter
from roundkeeper.analysis.running.adventure_runs import fights_of
from roundkeeper.engine.encounter import setup_of

KES = {"role": "pc", "attributes": {"STR": "6D"}, "skills": {"Blaster": "9D"}, "weapons": ["Blaster Rifle"]}
FIGHT = {
    "ruleset": "d6-classic",
    "sides": {
        "crew": {"Kes": KES, "Doc": {"role": "pc", "wounds": "mortally wounded"}},
        "foes": {"Thug": {"attributes": {"STR": "1D"}, "skills": {"Brawling": "1D"}, "weapons": ["Fists"]}},
    },
}


def second_fight(**rest):
    adventure = setup_of(load_encounter({"adventure": [FIGHT, {"do": "rest", **rest}, FIGHT]}))
    return list(fights_of(adventure, seed=1, logged=True))[1].fight


def test_whoever_is_left_to_bleed_dies_before_time_passes():
    for rest in ({"days": 30}, {"hours": 1}):
        fight = second_fight(**rest)
        assert fight["Doc"].status == "dead"
        assert "Doc rolls to survive" not in fight.log()


def test_care_stops_the_dying_into_the_next_fight():
    fight = second_fight(days=30, care=True)
    assert fight["Doc"].state["wounds"] == "mortally wounded"
    assert "Doc rolls to survive" not in fight.log()


def test_a_new_wound_starts_the_count_again():
    fight = load_encounter(FIGHT).start(1)
    for _ in range(2):
        fight.do("end_round")
    fight.do("rest", days=1, care=True)
    fight.do("gm", who="Doc", then={"damage": 4})
    assert "after 1 whole round" in "".join(str(event) for event in fight.do("end_round"))


def test_the_rolls_go_on_from_the_rounds_already_lain():
    fight = load_encounter(FIGHT).start(1)
    for _ in range(2):
        fight.do("end_round")
    fight.do("rest", days=1, dice={"Doc.survival": {"total": 2}}, expect={"Doc.status": "dead"})
    assert "too little after 3 whole rounds" in fight.log()
