"""What `weapon: best` adds to a run of 10,000 fights: its trials, made once, and its choosing at every turn."""

import time

from simulation_speed import fights, times_as_fast

from roundkeeper import load_encounter, simulate

FIGHTS = 10_000
BEST = {"tactics": {"weapon": "best"}}
# The first weapon is the best, so the fights are the same with the tactic and without.
GAMES = {
    "fast-r": lambda n: {"body": 18 + n, "skills": {"Melee": 4, "Dodge": 3}, "weapons": ["Longsword", "Dagger"]},
    "d6": lambda n: {"skills": {"Blaster": f"4D+{n}", "Brawling": "2D"}, "weapons": ["Blaster Rifle", "Fists"]},
}


def encounter(game, rules):
    """Three heroes, each with a sheet of its own, against four foes who share one."""
    party = {f"Hero {n}": GAMES[game](n) | {"role": "pc"} for n in range(3)}
    sides = {"party": party, "foes": {"Foe": GAMES[game](0) | {"count": 4}}}
    return load_encounter({"ruleset": game, "sides": sides}, rules=rules)


def seconds(loaded, number):
    started = time.process_time()
    simulate(loaded, number, seed=1)
    return time.process_time() - started


if __name__ == "__main__":
    for game in GAMES:
        usual, best = encounter(game, []), encounter(game, [BEST])
        seconds(usual, 100)
        trials = seconds(best, 100) - seconds(best, 100)
        choosing = times_as_fast(fights(usual, 50), fights(best, 50), turns=21) - 1
        share = trials / (seconds(usual, 1_000) * FIGHTS / 1_000)
        print(f"{game}: adds {share + choosing:.1%}: {share:.1%} for trials ({trials:.2f} s), {choosing:.1%} to choose")
