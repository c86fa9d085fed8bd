"""What a party takes with it into the next encounter, and into a party file."""

import json

import pytest
import yaml

from roundkeeper import Session, load_encounter
from support.tables import say

MAGE = {"role": "pc", "body": 20, "skills": {"Magic": 5}, "counters": {"calls": 1}}
CAMP = {
    "ruleset": ["fast-r/concentration", "fast-r/summoning"],
    "sides": {"party": {"Ilse": MAGE, "Tomas": MAGE, "Una": MAGE}, "foes": {"Ogre": {"body": 30}}},
}


@pytest.fixture(params=["next", "export"])
def go_on(request, write, tmp_path, monkeypatch):
    """Gives the next fight's session."""
    monkeypatch.chdir(tmp_path)

    def after(lines):
        session = Session.start(load_encounter(CAMP), seed=1)
        say(session, lines)
        if request.param == "next":
            write("later.yaml", json.dumps(CAMP))
            say(session, "next later.yaml")
            return session
        say(session, "export party heroes.yaml")
        party = yaml.safe_load((tmp_path / "heroes.yaml").read_bytes())
        party.pop("ruleset", None)
        return Session.start(load_encounter(CAMP | {"sides": CAMP["sides"] | {"party": party}}), seed=1)

    return after


def test_a_condition_keeps_each_of_its_givers(go_on):
    session = go_on("Ilse hex Tomas; Una hex Tomas; end; rename Ilse Isolde")
    say(session, "unconscious Isolde")
    assert session.fight["Tomas"].has("hexed")
    say(session, "leave Una")
    assert not session.fight["Tomas"].has("hexed")


def test_the_summoned_stay_behind(go_on):
    session = go_on("Ilse call; end")
    assert [each.name for each in session.fight] == ["Ilse", "Tomas", "Una", "Ogre"]


@pytest.mark.parametrize(
    ("givers", "stays"), [("Ilse", False), (["Ilse", "A witch far away"], True), ({"Ilse": 3}, True)]
)
def test_a_sheet_may_name_givers(givers, stays):
    hexed = MAGE | {"conditions": ["hexed"], "givers": {"hexed": givers}}
    fight = load_encounter(CAMP | {"sides": CAMP["sides"] | {"party": {"Ilse": MAGE, "Tomas": hexed}}}).start(1)
    fight.do("leave", who="Ilse")
    assert fight["Tomas"].has("hexed") == stays
