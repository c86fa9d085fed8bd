import json
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import RoundkeeperError, Session, TextAbout, hookimpl, load_encounter
from roundkeeper.engine.state.core import engine_of
from support.tables import say

RULES = {
    "Gloat": {"when": "turn_end", "then": {"note": "Ha!"}},
    "Mend": {"when": "round_end", "if": "self.fate_points > 70000", "then": [{"spend": "fate_points"}, {"heal": 1}]},
    "Luck": {"when": "skill_roll", "optional": True, "after_roll": True, "if": "self.role is pc", "then": {"add": 1}},
}
# Every number on a foe's sheet has five digits, and no other number has.
SHEETS = {
    "fast-r": (
        {"body": 99, "skills": {"Melee": 5}, "weapons": ["Mace"]},
        {"body": 54321, "fate_points": 77777, "weapons": ["Mace"]},
    ),
    "d6": (
        {"attributes": {"Strength": "9D"}, "weapons": ["Grenade"]},
        {"stuns": 54321, "fate_points": 77777, "weapons": ["Grenade"]},
    ),
}
LINES = [
    "start",
    "start surprised party",
    "end",
    "auto",
    "auto all",
    "auto foes",
    "undo",
    "drop 1",
    "rest 2",
    "y",
    "",
    "hide Orc",
]
LINES += [
    "hide Lurker",
    "reveal Lurker",
    "Lurker passes force",
    "Lurker attacks Ayla force",
    "Ayla attacks Lurker force",
]
LINES += [
    "Lurker takes 3",
    "Orc takes 3",
    "heal Orc 2",
    "Orc gains fate points",
    "set Orc notes 12345",
    "give Lurker prone",
]
LINES += [
    "rename Lurker Shade",
    "note It rains",
    "secret 99999",
    "leave Lurker",
    "Lurker returns",
    "order Lurker, Ayla",
]
LINES += ["Ayla delays until Lurker", "Ayla checks Melee against Lurker force", "join foes Lurker as Sneak", "kill Orc"]


def table(game, **keys):
    hero, foe = SHEETS[game]
    sides = {
        "party": {"Ayla": hero | {"role": "pc"}},
        "foes": {"Orc": foe, "Lurker": foe | {"hidden": True}},
    }
    encounter = {"name": "The cellar", "ruleset": {"extends": game, "house_rules": RULES}, "sides": sides}
    return Session.start(encounter, seed=1, **keys)


@settings(max_examples=60)
@given(st.sampled_from(list(SHEETS)), st.lists(st.sampled_from(LINES), min_size=5, max_size=16))
def test_no_hidden_name_and_no_number_of_a_foes_gets_through(game, lines):
    session = table(game, real_dice=["party"])

    def check(shown):
        hidden = [name for name in ("Lurker", "Shade", "Sneak", "Orc") if name in session.fight and is_hidden(name)]
        assert not [name for name in hidden if name.lower() in shown.lower()]
        assert not re.search(r"\d{5}|\d\d,\d{3}", shown)

    def is_hidden(name):
        return session.fight[name] in engine_of(session.fight).lineup.hidden

    for line in lines:
        with suppress(RoundkeeperError):
            session.answer(line if line == "y" else "") if session.question else session.line(line)
        check(json.dumps(session.view("players")))
    session.cancel()
    with tempfile.TemporaryDirectory() as folder:
        session.line(f"export log {Path(folder, 'log.md')} players")
        check(Path(folder, "log.md").read_text(encoding="utf-8"))


def told(session):
    return [line["text"] for move in session.view("players")["log"] for line in move["told"]]


def test_players_know_their_own_side_in_full_and_the_others_in_outline():
    session = table("fast-r")
    say(
        session,
        "Lurker passes; Ayla attacks Orc attack=15 defense=3 Orc.defense-1 damage=3,4 use none;"
        "note Rain; secret A trap; end",
    )
    ayla, orc = session.view("players")["combatants"]
    assert (ayla["health"], ayla["sheet"]["skills"], orc["health"]) == ("99/99 Body", {"Melee": 5}, "hurt")
    assert set(orc) == {
        "name",
        "side",
        "hazard",
        "health_steps",
        "zone",
        "status",
        "standing",
        "acted",
        "surprised",
        "conditions",
        "health",
    }
    assert told(session) == [
        "Round 1",
        "Ayla attacks Orc with Mace: 20 against 2, a hit.",
        "7 damage against Orc.",
        "Gloat (Ayla): Ha!",
        "Note: Rain",
        "End of round 1.",
        "Orc: unhurt -> hurt",
    ]


def test_what_was_done_in_hiding_stays_unknown_and_an_attack_is_seen():
    session = table("fast-r")
    say(session, "Lurker moves to the rafters; Lurker attacks Ayla attack=1 defense=20 use none")
    assert told(session)[1:3] == ["Lurker attacks Ayla with Mace: 1 against 20, a miss.", "Lurker is revealed."]


def test_a_question_goes_to_the_players_only_if_it_is_theirs():
    session = table("fast-r", real_dice=["all"])
    session.line("Lurker attacks Ayla")
    assert session.view("players")["question"] is None
    session.answer("12")
    assert session.view("players")["question"]["text"].startswith("Someone attacks Ayla. ")


def test_an_unknown_viewer_is_never_shown_anything():
    with pytest.raises(RoundkeeperError, match="did you mean 'players'"):
        Session.start(load_encounter("encounters/ambush")).view("player")


HERO = {"role": "pc", "body": 20, "skills": {"Melee": 5}, "weapons": ["Mace"]}
SWING = "Ilse attacks Cultist attack=15 defense=3 damage=3,4"


def fight(ruleset="fast-r", *, party=None, name="The cellar", plugins=(), real_dice=(), **foes):
    sides = {"party": party or {"Ilse": HERO}, "foes": {"Cultist": {"body": 20, "armor": 2}} | foes}
    encounter = load_encounter({"name": name, "ruleset": ruleset, "sides": sides}, plugins=plugins)
    return Session.start(encounter, seed=1, real_dice=real_dice)


def wraith(trait, **keys):
    return {"body": 20, "hidden": True, "traits": {"Wraith chill": trait}, **keys}


def sent(session):
    return json.dumps(session.view("players"))


CHILL = {"when": "attack_roll", "watch": "foes", "then": {"add": -1}}


def test_a_hidden_foes_trait_changes_the_total_and_is_neither_named_nor_counted():
    session = fight(Wraith=wraith(CHILL, count=2))
    say(session, SWING)
    assert told(session)[1] == "Ilse attacks Cultist with Mace: 18 against 3, a hit."


def test_the_same_trait_is_named_once_for_the_one_in_sight():
    session = fight(Wraith=wraith(CHILL, count=2))
    say(session, f"reveal Wraith 2; {SWING}")
    assert "Ilse attacks Cultist with Mace: 18 (-1 Wraith chill) against 3, a hit." in told(session)


@pytest.mark.parametrize(
    ("then", "seen"),
    [
        ({"damage": 3, "who": "subject"}, "3 damage: Ilse will take 3."),
        ({"heal": 3, "who": "subject"}, "Ilse will heal 3."),
        ({"give": "prone", "who": "subject", "until": "giver_turn_end"}, "Ilse is now prone."),
        ({"status": "unconscious", "who": "subject"}, "Ilse falls unconscious."),
        ({"gain": "fate_points", "who": "subject"}, "Ilse gains 1 fate points and has 1."),
        ({"extra_actions": 1, "who": "subject"}, "Ilse gains an action."),
        ({"check": "Melee", "against": 99, "who": "subject", "fail": {"note": "Cold"}}, ", fails."),
        ({"check": "Melee", "against": "self", "who": "subject", "fail": {"note": "Cold"}}, "Ilse rolls Melee: "),
        ({"summon": "Rat"}, " joins foes."),
    ],
)
def test_what_a_hidden_foe_does_to_a_hero_is_seen_without_its_cause(tmp_path, then, seen):
    ruleset = {"extends": "fast-r", "conditions": {"prone": {}}, "creatures": {"Rat": {"body": 1}}}
    session = fight(ruleset, real_dice=["party"], Wraith=wraith({"when": "turn_start", "watch": "foes", "then": then}))
    session.line("Ilse passes")
    while session.question:
        assert "Wraith" not in sent(session)
        session.answer("")
    session.line("end")
    assert [line for line in told(session) if seen in line]
    assert "Wraith" not in sent(session)


def test_a_hidden_foes_own_action_is_not_named():
    session = fight(Wraith={"body": 9, "hidden": True, "actions": {"wail": {"then": {"damage": 2, "who": "foes"}}}})
    say(session, "Wraith wail")
    assert told(session) == ["Round 1", "2 damage: Ilse will take 2."]


def test_titles_sheets_lines_and_open_notes_are_never_changed():
    slayer = {"name": "Wolf Slayer", "skill": "Melee", "damage": "2d6"}
    party = {"Ilse": HERO | {"weapons": [slayer], "gear": ["Wolf pelt"]}}
    session = fight(party=party, name="The Wolf Den", Wolf={"body": 9, "hidden": True})
    say(session, f"{SWING}; note A Wolf howls")
    view = session.view("players")
    assert (view["name"], view["combatants"][0]) == ("The Wolf Den", session.view()["combatants"][0])
    assert {"Ilse attacks Cultist with Wolf Slayer: 20 against 3, a hit.", "Note: A Wolf howls"} < set(told(session))


def test_a_heros_own_line_stays_when_her_target_is_hidden_afterwards():
    session = fight()
    say(session, f"{SWING}; hide Cultist")
    assert told(session) == ["Round 1", "Ilse attacks someone with Mace: 20 against 3, a hit."]


@pytest.mark.parametrize("foe", [{"body": 53, "armor": 4}, {"body": 53, "tags": ["minion"]}])
def test_a_hit_on_a_foe_tells_the_roll_and_its_health_in_words(foe):
    session = fight("fast-r/minions", Cultist=foe)
    say(session, f"{SWING}; end")
    health = "Cultist: unhurt -> down" if "tags" in foe else "Cultist: unhurt -> hurt"
    assert told(session)[2:5] == ["7 damage against Cultist.", "End of round 1.", health]


def test_the_gms_notes_on_an_ally_stay_with_the_gm():
    session = fight(party={"Ilse": HERO, "Guide": {"body": 9, "notes": "a traitor"}})
    say(session, "set Guide notes poisoner; set Guide armor 3")
    assert not re.search("traitor|poisoner", sent(session))
    assert told(session) == ["Guide's sheet changes: armor 3."]


def d6_fight(**keys):
    gunner = {"attributes": {"Strength": "3D"}, "skills": {"Blaster": "4D"}, "weapons": ["Blaster Pistol"]}
    sides = {
        "crew": {"Vex": gunner | {"role": "pc"}, "Joss": gunner | {"role": "pc"}},
        "foes": {"Sapper": gunner, "Sniper": gunner | {"hidden": True}},
    }
    session = Session.start({"ruleset": "d6", "sides": sides}, seed=1, **keys)
    say(session, "start Sniper.init=t12 Vex.init=t9 Joss.init=t6 Sapper.init=t3")
    return session


def test_health_is_told_in_the_games_own_words_for_players():
    session = d6_fight()
    say(session, "damage Sapper 2")
    assert told(session)[-1] == "Sapper: healthy -> stunned"
    assert session.view("players")["combatants"][2]["health"] == "stunned"


def test_a_hidden_foe_waits_for_those_who_act_past_its_turn():
    session = d6_fight()
    assert (session.view()["next"], session.view("players")["next"]) == ("Sniper", "Vex")
    assert session.options("Joss", "players")["pass"]["refused"] == "it is Vex's turn, not Joss's"
    say(session, "Vex passes; Joss passes")
    assert (session.view()["next"], session.view("players")["next"]) == ("Sniper", "Sapper")
    say(session, "Sniper attacks Vex")
    assert session.view()["next"] == "Sapper"


def test_an_unseen_action_does_not_close_the_declarations():
    session = d6_fight()
    say(session, "Sniper passes; Vex declares 2")
    assert told(session)[-1] == "Vex declares 2 actions."


def test_with_every_foe_in_sight_dead_the_players_have_won():
    session = d6_fight()
    say(session, "kill Sapper; end")
    view = session.view("players")
    assert (view["over"], view["winner"], view["situation"]) == (True, "crew", "Winner: crew, after 1 round.")
    assert not session.view()["over"]


def test_a_refusal_reaches_a_player_without_a_foes_numbers_or_a_hidden_cause():
    actions = {"finish": {"if": "target.body < 5", "then": {"damage": 9, "who": "target"}}}
    ban = {"when": "action", "watch": "foes", "if": "action.name is move", "then": {"forbid": "Too cold"}}
    session = fight({"extends": "fast-r", "actions": actions}, Wraith=wraith(ban), Cultist={"body": 4321})
    options = session.options("Ilse", "players")
    assert options["finish"]["refused"].startswith("Ilse cannot finish: ")
    assert "4321" in session.options("Ilse")["finish"]["refused"].replace(",", "")
    assert not re.search("321|Wraith", json.dumps(options))
    assert options["move"]["refused"] == "that cannot be done just now; ask the GM"


class Charms:
    """A plugin that was written with no thought of secrets."""

    @hookimpl
    def attack_roll(self, tally):
        tally.add(2, "lucky charm")

    @hookimpl(specname="attack_roll")
    def auras(self, fight, subject, tally):
        for foe in fight.foes(subject)[1:]:
            tally.add(-1, f"{foe.name}'s aura")
            fight.damage(subject, 1, f"{foe.name}'s bite")
            fight.note(f"{foe.name} glares.")

    @hookimpl
    def after_attack(self, fight, subject, attack):
        fight.note(f"{subject.name} has 3 charms left.", subject)
        fight.note(f"{attack.target.name} has {attack.target.state['body']} Body.")

    @hookimpl
    def turn_end(self, fight, subject):
        fight.note(f"{subject.name} catches her breath.")
        for foe in fight.foes(subject):
            fight.note(f"{foe.name} blinks.", foe)
            fight.heal(subject, 1, TextAbout(f"{foe.name}'s pity", foe))


def test_a_plugins_words_reach_the_players_only_where_it_is_known_whom_they_are_about():
    session = fight(plugins=[Charms()], Wraith={"body": 9, "hidden": True})
    say(session, SWING)
    assert told(session)[1:] == [
        "Ilse attacks Cultist with Mace: 21 (+2 lucky charm) against 3, a hit.",
        "1 damage: Ilse will take 1.",
        "7 damage against Cultist.",
        "Ilse has 3 charms left.",
        "Ilse catches her breath.",
        "Cultist blinks.",
        "Cultist's pity: Ilse will heal 1.",
        "Ilse will heal 1.",
    ]


def test_a_foes_fixed_damage_to_itself_is_not_told_even_where_its_armor_counts():
    burning = {"when": "round_start", "then": {"damage": "self.body / 2", "armor": True}}
    session = fight(Cultist={"body": 54, "armor": 2, "traits": {"Burning": burning}})
    say(session, "start")
    assert told(session) == ["Round 1", "Cultist: unhurt -> hurt"]


@pytest.mark.parametrize("win", ["foes.standing <= 1", "count(foes, each.standing) <= 1", "Orc.standing <= 1"])
def test_a_goal_that_counts_foes_does_not_give_a_hidden_one_away(win):
    def seen(**hidden):
        sides = {"party": {"Ilse": HERO}, "foes": {"Orc 1": {"body": 9}, "Orc 2": {"body": 9}} | hidden}
        session = Session.start({"ruleset": "fast-r", "goals": {"party": {"win": win}}, "sides": sides}, seed=1)
        say(session, "start; kill Orc 1; end")
        assert session.view()["over"] == (not hidden)
        return session.view("players")

    assert seen(**{"Orc 3": {"body": 9, "hidden": True}}) == seen()


def test_a_hidden_hero_still_counts_for_the_players_goal():
    sides = {"party": {"Ilse": HERO, "Tam": HERO}, "foes": {"Orc": {"body": 9}}}
    session = Session.start({"ruleset": "fast-r", "goals": {"party": {"lose": "party.standing < 2"}}, "sides": sides})
    say(session, "hide Tam; start; end")
    assert not session.view("players")["over"]


def test_the_gms_notes_on_a_hero_and_a_players_own_are_not_in_the_players_view():
    assert not re.search(
        "traitor|diary", sent(fight(party={"Ilse": HERO | {"notes": "traitor", "player_notes": "diary"}}))
    )


@pytest.mark.parametrize("order", [1, -1])
def test_a_foe_who_is_like_a_ready_made_hero_does_not_open_up_its_side(order):
    rules = {"extends": "fast-r", "creatures": {"Champion": HERO}}
    sides = {"party": {"Ilse": {"like": "Champion"}}, "foes": {"Rival": {"like": "Champion"}, "Orc": {"body": 54321}}}
    session = Session.start({"ruleset": rules, "sides": dict([*sides.items()][::order])}, seed=1)
    assert [each["name"] for each in session.view("players")["combatants"] if "sheet" in each] == ["Ilse"]
    assert session.party()["side"] == "party" and "tended: party" in session.line("tend").text


def test_a_newcomer_gives_away_neither_a_hidden_rival_nor_where_it_is():
    def seen(**hidden):
        sides = {"party": {"Ilse": HERO}, "foes": hidden | {"Orc": {"body": 9}}}
        ground = {"zones": ["Door", "Loft", "Hall"], "at": dict.fromkeys(hidden, "Loft")}
        session = Session.start({"ruleset": "fast-r", "sides": sides} | ground, seed=1)
        say(session, "join foes Ilse as Double")
        return session.view("players")

    assert seen(Rival=HERO | {"hidden": True}) == seen()
