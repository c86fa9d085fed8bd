"""Small fights for the tests of house rules, in both games."""

import yaml

from roundkeeper import Session, load_encounter, validate

_FIGHTERS = {
    "fast-r": {"body": 20, "armor": 2, "skills": {"Melee": 3, "Dodge": 1}, "weapons": ["Mace"]},
    "d6": {
        "attributes": {"Strength": "3D"},
        "armor": "1D",
        "skills": {"Blaster": "4D+2", "Dodge": "3D", "First Aid": "3D"},
        "weapons": ["Blaster Pistol"],
    },
}
GAMES = tuple(_FIGHTERS)
# In both games this hits by 10 and 5 get through: a wound, in D6.
HIT = {
    "fast-r": {"attack": 15, "defense": 7, "damage": [3, 4]},
    "d6": {"attack": [3, 4, 4, 3], "defense": [3, 3], "damage": [4, 3, 3, 3], "armor": [2, 2, 2, 2]},
}


def ruleset(game, rules="{}", **tables):
    """`rules` is the YAML of `house_rules`."""
    declared = {"tags": ["big"], "counters": {"luck": 2, "seen": 0}, "conditions": {"prone": {}, "fled": {"out": True}}}
    return {"extends": game, "house_rules": yaml.safe_load(rules)} | declared | tables


def encounter(game, rules="{}", sheets=None, **tables):
    """Ann and Bo against Orc and Imp. `sheets` changes theirs."""
    sides = {"party": ("Ann", "Bo"), "foes": ("Orc", "Imp")}
    roles = {"Ann": {"role": "pc"}}
    return {
        "ruleset": ruleset(game, rules, **tables),
        "sides": {
            side: {name: _FIGHTERS[game] | roles.get(name, {}) | (sheets or {}).get(name, {}) for name in names}
            for side, names in sides.items()
        },
    }


def start(game, rules="{}", sheets=None, **tables):
    return load_encounter(encounter(game, rules, sheets, **tables)).start(0)


def hit(fight, by="Ann", target="Orc", dice=None, **keys):
    return fight.do("attack", by=by, target=target, force=True, dice=HIT[fight.ruleset.game] | (dice or {}), **keys)


def counts(fight, counter="seen"):
    return {who.name: who.counters[counter] for who in fight.combatants if who.counters[counter]}


def reasons(fight):
    """Why rules did not fire."""
    return [event.reason for event in fight.events if event.type == "rule_considered" and not event.fired]


def findings(game, rules="{}", **tables):
    return [f"{found.severity}: {found.message}" for found in validate(ruleset(game, rules, **tables))]


def session(game, rules="{}", sheets=None, keys=None, **tables):
    """`keys` are those of `Session.start`."""
    return Session.start(load_encounter(encounter(game, rules, sheets, **tables)), seed=1, **keys or {})


def own(text):
    """A sheet's keys, from YAML."""
    return yaml.safe_load(text)
