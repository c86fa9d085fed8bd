"""Encounters, sheets, tactics and adventures as forms, with their results."""

from playwright.sync_api import expect

from roundkeeper import load_encounter, simulate

DUEL = """name: Duel
ruleset: fast-r
sides:
  party:
    # Ayla is Sam's.
    Ayla: {role: pc, body: 20, skills: {Melee: 6}, weapons: [Dagger, Longsword]}
  foes:
    Orc: {body: 12, skills: {Melee: 4}, weapons: [Mace]}
"""


def test_sheets_and_tactics_are_forms_and_the_figures_are_the_command_lines(server, gm):
    file = server.folder / "duel.yaml"
    gm.open(server, "duel.yaml", DUEL, fights=300)
    gm.enter("Body", "nine")
    gm.shows("Needs mending", ".one-sheet.open")
    gm.enter("Body", "25")
    gm.press("Add to Plan")
    gm.pick("With", "Longsword")
    gm.press("+ Add a test")
    gm.enter("How many: Orc", "2")
    gm.press("More")
    gm.pick("Add to Questions", "Nobody dies")
    gm.shows("Nobody dies", ".results")
    text = file.read_text()
    assert "# Ayla is Sam's.\n" in text and "body: 25" in text and "with: Longsword" in text and "count: 2" in text
    assert gm.figures()["wins"] == simulate(load_encounter(file), 300, seed=1).as_dict()["wins"]
    gm.click("Who hits whom")
    expect(gm.tab.get_by_role("row", name="Ayla Longsword Orc 1, Orc 2")).to_contain_text("%")


def test_a_roster_is_shown_before_it_is_added_and_a_bad_cell_is_named(server, gm):
    gm.open(server, "duel.yaml", DUEL, fights=1).click("Paste or upload a roster")
    gm.fill("Paste here", "Name\tBody\nWren\tplenty")
    gm.shows("Body", "dialog .finding")
    roster = "\ufeffname;ROLE;body;weapons\r\nWren;pc;18;Mace\r\n".encode()
    gm.tab.get_by_label("Or choose a file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": roster})
    gm.press("Add 1 sheet")
    assert [each.name for each in load_encounter(server.folder / "duel.yaml").start().combatants][:2] == [
        "Ayla",
        "Wren",
    ]


def test_a_tuned_value_goes_into_the_file(server, gm):
    gm.open(server, "duel.yaml", DUEL, fights=100).click("Tune it")
    expect(gm.tab.get_by_label("What to change")).to_have_value("sides.foes.Orc.body")
    gm.fill("Chance wanted", "most")
    gm.click("Find the value")
    gm.shows("such as 75%", "dialog .finding")
    gm.fill("Chance wanted", "30%")
    gm.fill("Values to try", "4..30")
    gm.click("Find the value")
    expect(gm.tab.get_by_role("dialog")).to_contain_text("on fresh dice", timeout=90_000)
    gm.button("Use", exact=False).wait_for(timeout=90_000)
    found = gm.state["tune"]["result"]["figures"]
    assert abs(found["chance"]["value"] - 0.3) < 0.05
    gm.tab.evaluate("socket.io.engine.close()")
    gm.tab.wait_for_function("socket.connected")
    assert gm.send("dice") is None and gm.state["tune"]["result"]["figures"] == found
    gm.reload()
    gm.press(f"Use {found['value']}")
    assert (server.folder / "duel.yaml").read_text() == DUEL.replace("body: 12", f"body: {found['value']}")


def test_an_adventure_is_made_measured_and_played_through(server, gm):
    (server.folder / "duel.yaml").write_text(DUEL)
    gm.reload()
    gm.make("New adventure", "A long day")
    (server.folder / "lair.yaml").write_text(DUEL.replace("Duel", "Lair").replace("Orc", "Troll"))
    gm.pick("Stage 3", "Lair (lair.yaml)")
    gm.enter("Length of rest 2", "2")
    gm.pick("Unit", "days")
    assert "{do: rest, days: 2}" in gm.yaml
    gm.shows("Reaches Lair", ".results")
    gm.go_to_the_table()
    gm.type("dead Orc")
    gm.click("Rest, go on or export", "Go on to Lair")
    expect(gm.card("Troll")).to_be_visible()


def test_the_dice_page_has_exact_odds_and_a_bad_formula_stops_no_other(server, gm):
    gm.go(f"{server.address}/dice")
    expect(gm.tab.get_by_role("row", name="7 16.67% 8.33%")).to_be_visible()
    second = gm.tab.get_by_role("textbox", name="Formula 2")
    second.fill("1d20 +* 4")
    expect(gm.tab.locator(".finding")).to_be_visible()
    gm.click("At least")
    expect(gm.tab.get_by_role("row", name="7 58.33%")).to_be_visible()
    second.fill("1d20 + 4 >= 15")
    gm.reload()
    gm.shows("50.00%")


def test_the_handout_is_the_one_that_show_writes(server, gm, cli, tmp_path):
    odd = "<img src=x onerror=alert(1)>"
    text = DUEL.replace("ruleset: fast-r", "ruleset: fast-r/critical-hits").replace("Ayla:", f'"{odd}":')
    gm.open(server, "duel.yaml", text, fights=1)
    with gm.tab.expect_popup() as popup:
        gm.tab.get_by_role("link", name="Handout").click()
    page = popup.value.locator("body")
    expect(page).to_contain_text("Once an attack has hit or missed, if the attack's natural roll is 20")
    expect(page).to_contain_text(odd)
    expect(page).not_to_contain_text("Orc")
    cli("show", str(server.folder / "duel.yaml"), "--report", str(tmp_path / "out.html"))
    assert gm.context.request.get(popup.value.url).body() == (tmp_path / "out.html").read_bytes()
