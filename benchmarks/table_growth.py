"""How the table's time grows: `auto all` with the size of the fight, and resuming and amending with its length."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from roundkeeper import Session

SHEETS = {
    "fast-r/fate-points": {"role": "pc", "body": 2000, "skills": {"Melee": 3}, "weapons": ["Mace"]},
    "d6": {"role": "pc", "attributes": {"Strength": "9D"}, "skills": {"Blaster": "4D"}, "weapons": ["Blaster Pistol"]},
}
STEPS, LINES = 5_000, 200


def crowd(rules, size):
    sheet = SHEETS[rules] | {"count": size // 2}
    return {"ruleset": rules, "sides": {"red": {"Red": sheet}, "blue": {"Blue": sheet}}}


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def auto_all(rules, size):
    with tempfile.TemporaryDirectory() as folder:
        session = Session.start(crowd(rules, size), seed=1, save=Path(folder, "game.yaml"))
        with session:
            return seconds(lambda: session.line("auto all"))


def resuming():
    session = Session.start(crowd("fast-r/fate-points", 20), seed=1)
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(STEPS // 22):
            session.line("start")
            for _ in range(20):
                session.line("auto")
            session.line("end")
        session.line(f"save {folder}/game.yaml")
        session.close()
        for lines in ("", "start\n", "undo\n"):
            command = [sys.executable, "-m", "roundkeeper", "play", "game.yaml"]
            took = seconds(
                partial(subprocess.run, command, cwd=folder, input=lines, text=True, check=True, capture_output=True)
            )
            print(f"resuming {len(session.history):,} steps, and {lines.strip() or 'quit'}: {took:.2f} s")


def amending():
    session = Session.start(crowd("fast-r/fate-points", 20), seed=1)
    while len(session.history) < LINES:
        session.line("auto" if session.fight.next else "end" if session.fight.in_round else "note a new round")
        if not session.fight.in_round:
            session.line("start")
    lines = len(session.history)
    ratios = []
    for _ in range(5):
        session.line(f"undo {lines}")
        replay = seconds(partial(session.line, f"redo {lines}"))
        ratios.append(seconds(partial(session.amend, 1, "note another")) / replay)
        session.undo()
    print(f"amending the first of {lines} lines: {median(ratios):.2f} times their replay, which takes {replay:.2f} s")


if __name__ == "__main__":
    for rules in SHEETS:
        small, large = (min(auto_all(rules, size) for _ in range(3)) for size in (100, 1000))
        print(f"{rules}, auto all: {small:.2f} s for 100, {large:.2f} s for 1,000: {large / small:.1f} times as long")
    resuming()
    amending()
