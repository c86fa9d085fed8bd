"""The menus offer what is legal, and nothing else."""

import pytest

from roundkeeper import validate
from roundkeeper.files.loading import load_rules
from roundkeeper.houserules.menus import menus_of

NAMES = {"conditions": {"dazed": {}}, "counters": {"luck": 3}}


@pytest.fixture(params=["fast-r", "d6"])
def base(request):
    return {"extends": f"{request.param}/bestiary"} | NAMES


def menus_for(base, plugins=()):
    return menus_of(load_rules(base, plugins=plugins))


def triggers_at(menus):
    for name, place in menus["places"].items():
        if " " not in name:
            yield place, {"when": name.rstrip("+"), "after_roll": name.endswith("+")}


def lines_refused(base, rules):
    """Each rule is on a line of its own, after the line that opens them."""
    lines = [*(f"{key}: {value}" for key, value in base.items()), "house_rules:"]
    text = "\n".join([*lines, *(f"  R{number}: {rule}" for number, rule in enumerate(rules))])
    return {each.line - len(lines) - 1 for each in validate(text=text) if each.severity == "error"}


@pytest.mark.slow
def test_an_effect_is_offered_exactly_where_it_is_legal(base):
    menus = menus_for(base)
    for place, trigger in triggers_at(menus):
        rules = []
        for verb, about in menus["effects"].items():
            effect = {verb: menus["names"][about["names"]][0] if about["names"] else about["example"]}
            effect |= about["starts_with"] or {}
            effect |= {"then": {"forbid": "no"}} if "then" in effect and trigger["when"] == "action" else {}
            rules.append(trigger | {"then": effect | ({"who": "self"} if "who" in about["details"] else {})})
        refused = lines_refused(base, rules)
        assert [verb for at, verb in enumerate(menus["effects"]) if at not in refused] == place["effects"], trigger


@pytest.mark.slow
def test_a_fact_is_offered_exactly_where_it_is_known(base):
    menus = menus_for(base)
    roots = [root for root in menus["roots"] if root["name"] not in ("subject", "attacker", "each")]
    facts = [(root, fact) for root in roots for fact in root["facts"] if not fact["keyed"]]
    # Those that need the same are known at the same moments.
    facts = list({(root["name"], fact["needs"], fact["kind"]): (root, fact) for root, fact in facts}.values())
    for place, trigger in triggers_at(menus):
        effect = {"forbid": "no"} if trigger["when"] == "action" else {"note": "a"}
        tests = [f"{root['name']}.{fact['name']}" for root, fact in facts]
        tests = [f"{test} == {test}" for test in tests]
        refused = lines_refused(base, [trigger | {"if": test, "then": effect} for test in tests])
        for at, (root, fact) in enumerate(facts):
            is_offered = {root["needs"], fact["needs"]} <= {"", *place["knows"]}
            assert is_offered == (at not in refused), (trigger, tests[at])


def test_a_plugins_moments_and_facts_appear_by_themselves(tmp_path):
    plugin = tmp_path / "nerves.py"
    plugin.write_text(
        "from roundkeeper import Declaration, Fact, hookimpl\n"
        "@hookimpl\n"
        "def declare():\n"
        "    grit = Fact('true_grit', lambda fight, who: 3, 'How much it can bear.')\n"
        "    return Declaration(facts=[grit], moments={'nerve_roll': 'When courage is tested.'})\n"
    )
    menus = menus_for({"extends": "fast-r"}, [plugin])
    assert menus["moments"][-1]["label"] == "on nerve roll" and "add" in menus["places"]["nerve_roll"]["effects"]
    own = next(root for root in menus["roots"] if root["name"] == "self")["facts"]
    assert ("true grit", "How much it can bear.") in [(fact["label"], fact["help"]) for fact in own]
