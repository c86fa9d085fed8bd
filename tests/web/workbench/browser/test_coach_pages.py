"""Coaching as a GM uses it."""

import pytest

from support.fights_to_measure import HERO, WALL_AND_ARCHER
from support.looks import FAULTS

pytestmark = pytest.mark.slow

FIGHT = WALL_AND_ARCHER.replace("PARTY", f"\n    {HERO[1:-1]}  # Sam's")


def test_a_finding_goes_on_the_sheet_from_under_the_headline_and_from_coach(server, gm):
    file = server.folder / "fight.yaml"
    gm.open(server, "fight.yaml", FIGHT, fights=100)
    gm.tab.get_by_text("Depending on how well each side fights").click(timeout=60_000)
    assert gm.tab.evaluate(FAULTS, 24) == []
    gm.press("Use: Hero goes for the weakest")
    assert "tactics: {target: weakest}}  # Sam's" in file.read_text()
    gm.shows("No tactics were found", ".results")

    gm.pick("Target", "go for Wall")
    gm.click("Coach")
    gm.pick("Whom to coach", "party")
    gm.click("Find the best tactics")
    use = gm.tab.get_by_role("dialog").get_by_role("button", name="Use: Hero goes for", disabled=False)
    use.wait_for(timeout=60_000)
    use.click()
    gm.checked()
    assert "target: Wall" not in file.read_text()
