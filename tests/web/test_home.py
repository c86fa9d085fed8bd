from support.tables import FORD


def test_an_empty_folder_offers_a_fight_in_one_click_and_phones_follow(serve, visit):
    server = serve()
    gm, phone = visit(server.gm_link), visit(server.players_link)
    phone.shows("Waiting for the GM")
    gm.button("Start a fight").click()
    gm.shows("Ambush at the ford", ".table")
    phone.shows("Who are you?")
    assert [path.name for path in server.folder.iterdir()] == ["ambush-game.yaml"]
    gm.go(server.address)
    gm.shows("At the table now")
    gm.shows("Go on", '[data-file="ambush-game.yaml"]')


def test_each_kind_of_file_is_listed_and_a_broken_one_shows_its_findings(serve, visit):
    files = {
        "ford.yaml": FORD,
        "typo.yaml": FORD.replace("[Mace]", "[Maec]"),
        "torn.yaml": "sides: [",
        "party.yaml": "Zoë: {role: pc, body: 9}",
        "party.csv": "Name,Body\nAnn,9",
        "mine.yaml": "extends: fast-r\nhouse_rules: {Fury: {when: damage_roll, then: {add: 2}}}",
    }
    gm = visit(serve(files=files).gm_link)

    def press(file, button):
        gm.tab.locator(f'[data-file="{file}"]').get_by_role("button", name=button).click()

    assert {file["reference"]: file["kind"] for file in gm.state["files"]} == {
        "ford.yaml": "encounter",
        "typo.yaml": "encounter",
        "torn.yaml": "broken",
        "party.yaml": "file of sheets",
        "party.csv": "file of sheets",
        "mine.yaml": "ruleset",
    }
    gm.shows("torn.yaml, line", '[data-file="torn.yaml"]')
    press("typo.yaml", "Play")
    gm.shows("did you mean 'Mace'", '[data-file="typo.yaml"]')
    press("ford.yaml", "Check")
    gm.shows("Nothing is wrong", '[data-file="ford.yaml"]')
    press("encounters/cantina", "Make a copy")
    gm.shows("Trouble in the cantina", '[data-file="my-cantina.yaml"]')
    press("mine.yaml", "Read")
    gm.shows("On your damage roll: add 2.", "dialog")
    gm.click("Close")
    press("my-cantina.yaml", "Play")
    gm.shows("Dara", ".table")
