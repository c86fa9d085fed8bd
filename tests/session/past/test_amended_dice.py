"""After an amendment every die stays with its roller and its target, and every answer with its question."""

import random
from contextlib import suppress

import pytest

from roundkeeper import RoundkeeperError, Session, load_encounter
from roundkeeper.engine.snapshots.snapshot import capture
from roundkeeper.engine.state.core import engine_of
from roundkeeper.files import catalog
from support.tables import FORD, say

GRENADE = (
    "start Vex.init=t40; yes; Vex attacks Joss attack=t20 defense=t10 damage=t14 armor=t10; end; "
    "start Sapper.init=t40!; "
    "Sapper attacks Joss, Moru with Grenade attack=t12 Joss.defense=4,4,4 Moru.defense=t5 Joss.damage=6,6,6,6,6 "
    "Moru.damage=1,1,1,1,1 Joss.armor=t28! Moru.armor=t10"
)


def ford(lines, **keys):
    session = Session.start(load_encounter(text=FORD), seed=1, **keys)
    say(session, lines)
    return session


def attacks(session):
    return [event for event in session.fight.events if event.type == "attacked"]


def test_a_blasts_damage_stays_with_its_target():
    session = Session.start("encounters/cantina", seed=1)
    say(session, GRENADE)
    session.line("amend 2 Vex attacks Joss attack=t8 defense=t10")
    damaged = [(event.who, event.damage.faces) for event in session.fight.events if event.type == "damaged"]
    assert damaged == [("Moru", (1, 1, 1, 1, 1))] and session.fight["Moru"].standing


@pytest.mark.parametrize("line", ["amend 2 Goblin 1 attacks Bram +9 luck", "amend 2.2 Goblin 1 attacks Bram +9 luck"])
def test_one_step_of_auto_is_amended_by_itself(line):
    session = ford("start; auto foes")
    orc, first, second = attacks(session)
    assert "Step 2.2 was: Goblin 1 attacks" in session.line(line).text
    now = attacks(session)
    assert [each.attack for each in now[::2]] == [orc.attack, second.attack]
    assert (now[1].target, now[1].attack.total) == ("Bram", first.attack.total + 9)
    assert [each.line for each in session.history] == ["start", "auto foes"]


def test_steps_are_listed_dropped_and_asked_for_by_number():
    session = ford("start; auto foes")
    assert "  2.3 Goblin 2 attacks" in session.line("history").text
    session.line("amend 2 Ayla passes")
    assert len(session.question.options) == 3
    session.answer("1")
    session.line("drop 2.3")
    assert [each.who for each in attacks(session)] == ["Goblin 1"]
    session.line("undo 2")
    assert len(attacks(session)) == 3


@pytest.mark.parametrize(
    "amended",
    [
        "Ayla attacks Orc +2 flanking attack=t14 defense=12",
        {"do": "attack", "by": "Ayla", "target": "Orc", "modify": {"attack": 2, "why": "flanking"}},
    ],
)
def test_a_new_modifier_goes_on_top_of_a_called_total(amended):
    session = ford("Ayla attacks Orc attack=t14 defense=12")
    for _ in range(2):
        assert "16 (+2 flanking) against 15, a hit" in session.amend(1, amended).text
    assert "14 against 15, a miss" in session.amend(1, {"do": "attack", "by": "Ayla", "target": "Orc"}).text


def test_a_later_total_follows_a_change_in_its_dice():
    session = Session.start("encounters/cantina", seed=1)
    say(session, "note a; start Vex.init=t40!; Vex attacks Joss attack=t19 defense=t24")
    session.amend(1, "set Vex Blaster 3D+1")
    assert attacks(session)[0].attack.total == 10
    session.amend(1, "set Vex Blaster 7D+1")
    assert 20 <= attacks(session)[0].attack.total <= 25


def test_the_attackers_dice_follow_a_change_of_target_and_an_empty_list_throws_anew():
    session = ford("Ayla attacks Orc attack=15 defense=3 damage=7,3")
    session.amend(1, {"do": "attack", "by": "Ayla", "target": "Goblin 1", "dice": {"Goblin 1.defense": [3]}})
    assert session.history[0].typed == {"Ayla.attack": [15], "Goblin 1.defense": [3], "Ayla.damage": [7, 3]}
    session.amend(1, {"do": "attack", "by": "Ayla", "target": "Goblin 1", "dice": {"Ayla.damage": []}})
    assert list(session.history[0].rolled) == ["Ayla.damage"]


def test_a_no_is_kept_as_well_as_a_yes():
    rules = {
        name: {"when": moment, "optional": True, "if": "self.name is Ayla", "then": {"add": 2}}
        for name, moment in (("Aim", "attack_roll"), ("Heave", "damage_roll"))
    }
    session = Session.start(load_encounter(text=FORD, rules=[{"house_rules": rules}]), seed=1)
    say(session, "Orc takes 1; Ayla attacks Orc attack=15 defense=3 damage=7,3; no; yes; amend 1 Orc takes 2")
    assert session.question is None and attacks(session)[0].attack.total == 21 and session.fight["Orc"].pending == 11


def random_session(seed):
    """A few rounds of either game under some of its cookbook, with real dice that are thrown in every way."""
    chance = random.Random(seed)
    game, encounter = [("fast-r", "encounters/ambush"), ("d6", "encounters/cantina")][seed % 2]
    rules = chance.sample([name for name in catalog.shipped() if name.startswith(f"{game}/")], 4)
    setup = load_encounter(encounter, rules=rules)
    session = Session.start(setup, seed=seed, real_dice=[setup.start(0).combatants[0].side])
    say(session, "note first; auto")
    answer_all(session, chance)
    for _ in range(8):
        standing = [each for each in session.fight if each.standing]
        actor, target = chance.choice(standing), chance.choice(standing)
        aimed = ", ".join(each.name for each in session.fight.foes(actor)[:2])
        lines = ["auto", "auto all", "end", f"auto {actor.side}", f"{target.name} takes 2"]
        lines += [f"{actor.name} attacks {target.name} force", f"{actor.name} attacks {aimed} force"]
        with suppress(RoundkeeperError):
            session.line(chance.choice(lines))
            answer_all(session, chance)
    return session, chance


def answer_all(session, chance):
    for _ in range(500):
        if not (question := session.question):
            return
        answers = question.options or ("", "t12", "3", "4 2", "2 5 3", "1 4 2 5", "3 3 2 5 4")
        with suppress(RoundkeeperError):
            session.answer(chance.choice(answers))
    raise AssertionError(f"no answer will do: {question}")


def whole(session):
    dice = [(line.typed, line.rolled) for line in session.history]
    return capture(engine_of(session.fight)).data, session.fight.log(explain=True), dice


def rolls_after(session, number):
    """The first throws of each later roll, under its line, step, roller, purpose and target."""
    found = {}
    for line in session._game.history.done[number:]:
        for step in line.steps:
            for roll in step.kept.rolls:
                first = roll.throws[0] if roll.sides[0] else roll.throws[0]["total"]
                found.setdefault((step.kept.number, roll.key), (roll.sides[0], first))
    return found


@pytest.mark.parametrize("seed", range(6))
def test_amending_a_step_with_itself_changes_nothing(seed):
    session, _ = random_session(seed)
    before = whole(session)
    for line in session.history:
        session.amend(line.number, line.line)
        assert session.question is None and whole(session) == before, line
        for at, step in enumerate(session.explain(line.number)["steps"][:3], 1):
            if step["action"]:
                session.amend(line.number, step["action"], step=at)
                assert session.question is None and whole(session) == before, step["line"]


@pytest.mark.parametrize("seed", range(6, 16))
def test_amending_any_step_leaves_every_later_die_with_its_roller_and_target(seed):
    session, chance = random_session(seed)
    before, compared = whole(session), 0
    for line in session.history[:-1]:
        old, victim = rolls_after(session, line.number), chance.choice(session.fight.combatants).name
        with suppress(RoundkeeperError):
            step = chance.randint(1, len(session.explain(line.number)["steps"]))
            session.amend(line.number, f"{victim} takes {chance.randint(1, 9)}", step=step)
            answer_all(session, chance)
            new = rolls_after(session, line.number)
            same_dice = [key for key in old if key in new and old[key][0] in (0, new[key][0])]
            assert [new[key] for key in same_dice] == [old[key] for key in same_dice]
            compared += len(same_dice)
            session.undo()
        assert whole(session) == before
    assert compared
