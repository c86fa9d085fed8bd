"""How near `coach` comes to an exhaustive search, and how many fights it takes. Name a part: near, growth or ambush."""

import sys
import time
from itertools import product
from pathlib import Path

from roundkeeper import coach, load_encounter
from roundkeeper.analysis.coaching.changes import assignment_of, open_changes
from roundkeeper.analysis.coaching.coach import coaching_details
from roundkeeper.analysis.coaching.referee import score_batch
from roundkeeper.analysis.coaching.sheets import read_with
from roundkeeper.engine.encounter import setup_of

AMBUSH = Path(__file__).parents[1] / "tests" / "data" / "tactics" / "ambush.yaml"
GAME = {"game": {"roll": "1d6", "against": 3, "health": ["hp"]}, "counters": {"hp": 5}}


def fighter(hp, damage, **more):
    return {"hp": hp, "weapons": [{"name": "Blade", "damage": damage, "skill": "Melee"}], **more}


def encounter(party, foes):
    heroes = {name: sheet | {"role": "pc"} for name, sheet in party.items()}
    return load_encounter({"ruleset": GAME, "sides": {"party": heroes, "foes": foes}})


def wins(setup, assignment, seeds):
    return sum(winner == "party" for winner, _ in score_batch(setup, assignment, "party", seeds)) / len(seeds)


def every_assignment(setup):
    topics = {}
    for change in (change for own in open_changes(setup, "party").alone for change in own):
        key, option = change.options[0]
        topics.setdefault((key, option.topic), []).append(change)
    return list(dict.fromkeys(assignment_of(setup, changes) for changes in product(*topics.values())))


def near():
    """Every combination gets 400 fights, and the best four 2,000 more. Both answers then meet 4,000 fresh ones."""
    wild = {"when": "damage_roll", "optional": True, "then": [{"add": 2}, {"damage": 1, "who": "self"}]}
    foes = {"Brute": fighter(7, "1d4"), "Imp": fighter(3, "1d3")}
    small = {
        "Two heroes' targets": encounter({"Axe": fighter(5, "1d8"), "Dirk": fighter(4, "1d3")}, foes),
        "A target and an optional rule": encounter({"Axe": fighter(12, "1d6", traits={"Wild": wild})}, foes),
    }
    for name, each in small.items():
        setup, fresh = setup_of(each), range(10_000, 14_000)
        ranked = sorted(every_assignment(setup), key=lambda tactics: -wins(setup, tactics, range(400)))
        best = max(ranked[:4], key=lambda tactics: wins(setup, tactics, range(400, 2400)))
        found = coach(each, "party", seed=1)
        ours = wins(read_with(setup, coaching_details(found).changed), (), fresh)
        print(
            f"{name}: {found.as_written['party'].value:.1%} as written, {ours:.1%} coached in {found.fights:,} fights, "
            f"{wins(setup, best, fresh):.1%} for the best of all {len(ranked)} combinations"
        )


def growth():
    """Each hero has been told to use the worse of two weapons, and has a foe of their own strength to meet."""
    weapons = [{"name": name, "damage": damage, "skill": "Melee"} for name, damage in (("Pin", 2), ("Axe", "1d8"))]
    for sheets in (1, 2, 4):
        party = {f"Hero{'I' * at}": {"weapons": weapons, "tactics": {"weapon": "Pin"}} for at in range(sheets)}
        found = coach(encounter(party, {"Orc": fighter(5, "1d8", count=sheets)}), "party", seed=1)
        mended = sum(each["weapon"] != "Pin" for each in found.tactics["party"].values())
        print(f"{sheets} sheets: {found.fights:,} fights, {found.fights // sheets:,} for each; {mended} were mended")


def ambush():
    found = coach(load_encounter(AMBUSH), "raiders", seed=1)
    print(f"The ambush: {found.fights:,} fights.", *found.findings)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["near"]:
        started = time.process_time()
        {"near": near, "growth": growth, "ambush": ambush}[part]()
        print(f"  {time.process_time() - started:.0f} s of CPU")
