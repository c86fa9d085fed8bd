"""Rules become functions, but nothing that a user wrote becomes source code."""

import io
import re
import tokenize

import pytest

from roundkeeper import load_encounter, load_ruleset, simulate
from roundkeeper.common import code
from roundkeeper.files import catalog

# Every name that a user chooses has "zq" in it, and every number 73.
ODD = "zq{0}{}'); scene it #"
RULES = {
    "extends": "fast-r",
    "counters": {"zq_luck": 73},
    "conditions": {"zq dazed": {}},
    "values": {"zq_reach": 731},
    "weapons": {"Zq Pike": {"skill": "Zq Arms", "damage": "1d6 + attacker.zq_reach - 730", "tags": ["zq_long"]}},
    "house_rules": {
        ODD: [
            {"when": "attack_roll", "if": "weapon has zq_long and self.zq_luck < 737", "then": {"add": "round / 73"}},
            {"when": "skill_roll", "if": 'self.name is "Zq Ann" or self.skills.Zq_Arms > 73', "then": {"add": 73}},
            {"when": "damage_roll", "if": 'not self has "zq dazed"', "then": {"at_most": "min(73, weapon.zq_reach)"}},
            {
                "when": "after_damage",
                "if": "self.side is zq_foes and 1d73 > 0.73",
                "then": [{"spend": "zq_luck"}, {"give": "zq dazed", "rounds": 73}, {"note": ODD.replace("{", "")}],
            },
            {
                "when": "turn_start",
                "then": [{"let": {"zq_sum": "73 + round"}}, {"gain": "zq_luck", "amount": "zq_sum"}],
            },
        ]
    },
}
SHEET = {"body": 20, "skills": {"Zq Arms": 3}, "weapons": ["Zq Pike"]}


@pytest.fixture
def sources(monkeypatch):
    """All the text that is given to Python's compiler."""
    seen, compiled = set(), code._compiled
    monkeypatch.setattr(code, "_compiled", lambda source: seen.add(source) or compiled(source))
    return seen


def test_names_and_numbers_are_passed_as_values(sources):
    encounter = load_encounter({"ruleset": RULES, "sides": {"zq": {"Zq Ann": SHEET}, "zq_foes": {"Zq Bo": SHEET}}})
    fight = encounter.start(1)
    fight.finish()
    assert ODD in fight.log(explain=True)
    assert simulate(encounter, 3, seed=1).attacks
    assert any("at_a_moment" in source for source in sources)
    assert [source for source in sources if re.search(r"zq|(?<![v\d])\d*73", source, re.IGNORECASE)] == []


def test_no_shipped_rule_puts_a_literal_in_the_source(sources):
    for name in catalog.shipped():
        if name.startswith(("fast-r", "d6")):
            load_ruleset(name)
    tokens = [token for source in sources for token in tokenize.generate_tokens(io.StringIO(source).readline)]
    assert len(sources) > 100
    # The 1 is an index of our own.
    assert {token.string for token in tokens if token.type in (tokenize.STRING, tokenize.NUMBER)} <= {"1"}
