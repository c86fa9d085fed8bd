"""A game that leaves a hook out is told so, where going on would give a wrong result."""

import pytest

from roundkeeper import Declaration, Dice, RoundkeeperError, hookimpl, load_encounter, validate

HOOKS = {
    "declare": lambda: Declaration(game="brawl"),
    "attack_roll": lambda tally: tally.start(0, "Brawling", die=Dice("1d20")),
    "check": lambda tally: tally.start(0, "Luck", die=Dice("1d20")),
    "defense": lambda tally: tally.start(12, "Armor class"),
    "land": lambda: "dead",
    "health": lambda: (1, "fine"),
}
SAILOR = {"skills": {"Brawling": 1}, "weapons": [{"name": "Stool", "damage": "1d6", "skill": "Brawling"}]}
TAVERN = {
    "ruleset": {"plugins": ["Brawl"], "house_rules": {"Keen": {"when": "attack_roll", "then": {"add": 1}}}},
    "sides": {
        "us": {"Brea": SAILOR | {"role": "pc", "tactics": {"target": "weakest"}}},
        "them": {"Sailor": SAILOR | {"count": 2}},
    },
}


def game(without, **more):
    hooks = {name: staticmethod(hookimpl(hook)) for name, hook in (HOOKS | more).items() if name not in without}
    return type("Brawl", (), hooks)()


def play(plugin):
    fight = load_encounter(TAVERN, plugins=[plugin]).start(1)
    fight.do("check", by="Sailor 1", skill="Brawling", against=5)
    fight.finish()
    return fight


@pytest.mark.parametrize("hook", ["attack_roll", "defense", "check", "health"])
def test_the_error_names_the_plugin_and_the_hook(hook):
    with pytest.raises(RoundkeeperError, match=f"plugin 'Brawl' needs a working `{hook}` hook"):
        play(game([hook]))


def test_validate_warns_of_tactics_that_need_health():
    [finding] = validate(TAVERN, plugins=[game(["health"])])
    assert "`health` hook" in finding.message


def test_a_game_may_decide_hits_without_any_roll():
    assert play(game(["attack_roll", "defense"], attack_hits=lambda: True)).winner
