import json

import pytest

from roundkeeper import load_encounter, simulate, validate
from support.fights_to_measure import DUEL


@pytest.fixture(autouse=True)
def encounters(write):
    write("duel.yaml", json.dumps(DUEL))
    write("other.yaml", json.dumps(DUEL).replace("party", "heroes").replace("foes", "orcs"))
    write("d6.yaml", "{ruleset: d6, sides: {party: {Dara: {role: pc}}, foes: {Thug: {}}}}")


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("other.yaml", "has heroes and orcs; rename its side heroes to party"),
        ("dual.yaml", "did you mean 'duel.yaml'?"),
        ("d6.yaml", "of the game d6"),
        ("trek.yaml", "is an adventure, and an encounter is needed here"),
        ("fast-r", "is a ruleset, and an encounter is needed here"),
        ("rest 8 hours", "such as {do: rest, hours: 8}"),
        ("{do: rset, hours: 8}", "did you mean 'rest'?"),
        ("{do: gm, who: Orc, then: {heal: 3}}", "unknown combatant 'Orc'; choose Ayla"),
        ("{do: join, side: foes, sheets: {Imp: {body: 3}}}", "only party goes on"),
        ("{do: join, side: party, sheets: {Imp: {body: 3, arrives: 2}}}", "in the `script` of the fight"),
        ("{expect: {Ayla.body: 22}}", "ask it under `questions`"),
        ("[duel.yaml]", "an encounter's file belongs here"),
    ],
)
def test_a_mistake_gets_its_line_and_a_fix(write, part, message):
    (finding,) = validate(write("trek.yaml", f"adventure:\n- duel.yaml\n- {part}\n- duel.yaml"))
    assert message in finding.message
    assert (finding.file.endswith("trek.yaml"), finding.line) == (True, 3)


def test_a_step_needs_a_fight_on_both_sides(write):
    (before,) = validate(write("trek.yaml", "adventure: [{do: rest, days: 1}, duel.yaml]"))
    (after,) = validate(write("trek.yaml", "adventure: [duel.yaml, {do: rest, days: 1}]"))
    assert (before.severity, after.severity) == ("error", "warning")


def test_a_file_as_people_type_it_gives_the_same_figures(write, tmp_path):
    tidy = "adventure:\n- duel.yaml\n- {do: rest, days: 8}\n- duel.yaml\nquestions:\n  Q: completed and Ayla.body > 3\n"
    typed = tidy.replace("adventure", "Adventure").replace("do: rest", "Do: Rest").replace("\n", "\r\n")
    typed = typed.replace("completed and Ayla.body > 3", "“Completed AND ayla.Body > 3”")
    (tmp_path / "typed.yaml").write_bytes(typed.encode("utf-8-sig"))
    paths = write("tidy.yaml", tidy), tmp_path / "typed.yaml"
    first, second = (simulate(load_encounter(path), 20, seed=1) for path in paths)
    assert first == second


def test_a_monsters_counters_bring_no_warning_in_a_later_fight(write):
    assert validate(write("trek.yaml", "adventure: [adventures/old-mine/gallery, adventures/old-mine/gate]")) == []


def test_a_party_that_needs_a_layer_which_a_later_fight_lacks_gets_one_error(write):
    sides = DUEL["sides"] | {"party": {"Nec": {"like": "Necromancer", "role": "pc"}}}
    write("crypt.yaml", json.dumps({"ruleset": "fast-r/monsters", "sides": sides}))
    (finding,) = validate(write("trek.yaml", "adventure:\n- crypt.yaml\n- duel.yaml"))
    assert finding.line == 3 and "They come from the rules Monsters with traits; add" in finding.message


def test_an_ally_who_is_written_for_a_later_fight_may_also_join_before_it(write):
    sides = DUEL["sides"] | {"party": DUEL["sides"]["party"] | {"Squire": {"body": 5, "arrives": 2}}}
    write("rescue.yaml", json.dumps(DUEL | {"sides": sides}))
    assert validate(write("trek.yaml", "adventure: [duel.yaml, rescue.yaml]")) == []
    joining = "{do: join, side: party, sheets: {Squire: {body: 5}}}"
    assert validate(write("trek.yaml", f"adventure: [duel.yaml, {joining}, rescue.yaml]")) == []
