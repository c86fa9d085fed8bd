"""`play` as a real process: on a pseudo-terminal, and killed."""

import os
import re
import subprocess
import sys
import time
from itertools import dropwhile

import pytest

from support.tables import DOCKS, FORD, Table

PLAY = [sys.executable, "-m", "roundkeeper", "play"]


class Screen:
    def __init__(self, folder, encounter, *options):
        pexpect = pytest.importorskip("pexpect")
        (folder / "encounter.yaml").write_text(encounter, encoding="utf-8")
        arguments = [*PLAY[1:], "encounter.yaml", "--save", "game.yaml", "--seed", "1", *options]
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": ""}
        self.child = pexpect.spawn(
            PLAY[0], arguments, cwd=folder, env=env, encoding="utf-8", timeout=60, dimensions=(50, 160)
        )
        self.child.delaybeforesend = None
        self.end_of_output = pexpect.EOF
        self.shown = ""
        self.wait()

    def wait(self):
        """Each prompt turns bracketed paste on when it is ready for keys."""
        self.child.expect_exact("\x1b[?2004h")
        self.shown = re.sub(r"\x1b\[[?\d;]*[a-zA-Z]", "", self.child.before)
        return self.shown

    def press(self, keys):
        self.child.send(keys)
        return self.wait()

    def type(self, line):
        return self.press(line + "\r")

    def leave(self):
        self.child.sendeof()
        self.child.expect(self.end_of_output)
        return self.child.wait()


def test_a_whole_fight_of_fast_r(tmp_path):
    screen = Screen(tmp_path, FORD, "--real-dice", "party")
    screen.child.send("Ayla attacks Or\t")
    screen.child.expect(r"Orc|\x1b\[0mc|c\x1b")
    assert "Ayla, roll attack. Melee: 1d20+6" in screen.type(" defense=1")
    assert "Cancelled." in screen.press("\x03")
    assert "Ayla, roll attack" in screen.type("\x1b[A")
    assert "Longsword: 2d8!" in screen.type("15")
    assert "a die explodes" in screen.type("8,7")
    assert "Orc will take 17" in screen.type("3")
    assert "\x1b[31m" in screen.child.before
    for line in ["auto all", "end"] * 20:
        shown = screen.type(line)
        while re.search(r", roll \w+.*: \S+\s*$", shown):
            shown = screen.type("")
        if "inner" in shown:
            break
    assert screen.leave() == 0
    assert f"Winner: {Table(tmp_path).fight.winner}" in shown


def test_a_whole_fight_of_d6(tmp_path):
    screen = Screen(tmp_path, DOCKS)
    screen.type("start Dara.init=t20 Joss.init=t15 t1.init=t10 t2.init=t5")
    screen.type("Dara declares 2")
    assert "Refused" in screen.type("Joss attacks Thug 1")
    assert "Grenade 4D - 1D (2 declared) = 3D" in screen.type("Dara attacks t1, t2 with Grenade")
    assert "Undone" in screen.type("undo")
    assert "Redone" in screen.type("redo")
    for line in ["auto all", "end"] * 30:
        if "inner" in screen.type(line):
            break
    assert screen.leave() == 0
    assert f"Winner: {Table(tmp_path).fight.winner}" in screen.shown


@pytest.mark.slow
def test_every_acknowledged_step_outlives_a_kill(tmp_path):
    Table(tmp_path, FORD).type("save").leave()
    had = 1
    for moment in range(12):
        with subprocess.Popen(
            [*PLAY, "game.yaml"], cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            process.stdin.write("Ayla gains potions\n" * 200)
            process.stdin.flush()
            # Before the first typed line, a resumed game retells its last step.
            lines = dropwhile(lambda line: not line.startswith("> "), process.stdout)
            replies = [next(line for line in lines if "gains 1" in line)]
            # Each run is killed a little further into a step.
            time.sleep(moment * 0.003)
            process.kill()
            replies += lines
        acknowledged = sum("gains 1" in line for line in replies)
        table = Table(tmp_path).leave()
        has = table.fight["Ayla"].counters["potions"]
        assert has - had in (acknowledged, acknowledged + 1) and table.replays
        had = has
    assert had > 12


def test_piped_lines_are_utf_8_whatever_the_system_uses(tmp_path):
    (tmp_path / "ford.yaml").write_text(FORD.replace("Orc:", "Łukasz:"), encoding="utf-8")
    typed, env = "Ayla attacks Łukasz\r\n".encode("utf-8-sig"), os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*PLAY, "ford.yaml"], cwd=tmp_path, input=typed, env=env, capture_output=True, check=True)
    assert b"with Longsword" in done.stdout
