"""An automatic fight ends, whatever a plugin asks of it."""

import pytest

from fights_to_measure import DUEL
from roundkeeper import RoundkeeperError, Step, hookimpl, load_encounter, simulate
from roundkeeper.common import limits
from roundkeeper.engine import tactics


@hookimpl
def turn_end(subject):
    subject.actions_left += 1


@hookimpl
def after_damage(fight, subject):
    fight.damage(subject, 1, "Echo")


@hookimpl
def plan_turn(subject):
    return [Step("dance", subject)]


@pytest.mark.parametrize(
    ("hook", "message"),
    [(turn_end, "limit of 50 turns"), (after_damage, "came from 'Echo'"), (plan_turn, "unknown action 'dance'")],
)
def test_it_stops_with_the_cause_and_the_seed(monkeypatch, hook, message):
    monkeypatch.setattr(tactics, "_MOST_TURNS", 50)
    monkeypatch.setattr(limits, "TRIGGERS_IN_A_STEP", 50)
    hero = DUEL["sides"]["party"]["Ayla"]
    encounter = DUEL | {"sides": {"east": {"Ayla": hero}, "west": {"Bram": hero}}}
    plugin = type("Runaway", (), {hook.__name__: staticmethod(hook)})()
    with pytest.raises(RoundkeeperError, match=f"(?s){message}.*--seed 2000000000"):
        simulate(load_encounter(encounter, plugins=[plugin]), 1, seed=2)
