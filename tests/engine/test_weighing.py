"""What a combatant does when nothing is written: it weighs its weapons, its actions and healing."""

# ruff: noqa: E501

from pathlib import Path

import pytest

from roundkeeper import Encounter, Refused, Session, compare, load_encounter, simulate, validate
from roundkeeper.engine.encounter import setup_of
from roundkeeper.files import catalog
from roundkeeper.files.fights.encounters import with_each_sheet
from roundkeeper.files.loading import with_changes
from roundkeeper.model.located import located, merged

FIGHTS_TO_COMPARE = 30
DATA = Path(__file__).parents[1] / "data" / "tactics"
D20 = Path(__file__).parents[2] / "docs" / "d20" / "roundkeeper_d20"
# Every attack hits and the party goes first, so that a choice follows from the numbers alone.
GAME = {
    "game": {"roll": "1d20", "against": 10, "attacks": "always hit", "health": ["hp"]},
    "counters": {"hp": 40, "slots": 0},
    "conditions": {"burning": {}, "held": {}},
    "house_rules": {"Burning": {"when": "round_end", "if": "self has burning", "then": {"damage": 6}}},
}
SWORD, DAGGER = {"name": "Sword", "damage": 8}, {"name": "Dagger", "damage": 3}
BOMB = {"name": "Bomb", "damage": 20, "uses": 1}
SWEEP = {"name": "Sweep", "damage": 5, "area": True}
ORC = {"weapons": [{"name": "Axe", "damage": 6}]}
ZAP = {"then": {"damage": 12, "who": "target"}}
MEND = {"range": 0, "then": [{"spend": "slots"}, {"heal": 20, "who": "target"}]}
CLERIC = {"weapons": [DAGGER], "slots": 2, "actions": {"mend": MEND}}
FALLEN = {"role": "pc", "hp": 0, "max_hp": 40, "weapons": [SWORD]}


def encounter(ann, foes=None, friends=None, **more):
    sides = {"party": {"Ann": {"role": "pc"} | ann, **(friends or {})}, "foes": foes or {"Orc": ORC}}
    return {"ruleset": GAME, "max_rounds": 1, "sides": sides, **more}


def first_round(*args, explain=False, **more):
    fight = load_encounter(encounter(*args, **more)).start(1)
    fight.finish()
    return fight.log(explain=explain)


def orcs(count, **more):
    return {"Orc": ORC | {"count": count} | more}


@pytest.mark.parametrize(
    ("ann", "foes", "expected"),
    [
        ({"weapons": [DAGGER, SWORD]}, None, "with Sword"),
        ({"weapons": [DAGGER, SWORD], "tactics": {"weapon": "first"}}, None, "with Dagger"),
        ({"weapons": [SWORD, DAGGER], "tactics": {"weapon": "Dagger"}}, None, "with Dagger"),
        ({"weapons": [SWORD, SWEEP]}, None, "with Sword"),
        ({"weapons": [SWORD, SWEEP]}, orcs(2), "with Sweep"),
        ({"weapons": [SWORD, BOMB]}, None, "with Bomb"),
        ({"weapons": [SWORD, BOMB | {"left": 0}]}, None, "with Sword"),
        ({"weapons": [BOMB, SWORD]}, orcs(1, hp=2, max_hp=40), "with Sword"),
        ({"weapons": [BOMB, SWORD]}, orcs(1, hp=7), "with Sword"),
        ({"weapons": [BOMB]}, orcs(1, hp=2, max_hp=40), "with Bomb"),
        ({"weapons": [SWORD, BOMB | {"area": True}]}, orcs(4, hp=7), "with Bomb"),
        ({"weapons": [BOMB, SWORD]}, orcs(1, hp=2, armor=10), "with Bomb"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP}}, None, "on Orc: zap"),
        ({"actions": {"zap": ZAP}}, None, "on Orc: zap"),
        ({"weapons": [BOMB], "actions": {"zap": ZAP}}, None, "with Bomb"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP}, "tactics": {"weapon": "first"}}, None, "with Sword"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP}, "tactics": {"weapon": "Sword"}}, None, "with Sword"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP | {"use_if": "round > 1"}}}, None, "with Sword"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP | {"if": "round > 1"}}}, None, "with Sword"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP | {"once_per": "fight"}}}, orcs(1, hp=2, max_hp=40), "with Sword"),
        ({"weapons": [SWORD], "actions": {"zap": ZAP}, "tactics": {"plan": [{"do": "zap", "if": "round > 1"}]}}, None, "with Sword"),
        ({"weapons": [SWORD, BOMB], "tactics": {"plan": [{"do": "attack", "with": "Bomb", "if": "round > 1"}]}}, None, "with Sword"),
        ({"weapons": [SWORD], "actions": {"grab": {"then": {"give": "held", "who": "target"}}}}, None, "with Sword"),
        ({"weapons": [SWORD], "actions": {"light": {"then": {"give": "burning", "who": "target"}}}}, None, "on Orc: light"),
        ({"weapons": [SWORD], "actions": {"flurry": {"then": [{"attack": "chosen"}] * 2}}}, orcs(3), "action: flurry"),
        ({"weapons": [SWORD], "actions": {"roar": {"then": {"damage": 3, "who": "foes"}}}}, orcs(2), "with Sword"),
        ({"weapons": [SWORD], "actions": {"roar": {"then": {"damage": 3, "who": "foes"}}}}, orcs(3), "action: roar"),
        ({"weapons": [SWORD], "actions": {"burst": {"then": [ZAP["then"], {"damage": 10}]}}}, None, "with Sword"),
    ],
)  # fmt: skip
def test_it_takes_the_most_harmful_thing_that_is_left_to_it(ann, foes, expected):
    line = next(line for line in first_round(ann, foes).splitlines() if line.startswith(("  Ann hits", "  Ann uses")))
    assert expected in line


def test_an_action_whose_cost_is_gained_in_the_fight_is_weighed():
    charge = {"Charging": {"when": "round_end", "then": {"gain": "slots"}}}
    zap = {"then": [{"spend": "slots", "amount": 2}, ZAP["then"]]}
    log = first_round({"weapons": [SWORD], "traits": charge, "actions": {"zap": zap}}, max_rounds=3)
    assert log.count("Ann hits") == 2 and "zap" in log.split("Round 3")[1]


def test_a_free_action_that_harms_is_taken_as_well_as_the_attack():
    log = first_round({"weapons": [SWORD], "actions": {"zap": ZAP | {"free": True}}})
    assert log.count(": zap") == 1 and "with Sword" in log


def test_what_harms_friends_too_is_used_only_when_foes_lose_more():
    ann = {"weapons": [DAGGER], "actions": {"quake": {"then": {"damage": 9, "who": "others"}}}}
    assert ": quake" in first_round(ann, orcs(3), {"Bo": {}})
    assert ": quake" not in first_round(ann, orcs(2), {"Bo": {"count": 2}})


@pytest.mark.parametrize(("friends", "foes", "is_thrown"), [(1, 3, True), (2, 1, False)])
def test_a_blast_counts_the_friends_whom_it_catches(friends, foes, is_thrown):
    ann = {"weapons": [DAGGER | {"range": 1}, BOMB | {"blast": True, "range": 1}]}
    more = {"zones": ["Door", "Hall"], "at": {"Bo": "Hall"}}
    log = first_round(ann, orcs(foes), {"Bo": {"count": friends}}, explain=True, **more)
    assert ("with Bomb" in log) == is_thrown and ("would hurt friends more than foes" in log) != is_thrown


@pytest.mark.parametrize("use_if", [{}, {"use_if": True}])
@pytest.mark.parametrize(("left", "is_cast"), [(2, False), (400, True)])
def test_finishing_off_foes_excuses_no_blast_that_hurts_a_friend_more(left, is_cast, use_if):
    blast = {"blast": True, "then": {"damage": 20, "who": "targets"}} | use_if
    more = {"zones": ["Door", "Hall"], "at": {"Bo": "Hall"}}
    log = first_round({"actions": {"blast": blast}}, orcs(2, hp=left, max_hp=400), {"Bo": {}}, **more)
    assert (": blast" in log) == is_cast


def test_a_blast_spares_a_friend_who_is_down():
    ann = {"weapons": [DAGGER | {"range": 1}, BOMB | {"blast": True, "range": 1}]}
    more = {"zones": ["Door", "Hall"], "at": {"Bo": "Hall"}}
    assert "with Dagger" in first_round(ann, orcs(2), {"Bo": FALLEN}, **more)


def test_only_weapons_in_range_are_weighed_and_an_area_goes_where_most_foes_are():
    bow = {"name": "Bow", "damage": 4, "range": 2}
    assert "with Bow" in first_round({"weapons": [SWORD, bow]}, zones=["Door", "Hall", "Dais"])
    foes = {"Imp": ORC} | orcs(3)
    log = first_round(
        {"weapons": [bow, SWEEP | {"range": 2}]}, foes, zones=["Door", "Hall", "Dais"], at={"Imp": "Hall"}
    )
    assert log.count("with Sweep") == 3


def test_an_action_made_of_attacks_is_not_taken_out_of_their_range():
    ann = {"weapons": [SWORD], "actions": {"flurry": {"then": [{"attack": "target"}] * 2}}}
    log = first_round(ann, zones=["Door", "Hall", "Dais", "Yard"])
    assert "flurry" not in log and "Ann dashes" in log


@pytest.mark.parametrize(
    ("ann", "bo", "foes", "heals"),
    [
        (CLERIC, FALLEN, orcs(2), True),
        (CLERIC, FALLEN | {"hp": 5}, orcs(2), True),
        (CLERIC, FALLEN | {"hp": 30}, orcs(2), False),
        (CLERIC, FALLEN, orcs(1, hp=1), False),
        (CLERIC | {"slots": 0}, FALLEN, orcs(2), False),
        (CLERIC | {"weapons": [{"name": "Doom", "damage": 40}]}, FALLEN, orcs(2), False),
        (CLERIC | {"tactics": {"weapon": "Dagger"}}, FALLEN, orcs(2), True),
        (CLERIC | {"tactics": {"weapon": "first"}}, FALLEN, orcs(2), False),
        (CLERIC | {"actions": {"mend": MEND | {"use_if": "round > 1"}}}, FALLEN, orcs(2), False),
        (CLERIC | {"weapons": []}, FALLEN | {"weapons": []}, orcs(2), True),
    ],
)
def test_it_heals_where_that_is_worth_more_than_attacking(ann, bo, foes, heals):
    assert ("on Bo: mend" in first_round(ann, foes, {"Bo": bo})) == heals


def test_a_potion_is_not_drunk_if_it_heals_less_than_the_foe_deals():
    def drinks(amount):
        drink = {"uses": 1, "then": {"heal": amount}}
        return ": drink" in first_round({"hp": 7, "max_hp": 40, "weapons": [SWORD], "actions": {"drink": drink}})

    assert drinks(20) and not drinks(3)


def test_a_healer_walks_over_to_the_patient():
    ann = CLERIC | {"weapons": [DAGGER | {"range": "any"}]}
    log = first_round(ann, orcs(2), {"Bo": FALLEN}, zones=["Door", "Hall", "Dais"], at={"Bo": "Hall"})
    assert log.index("Ann moves") < log.index("on Bo: mend")


def test_the_explanation_says_what_was_weighed():
    log = first_round({"weapons": [BOMB, SWORD]}, orcs(1, hp=7), explain=True)
    assert "aiming at Orc 1, is Sword 7.0, Bomb 7.0 (saved, since less will do)" in log
    log = first_round(CLERIC, orcs(2), {"Bo": FALLEN}, explain=True)
    assert (
        "mend would keep Bo fighting for 2.3 rounds more, which is worth 18.7 in harm, and an attack is worth 3.0"
        in log
    )


@pytest.mark.parametrize("hidden_side", ["party", "foes"])
def test_someone_hidden_makes_no_difference_to_what_is_chosen(hidden_side):
    def choices(*lurkers):
        written = encounter(CLERIC | {"weapons": [SWORD, SWEEP]}, {"Orc": ORC | CLERIC}, {"Bo": FALLEN}, max_rounds=6)
        lurker = {"role": "major", "hp": 1, "max_hp": 40, "hidden": True, "tactics": {"plan": [{"do": "pass"}]}}
        written["sides"][hidden_side] |= dict.fromkeys(lurkers, lurker)
        fight = load_encounter(written).start(1)
        fight.finish()
        return [line for line in fight.log(explain=True).splitlines() if line.startswith(("  Ann", "  Orc", "  Bo"))]

    alone = choices()
    assert choices("Lurker")[: len(alone)] == alone


def test_a_game_in_python_is_weighed_through_its_hooks():
    written = encounter(
        {"hit_points": 20, "weapons": [DAGGER | {"skill": "Melee"}], "actions": {"mend": {"then": MEND["then"][1]}}},
        {"Orc": {"hit_points": 60, "weapons": [DAGGER | {"skill": "Melee"}, SWORD | {"skill": "Melee"}]}},
        {"Bo": {"role": "pc", "hit_points": 0, "max_hit_points": 30, "weapons": [SWORD | {"skill": "Melee"}]}},
    )
    options = {"unarmored": 10, "critical_on": 20, "check_target": 10, "rest_heals": 1}
    fight = load_encounter(written | {"ruleset": {"options": options}}, plugins=[D20 / "__init__.py"]).start(1)
    fight.finish()
    assert "on Bo: mend" in fight.log() and "Orc attacks Ann with Sword" in fight.log()


def test_the_drake_breathes_and_the_medic_treats():
    assert simulate(load_encounter(DATA / "drake.yaml"), 400, seed=1).wins["party"].high < 0.62
    assert simulate(load_encounter(DATA / "medic.yaml"), 250, seed=1).wins["crew"].low > 0.6


def test_a_surge_is_weighed_unless_the_sheet_says_when():
    def surges(foe, **tactics):
        ayla = {"body": 3, "max_body": 22, "fate_points": 3, "skills": {"Melee": 6}, "weapons": ["Mace"]}
        written = encounter(ayla | {"tactics": tactics}, {"Orc": {"body": 30} | foe}) | {"ruleset": "fast-r"}
        fight = load_encounter(written).start(1)
        fight.finish()
        return "Healing Surge" in fight.log()

    assert surges({"weapons": ["Mace"]}) and not surges({"weapons": ["Mace"]}, surge_below=0)
    assert not surges({}) and surges({}, surge_below=5)


def tended(ann, friends, *steps):
    return load_encounter(encounter(ann, None, friends, script=[*steps, {"do": "tend"}])).start(1)


def test_tending_raises_the_fallen_first_and_wastes_nothing_on_a_scratch():
    fight = tended(CLERIC | {"slots": 5, "hp": 38, "max_hp": 40}, {"Bo": FALLEN})
    assert (fight["Bo"].counters["hp"], fight["Ann"].counters["hp"], fight["Ann"].counters["slots"]) == (40, 38, 3)
    assert fight.round == 0
    fight = tended(CLERIC | {"slots": 1, "hp": 5, "max_hp": 40}, {"Bo": FALLEN})
    assert (fight["Bo"].status, fight["Ann"].counters["hp"]) == ("active", 5)


def test_tending_uses_what_costs_nothing_first_and_minds_no_use_if():
    bandage = {"free": True, "use_if": "round > 9", "then": {"heal": 7, "who": "target"}}
    fight = tended(CLERIC | {"actions": {"mend": MEND, "bandage": bandage}}, {"Bo": FALLEN})
    assert (fight["Bo"].counters["hp"], fight["Ann"].counters["slots"]) == (40, 2)


def test_tending_says_when_there_is_nothing_to_do():
    assert "Nobody is hurt." in tended(CLERIC, {}).log()
    assert "Nothing that they have would help." in tended({}, {"Bo": FALLEN}).log()
    with pytest.raises(Refused, match="end round 1 first"):
        tended(CLERIC, {}, {"do": "start_round"})
    (finding,) = validate(encounter(CLERIC, script=[{"do": "tend", "side": "parti"}]))
    assert "did you mean 'party'?" in finding.message


def test_tending_at_the_table_gives_first_aid_and_can_be_undone():
    session = Session.start(DATA / "medic.yaml", seed=1)
    session.line("tend foes")
    assert session.fight["Kes"].status == "unconscious"
    session.line("tend")
    assert session.fight["Kes"].status == "active"
    session.line("undo")
    assert session.fight["Kes"].status == "unconscious"


def test_tending_between_the_fights_of_an_adventure():
    def completed(*steps):
        ann = {"weapons": [SWORD], "actions": {"drink": {"uses": 1, "use_if": "round > 99", "then": {"heal": 20}}}}
        fight = encounter(ann, max_rounds=9)
        return simulate(load_encounter({"adventure": [fight, *steps, fight]}), 2, seed=1).completed.value

    assert (completed(), completed({"do": "tend"})) == (0, 1)


def test_a_wave_is_weighed_like_anyone_and_a_hazard_neither_gives_nor_gets_first_aid():
    log = first_round({}, {"Orc": {"arrives": 2, "weapons": [DAGGER, SWORD]}}, max_rounds=2)
    assert "Orc hits Ann with Sword" in log
    guard = {"attributes": {"STR": "3D"}, "skills": {"First Aid": "9D"}}
    foes = {"Trap": guard | {"role": "hazard"}, "Guard": guard | {"wounds": "incapacitated"}, "Sentry": {}}
    assert "Trap rolls first aid" not in first_round(guard, foes, ruleset="d6")
    assert "first aid" not in first_round(guard, {"Trap": {"role": "hazard"}, "Medic": guard}, ruleset="d6")


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in catalog.shipped() if name.startswith("encounters/")])
def test_the_defaults_do_no_worse_than_the_first_weapon_in_a_shipped_encounter(name):
    """Each side weighs in turn, while the others keep to their first weapons. So few fights show only a gross fault."""
    setup = setup_of(load_encounter(name))

    def weighing(chosen):
        def changed(side, name, sheet):
            return merged(sheet, located({"tactics": {"weapon": "best" if side == chosen else "first"}}))

        return Encounter(with_changes(setup, lambda _, written, findings: with_each_sheet(written, changed, findings)))

    sides = list(dict.fromkeys(member.side for member in setup.members))
    found = compare(weighing(None), *map(weighing, sides), fights=FIGHTS_TO_COMPARE, seed=1)
    for side, variant in zip(sides, found.variants, strict=True):
        assert variant.change.wins[side].high >= 0, side


def test_why_tells_what_was_weighed_at_the_table():
    session = Session.start(load_encounter(encounter({"weapons": [DAGGER, SWORD]})), seed=1)
    assert "harm to expect" not in session.line("auto Ann").text
    assert "is Sword 8.0, Dagger 3.0" in session.line("why").text
