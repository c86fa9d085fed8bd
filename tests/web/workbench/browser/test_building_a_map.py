"""A fight with ground and a purpose, built in a browser from an empty folder with no YAML."""

import pytest
import yaml

pytestmark = pytest.mark.slow


def test_the_corridor_gunfight(server, gm):
    gm.go(server.address)
    gm.make(server, "New encounter", "The corridor", "fast-r")
    gm.pick("Add to foes", "Goblin")
    gm.enter("How many: Goblin", "3")
    gm.pick("Add to foes", "Wolf")
    gm.press("Map and goals", "Add zones")
    gm.shows("Far", ".zone-map")
    gm.press("Add a zone")
    for number, name in enumerate(("Airlock", "Corridor", "Bridge deck"), 1):
        gm.enter(f"Name of zone {number}", name)
        gm.shows(name, ".zone-map")
    gm.enter("New tag for Corridor", "cover")
    gm.shows("cover", ".zone-map")
    gm.tab.locator("[data-token='Goblin 1']").drag_to(gm.tab.locator("[data-zone='Corridor']"))
    gm.shows("Goblin", "[data-zone='Corridor']")
    gm.pick("Add a goal for party", "Reach a zone")
    gm.shows("Bridge deck", ".goal-test")
    gm.pick("Add a goal for party", "Win before time runs out")
    gm.enter("party loses if: rounds", "1")
    gm.pick("Add a wave", "Wolf")
    gm.enter("Round of Wolf", "2")
    gm.shows("Round 2", ".zone-map")
    gm.press("Sides")
    gm.enter("Weapons 1", "Laser Pistol")
    gm.press("Change this weapon here")
    gm.enter("Range", "1")
    gm.enter("Speed", "2")
    gm.press("Map and goals")
    gm.shows("party loses 100.0% because", ".results")

    written = yaml.safe_load((server.folder / "the-corridor.yaml").read_text(encoding="utf-8"))
    assert written["zones"] == {"Airlock": {}, "Corridor": {"tags": ["cover"]}, "Bridge deck": {}}
    assert written["at"] == {"Goblin 1": "Corridor"}
    assert written["goals"] == {"party": {"win": 'Hero.zone is "Bridge deck"', "lose": "rounds >= 1"}}
    assert written["sides"]["foes"] == {
        "Goblin": {"like": "Goblin", "count": 3},
        "Wolf": {"like": "Wolf", "arrives": 2},
    }
    hero = written["sides"]["party"]["Hero"]
    assert (hero["speed"], hero["weapons"][0]) == (2, {"name": "Laser Pistol", "range": 1})
