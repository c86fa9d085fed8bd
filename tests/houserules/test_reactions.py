"""`watch`, `redirect`, and the moments around an attack."""

import pytest

from roundkeeper import RoundkeeperError, load_encounter
from support.house_fights import GAMES, HIT, counts, hit, own, reasons, session, start

GUARD = "Guard: {when: targeted, watch: allies, if: self has big, optional: true, then: {redirect: self}}"
BIG_IMP = {"Imp": {"tags": ["big"]}}


def damaged(fight):
    return [event.who for event in fight.events if event.type == "damaged"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("watch", "watchers"), [("allies", ["Bo"]), ("foes", ["Orc", "Imp"]), ("others", ["Bo", "Orc", "Imp"])]
)
def test_who_watches(game, watch, watchers):
    fight = start(game, f"R: {{when: turn_end, watch: {watch}, if: subject.name is Ann, then: {{gain: seen}}}}")
    events = fight.do("pass", by="Ann", force=True)
    assert [event.who for event in events if event.type == "counter_changed"] == watchers


def test_only_the_standing_watch_and_why_says_so():
    fight = start("fast-r", GUARD, {"Imp": {"tags": ["big"], "conditions": ["fled"]}})
    hit(fight)
    assert damaged(fight) == ["Orc"]
    assert reasons(fight) == ["none of the allies who stand has big"]


def test_a_watcher_is_found_once_it_gains_what_it_needs():
    rules = """
    Prone: {when: turn_end, watch: foes, if: self has prone, then: {note: down}}
    Paid: {when: turn_end, watch: foes, then: [{spend: seen}, {note: paid}]}
    Big: {when: turn_end, watch: foes, if: self has big, then: {note: huge}}
    """
    fight = start("d6", rules)
    fight.do("pass", by="Ann", force=True)
    for step, keys, word in (
        ("gm", {"then": {"give": "prone"}}, "down"),
        ("gm", {"then": {"gain": "seen"}}, "paid"),
        ("set", {"sheet": {"tags": ["big"]}}, "huge"),
    ):
        assert word not in fight.log()
        fight.do(step, who="Orc", **keys)
        fight.do("pass", by="Ann", force=True)
        assert f"(Orc): {word}" in fight.log()


@pytest.mark.parametrize("game", GAMES)
def test_the_stand_in_defends_and_the_log_says_why(game):
    fight = start(game, GUARD, BIG_IMP)
    hit(fight, use=["Guard"], expect={"Imp.attacked": 1, "Orc.attacked": 0})
    assert damaged(fight) == ["Imp"]
    assert "Imp takes the attack meant for Orc (Guard).\n  Ann attacks Imp" in fight.log()


@pytest.mark.parametrize(("when", "watch"), [("targeted", "allies"), ("attack_result", "foes")])
def test_only_the_first_of_two_guards_steps_in_and_pays(when, watch):
    fight = start("fast-r", f"Guard: {{when: {when}, watch: {watch}, then: [{{spend: luck}}, {{redirect: self}}]}}")
    fight.do("join", side="foes", sheets={"Ogre": {"body": 9}})
    hit(fight)
    assert damaged(fight) == ["Imp"]
    assert counts(fight, "luck") == {"Ann": 2, "Bo": 2, "Orc": 2, "Imp": 1, "Ogre": 2}


def test_a_blow_that_is_redirected_meets_the_new_armor():
    rules = "Guard: {when: attack_result, watch: foes, if: self has big and attack.hit, then: {redirect: self}}"
    fight = start("fast-r", rules, {"Imp": {"tags": ["big"], "armor": 6}})
    hit(fight, expect={"Imp.pending": 1, "Orc.pending": 0})
    assert "Ann attacks Orc" in fight.log()


def test_the_stand_in_is_targeted_in_its_turn_and_the_spared_is_not():
    fight = start("fast-r", f"{GUARD}\nSeen: {{when: targeted, then: {{gain: seen}}}}", BIG_IMP)
    hit(fight, use=["Guard"])
    assert counts(fight) == {"Imp": 1}


def test_each_target_of_a_blast_is_targeted_before_the_roll():
    rules = "Seen: {when: targeted, then: {gain: seen}}\nAll: {when: attack_roll, then: {gain: luck, who: targets}}"
    fight = start("d6", rules)
    fight.do("attack", by="Ann", target=["Orc", "Imp"], with_="Grenade", force=True)
    assert counts(fight) == {"Orc": 1, "Imp": 1}
    assert counts(fight, "luck") == {"Ann": 2, "Bo": 2, "Orc": 3, "Imp": 3}


def test_an_attacker_who_is_felled_first_rolls_nothing():
    fight = start("d6", "First: {when: targeted, then: {damage: 20, who: attacker}}")
    events = fight.do("attack", by="Ann", target="Orc", force=True)
    assert "attacked" not in [event.type for event in events]
    assert "Ann's attack comes to nothing." in fight.log()


def test_after_attack_hears_of_misses_and_of_hits_for_nothing():
    rules = """
    Any: {when: after_attack, then: {gain: seen}}
    Harmless: {when: after_attack, if: damage.taken == 0, then: {gain: luck}}
    """
    fight = start("fast-r", rules)
    fight.do("attack", by="Bo", target="Orc", dice={"attack": 1, "defense": 19}, expect={"Bo.luck": 2})
    hit(fight, dice={"damage": [1, 1]}, expect={"Ann.luck": 3})
    assert counts(fight) == {"Ann": 1, "Bo": 1}


def test_a_watcher_can_forbid():
    rules = "Wall: {when: action, watch: foes, if: self has big and action.name is move, then: {forbid: no way past}}"
    with pytest.raises(RoundkeeperError, match="no way past"):
        start("fast-r", rules, BIG_IMP).do("move", by="Ann")


def test_the_watcher_is_asked_and_told_what_about():
    table = session("fast-r", GUARD, BIG_IMP)
    table.do("attack", by="Ann", target="Orc", dice=HIT["fast-r"])
    assert (table.question.who, table.question.text) == ("Imp", "Ann attacks Orc with Mace. Does Imp use Guard? (y/N)")
    table.answer("y")
    assert table.fight["Imp"].pending == 5
    table.undo()
    assert table.fight["Imp"].pending == 0


def test_a_storm_of_reactions_meets_the_limit():
    rules = {name: own("{when: after_attack, watch: others, then: {attack: subject}}") for name in "ABCDEF"}
    sheet = {"count": 100, "body": 10**6, "skills": {"Melee": -30}, "weapons": ["Mace"]}
    sides = {"red": {"Red": sheet}, "blue": {"Blue": sheet}}
    fight = load_encounter({"ruleset": {"extends": "fast-r", "house_rules": rules}, "sides": sides}).start(1)
    with pytest.raises(RoundkeeperError, match="past the limit of 100,000 triggers in one step: A -> B"):
        fight.do("attack", by="Red 1", target="Blue 1")
