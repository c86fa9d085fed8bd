"""Pieces of small files for the tests of loading, and short ways to see what is found in them."""

import re
from pathlib import Path

from roundkeeper import validate

RULES = "extends: fast-r\n"
RULE = RULES + "house_rules:\n  A:\n    when: attack_roll\n"
HERO = "{role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}"
# Each ends where more sheets of the foes, or more steps, may follow.
FOES = f"ruleset: fast-r\nsides:\n  party:\n    Ayla: {HERO}\n  foes:\n"
SCRIPT = f"{FOES}    Orc: {HERO}\nscript:\n"
MARK = "→"


def saved(text, name="file.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.replace(MARK, ""), encoding="utf-8")
    return path


def marks(text):
    """The line and column after each arrow, as they are once the arrows are gone."""
    return [
        (number, arrow.start() - earlier + 1)
        for number, line in enumerate(text.split("\n"), 1)
        for earlier, arrow in enumerate(re.finditer(MARK, line))
    ]


def assert_found(text, *words, severity="error"):
    """There is one finding at each arrow and no other, and each has its `words`."""
    found = validate(saved(text))
    assert [(each.line, each.column) for each in found] == marks(text), "\n".join(map(str, found))
    for finding, wanted in zip(found, words, strict=True):
        assert (finding.file, finding.severity) == ("file.yaml", severity)
        assert wanted in finding.message
