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
