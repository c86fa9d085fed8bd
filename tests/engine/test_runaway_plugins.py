"""An automatic fight ends, whatever a plugin or a chain of rules asks of it."""

import pytest

from roundkeeper import RoundkeeperError, Step, hookimpl, load_encounter, simulate
from roundkeeper.common import limits
from roundkeeper.engine.tactics import turns
from support.fights_to_measure import DUEL


@hookimpl
def turn_end(subject):
    subject.actions_left += 1


@hookimpl
def after_damage(fight, subject):
    fight.damage(subject, 1, "Echo")


@hookimpl
def plan_turn(subject):
    return [Step("dance", subject)]


@hookimpl
def plan_round(subject):
    return [Step("check", subject)]


@pytest.mark.parametrize(
    ("hook", "message"),
    [
        (turn_end, "limit of 50 turns"),
        (after_damage, "came from 'Echo'"),
        (plan_turn, "unknown action 'dance'"),
        (plan_round, "'check' without `skill`"),
    ],
)
def test_it_stops_with_the_cause_and_the_seed(monkeypatch, hook, message):
    monkeypatch.setattr(turns, "_MOST_TURNS", 50)
    monkeypatch.setattr(limits, "TRIGGERS_IN_A_STEP", 50)
    hero = DUEL["sides"]["party"]["Ayla"]
    encounter = DUEL | {"sides": {"east": {"Ayla": hero}, "west": {"Bram": hero}}}
    plugin = type("Runaway", (), {hook.__name__: staticmethod(hook)})()
    with pytest.raises(RoundkeeperError, match=f"(?s){message}.*--seed 2000000000"):
        simulate(load_encounter(encounter, plugins=[plugin]), 1, seed=2)


def test_a_storm_of_free_attacks_is_stopped_midway_and_its_log_can_be_read(monkeypatch):
    monkeypatch.setattr(limits, "TRIGGERS_IN_A_STEP", 100)
    crowd = DUEL["sides"]["party"]["Ayla"] | {"count": 20}
    storm = {"when": "attack_result", "then": {"attack": "foes", "who": "allies"}}
    rules = {"house_rules": {"First": storm, "Second": storm}}
    fight = load_encounter(DUEL | {"sides": {"east": {"A": crowd}, "west": {"B": crowd}}}, rules=[rules]).start(1)
    with pytest.raises(RoundkeeperError, match="limit of 100 triggers in one step: First -> Second"):
        fight.finish()
    # Each attacker's 20 attacks wake 40 triggers, so the third attacker is one too many.
    assert sum(event.type == "attacked" for event in fight.events) == 40
