"""State lasts as long as it should, and whatever is saved or exported comes back the same."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import RoundkeeperError, Session, load_encounter, simulate, validate
from roundkeeper.files.loading import load_examples
from support.tables import body, say, trial

DATA = Path(__file__).parents[1] / "data"
HIT = "Wolf attacks Tomas attack=20 defense=1 damage=3,4"


def exported(session, folder):
    """The party, as the next encounter reads it."""
    (folder / "party.yaml").unlink(missing_ok=True)
    session.line(f"export party {folder / 'party.yaml'}")
    rules = (DATA / "trials/ford.yaml").read_text(encoding="utf-8").partition("sides:")[0]
    return load_encounter(text=rules + "sides: {party: party.yaml}", folder=folder).start()


def test_damage_that_was_pending_lands_on_someone_who_has_left(tmp_path):
    session = trial("ford")
    say(session, f"{HIT}; leave Tomas; end")
    assert exported(session, tmp_path)["Tomas"].state["body"] == 13


def test_a_condition_runs_out_on_someone_who_has_left(tmp_path):
    session = trial("ford")
    say(session, "give Ilse held 1; give Ilse dazed 3; leave Ilse; start; end; start; end")
    assert exported(session, tmp_path)["Ilse"].conditions == {"dazed": 1}


def test_rest_ends_what_is_counted_in_rounds():
    session = trial("ford")
    say(session, "give Ilse held 2; give Ilse dazed; give Wolf held 2; rest Ilse 10 days")
    assert (session.fight["Ilse"].conditions, session.fight["Wolf"].conditions) == ({"dazed": None}, {"held": 2})


LINES = ["start", "end", "end", HIT, "give Ilse held 1", "give Tomas dazed 0", "leave Ilse", "leave Tomas", "rest 1"]
LINES += ["auto all", "Ilse takes 30", "Tomas gains 2 fate points", "kill Tomas", "revive Ilse", "undo"]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(LINES), min_size=4, max_size=12))
def test_whatever_is_exported_or_saved_loads_and_is_the_same(lines):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with trial("ford", save=folder / "game.yaml") as session:
            for line in [*lines, "end"]:
                with suppress(RoundkeeperError):
                    session.line(line)
            for loaded in exported(session, folder):
                played = session.fight[loaded.name]
                assert (loaded.status, loaded.counters, loaded.state["body"]) == (
                    played.status,
                    played.counters,
                    played.state["body"],
                )
                assert played not in session.fight.combatants or list(loaded.conditions) == list(played.conditions)
            session.line(f"export example {folder / 'example.yaml'}")
            assert load_examples(folder / "example.yaml")[0].start(5).fight.round == session.fight.round
        with Session.open(folder / "game.yaml") as resumed:
            assert (
                resumed.fight.log(explain=True) == session.fight.log(explain=True) and resumed.view() == session.view()
            )


def test_a_rule_that_is_added_is_saved_at_once_and_says_what_it_cannot_reach(cli):
    cli("play", "encounters/ambush", "--save", "game.yaml", input="Ayla passes\n")
    result = cli("play", "game.yaml", "--rules", "fast-r/critical-hits", input="quit\n")
    assert "Critical hits" in cli("show", "game.yaml").out and not result.err
    result = cli("play", "game.yaml", "--rules", "fast-r/printed-body-formula", input="quit\n")
    assert "would start Ayla, Bram" in result.err and "cannot reach sheets that were already read" in result.err


@pytest.mark.parametrize(
    ("total", "order"),
    [(11, "Kara, New, Guard 1, Guard 2"), (7, "Kara, Guard 1, New, Guard 2"), (5, "Kara, Guard 1, Guard 2, New")],
)
def test_a_latecomer_rolls_and_takes_its_place_among_those_yet_to_act(tmp_path, total, order):
    with trial("hangar", save=tmp_path / "game.yaml") as session:
        say(session, "start Kara.init=t12 Guard 1.init=t10 Guard 2.init=t5; Kara passes")
    with Session.open(tmp_path / "game.yaml") as session:
        assert f"New rolls initiative: {total}" in session.line(f"join foes Guard as New init=t{total}").text
        assert ", ".join(session.view()["order"]) == order


@pytest.mark.slow
def test_a_mirror_match_is_fair_in_both_games():
    twin = {"role": "pc", "body": 12, "skills": {"Melee": 3}, "weapons": ["Mace"]}
    for source in (
        DATA / "trials/mirror.yaml",
        {"ruleset": "fast-r", "sides": {"first": {"A": twin}, "second": {"B": twin}}},
    ):
        wins = simulate(load_encounter(source), 6000, seed=1).wins
        assert abs(wins["first"].value - wins["second"].value) < 0.035


def test_scripts_and_the_table_keep_the_listed_order_in_a_tie():
    for seed in range(6):
        session = Session.start(DATA / "trials/mirror.yaml", seed=seed)
        session.line("start Ann.init=3,3 Bo.init=3,3")
        assert session.view()["order"] == ["Ann", "Bo"]


def interrupted(work, at):
    """Raises KeyboardInterrupt before the session's line of that number. Gives whether there was such a line."""
    passed = 0

    def tracer(frame, event, argument):
        nonlocal passed
        if not any(
            part in frame.f_code.co_filename for part in (f"roundkeeper{os.sep}session", "whole_files", "execute")
        ):
            return None
        passed += event == "line" and "parser" not in frame.f_code.co_filename
        if passed == at and event == "line":
            passed += 1
            raise KeyboardInterrupt
        return tracer

    sys.settrace(tracer)
    try:
        work()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


@pytest.mark.parametrize("line", ["Ilse takes 3", "undo"])
def test_an_interruption_at_any_point_leaves_a_game_that_is_whole(tmp_path, line):
    with trial("ford", save=tmp_path / "game.yaml") as session:
        session.line("Ilse takes 3")
        for at in count(1):
            was_interrupted = interrupted(lambda: session.line(line), at)
            session.line("save")
            assert body(session, "Ilse") == 20 - 3 * len(session.history), at
            assert (tmp_path / "game.yaml").read_text(encoding="utf-8").partition("\nredo:")[0].count(
                "- [Ilse takes"
            ) == len(session.history)
            if not was_interrupted:
                break
            if len(session.history) != 1:
                session.line("redo" if line == "undo" else "undo")
    assert at > 50 and not validate(tmp_path / "game.yaml")
    assert [path.name for path in tmp_path.iterdir()] == ["game.yaml"]


def test_a_save_of_release_1_with_an_empty_move_opens(tmp_path):
    text = (DATA / "release-1/d6-mid-round.yaml").read_text(encoding="utf-8")
    (tmp_path / "game.yaml").write_text(
        text.replace("moves: [", "moves: [0, ").replace("\nlog:\n", "\nlog:\n- []\n"), encoding="utf-8"
    )
    with Session.open(tmp_path / "game.yaml") as session:
        while session.history:
            session.undo()
        assert session.fight.round == 0


def test_a_second_table_is_refused_until_the_first_is_killed(tmp_path, cli):
    trial("ford", save=tmp_path / "game.yaml").close()
    command = [sys.executable, "-m", "roundkeeper", "play", "game.yaml"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        second = cli("play", "game.yaml", input="end\n")
        first.kill()
    assert second.code == 1 and "open at another table" in second.err
    assert cli("play", "game.yaml", input="end\n").code == 0


@pytest.mark.parametrize("replaced", [False, True])
def test_a_save_that_went_after_the_last_step_is_written_again(tmp_path, replaced):
    path = tmp_path / "a-game.yaml"
    with trial("ford", save=path) as session:
        session.line("Ilse takes 3")
        path.write_text("my notes") if replaced else path.unlink()
    assert load_encounter(tmp_path / ("a-game-2.yaml" if replaced else path.name)).start()["Ilse"].state["body"] == 17


def edited(folder, source, old, new):
    Session.start(source, save=folder / "game.yaml").close()
    head, _, state = (folder / "game.yaml").read_text(encoding="utf-8").partition("\nstate:\n")
    assert old in state
    text = f"{head}\nstate:\n{state.replace(old, new, 1)}"
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return text[: text.rindex(new)].count("\n") + 1


def test_a_save_that_was_edited_by_hand_is_read_as_other_files_are(tmp_path):
    edited(
        tmp_path,
        DATA / "trials/ford.yaml",
        "{fate_points: 0}\n      state: {body: 20,",
        "{Fate Points: 5}\n      state: {Body: 7,",
    )
    with Session.open(tmp_path / "game.yaml") as session:
        assert (session.fight["Ilse"].counters, body(session, "Ilse")) == ({"fate_points": 5}, 7)


@pytest.mark.parametrize(
    ("source", "old", "new", "complaint"),
    [
        ("ford", "body: 20,", "body: twelve,", "whole number"),
        ("ford", "body: 20,", "body: 12.5,", "whole number"),
        ("ford", "body: 20,", "body: -4,", "at least 0"),
        ("ford", "body: 20,", "body: 50,", "more than the max_body"),
        ("ford", "fate_points: 0", "fate_pints: 5", "did you mean 'fate_points'"),
        ("ford", "conditions: {}", "conditions: {dazd: 2}", "did you mean 'dazed'"),
        ("hangar", "wounds: healthy", "wounds: woundd", "did you mean 'wounded'"),
        ("hangar", "stuns: 0", "stuns: -1", "at least 0"),
    ],
)
def test_a_slip_in_it_is_an_error_at_its_line(tmp_path, source, old, new, complaint):
    line = edited(tmp_path, DATA / f"trials/{source}.yaml", old, new)
    (finding,) = [each for each in validate(tmp_path / "game.yaml") if each.severity == "error"]
    assert (finding.line, Path(finding.file).name) == (line, "game.yaml") and complaint in finding.message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_whose_name_is_not_utf_8_can_be_played(tmp_path):
    shutil.copy(DATA / "trials/ford.yaml", name := os.fsdecode(os.fsencode(tmp_path) + b"/caf\xe9.yaml"))
    command = [sys.executable, "-m", "roundkeeper", "play", name]
    done = subprocess.run(command, cwd=tmp_path, input=b"end\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"") and not validate(*tmp_path.glob("*-game.yaml"))
