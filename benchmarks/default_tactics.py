"""What the default tactics add to a run of 10,000 fights: their trials, made once, and their weighing at every turn."""

import time
from pathlib import Path

from simulation_speed import fights, times_as_fast

from roundkeeper import load_encounter, simulate

FIGHTS = 10_000
FIRST_WEAPON = {"tactics": {"weapon": "first"}}
# The first weapon is the best, so the fights are much the same with the defaults and without.
SHEETS = {
    "fast-r": lambda n: {"body": 18 + n, "skills": {"Melee": 4, "Dodge": 3}, "weapons": ["Longsword", "Dagger"]},
    "d6": lambda n: {"skills": {"Blaster": f"4D+{n}", "Brawling": "2D"}, "weapons": ["Blaster Rifle", "Fists"]},
}


def with_two_weapons(game):
    """Three heroes, each with a sheet of its own, against four foes who share one."""
    party = {f"Hero {n}": SHEETS[game](n) | {"role": "pc"} for n in range(3)}
    return {"ruleset": game, "sides": {"party": party, "foes": {"Foe": SHEETS[game](0) | {"count": 4}}}}


def seconds(loaded, number):
    started = time.process_time()
    simulate(loaded, number, seed=1)
    return time.process_time() - started


if __name__ == "__main__":
    cases = {"the skirmish": Path(__file__).parent / "encounters" / "skirmish.yaml"}
    cases |= {f"two weapons each in {game}": with_two_weapons(game) for game in SHEETS}
    for name, written in cases.items():
        plain, weighed = load_encounter(written, rules=[FIRST_WEAPON]), load_encounter(written)
        seconds(plain, 50)
        trials = max(0, seconds(weighed, 400) - seconds(weighed, 400))
        weighing = times_as_fast(fights(plain, 50), fights(weighed, 50), turns=21) - 1
        share = trials / (seconds(plain, 500) * FIGHTS / 500)
        print(f"{name}: adds {share + weighing:.1%}: {share:.1%} for trials ({trials:.2f} s), {weighing:.1%} to weigh")
