"""`run`, a simulation and `auto` at the table play the same game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import Refused, RoundkeeperError, Session, hookimpl, load_encounter
from roundkeeper.common.build import build_name
from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combat.timing import initiative
from roundkeeper.engine.encounter import setup_of
from roundkeeper.engine.snapshots.snapshot import capture
from roundkeeper.engine.state.core import Engine, engine_of
from roundkeeper.engine.state.progress import StepInProgress
from roundkeeper.files import catalog

JAM = {"house_rules": {"Jam": {"when": "attack_roll", "if": 'weapon.name is "Blaster Pistol"', "then": {"add": "-4D"}}}}
GUNFIGHT = {
    "ruleset": ["d6", JAM],
    "max_rounds": 1,
    "sides": {
        "crew": {"Dara": {"skills": {"Blaster": "4D", "Firearms": "4D"}, "weapons": ["Blaster Pistol", "Revolver"]}},
        "foes": {"Vex": {}},
    },
}
ENCOUNTERS = {"fast-r": "encounters/ambush", "d6": "encounters/cantina"}
COOKBOOKS = {game: [name for name in catalog.shipped() if name.startswith(f"{game}/")] for game in ENCOUNTERS}
COOKBOOKS["d6"] += [JAM, "d6-classic"]


class SameDice:
    """The dice of a roll depend on when in the fight it is made, and not on how the steps are counted."""

    def __init__(self, fight, name=None, opened=None):
        self.fight, self.name, self.opened = fight, name, {} if opened is None else opened

    def __getitem__(self, key):
        fight = self.fight
        if self.name is None:
            return SameDice(fight, key, self.opened)
        moment = f"{fight.seed}/{fight.round}/{fight.actions_taken}/{self.name}/{key}"
        return self.opened.setdefault(moment, seeded(moment))


def use_the_same_dice(patch):
    renew = StepInProgress.renew_budgets

    def with_fresh_dice(step):
        renew(step)
        if isinstance(getattr(step, "streams", None), SameDice):
            step.streams.opened.clear()

    patch.setattr(Engine, "open_streams", lambda engine: setattr(engine.step, "streams", SameDice(engine.fight)))
    # The table keeps the listed order in a tie.
    patch.setattr(initiative, "_with_lots_drawn", lambda engine, order: order)
    patch.setattr(StepInProgress, "renew_budgets", with_fresh_dice)


def at_the_table(encounter, seed, rounds):
    session = Session.start(encounter, seed=seed)
    for _ in range(rounds):
        session.do("start_round", auto=True)
        if session.fight.next and session.fight.winner is None:
            session.auto("all")
        session.do("end_round", auto=True)
    return session.fight


def state_of(engine):
    return capture(engine).data | {"steps": 0}


@pytest.mark.skipif(build_name() == "compiled", reason="it patches methods that compiled code calls directly")
@settings(max_examples=20)
@given(st.sampled_from(list(ENCOUNTERS)), st.data(), st.integers(0, 10**6))
def test_all_three_agree_on_the_same_dice(game, data, seed):
    rules = data.draw(st.lists(st.sampled_from(COOKBOOKS[game]), max_size=6))
    encounter = load_encounter(ENCOUNTERS[game], rules=[*rules, {"max_rounds": 6}])
    with pytest.MonkeyPatch.context() as patch:
        use_the_same_dice(patch)
        run = encounter.start(seed)
        run.finish()
        table = at_the_table(encounter, seed, run.round)
        simulated = setup_of(encounter).fight_out(seed, logged=False)
    assert table.log(explain=True) == run.log(explain=True)
    assert state_of(engine_of(table)) == state_of(engine_of(run)) == state_of(simulated)


def test_a_weapon_that_is_refused_once_its_roll_is_built_gives_way_to_the_next():
    encounter = load_encounter(GUNFIGHT)
    run = encounter.start(1)
    run.finish()
    simulated = setup_of(encounter).fight_out(1, logged=False)
    assert "with Revolver" in run.log() and "with Revolver" in at_the_table(encounter, 1, 1).log()
    assert simulated.scores[simulated.fight["Dara"]].attacks == 1


CHANGES = {
    "damage": lambda fight, who: fight.damage(fight["Vex"], 5, "Backlash"),
    "counter": lambda fight, who: fight.gain(fight["Vex"], "fate_points", 1, "Backlash"),
    "status": lambda fight, who: fight.set_status(fight["Vex"], "dead", "Backlash"),
    "state": lambda fight, who: who.state.update(marked=True),
    "the fight's state": lambda fight, who: fight.state.update(marked=True),
}


@pytest.mark.parametrize("logged", [True, False])
@pytest.mark.parametrize("hook", ["action", "attack_roll", "attack_result"])
@pytest.mark.parametrize("change", CHANGES)
def test_what_a_plugin_did_before_it_refused_is_taken_back(change, hook, logged):
    def refusing(fight, subject):
        if subject.name == "Dara":
            CHANGES[change](fight, subject)
            raise Refused("not today")

    def fought(function):
        plugin = type("Veto", (), {hook: staticmethod(hookimpl(function))})()
        return setup_of(load_encounter(GUNFIGHT, plugins=[plugin])).fight_out(1, logged)

    def only_refusing(subject):
        if subject.name == "Dara":
            raise Refused("not today")

    assert state_of(fought(refusing)) == state_of(fought(only_refusing))


def test_a_step_that_is_not_as_expected_changes_nothing():
    fight = load_encounter("encounters/ambush").start(1)
    before = state_of(engine_of(fight))
    with pytest.raises(RoundkeeperError, match=r"expected attack\.total"):
        fight.do("attack", by="Ayla", target="Wolf", expect={"attack.total": 99})
    assert state_of(engine_of(fight)) == before and not fight.events


@pytest.mark.parametrize("who", ["all", "foes"])
def test_auto_plays_the_wave_that_comes_with_the_round_that_it_opens(who):
    sheet = {"body": 90, "weapons": ["Mace"]}
    sides = {"party": {"Ann": sheet}, "foes": {"Ogre": sheet | {"arrives": 1}, "Troll": sheet | {"arrives": 2}}}
    session = Session.start({"ruleset": "fast-r", "sides": sides}, seed=1)
    for line in ("start", "end"):
        session.line(line)
    assert "Troll attacks Ann" in session.auto(who).text


def test_under_auto_the_summoned_follow_their_tactics_at_once():
    rules = {"extends": "d6", "creatures": {"Imp": {"tactics": {"dodge": "never"}}}}
    witch = {"actions": {"call": {"use_if": True, "then": {"summon": "Imp"}}}}
    dara = {
        "skills": {"Blaster": "4D"},
        "weapons": ["Blaster Pistol"],
        "tactics": {"plan": [{"do": "attack", "highest": "each.name is not Witch"}]},
    }
    session = Session.start({"ruleset": rules, "sides": {"foes": {"Witch": witch}, "crew": {"Dara": dara}}}, seed=1)
    session.do("start_round")
    session.do("order", order=["Witch"])
    told = session.auto("all").text
    assert "Dara attacks Imp 1" in told and "Dodge" not in told
