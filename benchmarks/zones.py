"""What zones add to the time of an attack, moving included, and how that grows with the size of a battle."""

from simulation_speed import fights, times_as_fast

from roundkeeper import load_encounter

ZONES = ["West", "Ditch", "Field", "Wall", "East"]
SHEETS = {
    "fast-r": (
        {"body": 16, "armor": 1, "skills": {"Melee": 4, "Dodge": 3}, "weapons": ["Mace"]},
        {"body": 12, "skills": {"Ranged": 4, "Dodge": 3}, "weapons": ["Laser Pistol"]},
    ),
    "d6": (
        {"skills": {"Melee": "4D", "Parry": "3D"}, "weapons": ["Knife"]},
        {"skills": {"Blaster": "4D", "Dodge": "3D"}, "weapons": ["Blaster Pistol"]},
    ),
}


def battle(game, size, zones=()):
    """Three in four fight hand to hand, and the rest shoot."""
    melee, ranged = SHEETS[game]
    sides = {
        side: {side: melee | {"count": size - size // 4}, f"{side} shot": ranged | {"count": size // 4}}
        for side in ("red", "blue")
    }
    return load_encounter({"ruleset": game, "sides": sides} | ({"zones": zones} if zones else {}))


if __name__ == "__main__":
    for game in SHEETS:
        for zones in (ZONES[::2], ZONES):
            ratio = times_as_fast(fights(battle(game, 4), 25), fights(battle(game, 4, zones), 25), turns=13)
            print(f"{game}: in 4 against 4 on {len(zones)} zones, an attack takes {ratio:.2f} times that without")
        ratio = times_as_fast(fights(battle(game, 20, ZONES), 10), fights(battle(game, 200, ZONES), 1), turns=5)
        print(f"{game}: on 5 zones, an attack in 200 against 200 takes {ratio:.2f} times that in 20 against 20")
