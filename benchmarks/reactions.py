"""With one bodyguard a side, how much longer an attack takes in a large battle than in a small one."""

from simulation_speed import fights, times_as_fast

from roundkeeper import load_encounter

SOLDIER = {"body": 16, "armor": 1, "skills": {"Melee": 4, "Dodge": 3}, "weapons": ["Mace"]}
INTERPOSE = {"when": "targeted", "watch": "allies", "once_per": "round", "then": {"redirect": "self"}}
GUARDS = {
    "a house rule": (["fast-r/bodyguard"], {"tags": ["bodyguard"]}),
    "a trait": ([], {"traits": {"Interpose": INTERPOSE}}),
}


def battle(size, rules, guard):
    sides = {
        side: {side: SOLDIER | {"count": size - 1}, f"{side} guard": SOLDIER | {"body": 500} | guard}
        for side in ("red", "blue")
    }
    return load_encounter({"ruleset": "fast-r", "sides": sides}, rules=rules)


if __name__ == "__main__":
    for name, (rules, guard) in GUARDS.items():
        small, large = fights(battle(20, rules, guard), 20), fights(battle(200, rules, guard), 3)
        ratio = times_as_fast(small, large, turns=11)
        print(f"a bodyguard by {name}: an attack in 200 against 200 takes {ratio:.2f} times that in 20 against 20")
