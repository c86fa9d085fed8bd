import errno
import math
import os
import shutil
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper import RoundkeeperError, Session, hookimpl, load_encounter, validate
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.yaml.reader import read_text
from roundkeeper.files.yaml.writer import as_line, as_yaml
from roundkeeper.model.findings import Findings
from support.tables import DOCKS, FORD, Table

HIT = "Ayla attacks Orc attack=15 defense=3 damage=7,3"
FORMAT_1 = Path(__file__).parents[1] / "data" / "saved-games"

EITHER = ["auto", "auto", "auto all", "end", "start", "rest 3", "undo", "redo"]
LINES = {
    FORD: [
        *EITHER,
        HIT,
        "Bram attacks g1 +1d4 luck",
        "Orc attacks Bram attack=t30",
        "Ayla surges",
        "Bram drinks",
        "Ayla moves",
        "give Orc prone 1",
        "Bram gains fate points",
        "join foes Wolf",
        "g2 leaves",
        "Orc is dead",
    ],
    DOCKS: [
        *EITHER,
        "Dara declares 3",
        "Dara attacks t1, t2 with Grenade force",
        "t1 attacks Joss force spend action",
        "Dara first aid Joss",
        "Joss full dodge force",
        "join thugs 2 Thug",
        "t2 leaves",
        "Joss takes 13",
    ],
}
SITTINGS = st.sampled_from(list(LINES)).flatmap(
    lambda text: st.tuples(st.just(text), st.lists(st.sampled_from(LINES[text]), min_size=6, max_size=14))
)


def whole(table):
    fight = table.fight
    return (
        table.state,
        fight.log(explain=True),
        fight.next and fight.next.name,
        [each.pending for each in fight.combatants],
    )


@settings(max_examples=15)
@given(SITTINGS)
def test_undo_redo_and_resuming_restore_the_state_exactly(sitting):
    encounter, lines = sitting
    with tempfile.TemporaryDirectory() as folder:
        table = Table(folder, encounter)
        table.game.save()
        seen = [whole(table)]
        for line in lines:
            table.answers, earlier = ["y"], len(table.history.done)
            table.type(line)
            depth = len(table.history.done)
            if line in ("undo", "redo") or depth == earlier:
                assert whole(table) == seen[depth]
            else:
                seen[depth:] = [whole(table)]
        resumed = Table(folder)
        assert resumed.replays and whole(resumed) == whole(table)
        for depth in reversed(range(len(resumed.history.done))):
            assert whole(resumed.type("undo")) == seen[depth]
        resumed = Table(folder)
        for expected in seen[1:]:
            assert whole(resumed.type("redo")) == expected


@settings(max_examples=12)
@given(SITTINGS)
def test_a_fight_goes_on_from_the_saved_state_as_it_would_have(sitting):
    encounter, lines = sitting
    with tempfile.TemporaryDirectory() as folder:
        table = Table(folder, encounter).type(*lines, "save")
        assert load_encounter(table.path).start(1).finish() == table.fight.finish()


@given(
    st.recursive(
        st.none()
        | st.booleans()
        | st.integers(-(10**15), 10**15)
        | st.floats(-1e9, 1e9)
        | st.text()
        | st.sampled_from(["09", "no", "“x”", "a #1", "1.5", "null", "True"]),
        lambda inner: st.lists(inner) | st.dictionaries(st.text("ab<:1 #", min_size=1).filter(str.strip), inner),
        max_leaves=8,
    ),
    st.booleans(),
)
def test_what_is_written_is_read_back(value, one_line):
    findings = Findings()
    assert typed(read_text((as_line if one_line else as_yaml)({"value": value}), "text", findings).value) == {
        "value": value
    }
    assert not findings.in_order()


_TEXT = st.text() | st.text("a1 ,:#\"\\'{[-.") | st.sampled_from(["no", "null", "x" * 200, "2d6+1", "a "])


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | _TEXT,
        lambda inner: st.lists(inner) | st.dictionaries(_TEXT, inner),
        max_leaves=8,
    )
)
def test_pyyaml_reads_a_line_back(value):
    assert yaml.safe_load(f"[{as_line(value)}]") == [value]


def test_undo_gives_no_new_dice(tmp_path):
    table = Table(tmp_path, FORD)
    first = table.type("Ayla attacks Orc").fight.log()
    assert table.type("undo", "Ayla attacks Orc").fight.log() == first


def test_a_game_resumes_under_its_own_rules_when_the_files_are_gone(cli, write):
    rules = write("house.yaml", "extends: fast-r\nhouse_rules: {Heavy hand: {when: damage_roll, then: {add: 5}}}")
    party = write("party.yaml", "Ayla: {role: pc, body: 20, skills: {Melee: 6}, weapons: [Longsword]}")
    encounter = write("duel.yaml", "ruleset: house.yaml\nsides: {party: party.yaml, foes: {Orc: {body: 40}}}")
    assert "saved in duel-game.yaml" in cli("play", "duel.yaml", input=f"{HIT}\n").out
    for file in (rules, party, encounter):
        file.unlink()
    assert "40/40 Body -> 10/40 Body" in cli("play", "duel-game.yaml", input=f"{HIT} force\nend\n").out
    result = cli("run", "duel-game.yaml", "--seed", 1)
    assert result.out.count("15 (+5 Heavy hand) damage") >= 2 and "Winner: party" in result.out


def test_further_rules_do_not_bring_back_what_the_saved_ones_changed(tmp_path):
    table = Table(tmp_path, FORD.replace("  counters:", "  options: {defense_penalty: -5}\n  counters:")).type(HIT)
    assert load_encounter(table.path, rules=["fast-r/critical-hits"]).ruleset.options["defense_penalty"] == -5


def test_undo_and_redo_do_not_depend_on_the_steps_coming_out_as_they_did(tmp_path):
    table = Table(tmp_path, FORD)
    states = [table.type(line).state for line in ("start", HIT, "end")]
    table.path.write_text(table.path.read_text().replace("Large: 2d8", "Large: 3d4"))
    resumed = Table(tmp_path)
    assert [resumed.type(line).state for line in ("undo 2", "redo", "redo")] == states
    assert resumed.fight.log(explain=True) == table.fight.log(explain=True)


def test_an_old_save_that_comes_out_otherwise_keeps_its_state_its_log_and_later_undo(tmp_path, capsys):
    text = (FORMAT_1 / "format-1-fast-r.yaml").read_text()
    (tmp_path / "game.yaml").write_text(text.replace("Large: 2d8", "Large: 3d8"))
    table = Table(tmp_path)
    state, log = table.state, [str(line) for line in table.history.told()]
    assert log == [line for told in yaml.safe_load(text)["log"] for line in told]
    assert table.type("note later", "undo").state == state
    assert Table(tmp_path).type("undo").state == state and "cannot be undone" in capsys.readouterr().out


def test_a_rule_added_in_mid_fight_is_a_line_like_any_other(tmp_path, cli):
    natural = "Ayla attacks Orc attack=20 defense=1 damage=3,3"
    Table(tmp_path, FORD).type(natural, "end", "join foes Wolf").leave()
    cli("play", "game.yaml", "--rules", "fast-r/critical-hits", input=f"{natural}\n")
    assert "Orc: 26/26 Body -> 21/26 Body" in cli("run", "game.yaml").out
    with Session.open(tmp_path / "game.yaml") as session:
        fight, critical = session.fight, session.fight["Orc"].pending
        assert [each.line for each in session.history][3:] == ["switch on Critical hits", natural] and critical > 5
        session.drop(4)
        assert (fight["Orc"].pending, session.added_rules) == (5, []) and "Critical" not in fight.ruleset.name
        session.undo()
        assert (fight["Orc"].pending, session.added_rules) == (critical, ["fast-r/critical-hits"])
        session.amend(1, natural.replace("3,3", "2,2"))
        assert (fight["Orc"].pending, fight["Orc"].state["body"]) == (critical, 23)
        session.line("undo 6")
    with Session.open(tmp_path / "game.yaml") as session:
        assert session.fight.round == 0 and "Critical" not in session.view()["rules"]
        session.line("redo 5")
        assert session.fight["Orc"].pending == critical and "Critical" in session.view()["rules"]


def test_rules_that_are_on_or_broken_add_no_line():
    session = Session.start(load_encounter(text=FORD), seed=1)
    session.add_rules("fast-r/potions", "fast-r/luck")
    for layer, why in (("fast-r/luck", "on already"), ({"options": {"nonesuch": 1}}, "nonesuch")):
        with pytest.raises(RoundkeeperError, match=why):
            session.add_rules(layer)
    assert len(session.history) == 1 and "From now on" in session.view("players")["log"][0]["told"][0]["text"]


@pytest.mark.parametrize("name", ["fast-r", "d6"])
def test_a_format_1_save_opens_whole(tmp_path, name):
    shutil.copy(FORMAT_1 / f"format-1-{name}.yaml", tmp_path / "game.yaml")
    assert not [finding for finding in validate(tmp_path / "game.yaml") if finding.severity == "error"]
    table = Table(tmp_path)
    fight = table.fight
    assert table.replays and fight.in_round and len(table.history.undone) == 1
    if name == "fast-r":
        assert (fight.round, fight["Orc"].pending, fight["Orc"].conditions, fight["Wolf"].side) == (
            2,
            4,
            {"bleeding": 3},
            "foes",
        )
        assert table.type("end Orc.Bleeding=1").fight["Orc"].state["body"] == 12
    else:
        assert (fight.next.name, fight["Dara"].actions_left) == ("Joss", 1)
        assert "against 14" in table.type("Joss attacks t1 attack=t3").fight.log().splitlines()[-2]


def test_a_save_that_is_cut_off_anywhere_is_refused_and_left(tmp_path, cli):
    text = Table(tmp_path, FORD).type(HIT).path.read_bytes()
    for length in [*range(0, len(text) - 1, 211), len(text) - 2]:
        (tmp_path / "cut.yaml").write_bytes(text[:length])
        result = cli("play", "cut.yaml", input="end\n")
        assert result.code == 1 and result.err.startswith("cut.yaml:"), length
        assert length < 200 or "cut off" in result.err
        assert (tmp_path / "cut.yaml").read_bytes() == text[:length]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format: 3", "format: 4", "format 4"),
        ("format: 3", "format: 2", "damaged"),
        ("history:\n", "history:\n- [a]\n", "damaged"),
        ("history:\n", "history:\n- [{a: b}, c]\n", "damaged"),
        (', "eJ', ', "eJA', "damaged"),
        ("history:\n", "amended: [{line: a}]\nhistory:\n", "damaged"),
        ("order: [Ayla,", "order: [Nobody,", "damaged"),
        ("conditions: {}", "conditions: {cursed: 1}", "unknown condition"),
        ("damage: 9", "damage: lots", "damaged"),
        ("state: {body: 22, max_body: 22}", "state: {}", "damaged"),
        ("round: 1", "round: first", "whole number"),
        ("plugins: [fast-r]", "plugins: [other-game]", "other-game"),
    ],
)
def test_a_foreign_or_damaged_save_is_refused_by_name(tmp_path, cli, old, new, complaint):
    path = Table(tmp_path, FORD).type(HIT).path
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))
    result = cli("play", "game.yaml", input="end\n")
    assert result.code == 1 and result.err.startswith("game.yaml:") and complaint in result.err
    assert path.read_text() == text.replace(old, new, 1)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("moves: [1,", "moves: [2,", "damaged"),
        ("moves: [1,", "moves: [one,", "whole number"),
        ("moves: [1,", "moves: [-1,", "at least 0"),
        ("{do: attack,", "{do: attack, do: pass,", "given twice"),
        ("{do: attack,", "{", "damaged"),
        ("\nlog:\n", "\nlog:\n- [{a: b}]\n", "must be text"),
        ("\nlines:\n", "\nlines:\n- [a]\n", "must be text"),
    ],
)
def test_a_damaged_save_of_an_older_format_is_refused(tmp_path, old, new, complaint):
    text = (FORMAT_1.parent / "release-2" / "d6-mid-round.yaml").read_text()
    assert old in text
    (tmp_path / "game.yaml").write_text(text.replace(old, new, 1))
    with pytest.raises(RoundkeeperError, match=complaint):
        Session.open(tmp_path / "game.yaml")


def test_no_other_file_is_ever_saved_over(cli, write, tmp_path):
    write("ford.yaml", FORD)
    cli("play", "ford.yaml", input=f"{HIT}\n")
    kept = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for target in ("ford.yaml", "ford-game.yaml"):
        result = cli("play", "ford.yaml", "--save", target, input="end\n")
        assert result.code == 1 and "never saved over" in result.err
    assert "saved in ford-game-2.yaml" in cli("play", "ford.yaml", input="end\nsave ford.yaml\n").out
    assert cli("play", "ford-game.yaml", "--save", "copy.yaml", input="end\n").code == 0
    assert all(path.read_bytes() == data for path, data in kept.items())


def test_a_save_that_changed_on_disk_is_left_and_the_game_moves(tmp_path, capsys):
    table = Table(tmp_path, FORD).type(HIT)
    theirs = Table(tmp_path).type("Bram passes").path.read_bytes()
    table.type("end")
    assert "has changed on disk" in capsys.readouterr().out and table.path.read_bytes() == theirs
    assert load_encounter(table.game.file.path).start(1)["Orc"].state["body"] == 17


def test_a_full_disk_is_reported_and_play_goes_on(tmp_path, monkeypatch, capsys):
    table = Table(tmp_path, FORD).type(HIT)
    saved = table.path.read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        table.type("end", "quit")
    assert "NOT SAVED" in capsys.readouterr().out and not table.repl.is_over
    assert table.path.read_bytes() == saved and len(list(tmp_path.iterdir())) == 2
    table.type("Bram passes")
    assert "Saved again" in capsys.readouterr().out and Table(tmp_path).state == table.state


def test_a_game_opens_while_damage_with_no_type_waits_for_someone_who_resists_another(tmp_path):
    sides = {"party": {"Ann": {"body": 9, "resistant": ["fire"]}}, "foes": {"Orc": {"body": 9, "weapons": ["Mace"]}}}
    encounter = {"ruleset": ["fast-r", {"tags": ["fire"]}], "sides": sides}
    with Session.start(encounter, save=tmp_path / "game.yaml") as session:
        session.line("Orc attacks Ann attack=20 defense=1 damage=1,2")
    with Session.open(tmp_path / "game.yaml") as session:
        session.line("end")
        assert session.fight["Ann"].state["body"] == 6


def test_whatever_plain_data_a_plugin_keeps_comes_back_from_a_saved_game(tmp_path):
    kept = {"": 1, " ": 2, "a": math.inf, "A": -math.inf, "<<": {"1": "1"}, "off": ["off", "~", "", None, 0.1, [], {}]}

    class Keeper:
        @hookimpl
        def round_start(self, fight):
            fight.state["kept"] = kept

    with Session.start(load_encounter(text=FORD, plugins=[Keeper()]), save=tmp_path / "game.yaml") as session:
        session.line("start")
    with Session.open(tmp_path / "game.yaml", plugins=[Keeper()]) as session:
        assert session.fight.state["kept"] == kept
