"""Fifth edition in automatic fights and at the table. Its worked examples hold the rules themselves."""

from pathlib import Path

import pytest

from roundkeeper import Session, load_encounter, simulate, validate
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.state.core import engine_of
from roundkeeper.files.loading import load_setup
from support.tables import TWO_ATTACKS, say

ROOT = Path(__file__).parents[2] / "rulesets"
RULES = ["5e", "5e/heroes", "5e/bestiary"]
ANN = {"role": "pc", "hp": 200, "ac": 1}


def first_round(party, foes):
    encounter = {"ruleset": RULES, "sides": {"party": party, "foes": foes}, "max_rounds": 1}
    return load_setup(encounter).fight_out(1, logged=True).fight.log()


def test_the_adventure_earns_no_warning():
    assert validate(ROOT / "adventures/barrow-road.yaml") == []


def test_a_fight_is_the_same_with_and_without_a_log():
    foes = {name: {"like": name} for name in ("Ghoul", "Gargoyle", "Young Green Dragon")}
    sides = {"party": {"Ann": ANN | {"weapons": ["Mace"], "resistant": ["poison"]}}, "foes": foes}
    setup = load_setup({"ruleset": RULES, "sides": sides, "max_rounds": 4})
    for seed in range(3):
        told, quiet = (setup.fight_out(seed, logged=logged) for logged in (True, False))
        assert snapshot.capture(told) == snapshot.capture(quiet)


def test_a_breath_is_weighed_against_all_the_attacks_of_an_action():
    """The breath does about 17 to each, more than a bite, and less than a bite and two claws."""
    dragon = {"Dragon": {"like": "Young Green Dragon"}}
    hardy = ANN | {"resistant": ["poison"]}
    assert "poison breath" not in (log := first_round({"Ann": hardy}, dragon))
    assert log.count("Dragon attacks Ann") == 3
    assert "poison breath" in first_round({"Ann": hardy | {"count": 3}}, dragon)


def test_a_cleric_heals_with_a_bonus_action_and_still_acts():
    fallen = {"like": "Level 1 Fighter", "hp": 0, "max hp": 12}
    log = first_round({"Oswin": {"like": "Level 1 Cleric", "dex": 60}, "Hadra": fallen}, {"Ogre": {"like": "Ogre"}})
    assert "Oswin uses a bonus action on Hadra: healing word" in log
    assert "Oswin attacks Ogre" in log or "sacred flame" in log


def test_one_of_several_attacks_is_amended_and_a_saved_game_goes_on_between_them(tmp_path):
    with Session.start(load_encounter(text=TWO_ATTACKS), seed=1, save=tmp_path / "game.yaml") as table:
        say(table, "start; Hadra attacks Imp attack=15 damage=4")
        table.do("gm", who="Rat", then={"give": "stunned", "save": "Con save", "against": 99})
        state = snapshot.capture(engine_of(table.fight)).data
    with Session.open(tmp_path / "game.yaml") as table:
        assert snapshot.capture(engine_of(table.fight)).data == state
        assert "Next: Hadra, with 1 attack left" in table.view()["situation"]
        say(table, "Hadra attacks Imp attack=15 damage=2")
        assert table.fight["Imp"].counters["hp"] == 50 - 5 - 4
        table.line("amend 2 Hadra attacks Rat attack=15 damage=4")
        assert (table.fight["Imp"].counters["hp"], table.fight["Rat"].status) == (46, "dead")


def test_the_gm_types_the_type_of_damage():
    table = Session.start(load_encounter(text=TWO_ATTACKS), seed=1)
    say(table, "Imp takes 10 fire; Imp takes 2 + 5 slashing damage; Imp takes 1 damage")
    assert table.fight["Imp"].counters["hp"] == 50 - 3 - 1
    say(table, "set Imp immune force; Imp takes 9 force")
    table.change_health("Imp", "4 Slashing")
    assert table.fight["Imp"].counters["hp"] == 46 - 2


def test_a_save_that_the_gm_calls_for_takes_no_action():
    table = Session.start(load_encounter(text=TWO_ATTACKS), seed=1, real_dice=["party"])
    table.line("start")
    table.answer(10)
    table.line("Hadra, Rat must roll con save against 15")
    told = table.answer(10).text
    assert "Hadra rolls Con save for GM: 15, passes against 15" in told and "Rat rolls Con save" in told
    assert table.fight["Hadra"].actions_left == 1


def test_a_simulation_warns_of_an_idle_house_rule_but_not_of_the_games_own(cli, write):
    fight = write("fight.yaml", TWO_ATTACKS.replace("5e/bestiary]", "5e/exhaustion-on-falling]") + "max_rounds: 1")
    told = cli("simulate", fight, "--fights", 3, "--seed", 1, "--jobs", 1).err
    assert "'Exhaustion on falling' never fired" in told
    assert not any(name in told for name in ("Charmed", "dodge", "reaction"))


def test_a_free_cure_is_taken_by_someone_whom_one_blow_would_fell():
    wind = {"free": "bonus action", "uses": 1, "then": {"heal": "1d10 + 1"}}
    ann = {"role": "pc", "hp": 2, "max hp": 12, "ac": 18, "dex": 60, "str": 16, "weapons": ["Longsword"]}
    log = first_round({"Ann": ann | {"actions": {"second wind": wind}}}, {"Kobold": {"like": "Kobold"}})
    assert log.index("second wind") < log.index("Ann attacks Kobold")


def test_a_spell_is_cast_in_the_words_of_the_table():
    table = Session.start(load_encounter("encounters/troll-bridge"), seed=1)
    assert "on Ogre, Goblin 1" in table.line("Ysolde casts fireball at Far bank force").text
    assert "with Fire Bolt" in table.line("Ysolde casts Fire Bolt at Troll 1 force").text
    assert "second wind" in table.line("Hadra uses second wind force").text


def test_the_figures_credit_a_spell_to_its_caster_and_tell_tactics_in_words(cli, write):
    party = "{Ysolde: {like: Level 1 Wizard, dex: 60, tactics: {plan: [{do: magic missile}], use: {Shield: never}, save_for: {Dagger: Ox}}}}"  # noqa: E501
    fight = write(
        "fight.yaml",
        f"{{ruleset: [5e, 5e/heroes], max_rounds: 1, sides: {{party: {party}, foes: {{Ox: {{hp: 99}}}}}}}}",
    )
    figures = simulate(load_encounter(fight), fights=3, seed=1).combatants
    assert figures["Ysolde"]["damage_dealt"].value == figures["Ox"]["damage_taken"].value >= 6
    told = cli("simulate", fight, "--fights", 1, "--jobs", 1).out
    assert all(words in told for words in ("never use Shield", "save Dagger for Ox", "whatever does the most harm"))


@pytest.mark.parametrize("weapons", [["Shortbow", "Rapier"], ["Rapier", "Shortbow"], ["Shortbow"]])
def test_an_opportunity_attack_is_made_with_a_melee_weapon_whatever_was_used_last(weapons):
    sides = {"party": {"Ann": ANN | {"weapons": weapons}}, "foes": {"Ox": {"hp": 99}}}
    fight = load_encounter({"ruleset": "5e", "zones": ["Hall", "Door"], "at": {"Ox": "Hall"}, "sides": sides}).start(1)
    fight.do("attack", by="Ann", target="Ox", with_="Shortbow", force=True)
    events = fight.do("move", by="Ox", to="Door", force=True, auto=True)
    made = [event.weapon for event in events if event.type == "attacked"]
    assert (made, fight["Ann"].counters["reaction"]) == ((["Rapier"], 0) if "Rapier" in weapons else ([], 1))


def test_a_wave_rolls_initiative_alone_and_nobody_is_legendary_by_default():
    sides = {"party": {"Ann": ANN}, "foes": {"Ox": {"hp": 9}, "Wolf": {"hp": 9, "arrives": 2}}}
    encounter = load_encounter({"ruleset": "5e", "sides": sides, "max_rounds": 2})
    fight = encounter.start(1)
    fight.finish()
    assert fight.log().count("Initiative:") == 1 and "Wolf rolls initiative" in fight.log()
    assert simulate(encounter, fights=1, seed=1).rules["Legendary actions"]["times"].value == 0


def test_health_is_not_among_the_counters_that_a_card_offers():
    sides = {"party": {"Ann": {"hp": 20}}, "foes": {"Rat": {"hp": 1}}}
    counters = Session.start(load_encounter({"ruleset": "5e", "sides": sides})).menus()["counters"]
    assert "hit dice" in counters and not {"hp", "temp hp"} & set(counters)


def test_heroes_go_on_with_their_spells_and_reactions_to_rules_that_lack_their_file(write):
    sides = {"party": {"Ys": {"like": "Level 5 Wizard"}}, "foes": {"Orc": {"like": "Orc"}}}
    session = Session.start(load_encounter({"ruleset": RULES, "sides": sides}), seed=1)
    later = write("later.yaml", "ruleset: 5e\nsides: {foes: {Rat: {hp: 200}}}")
    say(session, f"spend Ys reaction; next {later}; start Rat.init=20 Ys.init=1")
    assert session.fight["Ys"].counters["reaction"] == 1
    say(session, "Rat passes; Ys scorching ray Rat")
    assert session.fight.log().count("Ys attacks Rat with Ray of Fire") == 3


def test_a_number_in_quotes_is_a_number_where_a_word_could_stand():
    bow = {"name": "Bow", "damage": "1d6", "range": "2", "uses": "3"}
    sides = {"party": {"Ann": ANN | {"weapons": [bow]}}}
    weapon = load_encounter({"ruleset": "5e", "sides": sides}).start()["Ann"].sheet.weapons[0]
    assert (weapon.fields["range"], weapon.fields["uses"]) == (2, 3)


def test_the_last_blow_in_the_middle_of_a_round_says_how_to_finish():
    sides = {"party": {"Ann": ANN}, "foes": {"Rat": {"hp": 1}}}
    session = Session.start(load_encounter({"ruleset": "5e", "sides": sides}), seed=1)
    say(session, "start Ann.init=20 Rat.init=1")
    assert session.view()["situation"] == "Round 1. Next: Ann."
    say(session, "damage Rat 1")
    assert session.view()["situation"].endswith("Only party is left standing, so `end` finishes the fight.")


@pytest.fixture(scope="module")
def duel():
    ann = ANN | {"dex": 90, "weapons": ["Longsword", "Mace"]}
    return load_encounter({"ruleset": "5e", "sides": {"party": {"Ann": ann}, "foes": {"Orc": {"hp": 99}}}})


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Ann attacks Orc with advantage attack=3,7", "Longsword: 9 "),
        ("Ann attacks Orc at disadvantage with Mace attack=3,7", "Mace: 5 "),
        ("Ann attacks Orc +1 with advantage attack=3,6", "Longsword: 9 "),
        ("Ann attacks Orc adv, with disadvantage attack=3", "Longsword: 5 "),
        ("Ann attacks Orc +2 height advantage attack=3", "7 (+2 height advantage)"),
        ("give Ann advantaged; Ann attacks Orc with advantage attack=3,7", "Longsword: 9 "),
        ("give Ann poisoned; Ann attacks Orc with advantage attack=3", "Longsword: 5 "),
        ("Ann checks Athletics advantage against 12 check=3,12", "passes against 12"),
        ("Ann grapples Orc with advantage Ann.check=3,9 Orc.check=8", "Orc is now grappled"),
        ("Ann grapples Orc +2 Ann.check=7 Orc.check=8", "Orc is now grappled"),
        ("Orc must roll Dex save with disadvantage against 15 check=20,3", "fails against 15"),
        (
            "Ann attacks Orc with advantage attack=3,7; amend 2 Ann attacks Orc attack+disadvantage attack=3,7",
            "Longsword: 5 ",
        ),
    ],
)
def test_the_gm_gives_advantage_in_the_line(duel, line, told):
    table = Session.start(duel, seed=1)
    say(table, f"start; {line}")
    assert told in table.fight.log()


def test_a_weapon_called_advantage_is_still_a_weapon():
    ann = ANN | {"dex": 90, "weapons": ["Mace", {"name": "Advantage", "skill": "Melee", "damage": 1}]}
    sides = {"party": {"Ann": ann}, "foes": {"Orc": {"hp": 9}}}
    table = Session.start(load_encounter({"ruleset": "5e", "sides": sides}), seed=1)
    assert "with Advantage: 5 " in say(table, "start; Ann attacks Orc with advantage attack=3").text
