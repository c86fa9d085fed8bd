"""What release 1 wrote and printed, in data/release-1. Those files never change, unless a result in them was wrong."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from roundkeeper.files import catalog

RELEASED = Path(__file__).parent / "data" / "release-1"
# An undo's reply, a sheet, tactics and why a rule did not fire are worded for people. Nothing else may change.
WORDING = re.compile(
    r"^(Undone|Redone): .*\n|(?<=does not fire): .*|^> sheet .*\n.*\n(  .*\n)+|^Tactics .*\n(  .*\n)+", re.MULTILINE
)
# What a simulation and the table have come to say besides.
ADDED = re.compile(
    r"^(How many fall|Spent|Cost) .*\n(.+\n)+\n|^warning: .* never used .*\n| Only .* is left standing, .*",
    re.MULTILINE,
)


@pytest.fixture(autouse=True)
def tactics_of_release_1(monkeypatch, tmp_path_factory):
    """The upgrade step that has everyone fight as before, taken in the two games' own rulesets."""
    find, folder = catalog.find, tmp_path_factory.mktemp("games")
    for game in ("fast-r", "d6"):
        text = find(game).read_text(encoding="utf-8").replace("surge_below: best", "surge_below: 1/3")
        (folder / f"{game}.yaml").write_text(f"{text}\ntactics: {{weapon: first}}\n", encoding="utf-8")
    monkeypatch.setattr(
        catalog, "find", lambda name: folder / f"{name}.yaml" if name in ("fast-r", "d6") else find(name)
    )


@pytest.mark.parametrize("transcript", sorted(RELEASED.glob("*.txt")), ids=lambda path: path.stem)
def test_the_same_commands_print_the_same(transcript, cli, tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    for part in transcript.read_text(encoding="utf-8").split("$ roundkeeper ")[1:]:
        command, _, printed = part.partition("\n")
        typed = "".join(re.findall(r"^> (.*\n)", printed, flags=re.MULTILINE))
        output = ADDED.sub("", cli(*shlex.split(command), input=typed).both)
        assert WORDING.sub("", output) == WORDING.sub("", printed)


@pytest.mark.parametrize(("total", "conditions"), [(0, []), (1, ["fled"])])
def test_a_total_given_for_morale_is_still_the_roll_less_the_morale(total, conditions, cli, tmp_path):
    (tmp_path / "rout.yaml").write_text(
        f"""
        ruleset: fast-r/morale
        sides: {{party: {{Ayla: {{role: pc, body: 20}}}}, foes: {{Goblin: {{count: 2, body: 8}}}}}}
        script:
          - {{do: gm, who: Goblin 1, then: {{status: dead}}}}
          - {{do: start_round, dice: {{Morale: {{total: {total}}}}}, expect: {{Goblin 2.conditions: {conditions}}}}}
        """,
        encoding="utf-8",
    )
    assert "1 example passed" in cli("test", "rout.yaml").both
