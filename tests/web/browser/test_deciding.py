"""A round of D6 in which a player decides everything by tapping."""

FIGHT = """
ruleset: {extends: [d6/character-points, d6/fate-points]}
zones: {Hall: {}, Door: {joins: [Hall]}}
at: {party: Hall, foes: Door}
sides:
  party:
    Ann:
      role: pc
      fate_points: 1
      counters: {character points: 3}
      attributes: {Perception: 9D, Strength: 9D}
      skills: {Blaster: 5D, Dodge: 4D}
      weapons: [Blaster Pistol]
  foes:
    Guard: {count: 2, wounds: wounded, attributes: {Strength: 9D}, skills: {Dodge: 5D}, weapons: [Blaster Pistol]}
"""


def test_a_player_declares_takes_a_rule_and_chooses_a_defense(play, sit):
    gm, ann = play(FIGHT), sit("Ann")
    ann.shows("cannot act from your phone yet")
    gm.send("let_players_act", on=True)
    gm.click("Start round 1")
    gm.shows("Waiting for")
    gm.shows("Guard 1 (")
    ann.button("Blaster 4D, Dodge 2D", exact=False).click()
    # S open
    ann.click("Answer 2")
    gm.click("Tactics answer for the rest")
    ann.shows("your turn")
    ann.tab.locator('[data-token="Guard 1"]').click()
    ann.shows("2 declared", ".preview")
    ann.button("Fate Points", exact=False).click()
    ann.shows("9D", ".preview")
    gm.tab.locator('[data-token="Guard 1"]').click()
    gm.shows("% to hit", ".preview")
    # S preview
    ann.press_go()
    ann.shows("Character Points", ".question")
    # S cp
    ann.tab.get_by_label("When Ann uses Character Points").select_option("never")
    ann.settle()
    ann.click("Go on without")
    gm.catch_up_with(ann)
    gm.type("Guard 2 attacks Ann force")
    ann.button("Decline", exact=False).click()
    ann.tab.get_by_label("Always decline, without asking").check()
    # S defend
    ann.click("Defend: decline")
    ann.shows("Guard 2 attacks Ann")
    assert ann.state["standing"] == {"Ann": {"Character Points": "never", "defends": "decline"}}
    # S end
