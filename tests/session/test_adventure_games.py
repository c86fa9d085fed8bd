import json
import shutil

import pytest

from roundkeeper import Refused, Session, compare, load_encounter, simulate
from roundkeeper.analysis.coaching.sheets import SheetKey, read_with
from roundkeeper.analysis.comparing.keys import with_value
from roundkeeper.analysis.running.adventure_runs import fights_of
from roundkeeper.engine.encounter import setup_of
from support.fights_to_measure import DUEL
from support.tables import body, say

TREK = """
name: The trek
adventure: [gate.yaml, {do: rest, days: 4}, lair.yaml]
"""


@pytest.fixture
def trek(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("Gate", "Lair", "Detour"):
        write(f"trek/{name.lower()}.yaml", json.dumps(DUEL | {"name": name}))
    return write("trek/trek.yaml", TREK)


def test_next_takes_the_steps_and_goes_on_with_the_party_as_it_is(trek):
    with Session.start(trek, seed=1) as session:
        ahead = {"name": "The trek", "fight": 1, "fights": 2, "next": "Lair", "steps": ["rest 4 days"]}
        assert session.view()["adventure"] == ahead
        assert "adventure" not in session.view("players")
        say(session, "damage Ayla 10; dead Orc; next")
        assert (session.view()["name"], body(session, "Ayla"), body(session, "Orc")) == ("Lair", 14, 26)
        with pytest.raises(Refused, match="last fight of The trek"):
            session.line("next")


def test_the_steps_ahead_are_put_in_words():
    with Session.start("adventures/old-mine", seed=1) as session:
        say(session, "kill foes; next")
        assert session.view()["adventure"]["steps"] == [
            "The miners' shrine has a healing spring and a potion for each",
            "Ayla, Bram, Cora: heal 20, gain potions",
            "rest 8 hours",
        ]


def test_it_asks_before_leaving_a_fight_that_is_not_won(trek):
    with Session.start(trek, seed=1) as session:
        say(session, "next; no")
        assert session.view()["name"] == "Gate"
        assert say(session, "start; next").command == "status"
        say(session, "end; next; yes")
        assert session.view()["name"] == "Lair"


def test_a_saved_game_holds_the_fights_to_come_and_going_on_twice_is_no_second_rest(trek, tmp_path):
    with Session.start(trek, seed=1, save="game.yaml") as session:
        say(session, "damage Ayla 10; damage Ayla 3; dead Orc")
    shutil.rmtree(trek.parent)
    with Session.open("game.yaml") as session:
        say(session, "undo 2; dead Orc")
    for _ in range(2):
        with Session.open("game.yaml") as session:
            session.line("next")
            assert body(session, "Ayla") == 14
            later = session.view()["save"]["path"]
    with Session.open(later) as session:
        assert (session.view()["adventure"]["fight"], body(session, "Ayla")) == (2, 14)


def test_another_encounter_is_a_detour(trek):
    with Session.start(trek, seed=1) as session:
        say(session, "dead Orc; next trek/detour.yaml")
        assert (session.view()["name"], session.view()["adventure"]["next"]) == ("Detour", "Lair")


@pytest.mark.parametrize(("start", "line"), [("trek.yaml", "next"), ("gate.yaml", "next trek/lair.yaml")])
def test_added_rules_go_on_to_the_next_fight_after_a_resume(cli, trek, write, start, line):
    write("grim.yaml", "name: Grim\nhouse_rules: {Grim: {when: armor, then: {add: -1}}}")
    cli("play", trek.parent / start, "--rules", "grim.yaml", "--save", "game.yaml", input="dead Orc\n")
    resumed = cli("play", "game.yaml", input=f"{line}\n")
    assert "Lair\n  Rules: FAST-R + Grim\n" in resumed.out


def test_the_terminal_says_where_the_game_stands_and_exports_it(cli, trek):
    typed = "damage Ayla 10\ndead Orc\nnext\nstart\nend\nexport party party.yaml\nexport example example.yaml\n"
    done = cli("play", trek, input=typed)
    assert "The trek, fight 1 of 2. `next` goes on to Lair." in done.out
    assert "The trek, fight 2 of 2." in done.out
    assert "body: 14" in (trek.parent.parent / "party.yaml").read_text(encoding="utf-8")
    assert cli("test", "example.yaml").code == 0


def test_a_saved_game_whose_next_fight_lacks_the_party_is_refused(cli, trek, tmp_path):
    cli("play", trek, "--save", "game.yaml", input="dead Orc\n")
    saved = tmp_path / "game.yaml"
    saved.write_text(saved.read_text(encoding="utf-8").replace("  side: party", "  side: us"), encoding="utf-8")
    assert "Lair has no side called us" in cli("play", saved, input="next\n").both


def test_the_shrine_heals_a_hero_who_was_renamed_a_fight_earlier():
    with Session.start("adventures/old-mine", seed=1) as session:
        say(session, "rename Ayla Zed; damage Zed 25; damage Bram 25; kill foes; next")
        assert session.view()["adventure"]["steps"][1].startswith("Zed, Bram, Cora")
        say(session, "rename Bram Ayla; kill foes; next")
        assert (body(session, "Zed"), body(session, "Ayla")) == (23, 25)


def test_a_later_fights_script_tactics_and_rules_follow_a_rename():
    hero, foe = {"role": "pc", "body": 20}, {"body": 20, "weapons": ["Mace"], "skills": {"Melee": 0}}
    first = {"ruleset": "fast-r", "sides": {"party": {"Bo": hero, "Ann": hero}, "foes": {"Orc": foe}}}
    feud = {"Feud": {"when": "attack_roll", "if": "target.name is Ann", "then": {"add": 100}}}
    foes = {
        "Orc": foe | {"tactics": {"target": "Ann"}},
        "Imp": foe | {"tactics": {"plan": [{"do": "attack", "target": "Ann"}]}},
    }
    second = {
        "ruleset": {"extends": "fast-r", "house_rules": feud},
        "sides": first["sides"] | {"foes": foes},
        "script": [{"do": "gm", "who": "Ann", "then": {"damage": 3}}],
    }
    with Session.start({"adventure": [first, second]}, seed=1) as session:
        say(session, 'rename Ann "Lady Grey"; kill Orc; next; auto foes')
        assert body(session, "Lady Grey") == 17
        attacks = [event for event in session.fight.events if event.type == "attacked"]
        assert [(each.target, each.attack.total > 100) for each in attacks] == [("Lady Grey", True)] * 2


RESCUE = """
ruleset: rules.yaml
zones: [Door, Loft]
at: {Ann: Loft}
goals: {party: {win: Old Ann.fell, lose: "not Ann.standing or (Ann.zone is Door and Ann is dead)"}}
questions: {Safe: not Ann.fell}
sides:
  party: party.yaml
  foes:
    Old Ann: {body: 9, weapons: [Mace], tactics: {target: Ann}}
    Imp: {body: 9, arrives: Ann.fell}
"""


@pytest.mark.parametrize("renaming", ["at the table", "and kept", "in the file"])
@pytest.mark.parametrize(("start", "going_on"), [("trip", "next"), ("first", "next rescue.yaml")])
def test_goals_waves_and_places_of_the_next_fight_follow_a_rename(write, start, going_on, renaming):
    party = write("party.yaml", "Bo: {role: pc, body: 20}\nAnn: {role: pc, body: 22}\n")
    write("rules.yaml", "extends: fast-r")
    write("first.yaml", "ruleset: fast-r\nsides: {party: party.yaml, foes: {Orc: {body: 9}}}")
    write("rescue.yaml", RESCUE)
    write("trip.yaml", "adventure: [first.yaml, rescue.yaml]")
    with Session.open(party.with_name(f"{start}.yaml"), seed=1, save=party.with_name("game.yaml")) as session:
        if renaming == "in the file":
            party.write_text(party.read_text().replace("Ann", "Lady Grey"))
        else:
            say(session, 'rename Ann "Lady Grey"' + "; keep" * (renaming == "and kept"))
        say(session, f"kill Orc; {going_on}")
        assert session.fight["Lady Grey"].zone.name == "Loft"
        assert session.fight["Old Ann"].sheet.tactics["target"] == "Lady Grey"
        assert "Lady Grey has fallen" in session.view()["waves"][0]["when"]
        say(session, 'kill "Lady Grey"; start; end')
        assert session.view()["winner"] == "foes"


def stage(party, ann=None):
    hero = {"role": "pc", "hp": 9, "weapons": [{"name": "Bow", "damage": 5, "range": "any"}]} | (ann or {})
    sides = {"party": {"Ann": hero, **party}, "foes": {"Orc": {"hp": 5}}}
    return {"ruleset": {"game": {"attacks": "always hit", "health": ["hp"]}}, "zones": ["Door", "Hall"], "sides": sides}


GUIDES = {"Guide": {"hp": 8, "count": 2}}
WITH_ALLIES = [
    stage({"Trap": {"role": "hazard"}}),
    stage(GUIDES, {"tactics": {"position": "Hall"}}) | {"goals": {"party": {"lose": "Guide.fell >= 1"}}},
    {"do": "gm", "who": "Guide 1", "then": {"damage": 3}},
    stage(GUIDES | {"Trap": {"role": "hazard", "tags": ["new"]}}),
    stage({}),
]


def test_a_later_fight_has_its_own_allies_hazards_and_positions():
    fights = [each.fight for each in fights_of(setup_of(load_encounter({"adventure": WITH_ALLIES})), 1, False)]
    assert [[each.name for each in fight.combatants if each.side == "party"] for fight in fights] == [
        ["Ann", "Trap"],
        ["Ann", "Guide 1", "Guide 2"],
        ["Ann", "Guide 1", "Guide 2", "Trap"],
        ["Ann"],
    ]
    assert [fight["Ann"].zone.name for fight in fights] == ["Door", "Hall", "Door", "Door"]
    assert fights[2]["Guide 1"].counters["hp"] == 5 and fights[2]["Trap"].has("new")
    assert simulate(load_encounter({"adventure": WITH_ALLIES}), 2, seed=1).completed.value == 1


def test_a_saved_game_knows_of_them_too(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, casts = "game.yaml", []
    with Session.start(write("trek.yaml", json.dumps({"adventure": WITH_ALLIES})), seed=1, save=path) as session:
        say(session, "rename Ann Anna")
    for line in ("", "", "rename Guide 2 to Gil; "):
        with Session.open(path) as session:
            say(session, f"{line}dead Orc; next")
            party = [each for each in session.fight.combatants if each.side == "party"]
            casts.append(([each.name for each in party], party[0].sheet.tactics.get("position", "close")))
            path = session.view()["save"]["path"]
    assert casts == [
        (["Anna", "Guide 1", "Guide 2"], "Hall"),
        (["Anna", "Guide 1", "Guide 2", "Trap"], "close"),
        (["Anna"], "close"),
    ]


def test_a_file_that_takes_the_place_of_a_fight_has_its_allies(write):
    second = write("second.yaml", json.dumps(WITH_ALLIES[1] | {"name": "Second"}))
    trek = write("trek.yaml", json.dumps({"adventure": [WITH_ALLIES[0], "second.yaml"]}))
    with Session.start(trek, seed=1) as session:
        say(session, f"dead Orc; next {second}")
        assert [each.name for each in session.fight.combatants] == ["Ann", "Guide 1", "Guide 2", "Orc"]


def test_an_ally_of_a_later_fight_can_be_varied():
    encounter = load_encounter({"adventure": WITH_ALLIES})
    (variant,) = compare(encounter, sweep={"sides.party.Guide.hp": [3]}, ask="Guide 1.fell", fights=2, seed=1).variants
    assert variant.questions["Guide 1.fell"].value == 1


@pytest.mark.parametrize("written", [{}, {"tactics": {"position": "hold"}}])
def test_a_position_that_is_varied_or_coached_counts_in_every_fight(written):
    setup = setup_of(load_encounter({"adventure": [stage({}, written), stage({}, written)]}))
    varied = with_value(setup, "sides.party.Ann.tactics.position", "away")
    for changed in (varied, read_with(setup, {SheetKey(0, "party", "Ann"): {"position": "away"}})):
        assert [each.members[0].sheet.tactics["position"] for each in changed.fights] == ["away", "away"]
