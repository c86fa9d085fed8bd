"""What a second worker gains, and whether memory grows with the number of fights. It needs two idle cores and POSIX."""

import os
import subprocess
import sys
import time
from pathlib import Path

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
    seconds = {}
    for jobs in (1, 2):
        _, small = simulate(10_000, jobs)
        seconds[jobs], large = simulate(100_000, jobs)
        print(f"--jobs {jobs}: peak memory at 100,000 fights is {large / small:.3f} times that at 10,000")
    print(f"100,000 fights: two workers are {seconds[1] / seconds[2]:.2f} times as fast as one ({seconds[1]:.0f} s)")
