"""Goals and waves on the table's pages."""

import json

DOOR = """
ruleset: fast-r
goals: {party: {win: Ogre.fell, lose: rounds >= 2}}
sides:
  party: {Ayla: {role: pc, body: 500, skills: {Melee: 3}, weapons: [Mace]}}
  foes: {Orc: {body: 500}, Ogre: {role: pc, body: 500, arrives: 3}}
"""


def test_only_the_gm_hears_of_a_wave_until_it_is_brought_in(room):
    served = room(DOOR)
    gm, phone = served.gm(), served.phone("Ayla")
    assert "Ogre" not in json.dumps(phone.state)
    assert (gm.state["away"], gm.state["fight"]["waves"][0]["names"]) == ([], ["Ogre"])
    gm.do("step", verb="return", values={"who": ["Ogre"]})
    assert phone.state["fight"]["goals"][0]["text"].startswith("party wins once Ogre has fallen")
    assert gm.state["fight"]["waves"] == []


def test_the_odds_say_how_the_fight_is_lost(room):
    served = room(DOOR.replace(">= 2", ">= 1"))
    gm = served.gm()
    gm.do("odds")
    assert served.work_out_odds(gm)["losses"] == ["Of all fights, party loses 100.0% because round 1 is over."]


def test_a_wave_with_rules_of_its_own_makes_no_difference_to_a_phone(room):
    fight = "zones: [Door, Hall]\n" + DOOR.replace("win: Ogre.fell, ", "").partition("  foes:")[0]
    fight += "  foes:\n    Orc: {body: 500, skills: {Melee: 3}, weapons: [Mace]}\n"
    wyrm = """    Wyrm: {body: 9, arrives: 4, counters: {breath: 1}, conditions: {scorched: {}},
      actions: {roar: {then: {damage: 1, who: foes}}},
      traits: {Dread: {when: attack_roll, watch: foes, then: {add: -1}}}}
"""
    sent = []
    for text in (fight, fight + wyrm):
        served = room(text)
        gm, phone = served.gm(), served.phone("Ayla")
        sent.append([])
        for line in ("start", "auto all", "end"):
            gm.do("line", text=line)
            sent[-1].append(phone.state | {"stamp": None})
        phone.do("stand_up")
        served.stop()
        (served.folder / "fight-game.yaml").unlink()
    assert sent[0] == sent[1]
