"""How the table's time grows: `auto all` with the size of the fight, and resuming and amending with its length.

All of it is CPU time, so that a busy machine counts for less. Unix only.
"""

import os
import shutil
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
    """Of this process and its children."""
    started = time.process_time() + sum(os.times()[2:4])
    work()
    return time.process_time() + sum(os.times()[2:4]) - started


def auto_all(rules, size):
    with tempfile.TemporaryDirectory() as folder:
        session = Session.start(crowd(rules, size), seed=1, save=Path(folder, "game.yaml"))
        with session:
            return seconds(lambda: session.line("auto all"))


def resume(folder, lines):
    """The first run fills the cache with bytecode, which an installed package has."""
    shutil.copy(Path(folder, "game.yaml"), Path(folder, "copy.yaml"))
    command = [sys.executable, "-m", "roundkeeper", "play", "copy.yaml"]
    environment = os.environ | {"PYTHONPYCACHEPREFIX": f"{folder}/cache", "PYTHONDONTWRITEBYTECODE": ""}
    run = partial(subprocess.run, cwd=folder, env=environment, text=True, check=True, capture_output=True)
    return seconds(partial(run, command, input=lines))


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
        print(f"the saved game has {Path(folder, 'game.yaml').stat().st_size / 1e6:.1f} MB")
        for lines in ("", "start\n", "undo\n"):
            took = median(resume(folder, lines) for _ in range(3))
            print(f"resuming {len(session.history):,} steps, and {lines.strip() or 'quit'}: {took:.2f} s")


def amending():
    session = Session.start(crowd("fast-r/fate-points", 20), seed=1)
    while len(session.history) < LINES:
        session.line("auto" if session.fight.next else "end" if session.fight.in_round else "note a new round")
        if not session.fight.in_round:
            session.line("start")
    lines = len(session.history)
    took = []
    for _ in range(5):
        took.append(seconds(partial(session.amend, 1, "note another")))
        session.undo()
    print(f"amending the first of {lines} lines: {median(took):.2f} s")


if __name__ == "__main__":
    for rules in SHEETS:
        # In turns, since a machine's speed drifts.
        turns = [(auto_all(rules, 100), auto_all(rules, 1000)) for _ in range(7)]
        small, large = map(median, zip(*turns, strict=True))
        print(f"{rules}, auto all: {small:.2f} s for 100, {large:.2f} s for 1,000: {large / small:.1f} times as long")
    resuming()
    amending()
