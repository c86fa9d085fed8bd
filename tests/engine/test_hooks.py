"""Every hook, tried through its own example in docs/hooks.md."""

import inspect
import re
from pathlib import Path

import pytest
import yaml

from roundkeeper import Refused, RoundkeeperError, Session, load_encounter, load_ruleset
from roundkeeper.engine.hooks.manager import SPECS
from roundkeeper.session import Preferences
from roundkeeper.session.screens.secrets import Knowledge
from roundkeeper.testing import duel, strike

PAGE = (Path(__file__).parents[2] / "docs/hooks.md").read_text(encoding="utf-8")
SECTIONS = {text.partition("(")[0]: text for text in PAGE.split("\n### `")[1:]}
AYLA = {"role": "pc", "body": 20, "max_body": 30, "skills": {"Melee": 6}, "weapons": ["Longsword"]}
ORC = {"body": 20, "skills": {"Melee": 2, "Dodge": 2}, "weapons": ["Mace"]}
RULES = {"extends": "fast-r", "tags": ["hasted", "spiked", "blessed", "boss", "illusion", "versatile", "inscrutable"]}
A_BLOW_OF_SEVEN = {"attack": 10, "defense": 10, "damage": [3, 4]}


def code_blocks(text):
    return re.findall(r"```python\n(.*?)```", text, re.DOTALL)


@pytest.fixture
def example(request, write):
    """The page's example for the hook that the test is named after, as a one-file plugin."""
    hook = request.node.name.removeprefix("test_hook_")
    return write("example.py", code_blocks(PAGE)[0] + code_blocks(SECTIONS[hook])[0])


@pytest.fixture
def fight_with(example):
    def start(ayla=None, orc=None, **others):
        return duel(RULES, plugins=[example], Ayla=AYLA | (ayla or {}), Orc=ORC | (orc or {}), **others)

    return start


@pytest.fixture
def play(example, cli, write):
    def type_line(line):
        sides = {"party": {"Ayla": AYLA}, "foes": {"Orc": ORC}}
        write("fight.yaml", yaml.safe_dump({"ruleset": RULES, "sides": sides}, sort_keys=False))
        return cli("play", "fight.yaml", "--plugin", example, input=f"{line}\n").out

    return type_line


@pytest.mark.parametrize("hook", SPECS)
def test_every_hook_has_its_signature_an_example_and_a_test(hook):
    arguments = ", ".join(inspect.signature(SPECS[hook]).parameters)
    assert SECTIONS[hook].startswith(f"{hook}({arguments})`")
    assert ("*First result*" in SECTIONS[hook]) == SPECS[hook].roundkeeper_spec["firstresult"]
    assert f"@hookimpl\ndef {hook}(" in code_blocks(SECTIONS[hook])[0]
    assert f"test_hook_{hook}" in globals()


def test_the_page_has_no_other_hooks():
    assert set(SECTIONS) == set(SPECS)


def test_the_wrapper_on_the_page(write):
    plugin = write("ghosts.py", "".join(code_blocks(PAGE)[:2]))
    fight = duel(RULES | {"tags": ["ghost"]}, plugins=[plugin], Ayla=AYLA, Orc=ORC | {"tags": ["ghost"]})
    assert not strike(fight, "Ayla", "Orc", attack=20, defense=1).hit
    assert strike(fight, "Orc", "Ayla", attack=20, defense=1).hit


def test_hook_declare(fight_with):
    fight_with().do("shout", by="Orc", expect={"Orc.fury": 2, "Ayla.fury": 0, "Orc.weapons": 1})


def test_hook_read_ruleset(fight_with, example):
    assert fight_with(ayla={"skills": {"Melee": "legend"}})["Ayla"].sheet.skills["Melee"] == 15
    [warning] = load_ruleset("fast-r", {"options": {"surge_cost": 0}}, plugins=[example]).warnings
    assert "without end" in warning.message


def test_hook_arrives(fight_with):
    fight = fight_with(orc={"arrives": 1})
    fight.do("start_round")
    assert "A horn sounds for Orc." in fight.log()


def test_hook_side_result(fight_with):
    fight = fight_with(orc={"count": 2, "tags": ["boss"]})
    fight.do("start_round")
    fight.do("gm", who="Orc 1", then={"status": "dead"})
    assert fight.winner is None
    fight.do("end_round")
    assert fight.winner == fight["Ayla"].side


def test_hook_read_sheet(fight_with):
    fight = fight_with(orc={"count": 2})
    fight["Orc 1"].state["kills"].append("Ayla")
    assert fight["Orc 2"].state["kills"] == []
    with pytest.raises(RoundkeeperError, match="needs a weapon"):
        fight_with(ayla={"weapons": []})


def test_hook_write_sheet(play):
    play("export party heroes.yaml")
    written = yaml.safe_load(Path("heroes.yaml").read_text(encoding="utf-8"))["Ayla"]
    assert (written["fate_points"], written["body"]) == (1, 20)


def test_hook_import_sheets(example, cli, write):
    result = cli("import", write("foes.txt", "Orc: 12\nsmells bad\n"), "--rules", "fast-r", "--plugin", example)
    assert yaml.safe_load(result.out) == {"Orc": {"body": 12}}
    assert "foes.txt:2:1: warning: left out: smells bad" in result.err


def test_hook_round_start(fight_with):
    fight = fight_with()
    fight.do("end_round", expect={"Orc.body": 20})
    fight.do("start_round", expect={"Orc.body": 17, "Ayla.body": 17})


def test_hook_round_end(fight_with):
    fight = fight_with(orc={"max_body": 30})
    strike(fight, "Ayla", "Orc", **A_BLOW_OF_SEVEN)
    fight.do("end_round", expect={"Ayla.body": 22, "Orc.body": 13})


def test_hook_turn_start(fight_with):
    fight = fight_with()
    fight.do("move", by="Orc")
    fight.do("pass", by="Ayla")
    assert [each.state.get("turns") for each in fight.combatants] == [1, None]


def test_hook_turn_end(fight_with):
    fight = fight_with(ayla={"tags": ["hasted"]})
    fight.do("pass", by="Ayla")
    fight.do("pass", by="Ayla")
    with pytest.raises(Refused):
        fight.do("pass", by="Ayla")


def test_hook_action(fight_with):
    fight = fight_with()
    with pytest.raises(Refused, match="the truce holds"):
        strike(fight, "Ayla", "Orc")
    fight.do("end_round")
    assert strike(fight, "Ayla", "Orc", **A_BLOW_OF_SEVEN).hit


def test_hook_attack_result(fight_with):
    attack = strike(fight_with(), "Ayla", "Orc", attack=1, defense=1)
    assert (attack.margin, attack.hit) == (4, False)


def test_hook_after_damage(fight_with):
    fight = fight_with(orc={"tags": ["spiked"]})
    strike(fight, "Ayla", "Orc", **A_BLOW_OF_SEVEN)
    fight.do("end_round", expect={"Orc.body": 13, "Ayla.body": 17})


def test_hook_defeated(fight_with):
    for damage, status in ((24, "unconscious"), (25, "dead")):
        fight_with().do("gm", who="Orc", then={"damage": damage}, expect={"Orc.status": status})


def test_hook_goes_down(fight_with):
    fight = fight_with(orc={"tags": ["boss"]})
    fight.do("leave", who="Orc", expect={"Ayla.body": 22})


def test_hook_condition_starts(example):
    fight = duel(RULES | {"conditions": {"burning": {}}}, plugins=[example], Ayla=AYLA, Orc=ORC)
    fight.do("gm", who="Orc", then=[{"give": "burning"}, {"give": "burning"}], expect={"Orc.body": 18})


def test_hook_condition_ends(example):
    fight = duel(RULES | {"conditions": {"raging": {}}}, plugins=[example], Ayla=AYLA, Orc=ORC)
    fight.do("gm", who="Orc", then=[{"give": "raging"}, {"clear": "raging"}], expect={"Orc.body": 18})


def test_hook_after_healing(fight_with):
    fight = fight_with()
    fight.do("gm", who="Ayla", then={"heal": 14})
    assert "4 points are wasted on Ayla." in fight.log()


def test_hook_initiative(fight_with):
    fight_with().do("start_round", dice={"Ayla.initiative": 2, "Orc.initiative": 9}, expect={"order": ["Orc", "Ayla"]})


def test_hook_check(fight_with):
    fight = fight_with(ayla={"armor": 3, "skills": {"Stealth": 5}})
    fight.do("check", by="Ayla", skill="Stealth", dice={"check": 10}, expect={"check.total": 12})


def test_hook_attack_roll(fight_with):
    fight_with().do(
        "attack", by="Ayla", target="Orc", unaware=True, dice={"attack": [3, 17]}, expect={"attack.total": 23}
    )


def test_hook_defense(fight_with):
    assert strike(fight_with(ayla={"weapons": ["Shotgun"]}), "Ayla", "Orc", defense=10).defense.total == 16


def test_hook_damage_roll(fight_with):
    assert strike(fight_with(), "Ayla", "Orc", attack=16, defense=10, damage=[3, 4, 5]).damage.taken == 12
    assert strike(fight_with(), "Ayla", "Orc", attack=15, defense=10, damage=[3, 4]).damage.taken == 7


def test_hook_extra_damage(fight_with):
    torch = {"name": "Torch", "damage": 3, "skill": "Melee", "plus": {"fire": 4, "poison": 1}}
    assert strike(fight_with(ayla={"weapons": [torch]}), "Ayla", "Orc", attack=15, defense=10).damage.taken == 10


def test_hook_armor(fight_with):
    fight = fight_with(ayla={"weapons": ["Lightning Bolt"]}, orc={"armor": 5})
    assert strike(fight, "Ayla", "Orc", attack=20, defense=1, damage=[3, 4]).damage.taken == 7


def test_hook_damage_taken(fight_with):
    fight_with().do("gm", who=["Ayla", "Orc"], then={"damage": 9}, expect={"Ayla.body": 15, "Orc.body": 11})


def test_hook_healing(fight_with):
    fight_with().do("rest", days=3, care=True, expect={"Ayla.body": 26})


def test_hook_before_roll(fight_with):
    attack = strike(fight_with(ayla={"tags": ["blessed"]}), "Ayla", "Orc", **A_BLOW_OF_SEVEN)
    assert (attack.total, attack.damage.taken) == (17, 7)


def test_hook_after_roll(fight_with):
    assert strike(fight_with(), "Ayla", "Orc", attack=[20, 11]).total == 37


def test_hook_defers_effects(fight_with):
    fight_with().do("attack", by="Ayla", target="Orc", dice=A_BLOW_OF_SEVEN, expect={"Orc.body": 13})


def test_hook_turn_order(fight_with):
    fight_with(ayla={"armor": 3}).do("start_round", expect={"order": ["Orc", "Ayla"]})


def test_hook_next_turn(fight_with):
    fight = fight_with(orc={"tags": ["boss"]})
    fight.do("start_round", expect={"order": ["Ayla", "Orc"], "next": "Orc"})
    fight.do("pass", by="Orc", expect={"next": "Ayla"})


def test_hook_check_turn(fight_with):
    with pytest.raises(Refused, match="Ayla goes first"):
        fight_with().do("pass", by="Orc")
    fight_with().do("pass", by="Orc", force=True, expect={"next": "Ayla"})


def test_hook_attack_hits(fight_with):
    fight = fight_with()
    assert strike(fight, "Ayla", "Orc", attack={"total": 9}, defense={"total": 9}).hit
    assert not strike(fight, "Orc", "Ayla", attack={"total": 9}, defense={"total": 9}).hit


def test_hook_land(fight_with):
    fight = fight_with(orc={"tags": ["illusion"]})
    fight.do("gm", who=["Ayla", "Orc"], then={"damage": 1}, expect={"Orc.status": "dead", "Ayla.body": 19})


def test_hook_status_decreed(fight_with):
    fight = fight_with()
    fight.do("gm", who="Ayla", then={"damage": 20})
    fight.do("gm", who="Ayla", then={"status": "active"})
    assert [event.amount for event in fight.events if event.type == "healed"] == [5]


def test_hook_rest(fight_with):
    fight_with().do("rest", by="Ayla", days=15, expect={"Ayla.fate_points": 2, "Orc.fate_points": 0})


def test_hook_untrained_skill(fight_with):
    fight = fight_with(ayla={"tags": ["versatile"]})
    assert [fight.skill(each, "Cooking") for each in fight.combatants] == [2, 0]


def test_hook_needs_skill(example):
    sheets = {"Ayla": AYLA | {"skills": {}}, "Orc": ORC | {"skills": {}}}
    [warning] = load_encounter({"ruleset": RULES, "sides": {"all": sheets}}, plugins=[example]).warnings
    assert "Ayla is untrained" in warning.message


def test_hook_actions_in_a_turn(fight_with):
    fight = fight_with(ayla={"tags": ["hasted"]})
    fight.do("pass", by="Ayla", expect={"next": "Ayla"})
    fight.do("pass", by="Ayla", expect={"next": "Orc"})


def test_hook_attack_is_rolled(fight_with):
    fight = fight_with(ayla={"tags": ["blessed"]})
    fight.do("attack", by="Ayla", target="Orc", dice={"damage": [3, 4]}, expect={"damage.taken": 7})
    assert "Ayla hits Orc with Longsword." in fight.log()


def test_hook_health(fight_with):
    fight = fight_with(orc={"tags": ["inscrutable"]})
    assert fight.health(fight["Orc"]) == (100, "hard to tell")
    assert "20" in fight.health(fight["Ayla"])[1]


def test_hook_visible_health(fight_with):
    fight = fight_with(orc={"body": 9})
    events = fight.do("gm", who="Orc", then={"damage": 6})
    assert Knowledge(["Orc"], ()).lines([events])[-1].text == "Orc: unhurt -> bloodied"


@pytest.fixture
def table(example):
    sides = {"party": {"Ayla": AYLA | {"skills": {"Melee": 6, "Dodge": 1}}}, "foes": {"Orc": ORC | {"body": 4}}}
    encounter = {"ruleset": RULES, "zones": ["Front", "Back", "Stairs"], "sides": sides}
    session = Session.start(load_encounter(encounter, plugins=[example]), seed=1)
    session.preferences = Preferences(["Ayla"], {})
    session.line("start")
    return session


def test_hook_health_steps(table):
    assert [each["health_steps"] for each in table.view("players")["combatants"]] == [[2, 2], [1, 2]]


def test_hook_opening_choices(table):
    assert table.opening()[0]["question"] == "Where do you go?"
    table.answer_opening("Ayla", "Back")
    assert table.view()["combatants"][0]["zone"] == "Back"
    assert "Ayla" not in [each["name"] for each in table.opening()]


def test_hook_defense_choices(table):
    table.line("Orc attacks Ayla force")
    assert (table.question.options, table.question.details) == (("Melee", "Dodge"), ("d20 + 6", "d20 + 1"))


def test_hook_status_columns(play):
    assert re.search(r"Carries\n.*\n.*Ayla.*Longsword\n.*Orc.*Mace\n", play("status"))


def test_hook_plan_round(fight_with):
    fight = fight_with()
    fight.finish()
    assert fight.log().count("moves to the high ground") == 2
    assert fight.log().rindex("the high ground") < fight.log().index("Longsword")


def test_hook_plan_turn(fight_with):
    fight = fight_with(ayla={"tactics": {"target": "first"}}, Chief=ORC | {"tags": ["boss"]})
    attacks = [(event.who, event.target) for event in fight.finish() if event.type == "attacked"]
    assert attacks[:2] == [("Ayla", "Chief"), ("Orc", "Chief")]


def test_the_roll_the_fact_and_the_question_on_the_page(write):
    plugin = write("soak.py", code_blocks(PAGE)[0] + code_blocks(SECTIONS["declare"])[1])
    rules = RULES | {"house_rules": {"Thin skull": {"when": "soak", "if": "attack.place is head", "then": {"add": -2}}}}
    fight = duel(rules, plugins=[plugin], Ayla=AYLA, Orc=ORC)
    dice = A_BLOW_OF_SEVEN | {"soak": 3}
    fight.do("attack", by="Ayla", target="Orc", use=["Aim=head"], dice=dice, expect={"Orc.pending": 6})


def test_hook_turn_lost(fight_with):
    fight = fight_with(orc={"status": "unconscious"})
    assert [event.text for event in fight.do("end_round") if event.type == "noted"] == ["Orc can only watch."]


def vault(example):
    zones = {"Door": {}, "Pit": {"tags": ["spiked"]}, "Vault": {"tags": ["locked"]}}
    sides = {"party": {"Ayla": AYLA | {"speed": 2}}, "foes": {"Orc": ORC}}
    return load_encounter({"ruleset": RULES, "zones": zones, "sides": sides}, plugins=[example]).start(1)


def test_hook_move(example):
    fight = vault(example)
    with pytest.raises(Refused, match="Vault is locked"):
        fight.do("move", by="Ayla", to="Vault")
    assert fight["Ayla"].zone.name == "Door"


def test_hook_enter(example):
    vault(example).do("move", by="Ayla", to="Vault", expect={"Ayla.pending": 1})


def test_hook_targeted(fight_with):
    fight = fight_with(orc={"tags": ["spiked"]})
    fight.do("attack", by="Ayla", target="Orc", dice={"attack": 1, "defense": 20}, expect={"Ayla.pending": 1})


def test_hook_after_attack(fight_with):
    fight = fight_with(orc={"armor": 7})
    strike(fight, "Ayla", "Orc", **A_BLOW_OF_SEVEN)
    assert "Orc is shaken." in fight.log()


def test_hook_before_rest(fight_with):
    fight = fight_with()
    fight.do("gm", who="Orc", then={"status": "unconscious"})
    fight.do("rest", days=9, expect={"Orc.status": "dead", "Ayla.status": "active"})


def test_hook_after_rest(fight_with):
    fight = fight_with()
    fight.do("rest", hours=7, expect={"Orc.fate_points": 0})
    fight.do("rest", days=1, expect={"Orc.fate_points": 1})


def test_hook_check_passes(fight_with):
    fight_with().do("check", by="Orc", skill="Dodge", against=99, dice={"check": 20}, expect={"check.passed": True})


def test_hook_word_result(fight_with):
    fight = fight_with()
    strike(fight, "Ayla", "Orc", **A_BLOW_OF_SEVEN)
    assert "with Longsword: a margin of 4, a hit." in fight.log()


def test_hook_actions_changed(fight_with):
    fight = fight_with()
    fight.do("start_round")
    fight.do("gm", who="Orc", then={"extra_actions": 2}, expect={"Orc.body": 18, "Orc.actions_left": 3})
