"""What can be measured of the looks, on every screen and dialog."""

import pytest

from support.looks import FAULTS, SMALL_PHONE
from support.servers import LAPTOP
from support.tables import DOCKS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("device", "scheme", "least"), [(LAPTOP, "light", 24), (SMALL_PHONE, "dark", 44)], ids=["laptop", "phone"]
)
def test_contrast_labels_targets_and_no_sideways_scrolling(server, play, visit, device, scheme, least):
    encounter = DOCKS.replace("Joss", "Joss-of-the-Exceedingly-Long-Unbroken-Name").replace("count: 2", "count: 38")
    (server.folder / "torn.yaml").write_text("a: [" + "long " * 40)
    play(encounter)
    links = server.gm_link.replace("/?", "/table?"), server.players_link
    gm, phone = (visit(link, device, color_scheme=scheme) for link in links)
    faults = {}

    def look(page, *buttons):
        page.click(*buttons)
        faults[buttons] = page.tab.evaluate(FAULTS, least)

    gm.send("let_players_act", on=True)
    gm.type("start Dara.init=t24", "give Dara prone 2", "hide Thug 3", "dead Thug 4")
    look(gm, "Target Thug 1", "More options")
    for dialog in ("Add", "House rules", "Upkeep", "Players", "Help", "Rulings for Dara"):
        look(gm, dialog)
        gm.click("Close")
    look(phone)
    look(phone, "Dara")
    look(gm)
    gm.send("finish_opening")
    for buttons in (("Target Thug 1",), ("Sheet",), ("Log",), ("Rules",)):
        look(phone, *buttons)
    gm.send("real_dice", names=["Dara"], on=True)
    gm.press_go()
    look(gm, "Enter")
    look(phone, "Fight", "Enter")
    gm.go(server.address)
    look(gm, "Check")
    assert {place: found for place, found in faults.items() if found} == {}
