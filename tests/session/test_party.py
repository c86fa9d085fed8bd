"""One party: `keep`, `next`, gear, those who are away, and free checks."""

import shutil
from pathlib import Path

import pytest
import yaml

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter, simulate, validate
from roundkeeper.files.loading import load_setup
from roundkeeper.files.party.resting import condition_of_the_party, rested

PARTY = """\
# Our heroes
Ayla:
  role: pc   # the leader
  body: 20
  skills: {Melee: 3}
  weapons: [Longsword]
  fate points: 2

# Joined in the spring
Bo: {role: pc, body: 18, skills: {Melee: 2}, weapons: [Longsword]}
Cy: {role: pc, body: 15, skills: {Melee: 1}, weapons: [Longsword], present: false}
"""
FIGHT = """\
ruleset: fast-r
sides:
  party: party.yaml
  foes:
    Orc: {body: 10, skills: {Melee: 1}, weapons: [Longsword]}
"""
FILE = Path("party.yaml")


@pytest.fixture
def table(tmp_path, monkeypatch):
    """Opens a game, in a folder that has a party and two encounters."""
    monkeypatch.chdir(tmp_path)
    FILE.write_text(PARTY)
    Path("one.yaml").write_text(FIGHT)
    Path("two.yaml").write_text(FIGHT)
    opened = []

    def open_game(source="one.yaml"):
        opened.append(Session.open(source, seed=1, save_in=""))
        return opened[-1]

    yield open_game
    for each in opened:
        each.close()


def typed(session, *lines):
    return "\n".join(told.text for line in lines for told in session.line(line).lines)


def edit(old, new):
    assert old in FILE.read_text()
    FILE.write_text(FILE.read_text().replace(old, new, 1))


def test_keep_writes_what_changed_and_no_other_line(table):
    said = typed(table(), "damage Ayla 5", "gain Ayla Credits 50", "spend Ayla fate points", "keep")
    assert "body 15 (was 20)" in said and "Credits 50 (was none)" in said
    lines = FILE.read_text().splitlines()
    assert [line for line in PARTY.splitlines() if line not in lines] == ["  body: 20", "  fate points: 2"]
    ayla = load_encounter("two.yaml").start(1)["Ayla"]
    assert (ayla.state["body"], ayla.state["max_body"], ayla.counters["fate_points"]) == (15, 20, 1)
    assert ayla.sheet.fields["gear"] == {"Credits": 50}


def test_keep_with_nothing_new_writes_nothing(table):
    assert "has all of that already" in typed(table(), "keep")
    assert FILE.read_text() == PARTY


def test_an_edit_in_the_file_stays_and_next_takes_it_in(table):
    session = table()
    typed(session, "damage Ayla 5", "give Ayla Stunner")
    edit("{Melee: 3}\n  weapons: [Longsword]", "{Melee: 4}\n  weapons: [Longsword, Dagger]")
    typed(session, "keep", "damage Ayla 1", "keep")
    assert "Melee 4 (was 3)" in typed(session, "next two.yaml")
    ayla = session.fight["Ayla"]
    assert (ayla.sheet.skills["Melee"], ayla.state["body"]) == (4, 14)
    assert [each.name for each in ayla.sheet.weapons] == ["Longsword", "Dagger", "Stunner"]
    assert "has all of that already" in typed(session, "keep")


@pytest.mark.parametrize(("answer", "melee"), [(1, 5), (2, 4)])
@pytest.mark.parametrize("line", ["keep", "next two.yaml"])
def test_where_both_changed_a_value_it_asks(table, line, answer, melee):
    session = table()
    typed(session, "set Ayla melee 5")
    edit("Melee: 3", "Melee: 4")
    typed(session, line)
    assert "Ayla's Melee" in session.question.text and "Melee: 4" in FILE.read_text()
    session.answer(answer)
    typed(session, "keep")
    assert session.question is None and f"Melee: {melee}" in FILE.read_text()


def test_an_edit_while_the_question_is_open_is_not_written_over(table):
    session = table()
    typed(session, "set Ayla melee 5")
    edit("Melee: 3", "Melee: 4")
    typed(session, "keep")
    edit("Melee: 4", "Melee: 6")
    with pytest.raises(Refused, match="while the question was open"):
        session.answer(1)
    assert "Melee: 6" in FILE.read_text()


@pytest.mark.parametrize("line", ["keep", "next two.yaml"])
@pytest.mark.parametrize("slip", ["weapons: [Lonsgword]", "weapons: [Longsword"])
def test_a_slip_in_the_file_stops_both(table, line, slip):
    session = table()
    typed(session, "damage Ayla 5")
    edit("weapons: [Longsword]", slip)
    before = FILE.read_text()
    with pytest.raises(RoundkeeperError):
        session.line(line)
    assert FILE.read_text() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_keep_is_taken_back_after_a_resume_in_a_copy_of_the_folder(table, encoding, tmp_path_factory, monkeypatch):
    FILE.write_bytes(before := PARTY.replace("\n", "\r\n").encode(encoding))
    session = table()
    typed(session, "damage Bo 3", "keep")
    assert FILE.read_bytes().startswith(before[:60]) and "body: 15" in FILE.read_bytes().decode(encoding)
    kept, first, save = FILE.read_bytes(), FILE.resolve(), session.path
    session.close()
    monkeypatch.chdir(shutil.copytree(".", tmp_path_factory.mktemp("moved") / "campaign"))
    session = table(save)
    typed(session, "undo")
    assert (FILE.read_bytes(), first.read_bytes(), session.fight["Bo"].state["body"]) == (before, kept, 15)
    typed(session, "keep")
    assert FILE.read_bytes() == kept


def test_taking_back_leaves_a_later_edit_alone(table):
    session = table()
    typed(session, "damage Bo 3", "keep")
    edit("Melee: 3", "Melee: 4")
    with pytest.raises(Refused, match="edited since"):
        session.undo()
    session.undo()
    assert "Melee: 4" in FILE.read_text() and session.fight["Bo"].state["body"] == 18


def test_what_was_not_kept_is_kept_after_the_next_fight(table):
    session = table()
    typed(session, "damage Bo 3", "rename Bo Bob", "set Bob present no", "join party Di body 9 pc", "next two.yaml")
    assert [each.name for each in session.fight.combatants] == ["Ayla", "Di", "Orc"]
    typed(session, "bring Bob", "bring in Cy", "kill Di", "keep")
    assert "# Joined in the spring\nBob: {" in FILE.read_text() and "present" not in FILE.read_text()
    fight = load_encounter("one.yaml").start(1)
    assert (fight["Bob"].state["body"], fight["Cy"].side, fight["Di"].status) == (15, "party", "dead")


def test_heroes_added_renamed_and_removed_in_the_file(table):
    session = table()
    typed(session, "damage Ayla 5", "damage Bo 1")
    edit("Ayla:", "Aylin:")
    edit("Bo: {role: pc, body: 18", "Ed: {role: pc, body: 30")
    typed(session, "bring Ed", "damage Ed 2", "keep", "next two.yaml")
    assert {each.name: each.state["body"] for each in session.fight.combatants} == {"Aylin": 15, "Ed": 28, "Orc": 10}
    assert "Bo:" not in FILE.read_text()


@pytest.mark.parametrize(("answer", "body"), [(1, 15), (2, 20)])
@pytest.mark.parametrize("lines", [["keep", "next two.yaml"], ["next two.yaml", "keep"]])
def test_it_asks_whether_a_hero_was_renamed_and_edited_in_the_file(table, lines, answer, body):
    session = table()
    typed(session, "damage Ayla 5")
    edit("Ayla:", "Aylin:")
    edit("Melee: 3", "Melee: 4")
    typed(session, lines[0])
    assert "no longer has Ayla" in session.question.text
    session.answer(answer)
    typed(session, lines[1])
    assert session.question is None and [each.name for each in session.fight.combatants].count("Ayla") == 0
    for aylin in (session.fight["Aylin"], load_encounter("one.yaml").start(1)["Aylin"]):
        assert (aylin.state["body"], aylin.sheet.skills["Melee"]) == (body, 4)


def test_a_spreadsheet_becomes_a_file_of_sheets(table):
    FILE.unlink()
    Path("party.csv").write_text(rows := "Name,Body,Melee,Weapons,Gear\nAyla,20,3,Longsword,a rope\n")
    for name in ("one.yaml", "two.yaml"):
        Path(name).write_text(FIGHT.replace("party.yaml", "party.csv"))
    session = table()
    assert "one.yaml and two.yaml" in typed(session, "damage Ayla 5", "keep")
    assert Path("party.csv").read_text() == rows and Path("two.yaml").read_text() == FIGHT
    assert load_encounter("two.yaml").start(1)["Ayla"].state["body"] == 15
    assert "role: pc" in FILE.read_text() and "a rope" in FILE.read_text()
    typed(session, "keep undo")
    assert not FILE.exists() and "party.csv" in Path("two.yaml").read_text()


def test_a_party_in_its_encounter_is_kept_there_and_a_group_is_split(table):
    guards = "{Guard: {role: pc, count: 2, body: 9}}"
    Path("one.yaml").write_text(FIGHT.replace("party.yaml", guards))
    typed(table(), "damage Guard 2 4", "keep")
    assert [each.state["body"] for each in load_encounter("one.yaml").start(1).combatants] == [9, 5, 10]


def test_a_shipped_party_gets_a_file_of_its_own(table):
    session = table("encounters/ambush")
    hero = next(each.name for each in session.fight.combatants if each.sheet.role == "pc")
    assert "party-2.yaml, a new file" in typed(session, f"damage {hero} 1", "keep")
    assert FILE.read_text() == PARTY and hero in Path("party-2.yaml").read_text()


def test_d6_wounds_come_and_go_without_a_status_being_written(table):
    Path("one.yaml").write_text("ruleset: d6\nsides: {party: party.yaml, foes: {Thug: {}}}")
    FILE.write_text("Kes:\n  role: pc\n  attributes: {Strength: 3D}\n")
    session = table()
    typed(session, "Kes is incapacitated", "keep")
    assert "wounds: incapacitated" in FILE.read_text() and "status" not in FILE.read_text()
    assert condition_of_the_party(load_setup("one.yaml")) == "Kes is not fully rested"
    assert rested(load_setup("one.yaml")).start(1).fight["Kes"].standing


def test_a_rested_party_is_healed_but_its_dead_stay_dead(table):
    assert condition_of_the_party(load_setup("one.yaml")) == "Cy is away"
    typed(table(), "damage Ayla 5", "kill Bo", "keep")
    setup = load_setup("one.yaml")
    assert condition_of_the_party(setup) == "Ayla is not fully rested; Bo is dead; Cy is away"
    fight = rested(setup).start(1).fight
    assert (fight["Ayla"].state["body"], fight["Bo"].status) == (20, "dead")


def test_an_encounter_may_place_someone_who_is_away(table):
    Path("one.yaml").write_text(f"{FIGHT}zones: [Door, Hall]\nat: {{Cy: Hall}}\n")
    assert [each.name for each in table().fight.combatants] == ["Ayla", "Bo", "Orc"]


def test_steps_and_questions_do_without_someone_who_is_away(table):
    hurt = "{do: gm, who: [Ayla, Cy], then: {damage: 1}}"
    Path("two.yaml").write_text(f"{FIGHT}script: [{hurt}, {{do: pass, by: Cy}}]\nquestions: {{Cy falls: Cy.fell}}\n")
    Path("both.yaml").write_text(f"adventure: [one.yaml, {hurt}, two.yaml]\nquestions: {{Cy falls: Cy.fell}}\n")
    assert simulate(load_encounter("both.yaml"), 2, seed=1).questions["Cy falls"].value == 0
    session = table("both.yaml")
    typed(session, "kill Orc", "bring Cy", "set Cy present no", "next")
    assert {each.name: each.state["body"] for each in session.fight.combatants} == {"Ayla": 18, "Bo": 18, "Orc": 10}
    assert "body 14" in typed(session, "keep")


@pytest.mark.parametrize(
    ("goal", "winner"),
    [
        ("party: {lose: not Cy.standing}", None),
        ("party: {lose: Cy.body < 5 or Cy is dead or Cy has prone or Guard 2.fell}", None),
        ("party: {lose: rounds >= 1 and not Cy.zone is Door}", None),
        ("party: {lose: Cy.fell + Ayla.standing >= 1}", "foes"),
        ("party: {win: Cy.zone is Door and Guard.standing == 2}", None),
        ("party: {win: Ayla.standing and Cy.zone is Hall}", "party"),
        ("party: {win: not (Ayla.fell or Cy.fell)}", "party"),
        ("party: {win: not (Ayla.standing or Cy.fell)}", None),
        ("foes: {win: rounds >= 1 and Cy.fell}", None),
    ],
)
def test_a_goal_counts_someone_who_is_away_as_not_there(table, goal, winner):
    FILE.write_text(PARTY + "Guard: {body: 9, count: 2, present: false}\n")
    rules = "{extends: fast-r, conditions: {prone: {}}}"
    Path("one.yaml").write_text(f"{FIGHT.replace('fast-r', rules)}zones: [Door, Hall]\ngoals:\n  {goal}\n")
    assert any("away" in each.message for each in load_encounter("one.yaml").warnings)
    session = table()
    typed(session, "start", "end")
    assert session.fight.winner == winner


def test_goals_and_waves_count_a_hero_again_who_is_brought_in(table):
    wave = "    Wolf: {body: 5, arrives: Cy.body < 20}\n"
    Path("one.yaml").write_text(f"{FIGHT}{wave}goals: {{party: {{lose: not Cy.standing}}}}\n")
    session = table()
    assert "Wolf" not in typed(session, "start", "end", "start", "end")
    assert "(not counting Cy, away tonight)" in typed(session, "status")
    assert "Wolf joins" in typed(session, "bring Cy", "start", "end", "start")
    assert "away" not in typed(session, "status")
    typed(session, "kill Cy", "end")
    assert session.fight.winner == "foes"


def test_a_question_about_someone_who_is_away_is_answered(table):
    asked = "{hurt: Cy.body < 5, dead: Cy is dead, counted: 'count(Cy, each.standing) > 0', lives: not Cy.fell}"
    Path("one.yaml").write_text(f"{FIGHT}questions: {asked}\n")
    answers = simulate(load_encounter("one.yaml"), 2, seed=1).questions
    assert [each.value for each in answers.values()] == [0, 0, 0, 1]


def test_gear_is_gained_and_spent(table):
    session = table()
    typed(session, "Ayla gains 2 healing potions", "spend Ayla healing potion", "gain Ayla Rope", "spend Ayla rope")
    assert session.fight["Ayla"].sheet.fields["gear"] == {"Healing Potions": 1}
    with pytest.raises(Refused, match="only 1"):
        session.line("spend Ayla healing potions 2")
    with pytest.raises(RoundkeeperError, match="fate"):
        session.line("gain Ayla fote points")


def test_a_rulesets_own_keep_and_gear_hide_ours(table):
    own = "{extends: fast-r, counters: {gear: 3}, actions: {keep: {then: {gain: gear}}}}"
    Path("one.yaml").write_text(FIGHT.replace("fast-r", own))
    edit("fate points: 2", "gear: 1")
    session = table()
    typed(session, "Ayla keep force", "end")
    assert session.fight["Ayla"].counters["gear"] == 2
    for line in ("keep", "gain Ayla Rope"):
        with pytest.raises(RoundkeeperError):
            session.line(line)


def test_a_free_check_takes_no_action_and_opens_no_round(table):
    session = table()
    assert "Melee" in typed(session, "Ayla checks Melee against 5 free")
    assert session.fight.round == 0
    typed(session, "start", "Bo checks Melee against 5 free")
    assert session.fight["Bo"].actions_left == 1
    typed(session, "kill Orc", "end", "Bo checks Melee against 5")
    assert (session.fight.round, session.fight.in_round) == (1, False)


@pytest.mark.parametrize("weapon", ["{name: Longsword, uses: 3}", "{name: Stick, skill: Melee, class: Light}"])
def test_going_on_is_no_change_to_a_heros_own_weapon(table, weapon):
    edit("[Longsword]", f"[{weapon}]")
    before = FILE.read_text()
    typed(table(), "kill Orc", "next two.yaml", "keep")
    assert FILE.read_text() == before


@pytest.mark.parametrize("name", ["corridor", "last-shuttle", "hold-the-bridge", "troll-bridge"])
def test_a_party_that_was_kept_from_a_map_is_valid_without_it(table, name):
    typed(table(f"encounters/{name}"), "keep heroes.yaml")
    assert [str(each) for each in validate("heroes.yaml")] == []


def filed():
    return {name: sheet["body"] for name, sheet in yaml.safe_load(FILE.read_text()).items()}


def heroes(session):
    return {each.name: each.state["body"] for each in session.fight.combatants if each.side == "party"}


@pytest.mark.parametrize("coming", [["bring Cy"], ["bring Cy", "keep"]])
def test_a_hero_who_is_brought_in_and_renamed_is_still_one_hero(table, coming):
    typed(session := table(), *coming, "rename Cy Cyrus", "damage Cyrus 2", "keep", "rename Cyrus Si", "keep")
    assert filed() == {"Ayla": 20, "Bo": 18, "Si": 13}
    typed(session, "next two.yaml")
    assert heroes(session) == filed()


def test_a_new_hero_who_is_kept_and_then_renamed_is_still_one_hero(table):
    typed(table(), "join party Dov pc body 10", "keep", "rename Dov Dave", "damage Dave 3", "keep")
    assert filed() == {"Ayla": 20, "Bo": 18, "Cy": 15, "Dave": 7}


@pytest.mark.parametrize("between", ["note later", "keep"])
def test_a_new_hero_may_take_a_name_that_another_has_given_up(table, between):
    typed(session := table(), "rename Bo Elder", between, "join party Bo pc body 10", "keep", "damage Bo 1", "keep")
    assert filed() == {"Ayla": 20, "Elder": 18, "Cy": 15, "Bo": 9}
    typed(session, "next two.yaml")
    assert heroes(session) == {"Ayla": 20, "Elder": 18, "Bo": 9}


def test_a_hero_of_the_file_goes_on_though_bringing_her_in_was_undone(table):
    session = table()
    edit("Cy:", "Di: {role: pc, body: 9}\nCy:")
    typed(session, "bring Di", "undo", "next two.yaml")
    assert heroes(session) == {"Ayla": 20, "Bo": 18, "Di": 9}


def test_allies_who_were_sent_for_and_never_came_do_not_join_the_party(table):
    session = table()
    typed(session, "join party Orc as Pal arrives 5", "join party Orc as Gone arrives 5", "leave Gone")
    typed(session, "keep", "next two.yaml")
    assert FILE.read_text() == PARTY and list(heroes(session)) == ["Ayla", "Bo"]


def test_undo_takes_back_a_keep_only_when_that_was_the_last_thing_done(table):
    session = table()
    assert "Undone: keep" in typed(session, "damage Ayla 1", "damage Bo 2", "amend 1 damage Ayla 3", "keep", "undo")
    assert "Undone: damage Bo 3" in typed(session, "keep", "drop 1", "damage Bo 3", "undo")
    assert "Undone: keep" in typed(session, "undo", "undo") and FILE.read_text() == PARTY


def test_a_hero_who_was_renamed_and_edited_in_the_file_is_asked_about_only_once(table):
    typed(session := table(), "damage Bo 5")
    edit("Bo: {role: pc, body: 18, skills: {Melee: 2}", "Boris: {role: pc, body: 18, skills: {Melee: 4}")
    session.keep()
    session.answer("renamed to Boris")
    session.close()
    session = table(session.path)
    assert [hero["name"] for hero in session.party()["heroes"]] == ["Ayla", "Bo", "Cy"]
    typed(session, "damage Bo 1", "keep", "next two.yaml")
    assert heroes(session) == {"Ayla": 20, "Boris": 12} and filed()["Boris"] == 12


RIVALS = """\
ruleset: fast-r
zones: [Door, Hall]
sides:
  foes:
    Orc: {body: 10}
    Rival: {role: pc, body: 10, hidden: true}
  party: party.yaml
"""


def test_a_hidden_rival_with_a_heros_role_does_not_make_the_foes_the_party(table):
    Path("one.yaml").write_text(RIVALS)
    Path("two.yaml").write_text(RIVALS.replace("party:", "crew:"))
    session = table()
    assert session.fight["Ayla"].zone.name == "Door"
    typed(session, "set Orc pc", "damage Ayla 3", "keep", "damage Ayla 1", "next two.yaml")
    assert filed()["Ayla"] == 17
    assert [(each.side, each.state["body"]) for each in session.fight.combatants][1:3] == [("foes", 10), ("crew", 16)]


def test_next_does_not_go_on_without_foes_whose_side_is_written_as_a_list(table):
    Path("two.yaml").write_text("ruleset: fast-r\nsides:\n  - foes: {Orc: {body: 10}}\n")
    with pytest.raises(RoundkeeperError, match=r"two.yaml:3.*must be a mapping"):
        table().line("next two.yaml")


@pytest.mark.parametrize("old", ["Bo", "Sir Bo"])
@pytest.mark.parametrize(
    "use",
    [
        "goals: {party: {lose: Bo.fell}}",
        "zones: [Door, Loft]\nat: {Bo: Loft}",
        "    Imp: {body: 5, tactics: {target: Bo}}",
        "    Imp: {body: 5, arrives: not Bo.standing}",
        "script: [{do: pass, by: Bo}]",
    ],
)
def test_keep_says_which_files_still_use_a_heros_old_name(table, use, old):
    edit("Bo:", f"{old}:")
    Path("two.yaml").write_text(FIGHT + use.replace("Bo", old))
    Path("other.yaml").write_text(FIGHT.replace("party.yaml", "{Al: {body: 5}}") + use.replace("Bo", old))
    said = typed(session := table(), f'rename "{old}" Dov', "keep")
    assert f"The name {old} is still used in two.yaml. Change it to Dov" in said
    Path("two.yaml").write_text(FIGHT + use.replace("Bo", "Dov"))
    assert "still used" not in typed(session, "damage Dov 1", "keep")


def test_the_rules_have_one_title_whether_or_not_the_game_was_resumed(table):
    Path("one.yaml").write_text(FIGHT.replace("fast-r", "{extends: fast-r, counters: {luck: 1}}"))
    (earlier := table()).line("start")
    earlier.close()
    for session in (table(), table(earlier.path)):
        session.add_rules("fast-r/summoning")
        assert session.fight.ruleset.name == "fast-r + Summoning, with changes"


def test_keep_loses_nothing_to_an_anchor_and_works_once_that_is_written_out(table):
    edit("fate points: 2", "gear: &kit {Rope: 1}")
    edit("body: 18,", "body: 18, gear: *kit,")
    before, session = FILE.read_text(), table()
    typed(session, "damage Ayla 5", "gain Ayla Rope 2")
    with pytest.raises(Refused, match=r"replace each `\*name` with a copy"):
        session.line("keep")
    assert FILE.read_text() == before
    edit("*kit", "{Rope: 1}")
    typed(session, "keep")
    kept = yaml.safe_load(FILE.read_text())
    assert (kept["Ayla"]["body"], kept["Ayla"]["gear"], kept["Bo"]["gear"]) == (15, {"Rope": 3}, {"Rope": 1})
