"""The steps of a script: their dice, the GM's hand, and what is refused."""

import pytest

from roundkeeper import Refused, RoundkeeperError, load_encounter
from support.written_files import FOES, HERO, SCRIPT, assert_found, marks, saved

pytestmark = pytest.mark.usefixtures("cli")

ATTACK = "- {do: attack, by: Ayla, target: Orc, "
LUCK = {"house_rules": {"Luck": {"when": "skill_roll", "optional": True, "then": {"add": 5}}}}
NATURAL = {"house_rules": {"Crit": {"when": "damage_roll", "if": "attack.natural == 20", "then": {"multiply": 2}}}}


def played(steps, *rules, seed=1):
    return load_encounter(saved(SCRIPT + steps), rules=rules).start(seed)


def totals(fight):
    (event,) = (event for event in fight.events if event.type == "attacked")
    return event.attack.total, event.defense.total


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("dice: {attack: 10, defense: [4]}", (13, 4)),
        ("Dice: {AYLA.Attack: 010, orc.defense: {total: 7}}", (13, 7)),
        ("dice: {attack: 10, defense: 4}, modify: {attack: 2, Orc.defense: -1, why: mud}", (15, 3)),
        ("dice: {attack: [10, 3], defense: 4}, modify: {attack: 1d4}", (16, 4)),
        ("dice: {attack: {total: 9}, defense: 4}, modify: {attack: 2}", (9, 4)),
        ("dice: {attack: 10, defense: 4}, use: [Ayla.Luck]", (18, 4)),
        ("dice: {attack: 10, defense: 4}, use: [ayla.luck, Orc.Luck]", (18, 9)),
        ("dice: {attack: 10}, unaware: yes", (13, 10)),
    ],
)
def test_dice_and_the_gms_hand(keys, expected):
    assert totals(played(ATTACK + keys + "}", LUCK)) == expected


def test_rolls_that_are_not_given_come_from_the_seed():
    rolled = [totals(played(ATTACK + "dice: {attack: 10}}", seed=seed)) for seed in (1, 1, 2, 3, 4)]
    assert rolled[0] == rolled[1] and len(set(rolled)) > 1 and {attack for attack, _ in rolled} == {13}


def test_a_total_may_bring_its_natural():
    fight = played(ATTACK + "dice: {attack: {total: 23, natural: 20}, defense: 1, damage: [1, 2]}}", NATURAL)
    assert fight["Orc"].state["body"] == 20
    fight.do("end_round")
    assert fight["Orc"].state["body"] == 14


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (ATTACK + "dice: {attack: →21}}", "cannot show 21"),
        (ATTACK + "dice: {attack: →0}}", "cannot show 0"),
        (ATTACK + "dice: {attack: →{total: 9, natural: 21}}}", "cannot show 21"),
        (ATTACK + "dice: {attack: 20, defense: 1, damage: →[6, 2]}}", "too few"),
        (ATTACK + "dice: {attack: →[5, 6]}}", "left over (6)"),
        (ATTACK + "dice: {attack: 1, defense: 20, damage: →[1, 2]}}", "no such roll"),
        (ATTACK + "dice: {attack: →{total: 23}, defense: 1}}", "natural: N"),
        (ATTACK + "use: →[Luck]}", "Ayla.Luck"),
        ("- {do: start_round, dice: {initiative: →3}}", "both Ayla and Orc"),
        ("- →{do: attack, by: Ayla, target: Orc, unaware: [Ayla]}", "not a target"),
        ("- {do: pass, by: Ayla}\n- →{do: pass, by: Ayla}", "Ayla"),
        ("- {do: pass, by: Ayla}\n- →{do: rest, days: 1}", "during a round"),
        ("- {do: leave, who: Orc}\n- {do: pass, by: →Orc}", "has left"),
        ("- →{do: join, side: foes, sheets: {orc: {body: 1}}}", "another name"),
    ],
)
def test_a_step_that_cannot_be_played(steps, words):
    initiative = {"house_rules": {"Quick": {"when": "initiative", "then": {"add": "1d6"}}}}
    with pytest.raises(RoundkeeperError) as caught:
        played(steps, LUCK, NATURAL, initiative)
    (found,) = caught.value.findings
    assert [(found.line, found.column)] == marks(SCRIPT + steps)
    assert words in found.message


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("- {do: →atack, by: Ayla}", ["'attack'"]),
        ("- →{attack: Orc}\n- →end_round", ["needs a verb", "a mapping"]),
        ("- {do: attack, by: →Ayl, →traget: →Ork}", ["'Ayla'", "'target'", "'Orc'"]),
        ("- →{do: attack, by: Ayla}", ["`target` is missing"]),
        (ATTACK + "with: →Mase}", ["'Mace'"]),
        (ATTACK + "with: →Dagger}", ["force"]),
        (ATTACK + "dice: {→atack: 1, →Ork.defense: 2, →Orc: 3}}", ["'attack'", "'Orc'", "which roll"]),
        (ATTACK + "dice: {Ayla.attack: 1, →Ayla. attack: 2}}", ["twice"]),
        (ATTACK + "dice: {damage: →1, 2}}", ["[ ] around a list"]),
        (ATTACK + "dice: {attack: →1.5, defense: →[]}}", ["whole number", "empty"]),
        (ATTACK + "modify: {attack: →much}, use: [→Luck]}", ["'much'", "have none"]),
        (ATTACK + "expect: →{}}", ["empty"]),
        ("- do: end_round\n  expect:\n  →round: 1", ["under `expect`"]),
        ("- {do: join, side: →none, sheets: {Imp: {body: 1}}}", ["no side has won"]),
        ("- {do: join, side: foes, sheets: →gone.yaml}\n- {do: pass, by: Imp}", ["not found"]),
        ("- {do: →jion, side: foes, sheets: {Imp: {body: 1}}}\n- {do: pass, by: Imp}", ["'join'"]),
        ("- {do: pass, by: →Imp}\n- {do: join, side: foes, sheets: {Imp: {body: 1}}}", ["'Imp'"]),
        ("- →{do: leave}", ["who leaves"]),
    ],
)
def test_a_mistake_in_a_step_is_found_without_playing(steps, words):
    assert_found(SCRIPT + steps, *words)


def test_steps_are_still_checked_where_a_side_is_lost():
    assert_found(FOES + "    →gone.yaml\nscript:\n- {do: pass, by: Orc}\n- {do: →rset}", "not found", "'rest'")


def test_the_longest_name_in_a_path_wins():
    sheets = f"    Dr: {HERO}\n    Dr. Noë: {HERO}\nscript:\n"
    step = "- {do: attack, by: Ayla, target: dr. noë, dice: {attack: 10, DR. NOË.defense: 4, damage: [1, 2]},\n"
    fight = load_encounter(saved(FOES + sheets + step + "   expect: {Dr. Noë.pending: 3, Dr.pending: 0}}")).start(1)
    assert totals(fight) == (13, 4)


def test_force_allows_a_second_action_and_a_weapon_picked_up():
    fight = played("- {do: pass, by: Ayla}\n" + ATTACK + "with: dagger, force: true}")
    assert "Ayla attacks Orc with Dagger" in fight.log()


def test_a_ruling_lands_at_once():
    fight = played("- {do: pass, by: Ayla}\n- {do: gm, who: [Orc], then: {damage: 1d6}, dice: {damage: 4}}")
    assert fight["Orc"].state["body"] == 16


def test_newcomers_number_on_and_leavers_do_not_count():
    rats = "- {do: join, side: FOES, sheets: {Rat: {body: 1, count: 2}}}\n"
    fight = played(rats * 2 + "- {do: leave, who: [Orc, Rat 1, Rat 2, Rat 3]}")
    assert ([(each.name, each.side) for each in fight.combatants[1:]], fight.winner) == ([("Rat 4", "foes")], None)
    fight.do("leave", who="Rat 4")
    assert fight.winner == "party"


@pytest.mark.parametrize(
    "step",
    [
        "{do: attack, by: Ayla, target: Ayla",
        "{do: attack, by: Ayla, target: Orc, with: Dagger",
        "{do: surge, by: Ayla",
        "{do: rest, days: 4000",
        "{do: leave, who: [Orc, Orc]",
        "{do: join, side: foes, sheets: {Imp: {body: 1}, Orc: {body: 1}}",
    ],
)
def test_a_refused_step_changes_nothing(step):
    fights = [played(f"- {step}, expect: {{refused: true}}}}"), played("")]
    for fight in fights:
        fight.finish()
    assert fights[0].log(explain=True) == fights[1].log(explain=True)


def test_a_step_that_fails_halfway_changes_nothing():
    fight, untouched = played(""), played("")
    with pytest.raises(RoundkeeperError, match="too few") as caught:
        fight.do("attack", by="Ayla", target="Orc", dice={"attack": 20, "defense": 1, "damage": [6, 6]})
    assert not isinstance(caught.value, Refused)
    fight.finish(), untouched.finish()
    assert fight.log(explain=True) == untouched.log(explain=True)
