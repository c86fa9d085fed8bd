"""A name that a ruleset or a plugin declares hides a built-in one, whichever built-in it is."""

import pytest

from roundkeeper import Action, Declaration, Fact, Session, Tally, hookimpl, load_encounter, validate
from roundkeeper.engine.combat.core_actions import CORE_ACTIONS
from roundkeeper.engine.data.name_hiding import is_essential
from roundkeeper.engine.state.rules import RESERVED
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.moments import MOMENTS
from support.house_fights import counts, encounter, hit, start


def hideable(kind, names):
    """So each name that Roundkeeper gains later is tried here too."""
    return [name for name in names if not is_essential(kind, name)]


def keys_of(definition):
    return shipped_definitions()[f"sheet.{definition}"]["properties"]


def plugin(**declared):
    return type("Ours", (), {"declare": staticmethod(hookimpl(lambda: Declaration(**declared)))})()


SHEET_KEYS = hideable("sheet key", keys_of("sheet"))
VERBS = hideable("action", [*GM_STEPS, *(action.name for action in CORE_ACTIONS)])
FACTS = [name for name in hideable("fact", {**ROOTS["self"].facts, **ROOTS["weapon"].facts}) if name not in RESERVED]
TEXT = {"type": "string", "description": "Ours."}


@pytest.mark.parametrize("key", SHEET_KEYS)
def test_a_counter_takes_a_sheets_key(key):
    fight = start("fast-r", sheets={"Ann": {key: 3}}, counters={key: 1})
    fight.do("set", who="Ann", sheet={"armor": 4})
    assert (fight["Ann"].counters[key], fight["Bo"].counters[key]) == (3, 1)


def test_a_creature_keeps_its_actions_beside_a_counter_called_actions():
    sheets = {"Ann": {"actions": 3}, "Orc": {"actions": {"roar": {"then": {"gain": "actions"}}}}}
    start("fast-r", sheets=sheets, counters={"actions": 1}).do(
        "roar", by="Orc", expect={"Orc.actions": 2, "Ann.actions": 3}
    )


@pytest.mark.parametrize("key", SHEET_KEYS)
def test_a_plugin_takes_a_sheets_key(key):
    fight = load_encounter(
        encounter("fast-r", sheets={"Orc": {key: "ours"}}), plugins=[plugin(sheet={key: TEXT})]
    ).start(1)
    fight.do("set", who="Orc", sheet={"armor": 4})
    assert fight["Orc"].sheet.fields[key] == "ours"
    assert fight.finish()


@pytest.mark.parametrize("key", hideable("weapon key", keys_of("weapon")))
def test_a_plugin_takes_a_weapons_key(key):
    written = encounter("fast-r", weapons={"Mace": {key: "ours"}})
    assert hit(load_encounter(written, plugins=[plugin(weapon={key: TEXT})]).start(1))


@pytest.mark.parametrize("verb", VERBS)
def test_a_rulesets_action_takes_a_verb(verb):
    session = Session.start(load_encounter(encounter("fast-r", actions={verb: {"then": {"gain": "seen"}}})))
    session.line(f"Ann {verb}")
    assert counts(session.fight) == {"Ann": 1}


@pytest.mark.parametrize("verb", VERBS)
def test_a_plugins_action_takes_a_verb(verb):
    ours = plugin(actions=[Action(verb, lambda fight, step: fight.gain(step.by, "seen", 1, "Ours"), "Ours.")])
    load_encounter(encounter("fast-r"), plugins=[ours]).start(1).do(verb, by="Ann", expect={"Ann.seen": 1})


@pytest.mark.parametrize("fact", FACTS)
@pytest.mark.parametrize("table", ["values", "counters"])
def test_a_value_or_a_counter_takes_a_fact(fact, table):
    rules, declared = f"R: {{when: attack_roll, then: {{add: self.{fact}}}}}", {table: {fact: 77}}
    hit(start("fast-r", rules, **declared), expect={"attack.total": 95})


@pytest.mark.parametrize("fact", hideable("fact of an attack", ROOTS["attack"].facts))
def test_a_plugin_takes_a_fact_of_an_attack(fact):
    ours = plugin(attack_facts=[Fact(fact, lambda fight, attack: 77, "Ours.")])
    written = encounter("fast-r", f"R: {{when: damage_roll, then: {{add: attack.{fact}}}}}")
    hit(load_encounter(written, plugins=[ours]).start(1), expect={"damage.total": 84})


@pytest.mark.parametrize("moment", hideable("moment", MOMENTS))
def test_a_plugin_takes_a_moment(moment):
    written = encounter("fast-r", f"R: {{when: {moment}, then: [{{add: 5}}, {{gain: seen}}]}}")
    fight = load_encounter(written, plugins=[plugin(moments={moment: "Ours."})]).start(1)
    fight.do("leave", who="Orc")
    assert fight.roll(Tally(moment, fight["Ann"])) == 5
    assert (fight["Ann"].counters["seen"], fight["Orc"].counters["seen"]) == (1, 0)


def test_an_essential_name_cannot_be_taken():
    [finding] = validate("fast-r", plugins=[plugin(sheet={"skills": TEXT})])
    assert "both claim the sheet key 'skills'" in finding.message
