"""What plain Python lets a plugin do, and release 1 therefore allowed. The compiled build must allow it too."""

import copy
import pickle
import weakref
from collections import OrderedDict
from fractions import Fraction

import pytest

from roundkeeper import Dice, Step, Tally, hookimpl, load_encounter, simulate
from roundkeeper.testing import duel, strike

RULES = {"extends": "fast-r", "conditions": {"dazed": {}}, "counters": {"luck": 2}}
SHEETS = {"Ayla": {"body": 20, "role": "pc", "weapons": ["Longsword"]}, "Orc": {"body": 30, "weapons": ["Mace"]}}


def plugin(**hooks):
    return type("Loose", (), {name: staticmethod(hookimpl(hook)) for name, hook in hooks.items()})()


def struck(*plugins):
    fight = duel(RULES, plugins=plugins, **SHEETS)
    return fight, strike(fight, "Ayla", "Orc", attack=15, defense=3, damage=[3, 4])


class Lucky(Tally):
    def __init__(self, subject, luck):
        super().__init__("luck", subject)
        self.luck = luck

    def add(self, amount, source):
        super().add(amount * self.luck, source)


class Parley(Step):
    def __init__(self, by, words):
        super().__init__("pass", by, tone="polite")
        self.words = words


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def test_a_tally_can_be_subclassed():
    fight, _ = struck()
    tally = Lucky(fight["Ayla"], 3)
    tally.start(1, "base")
    tally.add(2, "charm")
    assert fight.roll(tally) == 7


def test_a_plan_can_give_a_subclass_of_step():
    fight = duel(RULES, plugins=[plugin(plan_turn=lambda subject: [Parley(subject, "Wait!")])], **SHEETS)
    fight.finish()
    assert "Ayla passes." in fight.log()
    assert "attacks" not in fight.log()


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, pickled])
def test_combatants_steps_and_tallies_can_be_copied_and_pickled(twin_of):
    fight, _ = struck()
    orc, tally = fight["Orc"], Lucky(fight["Orc"], 3)
    tally.start("2d6", "base")
    tally.add(1, "charm")
    assert (twin_of(orc).name, twin_of(orc).state, twin_of(orc).pending) == ("Orc", orc.state, 7)
    assert (twin_of(tally).dice, twin_of(tally).luck) == (Dice("2d6+3"), 3)
    step = twin_of(Parley(orc, "Wait!"))
    assert (step.by.name, step.fields, step.words) == ("Orc", {"tone": "polite"}, "Wait!")


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy])
def test_a_finished_attack_can_be_copied(twin_of):
    _, attack = struck()
    twin = twin_of(attack)
    assert twin is not attack
    assert (twin.natural, twin.margin, twin_of(attack.damage).taken, twin_of(attack.roll).faces) == (15, 12, 7, [15])


def test_arguments_can_be_named():
    fight, _ = struck()
    tally = Tally(subject=fight["Orc"], purpose="luck")
    tally.start(source="base", value=2, skill="Luck", die=Dice("1d1"))
    tally.add(source="charm", amount=1)
    tally.multiply(amount=2, source="twice")
    tally.transform(source="more", times=2)
    assert fight.roll(tally=tally, attack=None) == 10
    assert Step(by=fight["Orc"], name="pass", weapon=None, targets=[fight["Ayla"]]).target.has(name="dazed") is False


def test_what_had_room_for_attributes_still_has():
    heard = []
    fight, attack = struck(plugin(after_healing=lambda healing: heard.append(healing)))
    fight.do("end_round")
    fight.heal(fight["Orc"], 1, "salve")
    for thing in (fight, fight.ruleset, fight["Orc"].sheet, attack.weapon, Dice("1d6"), *heard):
        thing.mine = 1
        assert weakref.ref(thing)().mine == 1
    assert heard


def test_anything_true_or_false_says_whether_an_attack_hits():
    def overrule(attack):
        attack.hit = []

    assert struck(plugin(attack_hits=lambda: 1))[1].damage.taken == 7
    fight = duel(RULES, plugins=[plugin(attack_result=overrule)], **SHEETS)
    assert strike(fight, "Ayla", "Orc", attack=15, defense=3).damage is None


@pytest.mark.parametrize("half", [0.5, Fraction(1, 2)])
def test_numbers_need_not_be_whole(half):
    def after_roll(tally):
        if tally.purpose == "damage_taken":
            tally.total += half

    def round_start(fight, subject):
        subject.actions_left = 2 * half
        fight.gain(subject, "luck", half, None)
        fight.give(subject, "dazed", None, rounds=half)

    loose = plugin(after_roll=after_roll, round_start=round_start, health=lambda: (half, "so-so"))
    sheets = {name: {name: sheet | {"tactics": {"target": "weakest"}, "count": 2}} for name, sheet in SHEETS.items()}
    encounter = load_encounter({"ruleset": RULES, "sides": sheets}, plugins=[loose])
    assert simulate(encounter, 5, seed=1).attacks > 5
    assert struck(plugin(after_roll=after_roll))[1].damage.taken == 7.5


def test_other_types_can_stand_in():
    def turn_start(subject):
        subject.state = OrderedDict(subject.state)
        subject.sheet.weapons = tuple(subject.sheet.weapons)

    def damage_roll(tally):
        tally.add(True, None)
        tally.against = tally.base = 2.5

    fight = duel(RULES, plugins=[plugin(turn_start=turn_start, damage_roll=damage_roll)], **SHEETS)
    fight.finish()
    fight.set_status(fight["Ayla"], "dead", None)
    assert fight["Ayla"].status == "dead"
    assert Tally("luck", None).subject is None


@pytest.mark.parametrize("name", ["encounters/ambush", "encounters/cantina"])
def test_the_games_take_halves_and_rolls_with_no_attack(name):
    rolled = set()

    def after_roll(tally):
        tally.total += 0.5
        rolled.add(tally.purpose)

    def round_end(fight, subject):
        for purpose in ("damage", "armor"):
            fight.roll(Tally(purpose, subject))

    encounter = load_encounter(name, plugins=[plugin(after_roll=after_roll, round_end=round_end)])
    assert simulate(encounter, 3, seed=1).attacks > 3
    assert {"attack", "damage", "armor", "damage_taken"} <= rolled


def test_health_that_is_whole_stays_whole():
    fight, _ = struck()
    assert repr(fight.health(fight["Ayla"])) == "(20, '20/20 Body')"
