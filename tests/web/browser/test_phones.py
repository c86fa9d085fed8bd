"""What only a browser shows of a player's phone."""

from playwright.sync_api import expect

from roundkeeper.web.visitor import LOG_PAGE
from support.servers import PHONE
from support.tables import DOCKS


def test_a_turn_with_real_dice_that_outlive_a_reload(server, play, sit):
    gm, phone = play(DOCKS), sit("Dara")
    gm.click("Players")
    gm.tab.get_by_label("Let players act").check()
    gm.click("Close")
    gm.type("start Dara.init=t24", "join thugs Thug as Lurker", "secret a trap")
    gm.send("finish_opening")
    phone.click("Target Lurker")
    gm.type("hide Lurker")
    expect(phone.tab.locator(".go")).to_have_text("Attack with Blaster Pistol")
    phone.click("Sheet")
    phone.fill("Your notes", "A long thought. " * 9)
    assert phone.tab.get_by_label("Your notes").evaluate("(notes) => notes.scrollWidth <= notes.clientWidth")
    phone.click("Discard")
    phone.tab.get_by_label("I throw my own dice").check()
    phone.click("Fight", "Target Thug 1")
    phone.reload()
    phone.press_go()
    phone.fill("Or the total", "19")
    phone.reload()
    expect(phone.tab.get_by_label("Or the total")).to_have_value("19")
    phone.click("Enter")
    gm.shows("19 against", ".question")
    expect(phone.tab.get_by_label("Or the total")).to_have_value("")
    phone.click("Roll it for me")
    phone.shows("Dara has no declared action left", ".resting")

    gm.type("end", "{do: set, who: Dara, sheet: {weapons: []}}", "start Dara.init=t24")
    gm.send("finish_opening")
    phone.shows("no weapon", "form.turn")
    phone.tab.evaluate("void socket.disconnect()")
    gm.type("damage Dara 5", "hide Dara")
    phone.tab.evaluate("void socket.connect()")
    phone.shows("your seat is kept")
    gm.type("reveal Dara")
    phone.shows("wounded", ".mine")
    gm.click("Players", "Free the seat of Dara")
    phone.shows("Who are you?")
    received = "".join([*phone.frames, phone.context.request.get(phone.tab.url).text()])
    assert "Dara attacks" in received and "a trap" not in received and server.gm_link[-20:] not in received


def test_a_player_who_changes_browsers_keeps_the_link_and_asks_for_the_seat(play, visit, sit):
    gm, in_a_chat = play(), sit("Ayla")
    own = visit(in_a_chat.tab.url, PHONE)
    own.click("Ayla is taken: ask for the seat")
    gm.click("Refuse the seat of Ayla")
    own.shows("The GM has not given you the seat of Ayla")
    own.click("Ayla is taken: ask for the seat")
    assert own.send("answer_seat_request", name="Ayla", agreed=True) and in_a_chat.state["me"] == "Ayla"
    gm.click("Give them the seat of Ayla")
    own.shows("Ayla", ".mine")
    in_a_chat.shows("Who are you?")
    assert gm.state["players"]["asked_for"] == []

    expect(line := own.tab.get_by_text("This browser is too old")).to_have_count(0)
    own.tab.add_init_script("delete HTMLScriptElement.supports")
    own.reload()
    expect(line).to_be_in_viewport()


def test_a_new_line_leaves_the_rest_of_a_full_log_alone(play, sit):
    """A screen reader speaks whatever changes in the log."""
    gm, phone = play(DOCKS), sit("Dara")
    for number in range(LOG_PAGE + 1):
        gm.send("line", text=f"note bell {number}")
    phone.click("Log")
    phone.shows(f"bell {LOG_PAGE}", ".log")
    last = phone.tab.locator(".log .entry").last.element_handle()

    gm.send("line", text="note the tide turns")
    phone.shows("the tide turns", ".log")
    assert last.evaluate("entry => entry.isConnected") and f"bell {LOG_PAGE}" in last.inner_text()


def test_fifth_editions_long_lists_are_folded_and_its_last_blow_leads_to_a_rest(play, sit):
    sides = "{party: {Ann: {like: Level 1 Fighter}}, foes: {Rat: {hp: 1}}}"
    gm, phone = play(f"ruleset: [5e, 5e/heroes]\nsides: {sides}"), sit("Ann")
    gm.send("let_players_act", on=True)
    gm.type("start Ann.init=20 Rat.init=1", "damage Ann 5")
    verbs = phone.tab.get_by_role("group", name="What you do").get_by_role("button")
    expect(verbs).to_have_text(["Attack", "Pass", "Second wind (1 left)", "More actions…"])
    phone.click("More actions…", "Dodge")
    gm.type("Ann attacks Rat attack=15")
    gm.tab.get_by_text("Ann attacks Rat").click()
    expect(gm.tab.locator("dialog .terms")).not_to_contain_text("does not fire")
    gm.button("rules that did not fire", exact=False).click()
    gm.shows("Blessed (attack_roll, Ann) does not fire", "dialog")
    gm.click("Close", "Finish the fight", "Upkeep")
    gm.fill("Hours", "1")
    gm.click("Rest")
    expect(gm.tab.locator("dialog").get_by_text("how many dice for Ann?")).to_be_in_viewport()
    gm.click("0")
