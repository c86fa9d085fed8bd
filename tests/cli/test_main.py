"""What every command shares: help, exit codes, and output that survives its terminal."""

import os
import subprocess
import sys
from importlib.metadata import version

import click
import pytest

from roundkeeper.cli.commands import roll
from roundkeeper.cli.main import commands
from roundkeeper.common.terminal import printable, say
from roundkeeper.engine.combat.timing import rounds

NAMES = [
    *("roll", "odds", "validate", "test", "run", "simulate", "compare"),
    *("play", "new", "import", "show", "list", "schema"),
]
PROGRAM = [sys.executable, "-m", "roundkeeper"]


@pytest.mark.parametrize("name", NAMES)
def test_each_command_is_listed_and_has_help(name, cli):
    assert f"\n  {name} " in cli("-h").out
    assert cli(name.upper(), "-h").out.startswith(f"Usage: roundkeeper {name} ")


def test_version(cli):
    build = "plain Python" if rounds.__file__.endswith(".py") else "compiled"
    assert cli("--version").out == f"roundkeeper {version('roundkeeper')} ({build})\n"


def test_a_mistyped_command_gets_a_suggestion(cli):
    result = cli("simulte")
    assert result.code == 2
    assert "did you mean 'simulate'?" in result.err


@pytest.mark.parametrize(
    ("error", "code", "err"),
    [
        (KeyboardInterrupt(), 130, "\nStopped.\n"),
        (PermissionError(13, "Permission denied", "log.md"), 1, "log.md: error: Permission denied\n"),
    ],
)
def test_a_command_that_is_cut_short_ends_without_a_traceback(error, code, err, cli, monkeypatch):
    def fail(**_):
        raise error

    monkeypatch.setattr(roll.command, "callback", fail)
    result = cli("roll", "1")
    assert (result.code, result.err) == (code, err)


def test_a_windows_console_gets_what_it_can_show():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([*PROGRAM, "odds", "1d2[é火]"], capture_output=True, env=environment, check=True)
    assert "1d2[é\\u706b]" in result.stdout.decode("cp1252")
    assert b"50.00% ####" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument")
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*PROGRAM, "roll", "1d6"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


def test_control_characters_are_made_harmless_one_for_one():
    assert printable("Zoë\x1b[2J\x9b\u202e\tx\r\ny") == "Zoë?[2J?? x \ny"


@pytest.mark.parametrize(
    ("terminal", "no_color", "out"), [(True, "", "\x1b[31mOw\x1b[0m\n"), (True, "1", "Ow\n"), (None, "", "Ow\n")]
)
def test_colour_is_only_for_a_terminal_that_wants_it(terminal, no_color, out, capsys, monkeypatch):
    monkeypatch.setenv("NO_COLOR", no_color)
    with click.Context(commands, color=terminal):
        say("Ow", "harm")
    assert capsys.readouterr().out == out


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_stream_is_no_traceback(tmp_path, stream):
    code = f"import sys; sys.{stream} = None; from roundkeeper.cli.main import main; main()"
    command = [sys.executable, "-c", code, "play", "encounters/ambush"]
    result = subprocess.run(command, input="", capture_output=True, text=True, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
