"""What a second worker gains, and whether memory grows with the number of fights. It needs two idle cores and POSIX."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

SKIRMISH = Path(__file__).parent / "encounters" / "skirmish.yaml"


def simulate(fights, jobs):
    """The whole command's seconds, and the peak memory of its largest process."""
    command = ["roundkeeper", "simulate", SKIRMISH, "-n", str(fights), "--jobs", str(jobs), "--seed", "1"]
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", *command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the simulation failed")
    return time.perf_counter() - started, usage.ru_maxrss


if __name__ == "__main__":
    # In turns, since a machine's speed drifts.
    gains = sorted(simulate(50_000, 1)[0] / simulate(50_000, 2)[0] for _ in range(3))
    print(
        f"50,000 fights: two workers are {median(gains):.2f} times as fast as one ({gains[0]:.2f} to {gains[-1]:.2f})"
    )
    for jobs in (1, 2):
        growth = simulate(100_000, jobs)[1] / simulate(10_000, jobs)[1]
        print(f"--jobs {jobs}: peak memory at 100,000 fights is {growth:.3f} times that at 10,000")
