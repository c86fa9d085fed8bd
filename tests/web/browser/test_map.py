"""Playing on the map with a mouse, a finger and the keyboard."""

import pytest
from playwright.sync_api import expect

from support.looks import FAULTS

pytestmark = pytest.mark.slow

YARD = """
ruleset: d6
zones: {Ramp: {joins: [Crates]}, Crates: {joins: [Gantry, Pit]}, Gantry: {joins: [Roof]}, Pit: {}, Roof: {}}
at: {crew: Ramp, Grrl: Gantry, foes: Gantry, Scout: Roof}
sides:
  crew:
    Kes: {role: pc, skills: {Grenade: 5D}, weapons: [Grenade]}
    Grrl: {role: pc, attributes: {Strength: 9D}}
  foes:
    Guard: {attributes: {Strength: 9D}}
    Scout: {attributes: {Strength: 9D}}
"""


def token(page, name):
    return page.tab.locator(f'.zone [data-token="{name}"]')


def zone(page, name):
    return page.tab.locator(f'[data-zone="{name}"] .zone-head')


def stands(page, name, place):
    expect(page.tab.locator(f'[data-zone="{place}"] [data-token="{name}"]')).to_be_visible()


def amend(gm, line, change):
    gm.tab.locator(".entry button", has_text=line).last.click()
    gm.shows("Amend…", "dialog")
    gm.click("Amend…")
    change(gm.tab.get_by_role("dialog"))
    gm.click("Amend")


def test_moves_and_blasts_are_made_on_the_map_and_can_be_amended(play, sit):
    gm = play(YARD)
    gm.send("let_players_act", on=True)
    gm.type("start Kes.init=t12 Guard.init=t9 Grrl.init=t5 Scout.init=t4")
    kes = sit("Kes")
    gm.send("finish_opening")
    token(kes, "Kes").tap()
    zone(kes, "Crates").tap()
    kes.press_go()
    zone(kes, "Gantry").tap()
    kes.shows("would catch Guard, and your friend Grrl", "form.turn")
    expect(token(kes, "Grrl")).to_contain_text("Friend!")
    assert kes.tab.evaluate(FAULTS, 44) == gm.tab.evaluate(FAULTS, 24) == []
    kes.press_go()
    amend(gm, "Kes attacks Grrl", lambda form: form.get_by_label("Roof", exact=True).check())
    gm.shows("Kes attacks Scout with Grenade", ".log")

    zone(gm, "Roof").click()
    stands(kes, "Guard", "Roof")
    amend(gm, "Guard moves", lambda form: form.get_by_label("To", exact=True).select_option("Crates"))
    stands(gm, "Guard", "Crates")
    token(gm, "Scout").drag_to(zone(gm, "Ramp"))
    gm.click("Put Scout there anyway")
    stands(gm, "Scout", "Ramp")
    gm.click("Place freely")
    token(gm, "Grrl").press("Enter")
    zone(gm, "Pit").press("Enter")
    stands(kes, "Grrl", "Pit")
    gm.click("Place freely")
