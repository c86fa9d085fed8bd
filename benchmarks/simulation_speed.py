"""Attacks a second on one core, as a share of the bare loop's: in both games, with house rules, and in a large battle.

A machine's speed drifts, so the sides of a ratio are timed in short turns, and the median of the turns' ratios counts.
With `--both`, it installs the checkout compiled in a temporary folder, and measures that build too.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bare_loop import bare_loop

from roundkeeper import load_encounter, simulate
from roundkeeper.common.build import build_name

CHECKOUT = Path(__file__).parent.parent
SKIRMISH = CHECKOUT / "benchmarks" / "encounters" / "skirmish.yaml"
CANTINA = "encounters/cantina"
TEN_RULES = [
    f"fast-r/{name}"
    for name in (
        "critical-hits",
        "fumbles",
        "wound-penalties",
        "escalation",
        "piercing",
        "bleeding",
        "morale",
        "ganging-up",
        "massive-damage",
        "minimum-damage",
    )
]
# Each with its further rules, and the fights in one turn. With fewer, working out the figures would count.
WORKS = {
    "skirmish": (SKIRMISH, [], 400),
    "ten rules": (SKIRMISH, TEN_RULES, 250),
    "cantina": (CANTINA, [], 150),
    "cantina, wild die": (CANTINA, [{"options": {"wild_die": True}}], 150),
}
TURNS = 21


def bare():
    return bare_loop([(22, 2, 5, 3, 8)] * 3, [(16, 1, 4, 3, 6)] * 4, 4_000)[1]


def fights(encounter, number):
    return lambda: simulate(encounter, number, seed=1).attacks


def battle(size, target):
    sheet = {"count": size, "body": 16, "armor": 1, "skills": {"Melee": 4, "Dodge": 3}, "weapons": ["Mace"]}
    sheet["tactics"] = {"target": target}
    return load_encounter({"ruleset": "fast-r", "sides": {"red": {"Red": sheet}, "blue": {"Blue": sheet}}})


def rate(work):
    """The work gives the number of attacks that it made."""
    started = time.process_time()
    return work() / (time.process_time() - started)


def times_as_fast(first, second, turns=TURNS):
    return median(rate(first) / rate(second) for _ in range(turns))


def measure():
    print(f"{build_name()}, Python {sys.version.split()[0]}, load {os.getloadavg()[0]:.1f}")
    for name, (encounter, rules, number) in WORKS.items():
        work = fights(load_encounter(encounter, rules=rules), number)
        rates = [(rate(bare), rate(work)) for _ in range(TURNS)]
        share, attacks = median(theirs / ours for theirs, ours in rates), median(ours for _, ours in rates)
        a_second = f"{attacks:,.0f} attacks or {attacks * number / work():,.0f} fights a second"
        print(f"  {name}: 1/{share:.1f} of the bare loop, {a_second}", flush=True)
    for target, number in (("random", 3), ("weakest", 1)):
        small, large = fights(battle(20, target), 10 * number), fights(battle(200, target), number)
        ratio = times_as_fast(small, large, turns=7)
        print(
            f"  200 against 200, target {target}: an attack takes {ratio:.2f} times that of 20 against 20", flush=True
        )


def measure_compiled():
    with tempfile.TemporaryDirectory() as folder:
        # pip builds where the source is, so it gets a copy.
        source, installed = Path(folder, "source"), Path(folder, "installed")
        shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".*", "build", "tests"))
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", installed, source]
        subprocess.run(install, env=os.environ | {"ROUNDKEEPER_COMPILE": "1"}, check=True)
        subprocess.run([sys.executable, __file__], env=os.environ | {"PYTHONPATH": str(installed)}, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--both", action="store_true", help="compile the checkout, and measure that too")
    both = parser.parse_args().both
    measure()
    if both:
        measure_compiled()
