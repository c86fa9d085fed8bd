"""An action of several attacks, from a phone."""

from support.tables import TWO_ATTACKS


def test_a_player_aims_each_attack_from_a_phone_and_learns_no_resistance(room):
    local = room(TWO_ATTACKS, real_dice=["party"])
    gm, phone = local.gm(), local.phone("Hadra")
    gm.do("let_players_act", on=True)
    gm.type("start")
    phone.do("answer", text="10")
    phone.do("step", verb="attack", targets=["Imp"])
    for face in ("15", "4", "5"):
        phone.do("answer", text=face)
    options = phone.state["acting"]["options"]
    assert options["attack"]["attacks_left"] == 1
    assert "1 attack left to make" in options["dodge"]["refused"] and not options["pass"]["refused"]
    assert "immune to fire" in str(gm.state["fight"]["log"])
    assert not any(secret in str(phone.state["fight"]) for secret in ("immune", "resistant"))
    phone.do("step", verb="attack", targets=["Rat"])
    for face in ("15", "4", "5"):
        phone.do("answer", text=face)
    assert "Rat dies" in str(phone.state["fight"]["log"])
    assert "already acted" in phone.refusal("step", verb="attack", targets=["Imp"])


def test_a_phone_knows_its_own_actions_and_is_asked_about_a_reaction_in_plain_words(room):
    local = room(source="encounters/troll-bridge")
    gm, phone = local.gm(), local.phone("Pell")
    gm.do("let_players_act", on=True)
    gm.type("start")
    (own,) = phone.state["acting"]["own_actions"]
    assert phone.state["forms"][own]["label"] == "Cunning action"
    gm.type("Troll 1 attacks Pell force attack=18 damage=4")
    assert phone.state["fight"]["question"]["text"].endswith("Does Pell use anything on the damage taken?")
