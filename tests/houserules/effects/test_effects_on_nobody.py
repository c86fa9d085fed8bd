"""Whatever leaves nobody to act on, an effect then does nothing, and what depends on it does not happen."""

import pytest

from roundkeeper import Refused
from support.house_fights import GAMES, counts, hit, own, start

NOBODY = ["having: big", "where: round > 5", "where: 1d6 > 6", "having: big, lowest: 1d100"]
pytestmark = [pytest.mark.parametrize("game", GAMES)]


def rolled(fight):
    return [event for event in fight.events if event.type == "rolled" and event.source == "R"]


@pytest.mark.parametrize("narrowing", NOBODY)
def test_a_table_is_not_rolled(game, narrowing):
    table = "{roll: 1d4, who: foes, NOBODY, table: {1-4: [{gain: seen, who: target}, {note: hi}]}}"
    fight = start(game, "R: {when: after_attack, then: " + table.replace("NOBODY", narrowing) + "}")
    hit(fight)
    assert not counts(fight) and "hi" not in fight.log().split()
    assert not [event for event in rolled(fight) if event.roll.dice == "1d4"]


def test_a_row_acts_on_the_one_who_was_picked_for_the_table(game):
    rule = "{roll: 1, who: foes, lowest: 1d100, table: {1: [{gain: seen}, {gain: seen}]}}"
    fight = start(game, f"R: {{when: after_attack, then: {rule}}}")
    hit(fight, dice={"R": [70, 20]})
    assert counts(fight) == {"Imp": 2}


@pytest.mark.parametrize("narrowing", NOBODY)
@pytest.mark.parametrize("effect", ["redirect: foes", "spend: luck, who: allies"])
def test_what_follows_a_redirect_or_a_cost_does_not_happen(game, effect, narrowing):
    fight = start(game, f"R: {{when: attack_result, then: [{{{effect}, {narrowing}}}, {{gain: seen, who: self}}]}}")
    hit(fight)
    assert not counts(fight)


def test_a_stray_shot_picks_among_those_who_are_not_its_target(game):
    fight = start(game, "R: {when: attack_result, then: {redirect: foes, lowest: 1d100}}")
    hit(fight, dice={"R": [50]})
    assert "Imp takes the blow meant for Orc" in fight.log()


def test_nobody_pays_for_a_free_attack_on_nobody(game):
    fight = start(game, "R: {when: after_attack, then: [{spend: luck}, {attack: foes, having: big, lowest: 1d100}]}")
    hit(fight)
    assert fight["Ann"].counters["luck"] == 2


@pytest.mark.parametrize(
    "effect",
    ["damage: 1, lowest: 1d100", "roll: 1d6, table: {1-6: {damage: 1, who: self}}", "spend: luck, lowest: 1d100"],
)
def test_an_action_on_nobody_is_refused(game, effect):
    fight = start(game, actions=own(f"zap: {{then: {{{effect}, who: foes, having: big}}}}"))
    with pytest.raises(Refused, match="nobody"):
        fight.do("zap", by="Ann", force=True)
