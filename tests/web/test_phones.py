"""What a player's phone may do, and what it is sent."""

import pytest

from roundkeeper.web.room import MOST_ACTS
from roundkeeper.web.table.gm_messages import GmMessages
from support.tables import DOCKS, FORD

ATTACK = {"verb": "attack", "targets": ["Orc"]}
# What a phone may ask for too, for its own character.
OWN_ACTS = ("step", "answer", "earlier", "real_dice", "cancel", "go_back", "opening", "preview", "standing")
OWN_ACTS += ("gear", "notes")


def test_every_act_is_checked_against_the_seat(room):
    local = room(FORD)
    gm, ayla, watcher = local.gm(), local.phone("Ayla"), local.phone()
    assert "has not let players act" in ayla.refusal("step", **ATTACK)
    gm.do("let_players_act", on=True)
    assert "has not started the round" in ayla.refusal("step", **ATTACK)
    gm.type("start")
    assert "pick your character" in watcher.refusal("step", **ATTACK)
    assert "is taken" in watcher.refusal("sit", name="Ayla")
    assert "not one of the players'" in watcher.refusal("sit", name="Orc")
    assert "act for nobody else" in ayla.refusal("step", by="Bram", **ATTACK)
    assert "only the GM" in ayla.refusal("step", verb="gm", values={"who": "Orc", "then": {"damage": 99}})
    assert "not on your sheet" in ayla.refusal("step", weapon="Mace", **ATTACK)
    assert "cannot be read" in ayla.refusal("step", weapon={"damage": 99}, **ATTACK)
    for kind in {*dir(GmMessages), "table", "_actor", "play"} - {*OWN_ACTS}:
        assert "may not" in local.phone().refusal(kind, text="undo", number=1, name="Orc")
    assert gm.lines == ["start"]

    extras = {"force": True, "modify": {"attack": 50}, "dice": {"attack": "20"}, "values": {"unaware": True}}
    ayla.do("step", **ATTACK, **extras)
    assert gm.lines[1:] == ["Ayla attacks Orc"]
    assert "force" not in ayla.refusal("step", **ATTACK, **extras)
    gm.type("gain Bram fate points", "Bram attacks Orc")
    assert "no question is waiting for you" in ayla.refusal("answer", text="yes")
    gm.do("cancel")
    gm.type("hide Ayla")
    assert (ayla.state["me"], ayla.state["absent"]) == (None, "Ayla")
    gm.type("reveal Ayla", "rename Ayla Aylin")
    assert ayla.state["me"] == "Aylin"
    gm.do("free_seat", name="Aylin")
    assert (ayla.state["me"], ayla.state["absent"]) == (None, None)


def test_a_player_cannot_insist_on_a_total(room):
    local = room(FORD, real_dice=["party"])
    gm, ayla = local.gm(), local.phone("Ayla")
    gm.do("let_players_act", on=True)
    gm.type("Ayla attacks Orc")
    for answer in ({"total": "99", "insists": True}, {"text": "t99!"}, {"text": "t 99!"}, {"faces": "t99!"}):
        assert "t99" not in ayla.refusal("answer", **answer)
    assert gm.state["fight"]["question"]["dice"] == "1d20+6"


def test_no_secret_is_sent_to_a_player(room):
    encounter = FORD.replace(
        "Orc: {body: 26,", "Orc: {body: 54321, fate_points: 77777, actions: {bellow: {then: {note: Rah}}},"
    ).replace("    Goblin:", "    Lurker: {hidden: true, body: 65432, weapons: [Dagger]}\n    Goblin:")
    local = room(encounter.replace("Ayla: {", "Ayla: {notes: cursed, tactics: {target: Lurker}, "))
    gm, phone, television = local.gm(), local.phone("Ayla"), local.phone()
    gm.do("let_players_act", on=True)
    gm.do("real_dice", names=["Orc", "Lurker"], on=True)
    gm.type("start", "secret the floor is a trap", "damage Lurker 3", "note it rains")
    gm.type("join foes Ayla as Double body 98765", "Lurker checks Stealth")
    phone.refusal("step", verb="pass")
    gm.do("answer")
    guesses = [phone.refusal("step", verb="attack", targets=[name]) for name in ("Lurker", "Lurkar")]
    assert guesses == ["there is nobody of that name"] * 2
    phone.do("step", **ATTACK)
    gm.do("answer")
    gm.type("end", "odds 5")
    local.work_out_odds(gm)
    secrets = ["Lurker", "54321", "77777", "65432", "98765", "bellow", "is a trap", "Chance of falling", "Wolf"]
    secrets += ["cursed", "fight-game"]
    assert [secret for secret in secrets if secret not in gm.received] == []
    for page in (phone, television):
        assert "it rains" in page.received and "Ayla attacks Orc" in page.received
        assert [secret for secret in [*secrets, local.table.memory.gm_key] if secret in page.received] == []


def test_a_renewed_key_shuts_out_the_pages_that_are_open(room):
    local = room(FORD)
    gm, phone = local.gm(), local.phone("Ayla")
    gm.do("renew_key")
    gm.type("note after the renewal")
    assert phone.state == {"expired": True} and "after the renewal" not in phone.received
    assert "no longer works" in phone.refusal("sit", name="Ayla")
    assert local.phone("Ayla").state["me"] == "Ayla"


def test_a_seat_may_act_only_so_often(room, monkeypatch):
    monkeypatch.setattr("roundkeeper.web.room.monotonic", lambda: 0)
    local = room(FORD)
    phone, other = local.phone(), local.phone()
    for _ in range(MOST_ACTS):
        phone.do("stand_up")
    assert "limit of 40 acts in 5 seconds" in phone.refusal("stand_up")
    other.do("stand_up")
    monkeypatch.setattr("roundkeeper.web.room.monotonic", lambda: 5)
    phone.do("stand_up")


@pytest.mark.parametrize("name", ["Dara", "K-2SO"])
def test_a_phone_is_told_the_real_reason(room, name):
    local = room(DOCKS.replace("Dara", name).replace("weapons: [Revolver]", "weapons: []"))
    gm, hero, unarmed = local.gm(), local.phone(name), local.phone("Joss")
    gm.do("let_players_act", on=True)
    gm.type(f"start Joss.init=t20! {name}.init=t19!")
    gm.do("finish_opening")
    assert hero.refusal("step", verb="declare", values={"actions": "0"}) == "Actions must be at least 1"
    assert hero.state["acting"]["options"]["pass"]["refused"] == f"it is Joss's turn, not {name}'s"
    assert "no weapon" in unarmed.state["acting"]["options"]["attack"]["refused"]
    gm.type(f"damage {name} 5")
    assert "a wound cost" in hero.state["acting"]["options"]["pass"]["refused"]


def test_an_action_that_was_lost_is_not_called_taken(room):
    local = room(FORD)
    gm, phone = local.gm(), local.phone("Bram")
    gm.do("let_players_act", on=True)
    gm.type("start", "{do: gm, who: Bram, then: {extra_actions: -1}}")
    assert phone.state["acting"]["options"]["pass"]["refused"] == "Bram has lost the chance to act this round"
