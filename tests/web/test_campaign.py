"""The party's record from the pages, and tidying the folder: renaming, folders, the bin, and the manual."""

import re
from pathlib import Path

import pytest

from roundkeeper.web.manual import manual_page

PARTY = "Ayla: {role: pc, body: 20, notes: a spy}\nBo: {role: pc, body: 18}\nCy: {role: pc, body: 9, present: false}\n"
FIGHT = "name: The ford  # at dawn\nruleset: fast-r\nsides:\n  party: party.yaml\n  foes: {Orc: {body: 10}}\n"


@pytest.fixture
def local(room):
    return room(source="ford.yaml", files={"party.yaml": PARTY, "ford.yaml": FIGHT})


def heroes(gm):
    return {hero["name"]: hero for hero in gm.do("party")["party"]["heroes"]}


def test_a_player_keeps_their_own_gear_and_notes_and_nobody_elses(local):
    gm, ayla, bo = local.gm(), local.phone("Ayla"), local.phone("Bo")
    assert "has not let" in ayla.refusal("gear", thing="Rope")
    gm.do("let_players_act", on=True)
    ayla.do("gear", name="Bo", thing="Rope", amount="2")
    ayla.do("notes", text="Bo snores", was="")
    assert ayla.state["belongings"] == {"gear": [["Rope", 2]], "notes": "Bo snores"}
    assert bo.state["belongings"] == {"gear": [], "notes": ""}
    assert "snores" not in bo.received and "a spy" not in ayla.received
    assert "cannot be gear" in ayla.refusal("gear", thing="fate points", amount="9")
    assert "only 2" in ayla.refusal("gear", thing="Rope", amount="3", spends=True)
    assert "changed elsewhere" in ayla.refusal("notes", text="other", was="")
    assert "may not" in ayla.refusal("keep")
    gm.do("keep")
    assert "Bo snores" in Path("party.yaml").read_text()


def test_the_page_shows_what_has_changed_and_keeps_it_after_a_restart(local):
    gm = local.gm()
    gm.type("damage Bo 3")
    gm.do("bring_in", name="Cy")
    gm = local.restart().gm()
    assert [hero["to_keep"] for hero in heroes(gm).values()] == [[], ["body 15 (was 18)"], ["here again"]]
    gm.do("keep")
    assert not any(hero["to_keep"] for hero in heroes(gm).values())
    gm.do("take_back_keep")
    assert Path("party.yaml").read_text() == PARTY


def test_files_and_games_follow_a_renaming_and_a_move(local):
    home = local.home()
    local.gm().type("damage Bo 3")
    save = next(file for file in home.state["files"] if file["kind"] == "saved game")
    assert save["name"] == "The ford"
    assert home.do("rename", reference="party.yaml", name="The Crew", folder="people")["followed"]
    home.do("rename", reference="ford.yaml", name="Red River", folder="act 1")
    home.do("rename", reference=save["reference"], name="Tuesday", folder="games")
    wanted = FIGHT.replace("The ford", "Red River").replace("party.yaml", '"../people/the-crew.yaml"')
    assert Path("act 1/red-river.yaml").read_text() == wanted
    local.gm().do("keep")
    assert "body: 15" in Path("people/the-crew.yaml").read_text() and local.table.path.name == "tuesday.yaml"


@pytest.mark.parametrize("source", ["ford.yaml", "trip.yaml"])
@pytest.mark.parametrize("is_undone", [False, True])
def test_a_game_follows_the_rules_that_were_added_to_it(room, source, is_undone):
    files = {"party.yaml": PARTY, "ford.yaml": FIGHT, "trip.yaml": "adventure: [ford.yaml, ford.yaml]\n"}
    files |= {f"{name}.yaml": f"name: {name}\ncounters: {{{name}: 3}}\n" for name in ("grit", "luck")}
    local = room(source=source, files=files, rules=["grit.yaml"])
    local.table.session.add_rules("luck.yaml")
    if is_undone:
        local.table.session.undo()
    for name in ("grit", "luck"):
        local.home().do("rename", reference=f"{name}.yaml", name=f"More {name}", folder="our rules")
    session = local.table.session
    if is_undone:
        session.redo()
    assert session.added_rules == [str(Path(f"our rules/more-{name}.yaml").absolute()) for name in ("grit", "luck")]
    assert "grit.yaml" not in session.path.read_text().replace("more-grit", "")
    session.go_on("ford.yaml")
    assert session.fight["Ayla"].counters.keys() >= {"grit", "luck"}
    local.table.open("ford.yaml")
    assert "grit" in local.table.session.fight["Ayla"].counters


@pytest.mark.parametrize(("name", "folder"), [("party", ""), ("x", ".."), ("x", ".git"), ("?", ""), ("con", "")])
def test_a_name_that_is_taken_or_out_of_reach_changes_nothing(local, name, folder):
    assert local.home().refusal("rename", reference="ford.yaml", name=name, folder=folder)
    assert (Path("ford.yaml").read_text(), Path("party.yaml").read_text()) == (FIGHT, PARTY)


def test_a_file_comes_back_from_the_bin_but_never_over_another(local):
    home = local.home()
    key = home.do("bin", reference="ford.yaml")["key"]
    assert "ford.yaml" not in [file["reference"] for file in home.state["files"]]
    Path("ford.yaml").write_text("newer")
    assert "already" in home.refusal("put_back", key=key)
    Path("ford.yaml").unlink()
    home.do("put_back", key=key)
    assert Path("ford.yaml").read_text() == FIGHT
    key = home.do("bin", reference=local.table.path.name)["key"]
    assert home.state["now"] is None and len(home.state["bin"]) == 1
    home.do("empty_bin", keys=[key])
    assert home.state["bin"] == []


def test_the_manuals_links_and_pictures_stay_on_this_machine():
    page = manual_page("browser", "", "").body.decode()
    pictures = re.findall(r'<img src="/manual\?picture=([^"]+)"', page)
    assert pictures and all(manual_page("", each, "").status_code == 200 for each in pictures)
    assert 'href="/manual?page=table' in page and not re.search(r'href="[^":]*\.md', page)
    assert manual_page("", "", "d6/cover").status_code == 200
    assert manual_page("../README", "", "").status_code == manual_page("", "browser.md", "").status_code == 404
