"""A party, a rule of one's own with its effect measured, and a fight under it, with no YAML."""

import pytest

from roundkeeper import compare, load_encounter
from support.bench import D20_FILES, Bench
from support.servers import LAPTOP

GAMES = {
    "fast-r": ("fast-r", "Goblin", "1d6", "Name\tRole\tBody\tMelee\tWeapons\nWren\tpc\t24\t7\tMace"),
    "d6": ("d6", None, "1D", "Name,Role,Strength,Blaster,Weapons\nWren,pc,3D,6D,Blaster Pistol"),
    "d20": ("twenty.yaml", "Goblin", "1d6", "Name;Role;Hit points;Melee;Weapons\nWren;pc;24;7;Longsword"),
}


@pytest.mark.parametrize("game", GAMES)
def test_from_nothing_to_a_fight_under_a_measured_rule(serve, visit, game):
    base, creature, bonus, roster = GAMES[game]
    flags, files = (["--plugin", "d20.py"], D20_FILES) if game == "d20" else ([], {})
    server = serve(*flags, "--seed", 1, files=files)
    gm, plugins = visit(server.gm_link, LAPTOP, Bench), [server.folder / name for name in flags[1:]]

    gm.make("New party", "The Lanterns", base)
    gm.enter("Name", "Tam")
    gm.click("Paste or upload a roster")
    gm.fill("Paste here", roster)
    gm.press("Add 1 sheet")
    gm.make("Make an encounter", "The ford")
    if creature:
        gm.pick("Add to foes", creature)
        gm.enter(f"How many: {creature}", "2")
    gm.shows("Won by party", ".results")
    gm.shows("Wren", ".results")

    gm.go(server.address)
    gm.make("New house rule", "Mighty blow", base)
    gm.tab.get_by_text("Fights and seed").click()
    gm.enter("Fights", "300")
    gm.press("+ Add a test")
    gm.pick("Fact", "margin")
    gm.enter("Value", "3")
    gm.enter("add", bonus)
    rule = server.folder / "mighty-blow.yaml"
    assert rule.read_text().endswith(f"when: damage_roll\n    if: attack.margin >= 3\n    then: {{add: {bonus}}}\n")

    shown = gm.figures()
    ford = load_encounter(server.folder / "the-ford.yaml", plugins=plugins)
    expected = compare(ford, rule, fights=300, seed=1).as_dict()
    assert shown["baseline"]["wins"] == expected["baseline"]["wins"]
    assert shown["variants"][0]["change"] == expected["variants"][0]["change"]

    gm.press("Try it", "Add this step")
    gm.tab.locator(".scratch-step .telling .told, .scratch-step .finding").first.wait_for()
    if gm.tab.get_by_text("Do it anyway").count():
        gm.press("Do it anyway")
    gm.fill("Tam: attack", "20" if game == "d20" else "t60")
    gm.shows("Mighty blow fired for Tam", ".scratch")
    gm.press("Keep as a worked example")
    gm.shows("Mighty blow at work: holds", ".examples")

    gm.go_to_the_table()
    gm.type(f"Wren attacks Rival attack={20 if game == 'd20' else 't60'} force")
    gm.shows("Mighty blow", ".log")
