"""The reference of house rules, and the cookbook's index, say what the code and the files do."""

import json
import re
from pathlib import Path

import pytest
import yaml

from roundkeeper.houserules.effects.catalog import DETAILS, EFFECTS
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.moments import MOMENTS
from support import house_rules_schema

ROOT = Path(__file__).parents[2]
DEFINITIONS = json.loads((ROOT / "schemas/house-rules.json").read_text(encoding="utf-8"))["definitions"]


def table(page, section, first_heading):
    """The rows of a table, as lists of cells."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").split(f"\n## {section}\n")[1]
    lines = text[text.index(f"| {first_heading} |") :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def quoted(cell):
    return re.findall("`([^`]+)`", cell)


def names(section, first_heading):
    return {name for row in table("house-rules.md", section, first_heading) for name in quoted(row[0])}


def test_the_moments():
    told = {
        quoted(row[0])[0]: (row[3] == "yes", set(quoted(row[4])))
        for row in table("house-rules.md", "Moments", "Moment")
    }
    assert told == {
        name: (bool(moment.builds), {root for root in ROOTS if moment.has(root)}) for name, moment in MOMENTS.items()
    }


def test_the_facts():
    told, roots = set(), [""]
    for of, facts, _ in table("house-rules.md", "Facts", "Of"):
        roots = quoted(of) or roots
        told |= {(root, fact) for root in roots for fact in quoted(facts)}
    assert told == {("", "round"), *((name, fact) for name, root in ROOTS.items() for fact in root.facts)}


def test_the_effects():
    assert names("Effects", "Effect") == set(EFFECTS)
    assert names("Effects", "Key") == set(DETAILS)


def test_the_schema_has_the_moments_and_effects_as_their_records_do():
    """`python tests/support/house_rules_schema.py` brings it up to date."""
    assert json.loads(house_rules_schema.up_to_date())["definitions"] == DEFINITIONS


@pytest.mark.parametrize(("section", "definition"), [("Triggers", "trigger"), ("Actions", "action")])
def test_the_keys(section, definition):
    assert names(section, "Key") == set(DEFINITIONS[definition]["properties"])


@pytest.mark.parametrize(("section", "game"), [("FAST-R", "fast-r"), ("D6", "d6")])
def test_the_cookbooks_index(section, game):
    assert table("cookbook.md", section, "Name") == [
        [
            f"[`{game}/{path.stem}`](../rulesets/{game}/{path.name})",
            " ".join(yaml.safe_load(path.read_bytes())["description"].split()),
        ]
        for path in sorted((ROOT / "rulesets" / game).glob("*.yaml"))
    ]
