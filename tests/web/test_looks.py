"""What can be measured of the looks, on every screen and dialog."""

import pytest

from roundkeeper.web.visitor import LOG_PAGE
from support.looks import FAULTS, SMALL_PHONE
from support.servers import LAPTOP
from support.tables import DOCKS


@pytest.mark.parametrize(
    ("device", "scheme", "least"), [(LAPTOP, "light", 24), (SMALL_PHONE, "dark", 44)], ids=["laptop", "phone"]
)
def test_contrast_labels_targets_and_no_sideways_scrolling(serve, visit, device, scheme, least):
    encounter = DOCKS.replace("Joss", "Joss-of-the-Exceedingly-Long-Unbroken-Name").replace("count: 2", "count: 38")
    server = serve("docks.yaml", "--seed", 1, files={"docks.yaml": encounter, "torn.yaml": "a: [" + "long " * 40})
    gm, phone = (visit(link, device, color_scheme=scheme) for link in (server.gm_link, server.players_link))
    faults = {}

    def look(page, *buttons):
        page.click(*buttons)
        faults[buttons] = page.tab.evaluate(FAULTS, least)

    gm.send("let_players_act", on=True)
    gm.type("start Dara.init=t99", "give Dara prone 2", "hide Thug 3", "dead Thug 4")
    look(gm, "Target Thug 1", "More options")
    for dialog in ("Add", "House rules", "Rest and export", "Players", "Help", "Rulings for Dara"):
        look(gm, dialog)
        gm.click("Close")
    look(phone)
    for buttons in (("Dara", "Target Thug 1"), ("Sheet",), ("Log",), ("Rules",)):
        look(phone, *buttons)
    gm.send("real_dice", names=["Dara"], on=True)
    gm.press_go()
    look(gm, "Enter")
    look(phone, "Fight", "Enter")
    gm.go(server.address)
    look(gm, "Check")
    assert {place: found for place, found in faults.items() if found} == {}


def test_a_new_line_leaves_the_rest_of_a_full_log_alone(serve, visit, seat):
    """A screen reader speaks whatever changes in the log."""
    server = serve("docks.yaml", "--seed", 1, files={"docks.yaml": DOCKS})
    gm, phone = visit(server.gm_link), seat(server, "Dara")
    for number in range(LOG_PAGE + 1):
        gm.send("line", text=f"note bell {number}")
    phone.click("Log")
    phone.shows(f"bell {LOG_PAGE}", ".log")
    last = phone.tab.locator(".log .entry").last.element_handle()

    gm.send("line", text="note the tide turns")
    phone.shows("the tide turns", ".log")
    assert last.evaluate("entry => entry.isConnected") and f"bell {LOG_PAGE}" in last.inner_text()
