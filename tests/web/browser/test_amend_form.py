"""What the form for an old step shows is what is used."""

import pytest

pytestmark = pytest.mark.slow

BRAWL = """
ruleset: d6
sides:
  crew:
    Kes: {role: pc, skills: {Blaster: 4D, Grenade: 4D}, weapons: [Blaster Pistol, Grenade]}
  foes:
    Thug: {count: 3, attributes: {Strength: 9D}, skills: {Dodge: 3D}, weapons: [Fists]}
"""


def test_dice_follow_a_new_target_and_a_blast_gains_one(play):
    gm = play(BRAWL)

    def amend_the_last_line(target, shown):
        gm.tab.locator(".entry button").last.click()
        gm.shows("Amend…", "dialog")
        gm.click("Amend…")
        gm.tab.get_by_role("dialog").get_by_label(target, exact=True).first.check()
        gm.shows(shown, "dialog")
        gm.click("Amend")

    gm.type("start", "Kes attacks Thug 1 force attack=1,1,1,2 defense=5,6")
    amend_the_last_line("Thug 2", "Dice: Thug 2's defense")
    gm.shows("Kes attacks Thug 2 with Blaster Pistol: 5 against 11", ".log")
    gm.type("undo 2", "Kes attacks Thug 1 with Grenade force attack=1,1,1,2 defense=5,6")
    amend_the_last_line("Thug 3", "Dice: Thug 1's defense")
    gm.shows("Kes attacks Thug 1 with Grenade: 5 against 11", ".log")
    gm.shows("Kes attacks Thug 3 with Grenade: 5 against", ".log")
