"""Goals, waves and hazards, from the file to the figures and the table."""

import json
from pathlib import Path

import pytest

from roundkeeper import Refused, Session, hookimpl, load_encounter, simulate
from support.written_files import assert_found, saved

DATA = Path(__file__).parent.parent / "data/goals"
pytestmark = pytest.mark.usefixtures("cli")
GAMES = {
    "fast-r": ("body: 500, skills: {Melee: 3}, weapons: [Mace]", "skills: {Ranged: 30}, weapons: [Shotgun]"),
    "d6": ("attributes: {Strength: 30D}, skills: {Blaster: 3D}, weapons: [Blaster Pistol]",
           "skills: {Blaster: 20D}, weapons: [Blaster Pistol]"),
}  # fmt: skip


def written(goals="{}", more="", game="fast-r"):
    """Nobody falls unless a step says so."""
    tough, trap = GAMES[game]
    text = (
        f"ruleset: {game}\nmax_rounds: 6\ngoals: {goals}\nsides:\n"
        "  party:\n    Ayla: {role: pc, TOUGH}\n    Prisoner: {TOUGH}\n  foes:\n    Orc: {TOUGH}\n"
    )
    return (text + (more and f"    {more}\n")).replace("TOUGH", tough).replace("TRAP", trap)


def fight_of(*parts, **named):
    return load_encounter(saved(written(*parts, **named))).start(seed=1)


def table(*parts, save=None, **named):
    return Session.start(load_encounter(saved(written(*parts, **named))), seed=1, save=save)


def typed(session, lines):
    for line in lines.split("; "):
        session.line(line)
    return session.view()


def test_holding_the_door_has_its_exact_chance():
    result = simulate(load_encounter(DATA / "hold-the-door.yaml"), 1500, seed=1)
    assert result.wins["party"].low < 0.624 < result.wins["party"].high
    assert result.endings[0] == {"winner": "party", "why": "round 3 is over", "chance": result.wins["party"]}


def test_the_prisoner_seldom_lives():
    result = simulate(load_encounter(DATA / "prisoner.yaml"), 400, seed=1)
    assert result.wins["party"].value < 0.1
    assert result.endings[0]["why"] == "Prisoner has fallen"
    assert 0 < result.combatants["Ogre"]["arrives"].value < 1
    assert result.combatants["Dart trap"]["damage_taken"].value == 0
    assert "hit_rate" in result.combatants["Dart trap"]
    assert len(result.fallen["killers"]) == 5
    assert sum(each["chance"].value for each in result.endings) == pytest.approx(1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("goals", "winner", "rounds"),
    [
        ("{party: {win: rounds >= 2}}", "party", 2),
        ("{party: {win: Prisoner.standing}}", "party", 1),
        ("{party: {win: rounds >= 2, lose: rounds >= 2}}", "foes", 2),
        ("{party: {win: rounds >= 3}, FOES: {win: rounds >= 3}}", None, 3),
        ("{party: {lose: rounds >= 1}, foes: {lose: rounds >= 1}}", None, 1),
        ("{party: {win: Orc.fell}}", None, 6),
    ],
)
def test_who_wins(game, goals, winner, rounds):
    fight = fight_of(goals, game=game)
    fight.finish()
    assert (fight.winner, fight.round) == (winner, rounds)
    result = simulate(load_encounter("file.yaml"), 2, seed=1)
    share = result.wins[winner] if winner else result.unfinished if rounds == 6 else result.mutual_defeat
    assert share.value == 1


def test_the_last_side_standing_has_not_won_if_its_goal_is_lost():
    session = table("{party: {lose: Prisoner.fell}}", game="d6")
    assert typed(session, "start; kill Prisoner")["winner"] is None
    assert typed(session, "kill Orc")["winner"] is None
    assert typed(session, "end")["situation"].startswith("No winner after 1 round, because nobody of foes")


@pytest.mark.parametrize("game", GAMES)
def test_a_wave_keeps_its_side_in_and_acts_as_it_arrives(game):
    fight = fight_of(more="Ogre: {TOUGH, count: 2, arrives: 3}", game=game)
    fight.do("gm", who="Orc", then={"status": "dead"})
    assert fight.winner is None
    with pytest.raises(Refused, match="Ogre 1 arrives in round 3"):
        fight.do("attack", by="Ayla", target="Ogre 1")
    told = [(each.type, getattr(each, "who", getattr(each, "round", None))) for each in fight.finish()]
    assert told.index(("round_started", 3)) < told.index(("attacked", "Ogre 2")) < told.index(("round_ended", 3))


def test_the_action_that_opens_its_round_may_be_a_waves():
    session = table(more="Ogre: {TOUGH, arrives: 2}")
    assert typed(session, "start; end; Ogre attacks Ayla")["round"] == 2


def test_a_wave_waits_for_its_test_and_only_if_the_fight_lasts():
    session = table(more="Ogre: {TOUGH, arrives: Prisoner.fell}")
    assert typed(session, "start; end; start; kill Prisoner; end")["waves"] == [
        {"side": "foes", "names": ["Ogre"], "when": "in the round after Prisoner has fallen"}
    ]
    assert "Ogre" in typed(session, "start")["order"]
    assert typed(session, "undo; kill Orc")["winner"] == "party"


def test_a_waves_conditions_and_rules_count_from_its_arrival():
    rules = "{extends: fast-r, conditions: {dazed: {}}, house_rules: {Fall: {when: arrives, then: {damage: 7}}}}"
    text = written(more="Ogre: {TOUGH, arrives: 3, conditions: {dazed: 2}}").replace("fast-r", rules)
    session = Session.start(load_encounter(saved(text)), seed=1)
    ogre = typed(session, "start; end; start; end; start")["combatants"][-1]
    assert (ogre["conditions"], ogre["health"]) == ({"dazed": 2}, "493/500 Body")
    assert "arrives" not in ogre["sheet"]


def test_the_gm_brings_a_wave_in_or_calls_it_off():
    session = table(more="Ogre: {TOUGH, count: 2, arrives: 2}")
    view = typed(session, "start; return Ogre 1; leave Ogre 2; end; start")
    assert ("Ogre 1" in view["order"], "Ogre 2" in view["order"], view["waves"]) == (True, False, [])
    assert "Ogre 2" not in json.dumps(session.view("players"))


def test_a_newcomer_may_be_a_wave():
    fight = fight_of()
    fight.do("join", side="foes", sheets={"Troll": {"body": 9, "arrives": 2}})
    with pytest.raises(Refused, match="unknown name 'Nobody'"):
        fight.do("join", side="foes", sheets={"Imp": {"body": 9, "arrives": "Nobody.fell"}})
    for there in (False, True):
        fight.do("start_round")
        assert (fight["Troll"] in fight.combatants) == there
        fight.do("end_round")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wave", ["arrives: 5", "arrives: Ayla.fell", "arrives: 5, role: pc"])
def test_a_wave_makes_no_difference_to_the_players(game, wave):
    sent = []
    for more in ("", f"Ogre: {{TOUGH, {wave}}}\n  others:\n    Imp: {{TOUGH, arrives: 4}}"):
        session = Session.start(load_encounter(saved(written("{party: {win: rounds >= 9}}", more, game))), seed=1)
        sent.append([])
        for line in ("auto all", "end", "start", "kill Orc", "end"):
            session.line(line)
            sent[-1].append((session.view("players"), session.options("Ayla", "players")))
    assert sent[0] == sent[1]


def test_what_players_know_of_goals():
    goals = "{party: {win: Ogre.fell, lose: Prisoner.fell}, foes: {win: rounds >= 2}}"
    session = table(goals, "Ogre: {TOUGH, arrives: 2}")
    assert [each["text"] for each in session.view("players")["goals"]] == ["party loses if Prisoner has fallen"]
    assert typed(session, "start; end; rename Prisoner Mira; start; end")["why"] == "round 2 is over"
    view = session.view("players")
    assert (view["winner"], view["why"]) == ("foes", "foes has met its goal")
    assert [(each["text"], each["result"]) for each in view["goals"]] == [
        ("party wins once Ogre has fallen, and loses if Mira has fallen", "lost")
    ]
    session.close()
    assert (
        Session.start(load_encounter(saved(written("{party: {win: rounds > 1, secret: true}}")))).view("players")[
            "goals"
        ]
        == []
    )


def test_saving_undoing_and_playing_on():
    session = table("{party: {lose: Prisoner.fell}}", "Ogre: {TOUGH, arrives: 2}", save="game.yaml")
    before = typed(session, "start; damage Prisoner 500; end; revive Prisoner")
    assert (before["winner"], before["over"]) == ("foes", True)
    session.close()
    session = Session.open("game.yaml")
    assert session.view() == before
    assert not typed(session, "start")["over"]
    assert typed(session, "undo; amend 2 damage Prisoner 5")["winner"] is None
    session.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_hazard_acts_but_does_not_stand(game):
    fight = fight_of(more="Trap: {role: hazard, TRAP}", game=game)
    fight.do("gm", who="Trap", then={"damage": 99})
    attacks = [each for each in fight.finish() if each.type == "attacked"]
    assert sum(each.who == "Trap" for each in attacks) == 6
    assert not any(each.target == "Trap" for each in attacks)
    fight.do("gm", who="Orc", then={"status": "dead"})
    assert fight.winner == "party"


def test_a_hazard_with_health_can_be_smashed():
    view = typed(table(more="Trap: {role: hazard, body: 5, TRAP}"), "start; damage Trap 9; end; start")
    assert "Trap" not in view["order"]


def test_a_run_past_traps_is_won_only_by_its_goal():
    fight = load_encounter(
        saved(written("{party: {win: rounds >= 2}}").replace("Orc: {", "Orc: {role: hazard, "))
    ).start(1)
    assert any(each.type == "attacked" for each in fight.finish())
    assert (fight.winner, fight.round) == ("party", 2)


def test_a_plugin_sets_a_goal():
    class Morale:
        @hookimpl
        def side_result(self, fight, side):
            return ("lose", "their nerve has broken") if side == "foes" and fight.round >= 2 else None

    result = simulate(load_encounter(saved(written()), plugins=[Morale()]), 3, seed=1)
    assert [(each["winner"], each["why"]) for each in result.endings] == [("party", "their nerve has broken")]


def test_an_adventure_goes_on_when_its_goal_is_met():
    saved(written("{party: {win: rounds >= 1}}", "Ogre: {TOUGH, arrives: 2}"), "one.yaml")
    saved(written("{party: {lose: rounds >= 2}}"), "two.yaml")
    result = simulate(load_encounter(saved("adventure: [one.yaml, two.yaml]\n")), 2, seed=1)
    assert (result.stages[1]["reached"].value, result.completed.value) == (1, 0)
    assert result.endings[0]["why"] == "round 2 is over"


@pytest.mark.parametrize(
    ("goals", "more", "words"),
    [
        ("{party: {lose: →Prisner.fell}}", "", "did you mean 'Prisoner'?"),
        ("{→prty: {win: rounds > 1}}", "", "did you mean 'party'?"),
        ("{party: {→wins: rounds > 1}}", "", "did you mean 'win'?"),
        ("{party: {win: →rounds}}", "", "such as 'rounds >= 5'"),
        ("{party: {win: →5}}", "", "such as 'rounds >= 5'"),
        ("{party: {win: →winner is party}}", "", "nobody has won"),
        ("{party: {win: →1d6 > 3}}", "", "rolls no dice"),
        ("{}", "Ogre: {TOUGH, arrives: →Orcc.fell}", "did you mean 'Orc'?"),
        ("{}", "Ogre: {TOUGH, arrives: →0}", "at least 1"),
    ],
)
def test_faults_have_their_place_and_a_fix(goals, more, words):
    assert_found(written(goals, more), words)


def test_a_wave_that_is_too_late_is_warned_of():
    assert_found(written(more="Ogre: {TOUGH, arrives: →7}"), "raise `max_rounds`", severity="warning")


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("rounds > 4 and not prisoner.fell", "round 5 is over and Prisoner has not fallen"),
        ("foes.standing == 0", "nobody of foes is standing"),
        ("Ogre.fell >= 2", "at least 2 of Ogre have fallen"),
        ("Ogre.arrived > 0", "someone of Ogre has arrived"),
        ("Ogre 2 is dead", "Ogre 2 is dead"),
        ("Orc.body < 10", "Orc's body is less than 10"),
        ("party.standing > foes.standing",
         "the number of party who are standing is more than the number of foes who are standing"),
    ],
)  # fmt: skip
def test_goals_in_words(test, words):
    view = table(f"{{party: {{win: {test}}}}}", "Ogre: {TOUGH, count: 2}").view()
    assert view["goals"][0]["text"].lower() == f"party wins once {words}".lower()


def test_a_waves_sheet_is_changed_before_it_comes():
    session = table(more="Ogre: {TOUGH, arrives: 2}")
    assert typed(session, "start; set Ogre armor 3; end")["waves"][0]["when"] == "in round 2"
    assert "Ogre" not in typed(session, "set Ogre arrives 3; start")["order"]
    assert "Ogre" in typed(session, "end; start surprised Ogre")["order"]
    with pytest.raises(Refused, match="here already"):
        session.line("set Ogre arrives 5")
    assert "armor" not in json.dumps(session.view("players")["log"])


def test_a_wave_comes_in_where_at_says_and_enters_that_zone():
    rules = "{extends: fast-r, house_rules: {Embers: {when: enter, if: self has hot, then: {damage: 7}}}}"
    ground = "zones: {Door: {}, Hearth: {tags: [hot]}, Dais: {}}\nat: {Ogre: Hearth}\n"
    text = ground + written("{foes: {win: Ogre.zone is Hearth}}", "Ogre: {TOUGH, arrives: 2}")
    session = Session.start(load_encounter(saved(text.replace("fast-r", rules))), seed=1)
    assert typed(session, "start; end")["winner"] is None
    view = typed(session, "start; end")
    assert (view["winner"], view["combatants"][-1]["health"]) == ("foes", "493/500 Body")


YARD = "zones: [Well, Cell, Yard, Gate]\nat: {party: Cell, foes: Cell}\n"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("goals", "moved"),
    [
        ("party: {win: Prisoner.zone is Gate}", {"Prisoner": "Gate"}),
        ("party: {win: Prisoner.zone is Gate or Prisoner.zone is Well}", {"Prisoner": "Well"}),
        ("party: {win: 'count(party, each.zone is Gate) >= 2'}", {"Ayla": "Gate", "Prisoner": "Gate"}),
        ("party: {win: 'count(party, each.zone is not Gate) == 0'}", {"Ayla": "Gate", "Prisoner": "Gate"}),
        ("party: {win: 'count(party, each.zone is Gate) > 0 and Ayla.zone is Well'}",
         {"Ayla": "Well", "Prisoner": "Gate"}),
        ("party: {lose: rounds >= 3 and Prisoner.zone is not Gate}", {"Prisoner": "Gate"}),
        ("foes: {lose: Prisoner.zone is Gate}", {"Prisoner": "Gate"}),
        ("party: {lose: Prisoner.zone is Gate}", {}),
        ("foes: {win: Prisoner.zone is Gate}", {}),
        ("party: {win: 'count(party, each.zone is Gate) == 0'}", {}),
        ("party: {win: Prisoner.zone is Gate, secret: true}", {}),
    ],
)  # fmt: skip
def test_whoever_a_goal_wants_in_a_zone_goes_there(goals, moved, game):
    text = YARD + written(f"{{{goals}}}", game=game).replace("Orc: {", "Orc: {speed: 0, ")
    encounter = load_encounter(saved(text))
    fight = encounter.start(seed=1)
    fight.do("rename", who="Prisoner", to="Piers")
    fight.finish()
    where = {"Ayla": fight["Ayla"].zone.name, "Prisoner": fight["Piers"].zone.name}
    assert (where, encounter.warnings) == ({"Ayla": "Cell", "Prisoner": "Cell"} | moved, [])


def test_a_written_position_comes_before_the_goal_and_is_warned_of():
    text = YARD + written("{party: {win: →Prisoner.zone is Gate}}")
    assumed = simulate(load_encounter(saved(text.replace("→", ""))), 1, seed=1).tactics
    assert (assumed["Prisoner"]["position"], "position" in assumed["Ayla"]) == ("Gate", False)
    text = text.replace("Prisoner: {", "Prisoner: {tactics: {position: close}, ")
    assert_found(text, "`position: Gate`", severity="warning")
    assert simulate(load_encounter(saved(text.replace("→", ""))), 1, seed=1).unfinished.value == 1


def test_the_round_goes_on_when_the_last_foe_falls_before_a_wave():
    text = """
ruleset: {game: {attacks: always hit, health: [hp]}, weapons: {Dart: {skill: Aim, damage: 1}}}
max_rounds: 1
sides:
  party: {Ayla: {role: pc, hp: 5, weapons: [Dart]}}
  foes: {Rat: {hp: 1}, Trap: {role: hazard, weapons: [Dart]}, Ogre: {hp: 9, arrives: 2}}
"""
    fight = load_encounter(saved(text)).start(seed=1)
    fight.finish()
    assert (fight["Rat"].status, fight["Ayla"].counters["hp"]) == ("dead", 4)


def test_a_wave_that_waits_for_a_round_is_told_to_name_it():
    assert_found(written(more="Ogre: {TOUGH, arrives: →round == 3}"), "write only the number", severity="warning")


def test_the_figures_leave_out_what_could_never_happen(cli):
    assumed = cli("simulate", "encounters/ambush", "-n", "2", "--seed", "1").out.splitlines()
    assert "  Wolf: go for the weakest; attack with Bite" in assumed
    assert any(line.startswith("  Bram: go for the weakest; surge") for line in assumed)
    saved("house_rules: {Mine: {when: turn_start, if: round > 900, then: {heal: 1}}}", "mine.yaml")
    figures = cli("simulate", "encounters/percentile", "--rules", "mine.yaml", "-n", "1", "--seed", "1").out
    assert [line.split()[0] for line in figures.splitlines() if line.endswith(" never")] == ["Mine"]


def test_the_command_line_says_why(cli):
    saved(written("{party: {lose: rounds >= 2}}", "Ogre: {TOUGH, arrives: 3}"))
    assert json.loads(cli("run", "file.yaml", "--json").out)["why"] == "round 2 is over"
    result = cli("simulate", "file.yaml", "-n", "4")
    assert "party loses 100.0% because round 2 is over" in result.out
    assert "Ogre never arrived" in result.both
    assert "never used" not in result.both
    compared = cli("compare", "file.yaml", "--sweep", "sides.foes.Ogre.arrives=1", "-n", "4", "--json")
    assert json.loads(compared.out)["variants"][0]["combatants"]["Ogre"]["arrives"]["value"] == 1


def test_a_roster_has_waves_and_hazards():
    saved("Name,Role,Body,Arrives\nArcher,,10,Round 2\nLate,,10,Archer.fell\nTrap,Hazard,,\n", "foes.csv")
    view = Session.start(load_encounter(saved(written().partition("  foes:")[0] + "  foes: foes.csv\n"))).view()
    assert [each["when"] for each in view["waves"]] == ["in round 2", "in the round after Archer has fallen"]
    assert view["combatants"][-1]["hazard"]


def test_a_game_in_yaml_has_goals_waves_and_hazards():
    text = """
ruleset: {name: Simple, game: {roll: 1d20, against: 2, health: [hp]}, weapons: {Dart: {skill: Aim, damage: 1}}}
goals: {party: {win: rounds >= 2}}
sides:
  party: {Ayla: {role: pc, hp: 50}}
  foes: {Trap: {role: hazard, weapons: [Dart]}, Idol: {role: hazard, hp: 3}, Ogre: {hp: 9, arrives: 2}}
"""
    fight = load_encounter(saved(text)).start(seed=1)
    fight.do("gm", who=["Trap", "Idol"], then={"damage": 5})
    assert (fight["Trap"].can_act, fight["Idol"].can_act) == (True, False)
    assert sum(each.type == "attacked" for each in fight.finish()) == 2
    assert fight.winner == "party"


@pytest.mark.parametrize(
    ("status", "test"),
    [
        ("unconscious", "Ogre.fell"),
        ("unconscious", "foes.fell >= 1"),
        ("dead", "Ogre.dead"),
        ("dead", "foes.dead >= 1"),
    ],
)
def test_a_wave_that_comes_in_fallen_counts_as_that_only_once_it_is_there(status, test):
    session = table(f"{{party: {{win: {test}}}}}", f"Ogre: {{TOUGH, status: {status}, arrives: 2}}")
    assert not typed(session, "start; end")["over"]
    assert typed(session, "start; end")["winner"] == "party"


@pytest.mark.parametrize(
    ("goals", "more", "words"),
    [
        ("{party: {win: →rounds >= 7}}", "", ["raise `max_rounds`"]),
        ("{party: {lose: →Orc.fell and 6 < rounds}}", "", ["raise `max_rounds`"]),
        ("{party: {win: rounds >= 6, lose: rounds > 9 or Ayla.fell}}", "", []),
        ("{}", "Ogre: {TOUGH, arrives: →Ogre.fell}", ["never comes"]),
        ("{}", "Ogre: {TOUGH, arrives: →Ogre is dead}", ["never comes"]),
        ("{}", "Ogre: {TOUGH, arrives: →foes.fell >= 2}", ["never comes"]),
        ("{}", "Ogre: {TOUGH, arrives: →Imp.fell}\n    Imp: {TOUGH, arrives: →Ogre.arrived}", ["never comes"] * 2),
        ("{}", "Ogre: {TOUGH, arrives: foes.fell >= 2}\n    Imp: {TOUGH, arrives: Orc.fell}", []),
    ],
)
def test_what_can_never_come_about_is_warned_of(goals, more, words):
    assert_found(written(goals, more), *words, severity="warning")


@pytest.mark.parametrize("test", ["Ayla.zone is →Gate", "count(party, each.zone is →Gate) > 0"])
def test_a_goal_of_a_zone_needs_zones(test):
    assert_found(written(f"{{party: {{win: '{test}'}}}}"), "this encounter has no zones")
