"""What branches, counts and loops cost in a simulation, and how soon a runaway loop is stopped."""

import time

from simulation_speed import SKIRMISH, fights, times_as_fast

from roundkeeper import RoundkeeperError, load_encounter

# Each is a trigger, and one that does the same without that part of the language. Neither changes the fight.
PAIRS = {
    "`if` and `else`, against two triggers": (
        {"when": "attack_roll", "then": {"if": "round > 2", "then": {"add": 0}, "else": {"add": "0 * round"}}},
        [
            {"when": "attack_roll", "if": "round > 2", "then": {"add": 0}},
            {"when": "attack_roll", "if": "round <= 2", "then": {"add": "0 * round"}},
        ],
    ),
    "`count(allies)`, against `allies_standing`": (
        {"when": "attack_roll", "then": {"add": "0 * count(allies)"}},
        {"when": "attack_roll", "then": {"add": "0 * self.allies_standing"}},
    ),
    "`for_each: foes`, against `who: foes`": (
        {"when": "turn_end", "then": {"for_each": "foes", "then": {"gain": "marks", "who": "each"}}},
        {"when": "turn_end", "then": {"gain": "marks", "who": "foes"}},
    ),
}


def skirmish(rule):
    return load_encounter(SKIRMISH, rules=[{"counters": {"marks": 0}, "house_rules": {"Rule": rule}}])


def seconds_to_stop_a_runaway():
    effect = {"gain": "marks"}
    for _ in range(12):
        effect = {"for_each": "everyone", "then": effect}
    fight, started = skirmish({"when": "round_start", "then": effect}).start(1), time.process_time()
    try:
        fight.do("start_round")
    except RoundkeeperError as error:
        assert "past the limit" in error.message
        return time.process_time() - started
    raise AssertionError("the loops were not stopped")


if __name__ == "__main__":
    for name, (new, old) in PAIRS.items():
        ratio = times_as_fast(fights(skirmish(old), 100), fights(skirmish(new), 100), turns=11)
        print(f"{name}: a skirmish takes {ratio:.2f} times as long", flush=True)
    print(f"twelve loops, one within another: stopped in {seconds_to_stop_a_runaway():.2f} s")
