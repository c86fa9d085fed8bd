"""Moves, ranges, blasts and the rules that read them."""

import pytest

from roundkeeper import Refused, RoundkeeperError, load_encounter
from support.zone_fights import ARCHER, DIAMOND, FIGHTER, GRENADIER, encounter, start, zones_of

MISS = {"attack": 1, "defense": 20}


def test_the_narrowest_start_wins_and_the_players_begin_in_the_first_zone():
    sides = {"foes": {"Orc": FIGHTER | {"count": 3}, "Imp": FIGHTER}, "party": {"Ann": FIGHTER | {"role": "pc"}}}
    fight = start(sides=sides, at={"orc 2": "a", "Orc": "B"})
    assert zones_of(fight) == {"Orc 1": "B", "Orc 2": "A", "Orc 3": "B", "Imp": "D", "Ann": "A"}


def test_newcomers_come_in_where_their_side_began_unless_told():
    fight = start(at={"foes": "C"})
    fight.do("place", who="Orc", to="A")
    fight.do("join", side="foes", sheets={"Imp": FIGHTER}, expect={"Imp.zone": "C"})
    fight.do("join", side="foes", sheets={"Rat": FIGHTER}, at="B", expect={"Rat.zone": "B"})
    fight.do("join", side="beasts", sheets={"Wolf": FIGHTER}, expect={"Wolf.zone": "D"})


def test_the_summoned_appear_beside_their_summoner():
    rules = {"creatures": {"Rat": FIGHTER}, "actions": {"call": {"then": {"summon": "Rat"}}}}
    fight = start(rules)
    fight.do("move", by="Orc", to="C")
    fight.do("call", by="Orc", expect={"Rat 1.zone": "C"})


@pytest.mark.parametrize(
    ("verb", "keys", "reason"),
    [
        ("move", {"to": "D"}, "D is 3 zones from Ann, and Ann goes 2 zones at a time"),
        ("dash", {"to": "C"}, "Orc stands in the way, in B"),
        ("move", {"to": "A"}, "Ann is in A already"),
        ("move", {}, "say which zone Ann goes to, such as B"),
        ("move", {"to": "the bar"}, "unknown zone 'the bar'"),
        ("attack", {"target": "Orc"}, "Orc is in B, 1 zone from Ann, and Mace reaches only its own zone"),
        ("attack", {"target": "B"}, "B is a zone, and Mace is not a blast"),
    ],
)
def test_a_refusal_says_why(verb, keys, reason):
    with pytest.raises(Refused, match=reason):
        start(at={"Orc": "B"}, Ann={"speed": 2}).do(verb, by="Ann", **keys)


def test_a_move_goes_around_a_foe_and_past_the_fallen():
    fight = start(zones=DIAMOND, at={"Orc": "Left"}, Ann={"speed": 2})
    assert [event.text for event in fight.do("move", by="Ann", to="Far") if event.type == "noted"] == [
        "Ann moves to Right.",
        "Ann moves on to Far.",
    ]
    fight = start(at={"Orc": "B"}, Ann={"speed": 2})
    fight.do("gm", who="Orc", then={"status": "unconscious"})
    fight.do("move", by="Ann", to="C", expect={"Ann.moved": 2})


def test_one_move_in_a_round_and_a_dash_as_the_action():
    fight = start()
    fight.do("move", by="Ann", to="B", expect={"Ann.actions_left": 1})
    fight.do("move", by="Ann", to="C", expect={"refused": True})
    fight.do("dash", by="Ann", to="C", expect={"Ann.actions_left": 0, "Ann.moved": 2})
    fight.do("end_round", expect={"Ann.moved": 0})
    fight.do("move", by="Ann", to="D", expect={"Ann.engaged": 1})


def test_in_d6_one_moves_in_ones_turn_before_or_after_acting():
    fight = start(game="d6")
    fight.do("start_round", dice={"Ann.initiative": {"total": 9}, "Orc.initiative": {"total": 2}})
    with pytest.raises(Refused, match="it is Ann's turn"):
        fight.do("move", by="Orc", to="C")
    fight.do("pass", by="Ann")
    fight.do("move", by="Ann", to="B")
    fight.do("pass", by="Orc")
    fight.do("move", by="Orc", to="C")
    fight.do("start_round", expect={"refused": True})
    fight.do("end_round")
    fight.do("start_round", dice={"Ann.initiative": {"total": 9}, "Orc.initiative": {"total": 2}})
    fight.do("pass", by="Ann")
    fight.do("move", by="Orc", to="D")
    fight.do("move", by="Ann", to="A", expect={"refused": True})


@pytest.mark.parametrize(
    ("options", "zone", "keys", "number"),
    [
        ({}, "A", {}, 5),
        ({}, "B", {}, 10),
        ({}, "D", {}, 20),
        ({}, "D", {"range": "short"}, 10),
        ({"range_bands": ["short", "medium"]}, "D", {}, 15),
        ({"ranges": {"point-blank": "off"}}, "A", {}, 10),
    ],
)
def test_in_d6_the_distance_gives_the_range(options, zone, keys, number):
    fight = start({"options": options}, "d6", at={"Orc": zone}, Ann=GRENADIER)
    fight.do("attack", by="Ann", target="Orc", force=True, decline="Orc", expect={"defense.total": number}, **keys)


def test_first_aid_is_given_in_ones_own_zone():
    fight = start(game="d6", at={"Orc": "B"}, Orc={"wounds": "wounded"})
    with pytest.raises(Refused, match="first aid reaches only its own zone"):
        fight.do("first_aid", by="Ann", target="Orc")


def crowd(rules, **ann):
    sides = {
        "party": {"Ann": FIGHTER | {"role": "pc"} | ann, "Bo": FIGHTER},
        "foes": {"Orc": FIGHTER | {"count": 3}},
    }
    return start(rules, sides=sides, at={"Bo": "D", "Orc 3": "C"})


def attacked(events):
    return [event.target for event in events if event.type == "attacked"]


@pytest.mark.parametrize("target", ["D", "Orc 2", ["Orc 1", "Bo"]])
def test_a_blast_catches_everyone_else_who_is_alive_in_the_zone(target):
    fight = crowd({"weapons": {"Mace": {"blast": True, "range": "any"}}})
    assert sorted(attacked(fight.do("attack", by="Ann", target=target, unaware=["Orc 1"]))) == ["Bo", "Orc 1", "Orc 2"]
    fight.do("gm", who="Orc 1", then={"status": "dead"})
    assert attacked(fight.do("attack", by="Bo", target="D")) == ["Orc 2"]
    with pytest.raises(Refused, match="nobody can be seen in B"):
        fight.do("attack", by="Orc 3", target="B")


def test_the_targets_of_an_area_share_a_zone():
    roar = {"area": True, "then": {"damage": 1, "who": "targets"}}
    fight = crowd({"weapons": {"Mace": {"area": True, "range": "any"}}, "actions": {"roar": roar}})
    for verb in ("attack", "roar"):
        with pytest.raises(Refused, match="must share a zone"):
            fight.do(verb, by="Ann", target=["Orc 1", "Orc 3"])
    assert attacked(fight.do("attack", by="Ann", target=["Orc 1", "Orc 2"])) == ["Orc 1", "Orc 2"]


def test_an_action_may_be_a_blast_with_a_range():
    fight = crowd({}, actions={"fireball": {"blast": True, "range": 2, "then": {"damage": 3, "who": "targets"}}})
    fight.do("fireball", by="Ann", target="D", expect={"refused": True})
    fight.do("move", by="Ann", to="B")
    fight.do("fireball", by="Ann", target="D", expect={"Bo.pending": 3, "Orc 2.pending": 3, "Orc 3.pending": 0})


def test_without_zones_a_blast_is_an_area_and_a_move_goes_anywhere():
    sides = {"party": {"Ann": FIGHTER | {"role": "pc", "speed": 0}}, "foes": {"Orc": FIGHTER | {"count": 3}}}
    shove = {"range": 0, "then": [{"push": 1, "who": "target"}, {"place": "Pit"}]}
    fight = start({"weapons": {"Mace": {"blast": True}}, "actions": {"shove": shove}}, zones=None, sides=sides)
    assert fight.do("move", by="Ann", to="the far bank")[-1].text == "Ann moves to the far bank."
    assert attacked(fight.do("attack", by="Ann", target=["Orc 1", "Orc 3"])) == ["Orc 1", "Orc 3"]
    fight.do("shove", by="Orc 1", target="Ann", expect={"Ann.engaged": 3, "Ann.distance": 0})
    with pytest.raises(Refused, match="no zones"):
        fight.do("dash", by="Orc 2", to="the door")


def test_a_free_attack_out_of_range_is_not_made():
    riposte = {"when": "after_attack", "watch": "foes", "then": {"attack": "subject"}}
    fight = start({"house_rules": {"Riposte": riposte}}, Ann=ARCHER)
    assert attacked(fight.do("attack", by="Ann", target="Orc", dice=MISS)) == ["Orc"]


def test_a_mover_who_goes_down_stops_there():
    trap = {"when": "move", "if": "move.to is C", "then": {"status": "unconscious"}}
    start({"house_rules": {"Trap": trap}}, Ann={"speed": 3}).do("move", by="Ann", to="D", expect={"Ann.zone": "B"})


def test_enter_fires_in_each_zone_however_one_came():
    rules = {
        "counters": {"entered": 0, "stepped": 0},
        "house_rules": {
            "In": {"when": "enter", "then": {"gain": "entered"}},
            "Out": {"when": "move", "then": {"gain": "stepped"}},
        },
    }
    fight = start(rules, Ann={"speed": 2})
    fight.do("move", by="Ann", to="C", expect={"Ann.entered": 2, "Ann.stepped": 2})
    fight.do("place", who="Ann", to="A", expect={"Ann.entered": 3})
    fight.do("gm", who="Ann", then={"place": "B"}, expect={"Ann.entered": 4, "Ann.stepped": 2, "Ann.moved": 2})
    fight.do("join", side="foes", sheets={"Imp": FIGHTER}, expect={"Imp.entered": 1, "Orc.entered": 0})


@pytest.mark.parametrize(
    ("by", "at", "steps", "zone"),
    [
        ("Ann", {"Ann": "B", "Orc": "C"}, 9, "D"),
        ("Ann", {"Orc": "D"}, -2, "B"),
        ("Ann", {"Ann": "B", "Orc": "D"}, -9, "B"),
        ("Ann", {"party": "A", "Ann": "B", "Orc": "B"}, 1, "C"),
        ("Orc", {"foes": "D", "Ann": "C", "Orc": "C"}, 2, "A"),
    ],
)
def test_a_push_goes_away_from_self_or_from_where_its_side_began(by, at, steps, zone):
    target = "Orc" if by == "Ann" else "Ann"
    fight = start({"actions": {"shove": {"then": {"push": steps, "who": "target"}}}}, at=at)
    fight.do("shove", by=by, target=target, expect={f"{target}.zone": zone})


def test_an_attack_keeps_its_distance_until_its_damage_lands():
    rule = {"when": "after_damage", "then": {"gain": "far", "amount": "attack.distance"}}
    fight = start({"counters": {"far": 0}, "house_rules": {"Far": rule}}, Ann=ARCHER)
    fight.do("attack", by="Ann", target="Orc", dice={"attack": 20, "defense": 1})
    fight.do("move", by="Orc", to="C")
    fight.do("end_round", expect={"Orc.far": 3})


def test_rules_that_throw_someone_back_and_forth_are_stopped():
    rules = {name: {"when": "enter", "if": f"self.zone is {name}", "then": {"place": to}} for name, to in ("BC", "CB")}
    fight = start({"house_rules": rules})
    fight.do("move", by="Ann", to="B")
    assert fight["Ann"].zone.name in "BC"


def test_a_watcher_that_needs_a_zones_tag_is_found_once_it_is_there():
    watch = {"when": "move", "watch": "foes", "if": "self has tower", "then": {"damage": 1, "who": "subject"}}
    fight = start({"house_rules": {"Watch": watch}}, zones={"A": {}, "B": {}, "C": {"tags": ["tower"]}, "D": {}})
    fight.do("move", by="Ann", to="B", expect={"Ann.pending": 0})
    fight.do("move", by="Orc", to="C")
    fight.do("dash", by="Ann", to="A", expect={"Ann.pending": 1})


def test_the_gm_changes_the_map_in_mid_fight():
    fight = start(Ann=ARCHER)
    fight.do("zone", name="Stairs", joins=["A", "D"], tags=["steep"])
    fight.do("attack", by="Ann", target="Orc", expect={"attack.distance": 2})
    fight.do("move", by="Orc", to="Stairs")
    assert fight["Orc"].has("steep")
    with pytest.raises(Refused, match="no way would lead to Stairs"):
        fight.do("zone", name="stairs", joins=[])
    fight.do("zone", name="Stairs", joins=["D"])
    assert fight["Ann"].zone.distance_to(fight["Orc"].zone) == 4 and fight["Orc"].has("steep")


def test_a_rule_that_places_someone_off_the_map_stops_the_fight():
    written = encounter({"house_rules": {"Fall": {"when": "round_start", "then": {"place": "Oubliette"}}}})
    with pytest.raises(RoundkeeperError, match="unknown zone 'Oubliette'"):
        load_encounter(written).start(1).finish()


def test_a_sheets_own_dash_is_its_own():
    free = start(zones=None, Ann={"actions": {"dash": {"free": True, "then": {"heal": 1}}}})
    free.do("dash", by="Ann", expect={"Ann.actions_left": 1})
    fight = start(Ann={"actions": {"dash": {"then": {"heal": 1}}}})
    assert "uses" in fight.do("dash", by="Ann")[-2].text
    fight.do("move", by="Orc", to="C")
    fight.do("dash", by="Orc", to="B", expect={"Orc.actions_left": 0})
