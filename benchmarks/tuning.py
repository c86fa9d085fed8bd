"""How many fights `tune` takes over 100 values, how near it comes, and whether its memory grows. POSIX only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from roundkeeper import load_encounter, tune

DUEL = Path(__file__).parents[1] / "tests" / "data" / "encounters" / "duel.yaml"
WANTED = 0.75, 0.5, 0.3, 0.9, 0.62


def one_shot():
    """One blow of 1d100 that cannot miss, so the true chance at each Body is known: (101 - Body) / 100."""
    archer = {"role": "pc", "body": 9, "skills": {"Bow": 30}, "weapons": [{"name": "Bow", "damage": "1d100"}]}
    sides = {"party": {"Archer": archer}, "foes": {"Dummy": {"body": 50}}}
    return {"ruleset": "fast-r", "max_rounds": 1, "sides": sides}


def peak_memory(*arguments):
    command = [sys.executable, "-m", "roundkeeper", *map(str, arguments), "--jobs", "1", "--seed", "1"]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit("the command failed")
    return usage.ru_maxrss


def of_the_duel():
    for seed in range(1, 4):
        started = time.process_time()
        found = tune(load_encounter(DUEL), "sides.foes.Orc.body", range(5, 105), 0.75, seed=seed)
        seconds = time.process_time() - started
        print(f"The duel, seed {seed}: Body {found.value} (exactly, 20) in {found.fights:,} fights and {seconds:.1f} s")


def of_known_chances():
    encounter, misses, fights = load_encounter(one_shot()), [], []
    for seed, wanted in enumerate(WANTED * 4):
        found = tune(encounter, "sides.foes.Dummy.body", range(1, 101), wanted, seed=seed)
        misses.append(round(abs(101 - found.value - 100 * wanted)))
        fights.append(found.fights)
    off = ", ".join(f"{misses.count(points)} by {points}" for points in sorted(set(misses)))
    print(f"{len(misses)} searches with known chances took at most {max(fights):,} fights. Points off: {off}")


def of_memory():
    with tempfile.TemporaryDirectory() as folder:
        adventure = Path(folder, "adventure.yaml")
        adventure.write_text(json.dumps({"adventure": [str(DUEL), str(DUEL)]}), encoding="utf-8")
        for name, command in (
            ("tune", ["tune", DUEL, "--vary", "sides.foes.Orc.body=5..104", "--chance", "75%"]),
            ("an adventure with a question", ["simulate", adventure, "--ask", "party.fell == 0"]),
        ):
            growth = peak_memory(*command, "-n", 100_000) / peak_memory(*command, "-n", 10_000)
            print(f"{name}: peak memory at 100,000 fights is {growth:.3f} times that at 10,000")


if __name__ == "__main__":
    of_the_duel()
    of_known_chances()
    of_memory()
