"""What the pages are sent about zones, and what they may do on the map."""

import pytest

YARD = """
ruleset: d6
zones: [Ramp, Crates, Gantry, Roof]
at: {crew: Ramp, Grrl: Gantry, foes: Gantry}
sides:
  crew:
    Kes: {role: pc, skills: {Grenade: 5D}, weapons: [Grenade, Fists]}
    Grrl: {role: pc, attributes: {Strength: 9D}}
  foes:
    Guard: {attributes: {Strength: 9D}}
"""
LURKER = "    Lurker: {hidden: true, attributes: {Strength: 9D}}\n"
FAST_R_SIDES = """
sides:
  crew: {Kes: {role: pc, body: 9, weapons: [Mace]}, Grrl: {role: pc, body: 9, weapons: [Mace]}}
  foes: {Guard: {body: 9, weapons: [Mace]}}
"""
START = "start Kes.init=t12 Grrl.init=t5 Guard.init=t4"


def opened(room, encounter=YARD):
    local = room(encounter)
    gm, kes = local.gm(), local.phone("Kes")
    gm.do("let_players_act", on=True)
    gm.type(START + " Lurker.init=t2" * ("Lurker" in encounter))
    if gm.state["opening"]:
        gm.do("finish_opening")
    return local, gm, kes


def test_a_player_moves_and_dashes_only_their_own_character_and_by_the_rules(room):
    _, gm, kes = opened(room)
    move = kes.state["acting"]["options"]["move"]
    assert (move["zones"], move["too_far"]) == (["Crates"], {"Gantry": 1, "Roof": 2})
    assert "3 zones from Kes" in kes.refusal("step", verb="move", values={"to": "Roof"}, force=True)
    assert "nobody else" in kes.refusal("step", verb="move", by="Guard", values={"to": "Roof"})
    assert "only the GM" in kes.refusal("step", verb="place", values={"who": "Kes", "to": "Roof"})
    assert "only the GM" in kes.refusal("step", verb="zone", values={"name": "Exit"})
    kes.do("step", verb="move", values={"to": "Crates"})
    assert "already moved" in kes.refusal("step", verb="move", values={"to": "Gantry"})
    kes.do("step", verb="dash", values={"to": "Gantry"})
    assert gm.card("Kes")["zone"] == "Gantry"


def test_a_player_sees_whom_a_blast_catches_and_throws_it_at_a_zone(room):
    _, gm, kes = opened(room)
    assert kes.state["acting"]["options"]["attack"]["reach"]["Grenade"]["catches"]["Gantry"] == ["Grrl", "Guard"]
    assert "blast" in kes.refusal("step", verb="attack", weapon="Fists", targets=["Gantry"])
    kes.do("step", verb="attack", weapon="Grenade", targets=["Gantry"])
    assert "Kes attacks Grrl with Grenade" in gm.log and "Kes attacks Guard with Grenade" in gm.log


@pytest.mark.parametrize("lair", ["Ramp", "Crates", "Gantry"])
def test_a_hidden_foe_makes_no_difference_to_a_players_map(room, lair):
    def seen(encounter):
        local, gm, kes = opened(room, encounter)
        tries = [
            {"verb": "attack", "weapon": "Grenade", "targets": targets}
            for targets in (["Lurker"], ["Crates", "Lurker"], ["Ramp"], ["Crates"])
        ]
        tries += [{"verb": "move", "values": {"to": to}} for to in ("Lurker", "Lurke", "Gantry", "Crates")]
        before = kes.state["acting"], kes.state["fight"]["combatants"]
        answers = [kes.send("step", **each).get("refused") for each in tries]
        after = kes.state["acting"]
        gm.do("free_seat", name="Kes")
        local.stop()
        return before, answers, after

    assert seen(YARD.replace("foes: Gantry", f"foes: Gantry, Lurker: {lair}") + LURKER) == seen(YARD)


def test_the_gm_learns_anyones_ways_and_a_move_keeps_the_one_who_was_picked(room):
    gm = room("ruleset: fast-r\nzones: [Ramp, Crates, Gantry, Roof]\nat: {foes: Gantry}" + FAST_R_SIDES).gm()
    gm.type("start")
    assert gm.do("ways", name="Guard")["ways"]["move"]["zones"] == ["Crates", "Roof"]
    gm.do("pick_actor", name="Guard")
    gm.do("step", verb="move", by="Guard", values={"to": "Roof"})
    assert gm.state["acting"]["name"] == "Guard"


def test_the_gm_gives_a_fight_its_first_zone_and_places_newcomers(room):
    gm = room("ruleset: fast-r\n" + FAST_R_SIDES).gm()
    gm.do("step", verb="zone", values={"name": "Roof", "joins": "", "tags": ["cover"]})
    gm.do("join", side="foes", like="Guard", name="Sniper", at="Roof")
    gm.do("step", verb="place", values={"who": "Kes", "to": "Roof"})
    assert [gm.card(name)["zone"] for name in ("Grrl", "Sniper", "Kes")] == ["Here", "Roof", "Roof"]
    gm.do("step", verb="zone", values={"name": "Roof", "joins": ["Here"], "tags": "[]"})
    assert gm.state["fight"]["zones"][1] == {"name": "Roof", "joins": ["Here"], "tags": []}


def test_an_old_blast_shows_whom_it_caught_and_each_ones_damage(room):
    _, gm, _ = opened(room)
    gm.type("Kes attacks Gantry with Grenade attack=t29 Grrl.damage=t11 Guard.damage=t12")
    (step,) = gm.do("old_line", number=3)["steps"]
    assert (step["blasts"], step["caught"]) == (["Grenade"], ["Grrl", "Guard"])
    assert [step["dice"][f"{name}.damage"] for name in step["caught"]] == [[{"total": 11}], [{"total": 12}]]
