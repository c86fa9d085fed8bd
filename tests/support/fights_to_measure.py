"""Encounters and rules whose figures are known."""


def _sheet(body, armor, melee, weapon, **more):
    return {"body": body, "armor": armor, "skills": {"Melee": melee, "Dodge": 3}, "weapons": [weapon], **more}


# Worked out exactly: the party wins 65.00%, the foes 26.04%, both fall 8.95%, in 4.766 rounds.
DUEL = {
    "ruleset": "fast-r",
    "sides": {"party": {"Ayla": _sheet(22, 2, 6, "Longsword", role="pc")}, "foes": {"Orc": _sheet(26, 1, 4, "Mace")}},
}
# By benchmarks/bare_loop.py, the party wins 54.9%, and 41.2% with THIN_ARMOR.
SKIRMISH = {
    "ruleset": "fast-r",
    "sides": {
        "party": {"Hero": _sheet(22, 2, 5, "Longsword", role="pc", count=3, tactics={"target": "first"})},
        "foes": {"Goblin": _sheet(16, 1, 4, "Mace", count=4, tactics={"target": "first"})},
    },
}


def one_shot(damage="1d100", body=50):
    """One blow that cannot miss, so the party wins just as often as its damage comes to the Dummy's Body."""
    bow = {"name": "Bow", "damage": damage, "skill": "Ranged"}
    archer = {"role": "pc", "body": 9, "skills": {"Ranged": 30}, "weapons": [bow]}
    sides = {"party": {"Archer": archer}, "foes": {"Dummy": {"body": body}}}
    return {"ruleset": "fast-r", "max_rounds": 1, "sides": sides}


def rule(name, **trigger):
    return {"house_rules": {name: {key.removesuffix("_"): value for key, value in trigger.items()}}}


THIN_ARMOR = {"name": "Thin armor"} | rule("Thin armor", when="armor", if_="self.role is pc", then={"add": -1})
DEAD_RULE = rule("Late rally", when="attack_roll", if_="round > 99", then={"add": 1})

# The hero wins by going for the archer first. PARTY stands for the party's sheets.
HERO = "{Hero: {role: pc, hp: 7, weapons: [Sword], tactics: {target: first}}}"
WALL_AND_ARCHER = """\
ruleset:
  game: {roll: 1d6, against: 2, health: [hp]}
  counters: {hp: 4}
  weapons: {Sword: {damage: 2, skill: Melee}, Bow: {damage: 3, skill: Melee}}
sides:
  party: PARTY
  foes:
    Wall: {hp: 8}  # It only stands there.
    Archer: {hp: 2, weapons: [Bow]}
"""
