"""Coaching in the workbench, and the buttons that put tactics on the sheets."""

import pytest

from roundkeeper import load_encounter, simulate
from support.fights_to_measure import HERO, WALL_AND_ARCHER
from support.workbench import OpenFile

pytestmark = pytest.mark.usefixtures("folder")

WEAKEST = {"Hero": {"target": "weakest"}}


def wins(page):
    return simulate(load_encounter(page.path), 30, seed=1).wins["party"].value


@pytest.mark.parametrize(("party", "others"), [(HERO, []), ("party.yaml", ["party.yaml"]), ("party.csv", [])])
def test_use_puts_tactics_where_the_sheet_is(folder, party, others):
    (folder / "party.yaml").write_text(f"# Sam's\n{HERO}\n")
    (folder / "party.csv").write_text("Name,Role,hp,Weapons\nHero,pc,7,Sword\n")
    page = OpenFile("fight.yaml", WALL_AND_ARCHER.replace("PARTY", party))
    answer = page.change("use_tactics", tactics=WEAKEST)
    assert (answer.get("others") or {}).get("changed", []) == others
    assert wins(page) > 0.9 and "# It only stands there." in page.text
    assert ("weakest" in (folder / "party.yaml").read_text()) is bool(others)


@pytest.mark.parametrize("tactics", [{"Nobody": {"target": "first"}}, {"Hero": {"weapon": "Wand"}}])
def test_tactics_that_no_longer_fit_change_no_file(folder, tactics):
    (folder / "party.yaml").write_text(HERO)
    page = OpenFile("fight.yaml", text := WALL_AND_ARCHER.replace("PARTY", "party.yaml"))
    page.send("edit", text=text, version=page.answer["version"], changes=[{"do": "use_tactics", "tactics": tactics}])
    assert ((folder / "party.yaml").read_text(), page.path.read_text()) == (HERO, text)


def test_the_range_has_findings_whose_tactics_can_be_used_and_is_stale_after_that():
    page = OpenFile("fight.yaml", WALL_AND_ARCHER.replace("PARTY", HERO))
    page.send("measure", fights="200")
    page.send("range")
    found = page.result("range")
    assert found["range"].startswith("Depending on how well each side fights, party wins from")
    assert found["figures"]["as_written"] == page.result("measure")["figures"]["wins"]
    assert wins(page) < 0.2
    page.change("use_tactics", tactics=found["figures"]["changes"]["party"][0]["tactics"])
    assert wins(page) > 0.9 and page.bench.state()["range"]["stale"]


def test_an_unknown_side_is_not_coached():
    page = OpenFile("fight.yaml", WALL_AND_ARCHER.replace("PARTY", HERO))
    page.send("measure", fights="1")
    page.send("coach", start=True, side="prty")
    assert "did you mean 'party'" in page.result("coach")["refused"][0]["message"]
