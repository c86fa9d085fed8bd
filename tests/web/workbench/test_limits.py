"""What the workbench may reach, and that nothing in it holds up anything else."""

import sys
import time
from pathlib import Path

import pytest

from support.bench import Bench
from support.looks import FAULTS, SMALL_PHONE
from support.servers import LAPTOP
from support.tables import FORD

RULE = "extends: fast-r\nhouse_rules:\n  Heavy: {when: damage_roll, then: {add: 1}}\n"
# Nobody is ever hurt, and each roll throws a thousand dice.
ENDLESS = """extends: fast-r
max_rounds: 10000
house_rules:
  Heavy: [{when: damage_taken, then: {at_most: 0}}, {when: skill_roll, then: {add: 1000d6 - 1000d6}}]
"""


def ticks(server):
    """The processor time that the server's workers have had."""
    stats = (path.read_text().rpartition(")")[2].split() for path in Path("/proc").glob("[0-9]*/stat") if path.exists())
    return sum(int(stat[11]) for stat in stats if int(stat[1]) == server.process.pid)


def comes_to_rest(server):
    for _ in range(60):
        before = ticks(server)
        time.sleep(0.5)
        if ticks(server) == before:
            return True
    return False


def test_only_the_gm_reaches_it_and_only_rule_files_in_the_folder(server, gm, visit):
    player = visit(server.players_link)
    for page in ("bench?file=a.yaml", "dice", "handout?file=fast-r"):
        assert player.context.request.get(f"{server.address}/{page}").status == 403
    assert player.send("edit", text=RULE) == player.send("new", name="a") == "this page may not do that"

    (outside := server.folder.parent / "outside.yaml").write_text(RULE + "name: Secret\n")
    (server.folder / "rule.py").write_text("")
    for name in ("../outside.yaml", str(outside), "rule.py", ".hidden.yaml"):
        gm.go(f"{server.address}/bench?file={name}")
        gm.shows("out of reach")
        assert "Secret" not in gm.tab.content()
        assert "out of reach" in gm.send("edit", text=RULE) and "out of reach" in gm.send("keep_both", text=RULE)
        assert gm.context.request.get(f"{server.address}/handout?file={name}").status == 400

    gm.open(server, "rule.yaml", RULE, fights=1)
    for base, problem in (("../outside.yaml", "out of reach"), ("rule.yaml", "built on itself")):
        gm.write(RULE.replace("fast-r", base))
        gm.shows(problem, ".below")
    assert "out of reach" in gm.send("cast", encounter="../outside.yaml")
    assert "limit of 200 kB" in gm.send("edit", text=RULE + "#" * 200_000)
    assert (server.folder / "rule.yaml").read_text() == RULE and "Secret" not in "".join(gm.frames)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_an_endless_rule_holds_up_nothing_and_edits_and_closing_stop_their_runs(server, gm, visit):
    (server.folder / "ford.yaml").write_text(FORD)
    table = visit(server.gm_link, LAPTOP, Bench).open(server, "ford.yaml", fights=1)
    table.go_to_the_table()
    gm.open(server, "rule.yaml", ENDLESS, fights=100)
    table.type("Ayla attacks Orc")
    assert gm.state["measure"]["working"] and not gm.state["measure"]["result"]

    gm.write(RULE)
    field = gm.tab.get_by_label("add", exact=True)
    for number in range(100):
        field.fill(str(number))
    gm.checked().figures()
    assert "add: 99" in (server.folder / "rule.yaml").read_text() and comes_to_rest(server)

    gm.write(ENDLESS)
    before = ticks(server)
    gm.tab.wait_for_timeout(1_000)
    assert ticks(server) > before
    gm.tab.close()
    assert comes_to_rest(server)


@pytest.mark.parametrize(
    ("device", "scheme", "least"), [(LAPTOP, "light", 24), (SMALL_PHONE, "dark", 44)], ids=["laptop", "phone"]
)
def test_contrast_labels_targets_and_no_sideways_scrolling(server, visit, device, scheme, least):
    gm, faults = visit(server.gm_link, device, Bench, color_scheme=scheme), {}

    def look(*buttons):
        gm.press(*buttons)
        faults[gm.tab.url, buttons] = gm.tab.evaluate(FAULTS, least)

    gm.open(server, "rule.yaml", RULE.replace("{add: 1}", "{check: Dodge, fail: {damage: 1, who: foes}}"), 50).figures()
    for buttons in (["+ Add a test"], ["Try it", "Add this step"], ["Cookbook"], ["More"], ["All the figures"]):
        look(*buttons)
    gm.open(server, "ford.yaml", FORD, fights=50).figures()
    gm.tab.locator(".opener").first.click()
    for buttons in (["Add to Plan"], ["Tune it"], ["Close", "Who hits whom"], ["Close", "Paste or upload a roster"]):
        look(*buttons)
    gm.go(f"{server.address}/dice")
    gm.shows("16.67%")
    faults["dice"] = gm.tab.evaluate(FAULTS, least)
    assert {place: found for place, found in faults.items() if found} == {}
