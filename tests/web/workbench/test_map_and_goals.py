"""The forms for zones, starting places, goals and waves."""

import pytest

from roundkeeper.files.loading import load_setup
from roundkeeper.web.workbench.tuned_values import offered
from support.workbench import OpenFile, errors

FIGHT = """\
ruleset: fast-r
zones: [Door, Hall, Great Hall, Sniper nest]  # from west to east
at: {Sniper: Sniper nest, Guard 2: Hall}
goals:
  party: {win: Ayla.zone is Hall or Ayla.zone is "Great Hall" or Sniper.fell}
sides:
  party:
    Ayla: {role: pc, body: 30, skills: {Melee: 6}, weapons: [Longsword], tactics: {position: Hall}}
  foes:
    Guard: {body: 9, count: 2, skills: {Melee: 2}, weapons: [Mace], arrives: 2}
    Sniper: {body: 9, skills: {Ranged: 2}, weapons: [Laser Pistol]}
"""


@pytest.fixture
def page(folder):
    return OpenFile("fight.yaml", FIGHT)


def refusal(page, do, **keys):
    text, version = page.answer["text"], page.answer["version"]
    return page.send("edit", text=text, version=version, changes=[{"do": do, **keys}])["refused"][0]["message"]


def test_a_zones_new_name_is_followed(page):
    assert page.change("rename_zone", old="Hall", new="Long gallery")["saved"]
    assert page.data["goals"]["party"]["win"].startswith('Ayla.zone is "Long gallery" or Ayla.zone is "Great Hall"')
    for part in ("[Door, Long gallery, Great Hall, Sniper nest]  #", "2: Long gallery}", "position: Long gallery}"):
        assert part in page.text
    assert "already" in refusal(page, "rename_zone", old="Door", new="great hall")


def test_a_combatants_or_a_sides_new_name_is_followed(page):
    page.rename("sides", "foes", "Sniper", to="Old Tom")
    page.rename("sides", "foes", "Guard", to="Thug")
    assert page.rename("sides", "party", to="crew")["saved"]
    assert page.data["at"] == {"Old Tom": "Sniper nest", "Thug 2": "Hall"}
    assert page.data["goals"]["crew"]["win"].endswith(" or Old Tom.fell")


def test_a_line_stays_a_list_until_it_needs_more(page):
    page.change("add_zones", names=["Roof"])
    assert "Sniper nest, Roof]  # from west to east" in page.text
    page.change("tag_zone", zone="Hall", tag="cover", on=True)
    assert page.data["zones"]["Hall"] == {"tags": ["cover"]}
    page.change("join_zones", zone="Roof", other="Door", on=True)
    page.change("join_zones", zone="Roof", other="Sniper nest")
    zones = {zone["name"]: zone["joins"] for zone in page.result("ground")["zones"]}
    assert (zones["Roof"], zones["Door"]) == (["Door"], ["Hall", "Roof"])


def test_a_change_that_would_spoil_the_map_is_refused(page):
    assert "no way to Door" in refusal(page, "join_zones", zone="Door", other="Hall")
    assert "in two" in refusal(page, "join_zones", zone="Hall", other="Great Hall")
    assert "still needs this zone" in refusal(page, "remove_zone", zone="Hall")
    assert page.text == FIGHT
    assert page.change("remove_zone", zone="Sniper nest")["saved"]
    assert page.data["at"] == {"Guard 2": "Hall"}


def test_starting_places(page):
    page.change("place", who="Guard", zone="Door")
    page.change("place", who="Guard 2", zone="")
    page.change("place", who="Sniper", zone="")
    starts = {each["name"]: each["zone"] for each in page.result("ground")["combatants"]}
    assert starts == {"Ayla": "Door", "Guard 1": "Door", "Guard 2": "Door", "Sniper": "Sniper nest"}


@pytest.mark.parametrize("joiner", ["or", "and"])
def test_menus_read_back_what_they_wrote(page, joiner):
    clauses = [
        {"kind": "rounds", "number": "5"},
        {"kind": "falls", "who": "Guard 1"},
        {"kind": "falls", "who": "Guard", "number": "2"},
        {"kind": "reaches", "who": "Ayla", "zone": "Great Hall"},
        {"kind": "reaches", "who": "party", "zone": "Door", "number": "1"},
        {"kind": "text", "text": "not Sniper.fell"},
    ]
    answer = page.change("set_goal", side="foes", key="lose", joiner=joiner, clauses=clauses)
    assert answer["saved"]
    assert answer["tests"][page.data["goals"]["foes"]["lose"]] == {"joiner": joiner, "clauses": clauses}
    page.change("set_goal", side="foes", key="lose", clauses=[])
    assert page.text == FIGHT


def test_waves(page):
    page.change("set_arrival", side="foes", sheet="Guard", clauses=[{"kind": "falls", "who": "Sniper"}])
    assert "arrives: Sniper.fell}" in page.text
    page.change("set_arrival", side="foes", sheet="Guard")
    assert "arrives" not in page.text


@pytest.mark.parametrize(
    ("key", "values", "value", "written"),
    [
        ("at.foes", "Door, Hall, Great Hall, Sniper nest", "Hall", "foes: Hall"),
        ("sides.foes.Guard.speed", "0..3", 2, "speed: 2"),
        ("sides.foes.Guard.arrives", "1..10", 4, "arrives: 4"),
        ("sides.foes.Sniper.weapons.Laser Pistol.range", "0..3", 1, "{name: Laser Pistol, range: 1}"),
    ],
)
def test_tune_it(page, key, values, value, written):
    assert {row["key"]: row["values"] for row in offered(load_setup(page.path))}[key] == values
    assert page.change("use_tuned_value", key=key, value=value)["saved"]
    assert written in page.text
    assert errors(page.path) == []
