"""The warning for heroes who would die as minor foes."""

import pytest

from roundkeeper import load_encounter


@pytest.mark.parametrize(
    ("hero", "foe", "words"),
    [
        (None, None, "nobody has a `role`"),
        (None, "major", "those with no `role` (Ayla) count as minor foes; give the heroes `role: pc`"),
        (None, "minor", "those with no `role` (Ayla)"),
        ("pc", None, None),
        ("major", "minor", None),
    ],
)
def test_a_missing_role_is_warned_of_unless_somebody_is_a_player_character(hero, foe, words):
    ayla, boss = ({"body": 9} | ({"role": role} if role else {}) for role in (hero, foe))
    encounter = load_encounter({"ruleset": "fast-r", "sides": {"party": {"Ayla": ayla}, "foes": {"Boss": boss}}})
    assert [words in found.message for found in encounter.warnings] == ([True] if words else [])
