"""The home page and the workbench as a GM uses them: that each control does its part, and how they look."""

import pytest
from playwright.sync_api import expect

from roundkeeper import load_encounter
from support.looks import FAULTS, SMALL_PHONE
from support.servers import LAPTOP
from support.workbench import DUEL, MIGHTY

pytestmark = pytest.mark.slow

PARTY = "ruleset: fast-r\nAyla: {role: pc, body: 20}\n"


class Looks:
    """Checks what is on the screen, on a laptop in the light and on a small phone in the dark."""

    def __init__(self, gm):
        self.tab = gm.tab

    def __call__(self):
        for device, scheme, least in ((SMALL_PHONE, "dark", 44), (LAPTOP, "light", 24)):
            self.tab.set_viewport_size(device["viewport"])
            self.tab.emulate_media(color_scheme=scheme)
            assert self.tab.evaluate(FAULTS, least) == []


def test_from_an_empty_folder_to_a_fight_under_a_rule_of_ones_own(server, gm):
    look = Looks(gm)
    gm.go(server.address)
    gm.button("Start a fight").click()
    gm.shows("Hold the bridge", ".table")
    gm.go(server.address)
    gm.shows("At the table now")
    gm.shows("Go on", '[data-file="hold-the-bridge-game.yaml"]')
    gm.make(server, "New party", "The Lanterns", "fast-r", fights=1)
    gm.enter("Name", "Tam")
    gm.click("Paste or upload a roster")
    gm.fill("Paste here", "Name\tBody\nWren\tplenty")
    gm.shows("Body", "dialog .finding")
    roster = "\ufeffname;body;melee;weapons\r\nWren;18;7;Mace\r\n".encode()
    gm.tab.get_by_label("Or choose a file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": roster})
    gm.button("Add 1 sheet").wait_for()
    look()
    gm.press("Add 1 sheet")
    gm.make(server, "Make an encounter", "The ford", fights=20)
    gm.pick("Add to foes", "Goblin")
    gm.enter("How many: Goblin", "2")
    gm.shows("Wren", ".results")

    gm.go(server.address)
    gm.make(server, "New house rule", "Mighty blow", "fast-r", fights=20)
    gm.press("+ Add a test")
    gm.pick("Fact", "margin")
    gm.enter("Value", "3")
    gm.enter("add", "1d6")
    rule = server.folder / "mighty-blow.yaml"
    assert rule.read_text().endswith("when: damage_roll\n    if: attack.margin >= 3\n    then: {add: 1d6}\n")
    gm.figures()
    look()
    gm.press("Try it", "Add this step")
    gm.fill("Tam: attack", "20")
    gm.fill("Goblin: defense", "2")
    gm.shows("Mighty blow fired for Tam", ".scratch")
    gm.fill("Or any line of the table", "end")
    gm.press("Add the line", "Keep as a worked example")
    gm.shows("2. End round", ".scratch")
    gm.shows("Mighty blow at work: holds", ".examples")
    look()
    gm.press("Cookbook")
    gm.fill("Search the cookbook", "natural 20 critical")
    gm.tab.get_by_role("switch").first.check()
    assert "extends: [fast-r, fast-r/critical-hits]" in gm.checked().yaml
    look()
    gm.tab.get_by_role("switch").first.uncheck()
    assert "critical" not in gm.checked().yaml
    for button in ("More", "All the figures"):
        gm.press(button)
        look()
    gm.click("Close")
    gm.go_to_the_table()
    gm.type("Wren attacks Goblin 1 attack=20 defense=2")
    gm.shows("Mighty blow", ".log")


def test_an_encounters_forms_and_a_tuned_value_that_outlives_the_connection(server, gm):
    file, look = server.folder / "duel.yaml", Looks(gm)
    gm.open(server, "duel.yaml", DUEL, fights=20)
    gm.enter("Body", "nine")
    gm.shows("Needs mending", ".one-sheet.open")
    gm.enter("Body", "25")
    gm.press("Add to Plan")
    gm.pick("With", "Longsword")
    gm.press("+ Add a test")
    look()
    gm.press("More")
    gm.pick("Add to Questions", "Nobody dies")
    gm.shows("Nobody dies", ".results")
    assert "# Ayla is Sam's.\n" in (text := file.read_text()) and "body: 25" in text and "with: Longsword" in text
    assert gm.tab.get_by_role("link", name="Handout").get_attribute("href") == "/handout?file=duel.yaml&rules="
    gm.click("Who hits whom")
    expect(gm.tab.get_by_role("row", name="Ayla Longsword Orc")).to_contain_text("%")
    look()

    gm.click("Close", "Tune it")
    expect(gm.tab.get_by_label("What to change")).to_have_value("sides.foes.Orc.body")
    gm.fill("Chance wanted", "most")
    gm.click("Find the value")
    gm.shows("such as 75%", "dialog .finding")
    gm.fill("Chance wanted", "99%")
    gm.fill("Values to try", "1, 500")
    gm.click("Find the value")
    gm.button("Use 1").wait_for(timeout=90_000)
    look()
    gm.tab.evaluate("socket.io.engine.close()")
    gm.tab.wait_for_function("socket.connected")
    assert gm.send("dice") is None and gm.state["tune"]["result"]["done"]
    gm.reload()
    gm.press("Use 1")
    assert file.read_text() == text.replace("body: 12", "body: 1")


def test_the_home_pages_buttons_and_an_adventures_form(server, gm):
    files = {"duel.yaml": DUEL, "mine.yaml": MIGHTY, "torn.yaml": "sides: [", "typo.yaml": DUEL.replace("Mace", "Maec")}
    for name, text in files.items():
        (server.folder / name).write_text(text)
    gm.go(server.address)

    def press(file, button):
        gm.tab.locator(f'[data-file="{file}"]').get_by_role("button", name=button).click()

    gm.shows("torn.yaml, line", '[data-file="torn.yaml"]')
    press("typo.yaml", "Play")
    gm.shows("did you mean 'Mace'", '[data-file="typo.yaml"]')
    press("duel.yaml", "Check")
    gm.shows("Nothing is wrong", '[data-file="duel.yaml"]')
    press("encounters/cantina", "Make a copy")
    gm.shows("Trouble in the cantina", '[data-file="my-cantina.yaml"]')
    press("mine.yaml", "Read")
    gm.shows("Mighty blow", "dialog")
    gm.click("Close")
    gm.make(server, "New adventure", "A long day", "fast-r", fights=5)
    (server.folder / "lair.yaml").write_text(DUEL.replace("Duel", "Lair"))
    gm.pick("Stage 3", "Lair (lair.yaml)")
    gm.enter("Length of rest 2", "2")
    gm.pick("Unit", "days")
    assert "{do: rest, days: 2}" in gm.yaml
    gm.shows("Reaches Lair", ".results")


def test_neither_a_half_typed_name_nor_a_huge_paste_loses_work(server, gm):
    fight = "ruleset: fast-r\nsides: {us: party.yaml, foes: {Orc: {body: 9, tactics: {target: Ayla}}}}"
    (server.folder / "ford.yaml").write_text(fight)
    gm.open(server, "party.yaml", PARTY, fights=1).tab.get_by_label("Name", exact=True).fill("Wren")
    gm.shows("not saved yet", ".status")
    gm.reload()
    gm.shows("That also changed ford.yaml", ".notices")
    # Changes within half a second are undone as one.
    gm.tab.wait_for_timeout(600)
    gm.write(PARTY + "# Zoë's notes\n" * 80_000)
    gm.shows("too long to send", ".notices")
    gm.press("Undo")
    gm.tab.locator(".opener").click()
    gm.enter("Body", "21")
    assert load_encounter(server.folder / "ford.yaml").start()["Wren"].sheet.fields["body"] == 21


def test_a_rule_that_fails_in_a_simulation_shows_its_line_and_opens_that_fight(server, gm):
    gm.open(server, "mighty.yaml", MIGHTY.replace("1d6}", "10 / (round - 2)}"))
    gm.shows("mighty.yaml, line 7", ".results")
    gm.press("Go to line 7", "Open that fight")
    gm.shows("Round 2", "dialog")
    gm.shows("zero", "dialog .finding")


def test_the_dice_page_has_exact_odds_and_a_bad_formula_stops_no_other(server, gm):
    gm.go(f"{server.address}/dice")
    expect(gm.tab.get_by_role("row", name="7 16.67% 8.33%")).to_be_visible()
    Looks(gm)()
    second = gm.tab.get_by_role("textbox", name="Formula 2")
    second.fill("1d20 +* 4")
    expect(gm.tab.locator(".finding")).to_be_visible()
    gm.click("At least")
    expect(gm.tab.get_by_role("row", name="7 58.33%")).to_be_visible()
    second.fill("1d20 + 4 >= 15")
    gm.reload()
    gm.shows("50.00%")


def test_only_the_gm_reaches_these_pages_and_the_handout_is_the_one_that_show_writes(
    server, gm, browser, cli, tmp_path
):
    with browser.new_context() as player:
        player.request.get(server.players_link)
        for page in ("bench?file=a.yaml", "dice", "handout?file=fast-r"):
            assert player.request.get(f"{server.address}/{page}").status == 403
    (server.folder.parent / "outside.yaml").write_text(MIGHTY)
    for name in ("../outside.yaml", server.folder.parent / "outside.yaml", "rule.py", ".hidden.yaml"):
        assert gm.context.request.get(f"{server.address}/handout?file={name}").status == 400
    gm.go(f"{server.address}/bench?file=../outside.yaml")
    gm.shows("out of reach")

    odd = "<img src=x onerror=alert(1)>"
    text = DUEL.replace("ruleset: fast-r", "ruleset: fast-r/critical-hits").replace("Ayla:", f'"{odd}":')
    (server.folder / "duel.yaml").write_text(text)
    response = gm.tab.goto(f"{server.address}/handout?file=duel.yaml")
    words = gm.tab.locator("body").inner_text()
    assert "natural roll is 20" in words and odd in words and "Orc" not in words
    cli("show", server.folder / "duel.yaml", "--report", tmp_path / "out.html")
    assert response.body() == (tmp_path / "out.html").read_bytes()
