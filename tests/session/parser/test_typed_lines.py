import signal

import pytest

from roundkeeper import load_encounter, validate
from roundkeeper.engine.steps import execute
from support.tables import DOCKS, FORD, Table

HIT = "Ayla attacks Orc attack=15 defense=3 damage=7,3"
D6_START = "start Dara.init=t20 Joss.init=t15 t1.init=t10 t2.init=t5"


def row(shown, name):
    return " ".join(next(line for line in reversed(shown.splitlines()) if f" {name}  " in line).split())


def test_typed_dice_are_used_and_read_back(tmp_path, capsys):
    table = Table(tmp_path, FORD).type("Ayla attacks Orc attack=t21 defense=3 damage=7,8,8,7")
    assert "Read as: attack total 21; defense face 3; damage faces 7, 8, 8, 7." in capsys.readouterr().out
    assert table.fight["Orc"].pending == 29


def test_damage_dice_thrown_with_a_miss_are_let_go(tmp_path, capsys):
    table = Table(tmp_path, FORD).type("Ayla attacks Orc attack=1 defense=20 damage=7,3")
    assert "The damage dice were not needed." in capsys.readouterr().out
    assert table.fight["Orc"].attacked == 1


def test_a_bare_modifier_goes_to_the_roll_that_the_verb_makes(tmp_path, capsys):
    Table(tmp_path, FORD).type("Ayla surges Sheer Grit +2 prayer healing=5")
    assert "10 (+2 prayer)" in capsys.readouterr().out


def test_real_dice_are_asked_for_and_again_when_one_explodes(tmp_path):
    table = Table(tmp_path, FORD, real=["party"])
    table.answers = ["25", "20", "8 3", "8", "2"]
    table.type("Ayla attacks Orc defense=1")
    assert table.questions == [
        "Ayla attacks Orc with Longsword. Ayla, roll attack. Melee: 1d20+6",
        "Ayla attacks Orc with Longsword. Ayla, roll attack. Melee: 1d20+6",
        "Ayla hits Orc, 26 against 4. Ayla, roll damage. Longsword: 2d8!",
        "Ayla, a die explodes: roll another d8",
        "Ayla, a die explodes: roll another d8",
    ]
    assert table.fight["Orc"].pending == 8 + 3 + 8 + 2 - 1


def test_a_defender_is_told_the_pool_that_is_left(tmp_path):
    table = Table(tmp_path, DOCKS, real=["crew"]).type(D6_START)
    table.answers = ["t30"]
    table.type("Thug 1 attacks Dara force attack=t12")
    assert table.questions == [
        "Thug 1 attacks Dara with Blaster Pistol. Dara, roll defense against Thug 1's 12. Dodge: 3Dw+1"
    ]


def test_too_many_faces_are_asked_for_again(tmp_path, capsys):
    table = Table(tmp_path, FORD, real=["party"])
    table.answers = ["3 4", "1"]
    table.type("Ayla attacks Orc defense=20")
    assert "1 face too many" in capsys.readouterr().out
    assert table.session.history[0].typed["Ayla.attack"] == [1]


@pytest.mark.parametrize("way_out", [KeyboardInterrupt, "cancel"])
def test_cancelling_a_question_cancels_the_whole_step(tmp_path, way_out):
    table = Table(tmp_path, FORD, real=["party"])
    before, table.answers = table.state, ["20", way_out]
    table.type("Ayla attacks Orc defense=1")
    assert len(table.questions) == 2
    assert table.state == before and not table.fight.events and not table.history.done


@pytest.mark.parametrize(("answer", "total", "left"), [("y", 18, 0), ("no", 16, 1)])
def test_an_optional_rule_asks_once_the_dice_are_seen(tmp_path, answer, total, left):
    table = Table(tmp_path, FORD).type("Bram gains fate points")
    table.answers = ["perhaps", answer]
    table.type("Bram attacks Orc attack=10 defense=20")
    assert table.questions == ["So far: Bram's attack 16. Does Bram use Lucky break? (y/N)"] * 2
    assert f"with Mace: {total}" in table.fight.log() and table.fight["Bram"].counters["fate_points"] == left


def test_the_die_behind_a_total_is_asked_for_only_when_a_rule_reads_it(tmp_path):
    rule = "    Daze: {when: after_damage, if: attack.natural == 20, then: {give: prone}}\n    Lucky"
    table = Table(tmp_path, FORD.replace("    Lucky", rule)).type("Ayla attacks Orc attack=t26 defense=1 damage=1,2")
    assert not table.questions
    table = Table(tmp_path)
    table.answers = ["20"]
    table.type("end")
    assert table.fight["Orc"].has("prone")
    assert Table(tmp_path).replays


def test_the_status_of_fast_r(tmp_path, capsys):
    Table(tmp_path, FORD).type(HIT, "give Orc prone 2", "status")
    shown = capsys.readouterr().out
    assert row(shown, "Orc") == "Orc foes 26/26 Body 9 damage prone (3 rounds) potions 1 Dodge 3 (-2)"
    assert row(shown, "Bram").startswith("* Bram")


def test_the_status_of_d6(tmp_path, capsys):
    Table(tmp_path, DOCKS).type(D6_START, "t1 declares 2", "Dara attacks t1 attack=t5 defense=t14", "status")
    shown = capsys.readouterr().out
    assert row(shown, "Thug 1") == "Thug 1 thugs healthy 2 (2 left) -2D Dodge 14"
    assert row(shown, "Joss").startswith("* Joss crew wounded")


def test_a_refusal_that_force_overrules_says_so(tmp_path, capsys):
    table = Table(tmp_path, FORD).type(HIT, HIT)
    assert "add `force`" in capsys.readouterr().out
    assert table.type(f"{HIT} force").fight["Orc"].pending == 18


def test_the_gm_has_the_last_word(tmp_path):
    fight = (
        Table(tmp_path, FORD)
        .type(
            "start",
            "Orc takes 1d6 damage=4",
            "Bram heals 3",
            "g1 is dead",
            "Ayla is unconscious",
            "join foes 2 Wolf",
            "join foes Goblin",
            "g2 leaves",
            "Wolf 2 attacks Bram",
        )
        .fight
    )
    assert (fight["Orc"].state["body"], fight["Bram"].state["body"]) == (22, 15)
    assert (fight["Goblin 1"].status, fight["Ayla"].status) == ("dead", "unconscious")
    assert [each.name for each in fight.foes(fight["Bram"])] == ["Orc", "Wolf 1", "Wolf 2", "Goblin 3"]
    assert fight["Bram"].attacked == 1


def test_auto_plays_a_side_as_one_line(tmp_path):
    table = Table(tmp_path, FORD).type(HIT)
    before = table.state
    table.type("auto foes")
    assert [each.name for each in table.fight.combatants if not each.actions_taken] == ["Bram"]
    assert table.type("undo").state == before


def test_auto_declares_and_waits_for_its_turn(tmp_path, capsys):
    table = Table(tmp_path, DOCKS).type(D6_START, "auto thugs")
    assert table.fight["Thug 2"].actions_left == 2 and not table.fight.actions_taken
    table.type("Dara passes", "auto thugs")
    assert "it is Joss's turn" in capsys.readouterr().out
    assert table.type("auto").fight["Joss"].actions_taken == 1


def test_why_explains_the_last_roll(tmp_path, capsys):
    table = Table(tmp_path, FORD).type(f"{HIT} +2 high ground", "Bram moves")
    capsys.readouterr()
    table.type("why")
    assert "1d20 + Melee 6 + 2 (high ground), rolled [15] = 23" in capsys.readouterr().out


def test_odds_start_from_what_is_pending_and_change_nothing(tmp_path, capsys):
    table = Table(tmp_path, FORD).type(
        "kill g1, g2", "join party Wolf", "Ayla attacks Orc attack=20 defense=1 damage=t99"
    )
    before = table.state
    table.type("odds 50")
    assert "party: 100.0%" in capsys.readouterr().out and table.state == before


def test_a_party_file_carries_the_state_into_the_next_encounter(tmp_path):
    table = Table(tmp_path, FORD).type(
        "Ayla takes 5",
        "Ayla spends fate points",
        "Bram drinks drink=1,1",
        "end",
        "Bram is unconscious",
        "rest Ayla 3",
        "give Ayla prone 2",
    )
    table.type(f"export party {tmp_path / 'my party.yaml'}")
    following = tmp_path / "next.yaml"
    following.write_text(FORD.partition("sides:")[0] + "sides: {party: my party.yaml}")
    assert not validate(following)
    fight = load_encounter(following).start(1)
    assert (fight["Ayla"].state["body"], fight["Ayla"].counters, fight["Ayla"].conditions) == (
        18,
        {"fate_points": 3, "potions": 1},
        {"prone": 2},
    )
    assert (fight["Bram"].state["body"], fight["Bram"].status, fight["Bram"].counters["potions"]) == (
        14,
        "unconscious",
        0,
    )
    fight.do("rest", days=1, by="Ayla", expect={"Ayla.body": 19})
    fight.do("gm", who="Bram", then={"reset": "potions"}, expect={"Bram.potions": 1})


def test_a_d6_party_keeps_its_wounds_and_spare_days(tmp_path):
    Table(tmp_path, DOCKS).type("rest 2", "Dara takes 10", f"export crew {tmp_path / 'crew.yaml'}")
    fight = load_encounter({"ruleset": "d6", "sides": {"crew": str(tmp_path / "crew.yaml")}}).start(1)
    fight.do(
        "rest",
        by="Joss",
        days=1,
        dice={"healing": {"total": 9}},
        expect={"Joss.wounds": "healthy", "Dara.wounds": "incapacitated"},
    )
    assert fight["Dara"].status == "unconscious"


def test_a_party_is_not_written_while_damage_is_pending(tmp_path, capsys):
    Table(tmp_path, FORD).type(HIT, f"export foes {tmp_path / 'foes.yaml'}")
    assert "`end` the round first" in capsys.readouterr().out and not (tmp_path / "foes.yaml").exists()


def test_an_export_replaces_only_its_own_kind_and_only_when_told(tmp_path):
    table, party = Table(tmp_path, FORD).type("Ayla takes 1"), tmp_path / "party.yaml"
    table.type(f"export party {party}", "Ayla takes 1", f"export party {party}")
    assert "body: 21" in party.read_text()
    table.answers = ["y"] * 9
    table.type(f"export party {party}")
    assert "body: 21" not in party.read_text()
    (tmp_path / "notes.md").write_text("# My notes")
    table.type(f"export log to {tmp_path / 'log'}", f"export log {tmp_path / 'log.md'}")
    assert (
        table.questions[0].endswith("holds Ayla and Bram. Replace it? (y/N)") and "earlier log" in table.questions[-1]
    )
    kept = {path: path.read_bytes() for path in tmp_path.iterdir()}
    table.type(
        *(
            f"export {what} {tmp_path / name}"
            for what in ("party", "log", "example")
            for name in ("encounter.yaml", "game.yaml", "notes.md")
        )
    )
    assert kept == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_names_stay_text_in_the_markdown_log_and_on_the_screen(tmp_path, capsys):
    table = Table(tmp_path, FORD.replace("Orc:", '"<b>*[red]Orc\\e[2J":')).type(
        "auto all", "end", f"export log {tmp_path / 'log.md'}"
    )
    log, shown = (tmp_path / "log.md").read_text(encoding="utf-8"), capsys.readouterr().out
    assert "## Round 1" in log and r"\<b\>\*\[red\]Orc" in log and "<b>" not in log and "\x1b" not in log
    assert "[red]Orc" in row(shown, "<b>*[red]Orc?[2J") and "\x1b" not in shown and table.history.done


@pytest.mark.parametrize("encounter", [FORD, DOCKS], ids=["fast-r", "d6"])
def test_the_exported_example_passes_and_can_fail(tmp_path, cli, encounter):
    Table(tmp_path, encounter).type(*["auto all", "end"] * 3, "export example fight.yaml")
    (tmp_path / "encounter.yaml").unlink()
    assert cli("test", "fight.yaml", "--seed", 99).code == 0
    example = tmp_path / "fight.yaml"
    example.write_text(example.read_text().replace("round: 1", "round: 7", 1))
    assert cli("test", "fight.yaml").code == 1


def test_an_encounters_script_is_played_first_and_can_be_undone(tmp_path):
    table = Table(tmp_path, FORD + "script:\n  - {do: gm, who: Orc, then: {damage: 5}}\n  - {expect: {Orc.body: 21}}")
    assert table.fight["Orc"].state["body"] == 21
    assert table.type("undo").fight["Orc"].state["body"] == 26


def test_piped_lines_may_have_a_bom_blank_lines_and_comments(cli, write):
    write("ford.yaml", FORD)
    result = cli("play", "ford.yaml", input=f"\ufeff{HIT}\r\n\r\n# a note\r\nend\r\n")
    assert result.code == 0 and "Orc: 26/26 Body -> 17/26 Body" in result.out and "error" not in result.both


def test_a_question_before_a_roll_says_which(tmp_path):
    table = Table(tmp_path, FORD.replace(" after_roll: true,", "")).type("Bram gains fate points")
    table.type("Orc attacks Bram attack=1 defense=20")
    assert table.questions == ["So far: Orc's attack 5. Does Bram use Lucky break, for Bram's defense? (y/N)"]


def test_a_files_name_is_taken_as_typed(cli, write, tmp_path):
    write("ford.yaml", FORD.replace("foes:", "Red Hand:"))
    result = cli("play", "ford.yaml", input='export "Red Hand" band\nsave To Arms\nexport log NUL\nhelp kill\n')
    assert {path.name for path in tmp_path.iterdir()} == {"ford.yaml", "band.yaml", "To Arms.yaml"}
    assert "Windows does not allow" in result.out and "Actions" not in result.out
    assert 'play "To Arms.yaml"' in result.out


def test_use_none_spares_the_questions(tmp_path):
    table = Table(tmp_path, FORD).type("Bram gains fate points", "Bram attacks Orc use none")
    assert not table.questions and table.fight["Orc"].attacked == 1


def test_ctrl_c_during_auto_leaves_every_step_saved_and_told(tmp_path, monkeypatch, capsys):
    table, perform = Table(tmp_path, FORD).type("start"), execute.perform

    def interrupted(engine, *given):
        if engine.fight.actions_taken == 1:
            signal.raise_signal(signal.SIGINT)
        return perform(engine, *given)

    with monkeypatch.context() as patch:
        patch.setattr(execute, "perform", interrupted)
        table.type("auto foes")
    shown = capsys.readouterr().out
    assert shown.count(" attacks ") == table.fight.actions_taken == 3 and "stands" in shown
    assert Table(tmp_path).state == table.state


def test_a_narrow_screen_gets_a_list_and_a_sheet_can_be_seen(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "40")
    Table(tmp_path, FORD).type(HIT, "status", "sheet ayla")
    shown = capsys.readouterr().out
    assert "  Orc: 26/26 Body; pending 9 damage" in shown and "Weapons: Longsword (Melee" in shown


def test_the_way_to_go_on_repeats_the_flags(cli, write):
    write("ford.yaml", FORD)
    result = cli("play", "ford.yaml", "--real-dice", "Ayla", input="Ayla attacks Orc defense=20\n1\n")
    assert "Ayla, roll attack" in result.out and "roundkeeper play ford-game.yaml --real-dice Ayla" in result.out


def test_an_unknown_side_for_real_dice_is_refused(cli, write):
    write("ford.yaml", FORD)
    result = cli("play", "ford.yaml", "--real-dice", "prty")
    assert result.code == 1 and "did you mean 'party'?" in result.err
