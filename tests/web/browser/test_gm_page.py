"""What only a browser shows of the GM's page: its controls, its keys and its cursor."""

from pathlib import Path

from playwright.sync_api import expect

from roundkeeper import Session, load_encounter
from support.tables import DOCKS, FORD


def test_two_clicks_attack_as_the_terminal_does_and_the_line_opens_and_is_amended(play):
    gm = play()
    gm.click("Target Orc", "Attack Orc")
    twin = Session.start(load_encounter(text=FORD), seed=1)
    gm.shows(twin.line("Ayla attacks Orc").lines[1].text, ".log")
    gm.tab.locator(".entry button").click()
    gm.shows("1d20 + Melee 6", "dialog")
    gm.click("Amend…")
    gm.fill("Modifier", "+2")
    gm.fill("Because of", "flanking")
    gm.fill("Dice: Ayla's attack", "21")
    gm.click("Amend")
    gm.shows("21", "dialog .finding")
    gm.fill("Dice: Ayla's attack", "20")
    gm.click("Amend")
    gm.shows("28 (+2 flanking)", ".log")
    gm.tab.locator(".entry button").click()
    gm.shows("Drop this line", "dialog")
    gm.click("Drop this line")
    assert gm.lines == []
    gm.click("Undo")
    gm.shows("flanking", ".log")


def test_a_refusal_stands_where_the_act_was_made_and_keeps_what_was_typed(play):
    gm = play()
    gm.fill("Type a step", "Ayla attacks Ork")
    gm.tab.keyboard.press("Enter")
    gm.shows("did you mean 'Orc'", ".typing")
    expect(gm.tab.get_by_label("Type a step")).to_have_value("Ayla attacks Ork")
    gm.type("Ayla passes")
    gm.tab.get_by_label("Who acts").select_option("Ayla")
    gm.settle()
    gm.click("More options", "Target Orc")
    gm.fill("Modifier", "+3")
    gm.press_go()
    gm.shows("Ayla", ".action .finding")
    gm.tab.get_by_label("Force").check()
    gm.press_go()
    gm.shows("(+3", ".log")
    gm.click("Rulings for Orc")
    gm.fill("Damage or healing", "2 +")
    gm.click("Damage")
    expect(gm.tab.locator("dialog .finding")).to_be_visible()
    expect(gm.tab.get_by_label("Damage or healing")).to_have_value("2 +")


def test_every_ruling_is_on_the_card(play):
    gm = play()

    def rule(name, button, **fields):
        if not gm.tab.get_by_role("dialog").count():
            gm.click(f"Rulings for {name}")
        for label, text in fields.items():
            gm.fill(label.replace("_", " "), text)
        gm.click(button)
        assert not gm.tab.locator(".finding").all_inner_texts()
        return next((each for each in gm.state["fight"]["combatants"] if each["name"] == name), None)

    gm.click("Start round 1")
    assert rule("Goblin 1", "Damage", Damage_or_healing="2")["health"] == "4/6 Body"
    assert rule("Goblin 1", "Heal", Damage_or_healing="1")["health"] == "5/6 Body"
    assert rule("Orc", "Give", Condition_or_label="on fire", More_rounds="2")["conditions"] == {"on fire": 3}
    gm.shows("on fire · label · 2 more rounds", '.card[data-name="Orc"]')
    assert rule("Orc", "Clear on fire 2 more rounds")["conditions"] == {}
    assert rule("Bram", "Close") and rule("Bram", "Give", Condition_or_label="chain")["conditions"] == {"chain": None}
    assert rule("Bram", "Give", Condition_or_label="PRONE")["conditions"] == {"chain": None, "prone": None}
    assert rule("Orc", "Gain fate points")["counters"]["fate_points"] == 1
    assert rule("Orc", "Change", Part_to_change="Armor", Its_new_value="5")["sheet"]["armor"] == 5
    gm.tab.get_by_label("Another weapon").select_option("Dagger")
    assert rule("Orc", "Add")["sheet"]["weapons"] == ["Mace", "Dagger"]
    assert rule("Orc", "Hide from players")["hidden"]
    rule("Orc", "Go first")
    assert gm.state["fight"]["next"] == "Orc"
    rule("Orc", "Delay")
    assert gm.state["fight"]["order"][-1] == "Orc"
    assert rule("Goblin 2", "Make dead")["status"] == "dead"
    assert rule("Orc", "Rename", New_name="Old Snik") is None
    assert rule("Old Snik", "Leave the fight") is None
    gm.click("Add", "Old Snik returns", "Add")
    gm.tab.get_by_label("Like").select_option("Wolf")
    gm.fill("How many", "2")
    gm.tab.get_by_label("Hidden from the players").check()
    gm.click("Bring them in", "Add")
    gm.tab.get_by_label("Like").select_option("")
    gm.fill("Name", "Cave Troll")
    gm.click("One more part")
    for label, text in {"Body": "40", "Weapons": "club 2d6", "Another part": "Melee", "Its value": "6"}.items():
        gm.fill(label, text)
    gm.click("Bring them in", "End the round", "Add")
    gm.tab.get_by_role("checkbox", name="party").check()
    gm.click("Start with these surprised")
    everyone = gm.state["fight"]["combatants"]
    assert {"Old Snik", "Wolf 1", "Wolf 2", "Cave Troll"} < {each["name"] for each in everyone}
    assert [each["name"] for each in everyone if each["hidden"]] == ["Old Snik", "Wolf 1", "Wolf 2"]
    assert [each["name"] for each in everyone if each["surprised"]] == ["Ayla", "Bram"]


def test_the_keyboard_alone_plays_and_no_letter_is_a_key(play):
    gm = play()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Enter", "Alt+a", "Control+z", "Control+y"):
        gm.tab.keyboard.press(key)
        gm.settle()
    assert gm.lines[0] == "Ayla attacks Orc with Longsword" and len(gm.lines) == 2
    gm.tab.keyboard.type("damage Or")
    gm.shows("Orc", "#completions")
    gm.tab.keyboard.press("Tab")
    gm.tab.keyboard.type("4\n")
    gm.shows("22/26", '.card[data-name="Orc"]')
    assert len(gm.lines) == 3 and gm.state["fight"]["in_round"]


def test_dice_are_typed_into_fields_and_the_cursor_goes_back(play):
    gm = play()
    gm.send("real_dice", names=["party"], on=True)
    gm.type("Ayla attacks Orc")
    gm.tab.keyboard.type("25\n")
    gm.shows("cannot show 25", ".question .finding")
    gm.fill("Faces of 1d20+6", "")
    gm.fill("Or the total", "40")
    gm.click("Enter", "Take 40 all the same")
    gm.tab.keyboard.type("3 4\n")
    gm.shows("7 damage", ".log")
    expect(gm.tab.get_by_label("Type a step")).to_be_focused()
    gm.type("{do: attack, by: Bram, target: Orc, dice: {damage: [9, 9]}}")
    gm.fill("Or the total", "26")
    gm.click("Enter")
    gm.shows("9", ".desk > .findings")


def test_a_double_click_takes_one_step_but_each_click_on_undo_counts(play):
    gm = play()
    for name, pause in (("Start round 1", 0), ("End the round", 300)):
        gm.button(name).dblclick(delay=pause)
        gm.settle()
    assert gm.lines == ["start", "end"]
    gm.type("damage Orc 1", "damage Orc 2", "damage Orc 3")
    gm.button("Undo").click(click_count=4)
    gm.tab.wait_for_function("document.querySelectorAll('.log .entry').length === 1")
    assert gm.lines == ["start"]


def test_what_the_panel_shows_is_what_is_sent(play):
    gm = play(DOCKS)
    gm.type("start Dara.init=t24")
    gm.click("Target Thug 1", "More options")
    gm.tab.get_by_role("group", name="Decline").get_by_label("Thug 1").check()
    gm.click("Target Thug 2", "Target Thug 1")
    expect(gm.tab.get_by_role("group", name="Decline").get_by_label("Thug 1")).not_to_be_checked()
    gm.tab.get_by_label("Weapon", exact=True).select_option("")
    gm.fill("Weapon's name", "Stool")
    gm.fill("Its damage", "3D")
    gm.fill("Modifier", "+2")
    gm.click("Fewer options", "Attack Thug 1")
    assert gm.lines[-1] == "Dara attacks Thug 1 with Stool 3D Blaster"


def test_the_odds_the_house_rules_and_the_way_to_the_next_fight(play, server):
    (server.folder / "second.yaml").write_text(FORD.replace("The ford", "Again the ford"))
    gm = play()
    gm.shows("Won by party", ".odds")
    gm.type("damage Ayla 5")
    gm.shows("before the latest steps", ".odds")
    gm.click("Target Orc", "House rules")
    gm.fill("Search", "natural 20")
    gm.tab.locator("dialog li").filter(has_text="always hits").get_by_role("button").click()
    gm.settle()
    gm.click("Close", "Upkeep")
    assert "Critical hits" in gm.state["fight"]["rules"]
    with gm.tab.expect_download() as download:
        gm.click("The log")
    assert "Ayla takes 5" in Path(download.value.path()).read_text(encoding="utf-8")
    assert download.value.suggested_filename.endswith("-log.md")
    refusal = {"refused": [{"severity": "error", "message": "there is no such example"}]}
    gm.tab.route("**/export?what=example", lambda route: route.fulfill(status=400, json=refusal))
    gm.click("A worked example")
    gm.shows("There is no such example", "dialog")
    gm.fill("Days", "1")
    gm.click("Rest")
    assert gm.lines[-1] == "rest Ayla, Bram 1 day"
    gm.tab.get_by_label("With the party as it is now").select_option("second.yaml")
    gm.click("Go on")
    gm.shows("Again the ford", ".title")
    expect(gm.tab.locator(".go")).to_have_text("Attack")


def test_a_right_to_left_name_leaves_the_line_in_order(play):
    gm = play(FORD.replace("Orc", "אורק"))
    gm.type("Ayla attacks אורק attack=15", "damage אורק 7")
    lefts = gm.tab.get_by_text("26/26 Body ->").evaluate("""({ firstChild: text }) => ["א", "26/26"].map((part) => {
      const range = document.createRange();
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      return range.getBoundingClientRect().left;
    })""")
    assert lefts == sorted(lefts)


def test_a_friends_file_is_offered_a_free_name_and_needs_no_ending(server, home):
    file = {"name": "axes.yaml", "mimeType": "text/yaml", "buffer": b"extends: fast-r\narmor: {Hide: 2}"}
    for offered, typed, kept in (("axes.yaml", "axes", "axes.yaml"), ("axes-2.yaml", "Sam's", "Sam's.yaml")):
        home.tab.get_by_label("Add a file").set_input_files(file)
        expect(home.tab.get_by_label("Keep it as")).to_have_value(offered)
        home.fill("Keep it as", typed)
        home.click("Add it")
        home.shows(f"Added {kept}")
        home.settle()
        assert (server.folder / kept).read_bytes() == file["buffer"]
