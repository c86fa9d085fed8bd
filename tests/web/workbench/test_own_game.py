"""Making a game of one's own in the workbench."""

import pytest

from roundkeeper import load_encounter
from roundkeeper.web.workbench import quick_tasks
from support.workbench import OpenFile, errors, make

pytestmark = pytest.mark.usefixtures("folder")


def test_a_new_game_opens_with_its_own_encounter_and_no_other():
    page = OpenFile(make("game", "Percentile", "games/percentile"))
    assert page.context["is_whole_game"]
    assert [each["reference"] for each in page.context["fights"]] == ["percentile-fight.yaml"]
    assert page.context["layers"] == []
    assert "Aldith" in page.context["samples"]
    for kind in ("encounter", "party", "adventure", "ruleset"):
        assert errors(make(kind, f"A {kind}", "percentile.yaml")) == []


def test_health_takes_its_new_name_everywhere():
    page = OpenFile(make("game", "Mine", "games/sure-hit"))
    assert page.change("rename_health", old="body", new="might")["saved"]
    assert "check: might" in page.text
    assert errors("mine.yaml", "mine-fight.yaml") == []
    assert load_encounter("mine-fight.yaml").start()["Odile"].counters == {"guard": 6, "might": 13}
    assert [each["findings"] for each in quick_tasks.examples(page.path, [], [])["examples"]] == [[], [], []]


def test_degrees_can_be_put_in_another_order():
    page = OpenFile(make("game", "Mine", "games/bands"))
    [finding] = page.change("move_degree", table="degrees", degree="full", before="partial")["findings"]
    assert finding["keys"] == ["game", "degrees", "full"]


def test_a_game_with_no_sheets_yet_has_chances_and_can_make_an_encounter():
    OpenFile("bare.yaml", "game: {roll: 1d6 + skill, against: 7, health: [hp]}")
    [table] = quick_tasks.degrees("", ["bare.yaml"], [])["tables"]
    assert ["3", pytest.approx(0.5), pytest.approx(0.5)] in table["rows"]
    assert errors(make("encounter", "First", "bare.yaml")) == []
