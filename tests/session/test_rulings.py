"""What a GM makes up at the table: every such step is taken, saved, undone, resumed and exported."""

from pathlib import Path

import pytest

import roundkeeper
from roundkeeper import Action, Declaration, Refused, RoundkeeperError, Session, hookimpl, load_encounter, validate
from roundkeeper.files.loading import load_examples
from support.tables import DOCKS, FORD, body, say

D20 = Path(__file__).parents[2] / "docs/d20/roundkeeper_d20"


def started(text, rules=(), **keys):
    return Session.start(load_encounter(text=text, rules=rules), seed=1, **keys)


def d20(**keys):
    hero = {
        "role": "pc",
        "hit_points": 20,
        "skills": {"Melee": 3},
        "weapons": [{"name": "Axe", "skill": "Melee", "damage": "1d8"}],
    }
    sides = {
        "party": {"Ayla": hero, "Bram": hero},
        "foes": {"Orc": hero | {"role": "minor"}, "Goblin": hero | {"role": "minor", "count": 2}},
    }
    options = {"unarmored": 10, "critical_on": 20, "check_target": 10, "rest_heals": 2}
    return Session.start(
        load_encounter({"ruleset": {"options": options}, "sides": sides}, plugins=[D20 / "__init__.py"]), seed=1, **keys
    )


EVENINGS = {
    "fast-r": (
        lambda **keys: started(FORD, **keys),
        "hide Orc; start surprised party; Orc attacks Ayla with chair 1d6 attack=19; set Orc armor 5, body 9;"
        "rename Orc Snik; give Bram Dagger; give Ayla on fire 2; join foes Troll body 40 melee 6 with club 2d6; end;"
        "Ayla delays until Snik;"
        "order Troll, Bram; Ayla checks Athletics against Troll Dodge; Ayla leaves; note the bridge burns;"
        "secret a trap; end; Ayla returns; rest 8 hours; auto foes",
    ),
    "d6": (
        lambda **keys: started(DOCKS, ["d6/skills", {"initiative_by": "group"}], **keys),
        "hide Thug 2; start surprised Joss; set Thug 1 wounded; set Dara str 4D; rename Thug 1 Vex; give Joss Knife;"
        "Dara attacks Vex with bottle 2D force; give Vex pinned; join thugs Boss strength 4D blaster 5D with Revolver;"
        "Boss delays; order Boss; Boss checks Search against Dara force; Dara leaves; end; return Dara;"
        "rest 30 hours; auto all",
    ),
    "d20": (
        d20,
        "hide Goblin 1; start surprised Bram; set Orc armor class 15 hit points 12; rename Orc Snik; give Ayla prone;"
        "Ayla attacks Snik with chair 1d6 force; join foes Troll hit points 40 melee 6 with club 2d6; Troll delays;"
        "order Troll; Troll checks Melee against Ayla; Ayla leaves; end; Ayla returns; rest 8 hours; auto all",
    ),
}  # fmt: skip


@pytest.mark.parametrize("game", EVENINGS)
def test_every_step_is_saved_undone_resumed_and_exported(game, tmp_path):
    start, lines = EVENINGS[game]
    plugins, path = [D20 / "__init__.py"] if game == "d20" else [], tmp_path / "game.yaml"

    def seen(session):
        return session.view() | {"redo": None}, session.view("players"), session.fight.log(explain=True)

    session = start(save=path)
    history = [seen(session)]
    for line in lines.split(";"):
        assert session.line(line).changed, line
        session.close()
        history.append(seen(session))
        session = Session.open(path, plugins=plugins)
        assert seen(session) == history[-1], line
    session.line(f"export example {tmp_path / 'example.yaml'}")
    assert load_examples(tmp_path / "example.yaml", plugins=plugins)[0].start(9).fight.log() == session.fight.log()
    for earlier in history[-2::-1]:
        session.undo()
        assert seen(session) == earlier
    session.close()
    with Session.open(path, plugins=plugins) as session:
        for later in history[1:]:
            session.redo()
            assert seen(session) == later
        assert "fights" in session.line("odds 5").text


def test_set_leaves_wounds_conditions_and_counters_unless_they_are_named():
    session = started(FORD)
    say(
        session,
        "Goblin 1 takes 2; give Goblin 1 prone 2; Goblin 1 spends potions; set Goblin 1 armor Plate, dodge 4, climb 2",
    )
    goblin = session.fight["Goblin 1"]
    assert (goblin.state, goblin.conditions, goblin.counters["potions"]) == (
        {"body": 4, "max_body": 6},
        {"prone": 2},
        0,
    )
    assert (goblin.sheet.armor(), dict(goblin.sheet.skills)) == (5, {"Melee": 2, "Dodge": 4, "Climb": 2})
    assert session.fight["Goblin 2"].sheet.armor() == 0
    say(session, "set Goblin 1 potions 3 fate points 1 body 0")
    assert (goblin.status, goblin.counters) == ("dead", {"fate_points": 1, "potions": 3})
    assert "is back in the fight" in session.line("set Goblin 1 max body 30 body 30").text


def test_set_knows_a_games_own_words():
    session = started(DOCKS)
    say(session, "end; end; end; end; Joss is healthy; set Thug 1 mortally wounded; set Dara per 5D; give Dara Knife")
    fight = session.fight
    assert (fight["Joss"].state["wounds"], fight["Thug 1"].status, str(fight.skill(fight["Dara"], "Perception"))) == (
        "healthy",
        "unconscious",
        "5D",
    )
    assert [weapon.name for weapon in fight["Dara"].sheet.weapons] == ["Blaster Pistol", "Grenade", "Knife"]
    assert "after 1 whole round" in session.line("end").text


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set Orc body 99", "more than the max_body of 26"),
        ("set Orc armor banana", "unknown armor 'banana'"),
        ("set Orc armr 5", "did you mean 'armor'"),
        ("set Orc body", "a value must follow"),
        ("set Orc weapons Spoon", "unknown weapon"),
        ("{do: set, who: Orc, sheet: {count: 3}}", "for newcomers"),
        ("{do: set, who: Orc, sheet: {gold: 3}}", "under `notes`"),
        ("rename Orc ayla", "is taken"),
        ("rename Orc target", "cannot be a name"),
        ("reveal Orc", "is not hidden"),
        ("Ayla returns", "has not left"),
        ("Ayla delays until Ayla", "somebody else"),
        ("Ayla checks Melee against Ayla", "themselves"),
        ("start surprised prty", "did you mean 'party'"),
        ("join foes Troll melee 6", "needs a `body`"),
        ("join foes Troll", "make one up"),
        ("rest", "`rest 8 hours`"),
        ("rest 2 weeks", "whole days or hours"),
        ("set Orc hp 5", "no 'hp'; it keeps body and max body"),
        ("set Orc ac 15", "no 'ac'"),
        ("set Orc initiative 12", "`order` moves"),
        ("join foes Troll hp 40", "it keeps body"),
        ("set Orc armor +2", "or so much more"),
        ("set Orc body +3", "or so much more"),
        ("set Ayla melee +1", "or so much more"),
        ("rename Orc party", "stands for several"),
        ("rename Orc to", "say what Orc is called"),
        ("give Ayla, Bram Mace", "one combatant at a time"),
        ("Orc is prone for two rounds", "`give NAME prone 2`"),
        ("Orc is prone for 1d4 rounds", "`give NAME prone 2`"),
        ("Orc is blind until end of round", "`give NAME blind 2`"),
        ("Orc is prone and bleeding", "one thing at a time"),
        ("Orc is at 5", "health is changed by"),
        ("Orc is surprised", "`start surprised NAME`"),
        ("Ayla attacks Orc with chair 1d6 +2", r"type 1d6\+2; if not, attack\+2"),
        ("join wolves Wolf", "new side in quotes"),
        ("join foes Wolf Wolf.init=t3", "with no name"),
        ("note", "say what to note"),
    ],
)
def test_a_ruling_that_cannot_be_changes_nothing_and_says_why(line, why):
    session = started(FORD)
    before = session.view()
    with pytest.raises(RoundkeeperError, match=why):
        session.line(line)
    assert session.view() == before


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("set Orc's armor to 4", "set Orc armor 4"),
        ("set Orc prone 2", "give Orc prone 2"),
        ("set Orc climb +2", "set Orc climb 2"),
        ("give Orc chair 1d6", "set Orc weapons Mace, chair 1d6"),
        ("Ayla attacks Orc with her chair 1d6 + 2", "Ayla attacks Orc with chair 1d6+2"),
        ("Ayla throws a bottle 1d4 at Orc +2 high ground", "Ayla attacks Orc with bottle 1d4 +2 high ground"),
        ("Ayla swings her dagger at Orc attack=19", "Ayla attacks Orc with Dagger attack=19"),
        ("start party surprised", "start surprised party"),
        ("Ayla delays after Orc", "Ayla delays until Orc"),
        ("order Orc, then Bram then Ayla", "order Orc, Bram, Ayla"),
    ],
)
def test_other_ways_of_saying_it(line, same_as):
    first, second = started(FORD), started(FORD)
    first.line(line)
    second.line(same_as)
    assert first.view(latest=0) == second.view(latest=0) != started(FORD).view(latest=0)


@pytest.mark.parametrize("rules", [(), ["d6/skills"]])
def test_an_attribute_cut_short_is_never_a_skill(rules):
    session = started(DOCKS, rules)
    say(session, "set Dara str 4D; join thugs Bouncer STR 5D brawling 5D with club STR+1D")
    assert [session.fight[name].sheet.fields["attributes"]["Strength"] for name in ("Dara", "Bouncer")] == ["4D", "5D"]
    assert "untrained" not in session.line("Dara checks per force").text
    session.line("Dara attacks Bouncer with stool STR+1D force attack=t30")
    assert len(session.history[-1].rolled["Dara.damage"]) >= 5 and "5D" in session.line("why").text


def test_a_change_to_several_or_to_a_part_takes_nothing_else_away():
    session = started(DOCKS)
    say(session, "set Thug 1 tag boss; set Dara armor 1D; set Joss armor physical 1D; set Joss armor energy 2D")
    assert session.fight["Joss"].sheet.fields["armor"] == {"physical": "1D", "energy": "2D"}
    for line, why in {"set thugs tag droid": "tags differ", "set Dara armor energy 2D": "`armor 0` first"}.items():
        with pytest.raises(RoundkeeperError, match=why):
            session.line(line)
    say(session, "set Dara armor 0; set Dara armor energy 2D; give Dara pipe 4D Dodge")
    assert session.fight["Dara"].sheet.weapons[-1].skill == "Dodge"


def test_a_name_that_begins_like_an_opener_or_another_name_is_reached():
    session = started(FORD)
    say(session, "rename Bram Hide Hunter; hide Hide Hunter; set Hide Hunter armor 4; rename Orc Goblin")
    say(session, "give Goblin 2 pipe 1d6")
    assert session.fight["Hide Hunter"].sheet.armor() == 4 and "Hide Hunter" not in str(session.view("players"))
    assert [weapon.name for weapon in session.fight["Goblin 2"].sheet.weapons] == ["Dagger", "Pipe"]


def test_a_log_for_the_players_with_no_name_has_no_secret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reply = say(started(FORD), "secret a trap; note rain; export log players")
    assert reply.text == "Wrote players.md, as the players saw it."
    assert "rain" in (text := Path("players.md").read_text(encoding="utf-8")) and "trap" not in text


def test_what_is_pending_follows_a_new_name_and_outlasts_its_weapon():
    session = started(FORD)
    say(
        session,
        "Ayla attacks Orc unaware attack=19 damage=4,5; rename Orc Snik; rename Ayla Aya; set Aya weapons Mace; end",
    )
    assert body(session, "Snik") == 18 and session.fight["Snik"].has("bleeding")


def test_an_improvised_weapon_takes_the_first_weapons_skill_unless_another_is_typed():
    session = started(FORD)
    assert "with Old Chair: 16 against" in session.line("Ayla attacks Orc with an old chair 1d6 attack=10").text
    assert "with Glare: 13 against" in session.line("Ayla attacks Orc with Glare 1d4+1 Sheer Grit force attack=10").text


def test_an_undeclared_condition_is_a_label_when_typed_and_an_error_in_a_file(tmp_path):
    session = started(FORD)
    assert "plain label" in session.line("Ayla is soaked for 1 round").text
    session.line(f"export party {tmp_path / 'party.yaml'}")
    following = FORD.partition("sides:")[0] + "sides: {party: party.yaml}"
    assert load_encounter(text=following, folder=tmp_path).start()["Ayla"].conditions == {"soaked": 1}
    assert "no longer soaked" in session.line("clear Ayla soaked").text
    (finding,) = validate(text=FORD + "script: [{do: gm, who: Orc, then: {give: soaked}}]")
    assert "unknown condition 'soaked'" in finding.message


@pytest.mark.parametrize(("answer", "given"), [("1", "prone"), ("2", "porne")])
def test_a_label_close_to_a_declared_name_is_a_question(answer, given):
    session = started(FORD)
    session.line("give Orc porne")
    assert not session.history and len(session.question.options) == 2
    session.answer(answer)
    assert list(session.fight["Orc"].conditions) == [given]


def test_someone_who_left_joins_as_they_left_and_has_no_second_action():
    session = started(FORD)
    say(session, "Ayla takes 7; Ayla passes; leave Ayla; join party Ayla")
    assert body(session, "Ayla") == 15 and session.options("Ayla")["pass"]["refused"]
    say(session, "leave Ayla; end; start; Ayla returns; Ayla passes")


def test_tactics_pass_over_the_hidden_until_they_attack():
    session = started(FORD)
    say(session, "hide Orc, Goblin 1")
    assert session.auto("party").text.count("attacks Goblin 2") == 2
    assert "Orc is revealed" in session.auto("Orc").text
    assert [each["name"] for each in session.view()["combatants"] if each["hidden"]] == ["Goblin 1"]


def test_the_surprised_neither_declare_nor_dodge():
    session = started(DOCKS)
    session.line("start surprised crew")
    with pytest.raises(Refused, match="surprised"):
        session.line("Dara declares 2")
    attacks = [event for event in session.auto("all").events if event.type == "attacked"]
    assert attacks and all(each.who.startswith("Thug") and each.defense.dice is None for each in attacks)


def test_hours_add_up_to_days_even_between_encounters(tmp_path):
    session = started(FORD)
    say(session, f"rest 40 hours; export party {tmp_path / 'party.yaml'}")
    assert body(session, "Bram") == 12
    fight = load_encounter(text=FORD.partition("sides:")[0] + "sides: {party: party.yaml}", folder=tmp_path).start()
    fight.do("rest", hours=8, expect={"Bram.body": 13})


def test_a_side_rolls_once_and_acts_together_even_in_a_tie():
    session = started(DOCKS, [{"initiative_by": "side"}])
    say(session, "Dara is unconscious; start Joss.init=t9 t1.init=t9; join crew Thug as Ally")
    assert session.view()["order"] == ["Joss", "Ally", "Thug 1", "Thug 2"]


def test_a_group_stays_one_when_a_sheet_changes():
    session = started(DOCKS, [{"initiative_by": "group"}])
    reply = say(session, "set Thug 2 dodge 6D; start Dara.init=t5 Joss.init=t20 t1.init=t9")
    assert session.view()["order"] == ["Joss", "Thug 1", "Thug 2", "Dara"]
    assert "Initiative: Joss 20, Thug 1 9, Thug 2 9, Dara 5" in reply.text


def test_what_an_opposed_check_gives_without_a_name_is_for_its_maker():
    reply = started(FORD).line("Ayla checks Melee against the Orc's Dodge +1 luck check=9 Orc.check=12")
    assert "Orc rolls Dodge: 15." in reply.text and "16 (+1 luck), passes against Orc's 15" in reply.text


def test_a_users_own_names_win_over_the_new_ones():
    class Shy:
        @hookimpl
        def declare(self):
            actions = [Action("hide", lambda fight, step: fight.note("Tucked away."), "Hide.")]
            return Declaration(sheet={"hidden": {"type": "string"}, "notes": {"type": "integer"}}, actions=actions)

    rules = {"extends": "fast-r", "actions": {"delay": {"then": {"note": "Stalling."}}}}
    sheet = {"role": "pc", "body": 9, "hidden": "a key", "notes": 3}
    encounter = {"ruleset": rules, "sides": {"us": dict.fromkeys(["Seth", "Note", "Order"], sheet)}}
    session = Session.start(roundkeeper.load_encounter(encounter, plugins=[Shy()]))
    assert "Stalling" in session.line("set delays").text and "Tucked away" in session.line("Note hides").text
    assert "Order passes" in session.line("order passes").text and len(session.view("players")["combatants"]) == 3


def test_next_goes_on_with_the_party_as_it_is_in_a_new_saved_game(write, tmp_path):
    write("mine.yaml", "ruleset: fast-r\nsides: {heroes: {Stand-in: {role: pc, body: 9}}, foes: {Troll: {body: 30}}}")
    rules = [
        {
            "weapons": {"Dagger": {"class": "Tiny"}, "Flail": {"class": "Tiny", "skill": "Melee"}},
            "damage_classes": {"Tiny": "1d3"},
        }
    ]
    with started(FORD, rules, save=tmp_path / "ford-game.yaml", real_dice=["party"]) as session:
        say(session, "give Ayla Flail; give Ayla prone; Orc attacks Ayla attack=20 defense=1 damage=3,4")
        with pytest.raises(Refused, match="pending"):
            session.line("next mine.yaml")
        with pytest.raises(RoundkeeperError, match="the game d6"):
            say(session, "end; next encounters/cantina")
        session.line("next mine.yaml")
        assert [each.name for each in session.fight] == ["Ayla", "Bram", "Troll"] and not session.history
        assert body(session, "Ayla") == 17 and session.fight["Ayla"].has("prone")
        say(session, "Ayla attacks Troll with Flail defense=1; 20")
        assert session.question.dice == "1d3!"
    assert load_encounter(tmp_path / "mine-game.yaml").start()["Ayla"].state["body"] == 17
    assert "Orc" in load_encounter(tmp_path / "ford-game.yaml").start()
