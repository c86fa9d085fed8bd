"""Values as keys of their own, formulas of a sheet's other numbers, and what a creature declares for itself."""

import pytest
import yaml

from roundkeeper import load_encounter, validate
from support.house_fights import GAMES, encounter, findings, own, session, start

both_games = pytest.mark.parametrize("game", GAMES)
TABLES = own("""
values: {ac: 10 + self.bonus, bonus: floor((self.dex - 10) / 2), dex: 10, half: self.grit / 2}
counters: {grit: self.ac / 2}
""")
SPIDER = own("""
counters: {silk: 2, venom: 0}
conditions: {webbed: {can_act: false}, angry: {}}
actions:
  web:
    then: [{spend: silk}, {give: webbed, who: target, now: true}, {gain: venom, who: target}, {give: angry, now: true}]
""")


def holds(fight, **facts):
    fight.do("note", text="so", expect={name.replace("_", ".", 1): value for name, value in facts.items()})


@both_games
def test_each_sheet_has_its_own_in_whatever_order_they_are_written(game):
    sheets = {"Ann": {"Dex": 17}, "Bo": {"dex": 17, "ac": 18}, "Orc": {"ac": "self.dex * 2", "grit": 3}}
    fight = start(game, sheets=sheets, **TABLES)
    holds(fight, Ann_ac=13, Ann_grit=6, Ann_half=3, Bo_ac=18, Bo_grit=9, Orc_ac=20, Orc_half=1.5, Imp_ac=10)
    fight.do("gm", who="Orc", then={"reset": "grit"}, expect={"Orc.grit": 10})


def test_a_sheet_changes_what_its_creature_gave_in_either_place():
    creatures = {"Elf": {"body": 5, "values": {"dex": 14}}, "Imp": {"body": 5, "dex": 14}}
    sheets = {"Ann": {"like": "Elf", "dex": 18}, "Bo": {"like": "Imp", "values": {"dex": 8}}, "Orc": {"like": "Elf"}}
    holds(start("fast-r", sheets=sheets, creatures=creatures, **TABLES), Ann_ac=14, Bo_ac=9, Orc_ac=12)


def test_a_formula_reads_the_games_facts_tags_and_dice():
    values = own("{half: self.max_body / 2 + 5 * (self has big), more: self.half + self.skills.Melee}")
    holds(start("fast-r", sheets={"Ann": {"tags": ["big"]}}, values=values), Ann_more=18, Bo_more=13)
    holds(start("d6", values={"punch": "self.attributes.Strength + 1D"}), Ann_punch="4D")


def test_a_changed_sheet_is_worked_out_again_but_spending_changes_nothing():
    table = session("fast-r", sheets={"Ann": {"dex": 14}}, **TABLES)
    table.line("spend Ann grit 5"), table.line("set Ann dex 18")
    holds(table.fight, Ann_ac=14, Ann_grit=1, Ann_half=3)
    carried = encounter("fast-r", **TABLES)
    carried["sides"]["party"] = {"Ann": yaml.safe_load(table.export("party"))["Ann"]}
    fight = load_encounter(carried).start(0)
    holds(fight, Ann_ac=14, Ann_grit=1, Ann_half=3)
    fight.do("gm", who="Ann", then={"reset": "grit"}, expect={"Ann.grit": 7})


@pytest.mark.parametrize(
    ("tables", "told"),
    [
        ("{values: {a: self.b, b: self.c + 1}, counters: {c: self.a}}", "in a circle: c -> a -> b -> c; make one"),
        ("values: {a: self.a + 1}", "a is worked out from itself"),
        ("values: {dex: 1, a: self.dx}", "did you mean 'self.dex'?"),
        ("values: {dex: 1, a: dex + 1}", "say whose, as in self.dex"),
        ("values: {a: round + 1}", "before any fight, so it cannot read round"),
        ("values: {a: count(allies)}", "cannot read allies"),
        ("values: {a: target.body}", "not known in a sheet's formula"),
        ("counters: {a: 2d6}", "roll it with `assign`"),
    ],
)
def test_mistakes_in_a_ruleset(tables, told):
    (found,) = findings("fast-r", **own(tables))
    assert told in found


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("dex: self.ac", "in a circle: dex -> ac -> dex"),
        ("dex: 0", "Ann's ac cannot be worked out from `20 / self.dex`: division by zero"),
        ("dex: 2\n      values: {dex: 3}", "'dex' is given twice"),
        ("dex: self.body + 1d6", "'dex' is a plain number"),
    ],
)
def test_mistakes_on_a_sheet_are_told_there(keys, told):
    rules = "ruleset: {extends: fast-r, values: {dex: 1, ac: 20 / self.dex}}\n"
    (found,) = validate(
        text=f"{rules}sides:\n  foes: {{Orc: {{body: 1, role: pc}}}}\n  party:\n    Ann:\n      body: 5\n      {keys}\n"
    )
    assert told in found.message and found.place.line >= 4


@both_games
@pytest.mark.parametrize("is_a_creature", [True, False])
def test_a_creatures_counters_are_on_nobody_elses_sheet(game, is_a_creature):
    keys = {"sheets": {"Orc": SPIDER}}
    if is_a_creature:
        keys = {"sheets": {"Orc": {"like": "Spider"}}, "creatures": {"Spider": SPIDER}}
    table = session(game, "Sting: {when: round_end, if: self.venom > 0, then: {spend: venom}}", **keys)
    assert "silk" not in str([table.view()["combatants"][0], table.sheet("Ann"), table.menus()["counters"]])
    table.do("web", by="Orc", target="Ann", force=True, expect={"Orc.silk": 1, "Ann.silk": 0, "Ann.venom": 1})
    table.do("end_round", expect={"Ann.venom": 0, "Ann.conditions": ["webbed"]})
    table.undo()
    assert table.fight["Ann"].counters["venom"] == 1 and not table.fight["Ann"].can_act
    table.redo()
    assert "venom" not in yaml.safe_load(table.export("party"))["Ann"]["counters"]
    # What is written out needs nothing but the game.
    orc = yaml.safe_load(table.export("foes"))["Orc"]
    holds(start(game, sheets={"Orc": orc}), Orc_silk=1, Orc_conditions=["angry"])


def test_a_newcomer_brings_its_own_counters():
    table = session("fast-r")
    table.do("join", side="foes", sheets={"Spider": SPIDER | {"body": 5}})
    table.do("web", by="Spider", target="Ann", expect={"Spider.silk": 1, "Ann.venom": 1})


def test_the_ruleset_changes_a_creatures_condition_and_two_creatures_must_agree():
    fight = start("fast-r", sheets={"Orc": SPIDER}, conditions={"webbed": {"out": True}})
    fight.do("web", by="Orc", target="Ann", expect={"Ann.standing": False})
    creatures = {"Spider": SPIDER | {"body": 1}, "Net": {"body": 1, "conditions": {"webbed": {}}}}
    assert findings("fast-r", creatures=creatures) == [
        "error: another creature has a condition 'webbed' that does something else; rename this one"
    ]
