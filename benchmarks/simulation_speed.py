"""Attacks a second on one core: against the bare loop, with ten house rules, and in a large battle.

The sides of each ratio are timed in alternation and the best time of each counts, since other work only adds time.
"""

import time
from pathlib import Path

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
REPEATS = 15


def bare():
    return bare_loop([(22, 2, 5, 3, 8)] * 3, [(16, 1, 4, 3, 6)] * 4, 3_000)[1]


def fights(encounter, number):
    return lambda: simulate(encounter, number, seed=1).attacks


def battle(size, target):
    sheet = {"count": size, "body": 16, "armor": 1, "skills": {"Melee": 4, "Dodge": 3}, "weapons": ["Mace"]}
    sheet["tactics"] = {"target": target}
    return load_encounter({"ruleset": "fast-r", "sides": {"red": {"Red": sheet}, "blue": {"Blue": sheet}}})


def rates(*works):
    """Each work gives the number of attacks that it made."""
    best = [0.0] * len(works)
    for _ in range(REPEATS):
        for index, work in enumerate(works):
            started = time.process_time()
            attacks = work()
            best[index] = max(best[index], attacks / (time.process_time() - started))
    return best


if __name__ == "__main__":
    with_rules = load_encounter(SKIRMISH, rules=TEN_RULES)
    loop, plain, ruled = rates(bare, fights(load_encounter(SKIRMISH), 200), fights(with_rules, 100))
    print(f"bare loop:      {loop:9,.0f} attacks/s")
    print(f"skirmish:       {plain:9,.0f} attacks/s, 1/{loop / plain:.1f} of the bare loop")
    print(f"with ten rules: {ruled:9,.0f} attacks/s, 1/{loop / ruled:.1f} of it, {ruled / plain:.2f} of the skirmish")
    for target, number in (("random", 3), ("weakest", 1)):
        small, large = rates(fights(battle(20, target), 10 * number), fights(battle(200, target), number))
        print(f"200 against 200, target {target}: an attack takes {small / large:.2f} times that of 20 against 20")
