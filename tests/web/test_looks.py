"""What can be measured of the looks, on every screen and dialog."""

import pytest

from support.servers import LAPTOP, PHONE
from support.tables import DOCKS

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
FAULTS = """(least) => {
  const root = document.querySelector("dialog") ?? document.querySelector(".screen");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const ground = (each) => {
    const colour = getComputedStyle(each).backgroundColor;
    return channels(colour)[3] === 0 ? ground(each.parentElement) : colour;
  };
  const faults = [];
  for (const each of shown("*")) {
    const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const [ink, paper] = hasText ? [light(getComputedStyle(each).color), light(ground(each))] : [1, 0];
    if (Math.max(ink / paper, paper / ink) < 4.5) faults.push("faint: " + each.textContent);
  }
  for (const each of shown("button, a, input, select, summary")) {
    const name = each.ariaLabel || each.labels?.[0]?.textContent || (each.matches("select") ? "" : each.textContent);
    const { width, height } = (each.type === "checkbox" ? each.labels[0] : each).getBoundingClientRect();
    if (!name.trim()) faults.push("no label: " + each.outerHTML);
    if (Math.min(width, height) < least) faults.push("small: " + name);
  }
  for (const each of [document.documentElement, root, ...shown(".pane, .everyone, .desk, .log")]) {
    if (each.scrollWidth > Math.min(each.clientWidth, screen.width)) faults.push("sideways: " + each.className);
  }
  return faults;
}"""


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
