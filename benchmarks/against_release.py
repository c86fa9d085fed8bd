"""How many times as fast this checkout simulates as an older release, in FAST-R and in D6.

Give it the Python of a venv that has the older release. A machine's speed drifts, so each release runs in a process of
its own, the two take short turns, and the median of the turns' ratios of CPU time counts.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

ENCOUNTERS = [Path(__file__).resolve().parent / "encounters" / f"{name}.yaml" for name in ("skirmish", "cantina")]
FIGHTS_IN_A_TURN = 200
# Two processes of the same release can differ by a few percent.
PROCESSES = 3
# What tactics find by trials is kept, so a process pays for it once. It is told apart from the turns.
FIRST_FIGHTS = 1_000


def time_on_request():
    """For each line with a number of fights and an encounter, print their CPU time and their attacks."""
    from roundkeeper import load_encounter, simulate

    loaded = {str(path): load_encounter(path) for path in ENCOUNTERS}
    for line in sys.stdin:
        fights, path = line.rstrip("\n").split(" ", 1)
        started = time.process_time()
        attacks = simulate(loaded[path], int(fights), seed=1, jobs=1).attacks
        print(time.process_time() - started, attacks, flush=True)


def timer(python):
    # Isolated, the older Python cannot be led to this checkout by PYTHONPATH.
    command = [python, *(["-I"] if python != sys.executable else []), __file__, "--time-on-request"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def timed(process, path, fights):
    print(fights, path, file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        raise SystemExit(f"{process.args[0]} could not simulate {path.name}")
    return [float(part) for part in answer.split()]


def in_fresh_processes(python, path, turns):
    """The two releases' times and attacks over their first fights, and their times in each turn after that."""
    with timer(python) as older, timer(sys.executable) as ours:
        first = [timed(each, path, FIRST_FIGHTS) for each in (older, ours)]
        return first, [[timed(each, path, FIGHTS_IN_A_TURN)[0] for each in (older, ours)] for _ in range(turns)]


def compare(python, turns):
    for path in ENCOUNTERS:
        runs = [in_fresh_processes(python, path, turns) for _ in range(PROCESSES)]
        times = [turn for _, later in runs for turn in later]
        low, ratio, high = quantiles([old / new for old, new in times])
        old_time, new_time = (1000 * median(column) / FIGHTS_IN_A_TURN for column in zip(*times, strict=True))
        (_, old_attacks), (_, attacks) = runs[0][0]
        at_first = median(old / new for ((old, _), (new, _)), _ in runs)
        print(
            f"{path.stem}: {ratio:.2f} times as fast (quartiles {low:.2f} and {high:.2f}), "
            f"{new_time:.2f} ms a fight against {old_time:.2f}; {ratio * attacks / old_attacks:.2f} for an attack; "
            f"{at_first:.2f} over the first {FIRST_FIGHTS:,} fights, with the trials",
            flush=True,
        )


if __name__ == "__main__":
    if sys.argv[1:] == ["--time-on-request"]:
        time_on_request()
    else:
        parser = argparse.ArgumentParser(description=__doc__)
        parser.add_argument("python", help="the older release's Python, such as ../old/.venv/bin/python")
        parser.add_argument("--turns", type=int, default=7, help="how many turns each process takes")
        arguments = parser.parse_args()
        compare(arguments.python, arguments.turns)
