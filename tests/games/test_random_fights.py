"""Whatever steps a GM tries, each game takes or refuses them, and its state stays sound."""

import random
from contextlib import suppress

import pytest

import roundkeeper_d6
import roundkeeper_fastr
from roundkeeper import Refused, load_encounter

D6_STATUS = {"incapacitated": "unconscious", "mortally wounded": "unconscious", "killed": "dead"}


def random_step(pick, fight):
    by, target = pick([fight.next or pick(fight.combatants), pick(fight.combatants)]), pick(fight.combatants).name
    act = {"by": by.name, "force": pick([True, False])}
    attack = act | {"target": target, "with_": pick(by.sheet.weapons).name, "unaware": pick([True, False, False])}
    effect = pick([{"damage": "2d6"}, {"heal": 2}, {"status": pick(["active", "active", "unconscious", "dead"])}])
    own_steps = {
        "fast-r": [("surge", act), ("attack", attack | {"kill": True, "defend_with": "Dodge"}), ("move", act)],
        "d6": [
            ("declare", act | {"actions": pick([1, 2, 7])}),
            ("full_dodge", act),
            ("first_aid", act | {"target": target}),
            ("attack", attack | {pick(["decline", "spend_action"]): target}),
        ],
    }
    shared_steps = [
        ("attack", attack),
        ("check", act | {"skill": "Climb"}),
        ("end_round", {}),
        ("rest", {"days": pick([1, 40]), "care": pick([True, False])}),
        ("gm", {"who": target, "then": effect}),
    ]
    return pick(shared_steps + own_steps[fight.ruleset.game])


def check_fast_r(fight, combatant):
    assert 0 <= combatant.state["body"] <= combatant.state["max_body"]
    return roundkeeper_fastr.write_sheet(combatant)


def check_d6(fight, combatant):
    assert combatant.status == D6_STATUS.get(combatant.state["wounds"], "active")
    assert combatant.actions_left >= 0
    return roundkeeper_d6.write_sheet(fight, combatant)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "rules", "check"),
    [("ambush", [], check_fast_r), ("cantina", [], check_d6), ("cantina", ["d6-classic"], check_d6)],
)
def test_random_steps_leave_sheets_that_load_again(name, rules, check, seed):
    fight, pick = load_encounter(f"encounters/{name}", rules=rules).start(seed), random.Random(seed).choice
    for _ in range(150):
        verb, keys = random_step(pick, fight)
        with suppress(Refused):
            fight.do(verb, **keys)
        written = {combatant.name: check(fight, combatant) for combatant in fight.combatants}
    assert fight.round > 5
    sheets = {name: {"status": fight[name].status} | fields for name, fields in written.items()}
    later = load_encounter({"ruleset": fight.ruleset.game, "sides": {"all": sheets}}).start(seed)
    assert {
        combatant.name: {"status": combatant.status} | check(later, combatant) for combatant in later.combatants
    } == sheets
    assert [later.health(each) for each in later.combatants] == [fight.health(each) for each in fight.combatants]
