"""Playing in the browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from roundkeeper import Session, load_encounter
from roundkeeper.web.room import IN_SECONDS, MOST_ACTS
from support.bench import D20_FILES
from support.tables import DOCKS, FORD


def play_one_step(gm, phones):
    fight = gm.state["fight"]
    who = fight["question"]["who"] if fight["question"] else fight["next"]
    if (phone := phones.get(who)) is not None:
        phone.catch_up_with(gm)
        if question := fight["question"]:
            phone.click("Roll it for me" if question["dice"] else "No")
        else:
            phone.tab.locator(".targets button").first.click()
            phone.press_go()
        assert not phone.tab.locator(".finding").all_inner_texts()
        gm.catch_up_with(phone)
        # Two messages went out, and a seat may send only so many.
        phone.tab.wait_for_timeout(2_000 * IN_SECONDS / MOST_ACTS)
        return who
    if not fight["in_round"]:
        gm.click(f"Start round {fight['round'] + 1}")
    elif who is None or len({each["side"] for each in fight["combatants"] if each["standing"]}) < 2:
        gm.click("End the round")
    else:
        gm.click("Auto")
    assert not gm.tab.locator(".finding").all_inner_texts()
    return "GM"


@pytest.mark.parametrize(
    ("encounter", "heroes"), [(FORD, ("Ayla", "Bram")), (DOCKS, ("Dara", "Joss"))], ids=["fast-r", "d6"]
)
def test_a_whole_fight_with_two_phones_and_on_to_the_next(serve, visit, seat, encounter, heroes):
    files = {"fight.yaml": encounter, "second.yaml": encounter.replace("name: The", "name: Again the")}
    server = serve("fight.yaml", "--seed", 4, "--real-dice", heroes[0], files=files)
    gm, phones = visit(server.gm_link), {name: seat(server, name) for name in heroes}
    gm.click("Players")
    gm.tab.get_by_label("Let players act").check()
    gm.click("Close")
    played = []
    while not gm.state["fight"]["over"]:
        played.append(play_one_step(gm, phones))
        assert len(played) < 200
    assert set(played) == {"GM", *heroes}
    saved = load_encounter(server.folder / "fight-game.yaml").start(1)
    for page in (gm, *phones.values()):
        page.shows(f"{saved.winner.capitalize()} won", "h1")

    gm.click("Rest, go on or export")
    with gm.tab.expect_download() as download:
        gm.click("The log")
    assert f"{heroes[0]} attacks" in Path(download.value.path()).read_text(encoding="utf-8")
    gm.fill("Days", "1")
    gm.click("Rest")
    assert not gm.tab.locator(".finding").all_inner_texts()
    gm.click("Rest and export")
    assert "rest" in gm.lines[-1]
    before = gm.state["fight"]["combatants"][0]["health"]
    gm.tab.get_by_label("With the party as it is now").select_option("second.yaml")
    gm.click("Go on")
    phones[heroes[0]].shows("Again the", ".title")
    phones[heroes[0]].shows(f"{heroes[0]}{before}", ".mine")
    assert (server.folder / "second-game.yaml").exists()


@pytest.fixture
def gm(serve, visit):
    server = serve("ford.yaml", "--seed", 1, files={"ford.yaml": FORD})
    page = visit(server.gm_link)
    page.server = server
    return page


def test_two_clicks_attack_as_the_terminal_does_and_the_line_opens_and_is_amended(gm):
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


def test_amending_by_the_form_keeps_the_dice_that_it_shows(gm):
    gm.type("Ayla attacks Orc attack=15 defense=2 damage=3,4")
    gm.tab.locator(".entry button").click()
    gm.shows("Amend…", "dialog")
    gm.click("Amend…")
    gm.fill("Modifier", "+2")
    gm.click("Amend")
    gm.shows("23 (+2 GM) against 5, a hit.7 damage", ".log")


def test_a_refusal_stands_where_the_act_was_made_and_keeps_what_was_typed(gm):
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


def test_every_ruling_is_on_the_card(gm):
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
    gm.fill("Name", "Cave Troll")
    gm.tab.get_by_label("Like").select_option("")
    for label, text in {"Body": "40", "Weapons": "club 2d6", "Melee": "6"}.items():
        gm.fill(label, text)
    gm.click("Bring them in", "End the round", "Add")
    gm.tab.get_by_role("checkbox", name="party").check()
    gm.click("Start with these surprised")
    everyone = gm.state["fight"]["combatants"]
    assert {"Old Snik", "Wolf 1", "Wolf 2", "Cave Troll"} < {each["name"] for each in everyone}
    assert [each["name"] for each in everyone if each["hidden"]] == ["Old Snik", "Wolf 1", "Wolf 2"]
    assert [each["name"] for each in everyone if each["surprised"]] == ["Ayla", "Bram"]


def test_the_keyboard_alone_plays_and_completes(gm):
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "Enter", "Alt+a", "Control+z", "Control+y", "/"):
        gm.tab.keyboard.press(key)
        gm.settle()
    assert "target: Orc" in gm.lines[0] and gm.lines[1:] == ["auto"]
    gm.tab.keyboard.type("damage Or")
    gm.shows("Orc", "#completions")
    gm.tab.keyboard.press("Tab")
    gm.tab.keyboard.type("4\n")
    gm.shows("22/26", '.card[data-name="Orc"]')


def test_real_dice_are_typed_into_fields_that_say_what_to_throw(gm):
    gm.send("real_dice", names=["Ayla"], on=True)
    gm.click("Target Orc", "Attack Orc")
    gm.fill("Faces of 1d20+6", "25")
    gm.click("Enter")
    expect(gm.tab.locator(".question .finding")).to_be_visible()
    gm.fill("Faces of 1d20+6", "")
    gm.fill("Or the total", "40")
    gm.click("Enter")
    gm.fill("Faces of 2d8", "3 4")
    gm.click("Enter")
    gm.shows("7 damage", ".log")
    gm.send("real_dice", names=["Bram"], on=True)
    gm.type("{do: attack, by: Bram, target: Orc, dice: {damage: [9, 9]}}")
    gm.fill("Or the total", "40")
    gm.click("Enter")
    gm.shows("9", ".desk > .findings")


def test_the_odds_follow_each_round_and_a_rule_is_switched_on_in_mid_fight(gm):
    gm.shows("Won by party", ".odds")
    gm.type("Ayla passes", "set Orc body 900 max body 900")
    gm.shows("before the latest steps", ".odds")
    gm.type("end")
    gm.shows("Odds from here", ".odds")
    assert [each["chance"] for each in gm.state["odds"]["outcomes"] if "party" in each["label"]] == []
    gm.click("House rules")
    gm.fill("Search", "natural 20")
    gm.tab.locator("dialog li").filter(has_text="always hits").get_by_role("button").click()
    gm.click("Yes, for good", "Close")
    gm.type("Ayla attacks Orc attack=20 defense=1 damage=3,4")
    gm.shows("14 (x 2 Critical hits) damage", ".log")
    gm.type("odds 9000000", "Bram passes")
    assert gm.state["odds"]["working"]


def test_another_game_and_a_plugins_own_step_get_forms(serve, visit):
    plugin = """
from roundkeeper import Action, Declaration, hookimpl

@hookimpl
def declare():
    fields = {"pitch": {"enum": ["high", "low"]}, "verses": {"type": "integer", "minimum": 1},
              "loudly": {"type": "boolean"}, "words": {"type": "array", "items": {"type": "string"}}}
    return Declaration(actions=[Action("sing", sing, description="Sing.", fields=fields, required=("verses",))])

def sing(fight, step):
    fight.note(repr(sorted(step.fields.items())))
"""
    files = D20_FILES | {"bard.py": plugin}
    gm = visit(serve("bridge.yaml", "--plugin", "d20.py", "--plugin", "bard.py", files=files).gm_link)
    gm.click("Start round 1", "Sing")
    gm.tab.get_by_label("Pitch").select_option("low")
    gm.tab.get_by_label("Loudly").check()
    gm.fill("Verses", "3")
    gm.fill("Words", "la, di")
    gm.press_go()
    gm.shows("[('loudly', True), ('pitch', 'low'), ('verses', 3), ('words', ['la', 'di'])]", ".log")
    gm.click(f"Target {gm.state['acting']['options']['attack']['targets'][0]}")
    gm.press_go()
    gm.shows(" attacks ", ".log")
