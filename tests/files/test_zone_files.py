"""What is told of a faulty map, and zones in rosters, sweeps and adventures."""

import pytest

from roundkeeper import RoundkeeperError, Session, compare, load_encounter, simulate, tune, validate
from roundkeeper.analysis.comparing.keys import variable_keys
from roundkeeper.engine.encounter import setup_of
from support.zone_fights import ARCHER, encounter, zones_of

FIGHT = """ruleset: fast-r
sides:
  party: {{Ann: {{role: pc, body: 9, skills: {{Melee: 1}}, {ann}}}}}
  foes: {{Orc: {{body: 9, count: 2, {orc}}}}}
{rest}
"""
LINE = "zones: [Door, Hall, Dais]\n"


@pytest.mark.parametrize(
    ("rest", "ann", "severity", "line", "message"),
    [
        (LINE + "at: {Ann: Hal}", "", "error", 6, "unknown zone 'Hal'; did you mean 'Hall'?"),
        (LINE + "at: {Ork: Hall}", "", "error", 6, "did you mean 'Orc'?"),
        (LINE + "at: {Hall: Ann}", "", "error", 6, "write `Ann: Hall`"),
        ("at: {Ann: Hall}", "", "error", 5, "add the zones"),
        ("zones: [Door, door]", "", "error", 5, "two zones called door"),
        ("zones: 3", "", "error", 5, "list their names"),
        (LINE, "at: Hall", "error", 3, "as in `at: {Ayla: Hall}`"),
        (LINE, "speed: 30", "warning", 3, "a speed counts zones"),
        (LINE, "weapons: [{name: Mace, range: 30 ft}]", "error", 3, "must be a whole number or `any`"),
        ("zones: {Door: {tags: [cover]}, Hall: {tags: [covr]}}", "", "warning", 5, "another zone has the tag 'cover'"),
        ("zones: []", "", "error", 5, ""),
        ("zones:\n  Door: {joins: [Hal]}\n  Hall: {}", "", "error", 6, "did you mean 'Hall'?"),
        ("zones:\n  Door: {joins: [Door]}\n  Hall: {}", "", "error", 6, "cannot join itself"),
        ("zones:\n  Door: {join: [Hall]}\n  Hall: {}", "", "error", 6, "did you mean 'joins'?"),
        ("zones:\n  Attic: {}\n  Door: {joins: Hall}\n  Hall: {}", "", "error", 6, "nothing joins Attic"),
        (f"zones: [{', '.join(f'Z{n}' for n in range(501))}]", "", "error", 5, "limit of 500"),
        (LINE + "script: [{do: move, by: Ann, to: Hal}]", "", "error", 6, "did you mean 'Hall'?"),
        (LINE + "script: [{do: attack, by: Ann, target: Dias}]", "", "error", 6, "did you mean 'Dais'?"),
        ("script: [{do: place, who: Ann, to: Hall}]", "", "error", 5, "this fight has no zones"),
        (LINE, "tactics: {position: Hal}", "error", 3, "did you mean 'Hall'?"),
        ("", "tactics: {position: awy}", "error", 3, "did you mean 'away'?"),
        (LINE, "tactics: {plan: [{do: move, to: Hal}]}", "error", 3, "did you mean 'Hall'?"),
        (LINE, "traits: {T: {when: enter, then: {place: Hal}}}", "error", 3, "did you mean 'Hall'?"),
        (
            LINE,
            "traits: {T: {when: move, if: move.to is Hal, then: {forbid: no way}}}",
            "error",
            3,
            "did you mean 'Hall'?",
        ),
        (LINE, "speed: -1", "error", 3, "0"),
        (LINE, "weapons: [{name: Mace, range: -1}]", "error", 3, "0"),
        (LINE, "weapons: [{name: Mace, range: far}]", "error", 3, "any"),
        (LINE, "weapons: [{name: Mace, range: 30}]", "warning", 3, "a range counts zones, and this map has only 3"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_fault_has_its_line_and_a_fix(rest, ann, severity, line, message):
    [finding] = validate(text=FIGHT.format(ann=ann, orc="", rest=rest))
    assert (finding.severity, finding.line) == (severity, line)
    assert message in finding.message


def test_someone_who_can_never_reach_anybody_is_warned_of():
    [finding] = validate(text=FIGHT.format(ann="speed: 0, weapons: [Mace]", orc="speed: 0", rest=LINE))
    assert finding.line == 3 and "give a weapon `range: 2`" in finding.message


@pytest.mark.parametrize(
    "rest",
    [
        "zones:\n  Door:\n  Hall:\n    tags: cover\nat: {ORC: door}",
        "zones: [1, 2, 3]\nat: {Ann: 2}\nscript: [{do: move, by: Ann, to: 1}]",
        LINE + "script: [{do: zone, name: Attic}, {do: place, who: Ann, to: Attic}]",
        LINE + "questions: {Home: Ann.zone is Dais}",
        "script: [{do: move, by: Ann, to: the far bank}]",
    ],
)
def test_a_map_as_people_write_it(rest):
    text = FIGHT.format(ann="", orc="", rest=rest)
    assert validate(text=text) == []
    simulate(load_encounter(text=text), 2, seed=1)


def test_the_largest_map_is_crossed():
    fight = load_encounter(encounter(zones=[f"Z{n}" for n in range(500)], Ann={"speed": 100})).start(1)
    fight.finish()
    assert fight.winner


@pytest.mark.parametrize(("cell", "speed"), [("2", 2), ("0", 0), ("30", 1), ("30 ft", 1)])
def test_a_rosters_speed_counts_only_in_zones(write, cell, speed):
    write("party.csv", f"Name,Role,Body,Speed\nAnn,pc,9,{cell}\n")
    loaded = load_encounter(write("fight.yaml", "ruleset: fast-r\nsides: {party: party.csv}\n"))
    assert loaded.start(1).do("pass", by="Ann", expect={"Ann.speed": speed})
    assert ("goes under `notes`" in str(loaded.warnings)) == (speed == 1)


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("at.foes", ["A", "c"]),
        ("at.Orc", ["B", "D"]),
        ("sides.foes.Orc.speed", [0, 3]),
        ("weapons.Mace.range", [0, "any"]),
        ("sides.foes.Orc.weapons.Mace.range", [0, 3]),
    ],
)
def test_a_sweep_and_tune_vary_the_ground(key, values):
    loaded = load_encounter(encounter(Ann=ARCHER | {"speed": 0, "body": 8}, Orc={"body": 8}))
    first, second = compare(loaded, sweep={key: values}, fights=60, seed=1).variants
    assert first.rounds != second.rounds or first.wins != second.wins
    assert tune(loaded, key, values, 0.5, fights=100, seed=1).value in values


@pytest.mark.parametrize(
    ("key", "message"), [("at.foes", "unknown zone 'Q'"), ("sides.foes.Orc.tactics.position", "unknown position 'Q'")]
)
def test_a_sweep_refuses_a_zone_that_is_not_there(key, message):
    with pytest.raises(RoundkeeperError, match=message):
        compare(load_encounter(encounter()), sweep={key: ["Q"]}, fights=10)


def test_the_keys_that_are_offered_for_tuning():
    offered = {each["key"]: each["value"] for each in variable_keys(setup_of(load_encounter(encounter())))}
    assert (
        offered.items() >= {"at.foes": "D", "sides.foes.Orc.speed": 1, "sides.foes.Orc.weapons.Mace.range": 0}.items()
    )


def test_each_fight_of_an_adventure_has_its_own_map(write, tmp_path):
    write(
        "party.yaml",
        "Ann: {role: pc, body: 90, speed: 2, skills: {Melee: 9}, weapons: [Mace]}\nBo: {role: pc, body: 5}\n",
    )
    sides = "ruleset: fast-r\nsides: {party: party.yaml, foes: {Rat: {body: 1}}}\n"
    write("one.yaml", sides + "zones: [Gate, Yard]\nscript: [{do: leave, who: Bo}]\n")
    write("two.yaml", sides + "zones: [Stair, Landing, Roof]\nat: {Ann: Landing, Bo: Roof}\n")
    loaded = load_encounter(write("tower.yaml", "name: Tower\nadventure: [one.yaml, two.yaml]\n"))
    assert simulate(loaded, 5, seed=1).wins["party"].value == 1
    session = Session.start(loaded, seed=1, save=tmp_path / "game.yaml")
    session.line("kill Rat")
    session.close()
    for line in ("next", f"next {tmp_path / 'two.yaml'}"):
        with Session.open(tmp_path / "game.yaml") as resumed:
            resumed.line(line)
            assert zones_of(resumed.fight).items() >= {"Ann": "Landing", "Rat": "Roof"}.items()
