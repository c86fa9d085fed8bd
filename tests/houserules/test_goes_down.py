"""The moment `goes_down` comes once for whoever stops standing, whatever the cause."""

import pytest

from roundkeeper import Session, load_encounter
from support.house_fights import GAMES, hit, start

COUNT = "Count: {when: goes_down, then: {gain: seen}}"
CAUSES = {
    "a blow": lambda fight: hit(fight, dice={"damage": {"total": 40}}),
    "a ruling": lambda fight: fight.do("gm", who="Orc", then={"status": "unconscious"}),
    "a condition": lambda fight: fight.do("gm", who="Orc", then={"give": "fled"}),
    "leaving": lambda fight: fight.do("leave", who="Orc"),
    "a changed sheet": lambda fight: fight.do("set", who="Orc", sheet={"conditions": ["fled"]}),
}
MAGE = {"role": "pc", "body": 20, "skills": {"Magic": 5, "Athletics": 30}}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("cause", CAUSES)
def test_it_fires_once_for_any_cause(game, cause):
    fight = start(game, COUNT)
    CAUSES[cause](fight)
    fight.do("end_round")
    assert fight["Orc"].counters["seen"] == 1
    if cause != "leaving":
        fight.do("gm", who="Orc", then={"status": "dead"})
        fight.do("leave", who="Orc")
    assert [fight[name].counters["seen"] for name in ("Ann", "Bo", "Orc", "Imp")] == [0, 0, 1, 0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("verdict", "times"), [("active", 0), ("unconscious", 1)])
def test_it_follows_the_verdict_of_defeated(game, verdict, times):
    fight = start(game, f"{COUNT}\nVerdict: {{when: defeated, then: {{status: {verdict}}}}}")
    CAUSES["a blow"](fight)
    fight.do("end_round")
    assert fight["Orc"].counters["seen"] == times


def test_allies_can_watch_it():
    fight = start("d6", "Grief: {when: goes_down, watch: allies, then: {gain: seen}}")
    fight.do("leave", who="Orc")
    assert [who.name for who in fight if who.counters["seen"]] == ["Imp"]


@pytest.mark.parametrize("verb", ["hex", "grapple"])
@pytest.mark.parametrize("fall", ["unconscious Ilse", "kill Ilse", "leave Ilse", "damage Ilse 50"])
@pytest.mark.parametrize("has_landed", [True, False])
def test_a_hex_and_a_hold_end_when_their_giver_goes_down(verb, fall, has_landed):
    sides = {"party": {"Ilse": MAGE, "Tomas": MAGE}, "foes": {"Ogre": {"body": 30}}}
    table = Session.start(load_encounter({"ruleset": ["fast-r/concentration", "fast-r/grappling"], "sides": sides}))
    table.line(f"Ilse {verb} Ogre")
    if has_landed:
        table.line("end")
        assert table.fight["Ogre"].conditions
    table.line(fall)
    assert not table.fight["Ogre"].conditions
    table.line("end")
    assert not table.fight["Ogre"].conditions and not table.fight["Ilse"].conditions
