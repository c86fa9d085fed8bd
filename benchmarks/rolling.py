"""How fast parsed dice roll, against the `d20` package.

`d20` overwrites `lark` with an old copy, so it needs a venv of its own:

    python -m venv ../d20-venv
    ../d20-venv/bin/pip install d20
    python benchmarks/rolling.py ../d20-venv/bin/python
"""

import argparse
import subprocess
import sys
from statistics import median

# Ours, and the same dice as d20 writes them.
FORMULAS = {"2d8!": "2d8e8", "1d20+6": "1d20+6", "4d6kh3": "4d6kh3"}
OURS = "from roundkeeper import Dice; dice = Dice({!r})", "dice.roll().total"
THEIRS = "import d20; roll = d20.roll; tree = d20.parse({!r})", "roll(tree).total"
TURNS = 5
TIMER = """
import sys, time, timeit
setup, statement = sys.argv[1:]
print(min(timeit.repeat(statement, setup, time.process_time, repeat=10, number=2000)) / 2000)
"""


def seconds_a_roll(python, program, formula):
    setup, statement = program
    return float(subprocess.check_output([python, "-c", TIMER, setup.format(formula), statement]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="the Python of a venv that has d20")
    their_python = parser.parse_args().python
    for ours, theirs in FORMULAS.items():
        # In turns, so that a busy moment slows both.
        turns = [
            (seconds_a_roll(sys.executable, OURS, ours), seconds_a_roll(their_python, THEIRS, theirs))
            for _ in range(TURNS)
        ]
        our_time, their_time = map(median, zip(*turns, strict=True))
        print(f"{ours:8}{our_time * 1e6:5.2f} us, d20 {their_time * 1e6:5.2f} us: {their_time / our_time:.1f} times")


if __name__ == "__main__":
    main()
