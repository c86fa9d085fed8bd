"""A file of sheets remembers the rules that it was made for."""

import pytest

from roundkeeper import Session, load_encounter, validate
from roundkeeper.files.loading import load_party
from roundkeeper.files.yaml.editing import data_in

MINE = (
    "extends: d6-classic\noptions: {stun_rounds: 2}\nweapons: {Harpoon: {skill: Blaster, damage: 5D}, Revolver: off}\n"
)
KES = "Kes: {role: pc, skills: {Blaster: 5D}, weapons: [Harpoon]}\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(MINE)
    (tmp_path / "parties").mkdir()
    return tmp_path


def fight(folder, ruleset, party=f"{{{KES[:-1]}}}"):
    (folder / "fight.yaml").write_text(f"ruleset: {ruleset}\nsides:\n  crew: {party}\n  foes: {{Thug: {{}}}}\n")
    return folder / "fight.yaml"


def test_it_is_checked_under_its_own_rules(folder):
    (party := folder / "crew.yaml").write_text(f"ruleset: mine.yaml\n{KES}")
    assert validate(party) == []
    party.write_text(f"ruleset: d6\n{KES}")
    assert [(each.line, "Harpoon" in each.message) for each in validate(party)] == [(2, True)]


@pytest.mark.parametrize("top", ["", "ruleset: d6\n", "Ruleset: [gone.yaml, {options: {}}]\n"])
def test_an_encounter_keeps_to_its_own_rules_whatever_the_party_remembers(folder, top):
    (folder / "crew.yaml").write_text(top + KES)
    started = load_encounter(fight(folder, "mine.yaml", "crew.yaml")).start()
    assert [each.name for each in started.combatants] == ["Kes", "Thug"]
    assert started.ruleset.options["stun_rounds"] == 2


@pytest.mark.parametrize("rest", ["", "side: {a: {Al: {body: 9}}}", "party: {Al: {role: pc}}"])
def test_an_encounter_that_lacks_its_sides_is_not_taken_for_a_party(rest):
    assert "sides" in " ".join(each.message for each in validate(text=f"ruleset: fast-r\n{rest}"))


@pytest.mark.parametrize(
    ("ruleset", "remembered"),
    [
        ("mine.yaml", "../mine.yaml"),
        ("[mine.yaml, d6/cover]", ["../mine.yaml", "d6/cover"]),
        ("{extends: mine.yaml, tags: [wet]}", ["../mine.yaml", {"tags": ["wet"]}]),
    ],
)
def test_an_exported_party_names_the_rules_from_where_it_is_kept(folder, ruleset, remembered):
    Session.start(fight(folder, ruleset), seed=1).line("export crew parties/crew.yaml")
    assert data_in((folder / "parties/crew.yaml").read_text())["ruleset"] == remembered
    assert validate(folder / "parties/crew.yaml") == []


def test_a_resumed_game_exports_the_rules_that_it_holds(folder):
    with Session.start(fight(folder, "mine.yaml"), seed=1, save="game.yaml") as session:
        session.line("note begun")
    (folder / "mine.yaml").unlink()
    with Session.open("game.yaml") as session:
        session.line("export crew crew.yaml")
    ruleset = load_party("crew.yaml").rules.ruleset
    assert ruleset.options["stun_rounds"] == 2 and ruleset.options["wild_die"]
    assert "Harpoon" in ruleset.weapons and "Revolver" not in ruleset.weapons
    assert "Blaster Pistol" not in (folder / "crew.yaml").read_text()
