"""What is particular to the files that release 2 stored. test_releases.py opens them all."""

import json
import shutil
from pathlib import Path

import pytest

from roundkeeper import Session, load_encounter

RELEASED = Path(__file__).parent / "data" / "release-2"


def copy_of(name, folder):
    return Path(shutil.copy(RELEASED / f"{name}.yaml", folder))


@pytest.mark.parametrize(
    ("name", "following"), [("fast-r-mid-adventure", "The dragon's seam"), ("d6-mid-adventure", "The bridge")]
)
def test_an_adventure_goes_on(name, following, tmp_path):
    with Session.open(copy_of(name, tmp_path)) as session:
        for line in ("end", "kill foes", "next"):
            session.line(line)
        assert session.view()["name"] == following


def test_givers_and_secrets_still_hold(tmp_path):
    with Session.open(copy_of("fast-r-mid-round", tmp_path)) as session:
        assert not {"Lurker", "rotten"} & set(json.dumps(session.view("players")).replace('"', " ").split())
        assert "hexed" in session.fight["Orc"].conditions
        for line in ("end", "Cora takes 40"):
            session.line(line)
        assert "hexed" not in session.fight["Orc"].conditions


def test_a_rulesets_own_names_keep_their_meaning(cli, tmp_path):
    assert "1 example passed" in cli("test", RELEASED / "own-names.yaml").out
    with Session.open(copy_of("own-names-race", tmp_path)) as session:
        for line in ("end", "Ayla dash", "Orc keep", "gain Ayla gear 2"):
            session.line(line)
        assert session.fight["Ayla"].counters.items() >= {"speed": 0, "zone": 4, "gear": 6}.items()
        assert session.fight["Orc"].counters["gear"] == 3


def test_an_exported_party_fights_on():
    rules = ["fast-r/concentration", "fast-r/summoning", {"conditions": {"shaken": {}}}]
    sides = {"party": str(RELEASED / "party.yaml"), "foes": {"Orc": {"body": 9}}}
    ayla = load_encounter({"ruleset": rules, "sides": sides}).start(1)["Ayla"]
    assert (ayla.state["body"], ayla.state["max_body"], list(ayla.conditions)) == (33, 40, ["shaken"])


def test_sheets_that_were_exported_with_the_monsters_counters_play_as_they_meant():
    sides = {side: str(RELEASED / f"monsters-{side}.yaml") for side in ("party", "foes")}
    encounter = load_encounter({"ruleset": ["fast-r/monsters", "fast-r/summoning", "fast-r/potions"], "sides": sides})
    assert encounter.warnings == []
    table = Session.start(encounter, seed=1)
    held = {"Dragon.breath": 0, "Dragon.tail lashes": 2, "Necromancer.raisings": 2, "Ayla.calls": 1}
    table.do("start_round", dice={"check": 2, "Stoking": 1}, expect=held | {"Ayla.conditions": ["frightened"]})
    table.do("breathe", by="Dragon", target="Ayla", expect={"refused": True})
    table.do("gm", who="Dragon", then=[{"spend": "tail lashes"}, {"reset": "tail lashes"}], expect=held)
    assert not {"breath", "tail lashes", "raisings", "barrier"} & set(
        table.view()["combatants"][0]["sheet"]["counters"]
    )


def test_a_ruleset_that_changes_the_monsters_keeps_the_names_that_they_declared():
    rules = {
        "extends": "fast-r/monsters",
        "conditions": {"numbed": {"description": "Cold to the bone."}},
        "creatures": {"Dragon": {"conditions": ["scorched"]}, "Ghoul": "off", "Necromancer": "off"},
        "house_rules": {"Chill": {"when": "round_start", "if": "self.barrier > 0", "then": {"give": "numbed"}}},
    }
    sides = {"party": {"Ayla": {"role": "pc", "body": 9, "barrier": 1}}, "foes": {"Dragon": {"like": "Dragon"}}}
    fight = load_encounter({"ruleset": rules, "sides": sides}).start(1)
    fight.do("start_round", dice={"check": 1})
    assert (set(fight["Ayla"].conditions), fight["Ayla"].can_act) == ({"numbed", "frightened"}, False)


@pytest.mark.parametrize("key", ["Massive damage", "Orc.Massive damage"])
@pytest.mark.parametrize(("face", "conditions"), [(7, ["stunned"]), (8, [])])
def test_a_script_gives_the_die_of_a_rules_check_under_the_rules_name(key, face, conditions):
    sides = {
        "party": {"Ayla": {"role": "pc", "body": 20, "skills": {"Melee": "Basic"}, "weapons": ["Longsword"]}},
        "foes": {"Orc": {"body": 20, "skills": {"Melee": "Basic", "Endurance": 3}}},
    }
    fight = load_encounter({"ruleset": "fast-r/massive-damage", "sides": sides}).start(1)
    fight.do("attack", by="Ayla", target="Orc", dice={"attack": 15, "defense": 5, "damage": [5, 5]})
    fight.do("end_round", dice={key: face})
    assert list(fight["Orc"].conditions) == conditions
