from pathlib import Path

import pytest

from roundkeeper import RoundkeeperError, Session, load_encounter, simulate, validate

BESTIARY = """extends: fast-r
creatures:
  # The small fry.
  Rat: {description: Tiny beast, body: 3, skills: {Melee: 1}, weapons: [Dagger]}
  "Rat, King":
    like: Rat
    body: 9
    counters:
      favours: 2
    traits:
      Court: {when: round_start, once_per: fight, then: {summon: Bat}}

  Bat:
    description: "Tiny beast
      that flies"
    body: 2
  Broken:
    body: lots
creatures_on_demand: true
"""


def encounter(foe, *layers):
    sides = {"party": {"Ayla": {"role": "pc", "body": 20, "weapons": ["Mace"]}}, "foes": {"Foe": foe}}
    return load_encounter({"ruleset": ["beasts.yaml", *layers], "sides": sides})


@pytest.fixture(autouse=True)
def bestiary(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("beasts.yaml", BESTIARY)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_fight_is_the_same_as_if_all_had_been_read(ending):
    sound, figures = BESTIARY.replace("lots", "1"), []
    for text in (BESTIARY, sound.replace("on_demand: true", "on_demand: false")):
        Path("beasts.yaml").write_bytes(text.replace("\n", ending).encode())
        fight = encounter({"like": "rat, king", "favours": 1}, {"creatures": {"Rat": {"armor": 2}}})
        figures.append(simulate(fight, 20, seed=1).as_dict())
    assert figures[0] == figures[1] and any("Bat" in name for name in figures[0]["combatants"])


def test_a_fault_is_found_when_the_creature_is_used_or_the_file_is_validated():
    with pytest.raises(RoundkeeperError) as raised:
        encounter({"like": "Broken"})
    assert [each.line for each in raised.value.findings if each.severity == "error"] == [18]
    assert [each.line for each in validate("beasts.yaml") if each.severity == "error"] == [18]
    with pytest.raises(RoundkeeperError, match="did you mean 'Bat'"):
        encounter({"like": "Batt"})


def test_any_creature_can_join_a_saved_game_after_the_bestiary_is_gone():
    Session.start(encounter({"like": "Rat"}), seed=1, save="game.yaml").close()
    Path("beasts.yaml").unlink()
    with Session.open("game.yaml") as session:
        assert session.menus()["creature_descriptions"]["Bat"] == "Tiny beast that flies"
        session.join("foes", like="Rat, King")
        session.undo()
        session.redo()
        for _ in range(2):
            with pytest.raises(RoundkeeperError):
                session.join("foes", like="Broken")
    with Session.open("game.yaml") as session:
        session.do("start_round")
        assert session.fight["Rat, King"].counters["favours"] == 2 and session.fight["Bat 1"].standing


def test_show_lists_them_all(cli, write):
    write("beasts.yaml", BESTIARY.replace("lots", "1"))
    assert "Rat, King" in cli("show", "beasts.yaml").both


def test_a_d6_roster_makes_a_bestiary_whose_attributes_a_sheet_can_change(cli, write):
    write("troops.csv", "Name,Dexterity\n" + "".join(f"Trooper {letter},2D\n" for letter in "ABCDEFGHIJKLMNOPQRSTUV"))
    cli("import", "troops.csv", "--rules", "d6", "--bestiary", "--output", "troops.yaml")
    assert "creatures_on_demand: true" in Path("troops.yaml").read_text(encoding="utf-8")
    sheet = {"role": "pc", "like": "Trooper B", "attributes": {"Dex": "4D"}}
    sides = {"party": {"Kes": sheet}, "foes": {"Foe": {"like": "Trooper C"}}}
    assert load_encounter({"ruleset": "troops.yaml", "sides": sides}).warnings == []
