"""Ann against an Orc, on a line of four zones unless a test says otherwise."""

from roundkeeper import load_encounter

FIGHTER = {"body": 30, "skills": {"Melee": 4}, "weapons": ["Mace"]}
ARCHER = {"body": 30, "skills": {"Melee": 4, "Ranged": 4}, "weapons": ["Laser Pistol"]}
BRAWLER = {"skills": {"Melee": "4D"}, "weapons": ["Knife"]}
GRENADIER = {"skills": {"Grenade": "5D", "Blaster": "5D"}, "weapons": ["Grenade", "Blaster Pistol"]}
DIAMOND = {"Near": {"joins": ["Left", "Right"]}, "Left": {}, "Right": {}, "Far": {"joins": ["Left", "Right"]}}


def encounter(rules=None, game="fast-r", zones=("A", "B", "C", "D"), Ann=None, Orc=None, **keys):
    usual = FIGHTER if game == "fast-r" else BRAWLER
    sides = {"party": {"Ann": usual | {"role": "pc"} | (Ann or {})}, "foes": {"Orc": usual | (Orc or {})}}
    ground = {"zones": zones if isinstance(zones, dict) else list(zones)} if zones else {}
    return {"ruleset": {"extends": game, **(rules or {})}, **ground, "sides": sides, **keys}


def start(*args, seed=1, **keys):
    return load_encounter(encounter(*args, **keys)).start(seed)


def zones_of(fight):
    return {each.name: each.zone.name for each in fight}
