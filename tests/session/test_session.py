import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import version

import pytest

import roundkeeper
from roundkeeper import Declaration, Refused, Session, hookimpl, load_encounter, load_ruleset, validate
from support.tables import DOCKS, FORD


def ford(**keys):
    return Session.start(load_encounter(text=FORD, plugins=keys.pop("plugins", ())), seed=1, **keys)


def without_question(session):
    return session.view() | {"question": None}


def test_a_step_waits_for_its_answers_and_changes_nothing_until_the_last(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = ford(real_dice=["party"])
    before = session.view()
    reply = session.do("attack", by="Ayla", target="Orc", dice={"defense": 1})
    assert (reply.events, reply.changed, session.question.who, session.question.dice) == ([], False, "Ayla", "1d20+6")
    session.answer("t17")
    assert session.question.dice == "2d8!" and without_question(session) == before
    reply = session.answer("3 4")
    assert session.question is None and "Orc will take 6" in reply.text
    assert [event.type for event in reply.events if event.type != "rule_considered"][-2:] == ["attacked", "damaged"]
    assert capsys.readouterr() == ("", "") and not list(tmp_path.iterdir())


def test_a_wrong_answer_and_another_step_leave_the_question_open():
    session = ford(real_dice=["Ayla"])
    session.line("Ayla attacks Orc")
    before = session.view()
    with pytest.raises(Refused, match="a d20 cannot show 25"):
        session.answer("25")
    for attempt in (lambda: session.line("Bram passes"), session.undo, session.auto, lambda: session.do("end_round")):
        with pytest.raises(Refused, match="a question is open"):
            attempt()
    assert "Orc" in session.line("status").text and session.view() == before
    session.cancel()
    assert session.question is None and not session.history
    with pytest.raises(Refused, match="no question"):
        session.answer("3")


def test_the_dice_that_a_question_has_shown_stay_the_same():
    session = Session.start(load_encounter(text=DOCKS), seed=3, real_dice=["crew"])
    session.line("start Dara.init=t2 Joss.init=t2")
    session.line("Thug 1 attacks Dara force")
    shown = session.question.text
    attack = next(event for event in session.answer("t99").events if event.type == "attacked")
    assert f"Thug 1's {attack.attack.total}" in shown


def test_a_question_passes_through_a_plugin_that_catches_everything():
    class Greedy:
        @hookimpl
        def declare(self):
            return Declaration(choices=["Shout"])

        @hookimpl
        def turn_start(self, fight, subject):
            with suppress(BaseException):
                if fight.offer(subject, "Shout"):
                    fight.note("A shout!")

    session = ford(plugins=[Greedy()])
    session.line("Ayla passes")
    assert (session.question.who, session.question.options, session.history) == ("Ayla", ("yes", "no"), [])
    assert "A shout!" in session.answer(True).text


def test_auto_keeps_its_earlier_steps_while_a_later_one_asks_and_is_one_line():
    session = ford(real_dice=["Goblin 2"])
    before = session.view()
    reply = session.auto("foes")
    assert session.question.who == "Goblin 2" and reply.text.count(" attacks ") == session.fight.actions_taken == 2
    assert "Goblin 2 attacks" in session.answer("t3").text
    assert [each.line for each in session.history] == ["auto foes"]
    session.undo()
    assert session.view() | {"redo": []} == before


def test_history_knows_which_dice_were_typed_after_resuming_too(tmp_path):
    with ford(save=tmp_path / "game.yaml", real_dice=["Orc"]) as session:
        session.line("Ayla attacks Orc attack=t26")
        session.answer("2")
        (line,) = session.history
    assert (line.number, line.line) == (1, "Ayla attacks Orc attack=t26")
    assert line.typed == {"Ayla.attack": [{"total": 26}], "Orc.defense": [2]} and list(line.rolled) == ["Ayla.damage"]
    with Session.open(tmp_path / "game.yaml") as resumed:
        assert resumed.history == [line] and resumed.fight.log() == session.fight.log()
    with pytest.raises(Refused, match="closed"):
        resumed.undo()


def test_options_say_what_is_legal_and_why_not():
    session = ford()
    session.line("kill Goblin 1")
    session.line("Ayla passes")
    before, options = session.view(), session.options("Bram")
    assert options["attack"]["targets"] == ["Orc", "Goblin 2", "Ayla"] and options["attack"]["weapons"] == ["Mace"]
    assert options["attack"]["fields"]["kill"]["type"] == "boolean" and options["check"]["required"] == ["skill"]
    assert {verb: each["refused"] for verb, each in options.items() if each["refused"]} == {
        "surge": "a Healing Surge costs 3 Fate Points, and Bram has 0"
    }
    assert session.options("Ayla")["attack"]["refused"] == "Ayla has already acted this round"
    assert session.options("Ayla")["move"]["refused"] is None
    assert session.view() == before and json.loads(json.dumps(options)) == options


@pytest.mark.parametrize("text", [FORD, DOCKS], ids=["fast-r", "d6"])
def test_every_option_that_is_offered_can_be_taken_and_no_other(text):
    session = Session.start(load_encounter(text=text), seed=2)
    for line in ["start", "auto", "auto", "auto all", "end", "start", "auto"]:
        session.line(line)
        for actor in session.fight.combatants if session.fight.in_round else ():
            for verb, option in session.options(actor.name).items():
                keys = {key: {"skill": "Dodge", "actions": 1}[key] for key in option["required"]}
                for target in session.fight.combatants if option["target"] == "required" else [None]:
                    try:
                        session.do(verb, by=actor.name, use=[], **keys, **({"target": target.name} if target else {}))
                    except Refused:
                        is_taken = False
                    else:
                        is_taken = bool(session.undo())
                    is_offered = not option["refused"] and (target is None or target.name in option["targets"])
                    # A blast may catch its thrower, which the first weapon would not.
                    assert is_taken == is_offered or (target is actor and len(option["weapons"]) > 1)


def test_a_view_is_plain_json_and_its_own_copy():
    session = ford()
    session.line("Ayla attacks Orc attack=15 defense=3 damage=7,3")
    session.line("give Orc prone 2")
    view = session.view("gm")
    assert json.loads(json.dumps(view)) == view
    orc = view["combatants"][2]
    assert (orc["name"], orc["pending"], orc["conditions"], view["next"]) == ("Orc", 9, {"prone": 3}, "Bram")
    assert [each["number"] for each in session.view(latest=1)["log"]] == [2]
    orc["sheet"]["skills"].clear()
    assert session.view()["combatants"][2]["sheet"]["skills"]


def test_many_threads_lose_no_step(tmp_path):
    with ford(save=tmp_path / "game.yaml") as session, ThreadPoolExecutor(4) as threads:
        work = [lambda: session.line("Ayla gains potions"), lambda: session.options("Orc"), session.view] * 30
        list(threads.map(lambda call: call(), work))
    assert load_encounter(tmp_path / "game.yaml").start()["Ayla"].counters["potions"] == 31


def test_a_session_can_start_from_a_saved_games_encounter(tmp_path):
    with ford(save=tmp_path / "first.yaml") as first:
        first.line("join foes Wolf")
        first.line("Wolf takes 2")
    with Session.start(load_encounter(tmp_path / "first.yaml"), save=tmp_path / "second.yaml") as second:
        second.line("Wolf takes 3")
    with Session.open(tmp_path / "second.yaml") as third:
        third.undo()
        assert third.fight["Wolf"].state["body"] == 7


def test_text_is_loaded_as_a_file_is_and_names_files_in_its_folder(write, tmp_path):
    write("rules/house.yaml", "extends: fast-r\noptions: {untrained: -1}")
    assert load_ruleset(text="\ufeffextends: house.yaml\r\n", folder=tmp_path / "rules").options["untrained"] == -1
    encounter = load_encounter(text="ruleset: house.yaml\nsides: {a: {A: {body: 1}}}", folder=tmp_path / "rules")
    assert encounter.ruleset.options["untrained"] == -1
    (finding,) = validate(text="extends: fast-r\n\noptions: {untraind: 1}")
    assert (finding.file, finding.line, finding.column) == ("text", 3, 11)


def test_the_version_is_the_packages():
    assert roundkeeper.__version__ == version("roundkeeper")


def test_a_program_may_give_numbers_and_zones_as_they_are():
    sides = {"party": {"Ann": {"role": "pc", "body": 20}}, "foes": {"Orc": {"body": 9}}}
    session = Session.start({"ruleset": "fast-r", "zones": ["Door", "Hall", "Dais"], "sides": sides}, seed=1)
    session.change_health("Ann", 3)
    session.change_sheet("Ann", {"Melee": 6})
    session.join("foes", name="Rat", parts={"Body": 2})
    session.do("move", by="Ann", to=session.fight.zones[1])
    ann, rat = session.fight["Ann"], session.fight["Rat"]
    assert (ann.state["body"], ann.sheet.skills["Melee"], ann.zone.name, rat.state["body"]) == (17, 6, "Hall", 2)
    with pytest.raises(Refused, match="did you mean 'attack'"):
        session.why_players_wait("atack")
