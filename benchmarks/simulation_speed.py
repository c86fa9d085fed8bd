"""Attacks a second on one core: against the bare loop, with ten house rules, and in a large battle.

A machine's speed drifts, so the sides of a ratio are timed in short turns, and the median of the turns' ratios counts.
"""

import time
from pathlib import Path
from statistics import median

from bare_loop import bare_loop

from roundkeeper import load_encounter, simulate

SKIRMISH = Path(__file__).parent / "encounters" / "skirmish.yaml"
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
TURNS = 41


def bare():
    return bare_loop([(22, 2, 5, 3, 8)] * 3, [(16, 1, 4, 3, 6)] * 4, 1_500)[1]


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


if __name__ == "__main__":
    plain, ruled = fights(load_encounter(SKIRMISH), 100), fights(load_encounter(SKIRMISH, rules=TEN_RULES), 60)
    print(f"skirmish: 1/{times_as_fast(bare, plain):.1f} of the bare loop, {rate(plain):,.0f} attacks a second")
    print(f"ten rules: 1/{times_as_fast(bare, ruled):.1f} of it, {times_as_fast(ruled, plain):.2f} of the skirmish")
    for target, number in (("random", 3), ("weakest", 1)):
        small, large = fights(battle(20, target), 10 * number), fights(battle(200, target), number)
        ratio = times_as_fast(small, large, turns=7)
        print(f"200 against 200, target {target}: an attack takes {ratio:.2f} times that of 20 against 20")
