"""The `run` and `test` commands."""

import json
import re
from pathlib import Path

import pytest

from support.written_files import FOES, HERO, RULES, SCRIPT, saved

DATA = Path(__file__).parents[1] / "data"
HIT = SCRIPT + "- {do: attack, by: Ayla, target: Orc, dice: {attack: 15, defense: 2, damage: [1, 2]},\n"


@pytest.mark.parametrize("encounter", ["encounters/ambush", "encounters/cantina", DATA / "every-step.yaml"])
def test_the_printed_seed_repeats_the_fight(cli, encounter):
    first = cli("run", encounter)
    seed = re.search(r"--seed (\d+) repeats", first.out)[1]
    assert (first.code, first.err) == (0, "")
    assert cli("run", encounter, "--seed", seed).out == first.out
    assert "\x1b" not in first.out


def test_json_tells_the_same_fight(cli):
    log, fight = cli("run", "encounters/ambush", "--seed", 7), cli("run", "encounters/ambush", "--seed", 7, "--json")
    fight = json.loads(fight.out)
    assert {each["side"] for each in fight["combatants"].values() if each["status"] == "active"} == {fight["winner"]}
    assert fight["rounds"] == len(re.findall(r"^Round \d+$", log.out, re.MULTILINE))
    assert sum(event["type"] == "attacked" for event in fight["events"]) == log.out.count(" attacks ")


def test_explain_shows_the_terms(cli):
    path = saved(HIT + "   modify: {attack: 2, why: high ground}}")
    plain, explained = (cli("run", path, "--seed", 1, *flags).out for flags in ([], ["--explain"]))
    assert "Melee 3" in explained and "Melee 3" not in plain


def test_a_fight_that_nobody_can_win_is_unfinished(cli):
    path = saved("max_rounds: 3\nruleset: fast-r\nsides: {a: {A: {role: pc, body: 1}}, b: {B: {body: 1}}}")
    fight = json.loads(cli("run", path, "--json").out)
    assert (fight["winner"], fight["rounds"]) == (None, 3)


def test_warnings_leave_the_json_whole(cli):
    result = cli("run", saved(FOES + "    Orc: {body: 1, weapons: [Mace]}"), "--json")
    assert "untrained" in result.err and json.loads(result.out)["rounds"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("gone.yaml", "gone.yaml:1:1: error: no such encounter"),
        ("encounters/ambsh", "'encounters/ambush'"),
        ("ambush", "'encounters/ambush'"),
        ("fast-r", "is a ruleset"),
        (".", "is a folder"),
        ("file.yaml", "file.yaml:9:13: error: expected"),
    ],
)
def test_run_refuses_bad_input(cli, source, words):
    saved(HIT + "   expect: {Orc.pending: 4}}")
    result = cli("run", source)
    assert (result.code, result.out) == (1, "")
    assert words in result.err


def test_a_failed_example_shows_how_the_number_came_about(cli):
    result = cli("test", saved(HIT + "   expect: {attack.total: 17}}"))
    assert result.code == 1
    assert re.search(r"file.yaml:9:\d+: error: expected attack.total to be 17, but it is 18", result.out)
    assert "Melee 3" in result.out and result.out.endswith("0 examples passed, 1 failed.\n")


def test_one_failure_does_not_stop_the_rest(cli):
    example = "- {name: $, sides: {a: {A: " + HERO + "}}, script: [expect: {A.body: $}]}\n"
    path = saved(RULES + "examples:\n" + example.replace("$", "19") + example.replace("$", "20"))
    result = cli("test", path, "gone.yaml", "--json")
    report = json.loads(result.out)
    assert [(each["name"], each["passed"], len(each["findings"])) for each in report["examples"]] == [
        ("19", False, 1),
        ("20", True, 0),
    ]
    assert (result.code, report["passed"], report["failed"], report["findings"][0]["file"]) == (1, 1, 1, "gone.yaml")


def test_rules_apply_to_examples(cli):
    path = saved(HIT + "   expect: {Orc.pending: 3}}")
    layer = saved("house_rules: {More: {when: damage_roll, then: {add: 1}}}", "more.yaml")
    assert [cli("test", path, *flags).code for flags in ([], ["--rules", layer])] == [0, 1]


def test_a_folder_needs_some_examples(cli):
    saved(RULES, "game/plain.yaml")
    saved("armor: {Hide: 1}", "game/layer.yaml")
    saved(f"Ayla: {HERO}", "game/party.yaml")
    saved(SCRIPT + "- {do: end_round}", "game/expects-nothing.yaml")
    result = cli("test", "game")
    assert result.code == 1 and "nothing was tested" in result.out
    saved(HIT + "   expect: {Orc.pending: 3}}", "game/fight.yaml")
    assert cli("test", "game").code == 0


@pytest.mark.parametrize("arguments", [["run"], ["test"], ["validate"], ["run", "a", "--seed", "x"]])
def test_wrong_usage_exits_2(cli, arguments):
    assert cli(*arguments).code == 2


def test_an_example_warns_of_a_modifier_that_was_never_applied(cli):
    result = cli("test", saved(HIT + "   modify: {healing: 2}, expect: {Orc.pending: 3}}"))
    assert result.code == 0 and re.search(r"file.yaml:\d+:\d+: warning: .*healing", result.err)


def test_a_save_cut_within_its_first_line_says_so(cli):
    whole = (DATA / "saved-games/format-1-d6.yaml").read_text(encoding="utf-8")
    assert "cut off" in cli("run", saved(whole[:40])).err


def test_a_rule_of_another_game_is_blamed_in_the_users_file(cli):
    result = cli("run", "encounters/cantina", "--rules", saved(RULES, "crits.yaml"))
    assert result.err.startswith("crits.yaml:1:10: error: two games")


def test_show_names_a_saved_games_layer_on_one_line(cli):
    assert "\n  saved game\n" in cli("show", DATA / "saved-games/format-1-d6.yaml").out
