"""`roundkeeper.testing` and the pytest plugin."""

import subprocess
import sys

import pytest

from roundkeeper import RoundkeeperError
from roundkeeper.testing import duel, strike

FIGHTER = {"body": 20, "weapons": ["Mace"]}
RULES = """
extends: fast-r
examples:
  - name: right
    sides: &sides {a: {Ayla: {body: 9, weapons: [Mace]}}, b: {Orc: {body: 9}}}
    script: [{do: attack, by: Ayla, target: Orc, dice: {attack: 15}, expect: {attack.total: 15}}]
  - name: wrong
    sides: *sides
    script: [{do: attack, by: Ayla, target: Orc, dice: {attack: 15}, expect: {attack.total: 16}}]
"""


def test_a_duel_puts_each_sheet_on_its_own_side():
    fight = duel("fast-r", Ayla=FIGHTER, **{"Old Orc": FIGHTER})
    assert [(each.name, each.side) for each in fight.combatants] == [("Ayla", "Ayla"), ("Old Orc", "Old Orc")]


def test_a_duel_repeats_unless_its_seed_changes():
    first, again, other = (duel("fast-r", Ayla=FIGHTER, Orc=FIGHTER, **seed).finish() for seed in ({}, {}, {"seed": 5}))
    assert first == again != other


def test_a_strike_gives_its_own_attack_and_not_the_riposte():
    riposte = {"when": "attack_result", "if": "not attack.hit", "then": {"attack": "attacker", "who": "target"}}
    fight = duel({"extends": "fast-r", "house_rules": {"Riposte": riposte}}, Ayla=FIGHTER, Orc=FIGHTER)
    attack = strike(fight, "ayla", "orc", attack=2, defense=19)
    assert (attack.attacker.name, attack.total, attack.hit) == ("Ayla", 2, False)
    assert [event.who for event in fight.events if event.type == "attacked"] == ["Ayla", "Orc"]


@pytest.mark.parametrize(("dice", "words"), [({"attack": 21}, "cannot show 21"), ({"attack": [3, 4]}, "left over")])
def test_scripted_dice_must_be_the_ones_rolled(dice, words):
    with pytest.raises(RoundkeeperError, match=words):
        strike(duel("fast-r", Ayla=FIGHTER, Orc=FIGHTER), "Ayla", "Orc", **dice)


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


def test_the_flag_makes_a_test_of_each_example_and_of_each_faulty_file(write, tmp_path):
    write("grim.yaml", RULES)
    write("slip.yaml", "extends: fast-r\nexmaples: []\n")
    write("mkdocs.yml", "site_name: Ours\nplugins: [search]\n")
    write(".hidden.yaml", "{{{")
    output = run_pytest(tmp_path, "--roundkeeper-examples")
    assert "grim.yaml::right PASSED" in output
    assert "grim.yaml::wrong FAILED" in output
    assert "grim.yaml:8:" in output
    assert "did you mean 'examples'" in output
    assert "2 failed, 1 passed" in output


def test_the_ini_options_collect_examples_with_one_file_plugins(write, tmp_path):
    write("pytest.ini", "[pytest]\nroundkeeper_examples = true\nroundkeeper_plugins = aim.py\n")
    write("aim.py", "from roundkeeper import hookimpl\n@hookimpl\ndef attack_roll(tally): tally.add(1, 'Aim')")
    write("rules/grim.yaml", RULES)
    output = run_pytest(tmp_path / "rules")
    assert "grim.yaml::right FAILED" in output
    assert "grim.yaml::wrong PASSED" in output


def test_an_unrelated_project_collects_and_imports_nothing_of_ours(write, tmp_path):
    write("grim.yaml", RULES)
    write(
        "test_free.py",
        """
        import sys
        def test_free():
            assert [name for name in sys.modules if "roundkeeper" in name.split("_")[:2] or "roundkeeper." in name] == [
                "pytest_roundkeeper"
            ]
        """,
    )
    assert " 1 passed in" in run_pytest(tmp_path)


def test_other_yaml_is_passed_over_and_a_broken_ruleset_is_not(write, tmp_path):
    others = {
        "mkdocs.yml": "site_name: Ours\nplugins: [search]\nemoji: !!python/name:material.emoji.twemoji\n",
        "empty.yaml": "",
        "several.yaml": "kind: Service\n---\nkind: Pod\n",
        "list.yaml": "- !vault secret\n",
        "ci.yml": "job:\n  extends: .base\n  script: !reference [.setup, script]\n",
        "chart.yaml": "name: {{ .Values.name }\n",
    }
    broken = {
        "bracket.yaml": "options: [\nextends: fast-r\n",
        "two.yaml": "name: Ours\n---\nextends: fast-r\n",
        "twice.yaml": "extends: fast-r\nextends: d6\n",
        "braces.yaml": '{"name": "Ours", "extends": "fast-r"',
        "spaced.yaml": "# Ours\nHouse rules: {A: [}\n",
    }
    for name, text in (others | broken).items():
        write(name, text)
    (tmp_path / "wide.yaml").write_text("extends: [fast-r\n", encoding="utf-16")
    output = run_pytest(tmp_path, "--roundkeeper-examples")
    assert all(f"{name}::loads FAILED" in output for name in (*broken, "wide.yaml"))
    assert not [name for name in others if name in output]
