"""Seeds of any length, names with any character, and a console that knows no colour codes."""

import csv
import io
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from roundkeeper import load_ruleset, validate
from roundkeeper.common import terminal
from support.fights_to_measure import DUEL, rule

ODD, SHOWN = "A\x1b[2J\u202e\r\nFORGED", "A?[2J? FORGED"


@pytest.mark.parametrize("digits", [4_295, 5_000])
@pytest.mark.parametrize("command", ["roll", "test", "run", "play", "simulate", "compare"])
def test_a_seed_that_is_too_long_is_refused_briefly(cli, command, digits):
    result = cli(command, "encounters/ambush", "--seed", "9" * digits)
    assert result.code == 2 and "not too long" in result.err and len(result.err) < 400


def test_a_long_seed_still_works(cli):
    assert cli("simulate", "encounters/ambush", "-n", 1, "--seed", "9" * 3_900).code == 0


@pytest.mark.parametrize("command", [["simulate"], ["compare", "rules.yaml"]])
def test_odd_names_are_harmless_in_the_terminal_the_report_and_the_spreadsheet(cli, write, command):
    sides = {ODD: {ODD + " 1": DUEL["sides"]["party"]["Ayla"]}, "foes": DUEL["sides"]["foes"]}
    write("fight.yaml", json.dumps(DUEL | {"name": ODD, "sides": sides}))
    write("rules.yaml", json.dumps({"name": ODD} | rule(ODD, when="armor", if_="round > 99", then={"add": 1})))
    result = cli(command[0], "fight.yaml", *command[1:], "-n", 5, "--csv=r.csv", "--report=r.html")
    page, sheet = (Path(name).read_text(encoding="utf-8") for name in ("r.html", "r.csv"))
    for text in (result.both, page, sheet):
        assert SHOWN in text and "\x1b" not in text and "\u202e" not in text
        assert not [line for line in text.splitlines() if line.strip().startswith("FORGED")]
    assert len(list(csv.reader(io.StringIO(sheet)))) == len(sheet.splitlines())


@pytest.mark.parametrize("command", ["show", "test"])
def test_a_name_starts_no_line_of_a_listing(cli, write, command):
    examples = [{"name": ODD, "sides": DUEL["sides"], "script": [{"do": "end_round", "expect": {"Orc.body": 26}}]}]
    rules = {"name": ODD, "extends": "fast-r", "examples": examples} | rule(ODD, when="armor", then={"add": 1})
    result = cli(command, write("rules.yaml", json.dumps(rules)))
    assert SHOWN in result.out
    assert not [line for line in result.out.splitlines() if line.strip().startswith("FORGED")]


def test_colour_on_a_windows_console_goes_through_colorama(monkeypatch):
    class Console(io.StringIO):
        def isatty(self):
            return True

    raw, converting = Console(), Console()
    system = SimpleNamespace(platform="win32", stdout=raw)
    colorama = SimpleNamespace(just_fix_windows_console=lambda: setattr(system, "stdout", converting))
    monkeypatch.setattr(terminal, "sys", system)
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.delenv("NO_COLOR", raising=False)
    terminal.say("Hit", "harm")
    assert (raw.getvalue(), converting.getvalue()) == ("", "\x1b[31mHit\x1b[0m\n")


def test_a_line_break_in_a_tag_or_a_damage_type_is_a_space():
    rules = {"extends": "fast-r", "tags": ["a\nb"], "weapons": {"Rod": {"damage": 1, "type": "c\nd"}}}
    sides = {"party": {"Al": {"body": 1}}}
    found, *_ = validate({"ruleset": rules, "zones": {"Hall": {"tags": ["a\nc"]}}, "sides": sides})
    assert "'a c'; did you mean 'a b'?" in found.message
    assert load_ruleset(rules).weapons["Rod"].type == "c d"
