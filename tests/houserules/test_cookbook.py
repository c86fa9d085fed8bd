"""The shipped house rules, and the worked examples of the language."""

from itertools import product
from pathlib import Path

import pytest

from roundkeeper import Session, load_encounter
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.state.core import engine_of
from roundkeeper.files.loading import load_setup

ROOT = Path(__file__).parents[2]
SHIPPED = {game: sorted((ROOT / "rulesets" / game).glob("*.yaml")) for game in ("fast-r", "d6")}
WORKED = [*SHIPPED["fast-r"], *SHIPPED["d6"], *sorted((ROOT / "tests/data/house").glob("*.yaml"))]
# Enough of everything for each rule to have its turn.
CROWDS = {
    "fast-r": {
        "party": {
            "Hero": {
                "count": 4,
                "role": "pc",
                "body": 30,
                "armor": "Chain",
                "fate_points": 5,
                "skills": {"Melee": 6, "Parry": 6},
                "weapons": ["Longsword"],
                "counters": {"potions": 1, "shields": 1},
            },
            "Mage": {"role": "pc", "body": 30, "skills": {"Magic": 6}, "weapons": ["Burning Hands"]},
        },
        "foes": {
            "Troll": {"body": 50, "skills": {"Melee": 9}, "weapons": ["Mace"], "tags": ["regenerating", "flammable"]},
            "Imp": {
                "count": 3,
                "body": 9,
                "skills": {"Melee": 6},
                "weapons": ["Mace"],
                "tags": ["minion", "fireproof"],
            },
            "Archer": {
                "count": 3,
                "body": 30,
                "skills": {"Ranged": 9},
                "weapons": ["Crossbow"],
                "counters": {"ammo": 2},
            },
        },
    },
    "d6": {
        side: {
            name: {
                "count": 3,
                "role": "pc",
                "fate_points": 1,
                "attributes": {"Strength": "4D"},
                "skills": {"Blaster": "6D", "Melee": "6D", "Dodge": "5D"},
                "weapons": [weapon],
                "counters": {"character points": 3},
                "tactics": {"actions": 4},
            }
        }
        for side, name, weapon in (("party", "Rebel", "Blaster Pistol"), ("foes", "Thug", "Knife"))
    }
    | {
        "watch": {
            "Officer": {"like": "Veteran Trooper", "count": 3, "conditions": ["on stun"]},
            "Sleeper": {"conditions": ["knocked out"]},
        }
    },
}
HERO = CROWDS["fast-r"]["party"]["Hero"] | {"count": 1}
CROWDS["fast-r"]["party"] |= {
    "Guard": HERO | {"tags": ["bodyguard", "defender", "two weapons"], "conditions": ["advantaged", "hasted"]},
    "Brute": HERO | {"weapons": ["Maul"], "luck": 3, "conditions": ["disadvantaged", "slowed", "poisoned"], "help": 1},
    "Miner": HERO | {"weapons": ["War Pick"], "calls": 1, "conditions": ["grappled", "hexed", "concentrating"]},
    "Caster": HERO | {"skills": {"Magic": 6}, "weapons": ["Flare"], "temporary body": 5},
    "Rogue": HERO
    | {"skills": {"Melee": 6, "Stealth": 9}, "tags": ["barbarian"], "conditions": ["evading", "hurt in the arm"]},
    "Wizard": HERO | {"sleep spells": 1, "first slots": 2, "second slots": 1},
}
CROWDS["fast-r"]["foes"] |= {
    "Drake": CROWDS["fast-r"]["foes"]["Troll"] | {"tags": ["boss", "breather"], "breath": 1, "legend": 1, "body": 20},
    **{name: {"like": name} for name in ("Dragon", "Cave Troll", "Ghoul", "Necromancer", "Dire Wolf", "Sentinel")},
}
CROWDS["d6"]["watch"]["Walker"] = {"like": "Veteran Trooper", "values": {"scale": 1}, "supporters": 4}
CROWDS["d6"]["watch"]["Knight"] = {"skills": {"Lightsaber": "9D"}, "weapons": ["Lightsaber"]}
CROWDS["d6"]["watch"]["Sniper"] = {
    "like": "Veteran Trooper",
    "tactics": {"plan": [{"do": "take aim", "if": "round < 2"}]},
}
CROWDS["d6"]["party"]["Gunner"] = {"count": 2, "skills": {"Blaster": "8D", "Dodge": "9D"}, "weapons": ["Repeater"]}
# What only a player would choose to do or be refused. The worked examples show these.
NOT_AUTOMATIC = {
    "assist",
    "disengage",
    "escape",
    "grapple",
    "hex",
    "overwatch",
    "support",
    "ward",
    "Held fast",
    "Empty quiver",
    "Slept off",
    "Spell slots",
}
# A smaller fight, for the rules that need a map.
WALL = HERO | {"count": 2, "body": 90, "tags": ["shield bearer"], "tactics": {"position": "hold"}}
ARCHER = {"body": 60, "skills": {"Ranged": 6}, "weapons": ["Laser Pistol"]}
ON_A_MAP = {
    "ruleset": "fast-r",
    "zones": {"Tower": {"tags": ["high ground", "cover"]}, "Arch": {}, "Ditch": {"tags": ["dangerous"]}, "Field": {}},
    "at": {"Wall": "Arch", "Scout": "Arch"},
    "sides": {
        "party": {"Wall": WALL, "Lookout": ARCHER | {"conditions": ["watching"], "speed": 0}},
        "foes": {
            "Runner": ARCHER | {"tactics": {"position": "Tower"}},
            "Scout": ARCHER | {"tactics": {"position": "away"}},
        },
    },
    "max_rounds": 5,
}
ZONE_RULES = [
    "cover",
    "dangerous-ground",
    "firing-into-melee",
    "high-ground",
    "knockback",
    "opportunity-attacks",
    "overwatch",
    "shield-wall",
]
# Tactics never attack someone who is out.
SCRIPTS = {"fast-r": [], "d6": [{"do": "attack", "by": "Rebel 1", "target": "Sleeper", "force": True}]}


def test_each_has_worked_examples():
    """pytest collects those as tests of their own."""
    assert [path.name for path in WORKED if "\nexamples:" not in path.read_text(encoding="utf-8")] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", SHIPPED)
def test_all_the_rules_stack_and_each_fires_alike_with_and_without_a_log(game):
    encounter = {"ruleset": game, "sides": CROWDS[game], "script": SCRIPTS[game], "max_rounds": 15}
    crowd = load_setup(encounter, rules=SHIPPED[game])
    fired, logs = set(), ""
    setups = [crowd, *([load_setup(ON_A_MAP, rules=SHIPPED[game])] if game == "fast-r" else [])]
    for setup, seed in product(setups, range(4)):
        told, quiet = setup.fight_out(seed, logged=True), setup.fight_out(seed, logged=False)
        assert (snapshot.capture(told), told.fired) == (snapshot.capture(quiet), quiet.fired)
        fired |= set(told.fired)
        logs += told.fight.log()
    assert set(crowd.rules.house_rules) - fired <= NOT_AUTOMATIC
    assert {action for action in crowd.rules.entry["actions"].value if f": {action}." not in logs} <= NOT_AUTOMATIC


@pytest.mark.slow
@pytest.mark.parametrize("game", SHIPPED)
def test_under_all_the_rules_a_saved_game_resumes_and_replays_to_the_same_state(game, tmp_path):
    encounter = load_encounter({"ruleset": game, "sides": CROWDS[game]}, rules=SHIPPED[game])
    with Session.start(encounter, seed=3, save=tmp_path / "game.yaml") as table:
        for line in ("auto all", "end", "auto all"):
            table.line(line)
            while table.question:
                table.answer("y")
        state = snapshot.capture(engine_of(table.fight)).data
    with Session.open(tmp_path / "game.yaml") as table:
        assert snapshot.capture(engine_of(table.fight)).data == state
        table.undo(), table.undo(), table.redo(), table.redo()
        assert snapshot.capture(engine_of(table.fight)).data == state


def test_the_rules_for_zones_give_one_result_in_either_order():
    orders = [load_setup(ON_A_MAP, rules=[f"fast-r/{name}" for name in ZONE_RULES[::step]]) for step in (1, -1)]
    for seed in range(10):
        first, second = (setup.fight_out(seed, logged=False) for setup in orders)
        assert (snapshot.capture(first).data, first.fired) == (snapshot.capture(second).data, second.fired)


def test_the_rules_for_zones_change_nothing_without_them():
    plain, ruled = (
        load_setup("encounters/ambush", rules=[f"fast-r/{name}" for name in names]) for names in ([], ZONE_RULES)
    )
    for seed in range(3):
        assert plain.fight_out(seed, logged=True).fight.log() == ruled.fight_out(seed, logged=True).fight.log()


HIT = {"attack": 15, "defense": 2}
FIGHTER = {"role": "pc", "body": 20, "skills": {"Melee": 0, "Magic": 0, "Ranged": 0, "Parry": 0}}


def pair(rules, order, weapon, foe):
    """Ann against Foe under two rules, which must keep their descriptions in either order."""
    sides = {"party": {"Ann": FIGHTER | {"weapons": [weapon]}}, "foes": {"Foe": FIGHTER | foe}}
    ruleset = {"extends": [f"fast-r/{name}" for name in rules[::order]]}
    return load_encounter({"ruleset": ruleset, "sides": sides}).start(1)


def hit(fight, damage, expect, **keys):
    fight.do(
        "attack", by="Ann", target="Foe", dice=HIT | {"damage": damage} | keys.pop("dice", {}), expect=expect, **keys
    )


@pytest.mark.parametrize("order", [1, -1])
class TestPairs:
    @pytest.mark.parametrize(("damage", "taken"), [([1, 1], 1), ([1, 2], 1), ([4, 4], 3)])
    def test_a_resisted_hit_still_deals_1(self, order, damage, taken):
        fight = pair(["resistance", "minimum-damage"], order, "Burning Hands", {"armor": 2, "tags": ["fireproof"]})
        hit(fight, damage, {"damage.taken": taken})

    @pytest.mark.parametrize(("rule", "tags"), [("minimum-damage", []), ("minions", ["minion"])])
    def test_a_shield_stops_what_a_rule_lets_past_armor(self, order, rule, tags):
        fight = pair(
            [rule, "splintered-shields"], order, "Mace", {"armor": 5, "tags": tags, "counters": {"shields": 1}}
        )
        hit(fight, [1, 1], {"damage.taken": 0, "Foe.shields": 0}, use=["Splintered shields"])

    def test_a_potion_does_not_save_a_minion(self, order):
        foe = {"role": "minor", "tags": ["minion"], "counters": {"potions": 1}}
        fight = pair(["minions", "potions"], order, "Mace", foe)
        hit(fight, [1, 1], {"damage.taken": 20})
        fight.do("drink", by="Foe")
        fight.do("end_round", expect={"Foe.status": "dead"})

    def test_pierced_armor_is_dented(self, order):
        fight = pair(["armor-wear", "piercing"], order, "Crossbow", {"armor": 1})
        hit(fight, [5, 5], {"armor.total": 0, "Foe.dents": 1})
        hit(fight, [5, 5], {"Foe.dents": 1}, force=True)

    def test_armor_that_rolls_badly_is_dented(self, order):
        fight = pair(["armor-wear", "armor-dice"], order, "Mace", {"armor": 5, "counters": {"dents": 1}})
        hit(fight, [5, 5], {"armor.total": 0, "Foe.dents": 2}, dice={"armor": 1})

    def test_a_20_wakes_someone_who_is_bleeding(self, order):
        fight = pair(["bleeding", "death-saves"], order, "Mace", {"body": 10})
        hit(fight, [5, 5], {"damage.taken": 10})
        fight.do("end_round", expect={"Foe.conditions": ["bleeding"], "Foe.status": "unconscious"})
        fight.do("end_round", dice={"Death saves": 20}, expect={"Foe.status": "active", "Foe.conditions": []})

    def test_an_empty_weapon_fires_no_riposte(self, order):
        fight = pair(["ammunition", "riposte"], order, "Mace", {"weapons": ["Shotgun"], "counters": {"ammo": 0}})
        dice = {"Ann.attack": 2, "Foe.defense": 19, "Ann.defense": 1}
        fight.do("attack", by="Ann", target="Foe", modify={"Foe.attack": 30}, dice=dice, expect={"Ann.pending": 0})
        assert "Out of ammunition" in fight.log()
