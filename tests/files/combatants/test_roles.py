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


@pytest.mark.parametrize(
    ("sides", "heroes", "warnings"),
    [
        ("{party: ayla.csv, foes: orc.csv}", ["Ayla"], 0),
        ("{foes: orc.csv, Heroes: ayla.csv}", ["Ayla"], 0),
        ("{rebels: ayla.csv, foes: {Orc: {body: 5}}}", ["Ayla"], 1),
        ("{foes: orc.csv, rebels: {Ayla: {body: 5, role: pc}}}", ["Ayla"], 0),
    ],
)
def test_a_roster_with_no_roles_gives_heroes_only_on_the_players_side(tmp_path, sides, heroes, warnings):
    for name in ("Ayla", "Orc"):
        (tmp_path / f"{name.lower()}.csv").write_text(f"Name,Body\n{name},9\n", encoding="utf-8")
    (tmp_path / "ford.yaml").write_text(f"ruleset: fast-r\nsides: {sides}\n", encoding="utf-8")
    encounter = load_encounter(tmp_path / "ford.yaml")
    assert [each.name for each in encounter.start().combatants if each.sheet.role == "pc"] == heroes
    assert len(encounter.warnings) == warnings
